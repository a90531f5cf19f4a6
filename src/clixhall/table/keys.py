"""Which tokens act for which seats, and which visitors hold them."""

from sqlalchemy import Connection, bindparam, literal, select
from sqlalchemy.dialects import postgresql, sqlite

from clixhall.store.games import keys
from clixhall.store.tokens import digest

_SEAT = select(keys.c.seat).where(
    keys.c.game_id == bindparam("game"),
    keys.c.digest == bindparam("digest"),
    keys.c.invitation == bindparam("invitation"),
)


def seat_of(connection: Connection, game_id: str, token: str, *, invitation: bool = False) -> int | None:
    asked = {"game": game_id, "digest": digest(token), "invitation": invitation}
    seat: int | None = connection.scalar(_SEAT, asked)
    return seat


def add(
    connection: Connection,
    game_id: str,
    seat: int,
    token: str,
    visitor: str | None = None,
    *,
    invitation: bool = False,
) -> None:
    """Adding a token again changes nothing."""
    row = {"game_id": game_id, "digest": digest(token), "seat": seat, "invitation": invitation}
    dialect = sqlite if connection.dialect.name == "sqlite" else postgresql
    connection.execute(dialect.insert(keys).on_conflict_do_nothing(), row | {"visitor": visitor})


def held_by(connection: Connection, game_id: str, visitor: str) -> set[tuple[int, bool]]:
    """A visitor's seats, each with whether they hold only its invitation."""
    theirs = select(keys.c.seat, keys.c.invitation).where(
        keys.c.game_id == game_id, keys.c.visitor == visitor
    )
    return {(row.seat, row.invitation) for row in connection.execute(theirs)}


def use_invitation(connection: Connection, game_id: str, seat: int) -> None:
    connection.execute(keys.delete().where(keys.c.game_id == game_id, keys.c.seat == seat, keys.c.invitation))


def forget(connection: Connection, game_id: str, visitor: str) -> None:
    connection.execute(keys.delete().where(keys.c.game_id == game_id, keys.c.visitor == visitor))


def copy(connection: Connection, game_id: str, to_game: str) -> None:
    """Whoever could act at one table can act for the same seat at another."""
    columns = (keys.c.digest, keys.c.seat, keys.c.invitation, keys.c.visitor)
    held = select(literal(to_game), *columns).where(keys.c.game_id == game_id)
    connection.execute(keys.insert().from_select([keys.c.game_id, *columns], held))
