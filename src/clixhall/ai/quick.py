"""Closes in and attacks."""

from clixhall.ai.advice import Advice, Move
from clixhall.board.movement import Walk
from clixhall.board.squares import distance, squares
from clixhall.engine.actions import ChooseAction
from clixhall.engine.decisions import Act, Answer, ChooseFigures, ChooseOption, Figures, Pick, Route
from clixhall.engine.geometry import adjacent_foes
from clixhall.engine.routes import ChooseRoute, gait_of
from clixhall.language import say
from clixhall.play.match import Match


class Quick:
    def choose(self, match: Match) -> Move:
        return self.advise(match).move

    def advise(self, match: Match) -> Advice:
        assert match.decision is not None
        answer = self._answer(match)
        legal = answer if answer and not match.refusal(answer) else match.decision.default
        return Advice(legal, say("Close in and attack."))

    def _answer(self, match: Match) -> Answer | None:
        game, decision = match.game, match.decision
        match decision:
            case ChooseAction():
                found = [(each, offer) for each in decision.actors() for offer in decision.offers(each.id)]
                for name in ("flurry", "close", "range", "charge", "running_shot", "move"):
                    for figure, offer in found:
                        if offer.name == name and not decision.why_not(offer):
                            if name != "move" or not adjacent_foes(game, figure):
                                return Act(figure.id, offer.key)
            case ChooseRoute() if foes := game.foes(me := decision.options.figure):
                goal = game.state.board.adjacent(sum(each.mask for each in foes))
                for ring in Walk(game.state.board, gait_of(game, me)).rings(goal, 99):
                    if near := ring & decision.options.ends:
                        return Route(min(squares(near), key=lambda at: distance(at, me.at)))
            case ChooseFigures() if decision.options:
                return Figures((min(decision.options, key=lambda each: game.figure(each).life),))
            case ChooseOption() if decision.purpose == "use" and game.roll:
                is_mine = game.decider(game.roll.roller) == decision.seat
                return Pick(decision.options[0].key) if is_mine != game.roll.succeeds else None
        return None
