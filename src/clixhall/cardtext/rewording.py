"""A sentence that the grammar does not read is tried in other words that mean exactly the same.

Changes are tried near the place where the parser stopped, and only while they get it further.
A sentence that is read as it stands is never reworded. `paraphrases` has the table and its notation.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from itertools import accumulate, pairwise, starmap, takewhile
from typing import Any, NamedTuple

from clixhall.cardtext.normalise import Sentence, Token, spell
from clixhall.cardtext.paraphrases import DOUBLED, KINDS, PARAPHRASES
from clixhall.cardtext.parser import Budget, Parse, TooHardError

LOOK_BACK = 2
"""How many words the parser may have got past the ones that misled it."""
LONG_CHANGE = 3
"""A change of so many words, or of one that no rule names, is rare enough to be tried however far back."""
MOST_CHANGES = 3
MOST_TRIES = 12

_ALWAYS = frozenset({""})
"""The cue that every sentence has."""
_PART = re.compile(r"<\w+>|[\[\]()|^$*]|!\(|[^\s\[\]()|]+")
_SIGNS = {
    "(": "(?:",
    ")": ")",
    "[": "(?:",
    "]": ")?",
    "|": "|",
    "!(": "(?!",
    "^": "(?<=^ )",
    "$": "$",
    "*": r"\S+ ",
    "#n": r"(?!1 )\d+ ",
}


class Paraphrase(NamedTuple):
    cues: frozenset[str]
    """It can apply only where one of these words is."""
    finds: re.Pattern[str]
    wordings: tuple[tuple[str, ...], ...]


class Change(NamedTuple):
    old: range
    """The tokens that go."""
    new: tuple[str | range, ...]
    """The words that come, and the runs of tokens that are kept among them."""


def _regex(pattern: str, captures: bool = False) -> str:
    def part(at: int, word: str) -> str:
        if word.startswith("<"):
            kind = word[1:-1]
            opening = f"(?P<{kind}_{at}>" if captures else "(?:"
            return f"{opening}{_regex(KINDS[kind])})"
        return _SIGNS.get(word) or re.escape(spell(word)) + " "

    return "".join(starmap(part, enumerate(_PART.findall(pattern))))


def _cues(parts: Iterator[str]) -> frozenset[str]:
    """Words of which any match holds one, up to a closing bracket: long ones, as they are rare."""
    ways: list[list[frozenset[str]]] = [[]]
    for part in takewhile(lambda part: part not in (")", "]"), parts):
        if part == "|":
            ways.append([])
        elif part in ("(", "[", "!("):
            inner = _cues(parts)
            ways[-1] += [inner] if part == "(" else []
        elif part.startswith("<"):
            ways[-1].append(_cues(iter(_PART.findall(KINDS[part[1:-1]]))))
        elif part not in _SIGNS:
            ways[-1].append(frozenset({spell(part)}))
    best = (max(way, key=lambda cues: min(map(len, cues)), default=_ALWAYS) for way in ways)
    return frozenset().union(*best)


@cache
def _paraphrases() -> tuple[Paraphrase, ...]:
    found = []
    for line in PARAPHRASES:
        before, words, after = re.split("[{}]", line)
        old, is_one_way, new = words.partition(" > ")
        finds = f" (?=(?:{_regex(before)})(?P<old>{_regex(old, True)})(?:{_regex(after)}))"
        wordings = tuple(tuple(map(spell, each.split())) for each in (new if is_one_way else old).split("|"))
        cues = _cues(iter(_PART.findall(f"({before}) ({old}) ({after})")))
        found.append(Paraphrase(cues, re.compile(finds), wordings))
    return tuple(found)


def _outline(sentence: Sentence) -> list[str]:
    """The words, with a sign for each word of the character's name."""
    words = list(sentence.words)
    for at, token in enumerate(sentence.tokens):
        length = max(token.own_name, default=0)
        words[at : at + length] = ["@"] * length
    return words


