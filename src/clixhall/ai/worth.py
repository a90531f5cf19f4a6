"""What figures, wounds and standing effects are worth, in points of force."""

from collections.abc import Iterable

from clixhall.ai.trees import shape_of
from clixhall.ai.weights import Weights
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, Adjust, Cant, Deny, Grant, Others, Reducer, When, While
from clixhall.engine.nodes import Effect
from clixhall.engine.terms import Ban, How, Moment, Quantity
from clixhall.model.cards import Value
from clixhall.model.state import Figure

_A_POINT_OF: dict[str, float] = {
    Value.ATTACK: 0.03,
    Value.DEFENSE: 0.03,
    Value.DAMAGE: 0.05,
    Value.SPEED: 0.006,
    Value.RANGE: 0.006,
    Quantity.DAMAGE_DEALT: 0.05,
    Quantity.DAMAGE_TAKEN: -0.05,
    Quantity.BREAK_AWAY_NEEDS: -0.005,
    Quantity.CRITICAL_HIT_NEEDS: -0.01,
}
_SHELTERS = frozenset(
    (
        Ban.TARGETED, Ban.SEEN, Ban.SEEN_WHEN_HINDERED, Ban.SEEN_CLEARLY, Ban.KNOCKED_BACK, Ban.GIVEN_TOKENS,
        Ban.DAMAGED, Ban.PLACED, Ban.MODIFIED, Ban.REPLACED, Ban.REROLLED,
    )
)  # fmt: skip
_DEFENSIVE = frozenset(
    (
        Moment.EVADING, Moment.WOULD_BE_TARGETED, Moment.WOULD_BE_HIT, Moment.WOULD_BE_DEALT_DAMAGE,
        Moment.WOULD_TAKE_DAMAGE, Moment.WOULD_BE_KO,
    )
)  # fmt: skip
_MOST_GRANTS_DEEP = 3
_POINTS_A_DAMAGE = 40


def clicks_left(figure: Figure) -> int:
    dials = figure.card.dials
    if len(dials) == 1:
        return figure.life
    return figure.life + sum(len(dial.clicks) for dial in dials[figure.dial + 1 :])


def full_worth(weights: Weights, figure: Figure, potency: float) -> float:
    """`potency` is the damage that it can expect to do to an ordinary figure with one action."""
    return weights.body + (1 - weights.menace) * figure.points + weights.menace * _POINTS_A_DAMAGE * potency


def wounds(weights: Weights, figure: Figure, whole: float) -> tuple[float, ...]:
    """What it costs a figure to take 0, 1, 2... damage, up to its KO. Clicks near the KO cost the most."""
    left = clicks_left(figure)
    clicks = left + max(0, figure.click - figure.start_click)
    steady, last = (
        whole * (1 - weights.finish) / clicks,
        whole * weights.finish,
    )
    return tuple(steady * taken + last * (taken / left) ** 2 for taken in range(left + 1))


def share_of(game: Game, effects: Iterable[Effect], depth: int = 0) -> float:
    """The share of a figure's worth that having these effects for a round adds; less than 0 if they hurt."""
    return sum(_share(game, effect, depth) for effect in effects)


def ability_share(game: Game, ability_id: str, depth: int = 0) -> float:
    ability = game.rules.ability(ability_id)
    if ability is None or not ability.effects or depth >= _MOST_GRANTS_DEEP:
        return 0.01
    return share_of(game, ability.effects, depth + 1)


def _share(game: Game, effect: Effect, depth: int) -> float:
    match effect:
        case Adjust(quantity, amount, How.ADD):
            return _A_POINT_OF.get(quantity, 0.01) * (amount if isinstance(amount, int) else 1)
        case Adjust(quantity, _, How.HALVE | How.MAXIMUM):
            return -2 * _A_POINT_OF.get(quantity, 0.01)
        case Grant():
            return ability_share(game, effect.ability, depth)
        case While():
            return 0.6 * share_of(game, effect.effects, depth)
        case Others():
            return 0.5 * abs(share_of(game, effect.effects, depth))
        case Reducer():
            return 0.035 * (effect.by if isinstance(effect.by, int) else 1) + (0.03 if effect.all_on else 0)
        case Cant():
            return 0.04 if effect.ban in _SHELTERS else -0.03
        case Deny():
            return -0.1 if effect.ability == "*" else -0.03
        case Action():
            shape = shape_of(effect.body)
            return 0.025 + 0.035 * bool(shape.move and shape.strikes) + 0.025 * (len(shape.attacks) > 1)
        case When():
            return 0.04 if effect.moment in _DEFENSIVE else 0.025
    return 0.015


def is_defensive(effect: Effect) -> bool:
    """Whether a hook matters only when its figure is attacked."""
    match effect:
        case Adjust():
            return effect.quantity in (Value.DEFENSE, Quantity.DAMAGE_TAKEN)
        case Cant():
            return effect.ban in _SHELTERS
        case When():
            return effect.moment in _DEFENSIVE
    return isinstance(effect, Reducer)
