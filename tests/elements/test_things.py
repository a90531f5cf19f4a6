"""Equipment, relics, markers and objects."""

import pytest

from clixhall.board.squares import parse_square, square_name
from clixhall.cardtext import Status, read
from clixhall.model.cards import Card, CardText
from clixhall.model.state import Piece
from tests.fixtures.stages import Stage, bystander, card, gear

CAPE = gear(
    "Cape", "This character can use Toughness.", keyphrases=("equip_any", "unequip_drop"), number="s001"
)
BLADE = gear(
    "Blade",
    "The equipped character modifies damage +1.",
    keyphrases=("equip_friendly", "unequip_ko", "sword_equipment"),
)


def lying(equipment, at, owner=0):
    return Piece(equipment.id, "light", parse_square(at), owner=owner, card=equipment, points=10)


def pieces(game):
    return sorted(
        (each.kind, square_name(each.at)) for each in game.state.pieces.values() if each.at is not None
    )


@pytest.mark.parametrize("rules", ["2021", "2026", "2010", "classic"])
def test_equipment_underfoot_is_put_on_with_a_power_action(rules):
    game = Stage(zed="B2", pal="B3", foe="H8", pieces=[lying(CAPE, "B2")], rules=rules)
    assert not game.can("pal", "equip") and not game.game.can_use("zed", "toughness")
    assert game.do("zed", "equip").game.can_use("zed", "toughness") and game["zed"].tokens == 1


def test_only_standard_friends_put_on_what_is_for_friends():
    game = Stage(
        pup=("B2", bystander("Pup")),
        zed="C5",
        foe="H8",
        pieces=[lying(CAPE, "B2"), lying(BLADE, "C5", owner=1)],
    )
    assert not game.can("pup", "equip") and not game.can("zed", "equip")


def test_a_second_piece_unequips_the_first_as_its_card_says():
    game = Stage(zed="B2", foe="H8", pieces=[lying(CAPE, "B2"), lying(BLADE, "B2")])
    game.do("zed", "equip", CAPE.id).next_turn().do("zed", "equip", BLADE.id)
    assert (game.worn("zed"), pieces(game), game.value("zed", "damage")) == (["Blade"], [("light", "B2")], 3)
    game.next_turn().next_turn().do("zed", "equip")
    assert (game.worn("zed"), pieces(game), game.state.sides[1].score) == (["Cape"], [], 10)


def test_a_relic_takes_a_roll_and_each_figure_has_one_try():
    relic = gear(
        "Idol",
        "This character can use Stealth.",
        type="object",
        details=(("object_type", "relic"), ("relic_roll_min", "5")),
    )
    assert Stage(zed="B2", foe="H8", pieces=[lying(relic, "B2")]).do("zed", "equip", dice=[5]).worn(
        "zed"
    ) == ["Idol"]
    game = Stage(zed="B2", foe="H8", pieces=[lying(relic, "B2")]).do("zed", "equip", dice=[4])
    assert not game.worn("zed") and not game.next_turn().can("zed", "equip")


def test_starting_equipment_is_free_and_never_scored():
    zed = card(
        "Zed", "Zed starts the game with any Sword equipment equipped.", companions=(CAPE, BLADE), clicks=1
    )
    game = Stage(zed=("B2", zed), pal="P16", foe="C2")
    assert game.worn("zed") == ["Blade"]
    assert game.end_turn().do("foe", "close", "zed").state.sides[1].score == 50 and not game.state.pieces


def test_optional_starting_equipment_and_what_depends_on_it():
    text = (
        "Zed may start the game with AB #s001 Cape equipped. // If Zed is equipped with AB #s001 Cape,"
        " his critical hits deal penetrating damage."
    )
    cast = {
        "zed": ("B2", card("Zed", text, companions=(CAPE,))),
        "foe": ("C2", card("Foe", powers=["toughness"])),
    }
    assert Stage("text", **cast).do("zed", "close", "foe", dice=[6, 6])["foe"].click == 4
    assert Stage("text", **cast).do("zed", "close", "foe")["foe"].click == 2
    assert Stage(**cast).do("zed", "close", "foe", dice=[6, 6])["foe"].click == 3


