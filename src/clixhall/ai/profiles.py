"""What a figure can do on its present click, worked out once and then remembered."""

from collections.abc import Hashable, Iterator
from contextlib import AbstractContextManager, ExitStack, contextmanager
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from clixhall.ai.ground import Vision
from clixhall.ai.odds import Blow, Defense, Offense, defense_of, estimate, offense_of
from clixhall.ai.trees import Shape, find, shape_of
from clixhall.ai.weights import Weights
from clixhall.ai.worth import full_worth, wounds
from clixhall.board.movement import WALKING, Gait
from clixhall.editions.classic.soaring import SOARING
from clixhall.effects.selectors import ATTACKER, OTHER
from clixhall.effects.verbs import Deal
from clixhall.engine.abilities import Kit
from clixhall.engine.actions import Offer, acting, cost_refusal, offers
from clixhall.engine.aiming import AttackTerms, most_targets, new_attack
from clixhall.engine.game import Game
from clixhall.engine.hooks import When
from clixhall.engine.nodes import Context, amount_of
from clixhall.engine.routes import MoveOptions, gait_of, move_refusal
from clixhall.engine.terms import AttackKind, Ban, Cost, Key, Moment, Quantity
from clixhall.engine.values import adjusted, printed, value_of
from clixhall.model.cards import Value
from clixhall.model.state import Figure
from clixhall.powers.basics import Destroy

_MOST_KEPT = 4000
_NEVER = "cancel"
"""An action of the early rules that the bots have no plan for."""
_ORDINARY = Defense(17, reduction=(1, 1.0))
_AIDS = {"perplex": 2, "outwit": 3, "probability_control": 3}
_STRUCK = ("on:" + Moment.IS_HIT, "on:" + Moment.TAKES_DAMAGE)
_CLICKS = tuple(range(7))


class Stride(NamedTuple):
    """A move that an action gives."""

    offer: Offer
    shape: Shape
    steps: int = 0
    gait: Gait = WALKING


@dataclass(eq=False, slots=True)
class Way:
    """One way to attack: an action, its move if it has one, and the attack that it ends in."""

    stride: Stride
    follow_up: Stride | None
    terms: AttackTerms
    kind: AttackKind
    times: int
    reach: int
    bolts: int
    vision: Vision
    while_engaged: bool
    unhindered: bool
    offense: Offense
    blows: dict["Profile", Blow] = field(default_factory=dict)
    """By target. Ways that differ only in their move share this."""

    @contextmanager
    def frame(self, game: Game) -> Iterator[Context]:
        """Queries within it see what the attack would have."""
        with _frames(game, self.stride, self.follow_up) as ctx:
            yield ctx


@contextmanager
def _frames(game: Game, stride: Stride, follow_up: Stride | None = None) -> Iterator[Context]:
    with acting(game, stride.offer) as ctx:
        if follow_up is None and not stride.shape.meanwhile:
            yield ctx
            return
        with ExitStack() as stack:
            stack.enter_context(game.meanwhile(ctx, stride.shape.meanwhile))
            yield stack.enter_context(_frames(game, follow_up)) if follow_up else ctx


def stride_frame(game: Game, stride: Stride) -> AbstractContextManager[Context]:
    return _frames(game, stride)


def move_options(game: Game, figure: Figure, stride: Stride, ctx: Context) -> MoveOptions | None:
    """Ask within the stride's frame. None if its action cannot be taken now."""
    if cost_refusal(game, stride.offer) or stride.offer.action.body.obstacle(game, ctx):
        return None
    return MoveOptions(game, figure, stride.steps)


