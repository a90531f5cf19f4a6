"""Report how much of the imported characters' card text is enforced."""

import json
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from clixhall.cardtext import version
from clixhall.cardtext.coverage import Tally, Verdict, verdicts, work_list
from clixhall.cli._console import DatabaseOption, JsonOption, print_json, progress, tell, words
from clixhall.language import InputError, Message, say
from clixhall.library.library import open_library
from clixhall.model.cards import Card
from clixhall.store.files import write_text
from clixhall.store.home import data_folder

app = typer.Typer()
Known = dict[str, list[Verdict]]


def _recall(path: Path) -> Known:
    """What an earlier run of this compiler found. A cache that cannot be read is only a slower run."""
    with suppress(OSError, ValueError, KeyError, TypeError):
        kept = json.loads(path.read_text("utf-8"))
        if kept["version"] == version():
            return {
                key: [[str(each[0]), str(each[1]), *map(str, each[2:])] for each in found]
                for key, found in dict(kept["cards"]).items()
            }
    return {}


def _keep(path: Path, known: Known) -> None:
    with suppress(InputError):
        write_text(path, json.dumps({"version": version(), "cards": known}))


def _of_sets(cards: list[Card], sets: list[str]) -> list[Card]:
    present, wanted = {card.set_id.casefold() for card in cards}, {each.strip().casefold() for each in sets}
    if missing := sorted(wanted - present):
        raise InputError(
            say(
                "No imported character is of the set “{set}”; give a set's id, such as ww80.",
                set=missing[0][:40],
            )
        )
    return [card for card in cards if not wanted or card.set_id.casefold() in wanted]


def _share(part: int, whole: int) -> str:
    return f"{part} / {whole}  {part / whole:4.0%}" if whole else "-"


def _table(heading: Message, tallies: dict[str, Tally]) -> Table:
    table = Table(words(heading), box=None)
    for column in (say("automatic texts"), say("by reading"), say("partly"), say("automatic characters")):
        table.add_column(words(column), justify="right")
    for name, each in tallies.items():
        texts, characters = (
            _share(each.texts_automated, each.texts),
            _share(each.characters_automated, each.characters),
        )
        table.add_row(Text(name), texts, str(each.texts_by_reading), str(each.texts_partly), characters)
    return table


@app.command()
def coverage(
    sets: Annotated[
        list[str] | None, typer.Option("--set", metavar="ID", help="Only this set; may be repeated.")
    ] = None,
    top: Annotated[int, typer.Option(min=0, max=1000, help="How many unread constructs to list.")] = 20,
    as_json: JsonOption = False,
    database: DatabaseOption = None,
) -> None:
    """Count the automatic texts and characters by set and year, and list the commonest unread constructs."""
    with open_library(database) as library:
        cards = _of_sets([card for card in library.imported_cards() if card.type == "character"], sets or [])
        catalogue = library.catalogue
    cache = data_folder() / "coverage-cache.json"
    known = _recall(cache)
    before, total, found = len(known), Tally(), []
    by_set: dict[str, Tally] = defaultdict(Tally)
    by_year: dict[str, Tally] = defaultdict(Tally)
    with progress(say("Reading card text")) as show:
        for done, card in enumerate(cards, 1):
            theirs, year = verdicts(card, known), catalogue.set_of(card.set_id).released[:4] or "?"
            found += theirs
            for tally in (total, by_set[card.set_id], by_year[year]):
                tally.add(card, theirs)
            show(done, len(cards))
    if len(known) != before:
        _keep(cache, known)
    by_set, by_year, unread = (
        dict(sorted(by_set.items())),
        dict(sorted(by_year.items())),
        work_list(found, top),
    )
    if as_json:
        parts = {"sets": by_set, "years": by_year}
        tables = {
            title: {name: each.as_json() for name, each in part.items()} for title, part in parts.items()
        }
        print_json(
            total.as_json()
            | tables
            | {"unread": [{"construct": name, "texts": count} for name, count in unread]}
        )
    elif not cards:
        tell(say("No characters are imported yet; run clixhall import first."))
    else:
        obstacles = Table(words(say("the only obstacle in")), words(say("unread construct")), box=None)
        for name, count in unread:
            obstacles.add_row(str(count), Text(name))
        for table in (
            _table(say("set"), by_set),
            _table(say("year"), by_year | {words(say("all")): total}),
            obstacles,
        ):
            Console().print(table, "")
