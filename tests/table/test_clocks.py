from clixhall.table.clocks import Clock
from clixhall.table.terms import ClockTerms


def test_only_the_running_face_loses_time():
    clock = Clock.wound(ClockTerms("chess", 60), seats=3).switched(0, 1000).switched(2, 11_000)
    assert clock.left_at(16_000) == (50_000, 60_000, 55_000)
    assert clock.runs_out == 71_000
    assert clock.left_at(99_000) == (50_000, 60_000, 0)


def test_a_stopped_clock_never_runs_out():
    clock = Clock.wound(ClockTerms("round", 60), seats=2).switched(0, 0).switched(None, 5000)
    assert (clock.left_at(10**9), clock.runs_out) == ((55_000,), None)


def test_extra_time_counts_from_now_on_a_clock_that_ran_out():
    assert Clock((1000,), 0, 0).extended(0, 5000, now=9000).runs_out == 14_000


def test_an_outage_is_not_counted():
    assert Clock((60_000,), 0, 0).forgiving(10_000, 500_000).left_at(500_000) == (50_000,)
    assert Clock((60_000,), 0, 20_000).forgiving(10_000, 500_000).left_at(500_000) == (60_000,)
