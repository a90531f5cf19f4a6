"""Mission Points, plot points, rally dice, and stock tactics."""

import pytest

from clixhall.cardtext import Status, read
from clixhall.effects.elements.scoring import PLOT_POINTS
from clixhall.model.cards import Card, CardText
from clixhall.model.events import CounterSet
from tests.fixtures.stages import Stage, card


def test_twenty_mission_points_win():
    game = Stage(
        zed=("B2", card("Zed", "FREE: Gain 10 Mission Points for each adjacent opposing character.")),
        foe="C2",
    ).do("zed")
    assert not game.match.is_over and game.next_turn().do("zed").state.winners == (0,)


def test_either_side_can_score_by_text():
    zed = card(
        "Zed", "When Zed hits, you score 5 victory points. // When Zed misses, your opponent scores 7 points."
    )
    game = (
        Stage(zed=("B2", zed), foe="C2")
        .do("zed", "close", "foe")
        .next_turn()
        .do("zed", "close", "foe", dice=[1, 2])
    )
    assert [side.score for side in game.state.sides] == [5, 7]


def test_a_text_can_lose_the_game():
    game = Stage(
        zed=("B2", card("Zed", "When Zed is KO'd, you lose the game.", clicks=1)), pal="P16", foe="C2"
    )
    assert game.end_turn().do("foe", "close", "zed").state.winners == (1,)


def test_a_title_character_uses_one_plot_ability_a_turn_and_must_pay():
    zed = card(
        "Zed",
        CardText("1", "STARTING PLOT POINTS", "title_trait"),
        CardText("FREE: Heal Zed 1 click.", "Rest", "plus_plot_points", plot_points=1),
        CardText(
            "POWER: Deal 3 damage to an adjacent opposing character.",
            "Blow",
            "minus_plot_points",
            plot_points=-2,
        ),
    )
    game = Stage(zed=("B2", zed, {"click": 3}), foe="C2")
    assert not game.can("zed", "text:power")
    game.do("zed", "text:free")
    assert (game.state.counter("zed", PLOT_POINTS), game["zed"].click, game.can("zed")) == (2, 2, False)
    game.next_turn().do("zed", "text:power")
    assert (game.state.counter("zed", PLOT_POINTS), game["foe"].click) == (0, 4)


@pytest.mark.parametrize(
    ("words", "points"),
    [
        ("FREE: Heal Zed 1 click. // Toughness.", -1),
        ("FREE: Heal Zed 1 click.", "X"),
        ("FREE: Heal Zed 1 click. // Juggle.", -1),
    ],
)
def test_no_part_of_a_plot_ability_works_without_its_price(words, points):
    compiled = read(Card("z", "Zed"), CardText(words, type="minus_plot_points", plot_points=points))
    assert (compiled.status, compiled.effects) == (Status.BY_HAND, ())


def rallier(words):
    return card("Zed", CardText(words, "Rally", "rally_trait", rally_die=5, rally_type="opposing"))


def test_each_matching_die_of_a_foe_gives_the_force_one_rally_die():
    zed = rallier("FREE: Remove Zed's RALLY die to heal him 1 click.")
    game = Stage(zed=("B2", zed), twin=("C1", zed), foe="C2").do("zed", "close", "foe", dice=[5, 6])
    assert not game.state.counters and not game.can("zed")
    game.end_turn().do("foe", "close", "zed", "twin", "zed", dice=[5, 5]).end_turn()
    assert [game.state.counter(each, "Rally") for each in ("zed", "twin")] == [1, 1]
    assert (game.do("zed")["zed"].click, game.state.counter("zed", "Rally")) == (2, 0)


def test_a_rally_die_replaces_a_die_of_the_attack_roll():
    zed = rallier("When Zed makes an attack, you may replace a die in the attack roll with his RALLY die.")
    game = Stage(zed=("B2", zed), foe="C2", events=[CounterSet("zed", "Rally", 1, 1)])
    assert game.do("zed", "close", "foe", "text", "1", dice=[1, 2])["foe"].click == 3
    assert game.state.counter("zed", "Rally") == 0


def test_a_figure_is_placed_where_it_can_strike_and_does():
    zed = card(
        "Zed",
        "POWER: Choose an opposing character. Place Zed such that he can make a close attack targeting"
        " that character, then do so.",
    )
    game = Stage(zed=("B2", zed), foe="H8", foe2="G6").do("zed", "text", "foe", "G7")
    assert (game.at("zed"), game["foe"].click, game["foe2"].click) == ("G7", 3, 1)


def test_a_team_ability_is_used_for_free():
    zed = card(
        "Zed",
        "When Zed is given a MOVE action, after resolutions he can use the Titans team ability as FREE.",
        teams=("titans",),
    )
    game = Stage(zed=("B2", zed), pal=("E2", card("Pal", teams=("titans",)), {"click": 3}), foe="P16")
    assert game.do("zed", "move", "D2", "text", dice=[6])["pal"].click == 2 and game["zed"].tokens == 1


def test_protection_from_outwit_can_be_denied():
    zed = card(
        "Zed", "Opposing characters can't use Protected: Outwit or SAFEGUARD: Outwit.", powers=["outwit"]
    )
    foe = card("Foe", CardText("Toughness. Protected: Outwit.", type="defense"), teams=("cosmic_energy",))
    assert (
        not Stage(zed=("B2", zed), foe=("D2", foe))
        .do("zed", "outwit", "foe", "toughness")
        .game.can_use("foe", "toughness")
    )


def test_knock_back_in_a_chosen_direction():
    zed = card("Zed", "FREE: Knock back an opposing character 2 squares in a direction of your choice.")
    assert Stage(zed=("F2", zed), foe="A2").do("zed", "text", "C2").at("foe") == "C2"


def test_steal_energy_can_be_widened_to_range_attacks():
    zed = card("Zed", "Steal Energy, but with close or range attacks.")
    assert Stage(zed=("B2", zed, {"click": 3}), foe="F2").do("zed", "range", "foe")["zed"].click == 2
