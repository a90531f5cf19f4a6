"""What a game's routes can ask for: the tables, and the seat that a request's token is for."""

from dataclasses import dataclass
from typing import Annotated, cast

from fastapi import Depends, Query
from starlette.requests import HTTPConnection

from clixhall.language import say
from clixhall.play.match import Match
from clixhall.server.dependencies import Bearer
from clixhall.table.errors import NotAllowedError, UnknownKeyError
from clixhall.table.replays import position_at
from clixhall.table.tables import Tables
from clixhall.table.terms import JUDGE


async def _tables(request: HTTPConnection) -> Tables:
    return cast(Tables, request.app.state.tables)


Hall = Annotated[Tables, Depends(_tables)]


def _holder(game_id: str, tables: Hall, token: Bearer) -> int | None:
    return None if token is None else tables.seat_of(game_id, token)


Viewer = Annotated[int | None, Depends(_holder)]
"""A seat's number, JUDGE, or None for a spectator."""


async def _official(seat: Viewer) -> int:
    if seat is None:
        raise UnknownKeyError(say("This needs a seat's token."))
    return seat


SeatOrJudge = Annotated[int, Depends(_official)]


async def _player(seat: SeatOrJudge) -> int:
    if seat == JUDGE:
        raise NotAllowedError(say("A judge cannot play for a seat."))
    return seat


OwnSeat = Annotated[int, Depends(_player)]
Step = Annotated[int | None, Query(ge=0, description="A moment of the replay; by default, now.")]


@dataclass(frozen=True)
class Sitting:
    match: Match
    """A copy that has no dice, for this request alone. Its `line` is the game's."""
    seat: int | None
    """None for a spectator or the judge."""
    hide_dials: bool
    hints: bool


def _sitting(game_id: str, tables: Hall, seat: Viewer, step: Step = None) -> Sitting:
    with tables.reading(game_id) as table:
        terms = table.sheet.terms
        hide_dials = terms.hide_dials and not table.sheet.is_over and seat != JUDGE
        position = position_at(table.started, step)
        return Sitting(
            position, None if seat == JUDGE else seat, hide_dials, terms.hints or table.sheet.is_over
        )


Seated = Annotated[Sitting, Depends(_sitting)]
