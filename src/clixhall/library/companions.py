"""Which bystanders and objects a card may generate. No field links them, so ids and names must."""

import re

from clixhall.library.catalogue import Catalogue
from clixhall.library.names import plain_words
from clixhall.library.summaries import UnitSummary
from clixhall.model.cards import Card

_GENERATED = ("bystander", "object", "equipment")
_COLOUR = re.compile(r"\b(green|yellow|red|orange|blue|indigo|violet|white|black)\b")
_CORPS = {"sinestro": "yellow", "sapphire": "violet"}
_NAMED_BYSTANDER = re.compile(r"((?:\w+ ){1,4})bystander")


def companion_ids(card: Card, catalogue: Catalogue) -> list[str]:
    text = f" {plain_words(' '.join(each.text for each in card.texts))} "
    if not text.strip():
        return []
    neighbours = [
        unit
        for set_id in dict.fromkeys((card.set_id.casefold(), card.set_id.casefold().removeprefix("ff")))
        for unit in catalogue.units_by_set.get(set_id, ())
        if unit.type in _GENERATED and unit.id != card.id
    ]
    found = [unit for unit in neighbours if _extends(unit, card)]
    for unit in neighbours:
        is_new = all(unit.name_key != each.name_key for each in found)
        if is_new and (_is_named(unit, card, text) or _is_construct(unit, card, text)):
            found.append(unit)
    for words in _NAMED_BYSTANDER.findall(text):
        keys = ["".join(words.split()[start:]) for start in range(4)]
        if not any(unit.name_key in keys for unit in found):
            elsewhere = (unit for key in keys if key for unit in catalogue.units_by_name.get(key, ()))
            found += [unit for unit in elsewhere if unit.type == "bystander" and unit.id != card.id][:1]
    return [unit.id for unit in found]


def _extends(unit: UnitSummary, card: Card) -> bool:
    """052bta belongs to 052, to its team-up 052.1, and to 052a and 052b."""
    number = card.number.partition(".")[0]
    stems = {number, re.sub("(?<=[0-9])[a-z]$", "", number)}
    endings = {unit.number.removeprefix(stem) for stem in stems if stem and unit.number.startswith(stem)}
    return unit.set_id == card.set_id and any(re.fullmatch("bt.?|t[a-z]|obj", each) for each in endings)


def _is_named(unit: UnitSummary, card: Card, text: str) -> bool:
    """A card names itself all the time, so a namesake counts only when it is called a bystander."""
    name = unit.name_words.rstrip()
    if name in f" {plain_words(card.name)}":
        return f"{name} bystander" in text
    return f"{name} " in text or f"{name}s " in text


def _is_construct(unit: UnitSummary, card: Card, text: str) -> bool:
    colour = re.search(r"\((\w+)\)$", unit.name.lower())
    if not colour or " construct" not in text:
        return False
    name = plain_words(card.name)
    wanted = (
        _COLOUR.findall(name) or [_CORPS[each] for each in _CORPS if each in name] or _COLOUR.findall(text)
    )
    return colour[1] in wanted
