"""Winning by KO, on points, by concession, and in the scenarios."""

from dataclasses import replace

import pytest

from clixhall.board.squares import square_name
from clixhall.editions.cards import TACTICS
from clixhall.editions.classic import stand_ins
from clixhall.editions.scenarios import with_scenario
from clixhall.effects.selectors import ME
from clixhall.effects.verbs import Deal, KnockOut
from clixhall.engine.referee import Adjustment, CallTime, Concede
from clixhall.engine.terms import DamageKind
from clixhall.language import InputError
from clixhall.model.cards import Click, Dial
from clixhall.model.forces import Entry, Force, Setup
from clixhall.play.dice import Scripted
from clixhall.play.match import Match
from clixhall.play.plans import RefusedError
from tests.editions.kit import act, begin, card, end_turns, field, force, set_up

PAIR = force(card("Dear", 80), card("Cheap", 20))


def started(*forces, **terms):
    match = begin(*forces, first_player=0, **terms)
    set_up(match)
    return match


def knock_out(match, figure):
    match.answer(Adjustment(match.state.active, figure, KnockOut(ME)))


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


def test_the_beginners_game_has_no_powers_and_no_tokens_to_push():
    setup = Setup((force(*[card(powers=["toughness"])] * 3),) * 2, map=field(), first_player=0)
    match = Match(with_scenario(setup, "beginners"), Scripted([]))
    set_up(match)
    for to in ("D5", "D6", "D5"):
        act(match, "a1", "move", to)
        end_turns(match, 2)
    assert (len(match.state.figures), match.state.figures["a1"].click) == (4, 1)
    assert not match.game.can_use("a1", "toughness")


def plain_dials(big, *lengths):
    dials = tuple(Dial(tuple(Click(n, 8, 10, 17, 3) for n in range(1, length + 1))) for length in lengths)
    return replace(big, dials=dials)


def against(name, dice, *, players=1, lengths=(2, 9), **terms):
    big = plain_dials(stand_ins.GALACTUS if name == "galactus" else stand_ins.SPECTRE, *lengths)
    setup = Setup((force(card("Gunner", range=8, clicks=12)),) * players, map=field(12, 12), first_player=0)
    match = Match(with_scenario(setup, name, card=big, **terms), Scripted(dice))
    set_up(match)
    return match


def test_galactus_stands_at_the_centre_and_eats_the_world_in_time():
    match = against("galactus", [], timer=10)
    assert square_name(match.game.figure("boss").at) == "E4"
    end_turns(match, 9)
    assert match.state.counter("boss", "timer") == 1
    end_turns(match)
    assert (match.is_over, match.state.winners) == (True, ())


def test_galactus_strikes_back_only_when_damaged():
    match = against("galactus", [1, 2, 3, 4, 3, 4])
    act(match, "a1", "range", None, "boss")
    end_turns(match, 2)
    act(match, "a1", "range", None, "boss")
    assert [match.game.figure(each).click for each in ("boss", "a1")] == [3, 4]
    assert (match.game.figure("boss").tokens, match.dice.left) == (0, [])


def test_spending_a_dial_winds_the_timer_back():
    match = against("galactus", [3, 4, 4, 1, 2], dials=2)
    end_turns(match, 5)
    act(match, "a1", "range", None, "boss")
    end_turns(match)
    assert (match.game.figure("boss").dial, match.state.counter("boss", "timer")) == (1, 17)


def test_the_player_to_the_left_runs_the_strike_and_the_active_one_wins():
    match = against("galactus", [3, 4, 1, 2], players=2, lengths=(4,), by_computer=False)
    act(match, "a1", "range", None, "boss")
    assert match.state.sides[2].run_by == 1
    end_turns(match)
    match.answer(Adjustment(1, "boss", Deal(ME, 5, DamageKind.UNAVOIDABLE)))
    assert match.state.winners == (1,)


def spirits(match):
    return [figure for figure in match.game.on_map() if figure.card.id == "angry_spirit"]


def test_attacking_the_spectre_raises_a_spirit_and_damage_turns_their_dial():
    match = against("spectre", [1, 1, 1, 2, 5, 6])
    act(match, "a1", "range", None, "boss")
    (spirit,) = spirits(match)
    assert spirit.shows.powers == ("charge",)
    match.answer(Adjustment(0, spirit.id, Deal(ME, 2)))
    assert (spirits(match), match.state.counter("boss", "spirit_dial")) == ([], 4)


def test_the_spectre_attacks_after_a_quiet_round_and_its_spirits_are_limited():
    match = against("spectre", [1, 1, *[1, 2] * 200], lengths=(9,))
    end_turns(match, 6)
    assert match.state.tally("boss", "attacked").total == 5  # in round 1 its only foe is immune
    assert len(spirits(match)) == 4
    assert any(match.state.tally(each.id, "attacked").total for each in spirits(match))


def test_a_scenario_that_cannot_be_played_is_refused():
    setup = Setup((PAIR,), map=field())
    for name, terms in (("galactus", {}), ("spectre", {"dials": 4}), ("dragon", {})):
        with pytest.raises(InputError):
            with_scenario(setup, name, **terms)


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
