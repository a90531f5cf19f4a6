"""Placing figures, and knocking them back. Neither is a move."""

from collections.abc import Sequence

from clixhall.board.movement import Gait, Walk
from clixhall.board.squares import SINGLE, STRIDE, Mask, Square, coordinates, mask_of, spread, square_name
from clixhall.engine.asking import choose_squares, pick
from clixhall.engine.damage import deal_damage
from clixhall.engine.decisions import ChooseOption, ChooseSquares, Option
from clixhall.engine.durations import settle
from clixhall.engine.game import Game
from clixhall.engine.geometry import DIRECTIONS, free_squares, gap
from clixhall.engine.nodes import About, other
from clixhall.engine.targeting import is_immune_to
from clixhall.engine.terms import Ban, DamageKind, Key, Moment, Quantity
from clixhall.engine.values import adjusted
from clixhall.engine.victory import opponents
from clixhall.engine.windows import announce
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.events import Counted, Placed, ZoneChanged
from clixhall.model.state import Figure, FigureId, Zone

LEFT_HOME = "left_starting_area"


def place_refusal(game: Game, figure: Figure, placer: Figure | None) -> Message | None:
    if placer and is_immune_to(game, figure, placer):
        return say("{name} is immune for now.", name=figure.name)
    if game.can_use(figure.id, Key.IMMOBILE) or game.cant(
        figure.id, Ban.PLACED, other(placer.id if placer else None)
    ):
        return say("{name} cannot be placed.", name=figure.name)
    return None


def nearest_free(game: Game, figure: Figure, at: Square) -> Mask:
    """The squares where a figure fits that are as close to one square as can be."""
    free, ring = free_squares(game, figure), 1 << at
    while free and not ring & free:
        ring = spread(ring)
    return ring & free


async def vacant_square(game: Game, figure: Figure, at: Square) -> Square | None:
    """The square itself if it is free; else an opponent picks the nearest (2021 powers card, Occupancy)."""
    nearest = nearest_free(game, figure, at)
    if nearest >> at & 1:
        return at
    decision = ChooseSquares(
        seat=game.seat_of(next(iter(opponents(game, figure.force)), figure.force)),
        purpose="occupancy",
        prompt=say("That square is taken. Choose where {name} goes.", name=figure.name),
        candidates=nearest,
        subject=figure.id,
    )
    return next(iter(await choose_squares(game, decision)), None)


def note_arrival(game: Game, figure_id: FigureId, by_way_of: Sequence[Square] = ()) -> None:
    """What every change of square brings with it. `by_way_of` has a move's earlier top-left squares."""
    figure, state = game.figure(figure_id), game.state
    if state.round <= 1 and not state.tally(figure_id, LEFT_HOME).total:
        home = mask_of(state.sides[figure.owner].area)
        if not all(figure.card.base.at(at) & home for at in (*by_way_of, figure.at)):
            game.emit(Counted(figure_id, LEFT_HOME))
    settle(game)


async def place(game: Game, figure_id: FigureId, at: Square, how: str = "placed") -> None:
    """Put a figure in a square, from the map or from off it."""
    if (vacant := await vacant_square(game, game.figure(figure_id), at)) is None:
        return
    if not game.figure(figure_id).is_on_map:
        game.emit(ZoneChanged(figure_id, Zone.MAP, vacant))
    game.emit(Placed(figure_id, vacant, how))
    note_arrival(game, figure_id)
    await announce(game, Moment.PLACED, figure_id)


def can_be_knocked_back(game: Game, figure: Figure, source: Figure) -> bool:
    if not figure.is_on_map or figure.card.base != SINGLE or figure.id == source.id:
        return False
    if place_refusal(game, figure, source) or game.cant(figure.id, Ban.KNOCKED_BACK, other(source.id)):
        return False
    return game.rules.is_knocked_back_by(game, figure, source)


def offset_from(source: Figure, figure: Figure) -> tuple[int, int]:
    """Columns and rows from the nearest square of the source's base."""
    (left, top), (x, y) = coordinates(source.at), coordinates(figure.at)
    columns, rows = source.card.base
    return x - min(max(x, left), left + columns - 1), y - min(max(y, top), top + rows - 1)


