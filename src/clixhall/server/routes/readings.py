"""Readings: what is understood of a text, trying other words or a reading for it, and packs."""

from typing import Annotated, Literal

from fastapi import APIRouter, Body, Query
from fastapi.responses import PlainTextResponse
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from clixhall.cardtext import Compiled, Status, read
from clixhall.cardtext.readings import vocabulary
from clixhall.cardtext.readings.notation import write_default
from clixhall.cardtext.readings.packs import shipped
from clixhall.language import InputError
from clixhall.library import readings
from clixhall.library.library import Library
from clixhall.library.rows import key_of
from clixhall.model.cards import Card, CardText
from clixhall.server.dependencies import Host, Language
from clixhall.server.shelf import Shelf, or_404

router = APIRouter(prefix="/api", tags=["readings"])

LONGEST_WORDING = 20_000


class Understood(TypedDict):
    status: Status
    english: str
    unread: list[str]
    notation: str
    """The reading that would be saved; empty if there is none."""
    problem: str


class TextReading(Understood):
    name: str
    text: str
    digest: str
    origin: Literal["grammar", "shipped", "own"]


class UnitReadings(TypedDict):
    id: str
    name: str
    texts: list[TextReading]


class OwnReading(TypedDict):
    digest: str
    reading: str
    unit: str
    name: str
    """Empty unless the library has that unit."""


class OwnReadings(TypedDict):
    shipped: int
    own: list[OwnReading]


class ImportedPack(TypedDict):
    added: int
    replaced: int
    kept: int
    problems: list[str]


class WordPart(TypedDict):
    name: str
    takes: str
    default: str


class Word(TypedDict):
    name: str
    kind: str
    meaning: str
    parts: list[WordPart]


class Written(BaseModel):
    notation: str


class Trial(BaseModel):
    """Other words for the text or, without them, a reading."""

    wording: str | None = Field(None, max_length=LONGEST_WORDING)
    notation: str = ""


def _understood(compiled: Compiled, notation: str, problem: str = "") -> Understood:
    return {
        "status": compiled.status,
        "english": compiled.reading,
        "unread": list(compiled.unread),
        "notation": notation,
        "problem": problem,
    }


def _tried(card: Card, text: CardText, source: str, language: str) -> Understood:
    try:
        return _understood(readings.tried(card, text, source), source)
    except InputError as error:
        return _understood(Compiled(Status.BY_HAND), source, error.message.render(language))


def _text_reading(card: Card, text: CardText, language: str) -> TextReading:
    compiled = read(card, text)
    source = readings.notation_of(text, compiled)
    return {
        **(_tried(card, text, source, language) if text.reading else _understood(compiled, source)),
        "name": text.name,
        "text": text.text,
        "digest": text.digest,
        "origin": "own" if text.reading else "shipped" if compiled.by_reading else "grammar",
    }


def _find(library: Library, unit_id: str, index: int) -> tuple[Card, CardText]:
    with or_404():
        card = library.card(unit_id)
        return card, readings.text_of(card, index)


@router.get("/units/{unit_id}/readings")
def unit_readings(unit_id: str, library: Shelf, language: Language) -> UnitReadings:
    with or_404():
        card = library.card(unit_id)
    return {
        "id": card.id,
        "name": card.name,
        "texts": [_text_reading(card, text, language) for text in card.texts],
    }


@router.post("/units/{unit_id}/readings/{index}/try")
def try_reading(unit_id: str, index: int, trial: Trial, library: Shelf, language: Language) -> Understood:
    """What would be understood. Nothing is saved."""
    card, text = _find(library, unit_id, index)
    if trial.wording is None:
        return _tried(card, text, trial.notation, language)
    return _understood(*readings.reworded(card, text, trial.wording))


@router.put("/units/{unit_id}/readings/{index}", status_code=204)
def keep_reading(unit_id: str, index: int, body: Written, library: Shelf, _: Host) -> None:
    """It then applies to every text with the same words."""
    readings.keep(library, *_find(library, unit_id, index), body.notation)


@router.get("/readings")
def own_readings(library: Shelf) -> OwnReadings:
    units, own = library.catalogue.units, list[OwnReading]()
    for digest, (reading, note) in readings.own_readings(library).items():
        unit = units.get(key_of(note.partition(" ")[0]))
        own.append(
            {
                "digest": digest,
                "reading": reading,
                "unit": unit.id if unit else note,
                "name": unit.name if unit else "",
            }
        )
    return {"shipped": len(shipped()), "own": own}


@router.get("/readings/words")
def notation_words() -> list[Word]:
    """Every word of the notation, with its parts."""
    return [
        {
            "name": name,
            "kind": vocabulary.family_of(kind),
            "meaning": vocabulary.meaning_of(kind),
            "parts": [
                {"name": part.name, "takes": vocabulary.describe(part.hint), "default": write_default(part)}
                for part in vocabulary.parts_of(kind)
            ],
        }
        for name, kind in vocabulary.words().items()
    ]


@router.get("/readings/pack", response_class=PlainTextResponse)
def export_pack(library: Shelf) -> str:
    return readings.export_pack(library)


@router.post("/readings/pack")
def import_pack(
    library: Shelf,
    language: Language,
    _: Host,
    data: Annotated[bytes, Body(media_type="application/octet-stream")] = b"",
    name: Annotated[str, Query(max_length=255)] = "pack",
    replace: bool = False,
) -> ImportedPack:
    """The body is the file. Faulty readings are left out, and the library's own stay unless `replace`."""
    report = readings.import_pack(library, data, name, replacing=replace)
    problems = [each.render(language) for each in report.problems]
    return {"added": report.added, "replaced": report.replaced, "kept": report.kept, "problems": problems}


@router.delete("/readings/{digest}", status_code=204)
def forget_reading(digest: str, library: Shelf, _: Host) -> None:
    with or_404():
        readings.forget(library, digest)
