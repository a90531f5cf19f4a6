"""`strong`: plans the whole turn against the opponent's best reply, and plans again after every action."""

from collections.abc import Callable, Iterator
from operator import attrgetter
from time import monotonic

from clixhall.ai.advice import Advice
from clixhall.ai.courses import Course, Courses
from clixhall.ai.dials import DialReader
from clixhall.ai.exchanges import Exchanges
from clixhall.ai.forecast import Forecast
from clixhall.ai.forethought import FORESEEN, Forethought
from clixhall.ai.ideas import Idea
from clixhall.ai.interrupts import TOO_LITTLE, WRONG_WAY
from clixhall.ai.marches import breach
from clixhall.ai.meddling import Aids
from clixhall.ai.outlook import Outlooks
from clixhall.ai.quick import END_TURN, Quick, first_worthwhile
from clixhall.ai.search import Search
from clixhall.ai.strikes import may_act
from clixhall.ai.survey import Survey
from clixhall.ai.weights import STRONG, Weights
from clixhall.engine.actions import offer_refusal
from clixhall.engine.decisions import ChooseOption
from clixhall.model.state import Figure
from clixhall.play.match import Match


class Strong(Quick):
    is_exact = True

    def __init__(self, weights: Weights = STRONG, seconds: float | None = None) -> None:
        super().__init__(weights, DialReader(weights))
        self._seconds = float("inf") if seconds is None else seconds
        self._exchanges: tuple[object, Exchanges] | None = None

    def advise(self, match: Match) -> Advice:
        advice, decision = super().advise(match), match.decision
        if decision and decision.purpose in FORESEEN and decision.seat == match.state.active:
            return self._forethought(self.survey(match)).answer(decision, advice)
        is_last_reroll = (
            advice.reason is WRONG_WAY and isinstance(decision, ChooseOption) and len(decision.options) == 1
        )
        if is_last_reroll and self._forethought(self.survey(match)).keeps_reroll():
            return TOO_LITTLE
        return advice

    def guards(self, outlooks: Outlooks, figures: list[Figure]) -> Iterator[Idea]:
        for offer, verb in self.meddlers(outlooks, figures):
            if not offer_refusal(outlooks.survey.game, offer) and (
                idea := self._forethought(outlooks).guard(offer, verb)
            ):
                yield idea
        yield from super().guards(outlooks, figures)

    def think(self, match: Match) -> Idea:
        deadline = monotonic() + self._seconds
        outlooks = self.survey(match)
        survey = outlooks.survey
        figures = [each for each in survey.friends if each.force == survey.side]
        if idea := next(self.free_errands(outlooks, match, figures), None):
            return idea
        idea = first_worthwhile(self.strikes(outlooks, figures, [])) or self._planned(
            outlooks, figures, lambda: monotonic() > deadline
        )
        if idea is None:
            return first_worthwhile(self.guards(outlooks, figures)) or END_TURN
        return (idea.strike and first_worthwhile(self.assists(outlooks, figures, idea))) or idea

    def _planned(self, outlooks: Outlooks, figures: list[Figure], is_late: Callable[[], bool]) -> Idea | None:
        """The first action of the best scheme for the rest of the turn."""
        survey = outlooks.survey
        exchanges = self._exchanges_for(survey)
        aids = Aids(outlooks, list(self.meddlers(outlooks, figures)))
        courses: list[list[Course]] = []
        for figure in figures:
            own = Courses(outlooks, exchanges, figure, aids)
            found = own.all(is_late())
            if may_act(survey, figure):
                for idea in (*self.costed_errands(outlooks, [figure]), breach(outlooks, figure)):
                    found += own.errand(idea) if idea else ()
            if len(found) > 1:
                courses.append(found)
        if not courses:
            return None
        scheme = Search(survey, Forecast(survey, exchanges), courses, is_late).best()
        course = max((each for each in scheme if each.first), key=attrgetter("urgency"), default=None)
        return course.first() if course and course.first else None

    def _forethought(self, outlooks: Outlooks) -> Forethought:
        return Forethought(outlooks, self._exchanges_for(outlooks.survey))

    def _exchanges_for(self, survey: Survey) -> Exchanges:
        moment = survey.game, survey.game.state.turn, survey.board
        if self._exchanges is None or self._exchanges[0] != moment:
            self._exchanges = moment, Exchanges(survey)
        self._exchanges[1].survey = survey
        return self._exchanges[1]
