"""Verbs by which card text has figures act and use powers outside the usual way."""

from contextlib import suppress
from dataclasses import replace

from clixhall.board.squares import squares
from clixhall.effects.amounts import Parameter
from clixhall.effects.areas import TheseSquares
from clixhall.effects.blanks import These
from clixhall.effects.combat import MakeAttack
from clixhall.effects.english.standing import changes_of
from clixhall.effects.english.words import ability_name, english, held_by
from clixhall.effects.flow import RollDice
from clixhall.effects.qualities import Role
from clixhall.effects.selectors import HIT, Named
from clixhall.effects.trees import rewrite
from clixhall.effects.verbs import Deal, GiveToken
from clixhall.engine.actions import Offer, acting, offers, perform
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.damage import turn_dial
from clixhall.engine.durations import lent
from clixhall.engine.frames import ActionEnds
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, Confine, Grant, Usable
from clixhall.engine.lookup import for_figure
from clixhall.engine.nodes import UNCHANGED, Changes, Context, Selector, Verb
from clixhall.engine.rolls import roll_bonus, throw
from clixhall.engine.terms import AttackKind, Ban, Cost
from clixhall.language import Message, say

_CLOSE, _RANGE = (AttackKind.CLOSE,), (AttackKind.RANGE,)
_AS_AN_ATTACK = {
    "quake": AttackTerms(_CLOSE, Aim.EVERY_FOE, instead=Deal(HIT, Parameter("damage", 2))),
    "incapacitate": AttackTerms(instead=GiveToken(HIT), deals_damage=False),
    "blades_claws_fangs": AttackTerms(_CLOSE),
    "exploit_weakness": AttackTerms(_CLOSE),
    "close_combat_expert": AttackTerms(_CLOSE),
    "penetrating_psychic_blast": AttackTerms(_RANGE),
    "ranged_combat_expert": AttackTerms(_RANGE),
}
"""What it is to use a power that the edition does not make an action of: an attack that has it."""


ACTING = Named("acting")


class UsePower(Verb):
    """`me` uses a power now, at no cost, whether or not it has it. Afterwards its bindings are kept."""

    power: str
    changes: Changes = UNCHANGED

    def english(self) -> str:
        return f"use {ability_name(self.power)} at no cost{changes_of(self.changes)}"

    def _ways(self, game: Game, ctx: Context) -> list[Offer]:
        marked = replace(self.changes, cost=Cost.FREE, again=True)
        found = [
            each for each in offers(game, ctx.me) if each.ctx.changes == marked and each.name == self.power
        ]
        if not found and self.power in _AS_AN_ATTACK and game.can_use(ctx.me, self.power):
            action = Action(Cost.FREE, MakeAttack(_AS_AN_ATTACK[self.power]))
            found = [
                Offer(
                    self.power,
                    self.power,
                    Cost.FREE,
                    action,
                    Context(ctx.me, ctx.me, (*ctx.chain, self.power), ctx.key, marked),
                )
            ]
        for each in found:
            each.ctx.figures, each.ctx.numbers = ctx.figures, ctx.numbers
        return found

    def _obstacle(self, game: Game, way: Offer) -> Message | None:
        with acting(game, way, nested=True) as ctx:
            return way.action.body.obstacle(game, ctx)

    def _granted(self) -> tuple[Grant]:
        return (Grant(self.power, replace(self.changes, cost=Cost.FREE, again=True)),)

    def _as_of_now(self, game: Game, ctx: Context) -> "UsePower":
        """What its limits say of an attack or a move is said of the one before it."""

        def fixed(part: object) -> object:
            if isinstance(part, Role) and ctx.attack:
                return These(tuple(part.ids(ctx)))
            return part

        during = tuple(
            Confine(TheseSquares(tuple(squares(each.area.mask(game, ctx)))))
            if isinstance(each, Confine)
            else each
            for each in self.changes.during
        )
        changes = replace(self.changes, only_target=rewrite(self.changes.only_target, fixed), during=during)
        return self if changes == self.changes else replace(self, changes=changes)

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        use = self._as_of_now(game, ctx)
        with game.meanwhile(ctx, use._granted()):
            obstacles = [use._obstacle(game, way) for way in use._ways(game, ctx)]
        if not obstacles or not game.figure(ctx.me).is_on_map or game.cant(ctx.me, Ban.ACTING):
            return say(
                "{name} cannot use {ability}.",
                name=game.figure(ctx.me).name,
                ability=game.ability_name(self.power),
            )
        return obstacles[0] if all(obstacles) else None

    async def run(self, game: Game, ctx: Context) -> None:
        if not game.figure(ctx.me).is_on_map:
            return
        use = self._as_of_now(game, ctx)
        loan = () if game.can_use(ctx.me, self.power) else (Usable(lent(self.power)),)
        with game.meanwhile(ctx, (*use._granted(), *loan)), game.attacking(None):
            for way in use._ways(game, ctx):
                if not use._obstacle(game, way):
                    frame, _ = await perform(game, way, nested=True)
                    ctx.attack = frame.ctx.attack or ctx.attack
                    return


