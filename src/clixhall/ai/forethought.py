"""The lesser choices of `strong`, each settled by a forecast: last free actions, and stages."""

from collections.abc import Iterator

from clixhall.ai.advice import Advice
from clixhall.ai.exchanges import Exchanges, Hit
from clixhall.ai.forecast import Deed, Forecast
from clixhall.ai.ideas import Idea
from clixhall.ai.interrupts import reroll_gain
from clixhall.ai.meddling import Meddler, meddling, powers_of, reaches, supposed
from clixhall.ai.odds import harm_of
from clixhall.ai.outlook import Outlooks
from clixhall.ai.strikes import may_act
from clixhall.board.squares import square_name
from clixhall.engine.actions import Offer
from clixhall.engine.decisions import PASS, ChooseOption, Decision, Pick, Route, Shares, Split
from clixhall.engine.hooks import Adjust, Deny
from clixhall.engine.routes import ChooseRoute
from clixhall.engine.terms import DamageKind
from clixhall.engine.values import action_total
from clixhall.language import say
from clixhall.model.cards import Value
from clixhall.model.state import Figure
from clixhall.powers.damage import SwitchOffChosenPower

FORESEEN = ("then_to", "knockback", "split")
"""The purposes of the stages that it answers."""
_SQUARES = 10
_A_LATER_REROLL = 0.3
"""What a reroll in hand adds to a later attack, or takes from it, as a share of its harm."""


