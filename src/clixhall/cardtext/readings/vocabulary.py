"""The words of the notation. Each is a kind of node, under its class's name in small letters."""

import importlib
import inspect
import pkgutil
import re
from dataclasses import MISSING, fields
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin, get_type_hints

import clixhall.effects
from clixhall.effects.areas import Area
from clixhall.effects.elements.companions import Wanted
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.nodes import Amount, Changes, Condition, Effect, Limit, Selector, Verb
from clixhall.model.records import VARIANTS, Record

FAMILIES: dict[type, str] = {
    Effect: "effect",
    Verb: "verb",
    Selector: "figures",
    Condition: "condition",
    Amount: "amount",
    Area: "area",
    Wanted: "card",
    Limit: "limit",
    Changes: "changes",
    AttackTerms: "attack_terms",
}
_OTHER_NAMES = {"Source": "x"}
_NOT_WORDS = frozenset(
    (
        "Hook",
        "Usable",
        "BuildingRule",
        "These",
        "TheseSquares",
        "Shorthand",
        "ExpireMarkers",
        "PlaceAt",
        "AddFigure",
        "AddPiece",
        "MovePiece",
        "DestroyAt",
        "EndEffect",
    )
)
"""Abstract nodes, and those that hold a square, a figure or a piece of one particular game."""


class Part(NamedTuple):
    name: str
    hint: Any
    default: object

    @property
    def is_required(self) -> bool:
        return self.default is MISSING


def name_of(kind: type) -> str:
    return _OTHER_NAMES.get(kind.__name__) or re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()


@cache
def words() -> dict[str, type[Record]]:
    for module in pkgutil.walk_packages(clixhall.effects.__path__, "clixhall.effects."):
        importlib.import_module(module.name)
    nodes = (
        kind
        for name, kind in VARIANTS.items()
        if kind.__module__.startswith(("clixhall.effects.", "clixhall.engine.hooks"))
        if issubclass(kind, tuple(FAMILIES)) and kind not in FAMILIES
        if name not in _NOT_WORDS and not name.startswith("_")
    )
    kinds: list[type[Record]] = [*nodes, Limit, Changes, AttackTerms]
    return {name_of(kind): kind for kind in sorted(kinds, key=name_of)}


def parts_of(kind: Any) -> tuple[Part, ...]:
    return _parts_of(kind)


@cache
def _parts_of(kind: Any) -> tuple[Part, ...]:
    hints = get_type_hints(kind)
    return tuple(Part(each.name, hints[each.name], each.default) for each in fields(kind))


def options_of(hint: Any) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def family_of(kind: type) -> str:
    return next(name for family, name in FAMILIES.items() if issubclass(kind, family))


def describe(hint: Any) -> str:
    """What a part takes, in the notation's own terms."""
    if len(options := [each for each in options_of(hint) if each is not NoneType]) > 1:
        return " | ".join(map(describe, options))
    if get_origin(hint := options[0]) is tuple:
        return f"[{describe(get_args(hint)[0])}]"
    if hasattr(hint, "__members__"):
        return " | ".join(member.value for member in hint)
    plain = {int: "number", str: "word", bool: "yes | no"}
    return plain.get(hint) or FAMILIES.get(hint) or name_of(hint)


def meaning_of(kind: type) -> str:
    """A node's docstring, unless it has only the signature that dataclasses make up."""
    doc = inspect.cleandoc(kind.__dict__.get("__doc__") or "")
    return "" if doc.startswith(kind.__name__ + "(") else " ".join(doc.replace("`", "").split())
