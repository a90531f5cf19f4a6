"""The game's terms, and what each of them does in each edition."""

from collections.abc import Iterable

from fastapi import APIRouter
from typing_extensions import TypedDict

from clixhall.editions import EDITIONS
from clixhall.engine.abilities import Ability
from clixhall.learn.reference import sections
from clixhall.library.unit_format import SYMBOLS
from clixhall.model.powers import CLASSIC_TEAM_ABILITIES, COLOUR_OF, POWERS_BY_SLOT, TEAM_ABILITIES
from clixhall.play.card_views import Named, named
from clixhall.server.dependencies import Language

router = APIRouter(prefix="/api/reference", tags=["reference"])

_TYPES = (
    "character", "bystander", "object", "equipment", "attachment", "feat", "battlefield_condition", "id_card",
    "tarot_card", "mystery_card", "event_dial", "team_ability", "map",
)  # fmt: skip
_PROPERTIES = (
    "unique",
    "prime",
    "title",
    "legacy",
    "team_up",
    "captain",
    "sidekick",
    "ally",
    "secret_identity",
)
_IMPROVED = ("elevated", "hindering", "blocking", "outdoor_blocking", "destroy_blocking", "characters")
_OF_OBJECTS = ("indestructible", "equip_any", "equip_friendly", "unequip_drop", "unequip_ko")
_OF_BIG_FIGURES = ("multiattack", "capture", "sentinel", "sinestro", "galactus", "spectre")


class PowerName(Named):
    colour: str


class TermNames(TypedDict):
    powers: dict[str, list[PowerName]]
    symbols: dict[str, list[Named]]
    teams: list[Named]
    types: list[Named]
    properties: list[Named]
    movement: list[Named]
    targeting: list[Named]
    object_keyphrases: list[Named]
    figure_keyphrases: list[Named]


@router.get("/terms")
def terms(language: Language) -> TermNames:
    """The names of all that a unit's card can have."""

    def names(ids: Iterable[str], prefix: str = "") -> list[Named]:
        return [{"id": each, "name": named(prefix + each, language)["name"]} for each in ids]

    return {
        "powers": {
            slot: [{**power, "colour": COLOUR_OF[power["id"]]} for power in names(powers)]
            for slot, powers in POWERS_BY_SLOT.items()
        },
        "symbols": {slot: names(symbols) for slot, symbols in SYMBOLS.items()},
        "teams": names(sorted(TEAM_ABILITIES + CLASSIC_TEAM_ABILITIES), "team:"),
        "types": names(_TYPES),
        "properties": names(_PROPERTIES),
        "movement": names((*_IMPROVED, "move_through", "water")),
        "targeting": names((*_IMPROVED, "adjacent")),
        "object_keyphrases": names(_OF_OBJECTS),
        "figure_keyphrases": names(("immobile", *_OF_BIG_FIGURES)),
    }


class Meaning(TypedDict):
    id: str
    name: str
    summary: str
    colour: str


class Part(TypedDict):
    id: str
    title: str
    entries: list[Meaning]


class Reference(TypedDict):
    editions: list[str]
    sections: list[Part]


@router.get("")
def reference(language: Language, rules: str = "2021") -> Reference:
    """Every power, keyphrase and team ability of an edition, as the engine plays it."""

    def meaning(ability: Ability) -> Meaning:
        name, summary = ability.name.render(language), ability.summary.render(language)
        return {"id": ability.id, "name": name, "summary": summary, "colour": COLOUR_OF.get(ability.id, "")}

    return {
        "editions": list(EDITIONS),
        "sections": [
            {
                "id": each.id,
                "title": each.title.render(language),
                "entries": list(map(meaning, each.abilities)),
            }
            for each in sections(rules)
        ],
    }
