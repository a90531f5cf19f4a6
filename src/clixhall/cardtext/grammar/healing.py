"""What a text changes in the healing that a power does."""

from clixhall.cardtext.grammar import rule
from clixhall.cardtext.grammar.events.means import IT_POWER
from clixhall.cardtext.syntax import (
    FOE,
    FRIEND,
    SELF,
    THE_POWER,
    ForPower,
    Reference,
    Standing,
    X,
    flattened,
    per_power,
    standing,
    under,
)
from clixhall.effects.amounts import Sum
from clixhall.effects.conditions import Is, WordIs
from clixhall.effects.measures import Measure
from clixhall.effects.qualities import UsingPower
from clixhall.effects.selectors import OTHER, AllOf
from clixhall.effects.trees import find
from clixhall.engine.hooks import Adjust, Grant, Others
from clixhall.engine.nodes import Amount, Selector, Verb
from clixhall.engine.terms import How, Quantity

_ON_ITSELF, _ON_OTHERS = ("regeneration", "steal_energy"), ("support", "x_men", "titans")


def healing_changed(amount: int | Amount, how: How = How.ADD) -> Standing:
    change = Adjust(Quantity.HEALING, amount, how)
    own = {power: under((WordIs("ability", (power,)),), change) for power in _ON_ITSELF}
    given = {
        power: (Others(AllOf(), under((WordIs("ability", (power,)), Is(OTHER, X)), change)),)
        for power in _ON_OTHERS
    }
    return standing(per_power(own | given), who=X)


_CLICKS = "(click | damage)"
_THE_AMOUNT = "the (amount healed | amount of [damage] (healing | healed) | healing | damage healed)"


@rule(
    "simple",
    f"[<_:x> | it | the target] heal (<number> additional {_CLICKS} | a additional [<number>]"
    f" {_CLICKS} | <number> less $less [click])",
    cost=-1,
)
def heals_more(number: int = 1, less: bool = False) -> Verb:
    return healing_changed(-number if less else number)


@rule(
    "simple",
    f"[<_:x>] (increase {_THE_AMOUNT} by <amount:size> | add <amount:size> to {_THE_AMOUNT})",
    f"{_THE_AMOUNT} is increased by <amount:size>",
    cost=-1,
)
def increases_healing(amount: int | Amount) -> Verb | None:
    return None if find(amount, Reference) else healing_changed(amount)


@rule(
    "simple",
    f"[<_:x>] [can | may] heal a (minimum $how=minimum | maximum $how=maximum) of <number> [{_CLICKS}]",
    "the (minimum $how=minimum | maximum $how=maximum) (damage | amount) healed is <number>",
    f"[<_:x>] heal [of] <number> [{_CLICKS}] instead of 1 $how=replace",
    cost=-1,
)
def heals_so_much(number: int, how: str) -> Verb:
    return healing_changed(number, How(how))


@rule(
    "simple",
    "[<_:x>] (don't subtract 2 | only subtract <number> | subtract <number> $swap) from the [d6]"
    " (result | roll)"
    " [of the d6 roll] [instead of 2 $instead]",
    cost=-1,
)
def subtracts(number: int = 0, swap: bool = False, instead: bool = False) -> Verb | None:
    change = Adjust(f"{THE_POWER}:subtraction", number, How.REPLACE)
    return None if swap and not instead else standing(ForPower(("regeneration", "support"), (change,)), who=X)


@rule(
    "predicate",
    "(may | can) [use it to $by_it] [be] (heal | healed) (past | above | beyond) <_:own> starting"
    " (line | click) [[,] up to click [#] <top:number>]",
)
def heals_past_the_start(by_it: bool = False, top: int = 0) -> Standing:
    cap = [Adjust(Quantity.HEALING, Sum((Measure(SELF, "click"), -top)), How.MAXIMUM)] if top else []
    tests = (Is(SELF, UsingPower(IT_POWER)),) if by_it else ()
    return standing(*under(tests, Grant("may:heal_past_start"), *cap))


@rule(
    "simple",
    f"<who:everyone> (heal a maximum of <number> {_CLICKS} | can't (be healed | heal) [of] more"
    f" than <number> {_CLICKS}"
    f" | heal <number> (additional $way=more | less $way=less) {_CLICKS})",
    cost=1,
)
def others_heal(who: Selector, number: int, way: str = "") -> Verb | None:
    """Of a group, it is about all their healing."""
    change = Adjust(Quantity.HEALING, -number if way == "less" else number, How.ADD if way else How.MAXIMUM)
    return standing(change, who=who) if {FRIEND, FOE} & set(flattened(who)) else None
