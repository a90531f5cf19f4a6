"""What a game's routes can ask for: the tables, and the seat that a request's token is for."""

from dataclasses import dataclass
from typing import Annotated, cast

from fastapi import Depends, Query
from fastapi.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from clixhall.language import say
from clixhall.play.match import Match
from clixhall.server.dependencies import bearer
from clixhall.table.errors import NotAllowedError, UnknownKeyError
from clixhall.table.replays import position_at
from clixhall.table.tables import Tables
from clixhall.table.terms import JUDGE


async def tables_of(request: HTTPConnection) -> Tables:
    return cast(Tables, request.app.state.tables)


Hall = Annotated[Tables, Depends(tables_of)]


# These call one another directly: every answer passes here, and FastAPI is slow to resolve a chain.
async def _holder(game_id: str, request: HTTPConnection) -> int | None:
    tables, token = await tables_of(request), await bearer(request)
    if token is None:
        return None
    if tables.database.is_sqlite:  # its readers never wait, and a thread would cost more than the query
        return tables.seat_of(game_id, token)
    return await run_in_threadpool(tables.seat_of, game_id, token)


Viewer = Annotated[int | None, Depends(_holder)]
"""A seat's number, JUDGE, or None for a spectator."""


async def _official(game_id: str, request: HTTPConnection) -> int:
    if (seat := await _holder(game_id, request)) is None:
        raise UnknownKeyError(say("This needs a seat's token."))
    return seat


SeatOrJudge = Annotated[int, Depends(_official)]


async def _player(game_id: str, request: HTTPConnection) -> int:
    if (seat := await _official(game_id, request)) == JUDGE:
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
