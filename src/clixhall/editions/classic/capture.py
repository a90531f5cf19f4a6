"""Capturing, releasing and rescuing figures."""

from clixhall.board.squares import mask_of
from clixhall.editions.classic.soaring import SOARING
from clixhall.effects.combat import MakeAttack
from clixhall.effects.conditions import AtLeast
from clixhall.effects.flow import Provided
from clixhall.effects.selectors import HIT, OPPOSING, OTHER, SOURCE, TARGET, AnyOf, CanUse, Except, all_of
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.asking import choose_option, choose_squares
from clixhall.engine.damage import leave_play
from clixhall.engine.decisions import ChooseSquares, Option
from clixhall.engine.durations import settle
from clixhall.engine.game import Game
from clixhall.engine.geometry import covering, free_squares, surroundings
from clixhall.engine.hooks import Action, Adjust, Cant, Deny, Others, When
from clixhall.engine.nodes import Amount, Condition, Context, Selector, Verb, other
from clixhall.engine.placing import place
from clixhall.engine.terms import Ban, Cost, Moment
from clixhall.engine.tokens import change_counter, give_token
from clixhall.engine.windows import listeners, resolve
from clixhall.language import say
from clixhall.language.messages import verbatim
from clixhall.model.cards import Card, Value
from clixhall.model.events import Scored, TokensChanged, ZoneChanged
from clixhall.model.state import Figure, FigureId, Zone
from clixhall.powers.basics import basic
from clixhall.powers.keyphrases import keyphrase
from clixhall.powers.making import ALWAYS_PROTECTED, CLOSE, during
from clixhall.powers.vehicles import held_figures

ARCHENEMIES = {
    "sentinel": ("morlocks", "x_men", "brotherhood_of_mutants"),
    "sinestro": ("green_lantern_corps",),
}


def are_archenemies(one: Card, another: Card) -> bool:
    return any(
        big in first.keyphrases and team in second.teams
        for first, second in ((one, another), (another, one))
        for big, teams in ARCHENEMIES.items()
        for team in teams
    )


class Captives(Amount):
    def value(self, game: Game, ctx: Context) -> int:
        return len(held_figures(game, ctx.me))


class Seize(Verb):
    """The figure hit loses its tokens, stops soaring and leaves the map."""

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in HIT.select(game, ctx):
            game.emit(TokensChanged(figure.id, 0, -figure.tokens))
            change_counter(game, figure.id, SOARING, -1)
            game.emit(ZoneChanged(figure.id, Zone.HELD, held_by=ctx.me))
            if (held := game.state.held_by(figure.id)) is not None:
                game.rules.drop(game, figure, held)
            settle(game)


async def _choose_captive(game: Game, ctx: Context, captives: list[Figure]) -> Figure | None:
    options = [Option(each.id, verbatim(each.name), each.id) for each in captives]
    key = await choose_option(game, ctx, "captive", say("Choose a captive."), options)
    return game.figure(FigureId(key)) if key else None


class IsHome(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        me = game.figure(ctx.me)
        return not me.mask & ~mask_of(game.state.sides[me.force].area)


class Release(Verb):
    """A captive is KO'd for double points, or triple if it is an archenemy."""

    async def run(self, game: Game, ctx: Context) -> None:
        me = game.figure(ctx.me)
        if captive := await _choose_captive(game, ctx, held_figures(game, me.id)):
            mourners = listeners(game, Moment.IS_KO, [captive.id], other(me.id))
            leave_play(game, captive.id, Zone.KO)
            game.emit(Scored(me.force, captive.points * (2 if are_archenemies(me.card, captive.card) else 1)))
            await resolve(game, mourners)


async def _free(game: Game, ctx: Context, captive: Figure, captor: Figure, seat: int) -> None:
    """It comes back beside the captor, at any level, with one token. It may act this turn, by pushing."""
    decision = ChooseSquares(
        seat=seat,
        purpose="to",
        prompt=say("Choose where to place {name}.", name=captive.name),
        figure=ctx.me,
        candidates=free_squares(game, captive) & covering(captive, surroundings(game, captor, captor)),
        subject=captive.id,
    )
    await place(game, captive.id, next(iter(await choose_squares(game, decision)), captor.at))
    await give_token(game, captive.id)


class Rescue(Verb):
    async def run(self, game: Game, ctx: Context) -> None:
        me = game.figure(ctx.me)
        friends = [each for each in held_figures(game, ctx.source) if game.are_friendly(me, each)]
        if captive := await _choose_captive(game, ctx, friends):
            await _free(game, ctx, captive, game.figure(ctx.source), game.decider(me.id))


class FreeAll(Verb):
    """Whoever KO'd the captor places its captives."""

    async def run(self, game: Game, ctx: Context) -> None:
        seat = next(map(game.decider, OTHER.ids(ctx)), game.seat_of(game.state.active))
        for captive in held_figures(game, ctx.me):
            await _free(game, ctx, captive, game.figure(ctx.me), seat)


class FriendOfCaptive(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(game.are_friendly(figure, each) for each in held_figures(game, ctx.me))


_SLIPPERY = all_of(TARGET, AnyOf((CanUse("phasing_teleport"), CanUse("plasticity"))))
_GRAB = AttackTerms((CLOSE,), Aim.SINGLE, Except(CanUse("big_figure")), instead=Seize(), deals_damage=False)
_RESCUE = AttackTerms(aim=Aim.SINGLE, only=SOURCE, instead=Rescue(), deals_damage=False)

ABILITIES = (
    keyphrase(
        "capture",
        say(
            "POWER: a close attack for no damage that takes the target off the map. One captive bars "
            "Multiattack, and two bar close attacks."
        ),
        Action(Cost.POWER, MakeAttack(_GRAB), during=(Others(_SLIPPERY, (Adjust(Value.DEFENSE, 2),)),)),
        during(
            AtLeast(Captives(), 1),
            Action(Cost.POWER, Provided(IsHome(), Release()), "release"),
            Others(all_of(OPPOSING, FriendOfCaptive()), (Action(Cost.POWER, MakeAttack(_RESCUE), "rescue"),)),
            Deny("multiattack"),
        ),
        during(AtLeast(Captives(), 2), Cant(Ban.CLOSE_ATTACKS)),
        When(Moment.IS_KO, FreeAll()),
        protected=ALWAYS_PROTECTED,
    ),
    basic(
        "release",
        say(
            "POWER, wholly inside its starting area: KO a captive for double points, or triple for an "
            "archenemy."
        ),
    ),
    basic("rescue", say("POWER: hit the captor, for no damage, to set a friend free beside it.")),
)
