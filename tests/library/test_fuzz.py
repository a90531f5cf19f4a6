"""Every reader answers damaged input with a result or a sentence. CLIXHALL_FUZZ multiplies the rounds."""

import copy
import json
import os
import zipfile
from contextlib import suppress
from random import Random

from clixhall.language import InputError
from clixhall.library import starter
from clixhall.library.editing import map_from_draft
from clixhall.library.files import parse_json, parse_yaml
from clixhall.library.importing import import_paths
from clixhall.library.map_format import read_map, write_map
from clixhall.library.rows import dump, load, map_row, unit_row
from clixhall.library.set_list import read_sets
from clixhall.library.unit_format import read_unit
from clixhall.model.cards import Card
from clixhall.model.codec import encode
from clixhall.model.maps import GameMap
from clixhall.play.card_views import card_view
from tests.fixtures.libraries import SETS, UNITS, click, grid, trait, unit

ROUNDS = 200 * int(os.environ.get("CLIXHALL_FUZZ", "1"))
ODD = [
    None,
    True,
    -1,
    0,
    3,
    99,
    10**30,
    1.5,
    float("nan"),
    "",
    "?",
    "²",
    "special",
    "A1",
    "x" * 300,
    [],
    [[]],
    {},
    {"a": 1},
]
WORDS = [
    *"+=,;()[]x@#-/\"²İßﬁ…V015\n\n\t", "2x", "//", "and", "with", "of", "25", "75", "300", "007", "pts",
    "line", "trait", "nw005", "NW", "o4", "Heron", "Pip", "Brass Key", "Night Nurse", "Night Watch Rising",
    "light", "Sideline:", "Map:", "Total", "Objects:", "Set,No,Name,Qty\n", "Team:", "Rules:", "Format:",
    "Build total:", "9" * 30,
]  # fmt: skip


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


def damaged(value, random):
    value = copy.deepcopy(value)
    for holder, key in random.sample(list(places(value)), random.randint(1, 2)):
        holder[key] = copy.deepcopy(random.choice(ODD))
    return value


def scrambled(data, random):
    data = bytearray(data)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(data))
        data[at : at + random.choice((0, 1, 1, 1, 4))] = bytes(
            [random.choice([*b'\n"[{&*!:,\x00\xff', random.randrange(256)])]
        )
    return bytes(data)


def survivors(attempt, rounds=ROUNDS):
    """How many rounds gave a result: a fuzz in which all are refused would test little."""
    random, count = Random(7), 0
    for _ in range(rounds):
        with suppress(InputError):
            attempt(random)
            count += 1
    return count


def test_units():
    rich = unit(
        dial=[click(1, speed_power="special")], special_powers=[trait("Charge.", "speed", plot_points=1)]
    )

    def attempt(random):
        card, _ = read_unit(damaged(random.choice([rich, *UNITS]), random))
        assert load(Card, unit_row(card, False)["body"]) == card
        assert card_view(card)["id"] == card.id

    assert survivors(attempt)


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

    def attempt(random):
        game_map, _ = read_map(damaged(data, random), "a/b")
        assert load(GameMap, map_row(game_map)["body"]) == game_map
        assert read_map(write_map(game_map), "a/b")[0].board == game_map.board

    assert survivors(attempt)
    draft = encode(read_map(data, "a/b")[0])
    assert survivors(lambda random: map_from_draft(damaged(draft, random)))


def test_text_formats():
    sample = dump(starter.cards()["hall001"]).encode()
    yaml = b"a: &x [1, 2021-01-01, !!int 3]\nb:\n  - *x\n  - {c: 0x1, <<: {d: 1}}\n"
    assert survivors(lambda random: parse_json(scrambled(sample, random), "f"))
    assert survivors(lambda random: parse_yaml(scrambled(yaml, random), "f"))
    assert survivors(lambda random: read_sets(scrambled(SETS.encode(), random).decode("latin-1"), "f"))


def test_zips(database, tmp_path):
    path = tmp_path / "a.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(zipfile.ZipInfo("db/nw/nw.json"), json.dumps([unit()]), zipfile.ZIP_DEFLATED)
    data = path.read_bytes()

    def attempt(random):
        path.write_bytes(scrambled(data, random))
        import_paths(database, [path])

    assert survivors(attempt)


def test_team_lists(invented_library):
    def attempt(random):
        words = random.choices(WORDS, k=random.randint(1, 12))
        verdict = invented_library.check_list("".join(word + random.choice(("", " ", " ")) for word in words))
        assert all(map(str, (*verdict.problems, *verdict.doubts, *verdict.remarks)))
        again = invented_library.read_list(invented_library.list_text(verdict.draft)).draft
        assert [pick.unit for pick in again.entries] == [pick.unit for pick in verdict.draft.entries]

    assert survivors(attempt)
