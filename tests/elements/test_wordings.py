"""Ways of naming markers, objects, equipment and bystanders that are already in play."""

from dataclasses import replace

import pytest

from clixhall.board.squares import parse_square, square_name
from clixhall.cardtext import Status, read
from clixhall.library.card_rules import prepared
from clixhall.model.cards import CardText
from clixhall.model.forces import Entry, Force
from clixhall.model.state import Piece
from tests.fixtures.stages import Stage, bystander, card, gear

CAPE, PUP = gear("Red Cape", number="s001"), bystander("Pup")


def piece(kind, at, **more):
    return Piece(at, kind, parse_square(at), **more)


def stage(text, *pieces, powers=(), **more):
    zed = card("Zed", text, powers=powers, companions=(CAPE, PUP))
    return Stage(zed=("C3", zed, {"click": 4}), foe="D3", pieces=pieces, **more)


def squares(played):
    return sorted(square_name(each.at) for each in played.state.pieces.values() if each.at is not None)


OWN, OTHERS = {"maker": "zed"}, {"maker": "foe"}
SMOKE, BARRIER = {"ability": "smoke_cloud"}, {"ability": "barrier"}


@pytest.mark.parametrize(
    ("condition", "yes", "no"),
    [
        (
            "occupies one of her Smoke markers",
            piece("smoke", "C3", **SMOKE, **OWN),
            piece("smoke", "C3", **SMOKE, **OTHERS),
        ),
        ("is adjacent to a Barrier marker", piece("blocking", "C2", **BARRIER), piece("blocking", "C2")),
        (
            "is adjacent to a blocking terrain marker she placed",
            piece("blocking", "C2", **OWN),
            piece("blocking", "C2", **OTHERS),
        ),
        (
            "occupies a square with a water terrain marker placed by her",
            piece("water", "C3", **OWN),
            piece("water", "C2", **OWN),
        ),
        (
            "occupies a square with a Moss hindering terrain marker",
            piece("hindering", "C3", name="Moss"),
            piece("hindering", "C3"),
        ),
        ("occupies a square with a light or heavy object", piece("heavy", "C3"), piece("immobile", "C3")),
        ("is adjacent to 1+ Banner light objects", piece("light", "C2", name="Banner"), piece("light", "C2")),
        ("is within 3 squares of a debris marker", piece("debris", "F6"), piece("debris", "G6")),
        ("is within 2 squares of an unheld object", piece("light", "E5"), piece("water", "E5")),
    ],
)
def test_a_piece_nearby_gates_a_grant(condition, yes, no):
    played = (stage(f"If Zed {condition}, she can use Toughness.", each) for each in (yes, no))
    assert [each.game.can_use("zed", "toughness") for each in played] == [True, False]


@pytest.mark.parametrize(
    ("counted", "count"),
    [
        ("adjacent Smoke Cloud marker placed by her", 1),
        ("Smoke Cloud marker on the map", 3),
        ("hindering terrain marker within 1 square", 2),
    ],
)
def test_markers_are_counted(counted, count):
    laid = [piece("smoke", at, **SMOKE, **whose) for at, whose in (("C2", OWN), ("B2", OTHERS), ("H8", OWN))]
    assert stage(f"Zed modifies speed +1 for each {counted}.", *laid).value("zed", "speed") == 8 + count


def test_an_adjacent_marker_is_removed():
    played = stage(
        "FREE: Remove an adjacent water terrain marker.", piece("water", "C2"), piece("water", "H8")
    )
    assert squares(played.do("zed")) == ["H8"]


@pytest.mark.parametrize("what", ["a Banner light object", "a standard light object named Banner"])
def test_a_named_object_is_generated(what):
    played = stage(f"FREE: Generate {what}.").do("zed", "text", "B2")
    assert [(each.kind, each.name) for each in played.state.pieces.values()] == [("light", "Banner")]


