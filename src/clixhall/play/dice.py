"""Where rolls come from. Dice are outside the state, so no view of a game can give them away."""

import hashlib
from collections.abc import Callable, Iterable

from clixhall.engine.decisions import Roll
from clixhall.language import InputError, say
from clixhall.model.state import GameState

Dice = Callable[[Roll, GameState], tuple[int, ...]]
Seed = int | str


def occasion(roll: Roll, state: GameState) -> tuple[object, ...]:
    """What tells a roll from the others of its game, by whatever route it is reached."""
    return state.turn, str(roll.roller), str(roll.purpose), roll.against, roll.ordinal


def seeded(seed: Seed) -> Dice:
    """Dice that depend on the turn, the roller, the kind of roll, its target and how many came before.

    The same attack after an undo therefore meets the same dice, by whatever route.
    """

    def throw(roll: Roll, state: GameState) -> tuple[int, ...]:
        key = repr((str(seed), *occasion(roll, state)))
        number = int.from_bytes(hashlib.blake2b(key.encode(), digest_size=32).digest())
        return tuple(number // 6**place % 6 + 1 for place in range(roll.dice))

    return throw


def assumed(roll: Roll, state: GameState) -> tuple[int, ...]:
    """Dice that let a plan go ahead: break aways and attacks succeed, and defenses fail."""
    return roll.assumed


class Scripted:
    """Dice given in advance, in the order that they are rolled."""

    def __init__(self, faces: Iterable[int]) -> None:
        self.left = list(faces)

    def __call__(self, roll: Roll, state: GameState) -> tuple[int, ...]:
        if len(self.left) < roll.dice:
            raise InputError(
                say("There are too few dice: add a roll for {kind} to `dice`.", kind=roll.purpose)
            )
        faces, self.left = self.left[: roll.dice], self.left[roll.dice :]
        return tuple(faces)
