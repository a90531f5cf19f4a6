"""Frozen records. A subclass of either base becomes a frozen dataclass, which `codec` can store."""

from dataclasses import Field, dataclass, field
from typing import Any, ClassVar, dataclass_transform


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class Record:
    __dataclass_fields__: ClassVar[dict[str, Field[Any]]]

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


VARIANTS: dict[str, type["Variant"]] = {}


class Variant(Record):
    """One of an open family, such as events or effects. It is stored under its class name.

    Class and field names are therefore part of the save format: add to them, and never rename them.
    """

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        known = VARIANTS.setdefault(cls.__name__, cls)
        if known.__module__ != cls.__module__:
            raise TypeError(f"{cls.__name__} is defined in both {known.__module__} and {cls.__module__}")


class Node(Variant):
    """A part of an effect tree. The model only stores these; the layers above give them meaning."""
