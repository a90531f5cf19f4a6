"""Larger bases: which square counts a move, and turning an oblong one."""

from dataclasses import replace
from itertools import product
from typing import NamedTuple

from clixhall.board.squares import Base, Square, coordinates, distance, square, squares
from clixhall.model.events import Event
from clixhall.model.state import Figure, FigureId, GameState


class Course(NamedTuple):
    """A move is legal if one square could go from `start` to `end`."""

    start: Square
    end: Square

    @property
    def length(self) -> int:
        return distance(self.start, self.end)


def turned(figure: Figure) -> Figure:
    columns, rows = figure.card.base
    return replace(figure, card=replace(figure.card, base=Base(rows, columns)))


class BaseTurned(Event):
    figure: FigureId

    def apply(self, state: GameState) -> None:
        state.figures[self.figure] = turned(state.figures[self.figure])


def courses(figure: Figure, to: Square) -> list[Course]:
    """A base moves as any one of its own squares."""
    return [Course(at, Square(at - figure.at + to)) for at in squares(figure.mask)]


def turning_courses(figure: Figure, to: Square) -> list[Course]:
    """With a quarter turn either way, it moves as a square that goes farthest (2010 rules, Multi-Base)."""
    (columns, rows), found = figure.card.base, []
    parts = [coordinates(at) for at in squares(figure.card.base.at(Square(0)))]
    for landings in ([(rows - 1 - y, x) for x, y in parts], [(y, columns - 1 - x) for x, y in parts]):
        every = [
            Course(Square(figure.at + square(*part)), Square(to + square(*landing)))
            for part, landing in zip(parts, landings, strict=True)
        ]
        longest = max(course.length for course in every)
        found += [course for course in every if course.length == longest]
    return found


def striding_courses(figure: Figure, landed: Figure) -> list[Course]:
    """From any square of the base to any new one that it covers (classic rules, big figures, Moving)."""
    return [Course(*pair) for pair in product(squares(figure.mask), squares(landed.mask & ~figure.mask))]
