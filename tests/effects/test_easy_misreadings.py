"""Wordings whose likeliest misreading is a plausible effect. Each does what it says, or is by hand."""

from dataclasses import replace

import pytest

from clixhall.cardtext import Status, read
from clixhall.engine.abilities import text_id
from clixhall.model.cards import Card, CardText, Dial
from clixhall.model.powers import special
from tests.fixtures.scenes import HIT, MISS, check, stage
from tests.fixtures.stages import Stage, card


def volley(text, near=(), far=(), dice=HIT):
    """Zed shoots at two foes, of which only the nearer has an action token."""
    return Stage(
        zed=("C3", card("Zed", text, bolts=2), {"click": 4}),
        foe=("C6", card("Foe", *near), {"tokens": 1}),
        foe2=("F3", card("Far", *far)),
    ).do("zed", "range", "foe foe2", dice=dice)


def test_each_target_is_dealt_its_own_amount():
    played = volley(
        "Zed's damage value is 0. // When Zed hits, deal each hit character damage equal to the number of"
        " action tokens on them."
    )
    check(played, {"foe.click": 2, "foe2.click": 1})


def test_each_target_is_modified_by_its_own_amount():
    played = volley(
        "When Zed hits, until your next turn hit characters modify speed -1 for each action token on them."
    )
    check(played, {"foe.speed": 7, "foe2.speed": 8})


def test_a_condition_on_the_hit_character_picks_among_them():
    played = volley(
        "When Zed hits and the hit character has an action token, give that character a Mud token."
    )
    check(played, {"foe.Mud@zed": 1, "foe2.Mud@zed": 0})


def test_a_miss_is_of_the_one_attacked():
    nimble = "Modify defense +3. // When an opposing character attacks Far and misses, give Far a Luck token."
    check(volley("Toughness.", far=[nimble]), {"foe2.Luck": 1, "foe2.click": 1, "foe.click": 3})


def test_tokens_are_counted_on_whoever_was_picked_out_by_them():
    played = stage(
        "FREE: Give each adjacent opposing character 2 Mud tokens. // Characters with Mud tokens modify speed"
        " -1 for each Mud token. // At the beginning of your turn, remove all Mud tokens."
    )
    check(played.do("zed"), {"foe.speed": 6, "foe2.speed": 8})
    check(played.next_turn(), {"foe.speed": 8})


def test_squares_away_are_from_whoever_has_the_effect():
    played = stage(
        "Other friendly characters can't be targeted by characters 2 or more squares away.", foe3="A3"
    )
    assert played.end_turn().can("foe3", "close")


def test_another_friend_may_be_the_character():
    played = stage("Friendly characters that are adjacent to another friendly character modify speed +1.")
    check(played, {"pal.speed": 9, "zed.speed": 9})


def test_the_highest_point_character_is_still_so_when_it_is_knocked_out():
    text = "FREE: KO an opposing character."
    text += " // When Zed KOs the highest-point opposing character, heal her 1 click."
    assert [stage(text).do("zed", "text", each)["zed"].click for each in ("foe", "foe2")] == [3, 4]


def test_a_close_attack_reaches_as_far_as_it_says():
    text = "FREE: Make a close attack targeting a character within 4 squares and line of fire."
    check(stage(text).do("zed", "text", "foe2", dice=HIT), {"foe2.click": 3})
    assert not stage(f"{text} // Zed can't make close attacks.").can("zed")


def test_one_who_declines_deals_normal_damage():
    text = "When Zed hits, instead of normal damage, you may give the hit character an action token."
    check(stage(text).do("zed", "close", "foe", dice=HIT), {"foe.click": 3, "foe.tokens": 1})
    check(stage(text).do("zed", "close", "foe", "text", dice=HIT), {"foe.click": 1, "foe.tokens": 2})


def test_one_who_declines_leads_as_usual():
    text = (
        "Leadership. When Zed uses it and succeeds, instead of the normal effect, she may heal Zed 1 click."
    )
    assert tree(text) == tree(text.replace("she may", "you may"))


