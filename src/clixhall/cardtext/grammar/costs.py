"""Actions with their costs, quoted abilities, and choices among effects."""

from dataclasses import replace

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.statements import Sentence
from clixhall.cardtext.grammar.strikes import strike_at
from clixhall.cardtext.syntax import (
    DOER,
    FRIEND,
    Costed,
    EitherPower,
    Limited,
    Noun,
    PaidBy,
    Quoted,
    Standing,
    Strike,
    Subject,
    Timed,
    X,
    flattened,
    in_order,
    is_standing,
    standing,
)
from clixhall.effects.choices import OneOf
from clixhall.effects.flow import NOTHING_MORE, If, May, Steps
from clixhall.effects.trees import find, walk
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.hooks import Adjust
from clixhall.engine.nodes import Changes, Condition, Effect, Limit, Verb
from clixhall.engine.terms import AttackKind, Cost

# Costs

phrases(
    "cost",
    {
        "free": (Cost.FREE,),
        "power": (Cost.POWER,),
        "double power": (Cost.DOUBLE_POWER,),
        "move": (Cost.MOVE,),
        "close": (Cost.CLOSE,),
        "range": (Cost.RANGE,),
        "close (/ | or) range | range (/ | or) close": (Cost.CLOSE, Cost.RANGE),
    },
)


@rule("statement", "<costs:cost> : (<body:statement> | <body:bare>)")
def costed(costs: tuple[Cost, ...], body: Verb) -> Verb:
    return Costed(costs, body)


@rule(
    "statement",
    "[you (may | can)] give (<_:x> | it ~) a <costs:cost> action [that deal no pushing"
    " damage $gentle] [<condition:meanwhile>] [<limit>]"
    " [([,] and [,] | to | , | ; | : | [,] [and] then) <body:statement>]",
    "as a free action [,] <body:statement>",
)
def given(
    costs: tuple[Cost, ...] = (Cost.FREE,),
    body: Verb = NOTHING_MORE,
    condition: Condition | None = None,
    limit: Limit | None = None,
    gentle: bool = False,
) -> Verb:
    action: Verb = Costed(costs, body, given=True, gentle=gentle)
    action = Limited(limit, action) if limit else action
    return If(condition, action) if condition else action


@rule(
    "statement",
    "[you (may | can)] give (<noun> a <costs:cost> action | a <costs:cost> action to <noun>)"
    " ([,] and | to | ;) <body:statement>",
)
def paid_by_another(noun: Noun, costs: tuple[Cost, ...], body: Verb) -> Verb | None:
    """With "to" and no other subject, the one who is given the action may be the one to do it."""
    is_a_friend = noun.how == "a" and noun.count == 1 and FRIEND in flattened(noun.who)
    if not is_a_friend or costs not in ((Cost.POWER,), (Cost.DOUBLE_POWER,)) or DOER in walk(body):
        return None
    return PaidBy(noun.who, Costed(costs, body, given=True))


@rule("action_strike", "a <kind> action", cost=1)
def action_strike(kind: AttackKind) -> Strike:
    return Strike(X, AttackTerms((kind,)))


rule("action_strike", "<strike:action_strike> [and] (targeting | targets | against) <noun>")(strike_at)
rule("action_strike", "<strike:action_strike> that deal no damage")(
    lambda strike: replace(strike, terms=replace(strike.terms, deals_damage=False))
)


@rule("statement", "give <_:x> <strike:action_strike> [; <rest:statement>]")
def given_to_attack(strike: Strike, rest: Verb = NOTHING_MORE) -> Verb | None:
    (kind,) = strike.terms.kinds
    is_plain = strike == action_strike(kind)
    return None if is_plain else Costed((Cost(kind.value),), in_order(strike, rest), given=True)


@rule("predicate", '(has | gain | can use) [: | , ~] " <sentence> "')
def quoted(sentence: Sentence) -> Verb:
    return standing(Quoted(sentence))


# Choices

same("option", "[*] (<statement> | <bare>)")


