"""Single-elimination championship rounds (1.2.1): first meets last, in a fixed bracket.

Only the seeds and the results are facts. Who plays whom follows from them, and `settled` works it out
again after every change.
"""

from collections.abc import Sequence
from dataclasses import replace

from clixhall.language import InputError, say
from clixhall.tournament.records import Change, Event, Game, Kind, Player, PlayerId, Round, bye
from clixhall.tournament.settings import is_bracket_size
from clixhall.tournament.standings import standings, still_in
from clixhall.tournament.tables import seated


def bracket_order(size: int) -> list[int]:
    """Seeds from 0 in bracket order, so that the best two can meet only in the final."""
    order = [0]
    while len(order) < size:
        order = [seed for high in order for seed in (high, 2 * len(order) - 1 - high)]
    return order


def make_cut(event: Event, size: int, chosen: Sequence[PlayerId] = ()) -> Change:
    """Cut to the top of those still in, or to those chosen by hand in that order, and pair them."""
    if event.seeds:
        return Change(event, None)
    if not event.rounds or not all(each.is_complete for each in event.rounds):
        raise InputError(say("The cut comes after a Swiss round whose results are all in."))
    if event.settings.is_royale:
        raise InputError(say("A Battle Royale is one game, and has no cut."))
    if not chosen and not is_bracket_size(size):
        raise InputError(say("A cut takes the top 2, 4, 8 and so on, not {size}.", size=size))
    seeds = tuple(chosen or still_in(event)[:size])
    if len(set(seeds)) < max(len(seeds), 2) or not all(event.player(seed).is_in for seed in seeds):
        raise InputError(say("A cut needs at least two different players who are still in."))
    note = say("Cut to {count}: {players}.", count=len(seeds), players=", ".join(map(event.name, seeds)))
    return Change(_with_next_round(replace(event, seeds=seeds)), note)


def pair_bracket(event: Event) -> Change:
    return Change(_with_next_round(event), say("Paired round {round}.", round=len(event.rounds) + 1))


def _with_next_round(event: Event) -> Event:
    following = Round(len(event.rounds) + 1, (), championship=True)
    return settled(replace(event, rounds=(*event.rounds, following)))


def _first_entrants(event: Event) -> list[tuple[PlayerId, ...]]:
    order = bracket_order(len(event.seeds))
    return [
        tuple(event.seeds[seed] for seed in order[n : n + 2] if seed < len(event.seeds))
        for n in range(0, len(order), 2)
    ]


def _game(event: Event, old: Game | None, entrants: tuple[PlayerId, ...], waiting: bool) -> Game:
    """What one place in the bracket holds, given who has reached it."""
    if old and old.is_decided_match:
        if waiting or set(old.players) != set(entrants):
            raise InputError(
                say(
                    "{one} and {other} have already played the next match. Clear that result first.",
                    one=event.name(old.players[0]),
                    other=event.name(old.players[1]),
                )
            )
        return old
    present = tuple(player for player in entrants if event.player(player).is_in)
    if waiting:
        return Game(present, kind=Kind.WAITING)
    if len(present) == 2:
        return old if old and old.kind is Kind.MATCH and old.players == present else Game(present)
    if old and old.kind is Kind.BYE and not present and old.players[0] in entrants:
        return old  # they went through before they left
    return bye(present[0]) if present else Game((), kind=Kind.EMPTY)


def settled(event: Event) -> Event:
    """Bring every championship round into line with the results before it and with who is still in."""
    if not event.seeds:
        return event
    places = [(entrants, False) for entrants in _first_entrants(event)]
    for each in event.bracket:
        olds: Sequence[Game | None] = each.games if len(each.games) == len(places) else [None] * len(places)
        games = seated(event, (_game(event, old, *place) for old, place in zip(olds, places, strict=True)))
        event = event.with_round(replace(each, games=games))
        places = [
            (
                tuple(
                    sorted((game.winner for game in two if game.winner is not None), key=event.seeds.index)
                ),
                any(game.is_open for game in two),
            )
            for two in zip(games[::2], games[1::2], strict=False)
        ]
    return event


def after_leaving(event: Event, player: PlayerId) -> Event:
    """Before the cut's first game the next player moves in; after it, the leaver's opponent advances."""
    if player in event.seeds and len(event.bracket) == 1 and not event.bracket[0].has_begun:
        following = [one for one in still_in(event) if one not in event.seeds][:1]
        seeds = (*(one for one in event.seeds if one != player), *following)
        if len(seeds) >= 2:
            event = replace(event, seeds=seeds)
    return settled(event)


def placings(event: Event) -> list[Player]:
    """The final order: by how far each got in the cut, then by Swiss rank. The disqualified come last."""
    reached = dict.fromkeys(event.seeds, 1)
    for game in (game for each in event.bracket for game in each.games):
        if game.winner is not None:
            reached[game.winner] += 1
    ranked = [line.player for line in standings(event)]
    return sorted(ranked, key=lambda player: (player.is_barred, -reached.get(player.id, 0)))
