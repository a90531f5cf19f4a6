"""A whole list, line by line. Every line ends as a unit, a setting, a doubt or a remark."""

import re
import unicodedata
from dataclasses import dataclass, replace
from typing import Any

from clixhall.language import InputError, Message, naming, say
from clixhall.library.drafts import MAX_PICKS, Pick, TeamDraft, assemble, check_size, too_many_picks
from clixhall.library.files import to_text
from clixhall.library.lists import layout
from clixhall.library.lists.amounts import place_amounts
from clixhall.library.lists.lines import Amount, Item, LineReader, Objects, Part
from clixhall.library.lists.map_names import choose_map, maps_fitting
from clixhall.library.lists.mentions import fitting
from clixhall.library.lists.settling import Settler, Slot
from clixhall.library.lists.tables import Columns, row_text
from clixhall.library.names import name_key, plain_words
from clixhall.library.shelves import Shelves

MAX_LIST_BYTES = 64_000
MAX_LINES = 700
MAX_LINE_LENGTH = 2000
MAX_UNREAD = 60
MAX_MAPS = 20


@dataclass
class ListReading:
    draft: TeamDraft
    """All that was settled."""
    slots: list[Slot]
    stated: set[str]
    """The fields of the draft that the list gave under a label, such as `points` for “Build total:”."""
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


