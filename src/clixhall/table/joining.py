"""Taking an open seat."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sqlalchemy import Connection

from clixhall.language import InputError, say
from clixhall.model.forces import Force
from clixhall.table import keys, rows
from clixhall.table.errors import NotAllowedError, StaleError
from clixhall.table.opening import TO_BE_BROUGHT, force_title
from clixhall.table.sheet import Sheet, Status
from clixhall.table.table import Table


def vacant_seat(connection: Connection, game_id: str, sheet: Sheet, invitation: str | None) -> int:
    """The seat that an invitation is for or, at a table in the lobby, the first that is open."""
    vacant = [number for number, seat in enumerate(sheet.seats) if seat.is_open]
    if sheet.status is Status.ABANDONED:
        raise StaleError(say("This table was closed before its game began."))
    if not vacant:
        raise StaleError(say("Every seat at this table is taken."))
    if invitation:
        seat = keys.seat_of(connection, game_id, invitation, invitation=True)
        if seat not in vacant or seat is None:
            raise NotAllowedError(say("This invitation has been used, or is for another table."))
        return seat
    if sheet.terms.private:
        raise NotAllowedError(say("This table is private; ask its host for an invitation."))
    return vacant[0]


def take_seat(table: Table, seat: int, name: str, force: Force | None, token: str, visitor: str) -> None:
    """`force` is for a seat that has none yet."""
    if force is not None:
        if table.sheet.seats[seat].force:
            raise InputError(say("This seat's force has been chosen already."))
        check_points(force, table.setup.build_total)
        forces = table.setup.forces
        force = named_apart(force, name, forces)
        table.setup = replace(table.setup, forces=(*forces[:seat], force, *forces[seat + 1 :]))
        table.note_seat(seat, force=force_title(force))
        table.writes.append(partial(rows.store_setup, table=table))
    table.note_seat(seat, name=name, is_open=False)
    table.writes.append(partial(keys.use_invitation, game_id=table.id, seat=seat))
    table.writes.append(partial(keys.add, game_id=table.id, seat=seat, token=token, visitor=visitor))


def named_apart(force: Force, player: str, others: Sequence[Force]) -> Force:
    """The log calls a side by its force's name, so each needs one of its own."""
    if force == TO_BE_BROUGHT:
        return force
    taken = {"", *(each.name for each in others)}
    names = (
        force.name,
        f"{force.name} ({player})" if force.name else player,
        *(f"{player} {n}" for n in "2345"),
    )
    return replace(force, name=next(name for name in names if name not in taken))


def check_points(force: Force, build_total: int) -> None:
    if force.points > build_total:
        raise InputError(
            say(
                "This force has {points} points, and the table allows {total}.",
                points=force.points,
                total=build_total,
            )
        )
