"""A map as it is printed."""

from functools import cached_property

from clixhall.board.squares import MAX_SIDE, Edge, Mask, Square, mask_of, rectangle, square
from clixhall.board.terrain import Board, Edges
from clixhall.language import InputError, say
from clixhall.model.records import Record

TERRAIN_LETTERS = {
    "clear": ".",
    "hindering": "h",
    "blocking": "#",
    "water": "w",
    "obscuring": "o",
    "window": "g",
    "special": "s",
    "special2": "t",
}
MAX_ELEVATION = 6

DEFAULT_MEANINGS = {
    "special": "clear",
    "special2": "clear",
    "normal": "wall",
    "glass": "window",
    "glass2": "window",
    "door": "door",
    "door2": "door",
}
"""What a kind of square or wall counts as unless the map says otherwise. Any other wall is a wall."""


class Wall(Record):
    edge: Edge
    kind: str = "normal"


class Label(Record):
    at: Square
    text: str
    colour: str = ""
    rotate: int = 0


class GameMap(Record):
    id: str
    name: str
    rows: tuple[str, ...]
    """A letter of TERRAIN_LETTERS for each square, row 1 first."""
    elevation: tuple[str, ...] = ()
    """A digit for each square; empty if all is at level 1."""
    indoor: tuple[str, ...] = ()
    """`i` for an indoor square and `.` for an outdoor one; empty if all is outdoor."""
    walls: tuple[Wall, ...] = ()
    ramps: tuple[Edge, ...] = ()
    starting: tuple[Square, ...] = ()
    starting_four: tuple[Square, ...] = ()
    """The further starting squares of a four-player game."""
    labels: tuple[Label, ...] = ()
    groups: tuple[tuple[Square, int], ...] = ()
    """Numbers that tell touching special areas apart."""
    ziplines: tuple[tuple[Square, Square], ...] = ()
    special_rules: tuple[str, ...] = ()
    """The map's own rules, which the engine does not enforce."""
    counts_as: tuple[tuple[str, str], ...] = ()
    """A player's ruling: special squares as a terrain; a kind of wall as wall, window, door or none."""
    set_name: str = ""
    source: str = ""
    date: str = ""
    notes: tuple[str, ...] = ()

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    @cached_property
    def board(self) -> Board:
        meaning = DEFAULT_MEANINGS | dict(self.counts_as)

        def terrain(name: str) -> Mask:
            letters = (letter for kind, letter in TERRAIN_LETTERS.items() if meaning.get(kind, kind) == name)
            return _where(self.rows, "".join(letters))

        def walls(*names: str) -> Edges:
            return Edges.of(wall.edge for wall in self.walls if meaning.get(wall.kind, "wall") in names)

        levels = (_where(self.elevation, "123456789"[level:]) for level in range(1, MAX_ELEVATION))
        return Board(
            self.width,
            self.height,
            blocking=terrain("blocking") | terrain("window"),
            hindering=terrain("hindering"),
            water=terrain("water"),
            indoor=_where(self.indoor, "i"),
            obscuring=terrain("obscuring"),
            glass=terrain("window"),
            raised=tuple(mask for mask in levels if mask),
            walls=walls("wall", "window", "door"),
            windows=walls("window"),
            doors=walls("door"),
            ramps=self.ramps,
        )


def _where(rows: tuple[str, ...], letters: str) -> Mask:
    return mask_of(square(x, y) for y, row in enumerate(rows) for x, one in enumerate(row) if one in letters)


def check_shape(game_map: GameMap, least: int = 1) -> None:
    """For a map from outside: its layers must be of one size, with everything else inside them."""
    if not game_map.rows or not (
        least <= game_map.width <= MAX_SIDE and least <= game_map.height <= MAX_SIDE
    ):
        raise InputError(
            say("A map must be from {least} to {limit} squares each way.", least=least, limit=MAX_SIDE)
        )
    layers = {"rows": "".join(TERRAIN_LETTERS.values()), "elevation": "123456", "indoor": "i."}
    for name, letters in layers.items():
        layer: tuple[str, ...] = getattr(game_map, name)
        if layer and (
            list(map(len, layer)) != [game_map.width] * game_map.height or set("".join(layer)) - set(letters)
        ):
            raise InputError(
                say(
                    "The map's {layer} must have one of “{letters}” for each square.",
                    layer=name,
                    letters=letters,
                )
            )
    pairs = (*(wall.edge for wall in game_map.walls), *game_map.ramps, *game_map.ziplines)
    used = (
        *game_map.starting, *game_map.starting_four, *(label.at for label in game_map.labels),
        *(at for at, _ in game_map.groups), *(at for pair in pairs for at in pair),
    )  # fmt: skip
    inside = rectangle(game_map.width, game_map.height)
    if not all(inside >> at & 1 for at in used):
        raise InputError(say("A wall, ramp, label or starting square is off the map."))
    if not all(wall.edge.is_straight for wall in game_map.walls):
        raise InputError(say("A wall must lie between two squares that share a side."))


def open_field(width: int, height: int) -> GameMap:
    return GameMap("open", "Open field", ("." * width,) * height)
