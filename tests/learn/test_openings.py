from dataclasses import replace

import pytest

from clixhall.board.squares import parse_square, square_name, squares
from clixhall.editions import EDITIONS
from clixhall.learn.openings import Placement, deployed, threat_of
from clixhall.library import starter
from clixhall.model.forces import Setup
from clixhall.model.maps import open_field
from clixhall.play.dice import assumed

WATCH, RATS = (starter.forces()[name] for name in ("gullhaven-watch", "rooftop-rats"))


def start(game_map, area=0, first=0, rules="2021", force=WATCH, **units):
    placement = Placement("", area, tuple((unit, parse_square(at)) for unit, at in units.items()))
    return deployed(Setup((force, RATS), rules, game_map, first_player=first), placement, assumed).game


@pytest.mark.parametrize("rules", EDITIONS)
@pytest.mark.parametrize("first", [0, 1])
def test_a_placement_is_followed_whoever_chooses_the_area(rules, first):
    docks = starter.maps()["hall/gullhaven_docks"]
    top, bottom = (start(docks, area, first, rules, hall025=at) for area, at in enumerate(("H2", "H23")))
    assert [square_name(game.figure("a3").at) for game in (top, bottom)] == ["H2", "H23"]
    assert len(top.force(0)) == len(top.force(1)) == 3


def test_a_square_outside_the_area_gives_way_to_one_inside():
    game = start(starter.maps()["hall/lantern_square"], hall023="A9")
    assert game.figure("a1").at in game.state.sides[0].area


@pytest.mark.parametrize(
    ("figure", "rows"),
    [
        ("a1", [1 + 4 + 1, 1 + 8 + 4 + 1]),  # speed 8, Charge
        ("a2", [1 + 4 + 6, 1 + 7 + 4 + 6]),  # speed 7, Running Shot, range 6
    ],
)
def test_on_open_ground_a_threat_is_speed_and_range_added_up(figure, rows):
    game = start(
        open_field(6, 30), force=replace(WATCH, objects=()), hall023="A1", hall024="F1", hall025="C1"
    )
    assert [
        max(int(square_name(at)[1:]) for at in squares(mask)) for mask in threat_of(game, game.figure(figure))
    ] == rows
