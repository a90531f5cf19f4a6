"""When, who, whether and how many: each such construct, on invented text, does in play what it says."""

from dataclasses import replace

import pytest

from clixhall.cardtext import Status, read
from clixhall.model.cards import Card, CardText
from clixhall.model.events import TurnBegan
from tests.fixtures.scenes import DOUBLES, HIT, MISS, check, stage
from tests.fixtures.stages import Stage, card

SPARK = "give Zed a Spark token"


def sparks(played):
    return played.state.counter("zed", "Spark")


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("another character shares a keyword or team ability with Zed", True),
        ("another character shares 2+ keywords with Zed", False),
        ("Zed is the only character on her force", False),
        ("an opposing character has a special power", False),
        ("an opposing character has a printed team ability", False),
        ("an opposing character isn't a vehicle", True),
        ("an opposing vehicle is on the map", False),
        ("Zed is 50 or 75 points", True),
        ("Zed is 25 or 75 points", False),
        ("an equal or lower-point opposing character is adjacent to Zed", False),
        ("an opposing force has 1 or 2 characters on it", True),
        ("your force has 3 or 4 characters", False),
        ("your force only has characters with the Spy keyword", True),
        ("it's your second turn or later", True),
        ("it's your fourth turn or later", False),
        ("the build total is 300", True),
        ("Zed occupies the highest elevation on the map", True),
        ("Zed is adjacent to a square of higher elevation", False),
        ("there are no squares of water terrain within 3 squares", True),
        ("there are 8 squares of clear terrain adjacent to Zed", True),
        ("Zed occupies clear, indoor terrain", False),
    ],
)
def test_a_condition(condition, holds):
    check(stage(f"If {condition}, Zed can use Toughness."), {"zed.toughness": holds})


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("Zed has made a close attack this turn", True),
        ("Zed has made a range attack this turn", False),
        ("an opposing character was hit by a close attack this turn", True),
        ("an opposing character was hit with a range attack this turn", False),
        ("Zed damaged an opposing character with an attack this turn", True),
        ("a character that Zed hit with a close attack this turn is adjacent", True),
        ("Zed has KO'd an opposing character this game", False),
        ("an opposing character was knocked back by Zed this turn", False),
    ],
)
def test_the_history_of_an_attack(condition, holds):
    played = stage(f"If {condition}, Zed can use Toughness.")
    check(played, {"zed.toughness": False})
    check(played.do("zed", "close", "foe", dice=HIT), {"zed.toughness": holds})


@pytest.mark.parametrize(
    ("condition", "verb", "holds"),
    [
        ("Zed has KO'd an opposing character this game", "KO each adjacent opposing character", True),
        (
            "an opposing character was KO'd by an attack this game",
            "KO each adjacent opposing character",
            False,
        ),
        (
            "an opposing character was knocked back by Zed this turn",
            "Knock back each opposing character 1 square",
            True,
        ),
    ],
)
def test_the_history_of_an_effect(condition, verb, holds):
    check(
        stage(f"If {condition}, Zed can use Toughness. // FREE: {verb}.").do("zed"), {"zed.toughness": holds}
    )


def test_a_ko_in_an_attack_is_remembered():
    zed = card("Zed", "If an opposing character was KO'd by Zed's attack this game, Zed can use Toughness.")
    played = Stage(zed=("C3", zed), foe=("D3", card("Foe", clicks=1)), foe2="H8")
    check(played.do("zed", "close", "foe", dice=HIT), {"zed.toughness": True})


def test_a_state_that_lasts_until_a_first_deed():
    played = stage("Until Zed makes an attack or takes damage, she can use Stealth.")
    check(played, {"zed.stealth": True})
    check(played.do("zed", "close", "foe", dice=MISS), {"zed.stealth": False})


@pytest.mark.parametrize(
    ("event", "dice", "times"),
    [
        ("Zed makes the first attack during a turn", MISS, 1),
        ("Zed KO's or critically hits an opposing character", (6, 6), 1),
        ("Zed KO's or critically hits an opposing character", HIT, 0),
        ("Zed hits with or is hit by a close attack", HIT, 1),
        ("Zed hits with or is hit by a range attack", HIT, 0),
        ("Zed rolls doubles", DOUBLES, 1),
        ("Zed rolls doubles", HIT, 0),
        ("Zed's or an adjacent friendly character's attack roll includes exactly one 4", HIT, 1),
        ("Zed's or an adjacent friendly character's attack roll includes exactly one 4", DOUBLES, 0),
        ("Zed makes an attack with more than one target", HIT, 0),
        ("Zed attacks and an opposing character takes damage", HIT, 1),
        ("Zed attacks and an opposing character takes damage", MISS, 0),
        ("Zed attacks, if she misses", MISS, 1),
        ("Zed attacks, if she misses", HIT, 0),
        ("an opposing character is targeted by an attack that misses", MISS, 1),
    ],
)
def test_an_event_of_an_attack(event, dice, times):
    assert sparks(stage(f"When {event}, {SPARK}.").do("zed", "close", "foe", dice=dice)) == times


