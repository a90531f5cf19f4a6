"""Adjacency, distance and lines of fire between figures."""

from typing import NamedTuple

from clixhall.board.sight import Eye, Sight, line_of_fire, piece_to_pierce
from clixhall.board.squares import SINGLE, Mask, Square, coordinates, distance, mask_of, spread, squares
from clixhall.board.terrain import Board, Obstacle
from clixhall.engine.game import Game
from clixhall.engine.nodes import other
from clixhall.engine.terms import Ban, Key, Quantity
from clixhall.engine.values import size_of
from clixhall.model.cards import GIANT
from clixhall.model.state import Figure

DIRECTIONS = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)


def surroundings(game: Game, figure: Figure, visitor: Figure) -> Mask:
    """The squares in which a visitor would be adjacent to a figure."""
    rule = game.rules.surroundings
    return rule(game, figure, visitor) if rule else game.state.board.adjacent(figure.mask)


def are_adjacent(game: Game, one: Figure, another: Figure) -> bool:
    return one.id != another.id and bool(surroundings(game, one, another) & another.mask)


def adjacent_figures(game: Game, figure: Figure) -> list[Figure]:
    if game.rules.surroundings:
        near = spread(figure.mask)
        return [each for each in game.on_map() if each.mask & near and are_adjacent(game, figure, each)]
    around = game.state.board.adjacent(figure.mask)
    return [each for each in game.on_map() if each.mask & around and each.id != figure.id]


def adjacent_foes(game: Game, figure: Figure) -> list[Figure]:
    return [each for each in adjacent_figures(game, figure) if not game.are_friendly(figure, each)]


def gap(one: Figure, another: Figure) -> int:
    """The squares between the nearest parts of two bases, counting the far one."""
    if one.card.base == SINGLE == another.card.base:
        return distance(one.at, another.at)
    (x0, y0), (x1, y1) = coordinates(one.at), coordinates(another.at)
    (w0, h0), (w1, h1) = one.card.base, another.card.base
    return max(0, x1 - x0 - w0 + 1, x0 - x1 - w1 + 1, y1 - y0 - h0 + 1, y0 - y1 - h1 + 1)


def within(game: Game, figure: Figure, reach: int) -> Mask:
    return figure.card.base.around(figure.at, reach) & game.state.board.all


def objects_mask(game: Game, kinds: tuple[str, ...]) -> Mask:
    return mask_of(
        each.at for each in game.state.pieces.values() if each.kind in kinds and each.at is not None
    )


def terrain_at(game: Game, at: Square) -> str:
    board = game.state.board
    hindering = board.hindering | board.obscuring | objects_mask(game, game.rules.rough_objects)
    kinds = (("blocking", board.blocking), ("hindering", hindering), ("water", board.water))
    return next((name for name, mask in kinds if mask >> at & 1), "clear")


def free_squares(game: Game, figure: Figure, board: Board | None = None) -> Mask:
    """Where a figure's top-left square could be, its own place included; `board` supposes other terrain."""
    uneven = figure.card.base != SINGLE and game.can_use(figure.id, Key.UNEVEN_GROUND)
    return (board or game.state.board).fitting(figure.card.base, ~game.occupied(figure.id), uneven=uneven)


def covering(figure: Figure, mask: Mask) -> Mask:
    """The top-left squares from which the figure's base would overlap the mask."""
    found = 0
    for offset in squares(figure.card.base.at(Square(0))):
        found |= mask >> offset
    return found


