"""Each construct of the grammar, on invented text, does in play what it says."""

import pytest

from tests.fixtures.scenes import DOUBLES, HIT, MISS, check, stage
from tests.fixtures.stages import Stage, card


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("Zed has exactly 1 action token", True),
        ("Zed has no action tokens", False),
        ("Zed is adjacent to two or more characters", True),
        ("Zed is adjacent to two or more opposing characters", False),
        ("Zed is adjacent to a friendly character named Pal", True),
        ("Zed is adjacent to an opposing character named Pal", False),
        ('a character whose name includes "Fa" is within 4 squares and line of fire', True),
        ("an opposing character with the Robot keyword is within 3 squares", False),
        ("an opposing character with the Robot keyword is within range", True),
        ("another friendly character shares a keyword with Zed", True),
        ("an opposing character shares a keyword with Zed", False),
        ("an opposing character has a higher point value", True),
        ("another friendly character is 31 points or more", False),
        ("Zed is the highest-point friendly character", True),
        ("Zed is the highest-point character", False),
        ("Zed is the only character on your force", False),
        ("your force has exactly 2 characters", True),
        ("your starting force has 3 or more characters", False),
        ("Zed occupies clear terrain", True),
        ("Zed occupies water terrain", False),
        ("Zed is adjacent to blocking terrain", False),
        ("Zed is outdoors", True),
        ("Zed is on click #4", True),
        ("Zed is on her starting click", False),
        ("Zed has line of fire to an opposing character", True),
        ("Zed is holding an object", False),
        ("Zed is part of a themed team", False),
        ("an opposing character can use Stealth", False),
        ("Zed hasn't moved this turn", True),
        ("Zed took damage since your last turn", False),
        ("it's your turn", True),
        ("it's not your turn or Zed has 2 action tokens", False),
        ("a standard character is adjacent", True),
        ("another character with this trait is on the map", False),
    ],
)
def test_a_condition_gates_a_grant(condition, holds):
    check(stage(f"If {condition}, Zed can use Toughness."), {"zed.toughness": holds})


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Zed modifies attack +1 for each adjacent character.", {"zed.attack": 12}),
        ("Modify Zed's attack +1 for each other character (maximum +2).", {"zed.attack": 12}),
        ("Modify Zed's attack +1 for every 2 other characters.", {"zed.attack": 11}),
        ("Zed's range value is equal to her click number plus 3.", {"zed.range": 7}),
        ("Opposing characters halve speed.", {"foe.speed": 4, "pal.speed": 8}),
        (
            "Opposing characters modify attack -1 if they have an action token.",
            {"foe.attack": 9, "foe2.attack": 10},
        ),
        (
            "When Zed is adjacent to a friendly character, they both modify damage +1.",
            {"zed.damage": 3, "pal.damage": 3, "foe.damage": 2},
        ),
        ("Zed modifies attack +1. // Zed's combat values can't be positively modified.", {"zed.attack": 10}),
    ],
)
def test_a_standing_effect(text, wanted):
    check(stage(text), wanted)