@dataclass(eq=False, slots=True)
class Profile:
    worth: float = 0.0
    """What its KO would now cost its side."""
    wounds: tuple[float, ...] = ()
    potency: float = 0.0
    """The damage that it can expect to do to an ordinary figure with one action."""
    fading: tuple[float, ...] = ()
    """Its potency after 0, 1, 2... damage, as a share of the present one; empty if its dial was not read."""
    ways: list[Way] = field(default_factory=list)
    arms: list[Way] = field(default_factory=list)
    """Of the ways that differ only in their move, the one that goes farthest."""
    moves: list[Stride] = field(default_factory=list)
    """The actions that only move."""
    destroys: list[Offer] = field(default_factory=list)
    others: list[Offer] = field(default_factory=list)
    gait: Gait = WALKING
    hides: bool = False
    """Hindering terrain keeps shots off it altogether."""
    towers: bool = False
    free_steps: int = 0
    rise: Stride | None = None
    """The move by which it could soar."""
    aid: int = 0
    """The eighths that its powers add to one attack of its side in each turn."""
    recoil: int = 0
    """The damage that it deals back to an attacker."""
    is_fickle: bool = False
    """Its actions depend on more than its click, so they are looked at again each turn."""
    marks: tuple[tuple[str, str], ...] = ()
    turn: int = 0
    defenses: dict[AttackKind, Defense] = field(default_factory=dict)


class Memory:
    """A bot's profiles. They save time, and a bot that has lost them plays as well."""

    def __init__(self, weights: Weights) -> None:
        self.weights = weights
        self._profiles: dict[Hashable, Profile] = {}

    def profile(self, game: Game, figure: Figure) -> Profile:
        state, me = game.state, figure.id
        key: tuple[Hashable, ...] = (me, figure.card.id, figure.dial, figure.click, figure.start_click)
        for lasting in state.lasting.values():
            if lasting.target == me:
                key += (lasting.effect, lasting.words)
        for piece in state.pieces.values():
            if piece.holder == me:
                key += (piece.id, piece.equipped)
        if state.counters:
            key += (state.counter(me, SOARING),)
        found = self._profiles.get(key)
        if found and found.is_fickle and found.turn != state.turn and figure.force == state.active:
            found.turn = state.turn
            found = found if found.marks == _marks(offers(game, me)) else None
        if found is None:
            with game.attacking(None):
                found = self.study(game, figure)
            if len(self._profiles) > _MOST_KEPT:
                self._profiles.clear()
            if not any(frame.figure == me for frame in game.actions):
                self._profiles[key] = found
        return found

    def study(self, game: Game, figure: Figure) -> Profile:
        return study(game, figure, self.weights)

    def forget(self) -> None:
        self._profiles.clear()


def blow(game: Game, way: Way, target: Figure, profile: Profile) -> Blow:
    """What a way of attacking does to a target, wherever the two stand."""
    if (found := way.blows.get(profile)) is None:
        defense = defense_against_way(game, way, target, profile)
        found = way.blows[profile] = estimate(way.offense, defense, profile.wounds)
    return found


def defense_against_way(game: Game, way: Way, target: Figure, profile: Profile) -> Defense:
    if way.offense.is_bare:
        return Defense(printed(target, Value.DEFENSE))
    if way.kind not in profile.defenses:
        profile.defenses[way.kind] = defense_of(game, target, way.kind, way.stride.offer.ctx.me)
    return profile.defenses[way.kind]


def _marks(found: list[Offer]) -> tuple[tuple[str, str], ...]:
    return tuple((each.key, each.cost) for each in found)


