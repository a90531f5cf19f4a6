"""Speed powers under the older rules."""

from clixhall.effects.amounts import ROLL, ValueOf
from clixhall.effects.combat import FollowUp, MakeAttack
from clixhall.effects.conditions import Acting, AtLeast, Exists, Is, Not
from clixhall.effects.flow import Choose, If, RollDice, steps
from clixhall.effects.motion import KnockBack
from clixhall.effects.selectors import ADJACENT_FOES, CHOSEN, HELD_FOES, HIT, ME, CanUse, Except, all_of
from clixhall.effects.verbs import Deal
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.asking import choose_option
from clixhall.engine.attacking import total_needed
from clixhall.engine.damage import deal_damage
from clixhall.engine.decisions import Option
from clixhall.engine.durations import end_effects
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, Adjust, Cant, Deny, Others, When
from clixhall.engine.nodes import Context, Verb
from clixhall.engine.rolls import ATTACK_ROLL, BREAK_AWAY_ROLL, roll
from clixhall.engine.terms import Ban, Cost, DamageKind, How, Key, Moment, Quantity
from clixhall.engine.values import RULE_OF_THREE, reckon
from clixhall.language import say
from clixhall.model.cards import STANDARD, Value
from clixhall.model.events import EffectBegan, ForceChanged, Term
from clixhall.powers.basics import basic
from clixhall.powers.making import CLOSE, ability, during, grants, halve
from clixhall.powers.speed import FIRST_BLOW, RUSH, SECOND_BLOW, TakeControl
from clixhall.powers.vintage.core import ATTACK_ON_THE_WAY, STRIDING

FLURRY = ability(
    "flurry",
    say("CLOSE: two close attacks, unless it loses the power after the first."),
    Action(Cost.CLOSE, steps(FIRST_BLOW, If(Is(ME, CanUse("flurry")), SECOND_BLOW))),
)

LEAP_CLIMB = ability(
    "leap_climb",
    say(
        "A MOVE action breaks away freely and ignores figures and most terrain. A CLOSE action reaches "
        "any level."
    ),
    during(Acting((Cost.MOVE,)), *STRIDING, *grants(Key.MOVE_CHARACTERS)),
    during(Acting((Cost.CLOSE,)), *grants(Key.CLOSE_ACROSS_LEVELS)),
)

EARTHBOUND = ability(
    "earthbound_neutralized",
    say("It has standard symbols, and so no combat abilities. This cannot be countered."),
    Deny("kind:combat", possessed_only=True),
    Adjust(Quantity.SIZE, STANDARD, How.REPLACE),
    protected=("outwit",),
)

CHARGE = ability(
    "charge",
    say("POWER: move at half speed, then take a CLOSE action at no cost. It is never knocked back."),
    RUSH,
    Cant(Ban.KNOCKED_BACK),
)


class Feedback(Verb):
    """The user takes 1 damage for each full 100 points that it hit."""

    async def run(self, game: Game, ctx: Context) -> None:
        if not game.can_use(ctx.me, "may:ignore_feedback"):
            await deal_damage(
                game,
                ctx.me,
                sum(each.points for each in HIT.select(game, ctx)) // 100,
                DamageKind.UNAVOIDABLE,
            )


class ControlTogether(TakeControl):
    """All the figures hit change sides at once, and each goes back after its action.

    What its owner has cancelled works until then.
    """

    async def run(self, game: Game, ctx: Context) -> None:
        victims = [each for each in HIT.select(game, ctx) if each.is_on_map]
        cancelled = [
            each
            for each in game.state.lasting.values()
            if each.ability == "cancel" and isinstance(each.effect, Deny) and each.effect.possessed_only
            if each.target in HIT.ids(ctx)
        ]
        end_effects(game, lambda lasting: lasting in cancelled)
        for victim in victims:
            game.emit(ForceChanged(victim.id, game.figure(ctx.me).force))
        for victim in victims:
            await self._act_and_go_back(game, victim)
            for effect in cancelled:
                if effect.target == victim.id:
                    game.emit(EffectBegan(effect), rule="duration")


