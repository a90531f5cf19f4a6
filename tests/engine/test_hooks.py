"""Each restriction and quantity that card text can name has its effect on the procedures."""

import pytest

from clixhall.board.squares import Base, parse_square, square_name, squares
from clixhall.effects.amounts import ValueOf
from clixhall.effects.conditions import Is
from clixhall.effects.flow import steps
from clixhall.effects.motion import KnockBack
from clixhall.effects.selectors import ME, OTHER, TARGET, CanUse
from clixhall.effects.verbs import Apply, Deal, GiveToken, Heal, KnockOut, RemoveToken, TurnTo
from clixhall.engine.actions import ChooseAction, offer_refusal, offers
from clixhall.engine.bases import turning_courses
from clixhall.engine.decisions import Act, Route
from clixhall.engine.geometry import line_to
from clixhall.engine.hooks import Action, Adjust, Cant, Deny, Grant, Reducer, When, While
from clixhall.engine.nodes import Changes, Limit
from clixhall.engine.placing import nearest_free
from clixhall.engine.routes import MoveOptions
from clixhall.engine.terms import Ban, Cost, DamageKind, How, Moment, Quantity
from clixhall.engine.values import actions_left, keywords_of
from clixhall.model import events as e
from clixhall.model.cards import CardText, Click, Dial, Value
from clixhall.model.maps import GameMap
from clixhall.model.powers import special
from clixhall.model.state import Ending, Piece
from clixhall.play.plans import Plan
from clixhall.play.saves import read_save, resume, write_save
from tests.engine.kit import HIT, MISS, apart, apply, duel, events, give, lying
from tests.fixtures.stages import Stage, bystander, card, gear

ACTIONS = ("move", "close", "range", "regeneration", "sidestep")


def versatile():
    return give(duel(), "hero", *map(Grant, ("regeneration", "sidestep", "target:adjacent")))


def why_not(stage, action, name="hero"):
    (offer,) = (each for each in offers(stage.game, name) if each.key == action)
    return offer_refusal(stage.game, offer).render("en")


def options(stage, steps=8):
    return MoveOptions(stage.game, stage["hero"], steps)


def route(to, **more):
    squares = {key: parse_square(at) for key, at in more.items() if isinstance(at, str)}
    return Route(parse_square(to), **more | squares)


def field(*rows):
    return GameMap("field", "Field", rows)


@pytest.mark.parametrize(
    ("ban", "barred"),
    [
        (Ban.ACTING, "move close range regeneration sidestep"),
        (Ban.COSTED_ACTIONS, "move close range regeneration"),
        (Ban.MOVE_ACTIONS, "move"),
        (Ban.CLOSE_ACTIONS, "close"),
        (Ban.RANGE_ACTIONS, "range"),
        (Ban.POWER_ACTIONS, "regeneration"),
        (Ban.FREE_ACTIONS, "sidestep"),
        (Ban.ATTACKING, "close range"),
        (Ban.CLOSE_ATTACKS, "close"),
        (Ban.RANGE_ATTACKS, "range"),
        (Ban.TARGETING, "close range"),
        (Ban.MOVING, "move sidestep"),
    ],
)
def test_what_each_ban_bars(ban, barred):
    stage = give(versatile(), "hero", Cant(ban))
    assert [each for each in ACTIONS if not stage.can("hero", each)] == barred.split()


def test_a_figure_acts_once_a_turn_even_if_it_sheds_its_token_and_not_after_being_given_one():
    assert not apply(apart().do("hero", "move", "C2"), "hero", RemoveToken(ME)).can("hero", "move")
    assert not apply(apart(), "hero", GiveToken(ME)).can("hero", "move")
    assert apply(apart(rules="2010"), "hero", GiveToken(ME)).can("hero", "move")


def test_a_double_power_action_needs_no_tokens_and_gives_two():
    effort = Action(Cost.DOUBLE_POWER, Heal(ME, 1), "effort")
    assert give(apart(), "hero", effort).do("hero", "effort")["hero"].tokens == 2
    assert not give(apart(hero=("C3", None, {"tokens": 1})), "hero", effort).can("hero", "effort")