def test_markers_for_unoccupied_squares_do_not_go_under_figures():
    text = "FREE: Generate up to 2 water terrain markers in {}squares within 2 squares."
    assert squares(stage(text.format("")).do("zed", "text", "D3 E5")) == ["D3", "E5"]
    assert squares(stage(text.format("unoccupied ")).do("zed", "text", "B2 E5")) == ["B2", "E5"]
    with pytest.raises(AssertionError, match="D3"):
        stage(text.format("unoccupied ")).do("zed", "text", "D3 E5")


@pytest.mark.parametrize(
    "text",
    ["Generate a heavy object for Zed to hold.", "Give Zed a heavy object to hold from outside the game."],
)
def test_a_new_object_is_held(text):
    assert stage(f"FREE: {text}", powers=["super_strength"]).do("zed").state.held_by("zed").kind == "heavy"


@pytest.mark.parametrize("how", ["a close object attack", "an attack using an object"])
def test_a_hit_with_an_object_is_told_from_another(how):
    def click_after(action):
        held = Piece("it", "light", holder="zed")
        played = stage(
            f"When Zed hits with {how}, heal her 1 click.",
            *[held] * (action != "close"),
            powers=["super_strength"],
        )
        return played.do("zed", action, "foe")["zed"].click

    assert (click_after("close_object"), click_after("close")) == (3, 4)


WORN = Piece("cape", "light", holder="zed", equipped=True, card=CAPE)


@pytest.mark.parametrize("condition", ["is equipped with the Red Cape", "has the Red Cape equipped"])
def test_equipment_is_known_by_name(condition):
    text = f"If Zed {condition}, she can use Toughness."
    assert [stage(text, *worn).game.can_use("zed", "toughness") for worn in ([WORN], [])] == [True, False]


def test_a_deed_may_need_equipment():
    text = "When Zed hits with the Red Cape equipped, heal her 1 click."
    assert [stage(text, *worn).do("zed", "close", "foe")["zed"].click for worn in ([WORN], [])] == [3, 4]


def test_others_are_unequipped():
    played = stage(
        "FREE: Unequip all opposing characters within range.", WORN, replace(WORN, id="x", holder="foe")
    )
    assert (played.do("zed").worn("zed"), played.worn("foe")) == (["Red Cape"], [])


@pytest.mark.parametrize(
    "text",
    [
        "If Zed is equipped with the Blue Hat, she can use Toughness.",
        "Friendly Wolfpack bystanders modify attack +1.",
        "FREE: Generate a Red Cape light object.",
    ],
)
def test_a_name_that_would_match_nothing_leaves_the_text_by_hand(text):
    assert read(card("Zed", companions=(CAPE, PUP)), CardText(text)).status is Status.BY_HAND


@pytest.mark.parametrize(
    ("who", "attacks"),
    [
        ("Friendly bystanders", [11, 11, 11, 10]),
        ("Friendly Pup bystanders", [11, 11, 10, 10]),
        ("Zed's Pup bystanders", [11, 10, 10, 10]),
    ],
)
def test_bystanders_in_the_plural(who, attacks):
    played = stage(
        f"{who} modify attack +1.",
        own=("A1", PUP, OWN),
        stray=("A2", PUP),
        cat=("A3", bystander("Cat")),
        pal="A4",
    )
    assert [played.value(each, "attack") for each in ("own", "stray", "cat", "pal")] == attacks


def changeling(text, **more):
    other = card("Ghoul", number="002")
    zed = card("Zed", text, companions=(other,))
    return Stage(zed=("C3", zed, {"click": 4}), foe="D3", ghoul=(None, other), **more)


@pytest.mark.parametrize(("shift", "click"), [("+1", 5), ("-2", 2)])
def test_a_replacement_may_come_in_on_a_nearby_click(shift, click):
    played = changeling(f"FREE: Replace Zed with AB #002 Ghoul on the same click number {shift}.").do("zed")
    assert (played.at("ghoul"), played["ghoul"].click, played.at("zed")) == ("C3", click, "sideline")


def test_a_replacement_after_an_action_that_hurt():
    played = changeling(
        "After an action resolves during which Zed took damage from an opposing character,"
        " you may replace her with AB #002 Ghoul on the same click number."
    )
    assert played.end_turn().do("foe", "close", "zed", "text")["ghoul"].click == 6


