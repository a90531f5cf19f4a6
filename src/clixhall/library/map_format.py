"""Maps in the community's JSON format, to and from GameMap."""

import html
import re
from collections.abc import Iterator
from difflib import get_close_matches
from itertools import groupby
from typing import Any

from clixhall.board.squares import MAX_SIDE, STRIDE, Edge, Square, coordinates, distance, square, square_name
from clixhall.language import InputError, Message, say
from clixhall.library.loose import many, strings, token, truth, whole, words
from clixhall.model.maps import MAX_ELEVATION, TERRAIN_LETTERS, GameMap, Label, Wall
from clixhall.model.starting import printed_areas

Fields = dict[str, Any]

WALL_KINDS = ("normal", "glass", "glass2", "door", "door2", "forceField", "chainLinkFence", "levelSeparator")
SPECIAL_TERRAIN = ("special", "special2")
WALL_MEANINGS = ("wall", "window", "door", "none")
TERRAIN_MEANINGS = ("clear", "hindering", "blocking", "water", "obscuring", "window")

_TERRAIN_OF_LETTER = {letter: terrain for terrain, letter in TERRAIN_LETTERS.items()}
_CORNERS = ("x0", "y0", "x1", "y1")
_MAX_LINES = 2 * MAX_SIDE * MAX_SIDE


def read_map(data: object, map_id: str) -> tuple[GameMap, list[Message]]:
    """A map, and a warning for each thing that was repaired or is not enforced. Its notes repeat them."""
    if not isinstance(data, dict) or not isinstance(data.get("rows"), list):
        raise InputError(say("this is not a map; it has no rows."))
    warnings: list[Message] = []
    grid = _read_grid(data, warnings)
    width, height = len(grid[0]), len(grid)
    tiles = {square(x, y): tile for y, row in enumerate(grid) for x, tile in enumerate(row)}

    terrain = _choose(data.get("defaultTerrain"), tuple(TERRAIN_LETTERS), "clear", warnings)
    level = _read_level(data.get("defaultElevation"), 1, warnings)
    kind = _choose(data.get("type"), ("indoor", "outdoor", "indoorOutdoor"), "outdoor", warnings)
    roof = _choose(data.get("defaultType"), ("indoor", "outdoor"), kind, warnings)

    def letter(tile: Fields) -> str:
        return TERRAIN_LETTERS[_choose(tile.get("terrain"), tuple(TERRAIN_LETTERS), terrain, warnings)]

    def is_indoor(tile: Fields) -> bool:
        return _choose(tile.get("type"), ("indoor", "outdoor"), roof, warnings) == "indoor"

    levels = {at: _read_level(tile.get("elevation"), level, warnings) for at, tile in tiles.items()}
    elevation = tuple("".join(str(levels[square(x, y)]) for x in range(width)) for y in range(height))
    indoor = tuple("".join("i" if is_indoor(tile) else "." for tile in row) for row in grid)
    if any("ramps" in tile for tile in tiles.values()):
        warnings.append(say("Ramps written on a square, and not in the list of ramps, are left out."))
    fields: Fields = {
        "id": map_id,
        "name": words(data.get("name"))[:200] or map_id.rpartition("/")[2].replace("_", " ").title(),
        "rows": tuple("".join(map(letter, row)) for row in grid),
        "elevation": elevation if set(levels.values()) != {1} else (),
        "indoor": indoor if any("i" in row for row in indoor) else (),
        "walls": _read_walls(data, width, height, warnings),
        "ramps": _read_ramps(data.get("ramps"), levels, warnings),
        "starting": tuple(at for at, tile in tiles.items() if truth(tile.get("isStartingZone"))),
        "starting_four": tuple(at for at, tile in tiles.items() if truth(tile.get("isStartingZone4p"))),
        "labels": tuple(_read_labels(tiles)),
        "groups": tuple((at, n) for at, tile in tiles.items() if (n := whole(tile.get("group"))) is not None),
        "ziplines": tuple(_read_pairs(data.get("ziplines"), levels, warnings)),
        "special_rules": tuple(filter(None, map(_plain, strings(data.get("special"))))),
        "counts_as": _read_meanings(data.get("countsAs"), warnings),
        "set_name": words(data.get("set"))[:200],
        "source": words(data.get("source"))[:200],
        "date": words(data.get("date"))[:200],
    }
    warnings = list(dict.fromkeys([*warnings, *_doubts(GameMap(**fields))]))[:50]
    return GameMap(**fields, notes=tuple(map(str, warnings))), warnings


