"""Ways in which card text has a figure step in, close in or push, and what it asks of dials and effects."""

from clixhall.board.squares import square_name
from clixhall.effects.english.words import ability_name
from clixhall.effects.selectors import ANOTHER
from clixhall.engine.asking import choose_option
from clixhall.engine.damage import turn_dial
from clixhall.engine.decisions import Option
from clixhall.engine.game import Game
from clixhall.engine.geometry import adjacent_figures
from clixhall.engine.nodes import Context, Selector, Verb
from clixhall.engine.placing import can_be_knocked_back, knock_back, knock_back_path
from clixhall.engine.targeting import target_refusal
from clixhall.engine.terms import Moment
from clixhall.engine.windows import announce
from clixhall.language import say
from clixhall.language.messages import verbatim
from clixhall.model.events import DialTurned
from clixhall.model.state import Figure

_DIRECTIONS = tuple((dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy)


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
    squares: int = 1

    async def run(self, game: Game, ctx: Context) -> None:
        me = game.figure(ctx.me)
        for figure in self.who.select(game, ctx):
            paths = {way: knock_back_path(game, me, figure, self.squares, way)[0] for way in _DIRECTIONS}
            ends = {square_name(path[-1]): (way, path[-1]) for way, path in paths.items() if path}
            options = [Option(name, verbatim(name), squares=(end,)) for name, (_, end) in ends.items()]
            prompt = say("Choose where {name} is knocked back to.", name=figure.name)
            if can_be_knocked_back(game, figure, me) and (
                key := await choose_option(game, ctx, "option", prompt, options)
            ):
                await knock_back(game, me, {figure.id: self.squares}, ends[key][0])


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