def test_only_a_figure_of_the_active_side_that_is_on_the_map_may_act():
    decision = apart(spare=(None,)).match.decision
    assert isinstance(decision, ChooseAction)
    problems = [decision.refusal(Act(name, "move")).render("en") for name in ("foe", "spare", "nobody")]
    assert problems == [
        "It is not Foe's turn to act.",
        "Spare is not on the map.",
        "There is no figure “nobody”.",
    ]
    assert decision.refusal(Act("hero", "charge")).render("en") == "Hero cannot use Charge."


@pytest.mark.parametrize(
    ("stage", "action", "problem"),
    [
        (apart, "close", "Foe is not adjacent to Hero."),
        (duel, "range", "Hero cannot shoot while adjacent to Foe."),
        (lambda: apart(foe="C10"), "range", "Foe is 7 squares away, and the range is 6."),
        (lambda: apart(pal="C5"), "range", "The line of fire to Foe is blocked by Pal."),
        (lambda: apart(hero=("C3", card("Hero", range=0))), "range", "Hero has no range."),
        (
            lambda: give(apart(), "foe", Cant(Ban.SEEN)),
            "range",
            "The line of fire to Foe is blocked by By hand.",
        ),
        (lambda: give(apart(), "foe", Grant("immune")), "range", "Foe is immune for now."),
        (lambda: Stage(hero="C3"), "close", "There is nobody to attack."),
        (apart, "close_destroy", "Destroying takes a damage value of 3 or more."),
        (
            lambda: give(apart(), "hero", Adjust("damage", 1)),
            "close_destroy",
            "There is nothing within reach",
        ),
    ],
)
def test_a_refusal_names_its_cause(stage, action, problem):
    assert why_not(stage(), action).startswith(problem)


@pytest.mark.parametrize(("per", "problem"), [("turn", "been used this turn"), ("game", "no use left")])
def test_a_spent_limit_says_which_it_is(per, problem):
    stage = give(apart(), "hero", Action(Cost.FREE, Heal(ME, 1), "rest", limit=Limit(per=per)))
    assert problem in why_not(stage.do("hero", "rest"), "rest")


def test_a_limit_for_the_round_comes_back_as_its_sides_turn_begins():
    stage = give(apart(), "hero", When(Moment.ANY_TURN_ENDS, Deal(ME, 1), limit=Limit(per="round")))
    assert [stage.end_turn()["hero"].click for _ in range(3)] == [2, 2, 3]


def test_a_figure_that_cannot_break_away_stays_and_rolls_nothing():
    stage = give(duel(), "hero", Cant(Ban.BREAKING_AWAY))
    assert options(stage).ends == stage["hero"].mask
    assert options(stage).refusal(route("A3")).render("en") == "Hero cannot break away."
    assert not events(stage.do("hero", "move", "C3"), e.Rolled)


def test_a_foe_that_holds_nobody_is_left_and_passed_freely():
    stage = give(duel(), "foe", Cant(Ban.HOLDING_FOES))
    assert (options(stage).break_away_needs, options(stage).refusal(route("F3"))) == (None, None)


def test_a_figure_kept_from_approaching_may_stay_beside_the_foe_that_it_began_beside():
    stage = give(duel(), "hero", Cant(Ban.APPROACHING))
    assert [options(stage).refusal(route(to)) is None for to in ("C4", "C6")] == [True, False]


@pytest.mark.parametrize(
    ("going", "problem"),
    [
        (route("C7"), "Hero cannot end a move in C7."),
        (route("C9"), "Hero must stop beside an opposing figure before C9."),
        (route("M3"), "Hero cannot reach M3 in 6 squares."),
        (route("C1", pick_up="K9"), "No path to C1 passes near enough to that object's square."),
        (route("C1", pick_up="C2"), "Hero cannot pick anything up in C2."),
        (route("C1", put_down="C2"), "Hero has nothing to put down."),
        (
            route("C1", pick_up="K9", put_down="C2"),
            "A move can pick an object up or put one down, but not both.",
        ),
        (route("C1", carry=("nobody",)), "That figure cannot be chosen."),
        (route("C1", carry=("foe",)), "Foe is not an adjacent friend."),
    ],
)
def test_a_refused_move_names_its_cause(going, problem):
    assert options(apart(pieces=[lying("light", "K9")]), 6).refusal(going).render("en") == problem


def test_the_passengers_offered_are_the_friends_that_can_be_carried():
    stage = give(duel(pal="B3", post="B4", far="A1"), "hero", Grant("flight"))
    assert [each.id for each in options(give(stage, "post", Cant(Ban.CARRIED))).passengers] == ["pal"]


