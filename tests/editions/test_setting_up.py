"""Themed teams, initiative, maps, areas and objects, in each edition."""

from dataclasses import replace

import pytest

from clixhall.board.squares import Base, coordinates, distance, parse_square, square_name, squares
from clixhall.editions import ruleset
from clixhall.editions.cards import TACTICS
from clixhall.editions.classic import stand_ins
from clixhall.engine.decisions import Pick, Squares
from clixhall.engine.values import action_total, value_of
from clixhall.model.cards import StartingLine, Value
from clixhall.model.events import Rolled
from clixhall.model.forces import Entry
from clixhall.model.maps import GameMap
from clixhall.model.state import Zone
from clixhall.play.plans import RefusedError, Use
from tests.editions.kit import act, begin, card, end_turns, field, force, set_up

SPY, LONER = card("Spy", keywords=("Spy",)), card("Loner")
TACTIC = {each.name: each for each in TACTICS}


@pytest.mark.parametrize(
    ("rules", "members", "bonuses"),
    [("2021", [5, 0], [3, 0]), ("2021", [6, 2], [5, 2]), ("2026", [2, 0], [3, 0]), ("2010", [7, 0], [7, 0])],
)
def test_initiative_bonuses(rules, members, bonuses):
    assert ruleset(rules).initiative_bonuses(members) == bonuses


def test_a_theme_is_a_keyword_that_all_share():
    stray = card("Stray", type="bystander")
    assert ruleset("2021").themes(force(SPY, SPY), 300) == ["Spy"]
    assert ruleset("2021").themes(force(SPY, stray), 300) == []
    assert ruleset("2026").themes(force(SPY, stray), 300) == ["Spy"]


def test_a_2010_theme_needs_a_head_count():
    guild = card("Member", keywords=("Guild", "Spy"))
    assert ruleset("2010").themes(force(guild, guild), 300) == ["Guild"]
    assert ruleset("2010").themes(force(guild, guild, guild), 300) == ["Guild", "Spy"]


def test_a_tied_initiative_is_rolled_again():
    match = begin(force(SPY, SPY), force(LONER), dice=[3, 3, 4, 4, 1, 1, 2, 3])
    assert sum(isinstance(each.event, Rolled) for each in match.happenings()) == 4
    assert match.state.order == (1, 0)


def test_a_bystander_with_the_keyword_adds_nothing_to_a_2010_initiative():
    informer = card("Informer", 5, type="bystander", keywords=("Spy",))
    match = begin(force(SPY, SPY, SPY, informer), force(LONER), dice=[1, 1, 3, 3], rules="2010")
    assert match.state.order == (1, 0)


def forces_with_maps():
    maps = (field(name="One"), field(name="Two"))
    return [force(LONER, maps=maps, objects=("light",)) for _ in range(2)]


@pytest.mark.parametrize(
    ("rules", "asked"),
    [
        ("2021", "0map 1area 1deploy 1object 0deploy 0object"),
        ("2026", "0initiative 1map 0area 0deploy 1deploy 0object 1object"),
        ("2010", "0map 1area 0object 1object 0deploy 1deploy"),
    ],
)
def test_the_order_of_setting_up(rules, asked):
    match = begin(*forces_with_maps(), dice=[6, 6, 1, 1], game_map=False, rules=rules)
    assert [f"{seat}{purpose}" for seat, purpose in set_up(match)] == asked.split()
    assert (match.state.active, len(match.state.pieces)) == (0, 2)


def test_the_2026_winner_may_go_second_and_sides_face_each_other():
    match = begin(force(LONER), force(LONER), dice=[6, 6, 1, 1], game_map=field(16, 16), rules="2026")
    match.answer(Pick("second"))
    match.answer(Pick("2"))
    assert match.state.order == (1, 0)
    assert [{coordinates(at)[0] for at in side.area} for side in match.state.sides] == [{15}, {0}]


def test_a_crowded_2026_edge_grows_for_both_sides_and_large_bases_go_first():
    crowd = force(*[LONER] * 3, card("Tank", base=Base(2, 2)))
    match = begin(crowd, force(LONER), game_map=field(6, 12), rules="2026", first_player=0)
    match.answer(Pick("0"))
    assert match.decision.subject == "a4"
    while match.decision.seat == 0:
        match.answer(match.decision.default)
    assert {coordinates(at)[1] for at in squares(match.decision.allowed)} == {10, 11}