def eye_of(game: Game, viewer: Figure, target: Figure | None = None) -> Eye:
    """What a line drawn by this figure ignores. A figure blocks it unless either end is larger."""
    can_use, me = game.can_use, viewer.id
    about = other(target.id if target else None)
    figures = tall = 0
    if not can_use(me, Key.TARGET_CHARACTERS, about):
        are_sizes_printed = not game.hooks.anyone_might(Quantity.SIZE)
        are_all_solid = not game.hooks.anyone_might("cant:" + Ban.BLOCKING_SIGHT)
        least = max(size_of(game, viewer), size_of(game, target) if target else 0)
        past_friends, past_foes = can_use(me, Key.TARGET_FRIENDS, about), can_use(me, Key.TARGET_FOES, about)
        for each in game.on_map():
            size = each.card.size if are_sizes_printed else size_of(game, each)
            if size < least or each.id == me or (target and each.id == target.id):
                continue
            if (past_friends or past_foes) and (
                past_friends if game.are_friendly(viewer, each) else past_foes
            ):
                continue
            if are_all_solid or not game.cant(each.id, Ban.BLOCKING_SIGHT, other(me)):
                figures |= each.mask
                tall |= each.mask if size >= GIANT else 0
    towers = can_use(me, Key.TOWERING) or (target is not None and can_use(target.id, Key.TOWERING))
    cover = game.rules.rough_objects if towers else game.rules.cover_objects  # only terrain hinders it
    eye = Eye(
        figures,
        tall,
        cover=objects_mask(game, cover) if game.state.pieces else 0,
        over_elevated=towers or can_use(me, Key.TARGET_ELEVATED, about),
        through_blocking=can_use(me, Key.TARGET_BLOCKING, about),
        over_outdoor_blocking=towers or can_use(me, Key.TARGET_OUTDOOR_BLOCKING, about),
        unhindered=can_use(me, Key.TARGET_HINDERING, about),
        hindered_only_at_end=towers,
    )
    return game.rules.lens(game, viewer, target, eye) if game.rules.lens else eye


class Line(NamedTuple):
    sight: Sight
    start: Square
    end: Square
    eye: Eye
    pierces: Obstacle | None = None
    """The one piece of blocking terrain that it is drawn through."""
    hidden_by: Ban | None = None
    """Set if it is the target's own ability that blocks the line."""


def best_line(game: Game, starts: Mask, ends: Mask, eye: Eye, reach: int | None = None) -> Line:
    """The clearest line between any squares of two bases, among those no longer than `reach`."""
    board, best = game.state.board, None
    for start in squares(starts):
        for end in squares(ends):
            too_far = reach is not None and distance(start, end) > reach
            line = Line(Sight.BLOCKED if too_far else line_of_fire(board, start, end, eye), start, end, eye)
            if line.sight is Sight.CLEAR:
                return line
            if best is None or line.sight < best.sight:
                best = line
    assert best is not None
    return best


def line_to(
    game: Game, viewer: Figure, target: Figure, reach: int | None = None, *, unhindered: bool = False,
    piercing: bool = False, starts: Mask = 0,
) -> Line:  # fmt: skip
    """The line of fire that one figure draws to another, from its own squares unless others are given."""
    eye = eye_of(game, viewer, target)
    if unhindered:
        eye = eye._replace(unhindered=True)
    if viewer.id == target.id:
        return Line(Sight.CLEAR, viewer.at, viewer.at, eye)
    line = best_line(game, starts or viewer.mask, target.mask, eye, reach)
    if line.sight is Sight.BLOCKED and piercing:
        line = _pierced(game, viewer, target, line, reach)
    about = other(viewer.id)
    if line.sight is Sight.CLEAR and not eye.unhindered and game.cant(target.id, Ban.SEEN_CLEARLY, about):
        line = line._replace(sight=Sight.HINDERED)
    if line.sight is Sight.HINDERED and game.cant(target.id, Ban.SEEN_WHEN_HINDERED, about):
        return line._replace(sight=Sight.BLOCKED, hidden_by=Ban.SEEN_WHEN_HINDERED)
    if line.sight is not Sight.BLOCKED and game.cant(target.id, Ban.SEEN, about):
        return line._replace(sight=Sight.BLOCKED, hidden_by=Ban.SEEN)
    return line


def _pierced(game: Game, viewer: Figure, target: Figure, blocked: Line, reach: int | None) -> Line:
    board, eye = game.state.board, blocked.eye
    for start in squares(viewer.mask):
        for end in squares(target.mask if reach is None else target.mask & spread(1 << start, reach)):
            if (piece := piece_to_pierce(board, start, end, eye)) is not None:
                return Line(line_of_fire(board.without(piece), start, end, eye), start, end, eye, piece)
    return blocked


def line_to_square(game: Game, viewer: Figure, at: Square, reach: int | None = None) -> Line:
    return best_line(game, viewer.mask, 1 << at, eye_of(game, viewer), reach)


def can_see(game: Game, viewer: Figure, target: Figure, reach: int | None = None) -> bool:
    """Whether the target is within reach and line of fire."""
    if reach is not None and gap(viewer, target) > reach:
        return False
    return line_to(game, viewer, target, reach).sight is not Sight.BLOCKED
