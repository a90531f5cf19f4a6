"""Rewritings of a tree that need no scope."""

from dataclasses import replace
from itertools import filterfalse
from typing import Any, TypeGuard

from clixhall.cardtext import powers
from clixhall.cardtext.syntax import (
    FRIEND,
    NOT_X,
    THE_TARGETS,
    THOSE_DAMAGED,
    THOSE_HIT,
    THOSE_MISSED,
    Costed,
    Earlier,
    EitherPower,
    Strike,
    Timed,
    Unread,
    X,
    flattened,
    in_order,
    is_standing,
    listed,
    narrowed,
)
from clixhall.effects.acting import AsItsOwn, Let, UsePower
from clixhall.effects.amounts import Count
from clixhall.effects.blanks import AmountNow, FiguresNow
from clixhall.effects.choices import Attempt
from clixhall.effects.conditions import Is, Not
from clixhall.effects.flow import NOTHING_MORE, AfterResolutions, Choose, ForEach, If, May, Provided, Remember
from clixhall.effects.measures import Compare, Measure
from clixhall.effects.motion import Move
from clixhall.effects.qualities import Near, OnMap, Recently
from clixhall.effects.selectors import ME, SUBJECT, Adjacent, AllOf, Except, Named
from clixhall.effects.trees import find, rewrite, substitute, with_children
from clixhall.effects.verbs import Apply
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.hooks import Action, Adjust, Cant, Grant, Sweep, When, While
from clixhall.engine.nodes import UNCHANGED, Amount, Changes, Condition, Effect, Limit, Selector, Verb
from clixhall.engine.terms import AttackKind, Ban, Cost, How, Moment

Effects = tuple[Effect, ...]


def subject_is(tree: Any, who: Selector = X) -> Any:
    """A trigger that is left behind for another figure keeps a subject of its own."""
    if isinstance(tree, When) and tree.who is not None:
        return tree
    return who if tree == SUBJECT else with_children(tree, lambda part: subject_is(part, who))


def of_kind(verb: Verb, kind: AttackKind) -> Verb:
    return rewrite(verb, lambda part: replace(part, kinds=(kind,)) if isinstance(part, AttackTerms) else part)


def as_own_damage(effects: Effects, power: str) -> Effects:
    """Older cards replace the damage value where the power now deals a number of its own."""

    def moved(part: object) -> object:
        if isinstance(part, Adjust) and part.quantity == "damage" and part.how is not How.ADD:
            return replace(part, quantity=f"{power}:damage")
        return part

    return rewrite(effects, moved)


def either_branch(condition: Condition, then: Effects, otherwise: Effects) -> Effects:
    return (While(condition, then), *([While(Not(condition), otherwise)] if otherwise else []))


def remembering(effects: Effects, key: str) -> Effects:
    """What held when the turn began is noted then, by a trigger of its own."""
    notes = {
        each: f"began:{key}:{number}" for number, each in enumerate(dict.fromkeys(find(effects, Earlier)))
    }
    asks_at_once = any(each.moment is Moment.TURN_BEGINS for each in find(effects, When))
    noting = tuple(
        When(moment, Remember(AllOf((each.test,)), deed))
        for each, deed in notes.items()
        for moment in (Moment.TURN_BEGINS,) * asks_at_once + (Moment.ANY_TURN_BEGINS,)
    )
    return noting + rewrite(
        effects, lambda part: Recently(notes[part]) if isinstance(part, Earlier) else part
    )


def limit_grant(effects: Effects, limit: Limit, key: str) -> Effects:
    if len(effects) == 1 and isinstance(only := effects[0], EitherPower):
        shared = replace(limit, key=key)
        ways = (changed_grant(each.ability, replace(each.changes, limit=shared)) for each in only.grants)
        if all(
            each.ability in powers.ACTIONS | {"probability_control"} or each.changes.cost
            for each in only.grants
        ):
            return tuple(effect for way in ways for effect in way)
    if limit.times > 1 and limit.per == "turn":
        raise Unread("more uses than a power allows")
    if len(effects) == 1 and isinstance(only := effects[0], While):
        return (While(only.condition, limit_grant(only.effects, limit, key)),)
    if (
        len(effects) == 1
        and isinstance(only := effects[0], Grant)
        and only.ability in powers.ANNOUNCED - powers.OPTIONS
    ):
        return (Grant(only.ability, replace(only.changes, limit=limit)),)
    if len(effects) == 1 and isinstance(only := effects[0], Action) and only.limit is None:
        return (replace(only, limit=limit),)
    raise Unread("a limit on something that is not used")


_IN_CLOSE = ("quake", "blades_claws_fangs", "exploit_weakness", "close_combat_expert")


def declared_attacks(power: str, changes: Changes = UNCHANGED) -> Effects:
    """CLOSE and RANGE actions in which a power is used from the start."""
    if power in _IN_CLOSE or Adjacent(X) in flattened(changes.only_target or AllOf()):
        return (Action(Cost.CLOSE, UsePower(power, changes), name=power),)
    ways = ((Cost.CLOSE, Ban.RANGE_ATTACKS), (Cost.RANGE, Ban.CLOSE_ATTACKS))
    return tuple(
        Action(cost, UsePower(power, replace(changes, during=(*changes.during, Cant(ban)))), name=power)
        for cost, ban in ways
    )


