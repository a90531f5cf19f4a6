from clixhall.board.squares import parse_square as at
from clixhall.play.overlays import options_of, sight_view, threatened
from clixhall.play.prompts import names_of
from tests.fixtures.positions import ours, position, theirs


def options(match, figure):
    return options_of(match.decision, match.state.figures[figure], "en")


def test_targets_list_the_plain_attack_before_the_one_that_moves_first():
    figures = {
        "hero": ours("A1", range=4, speed=6, powers=["running_shot"]),
        "near": theirs("A4"),
        "far": theirs("H1"),
        "beyond": theirs("L12"),
    }
    found = options(position(figures=figures), "hero")
    assert found["targets"] == {"near": ["range", "running_shot"], "far": ["running_shot"]}
    assert found["out_of_reach"] == {"beyond": "beyond is 11 squares away, and the range is 4."}


def test_reach_shows_half_speed_and_forced_stops():
    match = position(map={"rows": ["." * 8]}, figures={"hero": ours("A1", speed=5), "foe": theirs("G1")})
    reach = options(match, "hero")["reach"]
    assert (reach["ends"][-1], reach["half"][-1], reach["stops"]) == ("F1", "D1", ["F1"])


def test_an_unavailable_action_stays_listed_with_its_reason():
    found = options(position(figures={"hero": ours("A1", tokens=2), "foe": theirs("A2")}), "hero")
    reasons = {offer["key"]: offer["why_not"] for offer in found["offers"]}
    assert reasons["move"] == reasons["close"] == "hero has two action tokens."
    assert (found["reach"], found["targets"]) == (None, {})


def test_a_line_of_fire_names_its_blocker_from_any_square():
    match = position(map={"rows": ["..#..", "....."]}, figures={"hero": ours("A2"), "foe": theirs("E1")})
    found = sight_view(match.game, match.state.figures["hero"], at("A1"), at("E1"), "en")
    assert (found["sight"], found["blocker"]) == ("blocked", "C1")
    assert found["text"] == "A1 to E1, distance 4: blocked by blocking terrain at C1."
    assert match.state.figures["hero"].at == at("A2")


def threat(**foe):
    match = position(
        map={"rows": ["." * 12]}, figures={"hero": ours("L1"), "foe": theirs("A1", speed=6, **foe)}
    )
    return names_of(threatened(match.game, 0))[-1:]


def test_threat_follows_range_and_the_powers_that_move_first():
    assert threat() == ["B1"]
    assert threat(range=4) == ["E1"]
    assert threat(powers=["charge"]) == ["E1"]
    assert threat(range=4, powers=["running_shot"]) == ["H1"]
    assert threat(range=4, tokens=2) == []
