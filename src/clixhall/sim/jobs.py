"""Simulations that a server runs in the background. They live in its memory, and end with it."""

import logging
import threading
from collections import OrderedDict
from typing import NamedTuple

from clixhall.sim.games import Order, Outcome
from clixhall.sim.results import verdict
from clixhall.sim.trials import Trial
from clixhall.sim.workers import Workers, usable_cores

_NICENESS = 10
"""Live games come first."""
_SAMPLES_OF_A_KIND = 2
_MOST_KEPT = 50
log = logging.getLogger(__name__)


class Sample(NamedTuple):
    """A game to watch. Its order is enough to play it again, so only a failed one keeps its save."""

    order: Order
    outcome: Outcome


class Job:
    def __init__(self, trial: Trial, owner: str, names: list[str]) -> None:
        self.trial, self.owner, self.names = trial, owner, names
        self.has_failed = False
        self._samples: dict[str, list[Sample]] = {}
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def is_running(self) -> bool:
        return self._thread.is_alive()

    @property
    def samples(self) -> list[Sample]:
        """The earliest games with each kind of result."""
        found = (each for kind in list(self._samples.values()) for each in kind)
        return sorted(found, key=lambda each: each.order.number)

    def cancel(self) -> None:
        self.trial.stop.set()
        self._thread.join()

    def _run(self) -> None:
        width = min(usable_cores(), self.trial.total)
        try:
            with Workers(width, _NICENESS) as workers:
                for order, outcome in self.trial.run(workers, width):
                    if not order.version:
                        kind = [*self._samples.get(verdict(outcome), ()), Sample(order, outcome)]
                        kind.sort(key=lambda each: each.order.number)
                        self._samples[verdict(outcome)] = kind[:_SAMPLES_OF_A_KIND]
        except Exception:
            log.exception("a simulation failed")
            self.has_failed = True


class Jobs:
    def __init__(self, most_running: int) -> None:
        self.most_running = most_running
        self._jobs: OrderedDict[str, Job] = OrderedDict()
        self._lock = threading.Lock()

    def get(self, job_id: str) -> Job | None:
        return self._jobs.get(job_id)

    def start(self, job_id: str, trial: Trial, owner: str, names: list[str]) -> Job | None:
        """None if too many are running. The oldest finished ones are forgotten."""
        with self._lock:
            finished = [key for key, job in self._jobs.items() if not job.is_running]
            if len(self._jobs) - len(finished) >= self.most_running:
                return None
            for key in finished[:-_MOST_KEPT]:
                del self._jobs[key]
            job = self._jobs[job_id] = Job(trial, owner, names)
            return job

    def close(self) -> None:
        for job in list(self._jobs.values()):
            job.cancel()
