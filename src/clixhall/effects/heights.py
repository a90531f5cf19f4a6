"""The lie of the land: squares by their elevation, and how many there are of a kind."""

from clixhall.board.squares import Mask, spread
from clixhall.effects.areas import Area
from clixhall.effects.english.words import english
from clixhall.effects.measures import measure
from clixhall.engine.game import Game
from clixhall.engine.nodes import Amount, Context, Selector
from clixhall.model.state import Figure


class Summit(Area):
    """The squares of the map's highest elevation. On a flat map that is all of them."""

    def mask(self, game: Game, ctx: Context) -> Mask:
        board = game.state.board
        return next((level for level in reversed(board.raised) if level), board.all)

    def english(self) -> str:
        return "a square of the highest elevation"


class Below(Selector):
    """Touches a square of higher ground."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return bool(spread(figure.mask) & game.state.board.above(measure(game, ctx, figure, "elevation")))

    def english(self) -> str:
        return "is beside a square of higher elevation"


class SquaresIn(Amount):
    area: Area

    def value(self, game: Game, ctx: Context) -> int:
        return self.area.mask(game, ctx).bit_count()

    def english(self) -> str:
        return f"the number of squares of {english(self.area)}"
