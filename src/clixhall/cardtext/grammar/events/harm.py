"""Damage, healing, KOs and clicks revealed."""

from dataclasses import replace

from clixhall.cardtext.grammar import rule
from clixhall.cardtext.grammar.events.means import BY, Means
from clixhall.cardtext.syntax import Bounds, Deed, Occasion, X, compared
from clixhall.effects.amounts import Number
from clixhall.effects.areas import Inside
from clixhall.effects.conditions import Is, WordIs
from clixhall.effects.measures import Has
from clixhall.effects.qualities import Near
from clixhall.effects.selectors import OTHER, SUBJECT, Adjacent
from clixhall.engine.nodes import Condition, Selector
from clixhall.engine.terms import DamageKind, Moment


def _harm(moment: Moment, means: Means | None, *tests: Condition) -> Deed:
    return Deed(
        moment, (*tests, *(means.of_damage() if means else ())), about=OTHER if means and means.by else None
    )


@rule("damage_noun", "[any | <bounds>] [penetrating $kind=penetrating | pushing $kind=pushing] damage")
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
    "(this (click | power) | a click with this power) is [first $first] revealed [(due to"
    " | by | while | when | after) (taking damage | damage [taken]) $damage [from <means>]]",
    "click [#] <number> is [first $first] revealed",
)
def revealed(
    first: bool = False, damage: bool = False, means: Means | None = None, number: int | None = None
) -> tuple[Occasion, ...]:
    tests = (
        *([Is(X, Has("click", "=", number))] if number else []),
        *([WordIs("damage", tuple(kind.value for kind in DamageKind))] if damage else []),
        *(means.of_damage() if means else ()),
    )
    return (Occasion(X, Deed(Moment.CLICK_REVEALED, tests, once="game" if first else "")),)
