"""Where a procedure's rule begins and ends, in positions that the cases cannot set up."""

from dataclasses import replace

import pytest

from clixhall.board.squares import parse_square
from clixhall.effects.flow import steps
from clixhall.effects.motion import KnockBack, Move
from clixhall.effects.selectors import ME, OPPOSING
from clixhall.effects.verbs import KnockOut, RemoveToken
from clixhall.engine.actions import offers
from clixhall.engine.decisions import Act, EndTurn, Route
from clixhall.engine.hooks import Action, Cant, Grant
from clixhall.engine.nodes import Changes
from clixhall.engine.referee import Concede
from clixhall.engine.terms import Ban, Cost
from clixhall.model import events as e
from clixhall.model.cards import CardText
from clixhall.model.maps import open_field
from clixhall.model.state import Ending, Piece, Zone
from tests.editions import kit as whole
from tests.engine.kit import HIT, apart, apply, duel, events, give, lying
from tests.fixtures.stages import Stage, card, gear


def field(*rows):
    """A 16 x 16 map that begins with these rows."""
    return replace(open_field(16, 16), rows=tuple(row.ljust(16, ".") for row in (*rows, *[""] * 16)[:16]))


def test_the_turn_cannot_be_ended_in_the_middle_of_an_action():
    stage = give(duel(foe="E3"), "hero", Grant("charge"))
    stage.match.answer(Act("hero", "charge"))
    stage.match.answer(Route(parse_square("D3")))
    assert stage.match.decision.purpose == "follow_up" and stage.match.decision.refusal(EndTurn())


def test_only_a_free_action_is_made_dearer():
    stage = give(duel(), "hero", Grant("perplex"), Cant(Ban.FREE_USE))
    costs = {each.name: each.cost for each in offers(stage.game, "hero")}
    assert (costs["perplex"], costs["move"], costs["close"]) == (Cost.POWER, Cost.MOVE, Cost.CLOSE)


@pytest.mark.parametrize(("foe", "reaches"), [("C11", True), ("C12", False)])
def test_a_changed_minimum_range_replaces_the_usual_one(foe, reaches):
    assert (
        give(apart(foe=foe), "hero", Grant("outwit", Changes(minimum_range=8))).can("hero", "outwit")
        is reaches
    )


def test_an_attack_is_open_when_only_card_text_gives_it_targets():
    text = "When Zed makes a close attack, he may target all opposing characters within 3 squares."
    stage = Stage(zed=("C3", card("Zed", text)), foe="C6")
    assert stage.can("zed", "close") and stage.do("zed", "close", dice=HIT)["foe"].click == 3


SPOTTED = "When Zed makes a range attack, he may count range and draw lines of fire from the square of a {}."


@pytest.mark.parametrize(("pal", "click"), [("F7", 3), ("P16", 1)])
def test_a_clear_line_from_another_square_takes_away_the_cover(pal, click):
    zed = card("Zed", SPOTTED.format("friendly character"))
    stage = Stage(zed=("C3", zed), pal=pal, foe="C7", game_map=field("", "", "", "", "..h"))
    assert stage.do("zed", "range", dice=HIT)["foe"].click == click


def test_of_two_texts_that_give_a_line_the_clearer_counts():
    texts = (SPOTTED.format(f"friendly character with the {each} keyword") for each in ("Spy", "Robot"))
    stage = Stage(
        zed=("C3", card("Zed", *texts)),
        spy=("F7", card("Spy", keywords=("Spy",))),
        robot=("A7", card("Robot", keywords=("Robot",))),
        foe="C7",
        game_map=field("", "", "", "", "..#", "", "....h"),
    )
    assert stage.do("zed", "range", dice=HIT)["foe"].click == 3


def test_one_that_is_ko_is_not_healed():
    stage = Stage(
        zed=("C3", card("Zed", "FREE: KO Zed, then heal Zed 2 clicks."), {"click": 4}), pal="A1", foe="H8"
    )
    assert stage.do("zed")["zed"].zone is Zone.KO and not events(stage, e.Healed)


