"""What attackers and their targets do and undergo."""

from dataclasses import replace

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.events.means import AGAINST, BY, Means, party_of
from clixhall.cardtext.grammar.nouns import either
from clixhall.cardtext.syntax import (
    THE_ATTACKER,
    THE_TARGETS,
    THOSE_DAMAGED,
    THOSE_HIT,
    THOSE_MISSED,
    Bounds,
    Deed,
    Noun,
    Occasion,
    On,
    X,
    as_class,
    both_of,
    compared,
)
from clixhall.effects.amounts import AttackRoll, Count
from clixhall.effects.conditions import DamageIsFromAttack, InAttack, Is, Or, RolledDoubles, WordIs
from clixhall.effects.measures import Compare, FacesShowing
from clixhall.effects.qualities import Critical, Given, Role
from clixhall.effects.selectors import OTHER, SUBJECT
from clixhall.engine.nodes import Condition, Selector, Verb
from clixhall.engine.terms import AttackKind, Moment


@rule(
    "deed",
    "(attacks | attack) [<noun>] [<tests:with_attack>]",
    "targets <noun> <tests:with_attack>",
    f"make <means:attack> [{AGAINST} | <tests:with_attack> ~]",
)
@rule("deed", "targets <noun>", cost=1)
@rule(
    "ongoing",
    "attacking [<noun>] [<tests:with_attack>]",
    "targeting <noun> <tests:with_attack>",
    f"making <means:attack> [{AGAINST}]",
)
@rule("ongoing", "targeting <noun>", cost=1)
def attacks(
    noun: Noun | None = None, tests: tuple[Condition, ...] = (), means: Means | None = None
) -> Deed | None:
    if not (party := party_of(noun, THE_TARGETS)) or (means and means.by):
        return None
    tests += (means.of_attack() if means else ()) + party[0]
    return Deed(Moment.ATTACKS, tests, both_of(THE_ATTACKER, *map(Given, tests)), party[1] if noun else None)


@rule(
    "deed",
    "([successfully | targets and] (hits | hit ~) | missed $miss ~ ~"
    " | critically hits $critical | misses $miss | hits and"
    " damages $damages) [<noun>] [<tests:with_attack>]",
    "(roll | get | scores | make) a critical hit $critical",
)
def hits(
    noun: Noun | None = None,
    tests: tuple[Condition, ...] = (),
    miss: bool = False,
    critical: bool = False,
    damages: bool = False,
) -> Deed | None:
    moment, part = (
        (Moment.MISSES, THOSE_MISSED)
        if miss
        else (Moment.DAMAGES, THOSE_DAMAGED)
        if damages
        else (Moment.HITS, THOSE_HIT)
    )
    if not (party := party_of(noun, part)):
        return None
    if miss and noun is None:
        tests += (Compare(Count(THOSE_HIT), "=", 0),)
    return Deed(
        moment, (*tests, *party[0], *([Critical()] if critical else [])), about=party[1] if noun else None
    )


phrases(
    "deed",
    {
        "misses (a attack | all targets (of | with) a attack)": Deed(
            Moment.MISSES, (Compare(Count(THOSE_HIT), "=", 0),)
        )
    },
)

phrases(
    "deed",
    {
        "critically misses [1 or more targets] | roll a critical miss": Deed(
            Moment.MISSES, (Critical(is_hit=False),)
        )
    },
)


@rule(
    "deed",
    "(damages | damage ~ | deal damage to) <noun> [<tests:with_attack>]",
    "deal damage (<tests:with_attack> | from a attack $by_attack)",
)
def damages(
    noun: Noun | None = None, tests: tuple[Condition, ...] | None = None, by_attack: bool = False
) -> Deed | None:
    is_attack = by_attack or (tests is not None and not any(isinstance(test, Is) for test in tests))
    if not (party := party_of(noun, THOSE_DAMAGED if is_attack else OTHER)):
        return None
    if is_attack:
        return Deed(Moment.DAMAGES, (tests or ()) + party[0], about=party[1] if noun else None)
    if noun is None or noun.how not in ("a", "the") or noun.count > 1:
        return None
    using = [Is(SUBJECT, test.what) for test in tests or () if isinstance(test, Is)]
    return Deed(Moment.DEALS_DAMAGE, (*using, *party[0]), about=OTHER)


@rule("deed", "ko <whom:anyone> [<tests:with_attack>]")
def kos(whom: Selector, tests: tuple[Condition, ...] | None = None) -> Deed:
    how = () if tests is None else (DamageIsFromAttack(), *tests)
    return Deed(Moment.KOS, (Is(OTHER, whom), *how), about=OTHER)


@rule("deed", "misses (a | 1 or more) <kind> (attack | attacks)")
def misses_with(kind: AttackKind) -> Deed | None:
    return hits(tests=(InAttack(kind),), miss=True)