def test_only_the_first_attack_of_a_turn_is_the_first():
    played = stage(f"When Zed makes the first attack during a turn, {SPARK}.")
    assert sparks(played.do("pal", "range", "foe2", dice=MISS).do("zed", "close", "foe", dice=MISS)) == 0


@pytest.mark.parametrize(
    ("opening", "verb", "times"),
    [
        (
            "When an effect other than clearing removes an action token from Zed",
            "Remove an action token from Zed",
            1,
        ),
        ("When an opposing character takes damage", "Deal each opposing character 1 damage", 2),
        (
            "Once per action, when an opposing character takes damage",
            "Deal each opposing character 1 damage",
            1,
        ),
        ("After an action resolves in which Zed healed", "Heal Zed 1 click, then heal Zed 1 click", 1),
        ("When Zed is healed by Support", "Heal Zed 1 click", 0),
        ("The first 2 times a character takes damage", "Deal each character 1 damage", 2),
    ],
)
def test_an_event_of_an_effect(opening, verb, times):
    assert sparks(stage(f"{opening}, {SPARK}. // FREE: {verb}.").do("zed")) == times


def test_a_limit_for_each_action_begins_again_with_the_next():
    text = f"Once per action, when a character takes damage, {SPARK}."
    played = stage(text).do("pal", "range", "foe2", dice=HIT).do("zed", "close", "foe", dice=HIT)
    assert sparks(played) == 2


def test_a_limit_for_each_attack_begins_again_with_the_next():
    played = stage(f"Once per attack, when a character takes damage, {SPARK}.", powers=("flurry",))
    assert sparks(played.do("zed", "flurry", "foe", "foe", dice=HIT + HIT)) == 2


def test_clearing_is_no_effect_and_its_tokens_are_counted():
    text = (
        f"When an effect removes an action token from Zed, {SPARK}. //"
        " When Zed clears action tokens, heal her 1 click for each action token removed. //"
        " When Zed clears 2 action tokens, give her a Rest token."
    )
    check(stage(text).end_turn(), {"zed.Spark": 0, "zed.click": 3, "zed.Rest": 0})
    played = Stage(zed=("C3", card("Zed", text), {"tokens": 2, "click": 4}), foe="H8")
    check(played.end_turn(), {"zed.click": 2, "zed.Rest": 1})


def test_a_rider_on_what_a_power_did():
    text = "Support. When Zed uses it and heals a character, that character modifies defense +1 this turn."
    played = Stage(zed=("C3", card("Zed", text)), pal=("B3", None, {"click": 4}), foe="H8")
    check(played.do("zed", "support", "pal", dice=(5, 6, 4)), {"pal.defense": 18, "zed.defense": 17})


def test_a_rider_on_the_token_that_leadership_removed():
    text = (
        "Leadership. When Zed uses it and removes an action token from a"
        " character, heal that character 1 click."
    )
    played = stage(text).do("pal", "move", "B2").end_turn().end_turn("pal", dice=(6,))
    check(played, {"pal.tokens": 1, "pal.click": 3, "zed.click": 4})


def test_a_sentence_may_be_about_those_who_do_something():
    played = stage(
        "Opposing characters that hit Zed with a close attack are dealt 1 damage after resolutions."
    )
    check(played.end_turn().do("foe", "close", "zed", dice=HIT), {"foe.click": 2, "foe2.click": 1})


def test_a_trigger_within_a_state_keeps_its_own_subject():
    played = stage("Poison. When Zed uses it, a character that takes damage is given an action token.")
    check(played.do("zed", "poison"), {"foe.tokens": 2, "zed.tokens": 1})


def test_where_an_action_began_decides_what_it_has():
    text = "Friendly characters who begin an action adjacent to Zed modify attack +2 for that action."
    check(stage(text), {"pal.attack": 12})
    played = Stage(
        zed=("C3", card("Zed", text)), pal=("B3", card("Pal", powers=("charge",))), foe="B8", foe2="H8"
    )
    check(played.do("pal", "charge", "B7", "close", "foe", dice=(2, 3)), {"foe.click": 3, "pal.attack": 10})


