from dataclasses import replace
from pathlib import Path

import pytest
import yaml

from clixhall.ai import make_bot, play_out
from clixhall.board.squares import parse_square
from clixhall.language import InputError
from clixhall.learn.coaching import briefing
from clixhall.learn.scripts import OURS, Script, read_scripts, setup_of
from clixhall.library.library import Library
from clixhall.model.codec import decode, encode
from clixhall.model.forces import Setup
from clixhall.play.dice import Scripted, seeded
from clixhall.play.match import Match
from clixhall.play.plans import Plan

SCRIPTS = read_scripts(OURS)
OWN = [name for name in SCRIPTS if name != "training-interrupted"]


def script(wins=(), **more):
    """Sergeant Stout at H3, with Biscuit, next to two Rats on their last clicks."""
    watch = [{"unit": "hall023", "at": "H3"}, {"unit": "hall025", "at": "A1"}]
    rats = [{"unit": "hall026", "at": "H2", "click": 6}, {"unit": "hall028", "at": "I2", "click": 5}]
    sides = [
        {"name": "Watch", "aim": "Win.", "force": watch, "wins": list(wins)},
        {"name": "Rats", "aim": "", "force": rats},
    ]
    return {
        "title": "Test",
        "story": "",
        "map": "hall/lantern_square",
        "first_player": 0,
        "sides": sides,
    } | more


def begin(data):
    return Match(setup_of("test", decode(Script, data), Library()), Scripted([5, 4] * 9))


def end_turns(match, count):
    for _ in range(count):
        assert not match.is_over
        match.play(Plan(), alone=True)


@pytest.mark.parametrize("name", OWN)
def test_our_scenarios_can_be_stored_and_played_to_an_end(name):
    setup = setup_of(name, SCRIPTS[name], Library())
    assert decode(Setup, encode(setup)) == setup
    match = Match(setup, seeded(1))
    play_out(match, [make_bot("quick", side) for side in range(2)])
    assert match.state.winner is not None
    assert {role.then for role in SCRIPTS[name].sides} <= {"", *SCRIPTS}


@pytest.mark.slow
def test_training_interrupted_has_the_rulebooks_figures(community_library):
    setup = setup_of("training", SCRIPTS["training-interrupted"], community_library)
    assert [[(each.card.name, each.points) for each in force.entries] for force in setup.forces] == [
        [("Wonder Woman", 30), ("Wonder Girl", 30)],
        [("The Cheetah", 30), ("Medusa", 30)],
    ]
    match = Match(setup, seeded(1))
    play_out(match, [make_bot("quick", side) for side in range(2)])
    assert sum(figure.is_on_map for figure in match.state.figures.values()) == 3


def test_reaching_the_squares_wins_at_once_and_they_are_marked():
    match = begin(script([{"is": "ReachGoal", "figure": "a2", "squares": ["C1"]}]))
    assert match.state.map.rows[0][:4] == "..s."
    match.play(Plan("a2", "move", to=parse_square("C1")))
    assert match.state.winners == (0,)


def test_outlasting_counts_whole_rounds():
    data = script([{"is": "OutlastGoal", "rounds": 2}])
    end_turns(match := begin(data), 3)
    assert str(briefing(decode(Script, data), match.state, 0)) == "Win. Rounds left: 1."
    end_turns(match, 1)
    assert match.state.winners == (0,)


@pytest.mark.parametrize(("squares", "winners"), [(["H3"], (0,)), (["H3", "H2"], ())])
def test_holding_needs_more_figures_there_than_the_foe(squares, winners):
    end_turns(match := begin(script([{"is": "HoldGoal", "squares": squares, "rounds": 2}])), 4)
    assert match.state.winners == winners


@pytest.mark.parametrize(
    ("more", "winners"), [({"count": 1}, (0,)), ({}, ()), ({"count": 1, "sparing": ["b1"]}, ())]
)
def test_one_ko_wins_only_where_the_goal_says_so(more, winners):
    match = begin(script([{"is": "KnockOutGoal", "figures": ["b1", "b2"]} | more]))
    match.play(Plan("a1", "close", targets=("b1",)), alone=True)
    assert (match.state.figures["b1"].zone, match.state.winners) == ("ko", winners)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (script([{"is": "KnockOutGoal", "figures": ["b7"]}]), "no figure “b7”"),
        (script([{"is": "HoldGoal", "squares": ["Z9"], "rounds": 1}]), "Z9 is not on the map"),
        (script([{"is": "Goal"}]), "not known"),
        (script(first_player=2), "first player"),
        (script(sides=[]), "two to four sides"),
        (script(map="nowhere"), "nowhere"),
        (script(objects=[{"kind": "anvil", "at": "A1"}]), "anvil"),
    ],
)
def test_an_unsound_script_is_refused_with_the_cause(data, words):
    with pytest.raises(InputError, match=words):
        begin(data)


def test_a_figure_must_fit_in_its_square():
    sound = decode(Script, script())
    crowded = replace(sound, sides=(sound.sides[0], sound.sides[0]))
    with pytest.raises(InputError, match="Sergeant Stout does not fit in H3"):
        setup_of("test", crowded, Library())


def test_a_bad_file_costs_only_itself(tmp_path):
    (tmp_path / "good.yaml").write_bytes(
        yaml.safe_dump(script(rules=2021)).replace("\n", "\r\n").encode("utf-16")
    )
    (tmp_path / "bad.yaml").write_text("title: No map")
    found = read_scripts(tmp_path)
    assert found["good"] == decode(Script, script())
    assert "bad.yaml" in str(found["bad"])


def test_the_example_in_the_manual_can_be_played():
    manual = (Path(__file__).parents[2] / "docs" / "learning.md").read_text(encoding="utf-8")
    match = begin(yaml.safe_load(manual.split("```")[1].removeprefix("yaml")))
    assert [figure.click for figure in match.game.on_map()] == [1, 1, 1, 2]
