"""Whom Leadership, Mastermind and Support count as near enough and cheap enough."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.changes import Tweak
from clixhall.cardtext.syntax import (
    FOE,
    FRIEND,
    THE_POWER,
    ForPower,
    Standing,
    X,
    flattened,
    for_powers,
    narrowed,
    other_is,
    standing,
    under,
)
from clixhall.effects.measures import Has, Measure
from clixhall.effects.qualities import Near, Sighted
from clixhall.engine.hooks import Grant
from clixhall.engine.nodes import Selector

PERMISSION_OF = {"leadership": "lead", "mastermind": "mastermind", "support": "support"}


def _permitted(whom: Selector | None, *, afar: bool, cheaper: bool) -> ForPower:
    fits = {power: name for power, name in PERMISSION_OF.items() if power != "support" or not cheaper}
    grants = [
        Grant(f"may:{THE_POWER}{suffix}") for suffix, is_given in (("_afar", afar), ("", cheaper)) if is_given
    ]
    return for_powers(fits, *under(other_is(whom), *grants))


_CHEAPER = "([a] (lower | less) point [value] [than <_:x>] | [to] share a keyword [with <_:x>])"


@rule(
    "simple",
    f"<whom:everyone> is (considered | treated as) [to be | to has] (adjacent [to <_:x>]"
    f" $afar and {_CHEAPER} $cheaper | {_CHEAPER} $cheaper)",
    f"<whom:everyone> don't (has | need) to be (adjacent $afar [or"
    f" {_CHEAPER} $cheaper] | {_CHEAPER} $cheaper)",
    "<_:x> is considered [to be | to has] a higher point value than <whom:anyone> $cheaper",
    f"<_:x> considers <whom:everyone> to (be | has) {_CHEAPER} $cheaper",
)
def considered(whom: Selector, afar: bool = False, cheaper: bool = False) -> Standing:
    return standing(_permitted(whom, afar=afar, cheaper=cheaper), who=X)


phrases(
    "regardless",
    {
        "regardless of [<_:own>] ([keyword or] point [value | cost] | point value or keyword)": (False, True),
        "regardless of adjacency": (True, False),
        (
            "regardless of (point [value | cost] (or | and) adjacency |"
            " adjacency (or | and) point [value | cost])"
        ): (
            True,
            True,
        ),
    },
)


@rule("tweak", "<regardless>")
def regardless_tweak(regardless: tuple[bool, bool]) -> Tweak:
    effect = _permitted(None, afar=regardless[0], cheaper=regardless[1])
    return Tweak(frozenset(effect.fits), beside=(effect,))


_CHOOSE = (
    "(choose | transfer [the] damage to | deal [the] damage to | remove (a | the | ) [action] token from)"
)


_WHOM = "<whom:anyone> [[,] [and] <regardless> | instead of adjacent]"


@rule(
    "but",
    f"[<_:x>] (may | can) [also | instead] [use it to] {_CHOOSE} {_WHOM} [if (they | it) <test:states>]",
)
def reaching(
    whom: Selector, regardless: tuple[bool, bool] = (False, False), test: Selector | None = None
) -> Tweak | None:
    """Mastermind or Leadership for a friend that is described by more than adjacency."""
    whom = narrowed(whom, test) if test else whom
    parts = flattened(whom)
    is_near = any(isinstance(part, Near | Sighted) for part in parts)
    is_priced = any(isinstance(part, Has) and part.what == "points" and part.op[0] in "<>" for part in parts)
    regardless = (
        regardless[0],
        regardless[1] or (is_priced and Has("points", "<", Measure(X, "points")) not in parts),
    )
    if FOE in parts or not (any(regardless) or (is_near and FRIEND in parts)):
        return None
    return Tweak(
        frozenset(("mastermind", "leadership")),
        beside=(_permitted(whom, afar=is_near or regardless[0], cheaper=regardless[1]),),
    )


@rule("predicate", f"(may | can) [also | instead] [use it to] {_CHOOSE} {_WHOM}")
@rule(
    "predicate",
    f"(may | can) [also | instead] [use it to] {_CHOOSE} {_WHOM} if (they | it) <test:states>",
    cost=-1,
)
def may_reach(
    whom: Selector, regardless: tuple[bool, bool] = (False, False), test: Selector | None = None
) -> Standing | None:
    tweak = reaching(whom, regardless, test)
    return standing(*tweak.beside) if tweak else None
