"""Named tokens. They are not action tokens, never clear, and belong to the figure that made them."""

from clixhall.effects.choices import choose_number
from clixhall.effects.english.words import counted, english
from clixhall.effects.measures import counter_name
from clixhall.engine.game import Game
from clixhall.engine.nodes import Amount, Context, Selector, Verb, amount_of
from clixhall.engine.tokens import change_counter
from clixhall.language import Message, say


class GiveNamedToken(Verb):
    who: Selector
    name: str
    amount: int | Amount = 1
    most: int | None = None
    """A figure is never brought above this many."""

    def english(self) -> str:
        cap = "" if self.most is None else f" (maximum {self.most})"
        return f"give {counted(self.amount, f'{self.name} token')} to {english(self.who)}{cap}"

    async def run(self, game: Game, ctx: Context) -> None:
        amount = max(0, amount_of(self.amount, game, ctx))
        for figure in self.who.select(game, ctx):
            name = counter_name(ctx, figure, self.name)
            room = amount if self.most is None else max(0, self.most - game.state.counter(figure.id, name))
            change_counter(game, figure.id, name, min(amount, room))


class RemoveNamedToken(Verb):
    """Remove at least `least` and at most `most`, and bind how many as `removed`."""

    who: Selector
    name: str
    least: int = 1
    most: int | None = 1
    is_chosen: bool = False
    """The player says how many; otherwise as many go as can."""

    def english(self) -> str:
        if self.most is None:
            tokens = f"{'any number of' if self.is_chosen else 'all'} {self.name} tokens"
        else:
            tokens = "up to " * (self.least < self.most) + counted(self.most, f"{self.name} token")
        return f"remove {tokens} from {english(self.who)}"

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        figures = self.who.select(game, ctx)
        if any(
            game.state.counter(each.id, counter_name(ctx, each, self.name)) >= self.least for each in figures
        ):
            return None
        return (
            say("That takes {count} {token} tokens.", count=self.least, token=self.name)
            if self.least
            else None
        )

    async def run(self, game: Game, ctx: Context) -> None:
        removed = 0
        for figure in self.who.select(game, ctx):
            name = counter_name(ctx, figure, self.name)
            held = game.state.counter(figure.id, name)
            most = held if self.most is None else min(held, self.most)
            if most >= max(1, self.least):
                count = await choose_number(game, ctx, self.least, most) if self.is_chosen else most
                removed -= change_counter(game, figure.id, name, -count)
        ctx.bind_number("removed", removed)


class MoveNamedToken(GiveNamedToken):
    """There is only one such token of the source's, so whoever had it loses it."""

    def english(self) -> str:
        return f"move the {self.name} token to {english(self.who)}"

    async def run(self, game: Game, ctx: Context) -> None:
        if bearers := self.who.select(game, ctx)[:1]:
            for figure in game.state.figures.values():
                name = counter_name(ctx, figure, self.name)
                change_counter(
                    game, figure.id, name, (figure in bearers) - game.state.counter(figure.id, name)
                )
