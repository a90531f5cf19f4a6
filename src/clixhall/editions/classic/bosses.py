"""The Galactus scenario and Day of Vengeance: the players against one huge figure that is in no force."""

from dataclasses import replace

from clixhall.board.squares import distance, square, squares
from clixhall.board.terrain import Obstacle
from clixhall.editions.classic import stand_ins
from clixhall.editions.classic.menace import attack_costs, by_method, nearest_foes, strike_at
from clixhall.effects.amounts import Number
from clixhall.effects.by_hand import new_figure
from clixhall.effects.conditions import Is, WordIs, both
from clixhall.effects.flow import OnSuccess, Remember, steps
from clixhall.effects.selectors import ATTACKER, CHOSEN, ME, OPPOSING, OTHER, SOURCE
from clixhall.effects.verbs import ChangeCounter, KnockOut
from clixhall.engine.actions import finish, follow_up
from clixhall.engine.damage import leave_play
from clixhall.engine.decisions import Answer, Decision
from clixhall.engine.durations import begin_effect
from clixhall.engine.game import Game
from clixhall.engine.geometry import free_squares
from clixhall.engine.hooks import Cant, Deny, When
from clixhall.engine.nodes import Context, Effect
from clixhall.engine.rolls import throw
from clixhall.engine.scenario import Scenario
from clixhall.engine.setting_up import figure_of
from clixhall.engine.terms import Ban, Key, Moment, safeguard
from clixhall.engine.tokens import change_counter
from clixhall.engine.victory import end_game
from clixhall.model.cards import Card, Dial, StartingLine
from clixhall.model.events import (
    CardChanged,
    Counted,
    FigureAdded,
    SeatHandedOver,
    SideJoined,
    TerrainDestroyed,
    ZoneChanged,
)
from clixhall.model.forces import Entry
from clixhall.model.state import Duration, Ending, Figure, FigureId, Phase, Side, SideId, Zone
from clixhall.powers.making import grants
from clixhall.powers.team_verbs import CancelUse

BOSS = FigureId("boss")
TIMER = "timer"
SPIRIT_CLICKS = "spirit_dial"


def _shrugs_off(*powers: str) -> When:
    return When(
        Moment.USES, OnSuccess(5, CancelUse()), OPPOSING, both(WordIs("ability", powers), Is(CHOSEN, ME))
    )


def _give(game: Game, figure: FigureId, *effects: Effect) -> None:
    for effect in effects:
        begin_effect(game, Context(figure, BOSS, ("scenario",)), figure, effect, Duration(Ending.GAME))


def _times_since(game: Game, figure: FigureId, deed: str) -> int:
    """How often a deed has been done since this was last asked."""
    fresh = game.state.tally(figure, deed).total - game.state.tally(figure, f"seen:{deed}").total
    if fresh:
        game.emit(Counted(figure, f"seen:{deed}", fresh))
    return fresh


