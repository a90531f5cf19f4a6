"""Putting sentences together into clauses. A stop may or may not end one, and `//` always does."""

from collections.abc import Callable
from dataclasses import replace

from clixhall.cardtext import powers
from clixhall.cardtext.grammar.changes import Narrows, Retweaked, Tweak, changed
from clixhall.cardtext.grammar.events import DOES, EITHER_POWER, IT_POWER
from clixhall.cardtext.grammar.events.joining import provided
from clixhall.cardtext.grammar.events.outcomes import outcome_of
from clixhall.cardtext.grammar.events.pairs import in_the_course, is_only_a_state
from clixhall.cardtext.revisions import (
    ALREADY,
    if_it_can_already,
    in_place_of_a_power,
    instead_of,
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
    SELF,
    THAT,
    THEY,
    THOSE_MISSED,
    Again,
    Costed,
    Deed,
    ForAll,
    ForPower,
    Instead,
    Limited,
    Occasion,
    On,
    Otherwise,
    Outcome,
    Picked,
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
from clixhall.effects.amounts import ROLL, Count, Number
from clixhall.effects.blanks import is_blank
from clixhall.effects.choices import ChoosePower, ChooseValue, OneOf
from clixhall.effects.combat import Reroll
from clixhall.effects.conditions import And, Is, Not
from clixhall.effects.counters import GiveNamedToken, MoveNamedToken, RemoveNamedToken
from clixhall.effects.flow import NOTHING_MORE, AfterResolutions, Choose, If, May, RollDice
from clixhall.effects.history import TimesThisTurn
from clixhall.effects.kinship import CanUseAlready
from clixhall.effects.measures import NAMED_TOKEN, Compare, Has, Measure
from clixhall.effects.motion import Move
from clixhall.effects.qualities import Critical, UsingPower
from clixhall.effects.selectors import AllOf, CanUse
from clixhall.effects.trees import contains, find, rewrite, walk
from clixhall.effects.tuning import Amplify
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.hooks import Adjust, Farsight, Grant, Spill, Sweep, While
from clixhall.engine.nodes import UNCHANGED, Verb
from clixhall.engine.terms import AttackKind, Cost, Moment

Clauses = tuple[Verb, ...]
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
        return (*clauses, _with_powers(statement, ()))
    if narrowing := _narrowing(statement):
        return _narrowed(clauses, *narrowing)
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
    statement = _with_powers(*_for_its_users(statement, clauses))
    if not is_open:
        if (revised := revised_state(last, statement)) and last is clauses[-1]:
            return (*clauses[:-1], revised)
        if isinstance(statement, Otherwise) or replaces(statement):
            return (*clauses[:-1], _append(last, statement))
        statement = in_place_of_a_power(statement, _granted(clauses))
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
        granted = _granted(clauses)
        is_a_rider = (
            Reference("hit") in walk(statement)
            or contains(statement, ForPower, Amplify, Farsight, Sweep, Spill)
            or isinstance(statement, AfterResolutions)
            or (_is_a_row(statement) and set(granted) <= powers.WITH_A_DIE)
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
    if last is not clauses[-1]:
        raise Unread("a sentence after the end of its clause")
    return (*clauses[:-1], _extend(last, statement))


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
    if not (isinstance(last, On) and _is_a_row(statement)) or contains(last.body, RollDice, RollOnce):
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


def _at_the_start(clause: Verb) -> bool:
    return any(opens_the_game(each.deed) for each in find(clause, Occasion))


def _narrowing(statement: Verb) -> tuple[Narrows, tuple[str, ...]] | None:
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


def _narrowed(clauses: Clauses, narrowing: Narrows, named: tuple[str, ...]) -> Clauses:
    """The limit goes into the grant itself, so that no plain one is left."""
    granted, last = named or _granted(clauses), clauses[-1]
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
    first = listed(_innermost(last))
    if (
        is_bare
        or contains(last, Strike)
        or (any(is_standing(each) and not find(each, Timed) for each in first) and contains(last, Costed))
    ):
        if is_standing(statement) and not find(last, Strike) and not _refers_back(statement):
            raise Unread("a sentence that may or may not belong to the one before")
        return False
    return True


def _innermost(clause: Verb) -> Verb:
    while isinstance(clause, Limited | Unique | On | Costed):
        clause = clause.body
    return clause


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


def _granted(clauses: Clauses) -> tuple[str, ...]:
    """The powers of the last plain grant, which "it" can mean."""
    for clause in reversed(clauses):
        if isinstance(clause, Protects) or (isinstance(clause, On) and clause.occasions[0].deed.uses):
            continue
        if contains(clause, On, ChoosePower, Strike) or any(
            each.who not in (X, HE, IT, THEY) for each in find(clause, Standing)
        ):
            return ()
        if not all(map(is_standing, listed(_innermost(clause)))):
            return ()
        return tuple(
            dict.fromkeys(each.ability for each in find(clause, Grant) if each.ability in powers.EVERY_POWER)
        )
    return ()


def _for_its_users(statement: Verb, clauses: Clauses) -> tuple[Verb, Clauses]:
    """After a power is given to others, "when they do" is about those figures and that power."""
    last = clauses[-1]
    if not (isinstance(last, Standing) and isinstance(last.who, AllOf) and isinstance(statement, On)):
        return statement, clauses
    (first, *others) = statement.occasions
    if others or first.who != THEY or first.deed.uses not in (DOES, IT_POWER):
        return statement, clauses
    return replace(statement, occasions=(replace(first, who=last.who),)), (replace(last, who=X),)


def _with_powers(statement: Verb, clauses: Clauses) -> Verb:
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

    def resolve(part: object) -> object:
        if (
            part in (DOES, IT_POWER, EITHER_POWER)
            or isinstance(part, Retweaked)
            or part == Grant(IT_POWER[0])
        ):
            granted = named or (own if len(own) == 1 and not _granted(clauses) else ()) or _granted(clauses)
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
            if named and granted[0] not in _granted(clauses):  # the text does not give the power itself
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


def _extend(clause: Verb, statement: Verb) -> Verb:
    """Add a statement to the body of a trigger or an action."""
    match clause:
        case On() | Costed():
            inner = clause.body
            is_one_row = isinstance(clause, On) and ROLL in walk(clause.occasions)
            if is_one_row and _is_a_row(statement) and not find(inner, RollDice):
                raise Unread("a second result of a roll that the trigger tests")
            is_nested = isinstance(inner, Costed | Limited | Unique | ForAll)
            return replace(
                clause,
                body=_extend(inner, statement) if is_nested else _append(inner, statement, is_first=True),
            )
        case Limited() | Unique() | ForAll():
            is_nested = bool(contains(clause.body, On, Costed))
            return replace(
                clause,
                body=_extend(clause.body, statement)
                if is_nested
                else _append(clause.body, statement, is_first=True),
            )
        case If(condition, then, otherwise) if otherwise == NOTHING_MORE:
            return If(condition, _extend(then, statement))
    raise Unread("a sentence with no clause to belong to")


def _refers_back(statement: Verb) -> bool:
    return any(
        (isinstance(part, Reference) and part not in (HE, SELF))
        or isinstance(part, Number | Outcome)
        or is_blank(part)
        for part in walk(statement)
    )


def _is_about_a_miss(statement: Verb) -> bool:
    misses = (THOSE_MISSED, Reference("missed"), Compare(Count(Reference("hit")), "=", 0))
    return isinstance(statement, If) and any(part in misses for part in walk(statement.condition))


def _is_a_row(statement: Verb) -> bool:
    return isinstance(statement, If) and ROLL in walk(statement.condition)


def _append(body: Verb, statement: Verb, is_first: bool = False) -> Verb:
    if body == NOTHING_MORE:
        return statement.then if isinstance(statement, If) and statement.condition == DID_SO else statement
    *before, last = listed(body)
    is_first = is_first and not before
    if isinstance(last, AfterResolutions):
        inner = statement.verb if isinstance(statement, AfterResolutions) else statement
        return in_order(*before, AfterResolutions(_append(last.verb, inner, is_first)))
    if isinstance(last, Limited | Costed):
        return in_order(*before, replace(last, body=_append(last.body, statement, is_first)))
    is_without_a_hit = isinstance(statement, AfterResolutions) or _is_about_a_miss(statement)
    if isinstance(last, On) and (_is_a_row(statement) or DID_SO in walk(statement)):
        return in_order(*before, replace(last, body=_append(last.body, statement, is_first=True)))
    is_a_revision = isinstance(statement, Otherwise) or replaces(statement)
    if isinstance(last, Instead) and (_refers_back(statement) or is_a_revision) and not is_without_a_hit:
        return in_order(*before, replace(last, body=_append(last.body, statement)))
    if isinstance(statement, If) and statement.condition == DID_SO and _was_offered(last):
        return in_order(*before, May(last), statement)
    if chosen := _with_the_chosen(last, statement):
        return in_order(*before, chosen)
    if isinstance(last, GiveNamedToken) and isinstance(listed(statement)[0], RemoveNamedToken):
        raise Unread("a price that may be paid at any time")
    if isinstance(statement, Otherwise):
        if isinstance(last, If) and last.otherwise == NOTHING_MORE and not any(map(_is_a_row, before)):
            if isinstance(listed(last.then)[-1], If):
                return in_order(*before, replace(last, then=_append(last.then, statement)))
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
        if not _refers_back(statement):
            raise Unread("a sentence that may or may not be optional")
        if not _makes_a_referent(last.verb):
            raise Unread("a sentence that may hold though the player declines")
        return in_order(*before, May(_append(last.verb, statement)))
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
    if _is_a_row(statement) and _is_a_row(last) and not (contains(last.then, RollDice, RollOnce)):
        return last, statement
    if isinstance(statement, If) and statement.condition == Not(DID_SO) and last.condition == DID_SO:
        return (replace(last, otherwise=statement.then),)
    is_parallel = (
        isinstance(statement, If) and not _is_a_row(statement) and not find(statement.condition, Outcome)
    )
    if (
        is_parallel
        and (not is_first or is_standing(last))
        and last.condition != DID_SO
        and not find(last.then, Picked)
        and not find(last.then, Choose)
    ):
        return last, statement
    if _refers_back(statement) or (not is_parallel and (is_first or last.condition == DID_SO)):
        return (replace(last, then=_append(last.then, statement)),)
    raise Unread("a sentence that may or may not be under the condition")
