from clixhall.board.squares import parse_square as at
from clixhall.engine.decisions import Act, Answer, Figures, Route, Squares
from clixhall.model.codec import decode
from clixhall.play.plans import Plan
from clixhall.play.previews import draft_of, preview
from tests.fixtures.positions import ours, position, theirs

BUSH_AT_C1 = {"rows": ["..h....."] + ["........"] * 7}


def commit(match, drafted):
    match.play_script([(purpose, decode(Answer, answer)) for purpose, answer in drafted["commit"]["script"]])


def test_the_sum_names_each_modifier_the_odds_and_the_reducer():
    figures = {"hero": ours("A1", attack=11, damage=3, range=6), "foe": theirs("E1", powers=["toughness"])}
    found = preview(position(map=BUSH_AT_C1, figures=figures), [Act("hero", "range")], "foe")
    assert found["sum"] == [
        "foe, attack 11 against defense 18 (17, +1 hindered): needs 7, 58%.",
        "3 damage to foe, Toughness leaves 2.",
    ]
    assert [(line["sight"], line["blocker"]) for line in found["lines"]] == [("hindered", "C1")]


def test_break_away_evasion_and_rerolls_get_a_line_each():
    figures = {
        "hero": ours("A1", powers=["charge"]),
        "guard": theirs("A2", powers=["probability_control"]),
        "foe": theirs("E1", powers=["super_senses", "probability_control"]),
    }
    found = preview(position(figures=figures), [Act("hero", "charge"), Route(at("D1"))], "foe")
    assert found["sum"][:2] == ["Break away needs 4: 50%.", "Super Senses of foe works on 5 or more: 33%."]
    assert found["sum"][-1] == "May change the roll: Probability Control (guard, foe)."


def test_a_hit_that_needs_twelve_is_still_shown_as_a_hit():
    figures = {"hero": ours("A1", attack=5), "foe": theirs("A2", defense=19)}
    found = preview(position(figures=figures), [Act("hero", "close")])
    assert found["sum"][0].endswith("needs 12, 3%.")
    assert found["sum"][1] == "3 damage to foe."


def test_each_of_two_targets_has_its_own_odds():
    figures = {
        "hero": ours("A1", range=6, bolts=2),
        "soft": theirs("D1", defense=15),
        "hard": theirs("A4", defense=19),
    }
    found = preview(position(figures=figures), [Act("hero", "range"), Figures(("soft", "hard"))])
    assert [line.rsplit(": ", 1)[1] for line in found["sum"][:2]] == ["needs 5, 83%.", "needs 9, 28%."]


def test_aiming_at_a_distant_foe_marks_the_squares_that_work_then_fills_in_the_attack():
    match = position([4, 4], figures={"hero": ours("A1", speed=6, powers=["charge"]), "foe": theirs("E1")})
    opened = preview(match, [Act("hero", "charge")], "foe")
    assert sorted(opened["works_from"]) == ["D1", "D2"]
    assert [stage["shape"] for stage in opened["stages"]] == ["action", "route"]

    whole = preview(match, [Act("hero", "charge"), Route(at("D2"))], "foe")
    assert whole["ghosts"][0]["path"][-1] == "D2"
    commit(match, whole)
    assert (match.state.figures["hero"].at, match.state.figures["foe"].click) == (at("D2"), 3)


def test_a_charge_that_falls_short_says_so():
    match = position(figures={"hero": ours("A1", speed=6, powers=["charge"]), "foe": theirs("E1")})
    found = preview(match, [Act("hero", "charge"), Route(at("B1"))], "foe")
    assert found["sum"] == ["foe cannot be attacked from there."]


def test_a_preview_changes_nothing_and_spends_no_dice():
    match = position([1, 2], figures={"hero": ours("A1"), "foe": theirs("A2")})
    before = match.state.copy()
    preview(match, [Act("hero", "close")])
    assert (match.state, match.dice.left, len(match.history)) == (before, [1, 2], 1)


def test_an_illegal_stage_is_refused_with_its_reason():
    match = position(figures={"hero": ours("A1", speed=3), "foe": theirs("L12")})
    found = preview(match, [Act("hero", "move"), Route(at("H1"))])
    assert found["refusal"] == "hero cannot reach H1 in 3 squares."


def test_a_passenger_is_set_down_at_the_suggested_square_unless_another_is_picked():
    figures = {"hawk": ours("A1", abilities=["flight"]), "pal": ours("A2"), "foe": theirs("L12")}
    match = position(figures=figures)
    flight = [Act("hawk", "move"), Route(at("E1"), carry=("pal",))]
    suggested = preview(match, flight)
    assert suggested["ghosts"][1]["path"][-1] == suggested["stages"][-1]["suggested"]
    commit(match, preview(match, [*flight, Squares((at("F2"),))]))
    assert match.state.figures["pal"].at == at("F2")


def test_only_objects_that_the_move_can_pass_are_offered():
    objects = [{"kind": "light", "at": "B2"}, {"kind": "light", "at": "A6"}]
    match = position(
        figures={"hero": ours("A1", speed=4, powers=["super_strength"]), "foe": theirs("L12")},
        objects=objects,
    )
    assert preview(match, [Act("hero", "move"), Route(at("E1"))])["liftable"] == ["B2"]


def test_a_hidden_dial_does_not_tell_whether_a_hit_would_ko():
    match = position(figures={"hero": ours("A1", damage=4), "foe": theirs("A2", clicks=2)})
    assert "That KOs foe." in preview(match, [Act("hero", "close")])["sum"]
    assert preview(match, [Act("hero", "close")], hidden=frozenset({"foe"}))["sum"][1:] == [
        "4 damage to foe."
    ]


def test_a_plan_becomes_the_draft_that_plays_it():
    figures = {"hero": ours("A1", powers=["charge"]), "one": theirs("E1"), "two": theirs("E3")}
    steps = draft_of(position(figures=figures), Plan("hero", "charge", to=at("D2"), targets=("two",)))
    assert steps == [Act("hero", "charge"), Route(at("D2")), Act("hero", "close"), Figures(("two",))]


def test_an_adviser_answers_the_stages_that_a_plan_leaves_open():
    match = position(figures={"hero": ours("A1"), "foe": theirs("H8")})
    steps = draft_of(match, Act("hero", "move"), lambda fork: Route(at("C3")))
    assert steps == [Act("hero", "move"), Route(at("C3"))]
