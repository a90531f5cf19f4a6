"""Playing on from a position, on a fork with dice of one's own.

A line of play is scored by what each action could be expected to do, and not by what its dice gave. The
dice still decide which actions follow, but one throw then says far more than it otherwise would.
"""

from collections.abc import Callable
from typing import NamedTuple

from clixhall.ai.advice import Move
from clixhall.ai.quick import Quick
from clixhall.ai.running import make_move
from clixhall.ai.strikes import may_act, sightings
from clixhall.play.dice import Dice
from clixhall.play.match import Match

_MOST_MOVES = 120
_A_WIN = 40.0


class Line(NamedTuple):
    gain: float
    """For the team that was to move."""
    moves: tuple[Move, ...]


def fork_at_rest(match: Match, dice: Dice) -> Match:
    """A fork between actions, with the figures as the bot is shown them, which a blindfold changes."""
    fork = match.fork(dice)
    fork.state.figures.update(match.state.figures)
    fork.game.hooks.forget()
    return fork


def play_turn(fork: Match, team: int, own: Quick, rival: Quick, is_late: Callable[[], bool] = bool) -> Line:
    """Play until the next turn's first action is asked for."""
    state, gain, moves = fork.state, 0.0, list[Move]()
    turn = state.turn
    while (decision := fork.decision) and len(moves) < _MOST_MOVES and not is_late():
        is_own = state.sides[decision.seat].team == team
        bot = own if is_own else rival
        if decision.purpose != "action":
            move = bot.choose(fork)
        elif state.turn == turn:
            idea = bot.best_idea(fork)
            move, gain = idea.move, gain + (idea.gain if is_own else -idea.gain)
        else:
            break
        moves.append(move)
        make_move(fork, move)
    if fork.is_over and state.winner is not None:
        gain += _A_WIN if state.sides[state.winner].team == team else -_A_WIN
    return Line(gain, tuple(moves))


def prospects(fork: Match, team: int, bot: Quick) -> float:
    """What the attacks that are open to the side to move promise, as `team` sees it."""
    if fork.decision is None or fork.decision.purpose != "action":
        return 0.0
    survey = bot.survey(fork).survey
    promises = [
        max((each.promise for each in sightings(survey, figure, is_ready=may_act(survey, figure))), default=0)
        for figure in survey.friends
    ]
    total = sum(max(0.0, each) for each in sorted(promises, reverse=True)[: survey.actions_left])
    return total if survey.team == team else -total
