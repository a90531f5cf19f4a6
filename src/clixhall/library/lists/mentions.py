"""The words for one unit, such as “2x BTU 9 Batgirl - 20 (my taxi)”.

A word can be a set, a name or neither (“Batman”), and a number can be a collector number, a price or a
count. So every way of reading them is tried against the library, and those that explain the most words are
kept. If these fit more than one unit, the player must choose.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from difflib import SequenceMatcher
from itertools import combinations
from typing import NamedTuple

from clixhall.language import InputError, say
from clixhall.library.catalogue import Catalogue
from clixhall.library.drafts import Pick, prices_of
from clixhall.library.names import fold, name_key, number_key
from clixhall.library.shelves import Shelves
from clixhall.library.summaries import UnitSummary
from clixhall.model.cards import Card

POINTS_WORD = r"(?:points?|pts?|pnts?|p)\b\.?"
MAX_LENGTH = 400
MAX_WORDS = 24
"""Names and sets are looked for in this many words; a remark may run on."""

_USED = "\0"
_WORD = re.compile(r"[^\W\d_]+|[0-9]+|&")
_ID = re.compile(r"[^\s,;|:()\[\]{}<>\"'*#@=+]+")
_NUMBER = r"[a-z]{0,5}(?:-[a-z]?)?[0-9]{1,3}(?:-[a-z]?[0-9]{2,3})?[a-z]{0,4}[0-9]?(?:\.[0-9]{1,2})?"
_NUMBER_AFTER = re.compile(rf"[\s#:,;|\"'_./\])-]*(?:no\b\.?\s*)?({_NUMBER})(?!\w)")
_NUMBER_BEFORE = re.compile(rf"(?<![\w.])({_NUMBER})[\s,;|\[(-]+$")
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\{[^{}]*\}")
_MARKS = {
    "line": re.compile(r"\bline ([0-9]{1,2})\b"),
    "count": re.compile(r"(?<![\w.])(?:([0-9]{1,3})(?:x| ?cop(?:y|ies)(?: of)?)|x([0-9]{1,3}))(?!\w)"),
    "points": re.compile(
        rf"(?:@|\bat |\b(?:points|pts|cost) ?[:=] ?) ?([0-9]{{1,4}})(?![0-9])(?: ?{POINTS_WORD})?"
        rf"|(?<![\w.])([0-9]{{1,4}})[ -]?{POINTS_WORD}"
    ),
    "number": re.compile(
        rf"(?:# ?|\bno\b\.? ?)({_NUMBER})(?!\w)|"
        r"(?<![\w.])([a-z]{0,2}0[0-9]{2}[a-z]{0,4}(?:\.[0-9]+)?)(?!\w)"
    ),
}
_SPACED_COUNT = re.compile(r"^\W*([0-9]{1,2}) [x*] |(?<!\w)[x*] ([0-9]{1,2})(?![\w.])")
_BARE_NUMBER = re.compile(r"(?<![\w.])([0-9]{1,4})(?:[.,]00?)?(?![\w]|\.[0-9])")
_RANKS = {"r": "rookie", "e": "experienced", "v": "veteran"}
_RANKS |= {"vet": "veteran", "exp": "experienced"} | {rank: rank for rank in _RANKS.values()}
_COUNTS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6}
_KINDS = {
    "prime": "prime", "unique": "unique", "title": "title", "le": "limited_edition", "chase": "chase",
    "sr": "super_rare", "common": "common", "uncommon": "uncommon", "rare": "rare", "legacy": "legacy",
    "bystander": "bystander", "pog": "bystander", "equipment": "equipment", "feat": "feat",
}  # fmt: skip
_QUALIFIERS = _RANKS.keys() | _KINDS.keys()
_OF_UNKNOWN_SET = re.compile(r"\[\D+[0-9]{3}[a-z]?\]|\([a-z]{2,7}[ #-]*[0-9]{3}[a-z]?\)")
_FILLERS = {"the", "a", "an", "from", "of", "each", "ea", "and", "set", "for", "line", "dial"}


class Option(NamedTuple):
    """A way to field a unit."""

    card: Card
    pick: Pick
    points: int


@dataclass
class Mention:
    text: str
    units: Sequence[UnitSummary] = ()
    """Those that fit the id, set, number and name."""
    name: str = ""
    """The words that seem to be a name, where no unit has it."""
    count: int = 1
    points: int | None = None
    line: int | None = None
    rank: str = ""
    note: str = ""
    has_id: bool = False
    stray: float = 0
    """How much is left unexplained. At 1 or more, the units are no more than suggestions."""
    loose: float = 0
    """How much is explained only as a note, or by an unlikely reading."""
    options: list[Option] = field(default_factory=list)

    @property
    def is_understood(self) -> bool:
        return bool(self.units) and self.stray < 1


class Effort:
    """Readings multiply with the words of a line, so a list is allowed only so many."""

    def __init__(self) -> None:
        self._left = 600_000

    def spend(self, characters: int) -> None:
        self._left -= 50 + characters
        if self._left < 0:
            raise InputError(say("This is too tangled for a team list; write one unit on each line."))


class _Origin(NamedTuple):
    """Words that give a unit's id or its set."""

    start: int = 0
    end: int = 0
    sets: frozenset[str] = frozenset()
    units: Sequence[UnitSummary] | None = None
    """None if no number is given."""
    loose: float = 0


