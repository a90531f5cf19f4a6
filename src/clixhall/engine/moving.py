"""Making a move: breaking away, moving, handling an object, and setting passengers down."""

from itertools import pairwise

from clixhall.board.movement import obstacles_crossed
from clixhall.board.squares import Edge, Mask, Square, distance, mask_of, squares
from clixhall.board.terrain import Obstacle
from clixhall.engine.asking import choose_squares
from clixhall.engine.bases import BaseTurned, turned
from clixhall.engine.damage import take_ground_away
from clixhall.engine.decisions import ChooseSquares, Route
from clixhall.engine.destroying import destroy
from clixhall.engine.frames import ActionEnds, PendingMove
from clixhall.engine.game import Game
from clixhall.engine.geometry import covering, free_squares
from clixhall.engine.nodes import About, Context, other
from clixhall.engine.placing import note_arrival, place, vacant_square
from clixhall.engine.rolls import BREAK_AWAY_ROLL, roll
from clixhall.engine.routes import ChooseRoute, Demand, MoveOptions, move_refusal, smashes
from clixhall.engine.terms import Moment
from clixhall.engine.values import value_of
from clixhall.engine.windows import announce
from clixhall.language import say
from clixhall.model.cards import Value
from clixhall.model.events import BreakAwayTried, Counted, Moved, PieceMoved
from clixhall.model.state import Figure, FigureId


def speed_of(game: Game, figure: Figure) -> int:
    return value_of(game, figure, Value.SPEED)


async def move(
    game: Game,
    ctx: Context,
    mover: FigureId,
    steps: int | None = None,
    *,
    optional: bool = False,
    purpose: str = "to",
    confined_to: Mask = -1,
    demand: Demand | None = None,
) -> int:
    """Move up to `steps`, or the speed value, as `ctx.me`'s player directs. Gives the squares moved.

    A failed break away raises ActionEnds.
    """
    frame = game.actions[-1] if game.actions and game.actions[-1].figure == mover else None
    broke_from = frame.broke_from if frame else []
    while not move_refusal(game, figure := game.figure(mover)):
        most = speed_of(game, figure) if steps is None else steps
        options = MoveOptions(game, figure, most, tuple(broke_from), confined_to, demand)
        if demand and not any(options.routes()):
            break
        decision = ChooseRoute(
            seat=game.decider(ctx.me),
            purpose=purpose,
            prompt=say("Move {name} up to 1 square.", name=figure.name)
            if options.steps == 1
            else say("Move {name} up to {steps} squares.", name=figure.name, steps=options.steps),
            figure=ctx.me,
            ability=ctx.ability,
            optional=optional,
            options=options,
        )
        route = await game.ask(decision)
        if not isinstance(route, Route) or not game.figure(mover).is_on_map:
            break
        if frame:
            frame.has_done_something = True
        path = options.path(route) or [figure.at]
        await _break_away(game, options)
        broke_from += [foe.id for foe in options.holders]
        if await _is_still_open(game, options, route):
            if frame:
                frame.path, frame.was_stopped = path, options.ends_move(path)
                frame.trail |= mask_of(path[1:])
            await _travel(game, ctx, figure, route, path, options.steps - len(path) + 1)
            return len(path) - 1
        optional, purpose = True, "instead"
    return 0


async def _break_away(game: Game, options: MoveOptions) -> None:
    """One roll covers all adjacent foes (2021 rulebook, Breaking Away)."""
    me, needs = options.figure.id, options.break_away_needs
    about = other(*(foe.id for foe in options.holders))
    if needs == 7:
        return
    if needs is not None:
        (face,) = await roll(game, me, BREAK_AWAY_ROLL, (6,), needs=needs)
        game.emit(BreakAwayTried(me, face >= needs))
        about = About(about.figures, {"roll": face})
        if face < needs:
            await announce(game, Moment.FAILS_TO_BREAK_AWAY, me, about=about)
            raise ActionEnds
    if options.holders:
        await announce(game, Moment.BREAKS_AWAY, me, about=about)


