"""One side's reading of a position: who threatens what, and where each attack could be made from."""

from functools import cached_property
from typing import NamedTuple

from clixhall.ai.ground import Vision, ground_of
from clixhall.ai.odds import Blow
from clixhall.ai.profiles import Memory, Profile, Way, blow
from clixhall.ai.trees import find
from clixhall.ai.weights import Weights
from clixhall.board.squares import SINGLE, Mask
from clixhall.effects.verbs import Deal
from clixhall.engine.aiming import Aim
from clixhall.engine.game import Game
from clixhall.engine.geometry import covering
from clixhall.engine.terms import AttackKind, Cost
from clixhall.engine.tokens import MOST_TOKENS
from clixhall.engine.values import actions_left
from clixhall.model.state import Figure, FigureId, SideId
from clixhall.play.scripted import Scripted

_FROM_ABOVE = Vision(over_elevated=True, over_outdoor_blocking=True)
_LONG_GAME = 25
"""From this round on, a bot's caution wanes whatever happens."""
_LOSING = 0.15
"""The caution that a side which is behind on points gives up for each quiet round."""
_QUARRY = 2.0
WIDE = (Aim.EVERY_FOE, Aim.EVERYONE)


class Threat(NamedTuple):
    """Where one foe could attack on its next turn."""

    foe: Figure
    zones: list[tuple[Way, Mask]]
    engaged: Mask
    """The friends beside it, which it would have to break away from."""