ANY_ACTION = (Cost.MOVE, Cost.CLOSE, Cost.RANGE, Cost.POWER)
MIND_CONTROL = ability(
    "mind_control",
    say(
        "POWER: an attack for no damage, with range 4 if it has none. Each figure hit takes one action "
        "for you. "
        "The user takes 1 damage for each 100 points hit."
    ),
    Action(
        Cost.POWER,
        MakeAttack(
            AttackTerms(instead=steps(ControlTogether(FollowUp(ANY_ACTION)), Feedback()), deals_damage=False)
        ),
        during=(
            during(Not(AtLeast(ValueOf(Value.RANGE, is_printed=True), 1)), Adjust(Value.RANGE, 4, How.LOCK)),
        ),
    ),
)

PLASTICITY_BY_TWO = ability(
    "plasticity",
    say("+2 to its break away rolls, and -2 to those of adjacent foes."),
    Adjust(f"roll:{BREAK_AWAY_ROLL}", 2),
    Others(HELD_FOES, (Adjust(f"roll:{BREAK_AWAY_ROLL}", -2, unique="plasticity"),)),
)
_PLASTIC_FOES = all_of(ADJACENT_FOES, CanUse("plasticity"))
PLASTICITY_BY_FACES = ability(
    "plasticity",
    say("Breaks away on 2-6, and foes leave it only on a 6. Two opposing users cancel out."),
    during(Not(Exists(_PLASTIC_FOES)), Adjust(Quantity.BREAK_AWAY_NEEDS, 2, How.MAXIMUM)),
    Others(
        all_of(HELD_FOES, Except(CanUse("plasticity"))),
        (Adjust(Quantity.BREAK_AWAY_NEEDS, 6, How.REPLACE),),
    ),
)

FORCE_BLAST = ability(
    "force_blast",
    say("POWER: knock an adjacent foe back a d6 of squares."),
    Action(Cost.POWER, steps(Choose(ADJACENT_FOES, targets=True), RollDice(), KnockBack(CHOSEN, ROLL))),
)

DASH = Action(
    Cost.POWER,
    ATTACK_ON_THE_WAY,
    during=(halve(Value.RANGE), *grants(Key.AUTOMATIC_BREAK_AWAY, Key.MOVES_PAST)),
)
HYPERSONIC_SPEED = ability(
    "hypersonic_speed",
    say("POWER: move past foes with no break away roll, and make one attack on the way at half range."),
    DASH,
)


class KeepStriking(Verb):
    """After a hit, go on at +1 to damage and to the target's defense each time, until a miss or a halt."""

    async def run(self, game: Game, ctx: Context) -> None:
        attack, hits = game.attack, 1
        while attack and attack.hit and await self._goes_on(game, ctx, hits):
            me, target = game.figure(ctx.me), game.figure(attack.hit[0])
            defense = reckon(game, target, Value.DEFENSE, (Term(How.ADD, hits, ctx.cause),))
            needs = total_needed(game, attack, reckon(game, me, Value.ATTACK), defense)
            faces = await roll(game, me.id, ATTACK_ROLL, (5, 6), target.id, needs)
            if sum(faces) < needs:
                attack.is_critical_miss = sum(faces) == 2
                break
            hits += 1
            attack.faces = attack.faces if attack.is_doubles else faces
            attack.is_critical_hit = sum(faces) == 12
        if attack and attack.hit:
            damage = reckon(game, game.figure(ctx.me), Value.DAMAGE, (Term(How.ADD, hits - 1, ctx.cause),))
            attack.instead = Deal(HIT, damage.value), ctx

    async def _goes_on(self, game: Game, ctx: Context, hits: int) -> bool:
        if hits > RULE_OF_THREE:
            return False
        prompt = say("Hits so far: {hits}. Strike again?", hits=hits)
        return (
            await choose_option(
                game, ctx, "again", prompt, [Option("again", say("Strike again"))], optional=True
            )
            is not None
        )


_BARRAGE = say(
    "POWER: close attacks on one foe from damage 1, each hit adding 1 to the damage and to its defense."
)
HYPERSONIC_WITH_BARRAGE = (
    ability(
        "hypersonic_speed",
        say("{first} Or, {second}", first=HYPERSONIC_SPEED.summary, second=_BARRAGE),
        DASH,
        Action(
            Cost.POWER,
            MakeAttack(AttackTerms((CLOSE,), Aim.SINGLE)),
            "hypersonic_barrage",
            (Adjust(Value.DAMAGE, 1, How.REPLACE), When(Moment.ATTACK_ROLLED, KeepStriking())),
        ),
    ),
    basic("hypersonic_barrage", _BARRAGE),
)

STEALTH = ability("stealth", say("Any hindered line of fire to it is blocked."), Cant(Ban.SEEN_WHEN_HINDERED))
