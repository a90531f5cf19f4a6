"""Damage powers (2021 powers card, Damage)."""

from clixhall.effects.amounts import Greatest, Parameter
from clixhall.effects.combat import DropTarget, Reroll
from clixhall.effects.conditions import Attacking, Is, Not, RollIs, Using
from clixhall.effects.flow import Choose, OnSuccess, RollDice, steps
from clixhall.effects.selectors import (
    ADJACENT,
    ADJACENT_FRIENDS,
    ANOTHER,
    ATTACKER,
    CHOSEN,
    FRIENDLY,
    ME,
    OPPOSING,
    OTHER,
    AnyOf,
    HasTokens,
    InRange,
    all_of,
)
from clixhall.effects.verbs import Apply, Heal, RemoveToken
from clixhall.engine.abilities import Ability, text_ability, text_id
from clixhall.engine.asking import choose_option
from clixhall.engine.decisions import Option
from clixhall.engine.game import Game
from clixhall.engine.geometry import adjacent_foes
from clixhall.engine.hooks import Action, Adjust, Cant, Deny, Others, When
from clixhall.engine.nodes import Context, Effect, Limit, Selector, Verb
from clixhall.engine.rolls import ATTACK_ROLL, BREAK_AWAY_ROLL, roll
from clixhall.engine.targeting import target_refusal
from clixhall.engine.terms import AttackKind, Ban, Cost, How, Key, Moment, Quantity
from clixhall.engine.values import RULE_OF_THREE, combine, reckon, value_of
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.powers import CLASSIC_TEAM_ABILITIES, STANDARD_POWERS, TEAM_ABILITIES
from clixhall.model.state import Ending, Figure, FigureId
from clixhall.powers.defense import underlings
from clixhall.powers.making import CLOSE, LESSENED_ROLL, RANGE, Permitted, ability, during, grants
from clixhall.powers.names import NAMES


def _expertise(kind: AttackKind) -> Effect:
    return during(Attacking(kind, or_destroying=True), Adjust(Value.ATTACK, 1), Adjust(Value.DAMAGE, 1))


def _boost(kind: AttackKind) -> Effect:
    return Others(ADJACENT_FRIENDS, (during(Attacking(kind, or_destroying=True), Adjust(Value.DAMAGE, 1)),))


RANGED_COMBAT_EXPERT = ability(
    "ranged_combat_expert", say("+1 attack and damage at range."), _expertise(RANGE)
)
CLOSE_COMBAT_EXPERT = ability("close_combat_expert", say("+1 attack and damage in close."), _expertise(CLOSE))
ENHANCEMENT = ability("enhancement", say("Adjacent friends have +1 damage at range."), _boost(RANGE))
EMPOWER = ability("empower", say("Adjacent friends have +1 damage in close."), _boost(CLOSE))

EXPLOIT_WEAKNESS = ability(
    "exploit_weakness",
    say("Its close attacks deal penetrating damage."),
    during(Attacking(CLOSE), *grants(Key.PENETRATES)),
)


def battle_fury(*, may_throw: bool) -> Ability:
    no_shooting = (Cant(Ban.RANGE_ATTACKS), Cant(Ban.RANGE_ACTIONS))
    summary = say(
        "Cannot shoot, be carried, be given tokens by foes or be mind controlled. Its targets cannot use "
        "Shape Change."
    )
    return ability(
        "battle_fury",
        say("{summary} It may still throw.", summary=summary) if may_throw else summary,
        *((during(Not(Using("range_object")), *no_shooting),) if may_throw else no_shooting),
        Cant(Ban.CARRIED),
        during(Is(OTHER, OPPOSING), Cant(Ban.GIVEN_TOKENS)),
        *grants("safeguard:mind_control"),
        during(Attacking(), Others(OPPOSING, (Deny("shape_change"),))),
    )


