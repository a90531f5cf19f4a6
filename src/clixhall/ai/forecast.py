"""The next few turns in outline: each side makes its best attacks, with all their odds.

No rule is run, so a forecast costs a small part of what one action on a fork would.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from clixhall.ai.exchanges import FULL, Exchanges, Health, Hit, Reach, Stand
from clixhall.ai.ground import hidden_behind
from clixhall.ai.survey import Survey
from clixhall.engine.geometry import gap
from clixhall.engine.tokens import MOST_TOKENS
from clixhall.engine.values import action_total
from clixhall.model.state import Figure, FigureId

_OUTMATCHED = 0.75
"""A side with less than this share of its opponents' worth is far behind."""
_LIFT = 6
"""How far Telekinesis is taken to reach, and to place."""


@dataclass(eq=False, slots=True)
class Deed:
    """What one figure does with the rest of its turn, as far as a forecast cares."""

    stand: Stand
    """Where it ends."""
    tokens: int = 0
    hit: tuple[FigureId, Hit] | None = None


class Turn(NamedTuple):
    harm: float
    """What the side's best attacks can be expected to do."""
    choice: float
    """The harm of all the attacks that it had to choose from."""


def _vigour(survey: Survey, figure: Figure) -> tuple[int, int, int]:
    """In eighths, how likely a figure is to act in a turn that it begins with 0, 1 or 2 tokens."""
    is_willing = survey.game.can_use(figure.id, "willpower")
    if survey.pushing_hurts:
        return FULL, FULL if is_willing else FULL // 2, 0
    return FULL, FULL, 3 if is_willing else 0


def _hope(survey: Survey) -> float:
    """Less than 1 for a side that is far behind. Putting off its end wins it nothing, so it fights."""
    own, theirs = (sum(survey.profile(each).worth for each in side) for side in (survey.friends, survey.foes))
    return min(1.0, own / (_OUTMATCHED * theirs)) if theirs else 1.0


