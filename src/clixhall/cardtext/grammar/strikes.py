"""Attacks and actions that an effect makes, with their terms."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.commands import Damage
from clixhall.cardtext.syntax import DOER, FRIEND, Noun, Reference, Strike, X, flattened
from clixhall.effects.combat import FollowUp
from clixhall.effects.measures import Measure
from clixhall.effects.qualities import IN_USE_IN, Near
from clixhall.effects.verbs import Deal
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.hooks import Adjust, Grant
from clixhall.engine.nodes import Amount, Effect, Selector, Verb
from clixhall.engine.terms import AttackKind, Cost, How, Key, Quantity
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
    f" target | targeting)) <noun> {_FREELY}",
)
def strike_at(strike: Strike, noun: Noun, free: bool = False) -> Strike | None:
    terms = strike.terms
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
        isinstance(each, Near) and each.of == X for each in flattened(noun.who)
    )
    return replace(
        strike,
        terms=replace(terms, only=noun.who, aim=aim, anywhere=terms.anywhere or reaches),
        during=strike.during + bolts,
        is_free=strike.is_free or free,
    )


@rule("strike", "<strike> [,] regardless of (range (and | or) line of fire | adjacency)")
def strike_anywhere(strike: Strike) -> Strike:
    return replace(strike, terms=replace(strike.terms, anywhere=True))


@rule("strike", "<strike> (with | using) <effects:strike_term>", "<strike> that deal <effects:strike_damage>")
def strike_with(strike: Strike, effects: tuple[Effect, ...]) -> Strike:
    return replace(strike, during=strike.during + effects)


@rule("strike", "<strike> [,] modifying [<_:own>] <values> [by] <amount:change>")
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


@rule("strike_term", "a [locked $locked] <stat> [value] of <amount>")
def with_value(stat: Value, amount: int | Amount, locked: bool = False) -> tuple[Effect, ...]:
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


@rule("command", "give <who:object> a <costs:action_kinds> action (as (a free action | free) | at no cost)")
@rule(
    "predicate",
    "((be | is) [immediately] given | take) a <costs:action_kinds> [action |"
    " attack] (as (a free action | free) | at no cost)",
)
def give_action(costs: tuple[Cost, ...], who: Selector = DOER) -> Verb:
    return FollowUp(costs, who)


same("strike", "<strike> close or range", "<strike> if able")


rule("strike", "<strike> [,] (maximum | with a maximum) damage value [of] <number>")(
    lambda strike, number: strike_with(strike, (Adjust("damage", number, How.MAXIMUM),))
)


rule("strike", "<strike> at half range")(lambda strike: strike_with(strike, (Adjust("range", 0, How.HALVE),)))


rule("strike", "<strike> that (cause | generate) knock back")(
    lambda strike: strike_with(strike, (Grant(Key.KNOCKBACK.value),))
)


rule("strike", "<strike> that deal no damage")(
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
