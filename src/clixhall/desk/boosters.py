"""Boosters out of the library: a set to open virtual ones from, and real ones as a judge types them."""

import re
from dataclasses import replace

from clixhall.language import InputError, say
from clixhall.library.library import Library
from clixhall.library.names import number_key
from clixhall.library.summaries import UnitSummary
from clixhall.model.cards import Card, Dial, StartingLine
from clixhall.tournament.ages import is_named
from clixhall.tournament.records import Booster, Pull
from clixhall.tournament.settings import Settings

MAX_CONTENTS = 24
_CODE = r"!?[A-Za-z]*\d[\w.-]*"


_LIST_LINE = re.compile(r"\d+x .*|!?[A-Za-z]+\d\S* \d+\w*")
"""A count before an id, or points after one, which are not further collector numbers."""


def _pull(unit: UnitSummary) -> Pull:
    """The rating uses only what a drafter can see: the starting click's values and powers, and the price."""
    points = max(unit.prices, default=0)
    speed, attack, defense, damage = unit.values or (0, 0, 0, 0)
    rating = speed + 4 * attack + 4 * defense + 6 * damage + unit.range + 2 * len(unit.first_powers.split())
    return Pull(unit.name, unit.id, points, unit.rarity, tuple(unit.keywords), rating - points // 8)


def _set_units(settings: Settings, library: Library) -> list[UnitSummary]:
    catalogue = library.catalogue
    keys = (key for key, info in catalogue.sets.items() if is_named(settings.booster_set, info))
    return catalogue.units_by_set.get(next(keys, ""), []) if settings.booster_set else []


def stock(settings: Settings, library: Library) -> list[Pull]:
    """The figures that the event's set packs in boosters: not team-up cards, nor colossal ones."""
    units = (
        unit for unit in _set_units(settings, library) if unit.fieldable and "team_up" not in unit.properties
    )
    return list(map(_pull, units))


def read_booster(text: str, settings: Settings, library: Library) -> Booster:
    """Collector numbers of the event's set, ids, or lines of a team list. `!` marks a faulty figure."""
    catalogue, pulls = library.catalogue, []
    numbered = {number_key(unit.number): unit for unit in _set_units(settings, library)}
    for line in filter(None, map(str.strip, text.splitlines())):
        is_codes = re.fullmatch(rf"{_CODE}(?:[\s,;]+{_CODE})*[,;]?", line) and not _LIST_LINE.fullmatch(line)
        for item in re.findall(_CODE, line) if is_codes else [line]:
            name = item.strip("! ")
            if unit := numbered.get(number_key(name)):
                found = [unit]
            elif name.isdecimal():
                raise InputError(
                    say("The event's booster set has no number {number}; give the unit's id.", number=name)
                )
            else:
                reading = library.read_list(name)
                if reading.doubts or not reading.draft.entries:
                    raise InputError(
                        next(iter(reading.doubts), say("“{name}” is not in the library.", name=name[:60]))
                    )
                found = [catalogue.units[pick.unit.casefold()] for pick in reading.draft.entries]
            pulls += [
                replace(_pull(unit), faulty=item.startswith("!") or item.endswith("!")) for unit in found
            ]
            if len(pulls) > MAX_CONTENTS:
                raise InputError(say("A booster holds at most {most} things.", most=MAX_CONTENTS))
    return tuple(pulls)


def first_click(card: Card) -> Card:
    """A card as drafters may see it: turned to its starting click (4.6.2.3)."""
    if not card.lines:
        return card
    line = card.lines[0]
    click = card.dials[line.dial].by_number[line.click]
    return replace(card, dials=(Dial((click,)),), lines=(StartingLine(line.points, line.click),))
