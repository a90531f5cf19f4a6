"""The rarer verbs, triggers and conditions, each on invented text, do in play what they say.

Zed stands in C3 on click 4. A friend is in B3 and a foe in D3, and another foe is in C7.
"""

from dataclasses import replace

import pytest

from clixhall.board.squares import parse_square, square_name
from clixhall.effects import by_hand
from clixhall.effects.selectors import ME
from clixhall.engine.decisions import Act, EndTurn, Pick, Route
from clixhall.engine.referee import Adjustment
from clixhall.model.cards import CardText
from clixhall.model.events import AreaChosen, TurnBegan
from clixhall.model.state import Piece, Zone
from tests.fixtures.stages import Stage, bystander, card

HIT, MISS = (4, 5), (1, 2)
HOMES = (AreaChosen(0, (parse_square("A1"),)), AreaChosen(1, (parse_square("H8"),)))


def stage(text, powers=(), foe=(), at="C3", **more):
    return Stage(
        zed=(at, card("Zed", text, powers=powers), {"click": 4}),
        pal=("B3", card("Pal", keywords=("Spy",)), {"click": 4}),
        foe=("D3", card("Foe", powers=foe)),
        foe2=("C7", card("Far", keywords=("Robot",))),
        **more,
    )


def written(reading):
    return CardText("Words that no grammar reads.", reading=reading)


def lying(kind, *squares):
    return [Piece(at, kind, parse_square(at)) for at in squares]


def where(played, kind):
    return sorted(square_name(each.at) for each in played.state.pieces.values() if each.kind == kind)


# Verbs


@pytest.mark.parametrize(
    ("text", "answers", "left"),
    [
        ("FREE: Destroy an adjacent piece of blocking terrain.", ["C2"], ["C4", "E5", "H8"]),
        ("FREE: Destroy all adjacent blocking terrain.", [], ["E5", "H8"]),
        ("FREE: Destroy a piece of blocking terrain within 2 squares.", ["E5"], ["C2", "C4", "H8"]),
        ("FREE: Destroy all blocking terrain within 2 squares.", [], ["H8"]),
    ],
)
def test_terrain_is_destroyed_only_within_reach(text, answers, left):
    played = stage(text, pieces=lying("blocking", "C2", "C4", "E5", "H8"))
    assert where(played.do("zed", "text", *answers), "blocking") == left
    assert not stage(text).can("zed")


def test_one_die_is_rerolled_and_the_other_stands():
    text = "When Zed attacks, you may reroll one die of the attack roll."
    assert stage(text).do("zed", "close", "foe", "text", "1", dice=(1, 4, 3))["foe"].click == 3
    assert stage(text).do("zed", "close", "foe", "text", "1", dice=(1, 4, 2))["foe"].click == 1


def test_a_chosen_keyword_is_the_one_gained():
    text = (
        "FREE: Choose a keyword. Zed has that keyword this turn."
        " // If Zed has the Robot keyword, she can use Toughness."
    )
    assert stage(text).do("zed", "text", "Robot").game.can_use("zed", "toughness")
    assert not stage(text).do("zed", "text", "Spy").game.can_use("zed", "toughness")


def test_a_later_step_that_is_optional_has_two_outcomes():
    text = written("action(free, [heal(me, 1), may(give_token(me), heal(me, 2), deal(me, 1))])")
    agreed, declined = stage(text).do("zed", "text", "text")["zed"], stage(text).do("zed")["zed"]
    assert [(each.click, each.tokens) for each in (agreed, declined)] == [(1, 1), (4, 0)]


def test_an_unread_clause_pauses_the_game_at_its_time():
    zed = replace(card("Zed"), texts=(CardText("At the end of your turn, juggle three eggs."),))
    match = Stage(zed=("C3", zed), foe="H8").match
    match.answer(EndTurn())
    assert match.decision.purpose == "reminder"
    match.answer(Pick("done"))
    assert (match.decision.purpose, match.state.active) == ("action", 1)


