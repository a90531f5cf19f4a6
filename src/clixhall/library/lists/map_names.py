"""The maps that a list names. A force needs no map, so a doubtful one is only remarked on."""

import re
from collections.abc import Collection

from clixhall.language import Message, say
from clixhall.library.catalogue import Catalogue
from clixhall.library.names import plain_words
from clixhall.library.shelves import OWN_MAPS, Shelves


def maps_fitting(name: str, shelves: Shelves, catalogue: Catalogue) -> list[str]:
    """By `folder/file`, by the id of the map's unit, or by name, perhaps with its set in brackets."""
    for words in dict.fromkeys((name.strip(), re.sub(r"[(\[].*", "", name).strip())):
        unit = catalogue.units.get(words.casefold().partition(" ")[0])
        path = shelves.card(unit.id, catalogue).detail("map") if unit else words
        if found := catalogue.maps.get(path.casefold()):
            return [found.id]
        if path.startswith(OWN_MAPS) and shelves.own_maps.get(path.removeprefix(OWN_MAPS)):
            return [path]
        if ids := shelves.maps_named(words, catalogue):
            folders = plain_words(name).split()
            return [each for each in ids if each.partition("/")[0] in folders] or ids
    return []


def choose_map(
    line: int, name: str, ids: list[str], sets: Collection[str]
) -> tuple[list[str], list[Message]]:
    """Of several with one name, that of a set in the force is taken."""
    ids = sorted(ids, key=lambda each: each.partition("/")[0] not in sets)
    facts: dict[str, str | int] = {"line": line, "name": name[:80]}
    if not ids:
        return [], [say("Line {line}: the library has no map “{name}”, so it is left out.", **facts)]
    if len(ids) == 1:
        return ids, []
    facts |= {"id": ids[0], "others": ", ".join(ids[1:])}
    return ids[:1], [say("Line {line}: “{name}” is read as the map {id}, and not {others}.", **facts)]
