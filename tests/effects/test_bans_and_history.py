"""Each ban stops what it names, and each deed is remembered. A text with neither is the control."""

import pytest

from clixhall.board.squares import parse_square
from clixhall.engine.decisions import Act, Route
from clixhall.model.state import Piece
from tests.fixtures.scenes import HIT, MISS, check, seen, stage
from tests.fixtures.stages import Stage, card


def lone(text, **more):
    """Nobody is adjacent to Zed but her friend."""
    return Stage(
        zed=("C3", card("Zed", text, powers=["barrier", "sidestep"])),
        pal="B3",
        foe="C7",
        **more,
    )


ACTIONS = {"move", "close", "range", "barrier", "sidestep"}


@pytest.mark.parametrize(
    ("ban", "refused"),
    [
        ("be given actions", ACTIONS),
        ("be given costed actions", ACTIONS - {"sidestep"}),
        ("be given MOVE actions", {"move"}),
        ("be given CLOSE actions", {"close"}),
        ("be given RANGE actions", {"range"}),
        ("be given POWER actions", {"barrier"}),
        ("be given FREE actions", {"sidestep"}),
        ("be given actions except MOVE actions", ACTIONS - {"move"}),
        ("make attacks", {"close", "range"}),
        ("make close attacks", {"close"}),
        ("make range attacks", {"range"}),
        ("attack characters named Foe", {"close", "range"}),
        ("move", {"move", "sidestep"}),
        ("use standard powers", {"barrier", "sidestep"}),
        ("use speed powers", {"sidestep"}),
    ],
)
def test_an_action_is_refused(ban, refused):
    text = f"Zed can't {ban}."
    beside = Stage(zed=("C3", card("Zed", text)), foe=("C4", card("Foe")))
    can = {each for each in ACTIONS if (beside if each == "close" else lone(text)).can("zed", each)}
    assert ACTIONS - can == refused


@pytest.mark.parametrize(
    ("ban", "verb", "key"),
    [
        ("be healed", "Heal an adjacent friendly character 1 click", "pal.click"),
        ("be placed", "Place Zed and an adjacent friendly character in each other's squares", "pal.at"),
        ("be knocked back", "Knock back an adjacent friendly character 1 square", "pal.at"),
        ("be given action tokens", "Give an adjacent friendly character an action token", "pal.tokens"),
        (
            "have action tokens removed",
            "Remove an action token from an adjacent friendly character",
            "pal.tokens",
        ),
        ("be damaged", "Deal an adjacent friendly character 1 damage", "pal.click"),
        ("have their combat values modified", "Friendly characters modify speed +1 this turn", "pal.speed"),
        (
            "have their combat values modified or replaced",
            "Friendly characters halve speed this turn",
            "pal.speed",
        ),
    ],
)
def test_an_effect_is_kept_off(ban, verb, key):
    before = seen(stage("Stealth."), key)
    assert seen(stage(f"FREE: {verb}.").do("zed"), key) != before
    banned = stage(f"FREE: {verb}. // Friendly characters can't {ban}.")
    assert seen(banned.do("zed") if banned.can("zed") else banned, key) == before


@pytest.mark.parametrize(
    ("text", "foe", "dice", "click"),
    [
        ("Stealth.", ["super_senses"], (*HIT, 6), 1),
        ("Zed's attacks can't be evaded.", ["super_senses"], HIT, 3),
        ("Opposing characters can't reduce damage.", ["toughness"], HIT, 3),
        ("Damage dealt by Zed can't be reduced below 1.", ["invulnerability"], HIT, 2),
        ("Zed's attack rolls of 9-12 are critical hits.", [], HIT, 4),
    ],
)
def test_a_defense_is_overcome(text, foe, dice, click):
    check(stage(text, foe=foe).do("zed", "close", "foe", dice=dice), {"foe.click": click})


def test_an_attack_is_not_rerolled():
    def struck(text):
        return stage(text, foe=["probability_control"]).do(
            "zed", "close", "probability_control", dice=HIT + MISS
        )

    check(struck("Stealth."), {"foe.click": 1})
    with pytest.raises(AssertionError, match="probability_control"):
        struck("Zed's attacks can't be rerolled.")


@pytest.mark.parametrize(
    ("text", "can"),
    [
        ("Toughness.", True),
        ("Zed can't be targeted by range attacks.", False),
        ("Zed can't be targeted by characters 5 or more squares away.", True),
        ("Lines of fire drawn to Zed are blocked.", False),
    ],
)
def test_a_shot_is_refused(text, can):
    assert Stage(zed=("C3", card("Zed", text)), foe="C7").end_turn().can("foe", "range") is can


def test_lines_of_fire_are_hindered():
    played = Stage(zed=("C3", card("Zed", "Lines of fire drawn to Zed are hindered.")), foe="C7").end_turn()
    check(played.do("foe", "range", dice=(3, 4)), {"zed.click": 1})


def test_a_figure_is_shot_through():
    def can(text):
        return Stage(pal="C1", zed=("C3", card("Zed", text)), foe="C6").can("pal", "range")

    assert (can("Zed doesn't block lines of fire."), can("Toughness.")) == (True, False)


def test_breaking_away():
    unheld = stage("Zed doesn't require opposing characters to break away.").end_turn()
    check(unheld.do("foe", "move", "H3"), {"foe.at": "H3"})
    held = stage("Adjacent opposing characters can't break away.").end_turn()
    assert not held.can("foe", "move") or held.do("foe", "move").at("foe") == "D3"
    slowed = stage("Adjacent opposing characters have BREAKAWAY -2.").end_turn()
    check(slowed.do("foe", "move", "H3", dice=(5,)), {"foe.at": "D3"})


