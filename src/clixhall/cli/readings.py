"""Show what is understood of a card as readings, and exchange packs of them."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from clixhall.cardtext import read
from clixhall.cardtext.readings.packs import Filed, write_pack
from clixhall.cli._console import DatabaseOption, tell, warn
from clixhall.language import say
from clixhall.library import readings
from clixhall.library.files import read_bytes
from clixhall.library.library import open_library

app = typer.Typer(help=__doc__, no_args_is_help=True)


def _print_pack(pack: str) -> None:
    """In UTF-8 whatever the locale, since it is meant for a file."""
    sys.stdout.flush()
    sys.stdout.buffer.write(pack.encode())


@app.command()
def show(
    units: Annotated[list[str], typer.Argument(help="Unit ids.")], database: DatabaseOption = None
) -> None:
    """Print a pack for these units, as they are read now, to edit and import."""
    with open_library(database) as library:
        pack = {
            text.digest: Filed(
                readings.notation_of(text, compiled), f"{card.id} {text.type} ({compiled.status})"
            )
            for card in map(library.card, units)
            for text in card.texts
            if (compiled := read(card, text))
        }
    _print_pack(write_pack(pack))


@app.command()
def export(database: DatabaseOption = None) -> None:
    """Print the library's own readings as a pack."""
    with open_library(database) as library:
        _print_pack(readings.export_pack(library))


@app.command("import")
def import_(
    file: Annotated[Path, typer.Argument(help="A pack of readings.")],
    replace: Annotated[bool, typer.Option("--replace", help="Let it replace the library's own.")] = False,
    database: DatabaseOption = None,
) -> None:
    """Add a pack's readings to the library. Faulty ones are left out, and the exit code is then 1."""
    with open_library(database) as library:
        report = readings.import_pack(
            library, read_bytes(file, readings.MAX_PACK_BYTES), file.name, replacing=replace
        )
    for problem in report.problems:
        warn(problem)
    tell(
        say(
            "Added: {added}. Replaced: {replaced}. Yours kept: {kept}.",
            added=report.added,
            replaced=report.replaced,
            kept=report.kept,
        )
    )
    if report.problems:
        raise typer.Exit(1)
