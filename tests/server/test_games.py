import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.websockets import WebSocketDisconnect

from clixhall.table.terms import Terms
from tests.fixtures.games import ATTACK, MOVE, PASS, Game, attacked, duel_by, open_duel


def test_hints_play_a_whole_game_against_the_computer(api):
    game = Game.create(api, "human", "quick", seed="1", round_limit=6)
    end = game.play_until()
    assert (end["finished"], end["waiting_for"], end["winner"] in (0, 1)) == (True, None, True)
    assert game.get("hint", 0).status_code == 409


def test_only_the_seat_that_is_asked_can_answer(duel):
    game = duel()
    body = {"seq": game.view()["seq"], "plan": MOVE}
    game.tokens["stranger"] = "no-such-token"
    codes = [game.post("answers", seat, **body).status_code for seat in (None, "stranger", 1, "judge")]
    assert codes == [401, 401, 403, 403]
    assert game.view()["seq"] == body["seq"]
    assert game.view()["game"]["prompt"] is game.view(1)["game"]["prompt"] is None
    assert game.get("hint", 1).status_code == 403


@pytest.mark.parametrize(
    "move",
    [
        {"plan": MOVE | {"to": "B3"}},
        {"plan": {"figure": "nobody", "do": "move"}},
        {"answer": {"is": "Nonsense"}},
        {"answer": {"is": "Faces", "faces": [6, 6]}},
        {"answer": {"is": "Concede", "seat": 1}},
        {"script": [["action", {"is": "CallTime"}]]},
        {"script": []},
        {},
    ],
)
def test_an_illegal_answer_is_refused_with_a_reason(client, move):
    game = duel_by(client, open_duel(client.app.state.tables))
    before = game.view(0)
    reply = game.post("answers", 0, seq=before["seq"], **move)
    assert (reply.status_code, reply.json()["detail"][-1]) == (422, ".")
    assert (game.view(0)["version"], game.view(0)["game"]) == (before["version"], before["game"])


def test_a_plan_cannot_use_the_opponents_powers(duel):
    game = duel()
    plan = ATTACK | {"use": [{"figure": "seer", "power": "probability_control"}]}
    assert game.do("answers", 0, seq=game.view()["seq"], plan=plan)["waiting_for"] == 1


def test_repeated_and_stale_answers_change_nothing(duel):
    game = duel()
    seq = game.view()["seq"]
    after = game.do("answers", 0, seq=seq, plan=MOVE)
    for stale in (seq, seq - 1, after["seq"] + 1):
        assert game.post("answers", 0, seq=stale, plan=ATTACK).status_code == 409
    assert game.post("answers", 0, seq=seq, plan=MOVE).status_code == 409
    assert (game.view(0)["seq"], game.view(0)["game"]) == (after["seq"], after["game"])


def test_of_simultaneous_answers_to_two_servers_exactly_one_is_taken(duel, make_client):
    game = duel()
    twin = duel_by(make_client(), game.id)
    seq, squares = twin.view()["seq"], ["H7", "H6", "H5", "G7", "G6", "G5"]

    def send(n):
        return (game, twin)[n % 2].post("answers", 0, seq=seq, plan=MOVE | {"to": squares[n]}).status_code

    with ThreadPoolExecutor(len(squares)) as pool:
        codes = list(pool.map(send, range(len(squares))))
    assert sorted(codes) == [200, 409, 409, 409, 409, 409]
    for view in (game.view(), twin.view()):
        at = {each["id"]: each["at"] for each in view["game"]["figures"]}["scout"]
        assert (view["seq"], view["waiting_for"], at) == (seq + 1, 0, squares[codes.index(200)])


def test_another_server_shows_the_same_prompt_and_log(duel, make_client):
    game = duel()
    asked = attacked(game)
    twin = duel_by(make_client(), game.id)
    assert (twin.view(1)["seq"], twin.view(1)["game"]) == (asked["seq"], asked["game"])
    twin.do("answers", 1, seq=asked["seq"], answer=PASS)
    assert game.view(since=0)["log"] == twin.view(since=0)["log"]


def test_the_log_can_be_read_in_pieces(duel):
    game = duel()
    view = game.view(since=0)
    log = view["log"]
    for seat, move in [(0, {"plan": MOVE}), (0, {"plan": ATTACK}), (1, {"answer": PASS})]:
        game.do("answers", seat, seq=view["seq"], **move)
        view = game.view(since=view["seq"])
        assert view["log"] and not view["log_is_whole"]
        log += view["log"]
    assert log == game.view(since=0)["log"]


def test_nothing_that_is_sent_holds_the_seed(duel):
    game = duel(seed="a-seed-to-look-for")
    replies = [game.post("answers", 0, seq=game.view()["seq"], plan=ATTACK), game.post("keys", 0)]
    replies += [game.get(path, 0, since=0) for path in ("", "hint", "save", "replay", "situation", "cards")]
    assert not any("a-seed-to-look-for" in reply.text for reply in replies)
    assert "seed" not in json.loads(game.get("save").text)


def test_a_table_without_hints_gives_none(duel):
    game = duel(Terms(hints=False))
    assert game.get("hint", 0).status_code == game.post("practice", 0).status_code == 403


def test_a_seat_can_concede_out_of_turn(duel):
    game = duel()
    end = game.do("concession", 1)
    assert (end["finished"], end["winner"]) == (True, 0)
    assert game.post("concession", 0).status_code == 409
    assert game.client.app.state.tables.outcome(game.id).conceded == (1,)


def test_chat_is_text_and_leaves_the_game_alone(duel):
    game = duel()
    seq = game.view()["seq"]
    game.do("chat", 0, text="<b>hello</b> '; --", name="Seat 1")
    game.do("chat", None, text=" well\nplayed ", name="Cy")
    assert game.view()["seq"] == seq
    assert game.view()["chat"] == [
        {"number": 1, "seat": 0, "name": "Seat 0", "text": "<b>hello</b> '; --"},
        {"number": 2, "seat": None, "name": "Cy", "text": "well played"},
    ]
    assert len(game.view(chat_since=1)["chat"]) == 1
    assert [game.post("chat", 0, text=text).status_code for text in (" ", "x" * 501)] == [422, 422]


def test_a_socket_hears_of_changes_made_here_and_by_another_server(duel, make_client):
    game = duel()
    with game.client.websocket_connect("ws://localhost" + game.url("socket")) as socket:
        assert socket.receive_json() == {"version": game.view()["version"]}
        for server in (game, duel_by(make_client(), game.id)):
            version = server.do("chat", 0, text="hello")["version"]
            assert socket.receive_json() == {"version": version}


def test_a_socket_is_refused_to_other_sites_and_for_no_game(client):
    game = duel_by(client, open_duel(client.app.state.tables))
    for path, headers in [
        (game.url("socket"), {"Origin": "http://other.example"}),
        ("/api/games/x/socket", {}),
    ]:
        with (
            pytest.raises(WebSocketDisconnect),
            client.websocket_connect("ws://localhost" + path, headers=headers),
        ):
            pass
