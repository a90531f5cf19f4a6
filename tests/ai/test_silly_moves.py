"""Moves that were seen in the logs of whole games, and that no player would make."""

import pytest

from clixhall.ai import make_bot, take_turn
from clixhall.engine.decisions import EndTurn
from clixhall.library import starter
from clixhall.model.forces import Setup
from clixhall.play.dice import seeded
from clixhall.play.match import Match
from tests.ai.test_judgement import play_turn
from tests.fixtures.positions import ours, position, theirs

pytestmark = pytest.mark.parametrize("name", ["quick", "strong"])


def first_move(name, **situation):
    return make_bot(name).choose(position(**situation))


@pytest.mark.parametrize("power", ["charge", "running_shot"])
def test_an_engaged_figure_risks_no_break_away_to_attack_its_neighbour(name, power):
    figures = {
        "me": ours("D4", powers=[power], range=6, damage=1, points=20),
        "near": theirs("E4", tokens=2, points=10, clicks=20),
        **{f"gun{n}": theirs(at, range=3, damage=5, defense=25) for n, at in enumerate(("A3", "A4", "A5"))},
    }
    move = first_move(name, figures=figures)
    assert move.do != power or move.targets != ("near",)


def test_pulse_wave_is_not_used_for_as_much_harm_to_friends(name):
    figures = {
        "me": ours("D4", powers=["pulse_wave"], range=4, speed=0),
        "friend": ours("D5", tokens=2),
        "hard": theirs("D2", powers=["invulnerability"]),
        "harder": theirs("F4", powers=["invulnerability"]),
    }
    assert play_turn(position(figures=figures), name)["friend"].click == 1
    del figures["friend"]
    assert play_turn(position(figures=figures), name)["hard"].click == 2


def test_a_running_pulse_wave_leaves_its_friends_behind(name):
    figures = {
        "me": ours("B2", powers=["running_shot", "pulse_wave"], range=4, speed=10, damage=1),
        "friend": ours("C2", tokens=2),
        "hard": theirs("E3", powers=["toughness"], tokens=2),
    }
    after = play_turn(position(figures=figures), name)
    assert (after["friend"].click, after["hard"].click) == (1, 2)


def test_a_figure_on_its_last_click_spares_a_foe_that_strikes_back(name):
    figures = {
        "me": ours("B2", click=8),
        "mage": theirs("A1", teams=["mystics"], click=3),
        "plain": theirs("C3"),
    }
    assert first_move(name, figures=figures).targets != ("mage",)


def test_no_action_goes_on_a_boost_that_nobody_can_use(name):
    figures = {
        "agent": ours("A1", teams=["shield"], speed=0),
        "gunner": ours("A2", range=4, speed=0),
        "foe": theirs("H8", speed=0),
    }
    assert first_move(name, figures=figures) == EndTurn()


def test_a_walker_is_not_set_down_on_a_roof_that_it_could_never_leave(name):
    figures = {
        "flier": ours("A1", abilities=["flight"], speed=9, range=8),
        "walker": ours("A2", tokens=2, range=8),
        "foe": theirs("P2", speed=0),
    }
    match = position(map={"elevation": ["1111222222111111"] * 6 + ["1" * 16]}, figures=figures)
    walker = play_turn(match, name)["walker"]
    assert match.state.board.level(walker.at) == 1


def test_nobody_is_deployed_on_an_island(name):
    rows = ["1111222222221111"] * 2
    game_map = position(map={"elevation": rows + ["1" * 16] * 12 + rows}, figures={"a": ours("A5")}).state.map
    forces = starter.forces()
    match = Match(
        Setup((forces["gullhaven-watch"], forces["rooftop-rats"]), "2021", game_map, 200), seeded(0)
    )
    while match.state.round < 1:
        take_turn(match, make_bot(name))
    assert {match.state.board.level(each.at) for each in match.game.on_map()} == {1}


@pytest.mark.parametrize("rules", ["2010", "classic"])
def test_a_held_object_is_thrown_under_the_older_rules(name, rules):
    figures = {"me": ours("A1", powers=["super_strength"], holding="heavy"), "foe": theirs("D1")}
    assert play_turn(position(rules=rules, figures=figures), name)["foe"].click == 4


def test_a_flier_rises_to_meet_a_soaring_foe(name):
    figures = {
        "me": ours("A1", abilities=["flight"]),
        "bird": theirs("E1", abilities=["flight"], soaring=True),
    }
    match = position(rules="classic", figures=figures)
    play_turn(match, name)
    assert match.state.counter("me", "soaring")


def test_a_wounded_flier_soars_out_of_reach_of_brawlers(name):
    figures = {
        "me": ours("B2", abilities=["flight"], click=7, damage=0, speed=2),
        "one": theirs("E2", powers=["charge"], speed=12, damage=4),
        "another": theirs("B5", powers=["charge"], speed=12, damage=4),
    }
    assert first_move(name, rules="classic", figures=figures).do == "soar"


def test_a_soaring_flier_comes_down_to_fight(name):
    figures = {"me": ours("A1", abilities=["flight"], soaring=True), "foe": theirs("B1", damage=0)}
    match = position(rules="classic", figures=figures)
    play_turn(match, name)
    assert not match.state.counter("me", "soaring")


def test_there_is_no_running_shot_on_the_spot(name):
    figures = {"me": ours("A1", powers=["running_shot"], range=6), "foe": theirs("D1", damage=0)}
    move = first_move(name, figures=figures)
    assert move.do == "range" or move.to != position(figures=figures).state.figures["me"].at


def test_a_last_figure_attacks_a_resting_foe_at_long_odds(name):
    figures = {
        "me": ours("A1", click=7, points=75),
        "foe": theirs("B1", tokens=2, defense=20, powers=["toughness"], points=75),
    }
    assert first_move(name, figures=figures).do == "close"
