"""An edition's powers, keyphrases and team abilities. The words come from the engine."""

from collections.abc import Iterator
from typing import NamedTuple

from clixhall.editions import ruleset
from clixhall.engine.abilities import Ability
from clixhall.language import Message, say
from clixhall.model.powers import POWERS_BY_SLOT, SLOT_OF

_POWER_TITLES = {
    "speed": say("Speed powers"),
    "attack": say("Attack powers"),
    "defense": say("Defense powers"),
    "damage": say("Damage powers"),
}
_KIND_TITLES = {
    "keyphrase": say("Keyphrases and symbols"),
    "movement": say("Improved Movement"),
    "targeting": say("Improved Targeting"),
    "team": say("Team abilities"),
    "rule": say("Basic actions and rules"),
}
_FAMILY_EXAMPLES = ("passenger:1", "giant_reach:2", "safeguard:outwit")


class Section(NamedTuple):
    id: str
    title: Message
    abilities: list[Ability]


def sections(rules: str) -> Iterator[Section]:
    edition = ruleset(rules)
    for slot, powers in POWERS_BY_SLOT.items():
        yield Section(slot, _POWER_TITLES[slot], list(filter(None, map(edition.ability, powers))))
    known = {
        each.id: each for each in filter(None, map(edition.ability, (*edition.abilities, *_FAMILY_EXAMPLES)))
    }
    others = sorted(
        (each for each in known.values() if each.id not in SLOT_OF), key=lambda each: str(each.name)
    )
    for kind, title in _KIND_TITLES.items():
        fitting = [
            each for each in others if kind == (each.kind if each.kind in _KIND_TITLES else "keyphrase")
        ]
        yield Section(kind, title, fitting)
