"""Boosters, drafts and Battle Royale (Comprehensive Tournament Rules, sections 4 and 5)."""

import random
from collections import Counter

import pytest

from clixhall.language import InputError
from clixhall.tournament import draft, limited, prizes, results, roster
from clixhall.tournament.records import Pull, Seat
from clixhall.tournament.settings import Format, Odds, Settings, team_up_actions
from tests.fixtures.tournaments import event_of, pair_next

STOCK = [
    Pull(f"{rarity} {n}", rarity=rarity, rating=n) for rarity in ("common", "rare", "promo") for n in range(9)
]


def drafted(event):
    while any(pod.is_drafting for pod in event.pods):
        seat = next(seat for pod in event.pods for seat in pod.seats if draft.choices(seat))
        event = draft.pick(event, seat.player, len(seat.taken) + 1, 0).event
    return event


def test_partners_actions():
    assert [team_up_actions(total) for total in (200, 300, 400, 500)] == [1, 2, 2, 3]


def test_virtual_boosters_follow_the_odds():
    settings, chance = Settings("x", odds=(Odds("common", 3), Odds("rare", 1))), random.Random(1)
    boosters = [limited.open_booster(STOCK, settings, chance) for _ in range(400)]
    rarities = Counter(pull.rarity for booster in boosters for pull in booster)
    assert all(len(set(booster)) == 5 for booster in boosters)
    assert rarities.keys() == {"common", "rare"}
    assert rarities["rare"] == pytest.approx(500, abs=60)
    assert len(limited.open_booster(STOCK[:2], settings, chance)) == 5


def test_a_sealed_pool_is_ones_own_boosters_less_faulty_figures():
    event = event_of(2, format=Format.SEALED)
    change = limited.enter_booster(event, 1, 0, (Pull("Good"), Pull("Bad", faulty=True)))
    assert len(change.warnings) == 2
    event = limited.open_boosters(change.event, STOCK).event
    assert [len(limited.pool(event, player)) for player in (1, 2)] == [6, 10]


def test_pods_are_near_equal():
    assert [draft.pod_sizes(*each) for each in [(13, 4), (8, 4), (5, 4), (3, 2)]] == [
        [4, 3, 3, 3],
        [4, 4],
        [3, 2],
        [3],
    ]


def test_a_draft_passes_boosters_round_and_loses_no_figure():
    event = draft.make_pods(event_of(5, format=Format.DRAFT), computers=True).event
    event = draft.start_draft(event, STOCK).event
    first, second = event.pods[0].seats[:2]
    with pytest.raises(InputError, match="not over"):
        pair_next(event)
    for seat in event.pods[0].seats[:3]:
        event = draft.pick(event, seat.player, 1, 0).event
    assert draft.pick(event, first.player, 1, 2).note is None
    assert draft.place_of(event, second.player)[1].hand == first.hand[1:]
    assert [len(seat.taken) for pod in drafted(event).pods for seat in pod.seats] == [10] * 8


def test_whoever_keeps_a_faulty_booster_picks_its_faulty_figures_first():  # 4.6.2.2
    bad = (Pull("Bad 1", faulty=True), Pull("Bad 2", faulty=True))
    event = limited.enter_booster(
        event_of(2, format=Format.DRAFT, boosters=1), 1, 0, (*STOCK[:3], *bad)
    ).event
    event = drafted(draft.start_draft(draft.make_pods(event).event, STOCK).event)
    assert draft.place_of(event, 1)[1].taken[:2] == bad
    assert len(limited.pool(event, 1)) + len(limited.pool(event, 2)) == 8


def test_a_computer_drafter_leans_towards_its_keywords():
    hand = (Pull("Loner", rating=52), Pull("Friend", rating=50, keywords=("Spy",)))
    assert draft.computer_choice(Seat(None, hand=hand)) == 0
    assert draft.computer_choice(Seat(None, hand=hand, taken=hand[1:])) == 1


def test_a_battle_royale_goes_by_points_and_ends_in_a_snake_draft():  # 4.6.3
    event = draft.make_pods(event_of(4, format=Format.BATTLE_ROYALE, boosters=1)).event
    event = pair_next(drafted(draft.start_draft(event, STOCK).event))
    game = event.rounds[0].games[0]
    a, b, c, d = game.players
    with pytest.raises(InputError, match="roll off"):
        results.result_for(event, game, None, (50, 90, 50, 0))
    event = results.record(
        event, 1, 1, results.result_for(event, game, a, (50, 90, 50, 0), places=(c, a))
    ).event
    event = prizes.set_prizes(event, 1, ["A map"]).event
    order = prizes.picking_order(event, event.pods[0])
    assert (event.is_finished, len(order), order[:9]) == (True, 21, [b, c, a, d, d, a, c, b, b])
    event = prizes.pick_prize(event, b, 20).event
    for player, index, cause in [(b, 0, "turn"), (c, 20, "not on the table")]:
        with pytest.raises(InputError, match=cause):
            prizes.pick_prize(event, player, index)


def test_partners_roll_off():  # 5.3
    events = (event_of(["Ada & Bo"], seed, team_up=True) for seed in range(12))
    assert {str(roster.settle_dispute(event, 1).note).split()[0] for event in events} == {"Ada", "Bo"}
