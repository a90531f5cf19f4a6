import pytest

from clixhall.board.squares import square_name
from clixhall.language import InputError
from clixhall.library import starter
from clixhall.library.editing import map_from_draft
from clixhall.library.map_format import read_map, write_map
from clixhall.model.codec import encode
from tests.fixtures.libraries import grid


def line(x0, y0, x1, y1, **more):
    return {"x0": x0, "y0": y0, "x1": x1, "y1": y1, **more}


def read(**keys):
    return read_map(grid(**keys), "nw/old_mill")[0]


def test_tiles_override_the_defaults():
    tiles = {(1, 0): {"terrain": "clear", "elevation": "3", "type": "indoor", "isStartingZone": "true"}}
    found = read(tiles=tiles, defaultTerrain="water", defaultElevation=2, type="indoorOutdoor")
    assert (found.rows[0], found.elevation[0], found.indoor[0]) == ("w.ww", "2322", ".i..")
    assert list(map(square_name, found.starting)) == ["B1"]


def test_misspelt_values_are_repaired_with_a_warning():
    found = read(
        tiles={(0, 0): {"type": "hindoor"}, (1, 0): {"terrain": "terrain"}}, type="outdoors", name=""
    )
    assert (found.name, found.rows[0], found.indoor[0]) == ("Old Mill", "....", "i...")
    assert sum("reads as" in note for note in found.notes) == 3


def test_walls_become_edges_between_squares():
    walls = [line(3, 2, 3, 0), line(3, 0, 3, 1, type="glass"), line(0, 1, 1, 1), line(0, 0, 4, 0)]
    found = read(walls=[*walls, line(0, 0, 1, 1), line(1, 0, 1, 9)])
    assert {wall.edge.name: wall.kind for wall in found.walls} == {
        "C1-D1": "glass",
        "C2-D2": "normal",
        "A1-A2": "normal",
    }
    assert sum("slanted or off the map" in note for note in found.notes) == 2


def test_only_ramps_between_touching_levels_are_kept():
    ramps = [line(1, 0, 0, 0), line(2, 0, 3, 0), line(0, 0, 2, 0), line(0, 0, 0, 209), line(-49, 1, 0, 0)]
    found = read(tiles={(0, 0): {"elevation": 4}}, ramps=ramps)
    assert [ramp.name for ramp in found.ramps] == ["A1-B1"]
    assert sum("The ramp" in note for note in found.notes) == 3


def test_rules_lose_their_markup_and_what_is_struck_out():
    assert read(special=["Fog <strike>always</strike>rises<br>at 2 < 3."]).special_rules == (
        "Fog rises\nat 2 < 3.",
    )


def test_surplus_tiles_are_ignored_and_missing_ones_refused():
    assert read_map(grid() | {"width": 3, "height": 2}, "m")[0].rows == ("...", "...")
    with pytest.raises(InputError, match="row 1 has 4 tiles"):
        read_map(grid() | {"width": 5}, "m")


def layout(found):
    layers = found.rows, found.board.raised, found.board.indoor
    return *layers, set(found.walls), set(found.ramps), set(found.starting), set(found.starting_four)


def test_the_starter_maps_survive_the_editor():
    for game_map in starter.maps().values():
        assert layout(map_from_draft(encode(game_map))[0]) == layout(game_map)


def test_a_long_wall_is_written_as_one():
    walls = [line(0, 1, 3, 1), line(2, 0, 2, 3, type="door")]
    assert sorted(write_map(read(walls=walls))["walls"], key=len) == walls


@pytest.mark.parametrize(
    "change",
    [{"rows": []}, {"rows": ["..", "."]}, {"rows": ["?.", ".."]}, {"elevation": ["11"]}, {"starting": ["H8"]},
     {"walls": [{"edge": "A1-B2"}]}, {"name": " "}],
)  # fmt: skip
def test_an_unsound_draft_is_refused(change):
    with pytest.raises(InputError):
        map_from_draft({"name": "Yard", "rows": ["..", ".."]} | change)