@pytest.mark.parametrize(
    ("text", "answers", "dice", "wanted"),
    [
        (
            "Deal 2 damage to an opposing character and give it an action token.",
            ["foe2"],
            (),
            {"foe2.click": 3, "foe2.tokens": 1, "foe.click": 1},
        ),
        ("Heal each friendly character 2 clicks.", [], (), {"zed.click": 2, "pal.click": 2}),
        (
            "Remove an action token from an adjacent friendly character.",
            [],
            (),
            {"pal.tokens": 0, "zed.tokens": 1},
        ),
        ("KO an adjacent opposing character.", [], (), {"foe.at": "ko"}),
        ("Turn Zed to her last non-KO click.", [], (), {"zed.click": 12}),
        ("Turn Zed to her starting click.", [], (), {"zed.click": 1}),
        ("Knock back each adjacent opposing character 2 squares.", [], (), {"foe.at": "F3"}),
        ("Knock back an adjacent opposing character up to 3 squares.", ["1"], (), {"foe.at": "E3"}),
        ("Place an opposing character adjacent to Zed.", ["foe2", "C4"], (), {"foe2.at": "C4"}),
        (
            "Place Zed and an adjacent friendly character in each other's squares.",
            [],
            (),
            {"zed.at": "B3", "pal.at": "C3"},
        ),
        ("Move an adjacent friendly character up to 2 squares.", ["A1"], (), {"pal.at": "A1"}),
        ("Roll a d6. 1-3: Heal Zed 1 click. 4-6: Heal Zed 3 clicks.", [], (2,), {"zed.click": 3}),
        (
            "Roll a d6 that can't be rerolled and add 2. On a result of 7 or higher, heal Zed 3 clicks.",
            [],
            (5,),
            {"zed.click": 1},
        ),
        (
            "Roll a d6. 6: Heal Zed 1 click. Otherwise, deal Zed 1 unavoidable damage.",
            [],
            (5,),
            {"zed.click": 5},
        ),
        ("Give Zed 3 Spark tokens (maximum 2).", [], (), {"zed.Spark": 2}),
        (
            "Give Zed 3 Spark tokens, then remove any number of Spark tokens and heal Zed that many clicks.",
            ["2"],
            (),
            {"zed.Spark": 1, "zed.click": 2},
        ),
        (
            "Choose one: Heal Zed 1 click -or- remove an action token from Zed.",
            ["1"],
            (),
            {"zed.click": 4, "zed.tokens": 0},
        ),
        (
            "Choose a standard attack power. Zed can use the chosen power this turn.",
            ["quake"],
            (),
            {"zed.quake": True, "zed.poison": False},
        ),
        ("Modify a combat value +2 this turn.", ["defense"], (), {"zed.defense": 19, "zed.attack": 10}),
        ("Make up to two close attacks.", ["foe", "foe"], HIT + HIT, {"foe.click": 5}),
        (
            "Make a close attack. Modify damage +1 for this attack.",
            ["foe"],
            HIT,
            {"foe.click": 4, "zed.damage": 2},
        ),
        ("Make a close attack. If she hits, heal her 1 click.", ["foe"], MISS, {"zed.click": 4}),
        ("Zed can use Regeneration at no cost.", [], (4,), {"zed.click": 2, "zed.regeneration": False}),
        ("Zed can use Incapacitate at no cost.", ["foe"], HIT, {"foe.tokens": 2, "foe.click": 1}),
        (
            "Give an adjacent opposing character an action token. If you do, heal Zed 1 click.",
            [],
            (),
            {"foe.tokens": 2, "zed.click": 3},
        ),
        (
            "Choose an opposing character. Place Zed such that she can make a close attack"
            " targeting the chosen character, then do so.",
            ["foe2", "C6"],
            HIT,
            {"zed.at": "C6", "foe2.click": 3},
        ),
    ],
)
def test_a_verb(text, answers, dice, wanted):
    check(stage(f"FREE: {text}").do("zed", "text", *answers, dice=dice), wanted)


@pytest.mark.parametrize(
    ("event", "dice", "fires"),
    [
        ("Zed attacks", MISS, True),
        ("Zed makes a range attack", HIT, False),
        ("Zed hits a character of 75 points or more", HIT, True),
        ("Zed hits a character with no action tokens", HIT, False),
        ("Zed misses", MISS, True),
        ("Zed misses", HIT, False),
        ("Zed hits with doubles", DOUBLES, True),
        ("Zed hits with an attack roll of 10 or more", HIT, False),
        ("Zed critically hits", (6, 6), True),
        ("Zed's attack roll includes a 5", HIT, True),
        ("Zed attacks and the attack total is at least 2 greater than the target's defense", HIT, True),
        ("Zed attacks and the attack total is at least 3 greater than the target's defense", HIT, False),
        ("Zed damages an opposing character", HIT, True),
        ("Zed damages an opposing character with a close attack", MISS, False),
        ("an opposing character takes 2 or more damage", HIT, True),
        ("an opposing character takes 3 or more damage", HIT, False),
        ("an opposing character is attacked", MISS, True),
        ("an opposing character is hit by a close attack", HIT, True),
        ("an opposing character is missed", MISS, True),
        ("Zed is given a CLOSE action", MISS, True),
        ("Zed is given a MOVE action", MISS, False),
        ("Zed is given a second action token", MISS, True),
        ("Zed KOs an opposing character", HIT, False),
    ],
)
def test_a_trigger_of_an_attack(event, dice, fires):
    played = stage(f"When {event}, give Zed a Spark token.").do("zed", "close", "foe", dice=dice)
    check(played, {"zed.Spark": int(fires)})


