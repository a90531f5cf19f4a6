"""Classic powers card, Running Shot: it needs a target from the square where its move ends."""

import pytest

from clixhall.ai import make_bot, play_out
from clixhall.board.squares import parse_square, square_name, squares
from clixhall.editions.classic.soaring import SOARING
from clixhall.engine.decisions import PASS, Act, Route
from clixhall.model.events import ActionBegan, CounterSet
from clixhall.model.state import Piece
from tests.fixtures.scenes import HIT, check
from tests.fixtures.stages import Stage, card


def runner(foe, *texts, powers=(), pieces=(), events=(), pal="P16", **printed):
    """Zed is in A1, and can move 4 squares with the power. Its range is 6 unless given."""
    zed = card("Zed", *texts, powers=("running_shot", *powers), **printed)
    return Stage(zed=("A1", zed), pal=pal, foe=foe, rules="classic", pieces=pieces, events=events)


def route_decision(played):
    played.match.answer(Act("zed", "running_shot"))
    return played.match.decision


@pytest.mark.parametrize(("foe", "is_open"), [("K1", True), ("L1", False)])
def test_it_cannot_be_begun_with_no_target_in_reach(foe, is_open):
    assert runner(foe).can("zed", "running_shot") is is_open


def test_the_move_may_end_only_where_there_is_a_target():
    played = runner("K1")
    decision = route_decision(played)
    assert [square_name(at) for at in squares(decision.options.ends)] == ["E1", "E2", "E3", "E4", "E5"]
    assert decision.refusal(Route(parse_square("D1"))).render("en") == "Zed would have no target from D1."
    assert decision.refusal(Route(parse_square("A1"))) and decision.refusal(PASS)
    played.match.answer(decision.default)
    assert played.at("zed") == "E1" and played.match.decision.refusal(PASS)


@pytest.mark.parametrize(("foe", "is_open"), [("G1", True), ("H1", False)])
def test_one_that_cannot_move_needs_a_target_where_it_stands(foe, is_open):
    assert runner(foe, "Zed can't move.").can("zed", "running_shot") is is_open


def test_an_object_that_is_picked_up_on_the_way_gives_a_target():
    crate = parse_square("B1")
    played = runner("K1", powers=["super_strength"], range=0, pieces=[Piece("crate", "light", crate)])
    decision = route_decision(played)
    assert decision.refusal(Route(parse_square("E1")))
    assert decision.default.pick_up == crate and not decision.refusal(decision.default)
    assert not played.state.held_by("zed")


def test_a_passenger_does_not_block_the_shot_from_where_it_was():
    decision = route_decision(runner("G1", pal="B1", keyphrases=("flight",)))
    assert decision.refusal(Route(parse_square("A1")))
    assert not decision.refusal(Route(parse_square("A1"), carry=("pal",)))


@pytest.mark.parametrize(("foe", "is_open"), [("J1", True), ("K1", False)])
def test_a_soarer_has_a_target_on_the_ground_if_it_has_the_speed_to_come_down(foe, is_open):
    played = runner(foe, keyphrases=("flight",), events=[CounterSet("zed", SOARING, 1, 1)])
    assert played.can("zed", "running_shot") is is_open
    if is_open:
        check(played.do("zed", "running_shot", "D1", "soaring", dice=HIT), {"foe.click": 3})


def test_the_computer_shoots_with_it():
    played = runner("K1")
    play_out(played.match, [make_bot("quick", 1)] * 2, most_rounds=played.state.round)
    events = [each.event for entry in played.match.line for each in entry.happenings]
    begun = [each.action for each in events if isinstance(each, ActionBegan) and each.figure == "zed"]
    assert begun[:2] == ["running_shot", "range"]
