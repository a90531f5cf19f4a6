"""Names in a tree that would never match anything in play, so that the tree would not do what it says."""

from clixhall.effects.elements.companions import Bystander, Unit
from clixhall.effects.elements.equipment import Wears
from clixhall.effects.elements.markers import Lay
from clixhall.effects.elements.permissions import unknown_permissions
from clixhall.effects.elements.sideline import IsCard
from clixhall.effects.trees import walk
from clixhall.model.cards import Card


def misfit(card: Card, tree: object) -> str:
    """Why a tree cannot be enforced on this card, for the work list; empty if it can."""
    if unknown_permissions(tree):
        return "a permission that no rule asks for"
    for part in walk(tree):
        match part:
            case IsCard(Bystander() as wanted) | Wears(Unit(number="") as wanted):
                if not wanted.among(card.companions):
                    return "a card that the library lacks"
            case Lay(name=name) if name and Unit(name).among(card.companions):
                return "a marker or object with a card of its own"
    return ""
