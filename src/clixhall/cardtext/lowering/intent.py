"""Where the letter of a tree is not what any card means by it."""

from dataclasses import replace
from itertools import filterfalse
from typing import TypeGuard

from clixhall.cardtext.lowering.reshaping import Effects
from clixhall.cardtext.syntax import (
    FRIEND,
    NOT_X,
    THE_TARGETS,
    THOSE_DAMAGED,
    THOSE_HIT,
    THOSE_MISSED,
    X,
    flattened,
    narrowed,
)
from clixhall.effects.acting import Let
from clixhall.effects.amounts import Count
from clixhall.effects.areas import Inside
from clixhall.effects.blanks import FiguresNow
from clixhall.effects.conditions import Is
from clixhall.effects.flow import Choose, ForEach
from clixhall.effects.measures import Compare, Distance, Measure
from clixhall.effects.qualities import InGame, Near, OnMap, Recently, Role, Sighted
from clixhall.effects.selectors import ME, Adjacent, AllOf, Except, Named
from clixhall.effects.trees import contains, find, rewrite
from clixhall.effects.verbs import Apply
from clixhall.engine.nodes import Selector, Verb


def as_meant(effects: Effects) -> Effects:
    if not contains(effects, Measure, Distance, Count, Near):
        return effects
    return _each_by_its_own(_counting_the_fallen(_without_itself(effects)))


def _each_by_its_own(effects: Effects) -> Effects:
    """What is done to several figures by a number of theirs is worked out for each of them."""
    several = {Named(each.name) for each in find(effects, Choose) if each.most > 1}
    targeted = {THE_TARGETS, THOSE_HIT, THOSE_DAMAGED, THOSE_MISSED}

    def is_theirs(amount: object, who: Selector) -> TypeGuard[Measure | Distance]:
        if not isinstance(amount, Measure | Distance):
            return False
        of = amount.who.who if isinstance(amount.who, FiguresNow) else amount.who
        return of == who or {flattened(of)[0], flattened(who)[0]} <= targeted if flattened(of) else False

    def one_by_one(verb: object) -> object:
        who = getattr(verb, "who", None)
        if not isinstance(verb, Verb) or isinstance(verb, Choose | ForEach | Let) or who is None:
            return verb
        if not flattened(who) or not (isinstance(who, AllOf) or who in targeted | several):
            return verb
        each = ME if isinstance(verb, Apply) else Named("each")
        own = rewrite(
            replace(verb, who=each),  # type: ignore[call-arg]
            lambda part: replace(part, who=each) if is_theirs(part, who) else part,
        )
        if own == replace(verb, who=each):  # type: ignore[call-arg]
            return verb
        return replace(own, who=who) if isinstance(own, Apply) else ForEach(who, own)

    return rewrite(effects, one_by_one)


def _without_itself(effects: Effects) -> Effects:
    """A character is always near a friend if it counts itself, so such a test is about the others."""

    def is_any_friend(who: Selector) -> bool:
        return set(flattened(who)) - {OnMap()} == {FRIEND}

    def is_near_x(test: Selector) -> bool:
        return isinstance(test, Near) and test.of == X

    def others(part: object) -> object:
        match part:
            case Is(who, what) if is_any_friend(who) and is_near_x(what):
                return Is(narrowed(NOT_X, who), what)
            case Is(who, Near(of=of) as near) if who == X and is_any_friend(of):
                return Is(X, replace(near, of=narrowed(NOT_X, of)))
            case Is(who, Except(Near(of=of) as near)) if who == X and is_any_friend(of):
                return Is(X, Except(replace(near, of=narrowed(NOT_X, of))))
            case Compare(Count(AllOf(parts)), "=", 0) if is_any_friend(
                AllOf(tuple(filterfalse(is_near_x, parts)))
            ):
                return Compare(Count(narrowed(NOT_X, *parts)), "=", 0)
        return part

    return rewrite(effects, others)


def _counting_the_fallen(effects: Effects) -> Effects:
    """Figures that are counted by their history count whether or not they are still on the map."""

    def widened(part: object) -> object:
        match part:
            case Count(AllOf(parts)) if any(isinstance(each, Recently) for each in parts):
                is_placed = any(isinstance(each, Named | Role) for each in parts) or contains(
                    parts, Near, Adjacent, OnMap, Inside, Sighted
                )
                return part if is_placed else Count(narrowed(InGame(), *parts))
        return part

    return rewrite(effects, widened)
