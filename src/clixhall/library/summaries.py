"""What is kept in memory of each unit and map: enough to search and choose without opening it."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from clixhall.library.names import name_key, plain_words
from clixhall.model.cards import Card, Click, StartingLine
from clixhall.model.maps import TERRAIN_LETTERS, GameMap
from clixhall.model.powers import SLOT_OF, SLOTS, STANDARD_POWERS, special

SUMMARY_VERSION = 1
"""Raise it when a summary changes; stored ones are then made again from their units and maps."""

_POWER_BY_WORDS = {power.replace("_", " "): power for power in STANDARD_POWERS}
_POWER = re.compile(rf"\b(?:{'|'.join(_POWER_BY_WORDS)})\b")
_LIST = rf"(?:(?:{_POWER.pattern}|and|or|either|both|the|stop) ?)+"
_GRANT = re.compile(rf"(?:^|(?<=can use )|(?<=can also use )|(?<=possesses ))({_LIST})")
_OF_OTHERS = re.compile(r"\b(?:that|who|which|characters|if(?: \w+){1,3}) can use $")


class UnitSummary(NamedTuple):
    id: str
    name: str
    type: str
    set_id: str
    number: str
    rarity: str
    prices: Sequence[int]
    teams: Sequence[str]
    keywords: Sequence[str]
    properties: Sequence[str]
    size: int
    range: int
    values: Sequence[int]
    """Speed, attack, defense and damage on its first starting click; empty without a dial."""
    first_powers: str
    """On any starting click, granted ones too. Like all words here, each has a space before and after."""
    all_powers: str
    fieldable: Sequence[int]
    """The starting lines that a random force may use."""
    name_key: str
    name_words: str
    words: str
    """Its names, ids, keywords and card text."""
    digest: str = ""
    is_own: bool = False


class MapSummary(NamedTuple):
    id: str
    name: str
    set_name: str
    date: str
    width: int
    height: int
    kind: str
    """`indoor`, `outdoor` or `mixed`."""
    terrain: Sequence[str]
    """The kinds of square that it has, and `elevated` and `walls`."""
    has_rules: bool
    has_four_areas: bool


class SetInfo(NamedTuple):
    id: str
    name: str
    released: str = ""
    """An ISO date, if it is known."""


def granted_powers(text: str) -> set[str]:
    """The powers that a text seems to give its unit. This is for searching; play uses the compiler."""
    found = set()
    for sentence in map(plain_words, re.split(r"\. |//|(?<!PROTECTED)(?<!Protected)(?<!SAFEGUARD):", text)):
        for grant in _GRANT.finditer(sentence):
            if not _OF_OTHERS.search(sentence[max(0, grant.start() - 80) : grant.start()]):
                found |= {_POWER_BY_WORDS[words] for words in _POWER.findall(grant[1])}
    return found


def _powers_on(card: Card, clicks: list[Click], granted: list[set[str]]) -> str:
    shown = {power for click in clicks for power in click.powers}
    for text, powers in zip(card.texts, granted, strict=True):
        if text.type not in SLOTS or special(text.type) in shown:
            shown |= powers
    return f" {' '.join(sorted(power for power in shown if power in SLOT_OF or power == 'stop'))} "


def _is_fieldable(card: Card, line: StartingLine) -> bool:
    """A character that can fight alone from this line, and fits an ordinary starting area."""
    dial = card.dials[line.dial]
    clicks = [dial.by_number[number] for number in range(line.click, dial.last_from(line.click) + 1)]
    return (
        card.type == "character"
        and line.points >= 10
        and max(card.base) <= 2
        and not {"vehicle", "team"} & set(card.symbols)
        and all(click.is_normal for click in clicks)
        and bool(clicks[0].speed and clicks[0].attack)
    )


def summarise_unit(card: Card) -> UnitSummary:
    starts = [card.dials[line.dial].by_number[line.click] for line in card.lines]
    granted = [granted_powers(text.text) for text in card.texts]
    names = plain_words(card.name)
    parts = (
        card.name, card.id, card.set_id, card.number, card.number.lstrip("0"), card.real_name, *card.keywords,
        *card.teams, *card.properties, *(f"{text.name} {text.text}" for text in card.texts),
    )  # fmt: skip
    joined = {
        name_key(card.name),
        *map(name_key, re.findall(r"\w+(?:-\w+)+", f"{card.name} {card.keywords}")),
    }
    every_power = _powers_on(card, [click for dial in card.dials for click in dial.clicks], granted)
    return UnitSummary(
        card.id,
        card.name,
        card.type,
        card.set_id,
        card.number,
        card.rarity,
        [line.points for line in card.lines] or list(card.point_values),
        card.teams,
        card.keywords,
        card.properties,
        card.size,
        card.range,
        [getattr(starts[0], slot) or 0 for slot in SLOTS] if starts else [],
        _powers_on(card, starts, granted),
        every_power,
        [index for index, line in enumerate(card.lines) if _is_fieldable(card, line)],
        name_key(card.name),
        f" {names} ",
        f" {' '.join(sorted(joined))} {' | '.join(map(plain_words, parts))} |{every_power.replace('_', ' ')}",
    )


def summarise_map(game_map: GameMap) -> MapSummary:
    letters, roofs = set("".join(game_map.rows)), set("".join(game_map.indoor))
    terrain = [kind for kind, letter in TERRAIN_LETTERS.items() if letter in letters]
    return MapSummary(
        game_map.id,
        game_map.name,
        game_map.set_name,
        game_map.date,
        game_map.width,
        game_map.height,
        "mixed" if len(roofs) > 1 else "indoor" if "i" in roofs else "outdoor",
        terrain + ["elevated"] * bool(game_map.elevation) + ["walls"] * bool(game_map.walls),
        bool(game_map.special_rules),
        bool(game_map.starting_four),
    )
