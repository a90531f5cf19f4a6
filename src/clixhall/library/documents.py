"""What each player keeps for themselves: teams, maps, formats and a collection."""

import time
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from sqlalchemy import Row, delete, func, insert, select, update

from clixhall.language import InputError, say
from clixhall.library import rows
from clixhall.model.records import Record
from clixhall.store import library as tables
from clixhall.store.database import Database
from clixhall.store.tokens import new_id

R = TypeVar("R", bound=Record)

HOST = "host"
"""The owner of what is made at the host's own computer, in any browser or from a command."""
MAX_DOCUMENTS = 1000
MAX_COPIES = 999


@dataclass(frozen=True)
class Document(Generic[R]):
    id: str
    owner: str
    value: R
    updated: float


@dataclass(frozen=True)
class Documents(Generic[R]):
    """The saved records of one kind. An id cannot be guessed, so it is also the link that shares one."""

    database: Database | None
    kind: str
    shape: type[R]

    def _find(self, *conditions: Any) -> list[Document[R]]:
        if self.database is None:
            return []
        table = tables.documents
        wanted = select(table).where(table.c.kind == self.kind, *conditions).order_by(table.c.updated.desc())
        with self.database.read() as connection:
            found: list[Row[Any]] = list(connection.execute(wanted))
        return [Document(row.id, row.owner, rows.load(self.shape, row.body), row.updated) for row in found]

    def get(self, document_id: str) -> Document[R] | None:
        return next(iter(self._find(tables.documents.c.id == rows.key_of(document_id))), None)

    def owned_by(self, owners: Collection[str]) -> list[Document[R]]:
        """The latest first."""
        return self._find(tables.documents.c.owner.in_(owners))

    def add(self, owner: str, value: R) -> Document[R]:
        table, made = tables.documents, Document(new_id(), owner, value, time.time())
        with writable(self.database).write() as connection:
            count = select(func.count()).where(table.c.owner == owner, table.c.kind == self.kind)
            if owner != HOST and connection.execute(count).scalar_one() >= MAX_DOCUMENTS:
                raise InputError(say("You have {limit} of these; delete one first.", limit=MAX_DOCUMENTS))
            row = {"id": made.id, "kind": self.kind, "owner": owner, "updated": made.updated}
            connection.execute(insert(table).values(**row, body=rows.dump(value)))
        return made

    def replace(self, document: Document[R], value: R) -> Document[R]:
        table, now = tables.documents, time.time()
        with writable(self.database).write() as connection:
            connection.execute(
                update(table).where(table.c.id == document.id).values(body=rows.dump(value), updated=now)
            )
        return Document(document.id, document.owner, value, now)

    def remove(self, document: Document[R]) -> None:
        with writable(self.database).write() as connection:
            connection.execute(delete(tables.documents).where(tables.documents.c.id == document.id))


def writable(database: Database | None) -> Database:
    if database is None:
        raise InputError(say("This library has no database, so it cannot be changed."))
    return database


def collection(database: Database | None, owner: str) -> dict[str, int]:
    """Copies owned, by unit id."""
    if database is None:
        return {}
    table = tables.collections
    with database.read() as connection:
        return {
            row.unit: row.copies for row in connection.execute(select(table).where(table.c.owner == owner))
        }


def set_copies(database: Database, owner: str, copies: Mapping[str, int]) -> None:
    if any(not 0 <= count <= MAX_COPIES for count in copies.values()):
        raise InputError(say("A count must be from 0 to {limit}.", limit=MAX_COPIES))
    table = tables.collections
    with rows.locked(database) as connection:
        for unit, count in copies.items():
            connection.execute(delete(table).where(table.c.owner == owner, table.c.unit == unit))
            if count:
                connection.execute(insert(table).values(owner=owner, unit=unit, copies=count))
