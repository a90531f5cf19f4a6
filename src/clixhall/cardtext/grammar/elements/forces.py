"""Building a force, and team-up cards."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.syntax import (
    DOER,
    HE,
    IT,
    THEY,
    Deed,
    Noun,
    Occasion,
    On,
    Reference,
    SoLongAs,
    Standing,
    Subject,
    Timed,
    X,
    as_class,
    in_order,
    narrowed,
    the,
)
from clixhall.effects.blanks import is_blank
from clixhall.effects.conditions import Is, both
from clixhall.effects.elements.building import (
    AllListed,
    BorrowKeywords,
    CopyLimit,
    LendKeyword,
    Listed,
    SparesTheme,
)
from clixhall.effects.flow import If, Steps
from clixhall.effects.qualities import Given, OnMap, OnTheme
from clixhall.effects.selectors import AnyOf, Except, Friendly
from clixhall.effects.trees import find, substitute
from clixhall.engine.hooks import Grant, Keyword
from clixhall.engine.nodes import UNCHANGED, Condition, Effect, Selector, Verb
from clixhall.engine.terms import Moment

_WHILE_BUILDING = (
    "([during game setup] when establishing theme (team | teams) | during force construction | (when | while)"
    " building your force | when you build your force) [,]"
)

phrases("place", {"on (your | that | <_:xs>) starting force": Friendly(X)})


@rule("statement", f"{_WHILE_BUILDING} <body:statement>")
def while_building(body: Verb) -> Verb | None:
    """Keywords are lent in time for themed teams. Whatever else is gained comes as the game begins."""
    gains = _gains(body, X, ())
    if not gains:
        return None
    lent, later = [], []
    for effect, who, tests in gains:
        whom = narrowed(who, *map(Given, tests))
        if isinstance(effect, Keyword) and not is_blank(effect.keyword) and not find(whom, Reference):
            lent.append(LendKeyword(whom, effect.keyword))
        elif isinstance(effect, Grant) and effect.changes == UNCHANGED:
            later.append(Timed("game", Standing(whom, (effect,))))
        else:
            return None
    if not lent:
        return None
    start = (On((Occasion(X, Deed(Moment.GAME_BEGINS)),), in_order(*later)),) if later else ()
    return in_order(Standing(X, tuple(lent)), *start)


def _gains(
    body: Verb, who: Selector, tests: tuple[Condition, ...]
) -> list[tuple[Effect, Selector, tuple[Condition, ...]]] | None:
    """Each effect of a standing statement, with who has it and on what conditions."""
    match body:
        case Subject():
            return _gains(body.body, X if body.who == HE else body.who, tests)
        case Timed("game", inner):
            return _gains(inner, who, tests)
        case SoLongAs(inner, Is(owner, test)) if owner in (THEY, IT):
            found = _gains(inner, who, tests)
            return found and [(effect, narrowed(each, test), rest) for effect, each, rest in found]
        case SoLongAs(inner, test) | If(test, inner, Steps(())):
            return _gains(inner, who, (*tests, substitute(test, HE, X)))
        case Standing(owner, effects) if owner == DOER:
            return [(effect, who, tests) for effect in effects]
        case Steps((first, *rest)):
            before = _gains(first, who, tests)
            after = _gains(in_order(*rest), before[-1][1] if before else who, tests)
            return before and after and before + after
    return None


@rule(
    "statement",
    f"{_WHILE_BUILDING} you may only include up to <number> [copies of] [<_:set_mark> # <_:collector>]"
    " <_:own_name> on your [starting] force",
)
def copy_limit(number: int) -> Verb:
    return Standing(X, (CopyLimit(number),))


_KEYWORDS_OF = "gain (the | all [of] the) keyword of"


@rule(
    "statement",
    f"{_WHILE_BUILDING} <_:x> {_KEYWORDS_OF} <noun> [this game]",
    f"{_WHILE_BUILDING} if your force [also] include <noun> , <_:x> {_KEYWORDS_OF} that character [this"
    " game]",
)
def borrow_keywords(noun: Noun) -> Verb | None:
    return Standing(X, (BorrowKeywords(noun.who),)) if noun.how == "a" and as_class(noun) else None


_STILL = "and is still [considered] a theme team"


@rule(
    "statement",
    f"[{_WHILE_BUILDING}] <_:x> don't count against (theme teams | a theme team)"
    " [if your [starting] force (has | include) <beside:anyone> [on it]]",
    f"a <keyword:proper> theme team may include <_:x> {_STILL}",
    f"a theme team may include <_:x> {_STILL} (if it [also] include <beside:anyone> | while"
    " <beside:anyone> is on your force)",
)
def spares_theme(keyword: str = "", beside: Selector | None = None) -> Verb:
    return Standing(X, (SparesTheme(keyword, beside),))


@rule("condition", "(your | <_:xs>) force (is | isn't $negative) a [<keyword:proper>] theme team")
def force_is_themed(keyword: str = "", negative: bool = False) -> Condition:
    return Is(X, Except(OnTheme(keyword)) if negative else OnTheme(keyword))


# Team-ups

phrases("adjective", {"listed": Listed()})
phrases("having", {"(a | the) listed name": Listed(), "(a | the) listed keyword": Listed("keyword")})
phrases("place", {"(on | part of) (a | the) listed theme team": Listed("theme")})

_LISTED = "(listed friendly | friendly listed | listed)"
_FRIEND = narrowed(Friendly(X), Listed())
phrases("one_noun", {f"the {_LISTED} (character | characters)": the(_FRIEND)})
phrases("one_noun", {f"(a | (any | 1) of the) {_LISTED} characters": Noun(_FRIEND, "a")})


phrases("condition", {f"the {_LISTED} character in on the map": Is(_FRIEND, OnMap())})
"""Many cards print "in" for "is"."""


@rule(
    "condition",
    f"[[both] <_:x> and $with_x] (all [the] | both [the] | the) {_LISTED} characters is on (the map |"
    " your force)",
    f"both <_:x> and the {_LISTED} character is on the map $with_x",
    cost=-1,
)
def all_listed(with_x: bool = False) -> Condition:
    """Cheaper than any one of "the listed characters". The last test gives "they" a meaning."""
    if with_x:
        return both(Is(X, OnMap()), AllListed(), Is(AnyOf((X, _FRIEND)), OnMap()))
    return both(AllListed(), Is(_FRIEND, OnMap()))


@rule(
    "statement",
    "after establishing theme teams , if <_:x> is (part of | on) (a | the) listed theme team ,"
    " you may use the following effect : (<body:statement> | <body:bare>)",
)
def on_listed_theme(body: Verb) -> Verb:
    return If(Is(X, Listed("theme")), body)
