"""How an attack that the text has just made, or is in the middle of, turned out."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.events.attacks import attacks
from clixhall.cardtext.grammar.events.means import Means
from clixhall.cardtext.syntax import (
    THOSE_DAMAGED,
    THOSE_HIT,
    THOSE_MISSED,
    Deed,
    Occasion,
    On,
    Phrase,
    Reference,
    Strike,
    Timed,
    all_hold,
    both_of,
    in_order,
    narrowed,
)
from clixhall.effects.acting import UsePower
from clixhall.effects.amounts import Count
from clixhall.effects.areas import PlaceIn
from clixhall.effects.combat import FollowUp
from clixhall.effects.conditions import DamageIsFromAttack, Is
from clixhall.effects.flow import AfterResolutions, If, May
from clixhall.effects.measures import Compare
from clixhall.effects.motion import Move
from clixhall.effects.qualities import OnMap, UsingPower
from clixhall.effects.selectors import Except
from clixhall.effects.series import OriginalTarget
from clixhall.effects.trees import contains
from clixhall.engine.nodes import Condition, Selector, Verb
from clixhall.engine.terms import Moment

_THIS = "(the | this | that) attack"
_IN_IT = f"((by | from | with) {_THIS} | [in] this way)"
_PARTS = {Moment.HITS: THOSE_HIT, Moment.MISSES: THOSE_MISSED, Moment.DAMAGES: THOSE_DAMAGED}
_HIT, _DAMAGED = Reference("hit"), Reference("damaged")
_GONE = Except(OnMap())


class ThatAttack(Condition, Phrase):
    """The deed is done in the attack that the text has just made."""


phrases("with_attack", {"with (this | that) attack": (ThatAttack(),)})


def outcome_of(deed: Deed) -> Condition | None:
    """A deed of the attacker's, as a question about the attack that it has made."""
    tests = tuple(
        test for test in deed.tests if not contains(test, UsingPower, ThatAttack, DamageIsFromAttack)
    )
    if deed.moment is Moment.KOS:
        return Is(THOSE_HIT, both_of(_GONE, *(test.what for test in tests if isinstance(test, Is))))
    part = _PARTS.get(deed.moment)
    return all_hold(Compare(Count(part), ">=", 1), *tests) if part else None


@rule(
    "sequence",
    "<first:simple> [,] (and | but) [,] if (<_:x> | it | they) <deed:full_deed> , <body:statement>",
)
def and_if_it_hits(first: Verb, deed: Deed, body: Verb) -> Verb | None:
    outcome = outcome_of(deed) if contains(first, Strike) and not contains(first, May, Timed) else None
    return in_order(first, If(outcome, body)) if outcome else None


phrases(
    "state",
    {
        f"((take | took) [any] damage | (is | was) damaged) {_IN_IT}": _DAMAGED,
        f"((don't | didn't) take [any] | (take | took) no) damage {_IN_IT}": Except(_DAMAGED),
        f"(is | was) hit {_IN_IT}": _HIT,
        f"(isn't | wasn't) hit {_IN_IT}": Except(_HIT),
        f"(is | was) ko'd {_IN_IT}": both_of(_HIT, _GONE),
    },
)
phrases(
    "relative",
    {
        "that wasn't hit": Except(_HIT),
        "that was hit ~": _HIT,
        "that (didn't take [any] | took no) damage": Except(_DAMAGED),
    },
)
phrases("qualifier", {f"damaged by {_THIS} ~": _DAMAGED, f"hit by {_THIS} ~": _HIT})
phrases("adjective", {"untargeted": Except(OriginalTarget())})


@rule(
    "statement",
    "after (the | that | this | <_:xs>) <_:kind> attack (resolve | is resolved) [,] <body:statement>",
)
@rule("simple", "<body:simple> [,] after (the | that | this) <_:kind> attack (resolve | is resolved)")
def after_the_attack(body: Verb) -> Verb:
    return AfterResolutions(body)


@rule(
    "full_deed",
    "<deed:full_deed> [,] (but | and) (the target | they | it"
    " | that character) (don't take | take no) damage",
)
def hits_in_vain(deed: Deed) -> Deed | None:
    unhurt = narrowed(deed.about or THOSE_HIT, Except(THOSE_DAMAGED))
    found = Deed(Moment.ATTACK_ENDS, (*deed.tests, Compare(Count(unhurt), ">=", 1)), about=unhurt)
    return found if deed.moment is Moment.HITS else None


# Times that the trigger comes before in any case

phrases(
    "before",
    {
        "before (the attack roll [is made] | the attack is rolled"
        " | making the attack roll | rolling [for the attack]"
        " | <_:own> attack roll)": (Moment.ATTACKS, Moment.IS_ATTACKED),
        "before ([the] damage is dealt | dealing damage)": (Moment.HITS, Moment.IS_HIT),
        "before (you give | giving) any [other] actions": (Moment.TURN_BEGINS,),
    },
)


@rule(
    "statement",
    "when <occasions> [,] <before> [,] <body:statement>",
    "when <occasions> , <body:simple> <before>",
)
@rule("statement", "<occasions:time> [,] <before> [,] <body:statement>")
def beforehand(occasions: tuple[Occasion, ...], before: tuple[Moment, ...], body: Verb) -> Verb | None:
    fits = all(each.deed.moment in before for each in occasions)
    return (
        On(occasions, body) if fits and not contains(body, AfterResolutions, Strike, Move, FollowUp) else None
    )


@rule(
    "statement",
    "[immediately] before <who:anyone> (make <means:attack> [roll] | roll for a attack) , <body:statement>",
)
def before_attacking(who: Selector, body: Verb, means: Means | None = None) -> Verb | None:
    """The targets are chosen by then, so nothing may move."""
    deed = attacks(means=means)
    moves = contains(body, AfterResolutions, Strike, Move, FollowUp, PlaceIn, UsePower)
    return On((Occasion(who, deed),), body) if deed and not moves else None