def _use(text: str, start: int, end: int) -> str:
    return text[:start] + _USED * (end - start) + text[end:]


def _spans(text: str) -> Iterator[tuple[int, int, str]]:
    """Each run of words that is not yet explained, and its key."""
    words = list(_WORD.finditer(text))[:MAX_WORDS]
    for index, first in enumerate(words):
        if text[first.start() - 1 : first.start()].isalpha() or re.match(
            r"\w'", text[max(0, first.start() - 2) : first.start()]
        ):
            continue
        key = ""
        for word in words[index : index + 14]:
            if _USED in text[first.start() : word.start()]:
                break
            key += "and" if word[0] == "&" else word[0]
            yield first.start(), word.end(), key


def _numbered(catalogue: Catalogue, sets: frozenset[str], number: str) -> list[UnitSummary]:
    """Without a unit of exactly that number, 37 stands for 037a and 037b."""
    for endings in (("",), "abcdef"):
        keys = (f"{each} {number_key(number)}{ending}" for each in sorted(sets) for ending in endings)
        if found := [unit for key in keys for unit in catalogue.units_by_number.get(key, ())]:
            return found
    return []


def _origins(text: str, catalogue: Catalogue) -> Iterator[_Origin]:
    ids = [(word, catalogue.units.get(word[0].strip("._-/"))) for word in _ID.finditer(text)]
    if exact := [_Origin(*word.span(), units=[unit]) for word, unit in ids if unit]:
        yield from exact[:2]
        return
    yield _Origin()
    for start, end, key in _spans(text):
        is_id = key in catalogue.sets
        sets = frozenset(
            [key] if is_id else (each.id.casefold() for each in catalogue.sets_by_name.get(key, ()))
        )
        if not sets:
            continue
        is_also_name = key in catalogue.units_by_name and text[start - 1 : start] not in ("[", "(")
        loose = 0.3 * is_also_name
        if not text[end : end + 1].isalnum():
            yield _Origin(start, end, sets, None, loose)
        if (after := _NUMBER_AFTER.match(text, end)) and not re.fullmatch(
            rf"[0-9]+(?:x|{POINTS_WORD})|x[0-9]+", after[1]
        ):
            yield _Origin(start, after.end(), sets, _numbered(catalogue, sets, after[1]), loose)
        if before := _NUMBER_BEFORE.search(text, 0, start):
            yield _Origin(before.start(), end, sets, _numbered(catalogue, sets, before[1]), loose + 0.1)


def _take(pattern: re.Pattern[str], text: str) -> tuple[str | None, str]:
    """A mark in brackets counts only if it is all that they hold: “(saves 5 points)” is a remark."""
    for found in pattern.finditer(text):
        around = next(
            (each for each in _BRACKETS.finditer(text) if each.start() < found.start() < each.end()), None
        )
        rest = _use(text, *found.span())
        if not around or not set(
            re.findall(r"[^\W\d_]{2,}", rest[around.start() : around.end()])
        ) - _FILLERS - {"pts", "points"}:
            return next(group for group in found.groups() if group), rest
    return None, text


def _resembles(words: str, unit: UnitSummary) -> bool:
    key = name_key(words)
    if len(key) > 2 and key in unit.name_key:
        return True
    return len(key) < len(unit.name_key) + 3 and SequenceMatcher(None, key, unit.name_key).ratio() >= 0.7


def _names_a_unit(note: str, catalogue: Catalogue) -> bool:
    """Such words are more likely a second unit than a remark."""
    words = re.sub(r"^and |\bx?[0-9]+\w*", "", fold(note))
    return name_key(words) in catalogue.units_by_name or any(
        word in catalogue.units for word in _ID.findall(fold(note))
    )


