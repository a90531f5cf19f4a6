"""Tune the bots' weights by self-play, or measure one set of weights against another.

    python -m benchmarks.tune --pairs 400                 # tune, and print weights for ai/weights.py
    python -m benchmarks.tune --pairs 100 --duel          # STRONG against QUICK, with no search
    python -m benchmarks.tune --duel --set threat=1.0     # likewise, with a weight changed

Tuning is simultaneous perturbation. Each pair of mirror games sets the weights, each one raised or lowered
at random, against their opposite; the bots swap sides and keep the dice. The margin, which is less noisy
than the winner, moves every weight at once.
"""

import argparse
from dataclasses import asdict, replace
from random import Random
from statistics import fmean, stdev

from clixhall.ai import play_out
from clixhall.ai.quick import Quick
from clixhall.ai.strong import Strong
from clixhall.ai.weights import QUICK, STRONG, Weights
from clixhall.ai.worth import standing
from clixhall.library.library import open_library
from clixhall.sim.games import Order, start
from clixhall.sim.matchups import MIRROR, Matchup

SPREAD = 1.8
STEP = 0.06
SHARES = ("menace", "finish", "shared")


def margins(order: Order, one, another) -> list[float]:
    """For `one` on each side in turn: from -1 to 1, half for the win and half for the force left."""
    found = []
    for seat in (0, 1):
        bots = [one(), another()] if seat == 0 else [another(), one()]
        state = play_out(start(order), bots).state
        won = 0 if state.winner is None else 1 if state.winner == seat else -1
        found.append((won + standing(state, seat) / order.setup.build_total) / 2)
    return found


def scaled(weights: Weights, powers: dict[str, float]) -> Weights:
    """Shares are scaled by their odds, so that they stay below 1."""
    values = asdict(weights)
    for name, power in powers.items():
        grown = values[name] * SPREAD**power
        values[name] = grown / (grown + 1 - values[name]) if name in SHARES else grown
    return Weights(**values)


def tune(orders, weights: Weights, random: Random) -> None:
    for count, order in enumerate(orders, 1):
        signs = {name: random.choice((-1, 1)) for name in asdict(weights)}
        up, down = (scaled(weights, {name: way * sign for name, sign in signs.items()}) for way in (1, -1))
        margin = sum(margins(order, lambda up=up: Quick(up), lambda down=down: Quick(down)))
        weights = scaled(weights, {name: STEP * margin * sign for name, sign in signs.items()})
        if count % 20 == 0:
            print(
                count, ", ".join(f"{name}={value:.3g}" for name, value in asdict(weights).items()), flush=True
            )


def duel(orders, weights: Weights, forks: int) -> None:
    pairs = []
    for order in orders:
        pairs.append(margins(order, lambda: Strong(0, None, weights, forks), lambda: Quick(QUICK)))
        if len(pairs) % 10 == 0:
            means, wins = list(map(fmean, pairs)), sum(each > 0 for pair in pairs for each in pair)
            error = stdev(means) / len(means) ** 0.5
            print(f"won {wins} of {2 * len(pairs)}, margin {fmean(means):+.3f} ± {error:.3f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument(
        "--seed", type=int, default=1000, help="keep it apart from the seeds that are reported"
    )
    parser.add_argument("--duel", action="store_true")
    parser.add_argument("--forks", type=int, default=0, help="the search budget in a duel")
    parser.add_argument("--set", nargs="*", default=[], metavar="NAME=VALUE")
    options = parser.parse_args()
    weights = replace(
        STRONG, **{name: float(value) for name, value in (each.split("=") for each in options.set)}
    )
    with open_library() as library:
        matchup = Matchup("random:300", MIRROR, seed=options.seed)
        orders = (matchup.order(library, number) for number in range(options.pairs))
        if options.duel:
            duel(orders, weights, options.forks)
        else:
            tune(orders, weights, Random(options.seed))


if __name__ == "__main__":
    main()
