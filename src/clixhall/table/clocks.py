"""Round clocks and chess clocks. Times are whole milliseconds, and moments count from 1970."""

import time
from dataclasses import replace

from clixhall.model.records import Record
from clixhall.table.terms import ClockTerms


def milliseconds() -> int:
    return time.time_ns() // 1_000_000


class Clock(Record):
    left: tuple[int, ...]
    """On each face, as it was at `since`. A round clock has one face."""
    running: int | None = None
    since: int = 0

    @staticmethod
    def wound(terms: ClockTerms, seats: int) -> "Clock":
        return Clock((terms.seconds * 1000,) * (seats if terms.kind == "chess" else 1))

    @property
    def runs_out(self) -> int | None:
        return None if self.running is None else self.since + self.left[self.running]

    def left_at(self, now: int) -> tuple[int, ...]:
        spent = max(0, now - self.since)
        return tuple(max(0, left - spent * (face == self.running)) for face, left in enumerate(self.left))

    def switched(self, face: int | None, now: int) -> "Clock":
        """With this face running from now on; None stops the clock."""
        return self if face == self.running else Clock(self.left_at(now), face, now)

    def extended(self, face: int, amount: int, now: int) -> "Clock":
        left = [each + amount * (index == face) for index, each in enumerate(self.left_at(now))]
        return Clock(tuple(max(0, each) for each in left), self.running, now)

    def forgiving(self, began: int, ended: int) -> "Clock":
        """With an outage not counted."""
        return replace(self, since=self.since + max(0, ended - max(began, self.since)))
