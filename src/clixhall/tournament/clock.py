"""The round clock (1.2.5). It is a few moments in time, so it runs on while the program does not."""

import random
from dataclasses import replace
from enum import StrEnum

from clixhall.language import InputError, say
from clixhall.model.records import Record

MINUTE = 60
MAX_SECRET_MINUTES = 5
BUILDING_MINUTES = 15


class Call(StrEnum):
    """The judge's four announcements."""

    START = "start"
    HALFWAY = "halfway"
    """20 to 30 minutes are left."""
    CLOSING = "closing"
    """5 to 10 minutes are left."""
    TIME = "time"


class Clock(Record):
    """Moments are seconds since 1970."""

    started: int
    minutes: int
    """The length that the players are told."""
    secret_minutes: int = 0
    closing_at: int = 10 * MINUTE
    """The seconds left when the third call is made."""
    paused_at: int | None = None
    paused_for: int = 0

    @property
    def is_approximate(self) -> bool:
        return self.secret_minutes != 0

    @property
    def length(self) -> int:
        return (self.minutes + self.secret_minutes) * MINUTE

    def left(self, now: int) -> int:
        """The true seconds left, which fall below 0 as tables use their extra time."""
        until = now if self.paused_at is None else self.paused_at
        return self.length - max(until - self.started - self.paused_for, 0)

    def call(self, now: int) -> Call:
        """The latest call that is due.

        The second comes 25 minutes before the announced end, so its moment says nothing of the secret.
        """
        left = self.left(now)
        if left <= 0:
            return Call.TIME
        if left <= self.closing_at < self.length:
            return Call.CLOSING
        if left <= (25 + self.secret_minutes) * MINUTE < self.length:
            return Call.HALFWAY
        return Call.START

    def paused(self, now: int) -> "Clock":
        return self if self.paused_at is not None else replace(self, paused_at=now)

    def resumed(self, now: int) -> "Clock":
        if self.paused_at is None:
            return self
        return replace(self, paused_at=None, paused_for=self.paused_for + max(now - self.paused_at, 0))


def started(now: int, minutes: int, secret_minutes: int, chance: random.Random) -> Clock:
    if abs(secret_minutes) > MAX_SECRET_MINUTES or minutes + secret_minutes < 1:
        raise InputError(say("A judge may add or take off 1 to 5 minutes, and some time must be left."))
    if not secret_minutes:
        return Clock(now, minutes)
    return Clock(now, minutes, secret_minutes, closing_at=chance.randint(5 * MINUTE, 10 * MINUTE))
