"""The steps of setting up. Each edition puts them in its own order."""

from collections import Counter
from dataclasses import replace

from clixhall.board.squares import (
    MAX_SIDE,
    Mask,
    Square,
    coordinates,
    distance,
    mask_of,
    spread,
    square,
    squares,
)
from clixhall.engine.asking import choose_squares, pick
from clixhall.engine.decisions import ChooseOption, ChooseSquares, Option
from clixhall.engine.durations import begin_effect, next_piece_id
from clixhall.engine.game import Game
from clixhall.engine.geometry import covering
from clixhall.engine.nodes import Context
from clixhall.engine.victory import roll_off
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import Card, keyword_key
from clixhall.model.events import (
    AreaChosen,
    FigureAdded,
    MapChosen,
    OrderDecided,
    PieceAdded,
    SideJoined,
    ZoneChanged,
)
from clixhall.model.forces import Entry, Force
from clixhall.model.maps import open_field
from clixhall.model.state import (
    MODEL_OBJECTS,
    OBJECT_KINDS,
    Duration,
    Ending,
    Figure,
    FigureId,
    Piece,
    Side,
    SideId,
    Zone,
)

SPECIAL_OBJECT_GAP = 5
"""Special objects start at least this far from every starting area."""


def side_letter(side: SideId) -> str:
    return chr(ord("a") + side)


def figure_of(entry: Entry, figure_id: FigureId, side: SideId, zone: Zone = Zone.WAITING) -> Figure:
    line = entry.starting_line
    clicks = entry.card.dials[line.dial].by_number
    click = line.click if line.click in clicks else min(clicks)
    figure = Figure(figure_id, entry.card, side, side, entry.own_points, zone, paid_texts=entry.paid_texts)
    return replace(figure, dial=line.dial, click=click, start_click=click)


def piece_kind(card: Card) -> str:
    if card.type not in ("object", "equipment"):
        return "card"
    size = card.detail("object_size").removeprefix("ultra_")
    return size if size in OBJECT_KINDS else "light"


def bring_forces(game: Game) -> None:
    """Reveal the forces. Figure `a1` is the first of side 0, and sideline figures follow the others."""
    setup = game.state.setup
    names = Counter(entry.card.name for force in setup.forces for entry in force.figures)
    seen: Counter[str] = Counter()
    if setup.map:
        game.emit(MapChosen(setup.map))
    for side, force in enumerate(setup.forces):
        themes = game.rules.themes(force, setup.build_total)
        theme = force.theme if force.theme in themes else next(iter(themes), "")
        game.emit(SideJoined(Side(force.name, setup.teams[side] if setup.teams else side, theme)))
        entries = [*force.figures, *(entry for entry in force.sideline if entry.card.is_figure)]
        for number, entry in enumerate(entries, 1):
            zone = Zone.WAITING if number <= len(force.figures) else Zone.SIDELINE
            figure = figure_of(entry, FigureId(f"{side_letter(side)}{number}"), side, zone)
            seen[entry.card.name] += 1
            is_twin = names[entry.card.name] > 1 or seen[entry.card.name] > 1
            game.emit(FigureAdded(replace(figure, twin=seen[entry.card.name] if is_twin else 0)))
            for card, points in zip(entry.assigned, entry.assigned_points, strict=True):
                piece = Piece(
                    next_piece_id(game), piece_kind(card), None, figure.id, True, side, card, points
                )
                game.emit(PieceAdded(piece))
        for entry in force.entries:
            if not entry.card.is_figure and piece_kind(entry.card) == "card":
                game.emit(
                    PieceAdded(
                        Piece(next_piece_id(game), "card", owner=side, card=entry.card, points=entry.points)
                    )
                )


def theme_members(game: Game, side: SideId) -> list[Figure]:
    theme = keyword_key(game.state.sides[side].theme)
    starting = (each for each in game.state.figures.values() if each.zone in (Zone.WAITING, Zone.MAP))
    return [each for each in starting if each.owner == side and theme and theme in each.card.keyword_set]


