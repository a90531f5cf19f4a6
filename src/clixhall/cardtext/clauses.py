"""Putting sentences together into clauses. A stop may or may not end one, and `//` always does."""

from collections.abc import Callable
from dataclasses import replace

from clixhall.cardtext import powers
from clixhall.cardtext.bodies import append, extend, innermost, is_a_row, refers_back
from clixhall.cardtext.grammar.events import DOES
from clixhall.cardtext.grammar.events.joining import provided
from clixhall.cardtext.grammar.events.outcomes import outcome_of
from clixhall.cardtext.grammar.events.pairs import in_the_course, is_only_a_state
from clixhall.cardtext.granted import (
    Clauses,
    for_its_users,
    last_granted,
    narrowing_of,
    with_narrowing,
    with_powers,
)
from clixhall.cardtext.revisions import (
    ALREADY,
    if_it_can_already,
    in_place_of_a_power,
    replaces,
    repriced,
    revised_state,
)
from clixhall.cardtext.subjects import with_subjects
from clixhall.cardtext.syntax import (
    DID_SO,
    FOE,
    HE,
    IT,
    THAT,
    THEY,
    Costed,
    Deed,
    ForPower,
    Occasion,
    On,
    Otherwise,
    Protects,
    Reference,
    Repriced,
    Restricts,
    SoLongAs,
    Standing,
    Strike,
    Subject,
    Timed,
    Unique,
    Unread,
    X,
    flattened,
    in_order,
    is_standing,
    listed,
    opens_the_game,
)
from clixhall.effects.acting import RollOnce
from clixhall.effects.amounts import ROLL
from clixhall.effects.conditions import Is
from clixhall.effects.counters import GiveNamedToken, MoveNamedToken
from clixhall.effects.flow import NOTHING_MORE, AfterResolutions, If, May, RollDice
from clixhall.effects.history import TimesThisTurn
from clixhall.effects.kinship import CanUseAlready
from clixhall.effects.measures import NAMED_TOKEN, Has, Measure
from clixhall.effects.qualities import Critical, UsingPower
from clixhall.effects.selectors import AllOf
from clixhall.effects.trees import contains, find, rewrite, substitute, walk
from clixhall.effects.tuning import Amplify
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.hooks import Adjust, Farsight, Grant, Spill, Sweep, While
from clixhall.engine.nodes import Verb
from clixhall.engine.terms import AttackKind, Cost, Moment

StandsAlone = Callable[[Verb, bool], bool]
"""Whether a statement compiles by itself, given whether a bare "it" may be the character."""


