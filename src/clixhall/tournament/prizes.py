"""The prize draft that ends a Battle Royale (4.6.3.5)."""

from collections.abc import Sequence
from dataclasses import replace

from clixhall.language import InputError, say
from clixhall.tournament.draft import place_of, with_pod
from clixhall.tournament.limited import pool
from clixhall.tournament.records import Booster, Change, Event, PlayerId, Pod, Pull
from clixhall.tournament.roster import clean_name


def prize_pool(event: Event, pod: Pod) -> Booster:
    """Every figure that the table played with, and the venue's prizes."""
    return (*(pull for player in pod.players for pull in pool(event, player)), *map(Pull, pod.extra_prizes))


def picking_order(event: Event, pod: Pod) -> list[PlayerId]:
    """Who makes each pick: 1, 2, 3, 4, 4, 3, 2, 1 and again. Empty until the game has a result."""
    games = (each.game_of(player) for each in event.rounds for player in pod.players)
    places = next((game.result.places for game in games if game and game.result), ())
    snake = (*places, *reversed(places))
    return [snake[n % len(snake)] for n in range(len(prize_pool(event, pod)))] if places else []


def _pod(event: Event, number: int) -> Pod:
    if not event.settings.is_royale or not 1 <= number <= len(event.pods):
        raise InputError(say("This event has no Battle Royale pod {number}.", number=number))
    return event.pods[number - 1]


def set_prizes(event: Event, number: int, names: Sequence[str]) -> Change:
    pod = _pod(event, number)
    if pod.prize_picks:
        raise InputError(say("This table's prize draft has begun. Take back its picks first."))
    prizes = tuple(filter(None, map(clean_name, names)))
    note = say("Pod {number} has {count} extra prizes.", number=number, count=len(prizes))
    return Change(with_pod(event, pod, replace(pod, extra_prizes=prizes)), note)


def pick_prize(event: Event, player: PlayerId, index: int) -> Change:
    pod, _ = place_of(event, player)
    prizes, order = prize_pool(event, pod), picking_order(event, pod)
    if order[len(pod.prize_picks) :][:1] != [player]:
        raise InputError(say("It is not {player}'s turn to pick a prize.", player=event.name(player)))
    if not 0 <= index < len(prizes) or index in pod.prize_picks:
        raise InputError(say("That prize is not on the table."))
    note = say("{player} took {prize} as a prize.", player=event.name(player), prize=prizes[index].name)
    return Change(with_pod(event, pod, replace(pod, prize_picks=(*pod.prize_picks, index))), note)


def take_back_prize(event: Event, number: int) -> Change:
    pod = _pod(event, number)
    note = say("Took back the last prize pick of pod {number}.", number=number) if pod.prize_picks else None
    return Change(with_pod(event, pod, replace(pod, prize_picks=pod.prize_picks[:-1])), note)
