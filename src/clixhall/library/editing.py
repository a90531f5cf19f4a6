"""Changes that a player makes by hand: typed-in units, errata, readings, maps and rulings on maps.

An editor's draft is put in the community's format and read back, so that it gets the checks of an
import, and so that whatever can be saved can also be exported.
"""

from collections.abc import Mapping
from dataclasses import replace

from sqlalchemy import delete

from clixhall.language import InputError, Message, say
from clixhall.library import rows
from clixhall.library.documents import writable
from clixhall.library.map_format import read_map, write_map
from clixhall.library.shelves import NotFoundError, Shelves
from clixhall.library.summaries import SetInfo
from clixhall.library.unit_format import Unit, read_unit, write_unit
from clixhall.model.cards import Card
from clixhall.model.codec import Json, decode
from clixhall.model.maps import GameMap, check_shape
from clixhall.store import library as tables

OWN_SET = "own"


def card_from_draft(draft: Unit) -> tuple[Card, list[Message]]:
    """A card from the editor, which holds the community's format. Without a set, it goes in `own`."""
    return read_unit(draft | {"set_id": draft.get("set_id") or OWN_SET})


def save_unit(shelves: Shelves, card: Card) -> None:
    """A new unit is the player's own. A change to an imported one is an erratum, which outlasts imports."""
    key = rows.key_of(card.id)
    known = shelves.catalogue.units.get(key)
    with rows.changing(writable(shelves.database)) as connection:
        if known and not known.is_own:
            rows.put_record(connection, rows.ERRATUM, key, rows.dump(replace(card, id=known.id)))
        else:
            rows.replace_rows(connection, tables.units, [rows.unit_row(card, is_own=True)])


def remove_unit(shelves: Shelves, unit_id: str) -> None:
    """Remove a typed-in unit, or the erratum of another."""
    key, catalogue = rows.key_of(unit_id), shelves.catalogue
    is_own = key in catalogue.units and catalogue.units[key].is_own
    if not is_own and key not in catalogue.errata:
        raise NotFoundError(say("“{name}” is not a unit that was typed in or corrected.", name=unit_id[:60]))
    with rows.changing(writable(shelves.database)) as connection:
        rows.put_record(connection, rows.ERRATUM, key, None)
        connection.execute(delete(tables.units).where(tables.units.c.key == key, tables.units.c.is_own))


def name_set(shelves: Shelves, info: SetInfo) -> None:
    with rows.changing(writable(shelves.database)) as connection:
        rows.put_record(connection, rows.SET, rows.key_of(info.id), rows.dump(info))


def export_set(shelves: Shelves, set_id: str) -> list[Unit]:
    """A set file, with errata applied. `own` marks the units that were typed in, and an import keeps that."""
    catalogue = shelves.catalogue
    if not (units := catalogue.units_by_set.get(rows.key_of(set_id))):
        raise NotFoundError(say("The library has no set “{name}”.", name=set_id[:60]))
    return [
        write_unit(shelves.card(unit.id, catalogue)) | ({"own": True} if unit.is_own else {})
        for unit in units
    ]


def put_readings(shelves: Shelves, readings: Mapping[str, str | None]) -> None:
    """Readings by the digest of their card text. None removes one."""
    with rows.changing(writable(shelves.database)) as connection:
        for digest, reading in readings.items():
            rows.put_record(connection, rows.READING, digest, reading)


def map_from_draft(draft: Json) -> tuple[GameMap, list[Message]]:
    """A sound map from an editor's JSON, and warnings."""
    if isinstance(draft, dict):
        draft = {"id": ""} | {key: value for key, value in draft.items() if key not in ("width", "height")}
    given = decode(GameMap, draft, "map")
    check_shape(given, least=2)
    if not given.name.strip():
        raise InputError(say("A map needs a name."))
    return read_map(write_map(given), given.id)


def with_ruling(game_map: GameMap, counts_as: Mapping[str, str]) -> GameMap:
    """The map with a player's word on what its special squares and walls count as."""
    ruled, warnings = read_map(write_map(game_map) | {"countsAs": dict(counts_as)}, game_map.id)
    if len(ruled.counts_as) < len(counts_as):
        raise InputError(next(each for each in warnings if "meaning" in dict(each.arguments)))
    return replace(game_map, counts_as=ruled.counts_as)


def save_ruling(shelves: Shelves, game_map: GameMap) -> None:
    """Keep the `counts_as` of an imported or starter map. It outlasts imports."""
    body = rows.dump(dict(game_map.counts_as)) if game_map.counts_as else None
    with rows.changing(writable(shelves.database)) as connection:
        rows.put_record(connection, rows.RULING, rows.key_of(game_map.id), body)
