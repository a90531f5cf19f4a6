"""A bot that gives any legal answer. It is the baseline, and the fuzzer of the rules."""

from random import Random

from clixhall.board.squares import mask_of, squares
from clixhall.engine.actions import ChooseAction
from clixhall.engine.decisions import (
    Act,
    Answer,
    ChooseFigures,
    ChooseOption,
    ChooseSquares,
    Decision,
    Figures,
    Pick,
    Route,
    Shares,
    Split,
    Squares,
)
from clixhall.engine.routes import ChooseRoute
from clixhall.play.match import Match

_PASSES = 0.15
_ENDS_TURN = 0.05
_TRIES = 6


class RandomBot:
    def __init__(self, random: Random) -> None:
        self._random = random

    def choose(self, match: Match) -> Answer:
        decision = match.decision
        assert decision is not None
        if self._random.random() >= (_PASSES if decision.optional else 0):
            for _ in range(_TRIES):
                answer = self._guess(decision)
                if not decision.refusal(answer):
                    return answer
        return decision.default

    def _guess(self, decision: Decision) -> Answer:
        random = self._random
        match decision:
            case ChooseAction():
                return self._action(decision)
            case ChooseRoute():
                return self._route(decision)
            case ChooseSquares() if decision.candidates:
                return self._squares(decision)
            case ChooseFigures() if decision.options:
                most = min(max(decision.least, decision.most), len(decision.options))
                return Figures(tuple(random.sample(decision.options, random.randint(decision.least, most))))
            case ChooseOption() if decision.options:
                return Pick(random.choice(decision.options).key)
            case Split():
                takers = random.choices(decision.among, k=decision.total)
                return Shares(tuple((each, takers.count(each)) for each in decision.among))
        return decision.default

    def _action(self, decision: ChooseAction) -> Answer:
        if self._random.random() >= _ENDS_TURN:
            found = [(each.id, offer) for each in decision.actors() for offer in decision.offers(each.id)]
            self._random.shuffle(found)
            for figure, offer in found:
                if not decision.why_not(offer):
                    return Act(figure, offer.key)
        return decision.default

    def _route(self, decision: ChooseRoute) -> Answer:
        random, options = self._random, decision.options
        to, extra = random.choice(list(squares(options.ends))), random.random()
        if extra < 0.3 and options.passengers:
            return Route(to, carry=(random.choice(options.passengers).id,))
        if extra < 0.6 and options.liftable:
            return Route(to, pick_up=random.choice(list(options.liftable)))
        return Route(to, put_down=to) if extra > 0.9 else Route(to)

    def _squares(self, decision: ChooseSquares) -> Answer:
        chosen, room = [], decision.allowed or decision.candidates
        for _ in range(self._random.randint(1, max(1, decision.most))):
            if not room:
                break
            chosen.append(self._random.choice(list(squares(room))))
            taken = mask_of(chosen)
            room = decision.allowed & ~taken & (decision.touching(taken) if decision.touching else -1)
        return Squares(tuple(chosen))
