"""Starting an action on a copy of the game, to see what it asks for. No power is known here by name."""

from collections.abc import Coroutine
from types import TracebackType
from typing import Any, NamedTuple

from clixhall.board.squares import Mask
from clixhall.engine.actions import ChooseAction, Offer, perform
from clixhall.engine.decisions import Answer, ChooseFigures, Decision, Roll, Route
from clixhall.engine.frames import GameEnds
from clixhall.engine.game import Game
from clixhall.engine.rolls import BREAK_AWAY_ROLL
from clixhall.engine.routes import ChooseRoute, MoveOptions
from clixhall.engine.terms import AttackKind, Cost
from clixhall.model.state import FigureId

ATTACK_OF_COST = {Cost.CLOSE: AttackKind.CLOSE, Cost.RANGE: AttackKind.RANGE}


class Rehearsal:
    """One action's body, whoever's turn it is and whatever it costs. It stops at every decision."""

    def __init__(self, game: Game, offer: Offer) -> None:
        self.game = Game(game.state.copy(), game.rules, game.read)
        self._procedure: Coroutine[Any, Any, object] = perform(self.game, offer, nested=False)
        self.decision: Decision | None = None
        self.answer(None)

    def answer(self, answer: Answer | None) -> None:
        try:
            self.decision = self._procedure.send(answer)
        except (StopIteration, GameEnds):
            self.decision = None

    def skip_interruptions(self) -> Decision | None:
        """Go past break away and optional effects, to the next stage of the action itself."""
        while (decision := self.decision) and (
            decision.purpose == "use" or (isinstance(decision, Roll) and decision.purpose == BREAK_AWAY_ROLL)
        ):
            self.answer(decision.default)
        return self.decision

    def __enter__(self) -> "Rehearsal":
        return self

    def __exit__(self, kind: object, error: object, trace: TracebackType | None) -> None:
        self._procedure.close()


class Opening(NamedTuple):
    """How an action starts: by choosing among figures, or with a move that an attack may follow."""

    figures: tuple[FigureId, ...] = ()
    move: MoveOptions | None = None
    ends: Mask = 0
    attacks: tuple[AttackKind, ...] = ()


def opening_of(rehearsal: Rehearsal) -> Opening:
    """Leaves the rehearsal where an attack would be chosen, so that queries see that moment."""
    first = rehearsal.skip_interruptions()
    if isinstance(first, ChooseFigures):
        return Opening(first.options)
    if not isinstance(first, ChooseRoute):
        attack = rehearsal.game.attack
        return Opening(tuple(attack.targets) if attack else ())
    ends = first.options.ends
    rehearsal.answer(Route(first.options.figure.at))  # staying put shows what comes after the move
    match rehearsal.skip_interruptions():
        case ChooseAction(costs=costs):
            attacks = tuple(kind for cost, kind in ATTACK_OF_COST.items() if cost in costs)
        case ChooseFigures():
            attacks = tuple(AttackKind)
        case _:
            attacks = ()
    return Opening((), first.options, ends, attacks)
