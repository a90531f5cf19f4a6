"""Each number and permission by which a text changes a standard power is honoured by that power."""

import pytest

from tests.fixtures.scenes import HIT, MISS, check, stage
from tests.fixtures.stages import Stage, card


@pytest.mark.parametrize(
    ("text", "action", "answers", "dice", "wanted"),
    [
        ("Quake, but deals 4 damage instead of 2.", "close", ["quake"], HIT, {"foe.click": 5}),
        ("Sidestep, but moves up to 4 squares instead of 2.", "sidestep", ["G1"], (6,), {"zed.at": "G1"}),
        ("Running Shot, but don't halve speed.", "running_shot", ["J1"], (6,), {"zed.at": "J1"}),
        ("Regeneration. When Zed uses it, add 2 to the result.", "regeneration", [], (2,), {"zed.click": 2}),
        (
            "Blades/Claws/Fangs. When Zed uses it, add 3 to the result.",
            "close",
            ["blades_claws_fangs"],
            (*HIT, 2),
            {"foe.click": 6},
        ),
        (
            "Pulse Wave. When Zed uses it, she deals 3 damage instead of 1.",
            "pulse_wave",
            [],
            HIT,
            {"foe.click": 4},
        ),
        ("Perplex, but only to increase combat values.", "perplex", ["pal", "speed+1"], (), {"pal.speed": 9}),
        (
            "Poison. When Zed uses it and damages an opposing character, heal her 1 click.",
            "poison",
            [],
            (),
            {"zed.click": 3},
        ),
    ],
)
def test_a_power_in_use(text, action, answers, dice, wanted):
    check(stage(text).do("zed", action, *answers, dice=dice), wanted)


def shooter(text, **changes):
    return Stage(zed=("C3", card("Zed", text), {"click": 4} | changes), foe="C7", foe2="D8")


def test_energy_explosion_deals_more():
    played = shooter("Energy Explosion. When Zed uses it, hit characters are dealt 4 damage instead of 2.")
    check(played.do("zed", "energy_explosion", "foe", dice=HIT), {"foe.click": 5, "foe2.click": 5})


@pytest.mark.parametrize(
    ("change", "close", "afar"),
    [
        ("", 3, 4),
        (", but with close or range attacks", 3, 3),
        (", but with range attacks instead of close attacks", 4, 3),
    ],
)
def test_steal_energy_at_range(change, close, afar):
    check(stage(f"Steal Energy{change}.").do("zed", "close", dice=HIT), {"zed.click": close})
    check(shooter(f"Steal Energy{change}.").do("zed", "range", "foe", dice=HIT), {"zed.click": afar})


def test_healing_passes_the_starting_line():
    text = "Regeneration. When Zed uses Regeneration, she may heal past her starting line."
    check(shooter(text, start_click=4).do("zed", "regeneration", dice=(4,)), {"zed.click": 2})


@pytest.mark.parametrize(
    ("change", "refused"),
    [
        ("only to increase combat values", "speed-1"),
        ("only to decrease combat values", "speed+1"),
        ("can't modify attack values", "attack+1"),
        ("only to modify defense values", "range+1"),
    ],
)
def test_perplex_is_narrowed(change, refused):
    stage("Perplex.").do("zed", "perplex", "pal", refused)
    with pytest.raises(AssertionError, match=refused[:5]):
        stage(f"Perplex, but {change}.").do("zed", "perplex", "pal", refused)


def test_outwit_is_narrowed():
    def outwitted(power):
        played = stage("Outwit, but only to choose defense powers.", foe=["toughness", "willpower", "quake"])
        return played.do("zed", "outwit", "foe", power)

    check(outwitted("toughness"), {"foe.toughness": False})
    with pytest.raises(AssertionError, match="quake"):
        outwitted("quake")


def test_poison_after_moving():
    def can(text):
        return stage(f"Sidestep. // {text}").do("zed", "sidestep", "D2", dice=(6,)).can("zed", "poison")

    assert (can("Poison, but may use it even if moved or placed this turn."), can("Poison.")) == (True, False)


