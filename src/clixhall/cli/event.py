"""Standings and pairings from a results sheet."""

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table

from clixhall.cli._console import JsonOption, print_json, tell, warn, words
from clixhall.language import InputError, Message, naming, say
from clixhall.library.files import read_bytes
from clixhall.tournament import cut, swiss
from clixhall.tournament.records import Event, Status
from clixhall.tournament.roster import name_key
from clixhall.tournament.settings import Settings
from clixhall.tournament.sheets import Sheet, read_results
from clixhall.tournament.spreadsheet import MAX_BYTES, sheet_text
from clixhall.tournament.standings import standings as rank

app = typer.Typer(help=__doc__, no_args_is_help=True)

SheetArgument = Annotated[
    Path, typer.Argument(metavar="FILE.csv", help="round,player,opponent,points,opponent_points,winner")
]
SeedOption = Annotated[
    int, typer.Option(metavar="N", help="Draws the lots between players who are tied on everything.")
]
CapOption = Annotated[
    int | None, typer.Option("--cap", metavar="POINTS", min=1, help="Count at most this many points a game.")
]


def _read(path: Path, seed: int, cap: int | None) -> Sheet:
    text = sheet_text(read_bytes(path, MAX_BYTES), str(path))
    settings = Settings(path.stem, build_total=cap, cap_points=True) if cap else Settings(path.stem)
    with naming(path):
        sheet = read_results(text, settings, seed)
    for warning in sheet.warnings:
        warn(warning)
    return sheet


def _print_table(headings: list[Message], rows: list[list[object]], names: tuple[int, ...]) -> None:
    table = Table(box=None, pad_edge=False)
    for column, heading in enumerate(headings):
        table.add_column(words(heading), justify="left" if column in names else "right", overflow="fold")
    for row in rows:
        table.add_row(*map(str, row))
    Console(markup=False, emoji=False, highlight=False).print(table)


@app.command()
def standings(
    file: SheetArgument, seed: SeedOption = 0, cap: CapOption = None, json: JsonOption = False
) -> None:
    """Rank the players by record, points, opponents' record and opponents' points."""
    sheet = _read(file, seed, cap)
    for row in sheet.unplayed:
        warn(say("Row {row} has no result yet, and does not count.", row=row))
    lines = rank(sheet.event)
    placings = [player.name for player in cut.placings(sheet.event)] if sheet.event.seeds else []
    if json:
        print_json(
            {
                "standings": [
                    {
                        "player": line.player.name,
                        "wins": line.wins,
                        "losses": line.losses,
                        "points": line.points,
                    }
                    for line in lines
                ],
                "tiebreakers": [
                    {
                        "player": line.player.name,
                        "rank": line.rank,
                        "opponent_wins": line.opponent_wins,
                        "opponent_losses": line.opponent_losses,
                        "opponent_points": line.opponent_points,
                    }
                    for line in lines
                ],
                **({"placings": placings} if placings else {}),
            }
        )
        return
    _print_table(
        [
            say("Rank"),
            say("Player"),
            say("Record"),
            say("Points"),
            say("Opponents' record"),
            say("Opponents' points"),
        ],
        [
            [
                line.rank,
                line.player.name,
                f"{line.wins}-{line.losses}",
                line.points,
                f"{line.opponent_wins}-{line.opponent_losses}",
                line.opponent_points,
            ]
            for line in lines
        ],
        names=(1,),
    )
    if placings:
        tell(say("After the cut: {players}.", players=", ".join(placings[: len(sheet.event.seeds)])))


def _without(event: Event, names: list[str]) -> Event:
    players = {name_key(player.name): player for player in event.players}
    for name in names:
        if name_key(name) not in players:
            raise InputError(say("--drop: nobody on the sheet is called {name}.", name=name))
        event = event.with_player(replace(players[name_key(name)], status=Status.DROPPED))
    return event


@app.command()
def pair(
    file: SheetArgument,
    drop: Annotated[list[str] | None, typer.Option(metavar="NAME", help="A player who has left.")] = None,
    rematches: Annotated[
        bool, typer.Option("--rematches", help="Accept the fewest rematches if none can be avoided.")
    ] = False,
    seed: SeedOption = 0,
    cap: CapOption = None,
    json: JsonOption = False,
) -> None:
    """Pair one more Swiss round."""
    sheet = _read(file, seed, cap)
    event = _without(sheet.event, drop or [])
    if sheet.unplayed:
        raise InputError(
            say(
                "{name}: row {row} has no result; enter it before pairing the next round.",
                name=str(file),
                row=sheet.unplayed[0],
            )
        )
    if event.seeds:
        raise InputError(say("{name} has championship rounds, so its Swiss is over.", name=str(file)))
    if len(event.active) < 2:
        raise InputError(say("A round needs at least two players."))
    try:
        change = swiss.pair_swiss(event, rematches=rematches)
    except swiss.RematchNeeded as error:
        warn(say("{problem} To allow them, add --rematches.", problem=error.message))
        if json:
            print_json({"next_round": None})
        raise typer.Exit(1) from None
    for warning in change.warnings:
        warn(warning)
    paired = change.event.rounds[-1]
    pairs = [[*map(event.name, game.players), None][:2] for game in paired.games]
    if json:
        print_json({"next_round": pairs})
        return
    tell(say("Round {round}", round=paired.number))
    rows: list[list[object]] = [
        [game.table or "", one, other or words(say("bye"))]
        for game, (one, other) in zip(paired.games, pairs, strict=True)
    ]
    _print_table([say("Table"), say("Player"), say("Opponent")], rows, names=(1, 2))
