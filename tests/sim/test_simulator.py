import json
import os
import signal
import subprocess
import sys
from dataclasses import replace

import pytest

from clixhall.library.library import Library
from clixhall.play.saves import read_save, resume
from clixhall.sim import games
from clixhall.sim.batches import run_orders
from clixhall.sim.games import Outcome
from clixhall.sim.matchups import Matchup, read_lineup
from clixhall.sim.results import Results, difference, wilson
from clixhall.sim.trials import Trial
from clixhall.sim.workers import Workers

SMALL = ("gullhaven-watch", "rooftop-rats")


def small(count):
    return Matchup(*(read_lineup(Library(), name) for name in SMALL), count)


def results_of(*winners):
    results = Results()
    for number, winner in enumerate(winners):
        results.add(Outcome(number, "field", number % 2, winner))
    return results


def test_the_interval_is_wilsons():
    assert wilson(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)


def test_an_unfinished_game_wins_for_nobody():
    report = results_of(0, 1, None, 0).report()
    assert (report["games"], report["wins"], report["unfinished"]) == (4, [2, 1], 1)
    assert [each["wins"] for each in report["by_first"]] == [[1, 0], [1, 1]]


def test_versions_are_compared_game_by_game():
    change = difference(results_of(1, 1, 1, 0, 0), results_of(0, 0, 1, 0))
    assert (change["games"], change["gained"], change["lost"], change["change"]) == (4, 2, 0, 0.5)


def test_sides_swap_going_first_and_a_change_of_force_leaves_the_rest_alone():
    library, matchup = Library(), Matchup("random:150", "random:150")
    assert [matchup.order(library, number).setup.first_player for number in range(3)] == [0, 1, 0]
    one, another = (each.order(library, 1).setup for each in (matchup, replace(matchup, a="random:100")))
    assert (one.forces[1], one.map) == (another.forces[1], another.map)


def test_a_game_that_raises_is_counted_and_kept(monkeypatch):
    def fail_in_round_two(match, bots):
        games_play_out(match, bots, 1)
        raise ZeroDivisionError("planted")

    games_play_out = games.play_out
    monkeypatch.setattr(games, "play_out", fail_in_round_two)
    trial = Trial(Library(), small(2))
    outcomes = [outcome for _, outcome in trial.run()]
    assert trial.report()["errors"] == 2
    assert trial.report()["failures"][0] == {"game": 1, "error": "ZeroDivisionError: planted"}
    assert resume(read_save(outcomes[0].save)).state.round == 2


class Fatal(str):
    """A seed that ends the process which unpickles it."""

    def __reduce__(self):
        return os._exit, (9,)


@pytest.mark.slow
def test_a_dead_worker_costs_one_game():
    orders = [small(2).order(Library(), number) for number in range(2)]
    orders[0] = orders[0]._replace(bots=("quick", Fatal("quick")))
    with Workers(1) as workers:
        dead, alive = sorted(outcome for _, outcome in run_orders(orders, workers))
    assert "died with status 9" in dead.error
    assert read_save(dead.save).setup == orders[0].setup
    assert alive.winner is not None


@pytest.mark.slow
def test_workers_and_a_dask_cluster_give_the_games_that_are_played_here(cli, tmp_path):
    from distributed import LocalCluster

    here = Trial(Library(), small(3))
    assert len(list(here.run())) == 3
    command = ("sim", *SMALL, "--games", 3, "--json")
    assert cli(*command, "--workers", 2, "--save", tmp_path / "saves").json == here.report()
    winners = [cli("replay", path, "--json").json["winner"] for path in (tmp_path / "saves").iterdir()]
    assert [winners.count(0), winners.count(1)] == here.report()["wins"]
    local = {
        "host": "127.0.0.1",
        "dashboard_address": "127.0.0.1:0",
        "scheduler_kwargs": {"dashboard": False},
    }
    with LocalCluster(n_workers=2, threads_per_worker=1, processes=False, protocol="tcp", **local) as cluster:
        assert cli(*command, "--scheduler", cluster.scheduler_address).json == here.report()


@pytest.mark.slow
def test_ctrl_c_gives_the_results_so_far(tmp_path):
    command = [sys.executable, "-m", "clixhall.cli", "sim", *SMALL, "--games", "100000", "--workers", "1"]
    with subprocess.Popen([*command, "--json", "--save", tmp_path], stdout=subprocess.PIPE) as process:
        while process.poll() is None and not list(tmp_path.glob("game-*")):
            with pytest.raises(subprocess.TimeoutExpired):
                process.wait(0.1)
        process.send_signal(signal.SIGINT)
        report = json.loads(process.communicate()[0])
    assert process.returncode == 0
    assert 1 <= report["games"] < report["planned"]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (("mirror", "random:100"), "Only the second"),
        ((*SMALL, "--games", 0), "number of games"),
        ((*SMALL, "--bots", "quick,clever"), "no bot “clever”"),
        ((*SMALL, "--bots", "quick,quick,quick"), "one name or two"),
        ((*SMALL, "--workers", 0), "--workers"),
        ((*SMALL, "--map", "nowhere"), "nowhere"),
        (("random:many", "mirror"), "random:300"),
        (("missing.txt", "mirror"), "missing.txt"),
    ],
)
def test_bad_input_is_named(cli, words, complaint):
    outcome = cli("sim", *words)
    assert outcome.status == 2
    assert complaint in outcome.err
