"""The library that format 1 stored, and the files that it exported. These are never made again or edited."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

FILES = Path(__file__).parent / "files-1"
FACTS = json.loads((FILES / "facts.json").read_text())
READING = "grant(charge)\nadjust(attack, 1)"


def restore(home):
    home.mkdir()
    with closing(sqlite3.connect(home / "clixhall.sqlite3")) as connection:
        connection.executescript((FILES / "library.sql").read_text("utf-8"))


def test_all_that_a_library_held_opens_whole(home, make_client):
    restore(home)
    client = make_client()

    def get(path, **options):
        return client.get(f"/api/{path}", **options).raise_for_status().json()

    (found,) = get("units?q=heron")["units"]
    assert (found["set_name"], found["is_corrected"], found["owned"]) == ("Night Watch Rising", True, 2)
    assert (found["card"]["range"], found["card"]["points"]) == (7, [75, 50])
    assert (get("units/own001")["is_own"], get("units/nw001")["card"]["status"]) == (True, "automatic")
    (text,) = get("units/own001/readings")["texts"]
    assert (text["origin"], text["status"], text["notation"]) == ("own", "automatic", READING)
    for name in ("nw/salt_marsh", FACTS["own_map"]):
        stored = get(f"maps/{name}")["stored"]
        assert (stored["rows"], stored["walls"]) == (["w...", ".s..", "...."], [{"edge": "A1-B1"}])
        assert stored["counts_as"] == [["special", "blocking"]]
    (team,) = get("teams")
    assert (team["points"], team["draft"]["maps"]) == (85, [FACTS["own_map"]])
    assert get(f"formats/{team['draft']['format']}")["format"]["banned"] == ["nw001"]
    matchup = {"force": "hall001", "rival": "hall002", "map": "hall/lantern_square"}
    assert client.post("/api/openings", json=matchup).json()["is_saved"]
    night = get(f"events/{FACTS['event']}", headers={"Authorization": f"Bearer {FACTS['key']}"})
    assert (night["me"], night["standings"][0]["points"]) == (2, 165)


def test_an_exported_team_format_and_sheet_are_read(home, cli):
    restore(home)
    verdict = cli("force", "check", FILES / "team.txt", "--format", FILES / "format.json", "--json").json
    assert (verdict["points"], verdict["problems"]) == (85, ["Moth (nw001) is banned in Club."])
    standings = cli("event", "standings", FILES / "results.csv", "--json").json["standings"]
    assert [line["player"] for line in standings] == ["Bo", "Cy", "Ada"]


def test_an_exported_set_map_and_pack_are_imported(cli):
    assert cli("import", FILES / "set.json", FILES / "map.json").status == 0
    assert cli("readings", "import", FILES / "pack.txt").status == 0
    unit = cli("unit", "own001", "--json").json
    assert (unit["points"], len(unit["dial"]), unit["texts"][0]["status"]) == ([75, 40], 4, "automatic")
    assert cli("map", "Salt Marsh", "--json").json["elevation"] == ["1111", "1111", "1112"]