def test_only_what_can_be_targeted_is():
    text = "FREE: Target an adjacent opposing character. Deal that character 1 damage."
    assert stage(text).do("zed")["foe"].click == 2
    hidden = card("Foe", written("cant(targeted)"))
    assert not Stage(zed=("C3", card("Zed", text)), foe=("D3", hidden)).can("zed")


# Conditions, selectors and amounts


@pytest.mark.parametrize(
    ("condition", "yes", "no"),
    [
        ("Zed is closer to her starting area than to any other starting area", "C3", "G6"),
        ("Zed is closer to an opponent's starting area than her own", "G6", "C3"),
        ("Zed occupies your starting area", "A1", "H8"),
        ("Zed occupies an opponent's starting area", "H8", "A1"),
        ("Zed occupies any starting area", "H8", "C3"),
    ],
)
def test_where_a_figure_stands_gates_a_grant(condition, yes, no):
    played = (stage(f"If {condition}, Zed can use Toughness.", at=at, events=HOMES) for at in (yes, no))
    assert [each.game.can_use("zed", "toughness") for each in played] == [True, False]


@pytest.mark.parametrize(("kind", "holds"), [("heavy", True), ("light", False)])
def test_the_kind_of_object_held_is_told(kind, holds):
    played = stage(
        "If Zed is holding a heavy object, she can use Toughness.",
        ["super_strength"],
        pieces=[Piece("it", kind, holder="zed")],
    )
    assert played.game.can_use("zed", "toughness") is holds


def test_a_shared_name_is_told():
    zed = card("Zed", "Other characters with the same name as Zed can use Toughness.")
    played = Stage(zed=("C3", zed), twin=("A1", card("Zed", number="2")), pal="B3", foe="H8")
    assert [played.game.can_use(each, "toughness") for each in ("twin", "pal")] == [True, False]


def test_the_first_turn_ends():
    played = stage("During your first turn, Zed modifies speed +2.", events=[TurnBegan(0, 1)])
    assert (played.value("zed", "speed"), played.next_turn().value("zed", "speed")) == (10, 8)


def test_damage_is_counted_in_squares():
    played = stage(written("action(free, [choose(opposing), deal(chosen, distance(chosen))])"))
    assert played.do("zed", "text", "foe2")["foe2"].click == 5


def test_named_tokens_are_an_amount():
    played = stage(written("action(free, [change_counter(me, Grit, 2), heal(me, counter(Grit))])"))
    assert played.do("zed")["zed"].click == 2


def test_only_a_roll_that_would_miss_is_rerolled():
    text = "When Zed would miss with an attack, you may reroll the attack roll."
    assert stage(text).do("zed", "close", "foe", "text", dice=MISS + HIT)["foe"].click == 3
    with pytest.raises(AssertionError, match="text"):
        stage(text).do("zed", "close", "foe", "text", dice=HIT)


def test_only_a_roll_that_shows_the_face_is_rerolled():
    text = "You may reroll Zed's attack roll that includes a 1."
    assert stage(text).do("zed", "close", "foe", "text", dice=MISS + HIT)["foe"].click == 3
    with pytest.raises(AssertionError, match="text"):
        stage(text).do("zed", "close", "foe", "text", dice=(2, 3))


def test_a_trait_for_all_copies_acts_once():
    zed = card(
        "Zed",
        "For all characters with this trait, at the end of your turn, deal each opposing character 1 damage.",
    )
    assert Stage(zed=("C3", zed), twin=("A1", zed), foe="H8").end_turn()["foe"].click == 2


def test_a_lasting_effect_fixes_its_figures_as_it_begins():
    played = stage(
        written(
            "action(free, apply(me, while(is(other, figures_now([opposing, adjacent])),"
            " cant(targeting)), turn))"
        )
    ).do("zed")
    played.match.answer(Adjustment(0, "foe", by_hand.PlaceAt(parse_square("F3"))))
    played.match.answer(Adjustment(0, "foe2", by_hand.PlaceAt(parse_square("D3"))))
    assert played.do("zed", "close", dice=HIT)["foe2"].click == 3
    again = stage(played["zed"].card.texts[0]).do("zed")
    assert not again.can("zed", "close")


