"""`sets.csv`: each set's id, name and release date."""

import csv
import re
from collections.abc import Callable
from datetime import date, datetime

from clixhall.language import InputError, Message, say
from clixhall.library.names import name_key
from clixhall.library.summaries import SetInfo

_DATE_PATTERNS = ("%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y")


def read_sets(text: str, name: str) -> tuple[list[SetInfo], list[Message]]:
    lines = text.split("\n")
    for start, line in enumerate(lines[:20]):
        delimiter = max(",;\t|", key=line.count)
        header = [name_key(cell) for cell in line.split(delimiter)]
        if "setid" in header:
            try:
                table = list(csv.reader(lines[start + 1 :], delimiter=delimiter, skipinitialspace=True))
            except csv.Error:
                break
            return _read_rows([dict(zip(header, map(str.strip, row), strict=False)) for row in table], name)
    raise InputError(say("{name} needs the columns set_id, name and release_date.", name=name))


def _read_rows(table: list[dict[str, str]], name: str) -> tuple[list[SetInfo], list[Message]]:
    sets, warnings = [], []
    read_date = _date_reader([row.get("releasedate", "") for row in table])
    for row in table:
        if name_key(set_id := row.get("setid", "")[:60]):
            written = row.get("releasedate", "")
            if written and not read_date(written):
                warnings.append(
                    say(
                        "{name}, {id}: the date “{date}” is left out; write it as 2021-06-30.",
                        name=name,
                        id=set_id,
                        date=written[:30],
                    )
                )
            sets.append(SetInfo(set_id, row.get("name", "")[:200], read_date(written)))
    return sets, warnings


def _parse(text: str, pattern: str) -> str:
    try:
        return datetime.strptime(re.sub(r"[-/., ]+", " ", text), pattern).date().isoformat()
    except ValueError:
        return ""


def _date_reader(column: list[str]) -> Callable[[str], str]:
    """A spreadsheet rewrites dates in its own order, which is used if only one order fits the column."""
    written = [each for each in column if each and not iso_date(each)]
    fitting = [pattern for pattern in _DATE_PATTERNS if all(_parse(each, pattern) for each in written)]
    if len({tuple(_parse(each, pattern) for each in written) for pattern in fitting}) != 1:
        return iso_date
    return lambda text: iso_date(text) or _parse(text, fitting[0])


def iso_date(text: str) -> str:
    """Empty unless the year comes first: 01/02/2021 is two different days."""
    parts = re.fullmatch(r"([0-9]{4})[-/.]([0-9]{1,2})[-/.]([0-9]{1,2})(?:[ T].*)?", text.strip())
    try:
        return date(*map(int, parts.groups())).isoformat() if parts else ""
    except ValueError:
        return ""
