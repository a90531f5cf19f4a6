"""Reading an event from a results sheet, and names from a list."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from decimal import Decimal
from typing import NamedTuple

from clixhall.language import InputError, Message, say
from clixhall.tournament import cut
from clixhall.tournament.records import (
    Ending,
    Event,
    Game,
    Kind,
    Player,
    PlayerId,
    Result,
    Round,
    Status,
    missed,
)
from clixhall.tournament.roster import BYE_WORDS, MAX_PLAYERS, checked_name, clean_name, lot, name_key
from clixhall.tournament.settings import MAX_POINTS, MAX_ROUNDS, Settings
from clixhall.tournament.spreadsheet import Row, heading_key, read_rows, refuse
from clixhall.tournament.tables import seated

COLUMNS = ("round", "player", "opponent", "points", "opponent_points", "winner")
_SPELLINGS = {
    "round": "round rnd rd roundno roundnumber ronde",
    "player": "player player1 playera playername name joueur",
    "opponent": "opponent player2 playerb opp opponentname adversaire",
    "points": "points pts score vp victorypoints playerpoints playerscore points1 player1points",
    "opponent_points": "opponentpoints opponentspoints opppoints opppts opponentpts opponentscore opponentvp "
    "points2 player2points pointsadversaire",
    "winner": "winner wonby winnername vainqueur",
    "table": "table",
    "ending": "ending",
    "dropped": "dropped",
    "opponent_dropped": "opponentdropped",
    "seeds": "seeds",
}
HEADINGS = {spelling: column for column, spellings in _SPELLINGS.items() for spelling in spellings.split()}
_NAME_HEADINGS = dict.fromkeys(
    ("player", "name", "playername", "players", "names", "team", "joueur", "nom"), "player"
)
_NOTHING = ("", "-", "--", "–", "—", "n/a")
_ENDINGS = ("", "bye", "missed", *Ending)
_WHOLE = re.compile(
    r"'?\+?(\d{1,9}|[1-9]\d?[,. '’]\d{3})(?:[.,]0+)?(?: ?(?:pts?|points?|vp))?", re.IGNORECASE
)


class Sheet(NamedTuple):
    event: Event
    warnings: tuple[Message, ...]
    unplayed: tuple[int, ...]
    """The rows of games that have no result yet."""


def _whole(row: Row, column: str, text: str, least: int, most: int) -> int:
    if re.fullmatch(r"\d([.,]\d+)?E\+0\d", text):
        text = f"{Decimal(text.replace(',', '.')).normalize():f}"
    match = _WHOLE.fullmatch(text)
    value = int(re.sub(r"\D", "", match[1])) if match else -1
    if not least <= value <= most:
        refuse(
            row.number,
            say(
                "{column} is “{text}”; write a whole number from {least} to {most}.",
                column=column,
                text=text[:20],
                least=least,
                most=most,
            ),
        )
    return value


@dataclass
class _Names:
    """The sheet's players by `name_key`, in the order that they appear."""

    spellings: dict[str, Counter[str]]
    ids: dict[str, PlayerId]

    def id_of(self, row: Row, name: str) -> PlayerId:
        try:
            key = name_key(checked_name(name))
        except InputError as error:
            refuse(row.number, error.message)
        self.spellings.setdefault(key, Counter())[name] += 1
        if len(self.spellings) > MAX_PLAYERS:
            refuse(row.number, say("An event holds at most {most} players.", most=MAX_PLAYERS))
        return self.ids.setdefault(key, len(self.ids) + 1)

    def players(self, seed: int) -> tuple[Player, ...]:
        """Each under the commonest spelling, one with mixed case if there is a tie."""
        return tuple(
            Player(
                self.ids[key],
                max(seen, key=lambda n: (seen[n], not n.isupper() and not n.islower())),
                lot(seed, key),
            )
            for key, seen in self.spellings.items()
        )


def _is_nobody(name: str) -> bool:
    return not name or name_key(name) in BYE_WORDS


def _lone_game(row: Row, player: PlayerId, name: str, points: list[int | None], ending: str) -> Game:
    winner = row.cells["winner"]
    if ending == "missed":
        if any(points) or not _is_nobody(winner):
            refuse(row.number, say("a missed round has no points and no winner."))
        return missed(player)
    if ending not in ("", "bye"):
        refuse(row.number, say("the opponent is missing."))
    if not _is_nobody(winner) and name_key(winner) != name_key(name):
        refuse(
            row.number,
            say("{player} has the bye, but the winner is {winner}.", player=name, winner=winner[:80]),
        )
    if points[1] or (points[0] and ending != "bye"):
        refuse(row.number, say("a bye scores 0 points. Name the opponent, or put 0 for both scores."))
    return Game((player,), kind=Kind.BYE, result=Result(player, (points[0] or 0,)))


