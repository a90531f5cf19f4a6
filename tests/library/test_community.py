"""The real data, where it is at hand."""

import json
from dataclasses import replace
from random import Random

import pytest

from clixhall.library import built_in, starter
from clixhall.library.drafts import TeamDraft, draft_of
from clixhall.library.editing import map_from_draft
from clixhall.library.lists.mentions import options_of
from clixhall.library.map_format import read_map, write_map
from clixhall.model.codec import encode
from tests.library.test_lists import WAYS, team

pytestmark = pytest.mark.slow


def test_nothing_is_lost_in_the_import(community_library):
    catalogue = community_library.catalogue
    assert len(catalogue.units) - len(built_in.cards()) == 7070
    assert len(catalogue.maps) - len(starter.maps()) == 625


def test_every_map_survives_the_editor_and_the_community_format(community_library):
    for name in community_library.catalogue.maps.keys() - starter.maps().keys():
        before = community_library.map(name)
        edited, _ = map_from_draft(encode(before))
        after, _ = read_map(json.loads(json.dumps(write_map(edited))), before.id)
        assert replace(after, notes=before.notes) == before


@pytest.mark.parametrize(
    ("text", "expected", "doubts"),
    [
        ("BTU005 Raven 75¶BTU006 Starfire 75¶BTU011 Kid Flash 50¶200", "btu005:75 btu006:75 btu011:50", 0),
        ("66¶WS019 Chameleon¶75¶TRM001 Thor¶141", "ws019:66 trm001:75", 0),
        ("BTU Batgirl 45p (my taxi)¶BTU Raven 50pts¶Total: 95pts", "btu009:45 btu005:50", 0),
        ("300 points. Harley Quinn (@25pts), Starfire, 2x Mas", "btu007:25 btu007:25", 2),
        ("Robin [Batman Team-Up 001] 50 + Utility Belt 10 = 60", "btu001+btus001:60", 0),
        ("Main force:¶btu 9 batgirl - 20¶Sideline:¶btu060 Robin¶Map: The Batcave", "btu009:20", 0),
        ("Set,No,Name,Points¶BTU,006,Starfire,50", "btu006:50", 0),
        ("Hawkeye V + Armor Piercing¶R Thug x3", "", 3),
    ],
)
def test_every_style_in_every_way(community_library, text, expected, doubts):
    for way, saved in WAYS.items():
        verdict = community_library.check_list(saved(text.replace("¶", "\n")))
        assert (team(verdict), len(verdict.doubts), verdict.legal) == (expected, doubts, not doubts), way


def test_exports_of_awkward_names_import_unchanged(community_library):
    for unit in community_library.catalogue.units.values():
        if not unit.name.replace(" ", "").isalpha() and (len(unit.name) > 14 or "-" not in unit.name):
            draft = TeamDraft(entries=(options_of(community_library.card(unit.id))[-1].pick,))
            assert community_library.read_list(community_library.list_text(draft)).draft == draft


def test_random_forces_are_legal(community_library):
    for seed in range(100):
        verdict = community_library.check(draft_of(community_library.random_force(300, Random(seed))))
        assert verdict.legal
        assert verdict.points >= 270
