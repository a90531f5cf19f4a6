"""Standing orders, deadlines and the store, with a clock that the tests turn by hand."""

import json
import threading

import pytest
from sqlalchemy import select

from clixhall.engine.decisions import PASS, EndTurn
from clixhall.model.codec import decode
from clixhall.play import saves
from clixhall.play.plans import Plan
from clixhall.store.database import StoreError, open_database
from clixhall.store.games import entries, setups
from clixhall.table import computer, moves, rows
from clixhall.table.sheet import Order, Status
from clixhall.table.steward import Steward
from clixhall.table.tables import Tables
from clixhall.table.terms import ClockTerms, Policy, Sitter, Terms
from tests.fixtures.games import ATTACK, DUEL, MOVE, open_duel

ROUND, CHESS = Terms(clock=ClockTerms("round", 600)), Terms(clock=ClockTerms("chess", 600, increment=30))


class Hall:
    def __init__(self, database):
        self.moment = 10**12
        self.tables = Tables(database, lambda: self.moment)
        self.steward = Steward(self.tables, workers=1, rule_seconds=5)

    def open(self, *terms, **options):
        self.id = open_duel(self.tables, *terms, **options)
        self.steward.keep_time()

    @property
    def sheet(self):
        return self.tables.sheet(self.id)

    def play(self, seat, move, **options):
        move = decode(Plan, move) if isinstance(move, dict) else move
        self.tables.change(self.id, lambda table: moves.answer(table, seat, table.sheet.seq, move, **options))

    def order(self, order, **options):
        given = [("seer", "probability_control", order)]
        self.tables.change(self.id, lambda table: moves.give_orders(table, 1, given, **options))

    def rolls(self):
        with self.tables.reading(self.id) as table:
            return table.match.state.tally("bruiser", "roll:attack:guard").total

    def pass_time(self, seconds):
        self.moment += seconds * 1000
        while due := self.steward.due()[0]:
            self.steward.attend(due[0])


@pytest.fixture
def hall(database_url):
    with open_database() as database:
        yield Hall(database)


def with_figure(name, **changes):
    return {"figures": DUEL["figures"] | {name: DUEL["figures"].get(name, {}) | changes}}


@pytest.mark.parametrize(
    ("order", "defense", "is_asked", "rolls"),
    [
        (Order.MATTERS, 23, True, 1),
        (Order.MATTERS, 40, False, 1),
        (Order.ASK, 40, True, 1),
        (Order.NEVER, 23, False, 1),
        (Order.ALWAYS, 23, False, 2),
        (Order.ALWAYS, 40, False, 1),
    ],
)
def test_a_standing_order_decides_who_answers(database, order, defense, is_asked, rolls):
    hall = Hall(database)
    hall.open(situation=with_figure("guard", defense=defense))
    hall.order(order)
    hall.play(0, ATTACK)
    assert (hall.sheet.waiting_for == 1, hall.rolls()) == (is_asked, rolls)


@pytest.mark.parametrize(("defense", "is_asked"), [(23, False), (40, True)])
def test_ones_own_roll_matters_only_when_it_fails(database, defense, is_asked):
    hall = Hall(database)
    figures = with_figure("guard", defense=defense)["figures"]
    hall.open(situation={"figures": figures | {"seer": figures["seer"] | {"side": "A"}}})
    hall.play(0, ATTACK)
    with hall.tables.reading(hall.id) as table:
        assert (table.decision.purpose == "use") == is_asked


@pytest.mark.parametrize(("defense", "is_asked"), [(17, False), (40, True)])
def test_ones_own_roll_at_two_targets_matters_only_when_it_misses_one(database, defense, is_asked):
    hall = Hall(database)
    figures = {
        "archer": {"side": "A", "at": "B2", "attack": 20, "range": 6, "bolts": 2},
        "seer": DUEL["figures"]["seer"] | {"side": "A"},
        "near": {"side": "B", "at": "B5"},
        "far": {"side": "B", "at": "A6", "defense": defense},
    }
    hall.open(situation={"figures": figures})
    hall.play(0, {"figure": "archer", "do": "range", "targets": ["near", "far"]})
    with hall.tables.reading(hall.id) as table:
        assert (table.decision.purpose == "use") == is_asked


def test_temporary_orders_end_with_the_turn(hall):
    hall.open(situation=with_figure("scout", at="A3", attack=30, damage=1))
    hall.order(Order.NEVER, ask_everything=True)
    hall.play(0, ATTACK)
    hall.play(1, PASS, not_again=True)
    hall.order(Order.ASK)
    hall.play(0, ATTACK | {"figure": "scout"})
    hall.play(0, EndTurn())
    hall.play(1, EndTurn())
    hall.play(0, ATTACK)
    assert hall.sheet.waiting_for == 1


def test_an_optional_prompt_passes_after_twenty_seconds_only_on_a_clock(hall):
    for terms, waiting in [(ROUND, [1, 0]), (Terms(), [1, 1])]:
        hall.open(terms)
        hall.play(0, ATTACK)
        for seconds, seat in zip((19, 1), waiting, strict=True):
            hall.pass_time(seconds)
            assert hall.sheet.waiting_for == seat


def test_a_round_clock_calls_time_and_an_events_desk_can_change_it(hall):
    hall.open(ROUND)
    hall.tables.set_time(hall.id, 660)
    hall.pass_time(659)
    hall.tables.set_time(hall.id, 5, paused=True)
    hall.pass_time(1000)
    assert hall.tables.outcome(hall.id) is None
    hall.tables.set_time(hall.id, 5)
    hall.pass_time(5)
    assert (hall.sheet.status, hall.sheet.due_at) == (Status.FINISHED, None)