def test_a_hit_can_unequip():
    zed = card("Zed", "When Zed hits, after resolutions hit characters unequip any equipment.")
    game = Stage(zed=("B2", zed), foe="C2", pieces=[Piece("c", "light", None, "foe", True, 1, CAPE)]).do(
        "zed", "close", "foe"
    )
    assert not game.worn("foe") and pieces(game) == [("light", "C2")]


@pytest.mark.parametrize("kind", ["tarot_card", "id_card", "mystery_card", "map", "attachment", "object"])
def test_the_words_of_a_card_that_nobody_activates_are_by_hand(kind):
    compiled = read(Card("c", "Omen", kind), CardText("Friendly characters can use Stealth."))
    assert (compiled.status, compiled.effects) == (Status.BY_HAND, ())


def test_markers_last_until_the_next_turn_if_the_text_says_so():
    text = (
        "FREE: Generate up to 2 water terrain markers within range. At the beginning of your next turn"
        " (even if lost), remove them."
    )
    game = Stage(zed=("B2", card("Zed", text)), foe="H8").do("zed", "text", "C2 H8")
    assert pieces(game.end_turn()) == [("water", "C2"), ("water", "H8")] and not pieces(game.end_turn())


def test_other_markers_stay_and_a_blocking_one_avoids_figures():
    zed = card("Zed", "FREE: Generate a blocking terrain marker within 2 squares [MAX 2].")
    game = (
        Stage(zed=("B2", zed), foe="C2")
        .do("zed", "text", "D4")
        .next_turn()
        .do("zed", "text", "D3")
        .next_turn()
    )
    assert pieces(game) == [("blocking", "D3"), ("blocking", "D4")] and not game.can("zed")
    with pytest.raises(AssertionError):
        Stage(zed=("B2", zed), foe="C2").do("zed", "text", "C2")


def test_markers_are_removed_and_stood_in():
    zed = card(
        "Zed",
        "FREE: Remove up to 2 hindering terrain markers within 4 squares.",
        "Opposing characters occupying a hindering terrain marker modify attack -1.",
    )
    bushes = [Piece(at, "hindering", parse_square(at)) for at in ("C2", "D2", "E2", "P2")]
    game = Stage(zed=("B2", zed), foe="C2", pieces=bushes)
    assert game.value("foe", "attack") == 9
    assert pieces(game.do("zed", "text", "C2", "E2")) == [("hindering", "D2"), ("hindering", "P2")]
    assert game.value("foe", "attack") == 10


def test_objects_are_generated_on_the_map_or_in_hand():
    zed = card("Zed", "FREE: Generate a light or heavy object.", "POWER: Generate and hold a light object.")
    game = Stage(zed=("B2", zed), foe="H8").do("zed", "text:free", "heavy", "C3").do("zed", "text:power")
    assert pieces(game) == [("heavy", "C3")] and game.state.held_by("zed").kind == "light"


@pytest.mark.parametrize("rules", ["2021", "2010"])
def test_an_attack_with_an_object_is_told_from_others(rules):
    zed = card(
        "Zed",
        "When Zed uses an object in an attack and hits, after resolutions give the target an action token.",
        powers=["super_strength"],
    )
    for action, tokens in (("close_object", 1), ("close", 0)):
        held = [Piece("crate", "light", holder="zed")] * tokens
        assert (
            Stage(zed=("B2", zed), foe="C2", pieces=held, rules=rules).do("zed", action, "foe")["foe"].tokens
            == tokens
        )


def test_some_cannot_be_equipped():
    assert not Stage(
        zed=("B2", card("Zed", "Zed can't be equipped.")), foe="H8", pieces=[lying(CAPE, "B2")]
    ).can("zed", "equip")
