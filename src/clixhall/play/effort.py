"""A limit on how long the rules may work without a break.

Card text and saves come from visitors, and a small effect can nest its loops so deeply that it never ends.
Every such loop reads the game's state, so that is where the time is checked. Games made outside `allowing`,
such as the simulator's, are not watched and pay nothing.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from clixhall.engine.game import Game
from clixhall.language import say
from clixhall.model.state import Figure, GameState

_READS_A_CHECK = 1024


class OverworkError(Exception):
    """Not an InputError, which promises that nothing changed: this leaves its game in mid-step."""

    message = say("An effect in this game takes too long to work out, so nothing was changed.")


@dataclass(eq=False)
class _Allowance:
    seconds: float


_allowance: ContextVar[_Allowance | None] = ContextVar("allowance", default=None)


@contextmanager
def allowing(seconds: float) -> Iterator[None]:
    """Within the block, work on any one game raises OverworkError after so much processor time."""
    before = _allowance.set(_Allowance(seconds))
    try:
        yield
    finally:
        _allowance.reset(before)


class _WatchedGame(Game):
    _reads = 0
    _timed: tuple[_Allowance, int] | None = None
    """The block and the thread that `_deadline` is for. A table's game outlives both."""
    _deadline = 0.0

    @property
    def state(self) -> GameState:
        self._note_read()
        return self._state

    @state.setter
    def state(self, state: GameState) -> None:
        self._state = state

    def on_map(self) -> list[Figure]:
        self._note_read()
        return super().on_map()

    def _note_read(self) -> None:
        self._reads += 1
        if self._reads % _READS_A_CHECK or (allowance := _allowance.get()) is None:
            return
        if self._timed != (timed := (allowance, threading.get_ident())):
            self._timed, self._deadline = timed, time.thread_time() + allowance.seconds
        elif time.thread_time() > self._deadline:
            raise OverworkError


def game_class() -> type[Game]:
    return _WatchedGame if _allowance.get() else Game