def test_a_replacement_is_found_by_the_title_of_its_trait():
    zed = card(
        "Zed",
        "FREE: Replace Zed with any other character with this trait, the Morph: Red Moon trait,"
        " or the Morph: Blue Moon trait on the same click number.",
    )
    for title, fits in (("MORPH: BLUE MOON", True), ("Morph: New Moon", False)):
        other = card("Ghoul", CardText("Toughness.", name=title))
        assert Stage(zed=("C3", zed), foe="H8", ghoul=(None, other)).can("zed") is fits


def keywords(*cards):
    return [each.card.keywords for each in prepared(Force("A", tuple(map(Entry, cards)))).entries]


def test_two_keywords_are_lent_both_ways():
    zed = card(
        "Zed",
        "During force construction, characters with the Spy keyword gain the Robot keyword"
        " and characters with the Robot keyword gain the Spy keyword.",
    )
    found = keywords(zed, card("Pal", keywords=("Spy",)), card("Bot", keywords=("Robot",)))
    assert found == [(), ("Spy", "Robot"), ("Robot", "Spy")]


def test_keywords_are_borrowed_from_a_named_friend():
    zed = card(
        "Zed",
        "When building your force, if your force also includes one character named Pal,"
        " Zed gains all the keywords of that character this game.",
    )
    assert keywords(zed, card("Pal", keywords=("Spy",)))[0] == ("Spy",)
    assert keywords(zed, card("Bot", keywords=("Spy",)))[0] == ()


@pytest.mark.parametrize(("verb", "holds"), [("is", False), ("isn't", True)])
def test_a_force_without_a_theme(verb, holds):
    played = stage(f"If your force {verb} a themed team, Zed can use Toughness.")
    assert played.game.can_use("zed", "toughness") is holds


def test_one_marker_for_an_unoccupied_square_does_not_go_under_a_figure():
    text = "FREE: Place a water terrain marker in an {}adjacent square."
    assert squares(stage(text.format("")).do("zed", "text", "D3")) == ["D3"]
    assert squares(stage(text.format("unoccupied ")).do("zed", "text", "B2")) == ["B2"]
    with pytest.raises(AssertionError, match="D3"):
        stage(text.format("unoccupied ")).do("zed", "text", "D3")


@pytest.mark.parametrize(("face", "count"), [(1, 2), (3, 3)])
def test_a_number_of_bystanders_has_a_minimum(face, count):
    played = stage(
        "FREE: Roll a d6. Generate a number of Pup bystanders equal to the result (minimum 2)"
        " into squares within 3 squares."
    )
    assert len(played.do("zed", dice=[face]).made()) == count


def test_a_numbered_card_is_generated_without_an_article():
    assert [name for name, _ in changeling("FREE: Generate #002 Ghoul.").do("zed").made()] == ["Ghoul"]


def test_distant_bystanders_take_a_hit_for_their_master():
    text = "Mastermind. When Zed uses Mastermind, friendly bystanders within range are considered adjacent."
    played = stage(text, pup=("C6", PUP)).end_turn().do("foe", "close", "zed", "pup")
    assert (played["zed"].click, played.at("pup")) == (4, "ko")


def test_declining_to_generate_leaves_the_normal_effect():
    def after(*answers):
        played = stage(
            "Leadership. When Zed uses it and succeeds, instead of the normal effect,"
            " you may generate a Pup bystander.",
            pal=("B3", card("Pal", points=20)),
        )
        played.do("pal", "move", "B2").next_turn(*answers, dice=[6])
        return len(played.made()), played["pal"].tokens

    assert (after("text"), after()) == ((1, 1), (0, 0))


def test_the_older_words_for_keeping_tokens_add_none():
    played = changeling(
        "Give Zed a power action and replace this character with AB #002 Ghoul on the same click number."
        " Existing action tokens on this character and action tokens for this action are applied to the"
        " replacement."
    ).do("zed")
    assert (played.at("ghoul"), played["ghoul"].tokens) == ("C3", 1)
