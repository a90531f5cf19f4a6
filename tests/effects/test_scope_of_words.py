"""How far a condition, a duration, a "but" or a "may" reaches, and whom a name means."""

from dataclasses import replace

import pytest

from clixhall.cardtext import Status, read
from clixhall.model.cards import CardText
from tests.fixtures.scenes import DOUBLES, HIT, check, stage
from tests.fixtures.stages import Stage, bystander, card


def status(text, name="Zed", **more):
    words = CardText(text)
    return read(replace(card(name, **more), texts=(words,)), words).status


@pytest.mark.parametrize(("cost", "click"), [("power", 2), ("free", 3)])
def test_a_but_after_a_price_is_for_that_use_alone(cost, click):
    played = stage("Flurry. Flurry as FREE, but he deals penetrating damage.", foe=("toughness",))
    offers = [each for each in played._offers("zed", "flurry") if (each.cost == "free") == (cost == "free")]
    played._offers = lambda *_: offers
    check(played.do("zed", "flurry", "foe", "foe", dice=(*HIT, 1, 2)), {"foe.click": click})


def test_a_condition_on_whom_leadership_reaches_is_not_on_having_it():
    played = stage(
        "Leadership, but may instead choose a friendly character within 5 squares if they share a keyword."
    )
    check(played, {"zed.leadership": True})


def test_a_duration_does_not_reach_back_to_the_damage_of_the_attack():
    played = stage(
        "When Zed hits, the damage dealt is penetrating and that character modifies speed -1 this game.",
        foe=("toughness",),
    )
    check(played.do("zed", "close", dice=HIT), {"foe.click": 3, "foe.speed": 7, "zed.penetrates": False})


def test_one_may_is_for_a_power_and_the_attack_after_it():
    text = "When Zed hits with a range attack, he may use Sidestep and make a close attack as a free action."
    zed = card("Zed", text)
    assert read(zed, zed.texts[0]).reading.count("you may") == 2


def test_the_others_near_a_hit_character_leave_it_out():
    played = stage(
        "When Zed hits, after resolutions give a Soot token to each other character within 1 square of a"
        " hit character.",
        foe3="E3",
    )
    check(played.do("zed", "close", dice=HIT), {"foe.Soot@zed": 0, "foe3.Soot@zed": 1, "zed.Soot": 1})


@pytest.mark.parametrize(("words", "left"), [("token", 1), ("tokens", 0)])
def test_the_action_token_is_one(words, left):
    zed = card("Zed", f"FREE: Remove the action {words} from an adjacent friendly character.")
    check(Stage(zed=("C3", zed), pal=("B3", None, {"tokens": 2}), foe="H8").do("zed"), {"pal.tokens": left})


def test_up_to_two_powers_may_be_one():
    played = stage("FREE: Choose up to 2 standard speed powers. Zed can use the chosen powers this turn.")
    check(played.do("zed", "text", "stealth"), {"zed.stealth": True, "zed.flurry": False})


@pytest.mark.parametrize(("words", "is_open"), [("up to a number", True), ("a number", False)])
def test_a_number_of_squares_away_is_exact(words, is_open):
    text = f"FREE: Roll a d6. Place Zed {words} of squares away from his current square equal to the result."
    check(stage(text).do("zed", "text", "F6", dice=(3,)), {"zed.at": "F6"})
    if is_open:
        check(stage(text).do("zed", "text", "C5", dice=(3,)), {"zed.at": "C5"})
    else:
        with pytest.raises(AssertionError, match="C5"):
            stage(text).do("zed", "text", "C5", dice=(3,))


def test_an_immediate_use_of_outwit_is_made_at_once():
    text = "Outwit. // Give Zed a free action to immediately use Outwit until your next turn."
    played = stage(text, foe=("toughness",))
    check(played.do("zed", "text", "foe", "toughness"), {"foe.toughness": False})


def test_a_character_that_was_adjacent_when_hit_is_still_that_character():
    played = stage(
        "When Zed hits an adjacent character, after resolutions knock back that character 2 squares and give"
        " it an action token."
    )
    check(played.do("zed", "close", dice=HIT), {"foe.at": "F3", "foe.tokens": 2})


