"""Play seeded games of real forces on real maps, and check the properties that every game must keep.

    python -m benchmarks.soak --games 500 --rules 2021
    python -m benchmarks.soak --games 10000 --rules 2021,2026,2010,classic --cover --light

Run it twice with different PYTHONHASHSEED values: the digest of all the games must be the same.
"""

import argparse
import gc
import hashlib
import sys
import time
import traceback
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from functools import cache, partial
from random import Random
from typing import NamedTuple

from clixhall.library.library import Library, open_library
from clixhall.model.cards import Card
from clixhall.model.forces import Entry, Setup
from tests.play.invariants import fingerprint, play_checked, random_setup

_OPEN = ExitStack()


class Outcome(NamedTuple):
    seed: int
    is_finished: bool = False
    digest: str = ""
    error: str = ""
    seconds: float = 0


@cache
def shelves() -> tuple[Library, list[Card], list[str]]:
    library = _OPEN.enter_context(open_library())
    characters = [card for card in library.imported_cards() if card.type == "character" and card.is_figure]
    gc.freeze()
    gc.set_threshold(20_000)
    return library, characters, sorted(library.catalogue.maps)


def setup_for(options: argparse.Namespace, seed: int) -> Setup:
    library, characters, maps = shelves()
    editions = options.rules.split(",")
    sides = 4 if options.four_every and seed % options.four_every == 0 else 2
    setup, random = random_setup(library, seed, editions[seed % len(editions)], sides), Random(seed)
    while options.side and (setup.map.width, setup.map.height) != (options.side, options.side):
        setup = replace(setup, map=library.random_map(random))
    if not options.cover:
        return setup
    guests = [Entry(characters[(seed * sides + n) % len(characters)]) for n in range(sides)]
    forces = tuple(
        replace(force, entries=(guest, *force.entries[1:]))
        for force, guest in zip(setup.forces, guests, strict=True)
    )
    return replace(setup, forces=forces, map=library.map(maps[seed % len(maps)]))


def play(options: argparse.Namespace, seed: int) -> Outcome:
    setup = setup_for(options, seed)
    rates = (
        {"check_rate": 0.0, "resume_rate": 0.0}
        if options.light
        else {"check_rate": 0.03, "resume_rate": 0.004}
    )
    started = time.process_time()
    try:
        match = play_checked(setup, seed, options.bots.split(",") * 4, options.rounds, **rates)
    except Exception:
        return Outcome(seed, error=traceback.format_exc(-4))
    return Outcome(
        seed, match.is_over, "" if options.light else fingerprint(match), "", time.process_time() - started
    )


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--rules", default="2021", help="editions, taken in turn")
    parser.add_argument("--bots", default="quick")
    parser.add_argument("--rounds", type=int, default=60)
    parser.add_argument("--four-every", type=int, default=0, help="give every Nth game four players")
    parser.add_argument("--side", type=int, default=0, help="only square maps of this size")
    parser.add_argument(
        "--cover", action="store_true", help="field every character and use every map, in turn"
    )
    parser.add_argument("--light", action="store_true", help="skip the forks and saves along the way")
    parser.add_argument("--workers", type=int, default=2)
    options = parser.parse_args()
    outcomes = []
    with ProcessPoolExecutor(options.workers) as pool:
        for outcome in pool.map(partial(play, options), range(options.first, options.first + options.games)):
            outcomes.append(outcome)
            if outcome.error:
                print(f"seed {outcome.seed}: {outcome.error}", flush=True)
            if len(outcomes) % 500 == 0:
                print(f"{len(outcomes)} played", file=sys.stderr, flush=True)
    errors = sum(bool(each.error) for each in outcomes)
    unfinished = [each.seed for each in outcomes if not each.is_finished and not each.error]
    print(
        f"{len(outcomes)} games, {errors} errors, {len(unfinished)} unfinished after {options.rounds} rounds"
    )
    print(f"first unfinished seeds: {unfinished[:20]}")
    print(f"{sum(each.seconds for each in outcomes) / len(outcomes):.2f} CPU seconds a game, checks included")
    if not options.light:
        print("digest", hashlib.sha256("".join(each.digest for each in outcomes).encode()).hexdigest()[:16])
    return 1 if errors else 0


if __name__ == "__main__":
    raise SystemExit(main())
