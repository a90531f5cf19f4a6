"""Amounts."""

from clixhall.effects.selectors import ME
from clixhall.engine.game import Game
from clixhall.engine.nodes import Amount, Context, Selector, amount_of, other
from clixhall.engine.values import adjusted, halved, printed, value_of
from clixhall.model.cards import Value
from clixhall.model.state import FigureId


class Number(Amount):
    """A bound number, such as `roll`, `amount` or `squares`."""

    name: str = "roll"

    def value(self, game: Game, ctx: Context) -> int:
        return ctx.numbers.get(self.name, 0)


ROLL = Number()


class Count(Amount):
    who: Selector

    def value(self, game: Game, ctx: Context) -> int:
        return len(self.who.select(game, ctx))


class ValueOf(Amount):
    """The highest value among the figures selected."""

    of: Value
    who: Selector = ME
    is_printed: bool = False

    def value(self, game: Game, ctx: Context) -> int:
        figures = self.who.select(game, ctx)
        if self.is_printed:
            return max((printed(figure, self.of) for figure in figures), default=0)
        return max((value_of(game, figure, self.of) for figure in figures), default=0)


class AttackRoll(Amount):
    """The total of the attack's dice."""

    def value(self, game: Game, ctx: Context) -> int:
        return sum(ctx.attack.faces) if ctx.attack else 0


class Counter(Amount):
    """The named tokens that the figures selected have."""

    name: str
    who: Selector = ME

    def value(self, game: Game, ctx: Context) -> int:
        return sum(game.state.counter(figure.id, self.name) for figure in self.who.select(game, ctx))


class Sum(Amount):
    parts: tuple[int | Amount, ...]

    def value(self, game: Game, ctx: Context) -> int:
        return sum(amount_of(part, game, ctx) for part in self.parts)


class Times(Amount):
    factor: int
    amount: int | Amount

    def value(self, game: Game, ctx: Context) -> int:
        return self.factor * amount_of(self.amount, game, ctx)


class Half(Amount):
    amount: int | Amount

    def value(self, game: Game, ctx: Context) -> int:
        return halved(amount_of(self.amount, game, ctx))


class Greatest(Amount):
    parts: tuple[int | Amount, ...]

    def value(self, game: Game, ctx: Context) -> int:
        return max(amount_of(part, game, ctx) for part in self.parts)


class Least(Amount):
    parts: tuple[int | Amount, ...]

    def value(self, game: Game, ctx: Context) -> int:
        return min(amount_of(part, game, ctx) for part in self.parts)


class Parameter(Amount):
    """A number printed in a power, which card text changes by adjusting `<power>:<name>`."""

    name: str
    printed: int

    def value(self, game: Game, ctx: Context) -> int:
        return adjusted(game, ctx.me, f"{ctx.ability}:{self.name}", self.printed)

    def value_for(self, game: Game, ctx: Context, figure: FigureId) -> int:
        """As it is for one of the figures that the power acts on, which is bound as `other`."""
        return adjusted(game, ctx.me, f"{ctx.ability}:{self.name}", self.printed, other(figure))
