"""What `quick` does in small positions whose best move is plain."""

from random import Random

import pytest

from clixhall.ai import hint, make_bot, take_turn
from clixhall.ai.bots import choose
from clixhall.board.squares import distance, parse_square
from clixhall.engine.decisions import PASS, EndTurn, Pick
from clixhall.play.dice import assumed, seeded
from clixhall.play.plans import Plan
from tests.fixtures.positions import ours, position, theirs


def first_move(**figures):
    return hint(position(figures=figures)).move


def play_turn(match, name="quick", dice=assumed):
    match.dice, bot, turn = dice, make_bot(name), match.state.turn
    while match.decision and match.state.turn == turn:
        take_turn(match, bot)
    return match.state.figures


def test_it_finishes_off_the_wounded_foe():
    move = first_move(me=ours("B2"), fresh=theirs("A1"), wounded=theirs("C3", click=7))
    assert (move.do, move.targets) == ("close", ("wounded",))


def test_it_leaves_alone_a_foe_that_it_cannot_hurt():
    move = first_move(me=ours("B2"), hard=theirs("A1", powers=["invulnerability"]), soft=theirs("C3"))
    assert move.targets == ("soft",)


def test_it_charges_a_foe_that_is_out_of_reach_and_says_why():
    match = position(figures={"me": ours("A1", powers=["charge"]), "foe": theirs("F1")})
    assert "58% to hit" in str(hint(match).reason)
    assert play_turn(match)["foe"].click == 3


def test_outwit_comes_before_the_attack_and_takes_the_reducer():
    match = position(
        figures={
            "schemer": ours("A1", powers=["outwit"]),
            "bruiser": ours("D2", damage=3),
            "guard": theirs("D1", powers=["invulnerability", "charge"]),
        }
    )
    assert hint(match).move.power == "invulnerability"
    assert play_turn(match)["guard"].click == 4


def test_perplex_raises_the_attack_of_the_figure_that_is_about_to_strike():
    move = first_move(seer=ours("A1", powers=["perplex"]), bruiser=ours("D2"), foe=theirs("D1"))
    assert (move.do, move.targets, move.value, move.by) == ("perplex", ("bruiser",), "attack", 1)


@pytest.mark.parametrize(("dice", "is_rerolled"), [([1, 2], True), ([5, 6], False)])
def test_probability_control_rerolls_only_a_miss(dice, is_rerolled):
    match = position(dice, figures={"me": ours("A1", powers=["probability_control"]), "foe": theirs("B1")})
    match.play(Plan("me", "close", targets=("foe",)))
    move = hint(match).move
    assert isinstance(move, Pick) if is_rerolled else move == PASS


def test_telekinesis_throws_a_friend_into_reach():
    figures = {
        "mover": ours("A1", powers=["telekinesis"], speed=0),
        "bruiser": ours("A2", speed=2, damage=4),
        "foe": theirs("H3", speed=0),
    }
    assert play_turn(position(figures=figures))["foe"].click == 5


def test_support_heals_the_wounded():
    figures = {
        "medic": ours("A1", powers=["support"]),
        "hurt": ours("B1", click=6, tokens=2),
        "foe": theirs("H8"),
    }
    assert play_turn(position(figures=figures))["hurt"].click < 6


def test_barrier_shields_a_friend_from_a_shooter():
    move = first_move(
        wall=ours("A6", powers=["barrier"], speed=0, defense=25),
        friend=ours("B2", tokens=2, defense=15),
        foe=theirs("I2", range=8, damage=4),
    )
    assert move.do == "barrier"
    assert parse_square("C2") in move.squares


def test_a_flier_carries_a_friend_forward():
    figures = {
        "flier": ours("A1", abilities=["flight"]),
        "friend": ours("B1", tokens=2),
        "foe": theirs("X1", speed=0),
    }
    move = hint(position(map={"rows": ["." * 24] * 3}, figures=figures)).move
    assert [passenger for passenger, _ in move.carry] == ["friend"]


def test_card_text_is_used_when_it_helps_and_not_when_it_hurts():
    helps = ours("A1", tokens=2, traits=["FREE: Deal 1 damage to each adjacent opposing character."])
    hurts = ours("A1", tokens=2, traits=["FREE: Deal 1 damage to each adjacent friendly character."])
    around = {"friend": ours("A2", tokens=2), "foe": theirs("B1")}
    assert first_move(me=helps, **around).do.startswith("text:")
    assert first_move(me=hurts, **around) == EndTurn()


def test_a_figure_does_not_push_itself_out_of_the_game():
    figures = {"me": ours("A1", tokens=1, click=8), "foe": theirs("B1")}
    assert hint(position(rules="2010", figures=figures)).move == EndTurn()
    assert hint(position(figures=figures)).move.do == "close"


def test_a_walled_in_figure_breaks_out():
    game_map = {"rows": [".#......", "##......", "........"]}
    match = position(map=game_map, figures={"me": ours("A1", damage=3), "foe": theirs("H3", speed=0)})
    assert hint(match).move.do == "close_destroy"


def test_a_weaker_side_does_not_run_for_ever():
    match = position(figures={"me": ours("A1", damage=1, clicks=2), "foe": theirs("H8", speed=0, damage=5)})
    for _ in range(30):
        figures = play_turn(match, dice=seeded(1))
        if distance(figures["me"].at, figures["foe"].at) == 1:
            return
    pytest.fail("it never closed in")


def test_gentle_attacks_once_a_turn():
    figures = {"one": ours("A1"), "another": ours("C1"), "foe": theirs("B1")}
    assert play_turn(position(figures=figures), "gentle")["foe"].click == 3
    assert play_turn(position(figures=figures), "quick")["foe"].click == 5


@pytest.mark.parametrize("name", ["quick", "strong"])
def test_with_hidden_dials_the_length_of_a_dial_makes_no_difference(name):
    def target(left, right, hide_dials):
        match = position(
            figures={"me": ours("B1"), "left": theirs("A1", clicks=left), "right": theirs("C1", clicks=right)}
        )
        before = match.state.copy()
        move = choose(name, match, Random(0), hide_dials=hide_dials)
        assert match.state == before
        return move.targets

    assert target(2, 9, hide_dials=False) != target(9, 2, hide_dials=False)
    assert target(2, 9, hide_dials=True) == target(9, 2, hide_dials=True)
