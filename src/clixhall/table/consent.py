"""Undo, adjustments by hand and rematches: what the other people at a table may have to agree to."""

from dataclasses import replace
from functools import partial

from clixhall.effects.trees import find
from clixhall.engine.nodes import Verb
from clixhall.engine.referee import Adjustment
from clixhall.language import InputError, say
from clixhall.model.records import Record
from clixhall.play.dice import assumed
from clixhall.play.match import GAME_OVER, Played
from clixhall.table import keys, rows
from clixhall.table.errors import NotAllowedError, StaleError
from clixhall.table.moves import check_seq
from clixhall.table.opening import lay_table
from clixhall.table.sheet import Orders, Proposal, Request, Status
from clixhall.table.table import Table
from clixhall.table.terms import JUDGE, Policy, Sitter
from clixhall.table.undoing import Undo, find_undo

MOST_PARTS = 8
LARGEST_NUMBER = 10_000


def undo_for(table: Table, seat: int) -> Undo | None:
    """What this seat could ask to take back. A game against others that is over stays over."""
    sheet = table.sheet
    decides_alone = seat == JUDGE or sheet.terms.policy is Policy.PRACTICE
    if table.match is None or sheet.rematch or (sheet.is_over and not decides_alone):
        return None
    return find_undo(table.match, sheet.people if decides_alone else (seat,), sheet.terms, table.was_chosen)


def undo_needs(table: Table, seat: int, undo: Undo) -> tuple[int, ...]:
    if undo.is_harmless or seat == JUDGE:
        return ()
    return (JUDGE,) if table.sheet.terms.policy is Policy.EVENT else _others(table, seat)


def ask_undo(table: Table, seat: int, seq: int, now: int) -> None:
    check_seq(table, seq)
    if (undo := undo_for(table, seat)) is None:
        raise InputError(say("There is nothing to take back."))
    _propose(table, Proposal(table.version, Request.UNDO, seat, undo_needs(table, seat, undo)), now)


def ask_adjustment(table: Table, seat: int, seq: int, adjustment: Adjustment, now: int) -> None:
    check_seq(table, seq)
    if table.sheet.is_over:
        raise StaleError(GAME_OVER)
    if seat != JUDGE:
        adjustment = replace(adjustment, seat=seat)
    _check_size(adjustment.verb)
    rehearse(table, adjustment)
    proposal = Proposal(table.version, Request.ADJUST, seat, _others(table, seat), rows.to_text(adjustment))
    _propose(table, proposal, now)


def _check_size(verb: Verb) -> None:
    """Verbs nest, so that a few lines could otherwise ask for work without end."""
    if len(find(verb, Verb)) > 1 or len(find(verb, Record)) > MOST_PARTS:
        raise InputError(say("An adjustment does one simple thing; make several instead."))
    if any(abs(number) > LARGEST_NUMBER for number in find(verb, int)):
        raise InputError(say("No number in an adjustment may be over {limit}.", limit=LARGEST_NUMBER))


def rehearse(table: Table, adjustment: Adjustment) -> Played:
    """What an adjustment would do. Its verb comes from a client, and may fit nothing in this game."""
    try:
        return table.started.fork(assumed).answer(adjustment)
    except (LookupError, ValueError, TypeError, AssertionError, NotImplementedError) as error:
        raise InputError(say("That adjustment cannot be made here.")) from error


def ask_rematch(table: Table, seat: int, now: int) -> None:
    sheet = table.sheet
    if sheet.terms.policy is Policy.EVENT:
        raise NotAllowedError(say("An event's games are paired by its desk."))
    if sheet.status is not Status.FINISHED:
        raise StaleError(say("A rematch can be asked for once the game is over."))
    if sheet.proposal and seat in sheet.proposal.waiting:
        reply(table, seat, sheet.proposal.id, now, agree=True)
    elif not sheet.proposal and not sheet.rematch:
        _propose(table, Proposal(table.version, Request.REMATCH, seat, _others(table, seat)), now)


def reply(table: Table, seat: int, proposal_id: int, now: int, *, agree: bool) -> None:
    """One refusal ends a proposal, and so does its maker's. The judge's consent is enough for all."""
    proposal = table.sheet.proposal
    if proposal is None or proposal.id != proposal_id:
        raise StaleError(say("That request has lapsed."))
    if seat not in (*proposal.waiting, JUDGE) and (agree or seat != proposal.by):
        raise NotAllowedError(say("That request is waiting for someone else."))
    waiting = tuple(each for each in proposal.waiting if seat not in (each, JUDGE))
    if agree:
        _propose(table, replace(proposal, waiting=waiting), now)
    else:
        table.note(proposal=None)


def _others(table: Table, seat: int) -> tuple[int, ...]:
    """The other people who have a say: those still playing or, afterwards, all who played."""
    sheet, sides = table.sheet, table.started.state.sides
    if seat == JUDGE or sheet.terms.policy is Policy.PRACTICE:
        return ()
    return tuple(each for each in sheet.people if each != seat and (sheet.is_over or not sides[each].is_out))


def _propose(table: Table, proposal: Proposal, now: int) -> None:
    if proposal.waiting:
        table.note(proposal=proposal)
    elif proposal.kind is Request.UNDO:
        _rewind(table, proposal.by)
    elif proposal.kind is Request.ADJUST:
        table.play(rows.from_text(Adjustment, proposal.adjustment))
    else:
        _open_rematch(table, now)


def _rewind(table: Table, seat: int) -> None:
    undo = undo_for(table, seat)
    assert undo is not None  # a proposal lapses as soon as the game moves
    table.started.rewind(undo.to, seat)
    table.note(rewound=table.sheet.rewound or not undo.is_harmless)
    for number, each in enumerate(table.sheet.seats):  # or the prompt that we return to could answer itself
        table.note_seat(number, orders=replace(each.orders, declined=()))


def _open_rematch(table: Table, now: int) -> None:
    seats = table.sheet.seats
    again = lay_table(table.setup, [Sitter(each.name, each.player) for each in seats], table.sheet.terms)
    for number, each in enumerate(seats):
        again.note_seat(number, orders=Orders(each.orders.standing))
    again.settle(now)
    again.writes.append(partial(keys.copy, game_id=table.id, to_game=again.id))
    table.writes.append(partial(rows.insert, table=again, owner=None, now=now))
    table.note(proposal=None, rematch=again.id)
