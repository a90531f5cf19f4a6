"""Durations in a clause that has no trigger or action to count them from."""

from collections.abc import Sequence

from clixhall.cardtext import powers
from clixhall.cardtext.checks import hooks_of, is_for_aiming
from clixhall.cardtext.lowering.timing import AFTER_HITTING
from clixhall.cardtext.syntax import FOE, Deed, Earlier, Occasion, On, Standing, Timed, X, is_standing
from clixhall.effects.conditions import Is
from clixhall.effects.flow import If
from clixhall.effects.history import BeganAction, DidTo
from clixhall.effects.qualities import OnTheme, Recently, Role, TakingAction
from clixhall.effects.trees import contains, find, rewrite, walk
from clixhall.engine.hooks import Grant, Hook
from clixhall.engine.nodes import Condition, Effect, Selector, Verb
from clixhall.engine.terms import Key, Moment, Quantity

_TIMED_BY_THEMSELVES = frozenset(("outwit", "perplex")) | powers.MARKING
"""What these do lasts until the next turn, and older cards say so when they grant them."""
_IN_ITS_OWN_TURN = powers.ACTIONS | powers.OPTIONS | powers.IN_ATTACKS
_REDUCERS = frozenset(("toughness", "invulnerability", "impervious", "invincible"))


_ROLLED_IN_ATTACKS = frozenset(("super_senses", "shape_change", "impervious", "blades_claws_fangs"))


def lessens_damage(hook: Hook) -> bool:
    point = hook.point.removeprefix("use:")
    return point in ("reducer", Quantity.DAMAGE_TAKEN, Key.REDUCES_PENETRATING, *_REDUCERS)


def without_idle_durations(node: Verb) -> Verb:
    """Leaves out each duration that says only what the conditions, or the power granted, say already."""
    conditions = tuple(each.condition for each in find(node, If))

    def is_idle(timed: Timed) -> bool:
        parts = find(timed.body, Standing)
        match timed.until:
            case "game":
                return not timed.outlasts and all(_stays_true(each, "game") for each in conditions)
            case "turn" if not conditions:
                return all(find(each.who, Earlier) for each in parts)
            case "turn":
                return all(_stays_true(each, "turn", strictly=True) for each in conditions)
            case "attack":
                return all(contains((conditions, each.who), Role) for each in parts)
            case "action":
                return all(contains((conditions, each.who), TakingAction, BeganAction) for each in parts)
            case "next_turn":
                effects = (effect for each in parts for effect in each.effects)
                return all(
                    isinstance(each, Grant) and each.ability in _TIMED_BY_THEMSELVES for each in effects
                )
        return False

    return rewrite(node, lambda part: part.body if isinstance(part, Timed) and is_idle(part) else part)


def _stays_true(condition: Condition, period: str, strictly: bool = False) -> bool:
    """Whether it holds to the end of the period once it holds; `strictly`, and no longer."""
    if not isinstance(condition, Is):
        return False
    if isinstance(condition.what, Recently | DidTo):
        return condition.what.period == period
    return not strictly and (
        isinstance(condition.what, OnTheme) or getattr(condition.what, "what", "") == "cost"
    )


def as_the_turn_begins(node: Verb) -> Verb | None:
    """What is said to last, of those who were somewhere as your turn began, is given then."""
    timed = find(node, Timed)
    if not timed or not is_standing(node) or any(each.until not in ("turn", "next_turn") for each in timed):
        return None
    conditions = [each.condition for each in find(node, If)]
    tested: Sequence[Condition | Selector] = conditions or [each.who for each in find(node, Standing)]
    if not all(find(each, Earlier) for each in tested) or FOE in walk(
        tuple(each.who for each in find(node, Standing))
    ):
        return None
    if len(find(node, Standing)) > sum(len(find(each, Standing)) for each in timed):
        return None
    body = rewrite(node, lambda part: part.test if isinstance(part, Earlier) else part)
    return On((Occasion(X, Deed(Moment.TURN_BEGINS)),), body)


def unsaid_duration(who: Selector, effects: tuple[Effect, ...], moment: Moment | None) -> str | None:
    """How long an effect that begins at this moment lasts, where only one length makes sense."""
    hooks = hooks_of(effects)
    granted = {each.ability if isinstance(each, Grant) else "" for each in effects}
    match moment:
        case Moment.GAME_BEGINS:
            return "game"
        case Moment.TURN_BEGINS if who == X and granted <= _IN_ITS_OWN_TURN:
            return "turn"
        case Moment.ACTION_BEGINS if who == X:
            return "action"
        case Moment.ATTACKS | Moment.IS_ATTACKED if not any(map(is_for_aiming, hooks)):
            return "attack"
        case Moment.IS_HIT | Moment.EVADING if who == X and granted <= _REDUCERS:
            return "attack"
        case Moment.WOULD_ROLL if who == X:
            in_attacks = any(hook.point.removeprefix("roll:") in _ROLLED_IN_ATTACKS for hook in hooks)
            return "attack" if in_attacks else "action"
        case Moment.WOULD_BE_DEALT_DAMAGE if who == X and all(map(lessens_damage, hooks)):
            return "dealt"
        case Moment.ATTACK_ROLLED if all(
            hook.point in ("attack", "defense", "roll:attack") for hook in hooks
        ):
            return "attack"
        case Moment.ATTACK_ROLLED | Moment.HITS | Moment.IS_HIT | Moment.EVADING:
            return "attack" if all(hook.point in AFTER_HITTING for hook in hooks) else None
    return None
