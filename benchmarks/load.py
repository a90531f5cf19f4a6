"""Many tables on one process with SQLite: the time to answer, memory, long games and the lobby.

python -m benchmarks.load [--tables 200] [--pause 5] [--seconds 60] [--stored 10000]

The tables replay recorded 300-point games of the imported figures, from points spread through them, so that
the server does only a server's work. At each table the opponent listens on a WebSocket and fetches every
change, as a page does.
"""

import argparse
import asyncio
import json
import os
import statistics
import tempfile
import time
from pathlib import Path
from random import Random

import httpx
import psutil
from sqlalchemy import select
from websockets.asyncio.client import connect

from clixhall.engine.decisions import EndTurn
from clixhall.library.library import Library, open_library
from clixhall.model.codec import encode
from clixhall.model.forces import Setup
from clixhall.play.plans import Plan
from clixhall.store.database import open_database
from clixhall.store.games import games, keys
from clixhall.table import computer
from clixhall.table.opening import lay_table
from clixhall.table.tables import Tables
from clixhall.table.terms import Sitter, Terms
from tests.fixtures.games import Game
from tests.fixtures.servers import Server

RECORDINGS = 8
LONG_GAME_ENTRIES = 2000
SITTERS = [Sitter("Ann", token="seat-0"), Sitter("Bob", token="seat-1")]
PUBLIC = Terms(private=False)


def new_table(library: Library, seed: int):
    random = Random(seed)
    setup = Setup(tuple(library.random_force(300, random) for _ in SITTERS), map=library.random_map(random))
    table = lay_table(setup, SITTERS, PUBLIC, seed=str(seed))
    table.settle(0)
    return table


def record(library: Library, seed: int):
    """A game played by the hints, and for each answer its seat, its body and whether it opens an action."""
    table, answers = new_table(library, seed), []
    while table.decision and table.sheet.round < 40:
        move = computer.hint(table.started.fork(None), computer.whim(table), hide_dials=False)
        body = {"seq": table.sheet.seq, "plan" if isinstance(move, Plan) else "answer": encode(move)}
        answers.append((table.decision.seat, body, table.started.line[-1].at_rest))
        table.play(move)
        table.settle(0)
    return table, answers


def copy_of(tables: Tables, table, seq: int) -> str:
    copy = lay_table(table.setup, SITTERS, PUBLIC, seed=table.seed, history=table.history[:seq])
    tables.add(copy)
    return copy.id


def spread_tables(library: Library, tables: Tables, count: int, answers_each: int):
    recordings, random = [record(library, seed) for seed in range(min(count, RECORDINGS))], Random(0)
    for number in range(count):
        table, answers = recordings[number % RECORDINGS]
        start = random.choice([0, *(n for n, each in enumerate(answers[:-answers_each]) if each[2])])
        yield copy_of(tables, table, answers[start][1]["seq"]), answers[start : start + answers_each]


class Line:
    """One kept-alive connection. httpx would cost this process more than a request costs the server."""

    async def open(self, port: int) -> "Line":
        self.reader, self.writer = await asyncio.open_connection("127.0.0.1", port)
        return self

    async def request(self, path: str, seat: int, body: dict | None = None) -> None:
        content = json.dumps(body) if body else ""
        self.writer.write(
            f"{'POST' if body else 'GET'} {path} HTTP/1.1\r\nHost: localhost\r\n"
            f"Authorization: Bearer seat-{seat}\r\n"
            f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n\r\n{content}".encode()
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).lower()
        reply = await self.reader.readexactly(int(head.split(b"content-length:")[1].split()[0]))
        assert head.split()[1] == b"200", reply


async def hold_tables(
    server: Server, scripts, pause: float
) -> tuple[list[float], list[BaseException], float]:
    """The answers' times in milliseconds, the errors, and the server's CPU seconds."""
    times, random, seated = [], Random(0), []
    for game_id, answers in scripts:
        line = await Line().open(server.port)
        await line.request(f"/api/games/{game_id}?since=0", 0)
        address = f"ws://127.0.0.1:{server.port}/api/games/{game_id}/socket"
        sockets = [await connect(address, proxy=None) for _ in SITTERS]
        for socket in sockets:
            await socket.recv()
        line.writer.close()
        seated.append((game_id, answers, sockets))

    async def play(game_id, answers, sockets, due):
        line = await Line().open(server.port)
        for seat, body, _ in answers:
            await asyncio.sleep(due - time.monotonic())
            await line.request(f"/api/games/{game_id}/answers?since={body['seq']}", seat, body)
            times.append((time.monotonic() - due) * 1000)  # from when it was due, so a backlog counts
            for socket in sockets:
                await socket.recv()
            await line.request(f"/api/games/{game_id}?since={body['seq']}", 1 - seat)
            due += pause
        line.writer.close()

    process, start = psutil.Process(server.process.pid), time.monotonic() + 1
    before = sum(process.cpu_times()[:2])
    plays = [play(*each, start + random.uniform(0, pause)) for each in seated]
    errors = [each for each in await asyncio.gather(*plays, return_exceptions=True) if each]
    return times, errors, sum(process.cpu_times()[:2]) - before


