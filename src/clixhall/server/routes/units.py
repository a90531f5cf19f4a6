"""Units: searching, typing in and correcting them, their sets, and a visitor's collection."""

from collections import Counter
from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import APIRouter, Body, Depends, Query
from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from clixhall.language import InputError, say
from clixhall.library import built_in, editing, starter
from clixhall.library.catalogue import Catalogue
from clixhall.library.documents import collection, set_copies
from clixhall.library.library import Library
from clixhall.library.rows import key_of
from clixhall.library.search import Sort, UnitQuery, search_units
from clixhall.library.set_list import iso_date
from clixhall.library.summaries import SetInfo
from clixhall.library.unit_format import write_unit
from clixhall.play.card_views import CardView, Named, card_view, named
from clixhall.play.names import team_name
from clixhall.server.dependencies import Caller, Db, Host, Language
from clixhall.server.errors import Refusal
from clixhall.server.shelf import Shelf, or_404, owner_of

router = APIRouter(prefix="/api", tags=["library"])

COMPILING_SECONDS = 1.5
Source = Annotated[
    dict[str, Any], Body(description="A card as `GET /api/units/{id}` gives it under `source`.")
]


class SetRow(TypedDict):
    id: str
    name: str
    released: str
    units: int
    is_own: bool


class Overview(TypedDict):
    units: int
    """Imported or typed in, like the next two: the starter content is not counted."""
    characters: int
    maps: int
    sets: list[SetRow]
    """The newest first."""
    teams: list[Named]
    types: list[Named]
    keywords: list[str]
    errata: list[Named]


class UnitRow(TypedDict):
    card: CardView
    set_name: str
    released: str
    owned: int
    is_own: bool
    is_corrected: bool


class UnitPage(TypedDict):
    total: int
    pending: int
    """With `automatic`: how many units are not yet compiled. Ask again until it is 0."""
    units: list[UnitRow]


class UnitDetail(UnitRow):
    source: dict[str, Any]
    """In the community's format, for the editor."""


class Preview(TypedDict):
    card: CardView
    warnings: list[str]
    is_taken: bool
    """The library has a unit with this id."""


class Search(BaseModel):
    """See `UnitQuery`. A list is given by repeating its key."""

    model_config = ConfigDict(extra="ignore")

    q: str = ""
    set: list[str] = []
    type: list[str] = []
    team: list[str] = []
    keyword: list[str] = []
    size: list[str] = []
    rarity: list[str] = []
    property: list[str] = []
    power: list[str] = []
    first_click: bool = False
    year_from: int | None = None
    year_to: int | None = None
    points_min: int | None = None
    points_max: int | None = None
    range_min: int | None = None
    range_max: int | None = None
    speed: int | None = None
    attack: int | None = None
    defense: int | None = None
    damage: int | None = None
    automatic: bool = False
    sort: Sort = "best"
    id: list[str] = Field([], description="Only these units.")
    format: str = Field("", description="Only units that this format allows.")
    owned: bool = False
    unread: bool = Field(False, description="Leave out each text's status and reading, which take time.")
    offset: int = Field(0, ge=0)
    limit: int = Field(24, ge=0, le=200)


class SetName(BaseModel):
    name: str = Field(min_length=1, max_length=200)
    released: str = ""


@dataclass
class _Rows:
    library: Library
    catalogue: Catalogue
    copies: dict[str, int]
    language: str

    def row(self, unit_id: str, unread: bool = False) -> UnitRow:
        card = self.library.card(unit_id, self.catalogue)
        its_set = self.catalogue.set_of(card.set_id)
        return {
            "card": card_view(card, self.language, unread=unread),
            "set_name": its_set.name,
            "released": its_set.released,
            "owned": self.copies.get(card.id, 0),
            "is_own": self.catalogue.units[key_of(card.id)].is_own,
            "is_corrected": key_of(card.id) in self.catalogue.errata,
        }

    def detail(self, unit_id: str) -> UnitDetail:
        row = self.row(unit_id)
        stored = self.catalogue.errata.get(key_of(unit_id)) or self.library.printed_card(unit_id)
        return {**row, "source": write_unit(stored)}


def _rows(library: Shelf, caller: Caller, language: Language) -> _Rows:
    return _Rows(library, library.catalogue, collection(library.database, owner_of(caller)), language)


Rows = Annotated[_Rows, Depends(_rows)]


