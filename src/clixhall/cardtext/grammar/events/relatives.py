"""Events said of a figure: "characters that hit Zed are dealt 1 damage", "characters targeting Zed"."""

from dataclasses import replace

from clixhall.cardtext.grammar import rule
from clixhall.cardtext.grammar.circumstances import subjects_own
from clixhall.cardtext.grammar.events.attacks import attacks, is_attacked
from clixhall.cardtext.grammar.events.means import Means
from clixhall.cardtext.syntax import DOER, SELF, Deed, Group, Noun, Occasion, On, Subject, listed
from clixhall.effects.trees import find, walk
from clixhall.engine.hooks import Grant
from clixhall.engine.nodes import Condition, Selector, Verb


@rule("statement", "[any | each | all | a] <group> (that | who) <deeds> <body:sequence>", cost=2)
def those_who(group: Group, deeds: tuple[Deed, ...], body: Verb) -> Verb | None:
    first = listed(body)[0]
    if group.among or find(first, Subject) or DOER not in walk(subjects_own(first)):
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
