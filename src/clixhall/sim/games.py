"""One simulated game: its order, playing it, and its outcome. This is all that a worker needs."""

import gc
import threading
import traceback
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import clixhall.cardtext
from clixhall.ai import make_bot, play_out
from clixhall.model.cards import Card
from clixhall.model.codec import Json, encode
from clixhall.model.events import Damaged, ZoneChanged
from clixhall.model.forces import Setup
from clixhall.model.state import FigureId, Zone
from clixhall.play.dice import seeded
from clixhall.play.match import Match
from clixhall.play.saves import FORMAT, VERSION, Save

_ONE_AT_A_TIME = threading.Lock()
"""A Dask worker may have several threads, which would only share one core and its caches."""
_GAMES_REMEMBERED = 100
"""Compiled text is dropped after so many, or random forces would fill a worker with the whole library."""
_OBJECTS_A_COLLECTION = 20_000
"""At Python's usual 700, looking for garbage takes a tenth of a game."""
_played = count(1)


class Order(NamedTuple):
    """Everything that decides a game. The same order always gives the same game."""

    number: int
    setup: Setup
    bots: tuple[str, ...]
    seed: str
    wants_save: bool = False
    version: int = 0
    """Which version of side A this is, where two are compared."""


class FigureOutcome(NamedTuple):
    side: int
    unit: str
    name: str
    points: int
    dealt: int
    taken: int
    kos: int
    survived: bool


class LeftOut(NamedTuple):
    """Card text that nobody applied."""

    unit: str
    name: str
    title: str
    text: str


class Outcome(NamedTuple):
    number: int
    map: str
    first: int | None
    winner: int | None = None
    scores: tuple[int, ...] = (0, 0)
    rounds: int = 0
    actions: int = 0
    figures: tuple[FigureOutcome, ...] = ()
    left_out: tuple[LeftOut, ...] = ()
    error: str = ""
    save: dict[str, Json] | None = None
    """Present if it was asked for, and after any error."""


def play_order(order: Order) -> Outcome:
    """Play a game. If it raises, the outcome has the traceback, and a save of all that came before."""
    match = None
    try:
        with _ONE_AT_A_TIME, _thrift():
            match = start(order)
            finish(order, match)
            return _outcome(order, match)
    except Exception:
        return failure(order, traceback.format_exc(), match)


@contextmanager
def _thrift() -> Iterator[None]:
    if next(_played) % _GAMES_REMEMBERED == 0:
        clixhall.cardtext.forget()
        gc.collect()
    usual = gc.get_threshold()
    gc.set_threshold(_OBJECTS_A_COLLECTION)
    try:
        yield
    finally:
        gc.set_threshold(*usual)


def start(order: Order) -> Match:
    forces = tuple(
        replace(force, entries=tuple(replace(entry, card=_interned(entry.card)) for entry in force.entries))
        for force in order.setup.forces
    )
    return Match(replace(order.setup, forces=forces), seeded(order.seed))


def finish(order: Order, match: Match) -> None:
    bots = {name: make_bot(name, f"bot:{order.seed}") for name in order.bots}
    play_out(match, [bots[name] for name in order.bots])


@lru_cache(maxsize=256)
def _interned(card: Card) -> Card:
    """The engine caches by a card's identity, and each order brings its own copies."""
    return card


def failure(order: Order, error: str, match: Match | None = None) -> Outcome:
    return _blank(order)._replace(error=error, save=_save(order, match) | {"error": error})


def _blank(order: Order) -> Outcome:
    setup = order.setup
    return Outcome(order.number, setup.map.name if setup.map else "", setup.first_player)


def _save(order: Order, match: Match | None) -> dict[str, Json]:
    save = Save(order.setup, tuple(match.history) if match else (), order.seed)
    return {"format": FORMAT, "version": VERSION, **encode(save), "bots": list(order.bots)}


def _outcome(order: Order, match: Match) -> Outcome:
    state = match.state
    return _blank(order)._replace(
        winner=state.winner,
        scores=tuple(side.score for side in state.sides),
        rounds=state.round,
        actions=state.actions_played,
        figures=_figures(match),
        left_out=_left_out(order.setup),
        save=_save(order, match) if order.wants_save else None,
    )


def _figures(match: Match) -> tuple[FigureOutcome, ...]:
    """For the starting forces. What a generated figure does counts for its maker."""
    figures = match.state.figures
    dealt, taken, kos = Counter[FigureId](), Counter[FigureId](), Counter[FigureId]()
    last_hurt: dict[FigureId, FigureId | None] = {}
    for happening in match.happenings():
        event = happening.event
        if isinstance(event, Damaged) and event.taken:
            taken[event.figure] += event.taken
            dealer = figures[event.dealer] if event.dealer else None
            last_hurt[event.figure] = None
            if dealer and dealer.owner != figures[event.figure].owner:
                last_hurt[event.figure] = credited = dealer.maker or dealer.id
                dealt[credited] += event.taken
        elif isinstance(event, ZoneChanged) and event.zone is Zone.KO and (by := last_hurt.get(event.figure)):
            kos[by] += 1
    return tuple(
        FigureOutcome(
            side, entry.card.id, entry.card.name, entry.points, dealt[each.id], taken[each.id], kos[each.id],
            each.zone not in (Zone.KO, Zone.REMOVED),
        )
        for side, force in enumerate(match.setup.forces)
        for entry, each in zip(force.figures, (f for f in figures.values() if f.owner == side), strict=False)
    )  # fmt: skip


def _left_out(setup: Setup) -> tuple[LeftOut, ...]:
    found = []
    for entry in (entry for force in setup.forces for entry in force.entries + force.sideline):
        for card in (entry.card, *entry.assigned):
            for index, text in enumerate(card.texts):
                if text.type == "costed_trait" and card is entry.card and index not in entry.paid_texts:
                    continue
                compiled = clixhall.cardtext.read(card, text)
                if compiled.status is not clixhall.cardtext.Status.AUTOMATIC:
                    found.append(
                        LeftOut(card.id, card.name, text.name, " ".join(compiled.unread) or text.text)
                    )
    return tuple(dict.fromkeys(found))
