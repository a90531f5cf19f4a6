"""The desk through its routes: who may do what, what stays hidden, and what is stored."""

import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from sqlalchemy import insert, select

from clixhall.desk.ledger import Ledger
from clixhall.language import say
from clixhall.store import events as tables
from clixhall.tournament import cut, roster, rounds
from tests.fixtures.servers import AS_HOST, visitor
from tests.fixtures.tournaments import DeskClient, event_of

pytestmark = pytest.mark.usefixtures("database_url")
NAMES = ["Ada", "Bo", "Cy", "Di"]


def score(desk, table=1):
    players = desk.view()["rounds"][0]["games"][table - 1]["players"]
    return {"round": 1, "table": table, "players": players, "winner": players[1], "points": [120, 90]}


def test_one_visitor_cannot_change_or_list_anothers_event(shared_client):
    desk, other = DeskClient(shared_client, NAMES, visitor("ann")), visitor("eve")
    for route, body in [
        ("changes", {"do": "pair", "round": 1}),
        ("player-keys", {"players": [1]}),
        ("requests", {"do": "pair", "round": 1}),
        ("entries", {"name": "Eve"}),
    ]:
        assert desk.post(route, other, **body).status_code == 403
    assert desk.post("requests", other, do="drop", player=1).status_code == 401
    assert [
        shared_client.get(f"{desk.path}/{page}", headers=other).status_code for page in ("desk", "log")
    ] == [403] * 2
    assert shared_client.delete(desk.path, headers=other).status_code == 403
    assert shared_client.get("/api/events", headers=other).json() == []
    assert len(shared_client.get("/api/events", headers=AS_HOST).json()) == 1
    assert shared_client.delete(desk.path, headers=desk.headers).status_code == 204
    assert shared_client.get(desk.path).status_code == 404


def test_keys_stand_for_one_player_or_judge_and_are_stored_hashed(shared_client):
    desk = DeskClient(shared_client, NAMES, visitor("ann"), judges=[{"name": "Jo", "head": True}])
    ada = desk.as_player(1)
    assert desk.post("requests", ada, do="drop", player=2).status_code == 403
    assert desk.post("changes", ada, do="drop", player=2).status_code == 403
    assert desk.post("requests", ada, do="drop", player=1).status_code == 200
    judge = {"Authorization": f"Bearer {desk.post('judge-keys', name='Jo').json()['key']}"}
    assert desk.post("changes", judge, do="reinstate", player=1).status_code == 200
    log = shared_client.get(f"{desk.path}/log", headers=judge).json()
    assert [(line["author"], line["text"]) for line in log[:2]] == [
        ("Jo", "Ada is back in the event."),
        ("Ada", "Dropped Ada."),
    ]
    with shared_client.app.state.database.read() as connection:
        stored = str(connection.execute(select(tables.keys)).all())
    assert ada["Authorization"].split()[1] not in stored
    desk.post("player-keys", players=[1], replace=True)
    desk.do("announce", settings={"name": "Without Jo"})
    assert [shared_client.get(desk.path, headers=each).status_code for each in (ada, judge)] == [401, 401]


def test_players_sign_up_by_link_until_the_event_starts(shared_client):
    desk = DeskClient(shared_client, ["Ada"], visitor("ann"), open_entry=True)
    key = desk.post("entries", visitor("bo"), name="Bo").json()["key"]
    assert desk.public({"Authorization": f"Bearer {key}"})["me"] == 2
    assert desk.post("entries", visitor("eve"), name="bo").status_code == 422
    desk.do("pair", round=1)
    assert desk.post("entries", visitor("cy"), name="Cy").status_code == 403


def test_a_force_is_hidden_until_the_first_match_and_then_locked(client):  # 1.2.8
    desk = DeskClient(client, NAMES[:2])
    desk.do("register", player=1, lists=["lamplighters"])
    desk.do("bring_conditions", player=1, cards=["Fog"])
    desk.do("pair", round=1)
    for seen in (desk.public(), desk.public(desk.as_player(2))):
        assert "Lumen" not in json.dumps(seen)
        assert "Fog" not in json.dumps(seen)
    assert desk.public(desk.as_player(1))["players"][0]["force"]["points"] == 300
    desk.do("start", round=1)
    assert desk.public()["players"][0]["force"]["units"][0]["name"] == "Captain Lumen"
    assert "locked" in desk.refusal("register", player=1, lists=["hall006"])
    desk.do("choose_condition", round=1, player=1, card="Fog")
    assert desk.public()["rounds"][0]["games"][0]["conditions"] == [[1, None]]


