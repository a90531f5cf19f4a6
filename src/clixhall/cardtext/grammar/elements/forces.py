"""Building a force, and team-up cards."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.syntax import Noun, Standing, X, as_class, narrowed, the
from clixhall.effects.conditions import Is, both
from clixhall.effects.elements.building import (
    AllListed,
    BorrowKeywords,
    CopyLimit,
    LendKeyword,
    Listed,
    SparesTheme,
)
from clixhall.effects.flow import If
from clixhall.effects.qualities import OnMap, OnTheme
from clixhall.effects.selectors import AnyOf, Except, Friendly
from clixhall.engine.nodes import Condition, Selector, Verb

_WHILE_BUILDING = (
    "([during game setup] when establishing theme (team | teams) | during force construction | (when | while)"
    " building your force) [,]"
)

phrases("place", {"on your starting force": Friendly(X)})


@rule("lending", "<who:everyone> [also] (gain | has) the <keyword:proper> keyword")
def lending(who: Selector, keyword: str) -> LendKeyword:
    return LendKeyword(who, keyword)


@rule("statement", f"{_WHILE_BUILDING} <first:lending> [[,] and <second:lending>]")
def lend_keywords(first: LendKeyword, second: LendKeyword | None = None) -> Verb:
    return Standing(X, (first, second) if second else (first,))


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
    f"{_WHILE_BUILDING} <_:x> {_KEYWORDS_OF} <noun>",
    f"{_WHILE_BUILDING} if your force [also] include <noun> , <_:x> {_KEYWORDS_OF} that character [this"
    " game]",
)
def borrow_keywords(noun: Noun) -> Verb | None:
    return Standing(X, (BorrowKeywords(noun.who),)) if noun.how == "a" and as_class(noun) else None


_STILL = "and is still [considered] a theme team"


@rule(
    "statement",
    f"[{_WHILE_BUILDING}] <_:x> don't count against (theme teams | a theme team)",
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
