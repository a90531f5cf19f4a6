"""One line of a list, cut into its units, what each of them carries, and lone numbers."""

import re
from dataclasses import dataclass, field, replace
from itertools import pairwise

from clixhall.library.catalogue import Catalogue
from clixhall.library.lists.mentions import POINTS_WORD, Effort, Mention, read_mention
from clixhall.library.names import fold, plain_words
from clixhall.library.shelves import Shelves
from clixhall.model.state import MODEL_OBJECTS

OBJECTS = ("light", "heavy", "immobile")
MARKERS = ("hindering", "blocking", "water", "elevated")

_BETWEEN = re.compile(
    r"[,;\t|]+|\s+/\s+|\s+(?:and|&)\s+|\s+[•·]\s+|(?:(?<=[0-9)])|(?<=\w{4}))\.\s+", re.IGNORECASE
)
_CARRIES = re.compile(r"\+|\s(?:equipped with|with|w/|holding|carrying)\s|\sw/", re.IGNORECASE)
_SUBTOTAL = re.compile(rf"=\s*([0-9]{{1,5}})\s*(?:{POINTS_WORD})?(?=\W*$|\s*\()", re.IGNORECASE)
_AMOUNT = re.compile(rf"[\W_]*([0-9]{{1,5}})(?:[.,]00?)?\s*(?:{POINTS_WORD})?[\W_]*", re.IGNORECASE)
_KINDS = "|".join((*OBJECTS, *MARKERS, *MODEL_OBJECTS)).replace("_", " ")
_OBJECT = re.compile(
    rf"(?:([0-9]{{1,2}}) ?x? )?(?:standard )?({_KINDS})"
    r"((?: (?:terrain|objects?|markers?))*)(?: x ?([0-9]{1,2}))?(?: 0(?: p\w*)?)?"
)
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
        return [found[2].replace(" ", "_")] * int(found[1] or found[4] or 1)
    return None


