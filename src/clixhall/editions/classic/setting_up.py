"""The starting area of Galactus's player (Using Galactus as Part of a Force, Placing Characters)."""

from clixhall.board.squares import mask_of, squares
from clixhall.engine.bases import BaseTurned, turned
from clixhall.engine.game import Game
from clixhall.model.events import AreaChosen
from clixhall.model.starting import edge_strips

DEPTH, MARGIN = 3, 4


def make_room_for_galactus(game: Game) -> None:
    """Its area is 3 deep along the player's edge, and clear of the others by 4. Its base lies along that."""
    state = game.state
    for figure in [each for each in state.figures.values() if "galactus" in each.card.keyphrases]:
        areas = [mask_of(side.area) for side in state.sides]
        strips, margins = edge_strips(state.map, DEPTH), edge_strips(state.map, MARGIN)
        edge = max(range(len(strips)), key=lambda each: (strips[each] & areas[figure.owner]).bit_count())
        area = strips[edge]
        for barred in (*(margins[2:] if edge < 2 else margins[:2]), sum(areas) - areas[figure.owner]):
            area &= ~barred
        fits = [state.board.fitting(each.card.base, area, uneven=True) for each in (figure, turned(figure))]
        if any(fits):
            game.emit(AreaChosen(figure.owner, tuple(squares(area))), rule="deploy")
            if not fits[0]:
                game.emit(BaseTurned(figure.id), rule="deploy")
