"""Playing many games on any executor."""

import json
import threading
from collections.abc import Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, CancelledError, Executor, Future, wait
from itertools import islice
from pathlib import Path

from clixhall.sim.games import Order, Outcome, failure, play_order
from clixhall.store.files import explaining, write_text

_SECONDS_BETWEEN_LOOKS = 0.2


def run_orders(
    orders: Iterable[Order],
    executor: Executor | None = None,
    width: int = 1,
    stop: threading.Event | None = None,
) -> Iterator[tuple[Order, Outcome]]:
    """Each order with its outcome, as they finish. With no executor the games are played here.

    Only a few orders are drawn ahead of the `width` that run at once, so memory does not grow with the batch.
    """
    left, stop = iter(orders), stop or threading.Event()
    if executor is None:
        yield from ((order, play_order(order)) for order in left if not stop.is_set())
        return
    running: dict[Future[Outcome], Order] = {}
    try:
        while not stop.is_set():
            for order in islice(left, 2 * width - len(running)):
                running[executor.submit(play_order, order)] = order
            if not running:
                return
            for future in wait(running, _SECONDS_BETWEEN_LOOKS, FIRST_COMPLETED).done:
                order = running.pop(future)
                try:
                    outcome = future.result()
                except (Exception, CancelledError) as error:  # each executor has its own word for a death
                    outcome = failure(order, f"{type(error).__name__}: {error}")
                yield order, outcome
    finally:
        for future in running:
            future.cancel()


def keep_save(folder: Path, outcome: Outcome, prefix: str = "game") -> Path:
    with explaining(folder):
        folder.mkdir(parents=True, exist_ok=True)
    path = folder / f"{prefix}-{outcome.number + 1:05}.json"
    write_text(path, json.dumps(outcome.save, separators=(",", ":")))
    return path