class LineReader:
    def __init__(self, shelves: Shelves, catalogue: Catalogue) -> None:
        self.shelves, self.catalogue = shelves, catalogue
        self._read: dict[str, Mention] = {}
        self._effort = Effort()

    def _mention(self, text: str) -> Mention:
        text = text.strip()
        if text not in self._read:
            self._read[text] = read_mention(text, self.shelves, self.catalogue, self._effort)
        return replace(self._read[text])

    def protect_names(self, line: str) -> str:
        """Where an id is followed by its unit's very name, take out whatever in the name would cut a line."""
        for word in reversed(list(re.finditer(r"\S+", line))):
            unit = self.catalogue.units.get(word[0].casefold())
            if unit and line.startswith(name := " " + " ".join(unit.name.split()), word.end()):
                after = line[word.end() + len(name) :]
                is_plain = (
                    re.fullmatch(r"[\w .'-]+", name)
                    and not _BETWEEN.search(name)
                    and not _CARRIES.search(name)
                )
                if not is_plain and not after[:1].isalnum():
                    plain = "-".join(unit.name_words.title().split()) if unit.name_key else ""
                    line = f"{line[: word.end()]} {plain}{after}"
        return line

    def _part_ids(self, line: str) -> str:
        """“btu005 Raven btu006 Starfire” is two units, though nothing stands between them."""
        ids = [word for word in re.finditer(r"\S+", line) if word[0].casefold() in self.catalogue.units]
        for before, word in reversed(list(pairwise(ids))):
            between = line[before.end() : word.start()]
            if ids[0].start() == 0 and not _BETWEEN.search(between) and not _CARRIES.search(between):
                line = f"{line[: word.start()]}; {line[word.start() :]}"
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
        """Tabs and semicolons part units or cells; failing that, they may stand for spaces."""
        parts = self._parts(line, expects_objects)
        if re.search("[\t;]", line) and not all(map(_is_read, parts)):
            spaced = self._parts(re.sub("[\t; ]+", " ", line), expects_objects)
            is_better = all(
                _is_read(each) and not (isinstance(each, Item) and each.mention.name) for each in spaced
            )
            has_no_cells = " " not in line and "\t+\t" in line  # no table gives a plus sign its own column
            if (is_better or has_no_cells) and not _lost_in_notes(spaced, line):
                return spaced
        return parts

    def _parts(self, line: str, expects_objects: bool) -> list[Part]:
        """A comma may part two units, or the cells of one: the longest run that reads as one unit wins."""
        line = self._part_ids(line)
        cuts, parts, last_start = _cuts(_BETWEEN, line), list[Part](), 0
        while cuts:
            start, end = cuts[0]
            size, part = self._longest(line, cuts, not parts) or (
                1,
                self._lone(line[start:end], expects_objects),
            )
            last = parts[-1] if parts else None
            is_unread = isinstance(part, Item) and not part.mention.is_understood
            if (
                isinstance(last, Item)
                and not last.mention.is_understood
                and (isinstance(part, Amount) or (is_unread and _is_cell(last.text)))
            ):
                parts[-1] = self.item(line[last_start:end])
            elif isinstance(last, Item) and is_unread and _runs_on(last, part.text):
                last.mention.note = line[line.index(last.mention.note.partition(",")[0], last_start) : end]
            else:
                parts.append(part)
                last_start = start
            cuts = cuts[size:]
        return parts

    def _longest(self, line: str, cuts: list[tuple[int, int]], is_first: bool) -> tuple[int, Part] | None:
        mispriced = None
        for size in range(min(len(cuts), _MOST_CELLS), 1, -1):
            text = line[cuts[0][0] : cuts[size - 1][1]]
            ids = sum(word in self.catalogue.units for word in re.findall(r"[\w.-]+", fold(text)))
            counts_the_next = size < len(cuts) and re.fullmatch(
                r" *[0-9]+x *", fold(line[slice(*cuts[size - 1])])
            )
            if counts_the_next or len(text) > 200 or ids > 1 + text.count("+"):
                continue
            item = self.item(text)
            is_whole_row = is_first and size == len(cuts)
            may_end_in_note = is_whole_row and item.mention.has_id and line[cuts[size - 2][1]] in "\t|;"
            if _is_tidy(item.mention, may_end_in_note) and all(
                _is_tidy(each, False) or not _BETWEEN.search(each.text.strip(",;|\t"))
                for each in item.carried
            ):
                if item.mention.options or is_whole_row:
                    return size, item
                mispriced = mispriced or (size, item)
        return mispriced

    def _lone(self, text: str, expects_objects: bool) -> Part:
        if amount := _AMOUNT.fullmatch(text):
            return Amount(text.strip(), int(amount[1]))
        if kinds := read_objects(text, expects_objects):
            return Objects(text.strip(), kinds)
        return self.item(text)


def _is_read(part: Part) -> bool:
    return not isinstance(part, Item) or all(each.is_understood for each in (part.mention, *part.carried))


def _lost_in_notes(parts: list[Part], line: str) -> bool:
    """Whether an unknown unit could have been taken for a remark, which is so unless it is in brackets."""
    return "(" not in line and any(isinstance(part, Item) and part.mention.note for part in parts)


def _is_tidy(mention: Mention, may_have_note: bool) -> bool:
    is_sure = mention.has_id and (may_have_note or not mention.note) and not mention.name
    return mention.is_understood and (is_sure or mention.loose < 0.3) and not mention.stray


def _runs_on(item: Item, text: str) -> bool:
    """Whether words after a comma go on with a remark, as in “Raven 75 - attacks, then hides”."""
    note = item.mention.note
    return (
        bool(note)
        and note.partition(",")[0] in item.text
        and not item.text.endswith((")", "]"))
        and not re.search("[0-9]", text)
    )


def _is_cell(text: str) -> bool:
    """A set and perhaps a number, which the name in the next cell belongs with."""
    return re.fullmatch(r"\W*\w{2,7}(?:\W+\w?[0-9]{1,3}\w?)?\W*", text) is not None and (
        text.isupper() or bool(re.search("[0-9]", text))
    )
