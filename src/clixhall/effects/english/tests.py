"""Amounts and conditions in English."""

from clixhall.effects.amounts import AttackRoll, Count, Greatest, Half, Least, Number, Sum, Times
from clixhall.effects.blanks import AmountNow
from clixhall.effects.conditions import (
    And,
    DamageIsFromAttack,
    DamageIsOpen,
    Every,
    Exists,
    InAttack,
    Is,
    Not,
    Or,
    RolledDoubles,
    RollIs,
    WordIs,
    YourTurn,
)
from clixhall.effects.english.nouns import COMPARISONS, any_of, measure_name, noun, quality
from clixhall.effects.english.words import ability_name, english, listing, renders
from clixhall.effects.measures import Compare, Distance, FacesShowing, Measure, Per
from clixhall.effects.qualities import Critical, FirstRound, Role
from clixhall.effects.selectors import AllOf, Named
from clixhall.engine.nodes import Amount, Condition

_NUMBERS = {
    "roll": "the result", "amount": "the amount", "squares": "the number of squares moved",
    "removed": "the number of tokens removed", "number": "the number chosen",
}  # fmt: skip


@renders
def _amount(amount: Amount) -> str:
    match amount:
        case Number(name):
            return _NUMBERS.get(name, name)
        case Count(who):
            return f"the count of {noun(who)}"
        case Measure(who, what) if what.startswith("token"):
            return f"the number of {measure_name(what)} on {noun(who)}"
        case Measure(AllOf(parts) as who, what) if not any(isinstance(each, Named | Role) for each in parts):
            return f"the highest {measure_name(what)} of {noun(who, 'any')}"
        case Measure(who, what):
            return f"the {measure_name(what)} of {noun(who, 'the')}"
        case Sum(parts):
            return " plus ".join(map(english, parts)).replace("plus -", "minus ")
        case Times(factor, inner):
            return f"{factor} times {english(inner)}"
        case Half(inner):
            return f"half {english(inner)}"
        case Per(inner, every):
            return f"1 for every {every} in {english(inner)}"
        case Least(parts) | Greatest(parts):
            return (
                f"the {'lesser' if isinstance(amount, Least) else 'greater'}"
                f" of {listing(map(english, parts))}"
            )
        case AmountNow(inner):
            return f"{english(inner)} (as it is now)"
        case AttackRoll():
            return "the attack roll"
        case FacesShowing(face):
            return f"the number of {face}s in the attack roll"
        case Distance(who, of):
            return f"the number of squares from {noun(of)} to {noun(who, 'the')}"
    return english.dispatch(object)(amount)


@renders
def _condition(condition: Condition) -> str:
    match condition:
        case And(parts):
            return " and ".join(map(english, parts))
        case Or(parts):
            return "either " + " or ".join(map(english, parts))
        case Not(YourTurn()):
            return "it is not your turn"
        case Not(part):
            return f"it is not so that ({english(part)})"
        case Is(who, what):
            return f"{any_of(who)} {quality(what)}"
        case Exists(who, least):
            return f"there is {any_of(who)}" if least == 1 else f"there are {noun(who, f'at least {least}')}"
        case Every(who, what):
            return f"{noun(who, 'every')} {quality(what)}"
        case Compare(Number("straight")):
            return "the path is straight"
        case Compare(amount, op, than):
            return f"{english(amount)} is {COMPARISONS[op]} {english(than)}"
        case WordIs("ability", abilities):
            return f"it is by {listing(map(ability_name, abilities), 'or')}"
        case WordIs("damage", kinds):
            return (
                "it is due to damage"
                if len(kinds) > 2
                else f"it is {listing(kinds, 'or').replace('_', ' ')} damage"
            )
        case WordIs("destroyed", kinds):
            return f"what is destroyed is of the kind {listing(kinds, 'or')}"
        case WordIs("power" | "lost" as word, chosen):
            named = "a standard power" if len(chosen) > 40 else listing(map(ability_name, chosen), "or")
            return f"the chosen power is {named}" + " that the target could use" * (word == "lost")
        case WordIs("special_slot" | "lost_slot" as word, slots):
            named = f"a special {listing(slots, 'or')} power"
            return f"the chosen power is {named}" + " that the target could use" * (word == "lost_slot")
        case WordIs("value", values):
            return f"the value is {listing(values, 'or')}"
        case YourTurn():
            return "it is your turn"
        case FirstRound():
            return "it is the first round"
        case DamageIsFromAttack(kind):
            return f"the damage is from {f'a {kind}' if kind else 'an'} attack"
        case InAttack(kind) if type(condition) is InAttack:
            return f"it is {f'a {kind}' if kind else 'an'} attack"
        case RolledDoubles():
            return "the attack roll is doubles"
        case Critical(is_hit):
            return f"it is a critical {'hit' if is_hit else 'miss'}"
        case RollIs(kinds):
            return f"the roll is for {listing(kinds, 'or').replace('_', ' ')}"
        case DamageIsOpen():
            return "the attack would deal normal damage"
    return english.dispatch(object)(condition)
