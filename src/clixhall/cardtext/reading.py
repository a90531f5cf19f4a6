"""Reading one text with the grammar: sentences are parsed, put together, bound and lowered.

A passage compiles whole or not at all, and two different readings of it count as none.
"""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, NamedTuple

from clixhall.cardtext.binding import Scope
from clixhall.cardtext.clauses import attach
from clixhall.cardtext.grammar import load
from clixhall.cardtext.granted import Clauses
from clixhall.cardtext.lowering import Lowering
from clixhall.cardtext.normalise import QUOTE, Sentence, sentences
from clixhall.cardtext.parser import Budget, Parse, TooHardError
from clixhall.cardtext.rewording import in_other_words
from clixhall.cardtext.syntax import (
    HE,
    Occasion,
    On,
    Protects,
    Quoted,
    Subject,
    Unread,
    X,
    all_hold,
    in_order,
    is_standing,
    narrowed,
    opens_the_game,
)
from clixhall.effects.acting import Let
from clixhall.effects.by_hand import ByHand
from clixhall.effects.conditions import And
from clixhall.effects.counters import GiveNamedToken, RemoveNamedToken
from clixhall.effects.flow import Steps
from clixhall.effects.qualities import Called, HasText
from clixhall.effects.selectors import ME, AllOf, Me
from clixhall.effects.trees import find, rewrite, substitute, walk, with_children
from clixhall.effects.verbs import Apply
from clixhall.engine.hooks import Others, While
from clixhall.engine.nodes import Effect, Verb
from clixhall.model.cards import keyword_key
from clixhall.model.codec import encode

LONGEST_TEXT = 3000
STEPS = 150_000
"""The parser's budget for a text: several times what the longest real one takes."""
SPARE_STEPS = 40_000
"""Its budget for trying a text's unread sentences in other words."""
MOST_READINGS = 24

_COST = re.compile(r"(free|power|double power|move|close|range|close / range) :|protected :")
_OPENING = re.compile(
    r"(at the|when|once per|give|friendly|opposing|adjacent|other|during force|unique modifier)\b"
)
_LOOKS_BACK = frozenset(
    (
        "it",
        "do",
        "use",
        "using",
        "used",
        "way",
        "instead",
        "only",
        "either",
        "them",
        "normally",
        "this",
        "that",
    )
)


class Obstacle(NamedTuple):
    """Why a passage is unread, for the work list."""

    construct: str
    sentence: str


class Passage(NamedTuple):
    effects: tuple[Effect, ...] = ()
    protected: tuple[str, ...] = ()
    unread: str = ""
    obstacles: tuple[Obstacle, ...] = ()


class _Parsed(NamedTuple):
    sentence: Sentence
    readings: list[tuple[Verb, ...]]
    parse: Parse


def passages(
    text: str, name: str, title: str = "", digest: str = "", is_special: bool = False
) -> list[Passage]:
    """What a text comes to, part by part. `name` is the character's, and `title` the text's own."""
    try:
        if len(text) > LONGEST_TEXT:
            raise TooHardError
        return list(_Reader(text, name, keyword_key(title) or digest, is_special).read())
    except (TooHardError, RecursionError):
        return [Passage(unread=text, obstacles=(Obstacle("(too long or too ambiguous)", text[:200]),))]