def test_a_chess_clock_runs_for_whoever_is_asked_and_loses_the_game(hall):
    hall.open(CHESS)
    hall.pass_time(100)
    hall.play(0, ATTACK)
    hall.pass_time(10)
    hall.play(1, PASS)
    hall.play(0, EndTurn())
    assert hall.sheet.clock.left_at(hall.moment) == (530_000, 590_000)
    hall.pass_time(590)
    assert hall.tables.outcome(hall.id).winners == (0,)


def test_a_clock_does_not_count_time_when_no_server_ran(hall):
    hall.open(CHESS)
    hall.moment += 3600_000
    hall.steward.keep_time()
    hall.pass_time(1)
    assert hall.sheet.clock.left_at(hall.moment) == (599_000, 600_000)


def test_the_computer_keeps_its_pace_and_another_process_can_move_for_it(hall):
    hall.open(Terms(Policy.PRACTICE, pace=2000), players=("human", "quick"))
    hall.play(0, EndTurn())
    seq = hall.sheet.seq
    hall.steward = Steward(Tables(hall.tables.database, lambda: hall.moment), workers=1, rule_seconds=5)
    hall.pass_time(1)
    assert hall.sheet.seq == seq
    hall.pass_time(1)
    assert hall.sheet.seq > seq


def test_a_computer_that_is_still_thinking_holds_up_nobody(hall, monkeypatch):
    thinking, released, moved, think = threading.Event(), threading.Event(), threading.Event(), computer.think

    def ponder(player, *position, **options):
        if player == "gentle":
            thinking.set()
            released.wait(60)
        return think(player, *position, **options)

    monkeypatch.setattr(computer, "think", ponder)
    with hall.steward:
        try:
            hall.open(Terms(Policy.PRACTICE), players=("human", "gentle"))
            hall.play(0, EndTurn())
            slow, seq = hall.id, hall.sheet.seq
            assert thinking.wait(60)
            hall.tables.listeners.append(lambda table: table.sheet.round > 1 and moved.set())
            hall.open(Terms(Policy.PRACTICE), players=("human", "quick"))
            hall.play(0, EndTurn())
            assert moved.wait(60)
            with hall.tables.reading(slow) as table:
                assert table.sheet.seq == seq
        finally:
            released.set()


@pytest.mark.parametrize(
    ("player", "extras", "is_instant"), [("quick", 20, True), ("quick", 21, False), ("strong", 0, False)]
)
def test_long_thoughts_are_left_to_other_processes(database, player, extras, is_instant):
    crowd = {f"extra{n}": {"side": "A", "at": f"{'ABCDEFGH'[n % 8]}{5 + n // 8}"} for n in range(extras)}
    hall = Hall(database)
    hall.open(situation={"figures": DUEL["figures"] | crowd}, players=(player, "human"))
    with hall.tables.reading(hall.id) as table:
        assert computer.is_instant(table) is is_instant


def test_an_answer_that_cannot_be_stored_never_happened(hall, monkeypatch):
    hall.open()
    seq = hall.sheet.seq

    def full(*_):
        raise StoreError(None)

    with monkeypatch.context() as patch, pytest.raises(StoreError):
        patch.setattr(rows, "announce", full)
        hall.play(0, MOVE)
    with hall.tables.reading(hall.id) as table:
        assert (table.sheet.seq, len(table.history)) == (seq, seq)
    hall.play(0, MOVE)


def test_the_loser_of_a_race_between_processes_tries_again_on_the_newer_table(hall):
    hall.open()
    other, seen = Tables(hall.tables.database), []

    def work(table):
        seen.append(table.sheet.seq)
        if len(seen) == 1:
            other.change(hall.id, lambda theirs: theirs.play(decode(Plan, MOVE)))
        table.play(EndTurn())

    hall.tables.change(hall.id, work)
    assert (seen, hall.sheet.seq, hall.sheet.waiting_for) == ([1, 2], 3, 1)


def test_an_action_that_the_rules_now_play_otherwise_starts_again(hall):
    hall.open()
    hall.play(0, ATTACK)
    with hall.tables.database.write() as connection:
        entry = json.loads(connection.scalar(select(entries.c.entry).where(entries.c.seq == 1)))
        del entry["happenings"][-1]
        connection.execute(entries.update().where(entries.c.seq == 1), {"entry": json.dumps(entry)})
    with Tables(hall.tables.database).reading(hall.id) as table:
        assert table.history[-1].is_repair
    assert (hall.sheet.seq, hall.sheet.waiting_for) == (3, 0)


def test_a_stored_game_is_upgraded_with_the_save_format(hall, monkeypatch):
    hall.open()
    hall.play(0, ATTACK)
    monkeypatch.setitem(saves.UPGRADES, saves.VERSION, lambda save: save | {"version": save["version"] + 1})
    monkeypatch.setattr(saves, "VERSION", saves.VERSION + 1)
    hall.tables = Tables(hall.tables.database)
    hall.play(1, PASS)
    with hall.tables.database.read() as connection:
        assert connection.scalar(select(setups.c.format)) == saves.VERSION
        assert connection.scalars(select(entries.c.seq).order_by(entries.c.seq)).all() == [0, 1, 2]


def test_opening_a_table_twice_under_one_id_keeps_the_first(hall):
    hall.open()
    with hall.tables.reading(hall.id) as table:
        setup = table.setup
    for name in ("Ann", "Bob"):
        assert (
            hall.tables.open(setup, [Sitter(name, token=name), Sitter("Cy")], Terms(), game_id="one") == "one"
        )
    assert (hall.tables.sheet("one").seats[0].name, hall.tables.seat_of("one", "Ann")) == ("Ann", 0)