async def _is_still_open(game: Game, options: MoveOptions, route: Route) -> bool:
    """Let others react to where the move is going, which may close that square to it."""
    figure, before = options.figure, game.events_so_far
    outer, game.move = game.move, PendingMove(figure.id, options.landed(route).mask)
    await announce(game, Moment.WOULD_MOVE, figure.id)
    game.move = outer
    if not game.figure(figure.id).is_on_map:
        return False
    if before == game.events_so_far:
        return True
    now = MoveOptions(game, game.figure(figure.id), options.steps)
    return now.path(Route(route.to, turn=route.turn)) is not None or now.path(route) is not None


async def _travel(
    game: Game, ctx: Context, figure: Figure, route: Route, path: list[Square], spare: int
) -> None:
    lifts_first = route.pick_up is not None and bool(game.state.board.blocking >> route.pick_up & 1)
    if lifts_first:
        await _handle_object(game, figure.id, route)
    crossed = obstacles_crossed(game.state.board, path) if smashes(game, figure) else []
    passed = tuple(
        each.id for each in game.on_map() if each.mask & mask_of(path[1:]) and each.id != figure.id
    )
    top_lefts = [Square(at - path[0] + figure.at) for at in path[:-1]]
    top_lefts = [at for at in top_lefts if game.state.board.contains(at)]
    landing = turned(figure) if route.turn else figure
    for obstacle in [each for each in crossed if _is_under(landing.card.base.at(route.to), each)]:
        await destroy(game, obstacle, figure.id)
        crossed.remove(obstacle)
    end = await vacant_square(game, landing, route.to) if route.turn or route.to != figure.at else None
    if route.turn and end is not None:
        game.emit(BaseTurned(figure.id))
    game.emit(Moved(figure.id, (*top_lefts, figure.at if end is None else end)))
    note_arrival(game, figure.id, top_lefts[1:])
    for obstacle in crossed:
        await destroy(game, obstacle, figure.id)
    if not lifts_first:
        await _handle_object(game, figure.id, route)
    for passenger in route.carry:
        await _set_down(game, ctx, figure.id, passenger)
    numbers = {
        "squares": len(path) - 1,
        "straight": int(len({b - a for a, b in pairwise(path)}) == 1),
        "spare": spare,
    }
    about = About({"passed": passed, "carried": route.carry}, numbers)
    for name, found in about.figures.items():
        if found:  # for the rest of the effect
            ctx.bind(name, *dict.fromkeys((*ctx.figures.get(name, ()), *found)))
    await announce(game, Moment.MOVED, figure.id, about=about)


def _is_under(base: Mask, obstacle: Obstacle) -> bool:
    return all(base >> at & 1 for at in (obstacle if isinstance(obstacle, Edge) else (obstacle,)))


async def _handle_object(game: Game, mover: FigureId, route: Route) -> None:
    if route.pick_up is not None:
        piece = MoveOptions(game, game.figure(mover), 0).liftable.get(route.pick_up)
        if piece:
            take_ground_away(game, piece)
            game.emit(PieceMoved(piece.id, holder=mover))
            await announce(game, Moment.PICKS_UP, mover)
    elif route.put_down is not None and (held := game.state.held_by(mover)):
        game.emit(PieceMoved(held.id, route.put_down))


async def _set_down(game: Game, ctx: Context, carrier_id: FigureId, passenger_id: FigureId) -> None:
    """A passenger is placed adjacent. With no room it stays where it was."""
    carrier, passenger = game.figure(carrier_id), game.figure(passenger_id)
    room = free_squares(game, passenger) & covering(passenger, game.state.board.adjacent(carrier.mask))
    if not (room and carrier.is_on_map and passenger.is_on_map):
        if game.rules.stranded_count_as_carried:
            game.emit(Counted(passenger_id, "carried"))
        return
    decision = ChooseSquares(
        seat=game.decider(ctx.me),
        purpose="carry",
        prompt=say("Set {name} down beside {carrier}.", name=passenger.name, carrier=carrier.name),
        figure=ctx.me,
        candidates=room,
        subject=passenger_id,
        suggested=min(squares(room), key=lambda at: distance(at, passenger.at)),
        why_not=say("a passenger needs a free square adjacent to its carrier"),
    )
    for at in await choose_squares(game, decision):
        game.emit(Counted(passenger_id, f"borne:{carrier_id}"))
        await place(game, passenger_id, at, "carried")
        await announce(game, Moment.CARRIED, passenger_id, about=other(carrier_id))
