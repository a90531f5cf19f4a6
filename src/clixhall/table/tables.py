"""All of a database's tables. The database is the truth, and what is in memory only saves reading it."""

import threading
from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import partial
from weakref import WeakValueDictionary

from sqlalchemy import select
from sqlalchemy.exc import IntegrityError

from clixhall.language import InputError, say
from clixhall.model.forces import Setup
from clixhall.store.database import Database
from clixhall.store.games import games
from clixhall.table import keys, rows
from clixhall.table.clocks import Clock, milliseconds
from clixhall.table.errors import NoSuchTableError, UnknownKeyError
from clixhall.table.opening import lay_table
from clixhall.table.sheet import Sheet, Status
from clixhall.table.table import Table
from clixhall.table.terms import JUDGE, ClockTerms, Outcome, Sitter, Terms

KEPT_IN_MEMORY = 400
NO_SUCH_TABLE = say("There is no such game; check the link.")


@dataclass
class _Slot:
    table: Table | None = None
    lock: threading.Lock = field(default_factory=threading.Lock)


class Tables:
    """Safe to share between threads, and to use beside other processes on the same database."""

    def __init__(self, database: Database, now: Callable[[], int] = milliseconds) -> None:
        self.database, self.now = database, now
        self.listeners: list[Callable[[Table], None]] = []
        """Told of each change that this process has stored."""
        self._slots: WeakValueDictionary[str, _Slot] = WeakValueDictionary()
        self._kept: OrderedDict[str, _Slot] = OrderedDict()
        self._lock = threading.Lock()

    def open(
        self,
        setup: Setup,
        sitters: Sequence[Sitter],
        terms: Terms,
        *,
        game_id: str | None = None,
        judge_token: str = "",
    ) -> str:
        """Open a table and give its id. If `game_id` names one that exists, that is left as it is."""
        table = lay_table(setup, sitters, terms, game_id=game_id)
        if judge_token:
            table.writes.append(partial(keys.add, game_id=table.id, seat=JUDGE, token=judge_token))
        try:
            self.add(table)
        except IntegrityError:
            if self.sheet(table.id) is None:
                raise
        return table.id

    def add(self, table: Table, owner: str | None = None) -> None:
        table.settle(now := self.now())
        with self.database.write() as connection:
            rows.insert(connection, table, owner, now)
        self._tell(table)
        slot = self._slot(table.id)
        with slot.lock:
            slot.table = slot.table or table
        self._keep(table.id, slot)

    @contextmanager
    def reading(self, game_id: str) -> Iterator[Table]:
        """The table as it is stored, which nothing in this process changes until the block ends."""
        slot = self._slot(game_id)
        with slot.lock:
            yield self._current(game_id, slot)

    def change(self, game_id: str, work: Callable[[Table], object]) -> None:
        """Do something to a table and store it, or raise and leave it as it was.

        If another process changes it first, the work is done again on the newer table.
        """
        slot = self._slot(game_id)
        with slot.lock:
            while True:
                with suppress(rows.LostRaceError):
                    self._apply(slot, self._current(game_id, slot), work)
                    return

    def sheet(self, game_id: str) -> Sheet | None:
        with self.database.read() as connection:
            text = connection.scalar(select(games.c.sheet).where(games.c.id == game_id))
        return None if text is None else rows.from_text(Sheet, text)

    def seat_of(self, game_id: str, token: str) -> int:
        with self.database.read() as connection:
            if (seat := keys.seat_of(connection, game_id, token)) is not None:
                return seat
            if rows.stored_version(connection, game_id) is None:
                raise NoSuchTableError(NO_SUCH_TABLE)
        raise UnknownKeyError(say("That token is not for a seat at this table."))

    def admit(self, game_id: str, seat: int, token: str, visitor: str | None = None) -> None:
        """Let a further token act for a seat, or for the JUDGE."""
        with self.database.write() as connection:
            if rows.stored_version(connection, game_id) is None:
                raise NoSuchTableError(NO_SUCH_TABLE)
            keys.add(connection, game_id, seat, token, visitor)

    def outcome(self, game_id: str) -> Outcome | None:
        sheet = self.sheet(game_id)
        if sheet is None or sheet.status is not Status.FINISHED:
            return None
        return Outcome(sheet.winners, sheet.scores, sheet.conceded)

    def set_time(self, game_id: str, seconds_left: float | None, *, paused: bool = False) -> None:
        """Give a table a round clock with so much left, or take its clock away."""

        def wind(table: Table) -> None:
            terms, clock = None, None
            if seconds_left is not None:
                kept = table.sheet.terms.clock
                terms = kept if kept and kept.kind == "round" else ClockTerms("round", int(seconds_left))
                clock = Clock((max(0, int(seconds_left * 1000)),))
            table.note(terms=replace(table.sheet.terms, clock=terms), clock=clock, clock_paused=paused)
            if paused or clock is None:
                table.note(default_at=None)

        self.change(game_id, wind)

    def _slot(self, game_id: str) -> _Slot:
        """One for each table that anybody is using, so that a table never has two locks."""
        with self._lock:
            return self._slots.setdefault(game_id, _Slot())

    def _keep(self, game_id: str, slot: _Slot) -> None:
        with self._lock:
            self._kept[game_id] = slot
            self._kept.move_to_end(game_id)
            if len(self._kept) > KEPT_IN_MEMORY:
                self._kept.popitem(last=False)

    def _current(self, game_id: str, slot: _Slot) -> Table:
        while True:
            with self.database.read() as connection:
                if (version := rows.stored_version(connection, game_id)) is None:
                    raise NoSuchTableError(NO_SUCH_TABLE)
                self._keep(game_id, slot)
                if slot.table and slot.table.version == version:
                    return slot.table
                known, slot.table = slot.table, None
                slot.table = table = rows.load(connection, game_id, known)
            with suppress(rows.LostRaceError):
                # After an upgrade, loading may have taken back an action that the rules now play otherwise.
                if len(table.history) != table.sheet.seq or table.writes:
                    self._apply(slot, table, lambda _: None)
                return table

    def _apply(self, slot: _Slot, table: Table, work: Callable[[Table], object]) -> None:
        before = table.sheet
        slot.table = None  # until this is stored, the copy in memory is not to be trusted
        try:
            work(table)
        except InputError:
            if table.sheet is before and len(table.history) == before.seq and not table.writes:
                slot.table = table
            raise
        table.settle(now := self.now())
        if table.sheet != before or table.writes:
            with self.database.write() as connection:
                rows.update(connection, table, before.seq, now)
            self._tell(table)
        slot.table = table

    def _tell(self, table: Table) -> None:
        for listener in self.listeners:
            listener(table)
