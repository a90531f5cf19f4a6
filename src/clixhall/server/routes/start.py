"""What the home page offers."""

from fastapi import APIRouter
from typing_extensions import TypedDict

from clixhall.editions import EDITIONS
from clixhall.editions.scenarios import SCENARIOS
from clixhall.library import starter
from clixhall.play.card_views import Named
from clixhall.play.views import edition_name
from clixhall.server.dependencies import Language
from clixhall.server.shelf import Shelf

router = APIRouter(prefix="/api", tags=["site"])


class ScenarioRow(Named):
    summary: str


class StartMenu(TypedDict):
    scenarios: list[ScenarioRow]
    editions: list[Named]
    maps: list[Named]
    """The starter maps."""
    imported: int
    """How many units the library has besides the starter's."""


@router.get("/start")
def start(library: Shelf, language: Language) -> StartMenu:
    return {
        "scenarios": [
            {"id": name, "name": title.render(language), "summary": summary.render(language)}
            for name, (title, summary) in SCENARIOS.items()
        ],
        "editions": [{"id": name, "name": edition_name(name).render(language)} for name in EDITIONS],
        "maps": [{"id": each.id, "name": each.name} for each in starter.maps().values()],
        "imported": library.catalogue.imported_count,
    }
