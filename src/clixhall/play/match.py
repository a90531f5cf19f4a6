"""A match: one game from its set-up on, with one open decision and an append-only history."""

from collections.abc import Callable, Coroutine, Iterable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from clixhall.engine.decisions import CHANCE, WRONG_SHAPE, Answer, Decision, Faces, Intervention, Roll
from clixhall.engine.game import Game
from clixhall.engine.rolls import ATTACK_ROLL
from clixhall.engine.turns import step
from clixhall.language import Message, say
from clixhall.model.events import AttackDeclared, Damaged, Happening, Healed, Rolled, fold
from clixhall.model.forces import Setup
from clixhall.model.records import Record
from clixhall.model.state import GameState, Phase, SideId
from clixhall.play.dice import Dice, assumed
from clixhall.play.plans import AfterAttackError, Follower, Plan, RefusedError, openings
from clixhall.play.rules import game_for

Responder = Callable[[Decision], Answer | None]
Script = tuple[tuple[str, Answer], ...]
GAME_OVER = say("The game is over.")


def _missing(roll: Roll, state: GameState) -> tuple[int, ...]:
    """As assumed, but an attack rolls the least that is no critical miss."""
    return (1, 2) if roll.purpose == ATTACK_ROLL else roll.assumed


class Played(Record):
    """An entry of the history: what a seat did, and all that followed until someone had to be asked."""

    seat: SideId = CHANCE
    answers: tuple[Answer, ...] = ()
    """The seat's answer, then the rolls and the choices that made themselves."""
    happenings: tuple[Happening, ...] = ()
    turn: int = 0
    """The turn in which it was played."""
    at_rest: bool = False
    """It ends at a checkpoint, with no procedure running."""
    plan: Plan | None = None
    script: Script = ()
    """The plan or script that paused here. It is kept so that a resumed game goes on with it."""
    rewind_to: int | None = None
    """If set, this entry only takes the game back to where that many entries stood."""
    is_repair: bool = False
    """The rewind was forced, because the rules no longer play the open action as it was recorded."""

    @property
    def rolled(self) -> bool:
        return any(isinstance(answer, Faces) for answer in self.answers)


def standing(history: Iterable[Played]) -> list[Played]:
    """The entries that no rewind has taken back."""
    line: list[Played] = []
    for entry in history:
        if entry.rewind_to is None:
            line.append(entry)
        else:
            del line[entry.rewind_to :]
    return line


def _reciting(script: Script) -> Responder:
    left = list(script)

    def recite(decision: Decision) -> Answer | None:
        if not left or decision.purpose != left[0][0] or decision.purpose == "action":
            return None
        if isinstance(answer := left.pop(0)[1], Intervention) or decision.refusal(answer):
            left.clear()
            return None
        return answer

    return recite