def _game(row: Row, names: _Names) -> Game:
    cells, ending = row.cells, row.cells["ending"].casefold()
    if ending not in _ENDINGS:
        refuse(row.number, say("the ending must be one of: {endings}.", endings=", ".join(_ENDINGS[1:])))
    sides = [cells["player"], cells["opponent"]]
    points = [
        None if cells[column].casefold() in _NOTHING else _whole(row, column, cells[column], 0, MAX_POINTS)
        for column in ("points", "opponent_points")
    ]
    if _is_nobody(sides[0]):
        sides, points = sides[::-1], points[::-1]
    if _is_nobody(sides[0]):
        refuse(row.number, say("the player is missing."))
    if _is_nobody(sides[1]):
        return _lone_game(row, names.id_of(row, sides[0]), sides[0], points, ending)
    players = tuple(names.id_of(row, name) for name in sides)
    if players[0] == players[1]:
        refuse(row.number, say("{player} cannot be their own opponent.", player=sides[0]))
    if ending in ("bye", "missed"):
        refuse(row.number, say("a bye or a missed round has no opponent."))
    table = _whole(row, "table", cells["table"], 0, MAX_PLAYERS) if cells["table"].isdecimal() else 0
    if _is_nobody(cells["winner"]):
        if ending == Ending.FORFEIT and not any(points):
            return Game(players, table, result=Result(None, (0, 0), Ending.FORFEIT))
        if points != [None, None]:
            refuse(row.number, say("the winner is missing. There are no draws, and points do not decide it."))
        return Game(players, table)
    winner = names.ids.get(name_key(cells["winner"]))
    if winner not in players:
        refuse(
            row.number,
            say(
                "the winner “{winner}” is neither {one} nor {other}.",
                winner=cells["winner"][:80],
                one=sides[0],
                other=sides[1],
            ),
        )
    if points[0] is None or points[1] is None:
        refuse(row.number, say("a score is missing; write 0 for no points."))
    loser = 1 - players.index(winner)
    if ending in (Ending.CONCESSION, Ending.FORFEIT) and points[loser]:
        refuse(
            row.number, say("{player} conceded or forfeited, and so scores 0 points.", player=sides[loser])
        )
    return Game(players, table, result=Result(winner, (points[0], points[1]), Ending(ending or "played")))


def _is_remark(row: Row) -> bool:
    """A heading, note or total among the games."""
    filled = [cell for column in COLUMNS if (cell := row.cells[column])]
    scored = any(re.search(r"\d", row.cells[column]) for column in ("round", "points", "opponent_points"))
    if not scored and (_is_nobody(row.cells["player"]) or row.cells["round"].startswith("#")):
        return True
    words = [cell for cell in filled if not re.fullmatch(r"[\d\s.,'’]+|=.*\)", cell)]
    if len(words) == 1 and heading_key(words[0]) in ("total", "totals", "sum", "grandtotal", "subtotal"):
        return True
    return len(filled) == 1 and bool(words)


def read_results(text: str, settings: Settings, seed: int = 0) -> Sheet:
    """The event that a results sheet describes. A row that contradicts itself or another is refused."""
    names, warnings, unplayed = _Names({}, {}), [], []
    games: dict[int, list[tuple[Row, Game]]] = {}
    seen: dict[tuple[int, PlayerId], int] = {}
    number = 0
    for row in read_rows(text, HEADINGS, COLUMNS):
        if _is_remark(row):
            warnings.append(say("Row {row} is not a game, and was skipped.", row=row.number))
            continue
        if row.stray:
            warnings.append(
                say(
                    "Row {row}: “{text}” is under no heading, and was ignored.",
                    row=row.number,
                    text=row.stray[0][:40],
                )
            )
        if row.cells["round"] or not number:  # a merged cell gives the round only in its first row
            given = re.sub(r"(?i)^(round|ronde|rnd|rd|r)?[ .#]*", "", row.cells["round"]).rstrip(".")
            number = _whole(row, "round", given, 1, MAX_ROUNDS + 10)
        game = _game(row, names)
        for player in game.players:
            if (earlier := seen.setdefault((number, player), row.number)) != row.number:
                refuse(
                    row.number,
                    say(
                        "{player} is already in round {round}, in row {earlier}.",
                        player=names.players(seed)[player - 1].name,
                        round=number,
                        earlier=earlier,
                    ),
                )
        games.setdefault(number, []).append((row, game))
        unplayed += [row.number] if game.is_open else []
    if not games:
        raise InputError(say("The sheet has a header but no games."))
    for expected, number in enumerate(sorted(games), 1):
        if number != expected:
            refuse(
                games[number][0][0].number,
                say(
                    "this is round {round}, but the sheet has no round {missing}.",
                    round=number,
                    missing=expected,
                ),
            )
    event = _event(Event(settings, seed, names.players(seed), last_id=len(names.ids)), games, names)
    return Sheet(event, (*warnings, *_absences(event)), tuple(unplayed))


