"""Two events in one opening: either of them, or the second in the course of the first."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.events.attacks import attacks, damages, evades, hits, is_attacked, is_hit, kos
from clixhall.cardtext.grammar.events.harm import is_ko, takes_damage
from clixhall.cardtext.grammar.events.joining import and_resolves, and_then, provided, that_misses, while_so
from clixhall.cardtext.grammar.events.means import BY, IT_POWER, Means
from clixhall.cardtext.syntax import HE, IT, THEY, Deed, Noun, Occasion, On, Reference, Strike, X, as_class
from clixhall.effects.acting import RollOnce, UsePower
from clixhall.effects.combat import FollowUp
from clixhall.effects.conditions import Is
from clixhall.effects.flow import If, May, RollDice
from clixhall.effects.motion import Move
from clixhall.effects.selectors import OTHER, SUBJECT, AllOf
from clixhall.effects.trees import contains, find, substitute
from clixhall.engine.hooks import Grant
from clixhall.engine.nodes import Condition, Selector, Verb
from clixhall.engine.terms import Moment

Occasions = tuple[Occasion, ...]
_SAME = (X, HE, IT, THEY)

phrases(
    "done_to",
    {
        "attacks | attack": "attacks",
        "[successfully] hits": "hits",
        "(critically | critical) hits": "critical",
        "misses": "misses",
        "damages": "damages",
        "ko": "ko",
    },
)
phrases(
    "done_by",
    {
        "is (attacked | targeted)": "attacked",
        "is hit": "hit",
        "is missed": "missed",
        "is damaged": "damaged",
        "is ko'd": "ko'd",
    },
)


def _active(verb: str, noun: Noun | None, tests: tuple[Condition, ...] | None) -> Deed | None:
    whom = as_class(noun) if noun else AllOf()
    match verb:
        case "attacks":
            return attacks(noun, tests or ())
        case "damages":
            return damages(noun, tests)
        case "ko":
            return kos(whom, tests) if whom else None
    return hits(noun, tests or (), miss=verb == "misses", critical=verb == "critical")


def _passive(verb: str, means: Means) -> Deed | None:
    match verb:
        case "attacked":
            return is_attacked(means, attacked=True)
        case "damaged":
            return takes_damage((), means)
        case "ko'd":
            return is_ko(means)
    return is_hit(means, miss=verb == "missed")


def _both(one: Deed | None, another: Deed | None) -> tuple[Deed, ...] | None:
    return (one, another) if one and another else None


@rule("deeds", "<one:done_to> or <another:done_to> (<noun> [<tests:with_attack>] | <tests:with_attack>)")
def either_to(
    one: str, another: str, noun: Noun | None = None, tests: tuple[Condition, ...] | None = None
) -> tuple[Deed, ...] | None:
    return _both(_active(one, noun, tests), _active(another, noun, tests))


@rule(
    "deeds",
    f"<one:done_by> [by] or (<another:done_by> | missed $another=missed | damaged $another=damaged) {BY}",
)
def either_by(one: str, another: str, means: Means) -> tuple[Deed, ...] | None:
    return _both(_passive(one, means), _passive(another, means))


@rule("deeds", "<one:done_to> with or <another:done_by> (by | with) <means:attack>")
def to_or_by(one: str, another: str, means: Means) -> tuple[Deed, ...] | None:
    return None if means.by else _both(_active(one, None, means.of_attack()), _passive(another, means))


@rule("deeds", "(attacks | targets) or is (attacked | targeted) by <noun>")
def fights(noun: Noun) -> tuple[Deed, ...] | None:
    by = as_class(noun)
    return _both(attacks(noun), is_attacked(Means(True, by=by))) if by else None


@rule("deeds", "<one:done_by> by or evade <means:attack>")
def or_evades(one: str, means: Means) -> tuple[Deed, ...] | None:
    return _both(_passive(one, means), evades(means))


@rule("occasions", "<first:occasions> , or <last:occasions>")
@rule("occasions", "<first:occasions> or <last:occasions>", cost=2)
def or_another(first: Occasions, last: Occasions) -> Occasions | None:
    """Only where the first is whole without what follows, and the second has a subject of its own."""
    return first + last if first[-1].deed.tests and last[0].who != X else None


@rule(
    "full_deed",
    "<deed:full_deed> ((that | which) misses <_:x> | and (the attack | it) misses (<_:x> | them))",
)
def in_vain(deed: Deed) -> Deed | None:
    return that_misses(deed)


@rule("full_deed", "<deed:full_deed> and (the | that) attack resolve", "<deed:full_deed> and it resolve")
def once_resolved(deed: Deed) -> Deed:
    return and_resolves(deed)


@rule("full_deed", "<deed:full_deed> when <test:places>", cost=1)
def when_placed(deed: Deed, test: Selector) -> Deed:
    return while_so(deed, test)


def in_the_course(first: Occasions, then: Occasions) -> Occasions | None:
    """The second, as part of the first: the same figure's next deed, or what another undergoes from it."""
    if len(first) != 1 or len(then) != 1:
        return None
    (who, deed), (other, next_deed) = ((each.who, each.deed) for each in (*first, *then))
    if other == who or (other in _SAME and who in _SAME) or other in (IT, THEY):
        if {deed.moment, next_deed.moment} == {Moment.SUCCEEDS, Moment.FAILS}:
            return (Occasion(who, replace(deed, moment=next_deed.moment)),)
        if next_deed.uses == IT_POWER and deed.uses:
            next_deed = replace(next_deed, uses=())
        found = and_then(deed, next_deed)
        return (Occasion(who, found),) if found else None
    if who in (X, HE) and deed.state and next_deed.moment in (Moment.TAKES_DAMAGE, Moment.IS_KO):
        during = substitute((*deed.tests, Is(X, deed.state), Is(OTHER, X)), SUBJECT, X)
        return (
            None
            if find(other, Reference)
            else (Occasion(other, replace(next_deed, tests=during + next_deed.tests)),)
        )
    return None


rule("occasions", "<first:occasions> [,] and <then:occasions>", cost=2)(in_the_course)


@rule("occasions", "<condition> [,] and <occasions>", cost=2)
def provided_that(condition: Condition, occasions: Occasions) -> Occasions:
    return tuple(replace(each, deed=provided(each.deed, condition)) for each in occasions)


@rule(
    "sentence",
    "when <first:occasions> , <one:statement> ([,] (and | but) [,] | ; | ,) (if"
    " | when) <then:occasions> , <another:statement>",
    cost=2,
)
def and_further(first: Occasions, one: Verb, then: Occasions, another: Verb) -> tuple[Verb, ...] | None:
    found = in_the_course(first, then) if is_only_a_state(one) else None
    return (On(first, one), On(found, another)) if found else None


def is_only_a_state(body: Verb) -> bool:
    """Whether it gives no attack, move or use of its own, and depends on no choice or condition."""
    has_a_use = any(each.changes.cost for each in find(body, Grant))
    return not has_a_use and not contains(body, Strike, Move, FollowUp, UsePower, May, If, RollDice, RollOnce)
