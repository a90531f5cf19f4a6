"""Letting bots play."""

from collections.abc import Sequence

from clixhall.ai.advice import Bot, Move
from clixhall.play.match import Match, Played
from clixhall.play.plans import Plan

MOST_ROUNDS = 60
MOST_MOVES_A_TURN = 400
"""After this many, a turn's decisions take their defaults, so that no bot can keep a turn open for ever."""


def make_move(match: Match, move: Move) -> Played:
    """Play a bot's move, with no dry run. Raises RefusedError, and changes nothing, if it is illegal."""
    return match.play(move, checked=False) if isinstance(move, Plan) else match.answer(move)


def take_turn(match: Match, bot: Bot) -> Played:
    """Let a bot answer the open decision."""
    assert match.decision is not None
    line = match.line
    if len(line) > MOST_MOVES_A_TURN and line[-MOST_MOVES_A_TURN].turn == match.state.turn:
        return match.answer(match.decision.default)
    return make_move(match, bot.choose(match))


def play_out(match: Match, bots: Sequence[Bot], most_rounds: int = MOST_ROUNDS) -> Match:
    """Play on, with a bot for each seat, until the game is over or has had `most_rounds` rounds."""
    while match.decision is not None and match.state.round <= most_rounds:
        take_turn(match, bots[match.decision.seat])
    return match
