"""Starting areas. Maps mark starting squares but name no owner, so they are grouped here."""

from functools import reduce
from operator import or_

from clixhall.board.squares import Mask, coordinates, mask_of, rectangle, spread, square, squares
from clixhall.model.maps import GameMap


def edge_strips(game_map: GameMap, depth: int) -> list[Mask]:
    """The top, bottom, left and right of the map."""
    width, height = game_map.width, game_map.height
    rows, columns = min(depth, max(1, height // 2)), min(depth, max(1, width // 2))
    wide, tall = rectangle(width, rows), rectangle(columns, height)
    return [wide, wide << square(0, height - rows), tall, tall << square(width - columns, 0)]


def _islands(mask: Mask) -> list[Mask]:
    found = []
    while mask:
        island, grown = 0, mask & -mask
        while grown != island:
            island, grown = grown, spread(grown) & mask
        found.append(island)
        mask &= ~island
    return found


def _centre(mask: Mask) -> tuple[float, float]:
    points = [coordinates(at) for at in squares(mask)]
    return sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points)


def _two_ends(game_map: GameMap, islands: list[Mask]) -> list[Mask]:
    """The islands gathered to two opposite edges, along the axis that parts them most."""
    best: tuple[float, list[Mask]] = (0, [])
    for axis, side in ((1, game_map.height), (0, game_map.width)):
        places = [(_centre(island)[axis], island) for island in islands]
        near = [(place, island) for place, island in places if place < (side - 1) / 3]
        far = [(place, island) for place, island in places if place > (side - 1) * 2 / 3]
        if near and far and (gap := min(far)[0] - max(near)[0]) > best[0]:
            best = gap, [reduce(or_, (island for _, island in end)) for end in (near, far)]
    return best[1]


def printed_areas(game_map: GameMap, sides: int) -> list[Mask]:
    """The printed areas, if there are enough for this many sides."""
    islands = _islands(mask_of(game_map.starting))
    if sides <= 2:
        return islands if len(islands) == 2 else _two_ends(game_map, islands)
    for marked in (game_map.starting_four, game_map.starting, game_map.starting + game_map.starting_four):
        if len(islands := _islands(mask_of(marked))) >= sides:
            return islands
    return []


def starting_areas(game_map: GameMap, sides: int) -> list[Mask]:
    """At least one area a side: the printed ones, or else strips on the edges, or the corners."""
    if printed := printed_areas(game_map, sides):
        return printed
    if sides <= 2:
        strips = edge_strips(game_map, 2)
        return strips[:2] if game_map.height >= game_map.width else strips[2:]
    top, bottom, left, right = edge_strips(game_map, max(1, min(game_map.width, game_map.height) // 4))
    return [top & left, top & right, bottom & right, bottom & left]
