"""Packs: readings in a text file, each under the digest of the card text that it reads.

clixhall readings 1
== 0123456789abcdef a note for people, such as the unit's id
grant(charge)
"""

import re
from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import NamedTuple

from clixhall.language import InputError, Message, say

VERSION = 1
SHIPPED = Path(__file__).parent / "shipped"
MOST_READINGS = 20_000

_TITLE = re.compile(r"\s*clixhall\s+readings\s+([0-9]{1,6})\s*", re.IGNORECASE)
_HEADING = re.compile(r"\s*==\s*(\S*)(.*)")
_DIGEST = re.compile(r"[0-9a-f]{16}")


class Filed(NamedTuple):
    reading: str
    note: str = ""


def is_digest(text: str) -> bool:
    return _DIGEST.fullmatch(text) is not None


def _fault(name: str, line: int, problem: Message) -> InputError:
    return InputError(say("{name}, line {line}: {problem}", name=name, line=line, problem=problem))


def _says_something(line: str) -> bool:
    return bool(line.strip()) and not line.lstrip().startswith("#")


def read_pack(source: str, name: str) -> dict[str, Filed]:
    """The readings of a pack by digest, still as text."""
    lines = enumerate(source.lstrip("\ufeff").splitlines(), 1)
    title = _TITLE.fullmatch(next((line for _, line in lines if _says_something(line)), ""))
    if title is None:
        raise InputError(
            say("{name} is not a pack of readings: it must begin “clixhall readings 1”.", name=name)
        )
    if int(title[1]) > VERSION:
        raise InputError(say("{name} was made by a newer Clixhall; upgrade to open it.", name=name))
    bodies: dict[str, tuple[str, list[str]]] = {}
    body: list[str] | None = None
    for number, line in lines:
        if heading := _HEADING.fullmatch(line):
            digest, body = heading[1].lower(), []
            if not is_digest(digest):
                raise _fault(name, number, say("a heading needs the 16 letters and digits that name a text."))
            if digest in bodies:
                raise _fault(name, number, say("this text has a reading already."))
            if len(bodies) >= MOST_READINGS:
                raise _fault(name, number, say("a pack may hold {limit} readings.", limit=MOST_READINGS))
            bodies[digest] = heading[2].strip(), body
        elif body is not None:
            body.append(line.rstrip())
        elif _says_something(line):
            raise _fault(name, number, say("a reading must follow a heading that begins “==”."))
    return {digest: Filed("\n".join(body).strip(), note) for digest, (note, body) in bodies.items()}


def write_pack(readings: Mapping[str, Filed]) -> str:
    parts = [f"clixhall readings {VERSION}"]
    for digest, (reading, note) in readings.items():
        parts.append(f"{' '.join(('==', digest, *note.split()))}\n{reading.strip()}")
    return "\n\n".join(parts) + "\n"


@cache
def shipped() -> dict[str, Filed]:
    packs = (read_pack(path.read_text(encoding="utf-8"), path.name) for path in sorted(SHIPPED.glob("*.txt")))
    return {digest: filed for pack in packs for digest, filed in pack.items()}
