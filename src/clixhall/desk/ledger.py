"""Events in the database. Each change is one transaction, with its line in the log."""

import json
import time
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from sqlalchemy import Connection, delete, func, insert, select, update

from clixhall.language import InputError, Message, say
from clixhall.model.codec import decode, encode
from clixhall.store.database import Database
from clixhall.store.events import events, keys, log
from clixhall.store.tokens import digest, new_id, new_token
from clixhall.tournament.records import Change, Event, PlayerId, Remark

FORMAT = 1
"""Of an event's body. Raise it only with an upgrade in `_opened`."""


class NoSuchEventError(InputError):
    pass


class Stored(NamedTuple):
    id: str
    version: int
    owner: str
    updated_at: float
    event: Event


class Holder(NamedTuple):
    """Whom a key stands for: a judge by name, or the player of one squad of an entrant."""

    player: PlayerId | None = None
    name: str = ""
    squad: int = 0


class LogEntry(NamedTuple):
    version: int
    at: float
    author: str
    note: Message


@lru_cache(maxsize=16)
def _opened(format: int, body: str) -> Event:
    if format > FORMAT:
        raise InputError(say("This event was stored by a newer Clixhall; upgrade to open it."))
    return decode(Event, json.loads(body))


def _log(connection: Connection, event_id: str, version: int, author: str, note: Message) -> None:
    line = {"at": time.time(), "author": author, "note": json.dumps(encode(Remark.of(note)))}
    connection.execute(insert(log).values(event_id=event_id, version=version, **line))


class Ledger:
    def __init__(self, database: Database) -> None:
        self.database = database

    def create(self, event: Event, owner: str, note: Message) -> Stored:
        stored = Stored(new_id(), 1, owner, time.time(), event)
        row = {
            "id": stored.id,
            "version": 1,
            "format": FORMAT,
            "owner": owner,
            "updated_at": stored.updated_at,
        }
        with self.database.write() as connection:
            connection.execute(insert(events).values(body=json.dumps(encode(event)), **row))
            _log(connection, stored.id, 1, "", note)
        return stored

    def get(self, event_id: str) -> Stored:
        with self.database.read() as connection:
            row = connection.execute(select(events).where(events.c.id == event_id)).one_or_none()
        if row is None:
            raise NoSuchEventError(say("There is no such event; check the link."))
        return Stored(row.id, row.version, row.owner, row.updated_at, _opened(row.format, row.body))

    def owned_by(self, owner: str | None, limit: int) -> list[Stored]:
        """The latest first. None stands for the host, who has them all."""
        query = select(events.c.id).order_by(events.c.updated_at.desc()).limit(limit)
        with self.database.read() as connection:
            ids = list(connection.scalars(query if owner is None else query.where(events.c.owner == owner)))
        return list(map(self.get, ids))

    def count(self, owner: str) -> int:
        with self.database.read() as connection:
            return connection.execute(select(func.count()).where(events.c.owner == owner)).scalar_one()

    def change(self, event_id: str, author: str, deed: Callable[[Event], Change]) -> tuple[Stored, Change]:
        """Do something to an event. If another change gets in first, it is done again on top of that."""
        while True:
            stored = self.get(event_id)
            change = deed(stored.event)
            if change.note is None:
                return stored, change
            new = stored._replace(version=stored.version + 1, updated_at=time.time(), event=change.event)
            row = {"version": new.version, "format": FORMAT, "updated_at": new.updated_at}
            writing = update(events).where(events.c.id == event_id, events.c.version == stored.version)
            writing = writing.values(body=json.dumps(encode(change.event)), **row)
            with self.database.write() as connection:
                if connection.execute(writing).rowcount:
                    _log(connection, event_id, new.version, author, change.note)
                    return new, change

    def delete(self, event_id: str) -> None:
        with self.database.write() as connection:
            for table in (log, keys):
                connection.execute(delete(table).where(table.c.event_id == event_id))
            connection.execute(delete(events).where(events.c.id == event_id))

    def log(self, event_id: str) -> list[LogEntry]:
        """The latest first."""
        query = select(log).where(log.c.event_id == event_id).order_by(log.c.version.desc())
        with self.database.read() as connection:
            rows = connection.execute(query).all()
        return [
            LogEntry(row.version, row.at, row.author, decode(Remark, json.loads(row.note)).message)
            for row in rows
        ]

    def issue(self, event_id: str, holders: Iterable[Holder], *, replace: bool = False) -> dict[Holder, str]:
        """A new key for each, beside or instead of those that they have. Only its digest is kept."""
        tokens = {holder: new_token() for holder in holders}
        with self.database.write() as connection:
            for holder, token in tokens.items():
                row = {"event_id": event_id, **holder._asdict()}
                if replace:
                    connection.execute(delete(keys).filter_by(**row))
                connection.execute(insert(keys).values(digest=digest(token), **row))
        return tokens

    def holders(self, event_id: str) -> dict[str, Holder]:
        """By the digest of their key."""
        with self.database.read() as connection:
            rows = connection.execute(select(keys).where(keys.c.event_id == event_id))
            return {row.digest: Holder(row.player, row.name, row.squad) for row in rows}
