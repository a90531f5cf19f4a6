"""Each lesson can be finished by doing just what its steps say."""

import pytest

from clixhall.board.squares import parse_square
from clixhall.learn.lessons import FOE, FRIEND, ME, lessons
from clixhall.play.dice import Scripted
from clixhall.play.match import Match
from clixhall.play.plans import Plan, RefusedError

END = Plan()


def move(figure, to):
    return Plan(figure, "move", to=parse_square(to))


def attack(figure, how, **more):
    return Plan(figure, how, targets=(FOE,), **more)


WALKS = {
    "lesson-moving": [[move(ME, "B2")], [move(FRIEND, "H4")], [END, move(FRIEND, "I2")]],
    "lesson-attacking": [[attack(ME, "close")], [attack(FRIEND, "close")]],
    "lesson-tokens": [[move(ME, "F4")], [END, move(ME, "K4")], [END, END], [move(ME, "M4")]],
    "lesson-sight": [[move(ME, "I6")], [END, attack(ME, "range")]],
    "lesson-powers": [
        [attack(FRIEND, "outwit", power="invulnerability")],
        [attack(ME, "charge", to=parse_square("D3"))],
        [attack(FRIEND, "range")],
    ],
}


def begin(lesson_id, dice=(3, 4) * 9):
    return Match(lessons()[lesson_id].setup, Scripted(dice))


@pytest.mark.parametrize("lesson_id", lessons())
def test_each_step_leads_to_the_next_and_the_last_wins(lesson_id):
    match = begin(lesson_id)
    assert len(WALKS[lesson_id]) == len(lessons()[lesson_id].steps)
    for step, plans in enumerate(WALKS[lesson_id]):
        for plan in plans:
            assert match.setup.scenario.stage(match.state) == step
            match.play(plan, alone=True)
    assert match.state.winners == (0,)


def test_the_blocked_shot_is_refused_with_its_reason():
    with pytest.raises(RefusedError, match="blocking terrain at E4"):
        begin("lesson-sight").play(attack(ME, "range"))


@pytest.mark.parametrize(("square", "defense"), [("B5", 15), ("I6", 16)])
def test_one_orange_square_has_a_clear_line_and_the_other_a_hindered_one(square, defense):
    match = begin("lesson-sight")
    for plan in (move(ME, square), END, attack(ME, "range")):
        match.play(plan, alone=True)
    assert [each.event.defense.value for each in match.happenings() if hasattr(each.event, "defense")] == [
        defense
    ]


def test_undo_goes_back_a_step():
    match = begin("lesson-moving")
    match.play(move(ME, "B2"))
    match.rewind(1)
    assert match.setup.scenario.stage(match.state) == 0


def test_a_learner_who_skips_ahead_and_kos_the_foe_is_not_left_stuck():
    match = begin("lesson-powers", (6, 6) * 9)
    match.play(attack(ME, "charge", to=parse_square("D3")), alone=True)
    match.play(attack(FRIEND, "range"), alone=True)
    assert match.state.winners == (0,)
