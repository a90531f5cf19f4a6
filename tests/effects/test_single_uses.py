"""A single use of a power that the figure lacks lasts as the power says, while its text can be used.

2021 rulebook, Lost Abilities and Powers.
"""

from dataclasses import replace

import pytest

from clixhall.effects.selectors import ME
from clixhall.effects.verbs import Deal, KnockOut
from clixhall.engine.referee import Adjustment
from clixhall.model.cards import CardText
from tests.fixtures.scenes import HIT, stage
from tests.fixtures.stages import Stage, card

PERPLEX = "When Zed hits, after resolutions he may use Perplex at no cost."
OUTWIT = "Give Zed a free action to immediately use Outwit until your next turn."


def perplexed(played):
    played.do("zed", "close", "foe", "text", "pal", "attack+1", dice=HIT)
    assert played.value("pal", "attack") == 11
    return played


@pytest.mark.parametrize("rules", ["2021", "2026", "2010", "classic"])
def test_one_outwit_lasts_until_the_next_turn(rules):
    played = stage(OUTWIT, foe=("toughness",), rules=rules).do("zed", "text", "foe", "toughness")
    assert not played.game.can_use("zed", "outwit")
    assert not played.end_turn().game.can_use("foe", "toughness")
    assert played.end_turn().game.can_use("foe", "toughness")


def test_one_perplex_lasts_until_the_next_turn():
    played = perplexed(stage(PERPLEX))
    assert played.end_turn().value("pal", "attack") == 11
    assert played.end_turn().value("pal", "attack") == 10


def test_it_ends_when_the_power_is_outwitted():
    played = perplexed(stage(PERPLEX, foe=("outwit",))).end_turn()
    assert played.do("foe", "outwit", "zed", "perplex").value("pal", "attack") == 10


@pytest.mark.parametrize("harm", [Deal(ME, 1), KnockOut(ME)])
def test_it_ends_with_the_special_power_that_gave_it(harm):
    zed = card("Zed", CardText(PERPLEX, type="damage"))
    first, *rest = zed.dials[0].clicks
    dial = replace(zed.dials[0], clicks=(first, *(replace(each, powers=()) for each in rest)))
    played = perplexed(Stage(zed=("C3", replace(zed, dials=(dial,))), pal="B3", foe="D3"))
    played.match.answer(Adjustment(0, "zed", harm))
    assert played.value("pal", "attack") == 10


@pytest.mark.parametrize("rules", ["2010", "classic"])
def test_the_markers_of_an_older_barrier_stay_too(rules):
    text = "When Zed hits, after resolutions he may use Barrier as a free action."
    played = stage(text, rules=rules).do("zed", "close", "foe", "text", "C5", dice=HIT)
    assert [each.kind for each in played.end_turn().state.pieces.values()] == ["blocking"]
    assert not played.end_turn().state.pieces
