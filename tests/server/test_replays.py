import json

from tests.fixtures.games import MOVE, PASS, Game, attacked


def test_a_replay_shows_each_step_as_it_was(duel):
    game = duel()
    seen = [game.view()["game"]]
    game.do("answers", 0, seq=game.view()["seq"], plan=MOVE)
    seen.append(game.view()["game"])
    seq = attacked(game)["seq"]
    seen.append(game.view()["game"])
    game.do("answers", 1, seq=seq, answer=PASS)
    seen.append(game.view()["game"])
    assert [game.get("replay", step=step).json()["game"] for step in range(4)] == seen
    assert game.get("replay").json()["steps"] == 3
    assert game.get("replay", step=4).status_code == 422


def test_practice_goes_on_from_a_step_and_leaves_the_game_alone(duel):
    game = duel()
    before = game.view(0)["game"]
    asked = attacked(game)
    practice = Game(game.client, game.post("practice", None, step=0, players=["human", "quick"]).json())
    assert practice.view(0)["game"] == before
    practice.do("answers", 0, seq=practice.view()["seq"], plan=MOVE)
    assert game.view(1)["game"] == asked["game"]
    assert game.post("practice", None, players=["open", "human"]).status_code == 422


def test_a_save_opens_at_the_same_prompt_however_it_was_saved(duel):
    game = duel()
    asked = attacked(game)
    text = game.get("save").text
    for content in (
        text.encode(),
        json.dumps(json.loads(text), indent=1).replace("\n", "\r\n").encode("utf-16"),
    ):
        copy = Game(game.client, game.client.post("/api/saves", content=content, headers=FILE).json())
        assert copy.view(1)["game"] == asked["game"]
        assert [seat["name"] for seat in copy.view()["table"]["seats"]] == ["Seat 0", "Seat 1"]


FILE = {"Content-Type": "application/octet-stream"}


def test_a_damaged_save_is_refused_by_name(duel):
    game = duel()
    attacked(game)
    text = game.get("save").text
    save = json.loads(text)
    damaged = [
        save | {"version": 99},
        save | {"history": [save["history"][1] | {"at_rest": True}]},
        save | {"setup": {"forces": []}},
        [],
    ]
    for content in ["", text[:-50], *map(json.dumps, damaged)]:
        reply = game.client.post("/api/saves?name=friday.json", content=content, headers=FILE)
        assert (reply.status_code, "friday.json" in reply.text) == (422, True), content[:100]


def test_an_exported_position_is_a_situation_file(client, cli, tmp_path):
    game = Game.create(client, "human", "human", seed="1")
    view = game.play_until(lambda view: view["table"]["round"] == 2)
    (tmp_path / "position.yaml").write_bytes(game.get("situation").content)
    judged = cli("judge", tmp_path / "position.yaml", "--json").json["figures"]
    assert sorted(each["at"] for each in judged.values()) == sorted(
        each["at"] for each in view["game"]["figures"]
    )
