"""Computer players. A bot answers any open decision of a match, and never sees the dice to come."""

from clixhall.ai.advice import Advice, Bot, Move
from clixhall.ai.bots import BOTS, hint, make_bot
from clixhall.ai.review import CostlyTurn, costliest_turns
from clixhall.ai.running import MOST_ROUNDS, make_move, play_out, take_turn

__all__ = [
    "BOTS",
    "MOST_ROUNDS",
    "Advice",
    "Bot",
    "CostlyTurn",
    "Move",
    "costliest_turns",
    "hint",
    "make_bot",
    "make_move",
    "play_out",
    "take_turn",
]