def test_a_condition_within_a_duration_is_tested_all_along():
    played = stage("FREE: This turn, if Zed is adjacent to another friendly character, she can use Stealth.")
    check(played.do("zed"), {"zed.stealth": True})
    check(played.do("pal", "move", "A8"), {"zed.stealth": False})


def test_a_friend_has_not_been_knocked_out_only_while_none_has():
    played = stage(
        "If a friendly character has not been KO'd this game, Zed can use Stealth."
        " // FREE: KO an adjacent friendly character."
    )
    check(played, {"zed.stealth": True})
    check(played.do("zed"), {"zed.stealth": False})


def test_its_after_a_subject_is_the_subjects():
    played = stage(
        "When a character named Pal is within 3 squares, Zed can use Quake and modifies its speed +1."
    )
    check(played, {"zed.speed": 9, "pal.speed": 8})


@pytest.mark.parametrize(
    ("pal", "holds"),
    [
        (card("Pal", powers=["stealth"]), True),
        (card("Pal", "Pal possesses Stealth."), True),
        (card("Pal", "Pal can use Stealth."), False),
    ],
)
def test_possessing_is_more_than_using(pal, holds):
    zed = card("Zed", "If an adjacent character possesses Stealth, Zed can use Quake.")
    check(Stage(zed=("C3", zed), pal=("B3", pal), foe="H8"), {"pal.stealth": True, "zed.quake": holds})


@pytest.mark.parametrize(("verb", "can"), [("possesses", True), ("can use", False)])
def test_only_what_is_possessed_is_countered_in_2010(verb, can):
    foe = card("Foe", f"Foe {verb} Toughness.")
    played = Stage(zed=("C3", card("Zed", powers=["outwit"])), foe=("C5", foe), rules="2010")
    assert played.can("zed", "outwit") is can
    if can:
        check(played.do("zed", "outwit"), {"foe.toughness": False})


def compiled(text, name="Zed"):
    return read(Card("z", name), CardText(text))


def tree(text):
    assert compiled(text).status is Status.AUTOMATIC
    return compiled(text).effects


@pytest.mark.parametrize(
    "text",
    [
        "When Zed hits, you may heal her 1 click. After resolutions, give the hit character an action token.",
        "When Zed hits, you may heal her 1 click if she is outdoors and KO the hit character.",
        "If 3 or more friendly characters are on the map, they can use Stealth.",
        "When Zed attacks, if the target has both keywords, modify damage +1.",
        "Super Senses, but only for close attacks.",
        "When Zed is within 3 squares of a friendly character named Pal, modify its attack +1.",
        "When Zed hits a character, give it an action token. Give Zed a free action and deal it 1 damage.",
        "Charge. When Zed uses it, this turn she can use Improved Movement: Water. Then heal her 1 click.",
        "Probability Control, but only if the attack roll is doubles.",
        "Zed modifies attack +1 and modifies damage +1 for each adjacent character.",
        "Quake. When Zed uses it, she deals penetrating damage and can't use Stealth until your next turn.",
        "Quake. If targeting 2 or more characters, modify damage +1.",
        "Poison. When Zed uses it, you may heal her 1 click. If you do, she deals penetrating damage when"
        " using Poison this turn.",
        "If Zed is adjacent to an opposing character, they can use Quake.",
        "When a friendly character hits, heal another friendly character 1 click.",
        "At the end of your turn, if a friendly character named Pal is adjacent, heal him 1 click.",
        'Other friendly characters have "FREE: Place this character adjacent to Zed."',
        "When Zed would be KO'd, turn her to click #3.",
        "When Zed uses Defend, adjacent characters modify defense +1.",
        "When an opposing character targets Zed with Probability Control, heal her 1 click.",
        "POWER: Zed can use Charge, and after resolutions she may make a close attack.",
        "When Zed hits, hit characters modify speed -1 for each Mud token on their card this game.",
        "FREE: You may choose an adjacent friendly character. Zed and the chosen character can use Quake"
        " this turn.",
        "Opposing characters can't be healed this game, even if this power is lost.",
    ],
)
def test_what_would_not_do_what_it_says_is_by_hand(text):
    assert compiled(text).status is Status.BY_HAND


