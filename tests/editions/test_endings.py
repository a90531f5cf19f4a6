"""Winning by KO, on points, and by concession."""

import pytest

from clixhall.board.squares import parse_square
from clixhall.editions.cards import TACTICS
from clixhall.effects.by_hand import PlaceAt
from clixhall.effects.selectors import ME, TARGET
from clixhall.effects.verbs import Deal, KnockOut
from clixhall.engine.decisions import Act
from clixhall.engine.nodes import Verb
from clixhall.engine.referee import Adjustment, CallTime, Concede
from clixhall.engine.tokens import change_counter
from clixhall.engine.victory import MISSION_POINTS
from clixhall.model.cards import Card
from clixhall.model.events import GameEnded
from clixhall.model.forces import Entry, Force
from clixhall.model.state import side_key
from clixhall.play.plans import RefusedError
from tests.editions.kit import act, begin, card, end_turns, field, force, set_up

PAIR = force(card("Dear", 80), card("Cheap", 20))


def started(*forces, **terms):
    match = begin(*forces, first_player=0, **terms)
    set_up(match)
    return match


def knock_out(match, figure):
    match.answer(Adjustment(match.state.active, figure, KnockOut(ME)))


def ending(match):
    return next(each.event.reason for each in match.happenings() if isinstance(each.event, GameEnded))


def test_at_the_round_limit_the_higher_score_wins():
    match = started(PAIR, PAIR, round_limit=2)
    knock_out(match, "a1"), knock_out(match, "b2")
    end_turns(match, 3)
    assert not match.is_over
    end_turns(match)
    assert (match.state.winners, [side.score for side in match.state.sides]) == ((1,), [20, 80])


def test_equal_points_at_time_go_to_a_roll_off():
    match = started(PAIR, PAIR, dice=[2, 2, 1, 3, 1, 1, 6, 1])
    match.answer(CallTime())
    assert match.state.winners == (1,)


def test_bystanders_do_not_keep_a_2021_side_in_the_game():
    match = started(PAIR, force(card("Hero"), card("Extra", type="bystander")))
    knock_out(match, "b1")
    assert match.state.winners == (0,)


def test_a_concession_ends_a_game_of_two_and_not_one_of_three():
    two, three = started(PAIR, PAIR), started(PAIR, PAIR, PAIR, rules="2010")
    two.answer(Concede(0)), three.answer(Concede(0))
    assert (two.state.winners, three.is_over, three.state.active) == ((1,), False, 1)
    with pytest.raises(RefusedError):
        three.answer(Concede(0))


def test_partners_add_their_points():
    match = started(PAIR, PAIR, PAIR, PAIR, rules="2010", teams=(0, 1, 0, 1), round_limit=1)
    for victim in ("b2", "a2", "d2"):
        knock_out(match, victim)
        end_turns(match)
    end_turns(match)
    assert match.state.winners == (0, 2)


def test_a_feat_and_a_team_ability_card_are_scored_with_their_character():
    feat, badge = (
        next(each for each in TACTICS if each.name == name) for name in ("Second Wind", "Night Shift")
    )
    match = started(
        PAIR, Force("Force", (Entry(card("Hero"), assigned=(feat, badge)), Entry(card()))), rules="2010"
    )
    assert match.game.can_use("b1", "stealth")
    knock_out(match, "b1")
    assert match.state.sides[0].score == 50 + 8 + 5


def brawl(victims, at, rules="2010", teams=()):
    """Round 2 of a game of four, in which a1 has Force Blast and the victims are the second side."""
    sides = (force(card("Gust", powers=("force_blast",))), victims, PAIR, PAIR)
    match = started(*sides, rules=rules, teams=teams, game_map=field(12, 12), dice=[3])
    end_turns(match, 4)
    for figure, name in at.items():
        match.answer(Adjustment(0, figure, PlaceAt(parse_square(name))))
    return match


def scores(match):
    return [side.score for side in match.state.sides]


@pytest.mark.parametrize("rules", ["2010", "classic", "2026"])
def test_knock_back_damage_counts_as_the_last_hurt_for_a_ko_in_the_owners_turn(rules):
    """2010 rulebook, Victory Points: the last opponent to have made it take damage scores."""
    match = brawl(PAIR, {"a1": "B6", "b1": "A6"}, rules)
    act(match, "a1", "force_blast", None, "b1")
    assert match.game.figure("b1").click == 2
    end_turns(match)
    knock_out(match, "b1")
    assert scores(match) == [80, 0, 0, 0]


def test_a_partners_damage_does_not_take_the_ko_from_the_last_opponent():
    match = brawl(PAIR, {}, teams=(0, 1, 0, 1))
    for dealer in ("a1", "d1"):
        match.answer(Adjustment(0, dealer, Deal(TARGET, 1), ("b1",)))
    assert match.game.figure("b1").click == 3
    end_turns(match)
    knock_out(match, "b1")
    assert scores(match) == [80, 0, 0, 0]


