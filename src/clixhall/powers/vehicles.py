"""Vehicles and their pilots (2021 rulings, Older symbols)."""

from clixhall.board.squares import first_square
from clixhall.effects.conditions import Acting, Not, both
from clixhall.effects.selectors import ADJACENT_FRIENDS, ME, CanUse, Except, HoldsObject, SingleBase, all_of
from clixhall.effects.verbs import Apply, Deal
from clixhall.engine.asking import choose_option, choose_squares
from clixhall.engine.decisions import ChooseSquares, Option
from clixhall.engine.durations import next_piece_id, settle
from clixhall.engine.game import Game
from clixhall.engine.geometry import covering, free_squares
from clixhall.engine.hooks import Action, Adjust, Cant, Grant, Others, When
from clixhall.engine.nodes import Condition, Context, Effect, Verb
from clixhall.engine.placing import place
from clixhall.engine.terms import Ban, Cost, DamageKind, How, Key, Moment, Timing
from clixhall.engine.values import printed
from clixhall.language import say
from clixhall.model.cards import Value
from clixhall.model.events import PieceAdded, ZoneChanged
from clixhall.model.powers import SLOT_OF
from clixhall.model.state import Ending, Figure, FigureId, Piece, Zone
from clixhall.powers.basics import basic
from clixhall.powers.keyphrases import keyphrase
from clixhall.powers.making import during, grants
from clixhall.powers.names import NAMES


def held_figures(game: Game, holder: FigureId) -> list[Figure]:
    return [each for each in game.state.figures.values() if each.zone is Zone.HELD and each.held_by == holder]


class IsPiloted(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        return bool(held_figures(game, ctx.me))


class IsOutermost(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        return len(game.actions) == 1


class Board(Verb):
    """`me` becomes the pilot of the source."""

    async def run(self, game: Game, ctx: Context) -> None:
        game.emit(ZoneChanged(ctx.me, Zone.HELD, held_by=ctx.source))
        settle(game)


async def set_beside(game: Game, ctx: Context, figure: Figure, holder: Figure, seat: int) -> None:
    """Put a figure that was off the map next to the one that held it, or as near as there is room."""
    decision = ChooseSquares(
        seat=seat,
        purpose="to",
        prompt=say("Choose where to place {name}.", name=figure.name),
        figure=ctx.me,
        candidates=free_squares(game, figure) & covering(figure, game.state.board.adjacent(holder.mask)),
        subject=figure.id,
    )
    await place(game, figure.id, next(iter(await choose_squares(game, decision)), holder.at))


class Disembark(Verb):
    async def run(self, game: Game, ctx: Context) -> None:
        for pilot in held_figures(game, ctx.me):
            await set_beside(game, ctx, pilot, game.figure(ctx.me), game.decider(pilot.id))


class Wreck(Verb):
    async def run(self, game: Game, ctx: Context) -> None:
        game.emit(PieceAdded(Piece(next_piece_id(game), "heavy", first_square(game.figure(ctx.me).mask))))
        await Disembark().run(game, ctx)


class BorrowFromPilot(Verb):
    """For this turn, take the pilot's printed attack, damage and range, or one of its attack or damage
    powers.
    """

    async def run(self, game: Game, ctx: Context) -> None:
        for pilot in held_figures(game, ctx.me):
            values = (Value.ATTACK, Value.DAMAGE, Value.RANGE)
            effects: dict[str, tuple[Effect, ...]] = {
                "values": tuple(Adjust(value, printed(pilot, value), How.REPLACE) for value in values)
            }
            effects |= {
                power: (Grant(power),)
                for power in pilot.shows.powers
                if SLOT_OF.get(power) in ("attack", "damage")
            }
            options = [Option(key, NAMES.get(key, say("Attack, damage and range"))) for key in effects]
            if key := await choose_option(game, ctx, "power", say("Choose what to borrow."), options):
                await Apply(ME, effects[key], Ending.TURN).run(game, ctx)


_COSTED = Acting((Cost.MOVE, Cost.CLOSE, Cost.RANGE, Cost.POWER, Cost.DOUBLE_POWER))
_DRIVERS = all_of(ADJACENT_FRIENDS, SingleBase(), Except(CanUse("vehicle")), Except(HoldsObject()))

VEHICLE = keyphrase(
    "vehicle",
    say(
        "Breaks away without a roll, and cannot be carried or mind controlled. An adjacent friend may "
        "board it; "
        "without a pilot each action deals it 1 unavoidable damage. It leaves a heavy object when KO'd."
    ),
    *grants(Key.AUTOMATIC_BREAK_AWAY, "safeguard:mind_control"),
    *map(Cant, (Ban.USING_OBJECTS, Ban.CARRIED, Ban.TAKING_ANOTHERS_HIT)),
    during(Not(IsPiloted()), Others(_DRIVERS, (Action(Cost.POWER, Board(), "board"),))),
    during(
        IsPiloted(), Action(Cost.POWER, Disembark(), "leave"), Action(Cost.FREE, BorrowFromPilot(), "borrow")
    ),
    When(
        Moment.ACTION_BEGINS,
        Deal(ME, 1, DamageKind.UNAVOIDABLE),
        only_if=both(Not(IsPiloted()), _COSTED, IsOutermost()),
        timing=Timing.IMMEDIATELY_AFTER,
    ),
    When(Moment.IS_KO, Wreck()),
    protected=("pulse_wave",),
)
VEHICLES = (
    VEHICLE,
    basic("board", say("POWER: become the pilot of an adjacent friendly vehicle.")),
    basic("leave", say("POWER: the pilot is placed next to the vehicle.")),
    basic("borrow", say("FREE: the vehicle borrows its pilot's values or one of its powers for the turn.")),
)