@pytest.mark.parametrize("rules", ["2021", "classic"])
@pytest.mark.parametrize("symbol", ["starburst", "colossal"])
def test_a_large_base_is_offered_exactly_the_squares_that_it_has_a_path_to(rules, symbol):
    big = card("Big", base=Base(2, 2), symbols=("boot", "fist", "shield", symbol))
    game_map = field(".......", "...#...", ".......", "..h....", ".......", ".......", ".......")
    ways = options(Stage(hero=("B2", big), foe="G7", rules=rules, game_map=game_map), 2)
    everywhere = [parse_square(f"{column}{row}") for column in "ABCDEFG" for row in range(1, 8)]
    assert ways.ends == sum(1 << at for at in everywhere if ways.path(Route(at)))
    assert bool(ways.ends >> parse_square("B5") & 1) == ((rules, symbol) == ("classic", "colossal"))


def test_a_turned_base_is_saved():
    match = apart(hero=("C3", card("Van", base=Base(2, 1)))).match
    match.play(Plan("hero", "move", to=parse_square("F3"), turn=True))
    resumed = resume(read_save(write_save(match, "seed")))
    assert resumed.game.figure("hero").card.base == Base(1, 2)


def test_a_taken_square_gives_way_to_the_nearest_free_ones():
    stage = Stage(hero="A1", foe="D1", pal="C1", game_map=field(".....", "..###"))
    assert nearest_free(stage.game, stage["hero"], parse_square("D1")) == 1 << parse_square("E1")


@pytest.mark.parametrize(
    ("holder", "effect", "sight"),
    [
        ("foe", Cant(Ban.SEEN), "BLOCKED"),
        ("foe", Cant(Ban.SEEN_CLEARLY), "HINDERED"),
        ("foe", Cant(Ban.SEEN_WHEN_HINDERED), "CLEAR"),
    ],
)
def test_what_changes_a_clear_line(holder, effect, sight):
    stage = give(apart(), holder, effect)
    assert line_to(stage.game, stage["hero"], stage["foe"]).sight.name == sight


def test_a_figure_that_blocks_no_line_does_not_make_others_so():
    stage = give(apart(ghost="C4"), "ghost", Cant(Ban.BLOCKING_SIGHT))
    crowded = give(apart(ghost="C4", pal="C5"), "ghost", Cant(Ban.BLOCKING_SIGHT))
    give(crowded, "foe", Cant(Ban.SEEN_CLEARLY))
    assert (stage.can("hero", "range"), crowded.can("hero", "range")) == (True, False)


@pytest.mark.parametrize(
    ("hero", "foe", "dice", "click"),
    [
        ([Adjust("roll:attack", 1)], [], (2, 4), 3),
        (
            [Adjust(Quantity.CRITICAL_HIT_NEEDS, 11, How.REPLACE)],
            [Adjust("defense", 30, How.LOCK)],
            (5, 6),
            4,
        ),
        ([Adjust(Quantity.DAMAGE_DEALT, 2)], [], HIT, 5),
        ([Adjust("damage", how=How.DOUBLE), Adjust("damage", 1)], [], HIT, 6),
        ([Adjust("damage", 1, unique="once")] * 2, [], HIT, 4),
        ([Adjust("damage", 3), Adjust("damage", 4, How.MAXIMUM)], [], HIT, 5),
        ([Adjust("damage", 5, How.REPLACE), Adjust("damage", 1), Cant(Ban.REPLACED)], [], HIT, 4),
        ([Adjust("damage", 5, How.MINIMUM), Cant(Ban.REPLACED)], [], HIT, 6),
        ([], [Adjust(Quantity.DAMAGE_TAKEN, 1, How.MAXIMUM)], HIT, 2),
        ([], [Reducer(1), Cant(Ban.REDUCING_DAMAGE)], HIT, 3),
        ([], [Cant(Ban.DAMAGED)], HIT, 1),
        ([], [Grant("super_senses"), Cant(Ban.EVADING)], HIT, 3),
        ([], [Reducer(0, all_on=6), Reducer(0, all_on=3)], (*HIT, 3), 1),
        ([Grant("exploit_weakness")], [Reducer(1), Grant("reduces_penetrating")], HIT, 2),
        ([Grant("exploit_weakness")], [Reducer(1), Grant("safeguard:exploit_weakness")], HIT, 2),
        ([Grant("probability_control"), Cant(Ban.REROLLED)], [], MISS, 1),
    ],
)
def test_what_changes_an_attack(hero, foe, dice, click):
    stage = give(give(duel(), "hero", *hero), "foe", *foe).do("hero", "close", "foe", dice=dice)
    assert stage["foe"].click == click