async def roll_initiative(game: Game) -> SideId:
    """The winner of 2d6 with the themed teams' bonuses, unless the first player was agreed."""
    setup = game.state.setup
    if setup.first_player is not None:
        return setup.first_player
    sides = range(len(setup.forces))
    bonuses = game.rules.initiative_bonuses([len(theme_members(game, side)) for side in sides])
    return await roll_off(game, dict(zip(sides, bonuses, strict=True)), "initiative")


def start_with(game: Game, first: SideId) -> tuple[SideId, ...]:
    """Play goes round the table from the first player. Partners who sit together play one after the other."""
    sides = game.state.sides[: len(game.state.setup.forces)]
    while first and sides[first - 1].team == sides[first].team:
        first -= 1
    game.emit(OrderDecided(tuple((first + n) % len(sides) for n in range(len(sides)))))
    return game.state.order


async def ask_side(game: Game, side: SideId, purpose: str, prompt: Message, options: list[Option]) -> int:
    """Ask a side to pick from a list, and give the index."""
    key = await pick(game, ChooseOption(seat=side, purpose=purpose, prompt=prompt, options=tuple(options)))
    return next(n for n, option in enumerate(options) if option.key == key)


async def choose_map(game: Game, side: SideId) -> None:
    setup = game.state.setup
    if setup.map is None:
        maps = (
            setup.forces[side].maps
            or [each for force in setup.forces for each in force.maps]
            or [open_field(16, 24)]
        )
        options = [Option(str(n), verbatim(each.name)) for n, each in enumerate(maps)]
        game.emit(MapChosen(maps[await ask_side(game, side, "map", say("Choose the map."), options)]))


def _area_name(game: Game, area: Mask) -> Message:
    points = [coordinates(at) for at in squares(area)]
    x = sum(x + 0.5 for x, _ in points) / len(points) / game.state.map.width
    y = sum(y + 0.5 for _, y in points) / len(points) / game.state.map.height
    names = (
        (say("North-west"), say("North"), say("North-east")),
        (say("West"), say("Centre"), say("East")),
        (say("South-west"), say("South"), say("South-east")),
    )
    return names[int(y * 3)][int(x * 3)]


async def choose_areas(game: Game, order: list[SideId], areas: list[Mask]) -> None:
    """Each side in turn takes one of the areas that are left."""
    left = list(areas)
    for side in order:
        options = [
            Option(str(n), _area_name(game, area), squares=tuple(squares(area)))
            for n, area in enumerate(left)
        ]
        chosen = await ask_side(game, side, "area", say("Choose your starting area."), options)
        game.emit(AreaChosen(side, options[chosen].squares))
        left.pop(chosen)


def _room(game: Game, figure: Figure, extra_rows: int) -> Mask:
    """Where a figure may start. An area that is too small grows, a row at a time, until it fits."""
    board = game.state.board
    area = spread(mask_of(game.state.sides[figure.owner].area), extra_rows) & board.all
    for uneven in (False, True):
        grown = area
        anywhere = board.fitting(figure.card.base, ~game.occupied(), uneven=uneven)
        while anywhere:
            if room := anywhere & covering(figure, area) & ~covering(figure, board.all & ~grown):
                return room
            if grown == board.all:
                return anywhere
            grown = spread(grown) & board.all
            area = area if anywhere & covering(figure, area) else grown
    return 0


def rows_to_add(game: Game) -> int:
    """How many rows every starting area must grow by for the most crowded one to hold its force."""
    state, rows = game.state, 0
    for side in state.order:
        waiting = (
            each for each in state.figures.values() if each.owner == side and each.zone is Zone.WAITING
        )
        needed, area = sum(each.mask.bit_count() for each in waiting), mask_of(state.sides[side].area)
        while (
            rows < MAX_SIDE
            and (spread(area, rows) & state.board.all & ~state.board.blocking).bit_count() < needed
        ):
            rows += 1
    return rows