def _read_grid(data: Fields, warnings: list[Message]) -> list[list[Fields]]:
    """Rows and tiles go by position: their `y` and `x` are only labels."""
    rows = [many(row.get("tiles")) if isinstance(row, dict) else [] for row in data["rows"]]
    height = whole(data.get("height")) or len(rows)
    width = whole(data.get("width")) or (len(rows[0]) if rows else 0)
    if not (2 <= width <= MAX_SIDE and 2 <= height <= MAX_SIDE):
        raise InputError(say("a map must be from 2 to {limit} squares each way.", limit=MAX_SIDE))
    if len(rows) < height:
        raise InputError(
            say("its height is {height}, but it has {count} rows.", height=height, count=len(rows))
        )
    for y, row in enumerate(rows[:height]):
        if len(row) < width:
            raise InputError(
                say(
                    "its width is {width}, but row {y} has {count} tiles.",
                    width=width,
                    y=y + 1,
                    count=len(row),
                )
            )
    if len(rows) > height or any(len(row) > width for row in rows):
        warnings.append(say("Rows or tiles beyond its height and width are left out."))
    return [[tile if isinstance(tile, dict) else {} for tile in row[:width]] for row in rows[:height]]


def _choose(given: Any, known: tuple[str, ...], default: str, warnings: list[Message]) -> str:
    if given is None or given == "":
        return default
    if given in known:
        return str(given)
    by_token = {each.lower(): each for each in known}
    if token(given) in by_token:
        return by_token[token(given)]
    close = get_close_matches(token(given), by_token, 1, 0.8)
    chosen = by_token[close[0]] if close else default
    warnings.append(say("“{given}” is not known, and reads as {chosen}.", given=token(given), chosen=chosen))
    return chosen


def _read_level(given: object, default: int, warnings: list[Message]) -> int:
    if given is None:
        return default
    level = whole(given)
    if level is not None and 1 <= level <= MAX_ELEVATION:
        return level
    chosen = default if level is None else min(max(level, 1), MAX_ELEVATION)
    warnings.append(say("The elevation “{given}” reads as {chosen}.", given=token(given), chosen=chosen))
    return chosen


def _read_labels(tiles: dict[Square, Fields]) -> Iterator[Label]:
    for at, tile in tiles.items():
        if "label" in tile:
            label = tile["label"] if isinstance(tile["label"], dict) else {"text": tile["label"]}
            if text := words(label.get("text"))[:40]:
                yield Label(at, text, token(label.get("color")), whole(label.get("rotate")) or 0)


def _read_lines(given: object, warnings: list[Message]) -> Iterator[tuple[Fields, list[int]]]:
    lines = many(given)
    if len(lines) > _MAX_LINES:
        raise InputError(say("it has more walls or ramps than a map has room for."))
    for line in lines:
        numbers = [whole(line.get(key)) for key in _CORNERS] if isinstance(line, dict) else []
        if len(ends := [number for number in numbers if number is not None]) == 4:
            yield line, ends
        else:
            warnings.append(say("A wall or ramp that lacks x0, y0, x1 or y1 is left out."))


def _read_walls(data: Fields, width: int, height: int, warnings: list[Message]) -> tuple[Wall, ...]:
    """Walls run between grid corners. Where two overlap, the later one is drawn on top."""
    default = _choose(data.get("defaultWallType"), WALL_KINDS, "normal", warnings)
    kinds: dict[Edge, str] = {}
    for wall, (x0, y0, x1, y1) in _read_lines(data.get("walls"), warnings):
        (left, right), (top, bottom) = sorted((x0, x1)), sorted((y0, y1))
        if (left != right and top != bottom) or min(left, top) < 0 or right > width or bottom > height:
            ends = f"({x0}, {y0})-({x1}, {y1})"
            warnings.append(say("The wall {ends} is slanted or off the map, and is left out.", ends=ends))
            continue
        kind = _choose(wall.get("type"), WALL_KINDS, default, warnings)
        if 0 < left < width:
            kinds |= {Edge(square(left - 1, y), square(left, y)): kind for y in range(top, bottom)}
        if 0 < top < height:
            kinds |= {Edge(square(x, top - 1), square(x, top)): kind for x in range(left, right)}
    return tuple(Wall(edge, kind) for edge, kind in sorted(kinds.items()))


def _read_pairs(
    given: object, levels: dict[Square, int], warnings: list[Message]
) -> Iterator[tuple[Square, Square]]:
    for _, (x0, y0, x1, y1) in _read_lines(given, warnings):
        pair = square(x0, y0), square(x1, y1)
        if all(0 <= x < MAX_SIDE for x in (x0, x1)) and all(at in levels for at in pair):
            yield pair
        else:
            ends = f"({x0}, {y0})-({x1}, {y1})"
            warnings.append(say("The ramp {ends} is off the map, and is left out.", ends=ends))


def _read_ramps(given: object, levels: dict[Square, int], warnings: list[Message]) -> tuple[Edge, ...]:
    ramps = set()
    for a, b in _read_pairs(given, levels, warnings):
        if distance(a, b) != 1:
            ends = f"{square_name(a)}-{square_name(b)}"
            warnings.append(
                say("The ramp {ends} joins squares that do not touch, and is left out.", ends=ends)
            )
        elif levels[a] != levels[b]:
            ramps.add(Edge.between(a, b))
    return tuple(sorted(ramps))


