"""What a text changes in a roll: its least and greatest results, its dice, and who has it rolled again."""

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.changes import Tweak
from clixhall.cardtext.grammar.rerolls import may_reroll
from clixhall.cardtext.syntax import (
    FOE,
    FRIEND,
    SELF,
    THE_POWER,
    Bounds,
    Deed,
    ForPower,
    Occasion,
    On,
    Standing,
    X,
    compared,
    flattened,
    per_power,
    standing,
    under,
)
from clixhall.effects.amounts import ROLL
from clixhall.effects.blanks import is_blank
from clixhall.effects.combat import Reroll
from clixhall.effects.conditions import Is, RollIs, WordIs
from clixhall.effects.dice import RerollOneDie, SetResult
from clixhall.effects.elements.dice import RallyInstead
from clixhall.effects.flow import If, May
from clixhall.effects.qualities import UsingPower
from clixhall.effects.selectors import AllOf
from clixhall.effects.tuning import ExtraDie
from clixhall.engine.hooks import Adjust, Grant, While
from clixhall.engine.nodes import Amount, Condition, Selector, Verb
from clixhall.engine.terms import How, Moment, Quantity

_THE_RESULT = "[d6 | die] (result | roll) [(of | for) (the | that | <_:own>) [d6 | die] roll]"
_NUMBERED = ("blades_claws_fangs", "regeneration")
"""Their die gives a number, and does not succeed or fail."""


def _result(amount: int | Amount, how: How) -> Standing:
    return standing(ForPower(_NUMBERED, (Adjust(f"roll:{THE_POWER}", amount, how),)), who=X)


@rule(
    "simple",
    f"(the | <_:own>) (minimum | maximum $at_most) {_THE_RESULT} is [instead] <amount>",
    "<amount:worked_out> is the minimum result",
)
def bounded_result(amount: int | Amount, at_most: bool = False) -> Standing:
    if at_most:
        return _result(amount, How.MAXIMUM)
    healed = While(WordIs("ability", ("regeneration",)), (Adjust(Quantity.HEALING, amount, How.MINIMUM),))
    cut = Adjust("roll:blades_claws_fangs", amount, How.MINIMUM)
    return standing(per_power({"regeneration": (healed,), "blades_claws_fangs": (cut,)}), who=X)


@rule("tweak", "with [a] minimum (result | healing) [of] <number>")
def with_a_minimum(number: int) -> Tweak:
    return Tweak(frozenset(_NUMBERED), beside=bounded_result(number).effects)


phrases(
    "predicate",
    {
        (
            "[instead] replace <_:own> damage value with half [of] (the | that) d6 (roll | result)"
            " [[,] rounded up]"
        ): standing(ForPower(("blades_claws_fangs",), (Adjust("roll:blades_claws_fangs", 0, How.HALVE),)))
    },
)


@rule("tweak", "with [a] maximum result [of] <number>")
def with_a_maximum(number: int) -> Tweak:
    return Tweak(frozenset(_NUMBERED), beside=bounded_result(number, at_most=True).effects)


@rule("command", "treat (a | any) (result | roll) of <bounds> as [a] <number>")
def treats_as(bounds: Bounds, number: int) -> Standing | None:
    if bounds in (((">=", 1), ("<=", number - 1)), (("<=", number - 1),)) or (bounds, number) == (
        (("=", 1),),
        2,
    ):
        return _result(number, How.MINIMUM)
    return None


@rule("predicate", "<change:roll_change> [,] minimum [result] [of] <number>")
def changed_to_at_least(change: Standing, number: int) -> Standing:
    return standing(*change.effects, *_result(number, How.MINIMUM).effects)


@rule("statement", "(you | <_:x>) may reroll (a | any) (result | roll) of <bounds>")
def rerolls_some_results(bounds: Bounds) -> Verb:
    return If(compared(ROLL, bounds), May(Reroll()))


@rule("command", "reroll a <face:number> on a die (of | in) the attack roll")
def reroll_a_face(face: int) -> Verb:
    return RerollOneDie(face)


phrases(
    "command",
    {
        (
            "reroll (1 | a single | a) (die result | of the dice) (of | in) (that | the)"
            " (attack [roll] | roll)"
        ): RerollOneDie(),
        "reroll (that | the) (die | 2d6 roll)": Reroll(),
        "instead roll (2d6 | 2 d6) and choose 1 [die] (as | to be) the result": ExtraDie(),
    },
)


@rule("command", "change the result to [a] <face:number>")
def change_result(face: int) -> Verb | None:
    return SetResult(face) if 1 <= face <= 6 else None


@rule(
    "statement",
    "(you | <_:x>) (may | can) force (a | your | that) opponent to reroll a <kinds:roll_kind>",
)
def forces_a_reroll(kinds: tuple[str, ...]) -> Verb | None:
    return may_reroll(kinds, who=AllOf((FOE,)))


@rule("statement", "<who:anyone> (may | can) reroll (the | <_:own>) [d6] roll for <kinds:some_rolls>", cost=1)
def others_reroll(who: Selector, kinds: tuple[str, ...]) -> Verb | None:
    return may_reroll(kinds, who=who) if FRIEND in flattened(who) else None


@rule("roll_kind", "<first:roll_kind> or <last:roll_kind>", cost=1)
def either_roll(first: tuple[str, ...], last: tuple[str, ...]) -> tuple[str, ...]:
    return first + last


_ONE_DIE = "(1 | a single) (die | d6 | of the dice) [(of | in) (a | the) attack roll $attack]"


def _by_one_die(permission: str, *tests: Condition) -> Tweak:
    effect = While(Is(SELF, UsingPower(("probability_control",))), (Grant(permission),))
    return Tweak(frozenset(("probability_control",)), tests=tests, beside=(effect,))


@rule("but", f"(only to | [<_:x>] (can | may) only) reroll {_ONE_DIE}")
def only_one_die(attack: bool = False) -> Tweak:
    return _by_one_die("may:reroll_only_one_die", *([RollIs(("attack",))] if attack else []))


@rule("predicate", f"(may | can) [choose to] (only reroll | reroll only) {_ONE_DIE}", cost=-1)
def just_one_die(attack: bool = False) -> Standing:
    tests = (RollIs(("attack",)),) if attack else ()
    return standing(ForPower(("probability_control",), under(tests, Grant("may:reroll_one_die"))))


@rule(
    "statement",
    "when <who:anyone> use <used> , before rolling the d6 [,] you may instead remove <_:xs> rally die"
    " to use it as the result",
)
def rally_for_the_d6(who: Selector, used: tuple[str, ...]) -> Verb | None:
    if not all(is_blank(each) or each in powers.WITH_A_DIE for each in used):
        return None
    return On((Occasion(who, Deed(Moment.WOULD_ROLL, (RollIs(used),))),), May(RallyInstead(X)))
