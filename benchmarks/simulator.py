"""How the simulator scales: the speed-up of two workers, a worker's memory, and how long `strong` thinks.

python -m benchmarks.simulator workers [--games 200]     # needs two idle cores
python -m benchmarks.simulator memory [--games 2000]     # also counts errors and unfinished games
python -m benchmarks.simulator thinking [--games 3]
"""

import argparse
import resource
from random import Random
from time import monotonic, process_time

from clixhall.ai import make_move
from clixhall.ai.bots import choose
from clixhall.library.library import Library, open_library
from clixhall.sim.games import start
from clixhall.sim.matchups import Matchup
from clixhall.sim.trials import Trial
from clixhall.sim.workers import Workers


def workers(library: Library, matchup: Matchup) -> None:
    seconds, reports = [], []
    for count in (1, 2):
        trial, began = Trial(library, matchup), monotonic()
        with Workers(count) as pool:
            for _ in trial.run(pool, count):
                pass
        seconds.append(monotonic() - began)
        reports.append(trial.report())
        print(f"{count} workers: {matchup.games / seconds[-1]:.2f} games a second")
    print(f"speed-up {seconds[0] / seconds[1]:.2f}; identical results: {reports[0] == reports[1]}")


def memory(library: Library, matchup: Matchup) -> None:
    trial = Trial(library, matchup)
    with Workers(1) as pool:
        for _ in trial.run(pool):
            if trial.done % max(1, matchup.games // 20) == 0:
                peak, report = (
                    pool.submit(resource.getrusage, resource.RUSAGE_SELF).result().ru_maxrss,
                    trial.report(),
                )
                print(
                    f"{trial.done} games: peak {peak / 1024:.0f} MB, {report['unfinished']} unfinished,",
                    f"{report['errors']} errors",
                    *report["failures"][-1:],
                    flush=True,
                )


def thinking(library: Library, matchup: Matchup) -> None:
    """As at a table, where a bot remembers nothing from one move to the next. No deadline cuts it short."""
    times = []
    for number in range(matchup.games):
        match = start(matchup.order(library, number))
        while match.decision and match.state.round <= 30:
            name, began = ("strong", "quick")[match.decision.seat], process_time()
            move = choose(name, match.fork(None), Random(len(match.line)))
            if name == "strong" and match.decision.purpose == "action":
                times.append(process_time() - began)
            make_move(match, move)
    times.sort()
    print(f"{len(times)} actions: median {times[len(times) // 2]:.2f} s of CPU, longest {times[-1]:.2f} s")


def main() -> None:
    measures = {"workers": (workers, 200), "memory": (memory, 2000), "thinking": (thinking, 3)}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("measure", choices=measures)
    parser.add_argument("--games", type=int)
    options = parser.parse_args()
    measure, games = measures[options.measure]
    with open_library() as library:
        measure(library, Matchup("random:300", "random:300", options.games or games))


if __name__ == "__main__":
    main()
