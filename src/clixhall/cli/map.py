"""Show a map."""

from typing import Annotated

import typer
from rich.console import Console
from rich.text import Text

from clixhall.board.squares import Edge, square, square_name
from clixhall.cli._console import DatabaseOption, JsonOption, print_json, words
from clixhall.language import say
from clixhall.library.library import open_library
from clixhall.library.map_format import write_map
from clixhall.model.maps import GameMap

app = typer.Typer()

_STYLES = {".": "dim", "h": "green", "#": "bold #9a6600", "w": "blue", "s": "#ff8800", "t": "#ff8800"}


@app.command()
def show_map(
    name: Annotated[
        str, typer.Argument(metavar="NAME", help="folder/file, or a name that only one map has.")
    ],
    export: Annotated[bool, typer.Option("--export", help="Print it in the community's format.")] = False,
    as_json: JsonOption = False,
    database: DatabaseOption = None,
) -> None:
    """Show a map's terrain, levels, walls and starting areas."""
    with open_library(database) as library:
        game_map = library.map(name)
    if export:
        print_json(write_map(game_map))
    elif as_json:
        print_json(_as_json(game_map))
    else:
        _show(game_map, Console(highlight=False, markup=False, emoji=False))


def _as_json(game_map: GameMap) -> dict[str, object]:
    return {
        "id": game_map.id,
        "name": game_map.name,
        "width": game_map.width,
        "height": game_map.height,
        "rows": game_map.rows,
        "elevation": game_map.elevation or ["1" * game_map.width] * game_map.height,
        "indoor": game_map.indoor or ["." * game_map.width] * game_map.height,
        "walls": [wall.edge.name for wall in game_map.walls],
        "ramps": [ramp.name for ramp in game_map.ramps],
        "starting": list(map(square_name, game_map.starting)),
        "special_rules": game_map.special_rules,
        "notes": game_map.notes,
    }


def _show(game_map: GameMap, console: Console) -> None:
    width, walls = game_map.width, {wall.edge for wall in game_map.walls}
    console.print(Text.assemble((game_map.name, "bold"), f"  {game_map.id}  {width}x{game_map.height}"))
    console.print(
        "   " + "".join(f"{square_name(square(x, 0))[:-1]:<3}" for x in range(width)), soft_wrap=True
    )
    for y, row in enumerate(game_map.rows):
        line = Text(f"{y + 1:>2} ")
        for x, letter in enumerate(row):
            at, level = square(x, y), game_map.elevation[y][x] if game_map.elevation else "1"
            under = " underline" if Edge(at, square(x, y + 1)) in walls else ""
            line.append(
                letter, ("magenta" if at in game_map.starting else _STYLES.get(letter, "cyan")) + under
            )
            line.append(level if level != "1" else "_" if under else " ", "red" + under)
            line.append("|" if Edge(at, square(x + 1, y)) in walls else " ", "bold")
        console.print(line, soft_wrap=True)
    legend = say(
        ". clear, h hindering, # blocking, w water, o obscuring, g window, s and t special; a digit is the "
        "level, | and _ are walls, and starting squares are purple."
    )
    console.print(words(legend), style="dim")
    if game_map.ramps:
        console.print(words(say("Ramps: {ramps}", ramps=", ".join(ramp.name for ramp in game_map.ramps))))
    for rule in game_map.special_rules:
        console.print(words(say("Not enforced: {rule}", rule=rule)))
    for note in game_map.notes:
        console.print(note, style="yellow")