class Survey:
    """Good until the next event."""

    def __init__(
        self, game: Game, side: SideId, memory: Memory, weights: Weights, *, is_exact: bool = False
    ) -> None:
        self._is_exact = is_exact
        self.game, self.side, self.memory, self.weights = game, side, memory, weights
        self.board = game.state.board
        self.ground = ground_of(self.board)
        sides = game.state.sides
        self.team = sides[side].team
        self.friends = [each for each in game.on_map() if sides[each.force].team == self.team]
        self.foes = [each for each in game.on_map() if sides[each.force].team != self.team]
        self._profiles: dict[FigureId, Profile] = {}
        self._promises: dict[FigureId, float] = {}
        scenario = game.scenario
        self.script = scenario if isinstance(scenario, Scripted) else None
        self.quarry = self.script.quarry(side) if self.script else ()

    def profile(self, figure: Figure) -> Profile:
        if (found := self._profiles.get(figure.id)) is None:
            found = self._profiles[figure.id] = self.memory.profile(self.game, figure)
        return found

    def is_friend(self, figure: Figure) -> bool:
        return self.game.state.sides[figure.force].team == self.team

    def stake(self, figure: Figure) -> float:
        """What harm to a figure is worth to this side, for each point."""
        if self.game.state.sides[figure.owner].team == self.team:
            return -1.0
        return _QUARRY if figure.id in self.quarry else 1.0

    def blow(self, way: Way, target: Figure) -> Blow:
        return blow(self.game, way, target, self.profile(target))

    def promise(self, way: Way, target: Figure) -> float:
        """The harm that a way of attacking can be expected to do to a target."""
        found = way.blows.get(profile := self.profile(target)) or blow(self.game, way, target, profile)
        return found.worth * way.times

    def rough_promise(self, way: Way, target: Figure) -> float:
        """What an attack is worth to this side, with a guess at splashes and at effects besides damage."""
        if way.terms.instead and not find(way.terms.instead, Deal):
            return self.blow(way, target).chance * 0.08 * self.profile(target).worth
        promise = self.promise(way, target) * self.stake(target)
        if way.terms.splash or way.terms.aim in WIDE:
            around = self.board.adjacent(target.mask)
            promise += sum(self.promise(way, foe) for foe in self.foes if foe.mask & around)
        return promise

    @cached_property
    def calm(self) -> float:
        """From 1 down to 0 as rounds pass without damage. Caution goes with it, so nobody stalls."""
        state = self.game.state
        hurt = (state.tallies.get((figure, "damaged")) for figure in state.figures)
        last = max((tally.turn for tally in hurt if tally), default=2 * len(state.order))
        quiet = (state.turn - last) / max(1, len(state.order)) - 1
        waning = max(0.0, quiet) / self.weights.patience + max(0, state.round - _LONG_GAME) / 10
        own = sum(side.score for side in state.sides if side.team == self.team)
        is_losing = any(side.score > own for side in state.sides if side.team != self.team)
        return max(
            0.0, 1 - waning - (self.weights.losing + max(0.0, quiet + 1) * _LOSING if is_losing else 0)
        )

    @cached_property
    def pushing_hurts(self) -> bool:
        return self.game.rules.ability("pushing") is not None

    @cached_property
    def has_sky(self) -> bool:
        return self.game.rules.ability("soar") is not None

    @cached_property
    def actions_left(self) -> int:
        return actions_left(self.game) if self.game.state.active == self.side else 0

    @cached_property
    def occupied(self) -> Mask:
        return self.game.occupied()

    @cached_property
    def friend_squares(self) -> Mask:
        return sum(each.mask for each in self.friends)

    @cached_property
    def beside_foes(self) -> Mask:
        found = 0
        for foe in self.foes:
            found |= self.board.adjacent(foe.mask)
        return found

    @cached_property
    def cover(self) -> Mask:
        return self.board.hindering | self.board.obscuring

    def is_ready(self, figure: Figure) -> bool:
        """Whether its tokens let it take a costed action in this turn."""
        state, me = self.game.state, figure.id
        if figure.tokens >= MOST_TOKENS or figure.force != state.active:
            return False
        times = state.times_this_turn
        return not (times(me, "acted") or times(me, "given_token") or times(me, "carried"))

    def token_cost(self, figure: Figure, cost: Cost) -> float:
        if cost is Cost.FREE:
            return 0.0
        weights, profile = self.weights, self.profile(figure)
        tempo = weights.tempo and weights.tempo * self._best_promise(figure)
        if not figure.tokens and cost is not Cost.DOUBLE_POWER:
            return (weights.token * profile.worth + tempo) * self.calm
        hurts = self.pushing_hurts and not self.game.can_use(figure.id, "willpower")
        cost_in_time = weights.second_token * profile.worth + 2 * tempo
        return cost_in_time * self.calm + (profile.wounds[1] if hurts else 0)

    def _best_promise(self, figure: Figure) -> float:
        if (found := self._promises.get(figure.id)) is None:
            promises = (self.promise(way, foe) for way in self.profile(figure).arms for foe in self.foes)
            found = self._promises[figure.id] = max(promises, default=0.0)
        return found

    def token_worth(self, figure: Figure) -> float:
        """What it costs a figure to be given one more token."""
        profile = self.profile(figure)
        if figure.tokens >= MOST_TOKENS:
            return 0.0
        return profile.worth * (0.09 if figure.tokens else 0.03)

    def firing_squares(self, way: Way, target: Figure) -> Mask:
        """The squares from which a way's attack reaches a target, if no figure is in between."""
        lines = self.lines_to(way, target)
        return lines if way.while_engaged or way.terms.anywhere else lines & ~self.beside_foes

    def lines_to(self, way: Way, target: Figure) -> Mask:
        """As `firing_squares`, for either side, and whoever stands beside the attacker."""
        board, mask = self.board, target.mask
        if way.terms.anywhere:
            return board.all
        vision = _FROM_ABOVE if self.profile(target).towers else way.vision
        if way.kind is AttackKind.CLOSE:
            near = board.adjacent(mask)
            if board.ramps and self.game.rules.close_over_ramps:
                near |= board.over_ramp(mask)
            return near | self.ground.view(mask, way.reach, vision) & ~mask if way.reach > 1 else near
        if mask & self.cover and self.profile(target).hides and not way.unhindered:
            return 0
        return self.ground.view(mask, way.reach, vision) & ~mask

    def footing(self, figure: Figure, mask: Mask) -> Mask:
        """The top-left squares from which a figure's base overlaps a mask."""
        return mask if figure.card.base == SINGLE else covering(figure, mask)

    def unstranded(self, figure: Figure, room: Mask) -> Mask:
        """Of the squares that a figure could be put in, those that leave it a walk to the fight."""
        gait = self.profile(figure).gait
        return room & self.ground.region(gait, figure.mask | sum(foe.mask for foe in self.foes))

    def is_sheltered(self, figure: Figure) -> bool:
        return self.game.rules.is_sheltered(self.game, figure)

    @cached_property
    def threats(self) -> list[Threat]:
        return [self.threat_of(foe) for foe in self.foes if foe.tokens < MOST_TOKENS]

    def threat_of(self, foe: Figure) -> Threat:
        board, ground, profile = self.board, self.ground, self.profile(foe)
        engaged = board.adjacent(foe.mask) & self.friend_squares
        zones = []
        for way in profile.ways:
            steps = way.stride.steps + profile.free_steps
            if way.kind is AttackKind.CLOSE:
                zone = ground.reach(way.stride.gait, foe.mask, steps + way.reach)
            else:
                zone = self._field_of_fire(foe, way, steps)
                if not way.while_engaged and not way.stride.steps:
                    zone = 0 if engaged and not steps else zone & ~board.adjacent(foe.mask)
            if zone:
                zones.append((way, zone))
        return Threat(foe, zones, engaged)

    def _field_of_fire(self, foe: Figure, way: Way, steps: int) -> Mask:
        ground, gait = self.ground, way.stride.gait
        if self._is_exact:
            return ground.view(ground.reach(gait, foe.mask, steps), way.reach, way.vision)
        zone = ground.view(foe.mask, way.reach + steps, way.vision)
        return zone | ground.reach(gait, foe.mask, steps + min(way.reach, steps)) if steps else zone
