"""What a written tree must satisfy beyond its shape, so that it means something and cannot stall a game."""

import re
from collections.abc import Callable, Collection, Iterator
from difflib import get_close_matches

from clixhall.cardtext.readings.terms import refuse
from clixhall.cardtext.readings.vocabulary import name_of, parts_of
from clixhall.effects.acting import Let
from clixhall.effects.amounts import Number
from clixhall.effects.elements.markers import KINDS
from clixhall.effects.elements.permissions import PERMISSIONS
from clixhall.effects.flow import Choose, ForEach, SetNumber
from clixhall.effects.measures import NAMED_TOKEN, OPERATORS
from clixhall.effects.selectors import AllOf, AnyOf, Except, Named
from clixhall.effects.trees import walk
from clixhall.engine.nodes import Effect, Selector
from clixhall.engine.terms import Key, Quantity
from clixhall.language import Message, say
from clixhall.model.cards import SIZES, Value
from clixhall.model.powers import STANDARD_POWERS, TEAM_ABILITIES
from clixhall.model.records import Record
from clixhall.model.state import OBJECT_KINDS

MOST_DICE = 6
MOST_LOOPS = 7
"""Each level of choosing figures by other figures multiplies the work of a query."""

_KEYPHRASES = (
    "flight", "swim", "tiny", "giant", "colossal", "great_size", "colossal_stamina", "indestructible",
    "indomitable", "sharpshooter", "transporter", "duo", "vehicle", "move:indoor_blocking", "wild_card",
)  # fmt: skip
_ACTIONS = (
    "move",
    "close",
    "range",
    "close_destroy",
    "range_destroy",
    "close_object",
    "range_object",
    "equip",
)
ABILITIES = frozenset(
    (*STANDARD_POWERS, *TEAM_ABILITIES, *(key.value for key in Key), *_KEYPHRASES, *_ACTIONS, *PERMISSIONS)
)
_WITH_A_PARAMETER = re.compile(
    r"(passenger|giant_reach):[0-9]{1,2}|(safeguard|kind|slot|protected):\w+|\$\w+|\*"
)
_POWER_NUMBER = re.compile(rf"roll:\w+|({'|'.join(STANDARD_POWERS)}):\w+|\$\w+")

FIGURE_NAMES = (
    "subject", "other", "attacker", "target", "hit", "missed", "damaged", "chosen", "passed", "carried",
    "placed", "generated", "replacement", "giver",
)  # fmt: skip
NUMBER_NAMES = ("roll", "amount", "squares", "straight", "spare", "removed", "number")
_MEASURES = (
    "tokens",
    "points",
    "cost",
    "click",
    "clicks lost",
    "squares moved",
    "size",
    *Value,
    *(f"printed {each}" for each in Value),
)
_TERRAINS = (
    "hindering",
    "water",
    "blocking",
    "clear",
    "elevated",
    "grounded",
    "indoor",
    "outdoor",
    "debris",
    "wall",
)

_Choices = tuple[Collection[str], Callable[[str], object] | None]
_ABILITY: _Choices = (ABILITIES, _WITH_A_PARAMETER.fullmatch)
_CHOICES: dict[str, _Choices] = {
    "ability": _ABILITY,
    "power": _ABILITY,
    "powers": _ABILITY,
    "choose_power.among": _ABILITY,
    "op": (OPERATORS, None),
    "what": (_MEASURES, lambda word: word.startswith(NAMED_TOKEN)),
    "quantity": ((*Value, *Quantity), _POWER_NUMBER.fullmatch),
    "size": (SIZES, None),
    "per": (("turn", "round", "game"), None),
    "period": (("turn", "game", "since", "last"), None),
    "role.name": (("attacker", "target", "hit", "missed", "evaded", "damaged"), None),
    "terrain": (_TERRAINS, None),
    "terrain.kind": (_TERRAINS, None),
    "starting_area.whose": (("own", "opposing", "any"), None),
    "lay.kinds": (KINDS, None),
    "lay_markers.kind": (KINDS, None),
    "markers.kinds": (KINDS, None),
    "take_up.kinds": (OBJECT_KINDS, None),
    "listed.by": (("name", "keyword", "theme"), None),
    "replace.click": (("start", "last", "offset", "orange"), None),
}
"""The words that a part may hold, by its name or by `word.part`."""


def _unknown(word: str, choices: Collection[str]) -> Message:
    if close := get_close_matches(word.casefold(), sorted(map(str, choices)), 1, 0.7):
        return say("“{given}” is not known here; did you mean {word}?", given=word[:40], word=close[0])
    if len(choices) > 20:
        return say("“{name}” is not known here.", name=word[:40])
    return say(
        "“{given}” does not belong here; this takes {wanted}.", given=word[:40], wanted=" | ".join(choices)
    )


def check_protection(power: str, line: int) -> str:
    if power not in STANDARD_POWERS:
        refuse(line, _unknown(power, STANDARD_POWERS))
    return power


def check(effects: tuple[Effect, ...], lines: dict[int, int]) -> None:
    """`lines` gives the line of each record, by its identity."""
    records = [node for node in walk(effects) if isinstance(node, Record)]
    bound = {
        Named: (*FIGURE_NAMES, *(node.name for node in records if isinstance(node, Choose | ForEach))),
        Number: (*NUMBER_NAMES, *(node.name for node in records if isinstance(node, SetNumber))),
    }
    for node in records:
        if isinstance(node, Named | Number) and node.name not in (names := bound[type(node)]):
            refuse(lines.get(id(node), 1), _unknown(node.name, names))
        for fault in _faults(node):
            refuse(lines.get(id(node), 1), fault)
    for effect in effects:
        if _loops(effect) > MOST_LOOPS:
            refuse(lines.get(id(effect), 1), say("this is nested too deeply."))


def _faults(node: Record) -> Iterator[Message]:
    for part in parts_of(type(node)):
        value = getattr(node, part.name)
        if part.name == "dice" and not 1 <= value <= MOST_DICE:
            yield say("a roll has from 1 to {limit} dice.", limit=MOST_DICE)
        if (
            part.name in ("count", "most", "least", "squares", "times")
            and isinstance(value, int)
            and value < 0
        ):
            yield say("“{part}” cannot be negative.", part=part.name)
        if (part.is_required and value == ()) or (part.name == "kinds" and value == () != part.default):
            yield say("“{part}” cannot be empty.", part=part.name)
        if found := _CHOICES.get(f"{name_of(type(node))}.{part.name}") or _CHOICES.get(part.name):
            choices, allows = found
            for word in value if isinstance(value, tuple) else (value,):
                if isinstance(word, str) and word not in choices and not (allows and allows(word)):
                    yield _unknown(word, choices)


def _loops(tree: object) -> int:
    if isinstance(tree, tuple):
        return max(map(_loops, tree), default=0)
    if not isinstance(tree, Record):
        return 0
    is_loop = isinstance(tree, ForEach | Let | Selector) and not isinstance(tree, AllOf | AnyOf | Except)
    return is_loop + _loops(tuple(getattr(tree, part.name) for part in parts_of(type(tree))))
