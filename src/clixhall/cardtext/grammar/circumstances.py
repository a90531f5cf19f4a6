"""The conditions and triggers round a statement."""

from dataclasses import replace

from clixhall.cardtext.grammar import rule, same
from clixhall.cardtext.grammar.events import Means, state_of
from clixhall.cardtext.grammar.events.actions import carries, moves
from clixhall.cardtext.grammar.events.harm import heals_damage, takes_damage
from clixhall.cardtext.grammar.events.means import BY
from clixhall.cardtext.grammar.events.pairs import in_the_course
from clixhall.cardtext.grammar.events.powers import uses
from clixhall.cardtext.powers import EVERY_POWER
from clixhall.cardtext.syntax import (
    COULD_NOT,
    DID_SO,
    DOER,
    FIRST_TURN,
    HE,
    PRONOUNS,
    Bounds,
    Deed,
    Limited,
    Occasion,
    On,
    Reference,
    SoLongAs,
    Standing,
    Subject,
    Timed,
    X,
    compared,
    in_order,
    is_standing,
    listed,
    times,
)
from clixhall.effects.amounts import Number
from clixhall.effects.choices import ChooseKeyword, ChoosePower
from clixhall.effects.conditions import Is, Not
from clixhall.effects.counters import RemoveNamedToken
from clixhall.effects.flow import AfterResolutions, Choose, If, May, Steps
from clixhall.effects.qualities import Recently
from clixhall.effects.trees import find, rewrite, walk
from clixhall.effects.verbs import GiveToken
from clixhall.engine.hooks import Adjust, Grant
from clixhall.engine.nodes import Amount, Condition, Limit, Selector, Verb
from clixhall.engine.terms import How, Moment

_UNDERGONE_THIS_TURN = (Recently("was_hit"), Recently("was_attacked"), Recently("was_missed"))

# Conditions


@rule("simple", "<body:simple> [,] [but only $only] <condition:meanwhile>")
def so_long_as(body: Verb, condition: Condition, only: bool = False) -> Verb | None:
    if only and any(isinstance(node, Grant) for node in walk(body)):
        return None  # a limit on a grant is read with its list
    if any(
        each.changes.during or each.changes.succeeds_on or each.changes.range for each in find(body, Grant)
    ):
        return None  # the condition may be on the change alone
    granted = [each.ability for each in find(body, Grant)]
    if any(each.startswith("may:") for each in granted) and not EVERY_POWER.isdisjoint(granted):
        return None  # or on what the power is allowed besides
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
    "(if | when $when | while | unless $negative) <condition:conditions> (, | : | ; ~ ~)"
    " [then] (<body:statement> | <body:bare> ~)",
    "(<condition:outcome> | <condition:during>) [, | :] <body:statement>",
)
def conditional(condition: Condition, body: Verb, negative: bool = False, when: bool = False) -> Verb | None:
    is_done = not is_standing(body) or bool(find(body, Timed))
    if when and is_done and isinstance(condition, Is) and condition.what in _UNDERGONE_THIS_TURN:
        return None  # "when it is hit this turn" waits for that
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


@rule("statement", "(when | after) you do [so] [,] <body:statement>")
def when_you_do(body: Verb) -> Verb:
    return If(DID_SO, body)


# Triggers


def subjects_own(body: Verb) -> Verb:
    """After a subject, "their" and "its" are the subject's."""
    if isinstance(body, SoLongAs | Timed):
        return replace(body, body=subjects_own(body.body))
    return replace(body, who=DOER) if isinstance(body, Standing) and body.who in PRONOUNS else body


@rule(
    "statement",
    "(when | if $by_if | after $after) <occasions> (, | ; ~ ~ | : ~ ~)"
    " (<body:statement> | <body:bare> ~ ~ ~)",
    "<occasions:time> [, | : ~] (<body:statement> | <body:bare> ~ ~ ~)",
)
def triggered(occasions: tuple[Occasion, ...], body: Verb, by_if: bool = False, after: bool = False) -> Verb:
    if (
        isinstance(body, On)
        and body.by_if
        and not is_standing(body.body)
        and (found := in_the_course(occasions, body.occasions))
    ):
        occasions, body = found, body.body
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


