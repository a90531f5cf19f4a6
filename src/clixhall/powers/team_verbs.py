"""What only team abilities need of the vocabulary."""

from collections.abc import Callable

from clixhall.effects.conditions import Attacking, Every, Is, both
from clixhall.effects.selectors import CHOSEN, ME, OTHER, SOURCE, SUBJECT, TARGET, CanUse, all_of
from clixhall.effects.verbs import Apply, EndOwnEffects
from clixhall.engine.abilities import possessed
from clixhall.engine.asking import choose_option
from clixhall.engine.damage import healable
from clixhall.engine.decisions import Option
from clixhall.engine.durations import end_effects
from clixhall.engine.game import Game
from clixhall.engine.geometry import are_adjacent, can_see
from clixhall.engine.hooks import Adjust, Cant, Grant, Others
from clixhall.engine.nodes import Condition, Context, Selector, Verb
from clixhall.engine.rolls import reroll, roll
from clixhall.engine.terms import Ban
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import Card, Value
from clixhall.model.powers import UNCOPYABLE
from clixhall.model.state import Ending, Figure, FigureId
from clixhall.powers.making import during


def _team_options(game: Game, figures: list[Figure], besides: tuple[str, ...] = ()) -> list[Option]:
    teams = dict.fromkeys(team for figure in figures for team in figure.card.teams if team not in besides)
    return [Option(team, game.ability_name(team), ability=team) for team in teams if game.rules.ability(team)]


class CopyTeamAbility(Verb):
    """A wild card uses a team ability printed on a friend, until it picks again."""

    uncopyable: tuple[str, ...] = UNCOPYABLE
    needs_holder: bool = False
    """Whether the copy lasts only while a friend on the map possesses it."""

    def _friends(self, game: Game, ctx: Context) -> list[Figure]:
        me = game.figure(ctx.me)
        return [each for each in game.on_map() if each.id != me.id and game.are_friendly(me, each)]

    def _alternates(self, game: Game, ctx: Context) -> dict[str, Card]:
        """The alternate team abilities that friends have, unless their cards forbid copying."""
        friends = [each.id for each in self._friends(game, ctx)]
        cards = (piece.card for piece in game.state.pieces.values() if piece.card and piece.holder in friends)
        return {
            card.id: card for card in cards if card.type == "team_ability" and not card.detail("uncopyable")
        }

    def options(self, game: Game, ctx: Context) -> list[Option]:
        alternates = [Option(key, verbatim(card.name)) for key, card in self._alternates(game, ctx).items()]
        return _team_options(game, self._friends(game, ctx), self.uncopyable) + alternates

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return None if self.options(game, ctx) else say("No friend has a team ability that can be copied.")

    async def run(self, game: Game, ctx: Context) -> None:
        alternates = self._alternates(game, ctx)
        if team := await choose_option(
            game, ctx, "power", say("Choose a team ability."), self.options(game, ctx)
        ):
            await EndOwnEffects().run(game, ctx)
            card = alternates.get(team)
            effects = (
                [each for text in card.texts for each in game.read(card, text).effects]
                if card
                else [Grant(team)]
            )
            ctx.bind_word("copying", team)
            copy = (during(FriendPossesses(team), *effects),) if self.needs_holder else effects
            await Apply(ME, (during(Is(ME, CanUse(ctx.ability)), *copy),), Ending.GAME).run(game, ctx)


def copied_by(game: Game, figure: FigureId) -> list[str]:
    """What a wild card has chosen."""
    theirs = (each for each in game.state.lasting.values() if each.target == figure)
    return [word for each in theirs for name, word in each.words if name == "copying"]


class FriendPossesses(Condition):
    team: str

    def holds(self, game: Game, ctx: Context) -> bool:
        me = game.figure(ctx.me)
        friends = [each for each in game.on_map() if game.are_friendly(me, each)]
        badges = [
            piece.holder for piece in game.state.pieces.values() if piece.card and piece.card.id == self.team
        ]
        return any(
            self.team in each.card.teams or each.id in badges or game.can_use(each.id, possessed(self.team))
            for each in friends
        )


class NameEnemy(Verb):
    """Name an opposing team ability or figure, for +1 attack against it or -1 to its defense."""

    value: Value
    or_figure: bool = True
    who: Selector = ME

    async def _named(
        self, game: Game, ctx: Context, teams: list[Option], members: Callable[[str], Selector]
    ) -> Selector | None:
        """Ask for one of these teams, or a figure."""
        foes = game.foes(game.figure(ctx.me)) if self.or_figure else []
        options = teams + [Option(foe.id, verbatim(foe.name), foe.id) for foe in foes]
        if not (key := await choose_option(game, ctx, "power", say("Name an enemy."), options)):
            return None
        if key not in game.state.figures:
            return members(key)
        ctx.bind("chosen", FigureId(key))
        return CHOSEN

    async def run(self, game: Game, ctx: Context) -> None:
        teams = _team_options(game, game.foes(game.figure(ctx.me)))
        if (enemy := await self._named(game, ctx, teams, CanUse)) is None:
            return
        if self.value is Value.ATTACK:
            effect = during(both(Attacking(), Every(TARGET, enemy)), Adjust(Value.ATTACK, 1))
        else:
            effect = during(Attacking(), Others(all_of(TARGET, enemy), (Adjust(Value.DEFENSE, -1),)))
        await Apply(self.who, (during(Is(ME, CanUse(ctx.ability)), effect),), Ending.GAME).run(game, ctx)


class WouldComeAdjacent(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        me, move = game.figure(ctx.me), game.move
        if move is None or are_adjacent(game, me, game.figure(move.figure)):
            return False
        return bool(game.state.board.adjacent(me.mask) & move.destination)


class BarApproach(Verb):
    """The mover rolls a d6, and on 1-2 cannot end a move beside `me` this turn."""

    async def run(self, game: Game, ctx: Context) -> None:
        for mover in SUBJECT.select(game, ctx):
            if (await roll(game, mover.id, ctx.ability, (6,), ctx.me, needs=3))[0] < 3:
                await Apply(SUBJECT, (during(Is(OTHER, SOURCE), Cant(Ban.APPROACHING)),), Ending.TURN).run(
                    game, ctx
                )


class MistyReroll(Verb):
    async def run(self, game: Game, ctx: Context) -> None:
        if pending := game.roll:
            first = pending.faces
            await reroll(game, pending)
            if 1 not in pending.faces and 6 not in pending.faces:
                pending.faces = first


class CancelUse(Verb):
    """End the effect of the ability that the subject has just used."""

    async def run(self, game: Game, ctx: Context) -> None:
        theirs = [
            each.id
            for each in game.state.lasting.values()
            if each.ability == ctx.words.get("ability") and each.source in SUBJECT.ids(ctx)
        ]
        end_effects(game, lambda lasting: lasting.id in theirs[-1:])


class SeenBy(Selector):
    who: Selector

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(can_see(game, viewer, figure) for viewer in self.who.select(game, ctx))


class Healable(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return healable(figure, past_start=game.can_use(figure.id, "may:heal_past_start")) > 0


class InStartingArea(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(figure.mask >> at & 1 for at in game.state.sides[figure.force].area)
