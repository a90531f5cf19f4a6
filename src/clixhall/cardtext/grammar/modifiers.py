"""Changes to combat values, rolls and damage."""

from dataclasses import replace

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import (
    DOER,
    FOE,
    SELF,
    Noun,
    Reference,
    Standing,
    Unique,
    X,
    as_object,
    in_order,
    standing,
    the,
    times,
)
from clixhall.effects.amounts import Least, Sum
from clixhall.effects.choices import ChooseValue
from clixhall.effects.conditions import Is
from clixhall.effects.measures import Measure
from clixhall.effects.qualities import TakingAction
from clixhall.effects.selectors import AllOf
from clixhall.engine.hooks import Adjust, Grant, While
from clixhall.engine.nodes import Amount, Effect, Selector, Verb
from clixhall.engine.terms import Cost, How, Key, Quantity
from clixhall.model.cards import Value

Quantities = tuple[str, ...]
Effects = tuple[Effect, ...]
ALL_VALUES = tuple(value.value for value in Value)


@rule("stats", "<stat> [value]", "<first:stats> (, | [,] and) [<_:own>] <stat> [value]")
def stats(stat: Value, first: Quantities = ()) -> Quantities:
    return (*first, stat.value)


same("values", "[both] <stats> [combat value]")
phrases("values", {"(that | the chosen) [combat] value": ("$value",)})


@rule("values", "[all] [of <_:own>] combat value [[,] (except [for] | other than | but) <but:stats> [,]]")
def combat_values(but: Quantities = ()) -> Quantities:
    return tuple(value for value in ALL_VALUES if value not in but)


phrases("values", {"break away (roll [result] | attempts)": ("roll:break_away",)})


@rule(
    "values",
    "[d6] (roll | result | roll result) (for | of) <used:some_rolls>",
    "result of <_:own> <used:some_rolls> roll",
    "<used:some_rolls> [d6] (roll | result)",
)
def rolls_for(used: tuple[str, ...]) -> Quantities:
    return tuple(f"roll:{power}" for power in used)


@rule("some_rolls", "<power>", "<first:some_rolls> (, | [,] and | [,] or) <power>")
def some_rolls(power: str, first: tuple[str, ...] = ()) -> tuple[str, ...] | None:
    return (*first, power) if power in powers.WITH_A_DIE else None


@rule(
    "owned_values",
    "[all [of]] [<whose>] <values>",
    "both <whose:his> <values>",
    "[the] <values> of <whose:noun>",
)
def owned_values(values: Quantities, whose: Noun | None = None) -> tuple[Selector, Quantities] | None:
    who = as_object(whose) if whose else DOER
    return (who, values) if who else None


phrases("his", {"<_:xs>": the(X)})