def test_figures_start_at_home_and_objects_away_from_it():
    match = begin(force(LONER, objects=("heavy",) * 4), force(LONER), first_player=1)
    match.answer(Pick("0"))
    with pytest.raises(RefusedError):
        match.answer(Squares((parse_square("A2"),)))
    match.answer(Squares((parse_square("A1"),)))
    with pytest.raises(RefusedError):
        match.answer(Squares((parse_square("C8"),)))
    set_up(match)
    assert len(match.state.pieces) == 3


def test_a_map_without_starting_squares_gets_them_on_opposite_edges():
    match = begin(
        force(LONER), force(LONER), game_map=GameMap("bare", "Bare", ("." * 8,) * 10), first_player=0
    )
    set_up(match)
    assert [{coordinates(at)[1] for at in side.area} for side in match.state.sides] == [{8, 9}, {0, 1}]


def duel(rules, *, dice=(), mine=(), theirs=(), **terms):
    gunner = card("Gunner", range=8, keywords=("Spy",))
    match = begin(
        force(gunner, *mine), force(LONER, *theirs), dice=dice, rules=rules, first_player=0, **terms
    )
    set_up(match)
    return match


@pytest.mark.parametrize("rules", ["2021", "2026", "2010"])
def test_nobody_can_be_shot_at_home_in_the_first_round(rules):
    match = duel(rules, dice=[3, 4])
    with pytest.raises(RefusedError, match="immune"):
        act(match, "a1", "range", None, "b1")
    end_turns(match, 2)
    act(match, "a1", "range", None, "b1")
    assert match.state.figures["b1"].click == 3


def test_leaving_home_ends_the_immunity():
    match = duel("2021", dice=[3, 4], theirs=[card("Sniper", range=8)])
    act(match, "a1", "move", "D5")
    end_turns(match)
    act(match, "b2", "range", None, "a1")
    assert match.state.figures["a1"].click == 3


def test_a_themed_team_has_one_reroll_a_game_for_each_member():
    match = duel("2021", dice=[1, 2] * 5, mine=[SPY])
    for rolls_left in (6, 2, 0):
        end_turns(match, 4)
        act(match, "a1", "range", None, "b1", use=(Use("probability_control"),))
        assert len(match.dice.left) == rolls_left


def test_a_2010_themed_reroll_costs_an_idle_member_a_token():
    match = duel("2010", dice=[1, 2, 3, 4], mine=[SPY, SPY])
    end_turns(match, 2)
    act(
        match,
        "a1",
        "range",
        None,
        "b1",
        use=(Use("probability_control", "a1"), Use("probability_control", "a2")),
    )
    assert [match.state.figures[each].tokens for each in ("a1", "a2", "a3")] == [1, 1, 0]
    assert match.state.figures["b1"].click == 3


@pytest.mark.parametrize(
    ("rules", "build_total", "actions"),
    [
        ("2021", 100, 2),
        ("2021", 400, 4),
        ("2026", 100, 2),
        ("2026", 1500, 10),
        ("2010", 100, 1),
        ("2010", 1500, 15),
    ],
)
def test_the_action_total_follows_the_build_total(rules, build_total, actions):
    assert action_total(duel(rules, build_total=build_total).game, 0) == actions


def speeds(match):
    return [value_of(match.game, figure, Value.SPEED) for figure in match.game.on_map()]


def test_a_themed_team_may_cancel_a_battlefield_condition():
    forces = force(SPY, SPY, SPY), force(LONER, TACTIC["Sheet Ice"])
    kept, cancelled = (begin(*forces, rules="2010", first_player=0) for _ in range(2))
    cancelled.answer(cancelled.decision.default)
    cancelled.answer(Pick(cancelled.decision.options[0].key))
    set_up(kept), set_up(cancelled)
    assert (speeds(kept), speeds(cancelled)) == ([7] * 4, [8] * 4)


def test_an_event_dial_turns_each_round_and_shuts_out_conditions():
    match = duel("2010", mine=[TACTIC["The Rising Storm"]], theirs=[TACTIC["Sheet Ice"]])
    seen = []
    for _ in range(4):
        seen.append(speeds(match))
        end_turns(match, 2)
    assert seen == [[9, 9], [8, 8], [8, 8], [9, 9]]


def test_an_event_dial_stops_at_its_red_line():
    match = duel("2010", mine=[TACTIC["Last Light"]])
    end_turns(match, 8)
    assert value_of(match.game, match.game.figure("b1"), Value.DAMAGE) == 3


