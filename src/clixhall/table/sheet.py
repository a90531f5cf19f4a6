"""All that is known of a table apart from its game's history. It is small, and stored whole."""

from enum import StrEnum

from clixhall.model.records import Record
from clixhall.table.clocks import Clock
from clixhall.table.terms import HUMAN, Terms


class Status(StrEnum):
    WAITING = "waiting"
    RUNNING = "running"
    FINISHED = "finished"
    ABANDONED = "abandoned"
    """Closed before every seat was taken."""


class Order(StrEnum):
    MATTERS = "matters"
    ASK = "ask"
    ALWAYS = "always"
    NEVER = "never"


class Orders(Record):
    """A seat's standing orders."""

    standing: tuple[tuple[str, str, Order], ...] = ()
    """By figure and ability. Any other is asked about when it matters."""
    turn: int = -1
    """The turn that the rest are for."""
    declined: tuple[str, ...] = ()
    ask_everything: bool = False


class Seat(Record):
    name: str
    player: str = HUMAN
    force: str = ""
    """Its force's name; empty until its player has brought one."""
    is_open: bool = False
    orders: Orders = Orders()


class Request(StrEnum):
    UNDO = "undo"
    ADJUST = "adjust"
    REMATCH = "rematch"


class Proposal(Record):
    """Something that waits for consent. It never holds the game up, and lapses when the game moves on."""

    id: int
    kind: Request
    by: int
    waiting: tuple[int, ...]
    adjustment: str = ""
    """As JSON."""


class Sheet(Record):
    terms: Terms
    seats: tuple[Seat, ...]
    rules: str
    points: int
    status: Status = Status.WAITING
    # Copied from the game at each change, so that lists need not open it.
    seq: int = 0
    map: str = ""
    turn: int = 0
    round: int = 0
    waiting_for: int | None = None
    scores: tuple[int, ...] = ()
    winners: tuple[int, ...] = ()
    conceded: tuple[int, ...] = ()
    rewound: bool = False
    # The table's own affairs.
    clock: Clock | None = None
    clock_paused: bool = False
    default_at: int | None = None
    """When the open prompt, which is optional, takes its default."""
    computer_at: int | None = None
    """When the computer may give its next answer."""
    proposal: Proposal | None = None
    rematch: str | None = None
    chat_lines: int = 0

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.player == HUMAN)

    @property
    def is_over(self) -> bool:
        return self.status in (Status.FINISHED, Status.ABANDONED)

    @property
    def due_at(self) -> int | None:
        """When the server must next do something here unasked."""
        moments = (self.default_at, self.computer_at, self.clock.runs_out if self.clock else None)
        return min((moment for moment in moments if moment is not None), default=None)
