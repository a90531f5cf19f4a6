"""Whom a figure can carry, and at what cost to its speed."""

from dataclasses import replace

from clixhall.cardtext.checks import hooks_of
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import (
    DOER,
    FRIEND,
    HE,
    IT,
    MANY,
    Noun,
    Standing,
    Subject,
    Timed,
    X,
    in_order,
    narrowed,
    standing,
    under,
)
from clixhall.effects.conditions import Every
from clixhall.effects.selectors import OTHER, AllOf
from clixhall.effects.trees import find, walk
from clixhall.engine.hooks import Adjust, Grant
from clixhall.engine.nodes import Effect, Selector, Verb
from clixhall.engine.terms import How, Quantity

_SYMBOLS = "(regardless of | ignoring) [<_:own>] ([combat | speed | attack and speed] symbol | <_:symbol>)"
_ANY_SYMBOLS = f"[[,] {_SYMBOLS} $fliers]"


def _carrying(count: int, whom: Selector | None, fliers: bool) -> tuple[Effect, ...]:
    grants = (Grant(f"passenger:{min(count, MANY)}"), *([Grant("may:carry_fliers")] if fliers else []))
    return grants if whom in (None, AllOf(), FRIEND) else under((Every(OTHER, whom),), *grants)


@rule(
    "changed_grants",
    f"([the] carry [ability] | (passenger | passengers) [:] <count:number>) [[,] but"
    f" only | only] to carry <noun> {_ANY_SYMBOLS}",
)
def carry_only(noun: Noun, count: int = 0, fliers: bool = False) -> tuple[Effect, ...] | None:
    if noun.how not in ("a", "the", "bare", "up_to", "any_number", "exactly"):
        return None
    return _carrying(MANY if noun.how == "any_number" else count or noun.count, noun.who, fliers)


@rule("predicate", f"(may | can) [also] carry <noun> {_ANY_SYMBOLS}")
def may_carry(noun: Noun, fliers: bool = False) -> Standing | None:
    effects = carry_only(noun, fliers=fliers) if noun.how != "bare" else None
    return standing(*effects) if effects else None


same("predicate", "(has | gain) <limited_carry>")
rule("limited_carry", "<effects:changed_grants>")(
    lambda effects: standing(*effects) if OTHER in walk(effects) else None
)


@rule("changed_grants", "<first:grants> (, | [,] and) [the] carry [ability] [[,] but only] to carry <noun>")
def and_carries(first: tuple[Effect, ...], noun: Noun) -> tuple[Effect, ...] | None:
    effects = carry_only(noun)
    return effects and first + effects


@rule(
    "predicate",
    "(may | can) carry <noun> [,] if (both | each | they [both | each | all] | all carried"
    f" characters) <test:states> {_ANY_SYMBOLS}",
    cost=-1,
)
def carries_if(noun: Noun, test: Selector, fliers: bool = False) -> Standing | None:
    return may_carry(replace(noun, who=narrowed(noun.who, test)), fliers)


phrases(
    "predicate",
    {
        (
            "(may | can) carry [friendly] characters (with | regardless of) [the] (wing |"
            " flight) [speed | movement] symbol"
            f" | (may | can) carry {_SYMBOLS}"
        ): standing(Grant("may:carry_fliers"))
    },
)


_UNBURDENED = Adjust(Quantity.CARRY_PENALTY, 0, How.REPLACE)
_BY_CARRYING = "(from | by | due to | for | while | when) ([the] use of the | using the | the) carry ability"
phrases("predicate", {f"don't modify <_:own> speed [value] {_BY_CARRYING}": standing(_UNBURDENED)})
phrases(
    "simple",
    {
        f"<_:xs> speed [value] isn't (modified | decreased | reduced) {_BY_CARRYING}": standing(
            _UNBURDENED, who=X
        )
    },
)
phrases(
    "carry_term",
    {
        "[<_:x>] don't modify <_:own> speed [value] | <_:xs> speed [value] isn't modified by it": (
            _UNBURDENED,
        )
    },
)


@rule("carry_term", "<body:simple>", "<body:predicate> ~")
def carry_term(body: Verb) -> tuple[Effect, ...] | None:
    """What it may carry, and how fast, is asked only when it does."""
    body = body.body if isinstance(body, Subject) and body.who in (X, HE, IT) else body
    if not isinstance(body, Standing) or body.who not in (X, DOER):
        return None
    points = ("use:passenger:", "use:may:carry_fliers", Quantity.CARRY_PENALTY)
    hooks = hooks_of(body.effects)
    return body.effects if hooks and all(hook.point.startswith(points) for hook in hooks) else None


@rule("carry_terms", "<last:carry_term>", "<first:carry_terms> [,] and <last:carry_term>")
def carry_terms(last: tuple[Effect, ...], first: tuple[Effect, ...] = ()) -> tuple[Effect, ...]:
    return first + last


@rule("statement", "when (<_:x> use | using) the carry ability , <effects:carry_terms>", cost=-2)
def while_carrying(effects: tuple[Effect, ...]) -> Verb:
    return standing(*effects, who=X)


@rule("statement", "<body:simple> ([,] and | ;) [,] when (<_:x> | it) do [,] <effects:carry_terms>", cost=-2)
@rule("statement", "<body:bare> ([,] and | ;) [,] when (<_:x> | it) do [,] <effects:carry_terms>", cost=-2)
def and_when_carrying(body: Verb, effects: tuple[Effect, ...]) -> Verb | None:
    hooks = hooks_of(tuple(effect for each in find(body, Standing) for effect in each.effects))
    is_about_it = hooks and hooks[-1].point.startswith(("use:passenger:", "use:may:carry_fliers"))
    return in_order(body, standing(*effects, who=X)) if is_about_it and not find(body, Timed) else None


_ACTS = "(may | can) be given a non-free action"
_MAY_ACT = Grant("may:act_after_carried")
phrases("predicate", {f"{_ACTS} [even] after being carried": standing(_MAY_ACT)})
