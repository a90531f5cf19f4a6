"""Results: played, conceded or forfeited; entered, corrected, or reported for a judge to accept."""

from collections.abc import Sequence
from dataclasses import replace

from clixhall.language import InputError, Message, say
from clixhall.tournament import cut, roster
from clixhall.tournament.records import Change, Ending, Event, Game, PlayerId, Report, Result, Status
from clixhall.tournament.settings import MAX_POINTS, check_range


def result_for(
    event: Event,
    game: Game,
    winner: PlayerId | None,
    points: Sequence[int] = (),
    ending: Ending = Ending.PLAYED,
    places: Sequence[PlayerId] = (),
) -> Result:
    """Score a game. `points` are those earned in play, in the order of the game's players.

    The winner is always stated, and may have fewer points. A forfeit gives the winner the build total
    (6.4). A concession gives them the loser's force total or what they had earned, if that is more (6.5).
    """
    if winner is not None and winner not in game.players:
        raise InputError(
            say("{player} does not play at table {table}.", player=event.name(winner), table=game.table)
        )
    if len(points) != len(game.players) and (points or ending is Ending.PLAYED or event.settings.is_royale):
        raise InputError(say("Give the points of every player at table {table}.", table=game.table))
    for scored in points:
        check_range(say("Victory points"), scored, 0, MAX_POINTS)
    if event.settings.is_royale:
        return _royale_result(game, points, places or ([] if winner is None else [winner]))
    if winner is None:
        if ending is not Ending.FORFEIT:
            raise InputError(say("There are no draws. Name the winner; equal points go to a roll-off."))
        return Result(None, (0, 0), ending)
    seat = game.players.index(winner)
    if ending is Ending.PLAYED:
        return Result(winner, tuple(points))
    won = event.settings.build_total
    if ending is Ending.CONCESSION:
        force = event.player(game.players[1 - seat]).force
        won = max(force.points if force and force.points else won, points[seat] if points else 0)
    return Result(winner, (0, won) if seat else (won, 0), ending)


def _royale_result(game: Game, points: Sequence[int], rolled: Sequence[PlayerId]) -> Result:
    """Most points wins (4.6.3.4). `rolled` orders those with equal points, as their roll-off did."""
    scored = dict(zip(game.players, points, strict=True))
    rolls = {player: place for place, player in enumerate(rolled)}
    merit = {player: (-scored[player], rolls.get(player, len(rolls))) for player in game.players}
    if len(set(merit.values())) < len(merit):
        raise InputError(say("Players with equal points roll off. Give the order that the roll decided."))
    places = tuple(sorted(game.players, key=merit.__getitem__))
    return Result(places[0], tuple(points), places=places)


def describe(event: Event, game: Game, result: Result) -> Message:
    if result.winner is None:
        return say("both forfeited")
    winner, scored = event.name(result.winner), dict(zip(game.players, result.points, strict=True))
    others = [player for player in result.places or game.players if player != result.winner]
    losers = ", ".join(map(event.name, others))
    score = "–".join(str(scored[player]) for player in (result.winner, *others))
    if result.ending is Ending.FORFEIT:
        return say("{loser} forfeited to {winner}, {score}", loser=losers, winner=winner, score=score)
    if result.ending is Ending.CONCESSION:
        return say("{loser} conceded to {winner}, {score}", loser=losers, winner=winner, score=score)
    return say("{winner} beat {loser}, {score}", loser=losers, winner=winner, score=score)


def _forfeiters(game: Game) -> set[PlayerId]:
    if game.result is None or game.result.ending is not Ending.FORFEIT:
        return set()
    return set(game.players) - {game.result.winner}


def _with_result(event: Event, number: int, game: Game, result: Result | None) -> Event:
    """A forfeit drops its player, and correcting it brings them back."""
    if any(pod.prize_picks and game.players[0] in pod.players for pod in event.pods):
        raise InputError(say("This table's prize draft has begun. Take back its picks first."))
    new = replace(game, result=result, reports=(), overruled=bool(game.online) and result is None)
    event = event.with_game(number, game, new)
    for player in map(event.player, sorted(_forfeiters(new) - _forfeiters(game))):
        if player.is_in:
            event = event.with_player(replace(player, status=Status.FORFEITED))
    for player in map(event.player, sorted(_forfeiters(game) - _forfeiters(new))):
        elsewhere = any(player.id in _forfeiters(one) for each in event.rounds for one in each.games)
        if player.status is Status.FORFEITED and not elsewhere:
            event = roster.reinstate(event, player.id).event
    return cut.settled(event)


def record(event: Event, number: int, table: int, result: Result) -> Change:
    """Enter or correct a result. The standings follow; Swiss rounds already paired keep their pairs."""
    game = event.round(number).at_table(table)
    if game.result == result:
        return Change(event, None)
    new = describe(event, game, result)
    if game.result:
        note = say(
            "Round {round}, table {table} corrected: {new} (was: {old}).",
            round=number,
            table=table,
            new=new,
            old=describe(event, game, game.result),
        )
    else:
        note = say("Round {round}, table {table}: {result}.", round=number, table=table, result=new)
    warnings = []
    if (
        number == len(event.rounds) - 1
        and not event.round(number).championship
        and not event.rounds[-1].has_begun
    ):
        warnings.append(
            say("Round {round} has not begun, so you may want to pair it again.", round=number + 1)
        )
    return Change(_with_result(event, number, game, result), note, tuple(warnings))


def clear(event: Event, number: int, table: int) -> Change:
    game = event.round(number).at_table(table)
    if game.result is None:
        return Change(event, None)
    note = say(
        "Round {round}, table {table}: cleared the result ({old}).",
        round=number,
        table=table,
        old=describe(event, game, game.result),
    )
    return Change(_with_result(event, number, game, None), note)


def report(event: Event, number: int, table: int, by: PlayerId, result: Result) -> Change:
    """A player's word on a result. It replaces only that player's earlier report."""
    game = event.round(number).at_table(table)
    if by not in game.players:
        raise InputError(say("{player} does not play at table {table}.", player=event.name(by), table=table))
    if game.result:
        raise InputError(say("Table {table} already has a result. Ask a judge to correct it.", table=table))
    if Report(by, result) in game.reports:
        return Change(event, None)
    reports = (*(each for each in game.reports if each.by != by), Report(by, result))
    note = say(
        "Round {round}, table {table}: {player} reported that {result}.",
        round=number,
        table=table,
        player=event.name(by),
        result=describe(event, game, result),
    )
    return Change(event.with_game(number, game, replace(game, reports=reports)), note)


def dismiss_reports(event: Event, number: int, table: int) -> Change:
    game = event.round(number).at_table(table)
    note = say("Round {round}, table {table}: dismissed the report.", round=number, table=table)
    return Change(event.with_game(number, game, replace(game, reports=())), note if game.reports else None)
