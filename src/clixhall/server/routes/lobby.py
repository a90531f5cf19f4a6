"""Opening tables, finding them, and taking seats at them."""

from random import Random
from typing import Annotated, Literal

from fastapi import APIRouter, Query
from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from clixhall.editions import ruleset
from clixhall.editions.scenarios import with_scenario
from clixhall.language import InputError, say
from clixhall.library.legality import breaches
from clixhall.library.library import Library
from clixhall.model.forces import Force, Setup
from clixhall.server.dependencies import Caller, Db, Language
from clixhall.server.opening import OPEN, GameKeys, Opening, seat_name, seat_token
from clixhall.server.seating import Hall, Viewer
from clixhall.server.shelf import Shelf
from clixhall.table import joining, keys, lists
from clixhall.table.errors import NoSuchTableError, NotAllowedError, StaleError
from clixhall.table.opening import TO_BE_BROUGHT
from clixhall.table.sheet import Status
from clixhall.table.table import Table
from clixhall.table.tables import NO_SUCH_TABLE
from clixhall.table.terms import HUMAN, JUDGE, SLOWEST_PACE, ClockTerms, Policy, Terms
from clixhall.table.views import TableSummary, summary

router = APIRouter(prefix="/api", tags=["games"])

USUAL_POINTS = 300
MOST_POINTS = 10_000
POINTS_STEP = 50
Page = Annotated[int, Query(ge=0, le=100_000)]


class NewSeat(BaseModel):
    force: str | None = None
    """A team list, `random:POINTS`, a ready team's id or `team:<id>`. An open seat may bring its own."""
    player: str = HUMAN
    name: str = ""
    team: Annotated[int, Field(ge=0, le=9)] | None = None


class NewClock(BaseModel):
    kind: Literal["round", "chess"]
    minutes: Annotated[float, Field(ge=0.02, le=100_000)]
    increment: Annotated[int, Field(ge=0, le=86_400)] = 0


class NewScenario(BaseModel):
    name: str
    dials: int = 1
    timer: int = 20
    by_computer: bool = True
    """Whether the big figure plays by its script, or the players decide for it."""
    unit: str | None = None
    """A unit of the library, instead of the stand-in for the big figure."""


