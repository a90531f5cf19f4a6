"""What each released format wrote must still open. These files are never made again or edited."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from clixhall.play import saves
from tests.fixtures.games import Game, duel_by
from tests.fixtures.servers import visitor

FOLDER = Path(__file__).parent
pytestmark = pytest.mark.parametrize("version", range(1, saves.VERSION + 1))


def facts_of(version):
    return json.loads((FOLDER / f"facts-{version}.json").read_text())


def check_result(view, facts):
    assert (view["finished"], view["winner"], view["table"]["scores"]) == (
        True,
        facts["winner"],
        facts["scores"],
    )
    assert {each["id"]: [each["at"], each["click"]] for each in view["game"]["figures"]} == facts["figures"]


def test_an_old_save_opens_whole(client, cli, version):
    file = FOLDER / f"save-{version}.json"
    keys = client.post("/api/saves", content=file.read_bytes()).raise_for_status().json()
    check_result(Game(client, keys).view(since=0), facts_of(version))
    assert cli("replay", file, "--json").json["winner"] == facts_of(version)["winner"]


def test_an_old_database_opens_whole_and_its_games_go_on(home, make_client, version):
    home.mkdir()
    with closing(sqlite3.connect(home / "clixhall.sqlite3")) as connection:
        connection.executescript((FOLDER / f"database-{version}.sql").read_text(encoding="utf-8"))
    client, facts = make_client(), facts_of(version)
    client.headers.update(visitor("ann"))

    assert [each["id"] for each in client.get("/api/games?status=finished").json()["tables"]] == [
        facts["finished"]
    ]
    check_result(duel_by(client, facts["finished"]).view(since=0), facts)
    assert [team["name"] for team in client.get("/api/teams").json()] == ["Saturday"]
    assert "Shop night" in client.get("/api/events").text

    game = duel_by(client, facts["prompted"])
    view = game.view(1)
    assert (view["chat"][0]["text"], view["table"]["orders"][0]["order"]) == ("Good luck", "ask")
    seat = view["waiting_for"]  # the attacker, if a corrected rule has started the attack again
    assert game.do("answers", seat, **game.hint(seat))["seq"] > view["seq"]

    game = duel_by(client, facts["waiting"])
    client.post(game.url("claim"), json={"invitation": facts["invitation"]}).raise_for_status()
    assert (game.view()["table"]["status"], game.view()["table"]["clock"]["minutes"]) == ("running", 30)
