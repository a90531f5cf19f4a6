"""Teams: reading lists, checking, saving and sharing them; and the formats that they are checked against."""

from base64 import b64decode
from dataclasses import replace
from random import Random

from fastapi import APIRouter
from pydantic import BaseModel
from typing_extensions import TypedDict

from clixhall.language import InputError, Message, about, say
from clixhall.library import starter
from clixhall.library.documents import HOST, Document, collection
from clixhall.library.drafts import Pick, TeamDraft, assemble, check_size, draft_of
from clixhall.library.formats import BUILT_IN, Format, check_format
from clixhall.library.legality import cards_of
from clixhall.library.library import Library, Verdict
from clixhall.library.lists.mentions import Option
from clixhall.library.lists.settling import Slot
from clixhall.library.lists.writer import write_list
from clixhall.model.forces import Entry, Force
from clixhall.play.card_views import CardView, Named, card_view
from clixhall.server.dependencies import Caller, Language, Visitor
from clixhall.server.shelf import Shelf, find, find_own, owner_of, owners_of

router = APIRouter(prefix="/api", tags=["teams"])


class EntryRow(TypedDict):
    id: str
    name: str
    points: int
    """With its traits and all that it carries."""


class TeamRow(TypedDict):
    id: str
    name: str
    blurb: str
    points: int
    text: str
    """The exported list. It, or `team:<id>`, is a seat's `force`."""
    units: list[EntryRow]
    draft: TeamDraft
    is_mine: bool
    updated: float


class Check(TypedDict):
    legal: bool
    points: int
    units: list[EntryRow]
    """The main force, in the draft's order, less any unit that the library lacks."""
    themes: list[str]
    problems: list[str]
    doubts: list[str]
    remarks: list[str]
    cards: dict[str, CardView]
    """Every unit of the team, by id; each says which of its texts are not automatic."""
    maps: list[Named]
    not_owned: dict[str, int]
    """How many more copies the visitor's collection would need."""
    text: str


class Choice(TypedDict):
    pick: Pick
    name: str
    set_name: str
    type: str
    points: int


class ListLine(TypedDict):
    line: int
    text: str
    section: str
    count: int
    note: str
    carrier: int | None
    """The index among these lines of the figure that this is assigned to."""
    chosen: Choice | None
    doubt: str
    choices: list[Choice]


class ReadList(TypedDict):
    draft: TeamDraft
    """All that is settled. A doubtful line is not in it."""
    lines: list[ListLine]
    check: Check


class ListBody(BaseModel):
    text: str = ""
    base64: str = ""
    """A file's own bytes, instead of `text`, so that its encoding can be told."""
    points: int | None = None
    rules: str | None = None


class FormatRow(TypedDict):
    id: str
    format: Format
    is_mine: bool


def _entry_rows(entries: tuple[Entry, ...]) -> list[EntryRow]:
    return [{"id": each.card.id, "name": each.card.name, "points": each.points} for each in entries]


def _team_row(team_id: str, force: Force, draft: TeamDraft) -> TeamRow:
    return {
        "id": team_id,
        "name": force.name,
        "blurb": draft.note,
        "points": force.points,
        "text": write_list(force, draft),
        "units": _entry_rows(force.entries),
        "draft": draft,
        "is_mine": False,
        "updated": 0,
    }


def _saved_row(team: Document[TeamDraft], library: Library, caller: Visitor) -> TeamRow:
    row = _team_row(team.id, assemble(team.value, library)[0], team.value)
    return row | {"is_mine": team.owner in owners_of(caller), "updated": team.updated}


def _check(verdict: Verdict, library: Library, caller: Visitor, language: str) -> Check:
    def rendered(messages: list[Message]) -> list[str]:
        return [each.render(language) for each in messages]

    force, owned = verdict.force, collection(library.database, owner_of(caller))
    cards = cards_of(force.entries + force.sideline)
    lacking = {card.id: sum(each.id == card.id for each in cards) - owned.get(card.id, 0) for card in cards}
    return {
        "legal": verdict.legal,
        "points": verdict.points,
        "units": _entry_rows(force.entries),
        "themes": verdict.themes,
        "problems": rendered(verdict.problems),
        "doubts": rendered(verdict.doubts),
        "remarks": rendered(verdict.remarks),
        "cards": {card.id: card_view(card, language) for card in dict.fromkeys(cards)},
        "maps": [{"id": each.id, "name": each.name} for each in force.maps],
        "not_owned": {unit_id: count for unit_id, count in lacking.items() if count > 0},
        "text": write_list(force, verdict.draft),
    }


