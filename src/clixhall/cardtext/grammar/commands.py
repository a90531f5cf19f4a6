"""Damage, healing and dials. A `command` is an imperative; a `predicate` follows a subject."""

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import (
    DOER,
    AskedNumber,
    Deed,
    Instead,
    MoreDamage,
    Noun,
    Occasion,
    On,
    Reference,
    Undergoes,
    X,
    as_object,
    in_order,
    times,
)
from clixhall.effects.acting import TurnToEnd
from clixhall.effects.amounts import ROLL, Least, Number, Sum
from clixhall.effects.choices import ChooseNumber
from clixhall.effects.combat import Evade, Reroll, SetDamage
from clixhall.effects.flow import NOTHING_MORE
from clixhall.effects.manoeuvres import StartFrom
from clixhall.effects.measures import Measure
from clixhall.effects.trees import walk
from clixhall.effects.tuning import Divide
from clixhall.effects.verbs import Deal, Heal, KnockOut, TurnTo
from clixhall.engine.nodes import Amount, Selector, Verb
from clixhall.engine.terms import DamageKind, Moment

rule("object", "<noun>")(as_object)


# Damage and healing

phrases("damage_kind", {"penetrating": DamageKind.PENETRATING, "unavoidable": DamageKind.UNAVOIDABLE})


Damage = tuple[int | Amount, DamageKind]


@rule(
    "damage",
    "([a additional] <amount:number> | <amount:worked_out>) [additional]"
    " [<kind:damage_kind>] damage [<each:for_each>]",
    "[a amount of] [<kind:damage_kind>] damage equal to <amount>",
)
def damage(amount: int | Amount, kind: DamageKind = DamageKind.NORMAL, each: Amount | None = None) -> Damage:
    return (times(each, amount) if each and isinstance(amount, int) else amount), kind


@rule("command", "deal (<who:object> [each] <damage> | <damage> [each] to <who:object>)")
@rule("predicate", "is [each | also | then | immediately] dealt <damage>")
def deal(damage: Damage, who: Selector = DOER) -> Verb:
    return Deal(who, *damage)


@rule(
    "command",
    "deal [<kind:damage_kind>] damage to <who:object> equal to <amount>",
    "deal <amount:number> [<kind:damage_kind>] damage to <who:object> <each:for_each>",
)
def deal_equal(
    who: Selector, amount: int | Amount, kind: DamageKind = DamageKind.NORMAL, each: Amount | None = None
) -> Verb:
    return Deal(who, *damage(amount, kind, each))


@rule("simple", "<_:x> deal <damage> to <who:object>", "<_:x> deal <who:object> <damage>")
def x_deals(damage: Damage, who: Selector) -> Verb:
    return Deal(who, *damage)


@rule("simple", "[<_:x>] deal <damage> instead of normal damage")
@rule(
    "statement", "instead of [dealing] normal damage [,] [<_:x>] deal <damage> [[,] and [,] <rest:statement>]"
)
def deals_instead(damage: Damage, rest: Verb = NOTHING_MORE) -> Verb:
    return Instead(in_order(Deal(Reference("hit"), *damage), rest), "normal damage")


phrases("damage", {"(the same | a equal) amount of damage": (Number("taken"), DamageKind.NORMAL)})
same("statement", "in addition to normal damage [,] <statement>")


@rule(
    "healing",
    "[of | for] (<amount:number> | a additional <amount:number> |"
    " <amount:worked_out>) (click | damage) [each] [<each:for_each>]",
    "[of] [a number of click | click | damage] equal to <amount>",
)
def healing(amount: int | Amount, each: Amount | None = None) -> int | Amount:
    return times(each, amount) if each and isinstance(amount, int) else amount


phrases("healing", {"a click": 1})


@rule(
    "command", "heal <who:object> [each] <amount:healing>", "heal <amount:healing> (on | from) <who:object>"
)
@rule("predicate", "(heal | is [also] healed) <amount:healing>")
def heal(amount: int | Amount, who: Selector = DOER) -> Verb:
    return Heal(who, amount)


@rule("command", "ko <who:object>")
@rule("predicate", "is ko'd")
def knock_out(who: Selector = DOER) -> Verb:
    return KnockOut(who)


phrases("click", {"(<_:own> | the) last non-ko click": "last", "<_:own> starting (click | line)": "start"})


same("click", "click [# | number] <number>")


