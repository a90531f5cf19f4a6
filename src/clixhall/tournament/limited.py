"""Boosters and the pools that Limited forces are built from (4.1 to 4.5)."""

import random
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace

from clixhall.language import InputError, Message, say
from clixhall.tournament.conditions import is_locked
from clixhall.tournament.records import Booster, Change, Event, PlayerId, Pull
from clixhall.tournament.settings import Settings


def open_booster(stock: Sequence[Pull], settings: Settings, chance: random.Random) -> Booster:
    """Draw each slot's rarity by the event's odds, then a figure of it. None repeats if it need not."""
    if not settings.booster_set and not stock:
        raise InputError(say("Virtual boosters need a set; name one in the announcement."))
    weights = {odds.rarity: odds.weight for odds in settings.odds if odds.weight}
    if not any(pull.rarity in weights for pull in stock):
        raise InputError(
            say(
                "The library has no figure of “{set}” that the odds allow; import that set.",
                set=settings.booster_set,
            )
        )
    booster: list[Pull] = []
    left: dict[str, list[Pull]] = defaultdict(list)
    while len(booster) < settings.booster_size:
        if not any(left.values()):
            for pull in stock:
                if pull.rarity in weights:
                    left[pull.rarity].append(pull)
        rarities = [rarity for rarity, pulls in left.items() if pulls]
        pulls = left[chance.choices(rarities, [weights[rarity] for rarity in rarities])[0]]
        booster.append(pulls.pop(chance.randrange(len(pulls))))
    return tuple(booster)


def _check_limited(event: Event) -> None:
    if not event.settings.is_limited:
        raise InputError(say("Only Sealed, Draft and Battle Royale events use boosters."))


def open_boosters(event: Event, stock: Sequence[Pull]) -> Change:
    """Give everyone virtual boosters, up to the event's number. Those already held are kept."""
    _check_limited(event)
    wanting = [player for player in event.active if len(player.boosters) < event.settings.boosters]
    if not wanting:
        return Change(event, None)
    event, chance = event.draw()
    for player in wanting:
        count = event.settings.boosters - len(player.boosters)
        fresh = (open_booster(stock, event.settings, chance) for _ in range(count))
        event = event.with_player(replace(player, boosters=(*player.boosters, *fresh)))
    return Change(event, say("Opened virtual boosters for {count} players.", count=len(wanting)))


def enter_booster(event: Event, player: PlayerId, index: int, booster: Booster) -> Change:
    """Record a real booster, or replace one whole (4.3). A wrong count is for the judge to settle (4.5)."""
    _check_limited(event)
    old, settings = event.player(player), event.settings
    if is_locked(event, player) or any(pod.opened and player in pod.players for pod in event.pods):
        raise InputError(say("{player}'s boosters are already in use.", player=old.name))
    if not 0 <= index <= len(old.boosters) or index >= settings.boosters:
        raise InputError(say("Everyone gets {count} boosters; enter them in order.", count=settings.boosters))
    if not booster:
        raise InputError(say("List what was in the booster."))
    warnings: list[Message] = []
    if len(booster) != settings.booster_size:
        warnings.append(
            say(
                "This booster holds {count} things, where {size} figures are expected.",
                count=len(booster),
                size=settings.booster_size,
            )
        )
    if any(pull.faulty for pull in booster):
        warnings.append(
            say("A faulty figure cannot be played. The player may replace the whole booster instead.")
        )
    boosters = (*old.boosters[:index], booster, *old.boosters[index + 1 :])
    note = say(
        "Entered booster {number} of {player}: {contents}.",
        number=index + 1,
        player=old.name,
        contents=", ".join(pull.name for pull in booster),
    )
    return Change(event.with_player(replace(old, boosters=boosters)), note, tuple(warnings))


def pool(event: Event, player: PlayerId) -> Booster:
    """What a player may build from: their picks if their pod drafted here, else their boosters."""
    pulls = tuple(pull for booster in event.player(player).boosters for pull in booster)
    for seat in (seat for pod in event.pods if pod.opened for seat in pod.seats):
        if seat.player == player:
            pulls = seat.taken
    return tuple(pull for pull in pulls if not pull.faulty)


def start_building(event: Event, now: int) -> Change:
    _check_limited(event)
    return Change(replace(event, building_since=now), say("Started the 15 minutes for building forces."))