class _Reading:
    """One way to read a mention: given its origin and the words of its name, what the rest must be."""

    def __init__(self, text: str, origin: _Origin, rest: str, named: Sequence[UnitSummary] | None) -> None:
        self.origin, self.rest, self.named = origin, rest, named
        self.mention = Mention(text, has_id=origin.units is not None, loose=origin.loose)
        self.number: str | None = None
        self.kinds: list[str] = []
        self.points_end = len(text)

    def finish(self, catalogue: Catalogue) -> Mention:
        self._read_marks()
        self._read_bare_numbers()
        self._read_notes(catalogue)
        self._read_other_words()
        self._choose_units(catalogue)
        return self.mention

    def _read_marks(self) -> None:
        mention, found = self.mention, {}
        for mark, pattern in _MARKS.items():
            before = self.rest
            found[mark], self.rest = _take(pattern, self.rest)
            if mark == "points" and found[mark]:
                self.points_end = max(n for n, letter in enumerate(self.rest) if letter != before[n])
        if not found["count"]:
            found["count"], self.rest = _take(_SPACED_COUNT, self.rest)
        mention.count = int(found["count"] or 1)
        mention.points = int(found["points"]) if found["points"] else None
        mention.line = int(found["line"]) - 1 if found["line"] else None
        self.number = found["number"]

    def _read_bare_numbers(self) -> None:
        """The last is the price. A small one that comes first is a count, and another a collector number."""
        mention, numbers = self.mention, list[tuple[int, int, bool]]()
        while len(numbers) < 5:
            before = self.rest
            number, self.rest = _take(_BARE_NUMBER, self.rest)
            if number is None:
                break
            start = next(n for n, letter in enumerate(self.rest) if letter != before[n])
            numbers.append((int(number), start, not re.search(rf"[\w{_USED}]", before[:start])))
        prices = {price for unit in self.origin.units or self.named or () for price in unit.prices}
        if numbers and mention.count == 1:
            value, _, is_first = numbers[0]
            if (
                is_first
                and 0 < value <= 12
                and (numbers[1:] or mention.points is not None or value not in prices)
            ):
                mention.count, numbers = value, numbers[1:]
        if numbers and mention.points is None:
            mention.points, self.points_end, _ = numbers.pop()
        if numbers and self.origin.sets and not mention.has_id and self.number is None:
            self.number = str(numbers.pop(0)[0])
        mention.stray += len(numbers)

    def _read_notes(self, catalogue: Catalogue) -> None:
        """Words in brackets are a note, and so are words after the unit and its price."""
        mention, notes = self.mention, []
        last_used = self.rest.rfind(_USED)
        for group in _BRACKETS.finditer(self.rest):
            inside = re.findall(r"[^\W_]+", group[0])
            if len(inside) == 1 and inside[0] in _QUALIFIERS:
                continue
            if set(inside) - _FILLERS:
                notes.append(mention.text[group.start() + 1 : group.end() - 1])
                mention.loose += 0.5 if _USED in group[0] else 0.2
                mention.stray += not mention.has_id and bool(_OF_UNKNOWN_SET.fullmatch(group[0]))
            self.rest = _use(self.rest, *group.span())
        dash = re.search(r" -+ |: | # ?", self.rest[last_used + 1 :])
        cut = min(max(self.points_end, last_used), last_used + dash.start() + 1 if dash else len(self.rest))
        if self.named and mention.has_id:
            cut = last_used
        tail = [word for word in re.finditer(r"[^\W_]+", self.rest) if word.start() > cut]
        if (self.named or mention.has_id) and {word[0] for word in tail} - _FILLERS - _QUALIFIERS:
            note = mention.text[tail[0].start() :].strip(' \t,;|"')
            if not _names_a_unit(note, catalogue):
                notes.append(note)
                mention.loose += 0.4
                self.rest = self.rest[: tail[0].start()]
        mention.note = "; ".join(notes)

    def _read_other_words(self) -> None:
        """What is not a rank, a rarity or a count casts doubt on the name."""
        mention, strays = self.mention, []
        for word in re.finditer(r"[^\W_]+", self.rest):
            if word[0] in _RANKS:
                mention.rank = _RANKS[word[0]]
            elif word[0] in _KINDS:
                self.kinds.append(_KINDS[word[0]])
            elif word[0] in _COUNTS and mention.count == 1 and _USED not in self.rest[: word.start()]:
                mention.count = _COUNTS[word[0]]
            elif word[0] not in _FILLERS:
                strays.append(mention.text[word.start() : word.end()])
                continue
            mention.loose += 0.01 if word[0] in _FILLERS else 0.1
        mention.name = " ".join(strays)
        mention.stray += len(strays)

    def _choose_units(self, catalogue: Catalogue) -> None:
        mention, origin = self.mention, self.origin
        units = origin.units
        if units is None and origin.sets and self.number:
            units, mention.has_id = _numbered(catalogue, origin.sets, self.number), True
        if units is not None and self.named is None:
            words = mention.name
            is_another = name_key(words) in catalogue.units_by_name
            if words and not is_another and (alike := [unit for unit in units if _resembles(words, unit)]):
                units, mention.stray = alike, mention.stray - len(words.split()) + 0.5
            mention.stray += origin.loose > 0.2  # “Wonder Woman 50” is a name and a price
        elif units is not None:
            name = self.named[0].name if self.named else ""
            same = [unit for unit in units if unit.name_key == name_key(name)]
            shortened = [
                unit
                for unit in units
                if f" {name_key(name)}" in f" {unit.name_key}" or _resembles(name, unit)
            ]
            mention.loose += 0 if same else 0.6
            mention.stray += 0 if same or shortened else 1
            units = (
                same
                or shortened
                or [
                    *units,
                    *(each for each in self.named or () if units or each.set_id.casefold() in origin.sets),
                ]
            )
        else:
            units = [
                unit for unit in self.named or () if not origin.sets or unit.set_id.casefold() in origin.sets
            ]
        if self.number:
            wanted = number_key(self.number)
            exact = [unit for unit in units if number_key(unit.number) == wanted]
            units = exact or [
                unit for unit in units if re.fullmatch(f"{re.escape(wanted)}[a-f]", number_key(unit.number))
            ]
        for kind in self.kinds:
            units = [unit for unit in units if kind in (unit.rarity, unit.type, *unit.properties)] or units
        mention.units = units


