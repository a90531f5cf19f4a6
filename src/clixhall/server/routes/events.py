"""The tournament desk. An event's link lets anyone look; changing it takes its owner, the host or a key."""

import secrets
import time
from dataclasses import dataclass
from typing import Annotated, Literal

from fastapi import APIRouter, Body, Depends, Response
from pydantic import BaseModel, Field
from typing_extensions import TypedDict

from clixhall.desk import boosters, online, registration
from clixhall.desk.ledger import Holder, Ledger, NoSuchEventError, Stored
from clixhall.desk.requests import AnyRequest, Context, ForPlayer, Name, ReportResult, Request
from clixhall.desk.views import EventView, Viewer, event_view, tag_of
from clixhall.language import say
from clixhall.library.legality import BUILD_RULES
from clixhall.library.library import Library
from clixhall.play.card_views import CardView, card_view
from clixhall.server.dependencies import Bearer, Caller, Config, Db, Language, Visitor
from clixhall.server.errors import Refusal
from clixhall.server.seating import Hall
from clixhall.server.shelf import Shelf, or_404
from clixhall.store.tokens import digest, new_token
from clixhall.table.tables import Tables
from clixhall.table.terms import JUDGE
from clixhall.tournament import exports, roster
from clixhall.tournament.ages import modern_2013
from clixhall.tournament.announcement import headline
from clixhall.tournament.records import Change, Event, PlayerId
from clixhall.tournament.settings import LegalSets, Settings, check_settings
from clixhall.tournament.sheets import read_names, read_results
from clixhall.tournament.spreadsheet import sheet_text
from clixhall.tournament.swiss import RematchNeeded

router = APIRouter(prefix="/api/events", tags=["events"])

LISTED = 60
SHEETS = {
    "results": exports.results_sheet,
    "standings": exports.standings_sheet,
    "players": exports.players_sheet,
}


class Outcome(TypedDict):
    event: EventView
    warnings: list[str]


@dataclass
class Visit:
    """One request about one event, and who makes it."""

    ledger: Ledger
    library: Library
    tables: Tables
    stored: Stored
    caller: Visitor
    token: str | None
    language: str

    def __post_init__(self) -> None:
        self.holder = self.ledger.holders(self.stored.id).get(digest(self.token)) if self.token else None
        event = self.stored.event
        known = {Holder(None, judge.name) for judge in event.settings.judges}
        known |= {
            Holder(one.id, "", squad) for one in event.players for squad in range(event.settings.squads)
        }
        if self.token and self.holder not in known:
            raise Refusal(401, say("This link is no longer valid; ask a judge for a new one."))
        self.stored = online.follow(self.ledger, self.stored, self.tables, self.library, int(time.time()))

    @property
    def player(self) -> PlayerId | None:
        return self.holder.player if self.holder else None

    def must_judge(self) -> None:
        if not (self.holder.player is None if self.holder else self.caller.may_change(self.stored.owner)):
            raise Refusal(403, say("Only this event's organiser and judges may use its desk."))

    def viewer(self, *, as_judge: bool) -> Viewer:
        squad = self.holder.squad if self.holder else 0
        return Viewer(self.language, int(time.time()), as_judge, self.player, squad)

    def view(self, *, as_judge: bool, since: str = "") -> EventView | Response:
        stored, viewer = self.stored, self.viewer(as_judge=as_judge)
        if since == tag_of(stored.version, stored.event, viewer):
            return Response(status_code=204)
        return event_view(stored.id, stored.version, stored.event, viewer)

    def grant(self, request: Request, author: str, *, as_judge: bool) -> Outcome:
        context = Context(self.library, int(time.time()), as_judge)
        try:
            stored, change = self.ledger.change(
                self.stored.id, author, lambda event: request.apply(event, context)
            )
        except RematchNeeded as error:
            raise Refusal(409, error.message) from None
        online.keep_time(self.stored.event, stored.event, self.tables, context.now)
        stored = online.follow(self.ledger, stored, self.tables, self.library, context.now)
        return {
            "event": event_view(stored.id, stored.version, stored.event, self.viewer(as_judge=as_judge)),
            "warnings": [warning.render(self.language) for warning in change.warnings],
        }


