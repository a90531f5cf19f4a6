"""A game for a program to play."""

import json
import secrets
from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path

from clixhall import ai
from clixhall.api.sights import Choice, Figure, choices_of, figure_seen
from clixhall.language import InputError, say
from clixhall.library.files import read_json
from clixhall.model.forces import Force, Setup
from clixhall.model.maps import GameMap
from clixhall.model.state import GameState
from clixhall.play.dice import seeded
from clixhall.play.log import lines
from clixhall.play.match import GAME_OVER, Match, Played
from clixhall.play.saves import read_save, resume, write_save
from clixhall.sim.matchups import build_total_for
from clixhall.store.files import write_text

Bot = Callable[["Game"], Choice]
"""Anything that is given a game, and returns one of its choices."""


class Game:
    """Side `n` plays `forces[n]`. The same seed and the same choices give the same game."""

    def __init__(
        self, forces: Sequence[Force], map: GameMap, *, rules: str = "2021", seed: int | str | None = None,
        first: int | None = None,
    ) -> None:  # fmt: skip
        if not 2 <= len(forces) <= 4:
            raise InputError(say("A game needs from two to four forces."))
        if first is not None and not 0 <= first < len(forces):
            raise InputError(say("That seat is not in the game."))
        self._seed = _seed_or_any(seed)
        setup = Setup(tuple(forces), rules, map, build_total_for(forces), first_player=first)
        self._match = Match(setup, seeded(self._seed))

    @classmethod
    def _around(cls, match: Match, seed: str) -> "Game":
        game = cls.__new__(cls)
        game._match, game._seed = match, seed
        return game

    @classmethod
    def load(cls, path: str | PathLike[str]) -> "Game":
        save = read_save(read_json(Path(path)))
        seed = _seed_or_any(save.seed)
        return cls._around(resume(save, seed), seed)

    def save(self, path: str | PathLike[str]) -> None:
        """Write the game, with its seed, as `clixhall replay` and the browser read it."""
        write_text(Path(path), json.dumps(write_save(self._match, self._seed)))

    def fork(self, seed: int | str | None = None) -> "Game":
        """A copy to try things on. Its dice are its own, so it tells nothing of those to come here."""
        seed = _seed_or_any(seed)
        twin = self._match.fork(seeded(seed))
        twin.history, twin.line = list[Played](self._match.history), list(self._match.line)
        return self._around(twin, seed)

    @property
    def seat(self) -> int | None:
        """Who must decide now; None once the game is over."""
        return self._match.decision.seat if self._match.decision else None

    @property
    def asks(self) -> str:
        """What is being decided: `action`, `to`, `targets`, `use`, `deploy`..."""
        return self._match.decision.purpose if self._match.decision else ""

    @property
    def is_over(self) -> bool:
        return self._match.is_over

    @property
    def winner(self) -> int | None:
        return self._match.state.winner

    @property
    def round(self) -> int:
        return self._match.state.round

    @property
    def scores(self) -> tuple[int, ...]:
        return tuple(side.score for side in self._match.state.sides)

    def figures(self) -> list[Figure]:
        game = self._match.game
        return [figure_seen(game, figure) for figure in game.on_map()]

    def choices(self) -> list[Choice]:
        return choices_of(self._match.decision) if self._match.decision else []

    def log(self, language: str = "en") -> list[str]:
        match = self._match
        return [line["text"] for line in lines(GameState(match.setup), match.happenings(), language)]

    def play(self, choice: Choice) -> None:
        """Raises InputError, and changes nothing, if the choice is not legal now."""
        ai.make_move(self._match, choice._move)

    def play_out(self, bots: Sequence[Bot], most_rounds: int = ai.MOST_ROUNDS) -> int | None:
        """Let one bot for each side play on. Gives the winner, or None if the rounds run out."""
        if len(bots) != len(self._match.setup.forces):
            raise InputError(say("A table needs one player for each force."))
        ai.play_out(self._match, [_Plugged(each, self) for each in bots], most_rounds)
        return self.winner


def _seed_or_any(seed: int | str | None) -> str:
    return secrets.token_hex(16) if seed is None else str(seed)


class _Plugged:
    def __init__(self, player: Bot, game: Game) -> None:
        self._player, self._game = player, game

    def choose(self, match: Match) -> ai.Move:
        return self._player(self._game)._move


def bot(name: str, seed: int | str = 0) -> Bot:
    """A built-in player: `random`, `gentle`, `quick` or `strong`."""
    player = ai.make_bot(name, seed)

    def choose(game: Game) -> Choice:
        if game.is_over:
            raise InputError(GAME_OVER)
        return Choice("plan", _move=player.choose(game._match))

    return choose