@pytest.mark.parametrize(
    ("event", "verb"),
    [
        ("Zed KOs an opposing character", "KO an adjacent opposing character"),
        ("an opposing character is KO'd", "KO an adjacent opposing character"),
        ("Zed heals", "Heal Zed 1 click"),
        ("click #3 is revealed", "Heal Zed 1 click"),
        ("Zed knocks back a character", "Knock back an adjacent opposing character 1 square"),
        ("a friendly character is placed", "Place an adjacent friendly character adjacent to Zed"),
    ],
)
def test_a_trigger_of_another_deed(event, verb):
    played = stage(f"When {event}, give Zed a Spark token. // FREE: {verb}.")
    check(played, {"zed.Spark": 0})
    check(played.do("zed"), {"zed.Spark": 1})


@pytest.mark.parametrize(
    ("event", "die", "fires"),
    [
        ("Zed moves 2 squares or less", 6, True),
        ("Zed moves 3 or more squares", 6, False),
        ("Zed moves in a direct path", 6, True),
        ("Zed breaks away", 6, True),
        ("Zed fails to break away", 1, True),
    ],
)
def test_a_trigger_of_a_move(event, die, fires):
    played = stage(f"When {event}, give Zed a Spark token.").do("zed", "move", "C1", dice=(die,))
    check(played, {"zed.Spark": int(fires)})


@pytest.mark.parametrize(
    ("text", "answers", "dice", "wanted"),
    [
        ("When Zed would be hit, roll a d6. 4-6: Zed evades the attack.", [], (*HIT, 4), {"zed.click": 4}),
        ("When Zed would take damage, she takes 1 damage instead.", [], HIT, {"zed.click": 5}),
        ("Zed reduces damage taken from range attacks by 1.", [], HIT, {"zed.click": 6}),
        ("Zed can't be damaged by characters of 75 points or more.", [], HIT, {"zed.click": 4}),
        (
            "When an opposing character attacks Zed, modify its attack -3.",
            [],
            HIT,
            {"zed.click": 4, "foe.attack": 10},
        ),
        ("Super Senses. When Zed uses it, increase the result by 2.", [], (*HIT, 3), {"zed.click": 4}),
        (
            "Super Senses. When Zed uses it and succeeds, deal the attacker 1 damage.",
            [],
            (*HIT, 5),
            {"foe.click": 2},
        ),
        (
            "Once per turn, you may reroll an opposing character's attack roll.",
            ["text"],
            HIT + MISS,
            {"zed.click": 4},
        ),
        ("When Zed clears action tokens, heal her 1 click.", [], MISS, {"zed.click": 3}),
        (
            "When Zed is hit, until your next turn that character can't make attacks.",
            [],
            HIT,
            {"zed.click": 6},
        ),
    ],
)
def test_being_attacked(text, answers, dice, wanted):
    check(stage(text).end_turn().do("foe", "close", "zed", *answers, dice=dice), wanted)


def test_a_rider_reads_the_damage_die():
    text = "Blades/Claws/Fangs. When Zed uses it and the result is 6, give the hit character an action token."
    for die, tokens in ((6, 2), (5, 1)):
        played = stage(text).do("zed", "close", "foe", "blades_claws_fangs", dice=(*HIT, die))
        check(played, {"foe.click": 1 + die, "foe.tokens": tokens})


