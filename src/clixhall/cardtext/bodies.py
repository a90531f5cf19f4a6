"""Adding a sentence to the body of a trigger or an action, under the right condition or option."""

from dataclasses import replace

from clixhall.cardtext.revisions import instead_of, replaces
from clixhall.cardtext.syntax import (
    DID_SO,
    HE,
    SELF,
    THOSE_MISSED,
    Again,
    Costed,
    ForAll,
    ForPower,
    Instead,
    Limited,
    On,
    Otherwise,
    Outcome,
    Picked,
    Reference,
    Standing,
    Strike,
    Timed,
    Unique,
    Unread,
    X,
    in_order,
    is_standing,
    listed,
)
from clixhall.effects.acting import RollOnce
from clixhall.effects.amounts import ROLL, Count, Number
from clixhall.effects.blanks import is_blank
from clixhall.effects.choices import ChoosePower, ChooseValue, OneOf
from clixhall.effects.combat import Reroll
from clixhall.effects.conditions import Not
from clixhall.effects.counters import GiveNamedToken, RemoveNamedToken
from clixhall.effects.flow import NOTHING_MORE, AfterResolutions, Choose, If, May, RollDice
from clixhall.effects.measures import Compare
from clixhall.effects.motion import Move
from clixhall.effects.selectors import AnyOf
from clixhall.effects.trees import contains, find, walk
from clixhall.engine.hooks import Adjust, Grant
from clixhall.engine.nodes import Verb


def extend(clause: Verb, statement: Verb) -> Verb:
    """Add a statement to the body of a trigger or an action."""
    match clause:
        case On() | Costed():
            inner = clause.body
            is_one_row = isinstance(clause, On) and ROLL in walk(clause.occasions)
            if is_one_row and is_a_row(statement) and not find(inner, RollDice):
                raise Unread("a second result of a roll that the trigger tests")
            if (
                isinstance(clause, On)
                and isinstance(statement, If)
                and _are_both_about_the_move(clause, statement)
            ):
                raise Unread("a second distance of a move that the trigger tests")
            is_nested = isinstance(inner, Costed | Limited | Unique | ForAll)
            return replace(
                clause,
                body=extend(inner, statement) if is_nested else append(inner, statement, is_first=True),
            )
        case Limited() | Unique() | ForAll():
            is_nested = bool(contains(clause.body, On, Costed))
            return replace(
                clause,
                body=extend(clause.body, statement)
                if is_nested
                else append(clause.body, statement, is_first=True),
            )
        case If(condition, then, otherwise) if otherwise == NOTHING_MORE:
            return If(condition, extend(then, statement))
    raise Unread("a sentence with no clause to belong to")


def _are_both_about_the_move(trigger: On, statement: If) -> bool:
    first = trigger.body.condition if isinstance(trigger.body, If) else None
    return all(Number("squares") in walk(each) for each in (statement.condition, (trigger.occasions, first)))


def refers_back(statement: Verb) -> bool:
    return any(
        (isinstance(part, Reference) and part not in (HE, SELF))
        or isinstance(part, Number | Outcome)
        or is_blank(part)
        for part in walk(statement)
    )


def _is_about_a_miss(statement: Verb) -> bool:
    misses = (THOSE_MISSED, Reference("missed"), Compare(Count(Reference("hit")), "=", 0))
    return isinstance(statement, If) and any(part in misses for part in walk(statement.condition))


def is_a_row(statement: Verb) -> bool:
    return isinstance(statement, If) and ROLL in walk(statement.condition)


