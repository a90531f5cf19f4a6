"""Read the community's units and maps into the library."""

from pathlib import Path
from typing import Annotated

import typer

from clixhall.cli._console import DatabaseOption, JsonOption, print_json, progress, tell, warn
from clixhall.language import say
from clixhall.library.importing import import_paths
from clixhall.store.database import open_database

app = typer.Typer()


@app.command()
def import_(
    paths: Annotated[
        list[Path], typer.Argument(metavar="PATH...", help="Files, folders or zips.", readable=False)
    ],
    warnings: Annotated[bool, typer.Option("--warnings", help="List every warning.")] = False,
    as_json: JsonOption = False,
    database: DatabaseOption = None,
) -> None:
    """Read the community's units and maps into the library. Importing again changes nothing."""
    with open_database(database) as opened, progress(say("Importing")) as show:
        report = import_paths(opened, paths, show)
    for message in report.skipped:
        warn(say("Skipped {what}", what=message))
    is_listed = warnings or len(report.warnings) <= 10
    for message in report.warnings if is_listed else ():
        warn(message)
    if as_json:
        print_json(vars(report))
        return
    counts = {"units": report.units, "characters": report.characters, "maps": report.maps}
    tell(say("Imported {units} units ({characters} characters) and {maps} maps.", **counts))
    if not report.changed:
        tell(say("The library had all of them already."))
    if not is_listed:
        tell(
            say("{count} oddities were repaired or noted; --warnings lists them.", count=len(report.warnings))
        )
