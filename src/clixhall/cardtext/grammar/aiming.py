"""Whom an attack or a power can target: from farther off, from another square, or all of some figures."""

from dataclasses import replace

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.changes import Tweak
from clixhall.cardtext.grammar.events.means import Means
from clixhall.cardtext.grammar.strikes import strike_with
from clixhall.cardtext.grammar.untargeted import in_the_open
from clixhall.cardtext.syntax import (
    DOER,
    FRIEND,
    HE,
    NOT_X,
    SELF,
    THE_ATTACKER,
    Noun,
    Reference,
    Standing,
    Strike,
    X,
    as_class,
    flattened,
    narrowed,
    other_is,
    standing,
    under,
)
from clixhall.effects.areas import Area
from clixhall.effects.conditions import InAttack, Is, Not
from clixhall.effects.elements.generating import SquareOf
from clixhall.effects.manoeuvres import Redirect
from clixhall.effects.qualities import Near, OnMap, UsingPower
from clixhall.effects.selectors import OTHER, AllOf
from clixhall.effects.series import OriginalTarget
from clixhall.effects.trees import substitute
from clixhall.engine.aiming import Aim
from clixhall.engine.hooks import Farsight, Grant, Spill, Sweep, While
from clixhall.engine.nodes import Changes, Condition, Effect, Selector, Verb
from clixhall.engine.terms import AttackKind, Key

Lifted = frozenset[str]
"""The usual limits that do not apply: `range`, `sight` or both."""
_RANGE, _SIGHT = frozenset(("range",)), frozenset(("sight",))
TARGET = Reference("target")

phrases("aim_limit", {"range": _RANGE, "[a [clear]] line of fire": _SIGHT, "adjacency": _RANGE | _SIGHT})


@rule(
    "aim_limits", "<last:aim_limit>", "<first:aim_limits> (, | [,] (or | and | and/or | of)) <last:aim_limit>"
)
def aim_limits(last: Lifted, first: Lifted = frozenset()) -> Lifted:
    return first | last


same("lifted", "[,] (regardless of | without [needing]) <aim_limits>")


def _how(means: Means | None) -> tuple[Condition, ...] | None:
    if means is None:
        return ()
    if means.powers:
        return (Is(SELF, UsingPower(means.powers)),)
    return (Is(SELF, THE_ATTACKER), InAttack(means.kind)) if means.is_attack and not means.by else None


def _placed(whom: Selector) -> Lifted:
    """The limits that a description replaces, by saying for itself where the figures are."""
    parts = flattened(whom)
    near = [part for part in parts if isinstance(part, Near) and part.of in (X, HE)]
    if OnMap() in parts or any(part.is_seen for part in near):
        return _RANGE | _SIGHT
    return _RANGE if any(part.squares for part in near) else frozenset()


def _about_the_other(condition: Condition) -> Condition:
    return substitute(condition, TARGET, OTHER)


def _freed(lifted: Lifted, whom: Selector | None, *tests: Condition) -> Standing:
    party = () if whom in (None, AllOf(), TARGET) else (Is(OTHER, whom),)
    return standing(*under((*party, *tests), Farsight("range" in lifted, "sight" in lifted)))


_MAY = "(may | can) [also | instead | choose to] [use it to]"


@rule(
    "predicate",
    f"{_MAY} target <noun> [with <means>] [<lifted>]",
    f"{_MAY} target <noun> <lifted> with <means>",
    f"{_MAY} target <noun> [<lifted>] [,] if (they | it) <test:states> [<lifted>]",
    cost=-1,
)
def may_target(
    noun: Noun, means: Means | None = None, lifted: Lifted = frozenset(), test: Selector | None = None
) -> Standing | None:
    whom, how = as_class(replace(noun, who=narrowed(noun.who, test)) if test else noun), _how(means)
    if whom is None or how is None or (FRIEND in flattened(whom) and means and means.is_attack):
        return None
    placed = _placed(whom)
    if placed == _RANGE and not lifted:
        if not (means and means.kind is AttackKind.CLOSE):
            return None  # it may or may not need a line of fire
        lifted = _SIGHT
    return _freed(lifted | placed, whom, *how) if lifted | placed else None


@rule(
    "predicate",
    "don't (need | require) <lifted:aim_limits> [to (target <whom:anyone> | <whom:anyone>)]"
    " [[,] if <conditions>]",
    cost=-1,
)
def needs_no(
    lifted: Lifted, whom: Selector | None = None, conditions: Condition | None = None
) -> Standing | None:
    tests = (_about_the_other(conditions),) if conditions else ()
    return None if whom == Reference("attacker") else _freed(lifted, whom, *tests)


# From another square

_COUNTING = "count (range [and square] | square [(and | for) range] | <_:own> range)"
_DRAWING = "draw [a | the | <_:own>] line of fire"
phrases("measuring", {f"{_COUNTING} and {_DRAWING} | {_DRAWING} and {_COUNTING}": True})


@rule(
    "origin",
    "[the square of | any square occupied by | a square occupied by] [any] <noun>",
    "<noun:whose> square",
    cost=1,
)
def from_a_figure(noun: Noun) -> Area | None:
    is_one = noun.how in ("the", "a", "any", "exactly", "bare")
    return SquareOf(noun.who) if is_one else None


same("origin", "<square>")
same("some", "any single <some_one>")
rule("some_one", "<group>")(lambda group: None if group.plural else Noun(group.selector, "a"))


