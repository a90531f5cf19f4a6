"""What in a list is not a unit: bullets, markup, headings, totals and the title."""

import re
from typing import NamedTuple

from clixhall.library.catalogue import Catalogue
from clixhall.library.lists.lines import Item, Part
from clixhall.library.lists.mentions import POINTS_WORD
from clixhall.library.lists.settling import similar_units
from clixhall.library.names import fold, name_key, plain_words

SECTIONS = ("main", "sideline", "objects", "maps")
_LABELS = {
    "main": "main|main force|main team|force|starting force|main board|figures|characters|units|roster|build|"
    "list|equipment|special objects|tarot|tarot cards|tarot deck|feats|bystanders|id cards",
    "sideline": "sidelines?|side line|sideboard|side|bench",
    "objects": "objects?|standard objects|terrain|terrain markers|markers",
    "maps": "maps?|map choices?",
    "total": "total|total points|points total|total cost|total pts|grand total|sum|points|force total|"
    "team total|main force total",
    "points": "build total|point limit|points limit|limit",
    "name": "team|team name|name|title",
    "theme": "theme|themed|theme team|themed team|keyword",
    "rules": "rules|edition",
    "format": "format",
    "note": "notes?|comments?|remarks?|player|date|event",
}
_LABEL = re.compile(
    "(?:" + "|".join(f"(?P<{role}>{words})" for role, words in _LABELS.items()) + ")"
    r"[*_\]\"]*(?: *\([^()]{0,30}\))?[*_ ]*(?P<mark>$|[:=\t,;|]| -+ | (?=[0-9]))[\s,;|]*"
)
_BULLET = re.compile(r"^(?:[\s>*•·◦▪▫‣⁃●○■□✓✔→➤►~_–—=,;|-]|\[[ x*]\]|#+ |\(?[0-9]{1,2}[.)](?![0-9]))+")
_MARKUP = re.compile(
    r"\[/?(?:b|i|u|list|quote|code|url|color|size)(?:=[^\]]{0,200})?\]|</?(?:b|i|li|ul|p|br) ?/?>|"
    r"\*\*|`|[\u200b-\u200f\u2060]",
    re.IGNORECASE,
)
_OPENING = re.compile(
    rf"\(?([0-9]{{1,3}}[05]0)[\s-]?{POINTS_WORD}(?: (?:modern|silver|golden|team|build|force|list|age))*\)?"
    r"(?:[.:,;]| -)\s+",
    re.IGNORECASE,
)
_CHAT = re.compile(
    r"^(?:(?:my|our|the) (?:team|force|list|build) (?:is|has|was)|"
    r"i(?:['’]m| am|['’]ll| will)? (?:run|ran|play|played|bring|take|running|playing|bringing|taking)):? ",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    rf"\W*([0-9]{{1,5}})(?:[.,]00?)?(?: ?(?:/|of|out of) ?[0-9]{{1,5}})?\s?(?:{POINTS_WORD})?(?: total)?\W*",
    re.IGNORECASE,
)
_TITLE_WORDS = re.compile(
    r"\b(?:my|our|team|teams|list|build|force|roster|squad|army|heroclix|modern|silver|golden|tournament|"
    r"event|league|sheet|report|export|exported|generated|created|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b"
)
_DATE = re.compile(r"[0-9]{4}-[0-9]{2}-[0-9]{2}|[0-9]{1,2}[/.][0-9]{1,2}[/.][0-9]{2,4}")


class Label(NamedTuple):
    role: str
    """One of SECTIONS, `total`, `note`, or a field of the draft."""
    value: str


def has_words(text: str) -> bool:
    return re.search(r"[^\W_]", text) is not None


def undecorated(line: str) -> str:
    """The line without its bullet and markup. What follows `//` is a note, and is left as it is."""
    words, mark, note = line.partition("//")
    return (_BULLET.sub("", _MARKUP.sub("", words)) + mark + note).strip()


def without_numbering(lines: list[str]) -> list[str]:
    """Lines that start 1, 2, 3... are numbered, and do not give counts."""
    found = (re.match(r"\s*([0-9]{1,2})[ \t:]+(?:- )?(?![x×] )(?=\w)", line) for line in lines)
    starts = list(filter(None, found))
    if len(starts) < 3 or [int(each[1]) for each in starts] != list(range(1, len(starts) + 1)):
        return lines
    numbered = {each.string: each.end() for each in starts}
    return [line[numbered.get(line, 0) :] for line in lines]


def total_in(text: str) -> int | None:
    """The sum in “295”, “295 pts” or “295/300”."""
    return int(found[1]) if (found := _TOTAL.fullmatch(text.strip())) else None


def is_total_label(text: str) -> bool:
    return re.fullmatch(_LABELS["total"], plain_words(text)) is not None


def split_opening(line: str) -> tuple[int | None, str]:
    """The build total that prose may open with, and the rest without “My team is”."""
    found = _OPENING.match(line)
    return int(found[1]) if found else None, _CHAT.sub("", line[found.end() if found else 0 :])


def read_label(line: str, catalogue: Catalogue) -> Label | None:
    """A heading or a setting, such as “Sideline:” or “Total: 95”."""
    line = line.lstrip('["')
    folded = fold(line).rstrip(" =~-")
    spaced = _LABEL.match(folded.replace("\t", " "))
    found = spaced if spaced and spaced["mark"] in ("", ":") else _LABEL.match(folded)
    if not found:
        return None
    role = next(role for role in _LABELS if found[role])
    value = line[found.end() :].strip()
    if role in ("total", "points"):
        return Label(role, value) if total_in(value) is not None else None
    if role not in SECTIONS:
        return Label(role, value) if found["mark"] in (":", "=", "\t", ";", " - ") else None
    is_unit = name_key(found[role]) in catalogue.units_by_name and found["mark"] != ":"
    return None if is_unit or found["mark"] == " " else Label(role, value.strip(" =~-"))


def is_title(line: str, parts: list[Part], following: list[str], catalogue: Catalogue) -> bool:
    """Whether an opening line names the team. One that looks like an attempt at a unit does not."""
    items = [part for part in parts if isinstance(part, Item)]
    ahead = list(filter(has_words, following))
    words = plain_words(line)
    if not items or not ahead or re.search(r"\b[a-z]+[0-9]{3}\b", words):
        return False
    if any(item.mention.has_id and item.mention.is_understood for item in items):
        return False
    first = items[0].mention
    numbers = [int(each) for each in re.findall("[0-9]{1,9}", _DATE.sub("", line))]
    prices = [number for number in numbers if 10 <= number < 1000 and (number < 150 or number % 50)]
    others_are_priced = 2 * sum(bool(re.search("[0-9]", each)) for each in ahead[:4]) >= len(ahead[:4])
    if all(item.mention.is_understood for item in items):
        if not first.options:
            return bool(numbers) and not prices
        is_keyword = any(name_key(each) == name_key(line) for each in catalogue.keywords)
        return not numbers and (line.endswith(":") or (is_keyword and others_are_priced))
    if _TITLE_WORDS.search(words) or _DATE.search(line):
        return first.points is None or first.points not in prices or not re.search(r"[0-9]\w{0,3}\W*$", line)
    if prices or any(item.carried or item.mention.rank or item.mention.count > 1 for item in items):
        return False
    if any(item.mention.is_understood for item in items):
        return others_are_priced and not re.search("[0-9,;\t]", line)
    length = len(name_key(line))
    if not first.units and any(
        abs(len(each.name_key) - length) < 2 for each in similar_units(first, catalogue, 0.85)
    ):
        return False
    return bool(numbers) or others_are_priced or line.endswith(":") or not has_words(following[0])
