"""Pairings that open tables, and results that come back."""

import pytest

from clixhall.table.terms import Policy
from tests.fixtures.servers import visitor
from tests.fixtures.tournaments import DeskClient, play_table

FORCES = ["gullhaven-watch", "hall026\nhall027"]


def online_event(client, headers=None, **settings):
    desk = DeskClient(client, ["Ada", "Bo"], headers, online=True, build_total=150, **settings)
    for player, force in enumerate(FORCES, 1):
        desk.do("register", player=player, lists=[force])
    return desk


def first_game(desk):
    return desk.public()["rounds"][0]["games"][0]


def test_a_pairing_opens_one_table_with_the_registered_forces_and_the_rounds_map(client):
    desk = online_event(client, round_rules=[{"round": 1, "map": "hall/brass_foundry"}])
    game = desk.do("pair", round=1)["rounds"][0]["games"][0]
    assert desk.do("pair", round=1)["rounds"][0]["games"] == [game]
    with client.app.state.tables.reading(game["online"]) as table:
        assert {force.name: force.points for force in table.setup.forces} == {"Ada": 150, "Bo": 110}
        assert (table.setup.map.id, table.sheet.terms.policy) == ("hall/brass_foundry", Policy.EVENT)
        assert table.sheet.terms.clock.seconds == 50 * 60
    assert "keeps its pairs" in desk.refusal("unpair", round=1)


def test_a_held_round_opens_when_it_starts_and_a_latecomers_table_when_they_have_a_force(client):
    desk = online_event(client)
    desk.do("drop", player=2)
    desk.do("enter", names="Cy\nDi")
    for player in (3, 4):
        desk.do("register", player=player, lists=["hall003"])
    assert not desk.do("pair", round=1, hold=True)["rounds"][0]["games"][0]["online"]
    assert desk.do("start", round=1)["rounds"][0]["games"][0]["online"]
    assert not desk.do("enter", names="Ed", take_bye=True)["rounds"][0]["games"][1]["online"]
    assert desk.do("register", player=5, lists=["hall004"])["rounds"][0]["games"][1]["online"]


def test_an_accepted_list_with_nothing_to_field_keeps_only_its_table_shut(client):
    desk = online_event(client)
    desk.do("register", player=2, lists=["Nobody Known 50"])
    desk.do("accept_force", player=2)
    assert not desk.do("pair", round=1)["rounds"][0]["games"][0]["online"]
    assert desk.do(
        "result", round=1, table=1, players=first_game(desk)["players"], winner=1, ending="forfeit"
    )["finished"]


def test_only_its_players_and_judges_get_a_seat(shared_client):
    desk = online_event(shared_client, visitor("ann"))
    desk.do("pair", round=1)
    where = {"round": 1, "table": 1}
    assert desk.post("seats", visitor("eve"), **where).status_code == 401
    assert desk.post("seats", visitor("eve"), as_judge=True, **where).status_code == 403
    assert desk.post("seats", desk.as_player(1), as_judge=True, **where).status_code == 403
    report = {"player": 1, "players": first_game(desk)["players"], "winner": 1, "points": [1, 2]}
    assert desk.post("requests", visitor("eve"), do="report", **where, **report).status_code == 401


@pytest.mark.usefixtures("database_url")
def test_a_concession_comes_back_by_itself_and_a_judge_can_overrule_it(client):
    desk = online_event(client)
    desk.do("pair", round=1)
    seat = first_game(desk)["players"].index(2)
    desk.table(1, 1).do("concession", seat)
    assert first_game(desk)["text"] == "Bo conceded to Ada, 110–0"
    desk.do("clear_result", round=1, table=1)
    assert first_game(desk)["result"] is None


def test_a_pause_and_extra_time_reach_the_table(client):
    desk = online_event(client)
    desk.do("pair", round=1)
    left = desk.do("pause", round=1)["rounds"][0]["clock"]["left"]
    desk.do("extra_time", round=1, table=1, minutes=5)
    sheet = client.app.state.tables.sheet(first_game(desk)["online"])
    assert (sheet.clock.left, sheet.clock.running) == (((left + 300) * 1000,), None)


def test_at_time_the_tables_roll_off_decides_equal_points(client):
    desk = online_event(client)
    desk.do("pair", round=1)
    state = play_table(client.app.state.tables, desk.table(1, 1), moves=0).state
    game = first_game(desk)
    assert (game["result"]["points"], game["result"]["winner"]) == ([0, 0], game["players"][state.winner])


@pytest.mark.slow
def test_a_game_played_out_brings_its_victory_points(client):
    desk = online_event(client)
    desk.do("pair", round=1)
    state = play_table(client.app.state.tables, desk.table(1, 1)).state
    game = first_game(desk)
    assert game["result"]["points"] == [side.score for side in state.sides]
    assert game["result"]["winner"] == game["players"][state.winner]


@pytest.mark.slow
def test_a_team_up_seats_four_with_half_the_actions_each_and_scores_by_team(client):
    desk = DeskClient(client, ["Ada & Bo", "Cy & Di"], online=True, team_up=True)
    desk.do("register", player=1, lists=["hall003", "hall004"])
    desk.do("register", player=2, lists=["hall008", "hall009"])
    desk.do("pair", round=1)
    state = play_table(client.app.state.tables, desk.table(1, 1)).state
    game, scores = first_game(desk), [side.score for side in state.sides]
    assert (state.setup.teams, state.setup.actions) == ((0, 0, 1, 1), 2)
    assert game["result"]["points"] == [sum(scores[:2]), sum(scores[2:])]
    assert game["result"]["winner"] == game["players"][state.winner // 2]


@pytest.mark.slow
def test_a_battle_royale_fields_the_drafted_figures_and_is_ranked_by_points(client):
    terms = {"format": "battle_royale", "booster_set": "hall", "boosters": 1, "booster_size": 1}
    desk = DeskClient(client, ["Ada", "Bo", "Cy", "Di"], online=True, **terms)
    desk.do("make_pods")
    for player in range(1, 5):
        desk.do("enter_booster", player=player, index=0, contents=str([3, 4, 8, 9][player - 1]))
    desk.do("pair", round=1)
    state = play_table(client.app.state.tables, desk.table(1, 1)).state
    event, game = desk.public(), first_game(desk)
    scored = dict(zip(game["players"], (side.score for side in state.sides), strict=True))
    assert [scored[player] for player in game["result"]["places"]] == sorted(scored.values(), reverse=True)
    assert event["pods"][0]["prize_order"] == game["result"]["places"]
    assert event["finished"]