@rule("change", "<number:signed> [<each:for_each>] [<cap>]", "a additional <number:signed>")
@rule("size", "<number> [<each:for_each>] [<cap>]")
def change(number: int, each: Amount | None = None, cap: int | None = None) -> int | Amount | None:
    if each is None:
        return number if cap is None else None
    return times(each if cap is None or not number else Least((each, cap // abs(number))), number)


same("size", "<worked_out>", "+ <size>")


@rule(
    "cap", "[,] ([up] to a | with a)  maximum [of] [+ | -] <number>", "[,] (maximum | max) [+ | -] <number>"
)
def cap(number: int) -> int:
    return number


def _adjusting(owned: tuple[Selector, Quantities], amount: int | Amount, how: How = How.ADD) -> Standing:
    return standing(*(Adjust(quantity, amount, how) for quantity in owned[1]), who=owned[0])


@rule(
    "modifier",
    "modify <owned:owned_values> [by] <amount:change>",
    "increase <owned:owned_values> by <amount:size>",
)
@rule("modifier", "(decrease | reduce) <owned:owned_values> by [-] <amount:size> $down")
def modifier(owned: tuple[Selector, Quantities], amount: int | Amount, down: bool = False) -> Standing | None:
    if down and owned == (DOER, ("damage",)):
        return None  # "reduce damage by 1" is about damage taken
    return _adjusting(owned, times(amount, -1) if down else amount)


@rule(
    "modifier",
    "(get | gain | has | receive) [a] <amount:signed> [to] [<_:own>] <values> [<each:for_each>]",
    "(get | has) <values> <amount:signed>",
)
@rule("bare", "<values> <amount:signed>", "<amount:signed> <values>")
def gets(values: Quantities, amount: int, each: Amount | None = None) -> Standing:
    return _adjusting((DOER, values), times(each, amount) if each else amount)


@rule("modifier", "<first:modifier> (, | [,] and) [<_:own>] <values> [by] <amount:change>")
def and_another(first: Standing, values: Quantities, amount: int | Amount) -> Standing:
    return replace(first, effects=first.effects + _adjusting((first.who, values), amount).effects)


same("predicate", "<modifier>")
phrases("some_value", {"(a | 1 | any) [of <_:own>] combat value": ALL_VALUES})


@rule("some_value", "(a | 1) [of <_:own>] combat value (except [for] | other than) <but:stats>")
def some_value_but(but: Quantities) -> Quantities:
    return combat_values(but)


@rule("some_value", "[either] [<_:own> | <_:xs>] <stat> [value] or [<_:own>] <another:stat> [value]")
def either_value(stat: Value, another: Value) -> Quantities:
    return stat.value, another.value


@rule(
    "predicate",
    "(modify <among:some_value> [by] <amount:change> | increase <among:some_value> by <amount:size>)",
)
def modifies_one(among: Quantities, amount: int | Amount) -> Verb:
    return in_order(ChooseValue(tuple(map(Value, among))), _adjusting((DOER, ("$value",)), amount))


@rule(
    "predicate",
    "modify [either] [<_:own>] <one:stat> [value] [by] <amount:signed> or [<_:own>]"
    " <another:stat> [value] [by] <other:signed>",
)
def modifies_either(one: Value, amount: int, another: Value, other: int) -> Verb | None:
    return modifies_one((one.value, another.value), amount) if amount == other else None


@rule("predicate", "modify <owned:owned_values> by [+] <amount:worked_out>")
def modifies_by(owned: tuple[Selector, Quantities], amount: Amount) -> Standing:
    return _adjusting(owned, amount)


@rule("command", "modify <values> [by] <amount:change> on <noun>")
def modifier_on(values: Quantities, amount: int | Amount, noun: Noun) -> Standing | None:
    who = as_object(noun)
    return _adjusting((who, values), amount) if who and noun.how != "a" else None


@rule("simple", "<whose> <values> (is modified by <amount:change> | is increased by <amount:size>)")
def is_modified(whose: Noun, values: Quantities, amount: int | Amount) -> Standing | None:
    who = as_object(whose)
    return _adjusting((who, values), amount) if who else None


@rule(
    "simple",
    "<body:simple> [,] (if | unless $unless) [(it | they | he) (is | isn't $no | hasn't"
    " $no | has)] [not $no] already [been] modified by this (effect | power | ability | trait)",
)
def not_already(body: Verb, unless: bool = False, no: bool = False) -> Verb | None:
    return Unique(body) if unless != no else None


@rule(
    "simple",
    "<whose> <values> ((become | is) [equal to] | is replaced (with | by)) <amount>"
    " [and is locked $locked | instead of <_:number>]",
)
@rule("predicate", "has a [locked $locked] <values> of <amount>")
@rule("predicate", "replace [<whose>] <values> with <amount>")
def becomes(
    values: Quantities, amount: int | Amount, whose: Noun | None = None, locked: bool = False
) -> Standing | None:
    who = as_object(whose) if whose else DOER
    return (
        _adjusting((who, values), amount, How.LOCK if locked else How.REPLACE)
        if who and set(values) <= set(ALL_VALUES)
        else None
    )


@rule("predicate", "(may | can) replace <_:own> <values> with <amount>")
def may_replace(values: Quantities, amount: int | Amount) -> Standing:
    return _adjusting((DOER, values), amount, How.OFFER)


@rule("predicate", "(halve $how=halve | double $how=double) <owned:owned_values>")
def halves(owned: tuple[Selector, Quantities], how: str) -> Standing:
    return _adjusting(owned, 0, How(how))


@rule("predicate", "has a minimum range [value] of <number>")
@rule("bare", "minimum range [value] [of] <number>")
def minimum_range(number: int) -> Standing:
    return standing(Adjust(Value.RANGE, number, How.MINIMUM))


@rule("predicate", "is considered [to be] <number> point")
def considered(number: int) -> Standing:
    return standing(Adjust(Quantity.POINTS, number, How.REPLACE))


@rule("predicate", "(add <number> | subtract <number> $down) (to | from) <owned:owned_values>")
def adds(number: int, owned: tuple[Selector, Quantities], down: bool = False) -> Standing:
    return _adjusting(owned, -number if down else number)


@rule("bare", "action total <number:signed>")
@rule("command", "(increase your action total by [+] <number> | add <number> to your action total)")
def action_total(number: int) -> Standing:
    return standing(Adjust(Quantity.ACTIONS, number))


phrases(
    "simple",
    {
        (
            "<_:xs> actions don't count (against | toward) your [available]"
            " (action total | actions [for the turn])"
        ): standing(Grant(Key.AUTONOMOUS.value), who=X)
    },
)


@rule("simple", "<whose> actions don't count (against | toward) your action total")
def autonomous(whose: Noun) -> Standing:
    return standing(Grant(Key.AUTONOMOUS.value), who=whose.who)


same("owned_values", "the <result_of>")


@rule("result_of", "result of <whose> <used:some_rolls> roll")
def result_of(whose: Noun, used: Quantities) -> tuple[Selector, Quantities] | None:
    return owned_values(rolls_for(used), whose)


phrases("values", {"break away": ("roll:break_away",)})
rule("modifier", "increase <owned:owned_values> + <amount:number>")(modifier)
rule("modifier", "(positively | negatively $down) modify <owned:owned_values> by <amount:worked_out>")(
    modifier
)
rule("predicate", "has a <values> equal to <amount>")(becomes)
rule("simple", "<whose> <values> become a locked $locked value of <amount>")(becomes)


@rule("sequence", "<first:modifier> [,] and <whose> <values> [by] <amount:signed>", cost=1)
def and_anothers(first: Standing, whose: Noun, values: Quantities, amount: int) -> Verb | None:
    return (
        in_order(first, _adjusting((whose.who, values), amount))
        if whose.how == "the" and first.who != DOER
        else None
    )


@rule(
    "simple", "<whose> <values> can't be (decreased | reduced | modified) below (<_:own> | the) printed value"
)
def never_below_printed(whose: Noun, values: Quantities) -> Standing | None:
    floors = (Adjust(each, Measure(SELF, f"printed {each}"), How.MINIMUM) for each in values)
    return standing(*floors, who=whose.who) if set(values) <= set(ALL_VALUES) else None


@rule("predicate", "has (a additional target <amount:for_each> | additional targets equal to <amount>)")
def more_targets(amount: int | Amount) -> Standing:
    return standing(Adjust(Quantity.BOLTS, amount))


@rule("bare_item", "action total <number:signed>")
def more_actions(number: int) -> Standing:
    return action_total(number)


rule("bare_item", "range [value] <number>")(lambda number: standing(Adjust("range", number, How.REPLACE)))
rule("bare_item", "<bolts>")(lambda bolts: standing(*bolts))
rule("bare_item", "<stat> <amount:signed>")(lambda stat, amount: gets((stat.value,), amount))


@rule("bare", "[<before:grants> ,] <item:bare_item> [, <another:bare_item>] [, <after:grants>]", cost=1)
def in_a_list(
    item: Standing, before: Effects = (), after: Effects = (), another: Standing | None = None
) -> Standing:
    return standing(*before, *item.effects, *(another.effects if another else ()), *after)


rule("command", "add <number> action to your action total")(action_total)


@rule(
    "predicate",
    "(may | can) replace <_:own> <stat> [value] with (the (printed | unmodified) <theirs:stat>"
    " value of <of:anyone>"
    " | <whose> (printed | unmodified) <theirs:stat> value)",
    cost=1,
)
@rule(
    "predicate",
    "(may | can) use (the (printed | unmodified) <theirs:stat> value of <of:anyone> | <whose>"
    " (printed | unmodified) <theirs:stat> value)"
    " [instead of <_:own>]",
    cost=-1,
)
def may_borrow(
    theirs: Value, stat: Value | None = None, of: Selector = X, whose: Noun | None = None
) -> Standing:
    return may_replace(((stat or theirs).value,), Measure(whose.who if whose else of, f"printed {theirs}"))


@rule(
    "predicate",
    "[(may | can) $may] replace <_:own> <values:stats> with the (printed | unmodified)"
    " <theirs:stats> of <of:definite>"
    " [<by:signed>]",
)
def borrows_each(
    values: Quantities, theirs: Quantities, of: Selector, by: int = 0, may: bool = False
) -> Standing | None:
    if len(values) < 2 or values != theirs:
        return None
    amounts = (Measure(of, f"printed {each}") for each in values)
    how = How.OFFER if may else How.REPLACE
    return standing(
        *(
            Adjust(each, Sum((amount, by)) if by else amount, how)
            for each, amount in zip(values, amounts, strict=True)
        )
    )


@rule("modifier", "increase <owned:owned_values> by a additional [+] <amount:number>")
def by_another(owned: tuple[Selector, Quantities], amount: int) -> Standing:
    return _adjusting(owned, amount)


@rule(
    "simple",
    "<whose> <costs:action_kinds> actions don't count (against | toward) your [available]"
    " (action total | actions)",
)
def partly_autonomous(whose: Noun, costs: tuple[Cost, ...]) -> Standing:
    return standing(While(Is(SELF, TakingAction(costs)), (Grant(Key.AUTONOMOUS.value),)), who=whose.who)


@rule(
    "simple",
    "actions given to <who:everyone> don't count (against | toward) your [available]"
    " (action total | actions [for the turn])",
)
def given_for_nothing(who: Selector) -> Standing:
    return autonomous(the(who))


@rule("simple", "opposing forces (has action total - <number> | subtract <number> from their action total)")
def fewer_actions(number: int) -> Verb:
    return Unique(standing(Adjust(Quantity.ACTIONS, -number), who=AllOf((FOE,))))


@rule("predicate", "has <bolts> instead of <_:number>")
def other_bolts(bolts: Effects) -> Standing:
    return standing(*bolts)


@rule("predicate", "has a (maximum $how=maximum | minimum $how=minimum) <stat> [value] of <number>", cost=1)
@rule(
    "simple",
    "<whose> <stat> value can't be ((greater | higher | more) $how=maximum | (less | lower)"
    " $how=minimum) than <number>",
)
def bounded_value(stat: Value, number: int, how: str, whose: Noun | None = None) -> Standing:
    return standing(Adjust(stat.value, number, How(how)), who=whose.who if whose else DOER)


@rule("simple", "<whose> <values:stats> is (halved $how=halve | doubled $how=double)")
def is_halved(whose: Noun, values: Quantities, how: str) -> Standing:
    return halves((whose.who, values), how)


@rule("predicate", "[must] use <_:own> (printed | unmodified) <values:stats>")
@rule("command", "use <whose> (printed | unmodified) <values:stats>", cost=1)
def as_printed(values: Quantities, whose: Noun | None = None) -> Standing | None:
    if whose and whose.who not in (Reference("target"), Reference("attacker")):
        return None
    locks = (Adjust(each, Measure(SELF, f"printed {each}"), How.LOCK) for each in values)
    return standing(*locks, who=whose.who if whose else DOER)


rule("possessed", "<amount:signed> <stat>", cost=1)(lambda stat, amount: (Adjust(stat.value, amount),))
