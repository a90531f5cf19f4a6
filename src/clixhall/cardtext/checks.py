"""Trees that are well formed and yet would not do what they say. Each of them leaves its text unread."""

import re
from collections.abc import Callable
from itertools import pairwise

from clixhall.cardtext.powers import (
    ACTIONS,
    ALREADY_FREE,
    ATTACKING,
    FARSIGHTED,
    LEADS_TO_ATTACKS,
    MOVING,
    NEVER_IN_USE,
    NO_PART_IN_ATTACKS,
    SWEEPING,
)
from clixhall.cardtext.syntax import FRIEND, THE_ATTACKER, THE_TARGETS, Unread, X, flattened
from clixhall.effects.acting import Let, TurnToEnd
from clixhall.effects.amounts import AttackRoll, Count
from clixhall.effects.choices import ChooseValue
from clixhall.effects.combat import FollowUp, ReplaceKnockOut
from clixhall.effects.conditions import Every, Is, Not, RolledDoubles, WordIs
from clixhall.effects.counters import GiveNamedToken
from clixhall.effects.dice import DamageRoll, Margin
from clixhall.effects.elements.dice import RALLY
from clixhall.effects.flow import Choose, Meanwhile, Steps
from clixhall.effects.ground import DestroyTerrain
from clixhall.effects.measures import NAMED_TOKEN, FacesShowing, Measure
from clixhall.effects.qualities import Critical, Recently, Role, UsingPower
from clixhall.effects.selectors import CHOSEN, ME, OTHER, SUBJECT, Adjacent, AllOf, AnyOf, Named
from clixhall.effects.series import SecondAttack
from clixhall.effects.trees import contains, find, walk
from clixhall.effects.verbs import Apply, Deal, Heal, TurnTo
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.hooks import Adjust, Farsight, Grant, Hook, Others, Spill, Sweep, Usable, When, While
from clixhall.engine.nodes import Changes, Condition, Effect
from clixhall.engine.terms import Key, Moment, Quantity, safeguard
from clixhall.model.cards import Value
from clixhall.model.records import Record
from clixhall.model.state import Ending

ABOUT_THE_ROLL = (AttackRoll, FacesShowing, RolledDoubles, Critical, Margin, DamageRoll)
_BEFORE_THE_ROLL = (
    "attack",
    "defense",
    "roll:attack",
    "use:shape_change",
    "deny:shape_change",
    "use:probability_control",
)
_DEFENSIVE = tuple(
    f"use:{power}"
    for power in ("shape_change", "super_senses", "combat_reflexes", "energy_shield_deflection", "defend")
)
_MYSTICS = ("use:mystics", f"use:{safeguard('mystics')}")
"""The one is for those who are attacked, and the other is asked about once the attack is over."""
_AFTER_AN_ATTACK = re.compile(r"after th(e|is|at) attack (resolves|is resolved|has resolved)", re.IGNORECASE)
_PUSHING = WordIs("damage", ("pushing",))
_OVER_BY = {
    Moment.ATTACK_ENDS: (Ending.ATTACK,),
    **dict.fromkeys((Moment.ACTION_ENDS, Moment.GAME_BEGINS), (Ending.ATTACK, Ending.ACTION)),
}


def hooks_of(effects: tuple[Effect, ...]) -> list[Hook]:
    """The hooks within some effects, with a grant as the use of its ability."""
    return [
        Usable(each.ability) if isinstance(each, Grant) else each
        for each in walk(effects)
        if isinstance(each, Hook | Grant)
    ]


def is_for_aiming(hook: Hook) -> bool:
    """Whether it is asked about before an attack has targets."""
    return hook.point in (
        "range",
        Quantity.BOLTS,
        Quantity.REACH,
        "farsight",
        "sweep",
    ) or hook.point.startswith(("use:target:", "use:giant_reach"))


