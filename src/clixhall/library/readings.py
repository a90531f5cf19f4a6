"""A library's own readings: trying one on a card, keeping it, and exchanging packs of them.

A stored reading may open with a comment that names a unit with its text, for people to find it by.
"""

from dataclasses import dataclass, field, replace

from clixhall.cardtext import Compiled, read
from clixhall.cardtext.entries import unfit
from clixhall.cardtext.readings import compile_reading, notation
from clixhall.cardtext.readings.packs import Filed, read_pack, shipped, write_pack
from clixhall.effects.by_hand import ByHand
from clixhall.effects.trees import rewrite
from clixhall.language import InputError, Message, say
from clixhall.library import editing
from clixhall.library.files import to_text
from clixhall.library.shelves import NotFoundError, Shelves
from clixhall.model.cards import Card, CardText

MAX_PACK_BYTES = 2_000_000
_NOTE = "# unit: "


def text_of(card: Card, index: int) -> CardText:
    if not 0 <= index < len(card.texts):
        raise NotFoundError(say("{name} has no such text.", name=card.name))
    return card.texts[index]


def _filed(stored: str) -> Filed:
    first, _, rest = stored.partition("\n")
    return Filed(rest, first.removeprefix(_NOTE)) if first.startswith(_NOTE) else Filed(stored)


def _stored(filed: Filed) -> str:
    reading = "\n".join(filed.reading.strip().splitlines())
    return f"{_NOTE}{' '.join(filed.note.split())[:200]}\n{reading}" if filed.note else reading


def own_readings(shelves: Shelves) -> dict[str, Filed]:
    """By digest, in the order of their notes."""
    found = {digest: _filed(stored) for digest, stored in shelves.catalogue.readings.items()}
    return dict(sorted(found.items(), key=lambda each: (each[1].note, each[0])))


def notation_of(text: CardText, compiled: Compiled) -> str:
    """What is enforced for a text, as a reading. Unread clauses keep their reminder, but not their words."""
    if text.reading or compiled.by_reading:
        return _filed(text.reading).reading if text.reading else shipped()[text.digest].reading
    effects = rewrite(
        unfit(text, compiled.effects),
        lambda part: ByHand("see the card") if isinstance(part, ByHand) else part,
    )
    return notation.write(effects, compiled.protected) if effects else ""


def reworded(card: Card, text: CardText, wording: str) -> tuple[Compiled, str]:
    """What other words would mean in a text's place, and their reading if all of them are understood."""
    other = replace(text, text=wording, reading="")
    compiled = read(card, other)
    return compiled, "" if compiled.unread else notation_of(other, compiled)


def tried(card: Card, text: CardText, source: str) -> Compiled:
    return compile_reading(card, replace(text, reading=source), source)


def keep(shelves: Shelves, card: Card, text: CardText, source: str) -> None:
    """File a reading for every text with these words."""
    tried(card, text, source)
    editing.put_readings(shelves, {text.digest: _stored(Filed(source, card.id))})


def forget(shelves: Shelves, digest: str) -> None:
    if digest not in shelves.catalogue.readings:
        raise NotFoundError(say("The library has no such reading."))
    editing.put_readings(shelves, {digest: None})


def export_pack(shelves: Shelves) -> str:
    return write_pack(own_readings(shelves))


@dataclass
class PackReport:
    added: int = 0
    replaced: int = 0
    kept: int = 0
    """The library's own readings that differ from the pack's, and were left as they were."""
    problems: list[Message] = field(default_factory=list)


def import_pack(shelves: Shelves, data: bytes | str, name: str, *, replacing: bool = False) -> PackReport:
    """Take the sound readings of a pack, and report the others. Units need not be in the library yet."""
    own, report, taken = own_readings(shelves), PackReport(), {}
    for digest, filed in read_pack(to_text(data, name, MAX_PACK_BYTES), name).items():
        try:
            meaning = notation.read(filed.reading)
        except InputError as error:
            report.problems.append(
                say("Left out {name}: {problem}", name=filed.note[:60] or digest, problem=error.message)
            )
            continue
        if digest not in own:
            report.added += 1
        elif _means(own[digest].reading) == meaning:
            continue
        elif replacing:
            report.replaced += 1
        else:
            report.kept += 1
            continue
        taken[digest] = _stored(filed)
    if taken:
        editing.put_readings(shelves, taken)
    return report


def _means(source: str) -> notation.Reading | None:
    try:
        return notation.read(source)
    except InputError:
        return None
