"""Slow and obvious versions of movement and line of fire, on sets of (x, y) and exact fractions."""

from fractions import Fraction
from itertools import pairwise

from clixhall.board.squares import coordinates

CLEAR, HINDERED, BLOCKED = range(3)


class Plain:
    def __init__(self, game_map):
        self.rows = game_map.rows
        self.cells = {(x, y) for y in range(game_map.height) for x in range(game_map.width)}
        self._map = game_map
        self.walls = {frozenset(map(coordinates, wall.edge)): wall.kind for wall in game_map.walls}
        self.ramps = {frozenset(map(coordinates, ramp)) for ramp in game_map.ramps}

    def terrain(self, cell):
        return self.rows[cell[1]][cell[0]]

    def level(self, cell):
        return int(self._map.elevation[cell[1]][cell[0]]) if self._map.elevation else 1

    def is_indoor(self, cell):
        return bool(self._map.indoor) and self._map.indoor[cell[1]][cell[0]] == "i"

    def can_step_straight(self, a, b, flies, foes, by_ramp):
        if b not in self.cells or b in foes:
            return False
        wall = self.walls.get(frozenset((a, b)))
        if wall and not wall.startswith("door") and (not flies or self.is_indoor(a) or self.is_indoor(b)):
            return False
        if self.terrain(b) in "#g" and (not flies or self.is_indoor(b)):
            return False
        return flies or self.level(a) == self.level(b) or (by_ramp and frozenset((a, b)) in self.ramps)

    def can_step(self, a, b, flies, foes):
        if a[0] == b[0] or a[1] == b[1]:
            return self.can_step_straight(a, b, flies, foes, by_ramp=True)
        return any(
            self.can_step_straight(a, flank, flies, foes, False)
            and self.can_step_straight(flank, b, flies, foes, False)
            for flank in ((a[0], b[1]), (b[0], a[1]))
        )

    def reach(self, start, steps, flies=False, foes=(), stops=()):
        reached, frontier = {start}, {start}
        for _ in range(steps):
            near = {(a, (a[0] + dx, a[1] + dy)) for a in frontier for dx in (-1, 0, 1) for dy in (-1, 0, 1)}
            arrived = {b for a, b in near if b not in reached and self.can_step(a, b, flies, foes)}
            reached |= arrived
            frontier = arrived - set(stops)
        return reached

    def line_of_fire(self, a, b, figures=()):
        low, is_level = min(self.level(a), self.level(b)), self.level(a) == self.level(b)

        def of_square(cell):
            if self.level(cell) != low:
                return BLOCKED if self.level(cell) > low else CLEAR
            if self.terrain(cell) == "#" or (is_level and cell in figures):
                return BLOCKED
            return HINDERED if is_level and self.terrain(cell) in "ho" else CLEAR

        def of_edge(one, two):
            wall = self.walls.get(frozenset((one, two)))
            is_high_enough = max(self.level(one), self.level(two)) >= low
            return BLOCKED if wall and not wall.startswith("glass") and is_high_enough else CLEAR

        cells = cells_crossed(a, b)
        verdicts = [HINDERED if a != b and self.terrain(b) in "ho" else CLEAR, *map(of_square, cells[1:-1])]
        for one, two in pairwise(cells):
            if one[0] == two[0] or one[1] == two[1]:
                verdicts.append(of_edge(one, two))
            else:
                flanks = ((one[0], two[1]), (two[0], one[1]))
                verdicts.append(
                    min(max(of_edge(one, each), of_square(each), of_edge(each, two)) for each in flanks)
                )
        return max(verdicts)


def cells_crossed(a, b):
    """The squares that the line runs through: look midway between each two crossings of the grid."""
    crossings = {Fraction(0), Fraction(1)}
    for start, end in zip(a, b, strict=True):
        crossings |= {Fraction(2 * n + 1, 2 * abs(end - start)) for n in range(abs(end - start))}
    middles = [(one + two) / 2 for one, two in pairwise(sorted(crossings))]
    return [
        tuple(int(start + Fraction(1, 2) + t * (end - start)) for start, end in zip(a, b, strict=True))
        for t in middles
    ]
