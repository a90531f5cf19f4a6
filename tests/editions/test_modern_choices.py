"""Rules of 2021 and 2026 that turn on choices or cards which a situation cannot state."""

import pytest

from clixhall.board.squares import square_name, squares
from clixhall.effects.selectors import ME
from clixhall.effects.verbs import KnockOut
from clixhall.engine.decisions import PASS, Figures, Pick
from clixhall.engine.referee import Adjustment
from clixhall.judge.ruling import judge
from clixhall.library.library import Library
from clixhall.model.cards import Card
from clixhall.model.forces import Entry, Force
from clixhall.play.plans import Plan
from tests.editions.kit import begin, card, end_turns, force, set_up


def position(figures, dice=(), **more):
    return judge({"figures": figures, "dice": list(dice), "steps": [], **more}, Library()).match


@pytest.mark.parametrize("rules", ["2021", "2026"])
def test_all_that_mind_control_hits_change_sides_at_once_and_go_back_one_by_one(rules):
    figures = {
        "hero": {"side": "A", "at": "A1", "bolts": 2, "powers": ["mind_control"]},
        "one": {"side": "B", "at": "D1"},
        "two": {"side": "B", "at": "D2"},
    }
    match = position(figures, [3, 4], rules=rules)
    match.play(Plan("hero", "mind_control", targets=("one", "two")))
    for actor, choices in (("one", ["move"]), ("two", ["move", "attack"])):
        assert (match.decision.figure, [each.key for each in match.decision.options]) == (actor, choices)
        match.answer(PASS)
    assert [match.state.figures[each].force for each in ("one", "two")] == [1, 1]


def test_a_controlled_member_of_a_themed_team_has_no_reroll_to_lend():
    puppeteer, spy = card("Puppeteer", powers=["mind_control"], range=8), card("Spy", keywords=("Spy",))
    match = begin(force(puppeteer), force(spy, spy), dice=[3, 4, 1, 2], first_player=0)
    set_up(match)
    end_turns(match, 2)
    match.play(Plan("a1", "mind_control", targets=("b1",)))
    asked = set()
    while (decision := match.decision).purpose != "action":
        asked |= {each.figure for each in decision.options} if decision.purpose == "use" else set()
        can_attack = not decision.refusal(Pick("attack"))
        wanted = Pick("attack") if can_attack else Figures(("b2",))
        match.answer(decision.default if decision.refusal(wanted) else wanted)
    assert (asked, len(match.dice.left)) == ({"b2"}, 0)


def test_the_target_chosen_after_shape_change_is_not_behind_a_second_piece():
    figures = {
        "hero": {"side": "A", "at": "C1", "range": 6, "bolts": 2, "abilities": ["target:destroy_blocking"]},
        "west": {"side": "B", "at": "A1"},
        "east": {"side": "B", "at": "E1"},
        "sly": {"side": "B", "at": "C4", "powers": ["shape_change"]},
        "open": {"side": "B", "at": "D4"},
    }
    match = position(figures, [5], map={"rows": [".#.#.", ".....", ".....", "....."]})
    match.play(Plan("hero", "range", targets=("west", "sly")))
    assert (match.decision.purpose, match.decision.options) == ("retarget", ("open",))


def test_a_large_base_that_breaks_in_is_offered_only_the_squares_that_it_can_clear():
    figures = {
        "hero": {"side": "A", "at": "A1", "base": "2x2", "speed": 1, "abilities": ["move:destroy_blocking"]},
        "foe": {"side": "B", "at": "F3"},
    }
    match = position(figures, rules="2026", map={"rows": ["..#...", "..#...", "......"]})
    match.play(Plan("hero", "move"))
    assert {square_name(at) for at in squares(match.decision.options.ends)} == {"A1", "A2", "B2"}


def test_a_defeated_2026_force_is_scored_with_what_it_wears():
    cloak = Card("cloak", "Cloak", "equipment", point_values=(10,))
    theirs = Force("Force", (Entry(card("Dear", 400)), Entry(card("Cheap", 20), assigned=(cloak,))))
    match = begin(force(card()), theirs, rules="2026", first_player=0)
    set_up(match)
    match.answer(Adjustment(0, "b1", KnockOut(ME)))
    assert (match.state.winner, match.state.sides[0].score) == (0, 430)
