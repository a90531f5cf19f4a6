"""Text tables as spreadsheets save them, and as they can safely open them."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple, NoReturn

from clixhall.language import InputError, Message, say
from clixhall.library.files import to_text
from clixhall.tournament.roster import clean_name

MAX_BYTES = 4_000_000
MAX_COLUMNS = 200
DELIMITERS = ",;\t|"
_FORMULA = re.compile(r"'*[=+\-@]")
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


class Row(NamedTuple):
    number: int
    """From 1, as a spreadsheet shows it."""
    cells: dict[str, str]
    stray: tuple[str, ...]
    """What stands under no heading."""


def sheet_text(data: bytes | str, name: str) -> str:
    if isinstance(data, bytes) and data.startswith(_WORKBOOKS):
        raise InputError(say("{name} is a workbook; save the sheet as CSV, and use that file.", name=name))
    return to_text(data, name, MAX_BYTES)


def heading_key(text: str) -> str:
    """A heading without case, punctuation, a possessive or a remark in brackets."""
    return "".join(filter(str.isalnum, re.sub(r"['’]s\b|\(.*?\)|\[.*?\]", "", text[:100].casefold())))


def refuse(row: int, problem: Message) -> NoReturn:
    raise InputError(say("Row {row}: {problem}", row=row, problem=problem))


def _unescaped(cell: str) -> str:
    cell = clean_name(cell)
    if wrapped := re.fullmatch(r'="([^"]*)"', cell):
        return wrapped[1].strip()
    return cell[1:] if cell.startswith("'") and _FORMULA.match(cell) else cell


def _records(text: str, delimiter: str) -> Iterator[list[str]]:
    number = 0
    try:
        for cells in csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True):
            number += 1
            yield cells[:MAX_COLUMNS]
    except csv.Error:
        refuse(number + 1, say("this cannot be read; look for a quotation mark that is never closed."))


def read_rows(text: str, headings: Mapping[str, str], needed: Collection[str]) -> Iterator[Row]:
    """The filled rows under the header, wherever it stands and whatever separates its cells.

    `headings` gives the column that each `heading_key` means. A header repeated further down is skipped.
    """
    if not text.strip():
        raise InputError(say("The sheet is empty."))
    best: tuple[int, int, str, list[str]] = (0, 0, ",", [])
    for delimiter in DELIMITERS:
        for number, cells in zip(range(1, 100), _records(text, delimiter), strict=False):
            columns = [headings.get(heading_key(cell), "") for cell in cells]
            if (found := len(set(columns) & set(needed))) > best[0]:
                best = found, number, delimiter, columns
    found, header_row, delimiter, columns = best
    if not found:
        raise InputError(
            say("The sheet has no header row; it needs the columns {columns}.", columns=", ".join(needed))
        )
    if lacking := [name for name in needed if name not in columns]:
        refuse(header_row, say("the header lacks {columns}.", columns=", ".join(lacking)))
    if twice := [name for name in columns if name and columns.count(name) > 1]:
        refuse(header_row, say("the header has two columns for {column}.", column=twice[0]))
    for number, cells in enumerate(_records(text, delimiter), 1):
        cells = list(map(_unescaped, cells))
        named = {name: cell for name, cell in zip(columns, cells, strict=False) if name}
        is_header = all(headings.get(heading_key(named.get(name, ""))) == name for name in needed)
        if number > header_row and any(cells) and not is_header:
            stray = tuple(filter(None, cells[len(columns) :]))
            yield Row(number, dict.fromkeys(headings.values(), "") | named, stray)


def write_rows(rows: Iterable[Sequence[str | int]]) -> bytes:
    """CSV that spreadsheets open as UTF-8. Text that would be run as a formula gets an apostrophe."""
    out = io.StringIO()
    for row in rows:
        # A spreadsheet that splits at semicolons would find a formula after one, unless the cell is quoted.
        risky = any(isinstance(cell, str) and ";" in cell for cell in row)
        csv.writer(out, quoting=csv.QUOTE_NONNUMERIC if risky else csv.QUOTE_MINIMAL).writerow(
            f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row
        )
    return out.getvalue().encode("utf-8-sig")
