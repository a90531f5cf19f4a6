"""The terrain of a map as it stands, and adjacency on it."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple

from clixhall.board.squares import SINGLE, STRIDE, Base, Edge, Mask, Square, rectangle, squares

Obstacle = Square | Edge
"""One piece of blocking terrain: a square of it, or one edge of a wall."""


class Edges(NamedTuple):
    """A set of straight edges: the squares whose east edge, and whose south edge, is in it."""

    east: Mask = 0
    south: Mask = 0

    @classmethod
    def of(cls, edges: Iterable[Edge]) -> "Edges":
        east = south = 0
        for first, second in edges:
            if second - first == 1:
                east |= 1 << first
            elif second - first == STRIDE:
                south |= 1 << first
        return cls(east, south)

    def has(self, edge: Edge) -> bool:
        gap = edge.second - edge.first
        return bool((self.east if gap == 1 else self.south if gap == STRIDE else 0) >> edge.first & 1)

    def each(self) -> list[Edge]:
        return [Edge(at, Square(at + 1)) for at in squares(self.east)] + [
            Edge(at, Square(at + STRIDE)) for at in squares(self.south)
        ]

    def plus(self, other: "Edges") -> "Edges":
        return Edges(self.east | other.east, self.south | other.south)

    def minus(self, other: "Edges") -> "Edges":
        return Edges(self.east & ~other.east, self.south & ~other.south)

    def touching(self, mask: Mask) -> "Edges":
        """Those with either square in the mask."""
        return Edges(self.east & (mask | mask >> 1), self.south & (mask | mask >> STRIDE))

    def inside(self, mask: Mask) -> "Edges":
        """Those with both squares in the mask."""
        return Edges(self.east & mask & mask >> 1, self.south & mask & mask >> STRIDE)

    def across(self, mask: Mask) -> Mask:
        """The squares one straight step from the mask, over one of these edges."""
        return self.sideways(mask) | self.lengthways(mask)

    def sideways(self, mask: Mask) -> Mask:
        return (mask & self.east) << 1 | mask >> 1 & self.east

    def lengthways(self, mask: Mask) -> Mask:
        return (mask & self.south) << STRIDE | mask >> STRIDE & self.south

    def step(self, mask: Mask, flanks: Mask) -> Mask:
        """One step in any direction over these edges.

        A diagonal needs one of its two sides open: both edges in the set, and the square between them
        among `flanks` (2021 rulings, Corners).
        """
        east, south = self
        beside = (mask & east) << 1 | mask >> 1 & east
        along = (mask & south) << STRIDE | mask >> STRIDE & south
        turning, turned = beside & flanks, along & flanks
        return (
            beside
            | along
            | (turning & south) << STRIDE
            | turning >> STRIDE & south
            | (turned & east) << 1
            | turned >> 1 & east
        )


NO_EDGES = Edges()


@dataclass(frozen=True)
class Board:
    width: int
    height: int
    blocking: Mask = 0
    hindering: Mask = 0
    water: Mask = 0
    indoor: Mask = 0
    obscuring: Mask = 0
    """Hinders a line of fire, and never a move."""
    glass: Mask = 0
    """The blocking squares that a line of fire passes through."""
    raised: tuple[Mask, ...] = ()
    """`raised[0]` is everything above level 1, `raised[1]` everything above level 2, and so on."""
    walls: Edges = NO_EDGES
    windows: Edges = NO_EDGES
    """The walls that do not stop sight."""
    doors: Edges = NO_EDGES
    """The walls that do not stop movement."""
    ramps: tuple[Edge, ...] = ()
    _adjacent: dict[Mask, Mask] = field(default_factory=dict, init=False, repr=False, compare=False)

    @cached_property
    def all(self) -> Mask:
        return rectangle(self.width, self.height)

    def contains(self, at: Square) -> bool:
        return at >= 0 and bool(self.all >> at & 1)

    def level(self, at: Square) -> int:
        level = 1
        for mask in self.raised:
            if not mask >> at & 1:
                break
            level += 1
        return level

    def above(self, level: int) -> Mask:
        if level < 1:
            return self.all
        return self.raised[level - 1] if level <= len(self.raised) else 0

    @cached_property
    def edges(self) -> Edges:
        """Every edge between two squares of the map."""
        return Edges(self.all, self.all).inside(self.all)

    @cached_property
    def cliffs(self) -> Edges:
        """The edges where the elevation changes."""
        east = south = 0
        for mask in self.raised:
            east |= mask ^ mask >> 1
            south |= mask ^ mask >> STRIDE
        return Edges(east & self.edges.east, south & self.edges.south)

    @cached_property
    def open_edges(self) -> Edges:
        """The edges with neither a wall nor a change of elevation."""
        return self.edges.minus(self.walls).minus(self.cliffs)

    @cached_property
    def ramp_edges(self) -> Edges:
        return Edges.of(self.ramps)

    @cached_property
    def opaque_walls(self) -> Edges:
        return self.walls.minus(self.windows)

    def adjacent(self, mask: Mask) -> Mask:
        """The squares adjacent to a mask: touching it, with no wall or change of elevation between."""
        found = self._adjacent.get(mask)
        if found is None:
            found = self._adjacent[mask] = self.open_edges.step(mask, ~self.blocking) & ~mask
        return found

    def over_ramp(self, mask: Mask) -> Mask:
        """The far square of each ramp that has one square in the mask."""
        return self.ramp_edges.minus(self.walls).across(mask) & ~mask

    def fitting(self, base: Base, free: Mask, *, uneven: bool = False) -> Mask:
        """Where a base's top-left square can be: on free squares, over no wall, and on one level."""
        free &= self.all & ~self.blocking
        if base == SINGLE:
            return free
        joined = self.edges.minus(self.walls) if uneven else self.open_edges
        fits = free
        for y in range(base.rows):
            for x in range(base.columns):
                part = free
                if x + 1 < base.columns:
                    part &= joined.east
                if y + 1 < base.rows:
                    part &= joined.south
                fits &= part >> (y * STRIDE + x)
        return fits

    def has_obstacle(self, obstacle: Obstacle) -> bool:
        return self.walls.has(obstacle) if isinstance(obstacle, Edge) else bool(self.blocking >> obstacle & 1)

    def without(self, obstacle: Obstacle) -> "Board":
        if isinstance(obstacle, Edge):
            return replace(self, walls=self.walls.minus(Edges.of([obstacle])))
        return replace(self, blocking=self.blocking & ~(1 << obstacle))
