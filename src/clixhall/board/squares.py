"""Squares and sets of squares.

A set of squares is a bitboard: bit `y * STRIDE + x`. Every map shares one stride, so a square means the
same on all of them, and the spare columns keep a shift from wrapping into the next row.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple, NewType

from clixhall.language import InputError, say

Square = NewType("Square", int)
Mask = int

MAX_SIDE = 48
STRIDE = MAX_SIDE + 2
_NAME = re.compile(r"([A-Z]{1,2})([0-9]{1,2})")


def square(x: int, y: int) -> Square:
    return Square(y * STRIDE + x)


def coordinates(at: Square) -> tuple[int, int]:
    """Column and row, from 0."""
    return at % STRIDE, at // STRIDE


def square_name(at: Square) -> str:
    x, y = coordinates(at)
    return f"{'A' if x >= 26 else ''}{chr(ord('A') + x % 26)}{y + 1}"


def parse_square(name: str) -> Square:
    if match := _NAME.fullmatch(name.strip().upper()):
        x = sum((ord(letter) - ord("A") + 1) * 26**place for place, letter in enumerate(match[1][::-1])) - 1
        if x < MAX_SIDE and 1 <= int(match[2]) <= MAX_SIDE:
            return square(x, int(match[2]) - 1)
    raise InputError(say("“{name}” is not a square; write a column and a row, such as C7.", name=name[:20]))


def mask_of(many: Iterable[Square]) -> Mask:
    mask = 0
    for at in many:
        mask |= 1 << at
    return mask


def squares(mask: Mask) -> Iterator[Square]:
    """The squares of a mask, row by row from the top left."""
    while mask:
        lowest = mask & -mask
        yield Square(lowest.bit_length() - 1)
        mask ^= lowest


def first_square(mask: Mask) -> Square:
    return Square((mask & -mask).bit_length() - 1)


def distance(a: Square, b: Square) -> int:
    """Squares from one to the other, a diagonal counting as one."""
    return max(abs(a % STRIDE - b % STRIDE), abs(a // STRIDE - b // STRIDE))


@lru_cache(maxsize=4096)
def rectangle(columns: int, rows: int) -> Mask:
    """A block of squares whose top left is A1."""
    return sum(((1 << columns) - 1) << (y * STRIDE) for y in range(rows))


_EVERYWHERE = rectangle(MAX_SIDE, MAX_SIDE)


def spread(mask: Mask, steps: int = 1) -> Mask:
    """The squares within `steps` of a mask, whatever the terrain. May run past a map's far edges."""
    for _ in range(min(steps, MAX_SIDE)):
        mask |= mask << 1 | mask >> 1
        mask = (mask | mask << STRIDE | mask >> STRIDE) & _EVERYWHERE
    return mask


class Edge(NamedTuple):
    """Two touching squares, the lower index first: where a wall or a ramp lies."""

    first: Square
    second: Square

    @classmethod
    def between(cls, a: Square, b: Square) -> "Edge":
        return cls(min(a, b), max(a, b))

    @property
    def is_straight(self) -> bool:
        return self.second - self.first in (1, STRIDE)

    @property
    def mask(self) -> Mask:
        return 1 << self.first | 1 << self.second

    @property
    def name(self) -> str:
        return f"{square_name(self.first)}-{square_name(self.second)}"


def parse_edge(name: str) -> Edge:
    ends = re.split("[-–]", name)
    if len(ends) == 2 and distance(*(pair := [parse_square(end) for end in ends])) == 1:
        return Edge.between(*pair)
    raise InputError(say("“{name}” must name two touching squares, such as C1-C2.", name=name[:20]))


class Base(NamedTuple):
    """The size of a figure's base. Its position is its top-left square."""

    columns: int = 1
    rows: int = 1

    def at(self, top_left: Square) -> Mask:
        return rectangle(self.columns, self.rows) << top_left

    def around(self, top_left: Square, reach: int) -> Mask:
        """The squares within `reach` of the base, its own included."""
        x, y = coordinates(top_left)
        left, top = max(0, x - reach), max(0, y - reach)
        right, bottom = min(MAX_SIDE, x + self.columns + reach), min(MAX_SIDE, y + self.rows + reach)
        return rectangle(right - left, bottom - top) << square(left, top)


SINGLE = Base()
