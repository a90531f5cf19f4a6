"""Attacks and actions that an effect makes, with their terms."""

from dataclasses import replace

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.commands import Damage
from clixhall.cardtext.syntax import (
    DOER,
    FRIEND,
    HE,
    IT,
    NOT_X,
    Noun,
    Reference,
    Strike,
    X,
    flattened,
    in_order,
)
from clixhall.effects.acting import Let, UsePower
from clixhall.effects.combat import FollowUp
from clixhall.effects.measures import Measure
from clixhall.effects.motion import Move
from clixhall.effects.qualities import IN_USE_IN, Near
from clixhall.effects.selectors import AllOf
from clixhall.effects.verbs import Deal
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.hooks import Adjust, Farsight, Grant
from clixhall.engine.nodes import Amount, Effect, Selector, Verb
from clixhall.engine.terms import AttackKind, Cost, DamageKind, How, Key, Quantity
from clixhall.model.cards import Value

_EITHER = (AttackKind.CLOSE, AttackKind.RANGE)


_FREELY = "[[,] [each] (as free | as [a] free (action | actions) | at no cost) $free]"


@rule(
    "strike",
    f"make (a [single | second | additional] | another | [up to] <count:number>) [<kind> |"
    f" (close [attack] (or | /) [a] range | range (or | /) [a] close)] (attack | attacks) {_FREELY}",
)
def strike(kind: AttackKind | None = None, count: int = 1, free: bool = False) -> Strike | None:
    return (
        Strike(DOER, AttackTerms((kind,) if kind else _EITHER), times=count, is_free=free)
        if 0 < count < 10
        else None
    )


@rule(
    "strike",
    f"<strike> [,] (targeting | against | that targets | on | but only (to"
    f" target | targeting) | but (may | can) only target) <noun> {_FREELY}",
)
def strike_at(strike: Strike, noun: Noun, free: bool = False) -> Strike | None:
    terms = strike.terms
    if noun.who == AllOf((NOT_X,)):
        return None  # other than which
    if terms.only or FRIEND in flattened(noun.who) or noun.how in ("no", "at_least", "at_most", "any_number"):
        return None
    aim = (
        Aim.EVERY_FOE
        if noun.how == "all"
        else Aim.SINGLE
        if noun.how in ("a", "exactly") and noun.count == 1
        else Aim.BOLTS
    )
    bolts = (Adjust(Quantity.BOLTS, noun.count, How.REPLACE),) if noun.count > 1 else ()
    if bolts and terms.kinds != (AttackKind.RANGE,):
        return None
    reaches = terms.kinds == (AttackKind.CLOSE,) and any(
        isinstance(each, Near) and each.of in (X, HE) for each in flattened(noun.who)
    )
    return replace(
        strike,
        terms=replace(terms, only=noun.who, aim=aim, anywhere=terms.anywhere or reaches),
        during=strike.during + bolts,
        is_free=strike.is_free or free,
    )


@rule("strike", "<strike> <lifted>")
def strike_anywhere(strike: Strike, lifted: frozenset[str]) -> Strike:
    if len(lifted) == 1:
        return strike_with(strike, (Farsight("range" in lifted, "sight" in lifted),))
    return replace(strike, terms=replace(strike.terms, anywhere=True))


@rule("strike", "<strike> (with | using) <effects:strike_term>", "<strike> that deal <effects:strike_damage>")
def strike_with(strike: Strike, effects: tuple[Effect, ...]) -> Strike:
    return replace(strike, during=strike.during + effects)


@rule("strike", "<strike> [, | and] modifying [<_:own>] <values> [by] <amount:change>")
def strike_modified(strike: Strike, values: tuple[str, ...], amount: int | Amount) -> Strike:
    return strike_with(strike, tuple(Adjust(value, amount) for value in values))


@rule("strike_term", "<power>")
def with_power(power: str) -> tuple[Effect, ...] | None:
    return (Grant(power),) if power in IN_USE_IN or power == "blades_claws_fangs" else None


phrases(
    "strike_term",
    {
        "(<_:own> | <_:xs>) printed combat value": tuple(
            Adjust(value.value, Measure(X, f"printed {value}"), How.LOCK) for value in Value
        )
    },
)


same("strike_term", "<bolts>", "<improved_grant>")


rule("improved_grant", "<improved>")(lambda improved: tuple(map(Grant, improved)))


phrases("strike_damage", {"penetrating damage": (Grant(Key.PENETRATES.value),)})


@rule("strike_term", "a [locked $locked] <stat> [value] of <amount>", "a <amount:number> range")
def with_value(amount: int | Amount, stat: Value = Value.RANGE, locked: bool = False) -> tuple[Effect, ...]:
    return (Adjust(stat.value, amount, How.LOCK if locked else How.REPLACE),)