def test_nothing_lessens_unavoidable_damage():
    guards = Cant(Ban.DAMAGED), Reducer(1), Adjust(Quantity.DAMAGE_TAKEN, -1)
    assert (
        apply(give(apart(), "hero", *guards), "hero", Deal(ME, 2, DamageKind.UNAVOIDABLE))["hero"].click == 3
    )


@pytest.mark.parametrize(
    ("effects", "click"),
    [
        ([], 3),
        ([Cant(Ban.HEALED)], 6),
        ([Adjust(Quantity.HEALING, -3)], 5),
        ([Grant("may:heal_past_start")], 2),
    ],
)
def test_healing_stops_at_the_starting_line(effects, click):
    stage = give(apart(hero=("C3", None, {"click": 6, "start_click": 3})), "hero", *effects)
    assert apply(stage, "hero", Heal(ME, 4))["hero"].click == click


def test_a_dial_is_not_turned_to_a_click_that_it_lacks():
    assert apply(apart(), "hero", TurnTo(ME, 13))["hero"].click == 1


def test_tokens_that_cannot_change():
    stage = give(
        duel(foe=("D3", None, {"tokens": 1})), "foe", Cant(Ban.TOKENS_REMOVED), Cant(Ban.GIVEN_TOKENS)
    )
    assert apply(stage, "foe", RemoveToken(ME))["foe"].tokens == 1
    assert (
        give(stage, "hero", When(Moment.HITS, GiveToken(TARGET))).do("hero", "close", "foe")["foe"].tokens
        == 1
    )


def test_a_figure_that_cannot_clear_keeps_its_token_and_so_does_one_that_was_given_it():
    stage = give(apart(hero=("C3", None, {"tokens": 1}), pal="A1"), "hero", Cant(Ban.CLEARING))
    apply(stage, "pal", GiveToken(ME)).end_turn()
    assert (stage["hero"].tokens, stage["pal"].tokens) == (1, 1)


@pytest.mark.parametrize("ban", [Ban.KNOCKED_BACK, Ban.PLACED])
def test_what_stops_a_knock_back(ban):
    assert apply(give(duel(), "foe", Cant(ban)), "hero", KnockBack(TARGET, 2), "foe").at("foe") == "D3"


def test_a_large_base_knocks_back_from_its_nearest_square():
    stage = duel(hero=("B2", card("Big", base=Base(2, 2))), foe2="C4")
    apply(stage, "hero", KnockBack(TARGET, 2), "foe", "foe2")
    assert (stage.at("foe"), stage.at("foe2")) == ("F3", "C6")


def test_more_actions_add_up_unless_they_are_unique_and_never_go_below_none():
    stage = apart(pal="A1")
    for name in ("hero", "pal"):
        give(stage, name, Adjust(Quantity.ACTIONS, 1), Adjust(Quantity.ACTIONS, 10, unique="once"))
    assert actions_left(stage.game) == 9 + 2 + 10
    assert actions_left(give(stage, "hero", Adjust(Quantity.ACTIONS, -30)).game) == 0


def test_a_denial_of_what_is_possessed_leaves_what_is_granted():
    stage = apart(hero=("C3", card("Hero", powers=["toughness"])))
    give(
        stage,
        "hero",
        Grant("stealth"),
        *(Deny(each, possessed_only=True) for each in ("toughness", "stealth")),
    )
    assert [stage.game.can_use("hero", each) for each in ("toughness", "stealth")] == [False, True]


def test_a_grant_that_rests_on_itself_gives_nothing():
    stage = give(apart(), "hero", While(Is(ME, CanUse("stealth")), (Grant("stealth"),)))
    assert not stage.game.can_use("hero", "stealth")