class _Reader:
    def __init__(self, text: str, name: str, title: str, is_special: bool = False) -> None:
        self.is_special = is_special
        self.title, self.budget = title, Budget(STEPS)
        self.spare = Budget(SPARE_STEPS)
        self.sentences = sentences(text, name)
        self.is_gendered = any(
            word in ("he", "him", "his", "her", "himself") for each in self.sentences for word in each.words
        )
        self.names_itself = any(
            token.own_name or token.word == "this" for each in self.sentences for token in each.tokens
        )
        self._lowered: dict[tuple[Verb, bool], tuple[Effect, ...] | Unread] = {}

    def read(self) -> list[Passage]:
        parts: list[list[_Parsed]] = []
        for sentence in self.sentences:
            parts += [[]] * (sentence.after_break or not parts)
            parts[-1] = [*parts[-1], self._parse(sentence)]
        found: list[list[Passage]] = []
        for number, part in enumerate(parts):
            whole = self._passage(part)
            if whole.unread and number and _reaches_back(parts[number - 1], part):
                joined = self._passage(parts[number - 1] + part)
                if not joined.unread:
                    found[-1], parts[number] = [joined], parts[number - 1] + part
                    continue
            found.append([self._passage(each) for each in _independent(part)] if whole.unread else [whole])
        return _clearing_others([passage for group in found for passage in group])

    def _parse(self, sentence: Sentence) -> _Parsed:
        parse = Parse(load(), sentence, self.budget)
        found = parse.whole("sentence") or in_other_words(parse, self.spare)
        if _quotes_own_name(sentence):
            found = {meaning: cost for meaning, cost in found.items() if not _quotes_for_others(meaning)}
        least = min(found.values(), default=0)
        return _Parsed(sentence, [meaning for meaning, cost in found.items() if cost == least], parse)

    def _passage(self, part: list[_Parsed]) -> Passage:
        first, last = part[0].sentence, part[-1].sentence
        words = first.source[first.span[0] : last.span[1]]
        obstacles = [_stuck(each) for each in part if not each.readings]
        if not obstacles:
            try:
                return self._compile(part)
            except Unread as reason:
                obstacles = [Obstacle(f"({reason})", words)]
        words += (
            first.source[last.span[1] :][:1] if first.source[last.span[1] :][:1] in (".", ")", "]") else ""
        )
        return Passage(self._reminders(part[0], words), unread=words, obstacles=tuple(obstacles))

    def _compile(self, part: list[_Parsed]) -> Passage:
        ways: list[Clauses] = [()]
        reasons: list[Unread] = []
        for each in part:
            ways = list(
                dict.fromkeys(
                    way
                    for before in ways
                    for reading in each.readings
                    for way in self._attached(before, reading, reasons)
                )
            )
            if len(ways) > MOST_READINGS:
                raise Unread("ambiguous")
        found = set()
        for clauses in ways:
            lowered = [self._lower(clause, True) for clause in clauses if not isinstance(clause, Protects)]
            if failed := [each for each in lowered if isinstance(each, Unread)]:
                reasons += failed
                continue
            effects = tuple(effect for each in lowered if isinstance(each, tuple) for effect in each)
            found.add(
                Passage(
                    effects,
                    tuple(power for each in clauses if isinstance(each, Protects) for power in each.against),
                )
            )
        if len(found) != 1:
            raise Unread("ambiguous") if found else reasons[-1]
        return found.pop()

    def _attached(
        self, clauses: Clauses, statements: tuple[Verb, ...], reasons: list[Unread]
    ) -> Iterator[Clauses]:
        try:
            for statement in statements:
                clauses = attach(
                    clauses,
                    statement,
                    lambda alone, may_be_x: isinstance(self._lower(alone, may_be_x), tuple),
                )
        except Unread as reason:
            reasons.append(reason)
        else:
            yield clauses

    def _lower(self, clause: Verb, may_be_x: bool) -> tuple[Effect, ...] | Unread:
        if not self.names_itself and find(clause, Called) and HE in walk(clause):
            return Unread("he or she could be either of two")
        if (clause, may_be_x) not in self._lowered:
            self.budget.spend(300)
            self._lowered[clause, may_be_x] = lower(
                clause, self.title, Scope(self.is_gendered, may_be_x, is_special=self.is_special)
            )
        return self._lowered[clause, may_be_x]

    def _reminders(self, first: _Parsed, words: str) -> tuple[Effect, ...]:
        """Where an unread clause opens with a time that is understood, the game pauses there."""
        for (_, occasions), _cost in sorted(
            first.parse.read("opening", 0).items(), key=lambda each: (each[1], -each[0][0])
        )[:1]:
            found = self._lower(On(occasions, ByHand(words)), True)
            return found if isinstance(found, tuple) else ()
        return ()


def _quotes_own_name(sentence: Sentence) -> bool:
    marks = [at for at, word in enumerate(sentence.words) if word == QUOTE]
    return bool(marks) and any(token.own_name for token in sentence.tokens[marks[0] : marks[-1]])