@rule("strike_term", "<first:strike_term> and <last:strike_term>")
def strike_terms(first: tuple[Effect, ...], last: tuple[Effect, ...]) -> tuple[Effect, ...]:
    return first + last


@rule("strike", "<strike> (that deal | dealing) <damage> [to each hit character] [instead of normal damage]")
def strike_dealing(strike: Strike, damage: Damage) -> Strike | None:
    return (
        None
        if strike.terms.instead
        else replace(strike, terms=replace(strike.terms, instead=Deal(Reference("hit"), *damage)))
    )


same("predicate", "<strike>")


_FOR_NOTHING = "(as ([a] free (action | actions) | free) | at no cost)"
_GIVEN = "((be | is) [immediately] given | take)"
same("some_action", "(a | 1) <action_kinds> [action | attack]")
phrases("some_action", {"(a | 1 | any) action": (Cost.MOVE, Cost.CLOSE, Cost.RANGE, Cost.POWER)})


@rule(
    "command",
    f"give <who:object> <costs:some_action> {_FOR_NOTHING}",
    f"give <costs:some_action> {_FOR_NOTHING} to <who:object>",
    f"give <who:object> up to <count:number> <costs:action_kinds> actions {_FOR_NOTHING}",
)
@rule("predicate", f"{_GIVEN} <costs:some_action> {_FOR_NOTHING}")
def give_action(costs: tuple[Cost, ...], who: Selector = DOER, count: int = 1) -> Verb | None:
    return (
        in_order(*[FollowUp(costs, who)] * count)
        if count == 1 or (1 < count < 6 and who in (X, HE, IT))
        else None
    )


@rule("command", f"give <who:x> a <_:action_kinds> action {_FOR_NOTHING} to (use | activate) <power>")
@rule("predicate", f"{_GIVEN} a <_:action_kinds> action {_FOR_NOTHING} to (use | activate) <power>")
def action_to_use(power: str, who: Selector = DOER) -> Verb | None:
    is_an_attack = power in powers.ATTACKING | powers.OPTIONS | powers.IN_ATTACKS
    return Let(who, UsePower(power)) if is_an_attack else None


@rule("command", "give <who:object> a free action to move <squares:distance>")
def frees_to_move(who: Selector, squares: int | Amount) -> Verb | None:
    return None if who in (X, HE, IT) else Move(squares, who)


same("strike", "<strike> close or range", "<strike> if able")


rule("strike", "<strike> [,] (maximum | with a maximum) damage value [of] <number>")(
    lambda strike, number: strike_with(strike, (Adjust("damage", number, How.MAXIMUM),))
)


rule("strike", "<strike> at half range")(lambda strike: strike_with(strike, (Adjust("range", 0, How.HALVE),)))


rule("strike", "<strike> that (cause | generate) knock back")(
    lambda strike: strike_with(strike, (Grant(Key.KNOCKBACK.value),))
)


rule("strike", "<strike> (that | [,] but) deal no damage")(
    lambda strike: replace(strike, terms=replace(strike.terms, deals_damage=False))
)


same("strike_term", "<_:own> <locked_damage>")


phrases(
    "locked_damage",
    {
        "damage value locked at <_:own> printed value": (
            Adjust("damage", Measure(X, "printed damage"), How.LOCK),
        )
    },
)


@rule("strike", "<strike> as if <_:x> (had | has) <effects:strike_term>")
def strike_as_if(strike: Strike, effects: tuple[Effect, ...]) -> Strike:
    return strike_with(strike, effects)


@rule("strike", "<strike> (using | with) <power> [at no cost]")
def strike_using(strike: Strike, power: str) -> Strike | None:
    """The player is offered these in the course of the attack."""
    terms = strike.terms
    if power not in ("quake", "incapacitate") or terms.instead or (power == "quake" and terms.only):
        return None
    return strike_with(strike, (Grant(power),))


@rule("strike", "<strike> [,] dealing normal damage to each hit character")
def strike_in_full(strike: Strike) -> Strike | None:
    return strike_dealing(strike, (Measure(X, "damage"), DamageKind.NORMAL))


rule("strike_term", "<stat> <amount:signed>", "<amount:signed> <stat>")(
    lambda stat, amount: (Adjust(stat.value, amount),)
)
rule("strike", "<strike> [,] but modify [<_:own>] <values> [by] <amount:change>")(strike_modified)
rule("strike", "<strike> [,] but (<_:own> | <_:xs>) <stat> value is locked at <amount:number>")(
    lambda strike, stat, amount: strike_with(strike, with_value(amount, stat, locked=True))
)