@rule(
    "undergone",
    f"attacked [{BY}] $attacked",
    f"targeted {BY}",
    "(the | a) target of <means:cause>",
    "the only target of <means:cause> $alone",
)
def is_attacked(means: Means | None = None, alone: bool = False, attacked: bool = False) -> Deed | None:
    means = means or Means(True)
    if means.powers and set(means.powers) <= {"outwit", "perplex"} and not means.is_attack:
        by = (Is(OTHER, means.by),) if means.by else ()
        return Deed(Moment.TARGETED_BY_EFFECT, (WordIs("ability", means.powers), *by), about=OTHER)
    if not set(means.powers) <= powers.LEADS_TO_ATTACKS - powers.INSTEAD_OF_DAMAGE:
        return None
    if not (means.is_attack or attacked or means.powers):
        return None
    tests = (*means.of_attack(), *([Compare(Count(THE_TARGETS), "=", 1)] if alone else []))
    return Deed(
        Moment.IS_ATTACKED,
        tests,
        both_of(THE_TARGETS, *map(Given, tests)),
        THE_ATTACKER if means.by else None,
    )


@rule("undergone", f"([successfully] hit | missed $miss) [{BY}]")
def is_hit(means: Means | None = None, miss: bool = False) -> Deed:
    tests = means.of_attack() if means else ()
    return Deed(
        Moment.IS_MISSED if miss else Moment.IS_HIT, tests, about=THE_ATTACKER if means and means.by else None
    )


@rule("undergone", "targeted by <by:anyone> with <means:attack>")
def is_attacked_by(by: Selector, means: Means) -> Deed | None:
    return None if means.by else is_attacked(replace(means, by=by))


@rule("undergone", "(hit | missed $miss) by <by:anyone> with <means:attack>")
def is_hit_by(by: Selector, means: Means, miss: bool = False) -> Deed | None:
    return None if means.by else is_hit(replace(means, by=by), miss)


@rule("deed", "[successfully] evade [<means:attack>] (using | with) super senses")
def evades_by_its_senses(means: Means | None = None) -> Deed:
    return Deed(Moment.SUCCEEDS, means.of_attack() if means else (), uses=("super_senses",))


@rule("deed", "make a successful [<kind>] attack [<noun:against>]")
def attacks_successfully(kind: AttackKind | None = None, noun: Noun | None = None) -> Deed | None:
    return hits(noun, (InAttack(kind),) if kind else ())


same("against", AGAINST)


@rule("deed", "(roll | rolled) doubles [(on | with | for) (a | <_:own>) attack [roll]]")
def rolls_doubles() -> Deed:
    return Deed(Moment.ATTACK_ROLLED, (RolledDoubles(),))


@rule("deed", "misses all (of <_:own> targets | targets of <_:own> attack)")
def misses_all() -> Deed | None:
    return hits(miss=True)


@rule("deed", "[successfully] evade [<means:attack>]")
def evades(means: Means | None = None) -> Deed:
    return Deed(Moment.IS_MISSED, (Is(SUBJECT, Role("evaded")), *(means.of_attack() if means else ())))


@rule("deed", f"would be (hit | targeted $targeted) [{BY}]")
def would_be_hit(means: Means | None = None, targeted: bool = False) -> Deed | None:
    if targeted and not (means and means.is_attack):
        return None
    return Deed(Moment.WOULD_BE_TARGETED if targeted else Moment.EVADING, means.of_attack() if means else ())


same("deed", "is <undergone>")
same("ongoing", "[being] <undergone>")


@rule("occasions", "<means:attack> [targeting <_:x> $aimed] (misses $miss | hits) [<who:anyone>]")
def attack_ends(
    means: Means, who: Selector | None = None, miss: bool = False, aimed: bool = False
) -> tuple[Occasion, ...] | None:
    return (Occasion(who or X, is_hit(means, miss)),) if bool(who) != aimed else None


@rule(
    "occasions",
    "<whose:rollers> attack roll (has | include | contain) (a | 1 or more"
    " | at least 1 | exactly 1 $exactly) <face:number>",
    "<whose:rollers> attack roll is (<bounds> | doubles)",
)
def attack_rolled(
    whose: Noun, face: int = 0, bounds: Bounds = (), exactly: bool = False
) -> tuple[Occasion, ...] | None:
    test = (
        Compare(FacesShowing(face), "=" if exactly else ">=", 1)
        if face
        else compared(AttackRoll(), bounds)
        if bounds
        else RolledDoubles()
    )
    who = as_class(whose)
    return (Occasion(who, Deed(Moment.ATTACK_ROLLED, (test,))),) if who else None


phrases(
    "deeds",
    {
        "roll a critical hit or [a] critical miss": (
            Deed(Moment.ATTACK_ROLLED, (Or((Critical(), Critical(is_hit=False))),)),
        )
    },
)


same("rollers", "<whose>")
rule("rollers", "<first:whose> or <second:whose>")(either)


phrases("deed", {"hits (a | with 1 or more) (attack | attacks)": hits()})


@rule("deed", "make a [<kind>] attack [roll] that (hits | misses $miss)")
def attacks_and(kind: AttackKind | None = None, miss: bool = False) -> Deed | None:
    return hits(tests=(InAttack(kind),) if kind else (), miss=miss)


@rule("deed", "(targets | attacks) and damages <noun>")
def attacks_and_damages(noun: Noun) -> Deed | None:
    return None if noun.how == "exactly" else hits(noun, damages=True)


@rule("statement", "after a successful attack by <_:x> [<tests:with_attack>] , <body:statement>")
def after_a_hit(body: Verb, tests: tuple[Condition, ...] = ()) -> Verb | None:
    deed = hits(tests=tests)
    return On((Occasion(X, replace(deed, afterwards=True)),), body) if deed else None