class BossScenario(Scenario):
    """Whoever's turn it is when the last dial is spent wins."""

    card: Card
    dials: int = 1
    by_computer: bool = False
    """Otherwise the players run it in turn."""

    @property
    def outlasts_rivals(self) -> bool:
        return True

    def standing_effects(self) -> tuple[Effect, ...]:
        return (
            *grants("may:be_a_boss", Key.IMMOBILE),
            Cant(Ban.GIVEN_TOKENS),
            When(Moment.TAKES_DAMAGE, Remember(OTHER, "offended")),
        )

    async def set_up(self, game: Game) -> None:
        await game.rules.set_up(game)
        state, side = game.state, len(game.state.sides)
        game.emit(SideJoined(Side(self.card.name, max(each.team for each in state.sides) + 1)))
        self.hand_to(game, state.order[0])
        dial = max(0, len(self.card.dials) - self.dials)
        line = StartingLine(600 * self.dials, self.card.dials[dial].clicks[0].number, dial)
        boss = figure_of(Entry(replace(self.card, lines=(line,))), BOSS, side)
        columns, rows = self.card.base
        centre = square(max(0, state.map.width - columns) // 2, max(0, state.map.height - rows) // 2)
        under = self.card.base.at(centre)
        crushed: list[Obstacle] = [
            *squares(state.board.blocking & under),
            *state.board.walls.inside(under).each(),
        ]
        for obstacle in crushed:
            game.emit(TerrainDestroyed(obstacle), rule="scenario")
        game.emit(FigureAdded(boss))
        fits = state.board.fitting(self.card.base, ~game.occupied(), uneven=True)
        at = min(squares(fits), key=lambda each: distance(each, centre), default=centre)
        game.emit(ZoneChanged(BOSS, Zone.MAP, at), rule="scenario")
        _give(game, BOSS, *self.standing_effects())

    def hand_to(self, game: Game, seat: SideId) -> None:
        side = len(game.state.setup.forces)
        if not self.by_computer and game.state.sides[side].run_by != seat:
            game.emit(SeatHandedOver(side, seat), rule="scenario")

    def seat_after(self, game: Game, side: SideId, places: int = 1) -> SideId:
        order = game.state.order
        later = [order[(order.index(side) + places + n) % len(order)] for n in range(len(order))]
        return next((each for each in later if not game.state.sides[each].is_out), side)

    async def after_action(self, game: Game) -> None:
        await self.strike_back(game)

    async def strike_back(self, game: Game) -> None:
        """It strikes at whoever damaged it, run by the player to that figure's left.

        A strike may be answered with more damage, as by the Mystics, and then it strikes again.
        """
        boss = game.figure(BOSS)
        while offenders := [each for each in game.foes(boss) if _times_since(game, each.id, "offended")]:
            for offender in offenders:
                self.hand_to(game, self.seat_after(game, offender.owner))
                await strike_at(game, BOSS, offender.id)

    def answer(self, game: Game, decision: Decision) -> Answer:
        return by_method(game, decision)

    async def judge(self, game: Game) -> None:
        state = game.state
        if state.phase is not Phase.SETUP and not game.figure(BOSS).is_on_map:
            end_game(game, state.sides[state.active].team, "scenario")


class GalactusScenario(BossScenario):
    """The timer drops after each player's turn. Past 1, everyone loses."""

    timer: int = 20

    def standing_effects(self) -> tuple[Effect, ...]:
        return *super().standing_effects(), _shrugs_off("outwit", "perplex")

    async def set_up(self, game: Game) -> None:
        await super().set_up(game)
        change_counter(game, BOSS, TIMER, self.timer)
        game.emit(Counted(BOSS, "dials_spent", game.figure(BOSS).dial))

    async def after_action(self, game: Game) -> None:
        await self._wind_back(game)
        await super().after_action(game)

    async def _wind_back(self, game: Game) -> None:
        """Spending a dial winds the timer back by a d6 less 2, at least 1, and never past its start."""
        state = game.state
        while state.tally(BOSS, "dials_spent").total < game.figure(BOSS).dial:
            game.emit(Counted(BOSS, "dials_spent"))
            (face,) = await throw(game, BOSS, TIMER, (3,))
            change_counter(game, BOSS, TIMER, min(max(1, face - 2), self.timer - state.counter(BOSS, TIMER)))

    async def after_turn(self, game: Game) -> None:
        await self.after_action(game)
        if game.figure(BOSS).is_on_map and not game.state.times_this_turn(BOSS, "dials_spent"):
            change_counter(game, BOSS, TIMER, -1)

    async def judge(self, game: Game) -> None:
        await super().judge(game)
        if game.state.phase not in (Phase.SETUP, Phase.OVER) and not game.state.counter(BOSS, TIMER):
            end_game(game, None, "scenario")


class SpectreScenario(BossScenario):
    """Angry Spirits gather round those who attack it. All of them read one endless dial."""

    spirit_dial: Dial = stand_ins.SPIRIT_DIAL

    def standing_effects(self) -> tuple[Effect, ...]:
        return (
            *super().standing_effects(),
            *grants("quintessence", "may:ignore_feedback"),
            Deny("phasing_teleport"),
            _shrugs_off("perplex"),
            When(Moment.IS_ATTACKED, Remember(ATTACKER, "provoked")),
            When(Moment.TAKES_DAMAGE, Remember(ME, "stung")),
        )

    async def set_up(self, game: Game) -> None:
        await super().set_up(game)
        change_counter(game, BOSS, SPIRIT_CLICKS, sum(await throw(game, BOSS, SPIRIT_CLICKS, (3, 4))))

    def _spirit_card(self, game: Game) -> Card:
        clicks = self.spirit_dial.clicks
        showing = replace(clicks[game.state.counter(BOSS, SPIRIT_CLICKS) % len(clicks)], number=1)
        return Card(
            "angry_spirit", "Angry Spirit", "bystander", dials=(Dial((showing,)),), lines=(StartingLine(0),)
        )

    def _spirits(self, game: Game) -> list[Figure]:
        return [each for each in game.on_map() if each.maker == BOSS]

    def _turn_spirit_dial(self, game: Game) -> None:
        card = self._spirit_card(game)
        for spirit in self._spirits(game):
            if spirit.card != card:
                game.emit(CardChanged(spirit.id, card, 1, 0), rule="scenario")

    def _raise_spirit(self, game: Game, beside: Figure) -> None:
        boss = game.figure(BOSS)
        spirit = new_figure(game, Entry(self._spirit_card(game)), boss.owner, BOSS)
        free, board = free_squares(game, spirit), game.state.board
        room = free & board.adjacent(beside.mask) or free & board.adjacent(boss.mask)
        if room and len(self._spirits(game)) < 2 + 2 * self.dials:
            game.emit(FigureAdded(replace(spirit, zone=Zone.MAP, at=next(squares(room)))), rule="scenario")
            turn = ChangeCounter(SOURCE, SPIRIT_CLICKS, Number("amount"))
            safe_from = map(safeguard, ("incapacitate", "mind_control", "support"))
            _give(
                game,
                spirit.id,
                When(Moment.WOULD_BE_DEALT_DAMAGE, steps(turn, KnockOut(ME))),
                When(Moment.TAKES_DAMAGE, turn),  # unavoidable damage, which gives no warning
                Cant(Ban.GIVEN_TOKENS),
                *grants(*safe_from),
            )

    async def _spirits_act(self, game: Game) -> None:
        """Control of them starts with the last player, and passes on each round."""
        self.hand_to(game, self.seat_after(game, game.state.order[-1], game.state.round - 1))
        for spirit in self._spirits(game):
            if game.figure(spirit.id).is_on_map:
                await follow_up(game, spirit.id, attack_costs(game, spirit.id))
                await finish(game)
                self._turn_spirit_dial(game)

    async def after_action(self, game: Game) -> None:
        self._turn_spirit_dial(game)
        if not game.figure(BOSS).is_on_map:
            for spirit in self._spirits(game):
                leave_play(game, spirit.id, Zone.REMOVED)
            return
        for attacker in game.foes(game.figure(BOSS)):
            for _ in range(_times_since(game, attacker.id, "provoked")):
                self._raise_spirit(game, attacker)
        await self.strike_back(game)
        for _ in range(_times_since(game, BOSS, "stung")):
            if (await throw(game, BOSS, "angry_spirits", (6,)))[0] <= 2:
                await self._spirits_act(game)
        self.hand_to(game, self.seat_after(game, game.state.order[0], game.state.round - 1))

    async def after_round(self, game: Game) -> None:
        """Unprovoked for a whole round, it attacks the nearest figure.

        Then one more spirit comes, and all act.
        """
        if not _times_since(game, BOSS, "was_attacked"):
            for nearest in nearest_foes(game, game.figure(BOSS))[:1]:
                await strike_at(game, BOSS, nearest.id)
        self._raise_spirit(game, game.figure(BOSS))
        await self._spirits_act(game)
