"""Selectors and amounts that set a figure against its force, its past or a word that was chosen."""

from clixhall.effects.blanks import is_blank
from clixhall.effects.english.words import english
from clixhall.effects.selectors import ME, HasKeyword
from clixhall.engine.game import Game
from clixhall.engine.nodes import Amount, Context, Selector
from clixhall.engine.values import points_of
from clixhall.model.state import Figure


class TurnNumber(Amount):
    def value(self, game: Game, ctx: Context) -> int:
        return game.state.turn

    def english(self) -> str:
        return "the number of the turn"


class TopOfItsForce(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        friends = (each for each in game.on_map() if each.force == figure.force)
        return all(points_of(game, each) <= points_of(game, figure) for each in friends)

    def english(self) -> str:
        return "has the highest point value on its force"


class SharesTeam(Selector):
    """By the team abilities printed on their cards."""

    with_whom: Selector = ME

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(set(figure.card.teams) & set(each.card.teams) for each in self.with_whom.select(game, ctx))

    def english(self) -> str:
        return f"shares a team ability with {english(self.with_whom)}"


class HasChosenKeyword(Selector):
    keyword: str = "$keyword"

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        keyword = ctx.words.get("keyword", "") if is_blank(self.keyword) else self.keyword
        return HasKeyword(keyword).matches(game, ctx, figure)

    def english(self) -> str:
        return "has the chosen keyword"
