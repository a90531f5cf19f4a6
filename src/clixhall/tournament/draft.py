"""Pods and booster drafts (4.6.2): open, pick one, pass, until none are left."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from clixhall.language import InputError, say
from clixhall.tournament.limited import open_booster
from clixhall.tournament.records import Booster, Change, Event, PlayerId, Pod, Pull, Seat

SHARED_KEYWORD_RATING = 6


def pod_sizes(players: int, most: int) -> list[int]:
    """As few pods as will do, differing by at most one player. Nobody is left alone."""
    pods = max(min(-(-players // most), players // 2), 1)
    return [players // pods + (n < players % pods) for n in range(pods)]


def make_pods(event: Event, *, computers: bool = False) -> Change:
    """Seat everyone at random. Computer drafters may fill the pods up; they draft and do not play."""
    if not event.settings.is_drafted:
        raise InputError(say("Only Draft and Battle Royale events have pods."))
    if event.rounds or any(pod.opened for pod in event.pods):
        raise InputError(say("The pods are fixed once the draft or the first round has begun."))
    if len(event.active) < 2:
        raise InputError(say("A round needs at least two players."))
    event, chance = event.draw()
    waiting = [player.id for player in event.active]
    chance.shuffle(waiting)
    pods = []
    for size in pod_sizes(len(waiting), event.settings.pod_size):
        empty = [Seat(None)] * (event.settings.pod_size - size if computers else 0)
        pods.append(Pod((*(Seat(waiting.pop()) for _ in range(size)), *empty)))
    return Change(replace(event, pods=tuple(pods)), say("Made {count} pods.", count=len(pods)))


def start_draft(event: Event, stock: Sequence[Pull]) -> Change:
    """Draft the boosters that players hold. Any that are lacking are opened from `stock`."""
    if not event.pods:
        raise InputError(say("Make the pods first."))
    if any(pod.opened for pod in event.pods):
        return Change(event, None)
    if event.rounds:
        raise InputError(say("The pods are fixed once the draft or the first round has begun."))
    event, chance = event.draw()

    def supplied(seat: Seat) -> Seat:
        held = () if seat.player is None else event.player(seat.player).boosters
        fresh = (
            open_booster(stock, event.settings, chance) for _ in range(event.settings.boosters - len(held))
        )
        return replace(seat, unopened=(*held, *fresh)[: event.settings.boosters])

    pods = (_advanced(replace(pod, seats=tuple(map(supplied, pod.seats)))) for pod in event.pods)
    return Change(replace(event, pods=tuple(pods)), say("Started the draft."))


def choices(seat: Seat) -> Booster:
    """What a seat may pick from now."""
    return () if seat.has_picked else seat.owed or seat.hand


def computer_choice(seat: Seat) -> int:
    """The best-rated figure, leaning towards keywords that the seat already has."""
    owned = Counter(word for pull in seat.taken for word in pull.keywords)

    def worth(pull: Pull) -> int:
        return pull.rating + SHARED_KEYWORD_RATING * max((owned[word] for word in pull.keywords), default=0)

    offered = choices(seat)
    return max(range(len(offered)), key=lambda index: worth(offered[index]))


def _taking(seat: Seat, index: int) -> Seat:
    offered = choices(seat)
    rest = offered[:index] + offered[index + 1 :]
    seat = replace(seat, taken=(*seat.taken, offered[index]), has_picked=True)
    return replace(seat, owed=rest) if seat.owed else replace(seat, hand=rest)


def _opening(seat: Seat) -> Seat:
    booster = seat.unopened[0]
    hand, owed = (tuple(pull for pull in booster if pull.faulty is faulty) for faulty in (False, True))
    return replace(seat, unopened=seat.unopened[1:], hand=hand, owed=owed, has_picked=False)


def _advanced(pod: Pod) -> Pod:
    """Let the computers pick, and pass or open boosters, until a person has a choice or all is drafted."""
    while pod.is_drafting:
        seats = [
            _taking(seat, computer_choice(seat)) if seat.player is None and choices(seat) else seat
            for seat in pod.seats
        ]
        if any(map(choices, seats)):
            return replace(pod, seats=tuple(seats))
        if any(seat.hand or seat.owed for seat in seats):
            step = 1 if pod.opened % 2 else -1  # left, then right for the next booster
            hands = [seats[(n - step) % len(seats)].hand for n in range(len(seats))]
            seats = [
                replace(seat, hand=hand, has_picked=False) for seat, hand in zip(seats, hands, strict=True)
            ]
        elif seats[0].unopened:
            seats, pod = list(map(_opening, seats)), replace(pod, opened=pod.opened + 1)
        pod = replace(pod, seats=tuple(seats))
    return pod


def place_of(event: Event, player: PlayerId) -> tuple[Pod, Seat]:
    for pod in event.pods:
        for seat in pod.seats:
            if seat.player == player:
                return pod, seat
    raise InputError(say("{player} is not in a pod.", player=event.name(player)))


def with_pod(event: Event, old: Pod, new: Pod) -> Event:
    return replace(event, pods=tuple(new if pod is old else pod for pod in event.pods))


def pick(event: Event, player: PlayerId, number: int, index: int | None) -> Change:
    """Make a player's pick `number` (from 1), so that a repeat is harmless. None lets the computer choose."""
    pod, seat = place_of(event, player)
    if number <= len(seat.taken):
        return Change(event, None)
    if number != len(seat.taken) + 1 or not choices(seat):
        raise InputError(say("{player} has nothing to pick from yet.", player=event.name(player)))
    if index is not None and not 0 <= index < len(choices(seat)):
        raise InputError(say("That is not in this booster."))
    picked = _taking(seat, computer_choice(seat) if index is None else index)
    new = _advanced(replace(pod, seats=tuple(picked if each is seat else each for each in pod.seats)))
    note = say("{player} picked {figure}.", player=event.name(player), figure=picked.taken[-1].name)
    return Change(with_pod(event, pod, new), note)