def test_a_bystander_does_not_lend_the_character_its_name():
    text = "If a Rex bystander is adjacent, modify speed +1. // Rex can use Quake."
    assert compiled(text, "Zed and Rex").unread == ("Rex can use Quake.",)


def test_steal_energy_with_range_attacks_needs_no_but():
    assert tree("Steal Energy with close or range attacks.") == tree(
        "Steal Energy, but with close or range attacks."
    )


def test_leaping_is_using_leap_climb():
    text = "Leap/Climb. When Zed uses it and moves 3 squares or less, heal her 1 click."
    assert [stage(text).do("zed", "move", to)["zed"].click for to in ("A1", "A9")] == [3, 4]


def test_poison_that_damages_two_is_one_use():
    text = "Poison. When Zed uses it and damages an opposing character, heal her 1 click."
    check(stage(text, foe3="C2").do("zed", "poison"), {"foe3.click": 2, "zed.click": 3})


def test_a_special_power_that_no_click_shows_is_by_hand():
    assert read(card("Zed"), CardText("Quake.", type="attack")).status is Status.BY_HAND


def test_an_action_is_given_where_it_begins():
    text = "When an adjacent friendly character is given a MOVE action, after resolutions heal Zed 1 click."
    check(stage(text).do("pal", "move", "A8"), {"zed.click": 3})


def test_evading_is_succeeding():
    text = "Super Senses. When Zed does and evades an attack, deal the attacker 1 damage."
    check(stage(text).end_turn().do("foe", "close", "zed", dice=(*HIT, 6)), {"foe.click": 2})


def test_how_the_turn_began_is_known_at_its_beginning():
    text = "At the beginning of your turn, if Zed began the turn in clear terrain, heal her 1 click."
    check(stage(text).next_turn(), {"zed.click": 3})


@pytest.mark.parametrize(
    "condition",
    [
        "no friendly character is within 2 squares of Zed",
        "Zed isn't within 2 squares of a friendly character",
    ],
)
def test_a_character_is_not_its_own_company(condition):
    played = stage(f"If {condition}, Zed can use Quake.")
    check(played, {"zed.quake": False})
    check(played.do("pal", "move", "A8"), {"zed.quake": True})


def test_nothing_is_replaced_without_its_token():
    text = "Zed starts the game with a Luck token. // FREE: Deal Zed 2 damage. // POWER: Deal Zed 3 damage."
    played = stage(f"{text} // When Zed would take damage, instead remove a Luck token.")
    check(played.do("zed", "text:free").do("zed", "text:power"), {"zed.click": 7})


def test_the_target_of_a_hit_is_one_that_was_hit():
    played = volley("When Zed hits, give the target an action token.", far=["Modify defense +3."])
    check(played, {"foe.tokens": 2, "foe2.tokens": 0})


def test_each_figure_that_takes_damage_is_the_hit_character_once():
    played = volley(
        "When Zed hits, instead of normal damage, deal each hit character 1 damage. // When an opposing"
        " character takes damage from Zed's attack, give the hit character a Mud token."
    )
    check(played, {"foe.Mud@zed": 1, "foe2.Mud@zed": 1})


def test_an_action_after_a_trigger_is_its_own():
    text = "When Zed hits, heal it 1 click. Give Zed a free action and it can use Quake this turn."
    check(stage(text).do("zed"), {"zed.quake": True})


@pytest.mark.parametrize(("when", "click"), [("", 3), ("after resolutions ", 2)])
def test_additional_damage_is_reduced_once_with_the_attacks(when, click):
    text = f"When Zed hits a character, {when}deal that character 1 additional damage."
    check(stage(text, foe=["toughness"]).do("zed", "close", dice=HIT), {"foe.click": click})


def test_a_keyword_stands_for_its_family():
    zed = card("Zed", "Characters with a Realm keyword can use Quake.")
    played = Stage(zed=("C3", zed), foe=("H8", card("Foe", keywords=("Realm: North",))))
    check(played, {"foe.quake": True, "zed.quake": False})


