"""What is to be simulated, and the order for each of its games."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random

from clixhall.ai import make_bot
from clixhall.editions import ruleset
from clixhall.language import InputError, Message, say
from clixhall.language.messages import verbatim
from clixhall.library.library import Library
from clixhall.model.forces import Force, Setup
from clixhall.sim.games import Order

MIRROR = "mirror"
RANDOM_MAP = "random"
MOST_GAMES = 1_000_000
_RANDOM = re.compile(r"random(?: *:.*)?", re.IGNORECASE)

Lineup = Force | str
"""A force, or `random:POINTS` for a fresh one in each game; for side B, also `mirror`."""


def is_drawn(text: str) -> bool:
    """Whether a line-up is a wish for a random force, and not a list."""
    return _RANDOM.fullmatch(text.strip()) is not None


def read_lineup(library: Library, text: str | bytes, name: str = "") -> Lineup:
    """From a team list, a ready-made team's id, `random:POINTS` or `mirror`."""
    if isinstance(text, str) and text.strip().lower() == MIRROR:
        return MIRROR
    force = library.force(text, Random(0), name)
    return text.strip() if isinstance(text, str) and is_drawn(text) else force


def build_total_for(forces: Iterable[Force]) -> int:
    """The least whole hundred that every force fits in."""
    return max(1, *(-(-force.points // 100) for force in forces)) * 100


def lineup_name(lineup: Lineup) -> Message:
    if isinstance(lineup, Force):
        return verbatim(lineup.name)
    if lineup == MIRROR:
        return say("Its mirror")
    return say("Random forces of {points}", points=lineup.partition(":")[2].strip() or "300")


@dataclass(frozen=True)
class Matchup:
    a: Lineup
    b: Lineup
    games: int = 100
    maps: tuple[str, ...] = (RANDOM_MAP,)
    """Taken in turn, two games at a time, so that each side goes first on each."""
    bots: tuple[str, str] = ("quick", "quick")
    rules: str = "2021"
    seed: int = 0

    def check(self, library: Library) -> None:
        """Raise InputError now for whatever would fail in every game."""
        if self.a == MIRROR:
            raise InputError(say("Only the second force can be a mirror."))
        if not 1 <= self.games <= MOST_GAMES:
            raise InputError(say("The number of games must be from 1 to {most}.", most=MOST_GAMES))
        ruleset(self.rules)
        for name in self.bots:
            make_bot(name)
        for name in self.maps:
            library.choose_map(name)
        self.order(library, 0)

    def order(self, library: Library, number: int, *, wants_save: bool = False) -> Order:
        """Each force and the map has a stream of its own, so that changing one leaves the others alone."""
        seed = f"{self.seed}:{number}"
        a = _draw(library, self.a, self.rules, f"{seed}:a")
        b = a if self.b == MIRROR else _draw(library, self.b, self.rules, f"{seed}:b")
        game_map = library.choose_map(self.maps[number // 2 % len(self.maps)], Random(f"{seed}:map"))
        setup = Setup((a, b), self.rules, game_map, build_total_for((a, b)), first_player=number % 2)
        return Order(number, setup, self.bots, seed, wants_save)


def _draw(library: Library, lineup: Lineup, rules: str, seed: str) -> Force:
    return lineup if isinstance(lineup, Force) else library.force(lineup, Random(seed), rules=rules)
