import re
import runpy
from pathlib import Path

import pytest

from clixhall.api import Game, InputError, Library, bot, simulate

EXAMPLE = Path(__file__).parents[2] / "examples" / "brawler.py"
SMALL = ("gullhaven-watch", "rooftop-rats")


@pytest.fixture
def library():
    with Library() as opened:
        yield opened


@pytest.fixture
def game(library):
    return Game([library.force(name) for name in SMALL], library.map(seed=1), seed=1)


def test_the_example_bot_is_short_and_beats_random(capsys):
    assert len(EXAMPLE.read_text().splitlines()) <= 30
    runpy.run_path(str(EXAMPLE), run_name="__main__")
    assert capsys.readouterr().out.endswith("Winner: 0\n")


def test_a_fork_and_a_save_go_on_from_the_same_position(game, tmp_path):
    game.play_out([bot("quick"), bot("gentle")], most_rounds=2)
    before, fork = (game.figures(), game.log()), game.fork(seed=2)
    assert fork.play_out([bot("quick")] * 2) is not None
    assert (game.figures(), game.log()) == before
    for each in (game, fork):
        each.save(tmp_path / "game.json")
        assert Game.load(tmp_path / "game.json").figures() == each.figures()


def test_a_stale_choice_is_refused(game):
    stale = game.choices()[0]
    game.play_out([bot("quick")] * 2, most_rounds=0)
    with pytest.raises(InputError):
        game.play(stale)


def test_simulate_gives_the_keys_of_the_command(library):
    report = simulate(library, library.force(SMALL[0]), "mirror", games=1, bots=("quick", "random"))
    assert (report["games"], report["wins"], report["errors"]) == (1, [1, 0], 0)


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::UserWarning")  # it dislikes any observation that has an action mask
def test_the_environment_passes_pettingzoos_own_tests():
    from pettingzoo.test import api_test, seed_test

    from clixhall.api.environment import env

    api_test(env(*SMALL, most_rounds=6), num_cycles=150)
    seed_test(lambda: env("random:100", "random:100"), num_cycles=50)


@pytest.mark.slow
@pytest.mark.parametrize("number", [0, 1])
def test_the_manuals_examples_run_as_printed(number):
    example = re.findall(
        r"```python\n(.*?)```", (EXAMPLE.parents[1] / "docs/api.md").read_text("utf-8"), re.DOTALL
    )[number]
    exec(example.replace("games=20", "games=1").replace("random:300", "random:100"), {})


@pytest.mark.parametrize(
    "attempt",
    [
        lambda library, game: library.force("nobody at all 12"),
        lambda library, game: library.map("nowhere"),
        lambda library, game: library.load("absent.zip"),
        lambda library, game: Game([library.force(SMALL[0])] * 2, library.map(), rules="1999"),
        lambda library, game: Game.load(EXAMPLE),
        lambda library, game: game.save(EXAMPLE / "inside-a-file"),
        lambda library, game: bot("nobody"),
        lambda library, game: simulate(library, *SMALL, games=0),
    ],
)
def test_what_cannot_be_used_raises_input_error(library, game, attempt):
    with pytest.raises(InputError):
        attempt(library, game)
