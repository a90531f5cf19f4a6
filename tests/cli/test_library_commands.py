import pytest

from tests.fixtures.libraries import UNITS, write


@pytest.fixture
def imported(cli, invented_data):
    return cli("import", invented_data, "--json")


def test_import_reports_its_counts(imported):
    report = imported.json
    assert (imported.status, report["units"], report["maps"], report["skipped"]) == (0, len(UNITS), 3, [])
    assert all("salt_marsh.json" in each or "keep.json" in each for each in report["warnings"])


def test_unit_map_and_search(cli, imported):
    unit = cli("unit", "NW005", "--json").json
    assert (unit["id"], unit["points"], len(unit["dial"])) == ("nw005", [75, 50], 4)
    assert unit["dial"][0] == {"click": 1, "speed": 8, "attack": 10, "defense": 17, "damage": 2, "powers": []}
    assert cli("unit", "nw001", "--json").json["texts"][0].keys() >= {"name", "text", "status", "reading"}
    assert cli("map", "nw/salt_marsh", "--json").json["rows"][0] == "w" + "." * 15
    assert [each["id"] for each in cli("search", "heron", "--set", "o4", "--json").json] == ["o4019"]
    for words, shown in [
        ("unit nw013", "Generate"),
        ("map keep", "o4/keep"),
        ("search pip", "Night Watch Rising"),
    ]:
        assert shown in cli(*words.split()).out


def test_force_check(cli, imported, tmp_path):
    file = write(tmp_path / "team.txt", "nw005\nPip + Brass Key\nSideline: Tinker")
    outcome = cli("force", "check", file, "--json")
    assert outcome.status == 0
    assert outcome.json["units"] == [
        {"id": each, "points": n} for each, n in [("nw005", 75), ("nw007", 25), ("nws001", 10)]
    ]
    assert (outcome.json["legal"], outcome.json["points"], outcome.json["themes"]) == (
        True,
        110,
        ["Night Watch"],
    )
    assert "takes its highest" in outcome.err
    over = cli("force", "check", file, "--points", 100)
    assert (over.status, "10 over" in over.out) == (1, True)
    club = write(tmp_path / "club.json", {"name": "Club", "banned": ["nw013"]})
    assert "banned in Club" in cli("force", "check", file, "--format", club).out
    assert "nw007 Pip 25pts + nws001 Brass Key 10pts" in cli("force", "tidy", file).out


@pytest.mark.parametrize(
    "words",
    [
        "import none",
        "import empty.txt",
        "unit none",
        "map none",
        "force check empty.txt",
        "search --power none",
    ],
)
def test_unusable_input_gets_one_sentence(cli, tmp_path, monkeypatch, words):
    monkeypatch.chdir(write(tmp_path / "empty.txt", "").parent)
    outcome = cli(*words.split())
    assert (outcome.status, outcome.out, outcome.err.count("\n")) == (2, "", 1)
    assert words.split()[-1] in outcome.err
