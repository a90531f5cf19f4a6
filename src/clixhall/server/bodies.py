"""Checks on a request's body that come before any route reads it."""

import re
from itertools import accumulate

from clixhall.language import InputError, say
from clixhall.server.errors import Refusal

_ESCAPE = re.compile(rb"\\(?:u[dD][89abAB]..\\u[dD][c-fC-F]..|(u0000|u[dD][89a-fA-F])|.)", re.DOTALL)
_NOT_BRACKETS = bytes(set(range(256)) - set(b"[]{}"))
_STEP = dict.fromkeys(b"[{", 1) | dict.fromkeys(b"]}", -1)


def too_large(limit: int) -> Refusal:
    return Refusal(413, say("This is larger than the server's limit of {limit} kB.", limit=limit // 1024))


def unstorable() -> InputError:
    return InputError(say("The request holds a character that is not text."))


def check_json(body: bytes, nesting: int) -> None:
    """Refuse what would overflow a parser's stack, and text that no database can hold."""
    if any(found[1] for found in _ESCAPE.finditer(body)):  # NUL, or half of a surrogate pair
        raise unstorable()
    outside_strings = b"".join(_ESCAPE.sub(b"", body).split(b'"')[::2])
    brackets = outside_strings.translate(None, _NOT_BRACKETS)
    if max(accumulate(map(_STEP.__getitem__, brackets)), default=0) > nesting:
        raise InputError(say("This is nested more than {limit} levels deep.", limit=nesting))
