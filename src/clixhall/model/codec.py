"""Records to and from plain JSON values, led by their type annotations.

Fields at their default are left out, squares go by name, and a `Variant` names its class under `is`.
Pydantic checks the closed shapes at our edges; this exists for the open families, whose members are
defined in the layers above the records that hold them.
"""

from dataclasses import MISSING, fields
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, NewType, NoReturn, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from clixhall.board.squares import Base, Edge, Square, parse_edge, parse_square, square_name
from clixhall.language import InputError, Message, about, say
from clixhall.model.records import VARIANTS, Record, Variant

Json = Any
T = TypeVar("T")
TAG = "is"
MAX_DEPTH = 60


@cache
def _fields(kind: type) -> dict[str, tuple[Any, Any]]:
    hints = get_type_hints(kind)
    return {each.name: (hints[each.name], each.default) for each in fields(kind)}


def _mentions_square(hint: Any) -> bool:
    return hint is Square or (get_origin(hint) in (Union, UnionType) and Square in get_args(hint))


def _item_hints(hint: Any, count: int) -> tuple[Any, ...]:
    if get_origin(hint) in (Union, UnionType):
        hint = next((option for option in get_args(hint) if get_origin(option) is tuple), None)
    hints = get_args(hint) or (None, ...)
    return (hints[0],) * count if hints[-1] is ... else hints


def encode(value: object, hint: Any = None) -> Json:
    if isinstance(value, Record):
        found = {TAG: type(value).__name__} if isinstance(value, Variant) else {}
        for name, (field_hint, default) in _fields(cast(type, type(value))).items():
            if (part := getattr(value, name)) != default:
                found[name] = encode(part, field_hint)
        return found
    if isinstance(value, Edge):
        return value.name
    if isinstance(value, Base):
        return f"{value.columns}x{value.rows}"
    if isinstance(value, tuple | list):
        return list(map(encode, value, _item_hints(hint, len(value))))
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, int) and _mentions_square(hint):
        return square_name(Square(value))
    return value


def decode(kind: type[T], data: Json, where: str = "") -> T:
    """Build a record from JSON, or raise an InputError that names the field at fault."""
    return cast(T, _decode(kind, data, where or kind.__name__.lower(), 0))


def parse_base(text: str) -> Base:
    sides = text.lower().replace("×", "x").split("x")
    if len(sides) == 2 and all(side.strip() in tuple("123456789") for side in sides):
        return Base(int(sides[0]), int(sides[1]))
    raise InputError(say("“{text}” is not a base; write columns x rows, such as 2x2.", text=text[:20]))


def _refuse(where: str, problem: Message) -> NoReturn:
    raise InputError(about(where, problem))


_PARSERS = {Square: parse_square, Edge: parse_edge, Base: parse_base}
_PLAIN = {int: say("a whole number"), str: say("text"), bool: say("true or false"), NoneType: say("nothing")}


def _decode(hint: Any, data: Json, where: str, depth: int) -> object:
    if depth > MAX_DEPTH:
        _refuse(where[:60], say("this is nested too deeply."))
    if hint in _PLAIN:
        if type(data) is not hint:
            _refuse(where, say("expected {wanted}.", wanted=_PLAIN[hint]))
        return data
    if hint in _PARSERS:
        try:
            return _PARSERS[hint](str(data))
        except InputError as error:
            _refuse(where, error.message)
    if isinstance(hint, NewType):
        return _decode(hint.__supertype__, data, where, depth)
    if get_origin(hint) in (Union, UnionType):
        return _decode_union(get_args(hint), data, where, depth)
    if get_origin(hint) is tuple:
        if not isinstance(data, list) or len(hints := _item_hints(hint, len(data))) != len(data):
            _refuse(where, say("expected a list."))
        return tuple(_decode(hints[n], item, f"{where}[{n}]", depth + 1) for n, item in enumerate(data))
    if issubclass(hint, Enum):
        for member in hint:
            if member.value == data:
                return member
        _refuse(where, say("expected one of {values}.", values=", ".join(str(each.value) for each in hint)))
    return _decode_record(hint, data, where, depth)


def _decode_union(options: tuple[Any, ...], data: Json, where: str, depth: int) -> object:
    if data is None and NoneType in options:
        return None
    errors = []
    for option in options:
        if option is not NoneType:
            try:
                return _decode(option, data, where, depth)
            except InputError as error:
                errors.append(error)
    raise max(errors, key=lambda error: len(str(error)))  # the one that got furthest


def _decode_record(kind: type[Record], data: Json, where: str, depth: int) -> Record:
    if not isinstance(data, dict):
        _refuse(where, say("expected keys with values."))
    given = dict(data)
    if issubclass(kind, Variant):
        tag = str(given.pop(TAG, kind.__name__))
        if tag not in VARIANTS or not issubclass(VARIANTS[tag], kind):
            _refuse(where, say("“{name}” is not known here.", name=tag[:40]))
        kind = VARIANTS[tag]
    known = _fields(cast(type, kind))
    for name in given:
        if name not in known:
            _refuse(where, say("“{name}” is not known here.", name=str(name)[:40]))
        given[name] = _decode(known[name][0], given[name], f"{where}.{name}", depth + 1)
    for name, (_, default) in known.items():
        if default is MISSING and name not in given:
            _refuse(where, say("“{name}” is missing.", name=name))
    return kind(**given)
