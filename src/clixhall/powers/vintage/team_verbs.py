"""What only the early team abilities need of the vocabulary."""

from dataclasses import replace

from clixhall.effects.conditions import Attacking, Every, Is, Not, both
from clixhall.effects.selectors import ME, SUBJECT, TARGET, AllOf, CanUse, all_of
from clixhall.effects.verbs import Apply, Deal
from clixhall.engine.abilities import possessed, text_id
from clixhall.engine.actions import token_refusal
from clixhall.engine.decisions import Option
from clixhall.engine.durations import begin_effect
from clixhall.engine.game import Game
from clixhall.engine.geometry import are_adjacent, surroundings
from clixhall.engine.hooks import Adjust, Cant, Grant, Others, Usable
from clixhall.engine.nodes import Condition, Context, Selector, Verb
from clixhall.engine.terms import Ban, Cost, Key
from clixhall.engine.tokens import give_token
from clixhall.engine.values import actions_left
from clixhall.model.cards import Value
from clixhall.model.events import ActionSpent
from clixhall.model.powers import CLASSIC_TEAM_ABILITIES, TEAM_ABILITIES
from clixhall.model.state import Duration, Ending, Figure
from clixhall.powers.making import during
from clixhall.powers.team_verbs import CopyTeamAbility, NameEnemy, copied_by
from clixhall.powers.teams import teammates

LANDING = "landing"
"""Bound as `move` when a soarer comes down where it is."""
_PASSED_OVER = Usable("passed_over")


def teams_of(game: Game, figure: Figure) -> list[str]:
    """The teams that it belongs to. A wild card that copies one does not (2010 rulebook, Wild Cards)."""
    given = (
        team
        for team in (*TEAM_ABILITIES, *CLASSIC_TEAM_ABILITIES)
        if game.can_use(figure.id, possessed(team))
    )
    return [team for team in dict.fromkeys((*figure.card.teams, *given)) if game.rules.ability(team)]


def _team_options(game: Game, figures: list[Figure]) -> list[Option]:
    teams = dict.fromkeys(team for figure in figures for team in teams_of(game, figure))
    return [Option(team, game.ability_name(team), ability=team) for team in teams]


class TeamMember(Selector):
    team: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return self.team in figure.card.teams or game.can_use(figure.id, possessed(self.team))


class CopyPossessedTeam(CopyTeamAbility):
    """A wild card also copies what a friend possesses by a rule or by its card."""

    def options(self, game: Game, ctx: Context) -> list[Option]:
        found = {option.key: option for option in super().options(game, ctx)}
        for option in _team_options(game, self._friends(game, ctx)):
            if option.key not in self.uncopyable:
                found.setdefault(option.key, option)
        return list(found.values())


class KeepCopy(Verb):
    """A copy outlives its last possessor until the action ends (2010 rulebook, Wild Cards)."""

    async def run(self, game: Game, ctx: Context) -> None:
        fallen = [team for each in SUBJECT.ids(ctx) for team in game.figure(each).card.teams]
        for team in copied_by(game, ctx.me):
            if team in fallen and not game.can_use(ctx.me, team):
                await Apply(ME, (Grant(team),), Ending.ACTION).run(game, ctx)


class NameEnemyMembers(NameEnemy):
    """Name an opposing figure or team, for +1 attack against it or its members.

    One attack has one attack value, so among other targets the bonus comes off the enemy's defense.
    """

    async def run(self, game: Game, ctx: Context) -> None:
        teams = _team_options(game, game.foes(game.figure(ctx.me)))
        if (enemy := await self._named(game, ctx, teams, TeamMember)) is None:
            return
        bonus = during(
            both(Is(ME, CanUse(ctx.ability)), Attacking()),
            during(Every(TARGET, enemy), Adjust(self.value, 1)),
            during(Not(Every(TARGET, enemy)), Others(all_of(TARGET, enemy), (Adjust(Value.DEFENSE, -1),))),
        )
        await Apply(self.who, (bonus,), Ending.GAME).run(game, ctx)


class DealUnreduced(Deal):
    """Damage that nobody reduces. Unlike unavoidable damage, it can be passed on."""

    async def run(self, game: Game, ctx: Context) -> None:
        for victim in self.who.select(game, ctx)[:1]:
            ban = Others(AllOf(), (Cant(Ban.REDUCING_DAMAGE),))
            with game.meanwhile(Context(victim.id, ctx.source, ctx.chain), (ban,)):
                await super().run(game, ctx)