@rule("command", "(turn | return | click) (<who:object> | <whose> dial | the dial) [back] to <click>")
def turn_to(click: int | str, who: Selector | None = X, whose: Noun | None = None) -> Verb | None:
    who = as_object(whose) if whose else who
    return _turned(who, click) if who else None


@rule("command", "turn (<_:x> | <_:xs> dial) to (the resulting | that | the matching) click [number | #]")
def turn_to_the_roll() -> Verb:
    return TurnTo(X, ROLL)


def _turned(who: Selector, click: int | str) -> Verb:
    return TurnTo(who, click) if isinstance(click, int) else TurnToEnd(who, click == "last")


@rule("predicate", "(start | begin) the game on <click>")
def starts_on(click: int | str) -> Verb | None:
    return at_the_start(StartFrom(click)) if isinstance(click, int) else None


def at_the_start(body: Verb) -> Verb:

    return On((Occasion(X, Deed(Moment.GAME_BEGINS)),), body)


phrases("predicate", {"evade [the attack | that attack]": Evade(DOER)})


phrases("simple", {"the attack (is evaded | misses <_:x>)": Evade(X)})


@rule(
    "predicate",
    "take (no damage | [only] <number> [damage])",
    "ignore (that | the | all) damage [dealt] [from (the | that) attack]",
)
def takes_only(number: int = 0) -> Verb:
    return Undergoes(DOER, SetDamage(number))


phrases("command", {"reroll (the | that | <_:xs>) attack [roll]": Reroll()})


rule("participle", "dealt <damage>")(deal)


rule("healing", "[of] <amount:worked_out>", cost=1)(
    lambda amount: amount if ROLL in walk(amount) or Number("taken") in walk(amount) else None
)


@rule("damage_value", "<whose> [printed $is_printed] damage value", "<whose> printed $is_printed damage")
def damage_value(whose: Noun, is_printed: bool = False) -> Damage | None:
    amount = Measure(whose.who, "printed damage" if is_printed else "damage")
    return (amount, DamageKind.NORMAL) if whose.how == "the" else None


@rule(
    "command",
    "deal (<damage> | <damage:damage_value>) [,] (divided | split) [any way you"
    " choose | as you choose] (among | between) <who:everyone>",
)
def divided(damage: Damage, who: Selector) -> Verb:
    return Divide(who, *damage)


@rule("command", "heal <_:x> to click [#] <number>")
def heal_to(number: int) -> Verb:
    return Heal(X, Sum((Measure(X, "click"), -number)))


@rule("predicate", "take <number> unavoidable damage")
def takes_unavoidable(number: int) -> Verb:
    return Deal(DOER, number, DamageKind.UNAVOIDABLE)


@rule("command", "heal <who:object> up to <number> click")
def heals_up_to(who: Selector, number: int) -> Verb:
    return in_order(ChooseNumber(number), Heal(who, Number("number")))


phrases(
    "predicate",
    {
        "ignore all of (that | the) damage [dealt] | ignore (that | the) pushing damage"
        " | take no damage from (the | that) attack | don't take (that | the) damage": takes_only(),
    },
)


@rule("command", "reduce (that | the) damage [dealt | taken] (by <number> | to <number> $to)")
def lessens(number: int, to: bool = False) -> Verb:
    amount = AskedNumber("amount")
    return SetDamage(Least((amount, number)) if to else Sum((amount, -number)))


_ITS_VALUE = (
    "(deal (<damage:damage_value> to <who:object> | <who:object> [each] <damage:damage_value>)"
    " | <who:object> is [each] dealt <damage:damage_value>)"
)


@rule("statement", f"instead of normal damage [,] [<_:x>] {_ITS_VALUE}")
@rule("simple", f"[<_:x>] {_ITS_VALUE} instead of normal damage")
def deals_a_value(damage: Damage, who: Selector) -> Verb:
    """Without "instead", it could be the attack's own damage or more besides."""
    return Instead(Deal(who, *damage), "normal damage")


@rule(
    "command",
    "deal <who:object> (<number> additional | a additional <number>) damage",
    "deal (<number> additional | a additional <number>) damage to <who:object>",
    cost=-1,
)
@rule("predicate", "is dealt (<number> additional | a additional <number>) damage", cost=-1)
def deal_more(number: int, who: Selector = DOER) -> Verb:
    return MoreDamage(who, number)


rule("predicate", "deal (<number> additional | a additional <number>) damage to <who:object>", cost=-1)(
    deal_more
)
