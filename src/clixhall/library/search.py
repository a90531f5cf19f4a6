"""Searching units and maps. Both scan summaries in memory, so SQLite and PostgreSQL give the same results."""

import re
import time
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from clixhall import cardtext
from clixhall.language import InputError, say
from clixhall.library import rows
from clixhall.library.catalogue import Catalogue
from clixhall.library.formats import Format, allowing
from clixhall.library.names import name_key, plain_words
from clixhall.library.shelves import Shelves
from clixhall.library.summaries import MapSummary, UnitSummary
from clixhall.model.cards import SIZES, keyword_key
from clixhall.model.powers import SLOTS, STANDARD_POWERS
from clixhall.store.database import StoreError

MAX_TERMS = 12
Sort = Literal["best", "name", "points", "-points", "newest", "speed", "attack", "defense", "damage", "range"]


@dataclass(frozen=True)
class UnitQuery:
    """A unit must pass every filter that is given. It needs all the powers, and one of any other list."""

    q: str = ""
    """Each word must begin a word of its name, id, keywords or text. Quotes keep words together."""
    set: Sequence[str] = ()
    type: Sequence[str] = ()
    team: Sequence[str] = ()
    keyword: Sequence[str] = ()
    size: Sequence[str] = ()
    rarity: Sequence[str] = ()
    property: Sequence[str] = ()
    year_from: int | None = None
    year_to: int | None = None
    points_min: int | None = None
    points_max: int | None = None
    range_min: int | None = None
    range_max: int | None = None
    speed: int | None = None
    """The least value on the first click; likewise the next three."""
    attack: int | None = None
    defense: int | None = None
    damage: int | None = None
    power: Sequence[str] = ()
    first_click: bool = False
    """The powers must be there on a starting click."""
    automatic: bool = False
    sort: Sort = "best"


def _terms(text: str) -> list[str]:
    text = re.sub("[“”]", '"', text[:300])
    found = (plain_words(quoted or word) for quoted, word in re.findall(r'"([^"]*)"?|(\S+)', text))
    return list(dict.fromkeys(filter(None, found)))[:MAX_TERMS]


def _ids(given: Sequence[str]) -> set[str]:
    return {plain_words(each).replace(" ", "_") for each in given}


def _check_known(given: set[str], known: Collection[str]) -> None:
    if unknown := sorted(given - set(known)):
        raise InputError(
            say("“{name}” is not known; choose from {names}.", name=unknown[0][:40], names=", ".join(known))
        )


def _between(low: int | None, high: int | None) -> range:
    return range(0 if low is None else low, 10**9 if high is None else high + 1)


def _set_ids(query: UnitQuery, catalogue: Catalogue) -> set[str]:
    wanted, years = set(map(name_key, query.set)), _between(query.year_from, query.year_to)
    is_dated = query.year_from is not None or query.year_to is not None
    return {
        key
        for key, each in catalogue.sets.items()
        if (not wanted or wanted & {name_key(key), name_key(each.name)})
        and (not is_dated or (each.released and int(each.released[:4]) in years))
    }


def _filters(query: UnitQuery, catalogue: Catalogue) -> Iterator[Callable[[UnitSummary], object]]:
    """The cheapest first."""
    if query.set or query.year_from is not None or query.year_to is not None:
        sets = _set_ids(query, catalogue)
        yield lambda unit: unit.set_id.casefold() in sets
    if types := _ids(query.type):
        yield lambda unit: unit.type in types
    if rarities := _ids(query.rarity):
        yield lambda unit: unit.rarity in rarities
    if teams := _ids(query.team):
        yield lambda unit: not teams.isdisjoint(unit.teams)
    if properties := _ids(query.property):
        yield lambda unit: not properties.isdisjoint(unit.properties)
    if sizes := _ids(query.size):
        _check_known(sizes, SIZES)
        yield lambda unit: unit.values and SIZES[unit.size] in sizes
    if wanted := set(map(keyword_key, query.keyword)):
        keywords = {each for each in catalogue.keywords if keyword_key(each) in wanted}
        yield lambda unit: not keywords.isdisjoint(unit.keywords)
    if query.range_min is not None or query.range_max is not None:
        reach = _between(query.range_min, query.range_max)
        yield lambda unit: unit.values and unit.range in reach
    for index, slot in enumerate(SLOTS):
        if (least := getattr(query, slot)) is not None:
            yield lambda unit, index=index, least=least: unit.values and unit.values[index] >= least  # type: ignore[misc]
    _check_known(_ids(query.power), (*STANDARD_POWERS, "stop"))
    for power in (f" {each} " for each in _ids(query.power)):
        yield lambda unit, power=power: power in (unit.first_powers if query.first_click else unit.all_powers)  # type: ignore[misc]
    if query.points_min is not None or query.points_max is not None:
        points = _between(query.points_min, query.points_max)
        yield lambda unit: any(map(points.__contains__, unit.prices))


