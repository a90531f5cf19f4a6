"""Which sets belong to the Modern Age (2.1), and which to no age at all (2.4)."""

import json
import re
from functools import cache
from pathlib import Path

from clixhall.library.names import name_key
from clixhall.library.summaries import SetInfo
from clixhall.model.codec import decode
from clixhall.tournament.settings import LegalSets

_OTHER_LINES = re.compile(
    "assassinscreed|bioshock|dota|fellowshipof|gearsofwar|halo|hobbit|ironmaiden|kickass|loneranger|lordof"
    "|mageknight|ninjaturtles|orville|pacificrim|returnoftheking|startrek|twotowers|undead|wwe|yugioh"
)
"""Set data does not name a publisher, so a set is Marvel, DC or Street Fighter unless its name says this."""


@cache
def modern_2013() -> LegalSets:
    return decode(LegalSets, json.loads(Path(__file__).with_name("modern_2013.json").read_text("utf-8")))


def is_named(entry: str, info: SetInfo) -> bool:
    """Whether `entry`, which is an id, a name or "Name [id]", means this set."""
    if bracket := re.search(r"\[(.+)\]", entry):
        return bracket[1].strip().casefold() == info.id.casefold()
    return name_key(entry) in (name_key(info.id), name_key(info.name))


def is_modern(info: SetInfo, legal: LegalSets | None) -> bool:
    legal = legal or modern_2013()
    if any(is_named(entry, info) for entry in legal.sets):
        return True
    return (
        bool(legal.later_than)
        and info.released > legal.later_than
        and not _OTHER_LINES.search(name_key(info.name))
    )


def is_ships(set_name: str) -> bool:
    key = name_key(set_name)
    return "startrektactics" in key and "awayteam" not in key
