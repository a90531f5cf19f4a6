"""The opening planner: a team's placement on a map, what each side can hit from it, and a game from there."""

from collections import Counter
from dataclasses import replace
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from clixhall.board.squares import Mask, parse_square
from clixhall.engine.game import Game
from clixhall.language import InputError, say
from clixhall.learn.openings import Placement, deployed, threat_of
from clixhall.library.documents import Document, Documents
from clixhall.library.library import Library
from clixhall.model.forces import Setup
from clixhall.model.state import Figure
from clixhall.play.dice import assumed, seeded
from clixhall.play.match import Match
from clixhall.play.prompts import names_of
from clixhall.play.views import GameView, view
from clixhall.server.dependencies import Caller, Language, Visitor
from clixhall.server.opening import GameKeys, Opening
from clixhall.server.shelf import Shelf, owner_of, owners_of
from clixhall.store.tokens import new_token
from clixhall.table.terms import HUMAN, SLOWEST_PACE, Policy, Terms

router = APIRouter(prefix="/api/openings", tags=["teams"])

MAX_FIGURES = 40


class Matchup(BaseModel):
    force: str
    rival: str
    """Like `force`: a team list, a ready team's id or `team:<id>`."""
    map: str
    rules: str = "2021"
    points: Annotated[int, Field(ge=1, le=10_000)] = 300
    area: Annotated[int, Field(ge=0, le=9)] | None = None
    """None takes the area and the squares of the visitor's saved placement, if there is one."""
    units: Annotated[list[tuple[str, str]], Field(max_length=MAX_FIGURES)] = []
    """A unit's id and its square."""
    first_player: Annotated[int, Field(ge=0, le=1)] = 0
    pace: Annotated[int, Field(ge=0, le=SLOWEST_PACE)] = 0


class ThreatView(TypedDict):
    squares: list[str]
    foes: list[str]
    """The figures that stand on them."""


class Planned(TypedDict):
    game: GameView
    area: int
    is_saved: bool
    threats: dict[str, list[ThreatView]]
    """For each figure, on its first turn and on its second."""


def _store(library: Library) -> Documents[Placement]:
    return Documents(library.database, "placement", Placement)


def _setup(body: Matchup, library: Library) -> Setup:
    forces = tuple(library.force(each, rules=body.rules) for each in (body.force, body.rival))
    if not all(0 < len(force.figures) <= MAX_FIGURES for force in forces):
        raise InputError(say("Each force needs from 1 to {limit} figures.", limit=MAX_FIGURES))
    return Setup(forces, body.rules, library.map(body.map), body.points, first_player=body.first_player)


def _units(placement: Placement) -> Counter[str]:
    return Counter(unit for unit, _ in placement.units)


def _nearest_saved(setup: Setup, library: Library, caller: Visitor) -> Document[Placement] | None:
    """The placement on this map that has most units in common with the team; the latest if several do."""
    team = Counter(entry.card.id for entry in setup.forces[0].figures)
    saved = _store(library).owned_by(owners_of(caller))
    fitting = [
        each for each in saved if setup.map and each.value.map == setup.map.id and _units(each.value) & team
    ]
    return max(
        fitting,
        key=lambda each: (_units(each.value) == team, (_units(each.value) & team).total()),
        default=None,
    )


def _wanted(body: Matchup, saved: Document[Placement] | None) -> Placement:
    if body.area is None and saved:
        return saved.value
    return Placement(body.map, body.area or 0, tuple((unit, parse_square(at)) for unit, at in body.units))


def _as_placed(match: Match, wanted: Placement) -> Placement:
    units = tuple((each.card.id, each.at) for each in match.game.force(0))
    return replace(wanted, map=match.state.map.id, units=units)


def _threat_view(game: Game, figure: Figure, mask: Mask) -> ThreatView:
    return {"squares": names_of(mask), "foes": [foe.id for foe in game.foes(figure) if foe.mask & mask]}


@router.post("")
def plan(body: Matchup, library: Shelf, caller: Caller, language: Language) -> Planned:
    """Set both forces up, and find what each figure could attack. Nothing is saved."""
    setup = _setup(body, library)
    wanted = _wanted(body, saved := _nearest_saved(setup, library, caller))
    match = deployed(setup, wanted, assumed)
    game = match.game
    return {
        "game": view(match, None, language),
        "area": wanted.area,
        "is_saved": saved is not None and saved.value == _as_placed(match, wanted),
        "threats": {
            figure.id: [_threat_view(game, figure, mask) for mask in threat_of(game, figure)]
            for figure in game.on_map()
        },
    }


@router.put("", status_code=204)
def save(body: Matchup, library: Shelf, caller: Caller) -> None:
    """Keep the placement, instead of any for the same units on the same map."""
    setup = _setup(body, library)
    wanted = _wanted(body, saved := _nearest_saved(setup, library, caller))
    placed = _as_placed(deployed(setup, wanted, assumed), wanted)
    if saved and _units(saved.value) == _units(placed):
        _store(library).replace(saved, placed)
    else:
        _store(library).add(owner_of(caller), placed)


@router.post("/games", status_code=201)
def play(body: Matchup, library: Shelf, caller: Caller, opening: Opening) -> GameKeys:
    """A practice game against the computer, which starts from the placement."""
    setup, seed = _setup(body, library), new_token()
    match = deployed(setup, _wanted(body, _nearest_saved(setup, library, caller)), seeded(seed))
    terms = Terms(Policy.PRACTICE, pace=body.pace)
    return opening.open(setup, [("", HUMAN), ("", "quick")], terms, seed=seed, history=match.history)