@rule(
    "predicate",
    "(may | can) [also] <_:measuring> (from <origin> | as if (<_:x> | it | they) occupied <origin>)",
    cost=-1,
)
def from_elsewhere(origin: Area) -> Standing:
    return standing(While(Not(InAttack(AttackKind.CLOSE)), (Farsight(origin=origin),)))


# All of some figures

phrases("definite", {"(the | a) original (target | targets)": AllOf((OriginalTarget(),))})


def _all(noun: Noun) -> Selector | None:
    return noun.who if noun.how == "all" else None


def sweep(whom: Selector, lifted: Lifted = frozenset(), optional: bool = False) -> Sweep | None:
    """What is "within 3 squares" is within them whatever lies between."""
    if lifted == _SIGHT and not any(isinstance(part, Near) for part in flattened(whom)):
        return None
    return Sweep(whom, optional, anywhere=bool(lifted or _placed(whom)))


def _spill(whom: Selector, optional: bool = False) -> Spill:
    """Nobody is a target twice, so "other" adds nothing."""
    parts = (
        part for part in flattened(substitute(whom, TARGET, AllOf((OriginalTarget(),)))) if part != NOT_X
    )
    return Spill(narrowed(*parts), optional)


@rule(
    "predicate",
    "((may | can) [instead] [choose to] [use it to] $optional target | [instead] (target | targets))"
    " <noun> [<lifted>] [instead]",
    cost=-1,
)
def targets_all(noun: Noun, lifted: Lifted = frozenset(), optional: bool = False) -> Standing | None:
    found = (whom := _all(noun)) and sweep(whom, lifted, optional)
    return standing(found) if found else None


@rule("predicate", "[(may | can) $optional] also (target | targets) <noun>", cost=-2)
@rule("simple", "<noun> also (become | is) targets", "<noun> is also targeted", cost=-1)
def targets_too(noun: Noun, optional: bool = False) -> Standing | None:
    whom = _all(noun)
    return standing(_spill(whom, optional), who=DOER) if whom else None


@rule(
    "spill",
    "[,] ([and] also (target | targets | targeting) | and [target | targets]) <noun>",
    "with a area of effect (that include | including | of) <noun>",
)
def spill(noun: Noun) -> Effect | None:
    whom = _all(noun)
    return _spill(whom) if whom else None


@rule("strike", "<strike> <spill>", cost=-1)
def strike_spilling(strike: Strike, spill: Effect) -> Strike | None:
    return (
        strike_with(strike, (spill,)) if strike.terms.only and strike.terms.aim is not Aim.EVERY_FOE else None
    )


@rule("simple", "(the | this | that) attack has a area of effect (that include | including) <noun>")
def area_of_effect(noun: Noun) -> Standing | None:
    whom = _all(noun)
    return standing(_spill(whom), who=X) if whom else None


@rule("tweak", "(to target | targeting | against) <noun> [<lifted>]")
def on_all(noun: Noun, lifted: Lifted = frozenset()) -> Tweak | None:
    whom = _all(noun)
    found = whom and sweep(whom, lifted)
    return Tweak(powers.SWEEPING, Changes(only_target=whom), in_use=(found,)) if found else None


@rule("tweak", "<lifted>", cost=1)
def from_anywhere(lifted: Lifted) -> Tweak:
    return Tweak(powers.AIMED, in_use=(Farsight("range" in lifted, "sight" in lifted),))


# Lines of fire


@rule(
    "changed_grants",
    "<improved> [,] [but only] (to target | to draw [a] line of fire to) <whom:anyone>",
    cost=-1,
)
def improved_against(improved: tuple[str, ...], whom: Selector) -> tuple[Effect, ...] | None:
    is_asked_so = set(improved) <= set(powers.PER_LINE)
    return under((Is(OTHER, whom),), *map(Grant, improved)) if is_asked_so else None


@rule(
    "simple",
    "<whose> line of fire [to <whom:anyone>] (is never | isn't | can't be) blocked"
    " [when targeting <whom:anyone>]",
    "line of fire drawn by <who:definite> [to <whom:anyone>] (is never | isn't | can't be) blocked",
)
def never_blocked(whose: Noun | None = None, who: Selector = X, whom: Selector | None = None) -> Standing:
    ways = (Key.TARGET_ELEVATED, Key.TARGET_BLOCKING, Key.TARGET_CHARACTERS)
    effects = under(other_is(whom), *(Grant(way.value) for way in ways))
    return standing(*effects, who=whose.who if whose else who)


@rule("simple", "line of fire drawn by <who:definite> [to <whom:anyone>] ignore <ignorables>")
@rule("predicate", "ignore <ignorables> when drawing [a] line of fire [to <whom:anyone>]")
def sees_past(
    ignorables: tuple[str, ...], who: Selector = DOER, whom: Selector | None = None
) -> Standing | None:
    found = improved_against(tuple(f"target:{each}" for each in ignorables), whom or AllOf())
    return standing(*found, who=who) if found else None


@rule("simple", "[all] line of fire [drawn] to <who:everyone> ignore hindering terrain")
def plain_to_see(who: Selector) -> Standing:
    return in_the_open(who)


# Taking another's place

_EVEN_IF_ILLEGAL = (
    "[,] even if [<_:definite>] [would] [otherwise] [be | is] [otherwise] (a illegal target | illegal)"
)


@rule("predicate", f"become the target [of (the | that) attack] [instead] {_EVEN_IF_ILLEGAL}")
@rule("command", f"change the target of (the | that) attack to <who:object> {_EVEN_IF_ILLEGAL}")
def redirect(who: Selector = DOER) -> Verb:
    return Redirect(who)
