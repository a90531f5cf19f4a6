"""What each square is worth to one figure. Squares are valued in layers of masks, and never one by one."""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cached_property

from clixhall.ai.ground import nearest
from clixhall.ai.survey import Survey, Threat
from clixhall.board.movement import Gait
from clixhall.board.squares import SINGLE, Mask, Square, spread
from clixhall.engine.terms import AttackKind
from clixhall.engine.tokens import MOST_TOKENS
from clixhall.model.state import Figure

Layer = list[tuple[Mask, float]]
"""Values for some squares. A square takes the first value whose mask has it, or 0."""

HINDERED = 0.8
"""What is left of a shot's worth when its line of fire is hindered."""
_MOST_CELLS = 12
_FEARS = (1.5, 6.0, 0.3)
_A_PROSPECT = 0.05
_NEAR = 3
_SCRATCH = 0.3
"""A blow that promises less than this is not worth walking towards."""


def _cells(room: Mask, layers: Iterable[Layer]) -> list[tuple[float, Mask]]:
    """The parts of a room that the layers value alike, the best first. Of many, the worst are dropped."""
    cells = [(0.0, room)] if room else []
    for layer in layers:
        split = []
        for value, cell in cells:
            for mask, change in layer:
                if part := cell & mask:
                    split.append((value + change, part))
                    if not (cell := cell ^ part):
                        break
            else:
                split.append((value, cell))
        cells = split if len(split) <= 4 * _MOST_CELLS else sorted(split, reverse=True)[: 2 * _MOST_CELLS]
    return sorted(cells, reverse=True)


