"""One line of a list, cut into its units, what each of them carries, and lone numbers."""

import csv
import re
from dataclasses import dataclass, field

from clixhall.library.catalogue import Catalogue
from clixhall.library.lists.mentions import POINTS_WORD, Mention, read_mention
from clixhall.library.names import fold, name_key, plain_words
from clixhall.library.shelves import Shelves

OBJECTS = ("light", "heavy", "immobile")
MARKERS = ("hindering", "blocking", "water", "elevated")

_BETWEEN = re.compile(
    r"[,;\t|]+|\s+/\s+|\s+(?:and|&)\s+|\s+[•·]\s+|(?:(?<=[0-9)])|(?<=\w{4}))\.\s+", re.IGNORECASE
)
_CARRIES = re.compile(r"\+|\s(?:equipped with|with|w/|holding|carrying)\s|\sw/", re.IGNORECASE)
_SUBTOTAL = re.compile(rf"=\s*([0-9]{{1,5}})\s*(?:{POINTS_WORD})?(?=\W*$|\s*\()", re.IGNORECASE)
_AMOUNT = re.compile(rf"[\W_]*([0-9]{{1,5}})(?:[.,]00?)?\s*(?:{POINTS_WORD})?[\W_]*", re.IGNORECASE)
_OBJECT = re.compile(
    rf"(?:([0-9]{{1,2}}) ?x? )?(?:standard )?({'|'.join(OBJECTS + MARKERS)})"
    r"((?: (?:terrain|objects?|markers?))*)(?: x ?([0-9]{1,2}))?(?: 0(?: p\w*)?)?"
)
_COLUMNS = {
    "set": ("set", "setid", "setcode", "setname", "expansion"),
    "number": (
        "no",
        "nr",
        "num",
        "number",
        "collectornumber",
        "collectorno",
        "cn",
        "card",
        "cardno",
        "cardnumber",
    ),
    "id": ("id", "unitid", "code"),
    "name": ("name", "figure", "character", "unit", "unitname", "figurename", "charactername", "piece"),
    "points": ("points", "pts", "cost", "pointvalue", "pointcost", "value", "pv"),
    "count": ("qty", "quantity", "count", "copies"),
    "note": ("note", "notes", "comment", "comments", "remark", "remarks"),
    "section": ("section", "zone", "area"),
}
_MOST_CELLS = 6


@dataclass
class Item:
    """A unit, and what follows it after a plus sign."""

    text: str
    mention: Mention
    carried: list[Mention] = field(default_factory=list)
    subtotal: int | None = None


@dataclass
class Amount:
    text: str
    value: int


@dataclass
class Objects:
    text: str
    kinds: list[str]


Part = Item | Amount | Objects


def _cuts(pattern: re.Pattern[str], text: str) -> list[tuple[int, int]]:
    """The stretches between separators. Brackets hold their contents together."""
    hidden = re.sub(r"\([^()]*\)|\[[^\[\]]*\]", lambda group: "x" * (len(group[0]) - 1) + ")", text)
    edges = [0, *(edge for found in pattern.finditer(hidden) for edge in found.span()), len(text)]
    spans = zip(edges[::2], edges[1::2], strict=True)
    return [(start, end) for start, end in spans if re.search(r"[^\W_]", text[start:end])]


def read_objects(text: str, is_expected: bool) -> list[str] | None:
    """Outside the objects' own section, a bare “Water” might be a unit."""
    found = _OBJECT.fullmatch(plain_words(text))
    if found and (is_expected or found[3] or found[1] or found[4]):
        return [found[2]] * int(found[1] or found[4] or 1)
    return None


