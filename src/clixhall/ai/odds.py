"""What one attack can be expected to do, from the engine's own queries."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from clixhall.ai.trees import find, parts
from clixhall.effects.combat import DropTarget, Evade, InsteadOfDamage
from clixhall.effects.flow import OnSuccess, RollDice
from clixhall.effects.selectors import HIT, TARGET
from clixhall.effects.verbs import Deal
from clixhall.engine.aiming import AttackTerms, new_attack
from clixhall.engine.attacking import attack_damage, defense_against
from clixhall.engine.damage import after_reducer, best_reducer
from clixhall.engine.frames import Attack, PendingDamage
from clixhall.engine.game import Game
from clixhall.engine.hooks import Reducer, When
from clixhall.engine.nodes import Context, Verb, amount_of
from clixhall.engine.rolls import ATTACK_ROLL, roll_bonus
from clixhall.engine.terms import AttackKind, DamageKind, Key, Moment, Quantity
from clixhall.engine.values import adjusted, printed, value_of
from clixhall.engine.windows import listeners
from clixhall.model.cards import Value
from clixhall.model.state import Figure, FigureId

_AT_LEAST = (36, 36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1)
CRITICAL = 1 / 36


def two_dice(needs: int) -> float:
    """The chance that 2d6 come to at least this."""
    return _AT_LEAST[max(0, needs)] / 36 if needs <= 12 else 0.0


def one_die(needs: int | None) -> float:
    return 1.0 if needs is None else max(0, min(6, 7 - needs)) / 6


class Blow(NamedTuple):
    chance: float
    """That it hits, and is neither turned away nor evaded."""
    worth: float
    """What it can be expected to cost its target."""


Dealt = tuple[tuple[int, DamageKind], ...]
"""Amounts of damage that are equally likely."""


class Offense(NamedTuple):
    """An attacker's half of a blow, against nobody in particular."""

    attack: int
    choices: tuple[Dealt, ...]
    """Normal damage, and what may be dealt instead."""
    floor: int
    is_bare: bool
    """Its targets have only their printed defense."""


class Defense(NamedTuple):
    """A target's half of a blow."""

    value: int
    lands: float = 1.0
    reduction: tuple[int, float] = (0, 1.0)
    against_penetrating: tuple[int, float] = (0, 1.0)


def _blow(needs: int, lands: float, harm: float, critical_harm: float) -> Blow:
    chance = _AT_LEAST[max(3, min(12, needs))] / 36 * lands
    return Blow(chance, chance * harm + CRITICAL * (critical_harm - harm))


def estimate(offense: Offense, defense: Defense, wounds: Sequence[float]) -> Blow:
    """A blow by arithmetic alone. It misses whatever depends on who attacks whom, or from where."""
    last, floor, best = len(wounds) - 1, offense.floor, (0.0, 0.0)
    for dealt in offense.choices:
        by, passes = defense.reduction if dealt[0][1] is DamageKind.NORMAL else defense.against_penetrating
        harm = critical = 0.0
        for amount, _ in dealt:
            harm += wounds[min(last, max(amount - by, min(floor, amount)))]
            critical += wounds[min(last, max(amount + 1 - by, floor))]
        best = max(best, (harm * passes / len(dealt), critical * passes / len(dealt)))
    return _blow(defense.value - offense.attack, defense.lands, *best)


def frailty(defense: Defense) -> float:
    """The damage that an ordinary attack can be expected to do."""
    return estimate(Offense(11, (((3, DamageKind.NORMAL),),), 0, False), defense, range(9)).worth


def damage_odds(offense: Offense, defense: Defense) -> dict[int, float]:
    """The chance of each amount of damage that an attack does, by the same arithmetic."""
    hits = two_dice(max(3, min(12, defense.value - offense.attack))) * defense.lands
    choices = [{0: 1.0}]
    for dealt in offense.choices:
        by, passes = defense.reduction if dealt[0][1] is DamageKind.NORMAL else defense.against_penetrating
        odds, critical = {0: 1 - hits * passes}, min(hits, CRITICAL)
        for amount, _ in dealt:
            for extra, chance in enumerate((hits - critical, critical)):
                taken = max(amount + extra - by, min(offense.floor, amount + extra))
                odds[taken] = odds.get(taken, 0) + chance * passes / len(dealt)
        choices.append(odds)
    return max(choices, key=lambda odds: sum(taken * chance for taken, chance in odds.items()))


def offense_of(game: Game, ctx: Context, terms: AttackTerms, attack: Attack) -> Offense:
    """Ask within the frames of the action and of the attack."""
    me = ctx.me
    bonus = adjusted(game, me, Quantity.DAMAGE_DEALT, 3) - 3
    pierces = game.can_use(me, Key.PENETRATES)
    choices = tuple(
        tuple((max(0, amount + bonus), DamageKind.PENETRATING if pierces else kind) for amount, kind in dealt)
        for dealt in _choices(game, ctx, attack)
        if dealt
    )
    value = value_of(game, game.figure(me), Value.ATTACK) + roll_bonus(game, me, ATTACK_ROLL)
    return Offense(value, choices, adjusted(game, me, Quantity.DAMAGE_FLOOR, 0), terms.printed_defense)