def test_poison_penetrates_only_while_it_is_used():
    text = "Zed can use Poison and deals penetrating damage when using it."
    played = stage(text, foe=("toughness",)).do("zed", "poison")
    check(played, {"foe.click": 2})
    check(played.do("zed", "close", "foe", dice=HIT), {"foe.click": 3})


def test_charge_need_not_halve_speed():
    check(stage("Charge, but don't halve speed.").do("zed", "charge", "C11", dice=(6,)), {"zed.at": "C11"})


def test_an_effect_leaves_a_trigger_for_one_turn():
    played = stage("FREE: Heal Zed 2 clicks. At the end of your turn, deal Zed 1 unavoidable damage.")
    check(played.do("zed").next_turn().next_turn(), {"zed.click": 3})


def test_a_choice_ends_the_one_before():
    played = stage("FREE: Choose Stealth or Quake. Zed can use the chosen power until she chooses again.")
    played.do("zed", "text", "stealth").next_turn()
    check(played, {"zed.stealth": True})
    check(played.do("zed", "text", "quake"), {"zed.stealth": False, "zed.quake": True})


def test_a_choice_at_the_start_holds_whenever_its_condition_does():
    played = stage(
        "At the beginning of the game, choose another friendly character."
        " When Zed is adjacent to the chosen character, that character can use Stealth."
    )
    check(played, {"pal.stealth": True})
    check(played.do("pal", "move", "A8"), {"pal.stealth": False})


def test_a_quoted_action_is_its_holders_own():
    played = stage('Adjacent friendly characters have "FREE: Heal this character 1 click."').do("pal")
    check(played, {"pal.click": 3, "zed.click": 4})


def test_a_token_that_cannot_be_given():
    text = (
        "FREE: Give each adjacent character 2 action tokens. // POWER: Give each opposing"
        " character an action token. If you can't, deal that character 1 damage."
    )
    check(
        stage(text).do("zed", "text:free").do("zed", "text:power"),
        {"foe.click": 2, "foe2.click": 1, "foe2.tokens": 1},
    )


def test_what_follows_a_miss_waits_for_the_roll():
    played = stage("When Zed attacks, missed targets modify speed -1 until your next turn.")
    check(played.do("zed", "close", "foe", dice=MISS), {"foe.speed": 7})


def test_a_hit_with_incapacitate_is_known_once_it_is_chosen():
    played = stage("Incapacitate. When Zed uses it and hits, heal her 1 click.")
    check(played.do("zed", "close", "foe", "incapacitate", dice=HIT), {"zed.click": 3, "foe.tokens": 2})


def test_a_change_after_but_holds_only_while_the_power_is_used():
    check(stage("Quake, but her damage value becomes 4."), {"zed.damage": 2, "zed.quake": True})


def test_as_long_as_is_tested_while_the_effect_lasts():
    played = stage(
        "FREE: Choose an adjacent friendly character."
        " That character can use Stealth this turn as long as it is adjacent to Zed."
    )
    check(played.do("zed"), {"pal.stealth": True})
    check(played.do("pal", "move", "A8"), {"pal.stealth": False})


def test_a_value_chosen_for_an_attack_is_modified():
    played = stage("When Zed attacks, modify either attack +1 or damage +1.")
    check(played.do("zed", "close", "foe", "damage", dice=HIT), {"foe.click": 4})


def test_more_damage_is_dealt_to_that_character():
    played = stage(
        "When Zed hits a character with an action token, increase the damage dealt to that character by 2."
    )
    check(played.do("zed", "close", "foe", dice=HIT), {"foe.click": 5})


