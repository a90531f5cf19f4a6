"""The computer's answers at a table. It thinks on a fork that has no dice."""

import logging
import multiprocessing
import os
import signal
import threading
from functools import cache
from random import Random

from clixhall.ai import Move, make_move
from clixhall.ai.bots import choose
from clixhall.ai.running import MOST_MOVES_A_TURN
from clixhall.play.effort import OverworkError, allowing
from clixhall.play.match import Match
from clixhall.play.plans import Plan, RefusedError
from clixhall.store.database import open_database
from clixhall.store.tokens import digest
from clixhall.table.table import Table
from clixhall.table.tables import Tables

INSTANT_PLAYERS = ("random", "gentle", "quick")
FEW_FIGURES = 24
THINKING_SECONDS = 1.5

log = logging.getLogger(__name__)


def is_instant(table: Table) -> bool:
    """Whether the move that a table waits for is found in less time than it takes to ask another process."""
    if (decision := table.decision) is None:
        return True
    player = table.sheet.seats[decision.seat].player
    return player in INSTANT_PLAYERS and len(table.started.state.figures) <= FEW_FIGURES


def whim(table: Table) -> Random:
    """A player's own chance. It repeats with the game's seed, and tells nothing of the dice."""
    return Random(digest(f"computer:{table.seed}:{table.sheet.seq}"))


def think(player: str, position: Match, random: Random, *, hide_dials: bool) -> Move:
    """A move that the game will take. If the player finds none, or has a fault, the game still goes on."""
    assert position.decision is not None
    try:
        move = choose(player, position, random, seconds=THINKING_SECONDS, hide_dials=hide_dials)
        make_move(position.fork(None), move)
    except OverworkError:
        raise
    except Exception:
        log.exception("The %s player gave no legal move, and takes the default.", player)
        return position.decision.default
    return move


def hint(position: Match, random: Random, *, hide_dials: bool) -> Move:
    """What `quick` would answer. A person's plans are checked whole, so one that fails that is only begun."""
    move = think("quick", position, random, hide_dials=hide_dials)
    if isinstance(move, Plan):
        try:
            position.rehearse(move)
        except RefusedError:
            return make_move(position.fork(None), move).answers[0]
    return move


def next_move(tables: Tables, game_id: str) -> tuple[int, Move] | None:
    """The move that a table waits for from the computer, with the `seq` that it is for."""
    with tables.reading(game_id) as table:
        sheet, decision = table.sheet, table.decision
        if sheet.computer_at is None or decision is None:
            return None
        line = table.started.line
        if len(line) > MOST_MOVES_A_TURN and line[-MOST_MOVES_A_TURN].turn == sheet.turn:
            return sheet.seq, decision.default
        position, random = table.started.fork(None), whim(table)
    return sheet.seq, think(
        sheet.seats[decision.seat].player, position, random, hide_dials=sheet.terms.hide_dials
    )


# In a worker process


def start_worker() -> None:
    """A worker gives way to the server for the processor, and ends with it however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(10)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


@cache
def _tables_at(url: str) -> Tables:
    return Tables(open_database(url))


def next_move_at(url: str, game_id: str, rule_seconds: float) -> tuple[int, Move] | None:
    with allowing(rule_seconds):
        return next_move(_tables_at(url), game_id)
