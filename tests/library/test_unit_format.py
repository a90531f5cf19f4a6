import pytest

from clixhall.language import InputError
from clixhall.library.summaries import granted_powers
from clixhall.library.unit_format import read_unit, write_unit
from tests.fixtures.libraries import UNITS, click, trait, unit


def lines(points, marks):
    dial = [click(n, starting_line=mark) for n, mark in enumerate(marks, 1)]
    card, warnings = read_unit(unit(points=points, dial=dial))
    return [(line.points, line.click) for line in card.lines], len(warnings)


@pytest.mark.parametrize(
    ("points", "marks", "expected", "warnings"),
    [
        ((90, 40), [True, "orange", True], [(90, 1), (40, 3)], 0),
        ((90, 40), [True, None, "orange"], [(90, 1), (40, 3)], 0),
        ((90, 40), [True, None], [(90, 1)], 1),
        ((90,), [True, True], [(90, 1)], 1),
        ((30, 20, 20), [True, "true", True], [(30, 1), (20, 2), (20, 3)], 0),
        ((90, "n/a", 20), [True, True, True], [(90, 1)], 2),
        ((5,), [None], [(5, 1)], 0),
    ],
)
def test_prices_pair_with_starting_lines(points, marks, expected, warnings):
    assert lines(points, marks) == (expected, warnings)


def test_a_missing_click_is_a_ko():
    card, _ = read_unit(unit(dial=[click(1), click(2), click(5, alt_click_number=1)]))
    assert card.dials[0].last_from(1) == 2
    assert card.dials[0].by_number[5].printed_number == 1


def test_a_blank_value_is_not_zero_and_zero_is_not_blank():
    card, warnings = read_unit(unit(dial=[click(1, ("", "4", "?", 0)), click(2, (0, 0, 0, 0))]))
    odd, zeros = card.dials[0].clicks
    assert (odd.speed, odd.attack, odd.defense, odd.damage) == (None, 4, None, 0)
    assert zeros.is_normal
    assert list(map(str, warnings)) == ["These clicks lack a combat value: 1."]


def test_strings_become_numbers_and_lists():
    card, warnings = read_unit(unit(properties="[]", unit_range="12", dimensions="2x4", passengers="2"))
    assert (card.properties, card.range, card.base, card.keyphrases) == ((), 12, (2, 4), ("passenger:2",))
    assert not warnings


def test_the_search_index_of_a_text_grants_nothing():
    data = unit(
        dial=[click(1, defense_power="special")], special_powers=[trait("Hm.", "defense", powers=["stop"])]
    )
    assert read_unit(data)[0].dials[0].clicks[0].powers == ("special:defense",)


@pytest.mark.parametrize(
    ("text", "stops"),
    [("STOP. Toughness.", True), ("Toughness, STOP.", True), ("If alone, it has STOP.", False)],
)
def test_a_click_stops_only_without_a_condition(text, stops):
    card, _ = read_unit(
        unit(dial=[click(1, defense_power="special")], special_powers=[trait(text, "defense")])
    )
    assert ("stop" in card.dials[0].clicks[0].powers) == stops


@pytest.mark.parametrize(
    ("change", "warning"),
    [
        ({"dial": [click(1, attack_power="spell")]}, "not a power"),
        ({"dial": [click(1, attack_power="special")]}, "has no text"),
        ({"special_powers": [trait("Quake.", "attack")]}, "on no click"),
        ({"team_abilities": ["moles"]}, "“moles” is not known"),
        ({"dial": []}, "no dial"),
        ({"dial": [click(1), click(1)]}, "given twice"),
    ],
)
def test_dirt_is_kept_on_the_card_as_a_note(change, warning):
    card, warnings = read_unit(unit(**change))
    assert card.notes == tuple(map(str, warnings))
    assert warning in card.notes[0]


@pytest.mark.parametrize("change", [{"name": ""}, {"unit_id": "a b"}, {"dial": [3]}, {"dial": [click(0)]}])
def test_a_unit_beyond_repair_is_refused(change):
    with pytest.raises(InputError):
        read_unit(unit(**change))


def test_a_written_unit_reads_back_unchanged():
    for data in [*UNITS, unit(further_dials=[[click(1, stop=True)]])]:
        card, _ = read_unit(data)
        assert read_unit(write_unit(card))[0] == card


@pytest.mark.parametrize(
    ("text", "powers"),
    [
        ("Charge, Leap/Climb and Flurry. // FREE: Quake.", {"charge", "leap_climb", "flurry", "quake"}),
        ("Moth can use Stealth. Protected: Outwit.", {"stealth"}),
        ("Adjacent foes can't use Willpower.", set()),
        ("Moth ignores characters that can use Stealth.", set()),
    ],
)
def test_granted_powers_for_searching(text, powers):
    assert granted_powers(text) == powers