class ComesAdjacentByItsAction(Condition):
    """The move under way is part of the mover's own action, and would bring it next to `me`."""

    def holds(self, game: Game, ctx: Context) -> bool:
        if (move := game.move) is None or all(frame.figure != move.figure for frame in game.actions):
            return False
        me, mover = game.figure(ctx.me), game.figure(move.figure)
        if are_adjacent(game, me, mover):
            return False
        if ctx.words.get("move") == LANDING:
            return not game.can_use(me.id, Key.AIRBORNE) and bool(
                game.state.board.adjacent(me.mask) & move.destination
            )
        return bool(surroundings(game, me, mover) & move.destination)


class ModifierIsOfPowerOrTeam(Condition):
    """The modifier being weighed is not that of terrain, an object, a feat, a trait or a symbol."""

    def holds(self, game: Game, ctx: Context) -> bool:
        name = ctx.words.get("ability", "")
        if ability := game.rules.ability(name):
            return ability.kind in ("power", "team")
        specials = (
            text for each in game.state.figures.values() for text in each.card.texts if text.is_special_power
        )
        cards = (piece.card for piece in game.state.pieces.values() if piece.card)
        alternates = (text for card in cards if card.type == "team_ability" for text in card.texts)
        return any(text_id(text) == name for text in (*specials, *alternates))


class Outranked(Selector):
    """Cheaper than `me`; or as dear, unless the player has chosen it over `me`."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        me = game.figure(ctx.me)
        if figure.points != me.points:
            return figure.points < me.points
        return not any(
            (each.target, each.source, each.effect) == (me.id, figure.id, _PASSED_OVER)
            for each in game.state.lasting.values()
        )


class AdjacentThisAction(Selector):
    """Adjacent to `me`, or so before either of the two moved in the action under way."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        me, starts = game.figure(ctx.me), {frame.figure: frame.start for frame in reversed(game.actions)}
        if are_adjacent(game, me, figure):
            return True
        if me.id not in starts and figure.id not in starts:
            return False
        before = [replace(each, at=starts.get(each.id, each.at)) for each in (me, figure)]
        return are_adjacent(game, *before)


class SettleTie(Verb):
    """Using Outwit is the player's choice among equals, and holds until this figure loses Outwit."""

    among: Selector

    async def run(self, game: Game, ctx: Context) -> None:
        me = game.figure(ctx.me)
        settled = [
            each.target
            for each in game.state.lasting.values()
            if (each.source, each.effect) == (me.id, _PASSED_OVER)
        ]
        for rival in self.among.select(game, ctx):
            if rival.points == me.points and rival.id not in settled:
                begin_effect(game, ctx, rival.id, _PASSED_OVER, Duration(Ending.GAME, needs="outwit"))


def _is_paying(game: Game, figure: Figure | None = None) -> bool:
    """Whether a costed action is under way, whose token and count are still to come."""
    outermost = game.actions[0] if game.actions else None
    if outermost is None or outermost.cost is Cost.FREE or outermost.is_nested:
        return False
    return figure is None or outermost.figure == figure.id


class CanSpareToken(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.tokens + _is_paying(game, figure) < 2


class CanSpareAction(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        me = game.figure(ctx.me)
        is_free = me.force == game.state.active and not _is_paying(game, me) and not token_refusal(game, me)
        return is_free and actions_left(game) > _is_paying(game)


class SpendAction(Verb):
    async def run(self, game: Game, ctx: Context) -> None:
        game.emit(ActionSpent(ctx.me))
        await give_token(game, ctx.me)


class Mobbed(Selector):
    """Adjacent to `me` and to a teammate that has attacked it this turn."""

    team: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        mob = (each for each in teammates(self.team).select(game, ctx) if are_adjacent(game, each, figure))
        is_begun = any(game.state.times_this_turn(each.id, f"attacked:{figure.id}") for each in mob)
        return is_begun and are_adjacent(game, game.figure(ctx.me), figure)


class HasOtherTeamToCopy(Condition):
    copy: CopyTeamAbility

    def holds(self, game: Game, ctx: Context) -> bool:
        keys = (option.key for option in self.copy.options(game, ctx))
        return any(key not in copied_by(game, ctx.me) and not game.can_use(ctx.me, key) for key in keys)
