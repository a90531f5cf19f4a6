"""Does what tables need unasked: the computer's moves, and deadlines.

What is due is a column of the game's row, so a crash strands nothing. Any process may do the work. A lease
only keeps two from thinking at once, for the loser of a race to store a move just drops it.
"""

import logging
import threading
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from multiprocessing import get_context
from typing import Self

from sqlalchemy import select

from clixhall.engine.decisions import Answer
from clixhall.play.effort import OverworkError, allowing
from clixhall.play.plans import Plan
from clixhall.store.database import StoreError
from clixhall.store.games import games, heartbeat
from clixhall.table import computer
from clixhall.table.table import PROMPT_MILLISECONDS, Table
from clixhall.table.tables import Tables
from clixhall.table.terms import Policy

POLL_SECONDS = 1.0
LEASE_SECONDS = 10
OVERWORK_LEASE_SECONDS = 24 * 3600
"""Trying again would cost as much again. Any change to the table ends the wait."""
HEARTBEAT_SECONDS = 5
OUTAGE_SECONDS = 20
_THREADS = 3

Move = tuple[int, Answer | Plan] | None
log = logging.getLogger(__name__)


class Steward:
    """Works in threads of its own for as long as it is entered."""

    def __init__(self, tables: Tables, workers: int, rule_seconds: float) -> None:
        self._tables, self._database, self._workers = tables, tables.database, workers
        self._rule_seconds = rule_seconds
        self._busy: set[str] = set()
        self._wake, self._stopping = threading.Event(), False
        self._beaten_at = 0.0
        self._threads = ThreadPoolExecutor(_THREADS, "steward")
        self._processes: ProcessPoolExecutor | None = None
        self._processes_lock = threading.Lock()
        self._loop = threading.Thread(target=self._run, name="steward", daemon=True)

    def __enter__(self) -> Self:
        self._tables.listeners.append(self._changed)
        self._loop.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stopping = True
        self._wake.set()
        self._loop.join()
        self._threads.shutdown(cancel_futures=True)
        if self._processes:
            self._processes.shutdown(cancel_futures=True)

    def _now(self) -> float:
        return self._tables.now() / 1000

    def _changed(self, table: Table) -> None:
        due_at = table.sheet.due_at
        if table.sheet.rematch or (due_at is not None and due_at / 1000 < self._now() + POLL_SECONDS):
            self._wake.set()

    def _run(self) -> None:
        while not self._stopping:
            self._wake.clear()
            pause = POLL_SECONDS
            try:
                self.keep_time()
                due, pause = self.due()
                for game_id in due:
                    self._busy.add(game_id)
                    self._threads.submit(self._guarded, game_id)
            except Exception:
                log.exception("Could not look for due work; trying again.")
            self._wake.wait(pause)

    def due(self) -> tuple[list[str], float]:
        """The tables that need seeing to now, and how long it is safe to wait for the next."""
        now, busy = self._now(), set(self._busy)
        soon = select(games.c.id, games.c.due_at).where(games.c.due_at <= now + POLL_SECONDS)
        with self._database.read() as connection:
            found = connection.execute(soon.where(games.c.leased_until < now).order_by(games.c.due_at)).all()
        pause = min((row.due_at - now for row in found if row.due_at > now), default=POLL_SECONDS)
        return [row.id for row in found if row.due_at <= now and row.id not in busy], pause

    def _guarded(self, game_id: str, thought: Future[Move] | None = None) -> None:
        """A table with a fault is left alone for a while, and holds up no other."""
        is_thinking = False
        try:
            with allowing(self._rule_seconds):
                if thought:
                    self._play(game_id, self._result(game_id, thought))
                else:
                    is_thinking = self.attend(game_id)
        except Exception as error:
            log.exception("Could not move game %s on; it will be tried again.", game_id)
            try:
                self._put_off(
                    game_id, OVERWORK_LEASE_SECONDS if isinstance(error, OverworkError) else LEASE_SECONDS
                )
            except StoreError:
                threading.Event().wait(POLL_SECONDS)
        if not is_thinking:
            self._busy.discard(game_id)
            self._wake.set()

    def attend(self, game_id: str) -> bool:
        """Do what is due at one table. True if a worker process has been left thinking about it."""
        with self._tables.reading(game_id) as table:
            sheet, now, is_instant = table.sheet, self._tables.now(), computer.is_instant(table)
        if sheet.due_at is None or sheet.due_at > now:
            return False
        if sheet.due_at != sheet.computer_at or sheet.waiting_for is None:
            self._tables.change(game_id, lambda table: table.meet_deadlines(now))
        elif is_instant:
            self._play(game_id, computer.next_move(self._tables, game_id))
        elif self._lease(game_id):
            self._ask_worker(game_id).add_done_callback(partial(self._guarded, game_id))
            return True
        return False

    def _ask_worker(self, game_id: str) -> Future[Move]:
        request = partial(computer.next_move_at, self._database.url, game_id, self._rule_seconds)
        with self._processes_lock:
            if self._processes:
                with suppress(BrokenExecutor):
                    return self._processes.submit(request)
            self._processes = ProcessPoolExecutor(self._workers, get_context("spawn"), computer.start_worker)
            return self._processes.submit(request)

    def _result(self, game_id: str, thought: Future[Move]) -> Move:
        if thought.cancelled():
            return None
        try:
            return thought.result()
        except BrokenExecutor:
            log.warning("A computer player's process was lost; thinking in the server's own.")
            return computer.next_move(self._tables, game_id)

    def _play(self, game_id: str, found: Move) -> None:
        def play(table: Table) -> None:
            if found and table.sheet.seq == found[0] and table.sheet.computer_at is not None:
                table.play(found[1], checked=False)

        self._tables.change(game_id, play)

    def _lease(self, game_id: str) -> bool:
        now = self._now()
        free = games.update().where(games.c.id == game_id, games.c.leased_until < now)
        with self._database.write() as connection:
            return bool(connection.execute(free, {"leased_until": now + LEASE_SECONDS}).rowcount)

    def _put_off(self, game_id: str, seconds: float) -> None:
        with self._database.write() as connection:
            connection.execute(
                games.update().where(games.c.id == game_id), {"leased_until": self._now() + seconds}
            )

    def keep_time(self) -> None:
        """Note that a server is running. If none was for a while, give every clock that time back."""
        now = self._now()
        if abs(now - self._beaten_at) < HEARTBEAT_SECONDS:
            return
        with self._database.read() as connection:
            is_needed = connection.scalar(select(games.c.id).where(games.c.due_at.is_not(None)).limit(1))
        if is_needed:
            with self._database.write() as connection:
                alive_at = connection.execute(select(heartbeat.c.alive_at).with_for_update()).scalar_one()
                connection.execute(heartbeat.update(), {"alive_at": now})
                idle = games.c.due_at.is_not(None), games.c.updated_at < now - OUTAGE_SECONDS
                is_outage = now - alive_at > OUTAGE_SECONDS
                timed = connection.scalars(select(games.c.id).where(*idle)).all() if is_outage else []
            for game_id in timed:
                self._tables.change(
                    game_id, partial(_forgive, began=int(alive_at * 1000), ended=int(now * 1000))
                )
        self._beaten_at = now


def _forgive(table: Table, began: int, ended: int) -> None:
    sheet = table.sheet
    if sheet.clock and sheet.terms.policy is not Policy.EVENT:  # an event's round is timed by its desk
        table.note(clock=sheet.clock.forgiving(began, ended))
    if sheet.default_at is not None:
        table.note(default_at=ended + PROMPT_MILLISECONDS)
