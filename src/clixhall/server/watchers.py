"""Who is watching which table, and waking them when it changes, in this process or another."""

import asyncio
import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Self

from sqlalchemy import select

from clixhall.store import notices
from clixhall.store.database import StoreError
from clixhall.store.games import games
from clixhall.table.tables import Tables

POLL_SECONDS = 1.0
_BATCH = 500

log = logging.getLogger(__name__)


class Watch:
    """The latest version of one table, for one socket. A slow socket skips versions, and queues none."""

    def __init__(self) -> None:
        self.version = 0
        self.grown = asyncio.Event()


class Watchers:
    """Made and watched in the event loop; told of changes from any thread."""

    def __init__(self, tables: Tables) -> None:
        self._database = tables.database
        self._loop = asyncio.get_running_loop()
        self._watches: dict[str, set[Watch]] = {}
        self._stop = threading.Event()
        self._threads = [
            threading.Thread(target=self._poll, daemon=True),
            threading.Thread(
                target=notices.listen, args=(self._database, self.look, self._stop), daemon=True
            ),
        ]
        tables.listeners.append(lambda table: self._post(table.id, table.version))

    def __enter__(self) -> Self:
        for thread in self._threads:
            thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def count(self, game_id: str) -> int:
        return len(self._watches.get(game_id, ()))

    @contextmanager
    def watching(self, game_id: str) -> Iterator[Watch]:
        watch = Watch()
        self._watches.setdefault(game_id, set()).add(watch)
        try:
            yield watch
        finally:
            self._watches[game_id].discard(watch)
            if not self._watches[game_id]:
                del self._watches[game_id]

    def look(self, *game_ids: str) -> int:
        """Read the stored versions of these tables, if they are watched. Gives how many exist."""
        watched = [each for each in game_ids if each in self._watches]
        found = 0
        for start in range(0, len(watched), _BATCH):
            query = select(games.c.id, games.c.version).where(games.c.id.in_(watched[start : start + _BATCH]))
            with suppress(StoreError), self._database.read() as connection:
                versions = [(row.id, row.version) for row in connection.execute(query)]
                self._loop.call_soon_threadsafe(self._wake, versions)
                found += len(versions)
        return found

    def _poll(self) -> None:
        while not self._stop.wait(POLL_SECONDS):
            try:
                self.look(*self._watches)
            except Exception:
                log.exception("Could not poll the watched tables; trying again.")

    def _post(self, game_id: str, version: int) -> None:
        if game_id in self._watches:
            self._loop.call_soon_threadsafe(self._wake, [(game_id, version)])

    def _wake(self, versions: list[tuple[str, int]]) -> None:
        for game_id, version in versions:
            for watch in self._watches.get(game_id, ()):
                if version > watch.version:
                    watch.version = version
                    watch.grown.set()
