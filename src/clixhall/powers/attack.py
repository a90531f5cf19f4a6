"""Attack powers (2021 powers card, Attack)."""

from contextlib import ExitStack

from clixhall.effects.amounts import ROLL, Greatest, Parameter, Sum, ValueOf
from clixhall.effects.combat import InsteadOfDamage, MakeAttack, TargetEveryFoe
from clixhall.effects.conditions import (
    Attacking,
    DamageIsOpen,
    DamageIsOutsideAttacks,
    Exists,
    Is,
    Not,
    Or,
    both,
)
from clixhall.effects.flow import Choose, RollDice, steps
from clixhall.effects.motion import LayMarkers
from clixhall.effects.selectors import (
    ADJACENT,
    ADJACENT_FOES,
    CHOSEN,
    HIT,
    ME,
    OPPOSING,
    SOURCE,
    TARGET,
    AnyOf,
    CanUse,
    Except,
    InRange,
    all_of,
)
from clixhall.effects.verbs import Deal, GiveToken, Heal
from clixhall.engine.abilities import Ability
from clixhall.engine.aiming import Aim, AttackTerms, attack_obstacle
from clixhall.engine.attacking import make_attack
from clixhall.engine.durations import begin_effect, duration, is_lost, settle
from clixhall.engine.game import Game
from clixhall.engine.geometry import gap
from clixhall.engine.hooks import Action, Adjust, Deny, Others, When
from clixhall.engine.nodes import Condition, Context, Effect, Verb
from clixhall.engine.objects import drop_if_too_heavy
from clixhall.engine.terms import Cost, DamageKind, How, Key, Moment, Quantity, Timing
from clixhall.engine.values import range_for
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.events import EffectEnded
from clixhall.model.state import Ending, Figure, FigureId
from clixhall.powers.making import CLOSE, RANGE, Permitted, ability, during, grants


def close_unless(power: str) -> Condition:
    """In a close attack, unless card text moves the power to range attacks or extends it to them."""
    in_close = both(Attacking(CLOSE), Not(Is(ME, CanUse(f"may:{power}_never_close"))))
    return Or((in_close, both(Attacking(RANGE), Is(ME, CanUse(f"may:{power}_at_range")))))


class HasOneTarget(Condition):
    """A target that passed its hit to another target still counts."""

    def holds(self, game: Game, ctx: Context) -> bool:
        return ctx.attack is not None and len(ctx.attack.targets) + len(ctx.attack.spared) == 1


_BLADES_DAMAGE = Greatest((ROLL, Sum((ValueOf(Value.DAMAGE, is_printed=True), -1))))

BLADES_CLAWS_FANGS = ability(
    "blades_claws_fangs",
    say("After hitting one target in close, you may deal a d6 instead, at least the printed damage less 1."),
    When(
        Moment.DEALING_DAMAGE,
        InsteadOfDamage(steps(RollDice(), Deal(HIT, _BLADES_DAMAGE))),
        only_if=both(close_unless("blades_claws_fangs"), HasOneTarget(), DamageIsOpen()),
        optional=True,
    ),
)

ENERGY_EXPLOSION = ability(
    "energy_explosion",
    say("RANGE: an attack that also targets everyone adjacent to its targets. Each one hit is dealt 2."),
    Action(
        Cost.RANGE, MakeAttack(AttackTerms((RANGE,), splash=True, instead=Deal(HIT, Parameter("damage", 2))))
    ),
)

_SILENCE = Deny("*", by="pulse_wave")


class PulseWave(Verb):
    """Switch off everyone else within range for this action, then attack them all."""

    terms: AttackTerms

    def _caught(self, game: Game, ctx: Context) -> list[Figure]:
        me, reach = game.figure(ctx.me), range_for(game, ctx)
        near = (figure for figure in game.on_map() if figure.id != me.id and gap(me, figure) <= reach)
        return [figure for figure in near if not Permitted("may:pulse_wave_spare").matches(game, ctx, figure)]

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        caught = self._caught(game, ctx)
        if all(game.are_friendly(game.figure(ctx.me), figure) for figure in caught):
            return say("No opposing figure is within the wave's range.")
        with ExitStack() as silenced:
            for figure in caught:
                silenced.enter_context(game.meanwhile(Context(figure.id, ctx.me, ctx.chain), (_SILENCE,)))
            lost = [EffectEnded(each.id) for each in game.state.lasting.values() if is_lost(game, each)]
            with game.imagining(*lost):
                return attack_obstacle(game, ctx, self.terms)

    async def run(self, game: Game, ctx: Context) -> None:
        silenced: list[FigureId] = []
        # What the silence ends may have been shortening the range, and then the wave spreads further.
        while fresh := [each.id for each in self._caught(game, ctx) if each.id not in silenced]:
            for figure in fresh:
                begin_effect(game, ctx, figure, _SILENCE, duration(game, ctx, Ending.ACTION))
            settle(game)
            silenced += fresh
        for figure in silenced:
            drop_if_too_heavy(game, figure)
        await make_attack(game, ctx, self.terms)


