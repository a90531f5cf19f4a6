"""The `clixhall` command.

Each module here is one command, with a Typer `app`; its docstring's first line is its summary. Only the
command that was asked for is imported. `import_.py` is `import`, and a leading underscore marks a helper.
"""

import ast
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path
from typing import Annotated

import typer

from clixhall.cli._console import warn
from clixhall.language import InputError, about, say

UNUSABLE_INPUT = 2
FAULT = 70
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    """Run a command line, and return its exit status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    for stream in (sys.stdout, sys.stderr):
        if hasattr(stream, "reconfigure"):
            stream.reconfigure(errors="backslashreplace")  # a name must not crash a narrow terminal
    try:
        with _flushing():
            _run(words)
    except SystemExit as leaving:
        return leaving.code if isinstance(leaving.code, int) else int(leaving.code is not None)
    except InputError as error:
        warn(error.message)
        return UNUSABLE_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        reason = error.strerror or str(error)
        warn(about(error.filename or "clixhall", reason))
        return UNUSABLE_INPUT
    except Exception as error:
        if os.environ.get("CLIXHALL_DEBUG"):
            raise
        warn(say("Clixhall has a fault ({fault}); CLIXHALL_DEBUG=1 shows where.", fault=repr(error)[:300]))
        return FAULT
    return 0


@contextmanager
def _flushing() -> Iterator[None]:
    """Output to a full disk must fail here, where it is explained, and not as Python exits."""
    try:
        yield
    finally:
        try:
            sys.stdout.flush()
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            if not isinstance(error, BrokenPipeError):
                raise


def _run(words: list[str]) -> None:
    files = {path.stem.rstrip("_"): path for path in sorted(Path(__file__).parent.glob("[a-z]*.py"))}
    if words and words[0] in files:
        app = import_module(f"{__name__}.{files[words[0]].stem}").app
        name, words = f"clixhall {words[0]}", words[1:]
    else:
        app, name, words = _menu(files), "clixhall", words or ["--help"]
    app._add_completion = False
    app.rich_markup_mode = None
    typer.main.get_command(app).main(words, prog_name=name, help_option_names=["-h", "--help"])


def _menu(files: dict[str, Path]) -> typer.Typer:
    """Lists the commands, and suggests one for a misspelling, without importing any."""
    menu = typer.Typer()

    @menu.callback(invoke_without_command=True)
    def clixhall(
        version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
    ) -> None:
        """HeroClix with the rules enforced. Start with `clixhall serve`."""
        if version:
            from importlib import metadata

            print("clixhall", metadata.version("clixhall"))

    for name, path in files.items():
        summary = (ast.get_docstring(ast.parse(path.read_bytes())) or "").partition("\n")[0]
        menu.command(name, short_help=summary)(lambda: None)
    return menu