class Forethought:
    def __init__(self, outlooks: Outlooks, exchanges: Exchanges) -> None:
        self._outlooks, self._survey, self._exchanges = outlooks, outlooks.survey, exchanges
        self._forecast = Forecast(outlooks.survey, exchanges)

    def guard(self, offer: Offer, verb: Meddler) -> Idea | None:
        """The use of Outwit or Perplex that takes the most from the opponent's best reply."""
        if not (before := self._reply(())):
            return None
        best = None
        for figure, effect in self._guards(offer, verb):
            with supposed(self._survey, figure, effect) as profile:
                stand = self._exchanges.stand(figure, figure.at, profile)
            if (spared := before - self._reply((Deed(stand),))) > (best.worth if best else 0):
                best = meddling(self._survey.game, offer, figure, effect, spared)
        return best

    def _reply(self, deeds: tuple[Deed, ...]) -> float:
        (turn,) = self._forecast.run(deeds, 1)[1]
        return turn.harm + self._survey.weights.exposure * turn.choice

    def _guards(self, offer: Offer, verb: Meddler) -> Iterator[tuple[Figure, Adjust | Deny]]:
        survey, game = self._survey, self._survey.game
        for threat in survey.threats:
            foe = threat.foe
            if not any(zone & survey.friend_squares for _, zone in threat.zones) or not reaches(
                game, offer, foe
            ):
                continue
            if isinstance(verb, SwitchOffChosenPower):
                powers = [
                    each for each in powers_of(game, foe) if not verb.is_protected(game, offer.ctx, foe, each)
                ]
                yield from ((foe, verb.denial(each)) for each in powers)
            elif -1 in verb.directions:
                yield from ((foe, Adjust(each, -1)) for each in verb.values if each is not Value.DEFENSE)
        if (
            not isinstance(verb, SwitchOffChosenPower)
            and Value.DEFENSE in verb.values
            and 1 in verb.directions
        ):
            for friend in survey.friends:
                if self._outlooks.of(friend).danger and reaches(game, offer, friend):
                    yield friend, Adjust(Value.DEFENSE, 1)

    def answer(self, decision: Decision, usual: Advice) -> Advice:
        """For a stage in its own turn."""
        if isinstance(decision, ChooseRoute) and decision.purpose == "then_to":
            return self._retreat(decision, usual)
        if isinstance(decision, ChooseOption) and decision.purpose == "knockback":
            return self._knock_back(decision, usual)
        if isinstance(decision, Split) and isinstance(usual.move, Shares):
            return usual._replace(move=self._split(decision, usual.move))
        return usual

    def keeps_reroll(self) -> bool:
        """Whether a reroll is better kept for an attack that is still to come in this turn."""
        survey, game = self._survey, self._survey.game
        if (
            game.roll is None
            or not game.actions
            or game.state.actions_used + 1 >= action_total(game, game.state.active)
        ):
            return False
        is_ours = game.state.sides[game.state.active].team == survey.team
        attackers, targets = (survey.friends, survey.foes) if is_ours else (survey.foes, survey.friends)
        stand, health = self._exchanges.stand, self._exchanges.health
        later = (
            health(target).after(reach.hit).loss
            for attacker in attackers
            if attacker.id != game.actions[0].figure and survey.is_ready(attacker)
            for target in targets
            for reach in self._exchanges.reaches(stand(attacker, attacker.at), stand(target, target.at))[:1]
        )
        return reroll_gain(self._outlooks, game.roll) < _A_LATER_REROLL * max(later, default=0)

    def _value(self, *deeds: Deed) -> float:
        """The figure that is acting has yet to be given its token."""
        game = self._survey.game
        if game.actions and (actor := game.figure(game.actions[0].figure)).is_on_map:
            deeds = (Deed(self._exchanges.stand(actor, actor.at), actor.tokens + 1), *deeds)
        return self._forecast.value(deeds)

    def _retreat(self, decision: ChooseRoute, usual: Advice) -> Advice:
        mover = decision.options.figure
        if mover.owner != self._survey.side:
            return usual
        outlook = self._outlooks.of(mover, 1)
        at = max(
            (mover.at, *outlook.varied(decision.options.ends, _SQUARES)),
            key=lambda at: self._value(Deed(self._exchanges.stand(mover, at))) + outlook.comfort(at),
        )
        if at == mover.at and decision.optional:
            return Advice(PASS, say("{name} is best where it stands.", name=mover.name))
        return Advice(
            Route(at), say("{square} is the best square for {name}.", square=square_name(at), name=mover.name)
        )

    def _knock_back(self, decision: ChooseOption, usual: Advice) -> Advice:
        survey, attack = self._survey, self._survey.game.attack
        if attack is None or len(attack.hit) != 1 or not (foe := survey.game.figure(attack.hit[0])).is_on_map:
            return usual
        near, attacker = survey.board.adjacent(foe.mask), survey.game.figure(attack.attacker)
        is_awaited = any(way.times > 1 for way in survey.profile(attacker).ways) or any(
            each.id != attacker.id and each.mask & near and may_act(survey, each) for each in survey.friends
        )
        pushes = [each for each in decision.options if each.squares]
        if is_awaited or not pushes:
            return usual
        values = {each.key: self._value(Deed(self._exchanges.stand(foe, each.squares[0]))) for each in pushes}
        key = max(values, key=values.__getitem__)
        if values[key] <= self._value():
            return Advice(PASS, say("It is better to keep the target where it is."))
        return Advice(Pick(key), say("Pushed away, it cannot strike back at once."))

    def _split(self, decision: Split, usual: Shares) -> Shares:
        """The split that does the most harm now, or else all upon one foe."""
        game, attack = self._survey.game, self._survey.game.attack
        targets = list(map(game.figure, decision.among))
        if attack is None or not all(each in self._survey.foes for each in targets):
            return usual

        def deed(target: Figure, share: int) -> Deed:
            taken = harm_of(game, attack, target, ((share, DamageKind.NORMAL),), range(share + 2))[0]
            return Deed(self._exchanges.stand(target, target.at), 0, (target.id, Hit({round(taken): 1.0})))

        whole = (Shares(((each, decision.total),)) for each in decision.among)
        return max(
            (usual, *(each for each in whole if not decision.refusal(each))),
            key=lambda each: self._value(*(deed(game.figure(one), share) for one, share in each.shares)),
        )
