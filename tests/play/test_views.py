import json
from random import Random

import pytest

from clixhall.ai import make_bot, make_move
from clixhall.board.squares import parse_square
from clixhall.editions import EDITIONS
from clixhall.effects.by_hand import DestroyAt, EndEffect
from clixhall.effects.selectors import Me
from clixhall.effects.verbs import Deal
from clixhall.engine.decisions import PASS, Act
from clixhall.engine.referee import Adjustment
from clixhall.library import starter
from clixhall.model.forces import Setup
from clixhall.model.state import GameState
from clixhall.play.dice import Scripted, seeded
from clixhall.play.log import lines
from clixhall.play.match import Match
from clixhall.play.plans import Plan
from clixhall.play.previews import draft_of, preview
from clixhall.play.views import cards, view
from tests.fixtures.positions import ours, position, theirs


def figure(seen, name):
    return next(each for each in seen["figures"] if each["id"] == name)


def log(match):
    return lines(GameState(match.setup), match.happenings())


def test_only_the_seat_that_must_answer_gets_the_prompt():
    match = position(figures={"hero": ours("A1"), "foe": theirs("D1")})
    assert [view(match, seat)["prompt"] is not None for seat in (0, 1, None)] == [True, False, False]


def test_prompts_say_who_is_knocked_back_and_what_mastermind_does():
    foes = {"boss": theirs("B1", powers=["mastermind"], points=90), "thug": theirs("B2", points=10)}
    match = position(figures={"hero": ours("A1", attack=20), **foes})
    match.dice = Scripted([4, 4])
    match.play(Plan("hero", "close", targets=("boss",)))
    assert view(match, 1)["prompt"]["notes"][-1].startswith("May pass an opposing hit")
    match.answer(PASS)
    assert view(match, 0)["prompt"]["text"] == "Knock boss back how many squares?"


def test_a_modified_value_and_a_lost_power_show_their_sources():
    figures = {
        "sage": ours("A1", powers=["perplex"]),
        "spy": ours("A2", powers=["outwit"]),
        "foe": theirs("D1", powers=["toughness"]),
    }
    match = position(figures=figures)
    assert view(match, 0)["prompt"]["unused"] == ["actions (3)", "Outwit", "Perplex"]
    match.play(Plan("sage", "perplex", targets=("foe",), value="defense", by=-1))
    match.play(Plan("spy", "outwit", targets=("foe",), power="toughness"))
    foe = figure(view(match, 0), "foe")
    defense = foe["values"][2]
    assert (defense["printed"], defense["value"], defense["terms"]) == (17, 16, ["−1 Perplex of sage"])
    assert (defense["name"], defense["lost"]) == ("Toughness", True)
    assert foe["notes"][1].startswith("cannot use Toughness (Outwit of spy)")
    assert view(match, 0)["prompt"]["unused"] == ["actions (3)"]


def test_a_reroll_prompt_gives_the_dice_and_the_odds():
    match = position(
        [1, 3], figures={"hero": ours("A1", powers=["probability_control"]), "foe": theirs("A2")}
    )
    match.answer(Act("hero", "close"))
    prompt = view(match, 0)["prompt"]
    assert prompt["dice"] == [1, 3]
    assert prompt["notes"] == ["hero rolled 4 for attack and needs 7: a failure. A new roll succeeds 58%."]


def test_hidden_dials_hide_an_opponents_other_clicks_and_nothing_of_ones_own():
    secret = [{"attack": 9}, {"attack": 13, "powers": ["pulse_wave"]}]
    match = position(figures={"hero": ours("A1"), "foe": theirs("D1", dial=secret)})
    seen, known = view(match, 0, hide_dials=True), cards(match, 0, hide_dials=True)
    assert "pulse_wave" not in json.dumps([seen, known])
    assert (figure(seen, "foe")["health"], figure(seen, "foe")["values"][1]["value"]) == (None, 9)
    assert known[figure(seen, "hero")["card"]]["dials"]
    assert "pulse_wave" in json.dumps(cards(match, 1, hide_dials=True))


