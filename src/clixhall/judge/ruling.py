"""Playing a situation's steps, and reporting what came of them."""

from dataclasses import dataclass
from typing import Any

from clixhall.board.squares import Square, parse_square, square_name
from clixhall.judge.questions import ask, figure_named
from clixhall.judge.schema import Situation, Step, UsePart, parse_situation
from clixhall.judge.setting import SIDES, Shelves, build_setup
from clixhall.language import InputError, Message, naming, say
from clixhall.language.messages import ENGLISH
from clixhall.model.state import Figure, FigureId, GameState, Zone
from clixhall.play.dice import Scripted
from clixhall.play.match import Match
from clixhall.play.plans import END_TURN, Plan, RefusedError, Use


@dataclass(frozen=True)
class Outcome:
    """What came of one step."""

    step: Step
    answer: str | int | bool | None = None
    is_legal: bool = True
    why: Message | None = None
    entries: range = range(0)
    """The entries of the match's line that it added."""

    def as_json(self, language: str) -> dict[str, Any]:
        result: dict[str, Any] = {"answer": self.answer} if self.step.ask else {"legal": self.is_legal}
        return result | {"why": self.why.render(language)} if self.why and not self.is_legal else result


@dataclass(frozen=True)
class Verdict:
    title: str
    outcomes: list[Outcome]
    match: Match
    dice_left: int

    def as_json(self, language: str = ENGLISH) -> dict[str, Any]:
        state = self.match.state
        return {
            "title": self.title,
            "steps": [outcome.as_json(language) for outcome in self.outcomes],
            "figures": {figure.id: _figure_json(state, figure) for figure in state.figures.values()},
            "dice_left": self.dice_left,
            "active": SIDES[state.active],
            "winner": None if state.winner is None else SIDES[state.winner],
            "scores": {name: side.score for name, side in zip(SIDES, state.sides, strict=False)},
        }


def _figure_json(state: GameState, figure: Figure) -> dict[str, Any]:
    held = state.held_by(figure.id)
    return {
        "at": square_name(figure.at) if figure.is_on_map else None,
        "click": figure.click,
        "tokens": figure.tokens,
        "ko": figure.zone is Zone.KO,
        "holding": (held.name or held.kind) if held else None,
        **({"dial": figure.dial + 1} if len(figure.card.dials) > 1 else {}),
        **({"held_by": figure.held_by} if figure.held_by else {}),
    }


def _square(name: str | None) -> Square | None:
    return None if name is None else parse_square(name)


def plan_of(step: Step, match: Match) -> Plan:
    def known(name: str) -> FigureId:
        return figure_named(match.game, name).id

    def use(part: UsePart) -> Use:
        figure = known(part.figure) if part.figure else None
        return Use(part.power, figure, tuple(part.targets), _square(part.to), tuple(part.options))

    if step.do is None or (step.figure is None and step.do != END_TURN):
        raise InputError(say("a step needs `figure` and `do`, or `ask` and `of`."))
    for target in step.targets:
        if not any(letter.isdigit() for letter in target):
            known(target)
    return Plan(
        known(step.figure) if step.figure and step.do != END_TURN else None,
        step.do,
        step.index,
        _square(step.to),
        tuple(map(parse_square, step.via)),
        _square(step.then_to),
        tuple(step.targets),
        tuple((known(name), share) for name, share in step.split.items()),
        tuple(map(parse_square, step.squares)),
        tuple((known(name), parse_square(at)) for name, at in step.carry.items()),
        _square(step.pick_up),
        _square(step.put_down),
        step.value,
        step.by,
        step.power,
        tuple(step.options),
        tuple(map(use, step.use)),
        step.knockback,
        tuple(
            plan_of(each.model_copy(update={"figure": each.figure or step.figure}), match)
            for each in step.then
        ),
        step.turn,
    )


def _take(step: Step, match: Match) -> Outcome:
    if step.ask:
        answer, why = ask(match.game, step.ask, step.of)
        return Outcome(step, answer, why=why)
    plan, before = plan_of(step, match), len(match.line)
    try:
        match.play(plan, alone=True)
    except RefusedError as refusal:
        return Outcome(step, is_legal=False, why=refusal.message)
    return Outcome(step, entries=range(before, len(match.line)))


def judge(situation: Situation | dict[str, Any], shelves: Shelves) -> Verdict:
    """Play a situation. Raises InputError, naming the field, if it cannot be played."""
    situation = parse_situation(situation)
    dice = Scripted(situation.dice)
    match, outcomes = Match(build_setup(situation, shelves), dice), []
    for number, step in enumerate(situation.steps, 1):
        with naming(f"steps.{number}"):
            outcomes.append(_take(step, match))
    return Verdict(situation.title, outcomes, match, len(dice.left))
