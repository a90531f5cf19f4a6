"""What a program sees of a game: its figures, and the legal answers to the open decision."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import combinations, combinations_with_replacement, islice

from clixhall.ai import Move
from clixhall.board.squares import Square, coordinates, mask_of, squares
from clixhall.engine import decisions as d
from clixhall.engine.actions import ChooseAction
from clixhall.engine.game import Game
from clixhall.engine.routes import ChooseRoute
from clixhall.engine.values import value_of
from clixhall.model import state
from clixhall.model.cards import Value

_MOST_GROUPS = 500
"""Of the ways to choose several figures or to share damage, only this many are listed."""


@dataclass(frozen=True)
class Figure:
    """A figure on the map, with its values as they are now."""

    id: str
    name: str
    side: int
    points: int
    at: tuple[int, int]
    """The column and row of its top-left square, from 0."""
    click: int
    life: int
    tokens: int
    speed: int
    attack: int
    defense: int
    damage: int
    range: int
    powers: tuple[str, ...]


@dataclass(frozen=True)
class Choice:
    """A legal answer to the open decision."""

    kind: str
    """`act`, `end_turn`, `move`, `squares`, `figures`, `option`, `split`, `pass`, or a bot's `plan`."""
    name: str = ""
    """The action's or the option's key."""
    figures: tuple[str, ...] = ()
    """Who acts or moves, and any passenger; or those chosen; or, for a split, one for each damage."""
    squares: tuple[tuple[int, int], ...] = ()
    """Where a move ends, and then where it picks something up; or the squares chosen."""
    _move: Move = field(default=d.PASS, repr=False, compare=False)


def figure_seen(game: Game, figure: state.Figure) -> Figure:
    speed, attack, defense, damage, reach = (value_of(game, figure, value) for value in Value)
    powers = tuple(power for power in figure.shows.powers if game.can_use(figure.id, power))
    return Figure(
        figure.id, figure.name, figure.force, figure.points, coordinates(figure.at), figure.click,
        figure.life, figure.tokens, speed, attack, defense, damage, reach, powers,
    )  # fmt: skip


def choices_of(decision: d.Decision) -> list[Choice]:
    found = [Choice("pass")] if decision.optional else []
    return [*_answers(decision), *found] or [Choice("pass", _move=decision.default)]


def _answers(decision: d.Decision) -> Iterator[Choice]:
    match decision:
        case ChooseAction():
            for figure in decision.actors():
                for offer in decision.offers(figure.id):
                    if not decision.why_not(offer):
                        yield Choice("act", offer.key, (figure.id,), _move=d.Act(figure.id, offer.key))
            if decision.figure is None:
                yield Choice("end_turn", _move=d.EndTurn())
        case ChooseRoute():
            yield from _routes(decision)
        case d.ChooseSquares():
            for at in squares(decision.allowed):
                for chosen in dict.fromkeys(((at,), _cluster(decision, at))):
                    if not decision.refusal(answer := d.Squares(chosen)):
                        yield Choice("squares", squares=tuple(map(coordinates, chosen)), _move=answer)
        case d.ChooseFigures():
            sizes = range(max(1, decision.least), min(decision.most, len(decision.options)) + 1)
            for group in islice(
                (each for size in sizes for each in combinations(decision.options, size)), _MOST_GROUPS
            ):
                if not decision.refusal(d.Figures(group)):
                    yield Choice("figures", figures=group, _move=d.Figures(group))
        case d.ChooseOption():
            for option in decision.options:
                about = (option.figure,) if option.figure else ()
                yield Choice(
                    "option", option.key, about, tuple(map(coordinates, option.squares)), d.Pick(option.key)
                )
        case d.Split():
            for takers in islice(combinations_with_replacement(decision.among, decision.total), _MOST_GROUPS):
                shares = tuple((each, takers.count(each)) for each in decision.among)
                yield Choice("split", figures=takers, _move=d.Shares(shares))


def _routes(decision: ChooseRoute) -> Iterator[Choice]:
    options, board = decision.options, decision.options.game.state.board
    mover = options.figure

    def serves(route: d.Route) -> bool:
        return not (options.demand and decision.refusal(route))

    for at in squares(options.ends):
        if serves(route := d.Route(at)):
            yield Choice("move", "", (mover.id,), (coordinates(at),), route)
    for passenger in options.passengers:
        for at in squares(options.ends_within(options.steps_carrying)):
            if serves(route := d.Route(at, carry=(passenger.id,))):
                yield Choice("move", "", (mover.id, passenger.id), (coordinates(at),), route)
    for piece in options.liftable:
        for at in squares(options.ends & (board.adjacent(1 << piece) | 1 << piece)):
            if not decision.refusal(route := d.Route(at, pick_up=piece)):
                yield Choice("move", "", (mover.id,), (coordinates(at), coordinates(piece)), route)


def _cluster(decision: d.ChooseSquares, first: Square) -> tuple[Square, ...]:
    """As many linked squares as may be chosen, from one. Every layout would be far too many to list."""
    chosen = [first]
    while decision.touching and len(chosen) < decision.most:
        taken = mask_of(chosen)
        if not (room := decision.touching(taken) & decision.allowed & ~taken):
            break
        chosen.append(next(squares(room)))
    return tuple(chosen)
