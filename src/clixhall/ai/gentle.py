"""`gentle`: an opponent for a first game. It plays sensible moves, and leaves its tricks unused."""

from collections.abc import Iterator
from dataclasses import replace

from clixhall.ai.advice import Advice
from clixhall.ai.ideas import Idea
from clixhall.ai.outlook import Outlooks
from clixhall.ai.quick import Quick
from clixhall.ai.weights import QUICK
from clixhall.engine.decisions import PASS
from clixhall.language import say
from clixhall.model.state import Figure
from clixhall.play.match import Match


class Gentle(Quick):
    """One attack a turn, no fear of threats, no focus on the wounded, and no rerolls, Outwit or Perplex."""

    def __init__(self) -> None:
        super().__init__(replace(QUICK, threat=0.0, finish=0.0))

    def advise(self, match: Match) -> Advice:
        decision = match.decision
        if decision and decision.purpose == "use" and decision.optional and match.game.roll:
            return Advice(PASS, say("Let the dice stand."))
        return super().advise(match)

    def strikes(self, outlooks: Outlooks, figures: list[Figure], ready: list[Figure]) -> Iterator[Idea]:
        state = outlooks.survey.game.state
        if not any(state.times_this_turn(each.id, "attacked") for each in figures):
            yield from super().strikes(outlooks, figures, ready)

    def assists(self, outlooks: Outlooks, figures: list[Figure], attack: Idea) -> Iterator[Idea]:
        return iter(())

    def guards(self, outlooks: Outlooks, figures: list[Figure]) -> Iterator[Idea]:
        return iter(())