def pulse_wave(reach: Effect, summary: Message) -> Ability:
    terms = AttackTerms(
        (RANGE,), Aim.EVERYONE, printed_defense=True, instead=Deal(HIT, Parameter("damage", 1))
    )
    effects = (reach, *grants(Key.TARGET_CHARACTERS, Key.TARGET_ADJACENT))
    return ability("pulse_wave", summary, Action(Cost.RANGE, PulseWave(terms), during=effects))


QUAKE_DAMAGE = Deal(HIT, Parameter("damage", 2))
QUAKE = ability(
    "quake",
    say(
        "Its attacks have Knockback. A close attack may target every adjacent foe, and deals each one hit 2."
    ),
    *grants(Key.KNOCKBACK),
    When(
        Moment.CHOOSING_TARGETS,
        steps(TargetEveryFoe(), InsteadOfDamage(QUAKE_DAMAGE, is_final=False)),
        only_if=both(Attacking(CLOSE), DamageIsOpen(), Exists(ADJACENT_FOES)),
        optional=True,
    ),
)


def super_strength(summary: Message) -> Ability:
    return ability(
        "super_strength", summary, *grants(Key.LIFTS_HEAVY), during(Attacking(CLOSE), *grants(Key.KNOCKBACK))
    )


INCAPACITATE = ability(
    "incapacitate",
    say("When it hits, you may give each figure hit an action token instead of damage."),
    When(Moment.DEALING_DAMAGE, InsteadOfDamage(GiveToken(HIT)), only_if=DamageIsOpen(), optional=True),
)

PENETRATING_BLAST = ability(
    "penetrating_psychic_blast",
    say("Its range attacks deal penetrating damage."),
    during(Attacking(RANGE), *grants(Key.PENETRATES)),
)


def smoke_cloud(minimum_range: int) -> Ability:
    choking = during(Is(SOURCE, OPPOSING), Adjust(Value.ATTACK, -1))
    summary = say(
        "POWER, with a range of at least {range}: lay up to 6 hindering markers until your next turn. "
        "Foes in them have -1 attack.",
        range=minimum_range,
    )
    return ability(
        "smoke_cloud", summary, Action(Cost.POWER, LayMarkers("smoke", 6, InRange(minimum_range), choking))
    )


PRECISION_STRIKE = ability(
    "precision_strike",
    say("Its attack's damage cannot be reduced below 1, and its targets' Super Senses rolls are 1 lower."),
    during(Not(DamageIsOutsideAttacks()), Adjust(Quantity.DAMAGE_FLOOR, 1, How.MINIMUM)),
    during(Attacking(), Others(TARGET, (Adjust("roll:super_senses", -1),))),
)


class Poison(Verb):
    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        has_stirred = any(game.state.times_this_turn(ctx.me, deed) for deed in ("moved", "placed"))
        if has_stirred and not game.can_use(ctx.me, "may:poison_moved"):
            return say("{name} has moved or been placed this turn.", name=game.figure(ctx.me).name)
        return None

    async def run(self, game: Game, ctx: Context) -> None:
        victims = all_of(
            OPPOSING, AnyOf((ADJACENT, Permitted("may:poison"))), ctx.changes.only_target or OPPOSING
        )
        if game.can_use(ctx.me, "may:poison_one"):
            await Choose(victims).run(game, ctx)
            victims = all_of(CHOSEN)
        pierced, damage = Permitted("may:poison_penetrate"), Parameter("damage", 1)
        before = victims.select(game, ctx)
        await Deal(all_of(victims, Except(pierced)), damage).run(game, ctx)
        await Deal(all_of(victims, pierced), damage, DamageKind.PENETRATING).run(game, ctx)
        after = ((each, game.figure(each.id)) for each in before)
        ctx.bind("poisoned", *(was.id for was, now in after if now.click != was.click or not now.is_on_map))


POISON = ability(
    "poison",
    say("FREE, if it has not moved or been placed this turn: deal 1 to each adjacent foe."),
    Action(Cost.FREE, Poison()),
)

STEAL_ENERGY = ability(
    "steal_energy",
    say("After a close attack that does damage, it heals 1."),
    When(Moment.DAMAGES, Heal(ME, 1), only_if=close_unless("steal_energy"), timing=Timing.AFTER_RESOLUTIONS),
)
