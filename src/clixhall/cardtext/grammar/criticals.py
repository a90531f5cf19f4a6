"""Critical hits and misses, and changes to an attack's total or dice."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.damaging import DEALER
from clixhall.cardtext.syntax import (
    Bounds,
    Deed,
    Noun,
    Occasion,
    On,
    Reference,
    Standing,
    as_class,
    compared,
    standing,
    times,
    under,
)
from clixhall.effects.amounts import AttackRoll
from clixhall.effects.combat import Reroll
from clixhall.effects.conditions import InAttack, RolledDoubles, RollIs
from clixhall.effects.dice import Margin, RerollOneDie, SetOneDie
from clixhall.effects.flow import May
from clixhall.effects.measures import Compare
from clixhall.engine.hooks import Adjust, Grant
from clixhall.engine.nodes import Amount, Condition, Selector, Verb
from clixhall.engine.terms import How, Moment, Quantity

_ON_DOUBLES = (InAttack(), RolledDoubles(), Compare(AttackRoll(), ">=", 3))
_HITTING, _MISSING = Compare(Margin(), ">=", 0), Compare(Margin(), "<", 0)
_CRITICAL_HIT = Adjust(Quantity.CRITICAL_HIT_NEEDS, 3, How.MAXIMUM)
_CRITICAL_MISS = Adjust(Quantity.CRITICAL_MISS_ON, 11, How.MINIMUM)
_DOUBLES = "[any | all | a] [attack] roll of doubles"
_ARE = "(is | become) [also] [a]"
_HIT, _MISS = "critical (hit | hits)", "critical (miss | misses)"


@rule(
    "simple",
    f"[<whose>] {_DOUBLES} that (hit | hits) {_ARE} {_HIT}",
    "(<whose> | any) successful attack roll [made by <who:x>] (of | where the result is) doubles"
    f" {_ARE} {_HIT}",
)
def doubles_are_critical(whose: Noun | None = None, who: Selector = DEALER) -> Standing:
    return standing(*under((*_ON_DOUBLES, _HITTING), _CRITICAL_HIT), who=whose.who if whose else who)


@rule("simple", f"[<whose>] {_DOUBLES} [that (miss | misses) $missing] {_ARE} {_MISS}")
def doubles_fumble(whose: Noun | None = None, missing: bool = False) -> Standing | None:
    """Two sixes may or may not be meant, unless the roll has to miss."""
    who = whose.who if whose else Reference("attacker")
    return standing(*under((*_ON_DOUBLES, _MISSING), _CRITICAL_MISS), who=who) if missing else None


@rule(
    "simple",
    f"[<whose>] attack roll of [2 (- | or | and)] <most:number> [or (less | lower) $down] {_ARE} {_MISS}",
)
def wider_misses(most: int, whose: Noun | None = None, down: bool = False) -> Standing | None:
    who = whose.who if whose else Reference("attacker")
    return (
        standing(replace(_CRITICAL_MISS, amount=most), who=who) if most < 12 and (down or most == 3) else None
    )


@rule("simple", f"[<whose>] attack roll of 10 (or | and | -) 11 {_ARE} {_HIT}")
def tens_are_critical(whose: Noun | None = None) -> Standing:
    return standing(replace(_CRITICAL_HIT, amount=10), who=whose.who if whose else DEALER)


phrases(
    "predicate",
    {
        (
            "(isn't dealt | don't take | take no | ignore) [unavoidable] damage (from | due to | for)"
            f" [a] {_MISS}"
        ): standing(Grant("may:ignore_fumbles"))
    },
)


@rule("command", "(increase | decrease $down | reduce $down) (the | that) attack total by <amount:size>")
@rule("command", "(add <amount:size> to | subtract <amount:size> from $down) (the | that) attack total")
def changes_the_total(amount: int | Amount, down: bool = False) -> Standing:
    return standing(Adjust("roll:attack", times(amount, -1 if down else 1)), who=Reference("attacker"))


_A_DIE = "(1 | a | a single) (die | d6 | of the dice) (in | of)"


@rule("command", f"replace {_A_DIE} (the | that) attack roll with a <face:number>")
def replaces_a_die(face: int) -> Verb | None:
    return SetOneDie(to=face) if 1 <= face <= 6 else None


@rule(
    "statement",
    f"(you | <_:x>) (may | can) (reroll {_A_DIE} <whose> attack roll | replace {_A_DIE} <whose>"
    " attack roll with a <face:number>)",
)
def may_change_a_die(whose: Noun, face: int = 0) -> Verb | None:
    roller, change = as_class(whose), replaces_a_die(face) if face else RerollOneDie()
    rolling = Deed(Moment.ROLLED, (RollIs(("attack",)),))
    return On((Occasion(roller, rolling),), May(change)) if roller and change else None


phrases(
    "command",
    {
        (
            "(has | force) (the attacker | that opponent | your opponent) [to] reroll (the | that)"
            " attack [roll]"
        ): Reroll()
    },
)


@rule("simple", "<whose> attack roll of <least:number> (or (more | higher) | - 12) is [also] critical hits")
def own_wider_criticals(whose: Noun, least: int) -> Standing:
    return standing(Adjust(Quantity.CRITICAL_HIT_NEEDS, least, How.MAXIMUM), who=whose.who)


@rule(
    "simple",
    "attack roll of <least:number> (or (more | higher) | [- | or | and] 12 | $alone) is [also] critical hits",
)
def wider_criticals(least: int, alone: bool = False) -> Standing | None:
    return (
        None
        if alone and least != 11
        else standing(Adjust(Quantity.CRITICAL_HIT_NEEDS, least, How.MAXIMUM), who=Reference("dealer"))
    )


@rule(
    "condition",
    "(the | <_:xs>) attack total is <bounds:margin> (than | to) (the | <_:own>) target 's defense [value]",
)
def margin_is(bounds: Bounds) -> Condition:
    return compared(Margin(), bounds)


@rule(
    "margin",
    "(at least <number> $least | <number> or more $least | [exactly] <number>) (greater"
    " | higher | more | less $short | lower $short)",
)
def margin(number: int, least: bool = False, short: bool = False) -> Bounds | None:
    return None if least and short else ((">=" if least else "=", -number if short else number),)
