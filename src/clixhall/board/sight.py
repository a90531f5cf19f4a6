"""Lines of fire, drawn from centre to centre in integers, so that corners are exact."""

from enum import IntEnum
from functools import cache
from typing import NamedTuple

from clixhall.board.squares import STRIDE, Edge, Mask, Square, distance, square, squares
from clixhall.board.terrain import NO_EDGES, Board, Edges, Obstacle


class Sight(IntEnum):
    CLEAR = 0
    HINDERED = 1
    BLOCKED = 2


class Eye(NamedTuple):
    """What one line of fire ignores, and what stands in its way besides terrain."""

    figures: Mask = 0
    tall_figures: Mask = 0
    """The figures that block a line between levels too."""
    cover: Mask = 0
    """Squares that hinder although their terrain does not."""
    screens: Mask = 0
    """Squares that block whatever their level, unless the line ends in one."""
    over_elevated: bool = False
    through_blocking: bool = False
    over_outdoor_blocking: bool = False
    unhindered: bool = False
    hindered_only_at_end: bool = False


NAKED_EYE = Eye()


class Stretch(NamedTuple):
    """Squares and edges that a line crosses."""

    squares: Mask
    east: Mask
    south: Mask


class Trace(NamedTuple):
    """A line within its bounding box: what it crosses, and both sides of each corner that it meets."""

    body: Stretch
    corners: tuple[tuple[Stretch, Stretch], ...]


class Hindrances(NamedTuple):
    """What matters to the line between two given squares."""

    high_ground: Mask
    blocking: Mask
    figures: Mask
    walls: Edges
    hindering: Mask
    hindered_at_end: bool


def _stretch(route: list[Square]) -> Stretch:
    crossed = Edges.of(map(Edge.between, route, route[1:]))
    return Stretch(sum(1 << at for at in route[1:-1]), *crossed)


@cache
def _trace(dx: int, dy: int) -> Trace:
    across, down = abs(dx), abs(dy)
    sideways, lengthways = (1 if dx > 0 else -1), (STRIDE if dy > 0 else -STRIDE)
    route, corners = [square(max(0, -dx), max(0, -dy))], []
    x = y = 0
    while (x, y) != (across, down):
        here = route[-1]
        ahead = (2 * x + 1) * down - (2 * y + 1) * across  # which grid line comes first
        x, y = x + (ahead <= 0), y + (ahead >= 0)
        there = Square(here + sideways * (ahead <= 0) + lengthways * (ahead >= 0))
        if ahead == 0:
            one, other = Square(here + sideways), Square(here + lengthways)
            corners.append((_stretch([here, one, there]), _stretch([here, other, there])))
        route.append(there)
    return Trace(_stretch(route), tuple(corners))


def trace(start: Square, end: Square) -> tuple[Trace, int]:
    """The line between two squares, and how far to shift its masks to lay it on the map."""
    (y0, x0), (y1, x1) = divmod(start, STRIDE), divmod(end, STRIDE)
    return _trace(x1 - x0, y1 - y0), (y0 if y0 < y1 else y1) * STRIDE + (x0 if x0 < x1 else x1)


def hindrances(board: Board, start: Square, end: Square, eye: Eye) -> Hindrances:
    """Ground above the lower end blocks, and nothing below it counts (2021 rulings, Line of fire).

    Between levels only tall figures block, and only the far square hinders.
    """
    blocking, walls = board.blocking & ~board.glass, board.opaque_walls
    figures, hindering = eye.figures, 0 if eye.unhindered else board.hindering | board.obscuring | eye.cover
    at_end = bool(hindering >> end & 1)
    if eye.through_blocking:
        blocking, walls = 0, NO_EDGES
    elif eye.over_outdoor_blocking:
        blocking, walls = blocking & board.indoor, walls.touching(board.indoor)
    high_ground = 0
    if board.raised:
        here, there = board.level(start), board.level(end)
        low = min(here, there)
        high_ground = 0 if eye.over_elevated else board.above(low)
        if here != there:
            figures, hindering = figures & eye.tall_figures, 0
        if low > 1:
            level = board.above(low - 1)
            blocking, figures, hindering = blocking & level, figures & level, hindering & level
            walls = walls.touching(level)
    if eye.hindered_only_at_end:
        hindering = 0
    screens = 0 if eye.screens >> end & 1 else eye.screens
    return Hindrances(high_ground, blocking | screens, figures, walls, hindering, at_end)


def line_of_fire(board: Board, start: Square, end: Square, eye: Eye = NAKED_EYE) -> Sight:
    """The worst of what the line crosses; at an exact corner, the milder of the two sides."""
    if start == end:
        return Sight.CLEAR
    (body, corners), shift = trace(start, end)
    high_ground, blocking, figures, (east, south), hindering, hindered = hindrances(board, start, end, eye)
    solid, east, south = (high_ground | blocking | figures) >> shift, east >> shift, south >> shift
    if body[0] & solid or body[1] & east or body[2] & south:
        return Sight.BLOCKED
    hindering >>= shift
    hindered = hindered or bool(body[0] & hindering)
    for sides in corners:
        passable = [side[0] for side in sides if not (side[0] & solid or side[1] & east or side[2] & south)]
        if not passable:
            return Sight.BLOCKED
        hindered = hindered or bool(passable[0] & hindering and passable[-1] & hindering)
    return Sight.HINDERED if hindered else Sight.CLEAR


class Blocker(NamedTuple):
    kind: str
    """`elevated`, `blocking`, `figure`, `wall` or `hindering`."""
    where: Obstacle


def _met(stretch: Stretch, shift: int, found: Hindrances) -> list[Blocker]:
    crossed = stretch.squares << shift
    kinds = {"elevated": found.high_ground, "blocking": found.blocking, "figure": found.figures}
    walls = Edges(stretch.east << shift & found.walls.east, stretch.south << shift & found.walls.south)
    return [Blocker(kind, at) for kind, mask in kinds.items() for at in squares(mask & crossed)] + [
        Blocker("wall", edge) for edge in walls.each()
    ]


def blockers(board: Board, start: Square, end: Square, eye: Eye = NAKED_EYE) -> list[Blocker]:
    """What blocks a line, nearest first; or, if it is only hindered, the squares that hinder it."""
    sight = line_of_fire(board, start, end, eye)
    if sight is Sight.CLEAR:
        return []
    (body, corners), shift = trace(start, end)
    found = hindrances(board, start, end, eye)
    met = _met(body, shift, found)
    hindering = body.squares << shift & found.hindering | found.hindered_at_end << end
    for sides in corners:
        passable = [side.squares << shift for side in sides if not _met(side, shift, found)]
        if not passable:
            met += [blocker for side in sides for blocker in _met(side, shift, found)]
        elif all(side & found.hindering for side in passable):
            hindering |= sum(passable)
    if sight is Sight.HINDERED:
        met = [Blocker("hindering", at) for at in squares(hindering)]

    def how_far(blocker: Blocker) -> int:
        ends = blocker.where if isinstance(blocker.where, Edge) else (blocker.where, blocker.where)
        return sum(distance(start, at) for at in ends)

    return sorted(met, key=how_far)


def piece_to_pierce(board: Board, start: Square, end: Square, eye: Eye) -> Obstacle | None:
    """The one piece of blocking terrain without which a blocked line would get through, if there is one."""
    for kind, where in blockers(board, start, end, eye):
        if (
            kind in ("blocking", "wall")
            and line_of_fire(board.without(where), start, end, eye) < Sight.BLOCKED
        ):
            return where
    return None
