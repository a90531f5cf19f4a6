"""What the play screen asks about a game besides its view. None of it changes the game."""

import threading
from functools import partial
from typing import Annotated, Any

from fastapi import APIRouter, Query
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from clixhall.ai import hint
from clixhall.ai.review import CostlyTurn, costliest_turns
from clixhall.board.squares import Square, parse_square
from clixhall.engine.actions import ChooseAction
from clixhall.engine.decisions import Answer, Decision
from clixhall.language import InputError, say
from clixhall.model.codec import decode, encode
from clixhall.model.state import Figure, FigureId
from clixhall.play import overlays, previews, views
from clixhall.play.card_views import CardView
from clixhall.play.match import GAME_OVER, Match
from clixhall.play.prompts import names_of
from clixhall.server.dependencies import Language
from clixhall.server.errors import Refusal
from clixhall.server.seating import Seated
from clixhall.server.shelf import Shelf

router = APIRouter(prefix="/api/games/{game_id}", tags=["play"])

Name = Annotated[str, Query(max_length=60)]

_MOST_REVIEWS = 500
_reviews: dict[tuple[str, int, int, int], list[CostlyTurn]] = {}
_reviewing = threading.Lock()
"""A review takes seconds, so one runs at a time and its result is kept."""


class CostlyTurnView(TypedDict):
    round: int
    step: int
    """Where the replay shows its beginning."""
    loss: int
    reason: str


class DraftBody(BaseModel):
    steps: list[dict[str, Any]] = Field(default=[], max_length=40)
    aim: str | None = None


class DraftedHint(TypedDict):
    steps: list[dict[str, Any]]
    reason: str


def _own_decision(seated: Seated) -> Decision:
    decision = seated.match.decision
    if decision is None:
        raise Refusal(409, GAME_OVER)
    if decision.seat != seated.seat:
        raise Refusal(403, say("The game is not waiting for you."))
    return decision


def _figure(match: Match, name: str) -> Figure:
    if figure := match.state.figures.get(FigureId(name)):
        return figure
    raise InputError(say("There is no figure “{name}”.", name=name[:40]))


def _square(match: Match, name: str) -> Square:
    if not match.state.board.contains(at := parse_square(name)):
        raise InputError(say("{square} is not on the map.", square=name))
    return at


@router.get("/cards")
def cards(seated: Seated, language: Language) -> dict[str, CardView]:
    """The cards that the view's figures and pieces name."""
    return views.cards(seated.match, seated.seat, language, seated.hide_dials)


@router.get("/options")
def options(seated: Seated, figure: Name, language: Language) -> overlays.Options:
    """A figure's actions, reach and targets, between actions of the asker's own turn."""
    decision, actor = _own_decision(seated), _figure(seated.match, figure)
    if not isinstance(decision, ChooseAction):
        raise Refusal(
            409, say("The game is waiting for something else first: {prompt}", prompt=decision.prompt)
        )
    if refusal := decision.actor_refusal(actor.id):
        raise InputError(refusal)
    return overlays.options_of(decision, actor, language)


@router.post("/preview")
def preview(seated: Seated, body: DraftBody, language: Language) -> previews.Preview:
    """Try a draft with assumed dice. An illegal one gives 200 too, with its `refusal`."""
    _own_decision(seated)
    steps = [decode(Answer, step, "steps") for step in body.steps]
    aim = _figure(seated.match, body.aim).id if body.aim else None
    hidden = views.hidden_from(seated.match.state, seated.seat, seated.hide_dials)
    return previews.preview(seated.match, steps, aim, language, hidden)


@router.get("/advice")
def advice(seated: Seated, language: Language) -> DraftedHint:
    """The hint as a draft, with its reason."""
    _own_decision(seated)
    if not seated.hints:
        raise Refusal(403, say("This table was made without hints."))
    advise = partial(hint, hide_dials=seated.hide_dials)
    move, reason = advise(seated.match)
    steps = previews.draft_of(seated.match, move, lambda fork: advise(fork).move)
    return {"steps": [encode(step) for step in steps], "reason": reason.render(language)}


@router.get("/sight")
def sight(
    seated: Seated, figure: Name, end: Name, language: Language, start: Name = ""
) -> overlays.SightView:
    """The line of fire that a figure draws to a square, from where it stands or from `start`."""
    match, viewer = seated.match, _figure(seated.match, figure)
    if not viewer.is_on_map:
        raise InputError(say("{name} is not on the map.", name=viewer.name))
    origin = _square(match, start) if start else viewer.at
    return overlays.sight_view(match.game, viewer, origin, _square(match, end), language)


@router.get("/threat")
def threat(seated: Seated, side: int) -> list[str]:
    """The squares that a side's foes could attack with one action."""
    if not 0 <= side < len(seated.match.state.sides):
        raise InputError(say("That seat is not in the game."))
    return names_of(overlays.threatened(seated.match.game, side))


@router.get("/units/{unit_id}")
def unit_to_add(seated: Seated, unit_id: str, library: Shelf) -> dict[str, Any]:
    """A unit's card as a by-hand adjustment takes it."""
    found: dict[str, Any] = encode(library.card(unit_id))
    return found


@router.get("/review")
def review(seated: Seated, game_id: str, side: int, language: Language) -> list[CostlyTurnView]:
    """The three turns of a finished game that cost a side most, as the computer judges them."""
    match = seated.match
    if not match.is_over:
        raise Refusal(409, say("The game is not over yet."))
    if not 0 <= side < len(match.setup.forces):
        raise InputError(say("That seat is not in the game."))
    with _reviewing:
        if (key := (game_id, side, len(match.line), match.state.turn)) not in _reviews:
            if len(_reviews) >= _MOST_REVIEWS:
                _reviews.clear()
            _reviews[key] = costliest_turns(match, side)
        turns = _reviews[key]
    return [
        {
            "round": each.round,
            "step": each.entry - 1,
            "loss": round(each.loss),
            "reason": each.reason.render(language),
        }
        for each in turns
    ]