def study(game: Game, figure: Figure, weights: Weights) -> Profile:
    me, hooks = figure.id, game.hooks
    profile = Profile(turn=game.state.turn)
    kits, far = hooks.table.kits, hooks.table.far
    entries = kits[me].near.get("action", ()) if me in kits else ()
    profile.is_fickle = "action" in far or not all(entry.is_plain for entry in entries)
    profile.hides = hooks.might("cant:" + Ban.SEEN_WHEN_HINDERED, me)
    profile.towers = game.can_use(me, Key.TOWERING)
    profile.gait, can_move = gait_of(game, figure), not move_refusal(game, figure)
    profile.recoil, held = _recoil(kits[me]) if me in kits else 0, game.state.held_by(me)
    profile.aid = sum(aid for power, aid in _AIDS.items() if game.can_use(me, power))
    leads: list[Stride] = []
    profile.marks = _marks(found := offers(game, me))
    for offer in found:
        shape = shape_of(offer.action.body, Shape(held=held))
        if offer.name == _NEVER or (shape.needs_object and not held):
            continue
        if isinstance(offer.action.body, Destroy):
            profile.destroys.append(offer)
        elif not shape.move and not shape.strikes:
            profile.others.append(offer)
        elif can_move or not shape.move:
            stride = _stride(game, figure, offer, shape, profile.gait)
            if shape.attacks:
                profile.ways += _ways(game, figure, stride, None)
            elif offer.name == "soar":
                profile.rise = stride
            else:
                (leads if shape.follow_up else profile.moves).append(stride)
    standing = [way for way in profile.ways if not way.stride.shape.move]
    for lead in leads:
        profile.ways += [
            replace(way, stride=lead, follow_up=way.stride)
            for way in standing
            if way.stride.offer.cost in lead.shape.follow_up
        ]
    by_steps = sorted(profile.ways, key=lambda way: way.stride.steps)
    profile.arms = list({id(way.blows): way for way in by_steps}.values())
    profile.free_steps = max(
        (each.steps for each in profile.moves if each.offer.cost is Cost.FREE), default=0
    )
    profile.potency = max(map(_potency, profile.ways), default=0)
    profile.wounds = wounds(weights, figure, full_worth(weights, figure, profile.potency))
    profile.worth = profile.wounds[-1]
    return profile


def _recoil(kit: Kit) -> int:
    hooks = (entry.hook for point in _STRUCK for entry in kit.near.get(point, ()))
    deals = (find(hook.body, Deal) for hook in hooks if isinstance(hook, When))
    amounts = (deal.amount for deal in deals if deal and deal.who in (ATTACKER, OTHER))
    return sum(amount if isinstance(amount, int) else 1 for amount in amounts)


def _potency(way: Way) -> float:
    """An attack that reaches farther is made more often."""
    damage = estimate(way.offense, _ORDINARY, _CLICKS).worth * way.times
    return damage * (0.75 + 0.05 * min(12, way.stride.steps + way.reach))


def _stride(game: Game, figure: Figure, offer: Offer, shape: Shape, gait: Gait) -> Stride:
    if shape.move is None:
        return Stride(offer, shape, 0, gait)
    with _frames(game, Stride(offer, shape)) as ctx:
        squares = shape.move.squares
        steps = value_of(game, figure, Value.SPEED) if squares is None else amount_of(squares, game, ctx)
        is_changed = offer.action.during or ctx.changes.during or shape.meanwhile
        return Stride(offer, shape, max(0, steps), gait_of(game, figure) if is_changed else gait)


def _ways(game: Game, figure: Figure, stride: Stride, follow_up: Stride | None) -> list[Way]:
    me, can_use, attacks, found = figure.id, game.can_use, stride.shape.attacks, []
    with _frames(game, stride, follow_up) as ctx:
        for kind in (terms := attacks[0]).kinds:
            with game.attacking(attack := new_attack(ctx, terms, kind)):
                is_close = kind is AttackKind.CLOSE
                reach = (
                    adjusted(game, me, Quantity.REACH, 1) if is_close else value_of(game, figure, Value.RANGE)
                )
                ban = Ban.CLOSE_ATTACKS if is_close else Ban.RANGE_ATTACKS
                if not reach or game.cant(me, ban) or game.cant(me, Ban.ATTACKING):
                    continue
                towers = can_use(me, Key.TOWERING)
                vision = Vision(
                    towers or can_use(me, Key.TARGET_ELEVATED),
                    can_use(me, Key.TARGET_BLOCKING),
                    towers or can_use(me, Key.TARGET_OUTDOOR_BLOCKING),
                )
                engaged = is_close or can_use(me, Key.TARGET_ADJACENT) or can_use(me, Key.TARGET_DISTANT)
                unhindered, bolts = can_use(me, Key.TARGET_HINDERING), most_targets(game, figure, terms, kind)
                found.append(
                    Way(
                        stride,
                        follow_up,
                        terms,
                        kind,
                        len(attacks),
                        reach,
                        bolts,
                        vision,
                        engaged,
                        unhindered,
                        offense_of(game, ctx, terms, attack),
                    )
                )
    return found
