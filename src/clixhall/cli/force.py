"""Check a team list, or write it out tidily."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from clixhall.cli._console import DatabaseOption, JsonOption, print_json, tell, warn, words
from clixhall.language import InputError, about, naming, say
from clixhall.library.drafts import prices_of
from clixhall.library.files import read_bytes, read_json
from clixhall.library.formats import Format, check_format
from clixhall.library.library import Library, Verdict, open_library
from clixhall.library.lists.reader import MAX_LIST_BYTES
from clixhall.model.codec import decode
from clixhall.model.forces import Entry

app = typer.Typer(help=__doc__, no_args_is_help=True)

File = Annotated[
    Path,
    typer.Argument(metavar="FILE", help="A team list; - is standard input.", allow_dash=True, readable=False),
]


def _bytes(file: Path) -> bytes:
    if str(file) == "-":
        return typer.get_binary_stream("stdin").read(MAX_LIST_BYTES + 1)
    return read_bytes(file, MAX_LIST_BYTES)


def _format(name: str, library: Library) -> Format:
    if not name.lower().endswith(".json"):
        return library.format(name)
    found = decode(Format, read_json(Path(name)), name)
    with naming(name):
        check_format(found)
    return found


@app.command()
def check(
    file: File,
    points: Annotated[
        int | None, typer.Option(metavar="N", help="The build total. Default: the list's own, or 300.")
    ] = None,
    rules: Annotated[
        str | None, typer.Option(metavar="R", help="2021 (default), 2026, 2010 or classic.")
    ] = None,
    in_format: Annotated[
        str, typer.Option("--format", metavar="NAME", help="A format, or its JSON file.")
    ] = "",
    as_json: JsonOption = False,
    database: DatabaseOption = None,
) -> None:
    """Say whether a team list is legal, and why not. The exit status is 1 if it is not."""
    with open_library(database) as library:
        reading = library.read_list(_bytes(file), str(file))
        if not reading.slots:
            raise InputError(say("{name} lists no units; write one on each line.", name=str(file)))
        chosen = _format(in_format, library) if in_format else None
        verdict = library.check_list(reading, points, rules and rules.lower(), chosen)
    if as_json:
        for remark in verdict.remarks:
            warn(remark)
        print_json(_as_json(verdict))
    else:
        _show(verdict)
    raise typer.Exit(0 if verdict.legal else 1)


@app.command()
def tidy(file: File, database: DatabaseOption = None) -> None:
    """Print a team list with the id and points of every unit, in the form that is exported."""
    with open_library(database) as library:
        reading = library.read_list(_bytes(file), str(file))
        for doubt in reading.doubts:
            raise InputError(about(file, doubt))
        for message in (*reading.problems, *reading.remarks):
            warn(message)
        print(library.list_text(reading.draft), end="")


def _copies(entries: tuple[Entry, ...]) -> list[dict[str, object]]:
    """What a figure carries is a unit of its own, so that the points add up."""
    found: list[dict[str, object]] = []
    for entry in entries:
        card, discount = entry.card, entry.discount
        found.append({"id": card.id, "name": card.name, "points": entry.own_points, "note": entry.note})
        for each in entry.assigned:
            price = prices_of(each)[0]
            saved = discount if discount == price else 0
            found.append({"id": each.id, "name": each.name, "points": price - saved, "on": card.id})
            discount -= saved
    return found


def _as_json(verdict: Verdict) -> dict[str, object]:
    force = verdict.force
    return {
        "legal": verdict.legal,
        "points": verdict.points,
        "units": [{"id": each["id"], "points": each["points"]} for each in _copies(force.entries)],
        "themes": verdict.themes,
        "problems": verdict.problems,
        "doubts": verdict.doubts,
        "remarks": verdict.remarks,
        "name": force.name,
        "build_total": verdict.draft.points,
        "rules": verdict.draft.rules,
        "details": _copies(force.entries),
        "sideline": [each["id"] for each in _copies(force.sideline)],
        "objects": force.objects,
        "maps": [each.id for each in force.maps],
    }


def _show(verdict: Verdict) -> None:
    console, force = Console(highlight=False, markup=False, emoji=False, soft_wrap=True), verdict.force
    table = Table("", "", "", "", box=None, show_header=False, pad_edge=False)
    for each in _copies(force.entries):
        name = f"{'+ ' * ('on' in each)}{each['name']}"
        table.add_row(str(each["id"]), name, f"{each['points']:>4}", str(each.get("note", "")))
    for each in _copies(force.sideline):
        table.add_row(str(each["id"]), str(each["name"]), "", words(say("sideline")))
    if force.name:
        console.print(force.name, style="bold")
    console.print(table)
    if force.maps:
        tell(say("Maps: {names}", names=", ".join(each.id for each in force.maps)))
    if verdict.themes:
        tell(say("Themes: {names}", names=", ".join(verdict.themes)))
    for messages, style in ((verdict.remarks, "dim"), (verdict.doubts, "yellow"), (verdict.problems, "red")):
        for message in messages:
            console.print(words(message), style=style)
    facts: dict[str, str | int] = {
        "points": verdict.points,
        "total": verdict.draft.points,
        "rules": verdict.draft.rules,
    }
    if verdict.legal:
        tell(say("Legal under the {rules} rules: {points} of {total} points.", **facts))
    else:
        tell(say("Not legal under the {rules} rules: {points} of {total} points.", **facts))
