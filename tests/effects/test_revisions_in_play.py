"""Sentences that go on from, or take back, the one before do in play what they say."""

import pytest

from clixhall.engine.abilities import text_id
from clixhall.model.cards import CardText
from tests.fixtures.scenes import DOUBLES, HIT, MISS, check, stage
from tests.fixtures.stages import Stage, card

SPY, GHOST = "If Zed has the Spy keyword", "If Zed has the Ghost keyword"


@pytest.mark.parametrize(
    ("text", "answers", "wanted"),
    [
        (f"Heal Zed 1 click. {SPY}, heal 2 instead.", [], {"zed.click": 2}),
        (f"Heal Zed 1 click. {GHOST}, heal 2 instead.", [], {"zed.click": 3}),
        (f"Give Zed a Grit token. {SPY}, give 3 instead.", [], {"zed.Grit": 3}),
        (
            f"Choose one: heal Zed 1 click -or- remove an action token from Zed. {SPY}, choose both.",
            [],
            {"zed.click": 3, "zed.tokens": 0},
        ),
        (
            "Place Zed adjacent to an opposing character, then deal 1 damage to that character.",
            ["foe2", "C6"],
            {"zed.at": "C6", "foe2.click": 2, "foe.click": 1},
        ),
    ],
)
def test_an_action_of_several_parts(text, answers, wanted):
    check(stage("FREE: " + text).do("zed", "text", *answers), wanted)


@pytest.mark.parametrize(("condition", "cost", "tokens"), [(SPY, "free", 1), (GHOST, "power", 2)])
def test_an_action_has_one_cost_at_a_time(condition, cost, tokens):
    played = stage(f"POWER: Give Zed a Grit token. {condition}, this is FREE instead.")
    check(played.do("zed", f"text:{cost}"), {"zed.Grit": 1, "zed.tokens": tokens})


@pytest.mark.parametrize(("condition", "attack"), [("he has the Spy keyword", 12), ("he is on click 1", 11)])
def test_a_modifier_is_one_size_or_the_other(condition, attack):
    check(stage(f"Modify attack +1, or +2 if {condition}."), {"zed.attack": attack})


@pytest.mark.parametrize(("die", "click"), [(2, 4), (5, 3)])
def test_a_table_belongs_to_the_later_roll(die, click):
    played = stage("FREE: Give Zed a Grit token. At the end of the turn, roll a d6. 4-6: Heal Zed 1 click.")
    check(played.do("zed", "text").end_turn(dice=(die,)), {"zed.click": click})


@pytest.mark.parametrize(
    ("dice", "wanted"), [(HIT, {"foe.click": 4, "zed.click": 4}), (MISS, {"zed.click": 5})]
)
def test_a_bonus_comes_before_the_roll_and_its_price_after(dice, wanted):
    played = stage(
        "When Zed makes an attack, modify her damage +1 for that attack. If"
        " the attack misses, deal her 1 damage."
    )
    check(played.do("zed", "close", "foe", dice=dice), wanted)


@pytest.mark.parametrize(("dice", "grit"), [(DOUBLES, 1), (HIT, 0)])
def test_a_hit_with_doubles(dice, grit):
    played = stage("When Zed hits and rolls doubles, give her a Grit token.")
    check(played.do("zed", "close", "foe", dice=dice), {"zed.Grit": grit})


def test_a_way_to_use_a_power_is_chosen_as_it_begins():
    text = (
        "Charge. When Zed uses it, you may choose to not halve his speed. If you do, he must move in a"
        " direct path."
    )
    check(stage(text).do("zed", "charge", "text", "I9", dice=(6,)), {"zed.at": "I9"})
    with pytest.raises(AssertionError, match="I8"):
        stage(text).do("zed", "charge", "text", "I8", dice=(6,))


def test_a_power_of_its_own_turn_is_given_for_that_turn():
    played = stage(
        "At the beginning of your turn, if Zed is adjacent to an opposing character, she can use Flurry."
    )
    check(played.end_turn(), {"zed.flurry": False})
    check(played.end_turn(), {"zed.flurry": True})
    check(played.end_turn(), {"zed.flurry": False})


def test_a_figure_suffers_where_it_ends_its_turn():
    played = stage("When an opposing character ends its turn adjacent to Zed, deal it 1 damage.")
    check(played.end_turn(), {"foe.click": 1})
    check(played.end_turn(), {"foe.click": 2, "foe2.click": 1})


def test_either_of_two_powers_is_used_at_no_cost():
    played = stage("When Zed hits, after resolutions she can use Regeneration or Flurry as a free action.")
    check(played.do("zed", "close", "foe", "text", "0", dice=(*HIT, 6)), {"zed.click": 1})


def test_a_power_that_is_still_showing_after_resolutions():
    text = "When Zed takes damage, if this power is active after resolutions, give her a Grit token."
    check(stage(text).end_turn().do("foe", "close", "zed", dice=HIT), {"zed.Grit": 1})


def test_a_character_that_misses_all_its_attacks():
    text = "At the end of your turn, if Zed missed all of her attacks this turn, give her a Grit token."
    for dice, grit in ((MISS, 1), (HIT, 0)):
        check(stage(text).do("zed", "close", "foe", dice=dice).end_turn(), {"zed.Grit": grit})
    check(stage(text).end_turn(), {"zed.Grit": 0})


def test_a_figure_suffers_after_its_own_action():
    played = stage(
        "After resolutions of a move action given to a friendly character, deal that character 1 damage."
    )
    check(played.do("pal", "move", "A3"), {"pal.click": 5})
    check(played.do("zed", "close", "foe", dice=MISS), {"zed.click": 4})


def test_other_powers_are_kept_until_the_power_that_keeps_them_is_countered():
    guard = CardText("Zed's other powers can't be countered.", type="damage")

    def outwitted(power):
        zed = ("C3", card("Zed", guard, powers=["toughness"]))
        played = Stage(zed=zed, foe=("D3", card("Foe", powers=["outwit"]))).end_turn()
        return played.do("foe", "outwit", "zed", power)

    with pytest.raises(AssertionError, match="toughness"):
        outwitted("toughness")
    check(outwitted(text_id(guard)), {"zed.may:keep_other_powers": False, "zed.toughness": True})
