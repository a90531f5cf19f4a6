"""A whole list: its title, sections, settings and totals. Every line ends as something the player can see."""

import re
import unicodedata
from dataclasses import dataclass, field, replace

from clixhall.language import InputError, Message, say
from clixhall.library.drafts import MAX_PICKS, Pick, TeamDraft, check_size
from clixhall.library.files import to_text
from clixhall.library.lists.lines import Amount, Columns, Item, LineReader, Objects, Part, row_text
from clixhall.library.lists.mentions import POINTS_WORD, fitting
from clixhall.library.lists.settling import Settler, Slot, similar_units
from clixhall.library.names import fold, name_key, plain_words
from clixhall.library.shelves import Shelves

MAX_LIST_BYTES = 64_000
MAX_LINES = 700
MAX_LINE_LENGTH = 2000
MAX_DOUBTS = 60

_LABELS = {
    "main": "main|main force|main team|force|starting force|main board|figures|characters|units|roster|build|list",
    "equipment": "equipment|special objects|tarot|tarot cards|tarot deck|feats|bystanders|id cards",
    "sideline": "sideline|sidelines|side line|sideboard|side|bench",
    "objects": "objects?|standard objects|terrain|terrain markers|markers",
    "maps": "maps?|map choices?",
    "total": "total|total points|points total|total cost|total pts|grand total|sum|points|force total|team total",
    "points": "build total|point limit|points limit|limit",
    "name": "team|team name|name|title",
    "theme": "theme|themed|theme team|themed team|keyword",
    "rules": "rules|edition",
    "format": "format",
    "note": "notes?|comments?|remarks?|player|date|event",
}
_LABEL = re.compile(
    rf"(?:{'|'.join(f'(?P<{role}>{words})' for role, words in _LABELS.items())})"
    rf"[*_\]\"]*(?: *\((?P<aside>[^()]{{0,30}})\))?[*_ ]*(?P<mark>$|[:=\t,;|]| -+ | (?=[0-9]))[\s*_,;|\"]*"
)
_SECTIONS = ("main", "equipment", "sideline", "objects", "maps")
_BULLET = re.compile(r"^(?:[\s>*•·◦▪▫‣⁃●○■□✓✔→➤►~_–—=-]|\[[ x*]\]|#+ |\(?[0-9]{1,2}[.)](?![0-9]))+")
_MARKUP = re.compile(
    r"\[/?(?:b|i|u|list|quote|code|url|color|size)(?:=[^\]]*)?\]|</?(?:b|i|li|ul|p|br)\s*/?>|\*\*|`|[\u200b-\u200f\u2060]",
    re.IGNORECASE,
)
_BUILD_TOTAL = re.compile(
    rf"\(?([0-9]{{1,3}}[05]0)[ -]?{POINTS_WORD}(?: (?:modern|silver|golden|team|build|force|list|age))*\)?(?:[.:,;]| -)\s+",
    re.IGNORECASE,
)
_TOTAL = re.compile(
    rf"\W*([0-9]{{1,5}})(?:[.,]00?)?(?: ?(?:/|of|out of) ?([0-9]{{1,5}}))? ?(?:{POINTS_WORD})?(?: total)?\W*",
    re.IGNORECASE,
)
_TITLE_WORDS = re.compile(
    r"\b(?:my|our|team|teams|list|build|force|roster|squad|army|heroclix|modern|silver|golden|tournament|event|"
    r"league|sheet|report|export|exported|generated|created|\w+day|\w*[0-9]{4} [0-9]{2} [0-9]{2})\b"
)


@dataclass
class ListReading:
    draft: TeamDraft
    """All that was settled."""
    slots: list[Slot]
    stated: set[str]
    """Which of the draft's `points`, `rules` and `format` the list gave."""
    problems: list[Message]
    """Sums that are wrong."""
    remarks: list[Message]
    """What was assumed."""

    @property
    def doubts(self) -> list[Message]:
        return [slot.doubt for slot in self.slots if slot.doubt]


@dataclass
class _Found:
    line: int
    section: str
    part: Item | Amount
    note: str = ""


