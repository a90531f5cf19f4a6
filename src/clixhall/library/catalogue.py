"""One revision of the shared library, in memory: every summary, and the indexes made from them."""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property
from typing import Any, TypeVar

from sqlalchemy import Connection, Table, select

from clixhall.library import built_in, rows, starter
from clixhall.library.names import name_key, number_key
from clixhall.library.summaries import (
    SUMMARY_VERSION,
    MapSummary,
    SetInfo,
    UnitSummary,
    summarise_map,
    summarise_unit,
)
from clixhall.library.word_index import WordIndex
from clixhall.model.cards import Card
from clixhall.model.maps import GameMap
from clixhall.store import library as tables

T = TypeVar("T")


def _grouped(things: Iterable[T], key: Callable[[T], str]) -> dict[str, list[T]]:
    groups = defaultdict(list)
    for thing in things:
        groups[key(thing)].append(thing)
    return dict(groups)


@dataclass(eq=False)
class Catalogue:
    """Dictionaries are by `rows.key_of` the id. Nothing but the caches changes once it is loaded."""

    revision: int = -1
    units: dict[str, UnitSummary] = field(default_factory=dict)
    maps: dict[str, MapSummary] = field(default_factory=dict)
    listed_sets: dict[str, SetInfo] = field(default_factory=dict)
    errata: dict[str, Card] = field(default_factory=dict)
    readings: dict[str, str] = field(default_factory=dict)
    """By the digest of a card text."""
    rulings: dict[str, dict[str, str]] = field(default_factory=dict)
    """What a map's special squares and walls count as."""
    automatic: dict[str, dict[str, bool]] = field(default_factory=dict)
    """A cache, by grammar version and then by the unit's digest."""

    @cached_property
    def sets(self) -> dict[str, SetInfo]:
        """The sets that have units. One that no list names takes its name and date from its maps."""
        maps = _grouped(self.maps.values(), lambda each: each.id.partition("/")[0].casefold())
        found = {}
        for key, (unit, *_) in self.units_by_set.items():
            listed = self.listed_sets.get(key, SetInfo(unit.set_id, ""))
            name = listed.name or next((each.set_name for each in maps.get(key, ()) if each.set_name), "")
            dates = filter(None, (_iso_month(each.date) for each in maps.get(key, ())))
            released = listed.released or min(dates, default="")
            found[key] = SetInfo(unit.set_id, name or unit.set_id.upper(), released)
        return found

    @property
    def imported_count(self) -> int:
        """The units that were imported or typed in."""
        return len(self.units) - len(built_in.cards())

    def set_of(self, set_id: str) -> SetInfo:
        return self.sets.get(set_id.casefold()) or SetInfo(set_id, set_id.upper())

    @cached_property
    def newest_first(self) -> list[UnitSummary]:
        """Characters before other units. Typed-in sets have no date, and lead; the starter set is last."""

        def age(key: str) -> str:
            return self.sets[key].released or ("9" if self.units_by_set[key][0].is_own else "")

        keys = sorted(self.sets, key=age, reverse=True)
        units = [unit for key in keys for unit in self.units_by_set[key]]
        return sorted(units, key=lambda unit: unit.type != "character")

    @cached_property
    def by_words(self) -> WordIndex:
        """Gives places in `newest_first`, as the next does."""
        return WordIndex(unit.words for unit in self.newest_first)

    @cached_property
    def by_name_words(self) -> WordIndex:
        return WordIndex(unit.name_words + unit.name_key for unit in self.newest_first)

    @cached_property
    def units_by_set(self) -> dict[str, list[UnitSummary]]:
        return _grouped((self.units[key] for key in sorted(self.units)), lambda unit: unit.set_id.casefold())

    @cached_property
    def units_by_name(self) -> dict[str, list[UnitSummary]]:
        return _grouped(self.newest_first, lambda unit: unit.name_key)

    @cached_property
    def units_by_number(self) -> dict[str, list[UnitSummary]]:
        """By `set number`."""
        return _grouped(
            self.units.values(), lambda unit: f"{unit.set_id.casefold()} {number_key(unit.number)}"
        )

    @cached_property
    def keywords(self) -> Counter[str]:
        return Counter(keyword for unit in self.units.values() for keyword in unit.keywords)

    @cached_property
    def sets_by_name(self) -> dict[str, list[SetInfo]]:
        return _grouped(self.sets.values(), lambda each: name_key(each.name))

    @cached_property
    def maps_by_name(self) -> dict[str, list[MapSummary]]:
        return _grouped((self.maps[key] for key in sorted(self.maps)), lambda each: name_key(each.name))

    @cached_property
    def fieldable(self) -> list[tuple[int, str, int]]:
        """Points, id and line, cheapest first: of imported characters, or of the starter's without any."""
        lines = [(each.prices[n], each.id, n) for each in self.units.values() for n in each.fieldable]
        imported = [line for line in lines if line[1] not in built_in.cards()]
        return sorted(imported or [line for line in lines if line[1] in starter.cards()])

    @cached_property
    def playable_maps(self) -> list[str]:
        """Imported maps of 16x16 or more, or the starter's without any."""
        ids = [each.id for each in self.maps.values() if min(each.width, each.height) >= 16]
        return sorted([each for each in ids if each not in starter.maps()] or ids)