@pytest.mark.parametrize("is_assigned", [True, False])
def test_a_feat_goes_to_whoever_scores_its_character_in_the_owners_turn(is_assigned):
    """2010 rulebook, Feats and Victory Points."""
    feat = next(each for each in TACTICS if each.name == "Second Wind")
    victims = Force("Force", (Entry(card(), assigned=(feat,)),)) if is_assigned else force(card(), feat)
    match = brawl(victims, {})
    match.answer(Adjustment(0, "a1", Deal(TARGET, 1), ("b1",)))
    end_turns(match)
    knock_out(match, "b1")
    assert scores(match) == [50 + 8, 0, 0, 0]


def test_equipment_that_was_free_in_the_force_scores_nothing():
    """2026 rules, 5.4 and 25.2: a defeated force is scored for what it cost."""
    blade = Card("blade", "Blade", "equipment", point_values=(10,))
    armed = Force("Force", (Entry(card(), assigned=(blade,), discount=10),))
    match = started(PAIR, armed, rules="2026")
    knock_out(match, "b1")
    assert match.state.sides[0].score == armed.points == 50


def test_a_wild_card_copies_an_alternate_team_ability():
    badge = next(each for each in TACTICS if each.name == "Night Shift")
    team = Force("Force", (Entry(card("Joker", teams=("spider_man",))), Entry(card(), assigned=(badge,))))
    match = started(team, PAIR, rules="2010")
    act(match, "a1", "spider_man")
    assert match.game.can_use("a1", "stealth")
    knock_out(match, "a2")
    assert not match.game.can_use("a1", "stealth")


def test_a_feat_of_the_whole_force_is_scored_with_its_last_character():
    feat = next(each for each in TACTICS if each.name == "Second Wind")
    match = started(PAIR, force(card(), feat), rules="2010")
    knock_out(match, "b1")
    assert match.state.sides[0].score == 50 + 8


def test_a_feat_of_the_whole_force_is_not_scored_on_a_concession_or_with_another_force():
    feat = next(each for each in TACTICS if each.name == "Second Wind")
    match = started(force(card(), feat), force(card(), feat), PAIR, force(card(), feat), rules="2010")
    match.answer(Concede(1))
    knock_out(match, "c1"), knock_out(match, "c2")
    assert (match.state.sides[0].score, len(match.state.pieces)) == (100, 2)
    assert not match.game.figure("b1").is_on_map


@pytest.mark.parametrize("rules", ["2021", "2026", "2010", "classic"])
def test_a_concession_scores_nothing(rules):
    match = started(PAIR, force(card(), card()), rules=rules)
    knock_out(match, "b1")
    match.answer(Concede(1))
    assert (match.state.sides[0].score, ending(match)) == (50, "concession")


def test_a_force_of_bystanders_alone_is_not_beaten_at_once():
    assert not started(PAIR, force(card(type="bystander"))).is_over


def test_the_reason_for_a_win_is_given():
    on_time, on_points = started(PAIR, PAIR), started(PAIR, PAIR, round_limit=1)
    tied = started(PAIR, PAIR, dice=[6, 6, 1, 1])
    knock_out(on_time, "b2"), knock_out(on_points, "b2")
    on_time.answer(CallTime()), tied.answer(CallTime()), end_turns(on_points, 2)
    assert [ending(each) for each in (on_time, on_points, tied)] == ["time", "points", "roll_off"]


def test_when_the_last_figures_fall_together_the_higher_score_wins():
    match = started(force(card(points=30)), force(card(points=40)))
    match.answer(Adjustment(0, "a1", KnockOut(TARGET), ("a1", "b1")))
    assert (match.state.winners, ending(match)) == ((0,), "points")


def test_twenty_mission_points_win():
    match = started(PAIR, PAIR)
    for points, is_over in ((19, False), (1, True)):
        change_counter(match.game, side_key(1), MISSION_POINTS, points)
        end_turns(match)
        assert match.is_over == is_over
    assert (match.state.winners, ending(match)) == ((1,), "mission_points")


def test_a_concession_in_the_middle_of_an_action_ends_the_game_there():
    match = started(PAIR, PAIR)
    match.answer(Act("a1", "move"))
    match.answer(Concede(0))
    assert (match.decision, match.state.winners) == (None, (1,))


@pytest.mark.parametrize(
    ("answer", "problem"),
    [
        (Concede(2), "not in the game"),
        (Concede(-1), "not in the game"),
        (Adjustment(2, "a1", KnockOut(ME)), "not in the game"),
        (Adjustment(0, "z9", KnockOut(ME)), "no figure"),
        (Adjustment(0, "a1", KnockOut(TARGET), ("z9",)), "no figure"),
        (Adjustment(0, "a1", Verb()), "does nothing"),
    ],
)
def test_an_intervention_that_makes_no_sense_is_refused(answer, problem):
    with pytest.raises(RefusedError, match=problem):
        started(PAIR, PAIR).answer(answer)