def test_who_was_adjacent_when_the_move_began():
    text = (
        "When Zed moves, after resolutions deal 1 damage to each adjacent opposing character that wasn't"
        " adjacent at the beginning of the move."
    )
    played = Stage(zed=("C3", card("Zed", text)), foe="D4", foe2="B5")
    check(played.do("zed", "move", "C4", dice=(6,)), {"foe.click": 1, "foe2.click": 2})


@pytest.mark.parametrize(("teams", "damage"), [(("batman_enemy",), 3), ((), 2)])
def test_a_value_borrowed_by_a_team_ability(teams, damage):
    text = (
        "When a character uses the Batman Enemy team ability to replace its attack"
        " value with Zed's, modify its damage +1."
    )
    zed = card("Zed", text, teams=("batman_enemy",))
    sharp = replace(zed.dials[0], clicks=tuple(replace(each, attack=12) for each in zed.dials[0].clicks))
    played = Stage(zed=("C3", replace(zed, dials=(sharp,))), pal=("B3", card("Pal", teams=teams)), foe="A3")
    check(played.do("pal", "close", "foe", dice=HIT), {"foe.click": 1 + damage})


def test_a_choice_in_the_first_turn_holds_all_game():
    text = "During your first turn, choose an opposing character. That character modifies defense -1."
    played = Stage(events=(TurnBegan(0, 1),), zed="C3", foe=("H8", card("Foe", text)))
    check(played, {"zed.defense": 17})
    check(played.end_turn().next_turn(), {"zed.defense": 16})


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("If Zed has an action token, she can use Outwit until your next turn.", {"zed.outwit": True}),
        ("For each adjacent character, modify Zed's attack +1.", {"zed.attack": 12}),
        (
            "Modify attack +1 if Zed is on click #1. Otherwise, modify defense +1.",
            {"zed.attack": 10, "zed.defense": 18},
        ),
        (
            "Toughness. If Zed has an action token, she can use Impervious instead.",
            {"zed.toughness": False, "zed.impervious": True},
        ),
        (
            "If another friendly character is adjacent, modify attack +1. If that"
            " character is named Pal, Zed can use Stealth.",
            {"zed.attack": 11, "zed.stealth": True},
        ),
        ("Modify attack +1 for every 100 points of the build total.", {"zed.attack": 13}),
        ("Stealth, Toughness, and Zed modifies attack +1.", {"zed.stealth": True, "zed.attack": 11}),
    ],
)
def test_a_state(text, wanted):
    check(stage(text), wanted)


def test_an_earlier_step_can_be_replaced():
    text = (
        "FREE: Heal Zed 1 click, then give her a Spark token. If Zed is 50"
        " points, you may heal her 2 clicks instead."
    )
    check(stage(text).do("zed", "text", "text"), {"zed.click": 2, "zed.Spark": 1})


def test_a_stop_that_works_only_the_first_time():
    power = CardText(
        "When this click is first revealed, stop turning the dial and give Zed a Spark token.", type="defense"
    )
    zed = card(
        "Zed",
        power,
        "FREE: Deal Zed 3 unavoidable damage, then heal her 3 clicks, then deal her 3 unavoidable damage.",
    )
    plain = replace(
        zed.dials[0],
        clicks=tuple(each if each.number == 2 else replace(each, powers=()) for each in zed.dials[0].clicks),
    )
    check(
        Stage(zed=("C3", replace(zed, dials=(plain,))), foe="H8").do("zed"), {"zed.click": 4, "zed.Spark": 1}
    )


@pytest.mark.parametrize(
    ("name", "written", "is_read"),
    [
        ("Mister Gloom", "Mr. Gloom", True),
        ("Moon Moth", "Moon-Moth", True),
        ("Tin Marshal", "Tin Marshel", True),
        ("Cog-6 (Drone)", "Cog-6", True),
        ("Cogwheel-6", "Cogwheel-7", False),
        ("Batmoth", "Catmoth", False),
    ],
)
def test_the_spellings_of_a_name(name, written, is_read):
    found = read(Card("z", name), CardText(f"{written} can use Stealth."))
    assert (found.status is Status.AUTOMATIC) == is_read


def test_a_second_use_of_a_power_does_not_earn_a_third():
    text = f"Sidestep. When Zed uses it, after resolutions {SPARK}, then she can use Sidestep a second time."
    assert sparks(stage(text).do("zed", "sidestep", "C3", "text", "C3")) == 1
