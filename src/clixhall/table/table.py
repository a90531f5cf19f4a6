"""One table in memory: its match, its sheet, and keeping the two in step."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from sqlalchemy import Connection

from clixhall.engine.decisions import Answer, Decision
from clixhall.engine.referee import CallTime, Concede
from clixhall.engine.victory import TIME_CALLED
from clixhall.language import say
from clixhall.model.events import SideDefeated, TurnEnded
from clixhall.model.forces import Setup
from clixhall.model.state import GameState, Phase
from clixhall.play.dice import seeded
from clixhall.play.match import Match, Played
from clixhall.play.plans import Plan
from clixhall.play.views import GameView
from clixhall.table.clocks import Clock
from clixhall.table.errors import StaleError
from clixhall.table.orders import standing_answer
from clixhall.table.sheet import Sheet, Status
from clixhall.table.terms import HUMAN, Policy

Script = tuple[tuple[str, Answer], ...]
"""Several answers of one seat, each with the purpose of its decision."""

PROMPT_MILLISECONDS = 20_000
_RECENT_STATES = 8
_MOST_STANDING_ANSWERS = 200
"""After so many in a row, as from two effects that set each other off, the person is asked."""


@dataclass(eq=False)
class Table:
    id: str
    sheet: Sheet
    setup: Setup
    seed: str = field(repr=False)
    version: int = 0
    match: Match | None = None
    """None until every seat has a force."""
    writes: list[Callable[[Connection], object]] = field(default_factory=list)
    """What else must be stored in the same transaction as the next change."""
    shown: tuple[tuple[int, str], GameView] | None = None
    """The latest spectator's view, with the `seq` and the language that it is for."""
    _automatic: set[int] = field(default_factory=set)
    _recent: dict[int, GameState] = field(default_factory=dict)

    # What stands

    @property
    def started(self) -> Match:
        if self.match is None:
            raise StaleError(say("The game has not begun: a player has yet to bring a force."))
        return self.match

    @property
    def history(self) -> list[Played]:
        return self.match.history if self.match else []

    @property
    def decision(self) -> Decision | None:
        return self.match.decision if self.match and self.sheet.status is not Status.ABANDONED else None

    def was_chosen(self, entry: Played) -> bool:
        """As against given by a standing order or a clock."""
        return id(entry) not in self._automatic

    def state_before(self, entries: int) -> GameState:
        """The state before the line's last few entries, without folding a long game from its start."""
        match = self.started
        recent = self._recent.get(len(match.history) - entries)
        return recent or match.state_at(len(match.line) - entries)

    # Changes. None is stored until `Tables` commits it.

    def resume(self, entries: list[tuple[Played, bool]]) -> None:
        """Take in further entries, each with whether it was automatic."""
        self._automatic.update(id(entry) for entry, automatic in entries if automatic)
        self.match = Match(self.setup, seeded(self.seed), [*self.history, *(entry for entry, _ in entries)])

    def note(self, **changes: Any) -> None:
        self.sheet = replace(self.sheet, **changes)

    def note_seat(self, seat: int, **changes: Any) -> None:
        seats = self.sheet.seats
        self.note(seats=(*seats[:seat], replace(seats[seat], **changes), *seats[seat + 1 :]))

    def play(self, move: Answer | Plan | Script, *, automatic: bool = False, checked: bool = True) -> None:
        match = self.started
        self._recent[len(match.history)] = match.state.copy()
        if len(self._recent) > _RECENT_STATES:
            del self._recent[min(self._recent)]
        if isinstance(move, Plan):
            entry = match.play(move, checked=checked)
        else:
            entry = match.answer(move) if isinstance(move, Answer) else match.play_script(move)
        if automatic:
            self._automatic.add(id(entry))

    def meet_deadlines(self, now: int) -> None:
        sheet, clock, decision = self.sheet, self.sheet.clock, self.decision
        if decision is None:
            return
        if clock and clock.running is not None and clock.left_at(now)[clock.running] == 0:
            self.play(Concede(clock.running) if self._has_chess_clocks else CallTime(), automatic=True)
        elif sheet.default_at is not None and sheet.default_at <= now:
            self.play(decision.default, automatic=True)

    def settle(self, now: int) -> None:
        """Follow the standing orders, and bring the sheet up to date with the game."""
        if self.match is None and all(seat.force for seat in self.sheet.seats):
            self.resume([])
        if (match := self.match) is None or self.sheet.status is Status.ABANDONED:
            return
        self._follow_orders(match)
        before, state = self.sheet, match.state
        fresh = match.history[before.seq :]
        status = Status.WAITING if any(seat.is_open for seat in before.seats) else Status.RUNNING
        self.note(
            status=Status.FINISHED if match.is_over else status,
            seq=len(match.history),
            map=state.map.name if self.setup.map or state.phase is not Phase.SETUP else "",
            turn=state.turn,
            round=state.round,
            waiting_for=match.decision.seat if match.decision else None,
            scores=tuple(side.score for side in state.sides),
            winners=tuple(side for side in state.winners if side < len(before.seats)),
        )
        if fresh or self.sheet.status is not before.status:
            self.note(
                proposal=None,
                conceded=self._conceded(match),
                default_at=now + PROMPT_MILLISECONDS if self._is_prompt_timed(match) else None,
                computer_at=self._computer_at(match, now),
            )
        self.note(clock=self._clock(match, fresh, now))

    def _follow_orders(self, match: Match) -> None:
        for _ in range(_MOST_STANDING_ANSWERS):
            if (decision := match.decision) is None or not self._is_for_person(decision):
                return
            answer = standing_answer(match.game, decision, self.sheet.seats[decision.seat].orders)
            if answer is None:
                return
            self.play(answer, automatic=True)

    def _is_for_person(self, decision: Decision) -> bool:
        return self.sheet.seats[decision.seat].player == HUMAN

    @property
    def _has_chess_clocks(self) -> bool:
        return self.sheet.terms.clock is not None and self.sheet.terms.clock.kind == "chess"

    def _is_prompt_timed(self, match: Match) -> bool:
        """Prompts that interrupt are timed. The optional steps of one's own action are not."""
        sheet, decision = self.sheet, match.decision
        is_online = sheet.terms.policy is not Policy.PRACTICE and sheet.status is Status.RUNNING
        if not (is_online and sheet.terms.clock and decision and decision.optional) or sheet.clock_paused:
            return False
        is_out_of_turn = match.state.turn > 0 and decision.seat != match.game.seat_of(match.state.active)
        return self._is_for_person(decision) and (decision.purpose == "use" or is_out_of_turn)

    def _computer_at(self, match: Match, now: int) -> int | None:
        if match.decision is None or self._is_for_person(match.decision):
            return None
        return now + (self.sheet.terms.pace if match.decision.purpose == "action" else 0)

    def _conceded(self, match: Match) -> tuple[int, ...]:
        if not match.is_over:
            return ()
        events = (each.event for each in match.happenings())
        return tuple(event.side for event in events if isinstance(event, SideDefeated) and event.conceded)

    def _clock(self, match: Match, fresh: list[Played], now: int) -> Clock | None:
        sheet, terms, decision = self.sheet, self.sheet.terms.clock, match.decision
        if sheet.clock is None or terms is None:
            return None
        clock = sheet.clock
        if decision is None or sheet.status is not Status.RUNNING or sheet.clock_paused:
            return clock.switched(None, now)
        if not self._has_chess_clocks:
            return clock.switched(None if match.state.tally(*TIME_CALLED).total else 0, now)
        for event in (each.event for entry in fresh for each in entry.happenings):
            if isinstance(event, TurnEnded) and event.side < len(clock.left):
                clock = clock.extended(event.side, terms.increment * 1000, now)
        return clock.switched(decision.seat if self._is_for_person(decision) else None, now)
