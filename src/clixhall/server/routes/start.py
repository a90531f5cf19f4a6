"""What the home page offers."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from clixhall.editions import EDITIONS
from clixhall.library import starter
from clixhall.play.card_views import Named
from clixhall.play.views import edition_name
from clixhall.server.dependencies import Language
from clixhall.server.shelf import Shelf

router = APIRouter(prefix="/api", tags=["site"])


class StartMenu(TypedDict):
    editions: list[Named]
    maps: list[Named]
    """The starter maps."""
    imported: int
    """How many units the library has besides the starter's."""


@router.get("/start")
def start(library: Shelf, language: Language) -> StartMenu:
    return {
        "editions": [{"id": name, "name": edition_name(name).render(language)} for name in EDITIONS],
        "maps": [{"id": each.id, "name": each.name} for each in starter.maps().values()],
        "imported": len(library.catalogue.units) - len(starter.cards()),
    }