def test_the_log_gives_the_dice_each_modifier_and_the_reducer():
    figures = {
        "hero": ours("A1", damage=3),
        "foe": theirs("A2", defense=15, powers=["combat_reflexes"]),
        "other": theirs("H8"),
    }
    match = position([4, 5], figures=figures)
    match.answer(Act("hero", "close"))
    assert [(line["text"], line["dice"], line["details"]) for line in log(match)[-4:]] == [
        ("hero: Close attack", [], []),
        ("hero rolls 9 to attack, needing 7.", [4, 5], []),
        ("Hit: foe.", [], ["attack 10 against defense 17 (15, +2 Combat Reflexes)"]),
        ("foe takes 3 damage.", [], []),
    ]


@pytest.mark.parametrize(("face", "result"), [(4, "a failure"), (5, "a success")])
def test_the_log_says_whether_a_roll_succeeded(face, result):
    match = position([5, 6, face], figures={"hero": ours("A1"), "foe": theirs("A2", powers=["super_senses"])})
    match.answer(Act("hero", "close"))
    told = [line["text"] for line in log(match)]
    assert f"foe rolls {face} for Super Senses, needing 5: {result}." in told


def test_outwit_marks_the_powers_that_its_target_has_and_is_certain_once_one_is_chosen():
    match = position(
        figures={"spy": ours("A1", powers=["outwit"]), "foe": theirs("A2", powers=["toughness"])}
    )
    steps = [Act("spy", "outwit")]
    asked = preview(match, steps, "foe")
    assert [each["key"] for each in asked["stages"][-1]["options"] if each["is_current"]] == ["toughness"]
    assert not asked["is_certain"]
    assert preview(match, draft_of(match, Plan("spy", "outwit", targets=("foe",), power="toughness")))[
        "is_certain"
    ]
    assert not preview(match, [Act("spy", "close")])["is_certain"]


def test_the_log_says_who_changed_the_game_by_hand():
    match = position(figures={"hero": ours("A1"), "foe": theirs("D1", powers=["toughness"])})
    match.answer(Adjustment(0, "foe", Deal(Me(), 3)))
    last = log(match)[-1]
    assert (last["kind"], last["text"]) == ("hand", "By hand, A: foe takes 2 damage.")
    assert last["details"] == ["3 dealt, reduced by Toughness"]


def test_the_log_tells_of_an_effect_ended_by_hand():
    match = position(figures={"sage": ours("A1", powers=["perplex"]), "foe": theirs("D1")})
    match.play(Plan("sage", "perplex", targets=("sage",), value="attack", by=1))
    match.answer(Adjustment(0, "sage", EndEffect(*match.state.lasting)))
    assert log(match)[-1]["text"] == "By hand, A: sage loses this: attack +1 (Perplex)."


def test_destroying_an_empty_square_by_hand_is_refused():
    match = position(figures={"hero": ours("A1"), "foe": theirs("D1")})
    refusal = Adjustment(0, "hero", DestroyAt(parse_square("C3"))).refusal(match.game)
    assert str(refusal) == "There is nothing to destroy at C3."


@pytest.mark.parametrize("rules", EDITIONS)
def test_every_decision_of_a_game_can_be_shown_and_drafted_and_none_tells_the_seed(rules):
    forces = Random(rules).sample([force for force in starter.forces().values() if force.points > 200], 2)
    setup = Setup(tuple(forces), rules, starter.maps()["hall/lantern_square"], round_limit=6)
    match, bots = Match(setup, seeded("a-secret-seed")), [make_bot("quick", 1), make_bot("random", 2)]
    while decision := match.decision:
        move = bots[decision.seat].choose(match)
        drafted = preview(match, draft_of(match, move))
        assert not drafted["refusal"]
        assert "a-secret-seed" not in json.dumps([view(match, decision.seat), drafted])
        make_move(match, move)
    assert log(match)[-1]["kind"] == "end"
    assert view(match, None)["ending"]
