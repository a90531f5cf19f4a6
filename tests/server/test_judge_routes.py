import pytest

MAP = {"rows": ["......", "..#.h.", "......", "......"], "walls": ["A3-A4"]}


def situation(a=None, b=None, **more):
    figures = {
        "A": {"side": "A", "at": "A1", "range": 6} | (a or {}),
        "B": {"side": "B", "at": "F1"} | (b or {}),
    }
    return {"map": MAP, "figures": figures} | more


def rule(client, data, figure="A", target="B"):
    reply = client.post("/api/judge", json={"situation": data, "figure": figure, "target": target})
    assert reply.status_code == 200, reply.text
    return reply.json()


def found(client, *given, **more):
    return {each["topic"]: each for each in rule(client, *given, **more)["findings"]}


def test_a_line_of_fire_comes_with_its_reason_and_rule(client):
    for a, b, answer, reason, words in [
        ({}, {}, "Clear", [], "centre"),
        ({"at": "A2"}, {"at": "D2"}, "Blocked", ["Blocked by blocking terrain at C2."], "Blocking terrain"),
        ({}, {"at": "A4"}, "Blocked", ["Blocked by the wall at A3-A4."], "A wall"),
        ({"at": "E4"}, {"at": "E2"}, "Hindered", ["Hindered by hindering terrain at E2."], "+1 defense"),
        ({"at": "E4"}, {"at": "E2", "powers": ["stealth"]}, "Blocked", ["Blocked by Stealth."], "indered"),
        ({"at": "B2"}, {"at": "D4"}, "Clear", [], "corner"),
    ]:
        sight = found(client, situation(a, b))["Line of fire"]
        assert (sight["answer"], sight["reasons"]) == (answer, reason)
        assert words in " ".join(sight["rules"])


def test_the_odds_count_hindering_and_the_reducer(client):
    odds = found(client, situation({"at": "E4"}, {"at": "E2", "powers": ["toughness"]}))["Range attack"]
    assert "needs 8, 42%" in odds["reasons"][0]
    assert "Toughness leaves 1" in odds["reasons"][1]


def test_it_is_the_turn_of_whoever_is_asked_about(client):
    findings = found(client, situation(b={"at": "B1"}), figure="B", target="A")
    assert (findings["Adjacent"]["answer"], findings["Close attack"]["answer"]) == ("Yes", "Legal")


@pytest.mark.parametrize(("square", "answer"), [("C1", "Yes"), ("D1", "No")])
def test_a_square_can_be_reached_or_not(client, square, answer):
    assert found(client, situation({"speed": 2}), target=square)["Can move there"]["answer"] == answer


def test_play_stops_at_each_roll_until_its_dice_are_chosen(client):
    steps = [{"figure": "A", "do": "range", "targets": ["B"]}]

    def given(*dice):
        ruling = rule(client, situation(b={"powers": ["super_senses"]}, steps=steps, dice=list(dice)))
        return ruling["roll"], ruling["game"]["figures"][1]["click"]

    assert given() == given(6) == ({"text": "A: Attack roll, which needs 7", "dice": 2}, 1)
    assert given(6, 1) == ({"text": "B: Super Senses, which needs 5", "dice": 1}, 1)
    assert given(6, 1, 4) == (None, 3)
    assert given(6, 1, 5) == given(3, 3) == (None, 1)


def test_an_illegal_step_says_why(client):
    steps = [{"figure": "A", "do": "close", "targets": ["B"]}]
    [step] = rule(client, situation(steps=steps))["steps"]
    assert not step["is_legal"]
    assert "adjacent" in step["why"]


def test_a_written_file_reads_back_and_the_command_takes_it(client, cli, tmp_path):
    data = situation(steps=[{"figure": "A", "do": "range", "targets": ["B"]}], dice=[3, 4], rules="2021")
    file = client.post("/api/judge/write", json=data).json()
    [again] = client.post("/api/judge/read", json=file).json()
    assert again | {"rules": "2021"} == data
    (tmp_path / "ruling.yaml").write_text(file["text"])
    assert cli("judge", tmp_path / "ruling.yaml", "--json").json["figures"]["B"]["click"] == 3


def test_a_figure_in_blocking_terrain_is_named(client):
    reply = client.post("/api/judge", json={"situation": situation({"at": "C2"})})
    assert (reply.status_code, reply.json()["detail"]) == (422, "figures.A: A does not fit in C2.")
