"""Play two forces against each other many times, and report who wins."""

import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from clixhall.cli._console import DatabaseOption, JsonOption, print_json, progress, tell, warn, words
from clixhall.language import InputError, Message, say
from clixhall.library import starter
from clixhall.library.files import read_bytes
from clixhall.library.library import Library, open_library
from clixhall.library.lists.reader import MAX_LIST_BYTES
from clixhall.sim.batches import keep_save
from clixhall.sim.cluster import cluster_at
from clixhall.sim.games import Order, Outcome
from clixhall.sim.matchups import MIRROR, RANDOM_MAP, Lineup, Matchup, is_drawn, lineup_name, read_lineup
from clixhall.sim.results import Report, WinCount
from clixhall.sim.trials import Trial, TrialReport
from clixhall.sim.workers import Workers, usable_cores
from clixhall.store.files import explaining
from clixhall.store.home import data_folder

app = typer.Typer()

_MOST_WORKERS = 256
_MOST_ROWS = 12
_FORCE = "A team list, a ready-made team's id, or random:POINTS."


@app.command()
def sim(
    a: Annotated[str, typer.Argument(metavar="A", help=_FORCE)],
    b: Annotated[str, typer.Argument(metavar="B", help="Likewise, or mirror.")],
    games: Annotated[int, typer.Option(metavar="N", help="How many games.")] = 100,
    maps: Annotated[
        list[str] | None,
        typer.Option("--map", metavar="NAME", help="A map, or random (default). Repeat it for several."),
    ] = None,
    bots: Annotated[
        str, typer.Option(metavar="X,Y", help="random, gentle, quick or strong.")
    ] = "quick,quick",
    seed: Annotated[int, typer.Option(metavar="N", help="The same seed gives the same games.")] = 0,
    workers: Annotated[int | None, typer.Option(metavar="N", help="Processes. Default: one a core.")] = None,
    rules: Annotated[str, typer.Option(metavar="R", help="2021, 2026, 2010 or classic.")] = "2021",
    save: Annotated[Path | None, typer.Option(metavar="DIR", help="Write each game's save here.")] = None,
    scheduler: Annotated[str, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")] = "",
    compare: Annotated[str, typer.Option(metavar="A2", help="Another version of A, on the same seeds.")] = "",
    as_json: JsonOption = False,
    database: DatabaseOption = None,
) -> None:
    """Play two forces against each other many times. Ctrl-C gives the results so far."""
    if workers is not None and not 1 <= workers <= _MOST_WORKERS:
        raise InputError(say("--workers must be from 1 to {most}.", most=_MOST_WORKERS))
    with open_library(database) as library, ExitStack() as stack:
        matchup = Matchup(
            _lineup(library, a),
            _lineup(library, b),
            games,
            tuple(maps or [RANDOM_MAP]),
            _bots(bots),
            rules.lower(),
            seed,
        )
        trial = Trial(library, matchup, _lineup(library, compare) if compare else None)
        if save:
            with explaining(save):
                save.mkdir(parents=True, exist_ok=True)
        width = min(workers or usable_cores(), trial.total)
        executor, width = (
            stack.enter_context(cluster_at(scheduler))
            if scheduler
            else (stack.enter_context(Workers(width)), width)
        )
        stack.enter_context(_stopping_on_interrupt(trial.stop))
        show, unwritten = stack.enter_context(progress(say("Playing"))), None
        for order, outcome in trial.run(executor, width, wants_saves=save is not None):
            show(trial.done, trial.total)
            try:
                _keep(order, outcome, save or data_folder() / "failed-games" / f"seed-{seed}")
            except InputError as error:  # the results so far are still worth printing
                unwritten = error
                trial.stop.set()
    if trial.done < trial.total:
        warn(say("Stopped after {done} of {total} games.", done=trial.done, total=trial.total))
    if as_json:
        print_json(trial.report())
    else:
        _show(trial.report(), matchup)
    if unwritten:
        raise unwritten


def _keep(order: Order, outcome: Outcome, folder: Path) -> None:
    if outcome.save:
        path = keep_save(folder, outcome, "variant" if order.version else "game")
        if outcome.error:
            warn(say("Game {number} failed, and is kept in {path}.", number=order.number + 1, path=str(path)))


def _lineup(library: Library, argument: str) -> Lineup:
    is_word = is_drawn(argument) or argument.lower() == MIRROR or argument.startswith("team:")
    if is_word or (argument in starter.forces() and not Path(argument).is_file()):
        return read_lineup(library, argument)
    return read_lineup(library, read_bytes(Path(argument), MAX_LIST_BYTES), argument)


def _bots(names: str) -> tuple[str, str]:
    found = [name.strip().lower() for name in names.split(",")]
    if len(found) > 2:
        raise InputError(say("--bots takes one name or two, such as strong,quick."))
    return found[0], found[-1]


@contextmanager
def _stopping_on_interrupt(stop: threading.Event) -> Iterator[None]:
    before = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


def _percent(share: float) -> str:
    return f"{100 * share:.0f}"


def _rate(report: Report) -> Message:
    if report["win_rate"] is None:
        return say("No game was won.")
    (low, high), (won, lost) = map(_percent, report["interval"]), report["wins"]
    return say(
        "A won {won} and lost {lost}: {rate}%, with a 95% interval of {low} to {high}%.",
        won=won, lost=lost, rate=_percent(report["win_rate"]), low=low, high=high,
    )  # fmt: skip


def _show(report: TrialReport, matchup: Matchup) -> None:
    tell(
        say(
            "A: {a} ({x}). B: {b} ({y}).",
            a=lineup_name(matchup.a),
            b=lineup_name(matchup.b),
            x=matchup.bots[0],
            y=matchup.bots[1],
        )
    )
    tell(_rate(report))
    tell(
        say(
            "Games: {games}, unfinished: {unfinished}, errors: {errors}. "
            "On average {rounds} rounds, and {a} points to {b}.",
            games=report["games"], unfinished=report["unfinished"], errors=report["errors"],
            rounds=f"{report['rounds']:.0f}", a=f"{report['points'][0]:.0f}", b=f"{report['points'][1]:.0f}",
        )
    )  # fmt: skip
    if change := report.get("difference"):
        low, high = (f"{100 * end:+.0f}" for end in change["interval"])
        tell(say("The other version: {result}", result=_rate(report["variant"])))
        tell(
            say(
                "On the same seeds: a change of {change} wins in 100 ({low} to {high}).",
                change=f"{100 * change['change']:+.0f}",
                low=low,
                high=high,
            )
        )
    _counts(say("First turn"), report["by_first"])
    _counts(say("Map"), report["by_map"])
    figures = sorted(report["figures"], key=lambda each: -each["games"])[: 2 * _MOST_ROWS]
    _table(
        [say("Figure"), say("Points"), say("Games"), say("Dealt"), say("Taken"), say("KOs"), say("Survived")],
        [
            (
                f"{'AB'[each['side']]}  {each['name']}", str(each["points"]), str(each["games"]),
                *(f"{mean:.1f}" for mean in (each["dealt"], each["taken"], each["kos"])),
                f"{_percent(each['survival'])}%",
            )
            for each in figures
        ],
        len(report["figures"]),
    )  # fmt: skip
    if texts := report["by_hand"]:
        rows = [
            (f"{each['name']}: {each['title'] or each['text'][:40]}", str(each["games"])) for each in texts
        ]
        _table([say("Card text that was left out"), say("Games")], rows[:_MOST_ROWS], len(rows))
    tell(say("This measures computer play, which is not the same as people's."))


def _counts(title: Message, counts: list[WinCount]) -> None:
    rows = [(each["name"], str(each["games"]), *map(str, each["wins"])) for each in counts[:_MOST_ROWS]]
    _table([title, say("Games"), say("A won"), say("B won")], rows, len(counts))


def _table(titles: list[Message], rows: Sequence[Sequence[str]], total: int) -> None:
    table = Table(box=None, pad_edge=False)
    for number, title in enumerate(titles):
        table.add_column(words(title), justify="right" if number else "left")
    for row in rows:
        table.add_row(*map(Text, row))
    print()
    Console().print(table)
    if total > len(rows):
        tell(say("…and {count} more; --json has them all.", count=total - len(rows)))
