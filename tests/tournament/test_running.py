"""Running an event by the Comprehensive Tournament Rules; numbers are its sections."""

import csv
import random
from dataclasses import replace

import pytest

from clixhall.language import InputError
from clixhall.tournament import clock, conditions, cut, exports, results, roster, rounds, swiss
from clixhall.tournament.clock import Call
from clixhall.tournament.records import Ending, Kind, Registration, Status
from clixhall.tournament.settings import Age, Format, Judge, Settings, check_settings
from clixhall.tournament.sheets import read_names, read_results
from clixhall.tournament.spreadsheet import sheet_text
from clixhall.tournament.standings import standings, still_in
from tests.fixtures.tournaments import enter, event_of, finish_round, pair_next, play_rounds


def line_of(event, player):
    line = next(line for line in standings(event) if line.player.id == player)
    return line.wins, line.losses, line.points


def test_round_one_is_random_and_repeats_from_the_seed():
    first = [pair_next(event_of(9, seed)).rounds[0] for seed in range(40)]
    assert len({each.games[-1].players for each in first}) == 9
    assert pair_next(event_of(9, 3)).rounds[0] == first[3]
    assert rounds.repair_round(pair_next(event_of(9, 3)), 1).event.rounds[0] != first[3]


def test_players_tied_on_everything_share_a_rank():
    event = pair_next(event_of(4))
    for game in event.rounds[0].games:
        event = enter(event, game, game.players[0], (100, 50))
    assert [line.rank for line in standings(event)] == [1, 1, 3, 3]


def test_a_bye_is_a_win_without_points_or_opponents_and_takes_no_result():
    event = pair_next(event_of(3, bye_points=0))
    match, bye = event.rounds[0].games
    top = standings(event)[0]
    assert (top.player.id, top.wins, top.points, top.opponent_wins) == (bye.players[0], 1, 0, 0)
    with pytest.raises(InputError, match="does not play"):
        enter(event, match, bye.players[0], (1, 2))
    with pytest.raises(InputError, match="no game at table 0"):
        enter(event, bye, bye.players[0], (1,))
    generous = rounds.change_settings(event, replace(event.settings, bye_points=150)).event
    assert line_of(generous, bye.players[0]) == (1, 0, 150)


def test_a_forfeit_drops_and_gives_the_build_total_until_it_is_corrected():  # 6.4
    event = pair_next(event_of(4, build_total=400))
    game = event.rounds[0].games[0]
    absent, present = game.players
    event = enter(event, game, present, ending=Ending.FORFEIT)
    assert (line_of(event, present), line_of(event, absent)) == ((1, 0, 400), (0, 1, 0))
    assert absent not in still_in(event)
    assert absent in still_in(enter(event, game, present, (10, 20)))
    both = enter(event, game, None, ending=Ending.FORFEIT)
    assert (line_of(both, present), len(both.active)) == ((0, 1, 0), 2)


@pytest.mark.parametrize(("earned", "scored"), [(100, 295), (320, 320)])
def test_a_concession_gives_the_force_total_or_the_points_earned(earned, scored):  # 6.5
    event = pair_next(event_of(2))
    game = event.rounds[0].games[0]
    winner, loser = game.players
    event = event.with_player(replace(event.player(loser), force=Registration(("list",), 295)))
    event = enter(event, game, winner, (earned, 80), Ending.CONCESSION)
    assert (line_of(event, winner), line_of(event, loser), len(event.active)) == (
        (1, 0, scored),
        (0, 1, 0),
        2,
    )


def test_there_are_no_draws():
    event = pair_next(event_of(2))
    with pytest.raises(InputError, match="no draws"):
        enter(event, event.rounds[0].games[0], None, (50, 50))


def test_a_latecomer_loses_missed_rounds_or_takes_on_the_bye():
    event = pair_next(event_of(5))
    late = roster.add_players(event, ["Late"], take_bye=True).event
    assert late.rounds[0].games[:2] == event.rounds[0].games[:2]
    assert [(game.table, game.players) for game in late.rounds[0].games[2:]] == [
        (3, (*event.rounds[0].games[2].players, 6))
    ]
    assert line_of(roster.add_players(pair_next(finish_round(event)), ["Later"]).event, 6) == (0, 2, 0)


