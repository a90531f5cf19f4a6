"""An event's sheets, for spreadsheets."""

from clixhall.tournament.cut import placings
from clixhall.tournament.records import Ending, Event, Game, Kind, Round, Status
from clixhall.tournament.sheets import COLUMNS
from clixhall.tournament.spreadsheet import write_rows
from clixhall.tournament.standings import counted, standings

Cells = list[str | int]


def _result_row(event: Event, current: Round, game: Game, latest: dict[int, Game]) -> Cells:
    def two(cells: Cells) -> Cells:
        return [*cells, "", ""][:2]

    def status(player: int) -> str:
        now = event.player(player).status
        forfeited = game.result is not None and game.result.ending is Ending.FORFEIT
        return now.value if latest[player] is game and (now is not Status.ACTIVE or forfeited) else ""

    points: Cells = ["", ""]
    ending = ""
    if game.result:
        points = [counted(event.settings, scored) for scored in (*game.result.points, 0)[:2]]
        ending = game.result.ending.value if game.kind is Kind.MATCH else game.kind.value
    seeds = (
        " v ".join(str(event.seeds.index(player) + 1) for player in game.players)
        if current.championship
        else ""
    )
    return [
        current.number,
        *two([event.name(player) for player in game.players]),
        *points,
        "" if game.winner is None else event.name(game.winner),
        game.table or "",
        ending,
        *two([status(player) for player in game.players]),
        seeds,
    ]


def results_sheet(event: Event) -> bytes:
    """Every game, in the form that `read_results` reads back. A Battle Royale has a row a player instead."""
    if event.settings.is_royale:
        return _royale_sheet(event)
    games = [
        (each, game)
        for each in event.rounds
        for game in each.games
        if game.kind not in (Kind.WAITING, Kind.EMPTY)
    ]
    latest = {player: game for _, game in games for player in game.players}
    rows = (_result_row(event, each, game, latest) for each, game in games)
    return write_rows([[*COLUMNS, "table", "ending", "dropped", "opponent_dropped", "seeds"], *rows])


def _royale_sheet(event: Event) -> bytes:
    rows: list[Cells] = [["table", "place", "player", "points"]]
    for game in (game for each in event.rounds for game in each.games):
        if game.result:
            scored = dict(zip(game.players, game.result.points, strict=True))
            places = enumerate(game.result.places or game.players, 1)
            rows += ([game.table, place, event.name(player), scored[player]] for place, player in places)
    return write_rows(rows)


def standings_sheet(event: Event) -> bytes:
    """Every tiebreaker. After a cut, `place` differs from the Swiss `rank`."""
    lines = {line.player.id: line for line in standings(event)}
    rows: list[Cells] = [
        ["place", "rank", "player", "wins", "losses", "points",
         "opponents_wins", "opponents_losses", "opponents_points", "byes", "status"]
    ]  # fmt: skip
    for place, player in enumerate(placings(event), 1):
        line = lines[player.id]
        theirs = line.opponent_wins, line.opponent_losses, line.opponent_points
        own = line.wins, line.losses, line.points
        rows.append([place, line.rank, player.name, *own, *theirs, line.byes, player.status.value])
    return write_rows(rows)


def players_sheet(event: Event) -> bytes:
    rows: list[Cells] = [[each.name, each.status.value, each.fixed_table or ""] for each in event.players]
    return write_rows([["player", "status", "fixed_table"], *rows])
