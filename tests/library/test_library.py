from random import Random

import pytest

from clixhall.language import InputError
from clixhall.library import built_in, catalogue, editing, starter
from clixhall.library.drafts import Pick, TeamDraft, draft_of
from clixhall.library.formats import Format
from clixhall.library.importing import import_paths
from clixhall.library.legality import BUILD_RULES
from clixhall.library.library import Library
from clixhall.library.search import MapQuery, UnitQuery, search_maps, search_units
from tests.fixtures.libraries import click, trait, unit


def test_the_starter_content_needs_no_import():
    library = Library()
    assert library.force("lamplighters").points == starter.forces()["lamplighters"].points
    assert library.choose_map("random", Random(1)).id in starter.maps()
    for rules in BUILD_RULES:
        force = library.force("random:300", Random(1), rules=rules)
        assert force.points >= 270
        assert {entry.card.set_id for entry in force.entries} == {starter.SET_ID}


def test_a_card_has_what_it_generates(invented_library):
    assert [card.id for card in invented_library.card("nw013").companions] == ["nw013bt"]
    assert not invented_library.card("nw001").companions


def test_a_reading_reaches_the_text_that_it_is_for(database, invented_data):
    import_paths(database, [invented_data])
    library = Library(database)
    editing.put_readings(library, {library.card("nw013").texts[0].digest: "a reading"})
    assert [library.card(each).texts[0].reading for each in ("nw013", "nw001")] == ["a reading", ""]


def test_summaries_of_an_older_version_are_made_again(invented_library, monkeypatch):
    before = invented_library.catalogue.units["nw005"]
    monkeypatch.setattr(catalogue, "SUMMARY_VERSION", 0)
    after = Library(invented_library.database).catalogue.units["nw005"]
    assert (after.words, after.keywords) == (before.words, before.keywords)


def test_a_map_is_found_by_its_path_or_a_unique_name(invented_library):
    assert invented_library.map("keep").id == invented_library.map("O4/Keep.json").id == "o4/keep"
    with pytest.raises(InputError, match="nw/salt_marsh, o4/salt_marsh"):
        invented_library.map("Salt Marsh")
    with pytest.raises(InputError, match="did you mean o4/keep"):
        invented_library.map("The Kep")


def test_random_maps_are_imported_and_large_enough(invented_library):
    assert {invented_library.random_map(Random(seed)).id for seed in range(10)} == {"nw/salt_marsh"}


def test_random_forces_are_seeded_legal_and_nearly_full(invented_library):
    for seed in range(40):
        rules = list(BUILD_RULES)[seed % 4]
        force = invented_library.force("random:300", Random(seed), rules=rules)
        assert force == invented_library.force("random:300", Random(seed), rules=rules)
        assert force.points >= 270
        assert not any(entry.card.id in built_in.cards() for entry in force.entries)
        draft = TeamDraft(entries=draft_of(force).entries, objects=force.objects, rules=rules)
        assert not invented_library.check(draft).problems


@pytest.mark.parametrize(
    "wish", ["random:0", "random:3", "random:lots", "random:99999", "Heron", "team:aaaaaaaaaaaa"]
)
def test_a_force_that_cannot_be_made_is_refused(invented_library, wish):
    with pytest.raises(InputError):
        invented_library.force(wish)


def test_a_unit_that_has_gone_is_a_problem_and_not_an_error(invented_library):
    verdict = invented_library.check(
        TeamDraft(entries=(Pick("nw007"), Pick("gone001"), Pick("nw005", line=7)))
    )
    assert (verdict.points, len(verdict.problems)) == (25, 2)


def found(library, text="", in_format=None, **filters):
    among = {unit.id for unit in library.catalogue.units.values()} - set(built_in.cards())
    return [unit.id for unit in search_units(library, UnitQuery(text, **filters), among, in_format).units]


@pytest.mark.parametrize(
    ("text", "filters", "expected"),
    [
        ("her", {}, "nw005 o4019"),
        ("EMILE", {}, "nw006"),
        ("windup", {}, "nw013bt"),
        ("wind-up mouse", {}, "nw013bt nw013"),
        ('"mouse bystander"', {}, "nw013"),
        ('"bystander mouse"', {}, ""),
        ("NW005", {}, "nw005"),
        ("nw 5", {}, "nw005"),
        ("night", {"points_max": 25}, "nw009 nw007"),
        ("' OR 1=1 --%", {}, ""),
        ("", {"set": ["Old Four"], "sort": "-points"}, "o4019 o4030 o4002"),
        ("", {"year_to": 2015, "sort": "name"}, "o4030 o4019 o4002"),
        ("", {"points_min": 40, "points_max": 44}, "nw006"),
        ("", {"team": ["police"]}, "nw001"),
        ("", {"size": ["tiny"]}, "nw007"),
        ("", {"range_min": 6}, "nw006"),
        ("", {"attack": 11}, ""),
        ("", {"keyword": ["soldier", "politician"]}, "nw022 o4002"),
        ("", {"power": ["stealth", "Toughness"], "first_click": True}, "nw001"),
        ("", {"type": ["equipment"]}, "nws001"),
        ("", {"property": ["prime"]}, "nw020a nw020b"),
    ],
)
def test_search(invented_library, text, filters, expected):
    assert found(invented_library, text, **filters) == expected.split()


def test_search_by_format(invented_library):
    assert found(invented_library, in_format=Format("F", sets=("o4",), banned=("o4002",))) == [
        "o4019",
        "o4030",
    ]


def test_a_power_on_a_later_click_is_not_on_the_first(database):
    library = Library(database)
    late = unit(
        name="Moth",
        dial=[click(1), click(2, speed_power="special")],
        special_powers=[trait("Charge.", "speed")],
    )
    editing.save_unit(library, editing.card_from_draft(late)[0])
    assert [found(library, power=["charge"], first_click=flag) for flag in (False, True)] == [["nw001"], []]


def test_only_automatic_units_are_found_a_few_at_a_time(database, invented_data):
    import_paths(database, [invented_data])
    editing.save_unit(library := Library(database), editing.card_from_draft(
        {"collector_number": "1", "name": "Heron", "special_powers": ["Sing an aria, and mean it."]}
    )[0])  # fmt: skip
    query = UnitQuery("heron", automatic=True)
    assert search_units(library, query, patience=-1).pending == 2
    assert search_units(Library(database), query, patience=-1).pending == 1
    assert [unit.id for unit in search_units(library, query).units] == ["nw005", "o4019"]


def test_map_search(invented_library):
    maps = [each for each in invented_library.catalogue.maps.values() if each.id not in starter.maps()]
    for query, ids in [
        (MapQuery("salt", size=["4x3"]), ["o4/salt_marsh"]),
        (MapQuery(terrain=["water"]), ["nw/salt_marsh"]),
        (MapQuery(kind=["indoor"]), ["o4/keep"]),
    ]:
        assert [each.id for each in search_maps(maps, query)] == ids
