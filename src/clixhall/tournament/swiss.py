"""Making, unmaking and rearranging Swiss rounds."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace

from clixhall.language import InputError, Message, say
from clixhall.tournament.pairing import Pairing, pair
from clixhall.tournament.records import Change, Event, Game, Kind, PlayerId, Round, bye
from clixhall.tournament.settings import ByeMethod
from clixhall.tournament.standings import still_in
from clixhall.tournament.tables import seated


class RematchNeeded(InputError):
    """No pairing is free of rematches. The judge may confirm the fewest, or end the Swiss."""


def _meetings(event: Event, rounds: Iterable[Round]) -> dict[PlayerId, set[PlayerId]]:
    met: dict[PlayerId, set[PlayerId]] = {player.id: set() for player in event.players}
    for game in (game for each in rounds for game in each.games):
        for player in game.players:
            met[player].update(other for other in game.players if other != player)
    return met


def _byes(rounds: Iterable[Round]) -> Counter[PlayerId]:
    return Counter(game.players[0] for each in rounds for game in each.games if game.kind is Kind.BYE)


def next_pairing(event: Event) -> Pairing:
    """The pairs of one more Swiss round: random in the first, and then by the standings."""
    _, chance = event.draw()
    ranked = still_in(event)
    if not event.rounds:
        chance.shuffle(ranked)
    candidates = ranked[::-1]
    if event.settings.bye_method is ByeMethod.RANDOM:
        chance.shuffle(candidates)
    byes = _byes(event.swiss)
    return pair(ranked, _meetings(event, event.swiss), sorted(candidates, key=byes.__getitem__))


def _games(event: Event, pairs: Iterable[Sequence[PlayerId]]) -> list[Game]:
    return [Game(tuple(one)) if len(one) > 1 else bye(one[0], event.settings.bye_points) for one in pairs]


def games_of(event: Event, pairing: Pairing) -> list[Game]:
    return _games(event, (*pairing.pairs, *([] if pairing.bye is None else [(pairing.bye,)])))


def irregularities(event: Event, games: Iterable[Game], earlier: Sequence[Round]) -> tuple[Message, ...]:
    """A warning for each rematch and each repeated bye among these games."""
    met, byes = _meetings(event, earlier), _byes(earlier)
    found = []
    for game in games:
        first, last = game.players[0], game.players[-1]
        if game.kind is Kind.BYE and byes[first]:
            found.append(say("{player} has had a bye before.", player=event.name(first)))
        elif last in met[first]:
            found.append(
                say("{one} and {other} have met before.", one=event.name(first), other=event.name(last))
            )
    return tuple(found)


def pair_swiss(event: Event, *, rematches: bool = False) -> Change:
    number = len(event.rounds) + 1
    pairing = next_pairing(event)
    if pairing.rematches and not rematches:
        pairs = ", ".join(f"{event.name(one)} – {event.name(other)}" for one, other in pairing.rematches)
        raise RematchNeeded(
            say(
                "Round {round} needs a rematch. Allow the fewest possible ({pairs}), or end the Swiss.",
                round=number,
                pairs=pairs,
            )
        )
    games = seated(event, games_of(event, pairing))
    paired = replace(event.draw()[0], rounds=(*event.rounds, Round(number, games)))
    return Change(
        paired, say("Paired round {round}.", round=number), irregularities(event, games, event.swiss)
    )


def _open_round(event: Event, number: int) -> Round:
    current = event.round(number)
    if number != len(event.rounds):
        raise InputError(say("Round {round} is over, and keeps its pairs.", round=number))
    if current.championship:
        raise InputError(say("The bracket is fixed. To change it, take back the cut and choose its players."))
    if event.settings.is_royale:
        raise InputError(say("In a Battle Royale each pod plays together."))
    return current


def _movable(event: Event, current: Round, player: PlayerId) -> Game:
    game = current.game_of(player)
    if game is None:
        raise InputError(
            say("{player} is not in round {round}.", player=event.name(player), round=current.number)
        )
    if game.online:
        raise InputError(say("Table {table} is open online, so its players stay.", table=game.table))
    if game.is_decided_match:
        raise InputError(
            say("Table {table} has a result. Clear it before moving its players.", table=game.table)
        )
    return game


def _rearranged(
    event: Event, current: Round, old: Sequence[Game], pairs: Iterable[Sequence[PlayerId]], note: Message
) -> Change:
    """Replace some games with others, which take over their tables. No other table is touched."""
    groups = [[player for player in group if event.player(player).is_in] for group in pairs]
    new = _games(event, filter(None, groups))
    kept = [game for game in current.games if game not in old]
    tables = [game.table for game in old if game.table]
    for n, game in enumerate(new):
        fixed = any(event.player(player).fixed_table for player in game.players)
        if game.kind is Kind.MATCH and tables and not fixed:
            reserved = {event.player(player).fixed_table for each in new for player in each.players}
            if table := next((table for table in tables if table not in reserved), 0):
                tables.remove(table)
                new[n] = replace(game, table=table)
    games = sorted(seated(event, (*kept, *new)), key=lambda game: (not game.table, game.table))
    warnings = irregularities(event, new, event.swiss[:-1])
    return Change(event.with_round(replace(current, games=tuple(games))), note, warnings)


def _check_in(event: Event, *players: PlayerId) -> None:
    if len(set(players)) < len(players):
        raise InputError(say("Choose two different players."))
    for player in players:
        if not event.player(player).is_in:
            raise InputError(say("{player} has left the event.", player=event.name(player)))


def swap(event: Event, number: int, one: PlayerId, other: PlayerId) -> Change:
    """Two players change places; either may be the one with the bye."""
    current = _open_round(event, number)
    _check_in(event, one, other)
    games = [_movable(event, current, player) for player in (one, other)]
    if games[0] is games[1]:
        raise InputError(say("Those two already play each other."))
    if any(game.kind is Kind.MISSED for game in games):
        raise InputError(say("A latecomer has no place to swap. Pair them with someone instead."))
    places = {one: other, other: one}
    pairs = [[places.get(player, player) for player in game.players] for game in games]
    note = say(
        "Round {round}: {one} and {other} changed places.",
        round=number,
        one=event.name(one),
        other=event.name(other),
    )
    return _rearranged(event, current, games, pairs, note)


def set_pair(event: Event, number: int, one: PlayerId, other: PlayerId | None) -> Change:
    """Pair two players, or give one the bye. Those left without an opponent play each other."""
    current = _open_round(event, number)
    chosen = (one,) if other is None else (one, other)
    _check_in(event, *chosen)
    games = [_movable(event, current, player) for player in chosen]
    if set(games[0].players) == set(chosen) and games[0].kind is not Kind.MISSED:
        return Change(event, None)
    spare = [player for game in games for player in game.players if player not in chosen]
    spare = [player for player in spare if event.player(player).is_in]
    if len(spare) == 1:
        for game in current.games:
            if game.kind is Kind.BYE and game not in games and event.player(game.players[0]).is_in:
                games.append(game)
                spare += game.players
                break
    if other is None:
        note = say("Round {round}: {player} was given the bye by hand.", round=number, player=event.name(one))
    else:
        note = say(
            "Round {round}: {one} and {other} were paired by hand.",
            round=number,
            one=event.name(one),
            other=event.name(other),
        )
    return _rearranged(event, current, games, (chosen, spare), note)


def end_swiss(event: Event) -> Change:
    if event.is_swiss_over:
        return Change(event, None)
    if not event.rounds or not event.rounds[-1].is_complete:
        raise InputError(say("The Swiss can end only after a round whose results are all in."))
    return Change(
        replace(event, swiss_ended=True), say("Ended the Swiss after round {round}.", round=len(event.rounds))
    )


def resume_swiss(event: Event) -> Change:
    if event.seeds:
        raise InputError(say("Take back the cut before playing more Swiss rounds."))
    return Change(replace(event, swiss_ended=False), say("Resumed the Swiss.") if event.swiss_ended else None)
