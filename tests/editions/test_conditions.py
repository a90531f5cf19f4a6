"""Battlefield conditions and event dials belong to no figure (2010 rulebook, Battlefield Conditions)."""

import pytest

from clixhall.effects.selectors import ME
from clixhall.effects.verbs import KnockOut
from clixhall.engine.referee import Adjustment
from clixhall.engine.values import value_of
from clixhall.model.cards import Card, CardText, Value
from clixhall.model.state import Piece
from tests.editions.kit import begin, card, force, set_up
from tests.fixtures import stages


def gale(kind="battlefield_condition"):
    return Card("gale", "Gale", kind, texts=(CardText("All characters modify attack -1."),))


@pytest.mark.parametrize("kind", ["battlefield_condition", "event_dial"])
@pytest.mark.parametrize("rules", ["2010", "classic"])
@pytest.mark.parametrize(("dice", "click"), [((3, 4), 1), ((3, 5), 3)])
def test_pulse_wave_does_not_ignore_the_card_of_a_force_that_it_catches(kind, rules, dice, click):
    played = stages.Stage(
        zed=("C3", stages.card(powers=("pulse_wave",))),
        foe="C5",
        rules=rules,
        pieces=[Piece("p0", "card", owner=1, card=gale(kind))],
    )
    assert played.do("zed", "pulse_wave", dice=dice)["foe"].click == click


def test_each_copy_outlasts_its_owner():
    match = begin(force(card(), gale()), force(card(), gale()), force(card()), rules="2010", first_player=0)
    set_up(match)
    assert value_of(match.game, match.game.figure("c1"), Value.ATTACK) == 8
    match.answer(Adjustment(0, "a1", KnockOut(ME)))
    assert value_of(match.game, match.game.figure("c1"), Value.ATTACK) == 8