class LineReader:
    def __init__(self, shelves: Shelves, catalogue: Catalogue) -> None:
        self.shelves, self.catalogue = shelves, catalogue
        self._read: dict[str, Mention] = {}

    def _mention(self, text: str) -> Mention:
        text = text.strip()
        if text not in self._read:
            self._read[text] = read_mention(text, self.shelves, self.catalogue)
        return Mention(**vars(self._read[text]))

    def protect_names(self, line: str) -> str:
        """Where an id is followed by its unit's very name, take out any punctuation that the name has."""
        for word in reversed(list(re.finditer(r"\S+", line))):
            unit = self.catalogue.units.get(word[0].casefold())
            if unit and line.startswith(name := " " + " ".join(unit.name.split()), word.end()):
                after = line[word.end() + len(name) :]
                if not re.fullmatch(r"[\w .'-]+", name) and not after[:1].isalnum():
                    plain = " " + unit.name_words.strip() if re.search("[a-z]", unit.name_key) else ""
                    line = line[: word.end()] + plain + after
        return line

    def item(self, text: str) -> Item:
        subtotal = _SUBTOTAL.search(text)
        body = text[: subtotal.start()] + text[subtotal.end() :] if subtotal else text
        whole = None if "+" in body.strip(" +") else self._mention(body)
        if whole and whole.is_understood and not (whole.note and _CARRIES.search(body)):
            mentions = [whole]
        else:
            mentions = [self._mention(body[start:end]) for start, end in _cuts(_CARRIES, body)] or [
                self._mention(body)
            ]
            if whole and whole.is_understood and not all(each.is_understood for each in mentions):
                mentions = [whole]
        return Item(text.strip(), mentions[0], mentions[1:], int(subtotal[1]) if subtotal else None)

    def parts(self, line: str, expects_objects: bool = False) -> list[Part]:
        """A comma may part two units, or the cells of one: the longest run that reads as one unit wins."""
        cuts, parts = _cuts(_BETWEEN, line), list[Part]()
        unread_from = None
        while cuts:
            start, end = cuts[0]
            size, part = self._longest(line, cuts) or (1, self._lone(line[start:end], expects_objects))
            is_unread = isinstance(part, Item) and not part.mention.is_understood
            follows = unread_from is not None and (
                isinstance(part, Amount) or (is_unread and _is_cell(line[unread_from:start]))
            )
            if follows:
                parts[-1] = self.item(line[unread_from:end])
            else:
                parts.append(part)
                unread_from = start if is_unread else None
            cuts = cuts[size:]
        return parts

    def _longest(self, line: str, cuts: list[tuple[int, int]]) -> tuple[int, Part] | None:
        fallback = None
        for size in range(min(len(cuts), _MOST_CELLS), 1, -1):
            text = line[cuts[0][0] : cuts[size - 1][1]]
            if len(text) > 200 or sum(
                word in self.catalogue.units for word in re.findall(r"[\w.-]+", fold(text))
            ) > 1 + text.count("+"):
                continue
            item = self.item(text)
            mentions = [item.mention, *item.carried]
            is_last_cell = size == len(cuts) and line[cuts[size - 2][1]] in "\t|" and item.mention.has_id
            is_tidy = all(
                each.is_understood and (each.loose < 0.3 or (each.has_id and (not each.note or is_last_cell)))
                for each in mentions
            )
            if is_tidy and all(each.options for each in mentions):
                return size, item
            if is_tidy and not fallback:
                fallback = size, item
        return fallback

    def _lone(self, text: str, expects_objects: bool) -> Part:
        if amount := _AMOUNT.fullmatch(text):
            return Amount(text.strip(), int(amount[1]))
        if kinds := read_objects(text, expects_objects):
            return Objects(text.strip(), kinds)
        return self.item(text)


def _is_cell(text: str) -> bool:
    """A set and perhaps a number, which the name in the next cell belongs with."""
    return re.fullmatch(r"\W*\w{2,7}\W+(?:\w?[0-9]{1,3}\w?\W+)?", text) is not None and (
        text.isupper() or bool(re.search("[0-9]", text))
    )


@dataclass(frozen=True)
class Columns:
    """A spreadsheet's header."""

    delimiter: str
    names: list[str]

    @classmethod
    def of(cls, line: str) -> "Columns | None":
        delimiter = max("\t;,|", key=line.count)
        keys = ["no" if cell.strip(' "') == "#" else name_key(cell) for cell in _cells(line, delimiter)]
        names = [next((name for name, known in _COLUMNS.items() if key in known), "") for key in keys]
        found = set(names) - {""}
        return cls(delimiter, names) if len(found) >= 2 and found & {"name", "id", "number"} else None

    def row(self, line: str) -> dict[str, str] | None:
        """None for a line that is not a row of this table."""
        cells = [cell.strip() for cell in _cells(line, self.delimiter)]
        if sum(map(bool, cells)) < 2 or any(cells[len(self.names) :]):
            return None
        return {name: cell for name, cell in reversed(list(zip(self.names, cells, strict=False))) if cell}


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])


def row_text(row: dict[str, str]) -> str:
    """A row in words that can be read in only one way."""
    cells = {name: re.sub(r"(?<=[0-9])[.,]0+$", "", cell) for name, cell in row.items()}
    number = cells.get("number", "").lstrip("#'")
    words = [
        f"{cells['count'].strip('xX')}x" if "count" in cells else "",
        cells.get("id", ""),
        f"[{cells['set']} {number}]" if "set" in cells else f"#{number}" if number else "",
        plain_words(cells.get("name", "")).title()
        if re.search("[,;|&/]", cells.get("name", ""))
        else cells.get("name", ""),
        f"@{cells['points']}" if "points" in cells else "",
    ]
    return " ".join(filter(None, words))
