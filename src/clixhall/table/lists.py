"""The lobby and a visitor's own games. Both read one page of small rows, through an index."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from clixhall.store.games import games, keys
from clixhall.table.rows import from_text
from clixhall.table.sheet import Sheet, Status

PAGE = 24
UNFINISHED = (Status.WAITING, Status.RUNNING)
_IDLE_SECONDS = 30 * 24 * 3600


class Listed(NamedTuple):
    id: str
    sheet: Sheet
    updated_at: float
    my_seats: list[int]


def lobby(connection: Connection, status: Status, visitor: str, page: int) -> tuple[list[Listed], bool]:
    return _page(connection, visitor, page, games.c.status == status, games.c.listed == True)  # noqa: E712 (SQL)


def games_of(
    connection: Connection, statuses: Sequence[Status], visitor: str, page: int
) -> tuple[list[Listed], bool]:
    theirs = select(keys.c.game_id).where(keys.c.visitor == visitor)
    # As an expression the status has no index, so the search starts from the visitor's few games.
    return _page(connection, visitor, page, games.c.id.in_(theirs), (games.c.status + "").in_(statuses))


def one(connection: Connection, game_id: str, visitor: str) -> Listed | None:
    return next(iter(_page(connection, visitor, 0, games.c.id == game_id)[0]), None)


def count_open(connection: Connection, now: float, owner: str | None = None) -> int:
    """Tables that were left long ago stay stored, but no longer use up an allowance."""
    wanted = [games.c.status.in_(UNFINISHED), games.c.updated_at > now - _IDLE_SECONDS]
    if owner:
        wanted.append(games.c.owner == owner)
    return connection.scalar(select(func.count()).where(*wanted)) or 0


def _page(
    connection: Connection, visitor: str, page: int, *wanted: ColumnElement[bool]
) -> tuple[list[Listed], bool]:
    """The latest first, and whether there are more."""
    query = select(games.c.id, games.c.sheet, games.c.updated_at).where(*wanted)
    found = connection.execute(
        query.order_by(games.c.updated_at.desc()).limit(PAGE + 1).offset(page * PAGE)
    ).all()
    seats: dict[str, set[int]] = {row.id: set() for row in found[:PAGE]}
    for key in connection.execute(select(keys).where(keys.c.visitor == visitor, keys.c.game_id.in_(seats))):
        if not key.invitation:
            seats[key.game_id].add(key.seat)
    listed = [
        Listed(row.id, from_text(Sheet, row.sheet), row.updated_at, sorted(seats[row.id]))
        for row in found[:PAGE]
    ]
    return listed, len(found) > PAGE
