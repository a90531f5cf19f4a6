"""Replay a saved game."""

from pathlib import Path
from typing import Annotated

import typer

from clixhall.cli._console import JsonOption, language, print_json, print_log, tell
from clixhall.language import naming, say
from clixhall.library.files import read_json
from clixhall.play.log import lines
from clixhall.play.saves import read_save, resume

app = typer.Typer()


@app.command()
def replay(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A game saved by the server or by `sim --save`.")
    ],
    as_json: JsonOption = False,
) -> None:
    """Print a saved game's log and its result."""
    data = read_json(file)
    with naming(file):
        match = resume(read_save(data))
    state = match.state
    if as_json:
        scores = [side.score for side in state.sides]
        result = {"winner": state.winner, "actions": state.actions_played, "finished": match.is_over}
        print_json(result | {"rounds": state.round, "scores": scores})
        return
    print_log(lines(match.state_at(0), match.happenings(), language()))
    if not match.is_over:
        tell(say("The game is not finished."))
