"""What card text changes in the powers, and the choices that it gives, on invented text."""

import pytest

from clixhall.board.squares import parse_square, square_name
from clixhall.cardtext import Status, read
from clixhall.engine.actions import offers
from clixhall.engine.decisions import Act
from clixhall.engine.terms import Cost
from clixhall.model.cards import Card, CardText
from clixhall.model.state import Piece
from tests.fixtures.scenes import HIT, MISS, check, stage
from tests.fixtures.stages import Stage, card


def second_way(played, power, *answers):
    """Takes the last of the figure's ways to use a power."""
    played.match.answer(Act("zed", played._offers("zed", power)[-1].key))
    return played._answer(list(answers))


@pytest.mark.parametrize(
    ("rider", "answers", "wanted"),
    [
        (
            "she may target each friendly character within 4 squares",
            ["text", "attack+1"],
            {"zed.attack": 11, "pal.attack": 11},
        ),
        (
            "also modify the same combat value on all opposing characters",
            ["zed", "speed-1"],
            {"foe2.speed": 7, "zed.speed": 7},
        ),
        (
            "she may modify an opposing character's defense value by -2",
            ["foe", "defense-1", "text"],
            {"foe.defense": 15},
        ),
        (
            "she may modify an opposing character's defense value by -2",
            ["pal", "defense-1"],
            {"pal.defense": 16},
        ),
    ],
)
def test_perplex(rider, answers, wanted):
    check(stage(f"Perplex. When Zed uses it, {rider}.").do("zed", "perplex", *answers), wanted)


def test_another_way_to_use_perplex_shares_its_one_use():
    text = "Perplex. She can use it normally, or modify defense +1 on all friendly characters."
    played = second_way(stage(text), "perplex")
    check(played, {"zed.defense": 18, "pal.defense": 18, "foe.defense": 17})
    assert not played.can("zed", "perplex")


def test_a_rider_does_not_give_the_power():
    text = "When Zed uses Perplex, she may instead modify defense +1 on all friendly characters."
    assert [stage(text, powers).can("zed", "perplex") for powers in ([], ["perplex"])] == [False, True]


def crowd(text, **more):
    return Stage(
        zed=("C3", card("Zed", text)), foe=("D3", card("Foe", points=120), {"tokens": 1}), foe2="B3", **more
    )


@pytest.mark.parametrize(
    ("rider", "clicks"),
    [
        ("characters of 100 points or more are dealt 2 damage instead", (3, 2)),
        (
            "instead deal each adjacent opposing character damage equal to the number of action tokens on it",
            (2, 1),
        ),
    ],
)
def test_poison_differs_by_victim(rider, clicks):
    played = crowd(f"Poison. When Zed uses it, {rider}.").do("zed", "poison")
    assert (played["foe"].click, played["foe2"].click) == clicks


def test_poison_on_one_figure():
    text = (
        "Poison. She can use it normally, or deal 1 penetrating damage to a single adjacent opposing"
        " character."
    )
    check(second_way(crowd(text), "poison", "foe2"), {"foe.click": 1, "foe2.click": 2})


def test_incapacitate_gives_more_tokens():
    played = crowd("Incapacitate, but hit targets are given 2 action tokens instead of 1.")
    check(played.do("zed", "close", "foe2", "incapacitate", dice=HIT), {"foe2.tokens": 2})


def test_a_bonus_to_incapacitate_is_had_by_declaring_it():
    text = "Incapacitate. When Zed uses it, modify attack +2."
    check(crowd(text).do("zed", "incapacitate", "foe2", dice=(2, 3)), {"foe2.tokens": 1, "foe2.click": 1})
    check(crowd(text).do("zed", "close", "foe2", dice=(2, 3)), {"foe2.tokens": 0, "foe2.click": 1})


def test_mastermind_only_onto_its_giver():
    giver = card("Zed", "Friendly characters can use Mastermind, but only to choose Zed.", points=10)
    played = Stage(zed=("C3", giver), pal="C4", small=("B4", card("Small", points=5)), foe="C5").end_turn()
    with pytest.raises(AssertionError):
        played.do("foe", "close", "pal", "small", dice=HIT)
    played = Stage(zed=("C3", giver), pal="C4", foe="C5").end_turn()
    check(played.do("foe", "close", "pal", "zed", dice=HIT), {"zed.click": 3, "pal.click": 1})


