"""Telling other processes that a game has changed. Notices can be lost, so readers also poll."""

import logging
import threading
from collections.abc import Callable

from sqlalchemy import Connection, func, select

from clixhall.store.database import Database

CHANNEL = "clixhall_games"
_PAUSE_SECONDS = 0.5

log = logging.getLogger(__name__)


def announce(connection: Connection, game_id: str) -> None:
    """The notice goes out when the transaction commits. SQLite has none."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_notify(CHANNEL, game_id)))


def listen(database: Database, heard: Callable[[str], None], stop: threading.Event) -> None:
    """Pass on each game id that is announced, until told to stop."""
    if database.is_sqlite:
        return
    import psycopg

    arguments, options = database.engine.dialect.create_connect_args(database.engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(*arguments, **{**options, "autocommit": True}) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_PAUSE_SECONDS):
                        heard(notice.payload)
        except psycopg.OperationalError:
            log.warning("Lost the database's notices; polling until they are back.")
            stop.wait(10 * _PAUSE_SECONDS)
