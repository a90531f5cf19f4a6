"""From a card's words to sentences of tokens, in one spelling whatever the era.

Each token keeps its span in the original. Names are marked and not replaced, since only the grammar can
tell "Batman" the character from the first word of a keyword.
"""

import re
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import NamedTuple

from clixhall.cardtext import spelling

BREAK = "//"
QUOTE = '"'

_TOKEN = re.compile(
    rf"(?:[A-Z]\.){{2,}}(?:[A-Z]\b)?|\b(?:{'|'.join(spelling.ABBREVIATIONS)})\.|(?i:\bko'(?:s|d|ed|a)\b)"
    r"|\w+(?i:'(?:t|ar)\b)?|(?i:'(?:s|re)\b)|(?<=\w)'(?!\w)|/\s?/|::|\S"
)
_PLAIN = str.maketrans("‘’`´“”„–—−‐‑•×\u00a0\u200b\ufeff", "''''\"\"\"-----*x   ")
_ICON_MARKS = frozenset(("[", "]", "{", "}", "::", "(", ")"))
_PHRASES = {tuple(phrase.split()): short.split() for phrase, short in spelling.PHRASES.items()}
_PHRASE_STARTS = frozenset(phrase[0] for phrase in _PHRASES)
_LONGEST_PHRASE = max(map(len, _PHRASES))


@dataclass(frozen=True, slots=True)
class Token:
    word: str
    start: int
    end: int
    proper: bool = False
    """Whether it could be part of a name: it has a capital, or is quoted."""
    own_name: tuple[int, ...] = ()
    """The lengths, in tokens, of the forms of the character's own name that start here."""


class Sentence(NamedTuple):
    tokens: tuple[Token, ...]
    source: str
    """The whole text that the spans refer to."""
    after_break: bool
    """Whether it opens the text or follows a `//`."""

    @property
    def words(self) -> tuple[str, ...]:
        return tuple(token.word for token in self.tokens)

    @property
    def span(self) -> tuple[int, int]:
        return self.tokens[0].start, self.tokens[-1].end

    def printed(self, start: int, end: int) -> str:
        """The original words of these tokens."""
        return self.source[self.tokens[start].start : self.tokens[end - 1].end]


def spell(word: str) -> str:
    word = word.casefold()
    word = word if word in spelling.WORDS else _mended(word)
    return spelling.WORDS.get(word, word)


def is_a_slip(word: str, meant: str) -> bool:
    """Whether one letter inside a word was dropped, added or swapped with the next."""
    if word == meant or abs(len(word) - len(meant)) > 1 or (word[0], word[-1]) != (meant[0], meant[-1]):
        return False
    short, long = sorted((word, meant), key=len)
    if len(short) < len(long):
        return any(long[:at] + long[at + 1 :] == short for at in range(1, len(long) - 1))
    return any(
        long[:at] + long[at + 1] + long[at] + long[at + 2 :] == short for at in range(1, len(long) - 2)
    )


@lru_cache(maxsize=20_000)
def _mended(word: str) -> str:
    found = [each for each in spelling.LONG_WORDS if is_a_slip(word, each)]
    return found[0] if len(found) == 1 and word not in spelling.LONG_WORDS | spelling.NO_SLIPS else word


def sentences(text: str, name: str = "") -> list[Sentence]:
    source = unicodedata.normalize("NFC", text).translate(_PLAIN)
    name = unicodedata.normalize("NFC", name).translate(_PLAIN)
    tokens = _mark_misspelt_name(_mark_name(_unquote(_unglued(_tokens(source), name)), name), name)
    return list(_split(tokens, source))


def _blank(found: re.Match[str], words: str = "") -> str:
    """Stands in for a match at the same length, so that spans hold."""
    return words.ljust(len(found[0]))


def _tokens(source: str) -> list[Token]:
    for pattern, short in spelling.SPELT_OUT:
        for found in pattern.finditer(source):
            source = source[: found.start()] + _blank(found, short) + source[found.end() :]
    source = spelling.LONG_REMINDERS.sub(_blank, source)
    source = re.sub(
        r"\(([^()]*)\)",
        lambda found: _blank(found) if spelling.REMINDERS.fullmatch(found[1].strip()) else found[0],
        source,
    )
    source = re.sub(
        r"\.(?=\s*\])|(?<=Characters)\.(?= adjacent  )", " ", source
    )  # a stop inside an icon ends nothing
    tokens = []
    for found in _TOKEN.finditer(source):
        word = found[0]
        if word not in _ICON_MARKS:
            word = {"'": "'s", "/ /": BREAK, "&": "and", "PROTECTED": "safeguard"}.get(word, word)
            tokens.append(Token(spell(word), found.start(), found.end(), word[0].isupper()))
    return _join_phrases(tokens)


def _join_phrases(tokens: list[Token]) -> list[Token]:
    joined: list[Token] = []
    words, at = [token.word for token in tokens], 0
    while at < len(tokens):
        first = tokens[at]
        for length in (
            range(min(_LONGEST_PHRASE, len(words) - at), 0, -1) if first.word in _PHRASE_STARTS else ()
        ):
            if short := _PHRASES.get(tuple(words[at : at + length])):
                joined += (
                    Token(word, first.start, tokens[at + length - 1].end, first.proper) for word in short
                )
                at += length
                break
        else:
            joined.append(first)
            at += 1
    return joined