@rule(
    "options",
    "<first:option> [, | ;] (or | * ~) [,] <last:option>",
    "<some:options> [, | ;] (or | * ~) [,] <last:option>",
)
def options(last: Verb, first: Verb | None = None, some: Sentence = ()) -> Sentence:
    return (*some, *([first] if first else []), last)


@rule(
    "statement",
    "[you may $may] (choose | chose) (1 [of the following] [effect] [to (last |"
    " use) <until:duration>] | ) (: | , ~) <options>",
)
def one_of(options: Sentence, until: str = "", may: bool = False) -> Verb:
    choice = OneOf(tuple(Timed(until, each) if until else each for each in options))
    return May(choice) if may else choice


@rule("sequence", "either [:] <first:simple> [, | ;] or [,] <second:simple>", cost=1)
@rule("statement", "<_:x> may <first:simple> [,] or <_:x> may <second:simple> $may", cost=1)
@rule("statement", "you may choose [to] [either] <first:simple> [,] or [,] <second:statement> $may", cost=3)
@rule("statement", "you may choose that <first:simple> [,] or [,] <second:statement> $may", cost=3)
def one_or_another(first: Verb, second: Verb, may: bool = False) -> Verb | None:
    """With these words round it, the choice is plain even between effects that have no duration."""
    if any(is_standing(each) and not find(each, Timed) for each in (first, second)):
        is_even = bool(find(first, Timed)) == bool(find(second, Timed)) and not isinstance(second, Steps)
        return None if not is_even else May(OneOf((first, second))) if may else OneOf((first, second))
    return May(OneOf((first, second))) if may and not isinstance(second, Steps) else None


@rule("sequence", "[either [:]] <first:simple> [, | ;] or <second:simple>")
def either(first: Verb, second: Verb) -> Verb | None:
    return (
        None
        if isinstance(first, Subject)
        or any(is_standing(each) and not find(each, Timed) for each in (first, second))
        else OneOf((first, second))
    )


@rule("any_grants", "[either] <names:any_power> (as free | as a free action | at no cost)", cost=1)
@rule("any_grants", "[either] <names:each_free>", cost=1)
def either_freely(names: tuple[str, ...]) -> tuple[Effect, ...] | None:
    usable = len(names) > 1 and set(names) <= powers.ACTIONS | powers.OPTIONS
    return (EitherPower(names, (Changes(cost=Cost.FREE),) * len(names)),) if usable else None


@rule("each_free", "[<others:each_free> [,] or] <power> (as free | as a free action | at no cost)")
def each_free(power: str, others: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*others, power)


@rule(
    "sequence",
    "either [:] <first:modifier_or_bonus> [, | ;] or <second:modifier_or_bonus> [<until:duration>]",
    cost=-1,
)
@rule("sequence", "modify either <first:stat_change> or <second:stat_change> [<until:duration>]", cost=1)
@rule("sequence", "modify <first:stat_change> or <second:stat_change> [<until:duration>]", cost=1)
def either_bonus(first: Standing, second: Standing, until: str = "") -> Verb:
    return OneOf(tuple(Timed(until, each) if until else each for each in (first, second)))


same("modifier_or_bonus", "<modifier>", "<more_damage>")
rule("stat_change", "[<_:own> | <_:xs>] <stat> [value] [by] <amount:signed>")(
    lambda stat, amount: standing(Adjust(stat.value, amount))
)


@rule("statement", "[you may $may] (choose | chose) 1 <until:duration> : <options>")
def one_for_a_time(until: str, options: Sentence, may: bool = False) -> Verb:
    return one_of(options, until, may)


@rule("action_kinds", "non-free action other than a <costs:cost>")
def costed_but(costs: tuple[Cost, ...]) -> tuple[Cost, ...] | None:
    others = (Cost.CLOSE, Cost.RANGE, Cost.POWER, Cost.DOUBLE_POWER)
    return others if costs == (Cost.MOVE,) else None


@rule("action_kinds", "non-free <costs:cost>", cost=-2)
def one_that_costs(costs: tuple[Cost, ...]) -> tuple[Cost, ...] | None:
    return None if Cost.FREE in costs else costs
