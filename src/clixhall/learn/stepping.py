"""Plays a situation as far as its dice go, so that a judge can choose each roll as it comes."""

from dataclasses import dataclass

from clixhall.judge.ruling import Outcome, judge
from clixhall.judge.schema import Situation
from clixhall.judge.setting import Shelves
from clixhall.model.events import Happening, Rolled
from clixhall.model.state import GameState
from clixhall.play.match import Match

_SPARE_DICE = [3, 4] * 2000
"""They carry the play past the given dice, to show which roll is wanted first. Nothing after it is told."""


@dataclass(frozen=True)
class Told:
    outcome: Outcome
    before: GameState
    happenings: list[Happening]
    dice_before: int


@dataclass(frozen=True)
class Stepped:
    match: Match
    """After the last step that had all its dice."""
    steps: list[Told]
    wanted: Rolled | None
    """The roll at which the last of those steps stopped."""
    dice_used: int


def step_through(situation: Situation, shelves: Shelves) -> Stepped:
    verdict = judge(situation.model_copy(update={"dice": situation.dice + _SPARE_DICE}), shelves)
    match, used = verdict.match, 0
    state, steps = match.state_at(1), list[Told]()
    for number, outcome in enumerate(verdict.outcomes):
        steps.append(told := Told(outcome, state.copy(), [], used))
        for happening in (each for entry in outcome.entries for each in match.line[entry].happenings):
            if isinstance(roll := happening.event, Rolled):
                if used + len(roll.faces) > len(situation.dice):
                    earlier = situation.model_copy(update={"steps": situation.steps[:number]})
                    return Stepped(judge(earlier, shelves).match, steps, roll, used)
                used += len(roll.faces)
            told.happenings.append(happening)
            happening.event.apply(state)
    return Stepped(match, steps, None, used)
