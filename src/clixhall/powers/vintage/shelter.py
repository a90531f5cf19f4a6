"""The opening immunity, which holds against friends too (2010 rulebook, First Round Immunity)."""

from clixhall.engine.game import Game
from clixhall.engine.nodes import Context, Selector
from clixhall.model.state import Figure


def is_sheltered(game: Game, figure: Figure) -> bool:
    """Through the first round, until it is given any action or is moved."""
    state = game.state
    if state.round != 1 or any(frame.figure == figure.id for frame in game.actions):
        return False
    return not any(state.tally(figure.id, deed).total for deed in ("acted", "action:free", "moved", "placed"))


class Sheltered(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return game.rules.is_sheltered(game, figure)
