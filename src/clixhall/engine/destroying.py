"""Destroying walls, blocking terrain, objects and markers."""

from collections.abc import Iterator

from clixhall.board.sight import Eye, Sight, line_of_fire, trace
from clixhall.board.squares import Edge, Square, distance, square_name, squares
from clixhall.board.terrain import Board, Edges, Obstacle
from clixhall.engine.damage import take_ground_away
from clixhall.engine.decisions import Option
from clixhall.engine.frames import Attack
from clixhall.engine.game import Game
from clixhall.engine.geometry import best_line, eye_of, terrain_at, within
from clixhall.engine.nodes import About
from clixhall.engine.objects import add_debris, destroy_piece
from clixhall.engine.terms import AttackKind, Moment
from clixhall.engine.values import value_of
from clixhall.engine.windows import announce
from clixhall.language.messages import verbatim
from clixhall.model.cards import Value
from clixhall.model.events import TerrainDestroyed
from clixhall.model.state import Figure, FigureId, Piece

DAMAGE_TO_DESTROY = 3


def obstacle_name(obstacle: Obstacle) -> str:
    return obstacle.name if isinstance(obstacle, Edge) else square_name(obstacle)


def obstacle_option(obstacle: Obstacle) -> Option:
    name = obstacle_name(obstacle)
    return Option(
        name, verbatim(name), squares=tuple(obstacle) if isinstance(obstacle, Edge) else (obstacle,)
    )


def destructible_at(game: Game, at: Square) -> Piece | None:
    """The top object or marker in a square that can be destroyed."""
    for piece in reversed(game.state.pieces_at(at)):
        if piece.kind in game.rules.destructible and not (
            piece.card and "indestructible" in piece.card.keyphrases
        ):
            return piece
    return None


def destroying_damage(game: Game, figure: Figure, kind: AttackKind) -> int:
    with game.attacking(Attack(figure.id, kind, is_destroying=True)):
        return value_of(game, figure, Value.DAMAGE)


def destroy_targets(game: Game, figure: Figure, kind: AttackKind) -> Iterator[Obstacle]:
    """The squares and walls that a destroy action could pick (2021 rulings, Objects and destroying)."""
    board = game.state.board
    solid = board.blocking
    for piece in game.state.pieces.values():
        if piece.at is not None and destructible_at(game, piece.at):
            solid |= 1 << piece.at
    if kind is AttackKind.CLOSE:
        own = figure.mask if game.rules.destroys_underfoot else 0
        yield from squares(solid & (board.adjacent(figure.mask) | own))
        yield from board.walls.touching(figure.mask).each()
        return
    reach, eye = value_of(game, figure, Value.RANGE), eye_of(game, figure)
    area = within(game, figure, reach) if reach else 0
    for at in squares(solid & area):
        if best_line(game, figure.mask, 1 << at, eye, reach).sight is not Sight.BLOCKED:
            yield at
    for wall in board.walls.inside(area).each():
        if any(_can_shoot_wall(board, start, wall, eye, reach) for start in squares(figure.mask)):
            yield wall


def _can_shoot_wall(board: Board, start: Square, wall: Edge, eye: Eye, reach: int) -> bool:
    """The line runs through the near square and the wall to the far square, with both in range."""
    if max(distance(start, at) for at in wall) > reach:
        return False
    for far in wall:
        (body, _), shift = trace(start, far)
        if Edges(body.east << shift, body.south << shift).has(wall):
            return line_of_fire(board.without(wall), start, far, eye) is not Sight.BLOCKED
    return False


async def destroy(game: Game, obstacle: Obstacle, destroyer: FigureId | None = None) -> None:
    """Printed terrain leaves debris; a wall leaves it on both sides (2021 rulebook, Destroying)."""
    board = game.state.board
    piece = None if isinstance(obstacle, Edge) else destructible_at(game, obstacle)
    if isinstance(obstacle, Edge):
        if not board.walls.has(obstacle):
            return
        game.emit(TerrainDestroyed(obstacle))
        for at in obstacle:
            if terrain_at(game, at) in game.rules.wall_debris_on:
                add_debris(game, at)
    elif piece:
        take_ground_away(game, piece)
        destroy_piece(game, piece)
        if piece.kind in game.rules.leave_debris:
            add_debris(game, obstacle, piece.until)
    elif board.has_obstacle(obstacle):
        game.emit(TerrainDestroyed(obstacle))
        add_debris(game, obstacle)
    else:
        return
    if destroyer:
        kind = (
            "wall"
            if isinstance(obstacle, Edge)
            else "object"
            if piece and piece.is_object
            else piece.kind
            if piece
            else "blocking"
        )
        about = About(
            numbers={"square": -1 if isinstance(obstacle, Edge) else obstacle}, words={"destroyed": kind}
        )
        await announce(game, Moment.DESTROYS, destroyer, about=about)
