"""A game's past. Step 0 is its opening, and each entry of its line is one step more."""

from clixhall.language import InputError, say
from clixhall.model.events import TurnBegan
from clixhall.play.match import Match


def last_step(match: Match) -> int:
    return len(match.line) - 1


def position_at(match: Match, step: int | None) -> Match:
    """A copy without dice, as the game stood at a step or, for None, as it stands."""
    if step is None:
        position = match.fork(None)
        position.line, position.history = list(match.line), list(match.line)
        return position
    if step > last_step(match):
        raise InputError(say("This game has only {count} steps.", count=last_step(match)))
    return Match(match.setup, None, match.line[: step + 1])


def turn_steps(match: Match) -> list[int]:
    """The steps in which a turn begins."""
    return [
        step
        for step, entry in enumerate(match.line)
        if any(isinstance(each.event, TurnBegan) for each in entry.happenings)
    ]
