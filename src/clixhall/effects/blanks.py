"""What a lasting effect fixes at the moment that it begins: amounts, figures and chosen words."""

from dataclasses import replace

from clixhall.effects.trees import rewrite, walk
from clixhall.engine.game import Game
from clixhall.engine.hooks import Adjust, Deny, Grant, Keyword
from clixhall.engine.nodes import Amount, Context, Effect, Selector
from clixhall.model.state import Figure, FigureId

BLANK = "$"
"""`$power` in a hook stands for each word that is bound as `power`."""
SEPARATOR = "|"
_WORDED = {Grant: "ability", Deny: "ability", Adjust: "quantity", Keyword: "keyword"}


class AmountNow(Amount):
    amount: Amount

    def value(self, game: Game, ctx: Context) -> int:
        return self.amount.value(game, ctx)


class FiguresNow(Selector):
    who: Selector

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return self.who.matches(game, ctx, figure)

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        return self.who.select(game, ctx)


class These(Selector):
    figures: tuple[FigureId, ...]

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.id in self.figures

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        return [game.figure(each) for each in self.figures]


def is_blank(part: object) -> bool:
    return isinstance(part, str) and part.startswith(BLANK)


def has_blanks(effects: tuple[Effect, ...]) -> bool:
    return any(isinstance(part, AmountNow | FiguresNow) or is_blank(part) for part in walk(effects))


def filled(effects: tuple[Effect, ...], game: Game, ctx: Context) -> tuple[Effect, ...]:
    def words(blank: str) -> list[str]:
        return [word for word in ctx.words.get(blank[1:], "").split(SEPARATOR) if word]

    def copies(part: object) -> list[object]:
        if isinstance(part, Grant | Deny | Adjust | Keyword) and is_blank(
            blank := getattr(part, _WORDED[type(part)])
        ):
            return [replace(part, **{_WORDED[type(part)]: word}) for word in words(blank)]  # type: ignore[arg-type]
        return [part]

    def fill(part: object) -> object:
        match part:
            case AmountNow():
                return part.value(game, ctx)
            case FiguresNow():
                return These(tuple(figure.id for figure in part.select(game, ctx)))
            case tuple():
                return tuple(copy for each in part for copy in copies(each))
            case str() if part == "$keyword":
                return next(iter(words(part)), "")
        return part

    return rewrite(effects, fill)
