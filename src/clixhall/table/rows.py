"""Tables to and from the database."""

import json
from typing import TypeVar

from sqlalchemy import Connection, bindparam, select

from clixhall.model.codec import decode, encode
from clixhall.model.records import Record
from clixhall.play import saves
from clixhall.play.match import Played
from clixhall.store.games import entries, games, setups
from clixhall.store.notices import announce
from clixhall.table.sheet import Sheet
from clixhall.table.table import Table

R = TypeVar("R", bound=Record)

_VERSION = select(games.c.version).where(games.c.id == bindparam("game"))
_UPDATE = games.update().where(games.c.id == bindparam("game"), games.c.version == bindparam("read"))


class LostRaceError(Exception):
    """Another process changed the table first."""


def to_text(record: Record) -> str:
    return json.dumps(encode(record), separators=(",", ":"))


def from_text(kind: type[R], text: str) -> R:
    return decode(kind, json.loads(text))


def stored_version(connection: Connection, game_id: str) -> int | None:
    version: int | None = connection.scalar(_VERSION, {"game": game_id})
    return version


def load(connection: Connection, game_id: str, known: Table | None) -> Table:
    """Read a table or, given an older copy, only what that lacks."""
    saves.load_vocabulary()
    row = connection.execute(select(games.c.version, games.c.sheet).where(games.c.id == game_id)).one()
    sheet = from_text(Sheet, row.sheet)
    seen = len(known.history) if known else 0
    # Entries never change, so those that the sheet counts agree with it even if a writer came between.
    wanted = (entries.c.game_id == game_id, entries.c.seq >= seen, entries.c.seq < sheet.seq)
    found = connection.execute(select(entries).where(*wanted).order_by(entries.c.seq)).all()
    history = [json.loads(each.entry) for each in found]
    if known and seen:
        table, played = known, [decode(Played, each) for each in history]
    else:
        head = connection.execute(select(setups).where(setups.c.game_id == game_id)).one()
        whole = {"format": saves.FORMAT, "version": head.format, "setup": json.loads(head.setup)}
        save = saves.read_save(whole | {"history": history})
        table, played = Table(game_id, sheet, save.setup, head.seed), list(save.history)
        if head.format != saves.VERSION:
            table.writes.append(lambda writing: _rewrite(writing, table))
    table.sheet, table.version = sheet, row.version
    if played:
        table.resume([(entry, each.automatic) for entry, each in zip(played, found, strict=True)])
    return table


def insert(connection: Connection, table: Table, owner: str | None, now: int) -> None:
    table.version = 1
    connection.execute(games.insert(), {"id": table.id, "version": 1, "owner": owner, **_columns(table, now)})
    head = {"game_id": table.id, "format": saves.VERSION, "seed": table.seed, "setup": to_text(table.setup)}
    connection.execute(setups.insert(), head)
    _append(connection, table, 0)


def update(connection: Connection, table: Table, stored_entries: int, now: int) -> None:
    """Store what has changed, if nobody else has changed anything."""
    values = {"game": table.id, "read": table.version, "version": table.version + 1, **_columns(table, now)}
    if not connection.execute(_UPDATE, values).rowcount:
        raise LostRaceError
    table.version += 1
    _append(connection, table, stored_entries)


def store_setup(connection: Connection, table: Table) -> None:
    values = {"setup": to_text(table.setup), "format": saves.VERSION}
    connection.execute(setups.update().where(setups.c.game_id == table.id), values)


def _rewrite(connection: Connection, table: Table) -> None:
    """Bring a game's rows to the present save format, so that new entries are like the old."""
    store_setup(connection, table)
    connection.execute(entries.delete().where(entries.c.game_id == table.id))
    _insert_entries(connection, table, 0)


def _columns(table: Table, now: int) -> dict[str, object]:
    sheet = table.sheet
    return {
        "status": sheet.status.value,
        "listed": not sheet.terms.private,
        "updated_at": now / 1000,
        "due_at": None if sheet.due_at is None else sheet.due_at / 1000,
        "leased_until": 0,
        "sheet": to_text(sheet),
    }


def _append(connection: Connection, table: Table, start: int) -> None:
    _insert_entries(connection, table, start)
    while table.writes:
        table.writes.pop(0)(connection)
    announce(connection, table.id)


def _insert_entries(connection: Connection, table: Table, start: int) -> None:
    fresh = [
        {"game_id": table.id, "seq": seq, "automatic": not table.was_chosen(entry), "entry": to_text(entry)}
        for seq, entry in enumerate(table.history[start:], start)
    ]
    if fresh:
        connection.execute(entries.insert(), fresh)
