"""Playing at a table."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, FastAPI, Request, Response, WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from pydantic import BaseModel, Field

from clixhall.engine.decisions import Answer
from clixhall.engine.referee import Adjustment
from clixhall.language import InputError, say
from clixhall.model.codec import decode, encode
from clixhall.play.plans import Plan
from clixhall.play.saves import load_vocabulary
from clixhall.server.dependencies import Caller, Config, Language
from clixhall.server.errors import Refusal
from clixhall.server.rates import RateLimit
from clixhall.server.replies import GameReply, Reply
from clixhall.server.seating import Hall, OwnSeat, SeatOrJudge, Viewer
from clixhall.server.watchers import Watch, Watchers
from clixhall.table import chat, computer, consent, moves
from clixhall.table.errors import NotAllowedError
from clixhall.table.sheet import Order
from clixhall.table.steward import Steward
from clixhall.table.table import Script, Table
from clixhall.table.tables import Tables
from clixhall.table.terms import SLOWEST_PACE

router = APIRouter(prefix="/api/games/{game_id}", tags=["games"])
_POLICY_VIOLATION, _TRY_LATER = 1008, 1013


@asynccontextmanager
async def lifespan(app: FastAPI) -> AsyncIterator[None]:
    limits = app.state.settings.limits
    app.state.tables = tables = Tables(app.state.database)
    app.state.chat_rate = RateLimit(limits.chat_per_minute)
    with (
        Watchers(tables) as app.state.watchers,
        Steward(tables, limits.computer_workers, limits.rule_seconds),
    ):
        yield


class AtSeq(BaseModel):
    seq: int


class AnswerBody(AtSeq):
    """One of `answer`, `plan` and `script`."""

    answer: dict[str, Any] | None = None
    plan: dict[str, Any] | None = None
    script: list[tuple[str, dict[str, Any]]] | None = None
    not_again: bool = False

    def move(self) -> Answer | Plan | Script:
        if [self.answer, self.plan, self.script].count(None) != 2:
            raise InputError(say("Give one of answer, plan and script."))
        if self.script is not None:
            return tuple((purpose, decode(Answer, each, "script")) for purpose, each in self.script)
        return decode(Answer, self.answer) if self.plan is None else decode(Plan, self.plan)


class AdjustmentBody(AtSeq):
    adjustment: dict[str, Any]


class ConsentBody(BaseModel):
    proposal: int
    agree: bool


class OrderBody(BaseModel):
    figure: str
    ability: str
    order: Order


class OrdersBody(BaseModel):
    orders: list[OrderBody] = []
    ask_everything: bool | None = None
    pace: Annotated[int, Field(ge=0, le=SLOWEST_PACE)] | None = None


class ChatBody(BaseModel):
    text: str
    name: str = ""
    """A spectator's; a seat speaks under its own."""


@router.get("", response_model=GameReply)
def show_game(seat: Viewer, reply: Reply) -> Response:
    """The game as the token's seat sees it. Without a token, as a spectator does."""
    return reply.to(seat)


@router.get("/hint")
def give_hint(game_id: str, tables: Hall, seat: OwnSeat) -> dict[str, Any]:
    """What `quick` would answer to this seat's open decision, as a body for `answers`."""
    with tables.reading(game_id) as table:
        if not table.sheet.terms.hints:
            raise NotAllowedError(say("This table is played without hints."))
        moves.open_decision(table, seat)
        sheet, position, random = table.sheet, table.started.fork(None), computer.whim(table)
    move = computer.hint(position, random, hide_dials=sheet.terms.hide_dials)
    return {"seq": sheet.seq, "plan" if isinstance(move, Plan) else "answer": encode(move)}


@router.post("/answers", response_model=GameReply)
def give_answer(game_id: str, body: AnswerBody, tables: Hall, seat: OwnSeat, reply: Reply) -> Response:
    """200 once the answer is stored. A repeated or stale one is 409, and an illegal one 422."""
    move = body.move()
    tables.change(game_id, lambda table: moves.answer(table, seat, body.seq, move, not_again=body.not_again))
    return reply.to(seat)