def test_tokens_do_not_clear():
    check(stage("Zed can't clear action tokens.").end_turn(), {"zed.tokens": 1, "pal.tokens": 0})


def test_nobody_is_chosen_for_mastermind():
    def struck(text, *answers):
        boss = card("Boss", powers=["mastermind"], points=90)
        played = Stage(boss=("C4", boss), zed=("C3", card("Zed", text)), foe="C5").end_turn()
        return played.do("foe", "close", *answers, dice=HIT)

    check(struck("Stealth.", "zed"), {"boss.click": 1, "zed.click": 3})
    with pytest.raises(AssertionError, match="zed"):
        struck("Zed can't be chosen for Mastermind.", "zed")


@pytest.mark.parametrize(
    ("text", "route"),
    [
        ("Zed can't carry other characters.", Route(parse_square("F3"), carry=("pal",))),
        ("Passenger: 0.", Route(parse_square("F3"), carry=("pal",))),
        ("Other characters can't be carried.", Route(parse_square("F3"), carry=("pal",))),
        ("Zed can't pick up objects.", Route(parse_square("D3"), pick_up=parse_square("D3"))),
        ("Zed can't move adjacent to opposing characters.", Route(parse_square("D7"))),
    ],
)
def test_a_route_is_refused(text, route):
    def refusal(words):
        played = lone(
            f"Flight, Super Strength. // {words}", pieces=[Piece("it", "light", parse_square("D3"))]
        )
        played.match.answer(Act("zed", played._offers("zed", "move")[0].key))
        return played.match.decision.refusal(route)

    assert (bool(refusal(text)), bool(refusal("Toughness."))) == (True, False)


def hit(played):
    return played.do("zed", "close", "foe", dice=HIT)


def miss(played):
    return played.do("zed", "close", "foe", dice=MISS)


def using(verb):
    return f" // FREE: {verb}.", lambda played: played.do("zed")


@pytest.mark.parametrize(
    ("deed", "more", "play"),
    [
        ("Zed attacked", "", miss),
        ("Zed hit an opposing character", "", hit),
        ("Zed missed", "", miss),
        ("Zed dealt damage", "", hit),
        ("Zed damaged an opposing character", "", hit),
        ("Zed was given a CLOSE action", "", miss),
        ("Zed was given a non-free action", "", miss),
        ("Zed was given an action token", "", miss),
        ("an opposing character was attacked", "", miss),
        ("an opposing character was hit by Zed", "", hit),
        ("an opposing character was missed", "", miss),
        ("an opposing character took damage", "", hit),
        ("an opposing character took damage from an attack", "", hit),
        ("a friendly character moved", "", lambda played: played.do("pal", "move", "A8")),
        ("Zed used Poison", " // Poison.", lambda played: played.do("zed", "poison")),
        (
            "Zed used Incapacitate",
            " // Incapacitate.",
            lambda played: played.do("zed", "close", "incapacitate"),
        ),
        (
            "Zed used Probability Control",
            " // Probability Control.",
            lambda played: played.do("zed", "close", "probability_control"),
        ),
        ("Zed was healed", *using("Heal Zed 1 click")),
        ("a character was placed", *using("Place an adjacent friendly character adjacent to Zed")),
        ("a character was knocked back", *using("Knock back an adjacent opposing character 1 square")),
        ("a character was KO'd", *using("KO an adjacent opposing character")),
    ],
)
def test_a_deed_is_remembered_for_the_turn(deed, more, play):
    played = stage(f"If {deed} this turn, Zed can use Stealth.{more}")
    check(played, {"zed.stealth": False})
    check(play(played), {"zed.stealth": True})
    check(played.end_turn(), {"zed.stealth": False})


@pytest.mark.parametrize(("period", "holds"), [("last turn", [True, False]), ("this game", [True, True])])
def test_a_period_runs_out(period, holds):
    played = miss(stage(f"If Zed attacked {period}, Zed can use Stealth."))
    assert [seen(played.next_turn(), "zed.stealth") for _ in range(2)] == holds


def test_where_a_figure_began_the_turn_is_remembered():
    played = stage(
        "If Zed began your turn adjacent to another friendly character, she can use Stealth."
    ).next_turn()
    check(played.do("pal", "move", "A8"), {"zed.stealth": True})
    check(played.next_turn(), {"zed.stealth": False})


def test_the_fallen_are_counted():
    played = stage(
        "Modify speed +1 for each friendly character that has been KO'd this game."
        " // FREE: KO an adjacent friendly character."
    )
    check(played.do("zed"), {"zed.speed": 9})


def test_the_last_of_a_force_is_known():
    played = stage(
        "Opposing characters can't use Stealth unless Zed or that character is the only character on"
        " its force."
        " // FREE: KO an adjacent friendly character.",
        foe=["stealth"],
    )
    check(played, {"foe.stealth": False})
    check(played.do("zed"), {"foe.stealth": True})


def test_an_action_ends_where_it_leads():
    text = "When Zed ends a MOVE action adjacent to a character named Far, heal her 1 click."
    assert [stage(text).do("zed", "move", to, dice=(6,))["zed"].click for to in ("C6", "A1")] == [3, 4]