def _plain(paragraph: str) -> str:
    """The words of a rule, without markup and without what is struck out."""
    text = re.sub(r"(?is)<(strike|s|del)>.*?</\1>", "", paragraph[:5000])
    text = re.sub(r"(?i)<br */?>", "\n", text)
    return html.unescape(re.sub(r"(?i)</?(?:[biup]|em|strong|strike|span|[uo]l|li)>", "", text)).strip()


def _read_meanings(given: object, warnings: list[Message]) -> tuple[tuple[str, str], ...]:
    meanings = []
    for kind, meaning in given.items() if isinstance(given, dict) else ():
        allowed = TERRAIN_MEANINGS if kind in SPECIAL_TERRAIN else WALL_MEANINGS if kind in WALL_KINDS else ()
        if meaning in allowed:
            meanings.append((kind, meaning))
        else:
            warnings.append(
                say("“{kind}” cannot count as “{meaning}”.", kind=kind[:40], meaning=token(meaning))
            )
    return tuple(sorted(meanings))


def special_kinds(game_map: GameMap) -> list[str]:
    """The kinds of square and wall on the map whose meaning only its own rules give."""
    letters = set("".join(game_map.rows))
    walls = {wall.kind for wall in game_map.walls}
    return [kind for kind in SPECIAL_TERRAIN if TERRAIN_LETTERS[kind] in letters] + [
        kind for kind in WALL_KINDS[1:] if kind in walls
    ]


def _doubts(game_map: GameMap) -> Iterator[Message]:
    if not printed_areas(game_map, 2):
        yield say("It marks no pair of starting areas, so sides start on opposite edges.")
    unexplained = [kind for kind in special_kinds(game_map) if kind not in dict(game_map.counts_as)]
    if unexplained and not game_map.special_rules:
        yield say(
            "No rule of the map explains these, so none is enforced: {kinds}.", kinds=", ".join(unexplained)
        )


def write_map(game_map: GameMap) -> Fields:
    """The map as `read_map` and HCMaps take it. `countsAs` is our own key."""
    roofs = set("".join(game_map.indoor)) or {"."}
    kind = "indoorOutdoor" if len(roofs) > 1 else "indoor" if "i" in roofs else "outdoor"
    optional = {
        "defaultType": "outdoor" if kind == "indoorOutdoor" else "",
        "special": list(game_map.special_rules),
        "countsAs": dict(game_map.counts_as),
        "walls": list(_write_walls(game_map.walls)),
        "ramps": [_write_pair(*ramp) for ramp in game_map.ramps],
        "ziplines": [_write_pair(*pair) for pair in game_map.ziplines],
    }
    return {
        "name": game_map.name,
        "set": game_map.set_name,
        "source": game_map.source,
        "date": game_map.date,
        "width": game_map.width,
        "height": game_map.height,
        "type": kind,
        **{key: value for key, value in optional.items() if value},
        "rows": _write_rows(game_map, marks_roofs=kind == "indoorOutdoor"),
    }


def _write_rows(game_map: GameMap, marks_roofs: bool) -> list[Fields]:
    tiles: dict[Square, Fields] = {}
    for y, row in enumerate(game_map.rows):
        for x, letter in enumerate(row):
            tile = tiles[square(x, y)] = {"x": square_name(square(x, 0))[:-1]}
            if letter != ".":
                tile["terrain"] = _TERRAIN_OF_LETTER[letter]
            if game_map.elevation and game_map.elevation[y][x] != "1":
                tile["elevation"] = int(game_map.elevation[y][x])
            if marks_roofs and game_map.indoor[y][x] == "i":
                tile["type"] = "indoor"
    for at in game_map.starting:
        tiles[at]["isStartingZone"] = True
    for at in game_map.starting_four:
        tiles[at]["isStartingZone4p"] = True
    for at, group in game_map.groups:
        tiles[at]["group"] = group
    for label in game_map.labels:
        parts = {"text": label.text, "color": label.colour, "rotate": label.rotate}
        tiles[label.at]["label"] = {key: value for key, value in parts.items() if value}
    columns = range(game_map.width)
    return [{"y": y + 1, "tiles": [tiles[square(x, y)] for x in columns]} for y in range(game_map.height)]


def _write_pair(a: Square, b: Square) -> Fields:
    return dict(zip(_CORNERS, (*coordinates(a), *coordinates(b)), strict=True))


def _write_walls(walls: tuple[Wall, ...]) -> Iterator[Fields]:
    """Edges that continue one another become one long wall."""
    pieces = []
    for wall in walls:
        x, y = coordinates(wall.edge.second)
        is_level = wall.edge.second - wall.edge.first == STRIDE
        pieces.append((wall.kind, is_level, *((y, x) if is_level else (x, y))))
    runs = groupby(enumerate(sorted(set(pieces))), lambda each: (*each[1][:3], each[1][3] - each[0]))
    for (kind, is_level, line, _), run in runs:
        along = [piece[3] for _, piece in run]
        start, end = along[0], along[-1] + 1
        ends = (start, line, end, line) if is_level else (line, start, line, end)
        yield dict(zip(_CORNERS, ends, strict=True)) | ({} if kind == "normal" else {"type": kind})
