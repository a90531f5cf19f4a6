"""Squares and numbers that are worked out from the markers, objects and figures on the map."""

from clixhall.board.squares import Mask, spread
from clixhall.effects.areas import Area
from clixhall.effects.elements.markers import Markers
from clixhall.engine.game import Game
from clixhall.engine.nodes import Amount, Context

FARTHEST = 60


class Unoccupied(Area):
    """The squares with no figure in them."""

    def mask(self, game: Game, ctx: Context) -> Mask:
        return game.state.board.all & ~game.occupied()


class Surrounding(Area):
    """Within some squares of an area, whatever lies between."""

    area: Area
    squares: int

    def mask(self, game: Game, ctx: Context) -> Mask:
        found = self.area.mask(game, ctx)
        for _ in range(min(self.squares, FARTHEST) if found else 0):
            found = spread(found) & game.state.board.all
        return found


class MarkerCount(Amount):
    """How many such markers or objects lie on the map, or in an area."""

    markers: Markers
    area: Area | None = None

    def value(self, game: Game, ctx: Context) -> int:
        pieces = self.markers.pieces(game, ctx)
        area = self.area.mask(game, ctx) if self.area and pieces else -1
        return sum(area >> piece.at & 1 for piece in pieces if piece.at is not None)
