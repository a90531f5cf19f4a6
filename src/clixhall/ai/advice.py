"""What a bot is, and what it gives back."""

from typing import NamedTuple, Protocol

from clixhall.engine.decisions import Answer
from clixhall.language import Message
from clixhall.play.match import Match
from clixhall.play.plans import Plan

Move = Plan | Answer
"""A whole action, or the answer to one stage."""


class Bot(Protocol):
    def choose(self, match: Match) -> Move:
        """A legal move for the open decision. It changes nothing, and does not touch `match.dice`."""


class Advice(NamedTuple):
    move: Move
    reason: Message
