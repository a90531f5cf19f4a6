"""`quick`: plays the idea with the best odds, and never tries one out on a fork."""

from collections.abc import Callable, Iterator
from functools import partial
from operator import attrgetter

from clixhall.ai.advice import Advice, Move
from clixhall.ai.errands import errand
from clixhall.ai.ideas import Idea
from clixhall.ai.marches import breach, march
from clixhall.ai.meddling import Meddler, assist, guard, meddler_of
from clixhall.ai.outlook import Outlooks
from clixhall.ai.profiles import Memory
from clixhall.ai.soaring import change_height
from clixhall.ai.stages import answer_stage
from clixhall.ai.strikes import examine, may_act, sightings
from clixhall.ai.survey import Survey
from clixhall.ai.weights import QUICK, Weights
from clixhall.engine.actions import ChooseAction, Offer, offer_refusal, offers
from clixhall.engine.decisions import Act, Answer, Decision, EndTurn
from clixhall.engine.game import Game
from clixhall.engine.limits import is_spent
from clixhall.engine.terms import Cost
from clixhall.language import say
from clixhall.model.state import Figure, SideId
from clixhall.play.match import Match

END_TURN = Idea(
    0.0, EndTurn(), say("Nothing more is worth an action. Figures that rest will clear their tokens.")
)
_AS_GOOD_AS_ANY = say("No choice here is better than another.")
_WORTH = attrgetter("worth")
_LEAST = 0.05
"""Ideas worth less than this are not played."""


