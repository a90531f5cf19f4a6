"""Events said of a figure: "characters that hit Zed are dealt 1 damage", "characters targeting Zed"."""

from dataclasses import replace

from clixhall.cardtext.grammar import rule
from clixhall.cardtext.grammar.circumstances import subjects_own
from clixhall.cardtext.grammar.events.attacks import attacks, hits, is_attacked
from clixhall.cardtext.grammar.events.means import Means, with_power
from clixhall.cardtext.syntax import (
    DOER,
    SELF,
    Deed,
    Group,
    Noun,
    Occasion,
    On,
    Reference,
    Subject,
    X,
    is_standing,
    listed,
    narrowed,
)
from clixhall.effects.selectors import AllOf
from clixhall.effects.trees import find, walk
from clixhall.engine.hooks import Grant
from clixhall.engine.nodes import Condition, Selector, Verb
from clixhall.engine.terms import Moment


@rule("statement", "[any | each | all | a] <group> (that | who) <deeds> <body:sequence>", cost=2)
def those_who(group: Group, deeds: tuple[Deed, ...], body: Verb) -> Verb | None:
    first = listed(body)[0]
    if group.among or (
        any(each.moment is Moment.IS_HIT and each.about for each in deeds) and X in walk(deeds)
    ):
        return None  # these are those that the character hits
    if find(first, Subject) or DOER not in walk(subjects_own(first)):
        return None
    if Grant("willpower") in walk(body):
        return None  # pushing comes when the action is over
    said = Subject(SELF, subjects_own(body))
    return On(tuple(Occasion(group.selector, deed) for deed in deeds), said)


@rule("qualifier", "(targeting <noun> <tests:with_attack> | making <means:attack> [<noun:against>])", cost=1)
def while_attacking_with(
    noun: Noun | None = None, tests: tuple[Condition, ...] = (), means: Means | None = None
) -> Selector | None:
    deed = attacks(noun, tests, means)
    return deed.state if deed else None


@rule(
    "qualifier",
    "[that is] [being] targeted by (<by:x> with <means:attack> | <means:attack>)",
    "[that] <by:x> (attacks | targets with <means:attack>)",
    cost=2,
)
def while_targeted(by: Selector | None = None, means: Means | None = None) -> Selector | None:
    means = means or Means(True)
    deed = is_attacked(replace(means, by=by or means.by))
    return deed.state if deed and (by or means.by) else None


@rule("statement", "<who:everyone> <body:predicate> at the (beginning | end $end) of (their | its) turn")
def each_in_its_turn(who: Selector, body: Verb, end: bool = False) -> Verb | None:
    deed = Deed(Moment.TURN_ENDS if end else Moment.TURN_BEGINS)
    return (
        On((Occasion(who, deed),), Subject(SELF, body))
        if isinstance(who, AllOf) and not is_standing(body)
        else None
    )


@rule(
    "statement",
    "(when | if) <who:anyone> <test:states> , at the (beginning | end $end) of"
    " (their | its) turn [,] <body:statement>",
    cost=-1,
)
def in_its_turn(who: Selector, test: Selector, body: Verb, end: bool = False) -> Verb | None:
    deed = Deed(Moment.TURN_ENDS if end else Moment.TURN_BEGINS)
    return On((Occasion(narrowed(who, test), deed),), body) if isinstance(who, AllOf) else None


@rule(
    "statement",
    "[a | any | each | all] <group:described> ([that] <_:x> hits [<tests:with_attack>]"
    " | hit by <_:xs> <powers:any_power>) <body:sequence>",
    cost=1,
)
def those_it_hits(
    group: Group, body: Verb, tests: tuple[Condition, ...] = (), powers: tuple[str, ...] = ()
) -> Verb | None:
    deed = hits(Noun(group.selector, "a"), with_power(powers) if powers else tests)
    if deed is None or group.among or find(listed(body)[0], Subject):
        return None
    return On((Occasion(X, deed),), Subject(narrowed(Reference("hit"), *group.filters), subjects_own(body)))
