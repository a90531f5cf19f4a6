"""From a situation's keys to the set-up of a match."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Protocol

from clixhall.board.squares import MAX_SIDE, Edge, Square, mask_of, parse_edge, parse_square
from clixhall.editions import EDITIONS, ruleset
from clixhall.engine.hooks import Grant
from clixhall.engine.placing import LEFT_HOME
from clixhall.engine.setting_up import as_model, figure_of
from clixhall.judge.schema import ClickPart, FigurePart, MapPart, Situation
from clixhall.language import InputError, naming, say
from clixhall.model.cards import Card, CardText, Click, Dial, StartingLine
from clixhall.model.codec import parse_base
from clixhall.model.events import AreaChosen, Counted, CounterSet, EffectBegan, Event, Scored
from clixhall.model.forces import Entry, Force, Setup
from clixhall.model.maps import TERRAIN_LETTERS, GameMap, Wall, open_field
from clixhall.model.powers import CLASSIC_TEAM_ABILITIES, SLOTS, STANDARD_POWERS, TEAM_ABILITIES, special
from clixhall.model.state import (
    MODEL_OBJECTS,
    OBJECT_KINDS,
    TERRAIN_OF_MARKER,
    Duration,
    Ending,
    Figure,
    FigureId,
    Lasting,
    Piece,
    PieceId,
    Zone,
)
from clixhall.play.positions import Position

SIDES = "ABCD"
_CLICK_POWERS = (*STANDARD_POWERS, "stop", *map(special, SLOTS))
_SYMBOLS = ("indomitable", "sharpshooter", "transporter", "duo")
_OTHER_NAMES = {"move:adjacent": "moves_past", "target:move_through": "target:characters"}
"""No card prints these two, but a situation may pair any symbol with moving or with targeting."""


class Shelves(Protocol):
    """Where a situation finds the units and maps that it names."""

    def card(self, unit_id: str, /) -> Card: ...

    def map(self, name: str, /) -> GameMap: ...


def _known(names: list[str], known: tuple[str, ...]) -> tuple[str, ...]:
    for name in names:
        if name not in known:
            raise InputError(say("“{name}” is not known here.", name=name[:40]))
    return tuple(names)


def square_on(game_map: GameMap, name: str) -> Square:
    if not game_map.board.contains(at := parse_square(name)):
        raise InputError(say("{square} is not on the map.", square=name))
    return at


def _grid(rows: list[str], letters: str, width: int, height: int) -> tuple[str, ...]:
    if rows and (len(rows) != height or any(len(row) != width for row in rows)):
        raise InputError(say("give {height} rows of {width} squares each.", width=width, height=height))
    if wrong := next((letter for row in rows for letter in row if letter not in letters), None):
        raise InputError(say("“{letter}” is not one of {letters}.", letter=wrong, letters=" ".join(letters)))
    return tuple(rows)


def build_map(part: MapPart, shelves: Shelves) -> GameMap:
    if part.name:
        return shelves.map(part.name)
    shape = part.rows or part.elevation or open_field(12, 12).rows
    width, height = len(shape[0]), len(shape)
    if not (0 < width <= MAX_SIDE and height <= MAX_SIDE):
        raise InputError(say("a map has from 1 to {most} squares a side.", most=MAX_SIDE))
    with naming("rows"):
        rows = _grid([row.lower() for row in part.rows], "".join(TERRAIN_LETTERS.values()), width, height)
    with naming("elevation"):
        elevation = _grid(part.elevation, "123456", width, height)
    with naming("indoor"):
        roof = part.indoor if isinstance(part.indoor, list) else ["i" * width] * height * part.indoor
        bare = GameMap(
            "situation",
            "Situation",
            rows or ("." * width,) * height,
            elevation,
            _grid(roof, "i.", width, height),
        )

    def edge(name: str) -> Edge:
        found = parse_edge(name)
        if not found.is_straight or not all(map(bare.board.contains, found)):
            raise InputError(say("“{name}” must name two squares of the map that share a side.", name=name))
        return found

    kinds = {"normal": part.walls, "glass": part.windows, "door": part.doors}
    walls = tuple(Wall(edge(name), kind) for kind, names in kinds.items() for name in names)
    return replace(bare, walls=walls, ramps=tuple(map(edge, part.ramps)))


def _dial(clicks: list[ClickPart], always: tuple[str, ...] = ()) -> Dial:
    return Dial(
        tuple(
            Click(
                n,
                each.speed,
                each.attack,
                each.defense,
                each.damage,
                _known(each.powers, _CLICK_POWERS) + always,
            )
            for n, each in enumerate(clicks, 1)
        )
    )


def _invented_card(name: str, part: FigurePart) -> Card:
    abilities = tuple(_OTHER_NAMES.get(each, each) for each in part.abilities)
    for each in abilities:
        if each not in _SYMBOLS and not any(ruleset(edition).ability(each) for edition in EDITIONS):
            raise InputError(say("“{name}” is not known here.", name=each[:40]))
    plain: list[ClickPart] = [part] * (1 if part.bystander else part.clicks)
    first = _dial(part.dial) if part.dial else _dial(plain, tuple(map(special, part.specials)))
    points = 50 if part.points is None else part.points
    return Card(
        name,
        part.name or name,
        "bystander" if part.bystander else "character",
        point_values=(points,),
        lines=(StartingLine(points),),
        dials=(first, *map(_dial, part.further_dials)),
        range=part.range,
        bolts=part.bolts,
        base=parse_base(part.base),
        symbols=("boot", "fist", "shield", "starburst" if part.size == "standard" else part.size),
        keyphrases=abilities,
        teams=_known(part.teams, TEAM_ABILITIES + CLASSIC_TEAM_ABILITIES),
        keywords=tuple(part.keywords),
        texts=(
            *map(CardText, part.traits),
            *(CardText(text, type=slot) for slot, text in part.specials.items()),
        ),
    )


def entry_at(card: Card, points: int | None) -> Entry:
    """A figure on its line of that price, or else its first."""
    prices = [line.points for line in card.lines]
    if not card.is_figure:
        raise InputError(say("{name} has no dial to play with.", name=card.name))
    if points not in (None, *prices):
        raise InputError(
            say("{name} costs {prices} points.", name=card.name, prices=", ".join(map(str, prices)))
        )
    return Entry(card, 0 if points is None else prices.index(points))


def _figure(name: str, part: FigurePart, game_map: GameMap, shelves: Shelves) -> Figure:
    entry = (
        Entry(_invented_card(name, part))
        if part.unit is None
        else entry_at(shelves.card(part.unit), part.points)
    )
    figure = figure_of(entry, FigureId(name), SIDES.index(part.side), Zone.MAP)
    dial, click = max(figure.dial, part.on_dial - 1), figure.click if part.click is None else part.click
    if dial >= len(figure.card.dials) or click not in figure.card.dials[dial].by_number:
        raise InputError(say("its dial has no click {click}.", click=click))
    figure = replace(figure, at=square_on(game_map, part.at), dial=dial, click=click, tokens=part.tokens)
    if figure.mask & (game_map.board.blocking | ~game_map.board.all):
        raise InputError(say("{name} does not fit in {square}.", name=name, square=part.at))
    return replace(figure, zone=Zone.HELD, held_by=FigureId(part.held_by)) if part.held_by else figure


def _figures(situation: Situation, game_map: GameMap, shelves: Shelves) -> Iterator[Figure]:
    taken = 0
    for name, part in situation.figures.items():
        with naming(f"figures.{name[:60]}"):
            figure = _figure(name, part, game_map, shelves)
            _known([part.held_by] if part.held_by else [], tuple(situation.figures))
            if figure.is_on_map and figure.mask & taken:
                raise InputError(say("{square} is taken.", square=part.at))
        taken |= figure.mask if figure.is_on_map else 0
        yield figure


def _typed_card(kind: str, text: str) -> Card:
    return Card(
        kind, kind.replace("_", " ").capitalize(), kind, texts=tuple(map(CardText, text.split(" :: ", 1)))
    )


def _pieces(situation: Situation, game_map: GameMap) -> Iterator[Piece]:
    unnamed, kinds = PieceId(""), (*OBJECT_KINDS, *TERRAIN_OF_MARKER, *MODEL_OBJECTS)
    for number, each in enumerate(situation.objects, 1):
        with naming(f"objects.{number}"):
            yield Piece(unnamed, _known([each.kind], kinds)[0], square_on(game_map, each.at))
    for name, part in situation.figures.items():
        if part.holding:
            with naming(f"figures.{name[:60]}.holding"):
                yield Piece(unnamed, _known([part.holding], kinds)[0], holder=FigureId(name))
        for text in part.feats:
            yield Piece(
                unnamed, "card", None, FigureId(name), True, SIDES.index(part.side), _typed_card("feat", text)
            )
    for text in situation.conditions:
        yield Piece(unnamed, "card", owner=0, card=_typed_card("battlefield_condition", text))


def _further(situation: Situation, game_map: GameMap, sides: int) -> Iterator[Event]:
    for side, points in situation.scores.items():
        yield Scored(SIDES.index(_known([side], tuple(SIDES[:sides]))[0]), points)
    for side, names in situation.areas.items():
        number = SIDES.index(_known([side], tuple(SIDES[:sides]))[0])
        yield AreaChosen(number, tuple(square_on(game_map, name) for name in names))
    for number, (name, part) in enumerate(situation.figures.items()):
        me = FigureId(name)
        for counter, count in (part.counters | ({"soaring": 1} if part.soaring else {})).items():
            yield CounterSet(me, counter, count, count)
        if part.copying:
            wild_card = next(iter(part.teams), "")
            yield EffectBegan(
                Lasting(-1 - number, me, Grant(part.copying), me, wild_card, Duration(Ending.GAME))
            )


def _departures(figures: tuple[Figure, ...], further: tuple[Event, ...]) -> Iterator[Event]:
    """A figure that stands outside its side's starting area has left it."""
    homes = {each.side: mask_of(each.area) for each in further if isinstance(each, AreaChosen)}
    for figure in figures:
        if figure.owner in homes and not figure.mask & homes[figure.owner]:
            yield Counted(figure.id, LEFT_HOME)


def build_setup(situation: Situation, shelves: Shelves) -> Setup:
    with naming("rules"):
        ruleset(situation.rules.lower())
    with naming("map"):
        game_map = build_map(situation.map, shelves)
    figures = tuple(_figures(situation, game_map, shelves))
    pieces = tuple(
        replace(as_model(each), id=PieceId(f"p{n}")) for n, each in enumerate(_pieces(situation, game_map))
    )
    sides = max(2, SIDES.index(situation.active) + 1, *(figure.owner + 1 for figure in figures))
    teams = tuple(
        next((SIDES.index(min(pair)) for pair in situation.partners if SIDES[side] in pair), side)
        for side in range(sides)
    )
    further = tuple(_further(situation, game_map, sides))
    further += tuple(_departures(figures, further))
    return Setup(
        tuple(Force(name, ()) for name in SIDES[:sides]),
        situation.rules.lower(),
        game_map,
        teams=teams,
        actions=situation.actions,
        scenario=Position(figures, pieces, SIDES.index(situation.active), situation.round, further),
    )
