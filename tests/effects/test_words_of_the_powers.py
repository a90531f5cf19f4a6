"""Words that the standard powers are written in, and the grammar does not produce, work in readings too."""

import pytest

from clixhall.board.squares import parse_square
from clixhall.model.cards import CardText
from clixhall.model.state import Piece
from tests.fixtures.scenes import HIT, MISS, check, stage
from tests.fixtures.stages import Stage, card, gear


def written(reading):
    return CardText("Words that no grammar reads.", reading=reading)


@pytest.mark.parametrize(
    ("who", "yes", "no"),
    [
        ("dearest", "foe", "foe2"),
        ("within(1)", "foe", "foe2"),
        ("in_sight", "foe2", "foe3"),
        ("occupies(water)", "foe2", "foe"),
        ("single_base", "foe", None),
        ("did(attacked)", "zed", "foe"),
    ],
)
def test_a_selector(who, yes, no):
    water = [Piece("pond", "water", parse_square("C7"))]
    played = stage(written(f"others({who}, grant(quake))"), pieces=water, foe3="F3")
    played.do("zed", "close", dice=MISS)
    check(played, {f"{yes}.quake": True} | ({f"{no}.quake": False} if no else {}))


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("acting(close)", True),
        ("acting(range)", False),
        ("using(close)", True),
        ("using(charge)", False),
        ("attacked", False),
        ("can_use_otherwise(stealth)", True),
        ("can_use_otherwise(quake)", False),
    ],
)
def test_a_condition_in_an_attack(condition, holds):
    played = stage(written(f"while({condition}, adjust(damage, 1))"), powers=["stealth"])
    check(played.do("zed", "close", dice=HIT), {"foe.click": 3 + holds})


@pytest.mark.parametrize(
    ("reading", "dice", "wanted"),
    [
        ("while(attacked, adjust(defense, 3))", HIT, {"zed.click": 4, "zed.defense": 17}),
        ("when(would_be_dealt_damage, pass_damage(called(Pal)))", HIT, {"zed.click": 4, "pal.click": 6}),
    ],
)
def test_being_attacked(reading, dice, wanted):
    check(stage(written(reading)).end_turn().do("foe", "close", "zed", dice=dice), wanted)


def test_a_bystander_to_an_attack_becomes_hit():
    played = stage(written("when(attack_rolled, become_hit(called(Far))) when(hits, give_token(hit))"))
    check(played.do("zed", "close", dice=MISS), {"foe2.tokens": 1, "foe.tokens": 1})


@pytest.mark.parametrize(
    ("verb", "answers", "wanted"),
    [
        ("place(called(Far))", ["C4"], {"foe2.at": "C4"}),
        ("send_to(called(Far))", [], {"foe2.at": "sideline"}),
    ],
)
def test_a_verb(verb, answers, wanted):
    check(stage(written(f"action(free, {verb})")).do("zed", "text", *answers), wanted)


def test_points_are_scored():
    assert stage(written("action(free, score(15))")).do("zed").state.sides[0].score == 15


def test_markers_are_laid():
    played = stage(written("action(free, lay_markers(hindering, 2, in_range))")).do("zed", "text", "C4 C5")
    assert [each.kind for each in played.state.pieces.values()] == ["hindering"] * 2


def test_what_a_figure_stands_on_is_put_on():
    zed = card("Zed", written("while(at_equipment, action(free, put_on))"))
    lying = Piece("it", "light", parse_square("C3"), card=gear("Helm", "Toughness."))
    assert not Stage(zed=("C4", zed), foe="H8", pieces=[lying]).can("zed")
    assert Stage(zed=("C3", zed), foe="H8", pieces=[lying]).do("zed").worn("zed") == ["Helm"]


def test_a_move_is_announced_before_it_is_made():
    played = stage(written("when(would_move, give_token(adjacent))"))
    check(played.do("zed", "move", "A8", dice=(6,)), {"zed.at": "A8", "foe.tokens": 2})


def test_acting_on_two_tokens_is_announced():
    zed = card("Zed", written("grant(colossal_stamina) when(acts_on_two_tokens, give_named_token(me, Grit))"))
    for tokens, grit in ((2, 1), (1, 0)):
        played = Stage(zed=("C3", zed, {"tokens": tokens}), foe="H8")
        check(played.do("zed", "move", "C4"), {"zed.Grit": grit})


def test_a_chance_to_be_knocked_back_is_announced():
    foe = card("Foe", written("when(may_be_knocked_back, heal(me, 1))"))
    check(Stage(zed="C3", foe=("C4", foe), rules="2010").do("zed", "close", dice=HIT), {"foe.click": 2})
