"""Units, maps and records as the database holds them."""

import hashlib
import json
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from sqlalchemy import Connection, Table, delete, insert, select, update

from clixhall.library.files import storable
from clixhall.library.summaries import SUMMARY_VERSION, summarise_map, summarise_unit
from clixhall.model.cards import Card
from clixhall.model.codec import decode, encode
from clixhall.model.maps import GameMap
from clixhall.model.records import Record
from clixhall.store import library as tables
from clixhall.store.database import Database

Row = dict[str, Any]
R = TypeVar("R", bound=Record)

SET, ERRATUM, READING, RULING, AUTOMATIC = "set", "erratum", "reading", "ruling", "automatic"
"""The kinds of record."""


def key_of(name: str) -> str:
    return storable(name).strip().casefold()


def dump(value: object) -> str:
    return json.dumps(encode(value) if isinstance(value, Record) else value, separators=(",", ":"))


def load(kind: type[R], body: str) -> R:
    return decode(kind, json.loads(body))


def digest_of(body: str) -> str:
    return hashlib.sha256(body.encode()).hexdigest()[:20]


def _row(thing: Card | GameMap, summary: Sequence[object]) -> Row:
    body = dump(thing)
    stored = dump([SUMMARY_VERSION, *summary])
    return {"key": key_of(thing.id), "digest": digest_of(body), "summary": stored, "body": body}


def unit_row(card: Card, is_own: bool) -> Row:
    return _row(card, summarise_unit(card)[:-2]) | {"is_own": is_own}


def map_row(game_map: GameMap) -> Row:
    return _row(game_map, summarise_map(game_map))


@contextmanager
def locked(database: Database) -> Iterator[Connection]:
    """A transaction that no other change to the library overlaps."""
    with database.write() as connection:
        connection.execute(select(tables.revision).with_for_update())
        yield connection


def announce_change(connection: Connection) -> None:
    connection.execute(update(tables.revision).values(number=tables.revision.c.number + 1))


@contextmanager
def changing(database: Database) -> Iterator[Connection]:
    """A transaction after which every process reads the library again."""
    with locked(database) as connection:
        yield connection
        announce_change(connection)


def replace_rows(connection: Connection, table: Table, rows: list[Row]) -> None:
    for start in range(0, len(rows), 500):
        batch = rows[start : start + 500]
        connection.execute(delete(table).where(table.c.key.in_([row["key"] for row in batch])))
        connection.execute(insert(table), batch)


def put_record(connection: Connection, kind: str, key: str, body: str | None) -> None:
    """None removes it."""
    table = tables.records
    connection.execute(delete(table).where(table.c.kind == kind, table.c.key == key))
    if body is not None:
        connection.execute(insert(table).values(kind=kind, key=key, body=body))


def read_records(connection: Connection, kind: str) -> dict[str, str]:
    table = tables.records
    return {row.key: row.body for row in connection.execute(select(table).where(table.c.kind == kind))}
