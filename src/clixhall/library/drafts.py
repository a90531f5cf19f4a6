"""A team as it is saved and edited: units by id, so that errata and new imports reach it."""

from clixhall.language import InputError, Message, say
from clixhall.library.card_rules import prepared
from clixhall.library.catalogue import Catalogue
from clixhall.library.shelves import Shelves
from clixhall.model.cards import Card
from clixhall.model.forces import Entry, Force
from clixhall.model.records import Record

MAX_PICKS = 300


class Pick(Record):
    """One copy of a unit. The fields are those of `Entry`."""

    unit: str
    line: int = 0
    paid_texts: tuple[int, ...] = ()
    assigned: tuple[str, ...] = ()
    note: str = ""


class TeamDraft(Record):
    name: str = ""
    entries: tuple[Pick, ...] = ()
    sideline: tuple[Pick, ...] = ()
    objects: tuple[str, ...] = ()
    maps: tuple[str, ...] = ()
    theme: str = ""
    rules: str = "2021"
    points: int = 300
    """The build total."""
    format: str = ""
    note: str = ""


def prices_of(card: Card) -> list[int]:
    """What `Pick.line` chooses among."""
    return [line.points for line in card.lines] or list(card.point_values) or [0]


def pick_of(entry: Entry) -> Pick:
    assigned = tuple(card.id for card in entry.assigned)
    return Pick(entry.card.id, entry.line, entry.paid_texts, assigned, entry.note)


def draft_of(force: Force) -> TeamDraft:
    entries, sideline = tuple(map(pick_of, force.entries)), tuple(map(pick_of, force.sideline))
    return TeamDraft(
        force.name, entries, sideline, force.objects, tuple(each.id for each in force.maps), force.theme
    )


def too_many_picks() -> InputError:
    return InputError(say("A team may list {limit} things at most.", limit=MAX_PICKS))


def check_size(draft: TeamDraft) -> None:
    picks = (*draft.entries, *draft.sideline)
    if sum(1 + len(pick.assigned) for pick in picks) + len(draft.objects) + len(draft.maps) > MAX_PICKS:
        raise too_many_picks()
    if max(map(len, (draft.name, draft.theme, draft.format, *draft.objects, *draft.maps))) > 200:
        raise InputError(say("A name may have 200 characters at most."))
    if len(draft.note) + sum(len(pick.note) for pick in picks) > 10_000:
        raise InputError(say("A team's notes may have 10,000 characters at most."))


def _entry(pick: Pick, shelves: Shelves, catalogue: Catalogue) -> Entry:
    card = shelves.card(pick.unit, catalogue)
    if not 0 <= pick.line < len(prices_of(card)):
        raise InputError(say("{name} has no such starting line; choose its points again.", name=card.name))
    if not all(0 <= index < len(card.texts) and card.texts[index].points for index in pick.paid_texts):
        raise InputError(say("{name} has no such optional trait; choose its traits again.", name=card.name))
    assigned = tuple(shelves.card(each, catalogue) for each in pick.assigned)
    return Entry(card, pick.line, tuple(sorted(set(pick.paid_texts))), assigned, note=pick.note)


def assemble(draft: TeamDraft, shelves: Shelves) -> tuple[Force, list[Message]]:
    """The force, and a sentence for each thing that the library lacks and that is therefore left out."""
    check_size(draft)
    catalogue, missing = shelves.catalogue, []

    def entries(picks: tuple[Pick, ...]) -> tuple[Entry, ...]:
        found = []
        for pick in picks:
            try:
                found.append(_entry(pick, shelves, catalogue))
            except InputError as error:
                missing.append(error.message)
        return tuple(found)

    main, sideline, maps = entries(draft.entries), entries(draft.sideline), []
    for name in draft.maps:
        try:
            maps.append(shelves.map(name, catalogue))
        except InputError as error:
            missing.append(error.message)
    return prepared(Force(draft.name, main, sideline, draft.objects, tuple(maps), draft.theme)), missing