def _event(event: Event, games: dict[int, list[tuple[Row, Game]]], names: _Names) -> Event:
    seeds: dict[int, PlayerId] = {}
    for number in sorted(games):
        rows = games[number]
        championship = bool(seeds) or any(row.cells["seeds"] for row, _ in rows)
        tables = Counter(game.table for _, game in rows)
        numbered = (game if tables[game.table] == 1 else replace(game, table=0) for _, game in rows)
        event = replace(event, rounds=(*event.rounds, Round(number, seated(event, numbered), championship)))
        for row, game in rows:
            for column, side in (("dropped", "player"), ("opponent_dropped", "opponent")):
                if row.cells[column].casefold() not in (*_NOTHING, "no", "false", "0") and not _is_nobody(
                    row.cells[side]
                ):
                    known = {status.value: status for status in Status}
                    player = event.player(names.ids[name_key(row.cells[side])])
                    event = event.with_player(
                        replace(player, status=known.get(row.cells[column].casefold(), Status.DROPPED))
                    )
            if championship and len(event.bracket) == 1:
                given = re.findall(r"\d{1,4}", row.cells["seeds"])
                if len(given) != len(game.players):
                    refuse(row.number, say("a championship game needs each player's seed, such as “1 v 4”."))
                seeds |= zip(map(int, given), game.players, strict=True)
    if not {"dropped", "opponent_dropped"} & _filled(games):
        event = _with_forfeit_drops(event)
    swiss_rounds = min(max(event.settings.rounds, len(event.swiss)), MAX_ROUNDS)
    event = replace(event, settings=replace(event.settings, rounds=swiss_rounds))
    return _with_bracket(event, seeds, games) if seeds else event


def _filled(games: dict[int, list[tuple[Row, Game]]]) -> set[str]:
    return {
        column for rows in games.values() for row, _ in rows for column, cell in row.cells.items() if cell
    }


def _with_forfeit_drops(event: Event) -> Event:
    """Whoever forfeited their latest game has left (6.4)."""
    latest = {player: game for each in event.rounds for game in each.games for player in game.players}
    for player, game in latest.items():
        if game.result and game.result.ending is Ending.FORFEIT and game.winner != player:
            event = event.with_player(replace(event.player(player), status=Status.FORFEITED))
    return event


def _with_bracket(
    event: Event, seeds: dict[int, PlayerId], games: dict[int, list[tuple[Row, Game]]]
) -> Event:
    """Put championship games in their places in the bracket, and refuse any that does not belong there."""
    first = event.bracket[0].number
    places = {seed + 1: n for n, seed in enumerate(cut.bracket_order(max(*seeds, 2)))}
    slots = {player: places.get(seed, 0) for seed, player in seeds.items()}
    outsiders = (player.id for player in event.players if player.id not in slots and not player.is_in)
    order = tuple(seeds.get(seed) or next(outsiders, 0) for seed in range(1, max(seeds) + 1))
    problem = say("the championship games do not fit one bracket.")
    if 0 in order or 0 in seeds or len(order) < 2:
        refuse(games[first][0][0].number, problem)
    event = replace(event, seeds=order)
    for depth, each in enumerate(event.bracket, 1):
        placed = [Game((), kind=Kind.EMPTY)] * (len(places) >> depth)
        for (row, _), game in zip(games[each.number], each.games, strict=True):
            found = {slots[player] >> depth if player in slots else -1 for player in game.players}
            if len(found) > 1 or -1 in found or not placed or placed[min(found)].players:
                refuse(row.number, problem)
            placed[min(found)] = game
        event = event.with_round(replace(each, games=tuple(placed)))
    try:
        return cut.settled(event)
    except InputError:
        refuse(games[len(event.rounds)][0][0].number, problem)


def _absences(event: Event) -> list[Message]:
    """A player missing from a round has dropped, come late, or had their name misspelt."""
    present = [{player for game in each.games for player in game.players} for each in event.swiss]
    return [
        say(
            "{player} has no game in round {rounds}. Check the spelling, or whether they dropped.",
            player=player.name,
            rounds=", ".join(absent),
        )
        for player in event.active
        if (absent := [str(number) for number, there in enumerate(present, 1) if player.id not in there])
    ]


def read_names(text: str) -> list[str]:
    """Names as people paste them: one a line, perhaps numbered, or a sheet with a column of names."""
    try:
        return [name for row in read_rows(text, _NAME_HEADINGS, ("player",)) if (name := row.cells["player"])]
    except InputError:
        lines = [line for line in text.splitlines() if line.strip(" \t,;")]
    if len(lines) == 1 and len(parts := re.split(r"[,;\t]", lines[0])) > 2:
        lines = parts
    names = (re.sub(r"^\s*(?:\d{1,4}(?:[.)]\s|\t)|[-*•]\s)", "", line).strip(" \t,;") for line in lines)
    return [name for each in names if (name := clean_name(each.split("\t")[0]))]
