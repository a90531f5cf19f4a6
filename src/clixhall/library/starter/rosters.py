"""The ready-made teams: four of 300 points, and two of 150 for a first game."""

from functools import cache

from clixhall.language import Message, say
from clixhall.library.starter.characters import SET_ID, cards
from clixhall.model.forces import Entry, Force
from clixhall.model.records import Record


class ReadyTeam(Record):
    id: str
    blurb: Message
    force: Force


_OBJECTS = ("light", "light", "heavy")
_TEAMS = (
    (
        "Lamplighters",
        "001 002 003 004 005 006",
        say("A balanced squad that shoots well and stays close to its captain."),
    ),
    (
        "Midnight Carnival",
        "007 008 009 010 011 012",
        say("Tricksters who hide, reroll dice and switch off their foes' powers."),
    ),
    ("Brass Foundry", "013 014 015 016 017 017", say("Armoured machines around a giant. Slow to fall.")),
    (
        "Drowned Court",
        "018 019 020 021 022",
        say("A colossal sea beast and a court that heals as it fights."),
    ),
    ("Gullhaven Watch", "023 024 025", say("A brawler, a marksman and a dog. Made for a first game.")),
    ("Rooftop Rats", "026 027 028", say("Three quick thieves. Made for a first game.")),
)


@cache
def teams() -> dict[str, ReadyTeam]:
    found = {}
    for name, numbers, blurb in _TEAMS:
        entries = tuple(Entry(cards()[SET_ID + number]) for number in numbers.split())
        team_id = name.lower().replace(" ", "-")
        found[team_id] = ReadyTeam(team_id, blurb, Force(name, entries, objects=_OBJECTS, theme=name))
    return found


def forces() -> dict[str, Force]:
    return {team_id: team.force for team_id, team in teams().items()}