def test_a_special_object_starts_five_squares_from_every_area():
    forces = force(LONER, TACTIC["Lead-Lined Safe"]), force(LONER)
    match = begin(*forces, game_map=field(4, 12), rules="2010", first_player=0)
    match.answer(match.decision.default)
    assert {square_name(at)[1:] for at in squares(match.decision.allowed)} == {"6", "7"}


def test_figures_of_one_name_are_numbered_and_a_sideline_follows_the_force():
    spare = (Entry(LONER), Entry(card("Reserve")))
    match = begin(force(SPY, LONER, sideline=spare), force(SPY), first_player=0)
    set_up(match)
    assert [(each.id, each.name, each.is_on_map) for each in match.state.figures.values()] == [
        ("a1", "Spy 1", True),
        ("a2", "Loner", True),
        ("a3", "Loner 2", False),
        ("a4", "Reserve", False),
        ("b1", "Spy 2", True),
    ]


def test_a_force_gets_the_theme_that_it_names_and_only_a_themed_one_has_rerolls():
    agent = card("Agent", keywords=("Spy", "Robot"))
    match = begin(force(agent, theme="Robot"), force(agent, theme="Deity"), force(LONER), first_player=0)
    set_up(match)
    assert [side.theme for side in match.state.sides] == ["Robot", "Spy", ""]
    assert [match.game.can_use(each, "probability_control") for each in ("a1", "c1")] == [True, False]


def test_the_2021_themed_rerolls_stop_at_three_and_2010_has_one_for_every_two():
    (while_its_own,) = ruleset("2021").theme_benefits(5)
    assert [effect.changes.limit.times for effect in while_its_own.effects] == [3]
    uses = [
        [effect.changes.limit.times for effect in ruleset(rules).theme_benefits(members)]
        for rules, members in (("2010", 1), ("2010", 5), ("2026", 5))
    ]
    assert uses == [[], [2], []]


def test_partners_who_sit_together_play_one_after_the_other():
    match = begin(*[force(LONER)] * 4, rules="2010", teams=(0, 0, 1, 1), first_player=3)
    assert match.state.order == (2, 3, 0, 1)


def test_areas_are_named_by_where_they_lie():
    edges = begin(force(LONER), force(LONER), game_map=field(16, 16), rules="2026", first_player=0).decision
    corners = begin(
        *[force(LONER)] * 4, game_map=GameMap("bare", "Bare", ("." * 12,) * 12), first_player=0
    ).decision
    assert [each.label.render("en") for each in edges.options] == ["North", "South", "West", "East"]
    assert {each.label.render("en") for each in corners.options} == {
        f"{one}-{other}" for one in ("North", "South") for other in ("west", "east")
    }


@pytest.mark.parametrize(("height", "areas"), [(16, 4), (17, 2)])
def test_a_2026_map_over_16_squares_uses_its_printed_areas(height, areas):
    match = begin(force(LONER), force(LONER), game_map=field(8, height), rules="2026", first_player=0)
    assert len(match.decision.options) == areas


@pytest.mark.parametrize(("figures", "rows"), [(4, {0}), (5, {0, 1}), (9, {0, 1, 2})])
def test_a_2010_area_grows_for_everyone_only_as_far_as_one_force_needs(figures, rows):
    match = begin(
        force(LONER), force(*[LONER] * figures), game_map=field(4, 12), rules="2010", first_player=0
    )
    match.answer(Pick("1"))
    assert {coordinates(at)[1] for at in squares(match.decision.allowed)} == rows


def test_a_base_that_is_deeper_than_its_area_covers_some_of_it_and_one_that_fits_nowhere_is_set_aside():
    match = begin(
        force(LONER), force(card("Tank", base=Base(2, 2)), card("Ship", base=Base(9, 2))), first_player=0
    )
    match.answer(Pick("0"))
    assert {coordinates(at)[1] for at in squares(match.decision.allowed)} == {0}
    set_up(match)
    assert match.game.figure("b2").zone is Zone.SIDELINE


def test_the_squares_suggested_are_central_together_and_a_short_move_from_home():
    match = begin(
        force(LONER), force(LONER, SPY, objects=("light", "heavy")), game_map=field(9, 16), first_player=0
    )
    set_up(match)
    assert [square_name(each.at) for each in match.game.force(1)] == ["E1", "D1"]
    assert [coordinates(each.at)[1] for each in match.state.pieces.values()] == [4, 4]
    assert distance(*(each.at for each in match.state.pieces.values())) > 1


