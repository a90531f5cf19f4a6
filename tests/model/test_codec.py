import json

import pytest

from clixhall.board.squares import Edge, parse_square
from clixhall.language import InputError
from clixhall.library import starter
from clixhall.model.cards import Card
from clixhall.model.codec import decode, encode
from clixhall.model.events import Event, Moved, TerrainDestroyed
from clixhall.model.maps import GameMap

A1, B1 = parse_square("A1"), parse_square("B1")


def test_squares_go_by_name_and_defaults_are_left_out():
    assert encode(Moved("a1", (A1, B1))) == {"is": "Moved", "figure": "a1", "path": ["A1", "B1"]}
    assert encode(Card("x", "X")) == {"id": "x", "name": "X"}


@pytest.mark.parametrize("obstacle", [A1, parse_square("AV48"), Edge(A1, B1)])
def test_a_square_and_a_wall_stay_apart(obstacle):
    assert decode(Event, encode(TerrainDestroyed(obstacle))) == TerrainDestroyed(obstacle)


def test_cards_and_maps_come_back_whole():
    for kind, things in ((Card, starter.cards()), (GameMap, starter.maps())):
        for thing in things.values():
            assert decode(kind, json.loads(json.dumps(encode(thing)))) == thing


@pytest.mark.parametrize(
    ("data", "problem"),
    [
        ({"is": "Moved", "figure": "a1"}, "“path” is missing"),
        ({"is": "Moved", "figure": 1, "path": []}, "event.figure: expected text"),
        ({"is": "Moved", "figure": "a1", "path": ["A0"]}, r"path\[0\].*not a square"),
        ({"is": "Moved", "figure": "a1", "path": [], "speed": 1}, "“speed” is not known"),
        ({"is": "Scored", "side": True, "points": 1}, "whole number"),
        ({"is": "Pass"}, "“Pass” is not known"),
    ],
)
def test_a_bad_field_is_named(data, problem):
    with pytest.raises(InputError, match=problem):
        decode(Event, data)


def test_nesting_has_a_limit():
    card = {"id": "x", "name": "X"}
    for _ in range(100):
        card = {"id": "x", "name": "X", "companions": [card]}
    with pytest.raises(InputError, match="too deeply"):
        decode(Card, card)
