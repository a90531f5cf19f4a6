"""What the compiler makes of a text."""

from enum import StrEnum

from clixhall.model.records import Node, Record


class Status(StrEnum):
    AUTOMATIC = "automatic"
    PARTLY = "partly"
    BY_HAND = "by_hand"


class Compiled(Record):
    status: Status
    reading: str = ""
    """What was understood, in English rendered from the effects."""
    effects: tuple[Node, ...] = ()
    """Standing effects, which hold while the figure can use the text."""
    unread: tuple[str, ...] = ()
    """The clauses that players apply by hand, in the card's words."""
    protected: tuple[str, ...] = ()
    """The powers that cannot switch this text off."""
    by_reading: bool = False
    """Whether the effects come from a written reading, and not from the grammar."""
