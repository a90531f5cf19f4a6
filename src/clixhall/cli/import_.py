"""Read the community's units and maps into the library."""

from dataclasses import fields
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from clixhall.cli._console import DatabaseOption, JsonOption, print_json, tell, warn, words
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
    bar = Progress(
        *Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True), transient=True
    )
    task = bar.add_task(words(say("Importing")), total=None)
    with open_database(database) as opened:
        if bar.console.is_terminal:
            bar.start()
        try:
            report = import_paths(
                opened, paths, lambda done, total: bar.update(task, completed=done, total=total)
            )
        finally:
            bar.live.stop()
    for message in report.skipped:
        warn(say("Skipped {what}", what=message))
    is_listed = warnings or len(report.warnings) <= 10
    for message in report.warnings if is_listed else ():
        warn(message)
    if as_json:
        print_json({each.name: getattr(report, each.name) for each in fields(report)})
        return
    counts = {"units": report.units, "characters": report.characters, "maps": report.maps}
    tell(say("Imported {units} units ({characters} characters) and {maps} maps.", **counts))
    if not report.changed:
        tell(say("The library had all of them already."))
    if not is_listed:
        tell(
            say("{count} oddities were repaired or noted; --warnings lists them.", count=len(report.warnings))
        )
