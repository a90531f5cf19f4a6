"""Handing in a force: read against the library, then checked against the edition and the event."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import date

from clixhall.language import InputError, Message, say
from clixhall.library.drafts import draft_of
from clixhall.library.legality import build_rules
from clixhall.library.library import Library
from clixhall.library.names import name_key
from clixhall.model.cards import Card
from clixhall.model.forces import Force
from clixhall.tournament import limited
from clixhall.tournament.conditions import is_locked
from clixhall.tournament.legality import Facts, event_problems, merged
from clixhall.tournament.records import Change, Event, ListedUnit, PlayerId, Registration, Remark
from clixhall.tournament.settings import Settings


def check_terms(settings: Settings, library: Library) -> None:
    """What the library must know of. At a shop a round's map is only a name; online it is played on."""
    build_rules(settings.rules)
    for rule in settings.round_rules:
        if rule.map and settings.online:
            library.map(rule.map)


def _spelled_out(text: str, library: Library) -> str:
    """A saved or ready-made team becomes its list, so that editing the team cannot change a registration."""
    try:
        return (
            library.list_text(library.force(text))
            if re.fullmatch(r"team:\S+|[a-z]+(-[a-z]+)*", text)
            else text
        )
    except InputError:
        return text


def _units(squads: Sequence[Force]) -> Iterator[ListedUnit]:
    for number, squad in enumerate(squads):
        for sideline, entries in ((False, squad.entries), (True, squad.sideline)):
            for entry in entries:
                name = " + ".join(card.name for card in (entry.card, *entry.assigned))
                yield ListedUnit(entry.card.id, name, entry.points, number, sideline)


def _checked(
    event: Event, player: PlayerId, lists: tuple[str, ...], library: Library, now: int
) -> Registration:
    settings, catalogue = event.settings, library.catalogue

    def namesakes(card: Card) -> Iterator[Card]:
        return (
            library.card(unit.id, catalogue) for unit in catalogue.units_by_name.get(name_key(card.name), ())
        )

    problems: list[Message] = []
    squads = []
    for reading in map(library.read_list, lists):
        squads.append(library.check_list(reading, settings.build_total, settings.rules).force)
        problems += (*reading.doubts, *reading.problems)
    whole = library.check(
        replace(draft_of(merged(squads)), points=settings.build_total, rules=settings.rules)
    )
    facts = Facts(date.fromtimestamp(now), catalogue.set_of, namesakes)
    problems += (*whole.problems, *event_problems(squads, limited.pool(event, player), settings, facts))
    return Registration(
        lists,
        whole.points,
        tuple(_units(squads)),
        tuple(whole.themes),
        tuple(map(Remark.of, problems)),
        settled=tuple(map(library.list_text, squads)),
    )


def register(event: Event, player: PlayerId, lists: Sequence[str], library: Library, now: int) -> Change:
    """A force with problems is kept, with them, so that a judge may accept it anyway."""
    old = event.player(player)
    if old.force and is_locked(event, player):
        raise InputError(
            say("{player}'s force is locked, since their first match has begun.", player=old.name)
        )
    if event.settings.is_royale:
        raise InputError(say("In a Battle Royale everyone fields all that they drafted."))
    if len(lists) != event.settings.squads or not all(text.strip() for text in lists):
        raise InputError(
            say("Give a list for each squad.") if event.settings.team_up else say("Give one list.")
        )
    texts = tuple(_spelled_out(text.strip(), library) for text in lists)
    force = _checked(event, player, texts, library, now)
    if old.force and replace(old.force, waived=False) == force:
        return Change(event, None)
    note = say(
        "{player} handed in a force of {points} points; problems: {count}.",
        player=old.name,
        points=force.points,
        count=len(force.problems),
    )
    return Change(event.with_player(replace(old, force=force)), note)


def rechecked(change: Change, library: Library, now: int) -> Change:
    """After the terms or the pools have changed, check again the forces that are not yet locked."""
    event = change.event
    for player in event.players if change.note else ():
        if player.force and not is_locked(event, player.id):
            force = None
            if len(player.force.lists) == event.settings.squads:
                force = _checked(event, player.id, player.force.lists, library, now)
                force = replace(force, waived=player.force.waived and force.problems == player.force.problems)
            event = event.with_player(replace(player, force=force))
    return change._replace(event=event)


def waive(event: Event, player: PlayerId, waived: bool) -> Change:
    old = event.player(player)
    if old.force is None:
        raise InputError(say("{player} has not handed in a force.", player=old.name))
    if waived:
        note = say("Accepted {player}'s force in spite of its problems.", player=old.name)
    else:
        note = say("Withdrew the acceptance of {player}'s force.", player=old.name)
    return Change(event.with_player(replace(old, force=replace(old.force, waived=waived))), note)
