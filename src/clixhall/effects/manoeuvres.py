"""Ways in which card text has a figure step in, close in or push, and what it asks of dials and effects."""

from clixhall.effects.english.words import ability_name, english
from clixhall.effects.selectors import ANOTHER, SUBJECT
from clixhall.engine.damage import turn_dial
from clixhall.engine.game import Game
from clixhall.engine.geometry import adjacent_figures
from clixhall.engine.lookup import for_figure
from clixhall.engine.nodes import Amount, Context, Selector, Verb, amount_of
from clixhall.engine.placing import can_be_knocked_back, knock_back
from clixhall.engine.targeting import target_refusal
from clixhall.engine.terms import Moment
from clixhall.engine.windows import announce
from clixhall.model.events import DialTurned
from clixhall.model.state import Figure


class StepIn(Verb):
    """`me` becomes a target of the attack in place of another figure, even if it would be an illegal one."""

    instead_of: Selector

    async def run(self, game: Game, ctx: Context) -> None:
        spared = [figure.id for figure in self.instead_of.select(game, ctx)]
        if (attack := game.attack) and not set(spared).isdisjoint(attack.targets):
            attack.targets = [*(each for each in attack.targets if each not in (*spared, ctx.me)), ctx.me]


class Spread(Verb):
    """Figures adjacent to the attack's targets become targets too, if they fit a description."""

    among: Selector = ANOTHER

    async def run(self, game: Game, ctx: Context) -> None:
        if attack := game.attack:
            near = (each for target in attack.targets for each in adjacent_figures(game, game.figure(target)))
            caught = {
                each.id: None
                for each in near
                if self.among.matches(game, ctx, each) and not target_refusal(game, ctx, each)
            }
            fresh = [each for each in caught if each not in (*attack.targets, attack.attacker)]
            attack.targets, attack.splashed = attack.targets + fresh, attack.splashed + fresh
            await announce(game, Moment.WOULD_BE_TARGETED, *fresh)


class Shove(Verb):
    """Knock figures back in a direction that the player chooses."""

    who: Selector
    squares: int | Amount = 1

    async def run(self, game: Game, ctx: Context) -> None:
        me = game.figure(ctx.me)
        figures = [each for each in self.who.select(game, ctx) if can_be_knocked_back(game, each, me)]
        squares = amount_of(self.squares, game, ctx)
        await knock_back(game, me, {figure.id: squares for figure in figures}, is_steered=True)


class StartFrom(Verb):
    """The starting line of `me` is now before this click, to which it turns; by default its present click."""

    click: int | None = None

    async def run(self, game: Game, ctx: Context) -> None:
        if self.click is not None:
            await turn_dial(game, ctx.me, self.click)
        me = game.figure(ctx.me)
        game.emit(DialTurned(me.id, me.click, me.dial, me.click))


class UnderEffectOf(Selector):
    """An effect of this power, such as Outwit's, is lasting on it."""

    power: str

    def english(self) -> str:
        return f"is under the effect of {ability_name(self.power)}"

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(
            each.target == figure.id and each.ability == self.power for each in game.state.lasting.values()
        )


class Redirect(Verb):
    """A figure becomes a target of the attack in place of the subject, even if it would be an illegal one."""

    who: Selector

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx)[:1]:
            await StepIn(SUBJECT).run(game, for_figure(ctx, figure.id))

    def english(self) -> str:
        return f"{english(self.who)} becomes the target instead"


class Controlled(Selector):
    """Those that Mind Control has taken from their own force for the moment."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.force != figure.owner and figure.force == game.figure(ctx.source).force

    def english(self) -> str:
        return "is mind controlled"
