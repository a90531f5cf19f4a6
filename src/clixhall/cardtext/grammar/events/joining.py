"""Putting deeds together, and giving them their subjects."""

from dataclasses import replace

from clixhall.cardtext.grammar import rule, same
from clixhall.cardtext.syntax import (
    THE_TARGETS,
    THOSE_HIT,
    THOSE_MISSED,
    Bounds,
    Deed,
    Occasion,
    X,
    both_of,
    compared,
)
from clixhall.effects.amounts import Count, Number
from clixhall.effects.conditions import Is, RolledDoubles
from clixhall.effects.measures import Measure
from clixhall.effects.qualities import Given, Role
from clixhall.effects.selectors import SUBJECT
from clixhall.effects.trees import find, substitute, walk
from clixhall.engine.nodes import Condition, Selector
from clixhall.engine.terms import Moment


def and_then(first: Deed, then: Deed) -> Deed | None:
    """The second deed, done in the course of the first."""
    if first.moment is Moment.MOVED and then.moment in (Moment.HITS, Moment.ATTACKS) and not first.uses:
        moved = substitute(first.tests, Number("squares"), Measure(SUBJECT, "squares moved"))
        return (
            None if find(moved, Number) or not moved else replace(then, tests=moved + then.tests, state=None)
        )
    if first.state is None:
        return None
    if first.uses and Role("evaded") in walk(then.tests):
        then = Deed(Moment.SUCCEEDS)
    then = _of_that_target(first, then)
    state = both_of(first.state, then.state) if then.state else None
    uses = first.uses or then.uses
    if then.moment in (Moment.SUCCEEDS, Moment.FAILS, Moment.USES):
        return replace(then, tests=first.tests + then.tests, state=state, uses=uses) if first.uses else None
    return Deed(
        then.moment,
        (Is(SUBJECT, first.state), *then.tests),
        state,
        then.about or first.about,
        uses,
        then.afterwards,
    )


def _of_that_target(first: Deed, then: Deed) -> Deed:
    """In "attacks her and misses" it is she who is missed, whatever becomes of other targets."""
    part = {Moment.HITS: THOSE_HIT, Moment.MISSES: THOSE_MISSED}.get(then.moment)
    described = [each for each in first.tests if isinstance(each, Is) and each.who == THE_TARGETS]
    if part is None or then.about or not described or first.about is None:
        return then
    kept = (each for each in then.tests if not find(each, Count))
    return replace(
        then,
        tests=(*kept, *(Is(part, each.what) for each in described)),
        about=substitute(first.about, THE_TARGETS, part),
    )


def provided(deed: Deed, condition: Condition) -> Deed:
    state = both_of(deed.state, Given(condition)) if deed.state else None
    return replace(deed, tests=(*deed.tests, condition), state=state)


same("full_deed", "<deed>")
rule("full_deed", "<first:full_deed> [,] and (<then:deed> | <then:result>)")(and_then)


@rule("full_deed", "<deed:full_deed> (and <test:state> | while <test:places>)", "<test:state> [,] and <deed>")
def while_so(deed: Deed, test: Selector) -> Deed:
    return replace(
        deed, tests=(*deed.tests, Is(SUBJECT, test)), state=deed.state and both_of(deed.state, test)
    )


@rule("full_deed", "<deed:full_deed> ([,] and <condition> | while <condition> | <condition:during>)")
def and_condition(deed: Deed, condition: Condition) -> Deed:
    return provided(deed, condition)


@rule("full_deed", "<deed:full_deed> and (roll | rolled) [a] <bounds>")
def and_rolls(deed: Deed, bounds: Bounds) -> Deed:
    return replace(provided(deed, compared(Number("roll"), bounds)), state=None)


@rule("full_deed", "<deed:full_deed> and [the] (actions | action) resolve")
def and_resolves(deed: Deed) -> Deed:
    return replace(deed, afterwards=True, state=None)


@rule("full_deed", "<deed:full_deed> that misses")
def that_misses(deed: Deed) -> Deed | None:
    return Deed(Moment.IS_MISSED, deed.tests, about=deed.about) if deed.moment is Moment.IS_ATTACKED else None


@rule("deeds", "<last:full_deed>", "<first:deeds> [,] or (<last:full_deed> | <last:undergone>)")
def deeds(last: Deed, first: tuple[Deed, ...] = ()) -> tuple[Deed, ...] | None:
    is_qualified = last.afterwards or len(last.tests) > (last.moment is Moment.GIVEN_TOKEN)
    if first and not first[-1].tests and is_qualified:
        return None  # what follows the second may belong to both
    return (*first, last)


@rule("occasions", "<who:anyone> <deeds>")
def occasions(who: Selector, deeds: tuple[Deed, ...]) -> tuple[Occasion, ...]:
    return tuple(Occasion(who, deed) for deed in deeds)


rule("occasions", "<deed:ongoing>")(lambda deed: (Occasion(X, deed),))


@rule("occasions", "<first:occasions> [,] or when <last:occasions>")
def either_occasion(first: tuple[Occasion, ...], last: tuple[Occasion, ...]) -> tuple[Occasion, ...]:
    return first + last


@rule("full_deed", "<deed:full_deed> for the first time [<per:first_in>]")
def for_the_first_time(deed: Deed, per: str = "game") -> Deed:
    return deed.first_time(per)


@rule("full_deed", "<deed:full_deed> and (roll | rolled) doubles")
def and_rolls_doubles(deed: Deed) -> Deed | None:
    return provided(deed, RolledDoubles()) if deed.moment in (Moment.HITS, Moment.MISSES) else None