@dataclass
class _Reader:
    shelves: Shelves
    draft: TeamDraft = field(default_factory=TeamDraft)
    section: str = "main"
    columns: Columns | None = None
    found: list[_Found] = field(default_factory=list)
    map_names: list[tuple[int, str]] = field(default_factory=list)
    totals: list[tuple[int, int]] = field(default_factory=list)
    stated: set[str] = field(default_factory=set)
    problems: list[Message] = field(default_factory=list)
    remarks: list[Message] = field(default_factory=list)
    unread: int = 0

    def __post_init__(self) -> None:
        self.catalogue = self.shelves.catalogue
        self.lines = LineReader(self.shelves, self.catalogue)

    def read_line(self, number: int, line: str, following: list[str]) -> None:
        if self.columns and (row := self.columns.row(line)) and not _is_total_row(row):
            self._read_row(number, row)
            return
        if columns := Columns.of(line):
            self.columns = columns
            return
        is_heading = bool(re.match(r"\s*#+ ", line))
        line = self.lines.protect_names(_BULLET.sub("", _MARKUP.sub("", line)).lstrip(",;|\t")).strip()
        if not re.search(r"[^\W_]", line) or re.fullmatch("sep=.?", line) or self._read_label(number, line):
            return
        line, _, note = (part.strip() for part in re.sub(r"(?<!:)//", "\0", line, count=1).partition("\0"))
        if not line or re.match("https?://", line):
            self._add_note(note or line)
            self.remarks.append(say("Line {line} is kept as a note.", line=number))
        elif self.section == "maps" and not self._is_after_maps(line):
            self._read_maps(number, line)
        else:
            self._read_units(number, line, note, following, is_heading)

    def _is_after_maps(self, line: str) -> bool:
        if self._maps_fitting(line):
            return False
        return all(
            not isinstance(part, Item) or part.mention.is_understood for part in self.lines.parts(line)
        )

    def _read_row(self, number: int, row: dict[str, str]) -> None:
        section = "sideline" if name_key(row.get("section", "")).startswith("side") else self.section
        text = row_text(row)
        part: Part = (
            self.lines.item(text) if re.search(r"[^\W\d_]{2}", text) else Amount(text, _first_number(text))
        )
        assert not isinstance(part, Objects)
        self._add(_Found(number, section, part, row.get("note", "")))

    def _read_label(self, number: int, line: str) -> bool:
        """Whether the line is a heading or a setting, such as “Sideline:” or “Total: 95”."""
        line = line.lstrip('["')
        label = _LABEL.match(re.sub(r"[\s=~-]+$", "", fold(line)))
        if not label:
            return False
        role = next(role for role in _LABELS if label[role])
        value = line[label.end() :].strip(" =~-") if role in _SECTIONS else line[label.end() :].strip()
        if label["mark"] == " " and role not in ("total", "points"):
            return False
        if role in ("total", "points"):
            return self._read_total(number, role, value)
        if role not in _SECTIONS:
            return label["mark"] in (":", "=", "\t", " - ") and self._read_setting(number, role, value)
        before, self.section = self.section, "main" if role == "equipment" else role
        if role == "main" and self._read_total(number, "total", value):
            return True
        if plain_words(value) not in ("", "none", "n a", "0"):
            self.read_line(number, value, [])
            self.section = before if role in ("maps", "objects") else self.section
        return True

    def _read_total(self, number: int, role: str, value: str) -> bool:
        total = _TOTAL.fullmatch(value)
        if total and role == "points":
            self._set(points=int(total[1]))
        elif total:
            self.totals.append((number, int(total[1])))
        return total is not None

    def _set(self, **values: str | int) -> None:
        self.draft = replace(self.draft, **values)  # type: ignore[arg-type]
        self.stated |= values.keys()

    def _add_note(self, note: str) -> None:
        self._set(note=f"{self.draft.note}\n{note}".strip())

    def _read_setting(self, number: int, role: str, value: str) -> bool:
        if role == "note":
            self._add_note(value)
        elif role == "rules":
            self._set(rules=value.lower())
        elif (
            role == "name"
            and len(parts := self.lines.parts(value)) > 1
            and all(_is_unit(each) and each.mention.has_id for each in parts if not isinstance(each, Amount))
            and any(map(_is_unit, parts))
        ):  # type: ignore[union-attr]
            self._read_units(number, value, "", [], False)
        else:
            self._set(**{role: value[:200]})
        return True

    def _read_units(self, number: int, line: str, note: str, following: list[str], is_heading: bool) -> None:
        is_opening = not any(isinstance(each.part, Item) for each in self.found)
        if is_opening and (build := _BUILD_TOTAL.match(line)):
            rest = line[build.end() :]
            parts = self.lines.parts(line)
            if not (len(parts) == 1 and isinstance(parts[0], Item) and parts[0].mention.options):
                self._note_build_total(number, int(build[1]))
                line = rest
        if re.search("/|total|of", line, re.IGNORECASE) and self._read_total(number, "total", line):
            return
        parts = self.lines.parts(line, expects_objects=self.section == "objects")
        if is_opening and self.section == "main" and self._is_title(line, parts, following, is_heading):
            self.remarks.append(say("Line {line}: “{text}” is read as a title.", line=number, text=line[:80]))
            title = line.strip(' \t,;|=~-:"')
            self._add_note(title) if self.draft.name else self._set(name=title[:200])
            return
        if line.startswith("+") and self._continues(parts):
            parts = parts[1:]
        for part in parts:
            if isinstance(part, Objects):
                self._set(objects=(*self.draft.objects, *part.kinds))  # type: ignore[arg-type]
            else:
                section = "sideline" if self.section == "sideline" else "main"
                self._add(_Found(number, section, part, note if part is parts[-1] else ""))

    def _continues(self, parts: list[Part]) -> bool:
        """A line that starts with a plus sign and names equipment belongs to the unit above."""
        above = self.found[-1].part if self.found else None
        if not (parts and isinstance(above, Item) and isinstance(item := parts[0], Item)):
            return False
        if item.mention.is_understood and all(unit.values for unit in item.mention.units):
            return False
        above.carried += [item.mention, *item.carried]
        above.subtotal = item.subtotal
        return True

    def _add(self, found: _Found) -> None:
        self.found.append(found)
        self.unread += isinstance(found.part, Item) and not found.part.mention.is_understood
        if self.unread > MAX_DOUBTS:
            raise InputError(
                say(
                    "This is not a team list: more than {limit} things in it are not units.", limit=MAX_DOUBTS
                )
            )
        if len(self.found) > 2 * MAX_PICKS:
            raise InputError(say("A team may list {limit} things at most.", limit=MAX_PICKS))

    def _is_title(self, line: str, parts: list[Part], following: list[str], is_heading: bool) -> bool:
        """An opening line that names no unit, and does not look like an attempt at one."""
        items = [part for part in parts if isinstance(part, Item)]
        if (
            not items
            or not any(map(str.strip, following))
            or any(item.mention.has_id and item.mention.units and item.mention.loose < 0.3 for item in items)
        ):
            return False
        words, first = plain_words(line), items[0].mention
        is_all_units = all(item.mention.is_understood for item in items)
        if is_heading or (line.endswith(":") and not first.options):
            return not (is_all_units and first.points)
        if is_all_units:
            return bool(
                not first.options
                and first.points
                and first.points >= 200
                and first.points % 100 == 0
                and not first.has_id
            ) or bool(first.note and first.points is None and _TITLE_WORDS.search(words) and "(" not in line)
        if _TITLE_WORDS.search(words) and not re.search(r"\b[a-z]+[0-9]{3}\b", words):
            return True
        numbers = [int(each) for each in re.findall("[0-9]{1,9}", line)]
        is_round = all(each >= 200 and each % 50 == 0 for each in numbers)
        if not is_round or any(
            item.carried or item.mention.rank or item.mention.is_understood for item in items
        ):
            return False
        if self.draft.name or (not first.units and similar_units(first, self.catalogue)):
            return False
        is_set_apart = not re.search(r"[^\W_]", following[0])
        return is_set_apart or bool(numbers) or any(re.search("[0-9]", each) for each in following[:2])

    def _note_build_total(self, number: int, points: int) -> None:
        self.draft = replace(self.draft, points=points)
        self.remarks.append(
            say("Line {line}: {points} is read as the build total.", line=number, points=points)
        )

    def _read_maps(self, number: int, line: str) -> None:
        names = [line] if self._maps_fitting(line) else re.split(r"[,;|\t]| / ", line)
        self.map_names += [(number, name.strip()) for name in names if name.strip()]
        if len(self.map_names) > MAX_DOUBTS:
            raise InputError(say("A team may list {limit} maps at most.", limit=MAX_DOUBTS))

    def _maps_fitting(self, name: str) -> list[str]:
        for words in (name, re.sub(r" *[(\[].*", "", name)):
            unit = self.catalogue.units.get(words.casefold().partition(" ")[0])
            path = self.shelves.card(unit.id, self.catalogue).detail("map") if unit else words.strip()
            if path.casefold() in self.catalogue.maps or (
                path.startswith("own/") and self.shelves.own_maps.get(path[4:])
            ):
                return [path]
            if ids := self.shelves.maps_named(words, self.catalogue):
                folders = plain_words(name).split()
                return [each for each in ids if each.partition("/")[0] in folders] or ids
        return []

    def _choose_maps(self, slots: list[Slot]) -> tuple[str, ...]:
        """A force needs no map, so a doubtful one is only remarked on."""
        sets, chosen = {slot.option.card.set_id for slot in slots if slot.option}, []
        for number, name in self.map_names:
            ids = sorted(self._maps_fitting(name), key=lambda each: each.partition("/")[0] not in sets)
            chosen += ids[:1]
            if not ids:
                self.remarks.append(
                    say(
                        "Line {line}: the library has no map “{name}”, so it is left out.",
                        line=number,
                        name=name[:80],
                    )
                )
            elif ids[1:]:
                self.remarks.append(
                    say(
                        "Line {line}: of the maps called “{name}”, {id} is taken; the others are {others}.",
                        line=number,
                        name=name[:80],
                        id=ids[0],
                        others=", ".join(ids[1:]),
                    )
                )
        return tuple(chosen)

    def _fits(self, item: Item, amount: Amount) -> bool:
        return bool(fitting(replace(item.mention, points=amount.value), self.shelves, self.catalogue))

    def _place_amounts(self) -> list[tuple[int, int]]:
        """Lone numbers are the points of the unit below each, or of the one above. The rest are returned."""
        parts = [each.part for each in self.found]
        unpriced = [
            (n, part)
            for n, part in enumerate(parts)
            if isinstance(part, Item) and part.mention.points is None
        ]

        def pairs(step: int) -> list[tuple[int, Item, Amount]]:
            beside = [(n + step, item, parts[n + step]) for n, item in unpriced if 0 <= n + step < len(parts)]
            found = [(n, item, amount) for n, item, amount in beside if isinstance(amount, Amount)]
            is_pattern = len(found) > 1 or (len(found) == 1 and 0 < found[0][0] < len(parts) - 1)
            return [
                pair
                for pair in found
                if (is_pattern and (len(found) == len(unpriced) or 0 < pair[0] < len(parts) - 1))
                or self._fits(*pair[1:])
            ]

        best = max(
            pairs(-1), pairs(1), key=lambda found: (sum(self._fits(*pair[1:]) for pair in found), len(found))
        )
        for _, item, amount in best:
            if item.carried and not self._fits(item, amount):
                item.subtotal = amount.value
            else:
                item.mention.points = amount.value
        used = {n for n, _, _ in best}
        return [(n, part.value) for n, part in enumerate(parts) if isinstance(part, Amount) and n not in used]

    def finish(self) -> ListReading:
        spare = self._place_amounts()
        settler, slots = Settler(self.shelves, self.catalogue, self.remarks), []
        main = [
            n for n, each in enumerate(self.found) if isinstance(each.part, Item) and each.section == "main"
        ]
        for each in self.found:
            if isinstance(each.part, Item):
                made = settler.slots(each.part, each.line, each.section)
                made[0].note = "; ".join(filter(None, (made[0].note, each.note)))
                if each.part.subtotal is not None and each.section == "main":
                    self._check_sum(each.line, each.part.subtotal, made)
                slots += made
        for n, value in spare:
            line = self.found[n].line
            if (main and n > main[-1]) or not main or n < main[0]:
                self.totals.append((line, value))
            else:
                doubt = say("Line {line}: it is not clear what {number} belongs to.", line=line, number=value)
                slots.append(Slot(line, str(value), "main", doubt=doubt))
        for line, total in self.totals:
            is_heading = (
                not main
                or line <= self.found[main[0]].line < self.found[main[-1]].line
                or line < self.found[main[0]].line
            )
            if (
                is_heading
                and total
                and total % 50 == 0
                and total != _sum(slots)
                and "points" not in self.stated
            ):
                self._note_build_total(line, total)
            else:
                self._check_sum(line, total, slots)
        if sum(slot.count for slot in slots) > MAX_PICKS:
            raise InputError(say("A team may list {limit} things at most.", limit=MAX_PICKS))
        self.remarks += (
            say("Line {line}: no copies of “{text}” are taken.", line=each.line, text=each.text[:80])
            for each in slots
            if not each.count
        )
        draft = replace(
            self.draft,
            entries=_picks(slots, "main"),
            sideline=_picks(slots, "sideline"),
            maps=self._choose_maps(slots),
        )
        check_size(draft)
        return ListReading(draft, slots, self.stated, self.problems, self.remarks)

    def _check_sum(self, line: int, stated: int, slots: list[Slot]) -> None:
        if not any(slot.doubt for slot in slots if slot.section == "main") and _sum(slots) != stated:
            self.problems.append(
                say(
                    "Line {line} gives a total of {stated}, but the units add up to {points}.",
                    line=line,
                    stated=stated,
                    points=_sum(slots),
                )
            )


