"""The attacks of one action told apart, as with Flurry."""

from clixhall.engine.game import Game
from clixhall.engine.nodes import Condition, Context, Selector
from clixhall.model.state import Figure


class SecondAttack(Condition):
    """The attack follows another in the same use of an ability."""

    def holds(self, game: Game, ctx: Context) -> bool:
        return ctx.attack is not None and ctx.attack.previous is not None

    def english(self) -> str:
        return "it is the second attack"


class EarlierTarget(Selector):
    """A target of an earlier attack in the same use of an ability, or one that it hit."""

    was_hit: bool = False

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        attack = ctx.attack
        while attack and (attack := attack.previous):
            if figure.id in (attack.hit if self.was_hit else attack.targets):
                return True
        return False

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        return [each for each in game.state.figures.values() if self.matches(game, ctx, each)]

    def english(self) -> str:
        return f"was {'hit' if self.was_hit else 'targeted'} by the first attack"


class OriginalTarget(Selector):
    """A target that the attacker chose, and that the attack did not spread to."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return (
            ctx.attack is not None
            and figure.id in ctx.attack.targets
            and figure.id not in ctx.attack.splashed
        )

    def english(self) -> str:
        return "is an original target"