def defense_of(game: Game, target: Figure, kind: AttackKind, attacker: FigureId) -> Defense:
    """Against an attack of this kind that has nothing special about it."""
    attack = Attack(attacker, kind, targets=[target.id])
    with game.attacking(attack):
        reductions = (
            reduction(game, PendingDamage(target.id, 4, each, attacker, attack))
            for each in (DamageKind.NORMAL, DamageKind.PENETRATING)
        )
        return Defense(value_of(game, target, Value.DEFENSE), _lands(game, target), *reductions)


def blow_of(
    game: Game, ctx: Context, terms: AttackTerms, kind: AttackKind, target: Figure, wounds: Sequence[float],
    *, in_place: bool = False,
) -> Blow:  # fmt: skip
    """Ask within the action's frame. With `in_place`, the line of fire as it stands counts too."""
    attack = new_attack(ctx, terms, kind)
    attack.targets = [target.id]
    with game.attacking(attack):
        if in_place:
            defense = defense_against(game, attack, terms, target).value
        else:
            defense = (
                printed(target, Value.DEFENSE)
                if terms.printed_defense
                else value_of(game, target, Value.DEFENSE)
            )
        offense = value_of(game, game.figure(ctx.me), Value.ATTACK) + roll_bonus(game, ctx.me, ATTACK_ROLL)
        lands = 1.0 if terms.printed_defense else _lands(game, target)
        attack.hit = [target.id]
        harms = (
            harm_of(game, attack, target, dealt, wounds, bare=terms.printed_defense)
            for dealt in _choices(game, ctx, attack)
        )
        harm, critical = max(harms, default=(0.0, 0.0))
    return _blow(defense - offense, lands, harm, critical)


def _lands(game: Game, target: Figure) -> float:
    lands = 1.0
    for moment, verb in ((Moment.WOULD_BE_TARGETED, DropTarget), (Moment.EVADING, Evade)):
        if game.hooks.might("on:" + moment, target.id):
            for hook, ctx in listeners(game, moment, [target.id]):
                if isinstance(hook, When) and find(hook.body, verb):
                    test = find(hook.body, OnSuccess)
                    lands *= 1 - one_die(ctx.changes.succeeds_on or (test.succeeds_on if test else 5))
    return lands


def _choices(game: Game, ctx: Context, attack: Attack) -> Iterator[Dealt]:
    if not attack.deals_damage:
        return
    yield dealt_by(game, ctx, attack, attack.instead[0] if attack.instead else None)
    if not attack.instead and game.hooks.might("on:" + Moment.DEALING_DAMAGE, ctx.me):
        for hook, source in listeners(game, Moment.DEALING_DAMAGE, [ctx.me]):
            if isinstance(hook, When) and (instead := find(hook.body, InsteadOfDamage)):
                yield dealt_by(game, source, attack, instead.verb)


def dealt_by(game: Game, ctx: Context, attack: Attack, instead: Verb | None) -> Dealt:
    """What an attack deals to a figure that it hits: its damage value, or what a verb deals instead."""
    if instead is None:
        return ((value_of(game, game.figure(attack.attacker), Value.DAMAGE), DamageKind.NORMAL),)
    for deal in parts(instead):
        if isinstance(deal, Deal) and deal.who in (HIT, TARGET):
            faces = range(1, 7) if find(instead, RollDice) else (0,)
            bound = (replace(ctx, attack=attack, numbers={**ctx.numbers, "roll": face}) for face in faces)
            return tuple((amount_of(deal.amount, game, each), deal.kind) for each in bound)
    return ()


def harm_of(
    game: Game, attack: Attack, target: Figure, dealt: Dealt, wounds: Sequence[float], *, bare: bool = False
) -> tuple[float, float]:
    """What a hit costs its target after reducers, and a critical hit. A `bare` target has none."""
    if not dealt:
        return 0.0, 0.0
    first, kind = dealt[0]
    most, kind = attack_damage(game, attack, target.id, max(1, first), kind)
    bonus, last = most - max(1, first), len(wounds) - 1
    pending = PendingDamage(target.id, most + 1, kind, attack.attacker, attack)
    by, passes = (0, 1.0) if bare else reduction(game, pending)
    harm = critical = 0.0
    for amount, _ in dealt:
        pending.amount = amount + bonus if amount > 0 else 0
        harm += wounds[max(0, min(last, after_reducer(game, pending, by)))]
        pending.amount += 1
        critical += wounds[max(0, min(last, after_reducer(game, pending, by)))]
    return harm * passes / len(dealt), critical * passes / len(dealt)


def reduction(game: Game, pending: PendingDamage) -> tuple[int, float]:
    """What the target's best reducer takes off, and the chance that it does not stop everything."""
    if game.hooks.might("reducer", pending.target) and (reducer := best_reducer(game, pending)):
        hook, ctx = reducer
        assert isinstance(hook, Reducer)
        rolls = hook.all_on and (pending.attack or hook.rolls_outside_attacks)
        stops = one_die(ctx.changes.succeeds_on or hook.all_on) if rolls else 0
        return amount_of(hook.by, game, ctx), 1 - stops
    return 0, 1.0
