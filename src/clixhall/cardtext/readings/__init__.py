"""Readings: effect trees written as data, for the texts that the grammar does not read."""

from clixhall.cardtext.entries import fit, protection
from clixhall.cardtext.readings import notation
from clixhall.cardtext.readings.packs import shipped
from clixhall.cardtext.results import Compiled, Status
from clixhall.cardtext.syntax import Unread
from clixhall.effects.by_hand import ByHand
from clixhall.effects.english import paragraph
from clixhall.effects.trees import find
from clixhall.language import InputError, say
from clixhall.model.cards import Card, CardText


def compile_reading(card: Card, text: CardText, source: str) -> Compiled:
    """What a reading means on this card. Raises an InputError if it is faulty, or does not fit the card."""
    effects, protected = notation.read(source)
    try:
        effects = fit(card, text, effects)
    except Unread as reason:
        raise InputError(say("This reading does not fit the card: {reason}.", reason=str(reason))) from None
    protected = protection(effects, protected)
    unread = tuple(each.text for each in find(effects, ByHand))
    status = Status.PARTLY if unread else Status.AUTOMATIC
    return Compiled(status, paragraph(effects, protected), effects, unread, protected, by_reading=True)


def written(card: Card, text: CardText) -> Compiled | None:
    """The text by its own reading or else a shipped one. A faulty reading of its own leaves it by hand."""
    filed = shipped().get(text.digest)
    if not (source := text.reading or (filed.reading if filed else "")):
        return None
    try:
        return compile_reading(card, text, source)
    except InputError:
        return Compiled(Status.BY_HAND, unread=(text.text,)) if text.reading else None