def _is_unit(part: Part) -> bool:
    return isinstance(part, Item) and part.mention.is_understood


def _first_number(text: str) -> int:
    return int(found[0]) if (found := re.search("[0-9]{1,5}", text)) else 0


def _is_total_row(row: dict[str, str]) -> bool:
    return any(re.fullmatch(_LABELS["total"], plain_words(cell)) for cell in row.values())


def _sum(slots: list[Slot]) -> int:
    return sum(
        slot.option.points * slot.count * (slot.carrier.count if slot.carrier else 1)
        for slot in slots
        if slot.option and slot.section == "main"
    )


def _picks(slots: list[Slot], section: str) -> tuple[Pick, ...]:
    picks: list[Pick] = []
    for slot in slots:
        if slot.option and slot.section == section and not (slot.carrier and slot.carrier.option):
            carried = [each for each in slots if each.carrier is slot]
            assigned = tuple(
                each.option.card.id for each in carried if each.option for _ in range(each.count)
            )
            note = "; ".join(each.note for each in (slot, *carried) if each.note)
            picks += [replace(slot.option.pick, assigned=assigned, note=note)] * slot.count
    return tuple(picks)


def _without_numbering(lines: list[str]) -> list[str]:
    """Lines that start 1, 2, 3... are numbered, and do not give counts."""
    starts = [
        found for line in lines if (found := re.match(r"\s*([0-9]{1,2})[ \t:]+(?:- )?(?=[^\W\dx])", line))
    ]
    if len(starts) < 3 or [int(each[1]) for each in starts] != list(range(1, len(starts) + 1)):
        return lines
    numbered = {each.string: each.end() for each in starts}
    return [line[numbered.get(line, 0) :] for line in lines]


def read_list(data: str | bytes, shelves: Shelves, name: str) -> ListReading:
    """`name` is the file's, for messages. Raises InputError only if this cannot be a team list at all."""
    text = unicodedata.normalize("NFC", to_text(data, name, MAX_LIST_BYTES))
    lines = [re.sub(r"[^\S\t]+", " ", line) for line in text.splitlines()]
    if sum(bool(line.strip()) for line in lines) > MAX_LINES or max(map(len, lines)) > MAX_LINE_LENGTH:
        raise InputError(
            say(
                "{name} is too long for a team list: the limit is {lines} lines of {length} characters.",
                name=name,
                lines=MAX_LINES,
                length=MAX_LINE_LENGTH,
            )
        )
    reader = _Reader(shelves)
    lines = lines if any(map(Columns.of, filter(None, lines[:10]))) else _without_numbering(lines)
    for number, line in enumerate(lines, 1):
        if line.strip():
            reader.read_line(number, line, lines[number : number + 20])
    return reader.finish()
