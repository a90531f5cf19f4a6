"""The library as the rest of the program uses it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from random import Random
from weakref import WeakKeyDictionary, proxy

from clixhall.language import InputError, say
from clixhall.library import starter
from clixhall.library.random_forces import random_force
from clixhall.library.shelves import Shelves
from clixhall.model.forces import Force
from clixhall.model.maps import GameMap
from clixhall.store.database import Database, open_database

_RANDOM = re.compile(r"random(?: *: *(.*))?", re.IGNORECASE)


class Library(Shelves):
    """Cards, maps and forces. `Library()` has the starter content alone, and needs no database."""

    def force(self, name: str, random: Random | None = None) -> Force:
        """The force of a team list, `random:POINTS` or a ready-made team's id."""
        if wanted := _RANDOM.fullmatch(name.strip()):
            if not re.fullmatch("[0-9]{1,6}", points := "300" if wanted[1] is None else wanted[1]):
                raise InputError(say("Write a random force as random:300."))
            return self.random_force(int(points), random or Random())
        return starter.forces()[name.strip()]

    def random_force(self, points: int, random: Random) -> Force:
        return random_force(self, points, random)

    def random_map(self, random: Random) -> GameMap:
        catalogue = self.catalogue
        return self.map(random.choice(catalogue.playable_maps), catalogue)

    def choose_map(self, name: str, random: Random | None = None) -> GameMap:
        """As `map`, but the name may be `random`."""
        return self.random_map(random or Random()) if name.strip().lower() == "random" else self.map(name)


_SHARED: WeakKeyDictionary[Database, Library] = WeakKeyDictionary()


def library_of(database: Database) -> Library:
    """The one library of an open database, so that all its users share what is in memory."""
    if database not in _SHARED:
        _SHARED[database] = Library(proxy(database))
    return _SHARED[database]


@contextmanager
def open_library(url: str | None = None) -> Iterator[Library]:
    """The library of the database at `url`, or else the user's own."""
    with open_database(url) as database:
        yield Library(database)