def test_empower_reaches_those_treated_as_adjacent():
    text = "Empower. When Zed uses it, friendly characters within 3 squares are considered adjacent."
    played = Stage(zed=("C3", card("Zed", text)), pal="C6", foe="C7")
    check(played.do("pal", "close", "foe", dice=HIT), {"foe.click": 4})


@pytest.mark.parametrize(
    ("rider", "die", "click"),
    [("the minimum result is 4", 1, 5), ("the maximum result is 3", 6, 4), ("the minimum result is 4", 5, 6)],
)
def test_the_die_of_blades_is_bounded(rider, die, click):
    played = stage(f"Blades/Claws/Fangs. When Zed uses it, {rider}.")
    check(played.do("zed", "close", "foe", "blades_claws_fangs", dice=(*HIT, die)), {"foe.click": click})


def test_a_result_is_changed():
    played = stage("Regeneration. When Zed uses it, you may change the result to a 6.")
    check(played.do("zed", "regeneration", "text", dice=(1,)), {"zed.click": 1})


def test_a_rally_die_stands_in_for_the_roll():
    words = (
        "Regeneration. When Zed uses it, before rolling the d6 you may instead remove her RALLY die to"
        " use it as the result."
    )
    rally = CardText(words, type="rally_trait", rally_die=5, rally_type="opposing")
    played = Stage(zed=("C3", card("Zed", rally), {"click": 6}), pal="C4", foe="C5").end_turn()
    played.do("foe", "close", "pal", dice=(5, 4)).end_turn().do("zed", "regeneration", "text")
    check(played, {"zed.click": 3, "zed.Rally": 0})


@pytest.mark.parametrize(
    ("text", "answers", "dice"),
    [
        ("Probability Control, but only to reroll one die.", ["probability_control", "1"], (1, 4, 6)),
        (
            "Probability Control. When Zed uses it, she may reroll only one die.",
            ["probability_control"],
            MISS + HIT,
        ),
        ("When Zed attacks, she may reroll a 1 on a die of the attack roll.", ["text"], (1, 4, 6)),
    ],
)
def test_one_die_is_rerolled(text, answers, dice):
    check(stage(text).do("zed", "close", "foe", *answers, dice=dice), {"foe.click": 3})


def markers(played):
    return sorted(square_name(each.at) for each in played.state.pieces.values())


def test_markers_go_only_where_it_moved():
    text = (
        "Sidestep. When Zed uses it, after resolutions she can use Smoke Cloud as FREE, but only to place"
        " markers in squares she moved through."
    )

    def laid(squares):
        return markers(
            Stage(zed=("C3", card("Zed", text)), foe="P16").do("zed", "sidestep", "D3 E3", "text", squares)
        )

    assert laid("D3 E3") == ["D3", "E3"]
    with pytest.raises(AssertionError):
        laid("D3 D4")


def test_more_markers():
    played = stage("Barrier. When Zed uses it, she may place 2 additional markers.")
    assert len(markers(played.do("zed", "barrier", "A1 B1 C1 D1 E1 F1"))) == 6


@pytest.mark.parametrize(
    ("words", "answers", "left"),
    [
        ("all objects within 3 squares", [], ["C9"]),
        ("up to 2 objects within range", ["C9"], ["C5", "E3"]),
    ],
)
def test_things_are_destroyed(words, answers, left):
    pieces = [Piece(f"o{n}", "light", parse_square(at)) for n, at in enumerate(("C5", "E3", "C9"))]
    played = stage(f"FREE: Destroy {words}.", pieces=pieces).do("zed", "text", *answers)
    assert [
        square_name(each.at)
        for each in sorted(played.state.pieces.values(), key=lambda p: p.id)
        if each.kind == "light"
    ] == left