def _visit(
    event_id: str, db: Db, library: Shelf, tables: Hall, caller: Caller, token: Bearer, language: Language
) -> Visit:
    ledger = Ledger(db)
    try:
        return Visit(ledger, library, tables, ledger.get(event_id), caller, token, language)
    except NoSuchEventError as error:
        raise Refusal(404, error.message) from None


AnyVisit = Annotated[Visit, Depends(_visit)]


def _judges_visit(visit: AnyVisit) -> Visit:
    visit.must_judge()
    return visit


JudgesVisit = Annotated[Visit, Depends(_judges_visit)]


class Summary(TypedDict):
    id: str
    name: str
    headline: str
    date: str
    players: int
    round: int
    finished: bool
    online: bool


@router.get("")
def my_events(db: Db, caller: Caller, language: Language) -> list[Summary]:
    """The caller's own, latest first; the host sees all."""
    return [
        {
            "id": stored.id,
            "name": stored.event.settings.name,
            "headline": headline(stored.event.settings).render(language),
            "date": stored.event.settings.date,
            "players": len(stored.event.players),
            "round": len(stored.event.rounds),
            "finished": stored.event.is_finished,
            "online": stored.event.settings.online,
        }
        for stored in Ledger(db).owned_by(None if caller.is_host else caller.id, LISTED)
    ]


class NewEvent(BaseModel):
    settings: Settings
    names: str = ""
    sheet: str | None = None
    """A results sheet to carry on from."""


class Created(TypedDict):
    id: str
    warnings: list[str]


@router.post("", status_code=201)
def create_event(
    body: NewEvent, db: Db, library: Shelf, caller: Caller, config: Config, language: Language
) -> Created:
    ledger = Ledger(db)
    if not caller.is_host and ledger.count(caller.id) >= config.limits.tables_per_visitor:
        raise Refusal(429, say("You have as many events as this server allows; delete an old one."))
    check_settings(body.settings)
    registration.check_terms(body.settings, library)
    change = Change(Event(body.settings, secrets.randbits(128)), say("Made the event."))
    if body.sheet is not None:
        sheet = read_results(sheet_text(body.sheet, "CSV"), body.settings, change.event.seed)
        change = Change(sheet.event, say("Made the event from a results sheet."), sheet.warnings)
    if names := read_names(body.names):
        change = change._replace(event=roster.add_players(change.event, names).event)
    note = say("{made} Players: {count}.", made=change.note or "", count=len(change.event.players))
    stored = ledger.create(change.event, caller.id, note)
    return {"id": stored.id, "warnings": [warning.render(language) for warning in change.warnings]}


class SetChoice(TypedDict):
    id: str
    name: str


class Choices(TypedDict):
    settings: Settings
    modern: LegalSets
    editions: list[str]
    sets: list[SetChoice]


@router.get("/choices")
def choices(library: Shelf) -> Choices:
    """The defaults of a new event, and what its form offers."""
    sets = sorted(library.catalogue.sets.values(), key=lambda info: info.released, reverse=True)
    return {
        "settings": Settings(""),
        "modern": modern_2013(),
        "editions": list(BUILD_RULES),
        "sets": [{"id": info.id, "name": info.name} for info in sets],
    }


@router.get("/first-click")
def first_click(unit: str, library: Shelf, language: Language) -> CardView:
    """A unit as it lies in an opened booster."""
    with or_404():
        return card_view(boosters.first_click(library.card(unit)), language)


@router.get("/{event_id}", response_model=EventView)
def public_view(visit: AnyVisit, since: str = "") -> EventView | Response:
    """What the room sees and, with a player's key, what that player sees. 204 if `since` is still its tag."""
    return visit.view(as_judge=False, since=since)


@router.get("/{event_id}/desk", response_model=EventView)
def judges_view(visit: JudgesVisit, since: str = "") -> EventView | Response:
    return visit.view(as_judge=True, since=since)


@router.delete("/{event_id}", status_code=204)
def delete_event(visit: AnyVisit) -> None:
    visit.caller.must_own(visit.stored.owner)
    visit.ledger.delete(visit.stored.id)


@router.post("/{event_id}/changes")
def change_event(visit: JudgesVisit, request: Annotated[AnyRequest, Body()]) -> Outcome:
    """A judge's change. 409 if a round needs rematches that were not allowed."""
    return visit.grant(request, visit.holder.name if visit.holder else "", as_judge=True)


