"""What each square is worth to one figure. Squares are valued in layers of masks, and never one by one."""

from bisect import bisect_left
from functools import cached_property

from clixhall.ai.survey import Survey, Threat
from clixhall.board.movement import Gait
from clixhall.board.squares import SINGLE, Mask, Square, first_square, spread
from clixhall.engine.terms import AttackKind
from clixhall.engine.tokens import MOST_TOKENS
from clixhall.model.state import Figure

Layer = list[tuple[Mask, float]]
"""Values for some squares. A square takes the first value whose mask has it, or 0."""

HINDERED = 0.8
"""What is left of a shot's worth when its line of fire is hindered."""
_MOST_CELLS = 12
_NEAR = 3
_SCRATCH = 0.3
"""A blow that promises less than this is not worth walking towards."""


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
        cells = [(0.0, room)]
        for layer in (extra, *self._layers) if extra else self._layers:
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
        contours, stride, own = self.contours, self._stride, 1 << self.figure.at
        best, chosen = -1e9, room
        for value, cell in sorted(cells, reverse=True):
            if value < best:
                break
            steps = bisect_left(contours, True, key=lambda contour: bool(contour & cell))
            if (value := value - steps * stride) > best or (value == best and cell & own):
                best, chosen = value, cell & contours[steps] if steps < len(contours) else cell
        return self._pick(chosen), best

    def _pick(self, equals: Mask) -> Square:
        near = 1 << self.figure.at
        while not near & equals:
            near = spread(near)
        return first_square(near & equals)

    @cached_property
    def danger(self) -> float:
        """The harm that it can expect where it stands, before any weighting."""
        own, total = 1 << self.figure.at, 0.0
        for threat in self.survey.threats:
            total += next((harm for mask, harm in self._harms(threat) if mask & own), 0)
        return total

    @cached_property
    def _layers(self) -> list[Layer]:
        survey, figure = self.survey, self.figure
        weights, layers = survey.weights, []
        if fear := weights.threat * survey.calm:
            others = survey.friend_squares & ~figure.mask
            for threat in survey.threats:
                is_shared = any(zone & others for _, zone in threat.zones)
                scale = -fear * (weights.shared if is_shared else 1)
                if layer := [(mask, harm * scale) for mask, harm in self._harms(threat)]:
                    layers.append(layer)
        if opening := weights.opening * (0.3 if self._resting else 1):
            layers.append([(mask, worth * opening) for mask, worth in self.openings])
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
        survey, found = self.survey, []
        reach, beside = survey.ground.reach, survey.beside_foes
        for foe in survey.foes:
            stake = survey.stake(foe)
            for way in self.profile.ways:
                if (worth := survey.promise(way, foe) * stake) > 0:
                    firing = survey.firing_squares(way, foe) & ~(survey.occupied ^ self.figure.mask)
                    if steps := way.stride.steps:
                        firing |= reach(way.stride.gait, firing, steps) & ~beside
                    found.append((worth, firing))
        return self._layer_of(found)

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
