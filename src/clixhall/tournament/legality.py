"""What an event asks of a force, beyond the edition's own rules for building one."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from clixhall.language import Message, say
from clixhall.library.summaries import MapSummary, SetInfo
from clixhall.model.cards import Card
from clixhall.model.forces import Force
from clixhall.model.maps import GameMap
from clixhall.tournament.ages import is_modern, is_named, is_ships
from clixhall.tournament.records import Booster
from clixhall.tournament.settings import Age, Format, Settings

LARGE_MAP, SMALL_MAP = (24, 24), (16, 24)
"""36 by 36 and 24 by 36 inches, in squares."""
GOLDEN_ONLY = ("feat", "battlefield_condition", "event_dial", "bystander")
ANY_SET = ("team_ability", "alternate_team_ability")
UNSPONSORED = frozenset({"promo", "purple_ring"})


class Facts(NamedTuple):
    """What the checks need to know from outside the event."""

    today: date
    set_of: Callable[[str], SetInfo]
    namesakes: Callable[[Card], Iterable[Card]]
    """The units of the same name, among which a reprint would be."""


def _cards(force: Force) -> list[Card]:
    """Everything that the player must own: not standard objects, nor the free tokens that figures make."""
    cards = (card for entry in (*force.entries, *force.sideline) for card in (entry.card, *entry.assigned))
    return [
        card
        for card in cards
        if card.detail("object_type") != "standard" and (card.type != "bystander" or any(card.point_values))
    ]


def _mechanics(card: Card) -> Card:
    """A card without what a reprint changes (2.1.2)."""
    return replace(card, id="", set_id="", number="", rarity="", notes=(), companions=())


def _age_problem(card: Card, settings: Settings, facts: Facts) -> Message | None:
    info = facts.set_of(card.set_id)
    if is_ships(info.name):
        return say("{unit} is a Star Trek: Tactics ship, and belongs to no age.", unit=card.name)
    if card.type == "event_dial" and settings.is_limited and not settings.event_dials:
        return say("The judge has not allowed event dials such as {unit}.", unit=card.name)
    if settings.age is Age.GOLDEN or card.type in ANY_SET:
        return None
    if card.type in GOLDEN_ONLY:
        return say("{unit} is a kind of game element that only the Golden Age allows.", unit=card.name)
    if settings.is_limited or is_modern(info, settings.modern):
        return None
    reprints = (other for other in facts.namesakes(card) if _mechanics(other) == _mechanics(card))
    if any(is_modern(facts.set_of(other.set_id), settings.modern) for other in reprints):
        return None
    return say("{unit} is from {set}, which is not a Modern Age set.", unit=card.name, set=info.name)


def _card_problems(card: Card, settings: Settings, facts: Facts) -> Iterator[Message]:
    if problem := _age_problem(card, settings, facts):
        yield problem
    if card.id.casefold() in map(str.casefold, settings.barred):
        yield say("{unit} is barred from this event.", unit=card.name)
    if settings.sponsored and UNSPONSORED & {card.rarity, *card.properties}:
        yield say("{unit} is a promo or purple-ring figure, which a sponsored event bars.", unit=card.name)
    if not settings.is_limited and (released := facts.set_of(card.set_id).released):
        legal_from = date.fromisoformat(released) + timedelta(days=7 if settings.sponsored else 0)
        if (date.fromisoformat(settings.date) if settings.date else facts.today) < legal_from:
            yield say("{unit} is not legal until {day}.", unit=card.name, day=legal_from.isoformat())


def _floor_problems(force: Force, settings: Settings, facts: Facts) -> Iterator[Message]:
    def counts(card: Card) -> bool:
        return is_named(settings.floor_set, facts.set_of(card.set_id))

    points = 0
    for entry in force.entries:
        points += (entry.own_points - entry.discount) * counts(entry.card)
        points += sum(card.point_values[0] for card in entry.assigned if card.point_values and counts(card))
    needed = -(-settings.build_total * settings.floor_percent // 100)
    if points < needed:
        yield say(
            "The floor is {needed} points from {set}, and this force has {points}.",
            needed=needed,
            set=settings.floor_set,
            points=points,
        )


def _pool_problems(force: Force, pool: Booster) -> Iterator[Message]:
    """Everything, the sideline included, must have come out of the player's boosters (4.4)."""
    owned = Counter(pull.unit for pull in pool)
    for card, count in Counter(_cards(force)).items():
        if count > owned[card.id]:
            yield say(
                "The force has {count} of {unit}, and the pool has {owned}.",
                count=count,
                unit=card.name,
                owned=owned[card.id],
            )


def map_problem(game_map: GameMap | MapSummary, settings: Settings) -> Message | None:
    """Official maps of the two official sizes, the smaller for two players only (1.2.10)."""
    size = min(game_map.width, game_map.height), max(game_map.width, game_map.height)
    if is_ships(game_map.set_name) or game_map.id.startswith("own/"):
        return say("{map} is not an official tournament map.", map=game_map.name)
    if settings.small_maps_only:
        allowed = [SMALL_MAP]
    else:
        allowed = [LARGE_MAP] if settings.team_up or settings.is_royale else [SMALL_MAP, LARGE_MAP]
    if size not in allowed:
        sizes = ", ".join(f"{short}×{long}" for short, long in allowed)
        return say("{map} is not of a size that this event allows ({sizes}).", map=game_map.name, sizes=sizes)
    return None


def merged(squads: Sequence[Force]) -> Force:
    """Two squads are one force, so that Uniques count across both (5.2)."""
    return replace(
        squads[0],
        entries=tuple(entry for squad in squads for entry in squad.entries),
        sideline=tuple(entry for squad in squads for entry in squad.sideline),
        objects=tuple(kind for squad in squads for kind in squad.objects),
        maps=tuple(dict.fromkeys(game_map for squad in squads for game_map in squad.maps)),
    )


def event_problems(squads: Sequence[Force], pool: Booster, settings: Settings, facts: Facts) -> list[Message]:
    force, found = merged(squads), []
    for number, squad in enumerate(squads, 1):
        if settings.team_up and squad.points > settings.squad_total:
            found.append(
                say(
                    "Squad {number} has {points} points; each may have {most}.",
                    number=number,
                    points=squad.points,
                    most=settings.squad_total,
                )
            )
    for card in dict.fromkeys(_cards(force)):
        found += _card_problems(card, settings, facts)
    found += filter(None, (map_problem(game_map, settings) for game_map in force.maps))
    if settings.format is Format.FLOOR:
        found += _floor_problems(force, settings, facts)
    if settings.is_limited:
        found += _pool_problems(force, pool)
    return found