def _list_lines(slots: list[Slot], library: Library, language: str) -> list[ListLine]:
    catalogue = library.catalogue
    places = {id(slot): place for place, slot in enumerate(slots)}

    def choice(option: Option) -> Choice:
        card = option.card
        set_name = catalogue.set_of(card.set_id).name
        return {
            "pick": option.pick,
            "name": card.name,
            "set_name": set_name,
            "type": card.type,
            "points": option.points,
        }

    return [
        {
            "line": slot.line,
            "text": slot.text,
            "section": slot.section,
            "count": slot.count,
            "note": slot.note,
            "carrier": places.get(id(slot.carrier)),
            "chosen": choice(slot.option) if slot.option else None,
            "doubt": slot.doubt.render(language) if slot.doubt else "",
            "choices": list(map(choice, slot.choices)),
        }
        for slot in slots
    ]


@router.post("/teams/read")
def read_team(body: ListBody, library: Shelf, caller: Caller, language: Language) -> ReadList:
    """Read a list in any style. Without `points`, a build total that the list mentions is used."""
    try:
        data = b64decode(body.base64, validate=True) if body.base64 else body.text
    except ValueError:
        raise InputError(about("base64", say("this is not base64."))) from None
    reading = library.read_list(data)
    verdict = library.check_list(
        reading, reading.draft.points if body.points is None else body.points, body.rules
    )
    return {
        "draft": verdict.draft,
        "lines": _list_lines(reading.slots, library, language),
        "check": _check(verdict, library, caller, language),
    }


@router.post("/teams/check")
def check_team(draft: TeamDraft, library: Shelf, caller: Caller, language: Language) -> Check:
    return _check(library.check(draft), library, caller, language)


@router.get("/teams/ready")
def ready_teams(language: Language) -> list[TeamRow]:
    rows = []
    for team in starter.teams().values():
        draft = replace(draft_of(team.force), points=-(-team.force.points // 50) * 50)
        rows.append(_team_row(team.id, team.force, draft) | {"blurb": team.blurb.render(language)})
    return rows


@router.get("/teams/random")
def random_team(library: Shelf, points: int = 300, seed: int | None = None, rules: str = "2021") -> TeamRow:
    force = library.random_force(points, Random(seed), rules)
    return _team_row("", force, replace(draft_of(force), points=points, rules=rules))


@router.get("/teams")
def my_teams(library: Shelf, caller: Caller) -> list[TeamRow]:
    return [_saved_row(team, library, caller) for team in library.teams.owned_by(owners_of(caller))]


@router.post("/teams", status_code=201)
def add_team(draft: TeamDraft, library: Shelf, caller: Caller) -> TeamRow:
    """A team need not be legal to be saved."""
    check_size(draft)
    return _saved_row(library.teams.add(owner_of(caller), draft), library, caller)


@router.get("/teams/{team_id}")
def team(team_id: str, library: Shelf, caller: Caller, language: Language) -> TeamRow:
    """A saved or ready-made team. Anyone who has its id may read it."""
    if team_id in starter.teams():
        return next(row for row in ready_teams(language) if row["id"] == team_id)
    return _saved_row(find(library.teams, team_id), library, caller)


@router.put("/teams/{team_id}")
def change_team(team_id: str, draft: TeamDraft, library: Shelf, caller: Caller) -> TeamRow:
    check_size(draft)
    return _saved_row(library.teams.replace(find_own(library.teams, team_id, caller), draft), library, caller)


@router.delete("/teams/{team_id}", status_code=204)
def remove_team(team_id: str, library: Shelf, caller: Caller) -> None:
    library.teams.remove(find_own(library.teams, team_id, caller))


def _format_row(saved: Document[Format], caller: Visitor) -> FormatRow:
    return {"id": saved.id, "format": saved.value, "is_mine": saved.owner in owners_of(caller)}


@router.get("/formats")
def formats(library: Shelf, caller: Caller) -> list[FormatRow]:
    """The built-in formats, the host's and the visitor's own."""
    saved = library.formats.owned_by(owners_of(caller) | {HOST})
    built_in: list[FormatRow] = [
        {"id": key, "format": each, "is_mine": False} for key, each in BUILT_IN.items()
    ]
    return built_in + [_format_row(each, caller) for each in saved]


@router.post("/formats", status_code=201)
def add_format(body: Format, library: Shelf, caller: Caller) -> FormatRow:
    check_format(body)
    return _format_row(library.formats.add(owner_of(caller), body), caller)


@router.get("/formats/{format_id}")
def one_format(format_id: str, library: Shelf, caller: Caller) -> FormatRow:
    if format_id in BUILT_IN:
        return {"id": format_id, "format": BUILT_IN[format_id], "is_mine": False}
    return _format_row(find(library.formats, format_id), caller)


@router.put("/formats/{format_id}")
def change_format(format_id: str, body: Format, library: Shelf, caller: Caller) -> FormatRow:
    check_format(body)
    return _format_row(library.formats.replace(find_own(library.formats, format_id, caller), body), caller)


@router.delete("/formats/{format_id}", status_code=204)
def remove_format(format_id: str, library: Shelf, caller: Caller) -> None:
    library.formats.remove(find_own(library.formats, format_id, caller))
