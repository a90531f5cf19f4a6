"""Random events of 3 to 64 players, with everything that judges do to them, keep every guard."""

import random
from collections import Counter
from contextlib import suppress
from itertools import combinations

import pytest
import rustworkx

from clixhall.language import InputError
from clixhall.model.codec import decode, encode
from clixhall.tournament import cut, exports, results, roster, rounds, swiss
from clixhall.tournament.pairing import pair
from clixhall.tournament.records import Ending, Event, Kind
from clixhall.tournament.sheets import read_results
from clixhall.tournament.spreadsheet import sheet_text
from clixhall.tournament.standings import standings, still_in
from tests.fixtures.tournaments import enter, event_of, pair_next


def every_pairing(players, met):
    """In the order of the rule: the highest new opponent for the first player, then for the next."""
    if not players:
        yield ()
    for other in sorted(players[1:], key=lambda one: one in met[players[0]]):
        for rest in every_pairing([one for one in players[1:] if one != other], met):
            yield ((players[0], other), *rest)


@pytest.mark.parametrize("seed", range(8))
def test_pairing_agrees_with_trying_every_pairing(seed):
    chance = random.Random(seed)
    for _ in range(40):
        ranked, density = list(range(chance.randint(2, 9))), chance.random()
        met = {player: set() for player in ranked}
        for one, other in combinations(ranked, 2):
            if chance.random() < density:
                met[one].add(other)
                met[other].add(one)
        order = chance.sample(ranked, len(ranked))
        options = [
            (sum(other in met[one] for one, other in pairs), bye, pairs)
            for bye in (order if len(ranked) % 2 else [None])
            for pairs in every_pairing([one for one in ranked if one != bye], met)
        ]
        found = pair(ranked, met, order)
        assert (len(found.rematches), found.bye, found.pairs) == min(options, key=lambda option: option[0])


def can_be_paired(players, met):
    graph = rustworkx.PyGraph()
    nodes = dict(zip(players, graph.add_nodes_from(players), strict=True))
    for one, other in combinations(players, 2):
        if frozenset((one, other)) not in met:
            graph.add_edge(nodes[one], nodes[other], None)
    return len(rustworkx.max_weight_matching(graph, max_cardinality=True)) == len(players) // 2


def pair_and_check(before):
    """Pair a Swiss round, and hold it against the guards on rematches, byes and drops."""
    ranked = still_in(before)
    games = [game for each in before.rounds for game in each.games]
    met = {frozenset(game.players) for game in games}
    byes = Counter(game.players[0] for game in games if game.kind is Kind.BYE)
    if can_be_paired(ranked, met):
        event = pair_next(before)
        new = event.rounds[-1].games
        assert not any(frozenset(game.players) in met for game in new if game.kind is Kind.MATCH)
        if before.rounds and len(ranked) % 2:
            order = sorted(ranked, key=lambda one: (byes[one], -ranked.index(one)))
            due = next(
                one for one in order if can_be_paired([other for other in ranked if other != one], met)
            )
            assert (new[-1].kind, new[-1].players) == (Kind.BYE, (due,))
    else:
        with pytest.raises(swiss.RematchNeeded):
            pair_next(before)
        event = pair_next(before, rematches=True)
    assert sorted(player for game in event.rounds[-1].games for player in game.players) == sorted(ranked)
    assert rounds.pair_round(event, len(event.rounds)) == (event, None, ())
    return event


def check_rounds(event):
    for each in event.rounds:
        seated = Counter(player for game in each.games for player in game.players)
        assert set(seated.values()) <= {1}
        assert each.championship or all(player.id in seated for player in event.active)
        tables = [game.table for game in each.games if game.kind is Kind.MATCH]
        assert len(set(tables)) == len(tables)
        assert all(tables)
        assert all(len(game.players) == 2 for game in each.games if game.kind is Kind.MATCH)
    assert len({roster.name_key(player.name) for player in event.players}) == len(event.players)


def random_result(event, number, game, chance):
    ending = chance.choices(list(Ending), [20, 2, 2])[0]
    winner = None if ending is Ending.FORFEIT and chance.random() < 0.3 else chance.choice(game.players)
    return enter(event, game, winner, chance.choices([0, 100, 150, 300], k=2), ending, number)