def test_a_character_is_picked_out_as_it_was_before_the_damage():
    text = "When Zed hits a character on its first click, after resolutions you may give it a Mud token."
    played = Stage(zed=("C3", card("Zed", text, bolts=2)), foe="C6", foe2=("F3", None, {"click": 2}))
    check(played.do("zed", "range", "foe foe2", "text", dice=HIT), {"foe.Mud@zed": 1, "foe2.Mud@zed": 0})


def test_a_close_attack_within_squares_of_him_needs_no_adjacency():
    played = stage("POWER: Make a close attack targeting an opposing character within 4 squares of him.")
    check(played.do("zed", "text", "foe2", dice=HIT), {"foe2.click": 3})


def test_the_target_of_energy_explosion_is_the_one_aimed_at():
    zed = card("Zed", "Energy Explosion. When Zed uses it, damage dealt to the target is penetrating.")
    tough = card("Foe", powers=("toughness",))
    played = Stage(zed=("C3", zed), foe=("C7", tough), foe2=("C8", tough))
    check(played.do("zed", "energy_explosion", "foe", dice=HIT), {"foe.click": 3, "foe2.click": 2})


@pytest.mark.parametrize("spelt", ["Night Wardens", "Nihgt Wardens", "Night Wordens", "Night Warden"])
def test_a_slip_in_a_keyword_of_the_card_is_mended(spelt):
    keywords = ("Night Wardens",)
    zed = card("Zed", f"Friendly characters with the {spelt} keyword modify speed +1.", keywords=keywords)
    played = Stage(zed=("C3", zed), pal=("B3", card("Pal", keywords=keywords)), pal2="A3", foe="H8")
    check(played, {"pal.speed": 9, "pal2.speed": 8})


@pytest.mark.parametrize(("dice", "click"), [(HIT, 5), (DOUBLES, 6)])
def test_a_limit_on_damage_from_attacks_can_ask_about_the_roll(dice, click):
    played = stage("Zed takes a maximum of 1 damage from attacks unless the attack roll is doubles.")
    check(played.end_turn().do("foe2", "range", "zed", dice=dice), {"zed.click": click})


def test_all_of_their_values_are_the_chosen_ones_alone():
    played = stage("FREE: Choose an adjacent character. Modify all of their combat values +1 this turn.")
    check(played.do("zed", "text", "pal"), {"pal.speed": 9, "zed.speed": 8})


def test_the_speed_of_a_sidestep_is_its_squares():
    zed = card("Zed", "Sidestep. When she does, her speed value becomes 4 instead of 2.")
    check(Stage(zed=("C3", zed), foe="M12").do("zed", "sidestep", "G3"), {"zed.at": "G3"})


def test_a_token_for_a_knock_out_goes_to_the_one_still_standing():
    zed = card("Zed", "When a friendly character KO's an opposing character, give them a Medal token.")
    played = Stage(zed=("A1", zed), pal="C3", foe=("D3", None, {"click": 12}), foe2="M12")
    check(played.do("pal", "close", dice=HIT), {"pal.Medal@zed": 1})


@pytest.mark.parametrize(("to", "tokens"), [("G3", 0), ("H3", 1)])
def test_more_than_half_the_speed(to, tokens):
    zed = card("Zed", "When Zed moves more than half his speed value, give him a Dust token.")
    check(Stage(zed=("C3", zed), foe="M12").do("zed", "move", to), {"zed.Dust": tokens})


def test_a_value_that_is_chosen_on_using_a_power_is_for_its_attack():
    played = stage("Exploit Weakness. When Zed uses it, modify either attack +1 or damage +1.")
    check(played.do("zed", "close", "damage", dice=HIT), {"foe.click": 4, "zed.damage": 2})


def test_each_hit_character_has_its_own_distance():
    played = stage(
        "POWER: Make a close attack targeting each opposing character within 4 squares. Instead of normal"
        " damage, deal each hit character damage equal to 5 minus the number of squares it is from Zed."
    )
    check(played.do("zed", dice=HIT), {"foe.click": 5, "foe2.click": 2})


