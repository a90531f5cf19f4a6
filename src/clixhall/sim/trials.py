"""A whole simulation: a matchup, perhaps a second version of side A, and the results so far."""

import threading
from collections.abc import Iterator
from concurrent.futures import Executor
from dataclasses import replace
from typing import NotRequired

from clixhall.library.library import Library
from clixhall.model.forces import Force
from clixhall.sim.batches import run_orders
from clixhall.sim.games import Order, Outcome
from clixhall.sim.matchups import MIRROR, Lineup, Matchup
from clixhall.sim.results import Difference, Report, Results, difference


class TrialReport(Report):
    seed: int
    rules: str
    bots: list[str]
    planned: int
    variant: NotRequired[Report]
    difference: NotRequired[Difference]


class Trial:
    """One thread runs it, and any other may stop it or ask for its report."""

    def __init__(self, library: Library, matchup: Matchup, variant: Lineup | None = None) -> None:
        """The `variant` takes A's place against the same opponents, on the same maps and dice."""
        self._library, self.matchup = library, matchup
        self._versions = [matchup]
        if variant is not None:
            opponent = matchup.a if matchup.b == MIRROR and isinstance(matchup.a, Force) else matchup.b
            self._versions.append(replace(matchup, a=variant, b=opponent))
        for version in self._versions:
            version.check(library)
        self._results = [Results() for _ in self._versions]
        self._lock, self.stop = threading.Lock(), threading.Event()
        self.total, self.done = matchup.games * len(self._versions), 0

    def run(
        self, executor: Executor | None = None, width: int = 1, *, wants_saves: bool = False
    ) -> Iterator[tuple[Order, Outcome]]:
        """Play the games, and give each when it has been counted."""
        orders = (
            matchup.order(self._library, number, wants_save=wants_saves)._replace(version=version)
            for number in range(self.matchup.games)
            for version, matchup in enumerate(self._versions)
        )
        for order, outcome in run_orders(orders, executor, width, self.stop):
            with self._lock:
                self._results[order.version].add(outcome)
                self.done += 1
            yield order, outcome

    def report(self) -> TrialReport:
        matchup = self.matchup
        with self._lock:
            found: TrialReport = {
                **self._results[0].report(),  # type: ignore[typeddict-item]  # it lacks only optional keys
                "seed": matchup.seed,
                "rules": matchup.rules,
                "bots": list(matchup.bots),
                "planned": matchup.games,
            }
            if len(self._results) > 1:
                found["variant"], found["difference"] = self._results[1].report(), difference(*self._results)
        return found