class Unengaged(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        if game.can_use(ctx.me, "may:support_engaged"):
            return True
        return not adjacent_foes(game, figure) and not adjacent_foes(game, game.figure(ctx.me))

    def refusal(self, game: Game, ctx: Context, figure: Figure) -> Message | None:
        return None if self.matches(game, ctx, figure) else say("Neither figure may be adjacent to a foe.")


PATIENTS = all_of(FRIENDLY, ANOTHER, AnyOf((ADJACENT, Permitted("may:support_afar"))))
CHOOSE_PATIENT = Choose(all_of(PATIENTS, Unengaged()), targets=True)


def _own_defense(game: Game, patient: Figure) -> int:
    """A patient declines a replacement such as Defend, which could only make the roll harder."""
    defense = reckon(game, patient, Value.DEFENSE)
    terms = [term for term in defense.terms if term.how != How.OFFER]
    return max(0, combine(defense.printed, terms, RULE_OF_THREE))


class TryToTreat(Verb):
    """Roll 2d6 and attack against the chosen friend's defense. It is no attack, so has no criticals."""

    then: Verb

    async def run(self, game: Game, ctx: Context) -> None:
        for patient in CHOSEN.select(game, ctx):
            needs = _own_defense(game, patient) - value_of(game, game.figure(ctx.me), Value.ATTACK)
            if sum(await roll(game, ctx.me, "treatment", (5, 6), patient.id, needs)) >= needs:
                await self.then.run(game, ctx)


SUPPORT = ability(
    "support",
    say(
        "POWER, away from foes: roll 2d6 and attack against an adjacent friend's defense to heal it a d6 "
        "less 2, at least 2."
    ),
    Action(
        Cost.POWER,
        steps(CHOOSE_PATIENT, TryToTreat(steps(RollDice(), Heal(CHOSEN, Greatest((LESSENED_ROLL, 2)))))),
    ),
)


class OpenToEffects(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        with game.attacking(None):
            return target_refusal(game, ctx, figure) is None


REROLLABLE = RollIs((ATTACK_ROLL, BREAK_AWAY_ROLL))


def probability_control(minimum_range: int) -> Ability:
    summary = say(
        "Once a turn, reroll the attack or break away roll of a figure in line of fire, with a range of "
        "at least {range}.",
        range=minimum_range,
    )
    reroll = When(
        Moment.ROLLED,
        Reroll(),
        all_of(InRange(minimum_range), OpenToEffects()),
        REROLLABLE,
        optional=True,
        limit=Limit(),
    )
    return ability("probability_control", summary, reroll)


TURN_AWAY = steps(DropTarget(), Apply(ME, (during(Is(OTHER, ATTACKER), Cant(Ban.TARGETED)),), Ending.TURN))
SHAPE_CHANGE = ability(
    "shape_change",
    say("When an attack would target it, on 5-6 that attacker cannot target it this turn."),
    When(Moment.WOULD_BE_TARGETED, OnSuccess(5, TURN_AWAY)),
)

VALUE_NAMES = {
    Value.SPEED: say("speed"),
    Value.ATTACK: say("attack"),
    Value.DEFENSE: say("defense"),
    Value.DAMAGE: say("damage"),
    Value.RANGE: say("range"),
}


class ModifyChosenValue(Verb):
    """Choose a value of the chosen figure, and raise or lower it."""

    values: tuple[Value, ...]
    until: Ending = Ending.NEXT_TURN
    or_when: tuple[str, ...] = ()
    directions: tuple[int, ...] = (1, -1)

    async def run(self, game: Game, ctx: Context) -> None:
        amount = Parameter("amount", 1).value(game, ctx)
        values = [
            each for each in Value if each in self.values or game.can_use(ctx.me, f"may:{ctx.ability}_{each}")
        ]
        values = [each for each in values if not game.can_use(ctx.me, f"may:{ctx.ability}_not_{each}")]
        barred = {1: "may:perplex_only_down", -1: "may:perplex_only_up"}
        signs = [
            sign
            for sign in self.directions
            if ctx.ability != "perplex" or not game.can_use(ctx.me, barred[sign])
        ]
        changes = {f"{value}{sign:+d}": (value, sign * amount) for value in values for sign in signs}
        for target in CHOSEN.select(game, ctx)[:1]:  # several are all changed alike
            options = [
                Option(key, say("{value} {change}", value=VALUE_NAMES[value], change=f"{by:+d}"), target.id)
                for key, (value, by) in changes.items()
            ]
            prompt = say("Choose how to modify {name}.", name=target.name)
            if key := await choose_option(game, ctx, "value", prompt, options, why_not=_not_modifiable):
                value, by = changes[key]
                ctx.bind_word("value", value)
                await Apply(CHOSEN, (Adjust(value, by),), self.until, or_when=self.or_when).run(game, ctx)


def _not_modifiable(change: str) -> Message:
    return say("That value cannot be changed in that way.")


def perplex(reach: InRange, change: ModifyChosenValue, summary: Message) -> Ability:
    return ability("perplex", summary, Action(Cost.FREE, steps(Choose(reach, targets=True), change)))


def modern_perplex(minimum_range: int) -> Ability:
    summary = say(
        "FREE, with a range of at least {range}: +1 or -1 to any value but damage of a figure in line of "
        "fire, "
        "until your next turn.",
        range=minimum_range,
    )
    values = tuple(value for value in Value if value is not Value.DAMAGE)
    return perplex(InRange(minimum_range), ModifyChosenValue(values), summary)


class SwitchOffChosenPower(Verb):
    """Choose a standard power, or a special power on its card, that the chosen figure then cannot use."""

    def candidates(self, game: Game, target: Figure) -> dict[str, Message]:
        """What could be named, by id; those that it can use now come first."""
        specials = [
            text_ability(target.card, text, game.read) for text in target.card.texts if text.is_special_power
        ]
        found = {
            each.id: each.name
            for each in specials
            if not game.hooks.is_protected(target.id, "outwit", each.protected)
        }
        found |= {power: NAMES[power] for power in STANDARD_POWERS}
        return dict(sorted(found.items(), key=lambda each: not game.can_use(target.id, each[0])))

    def denial(self, power: str) -> Deny:
        return Deny(power, by="outwit")

    def is_protected(self, game: Game, ctx: Context, target: Figure, power: str) -> bool:
        if not game.can_use(target.id, power):
            return False
        with game.meanwhile(Context(target.id, ctx.me, ctx.chain), (self.denial(power),)):
            return game.can_use(target.id, power)

    async def run(self, game: Game, ctx: Context) -> None:
        for target in CHOSEN.select(game, ctx):
            found = self.candidates(game, target)
            if game.can_use(ctx.me, "may:outwit_teams"):
                teams = (*TEAM_ABILITIES, *CLASSIC_TEAM_ABILITIES)
                found |= {each: game.ability_name(each) for each in teams if game.can_use(target.id, each)}
            for nth in range(Parameter("powers", 1).value(game, ctx)):
                found.pop(await self._switch_off(game, ctx, target, found, optional=nth > 0) or "", None)

    async def _switch_off(
        self, game: Game, ctx: Context, target: Figure, among: dict[str, Message], *, optional: bool
    ) -> str | None:
        """Binds `power`, and `lost` too if the target could use it.

        For a special power it also binds where that shows, as `special_slot` and likewise `lost_slot`.
        """
        options = [
            Option(power, name, target.id, power)
            for power, name in among.items()
            if not self.is_protected(game, ctx, target, power) and _may_outwit(game, ctx.me, target, power)
        ]
        prompt = say("Choose the power that {name} cannot use.", name=target.name)
        power = await choose_option(
            game, ctx, "power", prompt, options, optional=optional, why_not=_not_outwittable
        )
        if power:
            ctx.bind_word("power", power)
            is_lost = game.can_use(target.id, power)
            ctx.bind_word("lost", power if is_lost else "")
            await Apply(CHOSEN, (self.denial(power),), Ending.NEXT_TURN).run(game, ctx)
            if slot := _special_slot(target, power):
                ctx.bind_word("special_slot", slot)
                ctx.bind_word("lost_slot", slot if is_lost else "")
        return power


def _special_slot(figure: Figure, power: str) -> str | None:
    return next((text.type for text in figure.card.texts if text_id(text) == power), None)


def _may_outwit(game: Game, user: FigureId, target: Figure, power: str) -> bool:
    """Card text may limit Outwit to some powers, and to the special powers of some slots."""
    slot = _special_slot(target, power)
    permission = f"may:outwit_special_{slot}" if slot else f"may:outwit_{power}"
    return not game.can_use(user, "may:outwit_limited") or game.can_use(user, permission)


def _not_outwittable(power: str) -> Message:
    return say("That is protected, or is not a power that Outwit can choose.")


def outwit(reach: InRange, switch: SwitchOffChosenPower, summary: Message) -> Ability:
    return ability(
        "outwit", summary, Action(Cost.FREE, steps(Choose(all_of(OPPOSING, reach), targets=True), switch))
    )


def modern_outwit(minimum_range: int) -> Ability:
    summary = say(
        "FREE, with a range of at least {range}: a foe in line of fire cannot use one power until your "
        "next turn.",
        range=minimum_range,
    )
    return outwit(InRange(minimum_range), SwitchOffChosenPower(), summary)


LEADERSHIP = ability(
    "leadership",
    say(
        "Your force has one more action a turn. At the beginning of your turn, on 5-6 an adjacent friend "
        "that "
        "costs less or shares a keyword sheds a token."
    ),
    Adjust(Quantity.ACTIONS, 1, unique="leadership"),
    When(
        Moment.TURN_BEGINS,
        OnSuccess(5, steps(Choose(all_of(HasTokens(), underlings("lead"))), RemoveToken(CHOSEN))),
    ),
)
