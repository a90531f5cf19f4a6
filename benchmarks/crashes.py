"""Kills a server with SIGKILL at random moments of running games, and checks that nothing is lost.

python -m benchmarks.crashes [--kills 50] [--database sqlite|postgresql]
"""

import argparse
import multiprocessing
import os
import pkgutil
import re
import sys
import tempfile
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from types import SimpleNamespace

import httpx

from clixhall import cli
from clixhall.server import routes
from tests.fixtures.games import Game
from tests.fixtures.postgres import running_postgres

TABLES = (("human", "open"), ("human", "quick"), ("human", "human"))
LONGEST_LIFE_SECONDS = 0.5


def serve(environment: dict[str, str], port: int, log: Path, sender: Connection) -> None:
    os.setsid()
    os.environ.clear()
    os.environ.update(environment)
    sys.stdout = SimpleNamespace(write=sender.send, flush=lambda: None)
    sys.stderr = log.open("a", buffering=1)
    cli.main(["serve", "--no-browser", "--port", str(port)])


class WarmServer:
    """`clixhall serve`, forked from a process that has only imported it, so that a restart is quick."""

    def __init__(self, home: Path) -> None:
        self.home, self.log, self.port, self.process = home, home / "server.log", 0, None
        self.context = multiprocessing.get_context("forkserver")
        modules = [each.name for each in pkgutil.iter_modules(routes.__path__, f"{routes.__name__}.")]
        self.context.set_forkserver_preload([*modules, "clixhall.server.listening", "tests.fixtures.games"])

    def start(self) -> "WarmServer":
        receiver, sender = self.context.Pipe(duplex=False)
        environment = os.environ | {"CLIXHALL_HOME": str(self.home)}
        self.process = self.context.Process(target=serve, args=(environment, self.port, self.log, sender))
        self.process.start()
        sender.close()
        self.output = receiver  # kept open, since the server may print more
        self.url, port = re.search(r"(http://127\.0\.0\.1:(\d+))", receiver.recv()).groups()
        self.port = int(port)
        httpx.get(f"{self.url}/api/health", timeout=120, trust_env=False).raise_for_status()
        return self

    def kill(self) -> None:
        if self.process:
            self.process.kill()
            self.process.join()


class Soak:
    def __init__(self, server: WarmServer, rounds: int) -> None:
        self.server, self.rounds = server, rounds
        self.is_up, self.has_answered, self.is_ending = (
            threading.Event(),
            threading.Event(),
            threading.Event(),
        )

    def run(self, kills: int, random: Random) -> tuple[int, int]:
        """How many games were finished, and how many acknowledged answers were found in them."""
        self.is_up.set()
        with ThreadPoolExecutor(len(TABLES)) as pool:
            players = [pool.submit(self.play_games, seats) for seats in TABLES]
            try:
                for _ in range(kills):
                    while not self.has_answered.wait(1):
                        for each in players:
                            if each.done():
                                each.result()
                    time.sleep(random.uniform(0, LONGEST_LIFE_SECONDS))
                    self.is_up.clear()
                    self.server.kill()
                    self.server.start()
                    self.has_answered.clear()
                    self.is_up.set()
            finally:
                self.is_ending.set()
                self.is_up.set()
        counts = [count for each in players for count in each.result()]
        return len(counts), sum(counts)

    def persist(self, request):
        """Try until the server answers, as a person reloading the page would."""
        while True:
            try:
                return request()
            except httpx.TransportError:
                if self.is_ending.is_set() and not self.server.process.is_alive():
                    raise
                self.is_up.wait()

    def play_games(self, seats: tuple[str, ...]) -> list[int]:
        counts = []
        with httpx.Client(base_url=self.server.url, timeout=120, trust_env=False) as client:
            while not counts or not self.is_ending.is_set():
                game = self.persist(lambda: Game.create(client, *seats, round_limit=self.rounds))
                acknowledged: dict[int, tuple[int, dict]] = {}
                while self.persist(lambda game=game, known=acknowledged: self.answer(game, known)):
                    pass
                check(self.persist(lambda game=game: game.get("save")).json()["history"], acknowledged)
                counts.append(len(acknowledged))
        return counts

    def answer(self, game: Game, acknowledged: dict[int, tuple[int, dict]]) -> bool:
        view = game.wait(lambda view: view["finished"] or game.tokens.get(view["waiting_for"]))
        assert view["seq"] > max(acknowledged, default=0), f"game {game.id} went back"
        if not view["finished"]:
            body = game.hint(seat := view["waiting_for"])
            game.do("answers", seat, **body)
            acknowledged[body["seq"]] = seat, body
            self.has_answered.set()
        return not view["finished"]


def check(history: list[dict], acknowledged: dict[int, tuple[int, dict]]) -> None:
    """The entry at each acknowledged `seq` is the answer that was sent for it."""
    for seq, (seat, body) in acknowledged.items():
        stored = history[seq]["answers"][0]
        is_same = (
            stored == body["answer"]
            if "answer" in body
            else stored.get("figure") == body["plan"].get("figure")
        )
        assert is_same and history[seq]["seat"] == seat, (body, history[seq])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=50)
    parser.add_argument("--database", choices=("sqlite", "postgresql"), default="sqlite")
    options = parser.parse_args()
    with ExitStack() as stack:
        os.environ.pop("CLIXHALL_DATABASE", None)
        if options.database == "postgresql":
            os.environ["CLIXHALL_DATABASE"] = stack.enter_context(running_postgres()).new_database()
        server = WarmServer(Path(stack.enter_context(tempfile.TemporaryDirectory())))
        stack.callback(server.kill)
        games, answers = Soak(server.start(), rounds=15).run(options.kills, Random(1))
        print(f"{options.database}: {options.kills} kills; {games} games ended; all {answers} answers kept")
        print(server.log.read_text() or "The server logged no warning.")


if __name__ == "__main__":
    main()
