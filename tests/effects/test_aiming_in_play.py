"""What card text does to aiming, to a series of attacks and to moves, on invented text."""

from dataclasses import replace

import pytest

from clixhall.board.squares import parse_square
from clixhall.engine.decisions import Act, Figures, Route
from tests.fixtures.scenes import HIT, MISS, check, stage
from tests.fixtures.stages import Stage, card


def apart(text, powers=(), foe="C12", **more):
    """Nobody is adjacent to Zed. A friend in C6 blocks the line down column C."""
    return Stage(zed=("C3", card("Zed", text, powers=powers)), pal="C6", foe=foe, **more)


@pytest.mark.parametrize(
    ("words", "hidden", "far", "both"),
    [
        ("may target opposing characters regardless of line of fire", True, False, False),
        ("may target opposing characters regardless of range", False, True, False),
        ("may target an opposing character anywhere on the map", True, True, True),
        (
            "may target characters with the Robot keyword regardless of range or line of fire",
            False,
            False,
            False,
        ),
        ("doesn't need line of fire if the target is within 5 squares", True, False, False),
        ("may count range and draw lines of fire from the square of a friendly character", True, False, True),
    ],
)
@pytest.mark.parametrize(("use", "action"), [("uses Outwit", "outwit"), ("makes a range attack", "range")])
def test_a_freer_aim(words, hidden, far, both, use, action):
    text = f"When Zed {use}, she {words}."
    reached = [apart(text, ["outwit"], foe).can("zed", action) for foe in ("C8", "M3", "C12")]
    assert reached == [hidden, far, both]


def test_a_freer_aim_is_only_for_what_it_names():
    text = "When Zed uses Outwit, she may target a character anywhere on the map."
    assert not apart(text, ["outwit"]).can("zed", "range")
    assert not apart(text).can("zed", "outwit")


def test_probability_control_reaches_farther():
    played = apart(
        "Probability Control. When Zed uses it, she may target a character anywhere on the map.",
        foe="C12",
        foe2="P16",
    )
    played.do("pal", "move", "C11").do("zed", "move", "A1").next_turn()
    played.next_turn().do("pal", "close", "foe", "probability_control", dice=MISS + HIT)
    check(played, {"foe.click": 3})


def test_a_close_attack_reaches_those_described():
    text = (
        "When Zed makes a close attack, she may target an opposing character within 5 squares,"
        " regardless of adjacency."
    )
    assert [apart(text, foe=foe).can("zed", "close") for foe in ("C8", "C9")] == [True, False]


def test_an_improved_ability_is_for_some_targets():
    text = "Zed can use Improved Targeting: Characters when targeting characters named {}."
    assert [apart(text.format(name), foe="C8").can("zed", "range") for name in ("Foe", "Other")] == [
        True,
        False,
    ]


@pytest.mark.parametrize(
    ("text", "action", "answers", "wanted"),
    [
        (
            "Quake, but targets all opposing characters within 4 squares.",
            "quake",
            [],
            {"foe.click": 3, "foe2.click": 3, "pal.click": 4},
        ),
        (
            "Incapacitate. When Zed uses it, she may target all opposing characters within 4"
            " squares and line of fire.",
            "incapacitate",
            ["text"],
            {"foe.tokens": 2, "foe2.tokens": 1},
        ),
        (
            "POWER: Make a close attack targeting an opposing character and also target all other characters"
            " within 2 squares of the target. Hit characters are dealt 1 damage instead of normal damage.",
            "text",
            ["foe"],
            {"foe.click": 2, "pal.click": 5, "foe2.click": 1, "zed.click": 4},
        ),
        (
            "Quake. When Zed uses it, also target all characters adjacent to the original target.",
            "close",
            ["quake"],
            {"foe.click": 3, "foe2.click": 1},
        ),
    ],
)
def test_an_attack_targets_all(text, action, answers, wanted):
    check(stage(text).do("zed", action, *answers, dice=HIT), wanted)


def test_a_figure_cannot_be_one_of_several_targets():
    shy = card("Shy", "Shy can't be the target of an attack with more than one target.")
    played = Stage(zed=("C3", card("Zed", bolts=2, powers=["energy_explosion"])), foe=("C6", shy), foe2="D6")
    check(played.do("zed", "energy_explosion", "foe2", dice=HIT), {"foe.click": 1, "foe2.click": 3})
    played.next_turn().match.answer(Act("zed", "range"))
    assert played.match.decision.refusal(Figures(("foe", "foe2")))
    assert not played.match.decision.refusal(Figures(("foe",)))


def test_a_figure_steps_in():
    text = (
        "When an adjacent friendly character would be targeted by an attack, Zed becomes the target"
        " instead, even if she would be an illegal target."
    )
    played = Stage(zed=("C3", card("Zed", text)), pal="C4", foe="C5").end_turn()
    check(played.do("foe", "close", "pal", dice=HIT), {"pal.click": 1, "zed.click": 3})


def test_shape_change_passes_the_attack_on():
    text = (
        "Shape Change. When Zed uses it and succeeds, you may change the target of that attack to a character"
        " other than the attacker that is adjacent to Zed, even if otherwise an illegal target."
    )
    played = stage(text).end_turn().do("foe", "close", "zed", "text", "pal", dice=(6, *HIT))
    check(played, {"zed.click": 4, "pal.click": 6})


