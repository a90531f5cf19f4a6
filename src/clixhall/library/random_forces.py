"""Random legal forces."""

from bisect import bisect_right
from collections.abc import Sequence
from random import Random

from clixhall.language import InputError, say
from clixhall.library.card_rules import card_breaches
from clixhall.library.legality import build_rules
from clixhall.library.rows import key_of
from clixhall.library.shelves import Shelves
from clixhall.model.cards import Card
from clixhall.model.forces import Entry, Force

MAX_POINTS = 10_000
_TRIES = 300
_ONE_TO_A_FORCE = {"prime", "title"}


def _clashes(card: Card, entries: list[Entry], allows_copies: bool) -> bool:
    return any(
        _ONE_TO_A_FORCE.intersection(card.properties, entry.card.properties)
        or (card.name == entry.card.name and (not allows_copies or "unique" in card.properties))
        for entry in entries
    )


def name_for(figures: Sequence[Entry]) -> str:
    leader = max(figures, key=lambda entry: entry.points).card.name
    return f"{leader} & Co." if figures[1:] else leader


def random_force(shelves: Shelves, points: int, random: Random, rules: str) -> Force:
    """Characters worth 90% of the points or more. The same library and seed give the same force."""
    if not 1 <= points <= MAX_POINTS:
        raise InputError(say("A random force must have from 1 to {limit} points.", limit=MAX_POINTS))
    catalogue = shelves.catalogue
    terms, lines = build_rules(rules), catalogue.fieldable
    for attempt in range(_TRIES):
        allows_copies = attempt > _TRIES // 2  # only a small library needs them
        entries: list[Entry] = []
        left, clashes = points, 0
        while left * 20 > points and clashes < 50:
            affordable = bisect_right(lines, left, key=lambda line: line[0])
            if not affordable:
                break
            price, unit_id, line = lines[random.randrange(affordable)]
            powers = catalogue.units[key_of(unit_id)].all_powers.split()
            if not terms.barred_powers.isdisjoint(powers) or _clashes(
                card := shelves.card(unit_id, catalogue), entries, allows_copies
            ):
                clashes += 1
            else:
                entries.append(Entry(card, line))
                left -= price
        if left * 10 <= points and not (allows_copies and any(card_breaches(Force("", tuple(entries))))):
            entries.sort(key=lambda entry: -entry.points)
            return Force(name_for(entries), tuple(entries), objects=terms.usual_objects)
    raise InputError(say("The library's characters do not add up to about {points} points.", points=points))
