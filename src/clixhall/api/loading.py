"""Units, forces and maps for a program, and batches of games between them."""

from contextlib import ExitStack
from os import PathLike
from pathlib import Path
from random import Random
from typing import Self

from clixhall.library import library
from clixhall.library.importing import import_paths
from clixhall.model.forces import Force
from clixhall.model.maps import GameMap
from clixhall.sim.matchups import Matchup, read_lineup
from clixhall.sim.trials import Trial, TrialReport
from clixhall.sim.workers import Workers
from clixhall.store.database import open_database


class Library:
    """The user's own library, as the commands see it, or the one in the database at a URL."""

    def __init__(self, database: str | None = None) -> None:
        self._database = open_database(database)
        self._shelves = library.Library(self._database)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._database.close()

    def load(self, *paths: str | PathLike[str]) -> list[str]:
        """Import files, folders or zips, as `clixhall import` does. Gives a sentence on each one skipped."""
        return [str(each) for each in import_paths(self._database, [Path(path) for path in paths]).skipped]

    def force(self, text: str, *, seed: int | str | None = None, rules: str = "2021") -> Force:
        """From a team list, a ready-made team's id, or `random:POINTS`."""
        return self._shelves.force(text, Random(seed), rules=rules)

    def map(self, name: str = "random", *, seed: int | str | None = None) -> GameMap:
        return self._shelves.choose_map(name, Random(seed))


def simulate(
    library: Library, a: Force | str, b: Force | str, *, games: int = 100, map: str = "random",
    bots: tuple[str, str] = ("quick", "quick"), rules: str = "2021", seed: int = 0, workers: int = 1,
) -> TrialReport:  # fmt: skip
    """What `clixhall sim --json` prints, as a dictionary."""
    shelves = library._shelves
    one, another = (each if isinstance(each, Force) else read_lineup(shelves, each) for each in (a, b))
    trial = Trial(shelves, Matchup(one, another, games, (map,), bots, rules, seed))
    with ExitStack() as stack:
        for _ in trial.run(stack.enter_context(Workers(workers)) if workers > 1 else None, workers):
            pass
    return trial.report()