class Quick:
    breadth = 2
    """How many attacks are checked with the engine before one is chosen."""
    choosiness = 0.9
    """An attack that promises less than this share of the best is not checked."""
    eager = 3.0
    """An attack worth this much is made without a look at moves."""
    is_exact = False
    """Whether a foe's threat is worked out from every square that it could shoot from."""

    def __init__(self, weights: Weights = QUICK, memory: Memory | None = None) -> None:
        self.weights, self.memory = weights, memory or Memory(weights)
        self._dull: set[tuple[object, ...]] = set()
        """What has been looked at in this turn, and found to be worth nothing."""
        self._turn: tuple[Game, int] | None = None

    def choose(self, match: Match) -> Move:
        return self.advise(match).move

    def advise(self, match: Match) -> Advice:
        decision = match.decision
        assert decision is not None
        if decision.purpose == "action":
            idea = self.best_idea(match)
            return Advice(idea.move, idea.reason)
        advice = answer_stage(self.survey(match), decision) if decision.seat >= 0 else None
        if advice and isinstance(advice.move, Answer) and not decision.refusal(advice.move):
            return advice
        return Advice(decision.default, _AS_GOOD_AS_ANY)

    def survey(self, match: Match) -> Outlooks:
        game = match.game
        assert match.decision is not None
        if self._turn and self._turn[0].state.setup is not match.setup:
            self.memory.forget()
        if self._turn != (game, game.state.turn):
            self._turn = game, game.state.turn
            self._dull.clear()
        side = _side_of(game, match.decision)
        return Outlooks(Survey(game, side, self.memory, self.weights, is_exact=self.is_exact))

    def best_idea(self, match: Match) -> Idea:
        """A profile can outlive a conditional power, so an idea that rests on a lost one is thought again."""
        for _ in range(2):
            idea = self.think(match)
            if not idea.offer or not match.refusal(Act(idea.offer.ctx.me, idea.offer.key)):
                return idea
            self.memory.forget()
        return END_TURN

    def think(self, match: Match) -> Idea:
        """In order: free gains, an attack with its preparation, moves, and free actions that guard."""
        outlooks = self.survey(match)
        survey = outlooks.survey
        figures = [each for each in survey.friends if each.force == survey.side]
        ready = [each for each in figures if may_act(survey, each)]
        if idea := next(self.free_errands(outlooks, match, figures), None):
            return idea
        ideas = [END_TURN, *self.strikes(outlooks, figures, ready)]
        if max(map(_WORTH, ideas)) < self.eager:
            if idea := first_worthwhile(self.marches(outlooks, figures, is_free=True)):
                return idea
            ideas += self.marches(outlooks, ready, is_free=False)
        best = max([*ideas, *self.costed_errands(outlooks, ready)], key=_WORTH)
        if best.worth <= _LEAST:
            return first_worthwhile(self.guards(outlooks, figures)) or END_TURN
        return (best.strike and first_worthwhile(self.assists(outlooks, figures, best))) or best

    def _unless_dull(self, figure: Figure, key: str, think: Callable[[], Idea | None]) -> Idea | None:
        mark = (figure.id, figure.at, figure.tokens, figure.click, key)
        if mark not in self._dull:
            if (idea := think()) and idea.worth > _LEAST:
                return idea
            self._dull.add(mark)
        return None

    def _errands(self, outlooks: Outlooks, figure: Figure, found: list[Offer]) -> Iterator[Idea]:
        for offer in found:
            if not meddler_of(offer) and (
                idea := self._unless_dull(figure, offer.key, partial(errand, outlooks, offer))
            ):
                yield idea

    def free_errands(self, outlooks: Outlooks, match: Match, figures: list[Figure]) -> Iterator[Idea]:
        for figure in figures:
            if others := outlooks.survey.profile(figure).others:
                yield from self._errands(
                    outlooks, figure, [each for each in others if each.cost is Cost.FREE]
                )
        assert isinstance(match.decision, ChooseAction)
        for figure in match.decision.actors():
            if not figure.is_on_map:
                yield from self._errands(outlooks, figure, offers(match.game, figure.id))

    def costed_errands(self, outlooks: Outlooks, ready: list[Figure]) -> Iterator[Idea]:
        for figure in ready:
            others = outlooks.survey.profile(figure).others
            yield from self._errands(
                outlooks, figure, [each for each in others if each.cost is not Cost.FREE]
            )
            if outlooks.survey.has_sky and (idea := change_height(outlooks, figure)):
                yield idea

    def strikes(self, outlooks: Outlooks, figures: list[Figure], ready: list[Figure]) -> Iterator[Idea]:
        survey, able = outlooks.survey, {each.id for each in ready}
        seen = [found for each in figures for found in sightings(survey, each, is_ready=each.id in able)]
        left, best = self.breadth, 0.0
        for sighting in sorted(seen, key=attrgetter("promise"), reverse=True):
            if not left or sighting.promise < best * self.choosiness - 0.5:
                break
            if idea := examine(outlooks, sighting):
                left, best = left - (idea.worth > 0), max(best, idea.worth)
                yield idea

    def marches(self, outlooks: Outlooks, figures: list[Figure], *, is_free: bool) -> Iterator[Idea]:
        for figure in figures:
            for stride in outlooks.survey.profile(figure).moves:
                if (stride.offer.cost is Cost.FREE) == is_free and (
                    idea := self._unless_dull(
                        figure, stride.offer.key, partial(march, outlooks, figure, stride)
                    )
                ):
                    yield idea
            if not is_free and (
                idea := self._unless_dull(figure, "breach", partial(breach, outlooks, figure))
            ):
                yield idea

    def meddlers(self, outlooks: Outlooks, figures: list[Figure]) -> Iterator[tuple[Offer, Meddler]]:
        game = outlooks.survey.game
        for figure in figures:
            for offer in outlooks.survey.profile(figure).others:
                if offer.cost is Cost.FREE and (verb := meddler_of(offer)) and not _is_used(game, offer):
                    yield offer, verb

    def assists(self, outlooks: Outlooks, figures: list[Figure], attack: Idea) -> Iterator[Idea]:
        assert attack.strike is not None
        for offer, verb in self.meddlers(outlooks, figures):
            idea = assist(outlooks, offer, verb, attack.strike)
            if idea and not offer_refusal(outlooks.survey.game, offer):
                yield idea._replace(offer=offer)

    def guards(self, outlooks: Outlooks, figures: list[Figure]) -> Iterator[Idea]:
        game = outlooks.survey.game
        for offer, verb in self.meddlers(outlooks, figures):
            idea = self._unless_dull(
                game.figure(offer.ctx.me), offer.key, partial(guard, outlooks, offer, verb)
            )
            if idea and not offer_refusal(game, offer):
                yield idea._replace(offer=offer)


def _is_used(game: Game, offer: Offer) -> bool:
    return offer.limit is not None and is_spent(game, offer.ctx, offer.limit)


def first_worthwhile(ideas: Iterator[Idea]) -> Idea | None:
    """The first idea that is worth playing. Free actions can all be taken, so their order matters little."""
    return next((idea for idea in ideas if idea.worth > _LEAST), None)


def _side_of(game: Game, decision: Decision) -> SideId:
    """The side that a seat is deciding for, which is not its own if it runs another."""
    if decision.purpose == "action":
        return game.state.active
    figure = game.state.figures.get(decision.figure) if decision.figure else None
    return figure.force if figure and game.seat_of(figure.force) == decision.seat else decision.seat
