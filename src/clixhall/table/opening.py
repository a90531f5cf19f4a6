"""Laying a new table."""

from collections.abc import Sequence
from functools import partial

from clixhall.editions import ruleset
from clixhall.language import InputError, say
from clixhall.model.forces import Force, Setup
from clixhall.play.match import Played
from clixhall.store.tokens import new_id, new_token
from clixhall.table import keys
from clixhall.table.clocks import Clock
from clixhall.table.sheet import Seat, Sheet
from clixhall.table.table import Table
from clixhall.table.terms import Sitter, Terms

TO_BE_BROUGHT = Force("", ())
"""Stands in a set-up for the force that an open seat's player will bring."""


def force_title(force: Force) -> str:
    return force.name or ("" if force == TO_BE_BROUGHT else "?")


def lay_table(
    setup: Setup,
    sitters: Sequence[Sitter],
    terms: Terms,
    *,
    game_id: str | None = None,
    visitor: str | None = None,
    seed: str | None = None,
    history: Sequence[Played] = (),
) -> Table:
    """A table that is yet to be settled and stored. Its seats' tokens go in `visitor`'s list of games."""
    ruleset(setup.rules)
    if len(sitters) != len(setup.forces):
        raise InputError(say("A table needs one player for each force."))
    seats = tuple(
        Seat(sitter.name, sitter.player, force_title(force), sitter.is_open)
        for sitter, force in zip(sitters, setup.forces, strict=True)
    )
    clock = Clock.wound(terms.clock, len(seats)) if terms.clock else None
    sheet = Sheet(
        terms, seats, setup.rules, setup.build_total, map=setup.map.name if setup.map else "", clock=clock
    )
    table = Table(game_id or new_id(), sheet, setup, seed or new_token())
    if history:
        table.resume([(entry, False) for entry in history])
    table.writes += [
        partial(
            keys.add, game_id=table.id, seat=seat, token=each.token, visitor=visitor, invitation=each.is_open
        )
        for seat, each in enumerate(sitters)
        if each.token
    ]
    return table