def check(effects: tuple[Effect, ...]) -> None:
    if any(each.name == CHOSEN.name for each in find(effects, Choose)) and CHOSEN not in walk(effects):
        raise Unread("a choice that nothing uses")
    if Is(OTHER, OTHER) in walk(effects):
        raise Unread("a pronoun that stands for itself")
    if any(not NEVER_IN_USE.isdisjoint(each.powers) for each in find(effects, UsingPower)):
        raise Unread("a power that is never in use at one time more than another")
    if any(each.name == RALLY and each.who not in (X, ME) for each in find(effects, GiveNamedToken)):
        raise Unread("a rally die that only its giver could spend")
    _check_deeds(effects)
    if contains(effects, Farsight, Sweep, Spill):
        _check_aiming(effects, None)
    for gate in find(effects, While):
        hooks, parts = hooks_of(gate.effects), list(walk(gate.condition))
        if any(isinstance(part, ABOUT_THE_ROLL) for part in parts) and any(
            hook.point in _BEFORE_THE_ROLL or is_for_aiming(hook) for hook in hooks
        ):
            raise Unread("an effect that comes before the roll that it depends on")
        counts_targets = any(
            isinstance(part, Is | Every | Count) and THE_TARGETS in flattened(part.who) for part in parts
        )
        if counts_targets and any(map(is_for_aiming, hooks)):
            raise Unread("an effect on aiming that depends on the targets")
        if any(
            each.who == THE_TARGETS and Recently("was_attacked") in walk(each.what)
            for each in find(gate.condition, Is)
        ):
            raise Unread("a history that the attack under way is already part of")
        if _needs_attacking(gate.condition) and hooks and all(hook.point in _DEFENSIVE for hook in hooks):
            raise Unread("a defense that holds only while attacking")
        if _needs_attacking(gate.condition) and any(hook.point in _MYSTICS for hook in hooks):
            raise Unread("Mystics for one who is attacking")
        if _PUSHING in walk(gate) and contains(gate.condition, UsingPower):
            raise Unread("pushing damage that comes when the power's use is over")
        in_an_attack = any(isinstance(part, Role) for part in parts)
        if in_an_attack and any(
            hook.point == "action" or hook.point.removeprefix("use:") in ACTIONS for hook in hooks
        ):
            raise Unread("an action granted for the length of an attack")
    for adjustment in find(effects, Adjust):
        if adjustment.quantity in _BEFORE_THE_ROLL and any(
            isinstance(part, ABOUT_THE_ROLL) for part in walk(adjustment.amount)
        ):
            raise Unread("an effect that comes before the roll that it depends on")


def check_in_text(effects: tuple[Effect, ...], words: str, granted: Callable[[], set[str]]) -> None:
    """What is wrong only for the powers that the whole text grants."""
    if _AFTER_AN_ATTACK.search(words) and contains(effects, When) and "flurry" in granted():
        raise Unread("after one attack or after both")


def _needs_attacking(condition: Condition) -> bool:
    return any(each.who in (X, ME) and THE_ATTACKER in flattened(each.what) for each in find(condition, Is))


