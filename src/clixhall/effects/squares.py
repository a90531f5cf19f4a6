"""One square that an effect chooses or an event names, and goes on to speak of."""

from clixhall.board.squares import Mask, spread
from clixhall.effects.amounts import Number
from clixhall.effects.english.words import english
from clixhall.engine.asking import choose_squares
from clixhall.engine.decisions import ChooseSquares
from clixhall.engine.game import Game
from clixhall.engine.nodes import Amount, Area, Context, Verb
from clixhall.language import Message, say


class ChooseSquare(Verb):
    """Binds the number `square`."""

    area: Area
    gives = ("number:square",)

    def english(self) -> str:
        return f"choose {english(self.area)}"

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return None if self.area.mask(game, ctx) else say("There is no square to choose.")

    async def run(self, game: Game, ctx: Context) -> None:
        decision = ChooseSquares(
            seat=game.decider(ctx.me),
            purpose="squares",
            prompt=say("Choose a square."),
            figure=ctx.me,
            ability=ctx.ability,
            candidates=self.area.mask(game, ctx),
            why_not=say("it is out of range or taken"),
        )
        chosen = await choose_squares(game, decision) if decision.candidates else ()
        ctx.bind_number("square", next(iter(chosen), -1))


class ThatSquare(Area):
    at: Amount = Number("square")

    def mask(self, game: Game, ctx: Context) -> Mask:
        at = self.at.value(game, ctx)
        return 0 if at < 0 else game.state.board.all & 1 << at

    def english(self) -> str:
        return "that square"


class Bordering(Area):
    area: Area

    def mask(self, game: Game, ctx: Context) -> Mask:
        inner = self.area.mask(game, ctx)
        return spread(inner) & ~inner & game.state.board.all

    def english(self) -> str:
        return f"a square next to {english(self.area)}"
