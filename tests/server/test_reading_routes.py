import pytest

from clixhall.library.importing import import_paths
from tests.fixtures.libraries import trait, unit, write

ODD = "Moth is as quick as a hiccup."
TEXT = "/api/units/nw001/readings/0"


@pytest.fixture(autouse=True)
def units(database, tmp_path):
    found = [unit(number, "Moth", special_powers=[trait(ODD)]) for number in ("001", "002")]
    import_paths(database, [write(tmp_path / "nw.json", found)])


def first_text(client, unit_id="nw001"):
    return client.get(f"/api/units/{unit_id}/readings").json()["texts"][0]


def test_a_rewording_becomes_a_reading_for_every_card_with_the_text(client):
    assert first_text(client)["status"] == "by_hand"
    unclear = client.post(f"{TEXT}/try", json={"wording": "Charge. // Moth hiccups."}).json()
    assert (unclear["status"], unclear["unread"], unclear["notation"]) == ("partly", ["Moth hiccups."], "")
    clear = client.post(f"{TEXT}/try", json={"wording": "Moth can use Sidestep."}).json()
    assert clear["notation"] == "sidestep" and first_text(client)["status"] == "by_hand"
    assert client.put(TEXT, json={"notation": clear["notation"]}).status_code == 204
    other = first_text(client, "nw002")
    assert (other["status"], other["origin"], other["notation"]) == ("automatic", "own", "sidestep")
    assert client.delete(f"/api/readings/{other['digest']}").status_code == 204
    assert first_text(client)["status"] == "by_hand"


def test_a_faulty_reading_is_explained_and_not_saved(client):
    assert (
        "did you mean sidestep" in client.post(f"{TEXT}/try", json={"notation": "sidestp"}).json()["problem"]
    )
    assert client.put(TEXT, json={"notation": "when(hits, generate(bystander(Pup)))"}).status_code in (
        400,
        422,
    )
    assert client.put("/api/units/nw001/readings/7", json={"notation": "charge"}).status_code == 404
    assert client.get("/api/readings").json()["own"] == []


def test_a_pack_travels_without_the_cards_words_and_keeps_what_is_there(client):
    client.put(TEXT, json={"notation": "sidestep"})
    pack = client.get("/api/readings/pack").text
    assert "hiccup" not in pack

    def send(text, **query):
        headers = {"Content-Type": "application/octet-stream"}
        return client.post(
            "/api/readings/pack", content=text.encode("utf-16"), params=query, headers=headers
        ).json()

    changed = (
        pack.replace("sidestep", "charge")
        + "== 0123456789abcdef nw009\nchrage\n== 1123456789abcdef\nflurry\n"
    )
    report = send(changed)
    assert (report["added"], report["kept"], len(report["problems"])) == (1, 1, 1)
    assert first_text(client)["notation"] == "sidestep"
    assert send(changed, replace=True)["replaced"] == 1 and first_text(client)["notation"] == "charge"
    assert [each["name"] for each in client.get("/api/readings").json()["own"]] == ["", "Moth"]


def test_only_the_host_changes_readings(shared_client):
    assert shared_client.post(f"{TEXT}/try", json={"notation": "charge"}).json()["status"] == "automatic"
    assert shared_client.put(TEXT, json={"notation": "charge"}).status_code in (401, 403)


def test_the_words_are_listed(client):
    words = {each["name"]: each for each in client.get("/api/readings/words").json()}
    assert [part["name"] for part in words["heal"]["parts"]] == ["who", "amount"]


def test_the_command_exchanges_packs(cli, tmp_path):
    shown = cli("readings", "show", "nw001")
    path = write(tmp_path / "mine.txt", shown.out + "charge\n")
    assert cli("readings", "import", str(path)).status == 0
    assert "charge" in cli("readings", "export").out
