"""The pieces of a forecast: what an attack may do, how hurt a figure may be, and who reaches whom from where.

Each remembers what has been asked of it, since one search asks the same things thousands of times.
"""

from dataclasses import replace
from itertools import product
from operator import mul
from typing import NamedTuple

from clixhall.ai.ground import hidden_behind, nearest
from clixhall.ai.odds import Defense, damage_odds
from clixhall.ai.profiles import Profile, Way, defense_against_way
from clixhall.ai.survey import Survey
from clixhall.board.squares import SINGLE, Mask, Square
from clixhall.engine.geometry import gap
from clixhall.engine.terms import AttackKind
from clixhall.model.state import Figure

FULL = 8
"""A figure's strength is counted in eighths, so that few different sums are ever needed."""
_MOST_GROWTH = 1.4
_SUREST = 0.9
_LEAST_AID_RANGE = 6
_FADING = 0.3
"""How much weaker a figure is taken to be on its last click, if its dial was not read."""


class Hit:
    """The chance of each amount of damage that one action does to one target."""

    def __init__(self, odds: dict[int, float]) -> None:
        self.odds = odds
        self.mean = sum(amount * chance for amount, chance in self.odds.items())
        self.most = max(1.0, _SUREST / (1 - odds.get(0, 0))) if self.mean else 1.0
        """How many times likelier help could make it."""


class _Dial(NamedTuple):
    """By the damage taken so far."""

    wounds: tuple[float, ...]
    strengths: list[float]
    stops: list[int]
    """The most that it can have taken after one more hit."""


class Health:
    """The chance that a figure has taken 0, 1, 2... more damage, up to its KO."""

    __slots__ = ("_after", "_dial", "loss", "odds", "strength")

    def __init__(self, dial: _Dial, odds: list[float]) -> None:
        self._dial, self.odds = dial, odds
        self.loss: float = sum(map(mul, odds, dial.wounds))
        self.strength: int = round(sum(map(mul, odds, dial.strengths)))
        self._after: dict[tuple[Hit, int], Health] = {}

    def after(self, hit: Hit, strength: int = FULL) -> "Health":
        if (found := self._after.get((hit, strength))) is None:
            share, outcomes = min(strength / FULL, hit.most), hit.odds.items()
            odds = [chance * (1 - share) for chance in self.odds]
            for taken, (chance, stop) in enumerate(zip(self.odds, self._dial.stops, strict=True)):
                if chance := chance * share:
                    for amount, next_chance in outcomes:
                        odds[min(stop, taken + amount)] += chance * next_chance
            found = self._after[hit, strength] = Health(self._dial, odds)
        return found


def _dial_of(figure: Figure, profile: Profile) -> _Dial:
    life, clicks = len(profile.wounds) - 1, figure.card.dials[figure.dial].by_number
    fading = profile.fading or [1 - _FADING * taken / life for taken in range(life)]
    stopping = [
        each for each in range(min(life, figure.life)) if "stop" in clicks[figure.click + each].powers
    ]
    stops = [next((each for each in stopping if each > taken), life) for taken in range(life + 1)]
    return _Dial(profile.wounds, [FULL * min(_MOST_GROWTH, each) for each in fading], stops)


class Reach(NamedTuple):
    """One way in which a figure could attack another, if nobody else were on the map."""

    hit: Hit
    room: Mask
    """The squares that it could attack from."""
    is_shot: bool
    needs_space: bool
    """It cannot be made from beside a foe."""
    ends: "Stand"


class Stand:
    """A figure in one square."""

    __slots__ = ("around", "figure", "lead", "mask", "profile", "reaches", "sight")

    def __init__(self, figure: Figure, profile: Profile, around: Mask, lead: int) -> None:
        self.figure, self.profile, self.mask, self.around = figure, profile, figure.mask, around
        self.lead = lead
        """It has had a turn to move this far, and nobody can tell which way."""
        self.sight = 0
        """Where it can help an attack."""
        self.reaches: dict[Stand, list[Reach]] = {}


