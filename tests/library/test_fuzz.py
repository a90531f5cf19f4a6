"""Every reader answers damaged input with a result or a sentence."""

import json
import zipfile

from clixhall.cardtext.readings.packs import read_pack, shipped, write_pack
from clixhall.learn.scripts import OURS, Script, setup_of
from clixhall.library import starter
from clixhall.library.editing import map_from_draft
from clixhall.library.files import parse_json, parse_yaml, read_yaml
from clixhall.library.importing import import_paths
from clixhall.library.library import Library
from clixhall.library.map_format import read_map, write_map
from clixhall.library.readings import export_pack, import_pack, own_readings
from clixhall.library.rows import dump, load, map_row, unit_row
from clixhall.library.set_list import read_sets
from clixhall.library.unit_format import read_unit
from clixhall.model.cards import Card
from clixhall.model.codec import decode, encode
from clixhall.model.maps import GameMap
from clixhall.play.card_views import card_view
from clixhall.play.dice import seeded
from clixhall.play.match import Match
from clixhall.play.views import view
from tests.fixtures.damage import fuzz
from tests.fixtures.libraries import SETS, UNITS, click, grid, trait, unit

ROUNDS = 200
WORDS = [
    *"+=,;()[]x@#-/\"²İßﬁ…V015\n\n\t", "2x", "//", "and", "with", "of", "25", "75", "300", "007", "pts",
    "line", "trait", "nw005", "NW", "o4", "Heron", "Pip", "Brass Key", "Night Nurse", "Night Watch Rising",
    "light", "Sideline:", "Map:", "Total", "Objects:", "Set,No,Name,Qty\n", "Team:", "Rules:", "Format:",
    "Build total:", "9" * 30,
]  # fmt: skip


def test_units():
    rich = unit(
        dial=[click(1, speed_power="special")], special_powers=[trait("Charge.", "speed", plot_points=1)]
    )

    def attempt(damage):
        card, _ = read_unit(damage.to_value(damage.choice([rich, *UNITS])))
        assert load(Card, unit_row(card, False)["body"]) == card
        assert card_view(card)["id"] == card.id

    fuzz(attempt, ROUNDS)


def test_maps():
    ends = {"x0": 1, "y0": 0, "x1": 1, "y1": 1}
    tile = {"terrain": "special", "elevation": 2, "label": {"text": "A"}, "group": 1, "isStartingZone": True}
    data = grid(
        2,
        2,
        {(1, 0): tile},
        walls=[ends],
        ramps=[dict(ends)],
        special=["Fog."],
        countsAs={"special": "water"},
    )

    def attempt(damage):
        game_map, _ = read_map(damage.to_value(data), "a/b")
        assert load(GameMap, map_row(game_map)["body"]) == game_map
        assert read_map(write_map(game_map), "a/b")[0].board == game_map.board

    fuzz(attempt, ROUNDS)
    draft = encode(read_map(data, "a/b")[0])
    fuzz(lambda damage: map_from_draft(damage.to_value(draft)), ROUNDS)


def test_text_formats():
    sample = dump(starter.cards()["hall001"]).encode()
    yaml = b"a: &x [1, 2021-01-01, !!int 3]\nb:\n  - *x\n  - {c: 0x1, <<: {d: 1}}\n"
    fuzz(lambda damage: parse_json(damage.to_bytes(sample), "f"), ROUNDS)
    fuzz(lambda damage: parse_yaml(damage.to_bytes(yaml), "f"), ROUNDS)
    fuzz(lambda damage: read_sets(damage.to_bytes(SETS.encode()).decode("latin-1"), "f"), ROUNDS)


def test_zips(database, tmp_path):
    path = tmp_path / "a.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("db/nw/nw.json"), json.dumps([unit()]), zipfile.ZIP_DEFLATED)
    data = path.read_bytes()

    def attempt(damage):
        path.write_bytes(damage.to_bytes(data))
        import_paths(database, [path])

    fuzz(attempt, ROUNDS)


def test_team_lists(invented_library):
    def attempt(damage):
        words = damage.choices(WORDS, k=damage.randint(1, 12))
        verdict = invented_library.check_list("".join(word + damage.choice(("", " ", " ")) for word in words))
        assert all(map(str, (*verdict.problems, *verdict.doubts, *verdict.remarks)))
        again = invented_library.read_list(invented_library.list_text(verdict.draft)).draft
        assert [pick.unit for pick in again.entries] == [pick.unit for pick in verdict.draft.entries]

    fuzz(attempt, ROUNDS)


def test_reading_packs(database):
    library, pack = Library(database), list(shipped().items())

    def attempt(damage):
        report = import_pack(library, damage.to_bytes(write_pack(dict([damage.choice(pack)])).encode()), "f")
        assert all(map(str, report.problems))

    fuzz(attempt, ROUNDS // 2)
    assert read_pack(export_pack(library), "f") == own_readings(library)


def test_scenario_files():
    library, files = Library(), [read_yaml(path) for path in sorted(OURS.glob("*.yaml"))]

    def attempt(damage):
        data = damage.choice(files)
        setup = setup_of(
            "f", decode(Script, damage.to_value(data | {"rules": str(data.get("rules", 2021))})), library
        )
        view(Match(setup, seeded(1)), 0)

    fuzz(attempt, ROUNDS // 4)
