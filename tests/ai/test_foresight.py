"""What `strong` sees by looking ahead."""

from random import Random

import pytest

from clixhall.ai import make_bot
from clixhall.ai.bots import choose
from clixhall.ai.exchanges import Exchanges
from clixhall.ai.forecast import Forecast
from clixhall.ai.strong import Strong
from clixhall.board.squares import distance
from clixhall.engine.decisions import PASS
from clixhall.play.plans import Plan
from tests.ai.test_judgement import play_turn
from tests.fixtures.positions import ours, position, theirs

FIELD = {"rows": ["." * 20] * 5}


def first_move(**figures):
    return make_bot("strong").choose(position(map=FIELD, figures=figures))


def replies(**figures):
    """The harm that is forecast for the opponent's next two turns, and the wounds of `me`."""
    survey = Strong().survey(position(map=FIELD, figures=figures)).survey
    turns = Forecast(survey, Exchanges(survey)).run((), 3)[1]
    return turns[0].harm, turns[2].harm, survey.profile(survey.friends[0]).wounds


def test_a_forecast_gives_an_attack_its_odds_and_heeds_tokens():
    me = ours("A1", damage=0, speed=0)
    first, second, wounds = replies(me=me, foe=theirs("B1", tokens=1))
    assert first == pytest.approx((20 * wounds[2] + wounds[3]) / 36)
    assert second == 0
    first, second, _ = replies(me=me, foe=theirs("B1", tokens=2))
    assert first == 0
    assert second > 0


def test_a_forecast_knows_that_an_engaged_figure_cannot_shoot():
    gunner, me = theirs("F1", range=8), ours("A1", click=8, damage=0)
    free = replies(me=me, gunner=gunner, wall=ours("F5", defense=30, damage=0))[0]
    held = replies(me=me, gunner=gunner, wall=ours("F2", defense=30, damage=0))[0]
    assert held < free / 10


def test_it_waits_outside_a_charge_and_inside_its_own():
    figures = {
        "me": ours("A3", powers=["charge"], speed=12),
        "foe": theirs("P3", powers=["charge"], speed=8),
    }
    after = play_turn(position(map=FIELD, figures=figures), "strong")
    assert distance(after["me"].at, after["foe"].at) in (6, 7)


def test_it_attacks_the_foe_that_is_about_to_act():
    foes = {"spent": theirs("A1", click=7, tokens=2), "fresh": theirs("C1", click=7)}
    assert first_move(me=ours("B1"), **foes).targets == ("fresh",)


def test_it_knocks_a_foe_off_its_best_clicks_and_not_onto_them():
    fierce, meek = [{"damage": 4, "attack": 12}] * 2, [{"damage": 1, "attack": 8}] * 4
    foes = {
        "waxing": theirs("A1", dial=meek[:2] + fierce + meek[:2], tokens=2),
        "waning": theirs("C1", dial=fierce + meek, tokens=2),
    }
    assert first_move(me=ours("B1"), **foes).targets == ("waning",)


def test_it_perplexes_its_range_to_reach_a_foe():
    figures = {"me": ours("A1", range=6, speed=0, powers=["perplex"]), "foe": theirs("H1", speed=0)}
    assert play_turn(position(map=FIELD, figures=figures), "strong")["foe"].click == 3


def test_it_perplexes_a_shooter_out_of_range():
    move = first_move(me=ours("A1", tokens=2, powers=["perplex"]), foe=theirs("G1", range=6))
    assert (move.targets, move.value, move.by) == (("foe",), "range", -1)


def test_it_outwits_the_power_that_would_bring_a_foe_into_reach():
    foe = theirs("E1", powers=["charge", "blades_claws_fangs", "perplex"])
    assert first_move(me=ours("A1", tokens=2, powers=["outwit"]), foe=foe).power == "charge"


def test_it_picks_up_an_object_as_it_charges():
    figures = {"me": ours("A1", powers=["charge"]), "foe": theirs("F1")}
    match = position(map=FIELD, figures=figures, objects=[{"kind": "light", "at": "D2"}])
    assert play_turn(match, "strong")["foe"].click == 4


def test_it_throws_a_friend_into_reach():
    figures = {
        "mover": ours("A1", powers=["telekinesis"], speed=0),
        "bruiser": ours("A2", speed=2, damage=4),
        "foe": theirs("H3", speed=0),
    }
    assert play_turn(position(figures=figures), "strong")["foe"].click == 5


@pytest.mark.parametrize(("tokens", "is_kept"), [(0, True), (2, False)])
def test_it_keeps_a_reroll_for_a_weightier_attack_to_come(tokens, is_kept):
    figures = {
        "weak": ours("A1", damage=1, powers=["probability_control"]),
        "mighty": ours("C1", damage=6, tokens=tokens),
        "foe": theirs("B1"),
    }
    match = position([1, 2], figures=figures)
    match.play(Plan("weak", "close", targets=("foe",)))
    assert (make_bot("strong").choose(match) == PASS) == is_kept


def test_with_hidden_dials_it_does_not_read_the_clicks_to_come():
    def target(left, right, hide_dials):
        foes = {"left": theirs("A1", dial=left, tokens=2), "right": theirs("C1", dial=right, tokens=2)}
        match = position(figures={"me": ours("B1"), **foes})
        return choose("strong", match, Random(0), hide_dials=hide_dials).targets

    waxing, waning = ([{"damage": 2}] * 2 + [{"damage": later}] * 4 for later in (4, 1))
    assert target(waxing, waning, False) != target(waning, waxing, False)
    assert target(waxing, waning, True) == target(waning, waxing, True)
