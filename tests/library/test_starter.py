from itertools import product

import pytest

from clixhall.board.squares import Base, first_square, mask_of
from clixhall.cardtext import is_automatic
from clixhall.library import starter
from clixhall.model.forces import shared_keywords
from clixhall.model.powers import SLOT_OF, SLOTS, STANDARD_POWERS, special
from clixhall.model.starting import printed_areas

CARDS = list(starter.cards().values())
MAPS = pytest.mark.parametrize("game_map", starter.maps().values(), ids=starter.maps())


def test_the_characters_use_every_standard_power():
    used = {power for card in CARDS for click in card.dials[0].clicks for power in click.powers}
    assert len(CARDS) >= 24
    assert {power for power in used if not power.startswith("special:")} == set(STANDARD_POWERS)


def test_there_is_every_size_and_a_large_base():
    assert {card.size for card in CARDS} == {0, 1, 2, 3}
    assert Base(2, 2) in {card.base for card in CARDS}


def test_each_slot_shows_one_power_at_most_and_each_special_has_its_text():
    for card, slot in product(CARDS, SLOTS):
        clicks = card.dials[0].clicks
        assert all(sum(SLOT_OF.get(power) == slot for power in click.powers) <= 1 for click in clicks)
        shown = any(special(slot) in click.powers for click in clicks)
        assert shown == any(text.type == slot for text in card.texts), card.name


def test_the_teams_are_themed_and_spend_their_points_exactly():
    assert [force.points for force in starter.forces().values()] == [300, 300, 300, 300, 150, 150]
    for force in starter.forces().values():
        assert force.theme in shared_keywords([entry.card for entry in force.entries])


def test_the_maps_come_in_three_sizes():
    assert {(each.width, each.height) for each in starter.maps().values()} == {(16, 16), (16, 24), (24, 24)}


@MAPS
def test_a_map_has_every_kind_of_terrain(game_map):
    board = game_map.board
    assert all((board.hindering, board.blocking, board.water, board.raised, game_map.walls, board.ramps))
    assert 0 != board.indoor != board.all
    assert all(abs(board.level(first) - board.level(second)) == 1 for first, second in board.ramps)


@MAPS
def test_neither_end_of_a_map_is_better(game_map):
    for layer in (game_map.rows, game_map.elevation, game_map.indoor):
        assert "".join(layer) == "".join(layer)[::-1]
    near, far = printed_areas(game_map, 2)
    assert near.bit_count() == far.bit_count() == 16


@MAPS
def test_every_open_square_can_be_walked_to(game_map):
    board = game_map.board
    reached, grown = 0, 1 << first_square(mask_of(game_map.starting))
    while grown != reached:
        reached = grown
        grown = (reached | board.adjacent(reached) | board.over_ramp(reached)) & ~board.blocking
    assert reached == board.all & ~board.blocking


def test_every_character_is_fully_automatic():
    assert [card.name for card in CARDS if not is_automatic(card)] == []