def _unglued(tokens: list[Token], name: str) -> list[Token]:
    """Parts the character's name from a small word that follows it without a space."""
    last = "".join(name.casefold().split()[-1:])
    parted = []
    for token in tokens:
        if len(last) > 3 and token.proper and token.word in (last + each for each in spelling.GLUED):
            cut = token.start + len(last)
            parted += [
                Token(spell(last), token.start, cut, True),
                Token(token.word[len(last) :], cut, token.end),
            ]
        else:
            parted.append(token)
    return parted


def _unquote(tokens: list[Token]) -> list[Token]:
    """Quotes stay round an ability. Round a name or an icon they go, and a stop inside them moves out."""
    marks = [at for at, token in enumerate(tokens) if token.word == QUOTE]
    result = list(tokens)
    for opening, closing in reversed(list(zip(marks[::2], marks[1::2], strict=False))):
        inside = tokens[opening + 1 : closing]
        if len(inside) > 3 and (
            inside[-1].word == "." or any(token.word == ":" for token in inside[:-1]) or len(inside) > 7
        ):
            if inside[-1].word == ".":
                result[closing - 1 : closing + 1] = [
                    tokens[closing],
                    replace(inside[-1], end=tokens[closing].end),
                ]
        else:
            result[opening : closing + 1] = [
                replace(token, proper=token.word[0].isalnum()) for token in inside
            ]
    return result


def _name_forms(name: str) -> tuple[tuple[str, ...], set[tuple[str, ...]]]:
    """The whole name, and its short forms: no bracket, nothing after a comma, or its first or last words."""

    def words(text: str) -> tuple[str, ...]:
        return tuple(token.word for token in _tokens(text) if token.word != QUOTE)

    plain = re.split(r"[,:(\[]| - ", name)[0].split()
    parts = [plain[:n] for n in range(1, len(plain) + 1)] + [plain[n:] for n in range(1, len(plain))]
    short = {words(" ".join(part)) for part in parts if part[-1].casefold() not in spelling.TITLES}
    return words(name), {
        form for form in short if form and form[0] not in ("of", "and") and not form[0].isdigit()
    }


def _mark_name(tokens: list[Token], name: str) -> list[Token]:
    whole, short = _name_forms(name)
    if not whole:
        return tokens
    words = tuple(
        next(
            (each for each in whole if len(each) > 6 and token.proper and is_a_slip(token.word, each)),
            token.word,
        )
        for token in tokens
    )
    named = [at + 1 for at, word in enumerate(words) if word == "named"]
    taken = {words[at : at + len(form)] for form in short for at in named} | {
        form
        for form in short
        for at, word in enumerate(words)
        if word == "bystander" and words[at - len(form) : at] == form
    }
    forms = short - taken | {whole}
    starts = {form[0] for form in forms}
    inside = {
        at + n
        for at in range(len(words))
        if words[at : at + len(whole)] == whole
        for n in range(1, len(whole))
    }
    for at, token in enumerate(tokens):
        if words[at] in starts and (at not in inside or "and" not in whole):
            lengths = [
                len(form)
                for form in forms
                if words[at : at + len(form)] == form
                and (form == whole or tokens[at + len(form) - 1].proper or form[-1].isdigit())
            ]
            tokens[at] = replace(token, own_name=tuple(sorted(lengths)))
    return tokens


def _letters(words: Iterable[str]) -> str:
    return "".join(filter(str.isalnum, "".join(spelling.IN_NAMES.get(word, word) for word in words)))


def is_nearly(letters: str, name: str) -> bool:
    """The same letters or, in a long name, all but one inner one."""
    if letters == name or len(name) < 8 or re.sub(r"\D", "", letters) != re.sub(r"\D", "", name):
        return letters == name
    differing = [at for at, (one, another) in enumerate(zip(letters, name, strict=False)) if one != another]
    is_mistyped = len(letters) == len(name) and len(differing) == 1 and 0 < differing[0] < len(name) - 1
    return is_mistyped or is_a_slip(letters, name)


def _mark_misspelt_name(tokens: list[Token], name: str) -> list[Token]:
    """The whole name with other spaces, hyphens or stops, a title written out, or one letter wrong."""
    words = [token.word for token in _tokens(name.partition("(")[0])]
    wanted = _letters(words)
    for at, token in enumerate(tokens if wanted else ()):
        if (
            not token.proper
            or _letters((token.word,))[:1] != wanted[0]
            or (at and tokens[at - 1].word == "named")
        ):
            continue
        for end in range(at + 1, min(at + len(words) + 3, len(tokens)) + 1):
            last = tokens[end - 1]
            is_new = end - at not in token.own_name and (last.proper or last.word.isdecimal())
            if is_new and is_nearly(_letters(each.word for each in tokens[at:end]), wanted):
                tokens[at] = replace(token, own_name=tuple(sorted((*token.own_name, end - at))))
    return tokens


def _split(tokens: list[Token], source: str) -> Iterator[Sentence]:
    current: list[Token] = []
    after_break, quoted, name_ends = True, False, 0
    can_quote = sum(token.word == QUOTE for token in tokens) % 2 == 0
    for at, token in enumerate(tokens):
        name_ends = max(name_ends, at + max(token.own_name, default=0))
        quoted ^= can_quote and token.word == QUOTE
        if (
            token.word == "."
            and at + 1 < len(tokens)
            and tokens[at + 1].word in ("or", "*")
            and ":" in (each.word for each in current)
        ):
            continue  # the next of several options
        if token.word in (".", "!", BREAK) and not quoted and at >= name_ends:
            if current:
                yield Sentence(tuple(current), source, after_break)
                current, after_break = [], False
            after_break |= token.word == BREAK
        else:
            current.append(token)
    if current:
        yield Sentence(tuple(current), source, after_break)