def meddle(event, chance):
    """One thing that a judge might do. A refusal leaves the event as it was."""
    one, other = (chance.choice(event.players).id for _ in range(2))
    number, past = len(event.rounds), chance.choice(event.rounds)
    game = chance.choice(past.games)
    deeds = [
        lambda: roster.drop(event, one).event,
        lambda: roster.reinstate(event, one).event,
        lambda: roster.fix_table(event, one, chance.randint(1, 4)).event,
        lambda: roster.add_players(event, [f"Late {event.last_id}"], take_bye=chance.random() < 0.5).event,
        lambda: roster.add_players(event, [f" {event.name(one).upper()}"]).event,
        lambda: swiss.swap(event, number, one, other).event,
        lambda: swiss.set_pair(event, number, one, other).event,
        lambda: swiss.set_pair(event, number, one, None).event,
        lambda: random_result(event, past.number, game, chance) if game.is_decided_match else event,
    ]
    with suppress(InputError):
        event = chance.choice(deeds)()
    check_rounds(event)
    return event


def play_out(event, chance):
    while open_games := [
        (each.number, game) for each in event.rounds for game in each.games if game.is_open and game.table
    ]:
        for number, game in open_games:
            event = random_result(event, number, game, chance)
    return event


def table_of(event):
    return [
        (
            line.player.name,
            line.wins,
            line.losses,
            line.points,
            line.opponent_wins,
            line.opponent_points,
        )
        for line in standings(event)
        if line.wins or line.losses
    ]


def disturb_the_cut(event, chance):
    before = event
    each = chance.choice(event.bracket)
    game = chance.choice(each.games)
    if chance.random() < 0.4:
        event = roster.drop(event, chance.choice(event.seeds)).event
    elif game.is_decided_match:
        following = [one for later in event.rounds[each.number :] for one in later.games]
        try:
            event = results.clear(event, each.number, game.table).event
        except InputError:
            assert any(one.is_decided_match for one in following)
        else:
            if following and all(event.player(one).is_in for one in game.players):
                slot = event.rounds[each.number].games[each.games.index(game) // 2]
                assert (slot.kind, slot.result) == (Kind.WAITING, None)
    decided = [
        {one for each in side.bracket for one in each.games if one.is_decided_match}
        for side in (before, event)
    ]
    assert decided[0] - {game} <= decided[1]
    return event


@pytest.mark.parametrize(
    ("players", "seed"), [(n, seed) for n in range(3, 65) for seed in range(8 if n < 10 else 1)]
)
def test_a_whole_event_keeps_every_guard(players, seed):
    chance = random.Random(f"{players}/{seed}")
    event = event_of(players, seed, rounds=chance.randint(3, 7), cut=chance.choice([0, 2, 4, 8, 8]))
    while not event.is_swiss_over:
        event = pair_and_check(event)
        for _ in range(chance.randint(0, 5)):
            event = meddle(event, chance)
        event = play_out(event, chance)
        event = play_out(meddle(event, chance), chance)
        assert decode(Event, encode(event)) == event
        assert all(line.wins + line.losses <= len(event.rounds) for line in standings(event))
    swiss_table = table_of(event)
    if not event.is_finished and chance.random() < 0.3:
        by_hand = chance.sample(still_in(event), chance.randint(2, min(len(event.active), 7)))
        event = play_out(cut.make_cut(event, 0, by_hand).event, chance)
    while not event.is_finished:
        event = play_out(disturb_the_cut(pair_next(event), chance), chance)
        event = play_out(disturb_the_cut(event, chance), chance)
        check_rounds(event)
        assert len(event.bracket) <= 3
    assert table_of(event) == swiss_table
    assert sorted(player.id for player in cut.placings(event)) == [player.id for player in event.players]
    with pytest.raises(InputError, match="over"):
        pair_next(event)
    again = read_results(sheet_text(exports.results_sheet(event), "sheet"), event.settings, seed).event
    assert table_of(again) == swiss_table
    assert {player.name: player.status for player in again.players}.items() <= {
        player.name: player.status for player in event.players
    }.items()
    if event.seeds and (champion := event.rounds[-1].games[0].winner):
        assert cut.placings(again)[0].name == cut.placings(event)[0].name == event.name(champion)