@pytest.mark.parametrize(
    ("rider", "dice", "wanted"),
    [
        ("When Zed uses it, modify damage +1 for the second attack.", HIT + HIT, {"foe.click": 6}),
        ("When Zed uses it, modify damage +1 for the first attack.", MISS + HIT, {"foe.click": 3}),
        ("When Zed uses it and hits with both attacks, heal her 1 click.", HIT + HIT, {"zed.click": 3}),
        ("When Zed uses it and hits with both attacks, heal her 1 click.", MISS + HIT, {"zed.click": 4}),
        (
            "When Zed uses it and hits the same character twice, give it an action token.",
            HIT + HIT,
            {"foe.tokens": 2},
        ),
        ("When Zed uses it, she can't target the same character with both attacks.", HIT, {"foe.click": 3}),
    ],
)
def test_flurrys_attacks_are_told_apart(rider, dice, wanted):
    check(stage(f"Flurry. {rider}").do("zed", "flurry", *["foe"] * (len(dice) // 2), dice=dice), wanted)


def test_a_step_between_the_attacks():
    played = Stage(
        zed=("C3", card("Zed", "Flurry. Zed can use Sidestep between attacks using Flurry.")),
        foe="D3",
        foe2="C6",
    )
    played.do("zed", "flurry", "foe", "text", "C5", "foe2", dice=(*HIT, 6, *HIT))
    check(played, {"foe.click": 3, "foe2.click": 3})


def test_a_power_stands_in_for_the_attack_on_the_way():
    text = "Hypersonic Speed. When Zed uses it, she can use Flurry instead of making a close attack."
    played = apart(text, foe="F3").do("zed", "hypersonic_speed", "E3", "text", "foe", "foe", dice=HIT + HIT)
    check(played, {"foe.click": 5})


def test_multiattack_is_two_weaker_actions():
    played = stage("Zed can use the Multiattack ability.")
    check(
        played.do("zed", "text", "close", "foe", "close", "foe", dice=HIT + HIT),
        {"foe.click": 3, "zed.tokens": 2},
    )


def refusal(played, name, action, to):
    played.match.answer(Act(name, next(each.key for each in played._offers(name, action))))
    return played.match.decision.refusal(Route(parse_square(to)))


@pytest.mark.parametrize(
    ("to", "is_open"), [("F6", True), ("C1", True), ("F3", True), ("E4", False), ("G3", False)]
)
def test_a_direct_path(to, is_open):
    assert (
        refusal(apart("FREE: Move up to 3 squares in a direct path."), "zed", "text", to) is None
    ) is is_open


@pytest.mark.parametrize(
    ("words", "stops"),
    [("treat Zed as adjacent for movement purposes", True), ("must break away from Zed", False)],
)
def test_foes_are_held_at_a_distance(words, stops):
    text = f"Opposing characters within 2 squares and line of fire {words}."
    held = apart(text, foe="E3").end_turn().do("foe", "move", "H3", dice=(3,))
    check(held, {"foe.at": "E3"})
    assert bool(refusal(apart(text, foe="F1").end_turn(), "foe", "move", "A1")) is stops


def test_plasticity_holds_at_that_distance_too():
    text = "Plasticity. Opposing characters within 2 squares treat Zed as adjacent for movement purposes."
    check(apart(text, foe="E3").end_turn().do("foe", "move", "H3", dice=(5,)), {"foe.at": "E3"})


def test_those_moved_through_are_known_afterwards():
    text = (
        "Phasing/Teleport. When Zed uses it, after resolutions deal 1 damage to each character she"
        " moved through."
    )
    check(stage(text).do("zed", "phasing_teleport", "D3 F3"), {"foe.click": 2, "pal.click": 4})


@pytest.mark.parametrize(
    ("place", "wanted", "refused"),
    [
        ("in the square she occupied when given the action", "C3", "D3"),
        ("in a square she moved through", "D3", "C3"),
        ("in a square that is not within line of fire of any opposing character", "C5", "G4"),
        ("in or adjacent to a square she moved through", "D4", "D5"),
    ],
)
def test_a_place_is_described(place, wanted, refused):
    text = f"Sidestep. When Zed uses it, after resolutions place her {place}."
    check(apart(text).do("zed", "sidestep", "D3 E3", wanted), {"zed.at": wanted})
    with pytest.raises(AssertionError):
        apart(text).do("zed", "sidestep", "D3 E3", refused)


def test_a_figure_is_sent_to_its_own_starting_area():
    played = stage("FREE: Place an adjacent opposing character in its starting area.")
    ours, theirs = played.state.sides
    played.state.sides = (ours, replace(theirs, area=(parse_square("P16"),)))
    check(played.do("zed"), {"foe.at": "P16"})


def test_the_direction_of_knock_back_is_chosen():
    played = stage("Force Blast. When Zed uses it, she may choose the direction of the knock back.")
    check(played.do("zed", "force_blast", "foe", "D6"), {"foe.at": "D6"})
