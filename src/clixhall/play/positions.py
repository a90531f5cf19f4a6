"""A game that starts from a given position, as situations, lessons and puzzles do."""

from clixhall.engine.game import Game
from clixhall.engine.scenario import Scenario
from clixhall.model.events import (
    Event,
    FigureAdded,
    OrderDecided,
    PhaseBegan,
    PieceAdded,
    SideDefeated,
    TurnBegan,
)
from clixhall.model.state import Figure, Phase, Piece, SideId


class Position(Scenario):
    """Play starts in a side's action phase, well after the first turn. The set-up's forces are empty."""

    figures: tuple[Figure, ...]
    pieces: tuple[Piece, ...] = ()
    active: SideId = 0
    round: int = 3
    further: tuple[Event, ...] = ()
    """Anything else that has happened: starting areas, scores, counters, lasting effects."""

    @property
    def outlasts_rivals(self) -> bool:
        return len({figure.owner for figure in self.figures}) < 2

    async def set_up(self, game: Game) -> None:
        sides = range(len(game.state.sides))
        game.emit(OrderDecided(tuple(sides)))
        for figure in self.figures:
            game.emit(FigureAdded(figure))
        for piece in self.pieces:
            game.emit(PieceAdded(piece))
        for side in sides:
            if all(figure.owner != side for figure in self.figures):
                game.emit(SideDefeated(side))
        game.emit(TurnBegan(self.active, self.round))
        for event in self.further:
            game.emit(event)
        game.emit(PhaseBegan(Phase.ACTION))
