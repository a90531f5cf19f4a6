"""For tables that hide dials: a bot is shown guesses in place of the opposing clicks that are yet to come."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from clixhall.model.cards import Dial
from clixhall.model.state import Figure
from clixhall.play.match import Match

_LEAST_CLICKS, _MOST_CLICKS = 3, 12
_POINTS_A_CLICK = 28


def guessed(figure: Figure) -> Figure:
    """The click that shows, on every click of a dial that is as long as is usual for the points."""
    usual = (
        1
        if figure.card.type == "bystander"
        else min(_MOST_CLICKS, _LEAST_CLICKS + figure.points // _POINTS_A_CLICK)
    )
    first = min(figure.click, figure.start_click)
    numbers = range(first, max(figure.click + 1, first + usual))
    dial = Dial(tuple(replace(figure.shows, number=number) for number in numbers))
    return replace(figure, card=replace(figure.card, dials=(dial,) * (figure.dial + 1)))


@contextmanager
def blindfold(match: Match) -> Iterator[None]:
    """Within the block the deciding seat's opponents have guessed dials, and nothing may be played."""
    state, decision = match.state, match.decision
    with ExitStack() as stack:
        if decision and decision.seat >= 0:
            team = state.sides[decision.seat].team
            stack.callback(match.game.hooks.forget)
            for figure in list(state.figures.values()):
                if state.sides[figure.owner].team != team:
                    stack.enter_context(match.game.supposing(guessed(figure)))
            match.game.hooks.forget()
        yield
