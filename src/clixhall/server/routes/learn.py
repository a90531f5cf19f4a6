"""Lessons, the guided game and scenarios: listing them, starting them, and coaching whoever plays them."""

from typing import Annotated, Literal

from fastapi import APIRouter
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from clixhall.engine.game import Game
from clixhall.language import InputError, say
from clixhall.learn.coaching import GUIDED, briefing, guidance
from clixhall.learn.lessons import Lesson, lessons
from clixhall.learn.scripts import OURS, Script, read_scripts, setup_of, told
from clixhall.library.library import Library
from clixhall.model.state import Phase, SideId
from clixhall.play.card_views import Named
from clixhall.play.map_views import MapData, map_view
from clixhall.play.scripted import Scripted
from clixhall.server.dependencies import Language
from clixhall.server.errors import Refusal
from clixhall.server.opening import GameKeys, Opening
from clixhall.server.seating import Hall
from clixhall.server.shelf import Shelf
from clixhall.store.home import data_folder
from clixhall.table.terms import HUMAN, SLOWEST_PACE, Policy, Terms

router = APIRouter(prefix="/api", tags=["learn"])

Kind = Literal["lesson", "guided", "scenario"]


class RoleRow(TypedDict):
    name: str
    aim: str
    units: list[str]


class Chapter(TypedDict):
    id: str
    kind: Kind
    title: str
    story: str
    missing: str
    """Why it cannot be played with this library, if it cannot."""
    choices: list[str]
    map: MapData | None
    roles: list[RoleRow]


class Coaching(TypedDict):
    id: str
    kind: Kind
    title: str
    advice: str
    step: int
    steps: int
    completed: bool
    next: Named | None


class Start(BaseModel):
    side: Annotated[int, Field(ge=0, le=3)] | None = 0
    """The computer plays the others. None plays every side from one screen."""
    pace: Annotated[int, Field(ge=0, le=SLOWEST_PACE)] = 0
    seed: Annotated[str, Field(max_length=64)] | None = None
    """Repeats the dice."""


def _scripts() -> dict[str, Script | InputError]:
    return read_scripts(OURS, data_folder() / "scenarios")


def _kind(chapter_id: str) -> Kind:
    return "lesson" if chapter_id in lessons() else "guided" if chapter_id == GUIDED else "scenario"


def _bare(chapter_id: str, title: str, story: str) -> Chapter:
    kind = _kind(chapter_id)
    return Chapter(
        id=chapter_id, kind=kind, title=title, story=story, missing="", choices=[], map=None, roles=[]
    )


def _script_chapter(script_id: str, script: Script | InputError, library: Library, language: str) -> Chapter:
    def words(text: str) -> str:
        return told(text).render(language)

    if isinstance(script, InputError):
        return _bare(script_id, script_id, "") | {"missing": script.message.render(language)}
    chapter = _bare(script_id, words(script.title), words(script.story))
    chapter["choices"] = list(map(words, script.choices))
    try:
        setup = setup_of(script_id, script, library)
    except InputError as error:
        return chapter | {"missing": error.message.render(language)}
    chapter["map"] = map_view(setup.map) if setup.map else None
    chapter["roles"] = [
        {
            "name": words(role.name),
            "aim": words(role.aim),
            "units": [each.card.name for each in force.entries],
        }
        for role, force in zip(script.sides, setup.forces, strict=True)
    ]
    return chapter


@router.get("/learn")
def chapters(library: Shelf, language: Language) -> list[Chapter]:
    """The lessons, the guided game, then the scenarios: ours, and those in the data folder's `scenarios`."""
    return [
        *(
            _bare(each.id, each.title.render(language), each.story.render(language))
            for each in lessons().values()
        ),
        *(_script_chapter(script_id, script, library, language) for script_id, script in _scripts().items()),
    ]


@router.post("/learn/{chapter_id}/games", status_code=201)
def start(chapter_id: str, body: Start, library: Shelf, opening: Opening, language: Language) -> GameKeys:
    side = body.side if _kind(chapter_id) == "scenario" else 0
    if lesson := lessons().get(chapter_id):
        setup = lesson.setup
    elif isinstance(script := _scripts().get(chapter_id), Script):
        setup = setup_of(chapter_id, script, library)
    else:
        raise script or Refusal(404, say("There is no lesson or scenario “{name}”.", name=chapter_id[:60]))
    if side not in (None, *range(len(setup.forces))):
        raise InputError(say("This scenario has {count} sides, numbered from 0.", count=len(setup.forces)))
    computer = "quick" if _kind(chapter_id) == "scenario" else "gentle"
    players = [
        (told(force.name).render(language), HUMAN if side in (None, number) else computer)
        for number, force in enumerate(setup.forces)
    ]
    return opening.open(
        setup, players, Terms(Policy.PRACTICE, hints=lesson is None, pace=body.pace), seed=body.seed
    )


def _following(chapter_id: str, language: str) -> Named | None:
    if lesson := lessons().get(chapter_id):
        return {"id": chapter_id, "name": lesson.title.render(language)}
    script = _scripts().get(chapter_id)
    return (
        {"id": chapter_id, "name": told(script.title).render(language)}
        if isinstance(script, Script)
        else None
    )


def _in_lesson(lesson: Lesson, scenario: Scripted, game: Game, language: str) -> Coaching:
    order, completed = [*lessons(), GUIDED], 0 in game.state.winners
    step = min(scenario.stage(game.state), len(lesson.steps) - 1)
    advice = lesson.steps[step]
    if game.state.phase is Phase.OVER:
        advice = (
            say("Well done. {moral}", moral=lesson.moral)
            if completed
            else say("That went wrong. Try it again.")
        )
    return {
        "id": lesson.id,
        "kind": "lesson",
        "title": lesson.title.render(language),
        "advice": advice.render(language),
        "step": step,
        "steps": len(lesson.steps),
        "completed": completed,
        "next": _following(order[order.index(lesson.id) + completed], language),
    }


def _in_script(script_id: str, script: Script, game: Game, people: list[SideId], language: str) -> Coaching:
    state = game.state
    winner = None if state.winner is None else script.sides[state.winner]
    has_won = any(side in state.winners for side in people)
    if state.phase is Phase.OVER:
        advice = told(winner.epilogue if winner else "")
    elif script_id == GUIDED:
        advice = guidance(game)
    else:
        advice = briefing(script, state, state.active if state.active in people or not people else people[0])
    return {
        "id": script_id,
        "kind": _kind(script_id),
        "title": told(script.title).render(language),
        "advice": advice.render(language),
        "step": 0,
        "steps": 1,
        "completed": has_won or (script_id == GUIDED and state.phase is Phase.OVER),
        "next": _following(winner.then, language) if winner else None,
    }


@router.get("/games/{game_id}/coaching")
def coaching(game_id: str, tables: Hall, language: Language) -> Coaching | None:
    """What to do now in a lesson or a scenario; null in any other game."""
    with tables.reading(game_id) as table:
        scenario = table.setup.scenario
        if not isinstance(scenario, Scripted):
            return None
        game = table.started.fork(None).game
        people = [side for side, seat in enumerate(table.sheet.seats) if seat.player == HUMAN]
    if lesson := lessons().get(scenario.id):
        return _in_lesson(lesson, scenario, game, language)
    script = _scripts().get(scenario.id)
    if isinstance(script, Script) and len(script.sides) == len(game.state.sides):
        return _in_script(scenario.id, script, game, people, language)
    return None