def test_a_correction_moves_the_standings_and_no_pairs():
    event = play_rounds(event_of(6), 2)
    game = event.rounds[0].games[0]
    corrected = enter(event, game, max(game.players), (5, 5), number=1)
    assert corrected.rounds[1] == event.rounds[1]
    assert line_of(corrected, max(game.players))[0] == line_of(event, max(game.players))[0] + 1
    with pytest.raises(InputError, match="keeps its pairs"):
        rounds.repair_round(corrected, 2)


def test_a_pair_set_by_hand_warns_of_a_rematch_and_a_fixed_table_is_kept():
    event = pair_next(roster.fix_table(play_rounds(event_of(6), 1), 6, 9).event)
    assert event.rounds[1].game_of(6).table == 9
    change = swiss.set_pair(event, 2, *event.rounds[0].game_of(6).players)
    assert "have met before" in str(change.warnings[0])
    assert change.event.rounds[1].game_of(6).table == 9


def test_a_report_counts_only_once_a_judge_enters_it():
    event = pair_next(event_of(2))
    game = event.rounds[0].games[0]
    result = results.result_for(event, game, 1, (10, 20))
    event = results.report(event, 1, 1, 2, result).event
    assert line_of(event, 1) == (0, 0, 0)
    assert results.record(event, 1, 1, result).event.rounds[0].games[0].reports == ()


def test_an_event_with_one_player_left_ends():
    event = play_rounds(event_of(3, cut=2), 1)
    assert roster.drop(roster.drop(event, 1).event, 2).event.is_finished


def test_cautions_name_too_many_rounds_and_a_judge_who_plays():
    found = " ".join(map(str, rounds.cautions(event_of(4, rounds=4, judges=(Judge("p2", head=True),)))))
    assert "cannot play 4 rounds" in found
    assert "both a judge and a player" in found
    assert rounds.cautions(event_of(5, rounds=5)) == []


@pytest.mark.parametrize(
    "terms",
    [
        {"cut": 6},
        {"rounds": 0},
        {"date": "1/2/2013"},
        {"format": Format.FLOOR},
        {"judges": (Judge("A"),)},
        {"odds": ()},
    ],
)
def test_impossible_terms_are_refused(terms):
    with pytest.raises(InputError):
        check_settings(Settings("Saturday", **terms))


def test_appeals_stop_at_the_limit():  # 6.2.2
    event = roster.appeal(event_of(2, appeal_limit=1), 1).event
    with pytest.raises(InputError, match="no appeals left"):
        roster.appeal(event, 1)


@pytest.fixture
def top_eight():
    return pair_next(play_rounds(event_of(12, cut=8), 3))


def test_the_cut_is_a_fixed_bracket_and_its_losers_go_by_swiss_rank(top_eight):
    seeds = top_eight.seeds
    assert [[seeds.index(one) + 1 for one in game.players] for game in top_eight.rounds[-1].games] == [
        [1, 8], [4, 5], [2, 7], [3, 6],
    ]  # fmt: skip
    event = top_eight
    while not event.is_finished:
        event = pair_next(event) if event.rounds[-1].is_complete else event
        for game in event.rounds[-1].games:
            event = enter(event, game, game.players[1], (0, 300))
    assert [seeds.index(player.id) + 1 for player in cut.placings(event)[:8]] == [8, 7, 5, 6, 1, 2, 3, 4]


def test_before_the_cut_begins_the_next_player_moves_in_and_later_the_opponent_advances(top_eight):
    assert roster.drop(top_eight, top_eight.seeds[0]).event.seeds == tuple(still_in(top_eight)[1:9])
    started = rounds.start_clock(top_eight, 4, 0).event
    game = roster.drop(started, started.seeds[0]).event.rounds[-1].games[0]
    assert (game.kind, game.winner) == (Kind.BYE, started.seeds[7])


def test_changing_a_winner_in_the_cut_updates_the_next_match_unless_it_was_played(top_eight):
    event = pair_next(finish_round(top_eight))
    game = event.rounds[3].games[0]
    changed = enter(event, game, max(game.players), (1, 2), number=4)
    assert max(game.players) in changed.rounds[4].games[0].players
    assert changed.rounds[4].games[1] == event.rounds[4].games[1]
    with pytest.raises(InputError, match="already played"):
        enter(finish_round(event), game, max(game.players), (1, 2), number=4)


def test_a_double_forfeit_in_the_cut_gives_the_next_opponent_a_bye(top_eight):
    event = finish_round(enter(top_eight, top_eight.rounds[-1].games[0], None, ending=Ending.FORFEIT))
    assert [game.kind for game in pair_next(event).rounds[-1].games] == [Kind.BYE, Kind.MATCH]