class Outlook:
    """`resting` says that the figure will have two tokens, so that it cannot act in its next turn."""

    def __init__(self, survey: Survey, figure: Figure, *, resting: bool = False) -> None:
        self.survey, self.figure, self.profile = survey, figure, survey.profile(figure)
        self._resting = resting
        self._stride = survey.weights.approach * self.profile.worth * (2 - survey.calm)
        self.is_walled_off = False
        """Known once `contours` is: no walk leads to a foe."""

    def here(self, extra: Layer | None = None) -> float:
        return self.best(1 << self.figure.at, extra)[1]

    def best(self, room: Mask, extra: Layer | None = None) -> tuple[Square, float]:
        """The best of some squares, with its value. Of equals it takes the figure's own."""
        layers = (*self._threats, self._chances, *self._comforts)
        best, chosen, own = -1e9, room, 1 << self.figure.at
        for value, cell in _cells(room, (extra, *layers) if extra else layers):
            if value < best:
                break
            steps, cell = self._nearest_the_goal(cell)
            if (value := value - steps * self._stride) > best or (value == best and cell & own):
                best, chosen = value, cell
        return nearest(chosen, self.figure.at), best

    def varied(self, room: Mask, count: int) -> list[Square]:
        """Good squares that differ in who could attack whom, for the steady, the timid and the rash."""
        found: list[Square] = []
        for number, fear in enumerate(_FEARS):
            threats = [[(mask, harm * fear) for mask, harm in layer] for layer in self._threats]
            ranked = []
            for value, cell in _cells(room, (*threats, self._chances, *self._prospects))[: 2 * _MOST_CELLS]:
                steps, part = self._nearest_the_goal(cell)
                ranked.append((value - steps * self._stride, part, cell))
            share = (count - len(found) - 1) // (len(_FEARS) - number) + 1
            for _, part, cell in sorted(ranked, reverse=True)[:share]:
                for ((mask, _),) in self._comforts:
                    part = part & mask or part
                found.append(nearest(part, self.figure.at))
                room ^= cell
        return found

    @cached_property
    def _prospects(self) -> list[Layer]:
        """For each foe, where it could be attacked from, and where it would be held."""
        survey, found = self.survey, []
        for foe in survey.foes:
            worth = _A_PROSPECT * max((survey.promise(way, foe) for way in self.profile.ways), default=0)
            beside = survey.footing(self.figure, survey.board.adjacent(foe.mask))
            found.append(
                [(beside, 2 * worth), *((mask, worth) for mask, _ in self._layer_of(self._attacks_on(foe)))]
            )
        return found

    def _nearest_the_goal(self, cell: Mask) -> tuple[int, Mask]:
        contours = self.contours
        steps = bisect_left(contours, True, key=lambda contour: bool(contour & cell))
        return steps, cell & contours[steps] if steps < len(contours) else cell

    def comfort(self, at: Square) -> float:
        """What a square is worth apart from the attacks that reach it and that it opens."""
        steps = self._nearest_the_goal(1 << at)[0]
        return sum(worth for ((mask, worth),) in self._comforts if mask >> at & 1) - steps * self._stride

    @cached_property
    def danger(self) -> float:
        """The harm that it can expect where it stands, before any weighting."""
        own, total = 1 << self.figure.at, 0.0
        for threat in self.survey.threats:
            total += next((harm for mask, harm in self._harms(threat) if mask & own), 0)
        return total

    @cached_property
    def _threats(self) -> list[Layer]:
        survey, figure = self.survey, self.figure
        weights, layers = survey.weights, []
        if fear := weights.threat * survey.calm:
            others = survey.friend_squares & ~figure.mask
            for threat in survey.threats:
                is_shared = any(zone & others for _, zone in threat.zones)
                scale = -fear * (weights.shared if is_shared else 1)
                if layer := [(mask, harm * scale) for mask, harm in self._harms(threat)]:
                    layers.append(layer)
        return layers

    @cached_property
    def _chances(self) -> Layer:
        opening = self.survey.weights.opening * (0.3 if self._resting else 1)
        return [(mask, worth * opening) for mask, worth in self.openings]

    @cached_property
    def _comforts(self) -> list[Layer]:
        survey, figure = self.survey, self.figure
        weights, layers = survey.weights, []
        if company := weights.company * self.profile.worth * survey.calm:
            beside = survey.board.adjacent(survey.friend_squares & ~figure.mask)
            layers.append([(survey.footing(figure, beside), company)])
        if support := weights.support * self.profile.worth * survey.calm:
            layers.append([(spread(survey.friend_squares & ~figure.mask, _NEAR), support)])
        if self._post:
            layers.append([(self._post, self.profile.worth / 2)])
        return layers

    def _harms(self, threat: Threat) -> Layer:
        survey, figure, found = self.survey, self.figure, []
        is_held = threat.engaged & ~figure.mask
        beside = survey.board.adjacent(threat.foe.mask)
        for way, zone in threat.zones:
            harm = survey.promise(way, figure)
            if way.kind is AttackKind.RANGE and not way.unhindered and (covered := zone & survey.cover):
                zone ^= covered
                if not self.profile.hides:
                    found.append((harm * HINDERED * (0.5 if is_held else 1), covered))
            if is_held and not (way.while_engaged and way.kind is AttackKind.RANGE):
                found.append((harm / 2, zone & ~beside))
                zone &= beside
            found.append((harm, zone))
        return self._layer_of(found)

    def _layer_of(self, found: list[tuple[float, Mask]]) -> Layer:
        layer, seen, is_single = [], 0, self.figure.card.base == SINGLE
        for worth, mask in sorted(found, reverse=True):
            if fresh := (mask if is_single else self.survey.footing(self.figure, mask)) & ~seen:
                layer.append((fresh, worth))
                seen |= fresh
        return layer

    @cached_property
    def openings(self) -> Layer:
        """By square, the best attack that one action could make from there."""
        return self._layer_of([each for foe in self.survey.foes for each in self._attacks_on(foe)])

    def _attacks_on(self, foe: Figure) -> list[tuple[float, Mask]]:
        survey, found = self.survey, []
        stake, free = survey.stake(foe), ~(survey.occupied ^ self.figure.mask)
        for way in self.profile.ways:
            if (worth := survey.promise(way, foe) * stake) > 0:
                firing = survey.firing_squares(way, foe) & free
                if steps := way.stride.steps:
                    firing |= survey.ground.reach(way.stride.gait, firing, steps) & ~survey.beside_foes
                found.append((worth, firing))
        return found

    def standing_openings(self, kinds: tuple[AttackKind, ...]) -> Layer:
        """By square, the best attack of these kinds that needs no further move."""
        survey = self.survey
        ways = [way for way in self.profile.ways if not way.stride.shape.move and way.kind in kinds]
        return self._layer_of(
            [
                (survey.promise(way, foe) * survey.stake(foe), survey.firing_squares(way, foe))
                for foe in survey.foes
                for way in ways
            ]
        )

    @cached_property
    def _post(self) -> Mask:
        """The squares that a scenario wants it in."""
        script = self.survey.script
        return self.survey.footing(self.figure, script.destination(self.figure.id)) if script else 0

    @cached_property
    def goal(self) -> Mask:
        """The squares to head for: those from which it can hurt someone or, failing that, reach someone."""
        survey, useful, possible = self.survey, 0, 0
        for foe in survey.foes:
            for way in self.profile.ways:
                if not way.stride.shape.move:
                    firing = survey.firing_squares(way, foe)
                    possible |= firing
                    useful |= firing if survey.promise(way, foe) > _SCRATCH else 0
        free = survey.board.all & ~survey.board.blocking & ~(survey.occupied ^ self.figure.mask)
        return self._post or useful & free or possible & free or survey.beside_foes

    @cached_property
    def contours(self) -> list[Mask]:
        """The top-left squares at most 0, 1, 2... steps from the goal."""
        survey, figure = self.survey, self.figure
        ground, gait = survey.ground, self.profile.gait
        for each in self.profile.moves:
            if each.gait.through_blocking and each.steps > 2:
                gait = each.gait
        found = ground.contours(gait, self.goal, figure.mask)
        if found is None and self.goal != survey.beside_foes:
            found = ground.contours(gait, self.goal | survey.beside_foes, figure.mask)
        if found is None:
            self.is_walled_off = True
            found = ground.contours(self.breaking_gait, self.goal, figure.mask)
        found = found or ground.crow_contours(self.goal or sum(foe.mask for foe in survey.foes), figure.mask)
        found.append(spread(found[-1], 2))
        return found if figure.card.base == SINGLE else [survey.footing(figure, each) for each in found]

    @property
    def breaking_gait(self) -> Gait:
        return self.profile.gait._replace(through_blocking=True, rough=0)


class Outlooks:
    """A survey's outlooks, each made when it is first wanted."""

    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self._made: dict[tuple[str, bool], Outlook] = {}

    def of(self, figure: Figure, tokens_to_come: int = 0) -> Outlook:
        survey = self.survey
        keeps_tokens = tokens_to_come or survey.game.state.times_this_turn(figure.id, "acted")
        key = figure.id, bool(keeps_tokens) and figure.tokens + tokens_to_come >= MOST_TOKENS
        if (found := self._made.get(key)) is None:
            found = self._made[key] = Outlook(survey, figure, resting=key[1])
        return found

    def shift(self, figure: Figure, room: Mask, actions_needed: int = 1) -> tuple[Square, float]:
        """The best square to be put in at no cost to the figure, and the gain. It may still attack."""
        outlook, survey = self.of(figure), self.survey
        can_act = survey.is_ready(figure) and survey.actions_left >= actions_needed
        now = outlook.openings if can_act else None
        at, value = outlook.best(room, now)
        return at, value - outlook.here(now)
