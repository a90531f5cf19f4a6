"""Attack powers under the older rules."""

from contextlib import ExitStack

from clixhall.effects.amounts import ROLL, Count, Least, Parameter, ValueOf
from clixhall.effects.combat import InsteadOfDamage, MakeAttack
from clixhall.effects.conditions import (
    Acting,
    AtLeast,
    Attacking,
    DamageIsFromAttack,
    DamageIsOpen,
    Exists,
    Is,
    Not,
    Or,
    Using,
    both,
)
from clixhall.effects.flow import If, RollDice, steps
from clixhall.effects.motion import LayMarkers
from clixhall.effects.selectors import (
    ADJACENT,
    ANOTHER,
    HIT,
    ME,
    OPPOSING,
    OTHER,
    TARGET,
    AnyOf,
    CanUse,
    Except,
    InRange,
    all_of,
)
from clixhall.effects.verbs import Deal, GiveToken, Heal
from clixhall.engine.abilities import Ability
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.attacking import deal_attack_damage, total_needed
from clixhall.engine.durations import end_effects, settle
from clixhall.engine.game import Game
from clixhall.engine.geometry import adjacent_figures
from clixhall.engine.hooks import Action, Adjust, Usable, When
from clixhall.engine.nodes import Amount, Condition, Context, Effect, Verb, amount_of
from clixhall.engine.terms import Cost, How, Key, Moment, safeguard
from clixhall.engine.values import reckon
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.events import EffectBegan, PieceAdded, PieceRemoved, Term
from clixhall.powers.attack import PulseWave
from clixhall.powers.basics import Destroy
from clixhall.powers.making import CLOSE, RANGE, RANGE_ATTACK, Permitted, ability, during, grants, halve
from clixhall.powers.team_verbs import Healable
from clixhall.powers.vintage.shelter import Sheltered


def piercing(power: str) -> Effect:
    """Penetrating damage, except to a figure that ignores the power."""
    return during(Not(Is(OTHER, CanUse(f"may:ignore_{power}"))), *grants(Key.PENETRATES))


class DamageBecomes(Amount):
    """The damage value with a number in place of the printed one. Unlike a locked value, it is modified."""

    number: Amount

    def value(self, game: Game, ctx: Context) -> int:
        replacement = Term(How.REPLACE, self.number.value(game, ctx), ctx.cause)
        return reckon(game, game.figure(ctx.me), Value.DAMAGE, (replacement,)).value


def blades_claws_fangs(*, is_locked: bool) -> Ability:
    return ability(
        "blades_claws_fangs",
        say("After a hit in a CLOSE action, you may deal a d6 instead. On 3-6 it destroys terrain too."),
        When(
            Moment.DEALING_DAMAGE,
            InsteadOfDamage(steps(RollDice(), Deal(HIT, ROLL if is_locked else DamageBecomes(ROLL)))),
            only_if=both(Attacking(CLOSE), Acting((Cost.CLOSE,)), DamageIsOpen(), Not(Using("incapacitate"))),
            optional=True,
        ),
        Action(
            Cost.CLOSE,
            Destroy(CLOSE, is_attack=True, by_die=True),
            "cut_through",
            answers_to=("close_destroy",),
        ),
    )


class Splash(Verb):
    """Compare the roll with everyone beside each target hit. A figure can be hit once for each."""

    async def run(self, game: Game, ctx: Context) -> None:
        if (attack := game.attack) is None:
            return
        offense = reckon(game, game.figure(ctx.me), Value.ATTACK)
        attack.times_hit = dict.fromkeys(attack.hit, 1)
        for neighbour in [each for hit in attack.hit for each in adjacent_figures(game, game.figure(hit))]:
            if game.rules.is_sheltered(game, neighbour):
                continue
            if neighbour.id not in attack.targets:
                attack.targets.append(neighbour.id)
                attack.splashed.append(neighbour.id)
            if sum(attack.faces) >= total_needed(
                game, attack, offense, reckon(game, neighbour, Value.DEFENSE)
            ):
                attack.times_hit[neighbour.id] = attack.times_hit.get(neighbour.id, 0) + 1
        attack.hit = list(attack.times_hit)


class DealEachHit(Deal):
    """Deal the amount once for each time that a figure was hit."""

    async def run(self, game: Game, ctx: Context) -> None:
        amount = amount_of(self.amount, game, ctx)
        for figure in self.who.select(game, ctx):
            if attack := ctx.attack:
                await deal_attack_damage(game, attack, figure.id, amount * attack.times_hit.get(figure.id, 1))


_DAMAGE_OF_ONE = Adjust(Value.DAMAGE, 1, How.REPLACE)
ENERGY_EXPLOSION = ability(
    "energy_explosion",
    say("RANGE: the roll is also compared with everyone beside a target hit. Each is dealt 1 for each hit."),
    Action(
        Cost.RANGE,
        MakeAttack(AttackTerms((RANGE,), instead=DealEachHit(HIT, Parameter("damage", 1)))),
        during=(_DAMAGE_OF_ONE, When(Moment.ATTACK_ROLLED, Splash())),
    ),
)


