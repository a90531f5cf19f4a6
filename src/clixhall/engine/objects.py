"""Objects and markers: making, holding and dropping them."""

from clixhall.board.squares import Square
from clixhall.engine.durations import next_piece_id
from clixhall.engine.game import Game
from clixhall.engine.terms import Ban
from clixhall.engine.victory import score_for
from clixhall.model.events import PieceAdded, PieceMoved, PieceRemoved
from clixhall.model.state import Duration, Figure, FigureId, Piece, SideId


def add_debris(game: Game, at: Square, until: Duration | None = None) -> None:
    game.emit(PieceAdded(Piece(next_piece_id(game), "debris", at, until=until)))


def destroy_piece(game: Game, piece: Piece, last_hurt_by: SideId | None = None) -> None:
    """`last_hurt_by` is that of the figure which it is lost with."""
    if piece.id in game.state.pieces:
        game.emit(PieceRemoved(piece.id, destroyed=True))
        if piece.owner is not None:
            score_for(game, piece.owner, piece.points, last_hurt_by)


def can_lift(game: Game, figure: Figure, piece: Piece) -> bool:
    if piece.card and "immobile" in piece.card.keyphrases:
        return False
    return game.rules.can_lift(game, figure, piece) and not game.cant(figure.id, Ban.USING_OBJECTS)


def let_fall(game: Game, piece: Piece, at: Square) -> None:
    game.emit(PieceMoved(piece.id, at), rule="dropped")


def drop_everything(game: Game, figure: Figure) -> None:
    """A figure leaving the map drops what it holds. What it wears drops too, unless that goes with it."""
    for piece in [piece for piece in game.state.pieces.values() if piece.holder == figure.id]:
        if not piece.equipped:
            game.rules.drop(game, figure, piece)
        elif piece.card and piece.kind != "card" and "unequip_ko" not in piece.card.keyphrases:
            let_fall(game, piece, figure.at)
        else:
            destroy_piece(game, piece, figure.last_hurt_by)


def drop_if_too_heavy(game: Game, figure_id: FigureId) -> None:
    """A figure that loses the strength to hold something lets go of it."""
    figure, piece = game.figure(figure_id), game.state.held_by(figure_id)
    if piece and figure.is_on_map and not game.rules.can_lift(game, figure, piece):
        game.rules.drop(game, figure, piece)