@router.get("/library")
def overview(library: Shelf, language: Language) -> Overview:
    """What the library holds, and the choices for its filters."""
    catalogue = library.catalogue
    types = Counter(unit.type for unit in catalogue.units.values())
    teams = {team for unit in catalogue.units.values() for team in unit.teams}
    team_rows: list[Named] = [{"id": team, "name": team_name(team).render(language)} for team in teams]
    sets: list[SetRow] = [
        {
            "id": each.id,
            "name": each.name,
            "released": each.released,
            "units": len(catalogue.units_by_set[key]),
            "is_own": any(unit.is_own for unit in catalogue.units_by_set[key]),
        }
        for key, each in catalogue.sets.items()
    ]
    return {
        "units": catalogue.imported_count,
        "characters": types["character"]
        - sum(card.type == "character" for card in built_in.cards().values()),
        "maps": len(catalogue.maps) - len(starter.maps()),
        "sets": sorted(sets, key=lambda each: (each["is_own"], each["released"]), reverse=True),
        "teams": sorted(team_rows, key=lambda each: each["name"]),
        "types": [named(kind, language) for kind, _ in types.most_common()],
        "keywords": sorted(catalogue.keywords, key=str.casefold),
        "errata": [{"id": card.id, "name": card.name} for card in catalogue.errata.values()],
    }


@router.get("/units")
def search(wanted: Annotated[Search, Query()], rows: Rows) -> UnitPage:
    among = set(rows.copies) if wanted.owned else None
    if wanted.id:
        ids = {unit.id for each in wanted.id if (unit := rows.catalogue.units.get(key_of(each)))}
        among = ids if among is None else among & ids
    query = UnitQuery(**wanted.model_dump(exclude={"id", "format", "owned", "unread", "offset", "limit"}))
    in_format = rows.library.format(wanted.format) if wanted.format else None
    found = search_units(rows.library, query, among, in_format, COMPILING_SECONDS)
    page = found.units[wanted.offset : wanted.offset + wanted.limit]
    return {
        "total": len(found.units),
        "pending": found.pending,
        "units": [rows.row(each.id, wanted.unread) for each in page],
    }


@router.post("/units/preview")
def preview(draft: Source, library: Shelf, language: Language) -> Preview:
    """A draft as it would be stored, with the status and reading of each text. Nothing is saved."""
    card, warnings = editing.card_from_draft(draft)
    catalogue = library.catalogue
    return {
        "card": card_view(library.complete(card, catalogue), language),
        "warnings": [each.render(language) for each in warnings],
        "is_taken": key_of(card.id) in catalogue.units,
    }


@router.get("/units/{unit_id}")
def one_unit(unit_id: str, rows: Rows) -> UnitDetail:
    with or_404():
        return rows.detail(unit_id)


@router.post("/units", status_code=201)
def add_unit(draft: Source, library: Shelf, host: Host, language: Language) -> UnitDetail:
    """Type in a unit. An empty `unit_id` becomes its set and number."""
    card, _ = editing.card_from_draft(draft)
    if key_of(card.id) in library.catalogue.units:
        raise Refusal(
            409, say("The library has a unit {id} already; give this one another number.", id=card.id)
        )
    editing.save_unit(library, card)
    return _rows(library, host, language).detail(card.id)


@router.put("/units/{unit_id}")
def change_unit(unit_id: str, draft: Source, library: Shelf, host: Host, language: Language) -> UnitDetail:
    """Change a typed-in unit, or correct another with an erratum."""
    with or_404():
        card, _ = editing.card_from_draft(draft | {"unit_id": library.card(unit_id).id})
    editing.save_unit(library, card)
    return _rows(library, host, language).detail(card.id)


@router.delete("/units/{unit_id}", status_code=204)
def remove_unit(unit_id: str, library: Shelf, _: Host) -> None:
    """Remove a typed-in unit, or take back an erratum."""
    with or_404():
        editing.remove_unit(library, unit_id)


@router.get("/sets/{set_id}/export")
def export_set(set_id: str, library: Shelf) -> list[dict[str, Any]]:
    """A set file in the community's format, which an import takes."""
    with or_404():
        return editing.export_set(library, set_id)


@router.put("/sets/{set_id}", status_code=204)
def name_set(set_id: str, body: SetName, library: Shelf, _: Host) -> None:
    """Give a set its name and release date, which formats go by."""
    if iso_date(body.released) != body.released:
        raise InputError(say("“{date}” is not a date; write it as 2021-06-30.", date=body.released[:30]))
    editing.name_set(library, SetInfo(set_id[:60], body.name, body.released))


@router.get("/collection")
def my_collection(database: Db, caller: Caller) -> dict[str, int]:
    """Copies owned, by unit id."""
    return collection(database, owner_of(caller))


@router.patch("/collection")
def change_collection(copies: dict[str, int], library: Shelf, database: Db, caller: Caller) -> dict[str, int]:
    """Set the counts that are given, and leave the others. 0 removes a unit."""
    catalogue = library.catalogue
    for unit_id, count in copies.items():
        if count and key_of(unit_id) not in catalogue.units:
            library.card(unit_id, catalogue)
    by_id = {
        unit.id if (unit := catalogue.units.get(key_of(each))) else each: n for each, n in copies.items()
    }
    set_copies(database, owner_of(caller), by_id)
    return collection(database, owner_of(caller))
