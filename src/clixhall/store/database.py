"""Opening the database, and transactions on it."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any, Self

from sqlalchemy import URL, Connection, Engine, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError

from clixhall.language import InputError, Message, say
from clixhall.store.home import data_folder
from clixhall.store.upgrade import is_current, upgrade

FILE_NAME = "clixhall.sqlite3"
BUSY_SECONDS = 60
"""How long a writer waits for another. An import holds the database for about half of this."""
KEPT_CONNECTIONS = 20


class StoreError(InputError):
    """The database cannot be used just now, through no fault in what was asked of it."""


class Database:
    """A migrated database. It may be shared between threads, but not sent to another process."""

    def __init__(self, engine: Engine) -> None:
        self.engine = engine
        self.is_sqlite = engine.dialect.name == "sqlite"
        # SQLite's writers wait by sleeping and trying again; a lock lets those of one process queue.
        self._turn: AbstractContextManager[Any] = threading.RLock() if self.is_sqlite else nullcontext()

    @property
    def url(self) -> str:
        """What `open_database` takes to open this one again. It may hold a password."""
        return self.engine.url.render_as_string(hide_password=False)

    @property
    def name(self) -> str:
        """Fit to be shown: no password."""
        url = self.engine.url
        return str(url.database) if self.is_sqlite else url.set(query={}).render_as_string()

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._explained(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction: on disk when the block ends, and undone if it raises."""
        with self._turn, self._explained(), self.engine.connect() as connection, connection.begin():
            if self.is_sqlite:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def close(self) -> None:
        self.engine.dispose()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except DBAPIError as error:
            if message := _explain(error, self.name):
                raise StoreError(message) from error
            raise


def open_database(url: str | None = None) -> Database:
    """The database at `url`, at `CLIXHALL_DATABASE`, or in the data folder, brought up to date."""
    database = Database(_engine(_parse(url or os.environ.get("CLIXHALL_DATABASE"))))
    try:
        with database.read() as connection:
            current = is_current(connection)
        if not current:
            with database.write() as connection:
                upgrade(connection)
    except BaseException:
        database.close()
        raise
    return database


def _parse(text: str | None) -> URL:
    if not text:
        return URL.create("sqlite", database=str(data_folder() / FILE_NAME))
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.drivername == "sqlite" and url.database not in (None, "", ":memory:"):
        return url
    raise InputError(
        say("The database's address must look like postgresql://user@host/name or sqlite:///file.")
    )


def _engine(url: URL) -> Engine:
    if url.drivername == "sqlite":
        # With no isolation level the driver begins nothing by itself, so that `write` can, and DDL is atomic.
        arguments = {"timeout": BUSY_SECONDS, "isolation_level": None}
        # A connection beyond the pool is opened for one use, which would slow a server just when it is busy.
        pool = {"pool_size": KEPT_CONNECTIONS, "max_overflow": -1, "pool_use_lifo": True}
        engine = create_engine(url, connect_args=arguments, hide_parameters=True, **pool)
        event.listen(engine, "connect", _prepare_sqlite)
        return engine
    try:
        return create_engine(
            url, connect_args={"connect_timeout": 10}, pool_pre_ping=True, hide_parameters=True
        )
    except ImportError as error:
        raise InputError(say("PostgreSQL needs its driver: pip install 'clixhall[postgres]'.")) from error


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    give_up = time.monotonic() + BUSY_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:  # changing the mode ignores the busy timeout
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.02)
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA foreign_keys = ON")


def _explain(error: DBAPIError, name: str) -> Message | None:
    """A sentence for a fault of the disk or the connection; None for a fault of ours."""
    code = getattr(error.orig, "sqlite_errorcode", 0) & 0xFF
    state = getattr(error.orig, "sqlstate", "")
    if code == sqlite3.SQLITE_FULL or state == "53100":
        return say("The disk that holds {name} is full, so nothing was changed; make some room.", name=name)
    if code == sqlite3.SQLITE_IOERR:
        return say("{name} cannot be read or written; see that its disk has room and works.", name=name)
    if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
        return say("{name} cannot be opened for writing; set CLIXHALL_HOME to a folder of yours.", name=name)
    if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
        return say("{name} is damaged or is not a database; restore a backup, or move it away.", name=name)
    if code == sqlite3.SQLITE_BUSY:
        return say("Another program is writing to {name}; try again when it has finished.", name=name)
    if state is None or state.startswith(("08", "28", "3D", "53", "57P", "42501", "25006")):
        reason = str(error.orig).strip().splitlines()[0]
        return say("The database {name} cannot be used: {reason}", name=name, reason=reason)
    return None
