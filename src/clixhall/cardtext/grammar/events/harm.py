"""Damage, healing, KOs and clicks revealed."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.events.means import ANYONE, BY, DOES, Means
from clixhall.cardtext.syntax import Bounds, Deed, Occasion, On, X, compared
from clixhall.effects.amounts import Number
from clixhall.effects.areas import Inside
from clixhall.effects.conditions import Is, WordIs
from clixhall.effects.flow import AfterResolutions, If
from clixhall.effects.measures import Has
from clixhall.effects.qualities import HasText, Near
from clixhall.effects.selectors import OTHER, SUBJECT, Adjacent
from clixhall.engine.nodes import Condition, Selector, Verb
from clixhall.engine.terms import DamageKind, Moment


def _harm(moment: Moment, means: Means | None, *tests: Condition) -> Deed:
    return Deed(
        moment, (*tests, *(means.of_damage() if means else ())), about=OTHER if means and means.by else None
    )


@rule(
    "damage_noun",
    "[any | <bounds>] [penetrating $kind=penetrating | pushing $kind=pushing"
    " | knock back $kind=knock_back] damage [at once]",
)
def damage_noun(bounds: Bounds = (), kind: str = "") -> tuple[Condition, ...]:
    return (
        *([compared(Number("amount"), bounds)] if bounds else []),
        *([WordIs("damage", (kind,))] if kind else []),
    )


@rule("deed", f"take <tests:damage_noun> [{BY}]")
@rule("undergone", f"damaged [{BY}]")
def takes_damage(tests: tuple[Condition, ...] = (), means: Means | None = None) -> Deed:
    return _harm(Moment.TAKES_DAMAGE, means, *tests)


@rule(
    "deed",
    f"would (take | be dealt $dealt) <tests:damage_noun> [{BY}]",
    f"is dealt $dealt <tests:damage_noun> [{BY}]",
)
def would_take_damage(tests: tuple[Condition, ...], means: Means | None = None, dealt: bool = False) -> Deed:
    return _harm(Moment.WOULD_BE_DEALT_DAMAGE if dealt else Moment.WOULD_TAKE_DAMAGE, means, *tests)


@rule("undergone", f"ko'd [{BY}]")
@rule("deed", f"would be ko'd $would [{BY}]")
def is_ko(means: Means | None = None, would: bool = False) -> Deed:
    return _harm(Moment.WOULD_BE_KO if would else Moment.IS_KO, means)


@rule("undergone", "<deed:undergone> <test:place>", cost=1)
def undergone_where(deed: Deed, test: Selector) -> Deed | None:
    is_a_place = isinstance(test, Near | Adjacent | Inside) and not deed.tests
    return replace(deed, tests=(Is(SUBJECT, test),)) if is_a_place and deed.moment is Moment.IS_KO else None


@rule("deed", "(heal | is healed) [for | of] <bounds> (click | damage)")
def heals_so_much(bounds: Bounds) -> Deed:
    return Deed(Moment.HEALED, (compared(Number("amount"), bounds),))


@rule(
    "occasions",
    "(this (click $each | power) | a click with this power) is [first $first] revealed [(due to"
    " | by | while | when | after | from | as a result of) (taking damage"
    " | damage [taken]) $damage [(from | by) <means>]"
    " | (due to | by) <means:attack> $damage]",
    "click [#] <number> is [first $first] revealed",
    "this (click $each | power) (appears | is revealed for the first time $first)",
    "you [first $first] reveal this (click $each | power) [for the first time $first]",
)
def revealed(
    first: bool = False,
    damage: bool = False,
    means: Means | None = None,
    number: int | None = None,
    each: bool = False,
) -> tuple[Occasion, ...]:
    tests = (
        *([Is(X, Has("click", "=", number))] if number else []),
        *([WordIs("damage", tuple(kind.value for kind in DamageKind))] if damage else []),
        *(means.of_damage() if means else ()),
    )
    deed = Deed(Moment.CLICK_REVEALED, tests, is_of_a_click=each)
    return (Occasion(X, deed.first_time() if first else deed),)


@rule("deed", f"would be damaged [{BY}]")
def would_be_damaged(means: Means | None = None) -> Deed:
    return would_take_damage((), means)


_THROUGH = "(by | from | using | with | due to | through)"
phrases(
    "healing_ability", {"regeneration": "regeneration", "steal energy": "steal_energy", "support": "support"}
)
same("healing_ability", "<team_ability>")


@rule("deed", f"(heal | is healed) {_THROUGH} <ability:healing_ability>")
def heals_by(ability: str) -> Deed:
    return Deed(Moment.HEALED, (WordIs("ability", (ability,)),))


@rule("deed", "(heal | is healed) [of] [any] damage")
def heals_damage() -> Deed:
    return Deed(Moment.HEALED)


@rule(
    "occasions",
    "<_:x> (use <powers:used> | do) and (heal <whom:anyone> | the (target | character) (heal | is healed))",
)
def heals_another(powers: tuple[str, ...] = DOES, whom: Selector = ANYONE) -> tuple[Occasion, ...]:
    return (Occasion(whom, Deed(Moment.HEALED, (WordIs("ability", powers), Is(OTHER, X)))),)


_STILL_SHOWING = "(<_:x> [still] has this power | this power is (showing | active | displayed))"


@rule(
    "statement",
    f"(if | when) {_STILL_SHOWING} after (taking | a action resolve in which"
    " <_:x> took) damage [from <means>] , <body:statement>",
    cost=-1,
)
def showing_after_damage(body: Verb, means: Means | None = None) -> Verb:
    later = body if isinstance(body, AfterResolutions) else AfterResolutions(body)
    return On(revealed(damage=True, means=means), later)


@rule("occasions", "<by:anyone> would (deal damage to | damage) <whom:anyone> [with <means:attack>]")
def would_damage(by: Selector, whom: Selector, means: Means | None = None) -> tuple[Occasion, ...] | None:
    deed = would_take_damage((), replace(means or Means(), by=by), dealt=True)
    return None if means and means.by else (Occasion(whom, deed),)


@rule("statement", f"if {_STILL_SHOWING} after resolutions , <body:statement>")
def if_still_showing(body: Verb) -> Verb:
    return AfterResolutions(If(Is(X, HasText()), body))
