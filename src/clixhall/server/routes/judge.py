"""The judge's page: a situation in, and its position, findings and steps out."""

from contextlib import suppress
from typing import Any

import yaml
from fastapi import APIRouter
from pydantic import BaseModel
from typing_extensions import TypedDict

from clixhall.board.squares import Square
from clixhall.engine.actions import ChooseAction
from clixhall.engine.rolls import ATTACK_ROLL, BREAK_AWAY_ROLL
from clixhall.judge.files import situations_in
from clixhall.judge.schema import MapPart, Situation, parse_situation
from clixhall.judge.setting import build_map, square_on
from clixhall.language import InputError, say
from clixhall.learn.findings import Finding, findings, line_between
from clixhall.learn.stepping import Stepped, Told, step_through
from clixhall.model.powers import STANDARD_POWERS
from clixhall.model.state import Figure, FigureId
from clixhall.play import views
from clixhall.play.card_views import CardView
from clixhall.play.log import LogLine, lines
from clixhall.play.map_views import MapData, map_view
from clixhall.play.match import Match
from clixhall.play.overlays import SightView, line_view, options_of
from clixhall.play.phrases import Phrases
from clixhall.server.dependencies import Language
from clixhall.server.shelf import Shelf

router = APIRouter(prefix="/api/judge", tags=["judge"])

MAX_STEPS, MAX_FIGURES = 60, 60


class Inquiry(BaseModel):
    situation: dict[str, Any]
    figure: str = ""
    """The key of the figure that acts."""
    target: str = ""
    """A figure's key, or a square."""


class SituationFile(BaseModel):
    text: str


class FindingView(TypedDict):
    topic: str
    answer: str
    tone: str
    reasons: list[str]
    rules: list[str]


class StepView(TypedDict):
    is_legal: bool
    answer: str
    why: str
    log: list[LogLine]
    dice_before: int


class RollWanted(TypedDict):
    text: str
    dice: int


class ActionView(TypedDict):
    id: str
    name: str
    why_not: str


class Ruling(TypedDict):
    game: views.GameView
    """After the last step that had all its dice."""
    cards: dict[str, CardView]
    powers: dict[str, list[str]]
    """The standard powers that each figure can use."""
    steps: list[StepView]
    roll: RollWanted | None
    dice_used: int
    findings: list[FindingView]
    line: SightView | None
    reach: list[str]
    actions: list[ActionView]


def _situation(data: object) -> Situation:
    situation = parse_situation(data)
    if len(situation.steps) > MAX_STEPS or len(situation.figures) > MAX_FIGURES:
        raise InputError(
            say(
                "This page takes {figures} figures and {steps} steps at most; use `clixhall judge` for more.",
                figures=MAX_FIGURES,
                steps=MAX_STEPS,
            )
        )
    return situation


def _finding_view(finding: Finding, language: str) -> FindingView:
    return {
        "topic": finding.topic.render(language),
        "answer": finding.answer.render(language),
        "tone": finding.tone,
        "reasons": [each.render(language) for each in finding.reasons],
        "rules": [each.render(language) for each in finding.rules],
    }


def _step_view(told: Told, language: str) -> StepView:
    answer = told.outcome.answer
    if isinstance(answer, bool):
        answer = (say("Yes") if answer else say("No")).render(language)
    return {
        "is_legal": told.outcome.is_legal,
        "answer": "" if answer is None else str(answer),
        "why": told.outcome.why.render(language) if told.outcome.why else "",
        "log": lines(told.before, told.happenings, language),
        "dice_before": told.dice_before,
    }


def _roll_wanted(stepped: Stepped, language: str) -> RollWanted | None:
    if (roll := stepped.wanted) is None:
        return None
    words = Phrases(stepped.match.state, stepped.match.game.rules)
    name = words.who(roll.roller)
    what = {ATTACK_ROLL: say("Attack roll"), BREAK_AWAY_ROLL: say("Break away")}.get(roll.kind)
    text = say("{name}: {ability}", name=name, ability=what or words.ability(roll.kind))
    if roll.needs is not None:
        text = say("{roll}, which needs {needs}", roll=text, needs=roll.needs)
    return {"text": text.render(language), "dice": len(roll.faces)}


def _target(match: Match, viewer: Figure, name: str) -> Figure | Square | None:
    if figure := match.state.figures.get(FigureId(name)):
        return figure if figure.is_on_map and figure.id != viewer.id else None
    with suppress(InputError):
        return square_on(match.state.map, name)
    return None


def _add_findings(ruling: Ruling, match: Match, viewer: Figure, name: str, language: str) -> None:
    if isinstance(decision := match.decision, ChooseAction):
        options = options_of(decision, viewer, language)
        names = {offer.key: offer.name for offer in decision.offers(viewer.id)}
        ruling["reach"] = options["reach"]["ends"] if options["reach"] else []
        for offer in options["offers"]:
            action = offer["key"] if names[offer["key"]].startswith("text:") else names[offer["key"]]
            if all(each["id"] != action for each in ruling["actions"]):
                ruling["actions"].append({"id": action, "name": offer["name"], "why_not": offer["why_not"]})
    if (target := _target(match, viewer, name)) is not None:
        line = line_between(match.game, viewer, target)
        seen = target if isinstance(target, Figure) else None
        ruling["line"] = line_view(match.game, viewer, seen, line, language)
        ruling["findings"] = [
            _finding_view(each, language) for each in findings(match, viewer, target, language)
        ]


@router.post("")
def rule(body: Inquiry, library: Shelf, language: Language) -> Ruling:
    """Play a situation as far as its dice go. With no steps, it is the turn of `figure`'s side."""
    situation = _situation(body.situation)
    if not situation.steps and body.figure in situation.figures:
        situation.active = situation.figures[body.figure].side
    stepped = step_through(situation, library)
    match, game = stepped.match, stepped.match.game
    ruling: Ruling = {
        "game": views.view(match, None, language),
        "cards": views.cards(match, None, language),
        "powers": {
            figure.id: [power for power in STANDARD_POWERS if game.can_use(figure.id, power)]
            for figure in game.on_map()
        },
        "steps": [_step_view(told, language) for told in stepped.steps],
        "roll": _roll_wanted(stepped, language),
        "dice_used": stepped.dice_used,
        "findings": [],
        "line": None,
        "reach": [],
        "actions": [],
    }
    if (viewer := match.state.figures.get(FigureId(body.figure))) and viewer.is_on_map:
        _add_findings(ruling, match, viewer, body.target, language)
    return ruling


@router.post("/map")
def ground(part: MapPart, library: Shelf) -> MapData:
    """A situation's map, for while it has no figures."""
    return map_view(build_map(part, library))


@router.post("/read")
def read_file(body: SituationFile) -> list[dict[str, Any]]:
    """The situations of a file or a link, with their keys in the usual form and the defaults left out."""
    found = []
    for data in situations_in(body.text, "situation"):
        if isinstance(data, InputError):
            raise data
        found.append(_situation(data).model_dump(exclude_defaults=True))
    return found


@router.post("/write")
def write_file(situation: dict[str, Any]) -> SituationFile:
    data = _situation(situation).model_dump(exclude_defaults=True)
    return SituationFile(
        text=yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None)
    )
