"""Tune `strong`'s weights by self-play, or measure them against `quick`.

    python -m benchmarks.tune --pairs 400                 # tune, and print weights for ai/weights.py
    python -m benchmarks.tune --pairs 40 --duel           # `strong` against `quick`
    python -m benchmarks.tune --duel --set reply=1.0      # likewise, with a weight changed

Each pair of mirror games has the same force, map and dice, and the bots swap sides. The dice are evened out,
and a game stops once it is decided, so that few games tell one set of weights from another. A duel's share of
wins is therefore higher than real dice give; `clixhall sim` measures that.

Tuning is simultaneous perturbation. A pair sets the weights, each one raised or lowered at random, against
their opposite, and the margin moves every weight at once.
"""

import argparse
from collections import defaultdict
from dataclasses import asdict, replace
from functools import partial
from itertools import product
from random import Random
from statistics import fmean, stdev

from clixhall.ai import take_turn
from clixhall.ai.quick import Quick
from clixhall.ai.strong import Strong
from clixhall.ai.weights import STRONG, Weights
from clixhall.library.library import open_library
from clixhall.sim.games import Order, start
from clixhall.sim.matchups import MIRROR, Matchup

SPREAD = 1.6
STEP = 0.08
SHARES = ("menace", "finish", "shared", "advance")
ROUNDS = 24
DECIDED = 0.5
A_FIGURE = 35


class EvenDice:
    """Each side's rolls of a kind succeed as often as their odds say, give or take one."""

    def __init__(self, seed: str) -> None:
        self.seed, self.random, self.owed = seed, Random(seed), defaultdict(float)

    def __call__(self, roll, state) -> tuple[int, ...]:
        if roll.roller not in state.figures or roll.dice > 2:
            return tuple(self.random.randint(1, 6) for _ in range(roll.dice))
        throws = list(product(range(1, 7), repeat=roll.dice))
        needs, key = roll.needs or 4 * roll.dice, (state.figures[roll.roller].force, roll.purpose)
        owed = self.owed[key] + sum(sum(each) >= needs for each in throws) / len(throws)
        succeeds = owed >= Random(f"{self.seed}:{key}").uniform(0.3, 0.7)
        self.owed[key] = owed - succeeds
        return self.random.choice([each for each in throws if (sum(each) >= needs) == succeeds] or throws)


def lead(state, seat: int) -> float:
    """From -1 to 1: the difference of the forces left, over their sum."""
    left = [0.0, 0.0]
    for each in state.figures.values():
        if each.is_on_map and not state.sides[each.owner].is_out:
            health = each.life / (each.life + max(0, each.click - each.start_click))
            left[each.owner] += (A_FIGURE if each.points else 0) + each.points * health
    return (left[seat] - left[1 - seat]) / (sum(left) or 1)


def margins(order: Order, one, another) -> list[float]:
    """For `one` on each side in turn, from -1 to 1."""
    found = []
    for seat in (0, 1):
        bots, match = [one(), another()][:: -1 if seat else 1], start(order)
        match.dice = EvenDice(order.seed)
        while match.decision and match.state.round <= ROUNDS:
            take_turn(match, bots[match.decision.seat])
            if match.state.round and abs(lead(match.state, seat)) >= DECIDED:
                break
        found.append(max(-1, min(1, lead(match.state, seat) / DECIDED)))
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
        margin = fmean(margins(order, partial(Strong, up), partial(Strong, down)))
        weights = scaled(weights, {name: STEP * margin * sign for name, sign in signs.items()})
        print(count, ", ".join(f"{name}={value:.3g}" for name, value in asdict(weights).items()), flush=True)


def duel(orders, weights: Weights) -> None:
    pairs = []
    for order in orders:
        pairs.append(margins(order, partial(Strong, weights), Quick))
        if len(pairs) % 10 == 0:
            means, wins = list(map(fmean, pairs)), sum(each > 0 for pair in pairs for each in pair)
            error = stdev(means) / len(means) ** 0.5
            print(
                f"ahead in {wins} of {2 * len(pairs)}, margin {fmean(means):+.3f} ± {error:.3f}", flush=True
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--pairs", type=int, default=200)
    parser.add_argument(
        "--seed", type=int, default=1000, help="keep it apart from the seeds that are reported"
    )
    parser.add_argument("--duel", action="store_true")
    parser.add_argument("--set", nargs="*", default=[], metavar="NAME=VALUE")
    options = parser.parse_args()
    weights = replace(
        STRONG, **{name: float(value) for name, value in (each.split("=") for each in options.set)}
    )
    with open_library() as library:
        matchup = Matchup("random:300", MIRROR, seed=options.seed)
        orders = (matchup.order(library, number) for number in range(options.pairs))
        if options.duel:
            duel(orders, weights)
        else:
            tune(orders, weights, Random(options.seed))


if __name__ == "__main__":
    main()
