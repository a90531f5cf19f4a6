"""Verbs by which card text changes what a power, a roll or an attack has just done or is about to do."""

from dataclasses import replace

from clixhall.effects.blanks import These
from clixhall.effects.choices import choose_number
from clixhall.effects.dice import RerollOneDie
from clixhall.effects.english.words import counted, english, listing, renders
from clixhall.effects.selectors import CHOSEN
from clixhall.effects.verbs import Deal, GiveToken, RemoveToken
from clixhall.engine.asking import choose_option
from clixhall.engine.decisions import Option
from clixhall.engine.durations import end_effects, settle
from clixhall.engine.game import Game
from clixhall.engine.hooks import Adjust
from clixhall.engine.nodes import Context, Selector, Verb, amount_of
from clixhall.engine.rolls import throw
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.events import EffectBegan
from clixhall.model.state import Lasting


class ExtraDie(RerollOneDie):
    """Roll one more die for the roll that can still be changed, and leave out any one."""

    async def run(self, game: Game, ctx: Context) -> None:
        if (pending := game.roll) is None:
            return
        faces = [*pending.faces, *await throw(game, pending.roller, pending.kind, (3,), pending.against)]
        options = [Option(str(face), verbatim(str(face)), ctx.me) for face in sorted(set(faces))]
        left_out = await choose_option(game, ctx, "option", say("Choose the die to leave out."), options)
        faces.remove(int(left_out or faces[-1]))
        pending.faces = tuple(faces)

    def english(self) -> str:
        return "roll one more die and leave one out"


def _just_perplexed(game: Game, ctx: Context) -> tuple[Lasting, Adjust, int] | None:
    given = [
        each for each in game.state.lasting.values() if each.source == ctx.me and each.ability == "perplex"
    ]
    given = [each for each in given if each.target in CHOSEN.ids(ctx)]
    if given and isinstance(effect := given[-1].effect, Adjust) and isinstance(effect.amount, int):
        return given[-1], effect, effect.amount
    return None


class Echo(Verb):
    """Figures are given the modifier that Perplex has just given, or another amount of the same value."""

    who: Selector
    amount: int = 0

    async def run(self, game: Game, ctx: Context) -> None:
        if found := _just_perplexed(game, ctx):
            given, effect, amount = found
            for figure in self.who.select(game, ctx):
                if figure.id != given.target:
                    copy = replace(effect, amount=self.amount or amount)
                    game.emit(
                        EffectBegan(replace(given, id=game.state.serial, target=figure.id, effect=copy))
                    )
            settle(game)

    def english(self) -> str:
        return f"modify the same value of {english(self.who)} " + (
            f"{self.amount:+d}" if self.amount else "alike"
        )


class Amplify(Verb):
    """The modifier that Perplex has just given becomes one of these, if it has the same sign."""

    amounts: tuple[int, ...]
    values: tuple[str, ...]

    def _found(self, game: Game, ctx: Context) -> tuple[Lasting, Adjust] | None:
        if not (found := _just_perplexed(game, ctx)) or found[1].quantity not in self.values:
            return None
        given, effect, before = found
        amount = next((each for each in self.amounts if each * before > 0), None)
        return None if amount is None else (given, replace(effect, amount=amount))

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return None if self._found(game, ctx) else say("That value cannot be changed in that way.")

    async def run(self, game: Game, ctx: Context) -> None:
        if found := self._found(game, ctx):
            old, effect = found
            end_effects(game, lambda each: each.id == old.id)
            game.emit(EffectBegan(replace(old, id=game.state.serial, effect=effect)))

    def english(self) -> str:
        amounts = listing((f"{each:+d}" for each in self.amounts), "or")
        return f"make its modifier to {listing(self.values, 'or')} {amounts} instead"


class IgnoreEffect(Verb):
    """The action that has just targeted `me` does nothing to it."""

    async def run(self, game: Game, ctx: Context) -> None:
        for frame in game.actions[-1:]:
            frame.ctx.bind(CHOSEN.name, *(each for each in CHOSEN.ids(frame.ctx) if each != ctx.me))

    def english(self) -> str:
        return "ignore that effect"


class Divide(Deal):
    """Damage that the player shares out among the figures."""

    async def run(self, game: Game, ctx: Context) -> None:
        left, figures = max(0, amount_of(self.amount, game, ctx)), self.who.select(game, ctx)
        for figure in figures:
            options = [Option(str(share), verbatim(str(share)), figure.id) for share in range(left, -1, -1)]
            prompt = say("Choose how much damage {name} is dealt.", name=figure.name)
            is_asked = left and figure is not figures[-1]
            share = int(await choose_option(game, ctx, "option", prompt, options) or 0) if is_asked else left
            left -= share
            if share:
                await Deal(These((figure.id,)), share, self.kind).run(game, ctx)


@renders
def _divide(verb: Divide) -> str:
    return f"{english(Deal(verb.who, verb.amount, verb.kind))}, divided among them"


class GiveUpTo(GiveToken):
    """The player says how many action tokens each figure is given."""

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            if (room := min(self.count, 2 - figure.tokens)) > 0:
                await GiveToken(These((figure.id,)), await choose_number(game, ctx, 0, room)).run(game, ctx)


class RemoveUpTo(RemoveToken):
    """The player says how many action tokens each figure loses."""

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            if most := min(self.count, figure.tokens):
                await RemoveToken(These((figure.id,)), await choose_number(game, ctx, 0, most)).run(game, ctx)


@renders
def _give_up_to(verb: GiveUpTo) -> str:
    return f"give up to {counted(verb.count, 'action token')} to {english(verb.who)}"


@renders
def _remove_up_to(verb: RemoveUpTo) -> str:
    return f"remove up to {counted(verb.count, 'action token')} from {english(verb.who)}"
