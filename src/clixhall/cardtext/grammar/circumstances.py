"""The conditions and triggers round a statement."""

from dataclasses import replace

from clixhall.cardtext.grammar import rule
from clixhall.cardtext.grammar.events import Means, state_of
from clixhall.cardtext.syntax import (
    DID_SO,
    DOER,
    HE,
    PRONOUNS,
    Bounds,
    Deed,
    Occasion,
    On,
    Reference,
    SoLongAs,
    Standing,
    Subject,
    Timed,
    X,
    compared,
    is_standing,
)
from clixhall.effects.amounts import Number
from clixhall.effects.conditions import Is, Not
from clixhall.effects.flow import AfterResolutions, If, Steps
from clixhall.effects.trees import find, walk
from clixhall.engine.hooks import Grant
from clixhall.engine.nodes import Condition, Selector, Verb
from clixhall.engine.terms import Moment

# Conditions


@rule("simple", "<body:simple> [,] [but only $only] <condition:meanwhile>")
def so_long_as(body: Verb, condition: Condition, only: bool = False) -> Verb | None:
    if only and any(isinstance(node, Grant) for node in walk(body)):
        return None  # a limit on a grant is read with its list
    if any(
        each.changes.during or each.changes.succeeds_on or each.changes.range for each in find(body, Grant)
    ):
        return None  # the condition may be on the change alone
    return SoLongAs(body, condition)


@rule("bare", "<body:bare> [,] [but only $only] <condition:meanwhile>")
def bare_provided(body: Verb, condition: Condition, only: bool = False) -> Verb | None:
    return so_long_as(body, condition, only)


@rule("simple", "<body:simple> [,] while <condition:conditions>", cost=-1)
def lasting_while(body: Verb, condition: Condition) -> Verb | None:
    """Unlike "if", this is tested for as long as the effect lasts."""
    return replace(body, body=SoLongAs(body.body, condition)) if isinstance(body, Timed) else None


@rule("bare", "<body:bare> <until:duration>")
def bare_lasting(body: Verb, until: str) -> Verb:
    return Timed(until, body, trailing=True)


def is_about_a_roll(body: Verb) -> bool:
    return isinstance(body, If) and Number("roll") in walk(body.condition)


@rule(
    "statement",
    "(if | when | while | unless $negative) <condition:conditions> (, | :)"
    " [then] (<body:statement> | <body:bare> ~)",
    "(<condition:outcome> | <condition:during>) [, | :] <body:statement>",
)
def conditional(condition: Condition, body: Verb, negative: bool = False) -> Verb | None:
    if isinstance(body, Steps) and any(
        isinstance(each, If) and not _refers_back(each) for each in body.verbs[1:]
    ):
        return None  # a later condition may be within this one or beside it
    return If(Not(condition) if negative else condition, body)


def _refers_back(statement: If) -> bool:
    return statement.condition == DID_SO or any(node in PRONOUNS[1:] for node in walk(statement.condition))


@rule("statement", "[a] <bounds> (: | - | , ~ ~) (<body:statement> | <body:bare>)")
def table_row(bounds: Bounds, body: Verb) -> Verb | None:
    if is_about_a_roll(body):
        return None
    return conditional(compared(Number("roll"), bounds), body)


@rule("statement", "when you do [so] [,] <body:statement>")
def when_you_do(body: Verb) -> Verb:
    return If(DID_SO, body)


# Triggers


def subjects_own(body: Verb) -> Verb:
    """After a subject, "their" and "its" are the subject's."""
    return replace(body, who=DOER) if isinstance(body, Standing) and body.who in PRONOUNS else body


@rule(
    "statement",
    "(when | if $by_if | after $after) <occasions> , <body:statement>",
    "<occasions:time> [,] <body:statement>",
)
def triggered(occasions: tuple[Occasion, ...], body: Verb, by_if: bool = False, after: bool = False) -> Verb:
    return On(
        occasions, AfterResolutions(body) if after and not isinstance(body, AfterResolutions) else body, by_if
    )


@rule(
    "statement",
    "[opposing] characters [that is] (hit $hit | damaged) by (<_:x> | <means:attack>) <body:sequence>",
)
def those_hit(body: Verb, means: Means | None = None, hit: bool = False) -> Verb | None:
    if means and means.by not in (X, HE):
        return None
    deed = Deed(Moment.HITS if hit else Moment.DAMAGES, replace(means, by=None).of_attack() if means else ())
    return On((Occasion(X, deed),), Subject(Reference("hit" if hit else "damaged"), subjects_own(body)))


@rule("statement", "when <occasions> <until:duration> , <body:statement>")
def triggered_for_a_time(occasions: tuple[Occasion, ...], until: str, body: Verb) -> Verb:
    return Timed(until, On(occasions, body))


@rule("statement", "(when | while | if) <deed:ongoing> , <body:statement>")
def in_the_course_of(deed: Deed, body: Verb) -> Verb | None:
    """With no subject of its own, it is about the statement's."""
    if is_standing(body) and not find(body, Timed):
        return SoLongAs(body, Is(DOER, deed.state)) if deed.state else None
    return On((Occasion(X, deed),), body)


@rule("statement", "(when | while | if) <test:places> , <body:statement>")
def while_placed(test: object, body: Verb) -> Verb | None:
    return SoLongAs(body, Is(DOER, test)) if is_standing(body) else None  # type: ignore[arg-type]


@rule(
    "statement",
    "while <occasions> , <body:statement>",
    "(when | while | if) <who:anyone> is <deed:ongoing> , <body:statement> ~",
)
def during(
    body: Verb, occasions: tuple[Occasion, ...] = (), who: Selector = X, deed: Deed | None = None
) -> Verb | None:
    return On((Occasion(who, deed),) if deed else occasions, body) if is_standing(body) else None


@rule("statement", "<body:simple> [,] (when <occasions> | <occasions:time>)")
def triggered_trailing(body: Verb, occasions: tuple[Occasion, ...]) -> Verb | None:
    is_state = state_of(tuple(each.deed for each in occasions)) is not None
    return None if is_standing(body) and is_state else On(occasions, body)