# Triggers


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("At the beginning of each turn, give Zed a Grit token.", [1, 2]),
        ("At the end of each turn, give Zed a Grit token.", [1, 2]),
        ("At the beginning of an opponent's turn, give Zed a Grit token.", [1, 1]),
        ("At the end of an opponent's turn, give Zed a Grit token.", [0, 1]),
        (written("when(round_begins, give_named_token(me, Grit))"), [0, 1]),
        (written("when(round_ends, give_named_token(me, Grit))"), [0, 1]),
    ],
)
def test_turns_and_rounds_are_announced(text, counts):
    played = stage(text)
    assert [played.end_turn().state.counter("zed", "Grit") for _ in range(2)] == counts


def test_being_targeted_by_a_power_sets_a_trigger_off():
    text = "When Zed is targeted by Perplex, heal her 1 click."
    assert stage(text, foe=["perplex"]).end_turn().do("foe", "perplex", "zed")["zed"].click == 3
    assert stage(text, foe=["perplex"]).end_turn().do("foe", "perplex", "foe")["zed"].click == 4


def test_being_carried_sets_a_trigger_off():
    def moved(*carried):
        zed, flier = (
            card("Zed", "When Zed is carried, heal her 1 click."),
            card("Pal", keyphrases=("flight",)),
        )
        played = Stage(zed=("C3", zed, {"click": 4}), pal=("B3", flier), foe="H8")
        played.match.answer(Act("pal", played._offers("pal", "move")[0].key))
        played.match.answer(Route(parse_square("B6"), carry=carried))
        return played._answer([])["zed"].click

    assert (moved("zed"), moved()) == (3, 4)


def test_picking_up_an_object_sets_a_trigger_off():
    def moved(pick_up):
        zed = card("Zed", "When Zed picks up an object, heal her 1 click.", powers=["super_strength"])
        played = Stage(zed=("C3", zed, {"click": 4}), foe="H8", pieces=lying("light", "C4"))
        played.match.answer(Act("zed", played._offers("zed", "move")[0].key))
        played.match.answer(Route(parse_square("C4"), pick_up=pick_up))
        return played._answer([])["zed"].click

    assert (moved(parse_square("C4")), moved(None)) == (3, 4)


def test_destroying_terrain_sets_a_trigger_off():
    text = written("action(free, destroy_terrain(yes)) when(destroys, heal(me, 1))")
    assert stage(text, pieces=lying("blocking", "C2", "C4")).do("zed")["zed"].click == 2


# What players do by hand


def adjusted(played, *verbs):
    for verb in verbs:
        played.match.answer(Adjustment(0, "zed", verb))
    return played


def test_figures_are_placed_sent_away_and_added_by_hand():
    played = adjusted(stage("Charge."), by_hand.AddFigure(bystander("Pup"), parse_square("A1")))
    assert played.made() == [("Pup", "A1")]
    assert adjusted(played, by_hand.SendTo(ME, Zone.SIDELINE)).at("zed") == "sideline"
    assert adjusted(played, by_hand.PlaceAt(parse_square("G7"))).at("zed") == "G7"


def test_pieces_are_added_moved_and_destroyed_by_hand():
    played = stage("Charge.", pieces=[*lying("light", "A1"), *lying("blocking", "A2")])
    adjusted(played, by_hand.AddPiece("water", parse_square("A5")), by_hand.DestroyAt(parse_square("A2")))
    adjusted(played, by_hand.MovePiece("A1", parse_square("A7")))
    assert [where(played, kind) for kind in ("water", "blocking", "light")] == [["A5"], [], ["A7"]]


def test_an_effect_is_ended_and_points_are_scored_by_hand():
    played = stage("FREE: Modify attack +2 this turn.").do("zed")
    assert played.value("zed", "attack") == 12
    adjusted(played, by_hand.EndEffect(next(iter(played.state.lasting))), by_hand.Score(15))
    assert (played.value("zed", "attack"), played.state.sides[0].score) == (10, 15)