def test_probability_control_targets_the_roller():
    text = (
        "Probability Control. When Zed uses it to target a friendly character, heal that character 1 click."
    )
    played = Stage(zed=("C3", card("Zed", text)), pal=("C4", card("Pal"), {"click": 4}), foe="C5")
    check(played.do("pal", "close", "probability_control", dice=HIT * 2), {"pal.click": 3, "foe.click": 3})


def test_one_who_cannot_break_away_automatically_rolls_though_it_passes_through_others():
    text = "Improved Movement: Characters. // Zed can't automatically break away."
    check(stage(text).do("zed", "move", "H3", dice=(1,)), {"zed.at": "C3"})


def test_one_who_cannot_be_the_target_of_a_passive_power_is_shot_without_it():
    zed = card("Zed", "Zed can't be the target of Penetrating/Psychic Blast.", powers=["toughness"])
    played = Stage(zed=("C3", zed), foe=("C7", card("Foe", powers=["penetrating_psychic_blast"])))
    check(played.end_turn().do("foe", "range", dice=HIT), {"zed.click": 2})


@pytest.mark.parametrize(("what", "times"), [("click", 2), ("power", 1)])
def test_each_click_of_a_power_is_first_revealed(what, times):
    text = f"When this {what} is first revealed, give Zed a Luck token."
    played = stage(f"{text} // FREE: Deal Zed 1 damage, then deal Zed 1 damage.")
    check(played.do("zed"), {"zed.Luck": times})


def test_precision_strike_is_for_attacks_alone():
    played = stage("Precision Strike, Poison.", foe=["toughness"])
    check(played.do("zed", "poison"), {"foe.click": 1})


def test_an_action_that_opens_with_a_choice_is_its_own():
    played = stage(
        "When Zed hits, heal her 1 click. Give Zed a free action and choose an opposing character."
        " That character can use Quake this turn."
    )
    check(played.do("zed", "text", "foe2"), {"foe2.quake": True})


def test_additional_damage_joins_a_powers_own():
    text = "Quake. When Zed uses it, deal 1 additional damage to hit characters with an action token."
    check(stage(text, foe=["toughness"]).do("zed", "close", "quake", dice=HIT), {"foe.click": 3})


def test_doing_so_is_using_the_power_just_named():
    text = (
        "Toughness. If Zed is on click 4, she can use Sidestep and automatically breaks away when doing so."
    )
    assert "is using Sidestep" in compiled(text).reading


def test_a_comparison_within_an_event_is_with_its_subject():
    text = "When a friendly character hits an opposing character of lower points than them, heal Zed 1 click."
    assert "less than the point value of that character" in compiled(text).reading


def test_a_bonus_for_the_character_or_a_friend_when_they_attack_is_for_both():
    played = stage(
        "FREE: Until your next turn, modify the damage value of Zed or a friendly character by +1 when they"
        " attack.",
        pal2="E3",
    ).do("zed")
    check(played.do("zed", "close", dice=HIT), {"foe.click": 4})
    check(played.do("pal2", "close", dice=HIT), {"foe.click": 7})


def test_a_plain_bonus_for_the_character_or_a_friend_is_a_choice():
    played = stage("FREE: Until your next turn, modify the speed value of Zed or a friendly character by +1.")
    check(played.do("zed", "text", "pal"), {"zed.speed": 8, "pal.speed": 9})


@pytest.mark.parametrize(
    ("kind", "power", "tokens"),
    [
        ("an attack power", "poison", 1),
        ("an attack power", "attack", 1),
        ("an attack power", "defense", 0),
        ("an attack power", "toughness", 0),
        ("an attack power the target can use", "attack", 1),
        ("an attack power the target can use", "quake", 0),
        ("an attack power other than Poison", "attack", 1),
        ("an attack power other than Poison", "poison", 0),
        ("a standard attack power", "poison", 1),
        ("a standard attack power", "attack", 0),
    ],
)
def test_a_countered_attack_power_may_be_special(kind, power, tokens):
    specials = {"attack": CardText("Flurry.", type="attack"), "defense": CardText("Stealth.", type="defense")}
    played = Stage(
        zed=("C3", card("Zed", f"Outwit. When Zed uses it and counters {kind}, give Zed a Luck token.")),
        foe=("C6", card("Foe", *specials.values(), powers=["poison", "toughness"])),
    )
    key = text_id(specials[power]) if power in specials else power
    check(played.do("zed", "outwit", key), {"zed.Luck": tokens})