def changed_grant(power: str, changes: Changes) -> Effects:
    """A power that is no action in every edition is used through one where a text changes its use."""
    if power in powers.ALREADY_FREE and changes.cost is Cost.FREE:
        return (Grant(power, replace(changes, cost=None, again=True)),)
    if power not in powers.OPTIONS | powers.IN_ATTACKS:
        return (Grant(power, changes),)
    use = UsePower(power, replace(changes, cost=None, limit=None))
    if changes.cost:
        return (Action(changes.cost, use, name=power, limit=changes.limit),)
    if changes.during and all(getattr(each, "quantity", "").endswith(":damage") for each in changes.during):
        return (Grant(power), *changes.during[:1])
    if find(changes.during, Cant):
        raise Unread("a limit on a power that is no action")
    if find(changes.during, Sweep):
        return declared_attacks(power, changes)
    if changes.only_target is None:
        return (Grant(power), Action(Cost.CLOSE if power in _IN_CLOSE else Cost.RANGE, use, name=power))
    if changes.during:
        raise Unread("a limit on targets together with another change")
    return (While(Not(Is(THE_TARGETS, Except(changes.only_target))), (Grant(power),)),)


def as_its_own(effects: Effects) -> Effects:
    def own(effect: Effect) -> Effect:
        if isinstance(effect, Action):
            return replace(effect, body=AsItsOwn(effect.body))
        if isinstance(effect, When):
            return replace(substitute(effect, X, ME), body=AsItsOwn(effect.body))
        return substitute(effect, X, ME)

    return tuple(map(own, effects))


def worked_out(effect: Effect) -> Effect:
    """A lasting modifier is worked out once, when it begins."""
    if isinstance(effect, Adjust) and isinstance(effect.amount, Amount) and not find(effect, AmountNow):
        return replace(effect, amount=AmountNow(effect.amount))
    return effect


def depending(verb: Verb, then: Verb, otherwise: Verb) -> Verb:
    if isinstance(verb, May | Attempt):
        return replace(verb, then=in_order(verb.then, then), otherwise=in_order(verb.otherwise, otherwise))
    if isinstance(verb, If) and verb.otherwise == NOTHING_MORE:
        *before, last = listed(verb.then)
        return If(verb.condition, in_order(*before, depending(last, then, otherwise)), otherwise)
    if (isinstance(verb, Let) and isinstance(verb.verb, May)) or isinstance(verb, AfterResolutions):
        raise Unread("an outcome that is not known yet")
    if isinstance(verb, Apply) and otherwise != NOTHING_MORE:
        raise Unread("a failure of something that cannot fail")
    return Attempt(verb, then, otherwise)


def as_an_action(verb: Verb) -> Verb:
    """An action is refused while its opening condition is false, and its first step is not optional."""
    first, *rest = listed(verb)
    if isinstance(first, If) and first.otherwise == NOTHING_MORE:
        if any(isinstance(each, If) for each in rest):
            raise Unread("a condition that may or may not govern the next")
        return Provided(first.condition, as_an_action(in_order(first.then, *rest)))
    if isinstance(first, May) and first.otherwise == NOTHING_MORE and not rest:
        return in_order(first.verb, first.then)
    return verb


def with_basic_action(body: Verb, cost: Cost, node: Costed) -> Verb:
    """In the older wording, a move or combat action does what it always does unless the text says what."""
    if (
        not node.given
        or cost in (Cost.FREE, Cost.POWER, Cost.DOUBLE_POWER)
        or any(
            find(each, Move if cost is Cost.MOVE else Strike)
            for each in listed(body)
            if not isinstance(each, AfterResolutions)
        )
    ):
        return body
    first = listed(body)[0]
    is_brief = all(each.until in ("attack", "action") for each in find(first, Timed))
    modifies_it = (
        is_standing(first)
        and is_brief
        and not any(each.ability in powers.EVERY_POWER for each in find(first, Grant))
    )
    if modifies_it and cost is Cost.MOVE:
        return in_order(first, Move(None, X), *listed(body)[1:])
    if not modifies_it and not isinstance(first, AfterResolutions):
        raise Unread("a move or combat action that does something else")
    return in_order(
        Move(None, X) if cost is Cost.MOVE else Strike(X, AttackTerms((AttackKind(cost.value),))), body
    )


def each_by_its_own(effects: Effects) -> Effects:
    """What is done to several figures by a number of theirs is worked out for each of them."""
    several = {Named(each.name) for each in find(effects, Choose) if each.most > 1}
    targeted = {THE_TARGETS, THOSE_HIT, THOSE_DAMAGED, THOSE_MISSED}

    def is_theirs(amount: object, who: Selector) -> TypeGuard[Measure]:
        if not isinstance(amount, Measure):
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


def without_itself(effects: Effects) -> Effects:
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
