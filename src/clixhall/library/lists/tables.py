"""Lists that are a spreadsheet with a header."""

import csv
import re
from dataclasses import dataclass

from clixhall.library.names import name_key, plain_words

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
    count, number, points = (
        re.sub(r"^([0-9]+)[.,]0+$", r"\1", row.get(name, "")) for name in ("count", "number", "points")
    )
    number, name = number.lstrip("#'"), row.get("name", "")
    words = (
        count and f"{count.strip('xX')}x",
        row.get("id", ""),
        f"[{row['set']} {number}]" if "set" in row and "id" not in row else number and f"#{number}",
        plain_words(name).title() if re.search("[,;|&/]", name) else name,
        points and f"@{points}",
    )
    return " ".join(filter(None, words))
