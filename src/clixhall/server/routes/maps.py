"""Maps: browsing, drawing one's own, and the community's format in and out."""

from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Body, Query, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from typing_extensions import TypedDict

from clixhall.language import say
from clixhall.library import editing, starter
from clixhall.library.documents import HOST
from clixhall.library.files import parse_json
from clixhall.library.library import Library
from clixhall.library.map_format import (
    SPECIAL_TERRAIN,
    TERRAIN_MEANINGS,
    WALL_MEANINGS,
    read_map,
    special_kinds,
    write_map,
)
from clixhall.library.search import MapQuery, search_maps
from clixhall.library.shelves import OWN_MAPS
from clixhall.library.summaries import summarise_map
from clixhall.model.codec import encode
from clixhall.model.maps import DEFAULT_MEANINGS, GameMap
from clixhall.play.map_views import MapData, map_view
from clixhall.server.dependencies import Caller, Language, Visitor
from clixhall.server.errors import Refusal
from clixhall.server.shelf import Shelf, find_own, or_404, owner_of, owners_of

router = APIRouter(prefix="/api/maps", tags=["maps"])

Stored = Annotated[dict[str, Any], Body(description="A map as these routes give it under `stored`.")]


class MapRow(TypedDict):
    map: MapData
    date: str
    kind: str
    is_own: bool
    """Drawn by a player."""


class MapPage(TypedDict):
    total: int
    sizes: list[str]
    """Those that the library has, for the filter."""
    maps: list[MapRow]


class Special(TypedDict):
    kind: str
    counts_as: str
    choices: list[str]


class MapDetail(MapRow):
    stored: dict[str, Any]
    """For the editor. Fields at their default are left out."""
    specials: list[Special]
    """Its orange squares and special walls, and what the engine takes each for."""
    may_change: bool
    warnings: list[str]


class Search(BaseModel):
    """See `MapQuery`. A list is given by repeating its key."""

    q: str = ""
    size: list[str] = []
    kind: list[str] = []
    terrain: list[str] = []
    special_rules: bool | None = None
    four_players: bool = False
    mine: bool = False
    offset: int = Field(0, ge=0)
    limit: int = Field(24, ge=0, le=200)


def _row(game_map: GameMap) -> MapRow:
    is_own = game_map.id.startswith(OWN_MAPS)
    return {
        "map": map_view(game_map),
        "date": game_map.date,
        "kind": summarise_map(game_map).kind,
        "is_own": is_own,
    }


def _detail(game_map: GameMap, may_change: bool = True) -> MapDetail:
    meanings = DEFAULT_MEANINGS | dict(game_map.counts_as)
    specials: list[Special] = [
        {
            "kind": kind,
            "counts_as": meanings.get(kind, "wall"),
            "choices": list(TERRAIN_MEANINGS if kind in SPECIAL_TERRAIN else WALL_MEANINGS),
        }
        for kind in special_kinds(game_map)
    ]
    return {
        **_row(game_map),
        "stored": encode(game_map),
        "specials": specials,
        "may_change": may_change,
        "warnings": list(game_map.notes),
    }


def _open(library: Library, folder: str, name: str) -> GameMap:
    with or_404():
        return library.map(f"{folder}/{name}")


def _may_change(library: Library, game_map: GameMap, caller: Visitor) -> bool:
    own = library.own_maps.get(game_map.id.removeprefix(OWN_MAPS))
    return caller.may_change(own.owner if own else None)


@router.get("")
def search(wanted: Annotated[Search, Query()], library: Shelf, caller: Caller) -> MapPage:
    """The visitor's own maps and the host's, then the starter's, then the imported ones by name."""
    catalogue = library.catalogue
    drawn = library.own_maps.owned_by(owners_of(caller) | (set() if wanted.mine else {HOST}))
    own = {OWN_MAPS + each.id: replace(each.value, id=OWN_MAPS + each.id) for each in drawn}
    shared = [each for _, same in sorted(catalogue.maps_by_name.items()) for each in same]
    shared.sort(key=lambda each: each.id not in starter.maps())
    every = [*map(summarise_map, own.values()), *(() if wanted.mine else shared)]
    found = search_maps(every, MapQuery(**wanted.model_dump(exclude={"mine", "offset", "limit"})))
    page = found[wanted.offset : wanted.offset + wanted.limit]
    return {
        "total": len(found),
        "sizes": [
            f"{width}x{height}" for width, height in sorted({(each.width, each.height) for each in every})
        ],
        "maps": [_row(own.get(each.id) or library.map(each.id, catalogue)) for each in page],
    }


@router.post("", status_code=201)
def add_map(draft: Stored, library: Shelf, caller: Caller) -> MapDetail:
    """Save a map as the visitor's own. Its id is `own/...`, and anyone who has that can play on it."""
    game_map, _ = editing.map_from_draft(draft)
    saved = library.own_maps.add(owner_of(caller), game_map)
    return _detail(replace(game_map, id=OWN_MAPS + saved.id))


@router.post("/read")
async def read_file(request: Request, language: Language, name: str = "map.json") -> MapDetail:
    """The body is a map file of the community's, as it is. Nothing is saved."""
    data = await request.body()
    stem = name[:100].removesuffix(".json")
    game_map, warnings = await run_in_threadpool(lambda: read_map(parse_json(data, name[:100]), stem))
    return _detail(game_map) | {"warnings": [each.render(language) for each in warnings]}


@router.post("/write")
def write_file(draft: Stored) -> dict[str, Any]:
    """A draft in the community's format."""
    return write_map(editing.map_from_draft(draft)[0])


@router.get("/{folder}/{name}")
def one_map(folder: str, name: str, library: Shelf, caller: Caller) -> MapDetail:
    game_map = _open(library, folder, name)
    return _detail(game_map, _may_change(library, game_map, caller))


@router.put("/own/{map_id}")
def change_map(map_id: str, draft: Stored, library: Shelf, caller: Caller) -> MapDetail:
    saved = find_own(library.own_maps, map_id, caller)
    game_map, _ = editing.map_from_draft(draft)
    library.own_maps.replace(saved, game_map)
    return _detail(replace(game_map, id=OWN_MAPS + saved.id))


@router.delete("/own/{map_id}", status_code=204)
def remove_map(map_id: str, library: Shelf, caller: Caller) -> None:
    library.own_maps.remove(find_own(library.own_maps, map_id, caller))


@router.put("/{folder}/{name}/counts-as")
def rule_on_map(
    folder: str, name: str, counts_as: dict[str, str], library: Shelf, caller: Caller
) -> MapDetail:
    """Say what each kind of special square and wall counts as. On a shared map, only the host may."""
    game_map = _open(library, folder, name)
    if not _may_change(library, game_map, caller):
        raise Refusal(403, say("This belongs to someone else; make a copy of your own to change it."))
    ruled = editing.with_ruling(game_map, counts_as)
    if own := library.own_maps.get(game_map.id.removeprefix(OWN_MAPS)):
        library.own_maps.replace(own, ruled)
    else:
        editing.save_ruling(library, ruled)
    return _detail(ruled)
