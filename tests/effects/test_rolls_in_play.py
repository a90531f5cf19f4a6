"""What card text does just before or after a roll, and for one instance of damage, on invented text."""

import pytest

from tests.fixtures.scenes import check, stage
from tests.fixtures.stages import Stage, card


@pytest.mark.parametrize(("dice", "wanted"), [((5, 1), 3), ((4, 2), 1), ((5, 3), 3)])
def test_a_modifier_that_the_roll_brings_can_turn_a_miss_into_a_hit(dice, wanted):
    text = "When Zed's attack roll includes exactly one 5, modify one target's defense -1."
    check(stage(text).do("zed", "close", "foe", dice=dice), {"foe.click": wanted, "foe.defense": 17})


@pytest.mark.parametrize(("answers", "wanted"), [(["text"], 0), ([], 1)])
def test_a_bonus_is_bought_before_the_roll(answers, wanted):
    text = "Leadership. When Zed uses it, you may deal her 1 damage. If you do, increase the result by 2."
    played = stage(text).do("pal", "move", "B2")
    before = played["pal"].tokens
    assert before - played.next_turn(*answers, dice=[3])["pal"].tokens == 1 - wanted


@pytest.mark.parametrize(("answers", "dice", "wanted"), [(["text"], (5, 6, 1, 4), 5), ([], (5, 6, 3), 4)])
def test_only_some_results_are_rerolled(answers, dice, wanted):
    text = "Blades/Claws/Fangs. When Zed uses it, you may reroll a result of 1-2."
    check(
        stage(text).do("zed", "close", "foe", "blades_claws_fangs", *answers, dice=dice),
        {"foe.click": wanted},
    )


@pytest.mark.parametrize(("face", "wanted"), [(1, (5, 1)), (3, (4, 1)), (6, (4, 2))])
def test_each_result_of_one_use_has_its_own_effect(face, wanted):
    text = (
        "Blades/Claws/Fangs. When Zed uses it and the result is 1, after resolutions deal Zed 1"
        " damage. If the"
        " result is 6, after resolutions give the target an action token."
    )
    played = stage(text).do("zed", "close", "foe", "blades_claws_fangs", dice=(5, 6, face))
    assert (played["zed"].click, played["foe"].tokens) == wanted


def test_a_reducer_is_had_for_one_instance_of_damage():
    text = "When Zed would be dealt damage, roll a d6. On a result of 4-6, she can use Invulnerability."
    played = stage(text, foe=["flurry"]).end_turn().do("foe", "flurry", "zed", "zed", dice=(5, 6, 4, 5, 6, 1))
    check(played, {"zed.click": 6, "zed.invulnerability": False})


@pytest.mark.parametrize(("face", "wanted"), [(5, 2), (4, 1)])
def test_impervious_tells_of_its_result(face, wanted):
    text = "Impervious. When Zed uses it and the result is 5-6, deal the attacker 1 unavoidable damage."
    check(stage(text).end_turn().do("foe", "close", "zed", dice=(5, 6, face)), {"foe.click": wanted})


def test_one_hit_by_mind_control_has_its_bonus_while_it_acts():
    zed = card("Zed", "Mind Control. When Zed uses it, hit characters modify damage +1.")
    played = Stage(zed=("C3", zed), foe="D3", foe2="E3").do("zed", "mind_control", "foe", "attack", "foe2")
    check(played, {"foe2.click": 4, "foe.damage": 2})


def test_empower_gives_some_friends_more():
    zed = card(
        "Zed",
        "Empower. When Zed uses it, friendly characters with the Spy keyword modify damage by +2 instead.",
    )
    played = Stage(zed=("C3", zed), spy=("D3", card("Spy", keywords=("Spy",))), pal="B3", foe="E3", foe2="A3")
    check(played.do("spy", "close", "foe").do("pal", "close", "foe2"), {"foe.click": 5, "foe2.click": 4})