def test_a_safeguard_may_depend_on_whose_power_it_is():
    stage = give(duel(), "foe", While(Is(OTHER, CanUse("flight")), (Grant("safeguard:poison"),)))
    assert give(stage, "hero", Grant("poison"), Grant("flight")).do("hero", "poison")["foe"].click == 1


@pytest.mark.parametrize(("paid", "works"), [((), False), ((0,), True)])
def test_an_optional_trait_works_only_if_it_is_paid_for(paid, works):
    trait = CardText("Zed can use Stealth.", type="costed_trait")
    stage = apart(hero=("C3", card("Zed", trait), {"paid_texts": paid}))
    assert stage.game.can_use("hero", "stealth") == works


@pytest.mark.parametrize(("click", "works"), [(1, False), (2, True)])
def test_a_special_power_works_only_on_the_clicks_that_show_it(click, works):
    dial = Dial((Click(1, 8, 10, 17, None), Click(2, 8, 10, 17, 2, (special("speed"),))))
    zed = card("Zed", CardText("Zed can use Stealth.", type="speed"), dials=(dial,))
    stage = apart(hero=("C3", zed, {"click": click}))
    assert (stage.game.can_use("hero", "stealth"), stage.value("hero", "damage")) == (works, 2 * works)


@pytest.mark.parametrize(
    ("rules", "kind", "details", "equipped", "works"),
    [
        ("2021", "equipment", (), True, True),
        ("2026", "equipment", (), False, False),
        ("2021", "object", (), False, False),
        ("2026", "object", (), False, True),
        ("2010", "object", (), False, False),
        ("2010", "object", (("continual", "yes"),), False, True),
    ],
)
def test_when_a_thing_that_is_held_works(rules, kind, details, equipped, works):
    thing = gear(
        "Cloak", CardText("It hides its holder.", reading="grant(stealth)"), type=kind, details=details
    )
    stage = apart(
        hero=("C3", card("Hero", powers=["super_strength"])),
        pieces=[Piece("cloak", "light", None, "hero", equipped, card=thing)],
        rules=rules,
    )
    assert stage.game.can_use("hero", "stealth") == works


@pytest.mark.parametrize(("keyphrases", "left"), [((), ["C3"]), (("unequip_ko",), [])])
def test_equipment_drops_with_its_wearer_or_is_destroyed_and_scored(keyphrases, left):
    worn = Piece("cloak", "light", None, "hero", True, 0, gear("Cloak", keyphrases=keyphrases), 10)
    stage = apply(apart(pal="A1", pieces=[worn]), "hero", KnockOut(ME))
    assert [square_name(each.at) for each in stage.state.pieces.values()] == left
    assert stage.state.sides[1].score == (50 if left else 60)
    assert [each.destroyed for each in events(stage, e.PieceRemoved)] == [True] * (not left)


@pytest.mark.parametrize(
    ("keyphrase", "lifts", "breaks"), [("immobile", False, True), ("indestructible", True, False)]
)
def test_an_objects_keyphrases(keyphrase, lifts, breaks):
    stage = apart(pieces=[lying("light", "B3", card=gear("Rock", type="object", keyphrases=(keyphrase,)))])
    give(stage, "hero", Adjust("damage", 1))
    assert (bool(options(stage).liftable), stage.can("hero", "close_destroy")) == (lifts, breaks)


@pytest.mark.parametrize("rules", ["2021", "2026", "2010"])
def test_a_figure_that_cannot_use_objects_neither_lifts_nor_throws(rules):
    stage = apart(pal="A1", pieces=[Piece("held", "light", holder="pal"), lying("light", "B3")], rules=rules)
    for name in ("hero", "pal"):
        give(stage, name, Grant("super_strength"), Cant(Ban.USING_OBJECTS))
    assert (options(stage).liftable, stage.can("pal", "range_object")) == ({}, False)


@pytest.mark.parametrize(("rules", "inherits"), [("2021", False), ("2026", True), ("2010", False)])
def test_a_generated_bystander_has_its_makers_keywords_in_2026(rules, inherits):
    made = {"maker": "hero"}
    stage = apart(
        hero=("C3", card("Hero", keywords=("Spy",))),
        pal=("A1", bystander("Pal"), made),
        twin=("A2", None, made),
        rules=rules,
    )
    assert [bool(keywords_of(stage.game, stage[name])) for name in ("pal", "twin")] == [inherits, False]