def _readings(text: str, catalogue: Catalogue) -> Iterator[Mention]:
    folded = fold(text).replace("\t", "|")
    for origin in _origins(folded, catalogue):
        rest = _use(folded, origin.start, origin.end)
        yield _Reading(text, origin, rest, None).finish(catalogue)
        for start, end, key in _spans(rest):
            if named := catalogue.units_by_name.get(key):
                if rest.count("(", start, end) > rest.count(")", start, end) and rest[end : end + 1] == ")":
                    end += 1
                mention = _Reading(text, origin, _use(rest, start, end), named).finish(catalogue)
                mention.loose += 0.3 * any(
                    each.start() < start and end < each.end() for each in _BRACKETS.finditer(rest)
                )
                yield mention


def options_of(card: Card) -> list[Option]:
    """Its lines, dearest first; then each with its optional traits."""
    costed = [index for index, text in enumerate(card.texts) if text.points][:4]
    return [
        Option(card, Pick(card.id, line, paid), price + sum(card.texts[index].points for index in paid))
        for size in range(len(costed) + 1)
        for paid in combinations(costed, size)
        for line, price in enumerate(prices_of(card))
    ]


def fitting(mention: Mention, shelves: Shelves, catalogue: Catalogue) -> list[Option]:
    """For each of its units that has the stated price, the plainest way to field it so."""
    found = []
    for unit in mention.units:
        options = options_of(shelves.card(unit.id, catalogue))
        options = [each for each in options if mention.line in (None, each.pick.line)]
        if mention.points is not None:
            for_all = [each for each in options if each.points * mention.count == mention.points]
            options = [each for each in options if each.points == mention.points] or for_all
        found += options[:1]
    return found


def read_mention(text: str, shelves: Shelves, catalogue: Catalogue, effort: Effort) -> Mention:
    if len(text) > MAX_LENGTH:
        return Mention(text, stray=1)
    readings = []
    for reading in _readings(text, catalogue):
        effort.spend(len(text) * (1 + sum(map(text.count, "([{"))))
        readings.append(reading)

    def cost(mention: Mention) -> float:
        return round(mention.stray + mention.loose + 1.5 * (not mention.units), 2)

    if any(
        each.has_id and each.units and not each.note and each.loose < 0.3 and not each.name
        for each in readings
    ):
        readings = [each for each in readings if each.has_id or not re.search("[0-9]", each.note)]
    understood = [each for each in readings if each.is_understood]
    if not understood:
        return min(readings, key=cost)
    least = min(map(cost, understood))
    best = [each for each in understood if cost(each) == least]
    for mention in best:
        mention.options = fitting(mention, shelves, catalogue)
    best = [each for each in best if each.options] or best
    units = {unit.id: unit for each in best for unit in each.units}
    options = {option.card.id: option for each in reversed(best) for option in each.options}
    return replace(best[0], units=list(units.values()), options=list(options.values()))
