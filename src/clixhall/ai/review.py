"""After a game: the turns in which a side gave away the most, with the luck of the dice taken out."""

from statistics import fmean
from typing import NamedTuple

from clixhall.ai.ideas import Idea
from clixhall.ai.interrupts import attack_stake
from clixhall.ai.odds import two_dice
from clixhall.ai.outlook import Outlooks
from clixhall.ai.quick import Quick
from clixhall.ai.running import make_move, take_turn
from clixhall.ai.survey import Survey
from clixhall.board.squares import square_name
from clixhall.engine.actions import ChooseAction
from clixhall.engine.decisions import Act, EndTurn, Faces, Roll
from clixhall.engine.frames import Attack
from clixhall.engine.rolls import ATTACK_ROLL
from clixhall.language import Message, say
from clixhall.model.state import FigureId, GameState, SideId
from clixhall.play.dice import Dice, occasion, seeded
from clixhall.play.match import Match, Played
from clixhall.play.plans import Plan

_SAMPLES = 2
_MOST_SKIPPED = 8
_LEAST_LOSS = 2.0
_Pairing = tuple[FigureId, FigureId]
"""An attacker and its target."""
_Fallen = dict[tuple[object, ...], tuple[int, ...]]
"""The faces that a turn's rolls showed, by their occasion."""


class CostlyTurn(NamedTuple):
    turn: int
    round: int
    entry: int
    """How many entries of the match's line stood when its first action was asked for."""
    loss: float
    """In points of force."""
    reason: Message


class _Ledger:
    """Adds up what each side's attacks could be expected to do, however their dice then fall."""

    def __init__(self, bot: Quick, seat: SideId) -> None:
        self._bot, self._seat = bot, seat
        self._counted: Attack | None = None
        self.dealt = self.suffered = 0.0
        self.made: set[_Pairing] = set()

    def note(self, match: Match, roll: Roll) -> None:
        attack = match.game.attack
        if roll.purpose == ATTACK_ROLL and attack and attack is not self._counted and roll.needs:
            self._counted = attack
            self.made |= {(attack.attacker, target) for target in attack.targets}
            survey = Survey(match.game, self._seat, self._bot.memory, self._bot.weights)
            worth = two_dice(roll.needs) * attack_stake(Outlooks(survey), attack)
            self.dealt, self.suffered = self.dealt + max(0, worth), self.suffered + max(0, -worth)

    def play_on(self, match: Match, turns: int, dice: Dice) -> None:
        def noting(roll: Roll, state: GameState) -> tuple[int, ...]:
            self.note(fork, roll)
            return dice(roll, state)

        fork, last = match.fork(noting), match.state.turn + turns - 1
        while fork.decision and (fork.state.turn <= last or fork.decision.purpose != "action"):
            take_turn(fork, self._bot)


def _repeating(fallen: _Fallen, sample: int) -> Dice:
    """The computer meets the player's dice wherever it makes the same roll, so luck does not part them."""
    fresh = seeded(f"review:{sample}")

    def throw(roll: Roll, state: GameState) -> tuple[int, ...]:
        faces = fallen.get(occasion(roll, state), ())
        return faces if len(faces) == roll.dice else fresh(roll, state)

    return throw


def costliest_turns(match: Match, seat: SideId, count: int = 3) -> list[CostlyTurn]:
    """Each of a side's turns beside the computer's way of playing it, both with the computer's reply."""
    bot, line, found, seen = Quick(), match.line, [], set()
    for entry in range(1, len(line)):
        if line[entry - 1].at_rest and line[entry].seat == seat and line[entry].turn not in seen:
            start = Match(match.setup, None, line[:entry])
            if start.decision and start.decision.purpose == "action" and start.state.active == seat:
                seen.add(line[entry].turn)
                found.append(_judge(bot, start, entry, line[entry:]))
    costly = [each for each in found if each and each.loss >= _LEAST_LOSS]
    return sorted(costly, key=lambda each: -each.loss)[:count]


def _judge(bot: Quick, start: Match, entry: int, later: list[Played]) -> CostlyTurn | None:
    state = start.state
    seat, actual, end = state.active, _Ledger(bot, state.active), start.fork(None)
    end.is_stepwise = True
    fallen: _Fallen = {}
    for played in later:
        if end.decision is None or (end.decision.purpose == "action" and end.state.turn != state.turn):
            break
        for answer in played.answers:
            if isinstance(end.decision, Roll) and isinstance(answer, Faces):
                actual.note(end, end.decision)
                fallen[occasion(end.decision, end.state)] = answer.faces
            if end.refusal(answer):  # the rules have been corrected since
                return None
            end.answer(answer)
    if end.decision is None or end.decision.purpose != "action" or end.state.turn == state.turn:
        return None
    bests, replies = ([_Ledger(bot, seat) for _ in range(_SAMPLES)] for _ in range(2))
    for sample in range(_SAMPLES):
        bests[sample].play_on(start, 2, _repeating(fallen, sample))
        replies[sample].play_on(end, 1, _repeating(fallen, sample))
    missed = fmean(each.dealt for each in bests) - actual.dealt
    exposed = fmean(each.suffered for each in replies) - fmean(each.suffered for each in bests)
    reason = _reason(bot, start, missed > exposed, actual.made)
    return CostlyTurn(state.turn, state.round, entry, round(missed + exposed, 1), reason)


def _reason(bot: Quick, start: Match, is_missed_attack: bool, made: set[_Pairing]) -> Message:
    """Names the computer's first attack that the player did not make, or else its first action."""
    fork = start.fork(seeded("review:0"))
    idea = bot.best_idea(fork)
    advice = _in_hindsight(fork, idea)
    if not is_missed_attack:
        return say("This left the force open to a stronger reply. {advice}", advice=advice)
    for _ in range(_MOST_SKIPPED):
        if idea.strike and (idea.strike.attacker.id, idea.strike.target.id) not in made:
            advice = _in_hindsight(fork, idea)
            break
        if isinstance(idea.move, EndTurn):
            break
        make_move(fork, idea.move)
        while fork.decision and fork.decision.purpose != "action":
            make_move(fork, bot.choose(fork))
        if not fork.decision:
            break
        idea = bot.best_idea(fork)
    return say("Better attacks were open. {advice}", advice=advice)


def _in_hindsight(match: Match, idea: Idea) -> Message:
    """An idea for the open decision, in the past tense. Its own reason is worded as a hint."""
    game, plan, decision = match.game, idea.move, match.decision
    if not (isinstance(plan, Plan) and plan.figure and isinstance(decision, ChooseAction)):
        return say("The computer would have rested every figure.")
    offer = decision.offer_for(Act(plan.figure, plan.do))
    name, action = game.figure(plan.figure).name, game.ability_name(offer.name if offer else plan.do)
    if idea.strike and plan.to is not None:
        return say(
            "The computer would have attacked {target} with {name} from {square} ({action}).",
            target=idea.strike.target.name, name=name, square=square_name(plan.to), action=action,
        )  # fmt: skip
    if idea.strike:
        return say(
            "The computer would have attacked {target} with {name} ({action}).",
            target=idea.strike.target.name, name=name, action=action,
        )  # fmt: skip
    if target := next((each for each in game.state.figures.values() if each.id in plan.targets), None):
        return say(
            "The computer would have begun with {name}: {action} on {target}.",
            name=name, action=action, target=target.name,
        )  # fmt: skip
    if plan.to is not None:
        return say(
            "The computer would have begun by moving {name} to {square}.",
            name=name, square=square_name(plan.to),
        )  # fmt: skip
    return say("The computer would have begun with {name}: {action}.", name=name, action=action)