def test_a_declared_running_shot_must_be_taken_if_it_has_a_target():
    stage = give(apart(rules="classic"), "hero", Grant("running_shot"))
    assert stage.do("hero", "running_shot", "C1", dice=HIT)["foe"].click == 3


def test_a_quarter_turn_is_counted_from_a_square_that_goes_farthest():
    figure = apart(hero=("C3", card("Bus", base=Base(3, 2))))["hero"]
    found = {"-".join(map(square_name, each)) for each in turning_courses(figure, parse_square("H3"))}
    assert found == {"C3-I3", "C4-I5"}


def test_a_base_turns_where_it_stands_only_if_it_fits():
    van = ("C3", card("Van", base=Base(2, 1)))
    assert options(apart(hero=van, pal="C4")).refusal(route("C3", turn=True)) is not None
    stage = apart(hero=van)
    stage.match.play(Plan("hero", "move", turn=True))
    assert stage["hero"].card.base == Base(1, 2)


def test_a_figure_that_breaks_away_still_cannot_pass_through_the_foe():
    stage = Stage(hero="A1", foe="B1", game_map=field("...."))
    assert options(stage).ends == stage["hero"].mask


def test_a_figure_that_cannot_veer_goes_straight_and_not_through_terrain():
    stage = give(
        Stage(hero="A1", foe="E4", game_map=field("..#..", *["....."] * 3)), "hero", Cant(Ban.VEERING)
    )
    assert [square_name(at) for at in squares(options(stage, 2).ends)] == ["A1", "B1", "A2", "B2", "A3", "C3"]


def test_an_automatic_break_away_can_be_denied():
    stage = give(duel(), "hero", Grant("move:characters"), Deny("automatic_break_away"))
    assert options(stage).break_away_needs == 4


def test_two_copies_of_an_action_are_offered_once_and_a_changed_one_apart():
    copies = Grant("regeneration"), Grant("regeneration"), Grant("regeneration", Changes(Cost.FREE))
    found = offers(give(apart(), "hero", *copies).game, "hero")
    assert [each.key for each in found if each.name == "regeneration"] == ["regeneration", "regeneration#2"]


@pytest.mark.parametrize(("rules", "speed"), [("2021", 2), ("2010", 12)])
def test_replacements_go_numbers_first_or_in_2010_as_the_owner_likes(rules, speed):
    changes = (
        Adjust("speed", 12, How.REPLACE),
        Adjust("speed", 4, How.REPLACE),
        Adjust("speed", how=How.HALVE),
    )
    assert give(apart(rules=rules), "hero", *changes).value("hero", "speed") == speed


def test_a_value_that_rests_on_itself_is_worked_out_once():
    assert give(apart(), "hero", Adjust("range", ValueOf(Value.RANGE))).value("hero", "range") == 9


def test_a_figure_is_not_knocked_back_by_itself():
    assert not events(apply(apart(), "hero", KnockBack(ME, 2)), e.Placed)


def test_an_immune_figure_is_not_knocked_back():
    assert apply(give(duel(), "foe", Grant("immune")), "hero", KnockBack(TARGET, 2), "foe").at("foe") == "D3"


def test_a_figure_that_cannot_be_given_tokens_still_takes_that_of_its_action():
    assert give(apart(), "hero", Cant(Ban.GIVEN_TOKENS)).do("hero", "move", "C2")["hero"].tokens == 1


def test_an_effect_may_last_until_the_end_of_its_targets_next_turn():
    slowed = Apply(TARGET, (Adjust("speed", -1),), Ending.END_OF_NEXT_TURN, their_turn=True)
    stage = apply(apply(apart(), "hero", slowed, "foe"), "hero", slowed, "hero")
    speeds = [(stage.end_turn().value("hero", "speed"), stage.value("foe", "speed")) for _ in range(3)]
    assert speeds == [(7, 7), (7, 8), (8, 8)]


def test_a_figure_is_knocked_out_once():
    stage = apply(apart(pal="A1"), "pal", steps(KnockOut(ME), KnockOut(ME), Deal(ME, 1)))
    assert stage.state.sides[1].score == 50


def test_in_2026_an_immune_figure_takes_no_knock_back_damage():
    stage = give(apart(rules="2026"), "hero", Grant("immune"))
    assert apply(stage, "hero", Deal(ME, 1, DamageKind.KNOCK_BACK))["hero"].click == 1