class Let(Verb):
    """Each of some figures does something as `me`, on the word of the source's player."""

    who: Selector
    verb: Verb

    def english(self) -> str:
        subject = english(self.who)
        with held_by("it"):
            return f"with {subject}, {english(self.verb)}"

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        obstacles = [
            self.verb.obstacle(game, for_figure(ctx, each.id)) for each in self.who.select(game, ctx)
        ]
        return obstacles[0] if obstacles and all(obstacles) else None

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            if game.figure(figure.id).is_on_map:
                theirs = for_figure(ctx, figure.id)
                with suppress(ActionEnds):
                    await self.verb.run(game, theirs)
                ctx.attack = theirs.attack
                if passed := theirs.figures.get("passed"):
                    ctx.bind("passed", *passed)


class AsItsOwn(Verb):
    """A quoted ability is its holder's own, whoever gave it."""

    verb: Verb

    def english(self) -> str:
        with held_by("this character"):
            return f'"{english(self.verb)}"'

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return self.verb.obstacle(game, replace(ctx, source=ctx.me))

    async def run(self, game: Game, ctx: Context) -> None:
        await self.verb.run(game, replace(ctx, source=ctx.me))


class RollOnce(Verb):
    """A roll that cannot be rerolled. Binds the total as `roll`."""

    dice: int = 1

    def english(self) -> str:
        return f"{english(RollDice(self.dice))} that can't be rerolled"

    async def run(self, game: Game, ctx: Context) -> None:
        faces = await throw(game, ctx.me, ctx.ability, (3,) * self.dice)
        ctx.bind_number("roll", sum(faces) + roll_bonus(game, ctx.me, ctx.ability))


class TurnToEnd(Verb):
    """Turn dials to their starting click, or to the last before a KO."""

    who: Selector
    is_last: bool = True

    def english(self) -> str:
        return f"turn {english(self.who)} to its {'last non-KO' if self.is_last else 'starting'} click"

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            await turn_dial(
                game, figure.id, figure.click + figure.life - 1 if self.is_last else figure.start_click
            )


class SpendSuccess(Verb):
    """The roll that has just succeeded does not have its usual effect."""

    def english(self) -> str:
        return "this replaces the usual effect"

    async def run(self, game: Game, ctx: Context) -> None:
        game.roll_is_spent = True


class OnBehalf(Verb):
    """An action that another figure pays for, which is bound as `acting`, and the source carries out."""

    verb: Verb

    def english(self) -> str:
        with held_by("this character"):
            return english(self.verb)

    def _the_sources(self, ctx: Context) -> Context:
        its = for_figure(ctx, ctx.source)
        its.bind(ACTING.name, ctx.me)
        return its

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return self.verb.obstacle(game, self._the_sources(ctx))

    async def run(self, game: Game, ctx: Context) -> None:
        await self.verb.run(game, self._the_sources(ctx))
