"""A table as it is sent to a seat or a spectator. Nothing here reads the seed."""

from collections.abc import Sequence

from typing_extensions import TypedDict

from clixhall.engine.referee import Adjustment
from clixhall.language import Message, say
from clixhall.play.log import LogLine, lines
from clixhall.play.prompts import prompt_view
from clixhall.play.views import GameView, view
from clixhall.table import consent, orders
from clixhall.table.rows import from_text
from clixhall.table.sheet import Order, Proposal, Request, Sheet, Status
from clixhall.table.table import Table
from clixhall.table.terms import JUDGE, Policy


class TableSeat(TypedDict):
    name: str
    player: str
    """`human`, or a computer player's name."""
    force: str
    """Empty while the seat waits for someone to bring one."""
    open: bool


class TimeControl(TypedDict):
    kind: str
    minutes: int


class TableSummary(TypedDict):
    id: str
    status: Status
    rules: str
    map: str
    points: int
    round: int
    seats: list[TableSeat]
    waiting_for: int | None
    winners: list[int]
    scores: list[int]
    clock: TimeControl | None
    updated: float
    my_seats: list[int]


class ProposalView(TypedDict):
    id: int
    kind: Request
    by: int
    text: str
    waiting: list[int]
    """The seats that have yet to agree; -1 is the judge."""


class ClockView(TypedDict):
    kind: str
    left: list[float]
    """Seconds: one number for a round clock, and one a seat for chess clocks."""
    running: int | None


class OrderView(TypedDict):
    figure: str
    figure_name: str
    ability: str
    ability_name: str
    order: Order


class TableView(TableSummary):
    hints: bool
    hide_dials: bool
    hot_seat: bool
    policy: Policy
    rewound: bool
    is_judge: bool
    can_undo: bool
    undo_is_free: bool
    proposal: ProposalView | None
    time: ClockView | None
    prompt_seconds: float | None
    """Until an optional prompt takes its default."""
    orders: list[OrderView]
    ask_everything: bool
    pace: int
    rematch: str | None


def summary(game_id: str, sheet: Sheet, updated: float, my_seats: Sequence[int]) -> TableSummary:
    clock = sheet.terms.clock
    return {
        "id": game_id,
        "status": sheet.status,
        "rules": sheet.rules,
        "map": sheet.map,
        "points": sheet.points,
        "round": sheet.round,
        "seats": [
            {"name": seat.name, "player": seat.player, "force": seat.force, "open": seat.is_open}
            for seat in sheet.seats
        ],
        "waiting_for": sheet.waiting_for,
        "winners": list(sheet.winners),
        "scores": list(sheet.scores),
        "clock": {"kind": clock.kind, "minutes": round(clock.seconds / 60)} if clock else None,
        "updated": updated,
        "my_seats": list(my_seats),
    }


def table_view(table: Table, seat: int | None, language: str, now: int) -> TableView:
    sheet, terms = table.sheet, table.sheet.terms
    undo = None if seat is None else consent.undo_for(table, seat)
    own = [] if seat is None or seat == JUDGE else [seat]
    return {
        **summary(table.id, sheet, now / 1000, own),
        "hints": terms.hints,
        "hide_dials": terms.hide_dials,
        "hot_seat": terms.policy is Policy.PRACTICE and len(sheet.people) > 1,
        "policy": terms.policy,
        "rewound": sheet.rewound,
        "is_judge": seat == JUDGE,
        "can_undo": undo is not None,
        "undo_is_free": undo is not None and seat is not None and not consent.undo_needs(table, seat, undo),
        "proposal": _proposal_view(table, sheet.proposal, language) if sheet.proposal else None,
        "time": _clock_view(sheet, now),
        "prompt_seconds": None if sheet.default_at is None else max(0, sheet.default_at - now) / 1000,
        "orders": _order_views(table, own[0], language) if own and table.match else [],
        "ask_everything": bool(own)
        and orders.for_turn(sheet.seats[own[0]].orders, sheet.turn).ask_everything,
        "pace": terms.pace,
        "rematch": sheet.rematch,
    }


def game_view(table: Table, seat: int | None, language: str, hide_dials: bool) -> GameView:
    """With open dials everybody sees the same but for the prompt, so the rest is made once for all."""
    match, key = table.started, (table.sheet.seq, language)
    if hide_dials:
        return view(match, seat, language, hide_dials)
    if table.shown is None or table.shown[0] != key:
        table.shown = key, view(match, None, language)
    if match.decision is None or match.decision.seat != seat:
        return table.shown[1]
    return {**table.shown[1], "prompt": prompt_view(match.game, match.decision, language)}


def log_since(table: Table, seq: int, language: str) -> tuple[list[LogLine], bool]:
    """The log after `seq`, and whether it is the whole log, as it must be after an undo."""
    if table.match is None:
        return [], True
    fresh = table.history[seq:]
    is_whole = not 0 < seq <= len(table.history) or any(entry.rewind_to is not None for entry in fresh)
    if is_whole:
        fresh = table.match.line
    happenings = [each for entry in fresh for each in entry.happenings]
    found = lines(table.state_before(len(fresh)), happenings, language) if fresh else []
    if is_whole and table.history[-1].rewind_to is not None:
        found.append(_rewind_line(table, language))
    return found, is_whole


def _rewind_line(table: Table, language: str) -> LogLine:
    entry = table.history[-1]
    text = say("Taken back by {name}.", name=_name(table, entry.seat))
    if entry.is_repair:
        text = say("The rules were corrected, so the action under way starts again, with the same dice.")
    return {
        "text": text.render(language),
        "kind": "hand",
        "side": None,
        "dice": [],
        "details": [],
        "path": [],
        "flash": "",
        "ability": "",
    }


def _name(table: Table, seat: int) -> str | Message:
    return say("the judge") if seat == JUDGE else table.sheet.seats[seat].name


def _proposal_view(table: Table, proposal: Proposal, language: str) -> ProposalView:
    name = _name(table, proposal.by)
    if proposal.kind is Request.ADJUST:
        happenings = consent.rehearse(table, from_text(Adjustment, proposal.adjustment)).happenings
        what = " ".join(line["text"] for line in lines(table.started.state, happenings, language))
        text = say("{name} asks for an adjustment. {what}", name=name, what=what)
    elif proposal.kind is Request.REMATCH:
        text = say("{name} offers a rematch.", name=name)
    elif JUDGE in proposal.waiting:
        text = say("{name} asks the judge to take back their last move.", name=name)
    else:
        text = say("{name} asks to take back their last move, and all that followed it.", name=name)
    return {
        "id": proposal.id,
        "kind": proposal.kind,
        "by": proposal.by,
        "text": text.render(language),
        "waiting": list(proposal.waiting),
    }


def _clock_view(sheet: Sheet, now: int) -> ClockView | None:
    if sheet.clock is None or sheet.terms.clock is None:
        return None
    left = [each / 1000 for each in sheet.clock.left_at(now)]
    return {"kind": sheet.terms.clock.kind, "left": left, "running": sheet.clock.running}


def _order_views(table: Table, seat: int, language: str) -> list[OrderView]:
    game, given = table.started.game, table.sheet.seats[seat].orders
    return [
        {
            "figure": figure,
            "figure_name": game.figure(figure).name,
            "ability": ability,
            "ability_name": game.ability_name(ability).render(language),
            "order": orders.order_for(given, figure, ability),
        }
        for figure, ability in orders.subjects(game, seat, given)
    ]
