"""The units that every library has without an import: the starter set, and the older editions' cards."""

from functools import cache

from clixhall.editions import cards as edition_cards
from clixhall.library import starter
from clixhall.model.cards import Card

SET_NAMES = {starter.SET_ID: starter.SET_NAME} | edition_cards.SET_NAMES


@cache
def cards() -> dict[str, Card]:
    """By id, which is in lower case."""
    return starter.cards() | {card.id: card for card in edition_cards.CARDS}