@pytest.mark.parametrize(
    ("text", "answers", "dice", "wanted"),
    [
        ("Give an opposing character up to 2 action tokens.", ["foe2", "1"], (), {"foe2.tokens": 1}),
        ("Remove up to 2 action tokens from Zed.", ["0"], (), {"zed.tokens": 1}),
        ("Remove one of her action tokens.", [], (), {"zed.tokens": 0}),
        ("Deal 3 damage divided among opposing characters.", ["2"], (), {"foe.click": 3, "foe2.click": 2}),
        ("Roll a d6 and heal Zed half the result.", [], (3,), {"zed.click": 2}),
        ("Heal Zed to click #3.", [], (), {"zed.click": 3}),
        ("Roll a d6. Modify attack +X this turn, where X is the result.", [], (2,), {"zed.attack": 12}),
        (
            "Choose a keyword. Characters with that keyword modify speed +1 this turn.",
            ["Robot"],
            (),
            {"foe2.speed": 9, "zed.speed": 8},
        ),
        (
            "Choose one to use this turn: Quake, Stealth, Support.",
            ["stealth"],
            (),
            {"zed.stealth": True, "zed.quake": False},
        ),
        ("Move up to 2 squares, breaking away automatically.", ["C1"], (), {"zed.at": "C1"}),
        ("Make a close attack that deals no damage.", [], HIT, {"foe.click": 1}),
        ("Make a close attack, maximum damage value 1.", [], HIT, {"foe.click": 2}),
        (
            "An adjacent opposing character is dealt 1 damage and given an action token.",
            [],
            (),
            {"foe.click": 2, "foe.tokens": 2},
        ),
        (
            "Deal 1 damage to an adjacent opposing character and give each other opposing"
            " character an action token.",
            [],
            (),
            {"foe.tokens": 1, "foe2.tokens": 1},
        ),
    ],
)
def test_a_verb_with_a_choice_or_a_term(text, answers, dice, wanted):
    check(stage(f"FREE: {text}").do("zed", "text", *answers, dice=dice), wanted)


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        ("Stealth, Range 9, 2 targets.", {"zed.range": 9, "zed.stealth": True}),
        (
            "Oposing charcaters with the highest point value on their force modify speed -1.",
            {"foe.speed": 7, "foe2.speed": 8},
        ),
        ("Characters on the same elevation as Zed modify speed -1.", {"foe.speed": 7}),
        ("Characters on a lower elevation modify speed -1.", {"foe.speed": 8}),
        (
            "Characters that share a keyword or team ability with Zed modify speed +1.",
            {"pal.speed": 9, "foe.speed": 8},
        ),
        (
            "Modify speed -2. // Zed's speed value can't be decreased below its printed value.",
            {"zed.speed": 8},
        ),
        (
            "When Zed is adjacent to a friendly character named Pal, modify Pal's speed +1.",
            {"pal.speed": 9, "zed.speed": 8},
        ),
    ],
)
def test_a_standing_effect_by_comparison(text, wanted):
    check(stage(text), wanted)


@pytest.mark.parametrize(
    ("text", "dice", "wanted"),
    [
        ("Opposing characters attacking Zed modify attack -3.", HIT, {"zed.click": 4, "foe.attack": 10}),
        (
            "Toughness. Damage dealt to Zed is reduced by 1 in addition to any other effects.",
            HIT,
            {"zed.click": 4},
        ),
        ("Close attacks deal a maximum of 1 damage to Zed.", HIT, {"zed.click": 5}),
        ("Zed takes damage only from range attacks.", HIT, {"zed.click": 4}),
        (
            "Stealth, Super Senses. When Zed uses Super Senses, she only succeeds on a 6.",
            (*HIT, 5),
            {"zed.click": 6},
        ),
    ],
)
def test_a_defense(text, dice, wanted):
    check(stage(text).end_turn().do("foe", "close", "zed", dice=dice), wanted)


def test_an_effect_for_their_next_turn_waits_for_it():
    played = stage("FREE: Opposing characters modify speed -2 during their next turn.").do("zed")
    check(played, {"foe.speed": 8})
    check(played.end_turn(), {"foe.speed": 6})
    check(played.end_turn().end_turn(), {"foe.speed": 8})