class Exchanges:
    """Good for as long as the terrain stays as it is."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._stands: dict[tuple[Profile, Square, int], Stand] = {}
        self._healths: dict[Profile, Health] = {}
        self._hits: dict[tuple[Way, Defense], Hit] = {}
        self._lines: dict[tuple[Stand, Way], tuple[Mask, Mask]] = {}

    def stand(self, figure: Figure, at: Square, profile: Profile | None = None, lead: int = 0) -> Stand:
        profile = profile or self.survey.profile(figure)
        if (found := self._stands.get((profile, at, lead))) is None:
            moved = replace(figure, at=at)
            found = Stand(moved, profile, self.survey.board.adjacent(moved.mask), lead)
            if profile.aid:
                found.sight = self.survey.ground.view(moved.mask, max(_LEAST_AID_RANGE, figure.card.range))
            self._stands[profile, at, lead] = found
        return found

    def health(self, figure: Figure) -> Health:
        if (found := self._healths.get(profile := self.survey.profile(figure))) is None:
            odds = [1.0] + [0.0] * (len(profile.wounds) - 1)
            found = self._healths[profile] = Health(_dial_of(figure, profile), odds)
        return found

    def hit(self, way: Way, defense: Defense) -> Hit:
        if (found := self._hits.get(key := (way, defense))) is None:
            once, odds = damage_odds(way.offense, defense), {0: 1.0}
            for _ in range(way.times):
                before, odds = odds, {}
                for (first, chance), (second, next_chance) in product(before.items(), once.items()):
                    odds[first + second] = odds.get(first + second, 0) + chance * next_chance
            found = self._hits[key] = Hit(odds)
        return found

    def reaches(self, attacker: Stand, target: Stand) -> list[Reach]:
        """The most harmful first."""
        if (known := attacker.reaches.get(target)) is not None:
            return known
        survey, figure, found = self.survey, attacker.figure, list[Reach]()
        away = gap(figure, target.figure)
        if attacker.lead:
            found += self.reaches(self.stand(figure, figure.at, attacker.profile), target)
        for way in () if found else attacker.profile.arms:
            steps = way.stride.steps + attacker.profile.free_steps + attacker.lead
            if away > steps + way.reach and not way.terms.anywhere:
                continue
            within = survey.ground.reach(way.stride.gait, attacker.mask, steps)
            firing, clear = self._firing(way, target)
            if not firing & within:
                continue
            defense = defense_against_way(survey.game, way, target.figure, target.profile)
            if attacker.lead:
                defense = defense._replace(lands=defense.lands * survey.weights.advance)
            for room, cover in ((clear & within, 0), (firing & within & ~clear, 1)):
                if room and (hit := self.hit(way, defense._replace(value=defense.value + cover))).mean:
                    is_shot = way.kind is AttackKind.RANGE
                    stays = figure.card.base != SINGLE or (is_shot and way.stride.shape.moves_on)
                    ends = (
                        attacker if stays else self.stand(figure, nearest(room, figure.at), attacker.profile)
                    )
                    found.append(Reach(hit, room, is_shot, not way.while_engaged, ends))
        found.sort(key=lambda each: -each.hit.mean)
        attacker.reaches[target] = found
        return found

    def _firing(self, way: Way, target: Stand) -> tuple[Mask, Mask]:
        """The squares that an attack can be made from, and those of them with an unhindered line."""
        if (found := self._lines.get(key := (target, way))) is None:
            survey = self.survey
            firing = clear = survey.lines_to(way, target.figure)
            if way.kind is AttackKind.RANGE and not way.unhindered:
                in_cover = target.mask & survey.cover
                clear = 0 if in_cover else firing & ~hidden_behind(target.figure.at, survey.cover)
            found = self._lines[key] = clear if target.profile.hides else firing, clear
        return found
