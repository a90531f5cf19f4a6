"""Values of hand-edited JSON, where a number may be a string and a list may be missing."""

import re
from typing import Any

_WHOLE = re.compile(r"[+-]?[0-9]{1,6}")
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f]")


def whole(value: object) -> int | None:
    """A small whole number, however it is written; None for anything else, such as "" or "?"."""
    if value is None or (type(value) is int and abs(value) < 1_000_000):
        return value
    if isinstance(value, str):
        return int(value) if _WHOLE.fullmatch(value.strip()) else None
    if isinstance(value, float) and abs(value) < 1_000_000:
        return int(value) if value == int(value) else None
    return None


def words(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        return (value if value.isprintable() else _CONTROL.sub("", value)).strip()
    return str(value) if isinstance(value, int | float) and not isinstance(value, bool) else ""


def token(value: object) -> str:
    """An id such as `running_shot`, in whatever case."""
    return words(value).lower()[:60]


def truth(value: object) -> bool:
    return value is True or (value is not None and token(value) in ("true", "yes", "1"))


def many(value: object) -> list[Any]:
    """A list; a lone value is a list of one."""
    if isinstance(value, list):
        return value
    return [] if value is None or value in ("", "[]") else [value]


def strings(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(words, many(value)))))


def tokens(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(token, many(value)))))
