"""Reads maps.yaml, whose first lines describe its notation."""

from collections.abc import Iterator
from functools import cache
from typing import Any

from clixhall.board.squares import Edge, Square, coordinates, parse_edge, parse_square, square
from clixhall.library.starter.characters import SET_ID, SET_NAME, read_data
from clixhall.model.maps import GameMap, Label, Wall


@cache
def maps() -> dict[str, GameMap]:
    return {game_map.id: game_map for game_map in map(_map, read_data("maps.yaml"))}


def _map(data: dict[str, Any]) -> GameMap:
    rows, elevation, indoor = zip(*map(str.split, data["squares"].splitlines()), strict=True)
    return GameMap(
        f"{SET_ID}/{data['id']}",
        data["name"],
        rows,
        elevation,
        indoor,
        walls=tuple(
            Wall(edge, kind) for kind, runs in data["walls"].items() for run in runs for edge in _run(run)
        ),
        ramps=tuple(map(parse_edge, data["ramps"])),
        starting=_squares(data["starting"]),
        starting_four=_squares(data.get("starting_four", [])),
        labels=tuple(Label(parse_square(at), text) for at, text in data.get("labels", {}).items()),
        set_name=SET_NAME,
    )


def _squares(blocks: list[str]) -> tuple[Square, ...]:
    return tuple(sorted(at for block in blocks for at in _block(block)))


def _block(name: str) -> Iterator[Square]:
    corners = [coordinates(parse_square(corner)) for corner in name.split(":")]
    (left, top), (right, bottom) = corners[0], corners[-1]
    return (square(x, y) for y in range(top, bottom + 1) for x in range(left, right + 1))


def _run(name: str) -> Iterator[Edge]:
    side, block = name.split(" of ")
    across, down = {"north": (0, -1), "south": (0, 1), "west": (-1, 0), "east": (1, 0)}[side]
    for at in _block(block):
        x, y = coordinates(at)
        yield Edge.between(at, square(x + across, y + down))