async def deploy(game: Game, side: SideId, extra_rows: int = 0) -> None:
    """Put a side's figures in its starting area, the largest bases first."""
    waiting = [
        each for each in game.state.figures.values() if each.owner == side and each.zone is Zone.WAITING
    ]
    game_map = game.state.map
    for figure in sorted(waiting, key=lambda each: -each.mask.bit_count()):
        if not (room := _room(game, figure, extra_rows)):
            game.emit(ZoneChanged(figure.id, Zone.SIDELINE), rule="no_room")
            continue
        friends = [each.at for each in game.force(side)]

        def remoteness(at: Square, friends: list[Square] = friends) -> float:
            x, y = coordinates(at)
            off_centre = abs(2 * x + 1 - game_map.width) + abs(2 * y + 1 - game_map.height)
            return off_centre + 3 * min((distance(at, friend) for friend in friends), default=0)

        decision = ChooseSquares(
            seat=side,
            purpose="deploy",
            prompt=say("Place {name} in your starting area.", name=figure.name),
            figure=figure.id,
            candidates=room,
            subject=figure.id,
            suggested=min(squares(room), key=remoteness),
            why_not=say("it is not a free square of your starting area"),
        )
        for at in await choose_squares(game, decision):
            game.emit(ZoneChanged(figure.id, Zone.MAP, at), rule="deploy")


def pieces_to_place(force: Force, most: int = 3) -> list[tuple[str, Entry | None]]:
    """A force's special objects, then its standard ones, up to the limit."""
    special = [(piece_kind(each.card), each) for each in force.entries if piece_kind(each.card) != "card"]
    standard: list[tuple[str, Entry | None]] = [(kind, None) for kind in force.objects]
    return [*special, *standard[: max(0, most - len(special))]]


async def place_piece(game: Game, side: SideId, kind: str, entry: Entry | None, avoiding: Mask = 0) -> None:
    """Put an object or marker outside the starting areas; a special one well away from them."""
    state = game.state
    board, areas = state.board, mask_of(at for each in state.sides for at in each.area)
    taken = mask_of(piece.at for piece in state.pieces.values() if piece.at is not None)
    room = board.all & ~(board.blocking | areas | taken | avoiding | game.occupied())
    room = (room & ~spread(areas, SPECIAL_OBJECT_GAP - 1) or room) if entry else room
    home, crowded = state.sides[side].area, spread(taken)
    centre = square(board.width // 2, board.height // 2)

    def awkwardness(at: Square) -> int:
        """Best a short move from home, towards the middle, and clear of other pieces."""
        return (
            2 * abs(distance(at, home[len(home) // 2]) - 4) + distance(at, centre) + 3 * (crowded >> at & 1)
        )

    decision = ChooseSquares(
        seat=side,
        purpose="object",
        prompt=say(
            "Place {name} outside the starting areas.", name=entry.card.name if entry else piece_name(kind)
        ),
        optional=entry is None,
        candidates=room,
        subject=MODEL_OBJECTS.get(kind, kind),
        suggested=min(squares(room), key=awkwardness, default=None),
        why_not=say("it is taken, or too near a starting area"),
    )
    for at in await choose_squares(game, decision):
        card, points = (entry.card, entry.points) if entry else (None, 0)
        piece = Piece(next_piece_id(game), kind, at, owner=side, card=card, points=points)
        game.emit(PieceAdded(as_model(piece)), rule="deploy")


def as_model(piece: Piece) -> Piece:
    """A piece whose kind names a 3D object becomes an object of that weight."""
    return (
        replace(piece, kind=MODEL_OBJECTS[piece.kind], name=piece.kind)
        if piece.kind in MODEL_OBJECTS
        else piece
    )


def piece_name(kind: str) -> Message:
    names = {
        "light": say("a light object"),
        "heavy": say("a heavy object"),
        "immobile": say("an immobile object"),
        "hindering": say("a hindering marker"),
        "blocking": say("a blocking marker"),
        "elevated": say("an elevated marker"),
        "water": say("a water marker"),
        "smoke": say("a smoke marker"),
        "debris": say("a debris marker"),
    }
    return names.get(MODEL_OBJECTS.get(kind, kind), say("a marker"))


def grant_theme_benefits(game: Game) -> None:
    for side in range(len(game.state.setup.forces)):
        members = theme_members(game, side)
        for figure in game.force(side) if members else ():
            ctx = Context(figure.id, figure.id, ("themed_team",))
            for effect in game.rules.theme_benefits(len(members)):
                begin_effect(game, ctx, figure.id, effect, Duration(Ending.GAME))
