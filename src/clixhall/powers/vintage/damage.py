"""Damage powers under the older rules."""

from clixhall.effects.combat import MakeAttack, Reroll
from clixhall.effects.conditions import Is, Not, YourTurn
from clixhall.effects.flow import Choose, OnSuccess, Provided, RollDice, steps
from clixhall.effects.selectors import ATTACKER, CHOSEN, ME, OPPOSING, CanUse, HoldsObject, InRange, all_of
from clixhall.engine.abilities import Ability, possessed, text_ability
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.damage import deal_damage, heal
from clixhall.engine.frames import Attack
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, Adjust, Cant, Deny, When
from clixhall.engine.kits import showing_texts
from clixhall.engine.nodes import Condition, Context, Limit, Selector, Verb
from clixhall.engine.rolls import ATTACK_ROLL, roll
from clixhall.engine.terms import Ban, Cost, DamageKind, Moment, safeguard
from clixhall.engine.values import EXTRA_ACTION, printed
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.events import Counted
from clixhall.model.powers import SLOT_OF
from clixhall.model.state import Ending, Figure, side_key
from clixhall.powers.damage import CHOOSE_PATIENT, TURN_AWAY, ModifyChosenValue, SwitchOffChosenPower, perplex
from clixhall.powers.making import CLOSE, CLOSE_ATTACK, LESSENED_ROLL, RANGE, ability, grants
from clixhall.powers.vintage.attack import piercing
from clixhall.powers.vintage.core import combat_abilities
from clixhall.powers.vintage.defense import Unmodified

TEN_SQUARES = InRange(squares=10)
_EXPERTISE = (Adjust(Value.DAMAGE, 2),)

RANGED_COMBAT_EXPERT = ability(
    "ranged_combat_expert",
    say("POWER: a range attack on one target, at +2 damage."),
    Action(Cost.POWER, MakeAttack(AttackTerms((RANGE,), Aim.SINGLE)), during=_EXPERTISE),
)
CLOSE_COMBAT_EXPERT = ability(
    "close_combat_expert",
    say("POWER, with no object in hand: a close attack at +2 damage."),
    Action(
        Cost.POWER,
        Provided(Not(Is(ME, HoldsObject())), MakeAttack(AttackTerms((CLOSE,), Aim.SINGLE))),
        during=_EXPERTISE,
    ),
)

BATTLE_FURY = ability(
    "battle_fury",
    say("Cannot make range attacks, be carried or be targeted by Mind Control."),
    Cant(Ban.RANGE_ATTACKS),
    Cant(Ban.CARRIED),
    *grants(safeguard("mind_control")),
)


class TreatByAttackRoll(Verb):
    """An attack roll without modifiers. Two sixes heal 1 more, and two ones hurt the patient."""

    async def run(self, game: Game, ctx: Context) -> None:
        for patient in CHOSEN.select(game, ctx):
            with game.attacking(Attack(ctx.me, CLOSE, ctx.ability, deals_damage=False)):
                offense = Unmodified(Value.ATTACK, ME).value(game, ctx)
            needs = max(3, min(12, printed(patient, Value.DEFENSE) - offense))
            total = sum(await roll(game, ctx.me, ATTACK_ROLL, (5, 6), patient.id, needs))
            if total == 2:
                await deal_damage(game, patient.id, 1, DamageKind.UNAVOIDABLE, ctx.me)
            elif total >= needs:
                await RollDice().run(game, ctx)
                await heal(game, patient.id, max(1, LESSENED_ROLL.value(game, ctx)) + (total == 12), ctx.me)


SUPPORT = ability(
    "support",
    say("POWER, away from foes: an attack roll against an adjacent friend heals it a d6 less 2, at least 1."),
    Action(Cost.POWER, steps(CHOOSE_PATIENT, TreatByAttackRoll())),
)

