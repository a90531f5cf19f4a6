"""Verbs that change figures: damage, healing, tokens, dials and lasting effects."""

from dataclasses import replace
from functools import cached_property

from clixhall.effects.amounts import Parameter
from clixhall.effects.blanks import filled, has_blanks
from clixhall.engine.attacking import deal_attack_damage
from clixhall.engine.damage import deal_damage, heal, knock_out, turn_dial
from clixhall.engine.durations import begin_effect, duration, end_effects, settle
from clixhall.engine.game import Game
from clixhall.engine.lookup import for_figure
from clixhall.engine.nodes import About, Amount, Context, Effect, Selector, Verb, amount_of, other
from clixhall.engine.targeting import is_safeguarded
from clixhall.engine.terms import DamageKind, Key, Moment
from clixhall.engine.tokens import can_be_given_token, change_counter, give_token, remove_tokens
from clixhall.engine.windows import announce
from clixhall.language import Message, say
from clixhall.model.state import Ending, Figure


class Deal(Verb):
    who: Selector
    amount: int | Amount
    kind: DamageKind = DamageKind.NORMAL

    async def run(self, game: Game, ctx: Context) -> None:
        amount, attack = amount_of(self.amount, game, ctx), ctx.attack
        for figure in self.who.select(game, ctx):
            if isinstance(self.amount, Parameter):
                amount = self.amount.value_for(game, ctx, figure.id)
            if attack and ctx.replaces_damage and figure.id in attack.hit:
                await deal_attack_damage(game, attack, figure.id, amount, self.kind)
            else:
                await deal_damage(game, figure.id, amount, self._kind_for(game, ctx, figure), ctx.source)

    def _kind_for(self, game: Game, ctx: Context, figure: Figure) -> DamageKind:
        """One who "deals penetrating damage" does so outside attacks too."""
        is_open = self.kind is DamageKind.NORMAL and game.attack is None and figure.id != ctx.source
        pierces = is_open and game.can_use(ctx.source, Key.PENETRATES, other(figure.id))
        return DamageKind.PENETRATING if pierces else self.kind


class Heal(Verb):
    who: Selector
    amount: int | Amount

    async def run(self, game: Game, ctx: Context) -> None:
        amount = amount_of(self.amount, game, ctx)
        for figure in self.who.select(game, ctx):
            await heal(game, figure.id, amount, ctx.source)


class KnockOut(Verb):
    who: Selector

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            await knock_out(game, figure.id, ctx.source)


class TurnTo(Verb):
    who: Selector
    click: int | Amount

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            await turn_dial(game, figure.id, amount_of(self.click, game, ctx))


class GiveToken(Verb):
    who: Selector
    count: int = 1
    is_gentle: bool = False
    """It deals no pushing damage, in the editions where a second token would."""

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if any(can_be_given_token(game, figure.id, ctx.source) for figure in self.who.select(game, ctx)):
            return None
        return say("No action token can be given.")

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            count = Parameter("tokens", self.count).value_for(game, ctx, figure.id)
            for _ in range(0 if is_safeguarded(game, figure, ctx) else min(2, count)):
                await give_token(game, figure.id, ctx.source, is_gentle=self.is_gentle)


class RemoveToken(Verb):
    who: Selector
    count: int = 1

    async def run(self, game: Game, ctx: Context) -> None:
        about, removed = About({"other": (ctx.source,)}, words={"ability": ctx.ability}), 0
        for figure in self.who.select(game, ctx):
            if lost := remove_tokens(game, figure.id, self.count, ctx.source):
                removed += lost
                await announce(game, Moment.LOSES_TOKEN, figure.id, about=about)
        ctx.bind_number("removed", removed)


class ChangeCounter(Verb):
    """Give or, with a negative amount, remove named tokens."""

    who: Selector
    name: str
    amount: int | Amount = 1

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            change_counter(game, figure.id, self.name, amount_of(self.amount, game, ctx))


class Apply(Verb):
    """Give figures standing effects for a time. In them `me` is each figure, and bindings are kept."""

    who: Selector
    effects: tuple[Effect, ...]
    until: Ending
    outlasts: bool = False
    """It goes on even if its ability is lost."""
    their_turn: bool = False
    """The next turn meant is that of the figure given the effect."""
    or_when: tuple[str, ...] = ()
    is_tied: bool = False
    """Even if it is for the whole game, it ends when its ability is lost."""

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            side = figure.force if self.their_turn else None
            until = duration(game, ctx, self.until, outlasts=self.outlasts, side=side, or_when=self.or_when)
            until = replace(until, needs=ctx.ability) if self.is_tied else until
            effects = (
                filled(self.effects, game, for_figure(ctx, figure.id)) if self._has_blanks else self.effects
            )
            for effect in effects if figure.is_on_map else ():
                begin_effect(game, ctx, figure.id, effect, until)
        settle(game)

    @cached_property
    def _has_blanks(self) -> bool:
        return has_blanks(self.effects)


class EndOwnEffects(Verb):
    """End what this ability of this figure has made last, as when it chooses again."""

    async def run(self, game: Game, ctx: Context) -> None:
        end_effects(game, lambda lasting: lasting.source == ctx.source and lasting.ability == ctx.ability)
