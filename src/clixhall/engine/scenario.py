"""The hooks by which a scenario sets a game up and decides it."""

from typing import TYPE_CHECKING

from clixhall.engine.decisions import Answer, Decision
from clixhall.model.records import Node

if TYPE_CHECKING:
    from clixhall.engine.game import Game


class Scenario(Node):
    """Subclass it and put one in `Setup.scenario`. It is stored with the game, like any node."""

    @property
    def outlasts_rivals(self) -> bool:
        """Whether the game goes on when only one player is left, as it does against a boss."""
        return False

    async def set_up(self, game: "Game") -> None:
        """Bring the game to where the first turn can begin. The sides and their figures exist already."""
        await game.rules.set_up(game)

    async def after_action(self, game: "Game") -> None:
        """Runs when an action and all that it set off are over."""

    async def after_turn(self, game: "Game") -> None:
        pass

    async def after_round(self, game: "Game") -> None:
        pass

    def answer(self, game: "Game", decision: Decision) -> Answer:
        """Decide for a side that the scenario added, and that no seat runs."""
        return decision.default

    async def judge(self, game: "Game") -> None:
        """Call `victory.end_game` if the scenario's own condition is met."""
