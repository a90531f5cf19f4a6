import base64
import json

import pytest

from tests.fixtures.libraries import UNITS, grid, unit
from tests.fixtures.servers import AS_HOST, visitor

YARD = {"name": "Yard", "rows": ["s.", ".."], "walls": [{"edge": "A1-B1", "kind": "door"}]}


def upload(client, files, headers=None):
    reply = client.post("/api/imports", files=[("files", each) for each in files.items()], headers=headers)
    return [json.loads(line) for line in reply.text.splitlines()]


@pytest.fixture
def stocked(client):
    upload(client, {"nw.json": json.dumps(UNITS), "maps/nw/bog.json": json.dumps(grid())})
    return client


def test_an_import_tells_its_progress_and_then_its_report(client):
    files = {"d/db/nw/nw.json": json.dumps(UNITS), "d/db/nw/patch.json": "[", "d/maps/nw/bad.json": "{"}
    *progress, last = upload(client, files)
    assert progress == [{"done": 1, "total": 2}, {"done": 2, "total": 2}]
    assert "d/maps/nw/bad.json" in last["report"]["skipped"][0]
    assert client.get("/api/library").json()["units"] == last["report"]["units"] == len(UNITS)
    assert "a.zip is damaged" in upload(client, {"a.zip": "?"})[-1]["error"]


def test_search_pages_and_the_collection(database_url, stocked):
    def ids(query):
        return [row["card"]["id"] for row in stocked.get(f"/api/units?{query}").json()["units"]]

    assert ids("q=heron&offset=1") == ["o4019"]
    assert stocked.patch("/api/collection", json={"O4019": 2, "nw007": 0}).json() == {"o4019": 2}
    assert ids("q=heron&owned=true") == ids("id=o4019") == ["o4019"]
    check = stocked.post("/api/teams/check", json={"entries": [{"unit": "o4019"}] * 3}).json()
    assert (check["points"], check["not_owned"]) == (198, {"o4019": 1})
    assert stocked.patch("/api/collection", json={"none": 1}).status_code == 422
    assert stocked.get("/api/units/none").status_code == 404


def test_an_own_set_is_typed_in_exported_and_imported(database_url, client):
    draft = unit(set_id="mine")
    assert not client.post("/api/units/preview", json=draft).json()["is_taken"]
    assert [client.post("/api/units", json=draft).status_code for _ in range(2)] == [201, 409]
    before, exported = client.get("/api/units/mine001").json(), client.get("/api/sets/mine/export").text
    client.delete("/api/units/mine001")
    assert client.get("/api/units/mine001").status_code == 404
    upload(client, {"mine.json": exported})
    assert client.get("/api/units/mine001").json() == before


def test_an_erratum_can_be_taken_back(client):
    before = client.get("/api/units/hall001").json()
    after = client.put("/api/units/hall001", json=before["source"] | {"keywords": ["Zebra"]}).json()
    assert (after["is_corrected"], after["card"]["dials"]) == (True, before["card"]["dials"])
    assert client.get("/api/units?q=zebra").json()["total"] == 1
    client.delete("/api/units/hall001")
    assert client.get("/api/units/hall001").json() == before


def test_a_list_is_read_with_choices_for_its_doubts(stocked):
    data = base64.b64encode("Émile Lantern 40\nHeron".encode("utf-16")).decode()
    reply = stocked.post("/api/teams/read", json={"base64": data}).json()
    assert [pick["unit"] for pick in reply["draft"]["entries"]] == ["nw006"]
    assert sorted(each["points"] for each in reply["lines"][1]["choices"]) == [50, 66, 75]
    assert not reply["check"]["legal"]


def test_the_ready_teams_are_legal_as_exported(client):
    for team in client.get("/api/teams/ready").json():
        check = client.post("/api/teams/read", json={"text": team["text"]}).json()["check"]
        assert (check["problems"], check["points"]) == ([], team["points"])


def test_a_map_goes_out_and_comes_back(database_url, client):
    saved = client.post("/api/maps", json=YARD).json()
    path = f"/api/maps/{saved['map']['id']}"
    ruled = client.put(f"{path}/counts-as", json={"special": "blocking"}).json()
    assert [each["counts_as"] for each in client.get(path).json()["specials"]] == ["blocking", "door"]
    assert client.put(f"{path}/counts-as", json={"special": "lava"}).status_code == 422
    file = client.post("/api/maps/write", json=ruled["stored"]).text.encode("utf-16")
    back = client.post(
        "/api/maps/read", content=file, headers={"content-type": "application/octet-stream"}
    ).json()
    assert (back["map"]["walls"], back["specials"]) == (YARD["walls"], ruled["specials"])
    assert client.get("/api/maps?mine=true").json()["total"] == 1


def test_only_the_host_changes_the_shared_library(shared_client):
    changes = [
        ("POST", "/api/units", unit()),
        ("PUT", "/api/units/hall001", unit()),
        ("DELETE", "/api/units/hall001", None),
        ("PUT", "/api/sets/nw", {"name": "Night"}),
        ("PUT", "/api/maps/hall/lantern_square/counts-as", {"special": "water"}),
    ]
    for method, path, body in changes:
        assert shared_client.request(method, path, json=body, headers=visitor("ann")).status_code == 403
        assert shared_client.request(method, path, json=body, headers=AS_HOST).is_success
    assert "host" in upload(shared_client, {"nw.json": "[]"}, visitor("ann"))[0]["detail"]


@pytest.mark.parametrize(
    ("path", "body"),
    [("/api/teams", {"name": "Owls"}), ("/api/formats", {"name": "Club"}), ("/api/maps", YARD)],
)
def test_what_a_visitor_made_is_shared_by_link_and_changed_by_them_alone(shared_client, path, body):
    ann, bob = visitor("ann"), visitor("bob")
    made = shared_client.post(path, json=body, headers=ann).json()
    made_id = made.get("map", made)["id"]
    link = f"{path}/{made_id}"
    assert [made_id in shared_client.get(path, headers=who).text for who in (ann, bob)] == [True, False]
    assert shared_client.get(link, headers=bob).status_code == 200
    assert [shared_client.put(link, json=body, headers=who).status_code for who in (bob, ann)] == [403, 200]
    assert [shared_client.delete(link, headers=who).status_code for who in (bob, ann, ann)] == [403, 204, 404]


def test_a_search_can_leave_the_text_unread_and_then_claims_nothing_of_it(client):
    read, unread = (
        client.get(f"/api/units?q=lumen&unread={each}").json()["units"][0]["card"] for each in "01"
    )
    assert (read["status"], unread["status"]) == ("automatic", None)
    assert unread["texts"] == [text | {"status": None, "reading": ""} for text in read["texts"]]