def _quotes_for_others(meaning: tuple[Verb, ...]) -> bool:
    """In an ability given to others, the giver's name would be taken for whoever has the ability."""
    return any(each.who not in (X, HE) and find(each, Quoted) for each in find(meaning, Subject))


def _clearing_others(found: list[Passage]) -> list[Passage]:
    """Where a text gives its tokens only to others, "remove all" takes them from whoever has them."""
    gifts = find(tuple(each.effects for each in found), GiveNamedToken)
    on_others = {each.name for each in gifts} - {each.name for each in gifts if each.who in (ME, X)}

    def from_all(part: object) -> object:
        match part:
            case RemoveNamedToken(Me(), name, 0, None, False) if name in on_others:
                return replace(part, who=AllOf())
        return part

    return [each._replace(effects=rewrite(each.effects, from_all)) for each in found] if on_others else found


def lower(clause: Verb, title: str, scope: Scope) -> tuple[Effect, ...] | Unread:
    # Games count uses under this key. The stored form leaves out defaults, so a new field does not change it.
    key = hashlib.sha256(repr(encode(substitute(clause, HE, X))).encode()).hexdigest()[:12]
    try:
        effects = Lowering(scope, key).clause(clause)
    except Unread as reason:
        return reason
    tidied: tuple[Effect, ...] = tidy(substitute(effects, HasText(), HasText(title)))
    return tidied


def tidy(tree: Any) -> Any:
    """One form for equal meanings: outside what others are given, the source is `me`."""
    if tree == X:
        return ME
    if isinstance(tree, Others):
        return Others(tidy(tree.who), _simplified(tree.effects))
    if isinstance(tree, Apply) and tree.who != X:
        return replace(tree, who=tidy(tree.who), effects=_simplified(tree.effects))
    if isinstance(tree, Let):
        return Let(tidy(tree.who), _simplified(tree.verb))
    return _simplify(with_children(tree, tidy))


def _simplified(tree: Any) -> Any:
    return rewrite(tree, _simplify)


def _simplify(node: Any) -> Any:
    if isinstance(node, AllOf) and node.parts:
        return narrowed(*node.parts)
    if isinstance(node, tuple) and any(
        isinstance(each, While) and each.condition == And(()) for each in node
    ):
        return tuple(
            part
            for each in node
            for part in (each.effects if isinstance(each, While) and each.condition == And(()) else (each,))
        )
    if isinstance(node, Steps):
        return in_order(*node.verbs)
    if isinstance(node, While) and len(node.effects) == 1 and isinstance(inner := node.effects[0], While):
        return While(all_hold(node.condition, inner.condition), inner.effects)
    return node


def _stuck(parsed: _Parsed) -> Obstacle:
    sentence, at = parsed.sentence, parsed.parse.furthest
    tokens = sentence.tokens
    words = [
        "N" if token.word.isdecimal() else "X" if token.own_name else token.word
        for token in tokens[max(0, at - 1) : at + 2]
    ]
    cut = tokens[at].start if at < len(tokens) else sentence.span[1]
    return Obstacle(
        " ".join(words) + " ." * (at >= len(tokens)),
        f"{sentence.source[sentence.span[0] : cut]}‖{sentence.source[cut : sentence.span[1]]}",
    )


def _reaches_back(earlier: list[_Parsed], part: list[_Parsed]) -> bool:
    """Only a power just granted, or a choice made for the whole game, is referred to across `//`."""
    if not all(each.readings for each in earlier + part):
        return False
    opening, rider = find(earlier[0].readings[0], Occasion), find(part[0].readings[0], Occasion)
    return bool(opening and opens_the_game(opening[0].deed)) or bool(rider and rider[0].deed.uses)


def _independent(part: list[_Parsed]) -> list[list[_Parsed]]:
    """Split where a sentence surely opens a clause of its own, whatever the unread words round it say."""
    found = [[part[0]]]
    for each in part[1:]:
        words, before = each.sentence.words, found[-1]
        is_plain = all(one.readings and all(is_standing(verb) for verb in one.readings[0]) for one in before)
        opens = _OPENING.match(" ".join(words)) and _LOOKS_BACK.isdisjoint(words)
        if _COST.match(" ".join(words)) or (is_plain and opens):
            found.append([each])
        else:
            before.append(each)
    return found
