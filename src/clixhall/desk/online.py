"""Online events: tables open for a round that has started, and their results come back.

Nothing calls back. Whenever an event is read or changed, `follow` brings it and its tables into line, so
a crash between the two loses nothing.
"""

from dataclasses import replace
from functools import partial

from clixhall.desk.ledger import Ledger, Stored
from clixhall.desk.setups import setup_of
from clixhall.language import InputError, say
from clixhall.library.library import Library
from clixhall.store.tokens import digest, new_token
from clixhall.table.tables import Tables
from clixhall.table.terms import ClockTerms, Outcome, Policy, Sitter, Terms
from clixhall.tournament import results
from clixhall.tournament.clock import MINUTE, Clock
from clixhall.tournament.records import Change, Ending, Event, Game, Kind, PlayerId, Result


def seat_of(event: Event, game: Game, player: PlayerId, squad: int) -> int:
    return game.players.index(player) * event.settings.squads + squad


def result_of(event: Event, game: Game, outcome: Outcome) -> Result:
    squads = range(event.settings.squads)
    seats = {player: [seat_of(event, game, player, squad) for squad in squads] for player in game.players}
    conceders = {player for player in game.players if set(seats[player]) <= set(outcome.conceded)}
    points = [
        0 if player in conceders else sum(outcome.scores[seat] for seat in seats[player])
        for player in game.players
    ]
    order = sorted(
        game.players,
        key=lambda one: (
            set(outcome.winners).isdisjoint(seats[one]),
            one in conceders,
            event.player(one).lot,
        ),
    )
    ending = Ending.CONCESSION if conceders else Ending.PLAYED
    return results.result_for(event, game, order[0], points, ending, order)


def _seconds_left(clock: Clock, game: Game, now: int) -> int:
    return max(clock.left(now) + game.extra_minutes * MINUTE, 0)


def _current(event: Event, number: int, game: Game) -> Game | None:
    """The same game in a newer version of the event, if it is still to be decided there."""
    found = event.rounds[number - 1].game_of(game.players[0]) if number <= len(event.rounds) else None
    return found if found and found.is_open and found.players == game.players else None


def _noting_table(number: int, game: Game, table_id: str, event: Event) -> Change:
    if (current := _current(event, number, game)) is None or current.online:
        return Change(event, None)
    note = say("Round {round}: opened table {table} online.", round=number, table=current.table)
    return Change(event.with_game(number, current, replace(current, online=table_id)), note)


def _noting_outcome(number: int, game: Game, outcome: Outcome, event: Event) -> Change:
    if (current := _current(event, number, game)) is None or current.overruled:
        return Change(event, None)
    change = results.record(event, number, current.table, result_of(event, current, outcome))
    return change._replace(note=say("From the online table: {note}", note=change.note or ""))


def _open(
    event: Event, number: int, game: Game, clock: Clock, tables: Tables, library: Library, now: int
) -> str:
    """The id of the game's table; empty if it cannot open yet. Opening it again finds the same table."""
    seconds = _seconds_left(clock, game, now)
    try:
        setup = setup_of(event, number, game, library) if seconds else None
    except InputError:  # the library has lost a map or a unit; the desk shows the table as not open
        setup = None
    if setup is None:
        return ""
    table_id = digest(f"{event.seed}/table/{number}/{game.players}")[:16]
    terms = Terms(policy=Policy.EVENT, hints=False, hide_dials=True, clock=ClockTerms("round", seconds))
    sitters = [Sitter(force.name, token=new_token()) for force in setup.forces]
    tables.open(setup, sitters, terms, game_id=table_id, judge_token=new_token())
    if clock.paused_at is not None:
        tables.set_time(table_id, seconds, paused=True)
    return table_id


def follow(ledger: Ledger, stored: Stored, tables: Tables, library: Library, now: int) -> Stored:
    """Open the tables that are due, and record the games that have ended."""
    event = stored.event
    for each in event.rounds if event.settings.online else ():
        for game in each.games:
            if each.clock is None or game.kind is not Kind.MATCH or game.result or game.overruled:
                continue
            if not game.online:
                if table_id := _open(event, each.number, game, each.clock, tables, library, now):
                    stored, _ = ledger.change(
                        stored.id, "", partial(_noting_table, each.number, game, table_id)
                    )
            elif outcome := tables.outcome(game.online):
                stored, _ = ledger.change(stored.id, "", partial(_noting_outcome, each.number, game, outcome))
    return stored


def keep_time(before: Event, after: Event, tables: Tables, now: int) -> None:
    """Pass a pause, a restart or extra time on to the tables that it concerns."""
    for old, new in zip(before.rounds, after.rounds, strict=False):
        extra = {game.online: game.extra_minutes for game in old.games}
        for game in new.games:
            changed = old.clock != new.clock or extra.get(game.online) != game.extra_minutes
            if new.clock and game.online and game.is_open and changed:
                paused = new.clock.paused_at is not None
                tables.set_time(game.online, _seconds_left(new.clock, game, now), paused=paused)