@pytest.mark.parametrize(
    ("text", "at", "die", "tokens"),
    [
        ("Leadership.", "B3", 6, 2),
        ("Leadership as if Zed were 100 points.", "B3", 6, 1),
        ("Leadership as if Zed were 100 points. When she uses it, add 2 to the result.", "B3", 3, 1),
        ("Leadership as if Zed were 100 points.", "A3", 6, 2),
        (
            "Leadership as if Zed were 100 points. When she uses it, friendly characters within 2 squares are"
            " considered adjacent.",
            "A3",
            6,
            1,
        ),
    ],
)
def test_leadership_reaches_dearer_and_farther_friends(text, at, die, tokens):
    played = Stage(
        zed=("C3", card("Zed", text, "Friendly characters can't clear action tokens.")),
        pal=(at, card("Pal", points=90), {"tokens": 2}),
        foe="H8",
    )
    check(played.next_turn(dice=(die,)), {"pal.tokens": tokens})


def test_failing_a_roll_sets_a_trigger_off():
    text = "Super Senses. When Zed fails the roll for Super Senses, give her a Luck token."
    check(stage(text).end_turn().do("foe", "close", "zed", dice=(*HIT, 1)), {"zed.Luck": 1})


@pytest.mark.parametrize(
    ("text", "at"),
    [
        ("Mastermind as if Zed were 100 points.", "B3"),
        (
            "Mastermind as if Zed were 100 points. When she uses it, friendly characters within 2 squares are"
            " considered adjacent.",
            "A3",
        ),
    ],
)
def test_mastermind_reaches_dearer_and_farther_friends(text, at):
    played = Stage(zed=("C3", card("Zed", text)), pal=(at, card("Pal", points=90)), foe="D3").end_turn()
    check(played.do("foe", "close", "pal", dice=HIT), {"zed.click": 1, "pal.click": 3})


@pytest.mark.parametrize(("power", "dice"), [("Shape Change", (3,)), ("Super Senses", (*HIT, 3))])
def test_a_defensive_roll_is_raised(power, dice):
    played = Stage(zed=("C3", card("Zed", f"{power}. When Zed uses it, add 2 to the result.")), foe="D3")
    check(played.end_turn().do("foe", "close", dice=dice), {"zed.click": 1})


def test_a_click_stops_any_damage():
    stop = card("Zed", "When this click is revealed, stop turning the dial. // FREE: Deal Zed 3 damage.")
    check(Stage(zed=("C3", stop), foe="H8").do("zed"), {"zed.click": 2})


def test_damage_is_turned_away_before_it_is_dealt():
    text = "When Zed would be dealt damage, you may instead give her an action token."
    played = stage(text).end_turn().do("foe", "close", "zed", "text", dice=HIT)
    check(played, {"zed.click": 4, "zed.tokens": 1})


def test_only_when_every_target_fits():
    text = "When Zed attacks only characters with the Robot keyword, modify attack +3."
    robot = card("Foe", keywords=("Robot",))
    for targets, click in (("foe", 3), ("foe foe2", 1)):
        played = Stage(zed=("C3", card("Zed", text, bolts=2)), foe=("C7", robot), foe2="F3")
        check(played.do("zed", "range", targets, dice=(2, 3)), {"foe.click": click})


def test_reach_targets_and_size_are_replaced():
    reaching = shooter("FREE: Roll a d6. This turn, Zed has Giant Reach: X, where X is the result.")
    assert (reaching.can("zed", "close"), reaching.do("zed", dice=(4,)).can("zed", "close")) == (False, True)
    check(shooter("2 targets.").do("zed", "range", "foe foe2", dice=MISS), {"zed.tokens": 1})
    check(
        stage("Colossal damage symbol. // Smaller characters modify speed -1."),
        {"zed.speed": 8, "foe.speed": 7},
    )
