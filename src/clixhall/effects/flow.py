"""Verbs that arrange other verbs: sequence, condition, choice, repetition and rolls."""

from collections.abc import Iterator

from clixhall.engine.asking import agrees, choose_figures
from clixhall.engine.game import Game
from clixhall.engine.hooks import Sweep
from clixhall.engine.nodes import About, Amount, Condition, Context, Effect, Selector, Verb, amount_of
from clixhall.engine.rolls import roll, succeeds
from clixhall.engine.targeting import sweeps, target_refusal
from clixhall.engine.terms import Moment
from clixhall.engine.values import adjusted
from clixhall.engine.windows import announce, later
from clixhall.language import Message, say
from clixhall.model.events import Counted
from clixhall.model.state import Figure


class Steps(Verb):
    verbs: tuple[Verb, ...] = ()

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return self.verbs[0].obstacle(game, ctx) if self.verbs else None

    async def run(self, game: Game, ctx: Context) -> None:
        for verb in self.verbs:
            await verb.run(game, ctx)


def steps(*verbs: Verb) -> Steps:
    return Steps(verbs)


NOTHING_MORE = Steps()


class If(Verb):
    condition: Condition
    then: Verb
    otherwise: Verb = NOTHING_MORE

    async def run(self, game: Game, ctx: Context) -> None:
        await (self.then if self.condition.holds(game, ctx) else self.otherwise).run(game, ctx)


class Provided(Verb):
    """An opening "If": an action that starts with it is refused while it is false."""

    condition: Condition
    then: Verb

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if not self.condition.holds(game, ctx):
            return say("The condition of {ability} is not met.", ability=game.ability_name(ctx.ability))
        return self.then.obstacle(game, ctx)

    async def run(self, game: Game, ctx: Context) -> None:
        if self.condition.holds(game, ctx):
            await self.then.run(game, ctx)


class May(Verb):
    """You may do something. If you do, `then`; if not, `otherwise`."""

    verb: Verb
    then: Verb = NOTHING_MORE
    otherwise: Verb = NOTHING_MORE

    async def run(self, game: Game, ctx: Context) -> None:
        if self.verb.obstacle(game, ctx) is None and await agrees(game, ctx):
            await self.verb.run(game, ctx)
            await self.then.run(game, ctx)
        else:
            await self.otherwise.run(game, ctx)


class AfterResolutions(Verb):
    verb: Verb

    async def run(self, game: Game, ctx: Context) -> None:
        later(game, ctx, self.verb)


class Meanwhile(Verb):
    """`me` has some effects while a verb runs."""

    effects: tuple[Effect, ...]
    verb: Verb

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        with game.meanwhile(ctx, self.effects):
            return self.verb.obstacle(game, ctx)

    async def run(self, game: Game, ctx: Context) -> None:
        with game.meanwhile(ctx, self.effects):
            await self.verb.run(game, ctx)


class ForEach(Verb):
    who: Selector
    verb: Verb
    name: str = "each"

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            ctx.bind(self.name, figure.id)
            await self.verb.run(game, ctx)


class Choose(Verb):
    """Choose figures and bind them to a name."""

    who: Selector
    name: str = "chosen"
    most: int = 1
    least: int = 1
    optional: bool = False
    targets: bool = False
    """The figures are targeted, so immunity, SAFEGUARD and "can't be targeted" apply."""
    purpose: str = "choose"

    def why_not(self, game: Game, ctx: Context, figure: Figure) -> Message | None:
        if refusal := self.who.refusal(game, ctx, figure):
            return refusal
        if self.targets:
            return target_refusal(game, ctx, figure)
        only = ctx.changes.only_target
        return only.refusal(game, ctx, figure) if only else None

    def _sweeps(self, game: Game, ctx: Context) -> Iterator[tuple[Sweep, Context, list[Figure]]]:
        for hook, its in sweeps(game, ctx.me) if self.targets and game.attack is None else ():
            refusal = target_refusal if hook.anywhere else self.why_not
            if found := [each for each in hook.who.select(game, its) if not refusal(game, ctx, each)]:
                yield hook, its, found

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if all(self.why_not(game, ctx, figure) for figure in game.on_map()) and not any(
            self._sweeps(game, ctx)
        ):
            return say(
                "There is no figure that {ability} can be used on.", ability=game.ability_name(ctx.ability)
            )
        return None

    async def _choose(self, game: Game, ctx: Context) -> list[Figure]:
        for hook, its, found in self._sweeps(game, ctx):
            if not hook.optional or await agrees(game, its):
                return found
        return await choose_figures(
            game,
            ctx,
            lambda figure: self.why_not(game, ctx, figure),
            most=self.most,
            least=self.least,
            optional=self.optional,
            purpose=self.purpose,
        )

    async def run(self, game: Game, ctx: Context) -> None:
        ctx.bind(self.name, *(figure.id for figure in await self._choose(game, ctx)))
        if self.targets:
            about = About({"other": (ctx.me,)}, words={"ability": ctx.ability})
            await announce(game, Moment.TARGETED_BY_EFFECT, *ctx.figures[self.name], about=about)


class RollDice(Verb):
    """Roll, and bind the total as `roll`."""

    dice: int = 1

    async def run(self, game: Game, ctx: Context) -> None:
        faces = await roll(game, ctx.me, ctx.ability, (3,) * self.dice)
        ctx.bind_number("roll", adjusted(game, ctx.me, f"roll:{ctx.ability}", sum(faces)))
        if ctx.replaces_damage and ctx.attack and ctx.attack.instead:
            ctx.attack.instead[1].bind_number("roll", ctx.numbers["roll"])  # for what asks afterwards


class OnSuccess(Verb):
    """Roll a d6 that succeeds on this face or more."""

    succeeds_on: int
    then: Verb
    otherwise: Verb = NOTHING_MORE

    async def run(self, game: Game, ctx: Context) -> None:
        await (self.then if await succeeds(game, ctx, self.succeeds_on) else self.otherwise).run(game, ctx)


class Remember(Verb):
    """Note a deed for `Did` to find."""

    who: Selector
    deed: str

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            game.emit(Counted(figure.id, self.deed))


class SetNumber(Verb):
    name: str
    amount: int | Amount

    async def run(self, game: Game, ctx: Context) -> None:
        ctx.bind_number(self.name, amount_of(self.amount, game, ctx))
