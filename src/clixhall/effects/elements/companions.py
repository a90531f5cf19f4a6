"""Naming cards from outside the game. A card brings those that its text names, as its companions."""

import re

from clixhall.engine.game import Game
from clixhall.engine.nodes import Context
from clixhall.model.cards import Card, keyword_key
from clixhall.model.records import Node


def plain_name(name: str) -> str:
    return keyword_key(re.sub(r"(?i)^the ", "", name))


def _singular(name: str) -> str:
    return plain_name(name).removesuffix("s")


def _number(number: str) -> str:
    return number.casefold().lstrip("0")


class Wanted(Node):
    """Describes cards."""

    def fits(self, card: Card) -> bool:
        raise NotImplementedError

    def among(self, cards: tuple[Card, ...]) -> list[Card]:
        return [card for card in cards if self.fits(card)]


class Bystander(Wanted):
    """The bystander of this name."""

    name: str

    def fits(self, card: Card) -> bool:
        return card.type == "bystander" and card.is_figure and _singular(card.name) == _singular(self.name)

    def among(self, cards: tuple[Card, ...]) -> list[Card]:
        return super().among(cards)[:1]


class Unit(Wanted):
    """A card by its name, or the part of it in or before brackets, and perhaps its collector's number."""

    name: str
    number: str = ""

    def fits(self, card: Card) -> bool:
        is_numbered = not self.number or _number(card.number) == _number(self.number)
        names = map(_singular, (card.name, *re.split(r"[()]", card.name)))
        return is_numbered and _singular(self.name) in names


class Construct(Wanted):
    """Any construct of this colour."""

    colour: str

    def fits(self, card: Card) -> bool:
        is_construct = card.is_figure and card.detail("bystander_type") == "construct"
        return is_construct and card.name.casefold().endswith(f"({self.colour.casefold()})")


class EquipmentOf(Wanted):
    """Any equipment of a family: the family is among its keyphrases or keywords, or its text names it."""

    family: str

    def fits(self, card: Card) -> bool:
        family = keyword_key(self.family)
        labels = (*card.keyphrases, *(text.text for text in card.texts))
        is_labelled = any(family + "equipment" in keyword_key(label) for label in labels)
        return is_equipment(card) and (is_labelled or family in card.keyword_set)


def is_equipment(card: Card) -> bool:
    return card.type == "equipment" or card.detail("object_type") in ("equipment", "relic")


def companions_of(game: Game, ctx: Context) -> tuple[Card, ...]:
    """What the source's own card brings, and the cards that it wears or speaks for."""
    source = game.figure(ctx.source)
    carried = (
        piece.card
        for piece in game.state.pieces.values()
        if piece.card
        and (piece.holder == source.id or (piece.kind == "card" and piece.owner == source.force))
    )
    cards = {each.id: each for card in (source.card, *carried) for each in card.companions}
    return tuple(cards.values())