class _Reader:
    def __init__(self, shelves: Shelves) -> None:
        self.shelves, self.catalogue = shelves, shelves.catalogue
        self.lines = LineReader(shelves, self.catalogue)
        self.result = ListReading(TeamDraft(), [], set(), [], [])
        self.section = "main"
        self.columns: Columns | None = None
        self.found: list[_Found] = []
        self.map_names: list[tuple[int, str]] = []
        self.totals: list[tuple[int, int]] = []
        self.size = self.unread = 0

    def _set(self, **values: Any) -> None:
        self.result.draft = replace(self.result.draft, **values)

    def _add_note(self, note: str) -> None:
        self._set(note=f"{self.result.draft.note}\n{note}".strip())

    def read_line(self, number: int, line: str, following: list[str]) -> None:
        if (
            self.columns
            and (row := self.columns.row(line))
            and not any(map(layout.is_total_label, row.values()))
        ):
            self._read_row(number, row)
            return
        is_heading = bool(re.match(r"\s*#+ ", line))
        line, as_typed = layout.undecorated(self.lines.protect_names(line)), line
        label = layout.read_label(line, self.catalogue)
        if not (label and ":" in line) and (columns := Columns.of(as_typed)):
            self.columns = columns
        elif label:
            self._read_label(number, label)
        elif layout.has_words(line) and not re.fullmatch("sep=.?", line):
            self._read_words(number, line, following, is_heading)

    def _read_words(self, number: int, line: str, following: list[str], is_heading: bool = False) -> None:
        words, _, note = (part.strip() for part in line.partition("//"))
        if not words or words.lower() in ("http:", "https:"):
            self._add_note(line if words else note)
            self.result.remarks.append(say("Line {line} is kept as a note.", line=number))
        elif self.section == "maps" and not self._is_after_maps(words):
            self._read_maps(number, words)
        else:
            self._read_units(number, words, note, following, is_heading)

    def _read_row(self, number: int, row: dict[str, str]) -> None:
        is_sideline = self.section == "sideline" or name_key(row.get("section", "")).startswith("side")
        section, text = "sideline" if is_sideline else "main", row_text(row)
        if row.keys() & {"set", "number", "id", "name"}:
            self._add(_Found(number, section, self.lines.item(text), row.get("note", "")))
        elif (total := layout.total_in(row.get("points", ""))) is not None:
            self.totals.append((number, total))
        else:
            self._add(_Found(number, section, self.lines.item(" ".join(row.values()))))

    def _read_label(self, number: int, label: layout.Label) -> None:
        role, value = label
        total = layout.total_in(value)
        if total is not None and role in ("total", "main"):
            self.totals.append((number, total))
            self.section = "main" if role == "main" else self.section
        elif role in layout.SECTIONS:
            before, self.section = self.section, role
            if plain_words(value) not in ("", "none", "n a", "0"):
                self._read_words(number, value, [])
                self.section = before if role in ("maps", "objects") else role
        elif role == "note":
            self._add_note(value)
        elif role == "name" and self._is_a_list(value):
            self._read_words(number, value, [])
        else:
            self._set(
                **{role: total if role == "points" else value.lower() if role == "rules" else value[:200]}
            )
            self.result.stated.add(role)

    def _is_a_list(self, text: str) -> bool:
        """Whether “Team:” is followed by units, and not by a name."""
        items = [part.mention for part in self.lines.parts(text) if isinstance(part, Item)]
        return len(items) > 1 and all(each.options and (each.has_id or each.points) for each in items)

    def _read_units(self, number: int, line: str, note: str, following: list[str], is_heading: bool) -> None:
        is_opening = self.section == "main" and not any(isinstance(each.part, Item) for each in self.found)
        if re.search("/|total|of", line.lower()) and (total := layout.total_in(line)) is not None:
            self.totals.append((number, total))
            return
        parts = self.lines.parts(line, expects_objects=self.section == "objects")
        if is_opening and not (len(parts) == 1 and _is_settled(parts[0])):
            points, rest = layout.split_opening(line)
            if points:
                self._assume_build_total(number, points)
            line, parts = rest, self.lines.parts(rest)
        is_bare_heading = (
            is_heading and not any(map(_is_settled, parts)) and any(map(layout.has_words, following))
        )
        if is_bare_heading or (is_opening and layout.is_title(line, parts, following, self.catalogue)):
            self._read_title(number, line.strip(' \t,;|=~-:"'))
            return
        if line.startswith("+") and self._continues(parts):
            parts = parts[1:]
        for part in parts:
            if isinstance(part, Objects):
                self._set(objects=(*self.result.draft.objects, *part.kinds))
            else:
                section = "sideline" if self.section == "sideline" else "main"
                self._add(_Found(number, section, part, note if part is parts[-1] else ""))

    def _read_title(self, number: int, title: str) -> None:
        self._count_unread()
        self.result.remarks.append(
            say("Line {line}: “{text}” is read as a title.", line=number, text=title[:80])
        )
        if self.result.draft.name:
            self._add_note(title)
        else:
            self._set(name=title[:200])

    def _continues(self, parts: list[Part]) -> bool:
        """A line that starts with a plus sign and names no figure belongs to the unit above."""
        above = self.found[-1].part if self.found else None
        if not (parts and isinstance(above, Item) and isinstance(item := parts[0], Item)):
            return False
        if item.mention.is_understood and all(unit.values for unit in item.mention.units):
            return False
        above.carried += [item.mention, *item.carried]
        above.subtotal = item.subtotal
        if len(above.carried) > MAX_PICKS:
            raise too_many_picks()
        return True

    def _add(self, found: _Found) -> None:
        self.found.append(found)
        self.size += 1 + (len(found.part.carried) if isinstance(found.part, Item) else 0)
        if isinstance(found.part, Item) and not found.part.mention.is_understood:
            self._count_unread()
        if self.size > 2 * MAX_PICKS:
            raise too_many_picks()

    def _count_unread(self) -> None:
        self.unread += 1
        if self.unread > MAX_UNREAD:
            raise InputError(
                say("This is not a team list: over {limit} things in it are not units.", limit=MAX_UNREAD)
            )

    def _assume_build_total(self, number: int, points: int) -> None:
        if "points" not in self.result.stated:
            self._set(points=points)
        self.result.remarks.append(
            say("Line {line}: {points} is read as the build total.", line=number, points=points)
        )

    def _is_after_maps(self, line: str) -> bool:
        if maps_fitting(line, self.shelves, self.catalogue):
            return False
        return all(
            not isinstance(part, Item) or _is_settled(part) for part in self.lines.parts(line)
        ) and not any(maps_fitting(each, self.shelves, self.catalogue) for each in line.split(",")[:MAX_MAPS])

    def _read_maps(self, number: int, line: str) -> None:
        names = [line] if maps_fitting(line, self.shelves, self.catalogue) else re.split(r"[,;|\t]| / ", line)
        self.map_names += [(number, name.strip()) for name in names if name.strip()]
        if len(self.map_names) > MAX_MAPS:
            raise InputError(say("A team may list {limit} maps at most.", limit=MAX_MAPS))

    def _fits(self, item: Item, points: int) -> bool:
        return bool(fitting(replace(item.mention, points=points), self.shelves, self.catalogue))

    def finish(self) -> ListReading:
        result = self.result
        spare = place_amounts([each.part for each in self.found], self._fits)
        self._settle()
        self._check_totals(spare)
        sets = {slot.option.card.set_id for slot in result.slots if slot.option}
        for line, name in self.map_names:
            chosen, remarks = choose_map(line, name, maps_fitting(name, self.shelves, self.catalogue), sets)
            self._set(maps=(*result.draft.maps, *chosen))
            result.remarks += remarks
        self._set(entries=_picks(result.slots, "main"), sideline=_picks(result.slots, "sideline"))
        check_size(result.draft)
        return result

    def _settle(self) -> None:
        settler = Settler(self.shelves, self.catalogue, self.result.remarks)
        for each in self.found:
            if isinstance(each.part, Item):
                slots = settler.slots(each.part, each.line, each.section)
                slots[0].note = "; ".join(filter(None, (slots[0].note, each.note)))
                if each.part.subtotal is not None and each.section == "main":
                    self._check_sum(each.line, each.part.subtotal, slots)
                self.result.slots += slots

    def _check_totals(self, spare: list[tuple[int, int]]) -> None:
        """A round number above the units may be the build total. Any other total must be their sum."""
        slots = self.result.slots
        main = [
            n for n, each in enumerate(self.found) if isinstance(each.part, Item) and each.section == "main"
        ]
        first_line = self.found[main[0]].line if main else 10**9
        totals = [(line, total, line < first_line) for line, total in self.totals]
        for n, value in spare:
            line = self.found[n].line
            if main and main[0] < n < main[-1]:
                doubt = say("Line {line}: it is not clear what {number} belongs to.", line=line, number=value)
                slots.append(Slot(line, str(value), "main", doubt=doubt))
            else:
                totals.append((line, value, not main or n < main[0]))
        for line, total, is_above in totals:
            if is_above and total % 50 == 0 and total > _sum(slots):
                self._assume_build_total(line, total)
            else:
                self._check_sum(line, total, slots)

    def _check_sum(self, line: int, stated: int, slots: list[Slot]) -> None:
        """Equipment that a card's text makes free may be counted or not."""
        if _sum(slots) == stated or any(slot.doubt for slot in slots if slot.section == "main"):
            return
        points = assemble(TeamDraft(entries=_picks(slots, "main")), self.shelves)[0].points
        if points != stated:
            self.result.problems.append(
                say(
                    "Line {line} gives a total of {stated}, but the units add up to {points}.",
                    line=line,
                    stated=stated,
                    points=points,
                )
            )