def _is_in_a_name(tokens: tuple[Token, ...], at: int) -> bool:
    return tokens[at].proper and at > 0 and tokens[at - 1].word != ":"


def changes(sentence: Sentence) -> Iterator[Change]:
    """Each paraphrase that the sentence allows."""
    tokens, words = sentence.tokens, _outline(sentence)
    line = f" {' '.join(words)} "
    index = {offset: at for at, offset in enumerate(accumulate((len(w) + 1 for w in words), initial=1))}
    for at, (word, following) in enumerate(pairwise(words)):
        if word == following and word in DOUBLED:
            yield Change(range(at, at + 1), ())
    present = _ALWAYS.union(words)
    for cues, finds, wordings in _paraphrases():
        for found in () if cues.isdisjoint(present) else finds.finditer(line):
            spans = {
                f"<{name.partition('_')[0]}>": range(index[found.start(name)], index[found.end(name)])
                for name, text in found.groupdict().items()
                if text is not None
            }
            old = spans.pop("<old>")
            if any(_is_in_a_name(tokens, at) for at in set(old).difference(*spans.values())):
                continue
            for wording in wordings:
                new = [spans.get(word, range(0)) if word.startswith("<") else word for word in wording]
                if new != list(sentence.words[old.start : old.stop]):
                    yield Change(old, tuple(new))


def reworded(sentence: Sentence, change: Change) -> Sentence:
    """The sentence as if it had been printed so, since names are read from the print."""
    source, tokens = sentence.source[: sentence.span[0]], []
    for piece in (range(change.old.start), *change.new, range(change.old.stop, len(sentence.tokens))):
        if isinstance(piece, str):
            tokens.append(Token(piece, len(source), len(source) + len(piece)))
            source += piece + " "
        elif piece:
            kept = sentence.tokens[piece.start : piece.stop]
            shift = len(source) - kept[0].start
            tokens += (replace(each, start=each.start + shift, end=each.end + shift) for each in kept)
            source += sentence.printed(piece.start, piece.stop) + " "
    return sentence._replace(tokens=tuple(tokens), source=source[:-1] + sentence.source[sentence.span[1] :])


def _likely(stuck: Parse) -> list[Change]:
    """The changes that may get the parser further, nearest first."""
    tokens, words = stuck.sentence.tokens, stuck.sentence.words
    stop = stuck.furthest
    while stop < len(tokens) and (tokens[stop].proper or tokens[stop].own_name or words[stop].isdecimal()):
        stop += 1  # the parser's mark does not pass names and numbers

    def may_help(old: range) -> bool:
        is_rare = len(old) >= LONG_CHANGE or not stuck.grammar.words.issuperset(words[old.start : old.stop])
        return old.start <= stop and (is_rare or stuck.furthest <= old.stop + LOOK_BACK)

    found = dict.fromkeys(each for each in changes(stuck.sentence) if may_help(each.old))
    return sorted(found, key=lambda each: abs(each.old.stop - stuck.furthest))[:MOST_TRIES]


def _unread_words(parse: Parse) -> int:
    return len(parse.sentence.tokens) - parse.furthest


def in_other_words(stuck: Parse, budget: Budget) -> dict[Any, int]:
    """Each meaning, with its cost, that the fewest paraphrases give a sentence that has none."""
    with suppress(TooHardError):
        for _ in range(MOST_CHANGES):
            others = (reworded(stuck.sentence, each) for each in _likely(stuck))
            parses = [Parse(stuck.grammar, each, budget) for each in others if each.tokens]
            found: dict[Any, int] = {}
            for parse in parses:
                for meaning, cost in parse.whole("sentence").items():
                    found[meaning] = min(cost, found.get(meaning, cost))
            best = min(parses, key=_unread_words, default=stuck)
            if found or _unread_words(best) >= _unread_words(stuck):
                return found
            stuck = best
    return {}
