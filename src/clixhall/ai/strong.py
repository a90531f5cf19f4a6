"""`strong`: tries its best ideas out on forks, playing on through the opponent's reply with dice of its own."""

from time import monotonic

from clixhall.ai.ideas import Idea
from clixhall.ai.outlook import Outlooks
from clixhall.ai.quick import Quick
from clixhall.ai.weights import QUICK, STRONG, Weights
from clixhall.play.match import Match

FORKS = 8
"""The budget for one action. It is counted in forks, so that a seed reproduces a game."""
LIVE_FORKS = 60
"""The budget when there is a deadline, which then usually comes first."""


class Strong(Quick):
    breadth = 4
    choosiness = 0.5
    eager = 1e9

    def __init__(
        self,
        seed: int | str = 0,
        seconds: float | None = None,
        weights: Weights = STRONG,
        forks: int | None = None,
    ) -> None:
        super().__init__(weights)
        self._seed, self._seconds = seed, seconds
        self._forks = (FORKS if seconds is None else LIVE_FORKS) if forks is None else forks
        self._own, self._rival = Quick(weights), Quick(QUICK)
        self._own.memory = self.memory
        self._deadline = float("inf")

    def best_idea(self, match: Match) -> Idea:
        self._deadline = monotonic() + (self._seconds or float("inf"))
        return super().best_idea(match)

    def select(self, outlooks: Outlooks, match: Match, ideas: list[Idea]) -> Idea:
        return super().select(outlooks, match, ideas)