def attach(clauses: Clauses, statement: Verb, stands_alone: StandsAlone) -> Clauses:
    """The clauses so far, with one more statement in its place."""
    is_bare = _has_no_subject(statement)
    statement = with_subjects(statement)
    last = next((each for each in reversed(clauses) if not isinstance(each, Protects)), None)
    if isinstance(statement, Protects):
        return (*clauses, statement)
    if last is None:
        return (*clauses, with_powers(statement, ()))
    if narrowing := narrowing_of(statement):
        return with_narrowing(clauses, *narrowing)
    if find(statement, Repriced):
        return (*clauses[:-1], repriced(clauses[-1], statement))
    if isinstance(statement, Restricts) and isinstance(clauses[-1], Costed):
        return (*clauses[:-1], If(statement.condition, clauses[-1]))
    if isinstance(statement, Restricts):
        if not isinstance(last, Standing) or len(find(last, Grant)) > 1:
            raise Unread("a limit on one of several")
        return (*clauses[:-1], with_subjects(SoLongAs(last, statement.condition)))
    if ALREADY in walk(statement) or find(statement, CanUseAlready):
        return (*clauses[:-1], if_it_can_already(clauses[-1], statement))
    if isinstance(statement, On):
        statement = _of_its_bearer(statement, clauses)
        if last is clauses[-1] and statement.by_if and (attacking := _with_its_attack(last)) != last:
            clauses, last = (*clauses[:-1], attacking), attacking
    is_open = bool(contains(last, On, Costed))
    statement = _as_outcome(statement, last) if is_open else statement
    if further := _in_the_same_event(last, statement) or _another_result(last, statement):
        return (*clauses, further)
    statement = with_powers(*for_its_users(statement, clauses))
    if not is_open:
        if (revised := revised_state(last, statement)) and last is clauses[-1]:
            return (*clauses[:-1], revised)
        if isinstance(statement, Otherwise) or replaces(statement):
            return (*clauses[:-1], append(last, statement))
        statement = in_place_of_a_power(statement, last_granted(clauses))
        if (
            isinstance(statement, On)
            and statement.by_if
            and not statement.occasions[0].deed.uses
            and not _is_named_event(statement)
        ):
            raise Unread("a condition that may be about the power before")
        if stands_alone(statement, all(each.who == X for each in find(last, Standing))) or find(
            statement, On
        ):
            return (*clauses, statement)
        if last is clauses[-1] and _goes_on_about(last, statement):
            return (*clauses[:-1], _within(last, statement))
        granted = last_granted(clauses)
        is_a_rider = (
            Reference("hit") in walk(statement)
            or contains(statement, ForPower, Amplify, Farsight, Sweep, Spill)
            or isinstance(statement, AfterResolutions)
            or (is_a_row(statement) and set(granted) <= powers.WITH_A_DIE)
        )
        if len(granted) != 1 or not is_a_rider:
            raise Unread("a sentence that needs the one before")
        return (
            *clauses,
            On((Occasion(X, Deed(Moment.USES, state=UsingPower(granted), uses=granted)),), statement),
        )
    if (
        isinstance(statement, On)
        and statement.occasions[0].deed.moment is Moment.TURN_ENDS
        and statement.occasions[0].who == X
        and not _at_the_start(last)
    ):
        if not find(last, Costed) and not any(each.deed.uses for each in find(last, Occasion)):
            raise Unread("an end of turn that may be every one or the next")
        statement = replace(
            statement, occasions=(Occasion(X, replace(statement.occasions[0].deed, is_next=True)),)
        )
    if _starts_a_clause(statement, last, is_bare) and stands_alone(statement, False):
        return (*clauses, statement)
    if isinstance(statement, Costed) and isinstance(last, On):
        if not refers_back(statement) or (_is_only_of_x(last) and stands_alone(statement, True)):
            return (*clauses, statement)
        if not refers_back(substitute(substitute(statement, IT, X), THEY, X)):
            raise Unread("an action that may or may not belong to the trigger before")
    if last is not clauses[-1]:
        raise Unread("a sentence after the end of its clause")
    return (*clauses[:-1], extend(last, statement))


def _of_its_bearer(statement: On, clauses: Clauses) -> On:
    """Once a token has been moved to a figure, "when that character ..." is about whoever has it."""
    names = {each.name for each in find(clauses, MoveNamedToken) if each.who != X}
    if len(names) != 1:
        return statement
    bearer = AllOf((Has(NAMED_TOKEN + names.pop(), ">=", 1),))
    occasions = (replace(each, who=bearer) if each.who == THAT else each for each in statement.occasions)
    return replace(statement, occasions=tuple(occasions))


def _with_its_attack(clause: Verb) -> Verb:
    """A combat action in the older wording, with the attack that it makes spelt out."""

    def spelt_out(part: object) -> object:
        if not (isinstance(part, Costed) and part.given and set(part.costs) <= {Cost.CLOSE, Cost.RANGE}):
            return part
        if part.body != NOTHING_MORE and (not is_standing(part.body) or contains(part.body, Timed, Grant)):
            return part
        strike = Strike(X, AttackTerms(tuple(AttackKind(cost.value) for cost in part.costs)))
        return replace(part, body=in_order(strike, part.body))

    return rewrite(clause, spelt_out)


def _in_the_same_event(last: Verb, statement: Verb) -> Verb | None:
    """After "when he attacks, ...", "if he hits" is a trigger of its own, within that attack."""
    if not (isinstance(last, On) and isinstance(statement, On) and statement.by_if):
        return None
    if statement.occasions[0].who not in (X, HE, IT, THEY) or not is_only_a_state(last.body):
        return None
    found = in_the_course(last.occasions, statement.occasions)
    return On(found, statement.body) if found else None


def _another_result(last: Verb, statement: Verb) -> Verb | None:
    """After "when he uses it and the result is 1", "if it is 6" is about the same use."""
    if not (isinstance(last, On) and is_a_row(statement)) or contains(last.body, RollDice, RollOnce):
        return None
    (first, *others), deed = last.occasions, last.occasions[0].deed
    if (
        others
        or deed.moment is not Moment.USES
        or not deed.tests
        or not all(ROLL in walk(each) for each in deed.tests)
    ):
        return None
    assert isinstance(statement, If)
    plain = Deed(Moment.USES, state=UsingPower(deed.uses), uses=deed.uses)
    return On((replace(first, deed=provided(plain, statement.condition)),), statement.then)


