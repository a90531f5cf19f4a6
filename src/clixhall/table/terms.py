"""What a table is opened with."""

from enum import StrEnum

from clixhall.model.records import Record

HUMAN = "human"
SLOWEST_PACE = 5000
JUDGE = -1
"""Stands where a seat's number would, for the judge of an event."""


class Policy(StrEnum):
    """Who must agree to an undo or an adjustment."""

    PRACTICE = "practice"
    FRIENDLY = "friendly"
    EVENT = "event"


class ClockTerms(Record):
    kind: str
    """`round`: one clock, after which time is called. `chess`: one a seat, and whoever runs out loses."""
    seconds: int
    increment: int = 0
    """Seconds that a chess clock gains for each of its side's turns."""


class Terms(Record):
    policy: Policy = Policy.FRIENDLY
    hints: bool = True
    hide_dials: bool = False
    private: bool = True
    """Kept out of the lobby. Whoever has its link can still watch."""
    clock: ClockTerms | None = None
    pace: int = 0
    """Milliseconds that the computer waits before each action, so that people can follow it."""


class Sitter(Record):
    """Whoever is to take a seat."""

    name: str
    player: str = HUMAN
    token: str = ""
    """The secret that acts for a person's seat or, if the seat is open, its one-use invitation."""
    is_open: bool = False


class Outcome(Record):
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    conceded: tuple[int, ...] = ()
