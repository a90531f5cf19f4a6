"""Copy the library, games, teams and events to one file."""

from pathlib import Path
from typing import Annotated

import typer

from clixhall.cli._console import DatabaseOption, tell
from clixhall.language import say
from clixhall.store.backup import back_up
from clixhall.store.database import FILE_NAME, open_database

app = typer.Typer()


@app.command()
def backup(
    file: Annotated[Path, typer.Argument(help="A new file.")], database: DatabaseOption = None
) -> None:
    """Copy the database to FILE. A server may be running meanwhile."""
    with open_database(database) as opened:
        back_up(opened, file)
    tell(
        say(
            "Saved {path}. To restore it, put it in an empty data folder as {name}.",
            path=str(file),
            name=FILE_NAME,
        )
    )
