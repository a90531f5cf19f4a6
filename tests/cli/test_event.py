"""`clixhall event`, on the cases (Comprehensive Tournament Rules 1.2 to 1.2.4) and on untidy sheets."""

import json
from pathlib import Path

import pytest

CASES = sorted((Path(__file__).parents[1] / "cases" / "events").glob("*.csv"))
HEADER = "round,player,opponent,points,opponent_points,winner\n"
CLEAN = HEADER + "1,Zoë,Bo,143,165,Bo\n1,Cy,,0,0,Cy\n2,Bo,Cy,1200,20,Bo\n2,Zoë,,0,0,Zoë\n"
STANDINGS = [
    {"player": "Bo", "wins": 2, "losses": 0, "points": 1365},
    {"player": "Zoë", "wins": 1, "losses": 1, "points": 143},
    {"player": "Cy", "wins": 1, "losses": 1, "points": 20},
]


@pytest.fixture
def run(cli, tmp_path):
    def on_sheet(command, sheet, *options):
        path = tmp_path / "sheet.csv"
        path.write_bytes(sheet if isinstance(sheet, bytes) else sheet.encode())
        return cli("event", command, path, *options)

    return on_sheet


@pytest.mark.parametrize("case", CASES, ids=lambda path: path.stem)
def test_a_case_gives_its_standings_and_next_round(cli, case):
    expected = json.loads(case.with_suffix(".expect.json").read_text())
    assert cli("event", "standings", case, "--json").json["standings"] == expected["standings"]
    assert cli("event", "pair", case, "--json").json["next_round"] == expected["next_round"]


UNTIDY = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "byte-order mark": CLEAN.encode("utf-8-sig"),
    "Windows-1252": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "Unicode text": CLEAN.replace(",", "\t").encode("utf-16"),
    "header case": CLEAN.replace(HEADER, "ROUND,Player,Opponent,Points,Opponent's Points,Winner\n"),
    "column order": "".join(",".join(line.split(",")[::-1]) + "\n" for line in CLEAN.splitlines()),
    "title": "Saturday; round 2, results,,,\n,,,,,\n" + CLEAN,
    "separator line": "sep=;\n" + CLEAN.replace(",", ";"),
    "blank rows": CLEAN.replace("\n", "\n\n,,,,,\n"),
    "stray spaces": CLEAN.replace(",", " ,\u00a0"),
    "BYE": CLEAN.replace("Cy,,0,0,Cy", "Cy,BYE,,,").replace("Zoë,,0,0", "Bye,Zoë,0,0"),
    "name case": CLEAN.replace("20,Bo", "20,BO").replace("2,Zoë", "2,Zoe\u0308"),
    "number formats": CLEAN.replace("1200", '"1,200"').replace("143", "143.00").replace("2,Bo", "Round 2,Bo"),
    "merged rounds": CLEAN.replace("1,Cy", ",Cy").replace("2,Zoë", ",Zoë"),
    "repeated header and total": CLEAN.replace("2,Bo", HEADER + "2,Bo") + "Total,,,1343,185,\n",
    "rows in another order": HEADER + "".join(CLEAN.splitlines(keepends=True)[:0:-1]),
}


@pytest.mark.parametrize("name", UNTIDY)
def test_a_sheet_as_spreadsheets_save_it_reads_like_a_clean_one(run, name):
    assert run("standings", UNTIDY[name], "--json").json["standings"] == STANDINGS


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("3,Bo,Cy,1,2,Zoë", "neither Bo nor Cy"),
        ("3,Bo,bo,1,2,Bo", "own opponent"),
        ("2,Zoë,Di,1,2,Di", "already in round 2, in row 7"),
        ("1,Bo,Zoë,165,143,Bo", "already in round 1"),
        ("3,Bo,Cy,100,100,", "winner is missing"),
        ("3,Bo,Cy,100,,Bo", "score is missing"),
        ("3,Bo,Cy,-5,2,Bo", "whole number"),
        ("3,Bo,Cy,12.5,2,Bo", "whole number"),
        ("3,Bo,,50,0,Bo", "a bye scores 0"),
        ("3,Bo,,0,0,Cy", "has the bye"),
        ("5,Bo,Cy,1,2,Bo", "no round 3"),
        ("#REF!,Bo,Cy,1,2,Bo", "whole number"),
        ("3,,,1,2,Bo", "player is missing"),
    ],
)
def test_a_contradictory_sheet_is_refused_with_its_row(run, row, cause):
    refused = run("standings", "Title\n\n" + CLEAN + row, "--json")
    assert (refused.status, refused.out) == (2, "")
    assert "sheet.csv: Row 8:" in refused.err
    assert cause in refused.err


@pytest.mark.parametrize("ending", ["concession", "forfeit"])
def test_one_who_concedes_or_forfeits_scores_nothing(run, ending):
    header = "round,player,opponent,points,opponent_points,winner,ending\n"
    refused = run("standings", f"{header}1,Bo,Cy,80,300,Cy,{ending}\n")
    assert refused.status == 2 and "Row 2: Bo conceded or forfeited" in refused.err
    assert run("standings", f"{header}1,Bo,Cy,0,300,Cy,{ending}\n").status == 0


@pytest.mark.parametrize(
    ("sheet", "cause"),
    [
        ("", "empty"),
        (HEADER, "no games"),
        ("a,b\n1,2", "no header"),
        (b"PK\x03\x04..", "workbook"),
        (CLEAN.replace(",winner", ""), "lacks winner"),
    ],
)
def test_a_file_that_is_no_sheet_is_refused(run, sheet, cause):
    refused = run("pair", sheet)
    assert refused.status == 2
    assert cause in refused.err


def test_an_unplayed_game_stops_pairing_but_not_standings(run):
    assert run("standings", CLEAN + "3,Cy,Zoë,,,", "--json").json["standings"] == STANDINGS
    assert "row 6 has no result" in run("pair", CLEAN + "3,Cy,Zoë,,,").err


def test_a_rematch_must_be_asked_for(run):
    refused = run("pair", CLEAN, "--drop", "cy", "--json")
    assert (refused.status, refused.json) == (1, {"next_round": None})
    assert run("pair", CLEAN, "--drop", "cy", "--rematches", "--json").json == {"next_round": [["Bo", "Zoë"]]}


def test_names_print_as_they_are(run):
    sheet = CLEAN.replace("Bo", "[red]Bo:smile:")
    assert "[red]Bo:smile:" in run("standings", sheet).out
    assert "[red]Bo:smile:" in run("pair", sheet).out


def test_points_can_be_capped(run):
    assert run("standings", CLEAN, "--cap", 300, "--json").json["standings"][0]["points"] == 465