class PassingWave(PulseWave):
    """Powers are ignored, not lost: nothing held is dropped, and what they keep up comes back afterwards."""

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        caught = [each.id for each in self._caught(game, ctx)]
        markers = (each for each in game.state.pieces.values() if each.until and each.until.needs)
        with game.imagining(*(PieceRemoved(each.id) for each in markers if each.maker in caught)):
            return super().obstacle(game, ctx)

    async def run(self, game: Game, ctx: Context) -> None:
        state = game.state
        effects = [each for each in state.lasting.values() if each.until.needs]
        markers = [each for each in state.pieces.values() if each.until and each.until.needs]
        with ExitStack() as grips:
            for holder in [each.id for each in game.on_map() if state.held_by(each.id)]:
                grips.enter_context(game.meanwhile(Context(holder, holder), (Usable(Key.LIFTS_HEAVY),)))
            await super().run(game, ctx)
        end_effects(game, lambda lasting: lasting.ability == ctx.ability and lasting.source == ctx.me)
        hurt = ctx.figures.get("damaged", ())
        for effect in effects:
            is_broken = effect.target in hurt and "damaged" in effect.until.or_when
            if effect.id not in state.lasting and not is_broken:
                game.emit(EffectBegan(effect), rule="duration")
        for marker in markers:
            is_crowded_out = marker.kind == "blocking" and game.occupied() >> (marker.at or 0) & 1
            if marker.id not in state.pieces and not is_crowded_out:
                game.emit(PieceAdded(marker), rule="duration")
        settle(game)


_SEES_THE_IMMUNE = Exists(all_of(ANOTHER, Sheltered(), InRange()))
_IS_FIXED = Or((AtLeast(Count(TARGET), 2), _SEES_THE_IMMUNE, AtLeast(Parameter("damage", 0), 1)))
_WAVE = If(_IS_FIXED, Deal(HIT, DamageBecomes(Parameter("damage", 1))), Deal(HIT, ValueOf(Value.DAMAGE)))
PULSE_WAVE = ability(
    "pulse_wave",
    say(
        "RANGE, at half range: one roll against everyone in sight, ignoring their powers. Damage is 1 "
        "unless there is only one."
    ),
    Action(
        Cost.RANGE,
        PassingWave(AttackTerms((RANGE,), Aim.EVERYONE, Except(Sheltered()), instead=_WAVE)),
        during=(
            halve(Value.RANGE),
            *grants(Key.TARGET_CHARACTERS),
            during(AtLeast(Count(TARGET), 2), _DAMAGE_OF_ONE),
        ),
    ),
)

_AT_MOST_TWO = Adjust(Value.DAMAGE, Least((2, ValueOf(Value.DAMAGE, is_printed=True))), How.REPLACE)
QUAKE = ability(
    "quake",
    say(
        "CLOSE: one roll against every adjacent foe, with a damage value of at most 2 before modifiers. Each "
        "one damaged is knocked back."
    ),
    Action(
        Cost.CLOSE,
        MakeAttack(AttackTerms((CLOSE,), Aim.EVERY_FOE, instead=Deal(HIT, ValueOf(Value.DAMAGE)))),
        during=(_AT_MOST_TWO, *grants(Key.KNOCKBACK)),
    ),
)

SUPER_STRENGTH = ability(
    "super_strength", say("Can pick up objects as it moves, and fight with them."), *grants(Key.LIFTS_HEAVY)
)

_STUNNING = (Adjust(Value.DAMAGE, 0, How.REPLACE), When(Moment.HITS, GiveToken(HIT)))
INCAPACITATE = ability(
    "incapacitate",
    say(
        "CLOSE or RANGE: an attack with damage 0. Each figure hit is given an action token, which can "
        "push it."
    ),
    Action(Cost.CLOSE, MakeAttack(AttackTerms((CLOSE,))), during=_STUNNING),
    Action(Cost.RANGE, RANGE_ATTACK, during=_STUNNING),
)

PSYCHIC_BLAST = ability(
    "penetrating_psychic_blast",
    say("RANGE: an attack whose damage is penetrating."),
    Action(Cost.RANGE, RANGE_ATTACK, during=(piercing("penetrating_psychic_blast"),)),
)

SMOKE_CLOUD = ability(
    "smoke_cloud",
    say(
        "POWER: lay up to 4 hindering markers within range, until your next turn or until the power is lost."
    ),
    Action(Cost.POWER, LayMarkers("smoke", 4, InRange(1), outlasts=False)),
)

_POISONED = all_of(OPPOSING, AnyOf((ADJACENT, Permitted("may:poison"))))
POISON = ability(
    "poison",
    say("At the beginning of your turn, it may deal 1 to each adjacent foe."),
    When(
        Moment.TURN_BEGINS,
        Deal(_POISONED, Parameter("damage", 1)),
        only_if=Exists(_POISONED),
        optional=True,
    ),
)


class Drain(Heal):
    """Heal for `other`, and note in the attack that this is done."""

    async def run(self, game: Game, ctx: Context) -> None:
        if attack := game.attack:
            attack.using += [f"drained:{each}" for each in OTHER.ids(ctx)]
        await super().run(game, ctx)


class IsYetToDrain(Condition):
    """The close attack of `me` has damaged `other`, and `me` has not healed for it."""

    def holds(self, game: Game, ctx: Context) -> bool:
        attack = game.attack
        if attack is None or attack.attacker != ctx.me or attack.kind is not CLOSE:
            return False
        return any(each in attack.taken and f"drained:{each}" not in attack.using for each in OTHER.ids(ctx))


_DRAINABLE = all_of(OPPOSING, Except(CanUse(safeguard("steal_energy"))))
_IS_OWED = both(IsYetToDrain(), Is(OTHER, _DRAINABLE))
STEAL_ENERGY = ability(
    "steal_energy",
    say("Heals 1 for each foe that its close attack damages."),
    When(Moment.DEALS_DAMAGE, Drain(ME, 1), only_if=both(DamageIsFromAttack(CLOSE), _IS_OWED)),
    # Damage that the victim deals back is simultaneous, and a hurt attacker does best to heal first.
    When(Moment.WOULD_BE_DEALT_DAMAGE, Drain(ME, 1), only_if=both(_IS_OWED, Is(ME, Healable()))),
)
