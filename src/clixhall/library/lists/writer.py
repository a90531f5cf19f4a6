"""A team as text that reads back unchanged."""

import re
from itertools import groupby

from clixhall.library.drafts import TeamDraft, prices_of
from clixhall.model.cards import Card
from clixhall.model.forces import Entry, Force


def _one_line(text: str) -> str:
    return " ".join(re.sub("[\x00-\x1f]", " ", text).split())


def _named(card: Card, points: int) -> str:
    return f"{card.id} {_one_line(card.name)} {points}pts"


def _entry(entry: Entry, count: int) -> str:
    card, price = entry.card, entry.starting_line.points
    head = f"{count}x " * (count > 1) + _named(card, price)
    if prices_of(card).count(price) > 1:
        head += f" (line {entry.line + 1})"
    traits = [f"trait #{index + 1} {card.texts[index].points}pts" for index in entry.paid_texts]
    carried = [_named(each, prices_of(each)[0]) for each in entry.assigned]
    return " + ".join([head, *traits, *carried]) + f" // {_one_line(entry.note)}" * bool(entry.note.strip())


def _entries(entries: tuple[Entry, ...]) -> list[str]:
    return [_entry(entry, len(list(copies))) for entry, copies in groupby(entries)]


def write_list(force: Force, terms: TeamDraft | None = None) -> str:
    """`terms` gives the build total, the rules, the format and the team's note."""
    usual, terms = TeamDraft(), terms or TeamDraft()
    heading = {
        "Team": force.name,
        "Build total": str(terms.points) * (terms.points != usual.points),
        "Rules": terms.rules * (terms.rules != usual.rules),
        "Format": terms.format,
        "Theme": force.theme,
    }
    lines = [f"{label}: {_one_line(value)}" for label, value in heading.items() if value.strip()]
    lines += (f"Note: {_one_line(line)}" for line in terms.note.splitlines() if line.strip())
    lines += ["Main force:", *_entries(force.entries)]
    lines.append(f"Total: {force.points}")
    if force.sideline:
        lines += ["Sideline:", *_entries(force.sideline)]
    if force.objects:
        lines.append(f"Objects: {', '.join(map(_one_line, force.objects))}")
    lines += (f"Map: {each.id}" for each in force.maps)
    return "\n".join(lines) + "\n"
