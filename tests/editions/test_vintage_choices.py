"""Choices of the older rules that a situation file cannot make, or cannot show to be whose."""

import pytest

from clixhall.board.squares import parse_square
from clixhall.engine.decisions import Act, Figures, Route, Squares
from clixhall.model.state import Piece, Zone
from tests.fixtures.stages import Stage, card


def at_its_second_move(played, first, *set_down):
    """Zed makes the first part of a Hypersonic Speed move, and attacks the foe."""
    played.match.answer(Act("zed", "hypersonic_speed"))
    played.match.answer(first)
    for square in set_down:
        played.match.answer(Squares((parse_square(square),)))
    played.match.answer(Figures(("foe",)))
    assert played.match.decision.purpose == "then_to"
    return played.match.decision


def courier():
    zed = card("Zed", powers=["hypersonic_speed"], keyphrases=("flight",))
    return Stage(zed=("A1", zed), pal="A2", late="D2", foe="E1", rules="2010")


def test_a_passenger_rides_on_after_hypersonic_speeds_attack_and_slows_the_move_once():
    decision = at_its_second_move(courier(), Route(parse_square("D1"), carry=("pal",)), "C1")
    assert not decision.refusal(Route(parse_square("A4"), carry=("pal",)))
    assert decision.refusal(Route(parse_square("A5"), carry=("pal",)))
    assert decision.refusal(Route(parse_square("A5")))


def test_hypersonic_speed_takes_on_no_passenger_at_its_attack():
    decision = at_its_second_move(courier(), Route(parse_square("D1")))
    assert decision.refusal(Route(parse_square("C1"), carry=("late",))).render("en") == (
        "Late cannot be carried."
    )
    assert not decision.refusal(Route(parse_square("A6")))


def test_lifting_the_object_underfoot_gives_hypersonic_speed_no_speed_back():
    zed, start = card("Zed", powers=["hypersonic_speed", "super_strength"]), parse_square("A1")
    played = Stage(zed=("A1", zed), foe="E1", rules="2010", pieces=[Piece("box", "light", start)])
    assert at_its_second_move(played, Route(parse_square("D1"), pick_up=start)).options.steps == 1


@pytest.mark.parametrize("rules", ["2010", "classic"])
def test_telekinesis_that_is_turned_away_moves_the_foe_that_it_hits_instead(rules):
    played = Stage(
        zed=("B2", card("Zed", powers=["telekinesis"])),
        foe=("A1", card("Mimic", powers=["shape_change"])),
        foe2="C2",
        rules=rules,
    )
    dice = [5, 3, 4, 6][: 4 if rules == "2010" else 3]  # in 2010 the figure moved must break away
    played.do("zed", "telekinesis", "foe", "foe2", "G2", dice=dice)
    assert (played.at("foe"), played.at("foe2")) == ("A1", "G2")


def test_whoever_kos_a_captor_on_its_own_turn_places_the_captive():
    played = Stage(
        zed=("A1", card("Zed", keyphrases=("capture",), clicks=1)),
        pal="P16",
        foe=("B1", card("Mystic", teams=("mystics",))),
        foe2=(None, None, {"zone": Zone.HELD, "held_by": "zed"}),
        rules="classic",
    )
    played.match.answer(Act("zed", "close"))
    played.match.answer(Figures(("foe",)))
    assert (played.match.decision.subject, played.match.decision.seat) == ("foe2", 1)
