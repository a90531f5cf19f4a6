"""Settle a rules question from a situation file."""

import json
from contextlib import ExitStack
from pathlib import Path
from typing import Annotated, Any

import typer

from clixhall.cli._console import DatabaseOption, JsonOption, language, print_log, tell, warn, words
from clixhall.judge.files import situations_in
from clixhall.judge.ruling import Outcome, Verdict, judge
from clixhall.language import InputError, Message, about, say
from clixhall.language.messages import verbatim
from clixhall.library.files import MAX_YAML_CHARACTERS, read_bytes
from clixhall.library.library import Library, open_library
from clixhall.model.cards import Card
from clixhall.model.maps import GameMap
from clixhall.play.log import lines

app = typer.Typer()


class _LazyShelves:
    """Opens the library only for a situation that names a unit or a map."""

    def __init__(self, stack: ExitStack, database: str | None) -> None:
        self._stack, self._database = stack, database
        self._library: Library | None = None

    def _open(self) -> Library:
        self._library = self._library or self._stack.enter_context(open_library(self._database))
        return self._library

    def card(self, unit_id: str) -> Card:
        return self._open().card(unit_id)

    def map(self, name: str) -> GameMap:
        return self._open().map(name)


@app.command()
def judge_file(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="One situation, or several parted by ---.")],
    as_json: JsonOption = False,
    database: DatabaseOption = None,
) -> None:
    """Play each situation of a file through the engine, and explain every step."""
    has_failed = False
    with ExitStack() as stack:
        shelves = _LazyShelves(stack, database)
        for situation in situations_in(read_bytes(file, MAX_YAML_CHARACTERS), str(file)):
            try:
                if isinstance(situation, InputError):
                    raise situation
                verdict = judge(situation, shelves)
            except InputError as error:
                has_failed = True
                _report_error(file, situation, error.message, as_json)
            else:
                (_print_json if as_json else _explain)(verdict)
    if has_failed:
        raise typer.Exit(2)


def _print_json(verdict: Verdict) -> None:
    print(json.dumps(verdict.as_json(language())))


def _report_error(file: Path, situation: Any, problem: Message, as_json: bool) -> None:
    title = str(situation.get("title") or "") if isinstance(situation, dict) else ""
    if as_json:
        print(json.dumps({"title": title, "error": words(problem)}))
    where = f"{file} ({title})" if title else str(file)
    warn(problem if isinstance(situation, InputError) else about(where, problem))


def _heading(outcome: Outcome) -> Message:
    step = outcome.step
    if step.ask:
        answer = str(outcome.answer).lower()
        return verbatim(f"{step.ask} {', '.join(step.of)}: {answer}")
    what = " ".join(filter(None, (step.figure, step.do, step.to, *step.targets)))
    return verbatim(what) if outcome.is_legal else say("{step}: illegal", step=what)


def _explain(verdict: Verdict) -> None:
    match = verdict.match
    print(verdict.title)
    for number, outcome in enumerate(verdict.outcomes, 1):
        print(f"{number:>3}. {words(_heading(outcome))}")
        if outcome.why:
            print(f"       {words(outcome.why)}")
        for entry in outcome.entries:
            print_log(lines(match.state_at(entry), match.line[entry].happenings, language()), indent=7)
    for name, figure in verdict.as_json()["figures"].items():
        if figure["at"] is None:
            tell(say("{name} is not on the map.", name=name))
        else:
            facts = {key: figure[key] for key in ("at", "click", "tokens")}
            tell(say("{name}: {at}, click {click}, action tokens: {tokens}", name=name, **facts))
    if match.state.winner is not None:
        tell(say("Side {side} wins.", side=match.state.sides[match.state.winner].name))
    print()
