"""Cards and maps by name, with the player's corrections applied."""

import threading
from collections.abc import Iterator
from dataclasses import replace
from difflib import get_close_matches
from functools import lru_cache

from sqlalchemy import Table, select

from clixhall.language import InputError, Message, say
from clixhall.library import built_in, rows, starter
from clixhall.library.catalogue import Catalogue, load_catalogue
from clixhall.library.companions import companion_ids
from clixhall.library.documents import HOST, Documents
from clixhall.library.names import name_key
from clixhall.model.cards import Card
from clixhall.model.maps import GameMap
from clixhall.store import library as tables
from clixhall.store.database import Database

OWN_MAPS = "own/"
"""What the id of a player's own map starts with."""


class NotFoundError(InputError):
    """The library has nothing of that name."""


class Shelves:
    """Safe to share between threads. It notices changes that other processes make to the database."""

    def __init__(self, database: Database | None = None) -> None:
        self.database = database
        self.own_maps = Documents(database, "map", GameMap)
        self._catalogue = Catalogue()
        self._loading = threading.Lock()
        self._card = lru_cache(maxsize=8192)(self._open_card)
        self._map = lru_cache(maxsize=1024)(self._open_map)

    @property
    def catalogue(self) -> Catalogue:
        with self._loading:
            if self.database is None:
                if self._catalogue.revision < 0:
                    self._catalogue = load_catalogue(None, 0)
                return self._catalogue
            with self.database.read() as connection:
                revision = connection.execute(select(tables.revision.c.number)).scalar_one()
                if revision != self._catalogue.revision:
                    self._catalogue = load_catalogue(connection, revision)
                    self._card.cache_clear()
                    self._map.cache_clear()
            return self._catalogue

    def card(self, unit_id: str, catalogue: Catalogue | None = None) -> Card:
        """A unit as it is played. Give the catalogue when opening many, so that all are of one revision."""
        catalogue = catalogue or self.catalogue
        if rows.key_of(unit_id) not in catalogue.units:
            raise NotFoundError(_no_unit(unit_id, catalogue))
        return self._card(catalogue, rows.key_of(unit_id), 2)

    def printed_card(self, unit_id: str) -> Card:
        """A unit as it was imported or typed in: without errata, readings or companions."""
        return built_in.cards().get(rows.key_of(unit_id)) or rows.load(
            Card, self._body(tables.units, unit_id)
        )

    def imported_cards(self) -> Iterator[Card]:
        """Every unit but the built-in ones, by id."""
        catalogue = self.catalogue
        ids = (catalogue.units[key].id for key in sorted(catalogue.units))
        return (self.card(each, catalogue) for each in ids if each not in built_in.cards())

    def complete(self, card: Card, catalogue: Catalogue, depth: int = 2) -> Card:
        """The card with its readings and companions. Companions have theirs: a ring makes constructs."""
        readings = catalogue.readings
        texts = (
            replace(each, reading=readings[each.digest]) if each.digest in readings else each
            for each in card.texts
        )
        ids = companion_ids(card, catalogue) if depth else ()
        companions = tuple(self._card(catalogue, rows.key_of(each), depth - 1) for each in ids)
        return replace(
            card, texts=tuple(texts) if readings else card.texts, companions=companions or card.companions
        )

    def _open_card(self, catalogue: Catalogue, key: str, depth: int) -> Card:
        return self.complete(catalogue.errata.get(key) or self.printed_card(key), catalogue, depth)

    def map(self, name: str, catalogue: Catalogue | None = None) -> GameMap:
        """A map by `folder/file`, or by a display name that only one has."""
        catalogue = catalogue or self.catalogue
        key = rows.key_of(name).replace("\\", "/").removesuffix(".json")
        if key in catalogue.maps:
            return self._map(catalogue, key)
        if key.startswith(OWN_MAPS) and (own := self.own_maps.get(key.removeprefix(OWN_MAPS))):
            return replace(own.value, id=OWN_MAPS + own.id)
        ids = self.maps_named(name, catalogue)
        if len(ids) == 1:
            return self.map(ids[0], catalogue)
        if ids:
            listed = ", ".join(ids)
            raise InputError(
                say("Several maps are called “{name}”; choose one of {ids}.", name=name, ids=listed)
            )
        raise NotFoundError(_no_map(name, catalogue))

    def maps_named(self, name: str, catalogue: Catalogue) -> list[str]:
        """Ids. A name spelled exactly as given is preferred to one that differs by “The” or a dash."""
        named = catalogue.maps_by_name.get(name_key(name), [])
        exact = [each for each in named if rows.key_of(each.name) == rows.key_of(name)]
        if named:
            return [each.id for each in exact or named]
        own = self.own_maps.owned_by([HOST])
        return [OWN_MAPS + each.id for each in own if name_key(each.value.name) == name_key(name)]

    def _open_map(self, catalogue: Catalogue, key: str) -> GameMap:
        found = starter.maps().get(catalogue.maps[key].id) or rows.load(GameMap, self._body(tables.maps, key))
        if key in catalogue.rulings:
            return replace(found, counts_as=tuple(sorted(catalogue.rulings[key].items())))
        return found

    def _body(self, table: Table, name: str) -> str:
        if self.database is not None:
            with self.database.read() as connection:
                if body := connection.scalar(select(table.c.body).where(table.c.key == rows.key_of(name))):
                    return str(body)
        raise NotFoundError(say("“{name}” is not in the library.", name=name[:60]))


def _no_unit(unit_id: str, catalogue: Catalogue) -> Message:
    name = unit_id[:60]
    if not catalogue.imported_count:
        return say("The library has no unit “{name}”; import the community's data first.", name=name)
    return say("The library has no unit “{name}”; search for its id, or import its set.", name=name)


def _no_map(name: str, catalogue: Catalogue) -> Message:
    name = name[:80]
    names = {text.casefold(): each.id for each in catalogue.maps.values() for text in (each.id, each.name)}
    if close := get_close_matches(name.casefold(), names, 1, 0.7):
        return say("The library has no map “{name}”; did you mean {id}?", name=name, id=names[close[0]])
    return say("The library has no map “{name}”; give its name or folder/file, or import it.", name=name)
