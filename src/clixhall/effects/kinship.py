"""What a figure has in common with others, and what its card and its force show."""

from clixhall.effects.blanks import SEPARATOR
from clixhall.effects.english.nouns import any_of
from clixhall.effects.english.words import ability_name
from clixhall.effects.selectors import ME
from clixhall.engine.game import Game
from clixhall.engine.geometry import are_adjacent
from clixhall.engine.kits import showing_texts
from clixhall.engine.nodes import Amount, Context, Selector
from clixhall.engine.values import keywords_of, printed, reckon
from clixhall.model.cards import Value
from clixhall.model.state import Figure


class SharesKeywords(Selector):
    """Has some number of keywords in common with one figure."""

    least: int
    with_whom: Selector = ME

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        own, others = set(keywords_of(game, figure)), self.with_whom.select(game, ctx)
        return any(len(own.intersection(keywords_of(game, each))) >= self.least for each in others)

    def english(self) -> str:
        return f"shares {self.least} or more keywords with {any_of(self.with_whom)}"


class Alone(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return all(each.id == figure.id for each in game.on_map() if each.force == figure.force)

    def english(self) -> str:
        return "is the only character of its force on the map"


class DisplaysSpecial(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(text.is_special_power for text in showing_texts(figure))

    def english(self) -> str:
        return "displays a special power"


class HasTeam(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return bool(figure.card.teams)

    def english(self) -> str:
        return "has a printed team ability"


class HasSymbol(Selector):
    """By one of the four symbols printed on its dial."""

    symbol: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return self.symbol in figure.card.symbols

    def english(self) -> str:
        return f"has the {self.symbol} symbol"


class BuildTotal(Amount):
    def value(self, game: Game, ctx: Context) -> int:
        return game.state.setup.build_total

    def english(self) -> str:
        return "the build total"


class Borrowing(Selector):
    """Replaces a combat value with a teammate's higher printed one, by a team ability that both can use."""

    team: str
    value: Value
    lender: Selector = ME

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        terms = reckon(game, figure, self.value).terms
        offered = [term.amount for term in terms if term.cause.ability == self.team]
        return any(
            max(offered, default=0) == printed(each, self.value) > printed(figure, self.value)
            and are_adjacent(game, each, figure)
            and game.are_friendly(each, figure)
            and game.can_use(each.id, self.team)
            for each in self.lender.select(game, ctx)
        )

    def english(self) -> str:
        return f"is using the {self.value} value of {any_of(self.lender)} by {ability_name(self.team)}"


class CanUseAlready(Selector):
    """Can use an ability by some other means than the text that asks."""

    ability: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(
            ctx.ability not in each.ctx.chain for each in game.hooks.every("use:" + self.ability, figure.id)
        )

    def english(self) -> str:
        return f"can use {ability_name(self.ability)} without this"


class CanUseChosen(Selector):
    ability: str = "$power"

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(
            game.can_use(figure.id, each) for each in ctx.words.get("power", "").split(SEPARATOR) if each
        )

    def english(self) -> str:
        return "can use the chosen power"
