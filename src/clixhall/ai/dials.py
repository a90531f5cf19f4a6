"""What damage is worth to one who reads the whole dial: the powers that it takes away or brings."""

from dataclasses import replace
from itertools import accumulate
from typing import NamedTuple

from clixhall.ai.odds import defense_of, frailty
from clixhall.ai.profiles import Memory, Profile, study
from clixhall.ai.weights import Weights
from clixhall.engine.game import Game
from clixhall.engine.terms import AttackKind
from clixhall.model.state import Figure, FigureId

_LEAST_FRAILTY = 0.5
_LOOKING_AHEAD = 0.35
"""How much of a click's menace is that of the clicks after it."""
_MOST_CLICKS = 16


class _Click(NamedTuple):
    menace: float
    potency: float
    toughness: float
    """How hard it is to get past, beside the other clicks."""


class DialReader(Memory):
    def __init__(self, weights: Weights) -> None:
        super().__init__(weights)
        self._clicks: dict[tuple[FigureId, str, int, int], _Click] = {}

    def forget(self) -> None:
        super().forget()
        self._clicks.clear()

    def study(self, game: Game, figure: Figure) -> Profile:
        """A figure with more dials to come, or a very long one, keeps the usual wounds."""
        profile, life, weights = super().study(game, figure), figure.life, self.weights
        if len(profile.wounds) != life + 1 or life > _MOST_CLICKS or not figure.is_on_map:
            return profile
        clicks = [self._click(game, figure, figure.click + taken) for taken in range(life)]
        menaces = list(
            accumulate(
                (each.menace for each in reversed(clicks)),
                lambda later, now: now + _LOOKING_AHEAD * (later - now),
            )
        )[::-1]
        behind = list(accumulate(each.toughness for each in reversed(clicks)))[::-1]
        flesh = (
            (1 - weights.menace) * figure.points * life / (life + max(0, figure.click - figure.start_click))
        )
        worths = []
        for taken in range(life):
            hurt = 1 - behind[taken] / behind[0]
            worths.append(flesh * (1 - hurt) + (weights.body + menaces[taken]) * (1 - weights.finish * hurt))
        profile.worth = worths[0]
        profile.wounds = (*(max(taken, worths[0] - worths[taken]) for taken in range(life)), worths[0])
        profile.fading = tuple((each.potency + 0.2) / (clicks[0].potency + 0.2) for each in clicks)
        return profile

    def _click(self, game: Game, figure: Figure, number: int) -> _Click:
        if (found := self._clicks.get(key := (figure.id, figure.card.id, figure.dial, number))) is None:
            with game.supposing(turned := replace(game.figure(figure.id), click=number)):
                profile = study(game, turned, self.weights)
                damage = sum(frailty(defense_of(game, turned, kind, figure.id)) for kind in AttackKind) / 2
            menace = self.weights.potency * profile.potency + self.weights.aid * profile.aid
            found = self._clicks[key] = _Click(menace, profile.potency, max(_LEAST_FRAILTY, damage) ** -0.7)
        return found
