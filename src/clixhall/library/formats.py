"""Formats: which sets and units may be played. They are dated data, since official lists change yearly."""

from collections.abc import Callable, Iterable

from clixhall.language import InputError, Message, say
from clixhall.library.set_list import iso_date
from clixhall.library.summaries import SetInfo, UnitSummary
from clixhall.model.cards import Card
from clixhall.model.records import Record


class Format(Record):
    """A set is legal if it is listed or was released in the range. With neither given, all sets are."""

    name: str
    dated: str = ""
    """When this version of the list was right. Like the other dates, it is ISO or empty."""
    released_from: str = ""
    released_to: str = ""
    sets: tuple[str, ...] = ()
    banned: tuple[str, ...] = ()
    """Unit ids. Banning a character bans its team-up cards."""
    banned_types: tuple[str, ...] = ()
    """Kinds of unit, such as `feat`."""
    note: str = ""


_TACTICS = ("feat", "battlefield_condition")
BUILT_IN = {
    "golden": Format("Golden Age"),
    "since-2016": Format("2016+", released_from="2016-01-01", banned_types=_TACTICS),
    "since-2021": Format("2021+", released_from="2021-01-01", banned_types=_TACTICS),
}
"""Starting points for a player's own. Only the first, which allows everything, is an official format."""


def check_format(given: Format) -> None:
    if not 0 < len(given.name.strip()) <= 200:
        raise InputError(say("A format needs a name of up to 200 characters."))
    for written in (given.dated, given.released_from, given.released_to):
        if iso_date(written) != written:
            raise InputError(say("“{date}” is not a date; write it as 2021-06-30.", date=written[:30]))
    if given.released_to and given.released_from > given.released_to:
        raise InputError(say("The format's range of dates ends before it begins."))
    if sum(map(len, (given.note, *given.sets, *given.banned, *given.banned_types))) > 50_000:
        raise InputError(say("A format may hold 50,000 characters at most."))


def figure_id(card: Card | UnitSummary) -> str:
    """A team-up card is played with its base character's figure, and counts as that character."""
    return card.id.rpartition(".")[0] or card.id if "team_up" in card.properties else card.id


def _folded(names: tuple[str, ...]) -> set[str]:
    return {each.strip().casefold() for each in names}


def _allows_set(given: Format, its_set: SetInfo) -> bool:
    if its_set.id.casefold() in _folded(given.sets):
        return True
    if not (given.released_from or given.released_to):
        return not given.sets
    return bool(its_set.released) and given.released_from <= its_set.released <= (given.released_to or "9")


def allowing(given: Format, sets: Iterable[SetInfo]) -> Callable[[UnitSummary], bool]:
    """A quick test for many units."""
    legal, banned = {each.id.casefold() for each in sets if _allows_set(given, each)}, _folded(given.banned)
    return lambda unit: (
        unit.set_id.casefold() in legal
        and unit.type not in given.banned_types
        and not (banned and banned & {unit.id.casefold(), figure_id(unit).casefold()})
    )


def why_barred(given: Format, card: Card, its_set: SetInfo) -> Message | None:
    facts = {"name": f"{card.name} ({card.id})", "format": given.name}
    if {card.id.casefold(), figure_id(card).casefold()} & _folded(given.banned):
        return say("{name} is banned in {format}.", **facts)
    if card.type in given.banned_types:
        return say("{name} is a kind of unit that {format} does not allow.", **facts)
    if _allows_set(given, its_set):
        return None
    facts["set"] = its_set.name
    if not (given.released_from or given.released_to):
        return say("{name} is from {set}, which is not a set of {format}.", **facts)
    if not its_set.released:
        return say("{name} is from {set}, whose date is not known; add the set to {format}.", **facts)
    return say(
        "{name} is from {set}, of {date}, which is outside the dates of {format}.",
        date=its_set.released,
        **facts,
    )
