import pytest
from sqlalchemy import select

from clixhall.server.settings import Limits
from clixhall.store.games import keys
from tests.fixtures.games import Game
from tests.fixtures.servers import AS_HOST, visitor

ANN, BOB, CY = map(visitor, ("ann", "bob", "cy"))
SEATS = [{"force": "gullhaven-watch", "name": "Ann"}, {"player": "open"}]


def open_table(client, headers=ANN, **terms):
    return client.post(
        "/api/games", json={"map": "hall/lantern_square", "seats": SEATS} | terms, headers=headers
    )


def listed(client, path, headers=None, **query):
    return [each["id"] for each in client.get(path, params=query, headers=headers).json()["tables"]]


def test_an_invitation_works_once_and_the_creator_never_gets_the_seats_token(api):
    game = Game(api, open_table(api).json())
    invitation = game.tokens["invitation"] = game.invitations[1]
    assert (game.tokens[1], game.view()["game"], game.get("", "invitation").status_code) == (None, None, 401)
    assert api.post(game.url("claim"), json={}, headers=CY).status_code == 403
    assert api.post(game.url("claim"), json={"invitation": "guess"}, headers=CY).status_code == 403
    body = {"invitation": invitation, "name": "Bob", "force": "lamplighters"}
    assert "allows 150" in api.post(game.url("claim"), json=body, headers=BOB).json()["detail"]
    game.tokens[1] = api.post(game.url("claim"), json=body | {"force": "rooftop-rats"}, headers=BOB).json()[
        "token"
    ]
    assert api.post(game.url("claim"), json=body, headers=CY).status_code == 409
    assert (game.view(1)["seat"], game.view()["table"]["status"]) == (1, "running")
    assert api.post(game.url("keys"), headers=ANN).json()["seats"][1] == {"token": None, "invitation": None}
    with api.app.state.database.read() as connection:
        stored = str(connection.execute(select(keys)).all())
    assert not any(secret in stored for secret in game.tokens.values())


def test_the_lobby_lists_only_public_tables_and_anyone_may_sit_there(api):
    open_table(api)
    game = Game(api, open_table(api, private=False).json())
    assert listed(api, "/api/lobby") == [game.id]
    assert api.post(game.url("vacancy"), json={}, headers=BOB).json()["seat"] == 1
    assert api.post(game.url("claim"), json={"name": "Bob"}, headers=BOB).json()["seat"] == 1
    assert (listed(api, "/api/lobby"), listed(api, "/api/lobby", status="running")) == ([], [game.id])
    assert "is taken" in api.post(game.url("vacancy"), json={}, headers=CY).json()["refusal"]


def test_my_games_follow_the_visitor_and_a_seats_link(api):
    game = Game(api, open_table(api).json())
    assert [listed(api, "/api/games", who) for who in (ANN, CY)] == [[game.id], []]
    assert api.post(game.url("keys"), headers=ANN).json()["seats"][0]["token"] == game.tokens[0]
    assert api.post(game.url("keys"), headers=CY).json()["seats"][0]["token"] is None
    game.tokens[0] = api.post(game.url("keys"), headers=CY | game.headers(0)).json()["seats"][0]["token"]
    assert (listed(api, "/api/games", CY), game.view(0)["seat"]) == ([game.id], 0)
    assert api.delete(game.url("keys"), headers=CY).status_code == 409
    assert game.do("concession", 0)["table"]["status"] == "abandoned"
    assert listed(api, "/api/games", ANN) == []


def test_removing_a_finished_game_leaves_it_to_the_other_player(api):
    game = Game(api, open_table(api, private=False).json())
    api.post(game.url("claim"), json={}, headers=BOB)
    game.do("concession", 0)
    api.delete(game.url("keys"), headers=ANN)
    assert [listed(api, "/api/games", who, status="finished") for who in (ANN, BOB)] == [[], [game.id]]


def test_four_seats_of_people_and_computers_play_to_the_end(client):
    game = Game.create(client, "human", "quick", "open", "random", map="hall/drowned_temple", round_limit=1)
    assert game.play_until()["winner"] in range(4)


def test_one_seat_is_enough_against_a_scenarios_big_figure(client):
    game = Game.create(client, "human", scenario={"name": "galactus", "timer": 10}, map="hall/drowned_temple")
    view = game.play_until(lambda view: view["table"]["round"] == 2)
    assert (view["table"]["rules"], len(view["game"]["sides"])) == ("classic", 2)
    end = game.do("concession", 0)
    assert (end["finished"], end["winner"]) == (True, None)


def test_a_seed_repeats_a_game_of_ones_own(client):
    games = [Game.create(client, "human", "human", seed=7, map="random") for _ in range(2)]
    assert games[0].view(since=0)["log"] == games[1].view(since=0)["log"]


def test_what_cannot_make_a_table_is_named(client):
    for change, words in [
        ({"seed": "1"}, "seed"),
        ({"rules": "1999"}, "1999"),
        ({"map": "nowhere"}, "nowhere"),
        ({"seats": SEATS[:1]}, "seats"),
        ({"seats": [SEATS[0], {"player": "quick"}]}, "Seat 2"),
        ({"seats": [SEATS[0], {"player": "genius", "force": "random:100"}]}, "genius"),
        ({"seats": [SEATS[0], {"force": "Nobody At All"}]}, "Nobody At All"),
        ({"seats": [SEATS[0] | {"name": "x" * 41}, SEATS[1]]}, "too long"),
    ]:
        reply = open_table(client, **change)
        assert (reply.status_code, words in reply.json()["detail"]) == (422, True), reply.text
    assert listed(client, "/api/games", ANN) == []


@pytest.mark.parametrize("path", ["", "/hint", "/save", "/replay"])
def test_an_unknown_game_is_404(client, path):
    assert client.get(f"/api/games/nothing{path}", headers={"Authorization": "Bearer x"}).status_code == 404


def test_a_shared_server_limits_tables_and_chat(make_client):
    client = make_client(
        sites=("clix.example",), limits=Limits(open_tables=2, tables_per_visitor=1, chat_per_minute=1)
    )
    replies = [open_table(client, who) for who in (ANN, ANN, BOB, CY, AS_HOST)]
    assert [reply.status_code for reply in replies] == [201, 429, 201, 429, 201]
    game = Game(client, replies[0].json())
    assert [game.post("chat", seat, text="hi").status_code for seat in (0, 0, None)] == [200, 429, 200]


def test_only_a_table_in_the_lobby_insists_on_legal_forces(client):
    modern = [{"force": "lamplighters"}, {"player": "open"}]
    assert open_table(client, rules="classic", seats=modern).status_code == 201
    refused = open_table(client, rules="classic", seats=modern, private=False)
    assert refused.status_code == 422 and "has Sidestep, which these rules lack" in refused.json()["detail"]
    game = Game(client, open_table(client, rules="classic", points=300, private=False).json())
    claims = [
        client.post(game.url("claim"), json={"force": each}) for each in ("lamplighters", "rooftop-rats")
    ]
    assert [each.status_code for each in claims] == [422, 200]
