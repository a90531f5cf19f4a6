"""Our games beside random playouts of python-chess and Catanatron, in CPU seconds, and where our time goes.

    pip install chess catanatron
    python -m benchmarks.speed [--games 30] [--rules 2021]

The three take turns, so that a machine which speeds up or slows down affects them alike. Every game has
fresh random forces and a random map, so compiling their card text is part of its cost.
"""

import argparse
import random
import signal
from collections import Counter
from time import process_time

import chess
from catanatron import Color, Game, RandomPlayer

from clixhall.library.library import open_library
from clixhall.sim.games import play_order
from clixhall.sim.matchups import Matchup

PLIES_A_TURN = 1500
SAMPLE_SECONDS = 0.004
PARTS = (
    ("cardtext/", "compiling card text"),
    ("ai/strikes", "bot: attacks"),
    ("ai/marches", "bot: moves"),
    ("ai/profiles", "bot: profiles of figures"),
    ("ai/quick", "bot: the rest"),
    ("play/match", "playing the moves"),
)


def chess_plies(dice: random.Random) -> int:
    plies = 0
    while plies < PLIES_A_TURN:
        board = chess.Board()
        while board.ply() < 300 and (moves := list(board.legal_moves)):
            board.push(dice.choice(moves))
        plies += board.ply()
    return plies


def catan_game(seed: int) -> None:
    Game([RandomPlayer(color) for color in Color], seed=seed).play()


def part_of(frame) -> str:
    """The innermost part on the stack, so a bot's queries of the engine count as the bot's."""
    while frame:
        path = frame.f_code.co_filename.replace("\\", "/")
        if name := next((name for where, name in PARTS if f"clixhall/{where}" in path), None):
            return name
        frame = frame.f_back
    return "other"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--games", type=int, default=30)
    parser.add_argument("--rules", default="2021")
    options = parser.parse_args()
    with open_library() as library:
        matchup = Matchup("random:300", "random:300", rules=options.rules)
        warm_up, *orders = (matchup.order(library, number) for number in range(options.games + 1))
    play_order(warm_up)
    seconds, samples, plies, actions = Counter(), Counter(), 0, 0
    signal.signal(signal.SIGPROF, lambda _, frame: samples.update([part_of(frame)]))
    for order in orders:
        began = process_time()
        signal.setitimer(signal.ITIMER_PROF, SAMPLE_SECONDS, SAMPLE_SECONDS)
        outcome = play_order(order)
        signal.setitimer(signal.ITIMER_PROF, 0)
        if outcome.error:
            raise SystemExit(outcome.error)
        played, actions = process_time(), actions + outcome.actions
        plies += chess_plies(random.Random(order.number))
        chessed = process_time()
        catan_game(order.number)
        seconds.update(ours=played - began, chess=chessed - played, catan=process_time() - chessed)
    ours, rate = seconds["ours"] / len(orders), plies / seconds["chess"]
    print(f"Clixhall      {ours:.3f} s a game of quick against quick ({actions / len(orders):.0f} actions)")
    print(f"python-chess  {rate:,.0f} plies a second; one of our games costs {ours * rate:,.0f} plies")
    print(f"Catanatron    {seconds['catan'] / len(orders):.3f} s a game of four random players")
    for name, count in samples.most_common():
        print(f"{100 * count / samples.total():4.0f}%  {name}")


if __name__ == "__main__":
    main()