def test_perplex_is_made_stronger():
    played = stage("Perplex. When Zed uses it, instead modify the chosen value except speed by +2.")
    check(played.do("zed", "perplex", "pal", "attack+1"), {"pal.attack": 12})
    check(played.next_turn().do("zed", "perplex", "pal", "speed+1"), {"pal.attack": 10, "pal.speed": 9})


def test_perplex_is_copied():
    played = stage(
        "Perplex. When Zed uses it, modify the same combat value on Zed by +1 until your next turn."
    )
    check(played.do("zed", "perplex", "pal", "attack+1"), {"pal.attack": 11, "zed.attack": 11})


@pytest.mark.parametrize(("die", "attack"), [(3, 9), (4, 10)])
def test_an_effect_is_ignored(die, attack):
    text = "When Zed is targeted by Perplex, roll a d6. 4-6: Ignore that effect."
    played = stage(text, foe=("perplex",)).end_turn()
    check(played.do("foe", "perplex", "zed", *["attack-1"] * (die < 4), dice=(die,)), {"zed.attack": attack})


@pytest.mark.parametrize(("keyword", "click"), [("Spy", 4), ("Robot", 3)])
def test_empower_is_for_some_friends_only(keyword, click):
    played = Stage(
        zed=("C3", card("Zed", f"Empower, but only to affect characters with the {keyword} keyword.")),
        pal=("C4", card("Pal", keywords=("Spy",))),
        foe=("C5", card("Foe")),
    )
    check(played.do("pal", "close", "foe", dice=HIT), {"foe.click": click})


def test_empower_reaches_further():
    played = Stage(
        zed=("C2", card("Zed", "Empower, but instead affects friendly characters within 3 squares.")),
        pal=("C4", card("Pal")),
        foe=("C5", card("Foe")),
    )
    check(played.do("pal", "close", "foe", dice=HIT), {"foe.click": 4})


def test_poison_reaches_further():
    played = stage("Poison. When Zed uses it, opposing characters within 4 squares are considered adjacent.")
    check(played.do("zed", "poison"), {"foe.click": 2, "foe2.click": 2})


def test_the_better_of_two_dice_and_more_healing():
    played = stage("Regeneration, but roll 2d6 and choose one to be the result.")
    check(played.do("zed", "regeneration", "1", dice=(1, 4)), {"zed.click": 2})
    played = stage("Regeneration. When Zed uses it, she heals 1 additional click.")
    check(played.do("zed", "regeneration", dice=(1,)), {"zed.click": 2})


def test_a_power_is_chosen_from_a_card():
    text = (
        "FREE: Choose a standard power printed on an opposing character's card. Zed can"
        " use that power this turn."
    )
    check(stage(text, foe=("quake", "stealth")).do("zed", "text", "quake"), {"zed.quake": True})


@pytest.mark.parametrize(("dice", "can"), [(HIT, True), (MISS, False)])
def test_damage_from_an_attack_is_remembered(dice, can):
    played = stage("Stealth, but only if Zed took damage from an opponent's attack since your last turn.")
    check(played.end_turn().do("foe", "close", "zed", dice=dice).end_turn(), {"zed.stealth": can})


def test_a_trigger_left_behind_keeps_its_own_subject():
    played = stage(
        "When Zed heals, this game, when an opposing character attacks, deal that"
        " character 1 damage. // FREE: Heal Zed 1 click."
    )
    check(played.do("zed").end_turn().do("foe", "close", "zed", dice=MISS), {"zed.click": 3, "foe.click": 2})


def test_a_name_with_and_is_one_character():
    played = Stage(duo=("C3", card("Zed and Ivy", "Zed and Ivy can use Stealth.")), foe=("C7", card("Foe")))
    check(played, {"duo.stealth": True})


def test_perplex_is_for_one_value_and_amount():
    played = stage("Perplex, but only to modify speed or attack values by -3.")
    check(played.do("zed", "perplex", "foe", "speed-1"), {"foe.speed": 5})
    played = stage("Perplex, but only to modify speed values by -3.")
    check(played.do("zed", "perplex", "foe"), {"foe.speed": 5})
