"""Which cards a card's text may bring into the game. No field links them, so ids and names must."""

import re
from collections.abc import Iterator

from clixhall.library.catalogue import Catalogue
from clixhall.library.names import plain_words
from clixhall.library.summaries import UnitSummary
from clixhall.model.cards import Card

_GENERATED = ("bystander", "object", "equipment")
_COLOUR = re.compile(r"\b(green|yellow|red|orange|blue|indigo|violet|white|black)\b")
_CONSTRUCT = re.compile(_COLOUR.pattern + " construct")
_CORPS = {"sinestro": "yellow", "sapphire": "violet"}
_NAMED_BYSTANDER = re.compile(r"((?:\w+ ){1,4})bystander")
_NUMBERED = re.compile(r"(\w*)\W{0,3}#([a-z]{0,2}[0-9]{3}[a-z]?) ([^#]{1,60})", re.IGNORECASE)
_FAMILY = re.compile(r" any (?:other |one )?((?:\w+ ){1,3}?)equipment ")
_EXTENSION = re.compile("bt.?|t[a-z]|obj")


def companion_ids(card: Card, catalogue: Catalogue) -> list[str]:
    printed = " ".join(each.text for each in card.texts)
    if not (text := f" {plain_words(printed)} ").strip():
        return []
    sets = dict.fromkeys((card.set_id.casefold(), card.set_id.casefold().removeprefix("ff")))
    units = (unit for set_id in sets for unit in catalogue.units_by_set.get(set_id, ()))
    neighbours = [unit for unit in units if unit.type in _GENERATED and unit.id != card.id]
    found = list(_extensions(card, neighbours))
    own_name, colours = f" {plain_words(card.name)}", _colours(card, text)
    for unit in neighbours:
        if unit.type == "equipment" and any(f" {plain_words(part)} " in text for part in _parts(unit.name)):
            found.append(unit)
        is_wanted = _is_named(unit, own_name, text) or unit.name.lower().endswith(colours)
        if is_wanted and all(unit.name_key != each.name_key for each in found):
            found.append(unit)
    for words in _NAMED_BYSTANDER.findall(text) if "bystander" in text else ():
        keys = ["".join(words.split()[start:]) for start in range(4)]
        if not any(unit.name_key in keys for unit in found):
            elsewhere = (unit for key in keys if key for unit in catalogue.units_by_name.get(key, ()))
            found += [unit for unit in elsewhere if unit.type == "bystander" and unit.id != card.id][:1]
    for family in _FAMILY.findall(text):
        found += (unit for unit in neighbours if unit.type == "equipment" and _is_of_family(unit, family))
    found += _numbered(card, printed, catalogue) if "#" in printed else ()
    return list(dict.fromkeys(unit.id for unit in found))


def _extensions(card: Card, neighbours: list[UnitSummary]) -> Iterator[UnitSummary]:
    """052bta belongs to 052, to its team-up 052.1, and to 052a and 052b."""
    number = card.number.partition(".")[0]
    stems = tuple({number, re.sub("(?<=[0-9])[a-z]$", "", number)} - {""})
    for unit in neighbours:
        if unit.set_id == card.set_id and unit.number.startswith(stems):
            endings = (unit.number.removeprefix(stem) for stem in stems if unit.number.startswith(stem))
            if any(map(_EXTENSION.fullmatch, endings)):
                yield unit


def _parts(name: str) -> list[str]:
    """A card may name "Time Ring (Cosmic Ring)" by either part, and several may have one name."""
    return [part for part in re.split(r"[()]", name) if len(part.split()) > 1]


def _is_named(unit: UnitSummary, own_name: str, text: str) -> bool:
    """A card names itself all the time, so a namesake counts only when it is called a bystander."""
    name = unit.name_words.rstrip()
    if name not in text:
        return False
    return f"{name} bystander" in text if name in own_name else f"{name} " in text or f"{name}s " in text


def _colours(card: Card, text: str) -> tuple[str, ...]:
    """The endings of the names of the constructs that it makes."""
    if " construct" not in text:
        return ()
    name = plain_words(card.name)
    corps = [colour for each, colour in _CORPS.items() if each in name]
    colours = _CONSTRUCT.findall(text) or _COLOUR.findall(name) or corps or _COLOUR.findall(text)
    return tuple(f"({colour})" for colour in colours)


def _is_of_family(unit: UnitSummary, family: str) -> bool:
    """A summary has no keyphrases, so a one-word family takes all the set's equipment; play sorts it out."""
    return f" {family}equipment " in unit.words or family.count(" ") == 1


def _numbered(card: Card, printed: str, catalogue: Catalogue) -> Iterator[UnitSummary]:
    """As in "AB #004 Guard". Sets are abbreviated freely, so number and name decide, then the nearest set."""
    for set_name, number, rest in _NUMBERED.findall(printed):
        words, number = plain_words(rest).split()[:8], number.casefold()
        keys = ("".join(words[:length]) for length in range(len(words), 0, -1))
        named = (unit for key in keys for unit in catalogue.units_by_name.get(key, ()))
        units = [unit for unit in named if unit.number.casefold() == number]
        near = [
            unit
            for set_id in (
                set_name.casefold(),
                card.set_id.casefold(),
                card.set_id.casefold().removeprefix("ff"),
            )
            for unit in units
            if unit.set_id.casefold() == set_id
        ]
        yield from near[:1] or (units if len(units) == 1 else ())
