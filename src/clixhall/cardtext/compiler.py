"""The compiler's entry points."""

from clixhall.cardtext.results import Compiled, Status
from clixhall.model.cards import Card, CardText


def read(card: Card, text: CardText) -> Compiled:
    return Compiled(Status.BY_HAND, unread=(text.text,))


def is_automatic(card: Card) -> bool:
    return all(read(card, text).status is Status.AUTOMATIC for text in card.texts)