def knock_back_path(
    game: Game, source: Figure, figure: Figure, squares: int, direction: tuple[int, int] | None = None
) -> tuple[list[Square], str]:
    """The squares passed, and what ends the path: `distance`, `figure`, `terrain` or `fall`."""
    board, occupied = game.state.board, game.occupied(figure.id)
    dx, dy = direction or game.rules.knock_back_directions(*offset_from(source, figure))[0]
    path, level, ended_by = [figure.at], board.level(figure.at), "distance"
    is_airborne = game.can_use(figure.id, Key.AIRBORNE)
    walk = Walk(
        board,
        Gait(climbs=True, through_blocking=is_airborne, opens_doors=False),
        closed=0 if is_airborne else board.above(level),
    )
    while len(path) <= squares and (dx, dy) != (0, 0) and ended_by == "distance":
        ahead = Square(path[-1] + dx + dy * STRIDE)
        if not board.contains(ahead) or not walk.step(1 << path[-1])[0] >> ahead & 1:
            ended_by = "terrain"
        elif occupied >> ahead & 1:
            ended_by = "figure"
        else:
            path.append(ahead)
            ended_by = "fall" if board.level(ahead) < level and not is_airborne else ended_by
    while len(path) > 1 and board.blocking >> path[-1] & 1:
        path.pop()
    return path[1:], ended_by


async def _steer(game: Game, source: Figure, figure: Figure, squares: int) -> tuple[int, int]:
    paths = {way: knock_back_path(game, source, figure, squares, way)[0] for way in DIRECTIONS}
    ends = {square_name(path[-1]): (way, path[-1]) for way, path in paths.items() if path}
    decision = ChooseOption(
        seat=game.decider(source.id),
        purpose="option",
        prompt=say("Choose where {name} is knocked back to.", name=figure.name),
        figure=source.id,
        options=tuple(Option(name, verbatim(name), squares=(end,)) for name, (_, end) in ends.items()),
    )
    key = await pick(game, decision)
    return ends[key][0] if key else (0, 0)


async def _choose_direction(game: Game, source: Figure, figure: Figure) -> tuple[int, int]:
    directions = game.rules.knock_back_directions(*offset_from(source, figure))
    if len(directions) == 1:
        return directions[0]
    labels = {"straight": say("Straight"), "diagonal": say("Diagonally")}
    ways = dict(zip(labels, directions, strict=True))
    options = (
        Option(key, labels[key], squares=tuple(knock_back_path(game, source, figure, 1, way)[0]))
        for key, way in ways.items()
    )
    prompt = say("Which way is {name} knocked back?", name=figure.name)
    decision = ChooseOption(
        seat=game.decider(source.id),
        purpose="direction",
        prompt=prompt,
        figure=source.id,
        options=tuple(options),
    )
    return ways[await pick(game, decision) or "straight"]


async def knock_back(
    game: Game, source: Figure, distances: dict[FigureId, int], *, is_steered: bool = False
) -> None:
    """Place figures straight away from the source, the farthest first (2021 rulings, Knockback)."""
    for figure_id in sorted(distances, key=lambda each: -gap(source, game.figure(each))):
        figure = game.figure(figure_id)
        squares = adjusted(
            game,
            source.id,
            Quantity.KNOCK_BACK_SQUARES,
            distances[figure_id],
            About(numbers={"amount": distances[figure_id]}),
        )
        if not figure.is_on_map or squares <= 0:
            continue
        if is_steered or game.can_use(source.id, "may:steer_knock_back"):
            way = await _steer(game, source, figure, squares)
        else:
            way = await _choose_direction(game, source, figure)
        path, ended_by = knock_back_path(game, source, figure, squares, way)
        if path:
            game.emit(Counted(figure_id, f"shoved:{source.id}"))
            await place(game, figure_id, path[-1], "knocked_back")
        with game.attacking(None):
            damage = game.rules.knock_back_damage(game, figure, ended_by)
            await deal_damage(game, figure_id, damage, DamageKind.KNOCK_BACK, caused_by=source.force)
        await announce(game, Moment.KNOCKED_BACK, figure_id, about=other(source.id))
