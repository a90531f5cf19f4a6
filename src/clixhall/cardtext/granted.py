"""Sentences about a power that the text has just granted: which power is meant, and how it is changed."""

from dataclasses import replace

from clixhall.cardtext import powers
from clixhall.cardtext.bodies import innermost
from clixhall.cardtext.grammar.changes import Narrows, Retweaked, Tweak, changed
from clixhall.cardtext.grammar.events import DOES, EITHER_POWER, IT_POWER
from clixhall.cardtext.syntax import (
    HE,
    IT,
    SELF,
    THEY,
    ForPower,
    Occasion,
    On,
    Protects,
    Standing,
    Strike,
    Unread,
    X,
    is_standing,
    listed,
)
from clixhall.effects.blanks import is_blank
from clixhall.effects.choices import ChoosePower
from clixhall.effects.conditions import And, Is
from clixhall.effects.qualities import UsingPower
from clixhall.effects.selectors import AllOf, CanUse
from clixhall.effects.trees import contains, find, rewrite, walk
from clixhall.engine.hooks import Grant, While
from clixhall.engine.nodes import UNCHANGED, Verb
from clixhall.engine.terms import Cost

Clauses = tuple[Verb, ...]


def narrowing_of(statement: Verb) -> tuple[Narrows, tuple[str, ...]] | None:
    """A limit on a power, and the power if it is named."""
    named: tuple[str, ...] = ()
    if (
        isinstance(statement, On)
        and len(statement.occasions) == 1
        and statement.occasions[0].who in (X, HE, IT, THEY)
    ):
        deed = statement.occasions[0].deed
        if deed.state == UsingPower(deed.uses):
            statement, named = statement.body, () if deed.uses in (DOES, IT_POWER) else deed.uses
    return (statement, named) if isinstance(statement, Narrows) else None


def with_narrowing(clauses: Clauses, narrowing: Narrows, named: tuple[str, ...]) -> Clauses:
    """The limit goes into the grant itself, so that no plain one is left."""
    granted, last = named or last_granted(clauses), clauses[-1]
    found = changed(granted[0], narrowing.tweaks) if len(granted) == 1 else None
    if not found or not isinstance(last, Standing) or Grant(granted[0]) not in last.effects:
        raise Unread("no one power to refer to")
    return (
        *clauses[:-1],
        replace(
            last,
            effects=tuple(
                each
                for effect in last.effects
                for each in (found if effect == Grant(granted[0]) else (effect,))
            ),
        ),
    )


def last_granted(clauses: Clauses) -> tuple[str, ...]:
    """The powers of the last plain grant, which "it" can mean."""
    for clause in reversed(clauses):
        if isinstance(clause, Protects) or (isinstance(clause, On) and clause.occasions[0].deed.uses):
            continue
        if contains(clause, On, ChoosePower, Strike) or any(
            each.who not in (X, HE, IT, THEY) for each in find(clause, Standing)
        ):
            return ()
        if not all(map(is_standing, listed(innermost(clause)))):
            return ()
        granted = tuple(dict.fromkeys(each.ability for each in find(clause, Grant)))
        return (
            granted if granted == ("duo",) else tuple(each for each in granted if each in powers.EVERY_POWER)
        )
    return ()


def for_its_users(statement: Verb, clauses: Clauses) -> tuple[Verb, Clauses]:
    """After a power is given to others, "when they do" is about those figures and that power."""
    last = clauses[-1]
    if not (isinstance(last, Standing) and isinstance(last.who, AllOf) and isinstance(statement, On)):
        return statement, clauses
    (first, *others) = statement.occasions
    if others or first.who != THEY or first.deed.uses not in (DOES, IT_POWER):
        return statement, clauses
    return replace(statement, occasions=(replace(first, who=last.who),)), (replace(last, who=X),)


def with_powers(statement: Verb, clauses: Clauses) -> Verb:
    """Name the powers meant. "It" is the sentence's own, if that is granted before "it" is said."""
    named = next(
        (
            each.deed.uses
            for each in find(statement, Occasion)
            if each.deed.uses and not is_blank(each.deed.uses[0])
        ),
        (),
    )
    own = (
        ()
        if find(statement, On)
        else tuple(each.ability for each in find(statement, Grant) if each.ability in powers.EVERY_POWER)
    )

    spoken = [each for each in walk(statement) if isinstance(each, Grant) or each == IT_POWER[0]]
    earlier = last_granted(clauses)
    its = own if len(own) == 1 and (not earlier or spoken[0] == Grant(own[0])) else earlier

    def resolve(part: object) -> object:
        if (
            part in (DOES, IT_POWER, EITHER_POWER)
            or isinstance(part, Retweaked)
            or part == Grant(IT_POWER[0])
        ):
            granted = named or (its if part == IT_POWER else earlier or its)
            fitting = [each.fits for each in find(statement, ForPower)]
            is_of_all = part == DOES and fitting and all(set(granted) <= set(fits) for fits in fitting)
            if not granted or ((len(granted) > 1) != (part == EITHER_POWER) and not is_of_all):
                raise Unread("no one power to refer to")
            ways = [each.changes.cost for each in find(clauses, Grant) if each.ability == granted[0]]
            if part == DOES and len(ways) > 1 and ways[-1] in (Cost.POWER, Cost.DOUBLE_POWER):
                raise Unread("a rider on one of two ways to use a power")
            if not isinstance(part, Retweaked):
                return Grant(granted[0]) if isinstance(part, Grant) else granted
            found = changed(granted[0], part.tweaks)
            if any(each.ability == granted[0] and each.changes != UNCHANGED for each in find(clauses, Grant)):
                raise Unread("a second change to a power that is already changed")
            if found is None or not any(map(_widens, part.tweaks)):
                raise Unread("a change that the power cannot take")
            if named and granted[0] not in earlier:  # the text does not give the power itself
                return While(Is(SELF, CanUse(granted[0])), found)
            return found[0] if len(found) == 1 else While(And(()), found)
        return part

    return rewrite(statement, resolve)


def _widens(tweak: Tweak) -> bool:
    changes = tweak.changes
    return bool(
        changes.cost
        or changes.again
        or changes.needs_no_sight
        or changes.range
        or tweak.range
        or tweak.in_use
        or tweak.twice
        or (changes.succeeds_on or 6) < 5
        or any(isinstance(each, ForPower) for each in tweak.beside)
    )