@pytest.mark.parametrize(("rules", "is_open"), [("2021", True), ("2010", False)])
def test_a_standard_object_may_be_left_out_and_in_2010_goes_only_on_clear_ground(rules, is_open):
    ground = replace(field(), rows=("........",) * 3 + ("hw#.....",) + ("........",) * 4)
    match = begin(
        force(LONER, objects=("light",)), force(LONER), game_map=ground, rules=rules, first_player=0
    )
    while match.decision.purpose != "object":
        match.answer(match.decision.default)
    assert [match.decision.accepts(parse_square(at)) for at in ("A4", "B4", "C4")] == [
        is_open,
        is_open,
        False,
    ]
    assert match.decision.optional


def test_a_special_object_keeps_its_weight_and_is_placed_even_on_a_small_map():
    match = begin(
        force(LONER, TACTIC["Lead-Lined Safe"], objects=("light",) * 3), force(LONER), first_player=0
    )
    set_up(match)
    assert [(each.kind, each.points) for each in match.state.pieces.values()] == [
        ("heavy", 5),
        *[("light", 0)] * 2,
    ]


def test_a_2026_figure_that_began_outside_its_area_is_immune_there():
    match = begin(force(*[LONER] * 5), force(LONER), game_map=field(4, 12), rules="2026", first_player=0)
    set_up(match)
    assert all(match.game.rules.is_sheltered(match.game, each) for each in match.game.on_map())


@pytest.mark.parametrize("rules", ["2021", "2026"])
def test_leadership_adds_to_the_total_of_the_build(rules):
    assert action_total(duel(rules, mine=[card(powers=["leadership"])], dice=[1]).game, 0) == 4


def test_a_figure_starts_on_its_line_and_only_its_own_force_counts_for_a_theme():
    veteran = replace(SPY, lines=(StartingLine(30, 3),))
    match = begin(force(veteran), force(SPY, SPY), dice=[3, 4, 3, 4])
    assert (match.state.order, match.game.figure("a1").click, match.game.figure("a1").start_click) == (
        (1, 0),
        3,
        3,
    )


def test_with_no_map_at_all_the_game_is_on_open_ground():
    match = begin(force(LONER), force(LONER), game_map=False, first_player=0)
    set_up(match)
    assert (match.state.map.width, match.state.map.height) == (16, 24)


def test_the_lead_in_initiative_is_over_the_best_opponent():
    assert ruleset("2021").initiative_bonuses([7, 1, 2]) == [5, 1, 2]


def test_a_2010_leader_adds_to_the_total_of_the_build_on_a_four():
    assert action_total(duel("2010", mine=[card(powers=["leadership"])], dice=[4]).game, 0) == 4


def test_a_2010_member_that_has_acted_this_turn_has_no_themed_reroll():
    match = duel("2010", dice=[1, 2], mine=[SPY, SPY])
    end_turns(match, 2)
    act(match, "a2", "move", square_name(match.state.figures["a2"].at))
    act(match, "a1", "range", None, "b1", use=(Use("probability_control", "a2"),))
    assert (match.state.figures["a2"].tokens, match.state.figures["b1"].click) == (1, 1)


@pytest.mark.parametrize("rules", ["2010", "classic"])
def test_areas_too_shallow_for_a_base_all_grow_before_objects_are_placed(rules):
    match = begin(
        force(card(base=Base(2, 2))), force(card(), objects=("light",)), rules=rules, first_player=0
    )
    while match.decision.purpose != "object":
        match.answer(match.decision.default)
    assert {coordinates(at)[1] for at in squares(match.decision.candidates)} == {2, 3, 4, 5}
    set_up(match)
    assert [len(side.area) for side in match.state.sides] == [16, 16]


def test_galactus_starts_along_its_edge_in_an_area_three_deep_and_four_from_the_sides():
    match = begin(
        force(stand_ins.GALACTUS), force(card()), game_map=field(16, 24), rules="classic", first_player=1
    )
    set_up(match)
    area = match.state.sides[0].area
    assert sorted(map(coordinates, area)) == [(x, y) for x in range(4, 12) for y in range(3)]
    assert set(squares(match.game.figure("a1").mask)) <= set(area)
