"""What a seat does in its own right: answer, give orders, concede."""

from collections.abc import Iterable
from dataclasses import replace

from clixhall.engine.decisions import Answer, Decision, Intervention, Option
from clixhall.engine.referee import Concede
from clixhall.language import InputError, say
from clixhall.play.match import GAME_OVER
from clixhall.play.plans import Plan
from clixhall.table import orders
from clixhall.table.errors import NotAllowedError, StaleError
from clixhall.table.sheet import Order, Status
from clixhall.table.table import Script, Table


def check_seq(table: Table, seq: int) -> None:
    if seq != table.sheet.seq:
        raise StaleError(say("The game has moved on since then; this changed nothing."))


def open_decision(table: Table, seat: int) -> Decision:
    """The decision that waits for this seat."""
    if (decision := table.started.decision) is None or table.sheet.is_over:
        raise StaleError(GAME_OVER)
    if decision.seat != seat:
        raise NotAllowedError(say("The game is waiting for another seat."))
    return decision


def answer(
    table: Table, seat: int, seq: int, move: Answer | Plan | Script, *, not_again: bool = False
) -> None:
    """`not_again` declines what this prompt offers for the rest of the turn."""
    check_seq(table, seq)
    decision, turn = open_decision(table, seat), table.sheet.turn
    answers = [each for _, each in move] if isinstance(move, tuple) else [move]
    if any(
        isinstance(each, Intervention) for each in answers
    ):  # these name a seat, and have routes of their own
        raise InputError(say("That does not answer what the game is asking."))
    table.play(move)
    if not_again:
        given = orders.for_turn(table.sheet.seats[seat].orders, turn)
        declined = {*given.declined, *(option.ability for option in orders.optional_uses(decision))}
        table.note_seat(seat, orders=replace(given, declined=tuple(sorted(declined)), ask_everything=False))


def give_orders(
    table: Table, seat: int, changes: Iterable[tuple[str, str, Order]], ask_everything: bool | None = None
) -> None:
    given = orders.for_turn(table.sheet.seats[seat].orders, table.sheet.turn)
    known = {*orders.subjects(table.started.game, seat, given)}
    known |= {(each.figure, each.ability) for each in _offered(table, seat) if each.figure}
    for figure, ability, order in changes:
        if (figure, ability) not in known:
            raise InputError(say("No figure of yours can be given that order now."))
        given = orders.with_order(given, figure, ability, order)
    if ask_everything is not None:
        given = replace(given, ask_everything=ask_everything, declined=())
    table.note_seat(seat, orders=given)


def _offered(table: Table, seat: int) -> tuple[Option, ...]:
    decision = table.decision
    return orders.optional_uses(decision) if decision and decision.seat == seat else ()


def concede(table: Table, seat: int) -> None:
    """Give up the game or, while seats are still open, close the table."""
    if table.sheet.is_over:
        raise StaleError(GAME_OVER)
    if table.sheet.status is Status.WAITING:
        table.note(status=Status.ABANDONED, waiting_for=None, computer_at=None, proposal=None)
    else:
        table.play(Concede(seat))