def append(body: Verb, statement: Verb, is_first: bool = False) -> Verb:
    if body == NOTHING_MORE:
        return statement.then if isinstance(statement, If) and statement.condition == DID_SO else statement
    *before, last = listed(body)
    is_first = is_first and not before
    if isinstance(last, AfterResolutions):
        inner = statement.verb if isinstance(statement, AfterResolutions) else statement
        return in_order(*before, AfterResolutions(append(last.verb, inner, is_first)))
    if isinstance(last, Limited | Costed):
        return in_order(*before, replace(last, body=append(last.body, statement, is_first)))
    is_without_a_hit = isinstance(statement, AfterResolutions) or _is_about_a_miss(statement)
    if isinstance(last, On) and (is_a_row(statement) or DID_SO in walk(statement)):
        return in_order(*before, replace(last, body=append(last.body, statement, is_first=True)))
    is_a_revision = isinstance(statement, Otherwise) or replaces(statement)
    if isinstance(last, Instead) and (refers_back(statement) or is_a_revision) and not is_without_a_hit:
        return in_order(*before, replace(last, body=append(last.body, statement)))
    if isinstance(statement, If) and statement.condition == DID_SO and _was_offered(last):
        return in_order(*before, May(last), statement)
    if chosen := _with_the_chosen(last, statement):
        return in_order(*before, chosen)
    if isinstance(last, GiveNamedToken) and isinstance(listed(statement)[0], RemoveNamedToken):
        raise Unread("a price that may be paid at any time")
    if isinstance(statement, Otherwise):
        if isinstance(last, If) and last.otherwise == NOTHING_MORE and not any(map(is_a_row, before)):
            if isinstance(listed(last.then)[-1], If):
                return in_order(*before, replace(last, then=append(last.then, statement)))
            return in_order(*before, replace(last, otherwise=statement.body))
        raise Unread("otherwise than what")
    if replaces(statement) and (found := instead_of(body, statement)):
        return found
    if isinstance(last, If):
        return in_order(*before, *_after_condition(last, statement, is_first))
    if isinstance(last, May) and find(statement, Again) and (found := instead_of(last.verb, statement)):
        return in_order(*before, replace(last, verb=found))
    if isinstance(last, May) and _is_more_of_it(last, statement):
        return in_order(*before, May(in_order(last.verb, statement)))
    if isinstance(last, May) and not (
        isinstance(statement, If) and isinstance(statement.condition, Outcome | Not)
    ):
        if not refers_back(statement):
            raise Unread("a sentence that may or may not be optional")
        is_also_for_x = any({X, HE} & set(each.parts) for each in find(statement, AnyOf))
        if not _makes_a_referent(last.verb) or (isinstance(last.verb, Choose) and is_also_for_x):
            raise Unread("a sentence that may hold though the player declines")
        return in_order(*before, May(append(last.verb, statement)))
    return in_order(*before, last, statement)


def _was_offered(last: Verb) -> bool:
    """A bonus that "may" be had is taken for granted, until "if you do" puts a price on it."""
    return isinstance(last, Standing) and all(
        isinstance(each, Adjust | ForPower) and not find(each, Grant) for each in last.effects
    )


def _is_more_of_it(option: May, statement: Verb) -> bool:
    """A further option of the same kind, which one who declined the first would decline too."""
    further = statement.then if isinstance(statement, If) else None
    return isinstance(further, May) and isinstance(further.verb, Move) and isinstance(option.verb, Move)


def _with_the_chosen(choice: Verb, statement: Verb) -> Verb | None:
    """After a choice among grants, "can use the chosen power this turn" says for whom and for how long."""
    if isinstance(choice, May) and (found := _with_the_chosen(choice.verb, statement)):
        return replace(choice, verb=found)
    if not isinstance(choice, OneOf) or not all(isinstance(each, Standing) for each in choice.options):
        return None
    if not (isinstance(statement, Timed) and getattr(statement.body, "effects", ()) == (Grant("$power"),)):
        return None
    grants = (replace(statement.body, effects=each.effects) for each in find(choice, Standing))  # type: ignore[call-arg]
    return OneOf(tuple(replace(statement, body=each) for each in grants))


def _makes_a_referent(verb: Verb) -> bool:
    """Whether what follows can be about something that exists only if the verb is done."""
    makers = (Picked, Choose, RollDice, RollOnce, Strike, ChoosePower, ChooseValue, Reroll, RemoveNamedToken)
    return contains(verb, *makers) or any(getattr(part, "gives", None) for part in walk(verb))


def _after_condition(last: If, statement: Verb, is_first: bool) -> tuple[Verb, ...]:
    if last.otherwise != NOTHING_MORE:
        return last, statement
    if is_a_row(statement) and is_a_row(last) and not (contains(last.then, RollDice, RollOnce)):
        return last, statement
    if isinstance(statement, If) and statement.condition == Not(DID_SO) and last.condition == DID_SO:
        return (replace(last, otherwise=statement.then),)
    is_parallel = (
        isinstance(statement, If) and not is_a_row(statement) and not find(statement.condition, Outcome)
    )
    if (
        is_parallel
        and (not is_first or is_standing(last))
        and last.condition != DID_SO
        and not find(last.then, Picked)
        and not find(last.then, Choose)
    ):
        return last, statement
    if refers_back(statement) or (not is_parallel and (is_first or last.condition == DID_SO)):
        return (replace(last, then=append(last.then, statement)),)
    raise Unread("a sentence that may or may not be under the condition")


def innermost(clause: Verb) -> Verb:
    while isinstance(clause, Limited | Unique | On | Costed):
        clause = clause.body
    return clause