def _goes_on_about(last: Verb, statement: Verb) -> bool:
    """A state whose condition is about the figures of the state before."""
    if not (is_standing(last) and is_standing(statement) and isinstance(statement, If)):
        return False
    return isinstance(statement.condition, Is) and statement.condition.who in (
        THAT,
        THEY,
        Reference("that friendly"),
    )


def _within(last: Verb, statement: Verb) -> Verb:
    if isinstance(last, Unique):
        return Unique(_within(last.body, statement))
    if isinstance(last, If) and last.otherwise == NOTHING_MORE and not find(last.then, If):
        return If(last.condition, in_order(last.then, statement))
    if find(last, If):
        raise Unread("a condition about one of several figures")
    if find(last, While) and any(each.who == X for each in find(statement, Standing)):
        raise Unread("a sentence that may or may not be under the condition")
    return in_order(last, statement)


def _is_only_of_x(trigger: On) -> bool:
    """Whether it names no other figure, which a later "it" could mean."""
    parties = (each.who for each in walk(trigger.body) if isinstance(each, Verb) and hasattr(each, "who"))
    return all(each in (X, HE, IT, THEY) for each in parties) and all(
        each.who in (X, HE) and each.deed.about is None for each in trigger.occasions
    )


def _at_the_start(clause: Verb) -> bool:
    return any(opens_the_game(each.deed) for each in find(clause, Occasion))


def _has_no_subject(statement: Verb) -> bool:
    return not find(statement, Subject) and any(isinstance(each, Adjust) for each in walk(statement))


def _is_named_event(statement: On) -> bool:
    return all(
        FOE in flattened(each.who)
        or Reference("chosen") in walk(each)
        or (each.deed.moment is Moment.KOS and THAT in walk(each))
        or contains(each.deed.tests, TimesThisTurn, UsingPower, Critical)
        or each.deed.moment
        not in (Moment.HITS, Moment.MISSES, Moment.DAMAGES, Moment.KOS, Moment.MOVED, Moment.ATTACKS)
        for each in statement.occasions
    )


def _starts_a_clause(statement: Verb, last: Verb, is_bare: bool) -> bool:
    if any(each.body == NOTHING_MORE for each in find(last, Costed)):
        return False
    if contains(statement, On, Costed):
        if any(
            each.by_if and not each.occasions[0].deed.uses and not _is_named_event(each)
            for each in find(statement, On)
        ):
            raise Unread("a condition that may be about the sentence before")
        return True
    if Reference("dealer") in walk(statement) or find(statement, Timed):
        return False
    counts_tokens = any(each.what.startswith(NAMED_TOKEN) for each in find(statement, Measure))
    if (
        counts_tokens
        and is_standing(statement)
        and contains(last, GiveNamedToken)
        and not contains(last, Strike, Costed)
    ):
        return True
    first = listed(innermost(last))
    if (
        is_bare
        or contains(last, Strike)
        or (any(is_standing(each) and not find(each, Timed) for each in first) and contains(last, Costed))
    ):
        if is_standing(statement) and not find(last, Strike) and not refers_back(statement):
            raise Unread("a sentence that may or may not belong to the one before")
        return False
    return True


def _as_outcome(statement: Verb, last: Verb) -> Verb:
    """After a deed, "when he does" and "if he hits" ask how it went."""
    if not isinstance(statement, On) or len(statement.occasions) != 1:
        return statement
    who, deed = statement.occasions[0].who, statement.occasions[0].deed
    if who not in (X, HE, IT, THEY):
        return statement
    does = (deed.uses == DOES and not any(each.deed.uses for each in find(last, Occasion))) or (
        deed.uses == DOES and find(last, May)
    )
    if does and deed.moment is Moment.USES and not deed.tests:
        return If(DID_SO, statement.body)
    if find(last, Strike) and statement.by_if and deed.moment is Moment.ATTACKS and deed.state:
        is_brief = is_standing(statement.body) and not find(statement.body, Timed)
        return with_subjects(SoLongAs(statement.body, Is(X, deed.state))) if is_brief else statement
    if find(last, Strike) and (statement.by_if or does) and (outcome := outcome_of(deed)):
        return If(outcome, statement.body)
    return statement
