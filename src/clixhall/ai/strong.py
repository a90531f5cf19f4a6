"""`strong`: tries several ways of playing the whole turn on forks, each through the opponent's reply."""

from dataclasses import dataclass, field, replace
from statistics import fmean
from time import monotonic

from clixhall.ai.advice import Move
from clixhall.ai.ideas import Idea
from clixhall.ai.lookahead import Line, fork_at_rest, play_turn, prospects
from clixhall.ai.quick import Quick
from clixhall.ai.strikes import may_act, sightings
from clixhall.ai.weights import STRONG, Weights
from clixhall.model.state import FigureId
from clixhall.play.dice import seeded
from clixhall.play.match import Match

FORKS = 12
"""The budget for one search. It is counted in forks, so that a seed reproduces a game."""
_MOST_QUARRIES = 2
_FOLLOWING = 0.7
"""How much the attacks that are left open after the reply count."""
_CONVINCING = 1.0
"""What another way must gain over the usual one, since a few throws of the dice prove little."""


class Thorough(Quick):
    breadth = 3
    choosiness = 0.6
    eager = 6.0


@dataclass
class _Candidate:
    player: Quick
    bias: float = 0.0
    gains: list[float] = field(default_factory=list)

    def score(self, samples: int) -> float:
        return fmean(self.gains[:samples]) + self.bias


class Strong(Thorough):
    def __init__(
        self, seed: int | str = 0, seconds: float | None = None, weights: Weights = STRONG, forks: int = FORKS
    ) -> None:
        super().__init__(weights)
        self._seed, self._seconds, self._forks = seed, seconds, forks
        self._rival = Quick(weights, self.memory)
        self._rival.breadth = 1
        self._chosen: tuple[object, int, Quick] | None = None
        self._deadline = float("inf")

    def best_idea(self, match: Match) -> Idea:
        """The way of playing is searched for once a turn, or at every action by a bot with no memory."""
        if not self._chosen or self._chosen[:2] != (match.game, match.state.turn):
            self._deadline = monotonic() + (float("inf") if self._seconds is None else self._seconds)
            self._chosen = match.game, match.state.turn, self._search(match)
        return self._chosen[2].best_idea(match)

    def _player(self, quarry: tuple[FigureId, ...] = (), **changes: float) -> Quick:
        player = Thorough(replace(self.weights, **changes), self.memory)
        player.quarry = quarry
        return player

    def _candidates(self, match: Match) -> list[_Candidate]:
        """As usual; warier; bolder, unless that is all that is left; and all upon one foe."""
        survey, weights = self.survey(match).survey, self.weights
        found = [_Candidate(self._player(), _CONVINCING)]
        if survey.calm:
            found.append(_Candidate(self._player(threat=3 * weights.threat, shared=1.0)))
            found.append(_Candidate(self._player(threat=0.2 * weights.threat, opening=2 * weights.opening)))
        shares: dict[FigureId, dict[FigureId, float]] = {}
        for figure in survey.friends:
            for each in sightings(survey, figure, is_ready=may_act(survey, figure)):
                by_attacker = shares.setdefault(each.target.id, {})
                by_attacker[figure.id] = max(by_attacker.get(figure.id, 0), each.promise)
        quarries = sorted(shares, key=lambda foe: -sum(shares[foe].values()))[:_MOST_QUARRIES]
        return found + [_Candidate(self._player((foe,))) for foe in quarries if len(quarries) > 1]

    def _is_late(self) -> bool:
        return monotonic() > self._deadline

    def _search(self, match: Match) -> Quick:
        """Every candidate meets the same dice. After each throw of them, the worst is dropped."""
        left = self._candidates(match)
        forks, samples = self._forks, 0
        while len(left) > 1 and forks >= len(left):
            tried: dict[tuple[Move, ...], float] = {}
            for candidate in list(left):
                if not self._try(match, candidate, samples, tried) and not samples:
                    left.remove(candidate)
                if self._is_late():
                    return (
                        max(left, key=lambda each: each.score(samples)).player if samples else left[0].player
                    )
            forks, samples = forks - len(left), samples + 1
            left.sort(key=lambda each: -each.score(samples))
            del left[max(2, len(left) - 1) :]
        return left[0].player

    def _try(
        self, match: Match, candidate: _Candidate, sample: int, tried: dict[tuple[Move, ...], float]
    ) -> bool:
        """Play one line for a candidate. False if another has played the turn in just the same way."""
        state, rival = match.state, self._rival
        team = state.sides[state.active].team
        fork = fork_at_rest(match, seeded(f"strong:{self._seed}:{sample}"))
        own: Line = play_turn(fork, team, candidate.player, rival, self._is_late)
        if is_new := own.moves not in tried:
            reply = play_turn(fork, team, rival, rival, self._is_late)
            tried[own.moves] = own.gain + reply.gain + _FOLLOWING * prospects(fork, team, rival)
        candidate.gains.append(tried[own.moves])
        return is_new
