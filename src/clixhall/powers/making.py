"""Short ways to write the commonest effects."""

from clixhall.effects.amounts import ROLL, Parameter, Sum, Times
from clixhall.effects.combat import MakeAttack
from clixhall.effects.conditions import AtLeast
from clixhall.engine.abilities import Ability
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.game import Game
from clixhall.engine.hooks import Adjust, Grant, While
from clixhall.engine.nodes import Condition, Context, Effect, Selector, other
from clixhall.engine.terms import AttackKind, How
from clixhall.language import Message
from clixhall.model.cards import Value
from clixhall.model.state import Figure
from clixhall.powers.names import NAMES

CLOSE, RANGE = AttackKind.CLOSE, AttackKind.RANGE
CLOSE_ATTACK, RANGE_ATTACK = MakeAttack(AttackTerms((CLOSE,))), MakeAttack(AttackTerms((RANGE,)))
LESSENED_ROLL = Sum((ROLL, Times(-1, Parameter("subtraction", 2))))
ALWAYS_PROTECTED = ("outwit", "pulse_wave")


def ability(
    ability_id: str, summary: Message, *effects: Effect, kind: str = "power", protected: tuple[str, ...] = ()
) -> Ability:
    return Ability(ability_id, NAMES[ability_id], summary, effects, kind, protected)


def grants(*abilities: str) -> tuple[Effect, ...]:
    return tuple(Grant(str(each)) for each in abilities)


def during(condition: Condition, *effects: Effect) -> While:
    return While(condition, effects)


def halve(value: Value) -> While:
    """Card text lifts this by replacing `<power>:halves` with 0."""
    return during(AtLeast(Parameter("halves", 1), 1), Adjust(value, how=How.HALVE))


def by_id(*abilities: Ability) -> dict[str, Ability]:
    return {each.id: each for each in abilities}


class Permitted(Selector):
    """The figures for which card text gives `me` a permission, such as `may:lead`."""

    permission: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return game.can_use(ctx.me, self.permission, other(figure.id))


class WithinItsLimit(Selector):
    """Those to whom card text limits the power, or anyone if it does not."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return ctx.changes.only_target is None or ctx.changes.only_target.matches(game, ctx, figure)