def _check_deeds(effects: tuple[Effect, ...]) -> None:
    for trigger in find(effects, When):
        lasting = find(trigger.body, Apply)
        if any(each.until in _OVER_BY.get(trigger.moment, ()) for each in lasting):
            raise Unread("an effect for an attack or action that is over")
        if trigger.moment is not Moment.GAME_BEGINS and any(map(_counts_its_tokens, lasting)):
            raise Unread("a standing effect that would be added again each time")
        if trigger.moment is Moment.ATTACKS and any(each.until is Ending.ATTACK for each in lasting):
            offered = (value for each in find(trigger.body, ChooseValue) for value in each.among)
            if Value.RANGE in offered:
                raise Unread("a range that is chosen after the targets")
        if Not(SecondAttack()) in walk(trigger.only_if) and any(
            each.until is Ending.ATTACK and find(each, SecondAttack) for each in lasting
        ):
            raise Unread("an effect for an attack or action that is over")
        if isinstance(trigger.who, AnyOf) and X in trigger.who.parts and Adjacent(X) in walk(trigger.body):
            raise Unread("adjacent to the character or to the one who acted")
        if trigger.moment is Moment.WOULD_BE_KO and _revives(trigger) and not find(trigger, ReplaceKnockOut):
            raise Unread("a dial that is turned for one who is KO'd all the same")
        if _comes_too_late(trigger, tuple(each for each in lasting if each.who in (X, ME))):
            raise Unread("an effect that would have to come before the power is used")
        if trigger.moment is Moment.ATTACKS and any(
            set(each.powers) <= NO_PART_IN_ATTACKS for each in find(trigger.only_if, UsingPower)
        ):
            raise Unread("an attack with a power that makes none")
    for given in find(effects, Others):
        aimed = (each for each in find(given, Grant) if each.changes.only_target == Named("giver"))
        if FRIEND in flattened(given.who) and any(each.ability in ATTACKING for each in aimed):
            raise Unread("an attack on a friend")
    for steps in find(effects, Steps):
        if any(
            isinstance(one, Deal) and one.who == AllOf() and isinstance(next_, DestroyTerrain)
            for one, next_ in pairwise(steps.verbs)
        ):
            raise Unread("a distance that may be for both")
    for each in find(effects, Apply):
        if any(one.quantity.endswith((":tokens", ":damage")) for one in find(each, Adjust)) and not find(
            each, UsingPower
        ):
            raise Unread("a change to one use of a power that would last")
    for during in find(effects, Meanwhile):
        if any(Grant(power) in during.effects for power in ACTIONS) and not find(during.verb, FollowUp):
            raise Unread("an action granted with no chance to take it")
    for deputy in find(effects, Let):
        if any(
            each.only
            and flattened(each.only)[:1] == flattened(deputy.who)[:1]
            and not isinstance(deputy.who, AllOf)
            for each in find(deputy, AttackTerms)
        ):
            raise Unread("a figure that attacks itself")


def _comes_too_late(trigger: When, own: tuple[Apply, ...]) -> bool:
    """A rider runs once its power has been used, when that use can no longer be changed."""
    granted = [each.ability for each in find(own, Grant)]
    if trigger.moment is Moment.ATTACK_ENDS:
        return Key.PENETRATES in granted and contains(trigger.only_if, UsingPower)
    used = {power for each in find(trigger.only_if, WordIs) for power in each.values}
    if trigger.moment is not Moment.USES or not used:
        return False
    if used <= MOVING and any(each.startswith("move:") for each in granted):
        return True
    this_turn = tuple(each for each in own if each.until is Ending.TURN)
    return used <= ALREADY_FREE and any(set(each.powers) == used for each in find(this_turn, UsingPower))


def _revives(trigger: When) -> bool:
    turned = (each.who for each in walk(trigger.body) if isinstance(each, TurnTo | TurnToEnd | Heal))
    return any(each in ((SUBJECT,) if trigger.who else (X, ME)) for each in turned)


def _counts_its_tokens(lasting: Apply) -> bool:
    counted = (each for adjustment in find(lasting, Adjust) for each in find(adjustment, Measure))
    return lasting.until is Ending.GAME and any(
        each.who == ME and each.what.startswith(NAMED_TOKEN) for each in counted
    )


def _check_aiming(tree: object, used: frozenset[str] | None) -> None:
    """A freer aim is for an attack or for a power that honours it. `used` is None until either is named."""
    match tree:
        case While(condition, effects):
            named = frozenset(power for each in find(condition, UsingPower) for power in each.powers)
            _check_aiming(effects, named or used or (named if THE_ATTACKER in walk(condition) else used))
        case Farsight(origin=None) | Sweep() | Spill() if used is None:
            raise Unread("a way of targeting that may be for one power or for all")
        case Farsight() | Sweep() | Spill():
            fits = {Farsight: FARSIGHTED, Sweep: SWEEPING, Spill: LEADS_TO_ATTACKS}[type(tree)]
            if used and not used <= fits:
                raise Unread("a change that the power cannot take")
        case Meanwhile(effects, verb):
            _check_aiming(effects, frozenset())
            _check_aiming(verb, None)
        case Changes():
            pass
        case _:
            for part in (
                tree if isinstance(tree, tuple) else vars(tree).values() if isinstance(tree, Record) else ()
            ):
                _check_aiming(part, used)
