"""Whatever is asked of an event, and in whatever order, it can still be shown, stored and exported."""

from contextlib import suppress
from typing import get_args

from pydantic import TypeAdapter, ValidationError

from clixhall.desk.requests import AnyRequest, Context
from clixhall.desk.views import Viewer, event_view
from clixhall.language import InputError
from clixhall.library.library import Library
from clixhall.model.codec import decode, encode
from clixhall.tournament import exports
from clixhall.tournament.records import Event
from clixhall.tournament.settings import Format, Settings
from clixhall.tournament.sheets import read_names, read_results
from clixhall.tournament.spreadsheet import sheet_text
from tests.fixtures.damage import fuzz
from tests.fixtures.tournaments import event_of, play_rounds

KINDS = get_args(get_args(AnyRequest)[0])
TERMS = [
    {"rounds": 1, "cut": 4},
    {"rounds": 2, "event_dials": True},
    *({"format": each, "booster_set": "hall", "boosters": 1, "booster_size": 2} for each in list(Format)[2:]),
]
ONWARD = [
    "pair",
    "result",
    "result",
    "result",
    "cut",
    "make_pods",
    "open_boosters",
    "start_draft",
    "pick",
    "pick",
]
"""Asked for more often than the rest, so that events get to their later stages."""


def request_for(event, damage):
    """A request that is likely to be granted."""
    verbs = {verb: kind for kind in KINDS for verb in get_args(kind.model_fields["do"].annotation)}
    verb = damage.choice(ONWARD if damage.random() < 0.5 else list(verbs))
    games = [game for each in event.rounds[-1:] for game in each.games if game.players]
    game = damage.choice([game for game in games if game.is_open] or games or [None])
    players = list(game.players) if game else [1, 2]
    one, other = damage.randint(1, 5), damage.randint(1, 5)
    values = {
        "do": verb, "round": len(event.rounds) + (verb == "pair"), "table": game.table if game else 1,
        "player": one, "other": other, "opponent": other, "players": players, "winner": players[0],
        "points": [50 * n for n in range(len(players), 0, -1)], "settings": encode(event.settings),
        "ending": damage.choice(("played", "played", "concession", "forfeit")), "rematches": True,
        "names": "Zoë", "name": "Yan", "lists": ["hall001"], "contents": "hall001\nhall002", "cards": ["Fog"],
        "card": "Fog", "prizes": ["Cup"], "size": 4, "minutes": 5, "number": damage.randint(1, 2),
        "index": damage.randint(0, 1), "pod": damage.randint(0, 1), "computers": True,
    }  # fmt: skip
    return {name: values[name] for name in verbs[verb].model_fields if name in values}


def check_whole(event):
    assert decode(Event, encode(event)) == event
    event_view("id", 1, event, Viewer("en", 100, True, None, 0))
    event_view("id", 1, event, Viewer("en", 100, False, next((each.id for each in event.players), None), 0))
    assert exports.results_sheet(event) and exports.standings_sheet(event)


def test_requests():
    context, parse = Context(Library(), 100, True), TypeAdapter(AnyRequest).validate_python

    def attempt(damage):
        event = event_of(damage.randint(4, 5), **damage.choice(TERMS))
        for _ in range(60):
            body = request_for(event, damage)
            with suppress(InputError, ValidationError):
                request = parse(damage.to_value(body) if damage.random() < 0.3 else body)
                damage.done[:] = [request]
                event = request.apply(event, context).event
        check_whole(event)

    fuzz(attempt, 20)


def test_result_sheets_and_player_lists():
    sheet = exports.results_sheet(play_rounds(event_of(5), 2))

    def attempt(damage):
        text = sheet_text(damage.to_bytes(sheet), "f")
        assert all(read_names(text))
        check_whole(read_results(text, Settings("Night")).event)

    fuzz(attempt, 200)
