"""Sentences that take back part of an earlier one: "instead" and "otherwise"."""

from dataclasses import replace

from clixhall.cardtext.grammar.events.means import IT_POWER
from clixhall.cardtext.syntax import (
    HE,
    IT,
    THEY,
    Again,
    Costed,
    Instead,
    On,
    Otherwise,
    Outcome,
    Picked,
    Reference,
    Repriced,
    Standing,
    Timed,
    Unique,
    Unread,
    X,
    in_order,
    is_standing,
    listed,
    narrowed,
)
from clixhall.effects.amounts import Number
from clixhall.effects.choices import ChoosePower, OneOf
from clixhall.effects.conditions import Is, Not
from clixhall.effects.counters import GiveNamedToken
from clixhall.effects.elements.generating import Generate
from clixhall.effects.flow import NOTHING_MORE, If, May, Steps
from clixhall.effects.kinship import CanUseAlready
from clixhall.effects.qualities import Role
from clixhall.effects.trees import contains, find, rewrite, walk
from clixhall.effects.verbs import GiveToken, Heal, RemoveToken
from clixhall.engine.hooks import Adjust, Deny, Grant, While
from clixhall.engine.nodes import Effect, Selector, Verb
from clixhall.engine.terms import Cost
from clixhall.model.powers import POWERS_BY_SLOT


def _offered(statement: Verb) -> tuple[Verb, bool] | None:
    """What a conditional sentence puts in another's place, and whether that is optional."""
    match statement:
        case If(_, Instead(body, "")):
            return body, False
        case If(_, May(Instead(body, ""))):
            return body, True
    return None


def replaces(statement: Verb) -> bool:
    return _offered(statement) is not None


def instead_of(body: Verb, statement: Verb) -> Verb | None:
    """ "Heal 1. If so, heal 2 instead" does one or the other, where both are the same kind of deed."""
    assert isinstance(statement, If)
    *before, last = steps = listed(body)
    if found := _in_place_of(last, statement):
        return in_order(*before, found)
    if set(find(statement.condition, Reference)) - {HE} or contains(
        statement.condition, Number, Outcome, Role
    ):
        return None  # it can be known only after the steps between
    earlier = [(at, found) for at, each in enumerate(before) if (found := _in_place_of(each, statement))]
    if len(earlier) != 1:
        return None
    at, found = earlier[0]
    return in_order(*steps[:at], found, *steps[at + 1 :])


def _in_place_of(old: Verb, statement: If) -> Verb | None:
    offered = _offered(statement)
    assert offered
    new, is_optional = offered
    if isinstance(old, If) and old.otherwise == NOTHING_MORE:
        found = instead_of(old.then, statement)
        return found and replace(old, then=found)
    if isinstance(old, Unique):
        found = instead_of(old.body, statement)
        return found and Unique(found)
    if isinstance(new, Again):
        again = _again(old, new)
        return again and If(statement.condition, May(again, otherwise=old) if is_optional else again, old)
    if isinstance(old, Timed) and isinstance(new, Standing):
        new = replace(old, body=new)
    plain = old.verb if isinstance(old, May) and is_optional else old
    refers_back = set(find(statement.condition, Reference)) - {HE}
    if not _is_alike(plain, new) or (refers_back and find((old, new), Picked)):
        return None
    if is_optional and is_standing(new):
        return None
    return If(statement.condition, May(new, otherwise=old) if is_optional else new, old)


_SAID_AS: dict[type, str] = {
    GiveToken: "give",
    GiveNamedToken: "give",
    RemoveToken: "remove",
    Generate: "generate",
    ChoosePower: "choose",
    Heal: "heal",
}


def _again(old: Verb, again: Again) -> Verb | None:
    match old:
        case May(inner) if old == May(inner):
            found = _again(inner, again)
            return May(found) if found else None
        case OneOf((first, second)) if again.verb == "both":
            return in_order(first, second)
        case ChoosePower((_, _), 1) if again.verb == "both":
            return replace(old, count=2)
        case GiveToken() | RemoveToken() | Generate() | ChoosePower() if again.verb == _SAID_AS[type(old)]:
            return replace(old, count=again.number)
        case GiveNamedToken() | Heal() if again.verb == _SAID_AS[type(old)]:
            return replace(old, amount=again.number)
    return None


def repriced(action: Verb, statement: Verb) -> Verb:
    """ "If so, this is FREE instead" leaves the action one cost at a time."""
    if not (
        isinstance(action, Costed) and isinstance(statement, If) and isinstance(statement.then, Repriced)
    ):
        raise Unread("no one action to refer to")
    if set(find(statement.condition, Reference)) - {HE}:
        raise Unread("a cost that depends on what the action does")
    return If(statement.condition, replace(action, costs=statement.then.costs), action)


def _is_alike(old: Verb, new: Verb) -> bool:
    """Of one shape, but that the new may modify more values."""
    shapes = [[type(part) for part in walk(each) if isinstance(part, Verb | Effect)] for each in (old, new)]
    values = [{part.quantity for part in find(each, Adjust)} for each in (old, new)]
    others = [[kind for kind in shape if kind is not Adjust] for shape in shapes]
    return shapes[0] == shapes[1] or (others[0] == others[1] and set() < values[0] <= values[1])


def revised_state(last: Verb, statement: Verb) -> Verb | None:
    """ "Otherwise", after a state whose condition came at its end."""
    match last, statement:
        case Standing(who, (While(condition, _) as state,)), Otherwise(Standing(again, effects)):
            if again == who or again in ((HE, IT, THEY) if who == X else (IT, THEY)):
                return Standing(who, (state, While(Not(condition), effects)))
    return None


def in_place_of_a_power(statement: Verb, granted: tuple[str, ...]) -> Verb:
    """ "Toughness. When ..., Impervious instead" gives up the one power of the same slot."""

    def revised(part: object) -> object:
        match part:
            case Instead(Standing(who, (Grant(power) as grant,)), "") if who in (X, HE):
                if power in granted:
                    return Standing(who, (grant,)) if grant.changes.cost is Cost.FREE else part
                slot = next((each for each in POWERS_BY_SLOT.values() if power in each), ())
                old = [each for each in granted if each in slot]
                return Standing(who, (grant, Deny(old[0]))) if len(old) == 1 else part
        return part

    return rewrite(statement, revised)


ALREADY = CanUseAlready("$granted")
"""Stands for the one ability that the sentence before gives."""


def if_it_can_already(last: Verb, statement: Verb) -> Verb:
    """What those who are given an ability get if they had it. Giving it again does no harm."""
    if isinstance(last, If) and last.otherwise == NOTHING_MORE:
        return replace(last, then=if_it_can_already(last.then, statement))
    match last, statement:
        case Standing(who, (Grant(ability),)), If(Is(again, CanUseAlready() as test), body, Steps(())) if (
            again in (HE, IT, THEY, who) and test in (ALREADY, CanUseAlready(ability))
        ):
            body = body.body if isinstance(body, Instead) and not body.of else body
            return in_order(last, _said_of(narrowed(who, CanUseAlready(ability)), again, body))
    raise Unread("already able to use what")


def _said_of(who: Selector, pronoun: Selector, body: Verb) -> Verb:
    if isinstance(body, Standing) and body.who in (pronoun, THEY):
        return replace(body, who=who)
    if isinstance(body, On) and all(
        each.who == pronoun and each.deed.uses != IT_POWER for each in body.occasions
    ):
        return replace(body, occasions=tuple(replace(each, who=who) for each in body.occasions))
    raise Unread("a sentence that needs the one before")