@router.post("/{event_id}/requests")
def players_request(visit: AnyVisit, request: Annotated[AnyRequest, Body()]) -> Outcome:
    """What a player does for themselves. It takes their key, except to report a result at a shop."""
    event = visit.stored.event
    if not isinstance(request, ForPlayer):
        raise Refusal(403, say("Only this event's organiser and judges may use its desk."))
    is_open = isinstance(request, ReportResult) and event.settings.open_reports and not event.settings.online
    if request.player != visit.player and not is_open:
        raise Refusal(
            403 if visit.holder else 401, say("This takes the player's own link; ask a judge for it.")
        )
    return visit.grant(request, event.name(request.player), as_judge=False)


class Named(BaseModel):
    name: Name


class Key(TypedDict):
    key: str


@router.post("/{event_id}/entries", status_code=201)
def sign_up(visit: AnyVisit, body: Named) -> Key:
    def enter(event: Event) -> Change:
        if not event.settings.open_entry or event.rounds or event.pods:
            raise Refusal(403, say("This event is not taking entries by link; ask a judge."))
        return roster.add_players(event, [body.name])

    stored, _ = visit.ledger.change(visit.stored.id, roster.clean_name(body.name), enter)
    holder = Holder(stored.event.last_id)
    return {"key": visit.ledger.issue(stored.id, [holder])[holder]}


class WantedKeys(BaseModel):
    players: list[PlayerId] = Field(max_length=roster.MAX_PLAYERS)
    replace: bool = False
    """End these players' earlier keys."""


@router.post("/{event_id}/player-keys")
def player_keys(visit: JudgesVisit, body: WantedKeys) -> dict[PlayerId, list[str]]:
    """A key for each squad of each player. They cannot be shown again."""
    event, squads = visit.stored.event, range(visit.stored.event.settings.squads)
    holders = [Holder(event.player(player).id, "", squad) for player in body.players for squad in squads]
    keys = visit.ledger.issue(visit.stored.id, holders, replace=body.replace)
    return {player: [keys[Holder(player, "", squad)] for squad in squads] for player in body.players}


@router.post("/{event_id}/judge-keys")
def judge_key(visit: JudgesVisit, body: Named) -> Key:
    """It ends that judge's earlier key, and works for as long as the announcement names them."""
    if body.name not in (judge.name for judge in visit.stored.event.settings.judges):
        raise Refusal(422, say("The announcement names no judge called {name}.", name=body.name))
    holder = Holder(None, body.name)
    return {"key": visit.ledger.issue(visit.stored.id, [holder], replace=True)[holder]}


class WantedSeat(BaseModel):
    round: int
    table: int
    as_judge: bool = False


class SeatLink(TypedDict):
    game: str
    token: str
    address: str


@router.post("/{event_id}/seats")
def take_seat(visit: AnyVisit, body: WantedSeat) -> SeatLink:
    """A token for the key holder's own seat at an online table, or for its judge."""
    event, holder = visit.stored.event, visit.holder
    game = event.round(body.round).at_table(body.table)
    if body.as_judge:
        visit.must_judge()
        seat = JUDGE
    elif holder and holder.player is not None and holder.player in game.players:
        seat = online.seat_of(event, game, holder.player, holder.squad)
    else:
        raise Refusal(403 if holder else 401, say("This takes the player's own link; ask a judge for it."))
    if not game.online:
        raise Refusal(409, say("Table {table} is not open online.", table=game.table))
    # Derived from the event's key where there is one, so that asking again stores nothing more.
    token = digest(f"{visit.token}/{game.online}/{seat}") if visit.token else new_token()
    visit.tables.admit(game.online, seat, token)
    return {
        "game": game.online,
        "token": token,
        "address": f"/play/{game.online}?event={visit.stored.id}#key={token}",
    }


class LoggedChange(TypedDict):
    version: int
    at: float
    author: str
    text: str


@router.get("/{event_id}/log")
def event_log(visit: JudgesVisit) -> list[LoggedChange]:
    return [
        {
            "version": entry.version,
            "at": entry.at,
            "author": entry.author,
            "text": entry.note.render(visit.language),
        }
        for entry in visit.ledger.log(visit.stored.id)
    ]


@router.get("/{event_id}/sheets/{name}.csv")
def event_sheet(visit: AnyVisit, name: Literal["results", "standings", "players"]) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
    return Response(SHEETS[name](visit.stored.event), media_type="text/csv; charset=utf-8", headers=headers)