@pytest.mark.parametrize(
    "text",
    [
        "When Zed hits, give a hit character a Mud token and give a hit character a Tar token.",
        "When Zed hits, give a hit character a Mud token. After resolutions, give a hit character a Tar"
        " token.",
        "When Zed hits, give a hit opposing character a Mud token and give a hit character a Tar token.",
        "When Zed hits, give a hit character a Mud token. If Zed has no action tokens, give a hit character a"
        " Tar token.",
    ],
)
def test_a_hit_character_is_chosen_once(text):
    played = Stage(zed=("C3", card("Zed", text, bolts=2)), foe="C6", foe2="F3")
    played.do("zed", "range", "foe foe2", "foe2", dice=HIT)
    check(played, {"foe2.Mud@zed": 1, "foe2.Tar@zed": 1, "foe.Mud@zed": 0, "foe.Tar@zed": 0})


@pytest.mark.parametrize(
    "text",
    [
        "FREE: Until your next turn, modify the damage value of Zed or an adjacent friendly character by +1"
        " when they attack.",
        "When Zed hits, if Zed has an action token, give a hit character a Mud token. Otherwise, heal Zed 1"
        " click. After resolutions, give a hit character a Tar token.",
        "When Zed hits, give a hit character a Mud token, heal a friendly character 1 click, and give a hit"
        " character a Tar token.",
        "Outwit. When Zed uses it and counters an attack power, Zed can use the countered power until your"
        " next turn.",
    ],
)
def test_a_choice_that_could_be_meant_in_two_ways_is_not_automatic(text):
    assert read(Card("zed", "Zed"), CardText(text)).status is not Status.AUTOMATIC


def battered(*texts, showing):
    """Zed takes 4 damage three times, with a full heal between. Gives where the dial stopped each time."""
    zed = card("Zed", *texts, "FREE: Deal Zed 4 unavoidable damage.", "POWER: Heal Zed 9 clicks.")
    clicks = tuple(replace(each, powers=showing.get(each.number, ())) for each in zed.dials[0].clicks)
    played = Stage(zed=("C3", replace(zed, dials=(Dial(clicks),))), foe="H8")
    stops = []
    for _ in range(3):
        stops.append(played.do("zed", "text:free")["zed"].click)
        played.do("zed", "text:power").next_turn().next_turn()
    return stops


@pytest.mark.parametrize(
    ("words", "stops"),
    [
        ("When this click is first revealed", [2, 3, 5]),
        ("The first time this click is revealed", [2, 3, 5]),
        ("The first time this power is revealed", [2, 5, 5]),
    ],
)
def test_a_first_stop_is_for_each_click_or_for_the_power(words, stops):
    power = CardText(f"{words}, stop turning the dial.", type="defense")
    assert battered(power, showing=dict.fromkeys((2, 3), (special("defense"),))) == stops


def test_two_powers_each_have_their_own_first_stop():
    one = CardText("The first time this power is revealed, stop turning the dial.", type="defense")
    other = CardText("When this power is first revealed, stop turning the dial.", type="speed")
    assert battered(one, other, showing={2: (special("defense"),), 3: (special("speed"),)}) == [2, 3, 5]


def test_a_change_to_duo_attack_counts_only_in_an_edition_that_has_it():
    zed = card("Zed", "When Zed uses the Duo Attack ability, modify damage +1.", keyphrases=("duo",))
    older = Stage(zed=("C3", zed), foe="D3", rules="2010")
    check(older.do("zed", "duo", "foe", "foe", dice=HIT + MISS), {"foe.click": 4})
    later = Stage(zed=("C3", zed), foe="D3")
    assert not later.can("zed", "duo")
    check(later.do("zed", "close", dice=HIT), {"foe.click": 3})
