"""What the terrain allows, as masks that are worked out once: fields of view, and walks."""

from functools import cache, lru_cache
from typing import NamedTuple

from clixhall.board.movement import Gait, Walk
from clixhall.board.sight import trace
from clixhall.board.squares import SINGLE, STRIDE, Edge, Mask, Square, first_square, spread, square, squares
from clixhall.board.terrain import Board, Edges

HORIZON = 12
"""Fields of view end this many squares away."""
_CENTRE = square(HORIZON, HORIZON)
_MOST_KEPT = 3000


class Vision(NamedTuple):
    over_elevated: bool = False
    through_blocking: bool = False
    over_outdoor_blocking: bool = False


PLAIN_SIGHT = Vision()


class _Shadows(NamedTuple):
    """For each obstacle, by its bit's length, the squares that it hides from the centre."""

    square: list[Mask]
    east: list[Mask]
    south: list[Mask]
    falling: list[Mask]
    """A closed corner, named by the square to its north-west, for lines that run down to the right."""
    rising: list[Mask]


@cache
def _shadows() -> _Shadows:
    tables = _Shadows(*([0] * (2 * _CENTRE + 2) for _ in _Shadows._fields))
    for end in squares(SINGLE.around(_CENTRE, HORIZON) & ~(1 << _CENTRE)):
        (body, corners), shift = trace(_CENTRE, end)
        for table, crossed in zip(tables, body, strict=False):
            for at in squares(crossed << shift):
                table[at + 1] |= 1 << end
        for one, another in corners:
            upper, lower = sorted(side.squares.bit_length() + shift for side in (one, another))
            if lower - upper == STRIDE - 1:
                tables.falling[upper - 1] |= 1 << end
            else:
                tables.rising[upper] |= 1 << end
    return tables


def _cast(table: list[Mask], obstacles: Mask, at: Square) -> Mask:
    obstacles, hidden = obstacles << _CENTRE >> at, 0
    while obstacles:
        top = obstacles.bit_length()
        hidden |= table[top]
        obstacles ^= 1 << top - 1
    return hidden << at >> _CENTRE


def hidden_behind(at: Square, bodies: Mask) -> Mask:
    """The squares that some figures hide from a square, on level ground."""
    window = SINGLE.around(at, HORIZON)
    return _cast(_shadows().square, bodies & window, at) & window


def nearest(room: Mask, to: Square) -> Square:
    """Of some squares, one that is as near as any to a square."""
    near = 1 << to
    while not near & room:
        near = spread(near)
    return first_square(near & room)


def _unhurried(gait: Gait) -> Gait:
    """For a walk of many moves, in which it does not matter where one of them must end."""
    return gait._replace(rough=0, climbs=gait.climbs or gait.scrambles)


class Ground:
    """One layout of blocking terrain, walls and elevation."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._views: dict[tuple[Mask, int, Vision], Mask] = {}
        self._screens: dict[tuple[int, Vision], tuple[Mask, ...]] = {}
        self._walks: dict[Gait, Walk] = {}
        self._reaches: dict[tuple[Gait, Mask, int], Mask] = {}
        self._regions: dict[Gait, list[Mask]] = {}

    def view(self, base: Mask, reach: int, vision: Vision = PLAIN_SIGHT) -> Mask:
        """The squares within reach that have a line of fire to or from a base, if no figure is in the way."""
        found = self._views.get(key := (base, reach, vision))
        if found is None:
            if len(self._views) > _MOST_KEPT:
                self._views.clear()
            found = 0
            for at in squares(base):
                is_whole = base == 1 << at
                found |= (
                    self._view_from(at, min(reach, HORIZON), vision)
                    if is_whole
                    else self.view(1 << at, reach, vision)
                )
            self._views[key] = found
        return found

    def _view_from(self, at: Square, reach: int, vision: Vision) -> Mask:
        board, seen = self.board, 0
        window, level = SINGLE.around(at, reach) & board.all, board.level(at)
        for low in range(1, level + 1):
            if ends := window & board.above(low - 1) & ~(board.above(low) if low < level else 0):
                for table, obstacles in zip(_shadows(), self._obstacles(low, vision), strict=True):
                    if obstacles := obstacles & window:
                        ends &= ~_cast(table, obstacles, at)
                seen |= ends
        return seen

    def _obstacles(self, low: int, vision: Vision) -> tuple[Mask, ...]:
        """What blocks a line whose lower end is on this level, in the order of `_Shadows`."""
        if (found := self._screens.get((low, vision))) is None:
            board = self.board
            counts = 0 if vision.through_blocking else board.above(low - 1)
            walls = board.opaque_walls.touching(counts)
            if vision.over_outdoor_blocking:
                counts, walls = counts & board.indoor, walls.touching(board.indoor)
            solid = board.blocking & ~board.glass & counts | (0 if vision.over_elevated else board.above(low))
            east, south = walls
            falling = (east | (solid | south) >> 1) & (south | (solid | east) >> STRIDE)
            rising = (east | solid | south) & (south >> 1 | east >> STRIDE | solid >> STRIDE + 1)
            found = self._screens[low, vision] = (solid, east, south, falling, rising)
        return found

    def walk(self, gait: Gait) -> Walk:
        if (found := self._walks.get(gait)) is None:
            found = self._walks[gait] = Walk(self.board, gait)
        return found

    def reach(self, gait: Gait, start: Mask, steps: int) -> Mask:
        """Where a move could go if no figure were in the way."""
        if not steps or not start:
            return start
        found = self._reaches.get(key := (gait, start, steps))
        if found is None:
            if len(self._reaches) > _MOST_KEPT:
                self._reaches.clear()
            found = self._reaches[key] = self.walk(gait).reach(start, steps)
        return found

    def region(self, gait: Gait, starts: Mask) -> Mask:
        """All the squares that walks of any length lead to."""
        gait, found = _unhurried(gait), 0
        known = self._regions.setdefault(gait, [])
        while left := starts & ~found:
            if not (region := next((each for each in known if each & left), 0)):
                known.append(region := self.walk(gait).reach(left & -left, self.board.all.bit_count()))
            found |= region
        return found

    def contours(self, gait: Gait, goal: Mask, start: Mask) -> list[Mask] | None:
        """The squares at most 0, 1, 2... steps from a goal, out to `start`; None if there is no way."""
        walk, found = self.walk(_unhurried(gait)), [goal]
        frontier = reached = goal
        while not reached & start:
            if not (frontier := walk.step(frontier)[0] & ~reached):
                return None
            reached |= frontier
            found.append(reached)
        return found

    def crow_contours(self, goal: Mask, start: Mask) -> list[Mask]:
        """As `contours`, but straight over everything."""
        found = [goal]
        while goal and not found[-1] & start:
            found.append(spread(found[-1]))
        return found


def ground_of(board: Board) -> Ground:
    """Boards that differ only in hindering terrain and water share their ground."""
    return _ground(
        (board.width, board.height, board.blocking, board.indoor, board.glass, board.raised),
        (board.walls, board.windows, board.doors),
        board.ramps,
    )


@lru_cache(maxsize=12)
def _ground(
    areas: tuple[int, int, Mask, Mask, Mask, tuple[Mask, ...]],
    edges: tuple[Edges, Edges, Edges],
    ramps: tuple[Edge, ...],
) -> Ground:
    (width, height, blocking, indoor, glass, raised), (walls, windows, doors) = areas, edges
    return Ground(
        Board(
            width, height, blocking, indoor=indoor, glass=glass, raised=raised, walls=walls,
            windows=windows, doors=doors, ramps=ramps,
        )
    )  # fmt: skip
