"""Rewritings of a tree that need no scope."""

from dataclasses import replace
from typing import Any

from clixhall.cardtext import powers
from clixhall.cardtext.syntax import (
    THE_TARGETS,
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
)
from clixhall.effects.acting import AsItsOwn, Let, UsePower
from clixhall.effects.blanks import AmountNow
from clixhall.effects.choices import Attempt
from clixhall.effects.conditions import Is, Not
from clixhall.effects.flow import NOTHING_MORE, AfterResolutions, If, May, Provided, Remember
from clixhall.effects.motion import Move
from clixhall.effects.qualities import Recently
from clixhall.effects.selectors import ME, SUBJECT, Adjacent, AllOf, Except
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


def as_its_squares(effects: Effects) -> Effects:
    """Older cards change the speed value where Sidestep now has a number of its own."""

    def moved(part: object) -> object:
        is_speed = isinstance(part, Adjust) and part.quantity == "speed" and part.how is How.REPLACE
        return replace(part, quantity="sidestep:squares") if isinstance(part, Adjust) and is_speed else part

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