def test_a_listed_misspelling_of_a_keyword_is_mended():
    zed = card("Zed", "Friendly characters with the Brotherhood keyword modify speed +1.")
    pal = card("Pal", keywords=("Brotherhood of Mutants",))
    check(Stage(zed=("C3", zed), pal=("B3", pal), foe="H8"), {"pal.speed": 9, "zed.speed": 8})


def test_one_colossal_retaliation_a_turn_is_shared_by_different_texts():
    words = "If no other Colossal Retaliation has been activated this turn,"
    played = Stage(
        zed=("C3", card("Zed", f"FREE: {words} heal Zed 1 click."), {"click": 4}),
        pal=("B3", card("Pal", f"FREE: {words} heal Pal 2 clicks."), {"click": 4}),
        foe="H8",
    )
    assert played.can("pal")
    assert not played.do("zed").can("pal")


def test_a_short_name_that_is_a_bystanders_too_is_by_hand():
    short, whole = "POWER: Heal Viper 1 click.", "POWER: Heal Queen Viper 1 click."
    pets = (bystander("Viper"),)
    assert status(short, "Queen Viper") is Status.AUTOMATIC
    assert status(short, "Queen Viper", companions=pets) is Status.BY_HAND
    assert status(whole, "Queen Viper", companions=pets) is Status.AUTOMATIC


@pytest.mark.parametrize(
    ("doubtful", "plain"),
    [
        (
            "When an opposing character clears action tokens, they may remove 1 of their Mud tokens.",
            "When a friendly character clears action tokens, they may remove 1 of their Mud tokens.",
        ),
        (
            "When Zed attacks, you may choose to modify either damage -or- range +1.",
            "When Zed attacks, you may choose to modify either damage -or- attack +1.",
        ),
        (
            "If Zed is indoors, he can use Flurry and, if it is not your turn, he can use Stealth.",
            "If Zed is indoors, he can use Flurry and, if he is outdoors, he can use Stealth.",
        ),
        (
            "When Zed or a friendly character named Pal hits, heal an adjacent friendly character 1 click.",
            "When Zed hits, heal an adjacent friendly character 1 click.",
        ),
        (
            "Flurry. When he does and hits with the first attack, modify damage +1 for the second attack.",
            "Flurry. When Zed uses Flurry, modify damage +1 for the second attack.",
        ),
        (
            "Quake. When he does, damage dealt to one hit character is penetrating.",
            "Quake. When he does, damage dealt to a hit character is penetrating.",
        ),
        ("Defend, but only during close attacks.", "Precision Strike, but only during close attacks."),
        ("When attacking, Zed ignores the Mystics team ability.", "Zed ignores the Mystics team ability."),
        ("POWER: Give an adjacent character a RALLY die.", "POWER: Give an adjacent character a Mud token."),
        (
            "Flurry. When Zed hits, after the attack resolves heal him 1 click.",
            "Flurry. When Zed hits, after resolutions heal him 1 click.",
        ),
        (
            "When Zed moves 2 squares or less, heal him 1 click. If he moved 5 or more squares, KO him.",
            "When Zed moves 2 squares or less, heal him 1 click.",
        ),
        (
            "POWER: Make a close attack. Each hit character is dealt 3 damage.",
            "POWER: Make a close attack. Each hit character is dealt 3 damage instead of normal damage.",
        ),
        (
            "Support. When Zed uses it, he does not take pushing damage for this action.",
            "Support. When Zed uses it, his attack value becomes 12.",
        ),
        (
            "When Zed hits, he can use Incapacitate twice at no cost, but only to target a hit character.",
            "When Zed hits, he can use Incapacitate twice at no cost.",
        ),
        (
            "Zed can use Perplex as if he had a range value of 9 and Improved Targeting: Elevated.",
            "Zed can use Perplex as if he had a range value of 9.",
        ),
        (
            "Once per attack, when Zed attacks, he can use Probability Control.",
            "When Zed attacks, he can use Probability Control.",
        ),
        (
            "When Zed hits, give him a Pepple token. Modify speed +1 for each Peple token.",
            "When Zed hits, give him a Pebble token. Modify speed +1 for each Pebble token.",
        ),
    ],
)
def test_words_that_could_be_misread_are_by_hand(doubtful, plain):
    assert status(doubtful) is not Status.AUTOMATIC
    assert status(plain) is Status.AUTOMATIC
