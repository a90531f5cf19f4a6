"""How long the play screen's questions take on 24x24 maps, in the positions of real games.

python benchmarks/move_preview.py [--games N]

It uses the library in CLIXHALL_HOME, or the starter content if nothing is imported. Times are CPU time,
and include turning the answer into JSON.
"""

import argparse
import json
import statistics
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random

from clixhall.ai import make_bot, take_turn
from clixhall.board.squares import parse_square
from clixhall.engine.actions import ChooseAction
from clixhall.engine.decisions import Act, Route
from clixhall.library.library import Library, open_library
from clixhall.model.forces import Setup
from clixhall.model.state import FigureId
from clixhall.play.dice import seeded
from clixhall.play.match import Match
from clixhall.play.overlays import options_of
from clixhall.play.previews import preview
from clixhall.play.views import view

Timings = dict[str, list[float]]


def timed(timings: Timings, name: str, work: Callable[[], object]) -> None:
    start = time.process_time()
    json.dumps(work())
    timings[name].append(1000 * (time.process_time() - start))


def ask_about(match: Match, decision: ChooseAction, random: Random, timings: Timings) -> None:
    timed(timings, "view", partial(view, match, decision.seat))
    for figure in decision.actors():
        timed(timings, "select a figure", partial(options_of, decision, figure, "en"))
        options = options_of(decision, figure, "en")
        if options["reach"]:
            route = Route(parse_square(random.choice(options["reach"]["ends"])))
            timed(
                timings, "preview a move", partial(preview, match, [Act(figure.id, options["move"]), route])
            )
        for foe, ways in options["targets"].items():
            act, aim = Act(figure.id, ways[-1]), FigureId(foe)
            squares = preview(match, [act], aim)["works_from"]
            steps = [act, Route(parse_square(random.choice(squares)))] if squares else [act]
            name = "preview a move and attack" if squares else "preview an attack"
            timed(timings, name, partial(preview, match, steps, aim))


def play(library: Library, seed: int, timings: Timings) -> None:
    random = Random(seed)
    maps = sorted(
        each.id for each in library.catalogue.maps.values() if (each.width, each.height) == (24, 24)
    )
    forces = (library.random_force(300, random), library.random_force(300, random))
    match = Match(Setup(forces, map=library.map(random.choice(maps)), round_limit=10), seeded(seed))
    bot = make_bot("quick", seed)
    while decision := match.decision:
        if isinstance(decision, ChooseAction) and decision.purpose == "action":
            ask_about(match, decision, random, timings)
        take_turn(match, bot)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    games = parser.parse_args().games
    timings: Timings = defaultdict(list)
    with open_library() as library:
        for seed in range(games):
            play(library, seed, timings)
    print(f"{'milliseconds':28}{'count':>7}{'median':>8}{'95%':>8}{'worst':>8}")
    for name, times in timings.items():
        high = statistics.quantiles(times, n=20)[-1]
        print(f"{name:28}{len(times):7}{statistics.median(times):8.1f}{high:8.1f}{max(times):8.1f}")


if __name__ == "__main__":
    main()
