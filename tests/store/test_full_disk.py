"""A full disk or a read-only database is reported in a sentence, loses nothing, and can be got over."""

import json
import resource
import sqlite3
from contextlib import closing, contextmanager

import pytest
from sqlalchemy import event

from clixhall.api import Game, InputError, Library
from clixhall.store.database import FILE_NAME
from tests.fixtures.games import MOVE, SMALL_FORCES, duel_by, open_duel
from tests.fixtures.libraries import unit, write


@contextmanager
def full_disk(room=0):
    """No file of this process can be written past `room` bytes."""
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (room, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@contextmanager
def read_only(database):
    """Permissions would not stop root."""

    def forbid(connection, *_):
        connection.execute("PRAGMA query_only = ON")

    event.listen(database.engine, "checkout", forbid)
    yield
    event.remove(database.engine, "checkout", forbid)
    database.engine.dispose()


def contents(home):
    with closing(sqlite3.connect(home / FILE_NAME)) as connection:
        return [line for line in connection.iterdump() if "heartbeat" not in line]


@pytest.mark.parametrize("trouble", [lambda database: full_disk(), read_only], ids=["full", "read-only"])
def test_the_server_refuses_changes_until_it_can_store_them(client, home, trouble):
    game = duel_by(client, open_duel(client.app.state.tables))
    night = client.post("/api/events", json={"settings": {"name": "Night"}, "names": "Ada\nBo"}).json()["id"]
    seats = [{"force": force} for force in SMALL_FORCES]
    changes = {
        game.url("answers"): {"seq": game.view()["seq"], "plan": MOVE},
        game.url("chat"): {"text": "Hello"},
        "/api/games": {"seats": seats, "map": "hall/lantern_square"},
        f"/api/events/{night}/changes": {"do": "pair", "round": 1},
        "/api/teams": {"name": "Saturday"},
        "/api/units": unit(),
    }

    def send(path):
        return client.post(path, json=changes[path], headers=game.headers(0) if game.id in path else {})

    stored, seen = contents(home), game.view(0)["game"]
    with trouble(client.app.state.database):
        refusals = [send(path) for path in changes]
        upload = client.post("/api/imports", files={"files": ("a.json", json.dumps([unit()]) + " " * 2**20)})
        readings = game.view(0)["game"], client.get("/api/units?automatic=true&q=lumen").json()["total"]
    assert {(each.status_code, FILE_NAME in each.json()["detail"]) for each in refusals} == {(503, True)}
    assert "cannot be" in upload.text
    assert (contents(home), readings) == (stored, (seen, 1))
    assert all(send(path).is_success for path in changes)


def test_an_import_that_runs_out_of_room_stores_nothing(cli, home, tmp_path):
    cli("import", write(tmp_path / "one.json", [unit()]))
    many, stored = write(tmp_path / "many.json", [unit(str(n)) for n in range(300)]), contents(home)
    with full_disk(room=100_000):
        outcome = cli("import", many)
    assert (outcome.status, "room" in outcome.err, contents(home)) == (2, True, stored)
    assert cli("import", many, "--json").json["units"] == 300


def test_a_backup_that_runs_out_of_room_names_its_file_and_leaves_none(cli, database, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    with full_disk(room=40_000):
        outcome = cli("backup", folder / "copy")
    assert (outcome.status, "copy cannot be written" in outcome.err, list(folder.iterdir())) == (2, True, [])


def test_a_save_that_runs_out_of_room_leaves_the_one_before(tmp_path):
    with Library() as library:
        game = Game([library.force(name) for name in SMALL_FORCES], library.map(seed=1), seed=1)
    path = write(tmp_path / "saves" / "game.json", "the one before")
    with full_disk(room=1000), pytest.raises(InputError, match=r"game\.json cannot be written"):
        game.save(path)
    assert [each.read_text() for each in path.parent.iterdir()] == ["the one before"]


@pytest.mark.slow
def test_a_simulation_whose_saves_cannot_be_written_gives_its_results_so_far(cli, tmp_path):
    (tmp_path / "game-00001.json").mkdir()
    outcome = cli("sim", "random:50", "mirror", "--games", 9, "--workers", 1, "--save", tmp_path, "--json")
    assert (outcome.status, "cannot be written" in outcome.err) == (2, True)
    assert 1 <= outcome.json["games"] < 9
