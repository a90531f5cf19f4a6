"""The numbers that a figure has, and amounts, selectors and conditions that compare numbers."""

import operator

from clixhall.effects.selectors import ME
from clixhall.engine.game import Game
from clixhall.engine.geometry import are_adjacent, gap
from clixhall.engine.nodes import Amount, Condition, Context, Selector, amount_of
from clixhall.engine.values import points_of, printed, size_of, value_of
from clixhall.model.cards import Value
from clixhall.model.state import Figure

OPERATORS = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
NAMED_TOKEN = "token:"
_VALUES = {value.value: value for value in Value}


def counter_name(ctx: Context, figure: Figure, token: str) -> str:
    """Named tokens belong to their maker, so those that it puts on another figure carry its id."""
    return token if figure.id == ctx.source else f"{token}@{ctx.source}"


def measure(game: Game, ctx: Context, figure: Figure, what: str) -> int:
    """A combat value, `printed <value>`, `token:<name>`, or one of the words below. Anything else is 0."""
    if what.startswith(NAMED_TOKEN):
        return game.state.counter(figure.id, counter_name(ctx, figure, what.removeprefix(NAMED_TOKEN)))
    if value := _VALUES.get(what.removeprefix("printed ")):
        return value_of(game, figure, value) if what == value else printed(figure, value)
    match what:
        case "tokens":
            return figure.tokens
        case "points":
            return points_of(game, figure)
        case "cost":
            return figure.points
        case "click":
            return figure.click if figure.shows.printed_number is None else figure.shows.printed_number
        case "clicks lost":
            return figure.click - figure.start_click
        case "squares moved":
            return game.state.times_this_turn(figure.id, "squares_moved")
        case "tokens cleared":
            return game.state.times_this_turn(figure.id, "cleared")
        case "elevation":
            return 1 + sum(bool(figure.mask & level) for level in game.state.board.raised)
        case "size":
            return size_of(game, figure)
    return 0


class Measure(Amount):
    """The tokens that the figures have between them; of any other number, the highest."""

    who: Selector
    what: str

    def value(self, game: Game, ctx: Context) -> int:
        numbers = [measure(game, ctx, figure, self.what) for figure in self.who.select(game, ctx)]
        return sum(numbers) if self.what.startswith("token") else max(numbers, default=0)


class Has(Selector):
    what: str
    op: str
    than: int | Amount

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return bool(
            OPERATORS[self.op](measure(game, ctx, figure, self.what), amount_of(self.than, game, ctx))
        )


class Extreme(Selector):
    """Those of a group with the highest number, or the lowest. Ties all count."""

    what: str
    among: Selector
    lowest: bool = False

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        just_gone = [figure] if not figure.is_on_map and self.among.matches(game, ctx, figure) else []
        group = self.among.select(game, ctx) + just_gone
        numbers = {each.id: measure(game, ctx, each, self.what) for each in group}
        return figure.id in numbers and numbers[figure.id] == (min if self.lowest else max)(numbers.values())


class AdjacentCount(Selector):
    """By how many of some figures it is adjacent to."""

    who: Selector
    op: str
    than: int | Amount

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        count = sum(are_adjacent(game, figure, each) for each in self.who.select(game, ctx))
        return bool(OPERATORS[self.op](count, amount_of(self.than, game, ctx)))


class Compare(Condition):
    amount: int | Amount
    op: str
    than: int | Amount

    def holds(self, game: Game, ctx: Context) -> bool:
        return bool(OPERATORS[self.op](amount_of(self.amount, game, ctx), amount_of(self.than, game, ctx)))


class Per(Amount):
    """How many whole times a number goes into an amount."""

    amount: int | Amount
    every: int

    def value(self, game: Game, ctx: Context) -> int:
        return amount_of(self.amount, game, ctx) // max(1, self.every)


class Distance(Amount):
    """The squares to the farthest of some figures."""

    who: Selector
    of: Selector = ME

    def value(self, game: Game, ctx: Context) -> int:
        figures = self.who.select(game, ctx)
        return max((gap(one, another) for one in self.of.select(game, ctx) for another in figures), default=0)


class FacesShowing(Amount):
    """The dice of the attack roll that show a face."""

    face: int

    def value(self, game: Game, ctx: Context) -> int:
        return ctx.attack.faces.count(self.face) if ctx.attack else 0
