"""The renderer's entry points, and the small words that its parts share."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import fields
from functools import singledispatch

from clixhall.engine.nodes import Effect
from clixhall.model.powers import TEAM_ABILITIES
from clixhall.model.records import Record

_HOLDER = ContextVar("holder", default="this character")
_SPECIAL = {
    "leap_climb": "Leap/Climb",
    "phasing_teleport": "Phasing/Teleport",
    "earthbound_neutralized": "Earthbound/Neutralized",
    "blades_claws_fangs": "Blades/Claws/Fangs",
    "penetrating_psychic_blast": "Penetrating/Psychic Blast",
    "energy_shield_deflection": "Energy Shield/Deflection",
    "stop": "STOP",
    "duo": "Duo Attack",
    "$power": "the chosen power",
    "*": "any power or ability",
    "kind:team": "team abilities",
    "kind:power": "standard powers",
    "kind:special": "special powers",
    "kind:movement": "Improved Movement",
    "kind:targeting": "Improved Targeting",
}
_FAMILIES = {
    "move": "Improved Movement: {}",
    "target": "Improved Targeting: {}",
    "passenger": "Passenger: {}",
    "giant_reach": "Giant Reach: {}",
}


@singledispatch
def english(node: object) -> str:
    """A node as part of a sentence. One with no rendering is spelt out from its fields."""
    if own := getattr(node, "english", None):
        return str(own())
    if isinstance(node, tuple):
        return listing(map(english, node))
    if not isinstance(node, Record):
        return str(node)
    name = re.sub(r"(?<!^)(?=[A-Z])", " ", type(node).__name__).lower()
    parts = [
        f"{each.name}: {english(getattr(node, each.name))}"
        for each in fields(node)
        if getattr(node, each.name) != each.default
    ]
    return f"{name} ({'; '.join(parts)})" if parts else name


renders = english.register


def sentence(node: object) -> str:
    words = english(node)
    return words[:1].upper() + words[1:] + "." * (not words.endswith((".", '."')))


def paragraph(effects: Iterable[Effect], protected: Iterable[str] = ()) -> str:
    from clixhall.effects.english.standing import statements  # it is built on this module

    guard = listing(map(ability_name, protected))
    return " ".join(
        [*map(sentence, statements(tuple(effects))), *([f"Protected: {guard}."] if guard else [])]
    )


def holder() -> str:
    """What `me` is called here."""
    return _HOLDER.get()


@contextmanager
def held_by(words: str) -> Iterator[None]:
    before = _HOLDER.set(words)
    try:
        yield
    finally:
        _HOLDER.reset(before)


def listing(items: Iterable[str], last: str = "and") -> str:
    *rest, final = list(items) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def counted(amount: object, noun: str) -> str:
    if isinstance(amount, int):
        return f"{amount} {noun}{'s' * (amount != 1)}"
    return f"a number of {noun}s equal to {english(amount)}"


def ability_name(ability: str) -> str:
    kind, _, rest = ability.partition(":")
    title = (rest or kind).replace("_", " ").title()
    if ability in _SPECIAL:
        return _SPECIAL[ability]
    if kind in ("safeguard", "protected"):
        return f"{'SAFEGUARD' if kind == 'safeguard' else 'Protected'}: {ability_name(rest)}"
    if kind == "slot":
        return f"{rest} powers"
    if ability in TEAM_ABILITIES:
        return f"the {title} team ability"
    if ability in ("tiny", "giant", "colossal"):
        return f"the {title} symbol"
    return _FAMILIES.get(kind, "{}").format(title)


def as_an_option(words: str) -> str:
    """ "You may" goes before a command. Before a statement it takes "choose that"."""
    if words.startswith("this character may "):
        return words
    is_a_statement = words.startswith(
        ("this ", "until ", "for ", "if ", "after ", "with ", "instead ", "that ", "the ")
    )
    return f"you may {'choose that ' * is_a_statement}{words}"
