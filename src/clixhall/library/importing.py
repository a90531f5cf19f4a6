"""Importing: every file is read first, and then all that changed is stored in one transaction."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from sqlalchemy import Connection, Table, select

from clixhall.language import InputError, Message, about, naming, say
from clixhall.library import built_in, rows, starter
from clixhall.library.files import parse_json, to_text
from clixhall.library.loose import truth, words
from clixhall.library.map_format import read_map
from clixhall.library.set_list import read_sets
from clixhall.library.sources import Source, find_sources
from clixhall.library.unit_format import read_unit
from clixhall.store import library as tables
from clixhall.store.database import Database

Progress = Callable[[int, int], None]
"""Told how many files are read, and of how many."""

MAX_FAULTS_IN_A_FILE = 1000


@dataclass
class ImportReport:
    """How many the paths gave, whether or not the library had them already."""

    units: int = 0
    characters: int = 0
    maps: int = 0
    sets: int = 0
    changed: int = 0
    """The units, maps and sets that were new or different."""
    skipped: list[Message] = field(default_factory=list)
    warnings: list[Message] = field(default_factory=list)


def import_paths(database: Database, paths: Sequence[Path], progress: Progress | None = None) -> ImportReport:
    """Import files, folders and zips. Raises InputError if they give nothing."""
    skipped: list[Message] = []
    with ExitStack() as opened:
        sources = [source for path in paths for source in find_sources(path, opened, skipped)]
        return import_sources(database, sources, ", ".join(map(str, paths)), skipped, progress)


def import_sources(
    database: Database,
    sources: Sequence[Source],
    name: str,
    skipped: Sequence[Message] = (),
    progress: Progress | None = None,
) -> ImportReport:
    batch = _Batch(ImportReport(skipped=list(skipped)))
    report = batch.report
    for done, source in enumerate(sources, 1):
        try:
            batch.read(source)
        except InputError as error:
            report.skipped.append(error.message)
        if progress:
            progress(done, len(sources))
    report.units, report.maps, report.sets = len(batch.units), len(batch.maps), len(batch.sets)
    if not (batch.units or batch.maps or batch.sets):
        nothing = say("{name} holds no units or maps; give the community's JSON files.", name=name[:300])
        raise InputError(report.skipped[0] if report.skipped else nothing)
    with rows.locked(database) as connection:
        batch.store(connection)
    return report


def _should_hold_data(source: Source) -> bool:
    """Either repository has other JSON too, which is no fault."""
    path = source.path
    folders = [part.lower() for part in path.parts[-3:-1]]
    return source.is_named or path.stem == path.parent.name or "maps" in folders or "units" in folders[-1:]


@dataclass
class _Batch:
    report: ImportReport
    units: dict[str, rows.Row] = field(default_factory=dict)
    maps: dict[str, rows.Row] = field(default_factory=dict)
    sets: dict[str, str] = field(default_factory=dict)

    def read(self, source: Source) -> None:
        if source.path.suffix.lower() == ".csv":
            sets, warnings = read_sets(to_text(source.read(), source.name), source.name)
            self.sets |= {rows.key_of(each.id): rows.dump(each) for each in sets}
            self.report.warnings += warnings
            return
        data = parse_json(source.read(), source.name)
        if isinstance(data, dict) and "rows" in data:
            if words(data.get("name")) or not source.path.name.lower().startswith("template"):
                self._read_map(data, source)
            return
        units = data if isinstance(data, list) else [data]
        if any(
            isinstance(unit, dict) and ("unit_id" in unit or "collector_number" in unit) for unit in units
        ):
            self._read_units(units, source)
        elif source.is_named or (data != [] and _should_hold_data(source)):
            raise InputError(say("{name} is neither a list of units nor a map.", name=source.name))

    def _read_units(self, units: list[object], source: Source) -> None:
        limit = len(self.report.skipped) + MAX_FAULTS_IN_A_FILE
        for place, unit in enumerate(units, 1):
            fields = unit if isinstance(unit, dict) else {}
            name = f"{source.name}, {words(fields.get('unit_id'))[:60] or f'#{place}'}"
            try:
                card, warnings = read_unit(unit)
                if self._keep(self.units, rows.unit_row(card, truth(fields.get("own")))):
                    self.report.characters += card.type == "character"
                    self.report.warnings += (about(name, each) for each in warnings)
            except InputError as error:
                self.report.skipped.append(about(name, error.message))
            if len(self.report.skipped) >= limit:
                raise InputError(
                    say("{name} has so many faults that the rest is left out.", name=source.name)
                )

    def _read_map(self, data: object, source: Source) -> None:
        with naming(source.name):
            game_map, warnings = read_map(data, f"{source.path.parent.name or 'maps'}/{source.path.stem}")
            if self._keep(self.maps, rows.map_row(game_map)):
                self.report.warnings += (about(source.name, each) for each in warnings)

    @staticmethod
    def _keep(found: dict[str, rows.Row], row: rows.Row) -> bool:
        if row["key"] in built_in.cards() or row["key"] in starter.maps():
            raise InputError(say("this id belongs to the starter content; give it another."))
        first = found.setdefault(row["key"], row)
        if first["digest"] != row["digest"]:
            raise InputError(say("this id was given before; the first is kept."))
        return first is row

    def store(self, connection: Connection) -> None:
        units = _changed(connection, tables.units, self.units)
        maps = _changed(connection, tables.maps, self.maps)
        known_sets = rows.read_records(connection, rows.SET)
        sets = {key: body for key, body in self.sets.items() if known_sets.get(key) != body}
        self._keep_typed_units(connection, {row["key"] for row in units if not row["is_own"]})
        rows.replace_rows(connection, tables.units, units)
        rows.replace_rows(connection, tables.maps, maps)
        for key, body in sets.items():
            rows.put_record(connection, rows.SET, key, body)
        self.report.changed = len(units) + len(maps) + len(sets)
        if self.report.changed:
            rows.announce_change(connection)

    def _keep_typed_units(self, connection: Connection, keys: set[str]) -> None:
        for key, body in connection.execute(
            select(tables.units.c.key, tables.units.c.body).where(tables.units.c.is_own)
        ).all():
            if key in keys:
                rows.put_record(connection, rows.ERRATUM, key, body)
                self.report.warnings.append(
                    say("{id} was typed in before; your version stays, as an erratum.", id=key)
                )


def _changed(connection: Connection, table: Table, found: dict[str, rows.Row]) -> list[rows.Row]:
    known = {row.key: row.digest for row in connection.execute(select(table.c.key, table.c.digest))}
    return [row for key, row in found.items() if known.get(key) != row["digest"]]