class NewGame(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    seats: Annotated[list[NewSeat], Field(min_length=1, max_length=4)]
    """One is enough only against a scenario's big figure."""
    scenario: NewScenario | None = None
    partners: bool = False
    """Seats 1 and 3 against 2 and 4, for seats that name no `team`."""
    rules: str = "2021"
    map: str = "random"
    points: Annotated[int, Field(ge=1, le=MOST_POINTS)] | None = None
    """The build total; by default that of the largest force, rounded up."""
    round_limit: Annotated[int, Field(ge=1, le=999)] | None = None
    clock: NewClock | None = None
    private: bool = True
    hints: bool = True
    hide_dials: bool = False
    pace: Annotated[int, Field(ge=0, le=SLOWEST_PACE)] = 0
    seed: Annotated[str, Field(max_length=64)] | None = None
    """Repeats the dice, the map and the forces. Not for a game with an open seat."""


class Invitation(BaseModel):
    invitation: str | None = None
    """Not needed at a table that is listed in the lobby."""


class Claim(Invitation):
    name: str = ""
    force: str | None = None
    """For a seat that has none yet; by default a random one."""


class Claimed(TypedDict):
    id: str
    seat: int
    token: str


class Vacancy(TypedDict):
    table: TableSummary
    seat: int | None
    """The seat that this visitor can take; otherwise `refusal` says why there is none."""
    refusal: str


class Listing(TypedDict):
    tables: list[TableSummary]
    more: bool


def _force(library: Library, seat: NewSeat, number: int, random: Random, rules: str) -> Force:
    if seat.force is None and seat.player == OPEN:
        return TO_BE_BROUGHT
    try:
        return _playable(library, seat.force or "", random, rules)
    except InputError as error:
        raise InputError(say("Seat {n}: {problem}", n=number + 1, problem=error.message)) from error


def _playable(library: Library, text: str, random: Random, rules: str) -> Force:
    if not text.strip() or not (force := library.force(text, random, rules=rules)).figures:
        raise InputError(say("Give a force with at least one figure: a team list, or random:300."))
    joining.check_points(force, MOST_POINTS)
    return force


def _check_legal(force: Force, setup: Setup) -> None:
    """Friends may agree to any force, but those who meet in the lobby have agreed only to the rules."""
    if force == TO_BE_BROUGHT or setup.scenario:
        return
    if found := breaches(force, setup.build_total, setup.rules):
        raise InputError(say("A table in the lobby takes only legal forces. {breach}", breach=found[0]))


def _setup(body: NewGame, library: Library, language: str) -> Setup:
    ruleset(body.rules)
    scenario = body.scenario
    has_boss = scenario is not None and scenario.name != "beginners"
    rules = "classic" if has_boss else body.rules
    random = Random(body.seed)
    forces = [_force(library, seat, number, random, rules) for number, seat in enumerate(body.seats)]
    largest = max(force.points for force in forces)
    total = body.points or -(-largest // POINTS_STEP) * POINTS_STEP or USUAL_POINTS
    usual = [10 + (number % 2 if body.partners else number) for number in range(len(forces))]
    teams = tuple(
        team if seat.team is None else seat.team for seat, team in zip(body.seats, usual, strict=True)
    )
    if len(set(teams)) < 2 and not has_boss:
        raise InputError(say("A game needs at least two seats that are not on one team."))
    if scenario and not has_boss:  # it cuts the forces down now, so none can be brought later
        forces = [
            library.random_force(total, random, "2010") if each == TO_BE_BROUGHT else each for each in forces
        ]
    for number, seat in enumerate(body.seats):
        name = seat_name(seat.name, seat.player, number, language)
        forces[number] = joining.named_apart(forces[number], name, forces[:number])
    game_map = library.choose_map(body.map, random)
    partners = tuple(map(teams.index, teams)) if len(set(teams)) < len(teams) else ()
    setup = Setup(tuple(forces), rules, game_map, total, partners, round_limit=body.round_limit)
    if scenario is None:
        return setup
    card = library.card(scenario.unit) if scenario.unit else None
    terms = scenario.model_dump(include={"dials", "timer", "by_computer"})
    return with_scenario(setup, scenario.name, card=card, **terms)


@router.post("/games", status_code=201)
def create_game(body: NewGame, library: Shelf, opener: Opening) -> GameKeys:
    """The creator gets the tokens of the `human` seats, and a one-use invitation for each `open` one."""
    is_online = any(seat.player == OPEN for seat in body.seats)
    if is_online and body.seed is not None:
        raise InputError(say("The seed of a game against another person cannot be chosen."))
    wanted = body.clock
    clock = ClockTerms(wanted.kind, round(wanted.minutes * 60), wanted.increment) if wanted else None
    policy = Policy.FRIENDLY if is_online else Policy.PRACTICE
    terms = Terms(policy, body.hints, body.hide_dials, body.private, clock, body.pace)
    players = [(seat.name, seat.player) for seat in body.seats]
    setup = _setup(body, library, opener.language)
    if is_online and not body.private:
        for force in setup.forces:
            _check_legal(force, setup)
    return opener.open(setup, players, terms, seed=body.seed)


def _listing(found: list[lists.Listed], more: bool) -> Listing:
    return {"tables": [summary(*each) for each in found], "more": more}


@router.get("/lobby")
def lobby(
    database: Db, visitor: Caller, status: Literal["waiting", "running"] = "waiting", page: Page = 0
) -> Listing:
    """The tables that are not private, the latest first."""
    with database.read() as connection:
        return _listing(*lists.lobby(connection, Status(status), visitor.id, page))


@router.get("/games")
def my_games(
    database: Db, visitor: Caller, status: Literal["unfinished", "finished"] = "unfinished", page: Page = 0
) -> Listing:
    statuses = lists.UNFINISHED if status == "unfinished" else (Status.FINISHED,)
    with database.read() as connection:
        return _listing(*lists.games_of(connection, statuses, visitor.id, page))


@router.post("/games/{game_id}/vacancy")
def vacancy(game_id: str, body: Invitation, database: Db, visitor: Caller, language: Language) -> Vacancy:
    """Whether `claim` would give a seat. It changes nothing; a POST keeps the invitation out of logs."""
    with database.read() as connection:
        if (found := lists.one(connection, game_id, visitor.id)) is None:
            raise NoSuchTableError(NO_SUCH_TABLE)
        try:
            seat = joining.vacant_seat(connection, game_id, found.sheet, body.invitation)
        except (StaleError, NotAllowedError) as error:
            return {"table": summary(*found), "seat": None, "refusal": error.message.render(language)}
    return {"table": summary(*found), "seat": seat, "refusal": ""}


@router.post("/games/{game_id}/claim")
def claim(
    game_id: str, body: Claim, tables: Hall, library: Shelf, visitor: Caller, language: Language
) -> Claimed:
    """Take an open seat, and get its token."""
    seat = 0

    def sit(table: Table) -> None:
        nonlocal seat
        with tables.database.read() as connection:
            seat = joining.vacant_seat(connection, game_id, table.sheet, body.invitation)
        rules = table.sheet.rules
        force = _playable(library, body.force, Random(), rules) if body.force else None
        if force and not table.sheet.terms.private:
            _check_legal(force, table.setup)
        if force is None and not table.sheet.seats[seat].force:
            force = library.random_force(table.sheet.points, Random(), rules)
        name = seat_name(body.name, HUMAN, seat, language)
        joining.take_seat(table, seat, name, force, seat_token(visitor, game_id, seat), visitor.id)

    tables.change(game_id, sit)
    return {"id": game_id, "seat": seat, "token": seat_token(visitor, game_id, seat)}


@router.post("/games/{game_id}/keys")
def my_keys(game_id: str, tables: Hall, visitor: Caller, shown: Viewer) -> GameKeys:
    """The tokens of this visitor's seats. A token that is sent along makes its seat one of them."""
    if (sheet := tables.sheet(game_id)) is None:
        raise NoSuchTableError(NO_SUCH_TABLE)
    with tables.database.read() as connection:
        held = keys.held_by(connection, game_id, visitor.id) | (set() if shown is None else {(shown, False)})
        tokens = {
            (seat, invited): seat_token(visitor, game_id, seat, invitation=invited) for seat, invited in held
        }
        new = [
            seat
            for (seat, invited), token in tokens.items()
            if not invited and keys.seat_of(connection, game_id, token) is None
        ]
    for seat in new:
        tables.admit(game_id, seat, tokens[seat, False], visitor.id)
    return {
        "id": game_id,
        "seats": [
            {"token": tokens.get((seat, False)), "invitation": tokens.get((seat, True))}
            for seat in range(len(sheet.seats))
        ],
        "judge": tokens.get((JUDGE, False)),
    }


@router.delete("/games/{game_id}/keys", status_code=204)
def forget_game(game_id: str, tables: Hall, visitor: Caller) -> None:
    """Take a game that is over out of this visitor's list. The others who played keep it."""
    if (sheet := tables.sheet(game_id)) and not sheet.is_over:
        raise StaleError(say("This game is not over; concede it first."))
    with tables.database.write() as connection:
        keys.forget(connection, game_id, visitor.id)
