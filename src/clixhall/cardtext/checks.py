"""Trees that are well formed and yet would not do what they say. Each of them leaves its text unread."""

from clixhall.cardtext.powers import ACTIONS
from clixhall.cardtext.syntax import THE_TARGETS, Unread, flattened
from clixhall.effects.amounts import AttackRoll, Count
from clixhall.effects.conditions import Every, Is, RolledDoubles
from clixhall.effects.dice import DamageRoll, Margin
from clixhall.effects.flow import Choose
from clixhall.effects.measures import FacesShowing
from clixhall.effects.qualities import Critical, Role
from clixhall.effects.selectors import CHOSEN, OTHER
from clixhall.effects.trees import find, walk
from clixhall.engine.hooks import Adjust, Grant, Hook, Usable, While
from clixhall.engine.nodes import Effect
from clixhall.engine.terms import Quantity

ABOUT_THE_ROLL = (AttackRoll, FacesShowing, RolledDoubles, Critical, Margin, DamageRoll)
_BEFORE_THE_ROLL = ("attack", "defense", "use:shape_change", "deny:shape_change")


def hooks_of(effects: tuple[Effect, ...]) -> list[Hook]:
    """The hooks within some effects, with a grant as the use of its ability."""
    return [
        Usable(each.ability) if isinstance(each, Grant) else each
        for each in walk(effects)
        if isinstance(each, Hook | Grant)
    ]


def is_for_aiming(hook: Hook) -> bool:
    """Whether it is asked about before an attack has targets."""
    return hook.point in ("range", Quantity.BOLTS, Quantity.REACH) or hook.point.startswith(
        ("use:target:", "use:giant_reach")
    )


def check(effects: tuple[Effect, ...]) -> None:
    if any(each.name == CHOSEN.name for each in find(effects, Choose)) and CHOSEN not in walk(effects):
        raise Unread("a choice that nothing uses")
    if Is(OTHER, OTHER) in walk(effects):
        raise Unread("a pronoun that stands for itself")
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
