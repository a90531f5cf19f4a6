"""Options and output that the commands share."""

import json
import os
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated

import typer

from clixhall.language import Message
from clixhall.language.messages import ENGLISH, languages

if TYPE_CHECKING:
    from clixhall.play.log import LogLine

JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON alone, for scripts.")]
DatabaseOption = Annotated[
    str | None,
    typer.Option("--database", metavar="URL", help="postgresql://... instead of the data folder's SQLite."),
]


def language() -> str:
    """`CLIXHALL_LANGUAGE`, or else the locale's language, if there is a catalogue for it."""
    for variable in ("CLIXHALL_LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if code := os.environ.get(variable, "")[:2].lower():
            return code if code in languages() else ENGLISH
    return ENGLISH


def words(message: Message) -> str:
    return message.render(language())


def tell(message: Message) -> None:
    print(words(message), flush=True)


def warn(message: Message) -> None:
    print(words(message), file=sys.stderr, flush=True)


def print_json(value: object) -> None:
    """Messages within the value are rendered; anything else must be plain JSON."""
    print(json.dumps(value, indent=2, default=words))


def print_log(log: Iterable["LogLine"], indent: int = 0) -> None:
    for line in log:
        print(" " * indent + line["text"], *(f"[{face}]" for face in line["dice"]))
        for detail in line["details"]:
            print(" " * (indent + 4) + detail)


@contextmanager
def progress(title: Message) -> Iterator[Callable[[int, int], None]]:
    """A bar on standard error, if that is a terminal. Tell it how much is done, and of how much."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console  # slow to import, and `clixhall --help` needs this module
    from rich.progress import MofNCompleteColumn, Progress

    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(words(title), total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)
