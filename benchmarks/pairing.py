"""How long Swiss rounds take to pair: python benchmarks/pairing.py [PLAYERS] [ROUNDS]."""

import random
import sys
import time
from dataclasses import replace

from clixhall.tournament.records import Event, Result
from clixhall.tournament.roster import add_players
from clixhall.tournament.rounds import pair_round
from clixhall.tournament.settings import Settings


def last_round_seconds(players: int, rounds: int, seed: int) -> float:
    chance = random.Random(seed)
    event = Event(Settings("Benchmark", rounds=rounds), seed)
    event = add_players(event, (f"Player {number}" for number in range(players))).event
    for number in range(1, rounds + 1):
        began = time.process_time()
        event = pair_round(event, number).event
        spent = time.process_time() - began
        games = tuple(
            game
            if game.result
            else replace(
                game, result=Result(chance.choice(game.players), tuple(chance.sample(range(301), 2)))
            )
            for game in event.rounds[-1].games
        )
        event = event.with_round(replace(event.rounds[-1], games=games))
    return spent


if __name__ == "__main__":
    players = int(sys.argv[1]) if sys.argv[1:] else 512
    rounds = int(sys.argv[2]) if sys.argv[2:] else 9
    slowest = max(last_round_seconds(players, rounds, seed) for seed in range(10))
    print(f"Round {rounds} of {players} players: {slowest:.3f} CPU seconds, the slowest of 10 events")
