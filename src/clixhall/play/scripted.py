"""A scenario written as data: where everything starts, and what each side must do to win."""

from typing import ClassVar

from clixhall.board.squares import Mask, Square, mask_of
from clixhall.engine.durations import next_piece_id
from clixhall.engine.game import Game
from clixhall.engine.scenario import Scenario
from clixhall.engine.setting_up import grant_theme_benefits, roll_initiative, start_with
from clixhall.engine.victory import end_game
from clixhall.model.events import Counted, DialTurned, OrderDecided, PieceAdded, TokensChanged, ZoneChanged
from clixhall.model.records import Node, Record
from clixhall.model.state import FigureId, GameState, Piece, SideId, Zone, side_key

STAGE, ROUNDS, ROUNDS_HELD = "scenario_stage", "scenario_rounds", "scenario_rounds_held"


class Goal(Node):
    def is_met(self, state: GameState, side: SideId) -> bool:
        raise NotImplementedError

    def named_figures(self) -> tuple[FigureId, ...]:
        return ()


class _FigureGoal(Goal):
    figure: FigureId

    def named_figures(self) -> tuple[FigureId, ...]:
        return (self.figure,)


class KnockOutGoal(Goal):
    """These figures are KO'd: all of them, or `count` of them. None of those in `sparing` is."""

    figures: tuple[FigureId, ...]
    count: int | None = None
    sparing: tuple[FigureId, ...] = ()

    def is_met(self, state: GameState, side: SideId) -> bool:
        fallen = {each.id for each in state.figures.values() if each.zone in (Zone.KO, Zone.REMOVED)}
        needed = len(self.figures) if self.count is None else self.count
        return len(fallen.intersection(self.figures)) >= needed and fallen.isdisjoint(self.sparing)

    def named_figures(self) -> tuple[FigureId, ...]:
        return self.figures + self.sparing


class ReachGoal(_FigureGoal):
    """The figure stands on one of the squares."""

    squares: tuple[Square, ...]

    def is_met(self, state: GameState, side: SideId) -> bool:
        figure = state.figures[self.figure]
        return figure.is_on_map and bool(figure.mask & mask_of(self.squares))


class HoldGoal(Goal):
    """This many rounds have ended with the side having the most figures on the squares."""

    squares: tuple[Square, ...]
    rounds: int

    def is_held(self, state: GameState, side: SideId) -> bool:
        area = mask_of(self.squares)
        there = [each.force for each in state.figures.values() if each.is_on_map and each.mask & area]
        return all(
            there.count(side) > there.count(rival) for rival in range(len(state.sides)) if rival != side
        )

    def is_met(self, state: GameState, side: SideId) -> bool:
        return state.tally(side_key(side), ROUNDS_HELD).total >= self.rounds


class OutlastGoal(Goal):
    """This many rounds have ended."""

    rounds: int

    def is_met(self, state: GameState, side: SideId) -> bool:
        return state.tally(side_key(0), ROUNDS).total >= self.rounds


class DeedGoal(_FigureGoal):
    """The figure has a deed in its history, such as `moved`, `attacked`, `damaged` or `used:outwit`."""

    deed: str
    times: int = 1

    def is_met(self, state: GameState, side: SideId) -> bool:
        return state.tally(self.figure, self.deed).total >= self.times


class TokensGoal(_FigureGoal):
    tokens: int

    def is_met(self, state: GameState, side: SideId) -> bool:
        return state.figures[self.figure].tokens == self.tokens


class Posting(Record):
    figure: FigureId
    at: Square
    click: int | None = None
    tokens: int = 0


class Prop(Record):
    kind: str
    at: Square


class Victory(Record):
    """A way for a side to win, besides KOing all its foes: these goals, one after another."""

    side: SideId
    stages: tuple[Goal, ...]


class Scripted(Scenario):
    id: str
    postings: tuple[Posting, ...] = ()
    """Where the figures start. With none, the players set up as the edition says."""
    props: tuple[Prop, ...] = ()
    victories: tuple[Victory, ...] = ()

    async def set_up(self, game: Game) -> None:
        if not self.postings:
            await game.rules.set_up(game)
            return
        await self._order_turns(game)
        grant_theme_benefits(game)
        for posting in self.postings:
            game.emit(ZoneChanged(posting.figure, Zone.MAP, posting.at), rule="deploy")
            if posting.click:
                game.emit(DialTurned(posting.figure, posting.click), rule="scenario")
            if posting.tokens:
                game.emit(TokensChanged(posting.figure, posting.tokens, posting.tokens), rule="scenario")
        for prop in self.props:
            game.emit(PieceAdded(Piece(next_piece_id(game), prop.kind, prop.at)), rule="deploy")

    async def _order_turns(self, game: Game) -> None:
        start_with(game, await roll_initiative(game))

    async def after_round(self, game: Game) -> None:
        game.emit(Counted(side_key(0), ROUNDS), rule="scenario")
        for side, goal in self._goals():
            if isinstance(goal, HoldGoal) and goal.is_held(game.state, side):
                game.emit(Counted(side_key(side), ROUNDS_HELD), rule="scenario")

    async def judge(self, game: Game) -> None:
        state = game.state
        for number, victory in enumerate(self.victories):
            for goal in victory.stages[self.stage(state, number) :]:
                if not goal.is_met(state, victory.side):
                    break
                game.emit(Counted(side_key(0), f"{STAGE}:{number}"), rule="scenario")
            else:
                end_game(game, state.sides[victory.side].team, "scenario")
                return

    def stage(self, state: GameState, victory: int = 0) -> int:
        """How many stages of a way to win are done."""
        return state.tally(side_key(0), f"{STAGE}:{victory}").total

    def _goals(self) -> list[tuple[SideId, Goal]]:
        return [(victory.side, goal) for victory in self.victories for goal in victory.stages]

    def destination(self, figure: FigureId) -> Mask:
        """The squares that a figure should reach or hold, for the computer to head for."""
        return mask_of(
            at
            for _, goal in self._goals()
            if isinstance(goal, HoldGoal) or (isinstance(goal, ReachGoal) and goal.figure == figure)
            for at in goal.squares
        )

    def quarry(self, side: SideId) -> tuple[FigureId, ...]:
        """The figures whose KO brings a side's victory nearer."""
        goals = (goal for own, goal in self._goals() if own == side and isinstance(goal, KnockOutGoal))
        return tuple(figure for goal in goals for figure in goal.figures)


class Drill(Scripted):
    """A lesson: only the first side takes turns, and it goes on until its stages are done."""

    outlasts_rivals: ClassVar[bool] = True

    async def _order_turns(self, game: Game) -> None:
        game.emit(OrderDecided((0,)), rule="scenario")