class Match:
    """With `dice=None`, rolls stay open as decisions for the seat CHANCE."""

    _follower: Responder | None
    is_stepwise = False
    """Whether choices with only one legal answer are asked too."""

    def __init__(self, setup: Setup, dice: Dice | None, history: Iterable[Played] = ()) -> None:
        """Start a game or, given a history, resume it."""
        self.setup, self.dice = setup, dice
        self.history = list(history)
        """Everything that was played, rewinds included."""
        self.line = standing(self.history)
        """What stands."""
        self._resume()

    # What can be asked of it

    @property
    def state(self) -> GameState:
        return self.game.state

    @property
    def is_over(self) -> bool:
        return self.decision is None

    def happenings(self) -> Iterator[Happening]:
        for entry in self.line:
            yield from entry.happenings

    def state_at(self, entries: int) -> GameState:
        """The state when the first `entries` of the line had been played. Runs no rules."""
        return fold(
            self.setup, (happening for entry in self.line[:entries] for happening in entry.happenings)
        )

    def refusal(self, answer: Answer) -> Message | None:
        if self.decision is None:
            return GAME_OVER
        return (
            answer.refusal(self.game) if isinstance(answer, Intervention) else self.decision.refusal(answer)
        )

    # Playing

    def answer(self, answer: Answer) -> Played:
        """Answer the open decision, or raise RefusedError and change nothing."""
        if refusal := self.refusal(answer):
            raise RefusedError(refusal)
        return self._play(answer)

    def play(self, plan: Plan, *, alone: bool = False, checked: bool = True) -> Played:
        """Take a whole action, or raise RefusedError and change nothing.

        It pauses for choices that the plan leaves open and goes on after them; `alone` gives those their
        defaults instead. Without `checked` there is no dry run, and only the action's opening can be refused.
        """
        opening = self._dry_run(plan, needs_targets=alone)[0] if checked else self._opening(plan, exact=True)
        self._follower = Follower(plan, self.game, alone=True) if alone else self._follow(plan, ())
        return self._play(opening, plan=plan)

    def play_script(self, script: Sequence[tuple[str, Answer]]) -> Played:
        """Give several answers at once, each to this seat's next decision with that purpose.

        Other prompts pass between. Once an answer is refused, the game goes back to asking.
        """
        if not script or self.decision is None:
            raise RefusedError(WRONG_SHAPE if self.decision else GAME_OVER)
        if refusal := self.refusal(script[0][1]):
            raise RefusedError(refusal)
        self._follower = self._follow(None, tuple(script[1:]))
        return self._play(script[0][1], script=tuple(script[1:]))

    def rehearse(self, plan: Plan) -> "Match":
        """A fork on which the plan has been played with assumed dice.

        Raises RefusedError if it is illegal.
        """
        return self._dry_run(plan, needs_targets=False)[1]

    def fork(self, dice: Dice | None) -> "Match":
        """The same position with its own state and other dice, and no history before the fork."""
        twin = object.__new__(Match)
        twin.setup, twin.dice, twin.history, twin.line = self.setup, dice, [], []
        twin._restart(self._checkpoint.copy(), self._events_before)
        for answer in self._since:
            twin._send(answer)
        twin.game.happenings.clear()
        return twin

    def rewind(self, entries: int, seat: SideId = CHANCE, *, is_repair: bool = False) -> Played:
        """Go back to where the first `entries` of the line had been played. Nothing is deleted."""
        if not (0 if is_repair else 1) <= entries < len(self.line):
            raise RefusedError(say("There is nothing to take back."))
        entry = Played(seat, turn=self.state.turn, rewind_to=entries, is_repair=is_repair)
        self.history.append(entry)
        del self.line[entries:]
        self._resume()
        return entry

    # Stepping the procedures

    def _follow(self, plan: Plan | None, script: Script) -> Responder:
        """Answers from a plan or a script, for the seat that is being asked now and no other."""
        assert self.decision is not None
        seat, follow = (
            self.decision.seat,
            Follower(plan, self.game, alone=False) if plan else _reciting(script),
        )
        return lambda decision: follow(decision) if decision.seat == seat else None

    def _resume(self) -> None:
        """Fold the events to the last checkpoint, then play the answers since and compare what they give."""
        rest = next((n for n in range(len(self.line), 0, -1) if self.line[n - 1].at_rest), 0)
        self._restart(self.state_at(rest), sum(len(entry.happenings) for entry in self.line[:rest]))
        if not self.line:
            self._play(None)
        elif not all(map(self._replays, self.line[rest:])):
            self.rewind(rest, is_repair=True)

    def _replays(self, entry: Played) -> bool:
        if entry.plan or entry.script:
            self._follower = self._follow(entry.plan, entry.script)
        for answer in entry.answers:
            if self.refusal(answer):
                return False
            self._send(answer)
            if self._follower and self.decision and not isinstance(self.decision, Roll):
                self._follower(self.decision)  # only so that it keeps its place
        happenings, self.game.happenings = tuple(self.game.happenings), []
        return happenings == entry.happenings

    def _restart(self, state: GameState, events_so_far: int) -> None:
        self.game: Game = game_for(state, events_so_far)
        self._follower = None
        self._next_step()

    def _next_step(self) -> None:
        self._checkpoint, self._events_before = self.state.copy(), self.game.events_so_far
        self._since: list[Answer] = []
        self.decision: Decision | None = None
        if self.state.phase is not Phase.OVER:
            self._procedure: Coroutine[Any, Any, None] = step(self.game)
            self._run(None)

    def _run(self, answer: Answer | None) -> None:
        try:
            self.decision = self._procedure.send(answer)
        except StopIteration:
            self._next_step()

    def _send(self, answer: Answer) -> None:
        self._since.append(answer)
        self._run(answer)

    def _play(self, answer: Answer | None, plan: Plan | None = None, script: Script = ()) -> Played:
        asked = self.decision.seat if self.decision and answer else CHANCE
        seat, turn, answers = getattr(answer, "seat", asked), self.state.turn, []
        while answer := answer or self._automatic():
            answers.append(answer)
            self._send(answer)
            answer = None
        at_rest = self.decision is None or self.decision.purpose == "action"
        plan, script = (None, ()) if at_rest else (plan, script)
        entry = Played(seat, tuple(answers), tuple(self.game.happenings), turn, at_rest, plan, script)
        self.game.happenings = []
        self._follower = None if at_rest else self._follower
        self.history.append(entry)
        self.line.append(entry)
        return entry

    def _automatic(self) -> Answer | None:
        """The answer that needs nobody: a roll, a plan's next stage, or the only legal choice."""
        decision = self.decision
        if decision is None:
            return None
        if isinstance(decision, Roll):
            return Faces(self.dice(decision, self.state)) if self.dice else None
        if self._follower and (answer := self._follower(decision)):
            return answer
        if decision.seat >= len(self.setup.forces) and self.game.scenario:
            return self.game.scenario.answer(self.game, decision)
        has_left = self.state.sides[decision.seat].is_out
        return decision.default if has_left or (decision.is_forced and not self.is_stepwise) else None

    def _opening(self, plan: Plan, *, exact: bool = False) -> Answer:
        if self.decision is None:
            raise RefusedError(GAME_OVER)
        refusals = []
        for answer in openings(self.decision, plan, exact=exact):
            if (refusal := self.decision.refusal(answer)) is None:
                return answer
            refusals.append(refusal)
        raise RefusedError(refusals[0])

    def _dry_run(self, plan: Plan, *, needs_targets: bool) -> tuple[Answer, "Match"]:
        """Try each form of the plan's action on a fork, and give the first that works."""
        self._opening(plan)
        assert self.decision is not None
        errors: list[RefusedError] = []
        for opening in openings(self.decision, plan):
            if self.decision.refusal(opening):
                continue
            try:
                return opening, self._rehearsed(plan, opening, assumed, needs_targets)
            except AfterAttackError as error:
                with suppress(RefusedError):  # it stays legal if only a hit would spoil it
                    return opening, self._rehearsed(plan, opening, _missing, needs_targets)
                errors.append(error)
            except RefusedError as error:
                errors.append(error)
        raise errors[-1]

    def _rehearsed(self, plan: Plan, opening: Answer, dice: Dice, needs_targets: bool) -> "Match":
        fork = self.fork(dice)
        follower = fork._follower = Follower(
            plan, fork.game, alone=True, strict=True, needs_targets=needs_targets
        )
        events = [happening.event for happening in fork._play(opening).happenings]
        affected = [each for event in events if isinstance(event, AttackDeclared) for each in event.targets]
        affected += [event.figure for event in events if isinstance(event, Damaged | Healed)]
        is_chancy = any(isinstance(each, Rolled) and each.kind.startswith("text:") for each in events)
        if not is_chancy and (unused := follower.unused(affected)):
            raise RefusedError(unused)
        return fork