def _is_settled(part: Part) -> bool:
    return isinstance(part, Item) and bool(part.mention.options)


def _sum(slots: list[Slot]) -> int:
    return sum(
        slot.option.points * slot.count * (slot.carrier.count if slot.carrier else 1)
        for slot in slots
        if slot.option and slot.section == "main"
    )


def _picks(slots: list[Slot], section: str) -> tuple[Pick, ...]:
    """What a doubtful figure carries waits with it."""
    if sum(slot.count * (slot.carrier.count if slot.carrier else 1) for slot in slots) > MAX_PICKS:
        raise too_many_picks()
    picks: list[Pick] = []
    for slot in slots:
        if slot.option and slot.section == section and not slot.carrier:
            carried = [each for each in slots if each.carrier is slot]
            assigned = tuple(
                each.option.card.id for each in carried if each.option for _ in range(each.count)
            )
            note = "; ".join(each.note for each in (slot, *carried) if each.note)
            picks += [replace(slot.option.pick, assigned=assigned, note=note)] * slot.count
    return tuple(picks)


def read_list(data: str | bytes, shelves: Shelves, name: str) -> ListReading:
    """`name` is the file's, for messages. Raises InputError only if this cannot be a team list at all."""
    text = unicodedata.normalize("NFC", to_text(data, name, MAX_LIST_BYTES))
    lines = [re.sub(r"[^\S\t]+", " ", line) for line in text.splitlines()]
    if sum(map(layout.has_words, lines)) > MAX_LINES or max(map(len, lines)) > MAX_LINE_LENGTH:
        raise InputError(
            say(
                "{name} is too long for a team list: the limit is {lines} lines of {length} characters.",
                name=name,
                lines=MAX_LINES,
                length=MAX_LINE_LENGTH,
            )
        )
    if not any(map(Columns.of, lines[:10])):
        lines = layout.without_numbering(lines)
    reader = _Reader(shelves)
    with naming(name):
        for number, line in enumerate(lines, 1):
            if layout.has_words(line):
                reader.read_line(number, line, lines[number : number + 20])
        return reader.finish()
