"""A game's past: replays, saves, exported positions, and practice from any point."""

import json
from collections.abc import Sequence
from typing import Annotated

import yaml
from fastapi import APIRouter, Depends, Request, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from clixhall.ai import BOTS
from clixhall.judge.export import situation_of
from clixhall.language import InputError, naming, say
from clixhall.library.files import parse_json
from clixhall.model.codec import Json
from clixhall.play.log import LogLine, lines
from clixhall.play.match import Match
from clixhall.play.saves import read_save, resume, write_save
from clixhall.play.views import GameView, view
from clixhall.server.dependencies import Language
from clixhall.server.opening import GameKeys, Opener, Opening
from clixhall.server.seating import Hall, Seated, Step
from clixhall.table.chat import LONGEST_NAME
from clixhall.table.errors import NotAllowedError
from clixhall.table.replays import last_step, position_at, turn_steps
from clixhall.table.sheet import Sheet
from clixhall.table.terms import HUMAN, SLOWEST_PACE, Policy, Terms
from clixhall.table.views import TableSummary, summary

router = APIRouter(prefix="/api", tags=["games"])
UPLOADS = ("/api/saves",)
Pace = Annotated[int, Field(ge=0, le=SLOWEST_PACE)]


class ReplayFrame(TypedDict):
    step: int
    steps: int
    turns: list[int]
    """The steps at which turns begin."""
    can_practise: bool
    table: TableSummary
    game: GameView
    log: list[LogLine]
    """From the start of the turn before, up to this step."""


class Practice(BaseModel):
    step: Annotated[int, Field(ge=0)] | None = None
    players: list[str] | None = None
    """`human` or a computer player for each seat; by default as at the table."""
    pace: Pace = 0


def _allows_practice(sheet: Sheet) -> bool:
    """Trying moves out beside a running game is a kind of hint, and would show hidden dials."""
    return sheet.is_over or (sheet.terms.hints and not sheet.terms.hide_dials)


def _attachment(text: str, name: str, kind: str) -> Response:
    return Response(text, media_type=kind, headers={"Content-Disposition": f'attachment; filename="{name}"'})


@router.get("/games/{game_id}/replay")
def replay_frame(game_id: str, tables: Hall, language: Language, step: Step = None) -> ReplayFrame:
    with tables.reading(game_id) as table:
        sheet, steps, turns = table.sheet, last_step(table.started), turn_steps(table.started)
        step = steps if step is None else step
        position = position_at(table.started, step)
    start = [0, 0, *(each for each in turns if each <= step)][-2]
    happenings = [each for entry in position.line[start:] for each in entry.happenings]
    return {
        "step": step,
        "steps": steps,
        "turns": turns,
        "can_practise": _allows_practice(sheet) and not position.is_over,
        "table": summary(game_id, sheet, tables.now() / 1000, ()),
        "game": view(position, None, language, sheet.terms.hide_dials and not sheet.is_over),
        "log": lines(position.state_at(start), happenings, language),
    }


@router.get("/games/{game_id}/save")
def download_save(game_id: str, tables: Hall) -> Response:
    """The whole game, with its cards and map. It never holds the seed."""
    with tables.reading(game_id) as table:
        seats = [{"name": seat.name, "player": seat.player} for seat in table.sheet.seats]
        save = write_save(table.started) | {"seats": seats}
    return _attachment(
        json.dumps(save, separators=(",", ":")), f"clixhall-{game_id}.json", "application/json"
    )


@router.get("/games/{game_id}/situation")
def export_situation(game_id: str, sitting: Seated) -> Response:
    """The position as a file for `clixhall judge`."""
    text = yaml.safe_dump(
        situation_of(sitting.match.state), sort_keys=False, allow_unicode=True, default_flow_style=None
    )
    return _attachment(text, f"clixhall-{game_id}.yaml", "application/yaml")


@router.post("/games/{game_id}/practice", status_code=201)
def practise(game_id: str, body: Practice, opener: Opening) -> GameKeys:
    """A table of the visitor's own that goes on from a step of this game, with new dice."""
    with opener.tables.reading(game_id) as table:
        sheet, position = table.sheet, position_at(table.started, body.step)
    if not _allows_practice(sheet):
        raise NotAllowedError(say("This game can be used for practice once it is over."))
    players = body.players or [seat.player for seat in sheet.seats]
    if len(players) != len(sheet.seats) or not set(players) <= {HUMAN, *BOTS}:
        raise InputError(
            say("Give human or a computer player for each of the {count} seats.", count=len(sheet.seats))
        )
    names = [
        seat.name if seat.player == player else "" for seat, player in zip(sheet.seats, players, strict=True)
    ]
    return _open_practice(opener, position, list(zip(names, players, strict=True)), body.pace)


async def _body(request: Request) -> bytes:
    return await request.body()


@router.post("/saves", status_code=201)
def upload_save(
    data: Annotated[bytes, Depends(_body)], opener: Opening, name: str = "save", pace: Pace = 0
) -> GameKeys:
    """Open the save that is the request's body as a practice table, with new dice."""
    document = parse_json(data, name)
    with naming(name[:100]):
        match = resume(read_save(document))
    return _open_practice(opener, match, _saved_players(document, len(match.setup.forces)), pace)


def _saved_players(document: Json, count: int) -> list[tuple[str, str]]:
    """A save from a table names its players. One from elsewhere is opened hot-seat."""
    seats = document.get("seats")
    if (
        not isinstance(seats, list)
        or len(seats) != count
        or not all(isinstance(each, dict) for each in seats)
    ):
        seats = [{}] * count
    return [
        (
            str(each.get("name", ""))[:LONGEST_NAME],
            each["player"] if each.get("player") in BOTS else HUMAN,
        )
        for each in seats
    ]


def _open_practice(opener: Opener, match: Match, players: Sequence[tuple[str, str]], pace: int) -> GameKeys:
    if all(player != HUMAN for _, player in players):  # it would be in nobody's list, and play itself out
        players = [("", HUMAN), *players[1:]]
    return opener.open(match.setup, players, Terms(Policy.PRACTICE, pace=pace), history=match.history)
