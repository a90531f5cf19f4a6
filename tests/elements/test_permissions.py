"""A permission is only a name, so each that can be granted must be one that some rule asks for."""

import re
from contextlib import suppress
from pathlib import Path

import pytest

import clixhall.cardtext
from clixhall.board.squares import parse_square
from clixhall.cardtext import Status, read
from clixhall.cardtext.entries import fit_clause
from clixhall.cardtext.readings import notation
from clixhall.cardtext.syntax import Unread
from clixhall.effects.elements.permissions import PERMISSIONS, PREFIX
from clixhall.effects.selectors import Friendly
from clixhall.engine.decisions import Act, Route
from clixhall.engine.game import Game
from clixhall.engine.hooks import Grant, Others
from clixhall.language import InputError
from clixhall.model.cards import Card, CardText
from clixhall.model.powers import SLOTS, STANDARD_POWERS
from tests.fixtures.stages import Stage, card, gear


def stage(*texts, powers=(), foe=None, rules="2021", **more):
    return Stage(
        zed=("C3", card("Zed", *texts, powers=powers, **more), {"click": 4}),
        pal=("B3", card("Pal", points=90, keyphrases=("flight",)), {"click": 4, "tokens": 1}),
        far=("C5", card("Far", points=90), {"click": 4, "tokens": 1}),
        foe=("D3", foe or card("Foe")),
        foe2=("F6", card("Other")),
        rules=rules,
    )


def alone(power, rules="2021"):
    return Stage(
        zed=("C3", card("Zed", powers=[power]), {"click": 4}),
        pal=("B3", card("Pal"), {"click": 4}),
        far=("C5", card("Far"), {"click": 4}),
        foe="F3",
        rules=rules,
    )


def play_all_that_asks():
    attacking = ("blades_claws_fangs", "steal_energy")
    stage(powers=attacking).do("zed", "close", "foe")
    for power in attacking:
        alone(power).do("zed", "range", "foe")
    stage(powers=["poison"]).do("zed", "poison")
    stage(powers=["poison"]).do("zed", "move", "C2").can("zed", "poison")
    stage(powers=["leadership"]).do("pal", "move", "B2").do("far", "move", "C6").next_turn(dice=[6])
    stage(powers=["mastermind"]).end_turn().do("foe", "close", "zed")
    stage(powers=["support"]).can("zed", "support")
    stage(powers=["force_blast"]).do("zed", "force_blast", "foe")
    stage(powers=["probability_control"]).do("zed", "close", "foe", "probability_control")
    alone("support").do("zed", "support", "pal")
    for rules in ("2021", "2010"):
        alone("perplex", rules).do("zed", "perplex", "pal")
    specials = (CardText(f"Modify {slot} +1.", type=slot, name=slot) for slot in SLOTS)
    versatile = card("Foe", *specials, powers=[each for each in STANDARD_POWERS if each != "stealth"])
    for foe in (versatile, card("Foe", powers=["stealth"])):
        limited = CardText(
            "Narrow.", reading="outwit may:outwit_limited may:outwit_charge may:outwit_stealth"
        )
        stage(limited, foe=foe).do("zed", "outwit", "foe")
    stage(powers=["outwit"], foe=card("Foe", powers=["charge"]), rules="2010").do("zed", "outwit", "foe")
    alone("mind_control", "2010").do("zed", "mind_control", "foe")
    alone("penetrating_psychic_blast", "2010").do("zed", "penetrating_psychic_blast", "foe")
    stage(powers=["exploit_weakness"], rules="2010").do("zed", "exploit_weakness", "foe")
    stage(powers=["pulse_wave"]).can("zed", "pulse_wave")
    stage().do("zed", "close", "foe", dice=(1, 1))
    carrying = stage(keyphrases=("flight",), rules="2010")
    carrying.match.answer(Act("zed", "move"))
    assert carrying.match.decision.refusal(Route(parse_square("C2"), carry=("pal",)))
    carried = Stage(zed=("C3", card("Zed", "Passenger: 1.")), pal="B3", foe="H8")
    carried.match.answer(Act("zed", "move"))
    carried.match.answer(Route(parse_square("C5"), carry=("pal",)))
    carried._answer([]).can("pal", "move")
    stage(keyphrases=("flight",), rules="classic").can("zed", "soaring")
    stage("Zed may start the game with the Cape equipped.", companions=(gear("Cape"),))
    stage("Zed can't attack opposing characters except via Colossal Retaliation.").can("zed", "close")


def test_the_rules_ask_for_every_permission(monkeypatch):
    asked, can_use = set(), Game.can_use

    def spy(game, figure, ability, *about):
        asked.add(ability)
        return can_use(game, figure, ability, *about)

    monkeypatch.setattr(Game, "can_use", spy)
    play_all_that_asks()
    assert PERMISSIONS - asked <= {"may:stop_always", "may:keep_other_powers"}


def test_the_permission_that_is_read_from_the_dial_stops_damage():
    def click_after(*reading):
        zed = card(
            "Zed", *(CardText("Hold on.", reading=each) for each in reading), "FREE: Deal Zed 3 damage."
        )
        return Stage(zed=("C3", zed), foe="H8").do("zed")["zed"].click

    assert (click_after("stop may:stop_always"), click_after("stop")) == (2, 4)


def test_the_permission_that_denials_ask_for_keeps_other_powers():
    def has_charge(text):
        foe = card("Foe", CardText(text, type="defense", name="Steady"), powers=["charge"])
        played = stage(powers=["outwit"], foe=foe)
        played.match.answer(Act("zed", "outwit"))
        with suppress(AssertionError):  # Charge may not be on offer
            played._answer(["foe", "charge"])
        return played.game.can_use("foe", "charge")

    assert (has_charge("Foe's other powers can't be countered."), has_charge("Toughness.")) == (True, False)


def test_the_grammar_and_the_shipped_readings_name_only_known_permissions():
    files = (
        each for each in Path(clixhall.cardtext.__file__).parent.rglob("*") if each.suffix in (".py", ".txt")
    )
    named = {name for each in files for name in re.findall(rf"{PREFIX}\w+\b(?!\{{)", each.read_text("utf-8"))}
    assert named and named <= PERMISSIONS


def test_a_misspelt_permission_in_a_reading_is_refused_with_the_right_one():
    with pytest.raises(InputError, match="did you mean may:heal_past_start"):
        notation.read("may:heal_passed_start")
    assert read(Card("z", "Zed"), CardText("Mend.", reading="may:mend")).status is Status.BY_HAND


def test_a_clause_that_grants_an_unknown_permission_is_unread():
    with pytest.raises(Unread, match="permission"):
        fit_clause(Card("z", "Zed"), CardText("Mend."), (Others(Friendly(), (Grant("may:mend"),)),))
