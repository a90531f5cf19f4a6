"""Mission Points, victory points, plot points, and ends of the game that card text brings about."""

from clixhall.engine.game import Game
from clixhall.engine.nodes import Amount, Context, Limit, Verb, amount_of
from clixhall.engine.tokens import change_counter
from clixhall.engine.victory import MISSION_POINTS, defeat, score_for
from clixhall.language import Message, say
from clixhall.model.events import Scored
from clixhall.model.state import side_key

PLOT_POINTS = "plot_points"
ONE_PLOT_A_TURN = Limit(key="plot")
"""A title character uses one plot ability a turn (2026 rules 24.5)."""


class GainMissionPoints(Verb):
    """The force of `me` gains Mission Points. 20 of them win."""

    amount: int | Amount = 1

    async def run(self, game: Game, ctx: Context) -> None:
        side = side_key(game.figure(ctx.me).force)
        change_counter(game, side, MISSION_POINTS, amount_of(self.amount, game, ctx))


class ScorePoints(Verb):
    """The force of `me` scores victory points, or its opponent does."""

    amount: int | Amount
    for_opponent: bool = False

    async def run(self, game: Game, ctx: Context) -> None:
        me, points = game.figure(ctx.me), amount_of(self.amount, game, ctx)
        if self.for_opponent:
            score_for(game, me.force, points, me.last_hurt_by)
        elif points > 0:
            game.emit(Scored(me.force, points))


class LoseGame(Verb):
    """The player who owns `me` loses."""

    async def run(self, game: Game, ctx: Context) -> None:
        side = game.figure(ctx.me).owner
        if not game.state.sides[side].is_out:
            defeat(game, side)


class PlotPoints(Verb):
    """The source gains plot points or, with a negative number, spends them."""

    change: int = 1

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if game.state.counter(ctx.source, PLOT_POINTS) + self.change < 0:
            return say("That takes {count} plot points.", count=-self.change)
        return None

    async def run(self, game: Game, ctx: Context) -> None:
        change_counter(game, ctx.source, PLOT_POINTS, self.change)


class Plot(Verb):
    """A plot ability: its points are gained or spent, and then it happens."""

    change: int
    verb: Verb

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        unpaid = PlotPoints(self.change).obstacle(game, ctx)
        return unpaid or self.verb.obstacle(game, ctx)

    async def run(self, game: Game, ctx: Context) -> None:
        await PlotPoints(self.change).run(game, ctx)
        await self.verb.run(game, ctx)
