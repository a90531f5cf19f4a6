"""Answering, plans, undo, adjustments and saves."""

import json
from dataclasses import replace

import pytest

from clixhall.board.squares import parse_square
from clixhall.effects.by_hand import PlaceAt
from clixhall.effects.selectors import ME
from clixhall.effects.verbs import KnockOut
from clixhall.engine.decisions import PASS, Act, EndTurn, Figures, Pick, Route
from clixhall.engine.referee import Adjustment
from clixhall.judge.schema import parse_situation
from clixhall.judge.setting import build_setup
from clixhall.language import InputError
from clixhall.library.library import Library
from clixhall.model.events import Damaged, Rolled
from clixhall.play.dice import Scripted, seeded
from clixhall.play.match import Match
from clixhall.play.plans import Plan, RefusedError, Use
from clixhall.play.saves import read_save, resume, write_save

ATTACK = Plan("hero", "close", targets=("foe",))


def position(dice, hero=(), foe=(), **others):
    figures = {
        "hero": {"side": "A", "at": "B2", "powers": list(hero)},
        "foe": {"side": "B", "at": "C2", "powers": list(foe)},
    }
    return Match(build_setup(parse_situation({"figures": figures | others}), Library()), dice)


def rolls(match):
    return [each.event.faces for each in match.happenings() if isinstance(each.event, Rolled)]


def through_json(match, seed=None):
    return json.loads(json.dumps(write_save(match, seed)))


def test_the_same_attack_after_an_undo_meets_the_same_dice():
    seen = set()
    for seed in range(8):
        match = position(seeded(seed), pal={"side": "A", "at": "H8"})
        match.play(ATTACK, alone=True)
        first = rolls(match)
        match.rewind(1)
        match.play(Plan("pal", "move", to=parse_square("H9")))
        match.play(ATTACK, alone=True)
        assert rolls(match) == first and len(match.line) < len(match.history)
        seen.add(first[0])
    assert len(seen) > 3


def test_a_fork_leaves_its_match_alone():
    match = position(Scripted([]))
    fork = match.fork(Scripted([3, 4]))
    fork.play(ATTACK)
    assert (fork.game.figure("foe").click, match.game.figure("foe").click) == (3, 1)


def test_a_plan_never_answers_for_another_seat_and_goes_on_afterwards():
    match = position(Scripted([5, 3, 4]), ["charge"], ["probability_control"], far={"side": "B", "at": "B6"})
    match.play(
        Plan(
            "hero",
            "charge",
            to=parse_square("B5"),
            targets=("far",),
            use=(Use("probability_control", "foe"),),
        )
    )
    assert (match.decision.seat, match.decision.purpose) == (1, "use")
    match = Match(match.setup, match.dice, read_save(through_json(match)).history)
    match.answer(PASS)
    match.answer(PASS)
    assert match.game.figure("far").click == 3


def test_an_attacker_turned_away_may_choose_another_target():
    match = position(Scripted([6, 3, 4]), foe=["shape_change"], thug={"side": "B", "at": "C3"})
    match.play(ATTACK)
    assert (match.decision.purpose, match.decision.options) == ("retarget", ("thug",))
    match.answer(Figures(("thug",)))
    assert match.game.figure("thug").click == 3


def test_a_controlled_figure_moves_at_half_speed_attacks_and_goes_back():
    match = position(Scripted([3, 4, 3, 4]), ["mind_control"], thug={"side": "B", "at": "H2"})
    match.play(Plan("hero", "mind_control", targets=("foe",)))
    match.answer(Pick("move"))
    assert (match.decision.seat, match.decision.options.steps) == (0, 4)
    for answer in (Route(parse_square("G2")), Pick("attack"), Figures(("thug",))):
        match.answer(answer)
    assert (
        match.game.figure("thug").click,
        match.game.figure("foe").force,
        match.game.figure("foe").tokens,
    ) == (3, 1, 0)


def test_an_adjustment_in_the_middle_of_an_action_names_its_player():
    match = position(Scripted([]), thug={"side": "B", "at": "C3"})
    match.answer(Act("hero", "close"))
    entry = match.answer(Adjustment(1, "foe", KnockOut(ME)))
    assert (entry.seat, entry.happenings[0].cause.player, match.decision.purpose) == (1, 1, "targets")
    match.answer(Figures(("foe",)))
    assert match.decision.purpose == "action"


def test_an_adjustment_cannot_put_two_figures_in_one_square():
    with pytest.raises(RefusedError, match="does not fit"):
        position(Scripted([])).answer(Adjustment(0, "hero", PlaceAt(parse_square("C2"))))


def test_damage_names_the_ability_that_dealt_it():
    match = position(Scripted([]), ["poison"])
    happenings = match.play(Plan("hero", "poison")).happenings
    (cause,) = [each.cause for each in happenings if isinstance(each.event, Damaged)]
    assert (cause.figure, cause.ability) == ("hero", "poison")


def test_an_open_action_that_the_rules_now_play_differently_is_begun_again():
    match = position(seeded(1), foe=["probability_control"])
    match.play(ATTACK)
    first, opened = match.history
    recorded = replace(opened, happenings=opened.happenings[1:])
    resumed = Match(match.setup, seeded(1), [first, recorded])
    assert (resumed.history[-1].is_repair, resumed.decision.purpose) == (True, "action")
    resumed.play(ATTACK)
    assert rolls(resumed) == rolls(match)


def test_a_save_holds_its_seed_only_when_asked():
    match = position(seeded("secret"))
    assert "secret" not in json.dumps(write_save(match))
    assert read_save(through_json(match, "secret")).seed == "secret"


@pytest.mark.parametrize(
    ("damage", "problem"),
    [
        (lambda save: [], "not a saved"),
        (lambda save: save | {"version": 99}, "cannot read"),
        (lambda save: save | {"version": -5}, "cannot read"),
        (lambda save: save | {"history": [{"answers": [{"is": "Nonsense"}]}]}, r"history\[0\].answers\[0\]"),
        (lambda save: save | {"history": save["history"][1:]}, "damaged"),
        (lambda save: save | {"setup": save["setup"] | {"rules": "1999"}}, "1999"),
    ],
)
def test_a_bad_save_is_refused_with_its_cause(damage, problem):
    match = position(seeded(1))
    match.answer(EndTurn())
    with pytest.raises(InputError, match=problem):
        resume(read_save(damage(through_json(match))))
