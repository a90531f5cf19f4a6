"""The questions that a situation can ask. None changes anything."""

from collections.abc import Callable
from typing import NamedTuple

from clixhall.board.sight import Sight
from clixhall.board.squares import parse_edge
from clixhall.engine.actions import acting, offers
from clixhall.engine.decisions import Route
from clixhall.engine.game import Game
from clixhall.engine.geometry import are_adjacent, gap, line_to, line_to_square, terrain_at
from clixhall.engine.moving import speed_of
from clixhall.engine.routes import MoveOptions, move_refusal
from clixhall.engine.targeting import why_blocked
from clixhall.engine.values import reckon
from clixhall.judge.setting import SIDES, square_on
from clixhall.language import InputError, Message, say
from clixhall.model.cards import Value
from clixhall.model.state import Figure, FigureId


class Ruling(NamedTuple):
    answer: str | int | bool
    why: Message | None = None


def figure_named(game: Game, name: str) -> Figure:
    if name not in game.state.figures:
        raise InputError(say("There is no figure “{name}”.", name=name[:40]))
    return game.figure(FigureId(name))


def _line_of_fire(game: Game, name: str, other: str) -> Ruling:
    viewer, target = figure_named(game, name), game.state.figures.get(FigureId(other))
    if not viewer.is_on_map or (target and not target.is_on_map):
        return Ruling("blocked", say("One of the figures is not on the map."))
    line = (
        line_to(game, viewer, target)
        if target
        else line_to_square(game, viewer, square_on(game.state.map, other))
    )
    why = (
        None
        if line.sight is Sight.CLEAR
        else say("because of {blocker}", blocker=why_blocked(game, viewer, target, line))
    )
    return Ruling(line.sight.name.lower(), why)


def _adjacent(game: Game, name: str, other: str) -> Ruling:
    one, another = figure_named(game, name), figure_named(game, other)
    if not (one.is_on_map and another.is_on_map):
        return Ruling(False, say("One of the figures is not on the map."))
    if are_adjacent(game, one, another):
        return Ruling(True)
    parted = say("A wall, a closed corner or a change of elevation parts them.")
    return Ruling(
        False,
        parted
        if gap(one, another) == 1
        else say("They are {squares} squares apart.", squares=gap(one, another)),
    )


def _can_reach(game: Game, name: str, where: str) -> Ruling:
    figure, at = figure_named(game, name), square_on(game.state.map, where)
    if refusal := move_refusal(game, figure):
        return Ruling(False, refusal)
    with acting(game, next(offer for offer in offers(game, figure.id) if offer.name == "move")):
        refusal = MoveOptions(game, figure, speed_of(game, figure)).refusal(Route(at))
    return Ruling(refusal is None, refusal)


def _value(game: Game, name: str, value: str) -> Ruling:
    if value.lower() not in tuple(Value):
        raise InputError(say("expected one of {values}.", values=", ".join(Value)))
    reckoning = reckon(game, figure_named(game, name), Value(value.lower()))
    why = say("printed {number}", number=reckoning.printed)
    for term in reckoning.terms:
        why = say("{before}, then {ability}", before=why, ability=game.ability_name(term.cause.ability))
    return Ruling(reckoning.value, why)


def _can_use(game: Game, name: str, ability: str) -> Ruling:
    return Ruling(game.can_use(figure_named(game, name).id, ability.lower()))


def _terrain(game: Game, where: str) -> Ruling:
    if "-" in where:
        return Ruling("wall" if game.state.board.walls.has(parse_edge(where)) else "none")
    return Ruling(terrain_at(game, square_on(game.state.map, where)))


def _score(game: Game, side: str) -> Ruling:
    if side.upper() not in tuple(SIDES[: len(game.state.sides)]):
        raise InputError(say("“{name}” is not known here.", name=side[:40]))
    return Ruling(game.state.sides[SIDES.index(side.upper())].score)


def _counter(game: Game, name: str, counter: str) -> Ruling:
    return Ruling(game.state.counter(figure_named(game, name).id, counter))


QUESTIONS: dict[str, tuple[int, Callable[..., Ruling]]] = {
    "line_of_fire": (2, _line_of_fire),
    "adjacent": (2, _adjacent),
    "can_reach": (2, _can_reach),
    "value": (2, _value),
    "can_use": (2, _can_use),
    "terrain": (1, _terrain),
    "score": (1, _score),
    "counter": (2, _counter),
}


def ask(game: Game, question: str, of: list[str]) -> Ruling:
    if question not in QUESTIONS:
        raise InputError(say("expected one of {values}.", values=", ".join(QUESTIONS)))
    count, answer = QUESTIONS[question]
    if len(of) != count:
        raise InputError(say("`of` must name {count} things for {question}.", count=count, question=question))
    return answer(game, *of)