def test_only_judges_see_the_true_clock(client):  # 1.2.5
    desk = DeskClient(client, NAMES)
    desk.do("pair", round=1)
    assert desk.do("start", round=1, secret_minutes=-3)["rounds"][0]["clock"]["secret_minutes"] == -3
    assert desk.public()["rounds"][0]["clock"] == {
        "minutes": 50,
        "call": "start",
        "paused": False,
        "approximate": True,
        "left": None,
        "secret_minutes": None,
    }
    assert 'seed"' not in json.dumps(desk.view())


def test_a_report_needs_no_key_at_a_shop_unless_the_organiser_says_so(shared_client):
    for open_reports, status in [(True, 200), (False, 401)]:
        desk = DeskClient(shared_client, NAMES, visitor("ann"), open_reports=open_reports)
        desk.do("pair", round=1)
        report = score(desk)
        assert (
            desk.post("requests", visitor("bo"), do="report", player=report["winner"], **report).status_code
            == status
        )
        assert desk.view()["rounds"][0]["games"][0]["result"] is None


def test_a_result_for_a_table_whose_players_changed_is_refused(client):
    desk = DeskClient(client, NAMES)
    desk.do("pair", round=1)
    stale = score(desk)
    desk.do("swap", round=1, player=stale["players"][0], other=score(desk, 2)["players"][0])
    assert "have changed" in desk.refusal("result", **stale)


def test_a_rematch_is_offered_and_must_be_confirmed(client):
    desk = DeskClient(client, NAMES[:2])
    desk.do("pair", round=1)
    desk.do("result", **score(desk))
    assert desk.post("changes", do="pair", round=2).status_code == 409
    assert len(desk.do("pair", round=2, rematches=True)["rounds"]) == 2


def test_an_unchanged_event_is_not_sent_again(client):
    desk = DeskClient(client, NAMES)
    since = {"since": desk.public()["tag"]}
    assert client.get(desk.path, params=since).status_code == 204
    desk.do("rename", player=1, name="Ada L")
    assert client.get(desk.path, params=since).status_code == 200


def test_an_event_carries_on_from_its_exported_sheet(client):
    desk = DeskClient(client, NAMES)
    desk.do("pair", round=1)
    desk.do("result", **score(desk))
    sheet = client.get(f"{desk.path}/sheets/results.csv").text
    made = client.post("/api/events", json={"settings": {"name": "Again"}, "sheet": sheet}).json()
    assert client.get(f"/api/events/{made['id']}/sheets/results.csv").text == sheet


def test_simultaneous_changes_all_land_and_pairing_twice_makes_one_round(database):
    ledger = Ledger(database)
    event_id = ledger.create(event_of(8), "owner", say("Made the event.")).id
    deeds = [lambda event: rounds.pair_round(event, 1)] * 4
    deeds += [
        lambda event, player=player: roster.rename(event, player, f"New {player}") for player in range(1, 9)
    ]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda deed: ledger.change(event_id, "", deed), deeds))
    event = ledger.get(event_id).event
    assert (len(event.rounds), len(ledger.log(event_id))) == (1, 10)
    assert all(player.name.startswith("New") for player in event.players)


@pytest.mark.parametrize("version", [1])
def test_an_event_stored_in_an_earlier_format_opens_whole(database, version):
    body = Path(__file__).with_name(f"event_format_{version}.json").read_text("utf-8")
    row = {"id": "old", "version": 1, "format": version, "owner": "", "updated_at": 0, "body": body}
    with database.write() as connection:
        connection.execute(insert(tables.events).values(**row))
    event = Ledger(database).get("old").event
    assert event.is_finished
    assert [player.name for player in cut.placings(event)][:2] == ["Ada", "Bo"]
    assert "pool has 0" in str(event.player(1).force.problems[0].message)
    assert (len(event.pods[0].seats[0].taken), event.rounds[0].clock.secret_minutes) == (2, 2)
