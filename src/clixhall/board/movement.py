"""Where a move can go, and by which path."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from clixhall.board.squares import STRIDE, Edge, Mask, Square, coordinates, spread, squares
from clixhall.board.terrain import Board, Obstacle


class Gait(NamedTuple):
    """How one move meets terrain."""

    climbs: bool = False
    """Changes elevation anywhere, and moves on."""
    scrambles: bool = False
    """Changes elevation anywhere, but away from a ramp that ends the move."""
    through_blocking: bool = False
    through_outdoor_blocking: bool = False
    rough: Mask = 0
    """Entering these squares, or cutting a corner through them, from any other square ends the move."""
    opens_doors: bool = True


WALKING = Gait()


class Walk:
    """The steps open to one mover.

    It may not enter `closed` squares, nor cut a corner through them, and it ends its move in `stops`.
    """

    def __init__(self, board: Board, gait: Gait = WALKING, *, closed: Mask = 0, stops: Mask = 0) -> None:
        walls, blocking = board.walls.minus(board.doors) if gait.opens_doors else board.walls, board.blocking
        if gait.through_blocking:
            walls, blocking = walls.touching(0), 0
        elif gait.through_outdoor_blocking:
            walls, blocking = walls.touching(board.indoor), blocking & board.indoor
        self._board, self._gait, self._stops = board, gait, stops
        self._unwalled = board.edges.minus(walls)
        self._edges = self._unwalled if gait.climbs else self._unwalled.minus(board.cliffs)
        self._ramps = None if gait.climbs or not board.ramps else board.ramp_edges.minus(walls)
        self._open = board.all & ~blocking & ~closed

    def step(self, mask: Mask) -> tuple[Mask, Mask]:
        """The squares one step away, and those of them from which the move may go on."""
        gait, free = self._gait, self._open
        ramps = self._ramps.across(mask) if self._ramps else 0
        arrived = onward = (self._edges.step(mask, free) | ramps) & free
        if gait.rough:
            smooth = free & ~gait.rough
            onward = (self._edges.step(mask, smooth) | ramps) & smooth
            if wading := mask & gait.rough:
                onward |= self._edges.step(wading, free) & free
                onward |= self._ramps.across(wading) & free if self._ramps else 0
        if gait.scrambles:
            arrived |= self._unwalled.step(mask, free) & free
        return arrived, onward & ~self._stops

    def reach(self, start: Mask, steps: int) -> Mask:
        """Every square that a move of at most `steps` can enter, with the start."""
        reached = seen = frontier = start
        for _ in range(steps):
            arrived, onward = self.step(frontier)
            reached |= arrived
            if not (frontier := onward & ~seen):
                break
            seen |= frontier
        return reached

    def rings(self, start: Mask, steps: int) -> list[Mask]:
        """The squares first entered after 0, 1, 2... steps."""
        rings, reached, seen, frontier = [start], start, start, start
        while frontier and len(rings) <= steps:
            arrived, onward = self.step(frontier)
            rings.append(arrived & ~reached)
            reached |= arrived
            frontier = onward & ~seen
            seen |= frontier
        return rings

    def path(self, start: Square, waypoints: Sequence[Square], steps: int) -> list[Square] | None:
        """A shortest path through the waypoints in order, from the start to the last of them."""
        path = [start]
        for number, waypoint in enumerate(waypoints):
            ends = all(later == waypoint for later in waypoints[number:])
            leg = self._leg(path[-1], waypoint, steps - len(path) + 1, ends=ends)
            if leg is None:
                return None
            path += leg
        return path

    def _leg(self, start: Square, goal: Square, steps: int, *, ends: bool) -> list[Square] | None:
        if goal == start:
            return []
        frontiers, seen = [1 << start], 1 << start
        while frontiers[-1] and len(frontiers) <= steps:
            arrived, onward = self.step(frontiers[-1])
            if (arrived if ends else onward) >> goal & 1:
                return self._trace_back(start, goal, frontiers, ends=ends)
            frontiers.append(onward & ~seen)
            seen |= onward
        return None

    def _trace_back(self, start: Square, goal: Square, frontiers: list[Mask], *, ends: bool) -> list[Square]:
        """Of the shortest paths, one that keeps out of blocking terrain and near the straight line."""
        (x0, y0), (x1, y1) = coordinates(start), coordinates(goal)

        def detour(at: Square) -> tuple[int, int]:
            x, y = coordinates(at)
            return self._board.blocking >> at & 1, abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))

        path = [goal]
        for frontier in reversed(frontiers[1:]):
            here, kind = path[-1], 0 if ends and len(path) == 1 else 1
            nearby = sorted(squares(frontier & spread(1 << here)), key=detour)
            path.append(next(at for at in nearby if self.step(1 << at)[kind] >> here & 1))
        return path[::-1]


def obstacles_crossed(board: Board, path: Sequence[Square]) -> list[Obstacle]:
    """The blocking terrain that a path goes through; at a corner, that of the side with less."""
    found: list[Obstacle] = []
    for here, there in pairwise(path):
        if Edge.between(here, there).is_straight:
            sides: list[list[Obstacle]] = [[Edge.between(here, there)]]
        else:
            sideways = there % STRIDE - here % STRIDE
            sides = [
                [Edge.between(here, flank), flank, Edge.between(flank, there)]
                for flank in (Square(here + sideways), Square(there - sideways))
            ]
        barring = [[piece for piece in [*side, there] if _bars(board, piece)] for side in sides]
        found += sorted(barring, key=len)[0]
    return list(dict.fromkeys(found))


def _bars(board: Board, piece: Obstacle) -> bool:
    return board.has_obstacle(piece) and not (isinstance(piece, Edge) and board.doors.has(piece))