@router.post("/orders", response_model=GameReply)
def give_orders(game_id: str, body: OrdersBody, tables: Hall, seat: OwnSeat, reply: Reply) -> Response:
    def work(table: Table) -> None:
        changes = [(each.figure, each.ability, each.order) for each in body.orders]
        moves.give_orders(table, seat, changes, body.ask_everything)
        if body.pace is not None:
            table.note(terms=replace(table.sheet.terms, pace=body.pace))

    tables.change(game_id, work)
    return reply.to(seat)


@router.post("/undo", response_model=GameReply)
def ask_undo(game_id: str, body: AtSeq, tables: Hall, seat: SeatOrJudge, reply: Reply) -> Response:
    """Take back this seat's last move, or ask for consent where the table's policy needs it."""
    tables.change(game_id, lambda table: consent.ask_undo(table, seat, body.seq, tables.now()))
    return reply.to(seat)


@router.post("/adjustments", response_model=GameReply)
def ask_adjustment(
    game_id: str, body: AdjustmentBody, tables: Hall, seat: SeatOrJudge, reply: Reply
) -> Response:
    """Apply a verb by hand, once the other people at the table agree."""
    load_vocabulary()
    adjustment = decode(Adjustment, {"seat": 0} | body.adjustment)
    tables.change(
        game_id, lambda table: consent.ask_adjustment(table, seat, body.seq, adjustment, tables.now())
    )
    return reply.to(seat)


@router.post("/consent", response_model=GameReply)
def give_consent(game_id: str, body: ConsentBody, tables: Hall, seat: SeatOrJudge, reply: Reply) -> Response:
    tables.change(
        game_id, lambda table: consent.reply(table, seat, body.proposal, tables.now(), agree=body.agree)
    )
    return reply.to(seat)


@router.post("/concession", response_model=GameReply)
def concede(game_id: str, tables: Hall, seat: OwnSeat, reply: Reply) -> Response:
    """Give up the game or, while a seat is still open, close the table."""
    tables.change(game_id, lambda table: moves.concede(table, seat))
    return reply.to(seat)


@router.post("/rematch", response_model=GameReply)
def ask_rematch(game_id: str, tables: Hall, seat: OwnSeat, reply: Reply) -> Response:
    """Once all agree, `table.rematch` names the new game, at which the same tokens work."""
    tables.change(game_id, lambda table: consent.ask_rematch(table, seat, tables.now()))
    return reply.to(seat)


@router.post("/chat", response_model=GameReply)
def speak(
    game_id: str,
    body: ChatBody,
    request: Request,
    tables: Hall,
    seat: Viewer,
    visitor: Caller,
    settings: Config,
    language: Language,
    reply: Reply,
) -> Response:
    speaker = visitor.address if seat is None else f"{game_id}/{seat}"
    if settings.is_shared and not request.app.state.chat_rate.allows(speaker):
        raise Refusal(429, say("You are sending messages too quickly; wait a moment."))
    tables.change(game_id, lambda table: chat.speak(table, seat, body.name, body.text, language))
    return reply.to(seat)


@router.websocket("/socket")
async def push(game_id: str, socket: WebSocket, settings: Config) -> None:
    """Sends `{"version": N}` now and after each change; the client then asks for what it lacks."""
    watchers: Watchers = socket.app.state.watchers
    if watchers.count(game_id) >= settings.limits.connections_per_table:
        await socket.close(_TRY_LATER)
        return
    with watchers.watching(game_id) as watch:
        if not await run_in_threadpool(watchers.look, game_id):
            await socket.close(_POLICY_VIOLATION)
            return
        await socket.accept()
        sending = asyncio.create_task(_send_versions(socket, watch))
        try:
            await socket.receive()  # a client has nothing to say here, so anything ends it
        finally:
            sending.cancel()


async def _send_versions(socket: WebSocket, watch: Watch) -> None:
    with suppress(WebSocketDisconnect, RuntimeError):  # it closed between a change and the sending
        while await watch.grown.wait():
            watch.grown.clear()
            await socket.send_json({"version": watch.version})
