"""The bitboards agree with the slow versions, on the starter maps and on every real one."""

from itertools import pairwise
from random import Random

import pytest

from clixhall.board.movement import Gait, Walk
from clixhall.board.sight import Eye, Sight, blockers, line_of_fire
from clixhall.board.squares import coordinates, mask_of, square, squares
from clixhall.language import InputError
from clixhall.library import starter
from clixhall.library.files import read_json
from clixhall.library.map_format import read_map
from tests.board.slow import Plain, cells_crossed


@pytest.fixture(scope="module", params=["starter", pytest.param("real", marks=pytest.mark.slow)])
def maps(request):
    if request.param == "starter":
        return list(starter.maps().values()) * 10
    found = []
    for path in sorted(request.getfixturevalue("community_data").glob("maps/*/*.json")):
        try:
            found.append(read_map(read_json(path), path.stem)[0])
        except InputError:
            continue
    assert len(found) > 600
    return found


def mask(cells):
    return mask_of(square(*cell) for cell in cells)


def test_reach_and_paths(maps):
    random = Random(1)
    for game_map in maps:
        plain = Plain(game_map)
        start, *others = random.sample(sorted(plain.cells), 16)
        foes, stops, flies, steps = others[:5], others[5:], random.random() < 0.3, random.randint(1, 10)
        gait = Gait(climbs=flies, through_outdoor_blocking=flies)
        walk = Walk(game_map.board, gait, closed=mask(foes), stops=mask(stops))
        reach = walk.reach(mask([start]), steps)
        assert reach == mask(plain.reach(start, steps, flies, foes, stops)), (game_map.id, start)
        goal = random.choice(list(squares(reach)))
        path = [coordinates(at) for at in walk.path(square(*start), [goal], steps)]
        assert (path[0], path[-1]) == (start, coordinates(goal))
        assert len(path) <= steps + 1
        assert all(plain.can_step(a, b, flies, foes) for a, b in pairwise(path))
        assert not set(path[:-1]) & set(stops)


def test_line_of_fire(maps):
    random, seen = Random(2), set()
    for game_map in maps:
        plain, board = Plain(game_map), game_map.board
        cells = sorted(plain.cells)
        figures = random.sample(cells, 12)
        for _ in range(40):
            a = random.choice(cells)
            b = random.choice(
                [
                    cell
                    for cell in cells[:: random.randint(1, 5)]
                    if max(abs(cell[0] - a[0]), abs(cell[1] - a[1])) <= 8
                ]
            )
            eye, start, end = Eye(mask(figures)), square(*a), square(*b)
            sight = line_of_fire(board, start, end, eye)
            assert sight == plain.line_of_fire(a, b, figures), (game_map.id, a, b)
            assert bool(blockers(board, start, end, eye)) == (sight is not Sight.CLEAR)
            back = line_of_fire(board, end, start, eye)
            assert (sight is Sight.BLOCKED) == (back is Sight.BLOCKED)
            if (
                plain.terrain(a) not in "ho" and plain.terrain(b) not in "ho"
            ):  # only the far end's cover counts
                assert sight == back
            seen.add(sight)
    assert seen == set(Sight)


def test_the_slow_line_passes_between_squares_at_a_corner():
    assert cells_crossed((0, 0), (3, 1)) == [(0, 0), (1, 0), (2, 1), (3, 1)]
    assert cells_crossed((0, 0), (2, 1)) == [(0, 0), (1, 0), (1, 1), (2, 1)]