class Forecast:
    def __init__(self, survey: Survey, exchanges: Exchanges) -> None:
        self._exchanges, state = exchanges, survey.game.state
        figures = [*survey.friends, *survey.foes]
        self._number = {each.id: number for number, each in enumerate(figures)}
        self._sides = range(len(survey.friends), len(figures)), range(len(survey.friends))
        rival = survey.foes[0].force if survey.foes else survey.side
        self._actions = action_total(survey.game, rival), action_total(survey.game, survey.side)
        self._stands = [exchanges.stand(each, each.at) for each in figures]
        self._healths = [exchanges.health(each) for each in figures]
        self._stakes = [abs(survey.stake(each)) for each in figures]
        self._aids = [each.profile.aid for each in self._stands]
        self._helpers = [[each for each in side if self._aids[each]] for side in self._sides]
        self._speeds = [max((move.steps for move in each.profile.moves), default=0) for each in self._stands]
        lifters = [
            each
            for each in survey.foes
            if each.tokens < MOST_TOKENS and survey.game.can_use(each.id, "telekinesis")
        ]
        for number, foe in enumerate(survey.foes, len(survey.friends)):
            if any(each.id != foe.id and gap(each, foe) <= _LIFT for each in lifters):
                self._stands[number] = exchanges.stand(foe, foe.at, lead=_LIFT)
        weights, calm = survey.weights, survey.calm * _hope(survey)
        self._harms = (
            -weights.reply * calm,
            weights.follow_up,
            -weights.second_reply * calm,
            weights.second_follow_up,
        )
        self._choices = (-weights.exposure * calm, weights.options, 0.0, 0.0)
        self._vigour = [_vigour(survey, each) for each in figures]
        self._tokens = [
            min(MOST_TOKENS, each.tokens)
            if each.force != survey.side
            or state.times_this_turn(each.id, "acted")
            or state.times_this_turn(each.id, "given_token")
            else 0
            for each in figures
        ]

    def value(self, deeds: Iterable[Deed]) -> float:
        """In points: the harm that the deeds do, and that of the turns which follow, each with its weight."""
        value, turns = self.run(deeds, len(self._harms))
        for turn, harm, choice in zip(turns, self._harms, self._choices, strict=True):
            value += harm * turn.harm + choice * (turn.choice - turn.harm)
        return value

    def run(self, deeds: Iterable[Deed], turns: int) -> tuple[float, list[Turn]]:
        """The harm that the deeds do, and the turns that follow them, the opponent's first."""
        stands, healths, tokens, harm = self._stands[:], self._healths[:], self._tokens[:], 0.0
        for deed in deeds:
            stands[me := self._number[deed.stand.figure.id]] = deed.stand
            tokens[me] = min(MOST_TOKENS, deed.tokens) or tokens[me]
            if deed.hit:
                before = healths[target := self._number[deed.hit[0]]]
                healths[target] = before.after(deed.hit[1])
                harm += (healths[target].loss - before.loss) * self._stakes[target]
        return harm, [self._turn(each, stands, healths, tokens, each < turns - 2) for each in range(turns)]

    def _turn(
        self, number: int, stands: list[Stand], healths: list[Health], tokens: list[int], may_advance: bool
    ) -> Turn:
        """Figures attack in the order of their best blows. Spare actions go to advancing."""
        side, others, stakes = self._sides[number % 2], self._sides[1 - number % 2], self._stakes
        beside = occupied = 0
        for each in others:
            beside |= stands[each].around
        for stand in stands:
            occupied |= stand.mask
        hidden: dict[int, int] = {}
        ranked, idle, choice = [], [], 0.0
        for me in side:
            had, tokens[me], stand = tokens[me], 0, stands[me]
            strength = healths[me].strength * self._vigour[me][had] // FULL
            if not strength:
                continue
            own, best = stand.mask, 0.0
            leaving = strength // 2 if own & beside else strength
            attacks: list[tuple[int, Reach, int, bool]] = []
            for target in others:
                if (reaches := stand.reaches.get(stands[target])) is None:
                    reaches = self._exchanges.reaches(stand, stands[target])
                if not reaches:
                    continue
                most, health = 0.0, healths[target]
                for reach in reaches:
                    room = reach.room & ~beside if reach.needs_space else reach.room
                    if room and reach.is_shot and number < 2 and (room == own or leaving < strength):
                        if target not in hidden:
                            aim = stands[target]
                            hidden[target] = hidden_behind(aim.figure.at, occupied & ~aim.mask)
                        room &= ~hidden[target]
                    if not (stays := bool(room & own)) and not room & ~occupied:
                        continue
                    force = strength if stays else leaving
                    if (gain := (health.after(reach.hit, force).loss - health.loss) * stakes[target]) > most:
                        most, attack = gain, (target, reach, force, stays)
                    if force == strength:
                        break
                if most:
                    attacks.append(attack)
                    choice += most
                    best = max(best, most)
            if attacks:
                ranked.append((-best, me, had, attacks))
            elif may_advance and not had and not own & beside:
                idle.append(me)
        ranked.sort()
        harm, actions, helpers = 0.0, self._actions[number % 2], self._helpers[number % 2][:]
        for _, me, had, attacks in ranked[:actions]:
            most = -1.0
            for attack in attacks:
                target, reach, force, _ = attack
                health = healths[target]
                if (gain := (health.after(reach.hit, force).loss - health.loss) * stakes[target]) > most:
                    most, chosen = gain, attack
            target, reach, force, stays = chosen
            if not stays and force > FULL // 4:
                stands[me] = reach.ends
            aid = 0
            for helper in helpers[:]:
                if stands[helper].sight & (stands[me].mask | stands[target].mask):
                    helpers.remove(helper)
                    aid += self._aids[helper] * healths[helper].strength
            health = healths[target]
            healths[target] = health.after(reach.hit, force + force * aid // FULL**2)
            harm += (healths[target].loss - health.loss) * stakes[target]
            tokens[me] = min(MOST_TOKENS, had + 1)
        for me in idle[: max(0, actions - len(ranked))]:
            figure, tokens[me] = stands[me].figure, 1
            stands[me] = self._exchanges.stand(figure, figure.at, stands[me].profile, self._speeds[me])
        return Turn(harm, choice)