def test_no_token_is_removed_from_one_that_has_none():
    assert not events(apply(duel(), "hero", RemoveToken(ME)), e.TokensChanged)


def test_a_knock_back_of_no_squares_asks_and_does_nothing():
    stage = give(
        apart(), "hero", Grant("may:steer_knock_back"), Action(Cost.FREE, KnockBack(OPPOSING, 0), "tap")
    )
    assert stage.do("hero", "tap").at("foe") == "C7" and not events(stage, e.Placed)


@pytest.mark.parametrize(("until", "left"), [(Ending.NEXT_TURN, 0), (Ending.GAME, 1)])
def test_only_an_effect_for_the_game_stays_on_a_figure_that_leaves_the_map(until, left):
    stage = give(duel(pal="A1"), "hero", Grant("stealth"), until=until)
    assert len(apply(stage, "hero", KnockOut(ME)).state.lasting) == left


def test_destroying_an_object_is_told_from_destroying_terrain():
    zed = card("Zed", "Modify damage +1.", "When Zed destroys an object, give Zed a Luck token.")
    stage = Stage(zed=("A2", zed), foe="H8", pieces=[lying("light", "B2")], game_map=field("#"))
    assert stage.do("zed", "close_destroy", "A1").state.counter("zed", "Luck") == 0
    assert stage.next_turn().do("zed", "close_destroy", "B2").state.counter("zed", "Luck") == 1


def test_a_text_is_known_by_its_name_or_by_its_card():
    named, plain = CardText("FREE: Heal Zed 1 click.", name="Rest"), CardText("POWER: Heal Zed 2 clicks.")
    stage = Stage(zed=("C3", card("Zed", named, plain)), foe="H8")
    texts = [each.name for each in offers(stage.game, "zed") if each.name.startswith("text:")]
    assert [stage.game.ability_name(each).render("en") for each in texts] == ["Rest", "Zed's card"]


def test_telekinesis_moves_a_special_object_unless_it_is_immobile():
    def is_movable(*keyphrases):
        piece = lying("light", "C4", card=gear("Urn", type="object", keyphrases=keyphrases))
        stage = give(apart(pieces=[piece], rules="2010", foe="P16"), "hero", Grant("telekinesis"))
        return stage.can("hero", "telekinesis")

    assert is_movable() and not is_movable("immobile")


def test_of_three_sides_one_that_is_out_leaves_the_map():
    match = whole.begin(*(whole.force(whole.card(name)) for name in "ABC"), dice=[6, 6, 3, 3, 1, 1])
    whole.set_up(match)
    match.answer(Concede(2))
    assert [each.is_on_map for each in match.state.figures.values()] == [True, True, False]


def test_what_waits_at_the_beginning_of_a_turn_is_resolved_before_any_action():
    zed = card("Zed", "At the beginning of your turn, after resolutions give Zed a Luck token.")
    stage = Stage(zed="A1", foe=("H8", zed))
    assert stage.end_turn().state.counter("foe", "Luck") == 1


def test_one_break_away_serves_every_move_of_an_action():
    twice = Action(Cost.POWER, steps(Move(1), Move(3)), "dart")
    stage = give(duel(), "hero", twice).do("hero", "dart", "C2", "A2", dice=[6])
    assert stage.at("hero") == "A2" and len(events(stage, e.BreakAwayTried)) == 1


@pytest.mark.parametrize(("name", "is_left"), [("", False), ("dumpster", True)])
def test_only_a_sturdy_object_outlasts_its_use(name, is_left):
    piece = Piece("it", "heavy", holder="hero", name=name)
    stage = Stage(
        hero=("C3", card("Hero", powers=["super_strength"])), foe="D3", pieces=[piece], rules="classic"
    )
    assert bool(stage.do("hero", "close_object", dice=HIT).state.pieces) is is_left
