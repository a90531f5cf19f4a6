"""A move that a bot has thought of."""

from typing import NamedTuple

from clixhall.ai.advice import Move
from clixhall.ai.profiles import Way
from clixhall.engine.actions import Offer
from clixhall.language import Message
from clixhall.model.state import Figure
from clixhall.play.plans import Plan


class Strike(NamedTuple):
    """The attack that an idea ends in."""

    attacker: Figure
    """In the square that it attacks from."""
    way: Way
    target: Figure
    harm: float


class Idea(NamedTuple):
    worth: float
    """In points: what it gains over doing nothing, less the cost of its token."""
    move: Move
    reason: Message
    strike: Strike | None = None
    offer: Offer | None = None


def plan_for(offer: Offer) -> Plan:
    """The plan that takes exactly this offer, and leaves every choice open."""
    return Plan(offer.ctx.me, offer.key, 0)