@pytest.mark.parametrize(
    ("text", "answers", "wanted"),
    [
        (
            "Choose one: Charge, Stealth, or Improved Targeting: Hindering. Zed can use the chosen"
            " power or ability this turn.",
            ["target:hindering"],
            {"zed.target:hindering": True, "zed.charge": False},
        ),
        (
            "Choose: Charge, Flurry -or- Stealth, Quake. Zed can use the chosen powers this turn.",
            ["1"],
            {"zed.stealth": True, "zed.quake": True, "zed.flurry": False},
        ),
        (
            "Choose a standard speed and attack power. Zed can use those powers this turn.",
            ["charge", "quake"],
            {"zed.charge": True, "zed.quake": True},
        ),
        (
            "Deal 1 damage and give an action token to an opposing character.",
            ["foe2"],
            {"foe2.click": 2, "foe2.tokens": 1},
        ),
        ("Heal Zed up to 3 clicks.", ["2"], {"zed.click": 2}),
        (
            "Counter all defense powers on each adjacent opposing character this turn.",
            [],
            {"foe.toughness": False},
        ),
        (
            "Give an adjacent friendly character an action at no cost.",
            ["move", "A5"],
            {"pal.at": "A5", "pal.tokens": 1},
        ),
    ],
)
def test_a_choice_or_a_deed(text, answers, wanted):
    check(stage(f"FREE: {text}", foe=["toughness"]).do("zed", "text", *answers), wanted)


def test_a_power_is_not_chosen_twice_running():
    played = stage(
        "FREE: Choose one that you didn't choose last turn to use this turn: Charge, Quake, or Stealth."
    )
    played.do("zed", "text", "quake").next_turn().match.answer(
        Act("zed", played._offers("zed", "text")[0].key)
    )
    assert [each.key for each in played.match.decision.options] == ["charge", "stealth"]


def test_an_opponent_chooses():
    played = stage(
        "FREE: An opponent chooses one: heal Zed 2 clicks; or deal each opposing character 1 damage."
    )
    played.match.answer(Act("zed", played._offers("zed", "text")[0].key))
    assert played.match.decision.seat == 1
    check(played._answer(["0"]), {"zed.click": 2, "foe.click": 1})


@pytest.mark.parametrize(("words", "granted"), [("", True), ("displayed ", False)])
def test_powers_are_borrowed(words, granted):
    foe = card("Foe", "Foe can use Poison.", powers=["quake", "charge"])
    played = Stage(
        zed=("C3", card("Zed", f"Zed can use the {words}standard attack powers of adjacent characters.")),
        foe=("D3", foe),
    )
    check(played, {"zed.quake": True, "zed.poison": granted, "zed.charge": False})


def test_a_free_power_is_made_dear():
    played = stage(
        "Opposing characters must be given a power action to use Outwit.", foe=["outwit", "perplex"]
    )
    costs = {each.name: each.cost for each in offers(played.game, "foe")}
    assert (costs["outwit"], costs["perplex"]) == (Cost.POWER, Cost.FREE)


def test_keywords_are_lost():
    text = (
        "If an opposing character has the Robot keyword, Zed can use Stealth. // FREE: Opposing"
        " characters lose all keywords this turn."
    )
    check(stage(text), {"zed.stealth": True})
    check(stage(text).do("zed"), {"zed.stealth": False})


@pytest.mark.parametrize(("ban", "click"), [("by more than 1", 2), ("below 1", 2), ("by more than 2", 1)])
def test_reducing_is_limited(ban, click):
    played = stage(f"Opposing characters can't reduce damage {ban}.", foe=["invulnerability"])
    check(played.do("zed", "close", "foe", dice=HIT), {"foe.click": click})


@pytest.mark.parametrize(
    ("text", "foe", "click"),
    [
        ("FREE: Give each opposing character an action token.", [], 2),
        ("FREE: Give each opposing character an action token that doesn't deal pushing damage.", [], 1),
        ("FREE: Give each opposing character an action token.", ["willpower"], 1),
        (
            "FREE: Give each opposing character an action token. // Opposing characters can't"
            " ignore pushing damage.",
            ["willpower"],
            2,
        ),
    ],
)
def test_pushing(text, foe, click):
    check(stage(text, foe=foe, rules="2010").do("zed"), {"foe.tokens": 2, "foe.click": click})


@pytest.mark.parametrize(
    "text",
    [
        "Outwit and Perplex. Zed may target characters regardless of line of fire.",
        "Pulse Wave. When Zed uses it, she may target all adjacent opposing characters.",
        "Super Senses. When Zed uses it and succeeds, Zed becomes the target, even if it would be illegal.",
        "Outwit. She may activate it with a power action and, when she does, she doesn't need line of fire.",
        "Incapacitate. When Zed uses it, modify attack -1.",
        "POWER: Make a close attack. Hit characters are each dealt Zed's damage value.",
    ],
)
def test_what_could_mean_two_things_or_would_not_be_honoured_is_unread(text):
    assert read(Card("z", "Zed"), CardText(text)).status is not Status.AUTOMATIC
