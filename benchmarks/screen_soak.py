"""Play real figures through the play screen's routes: hints, previews, overlays, undo, saves and reviews.

    python -m benchmarks.screen_soak [--games 200] [--first 0] [--rounds 5]

Each game has ten characters that no earlier one had. The editions and the languages are taken in turn.
"""

import argparse
import os
import sys
import tempfile
import traceback
from pathlib import Path
from random import Random

from fastapi.testclient import TestClient

from clixhall.library.library import open_library
from clixhall.server.app import create_app
from clixhall.store.backup import back_up
from clixhall.store.database import open_database
from tests.fixtures.games import Game
from tests.server.screens import play_on_screen

EDITIONS = ("2021", "2026", "2021", "2010", "classic")
LANGUAGES = ("en", "fr")
FORCE_SIZE = 5


def play(client: TestClient, seed: int, units: list[str], rounds: int) -> None:
    client.headers["Accept-Language"] = LANGUAGES[seed % len(LANGUAGES)]
    seats = [{"player": "human", "force": "\n".join(units[side::2])} for side in (0, 1)]
    terms = {"rules": EDITIONS[seed % len(EDITIONS)], "map": "random", "seats": seats, "seed": str(seed)}
    reply = client.post("/api/games", json=terms)
    assert reply.is_success, reply.text
    play_on_screen(Game(client, reply.json()), Random(seed), rounds)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--first", type=int, default=0, help="the first seed")
    parser.add_argument("--rounds", type=int, default=5)
    options, errors = parser.parse_args(), 0
    with open_library() as library:
        units = sorted(
            card.id for card in library.imported_cards() if card.type == "character" and card.is_figure
        )
    Random(0).shuffle(units)
    with tempfile.TemporaryDirectory() as home:
        with open_database() as database:
            back_up(database, Path(home, "clixhall.sqlite3"))
        os.environ["CLIXHALL_HOME"] = home
        with TestClient(create_app(), base_url="http://localhost") as client:
            for seed in range(options.first, options.first + options.games):
                chosen = [units[(seed * 2 * FORCE_SIZE + n) % len(units)] for n in range(2 * FORCE_SIZE)]
                try:
                    play(client, seed, chosen, options.rounds)
                except Exception:
                    errors += 1
                    print(f"seed {seed}: {traceback.format_exc(-3)}", flush=True)
                if seed % 20 == 19:
                    print(f"up to seed {seed} played", file=sys.stderr, flush=True)
    print(f"{options.games} games, {errors} errors")
    return 1 if errors else 0


if __name__ == "__main__":
    raise SystemExit(main())