def _iso_month(text: str) -> str:
    for pattern in ("%B %Y", "%b %Y", "%Y"):
        try:
            return datetime.strptime(re.sub(r" \d\d?,| *,", "", text), pattern).date().isoformat()
        except ValueError:
            continue
    return ""


def _summary(connection: Connection, table: Table, key: str, stored: str) -> list[Any]:
    version, *summary = json.loads(stored)
    if version == SUMMARY_VERSION:
        return [tuple(each) if type(each) is list else each for each in summary]  # cheaper to collect
    body = connection.execute(select(table.c.body).where(table.c.key == key)).scalar_one()
    if table is tables.maps:
        return list(summarise_map(rows.load(GameMap, body)))
    return list(summarise_unit(rows.load(Card, body))[:-2])


def load_catalogue(connection: Connection | None, revision: int) -> Catalogue:
    found = Catalogue(revision)
    found.listed_sets |= {key: SetInfo(key, name) for key, name in built_in.SET_NAMES.items()}
    if connection is not None:
        _load_stored(connection, found)
    found.maps |= {rows.key_of(each.id): summarise_map(each) for each in starter.maps().values()}
    for card in (*built_in.cards().values(), *found.errata.values()):
        key = rows.key_of(card.id)
        is_own = key in found.units and found.units[key].is_own
        found.units[key] = summarise_unit(card)._replace(
            digest=rows.digest_of(rows.dump(card)), is_own=is_own
        )
    return found


def _load_stored(connection: Connection, found: Catalogue) -> None:
    units, maps = tables.units, tables.maps
    wanted = select(units.c.key, units.c.summary, units.c.digest, units.c.is_own)
    for key, summary, digest, is_own in connection.execute(wanted).all():
        found.units[key] = UnitSummary._make([*_summary(connection, units, key, summary), digest, is_own])
    for key, summary in connection.execute(select(maps.c.key, maps.c.summary)).all():
        found.maps[key] = MapSummary._make(_summary(connection, maps, key, summary))
    for kind, key, body in connection.execute(select(tables.records)).all():
        match kind:
            case rows.SET:
                found.listed_sets[key] = SetInfo._make(json.loads(body))
            case rows.ERRATUM:
                found.errata[key] = rows.load(Card, body)
            case rows.READING:
                found.readings[key] = body
            case rows.RULING:
                found.rulings[key] = json.loads(body)
            case rows.AUTOMATIC:
                found.automatic[key] = json.loads(body)