def timed(request) -> float:
    began = time.perf_counter()
    request().raise_for_status()
    return (time.perf_counter() - began) * 1000


def long_game(library: Library, tables: Tables, client: httpx.Client) -> list[float]:
    """The median time to end a turn, early in a game and after many, measured turn and turn about."""
    table = new_table(library, 0)
    while not table.started.line[-1].at_rest:
        table.play(table.decision.default)
    early = len(table.history)
    while len(table.history) < LONG_GAME_ENTRIES or not table.started.line[-1].at_rest:
        table.play(EndTurn() if table.decision.purpose == "action" else table.decision.default)
    seats = [{"token": each.token, "invitation": None} for each in SITTERS]
    pair = [
        Game(client, {"id": copy_of(tables, table, seq), "seats": seats})
        for seq in (early, len(table.history))
    ]

    def answer(game):
        seat = game.view()["waiting_for"]
        body = game.hint(seat)
        if "plan" in body:
            body = {"seq": body["seq"], "answer": {"is": "EndTurn"}}
        path = game.url(f"answers?since={body['seq']}")
        return timed(lambda: client.post(path, json=body, headers=game.headers(seat)))

    return [
        statistics.median(each)
        for each in zip(*([answer(game) for game in pair] for _ in range(60)), strict=True)
    ]


def lobby_time(client: httpx.Client) -> float:
    return statistics.median(timed(lambda: client.get("/api/lobby?status=running")) for _ in range(60))


def store_games(database, count: int) -> None:
    """Copies of one game's row, which is all of a game that the lobby reads. Half are still running."""
    with database.write() as connection:
        row = dict(connection.execute(select(games).limit(1)).mappings().one())
        ids = [f"stored{n}" for n in range(count)]
        statuses = ("running", "finished")
        connection.execute(
            games.insert(),
            [row | {"id": each, "status": statuses[n % 2], "updated_at": n} for n, each in enumerate(ids)],
        )
        connection.execute(
            keys.insert(),
            [
                {"game_id": each, "digest": each, "seat": 0, "invitation": False, "visitor": each}
                for each in ids
            ],
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--pause", type=float, default=5, help="seconds between a table's answers")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--stored", type=int, default=10_000)
    options = parser.parse_args()
    os.environ.pop("CLIXHALL_DATABASE", None)
    with (
        open_library() as library,
        tempfile.TemporaryDirectory() as home,
        open_database(f"sqlite:///{home}/clixhall.sqlite3") as database,
    ):
        tables, server = Tables(database), Server(Path(home))
        scripts = list(spread_tables(library, tables, options.tables, int(options.seconds / options.pause)))
        try:
            times, errors, cpu = asyncio.run(hold_tables(server.start(), scripts, options.pause))
            memory = psutil.Process(server.process.pid).memory_info().rss / 2**20
            print(f"{options.tables} tables: {len(times)} answers, {len(errors)} errors {errors[:1] or ''}")
            cuts = statistics.quantiles(times, n=100)
            print(f"answer: median {cuts[49]:.0f} ms, 95% {cuts[94]:.0f} ms, 99% {cuts[98]:.0f} ms")
            print(f"server: {memory:.0f} MB; {cpu / len(times) * 1000:.1f} ms of CPU an answer and its push")
            with httpx.Client(base_url=server.url, trust_env=False, timeout=60) as client:
                early, late = long_game(library, tables, client)
                print(f"a turn's end: {early:.1f} ms early, {late:.1f} ms after {LONG_GAME_ENTRIES} answers")
                few = lobby_time(client)
                store_games(database, options.stored)
                print(
                    f"lobby: {few:.1f} ms, and {lobby_time(client):.1f} ms with {options.stored} more games"
                )
            print(f"load average of the machine: {psutil.getloadavg()[0]:.1f} on {psutil.cpu_count()} cores")
        finally:
            server.kill()


if __name__ == "__main__":
    main()
