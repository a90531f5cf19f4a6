"""Random games keep the five properties. `benchmarks/soak.py` runs many more of them."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

from clixhall.editions import EDITIONS
from clixhall.library.library import Library
from tests.play.invariants import fingerprint, play_checked, random_setup


@pytest.mark.parametrize("rules", EDITIONS)
def test_starter_games(rules):
    match = play_checked(random_setup(Library(), 1, rules), 1, ("random", "quick"), rounds=8)
    assert match.state.actions_played > 10


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_real_games(community_library, seed):
    rules, sides = list(EDITIONS)[seed % 4], 4 if seed % 6 == 2 else 2
    match = play_checked(
        random_setup(community_library, seed, rules, sides), seed, ("random", "quick") * 2, rounds=12
    )
    assert match.state.actions_played > 10


def test_saving_and_resuming_does_not_change_the_game():
    setup = random_setup(Library(), 2)
    games = [
        play_checked(setup, 2, ("quick", "random"), 3, check_rate=0, resume_rate=rate) for rate in (0, 1)
    ]
    assert fingerprint(games[0]) == fingerprint(games[1])


@pytest.mark.slow
def test_another_hash_seed_gives_the_same_game():
    program = (
        "from tests.play.invariants import *; from clixhall.library.library import Library\n"
        "for rules in ('2021', 'classic'):\n"
        "    print(fingerprint(play_checked(random_setup(Library(), 3, rules), 3, ('quick', 'random'), 10)))"
    )
    outputs = {
        subprocess.run(
            [sys.executable, "-c", program],
            env=os.environ | {"PYTHONHASHSEED": hash_seed},
            cwd=Path(__file__).parents[2],
            capture_output=True,
            check=True,
        ).stdout
        for hash_seed in ("1", "2")
    }
    assert len(outputs) == 1
    assert len(outputs.pop().split()) == 2
