"""The search over a turn: one course for each figure, chosen together by the forecast that follows them."""

from collections.abc import Callable

from clixhall.ai.courses import Course
from clixhall.ai.forecast import Deed, Forecast
from clixhall.ai.survey import Survey

Scheme = tuple[Course, ...]
"""A course for each figure."""

_PASSES = 2
_LEAST_GAIN = 0.05
_MOST_WORK = 30_000
"""The budget of one search, in pairs of figures that forecasts look at, so that a game repeats exactly."""


class Search:
    def __init__(
        self, survey: Survey, forecast: Forecast, courses: list[list[Course]], is_late: Callable[[], bool]
    ) -> None:
        """The first of each figure's courses is to rest."""
        self._survey, self._forecast, self._courses, self._is_late = survey, forecast, courses, is_late
        self._values: dict[tuple[Deed, ...], float] = {}
        self._most_forecasts = _MOST_WORK // max(1, len(survey.friends) * len(survey.foes))

    def best(self) -> Scheme:
        """Improves two schemes, all-out attack and rest, one figure at a time."""
        rest = tuple(each[0] for each in self._courses)
        starts = dict.fromkeys((self._assault(rest), rest))
        return max((self._improved(start) for start in starts), key=self.value)

    def value(self, scheme: Scheme) -> float:
        deeds = tuple(deed for each in scheme for deed in each.deeds)
        value = hoped = self._foreseen(deeds)
        for course in scheme:
            value += course.worth
            if course.failed:
                failed = self._foreseen(
                    (*(each for each in deeds if each not in course.deeds), course.failed)
                )
                value -= (1 - course.chance) * (hoped - failed)
        return value

    def _foreseen(self, deeds: tuple[Deed, ...]) -> float:
        if (value := self._values.get(deeds)) is None:
            value = self._values[deeds] = self._forecast.value(deeds)
        return value

    def _assault(self, scheme: Scheme) -> Scheme:
        attacks = [
            (number, course)
            for number, courses in enumerate(self._courses)
            for course in courses
            if course.deeds and course.deeds[0].hit
        ]
        for number, course in sorted(attacks, key=lambda each: -each[1].urgency):
            tried = self._with(scheme, number, course)
            if not scheme[number].first and course.urgency > 1 and tried and not self._is_overspent(tried):
                scheme = tried
        return scheme

    def _improved(self, scheme: Scheme) -> Scheme:
        value, figures = self.value(scheme), range(len(scheme))
        settled = 0
        for number in [*figures] * _PASSES:
            if settled == len(scheme) or len(self._values) > self._most_forecasts or self._is_late():
                break
            settled += 1
            tried = [each for course in self._courses[number] if (each := self._with(scheme, number, course))]
            within = [each for each in tried if not self._is_overspent(each)]
            if len(within) < len(tried):
                wish = max((each for each in tried if self._is_overspent(each)), key=self.value)
                within += self._savings(wish, number) if self.value(wish) > value else ()
            best = max(within, key=self.value, default=scheme)
            if self.value(best) > value + _LEAST_GAIN:
                scheme, value, settled = best, self.value(best), 1
        return scheme

    def _savings(self, scheme: Scheme, kept: int) -> list[Scheme]:
        """The ways to get within the action total by resting one other figure."""
        found = (
            self._with(scheme, number, self._courses[number][0])
            for number, course in enumerate(scheme)
            if number != kept and course.actions
        )
        return [each for each in found if each and not self._is_overspent(each)]

    def _with(self, scheme: Scheme, number: int, course: Course) -> Scheme | None:
        """None if the course clashes with another figure's."""
        for other, theirs in enumerate(scheme):
            if other != number and (course.figures & theirs.figures or course.squares & theirs.squares):
                return None
        return (*scheme[:number], course, *scheme[number + 1 :])

    def _is_overspent(self, scheme: Scheme) -> bool:
        spent = sum(each.actions for each in scheme)
        return spent > self._survey.actions_left