EXPLOIT_WEAKNESS = ability(
    "exploit_weakness",
    say("CLOSE: an attack whose damage is penetrating."),
    Action(Cost.CLOSE, CLOSE_ATTACK, during=(piercing("exploit_weakness"),)),
)


class OnActiveSide(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.force == game.state.active


PROBABILITY_CONTROL = ability(
    "probability_control",
    say(
        "Within 10 squares and line of fire: once on your turn, reroll any roll of yours; once between your "
        "turns, any roll of the opponent who is playing."
    ),
    When(
        Moment.ROLLED, Reroll(), all_of(OnActiveSide(), TEN_SQUARES), YourTurn(), optional=True, limit=Limit()
    ),
    When(
        Moment.ROLLED,
        Reroll(),
        all_of(OnActiveSide(), OPPOSING, TEN_SQUARES),
        optional=True,
        limit=Limit(per="round"),
    ),
)


def turning_away(succeeds_on: int) -> When:
    is_fooled = Not(Is(ATTACKER, CanUse(safeguard("shape_change"))))
    return When(Moment.WOULD_BE_TARGETED, OnSuccess(succeeds_on, TURN_AWAY), only_if=is_fooled)


SHAPE_CHANGE = ability(
    "shape_change",
    say("When an attack would target it, on 5-6 the attacker picks another target or action."),
    turning_away(5),
)


def fragile_perplex(until: Ending, summary: Message) -> Ability:
    return perplex(TEN_SQUARES, ModifyChosenValue(tuple(Value), until, ("damaged", "healed")), summary)


class CounterChosenPower(SwitchOffChosenPower):
    """Countering hits what a figure possesses, and never what it only uses."""

    abilities_too: bool

    def candidates(self, game: Game, target: Figure) -> dict[str, Message]:
        found = {
            each: game.ability_name(each) for each in combat_abilities(game, target) if self.abilities_too
        }
        if not game.can_use(target.id, "may:ignore_countering"):
            specials = (
                text_ability(target.card, text, game.read)
                for text in showing_texts(target)
                if text.is_special_power
            )
            given = (each for each in SLOT_OF if game.can_use(target.id, possessed(each)))
            standard = filter(
                None, (game.rules.ability(each) for each in (*target.shows.powers, *given) if each in SLOT_OF)
            )
            found |= {each.id: each.name for each in (*standard, *specials) if "outwit" not in each.protected}
        if game.can_use(target.id, "may:soar") and not game.can_use(target.id, "big_figure"):
            found["soaring"] = game.ability_name("soaring")
        return found

    def denial(self, power: str) -> Deny:
        return Deny(
            "may:soar" if power == "soaring" else power, by="outwit", possessed_only=power != "soaring"
        )

    def is_protected(self, game: Game, ctx: Context, target: Figure, power: str) -> bool:
        return False


class Counterable(Selector):
    by: CounterChosenPower

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return bool(self.by.candidates(game, figure))

    def refusal(self, game: Game, ctx: Context, figure: Figure) -> Message | None:
        return (
            None
            if self.matches(game, ctx, figure)
            else say("{name} has nothing that can be countered.", name=figure.name)
        )


def countering(summary: Message, *, abilities_too: bool) -> Ability:
    counter = CounterChosenPower(abilities_too)
    victims = all_of(OPPOSING, TEN_SQUARES, Counterable(counter))
    return ability("outwit", summary, Action(Cost.FREE, steps(Choose(victims, targets=True), counter)))


class GainAction(Verb):
    async def run(self, game: Game, ctx: Context) -> None:
        game.emit(Counted(side_key(game.figure(ctx.me).force), EXTRA_ACTION))


class HasGainedAction(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        return bool(game.state.times_this_turn(side_key(game.figure(ctx.me).force), EXTRA_ACTION))


LEADERSHIP = ability(
    "leadership",
    say("At the beginning of your turn, 4-6 gives one more action. A force gains at most one."),
    When(Moment.TURN_BEGINS, OnSuccess(4, GainAction()), only_if=Not(HasGainedAction())),
)
