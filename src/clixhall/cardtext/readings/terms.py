"""The surface of the readings notation: words, numbers, calls and lists, with no meaning yet.

    word    12    -1    "two words"    >=    name(part, label: part)    [part, part]    # a comment

Commas are optional, and so are line ends.
"""

import json
import re
import unicodedata
from dataclasses import dataclass
from typing import NoReturn

from clixhall.language import InputError, Message, say

MAX_LENGTH = 12_000
MAX_DEPTH = 24
WIDTH = 100

_WORD = r"[^\W\d]\w*(?:[:-]\w+)*|[<>!]?=|[<>*]"
_TOKEN = re.compile(rf'(?P<gap>[\s,;]+|#.*)|"(?:[^"\\\n]|\\.)*"|[+-]?[0-9]+(?!\w)|{_WORD}|[()\[\]:]')
_PLAIN = str.maketrans("“”„−–\u200b\ufeff", '"""--  ')
_CLOSING = {"(": ")", "[": "]"}


@dataclass(frozen=True)
class Term:
    """A value and, for a call, its parts. A list has parts and no value."""

    value: str | int | None
    parts: "tuple[Term, ...] | None" = None
    label: str = ""
    is_quoted: bool = False
    line: int = 0


def refuse(line: int, problem: Message) -> NoReturn:
    raise InputError(say("Line {line}: {problem}", line=line, problem=problem))


def _tokens(source: str) -> list[tuple[str, int]]:
    found, at, line = [], 0, 1
    while at < len(source):
        token = _TOKEN.match(source, at)
        if token is None and source[at] == '"':
            refuse(line, say("a quotation mark is not closed."))
        if token is None:
            refuse(line, say("“{text}” has no meaning here.", text=source[at:].split()[0][:20]))
        if not token["gap"]:
            found.append((token[0], line))
        at, line = token.end(), line + token[0].count("\n")
    return found


def parse(source: str) -> tuple[Term, ...]:
    if len(source) > MAX_LENGTH:
        raise InputError(say("A reading may have {limit} characters at most.", limit=MAX_LENGTH))
    source = "\n".join(unicodedata.normalize("NFC", source).translate(_PLAIN).splitlines())
    return _parts(_tokens(source)[::-1], "", 0, 0)


def _parts(tokens: list[tuple[str, int]], opening: str, opened_on: int, depth: int) -> tuple[Term, ...]:
    if depth > MAX_DEPTH:
        refuse(opened_on, say("this is nested too deeply."))
    parts = []
    while tokens and tokens[-1][0] != _CLOSING.get(opening):
        parts.append(_term(tokens, depth))
    if opening:
        if not tokens:
            refuse(opened_on, say("“{bracket}” is not closed.", bracket=opening))
        tokens.pop()
    return tuple(parts)


def _term(tokens: list[tuple[str, int]], depth: int) -> Term:
    (token, line), label = tokens.pop(), ""
    if tokens and tokens[-1][0] == ":" and token.isidentifier():
        tokens.pop()
        if not tokens:
            refuse(line, say("nothing follows “{text}”.", text=token[:40] + ":"))
        label, (token, line) = token.casefold(), tokens.pop()
    if token == "[":
        return Term(None, _parts(tokens, token, line, depth + 1), label, line=line)
    if token in ("(", ")", "]", ":"):
        refuse(line, say("“{text}” has no meaning here.", text=token))
    if token[0] == '"':
        return Term(_unquoted(token, line), None, label, is_quoted=True, line=line)
    if token[-1].isdigit() and token[0] in "+-0123456789":
        if len(token.lstrip("+-")) > 4:
            refuse(line, say("that number is too large."))
        return Term(int(token), None, label, line=line)
    is_call = bool(tokens) and tokens[-1][0] == "("
    return Term(
        token, _parts(tokens, tokens.pop()[0], line, depth + 1) if is_call else None, label, line=line
    )


def _unquoted(token: str, line: int) -> str:
    text = re.sub(r"\\(.)", r"\1", token[1:-1])
    if not text.isprintable():
        refuse(line, say("a name has a character that cannot be shown."))
    return text


def is_plain_word(text: str) -> bool:
    return re.fullmatch(_WORD, text) is not None


def show(term: Term, indent: int = 0) -> str:
    """On one line if it fits; otherwise with a line for each part."""
    head = f"{term.label}: " if term.label else ""
    if term.value is not None:
        head += json.dumps(term.value, ensure_ascii=False) if term.is_quoted else str(term.value)
    if term.parts is None:
        return head
    opening, closing = "[]" if term.value is None else "()"
    parts = [show(part, indent + 2) for part in term.parts]
    line = f"{head}{opening}{', '.join(parts)}{closing}"
    if "\n" not in line and indent + len(line) <= WIDTH:
        return line
    margin = " " * indent
    return "\n".join((head + opening, *(f"{margin}  {part}" for part in parts), margin + closing))
