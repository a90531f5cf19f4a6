"""Find units by name, keyword or card text."""

from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from clixhall.cli._console import DatabaseOption, JsonOption, print_json, tell, words
from clixhall.language import say
from clixhall.library.documents import HOST, collection
from clixhall.library.library import open_library
from clixhall.library.search import UnitQuery, search_units

app = typer.Typer()

Several = list[str] | None
_SHOWN = 40


@app.command()
def search(
    query: Annotated[
        list[str] | None, typer.Argument(metavar="QUERY", help="Words, or their beginnings.")
    ] = None,
    sets: Annotated[Several, typer.Option("--set", metavar="SET", help="A set's id or name.")] = None,
    types: Annotated[
        Several, typer.Option("--type", metavar="TYPE", help="character, equipment, bystander...")
    ] = None,
    team: Annotated[Several, typer.Option(metavar="ID", help="A team ability, such as x_men.")] = None,
    keyword: Annotated[Several, typer.Option(metavar="WORD", help="A keyword.")] = None,
    size: Annotated[Several, typer.Option(metavar="NAME", help="tiny, standard, giant or colossal.")] = None,
    power: Annotated[
        Several, typer.Option(metavar="ID", help="A standard power, printed or granted.")
    ] = None,
    first_click: Annotated[
        bool, typer.Option("--first-click", help="The powers must be on a starting click.")
    ] = False,
    year_from: Annotated[int | None, typer.Option(metavar="YEAR", help="Released then or later.")] = None,
    year_to: Annotated[int | None, typer.Option(metavar="YEAR", help="Released then or earlier.")] = None,
    points_min: Annotated[int | None, typer.Option(metavar="N", help="With a price of at least N.")] = None,
    points_max: Annotated[int | None, typer.Option(metavar="N", help="With a price of at most N.")] = None,
    range_min: Annotated[int | None, typer.Option(metavar="N", help="With a range of at least N.")] = None,
    automatic: Annotated[
        bool, typer.Option("--automatic", help="Only units whose text is all enforced.")
    ] = False,
    owned: Annotated[bool, typer.Option("--owned", help="Only units in your collection.")] = False,
    limit: Annotated[
        int | None, typer.Option(min=1, metavar="N", help=f"Default: {_SHOWN}, or all with --json.")
    ] = None,
    as_json: JsonOption = False,
    database: DatabaseOption = None,
) -> None:
    """Find units by name, id, keyword or card text. Names come first."""
    wanted = UnitQuery(
        " ".join(query or ()),
        set=sets or (),
        type=types or (),
        team=team or (),
        keyword=keyword or (),
        size=size or (),
        power=power or (),
        first_click=first_click,
        year_from=year_from,
        year_to=year_to,
        points_min=points_min,
        points_max=points_max,
        range_min=range_min,
        automatic=automatic,
    )
    with open_library(database) as library:
        units = search_units(library, wanted, collection(library.database, HOST) if owned else None).units
        catalogue = library.catalogue
    if as_json:
        print_json(
            [
                {"id": each.id, "name": each.name, "type": each.type, "points": each.prices}
                for each in units[:limit]
            ]
        )
        return
    if not units:
        tell(say("No unit fits; try fewer words, or import more sets."))
        return
    table = Table(*map(words, (say("Id"), say("Name"), say("Points"), say("Set"))), box=None, pad_edge=False)
    for unit in units[: limit or _SHOWN]:
        table.add_row(unit.id, unit.name, "/".join(map(str, unit.prices)), catalogue.set_of(unit.set_id).name)
    Console(highlight=False, markup=False, emoji=False).print(table)
    if len(units) > table.row_count:
        tell(
            say(
                "{shown} of {count} are shown; add words, or raise --limit.",
                shown=table.row_count,
                count=len(units),
            )
        )
