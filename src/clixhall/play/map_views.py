"""A map, ready to draw. The keys are those of a stored map, so an editor's draft draws the same way."""

from typing_extensions import TypedDict

from clixhall.board.squares import square_name
from clixhall.model.maps import GameMap


class WallData(TypedDict):
    edge: str
    kind: str


class LabelData(TypedDict):
    at: str
    text: str
    colour: str
    rotate: int


class MapData(TypedDict):
    id: str
    name: str
    width: int
    height: int
    rows: list[str]
    elevation: list[str]
    indoor: list[str]
    walls: list[WallData]
    ramps: list[str]
    starting: list[str]
    starting_four: list[str]
    labels: list[LabelData]
    ziplines: list[list[str]]
    special_rules: list[str]
    set_name: str
    notes: list[str]


def map_view(game_map: GameMap) -> MapData:
    return {
        "id": game_map.id,
        "name": game_map.name,
        "width": game_map.width,
        "height": game_map.height,
        "rows": list(game_map.rows),
        "elevation": list(game_map.elevation),
        "indoor": list(game_map.indoor),
        "walls": [{"edge": wall.edge.name, "kind": wall.kind} for wall in game_map.walls],
        "ramps": [ramp.name for ramp in game_map.ramps],
        "starting": [square_name(at) for at in game_map.starting],
        "starting_four": [square_name(at) for at in game_map.starting_four],
        "labels": [
            {"at": square_name(label.at), "text": label.text, "colour": label.colour, "rotate": label.rotate}
            for label in game_map.labels
        ],
        "ziplines": [[square_name(end) for end in line] for line in game_map.ziplines],
        "special_rules": list(game_map.special_rules),
        "set_name": game_map.set_name,
        "notes": list(game_map.notes),
    }
