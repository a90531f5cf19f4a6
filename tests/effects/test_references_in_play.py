"""Tokens, squares, keywords and outcomes that a text speaks of again do in play what it says."""

import pytest

from clixhall.board.squares import parse_square
from clixhall.model.state import Piece
from tests.fixtures.scenes import HIT, MISS, check, stage
from tests.fixtures.stages import Stage, card


def test_there_is_only_one_of_a_marker_that_is_attached():
    played = stage(
        "FREE: Attach the Hex marker to an opposing character, removing it from anywhere else. //"
        " The character with the Hex marker attached modifies defense -1. //"
        " POWER: Attach the Hex marker to an adjacent opposing character. When that"
        " character heals, remove the Hex marker."
    )
    check(played.do("zed", "text:free", "foe2"), {"foe2.defense": 16, "foe.defense": 17})
    check(played.do("zed", "text:power"), {"foe2.defense": 17, "foe.defense": 16})


def test_a_marker_stays_until_its_event():
    played = stage(
        "Zed starts the game with the Halo. If the Halo is attached, Zed can use Stealth."
        " The Halo remains attached to Zed until she attacks."
    )
    check(played, {"zed.stealth": True})
    check(played.do("zed", "close", "foe", dice=MISS), {"zed.stealth": False})


def test_a_figure_suffers_in_its_own_turn():
    played = stage(
        "Opposing characters with an action token are dealt 1 damage at the beginning of their turn."
    )
    check(played.end_turn(), {"foe.click": 2, "foe2.click": 1})


def test_a_chosen_square_is_spoken_of_again():
    played = stage(
        "FREE: Choose an unoccupied square within 3 squares. Deal 1 damage"
        " to each opposing character adjacent"
        " to that square. Place Zed in the chosen square."
    )
    check(played.do("zed", "text", "C6"), {"foe2.click": 2, "foe.click": 1, "zed.at": "C6"})


def test_what_is_destroyed_and_where():
    text = (
        "When Zed destroys a square of blocking terrain, deal 1 damage to each"
        " opposing character adjacent to that"
        " square. // When Zed destroys an object, give her a Spark token. // FREE:"
        " Destroy all adjacent blocking terrain."
    )
    rock = Piece("p", "blocking", parse_square("C4"))
    played = Stage(pieces=[rock], zed=("C3", card("Zed", text)), foe="C5", foe2="C6")
    check(played.do("zed"), {"foe.click": 2, "foe2.click": 1, "zed.Spark": 0})


@pytest.mark.parametrize(
    ("text", "answers", "dice", "wanted"),
    [
        (
            "Choose a keyword possessed by an opposing character. Characters with"
            " that keyword modify attack -1 this turn.",
            [],
            (),
            {"foe2.attack": 9, "pal.attack": 10},
        ),
        (
            "Choose Stealth or Toughness. If you chose Toughness, heal Zed 1 click.",
            ["toughness"],
            (),
            {"zed.click": 3},
        ),
        (
            "Choose Stealth or Toughness. If you chose Toughness, heal Zed 1 click.",
            ["stealth"],
            (),
            {"zed.click": 4},
        ),
        (
            "Choose Stealth or Toughness. Deal 1 damage to each character that can use the chosen power.",
            ["stealth"],
            (),
            {"foe.click": 2, "foe2.click": 1},
        ),
        (
            "Roll a d6. Zed can use the following power this turn: 1-3 Outwit, 4-6 Perplex.",
            [],
            (4,),
            {"zed.perplex": True, "zed.outwit": False},
        ),
        ("Make a close attack and, if she hits, heal Zed 1 click.", ["foe"], HIT, {"zed.click": 3}),
        ("Make a close attack and, if she hits, heal Zed 1 click.", ["foe"], MISS, {"zed.click": 4}),
        (
            "Make a close attack. If Zed KO's an opposing character with that attack, heal her 1 click.",
            ["foe"],
            HIT,
            {"zed.click": 4},
        ),
        (
            "Make a close attack. Give an action token to each character that took damage from this attack.",
            ["foe"],
            HIT,
            {"foe.tokens": 2, "pal.tokens": 1},
        ),
        ("If you were the first player, heal Zed 1 click.", [], (), {"zed.click": 3}),
    ],
)
def test_an_action(text, answers, dice, wanted):
    check(stage(f"FREE: {text}", foe=("stealth",)).do("zed", "text", *answers, dice=dice), wanted)


def test_those_who_have_a_power_already_get_something_else():
    played = stage(
        "Opposing characters can use Stealth. If they already can, modify their defense +1.", foe=("stealth",)
    )
    check(played, {"foe.defense": 18, "foe2.defense": 17, "foe2.stealth": True})


def test_a_text_that_is_given_up():
    played = stage("Stealth. When Zed attacks, for the rest of the game she can't use this trait.")
    check(played, {"zed.stealth": True})
    check(played.do("zed", "close", "foe", dice=MISS), {"zed.stealth": False})


def test_an_effect_that_damage_ends():
    played = stage("FREE: Zed can use Stealth until she takes damage.").do("zed").end_turn()
    check(played, {"zed.stealth": True})
    check(played.do("foe", "close", "zed", dice=HIT), {"zed.stealth": False})


def test_a_combat_action_makes_its_attack_before_the_rest():
    played = stage(
        "Give Zed a close combat action and modify her damage value by +1. If she hits, heal her 1 click."
    )
    check(played.do("zed", "text", "foe", dice=HIT), {"foe.click": 4, "zed.click": 3, "zed.damage": 2})


def test_a_single_die_is_rerolled():
    played = stage("When Zed rolls a single d6, you may reroll the die.")
    played.do("zed", "move", "C1", "text", dice=(1, 6))
    check(played, {"zed.at": "C1"})


def test_a_rider_on_the_figure_that_telekinesis_placed():
    played = stage(
        "Telekinesis. When Zed uses it to place a friendly character, heal that character 1 click."
    )
    check(played.do("zed", "telekinesis", "pal", "B5"), {"pal.at": "B5", "pal.click": 3})