def _matching(text: str, catalogue: Catalogue, by_relevance: bool) -> list[UnitSummary]:
    """By relevance: the very id or name; names that begin so; names with all the words; then the rest."""
    units, terms = catalogue.newest_first, _terms(text)
    if not terms:
        return units
    words = {word for term in terms for word in term.split()}
    places = catalogue.by_words.having(words)
    for phrase in (f" {term}" for term in terms if " " in term):
        places = frozenset(place for place in places if phrase in units[place].words)
    if not by_relevance:
        return [units[place] for place in sorted(places)]
    key, by_id = name_key(text), catalogue.units.get(rows.key_of(text))
    in_name = places & catalogue.by_name_words.having(words)
    named = [units[place] for place in sorted(in_name)]
    named.sort(key=lambda unit: 2 - unit.name_key.startswith(key) - (unit.name_key == key))
    found = named + [units[place] for place in sorted(places - in_name)]
    return [by_id, *(unit for unit in found if unit is not by_id)] if by_id else found


def _sorted(units: list[UnitSummary], sort: Sort) -> list[UnitSummary]:
    match sort:
        case "best" | "newest":
            return units
        case "name":
            return sorted(units, key=lambda unit: unit.name_key)
        case "points":
            return sorted(units, key=lambda unit: unit.prices[-1] if unit.prices else 10**9)
        case "-points":
            return sorted(units, key=lambda unit: -unit.prices[0] if unit.prices else 1)
        case "range":
            return sorted(units, key=lambda unit: -unit.range)
    index = SLOTS.index(sort)
    return sorted(units, key=lambda unit: -unit.values[index] if unit.values else 1)


@dataclass(frozen=True)
class Found:
    units: list[UnitSummary]
    pending: int = 0
    """Units left out because their text is not yet compiled. Asking again goes on with them."""


def search_units(
    shelves: Shelves,
    query: UnitQuery,
    among: Collection[str] | None = None,
    in_format: Format | None = None,
    patience: float | None = None,
) -> Found:
    """`among` is the ids that may be found. `patience` is the seconds that may go on compiling card text."""
    catalogue = shelves.catalogue
    units = _matching(query.q, catalogue, query.sort == "best")
    if among is not None:
        units = [unit for unit in units if unit.id in among]
    for passes in _filters(query, catalogue):
        units = list(filter(passes, units))
    if in_format:
        units = list(filter(allowing(in_format, catalogue.sets.values()), units))
    units = _sorted(units, query.sort)
    return _only_automatic(units, shelves, catalogue, patience) if query.automatic else Found(units)


def _only_automatic(
    units: list[UnitSummary], shelves: Shelves, catalogue: Catalogue, patience: float | None
) -> Found:
    """Compiling every card takes most of a minute, so answers are kept until grammar or readings change."""
    version = rows.digest_of(rows.dump([cardtext.version(), sorted(catalogue.readings.items())]))
    known = catalogue.automatic.setdefault(version, {})
    started, unread = time.monotonic(), [unit for unit in units if unit.digest not in known]
    for unit in unread:
        known[unit.digest] = cardtext.is_automatic(shelves.card(unit.id, catalogue))
        if patience is not None and time.monotonic() - started > patience:
            break
    if unread and shelves.database:
        with suppress(StoreError), rows.locked(shelves.database) as connection:  # it is only a cache
            for old in rows.read_records(connection, rows.AUTOMATIC):
                rows.put_record(connection, rows.AUTOMATIC, old, None)
            rows.put_record(connection, rows.AUTOMATIC, version, rows.dump(known.copy()))
    pending = sum(unit.digest not in known for unit in unread)
    return Found([unit for unit in units if known.get(unit.digest)], pending)


@dataclass(frozen=True)
class MapQuery:
    q: str = ""
    size: Sequence[str] = ()
    """Such as `16x24`."""
    kind: Sequence[str] = ()
    """`indoor`, `outdoor` or `mixed`."""
    terrain: Sequence[str] = ()
    """It must have all of these: kinds of square, `elevated` or `walls`."""
    special_rules: bool | None = None
    four_players: bool = False


def search_maps(maps: Sequence[MapSummary], query: MapQuery) -> list[MapSummary]:
    terms, key = _terms(query.q), name_key(query.q)
    found = [
        each
        for each in maps
        if (not query.size or f"{each.width}x{each.height}" in query.size)
        and (not query.kind or each.kind in query.kind)
        and set(query.terrain) <= set(each.terrain)
        and query.special_rules in (None, each.has_rules)
        and (each.has_four_areas or not query.four_players)
    ]
    if terms:
        words = (f" {plain_words(f'{each.name} {each.id} {each.set_name} {each.date}')}" for each in found)
        found = [
            each for each, text in zip(found, words, strict=True) if all(f" {term}" in text for term in terms)
        ]
        found.sort(key=lambda each: not name_key(each.name).startswith(key))
    return found