@rule("statement", "(when | while) <deed:ongoing> , <body:statement>")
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


@rule(
    "statement",
    "after (a | any | the) action resolve (during | in) which"
    " <who:anyone> <deed:past_deed> , <body:statement>",
    "when a action resolve (during | in) which <who:anyone> <deed:past_deed> , <body:statement>",
    cost=1,
)
def after_an_action(who: Selector, deed: Deed, body: Verb) -> Verb:
    return Limited(Limit(per="action"), triggered((Occasion(who, deed),), body, after=True))


same("past_deed", "<full_deed>", "was <undergone>")
rule("past_deed", f"took <tests:damage_noun> [{BY}]")(takes_damage)
rule("past_deed", "moved [<tests:how_far>]")(moves)
rule("past_deed", "used <powers:used>")(uses)
rule("past_deed", "carried [<whom:anyone>]")(carries)
rule("past_deed", "healed")(heals_damage)


@rule("statement", "during your first turn , <body:statement>", cost=-1)
def first_choice(body: Verb) -> Verb | None:
    """A choice for the whole game is asked for as that turn begins."""
    first = listed(body.verb if isinstance(body, May) else body)[0]
    return (
        On((Occasion(X, FIRST_TURN),), body)
        if isinstance(first, Choose | ChooseKeyword | ChoosePower)
        else None
    )


@rule("statement", "<each:for_each> , <body:statement>")
def so_much_for_each(each: Amount, body: Verb) -> Verb | None:
    """A plain modifier is multiplied."""
    parts = [effect for part in find(body, Standing) for effect in part.effects]
    is_plain = all(
        isinstance(part, Adjust) and part.how is How.ADD and isinstance(part.amount, int) for part in parts
    )
    if not (is_standing(body) and is_plain) or set(find(body, Reference)) - {DOER, HE}:
        return None

    def multiplied(part: object) -> object:
        if isinstance(part, Adjust) and isinstance(part.amount, int):
            return replace(part, amount=times(each, part.amount))
        return part

    return rewrite(body, multiplied)


@rule(
    "sentence",
    "(if | when | while) <condition:conditions> , <first:sequence> [,] and"
    " [,] when <occasions> , <body:statement>",
    cost=2,
)
def state_and_trigger(
    condition: Condition, first: Verb, occasions: tuple[Occasion, ...], body: Verb
) -> tuple[Verb, ...] | None:
    """The condition is for both."""
    if not is_standing(first) or find(first, Timed) or any(each.who not in (X, HE) for each in occasions):
        return None
    return If(condition, first), If(condition, On(occasions, body))


@rule(
    "statement", "<until:duration> [,] <first:sequence> [,] and when <occasions> , <body:statement>", cost=2
)
def lasting_with_a_trigger(
    until: str, first: Verb, occasions: tuple[Occasion, ...], body: Verb
) -> Verb | None:
    is_plain = is_standing(first) and not find(first, Timed) and not any(each.deed.uses for each in occasions)
    return Timed(until, in_order(first, On(occasions, body))) if is_plain else None


@rule("statement", "when <occasions> , if you <price:command> [,] <body:statement>", cost=2)
def if_you_pay(occasions: tuple[Occasion, ...], price: Verb, body: Verb) -> Verb | None:
    is_a_price = isinstance(price, RemoveNamedToken | GiveToken) and price.who in (X, HE)
    return On(occasions, in_order(May(price), If(DID_SO, body))) if is_a_price else None


@rule("sequence", "<first:simple> , [and | but] if you can't , <body:statement>", cost=1)
def if_you_cannot(first: Verb, body: Verb) -> Verb:
    return in_order(first, If(COULD_NOT, body))