def test_the_disqualified_are_placed_last():  # 6.3
    event = roster.drop(play_rounds(event_of(4), 3), 1, Status.DISQUALIFIED).event
    assert (standings(event)[0].player.id, cut.placings(event)[-1].id) == (1, 1)


@pytest.mark.parametrize("secret", range(-5, 6))
def test_the_four_calls_are_true_whatever_the_secret_minutes(secret):  # 1.2.5
    running = clock.started(1000, 50, secret, random.Random(secret))
    left_at = {}
    for now in range(1000, 1000 + 56 * 60):
        left_at.setdefault(running.call(now), running.left(now) / 60)
    assert list(left_at) == list(Call)
    assert (left_at[Call.START], left_at[Call.TIME]) == (50 + secret, 0)
    assert 20 <= left_at[Call.HALFWAY] <= 30
    assert 5 <= left_at[Call.CLOSING] <= 10


def test_a_paused_clock_stands_still():
    paused = clock.Clock(0, 50).paused(60)
    assert (paused.left(500), paused.resumed(500).left(560)) == (49 * 60, 48 * 60)
    with pytest.raises(InputError, match="1 to 5"):
        clock.started(0, 50, 6, random.Random())


def test_battlefield_conditions_are_hidden_then_spent_and_cancelled_once():  # 2.3.1, 2.3.2
    event = event_of(2, cut=2)
    for cards, cause in [(["a", "b", "c", "d", "e"], "at most 4"), (["Fog", "fog"], "share a name")]:
        with pytest.raises(InputError, match=cause):
            conditions.register(event, 1, cards)
    event = pair_next(conditions.register(event, 1, ["Fog", "Rain"]).event)
    event = conditions.choose(event, 1, 1, "Fog").event
    assert conditions.remaining(event, 1) == ("Fog", "Rain")
    event = conditions.choose(event, 1, 2, "").event
    assert (conditions.played(event, 1), conditions.remaining(event, 1)) == ({1: "Fog"}, ("Rain",))
    event = pair_next(finish_round(conditions.cancel(event, 1, 2).event), rematches=True)
    with pytest.raises(InputError, match="no unspent"):
        conditions.choose(event, 2, 1, "Fog")
    with pytest.raises(InputError, match="already cancelled a condition in round 1"):
        conditions.cancel(event, 2, 2)
    with pytest.raises(InputError, match="fixed before"):
        conditions.register(event, 1, ["Snow"])


def test_limited_play_reuses_its_one_condition_and_the_modern_age_has_none():  # 2.2, 4.4.3
    event = pair_next(conditions.register(event_of(2, format=Format.SEALED), 1, ["Fog"]).event)
    assert conditions.remaining(finish_round(conditions.choose(event, 1, 1, "Fog").event), 1) == ("Fog",)
    with pytest.raises(InputError, match="Modern Age"):
        conditions.register(event_of(2, age=Age.MODERN), 1, ["Fog"])


def test_names_that_look_like_formulas_stay_text_and_come_back():
    names = ["=SUM(A1)", "+1", "-x", "@y", "'=z", 'a;=b,"c"']
    event = play_rounds(event_of(names), 1)
    for export in (exports.results_sheet, exports.standings_sheet, exports.players_sheet):
        cells = [cell for row in csv.reader(export(event).decode("utf-8-sig").splitlines()) for cell in row]
        assert "'=SUM(A1)" in cells
        assert not any(cell.startswith(tuple("=+-@")) for cell in cells)
    again = read_results(sheet_text(exports.results_sheet(event), "sheet"), event.settings).event
    assert {player.name for player in again.players} == set(names)
    assert read_names(sheet_text(exports.players_sheet(event), "sheet")) == names


@pytest.mark.parametrize(
    "text",
    [
        "Ada\n\n Bo \nCy\n",
        "1. Ada\n2) Bo\n• Cy",
        "Ada, Bo, Cy",
        "Paid;Name\nyes;Ada\n;Bo\nno;Cy",
        "1\tAda\n2\tBo\n3\tCy",
    ],
)
def test_names_are_read_as_people_paste_them(text):
    assert read_names(text) == ["Ada", "Bo", "Cy"]


def test_a_second_player_of_one_name_is_refused():
    with pytest.raises(InputError, match="ADA is entered twice"):
        event_of(["Ada", "ADA "])
