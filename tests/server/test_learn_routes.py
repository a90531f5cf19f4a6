import pytest

from clixhall.editions import EDITIONS, ruleset


def test_the_course_is_listed_and_the_rulebooks_scenario_says_what_it_lacks(client):
    chapters = client.get("/api/learn").json()
    assert [each["kind"] for each in chapters] == ["lesson"] * 5 + ["guided"] + ["scenario"] * 4
    assert [each["id"] for each in chapters if each["missing"]] == ["training-interrupted"]
    assert client.post("/api/learn/training-interrupted/games", json={}).status_code == 422
    assert client.post("/api/learn/nothing/games", json={}).status_code == 404
    assert client.post("/api/learn/the-last-lamp/games", json={"side": 3}).status_code == 422


def test_the_coach_follows_a_lesson(client):
    keys = client.post("/api/learn/lesson-moving/games", json={}).json()
    game, headers = f"/api/games/{keys['id']}", {"Authorization": f"Bearer {keys['seats'][0]['token']}"}
    assert client.get(f"{game}/coaching").json()["step"] == 0
    body = {"seq": client.get(game).json()["seq"], "plan": {"figure": "a1", "do": "move", "to": "B2"}}
    client.post(f"{game}/answers", json=body, headers=headers).raise_for_status()
    coaching = client.get(f"{game}/coaching").json()
    assert (coaching["step"], coaching["completed"]) == (1, False)
    assert "Cadet Finch" in coaching["advice"]


def test_a_scenario_briefs_the_side_that_is_played_and_leads_on(client):
    keys = client.post("/api/learn/the-last-lamp/games", json={"side": 1}).json()
    game, headers = f"/api/games/{keys['id']}", {"Authorization": f"Bearer {keys['seats'][1]['token']}"}
    assert client.get(f"{game}/coaching").json()["advice"].startswith("KO Sister Tallow")
    client.post(f"{game}/concession", headers=headers).raise_for_status()
    coaching = client.get(f"{game}/coaching").json()
    assert (coaching["completed"], coaching["next"]["id"]) == (False, "the-high-altar")


def test_an_ordinary_game_has_no_coach(client):
    seats = [{"force": "gullhaven-watch"}, {"force": "rooftop-rats"}]
    keys = client.post("/api/games", json={"seats": seats}).json()
    assert client.get(f"/api/games/{keys['id']}/coaching").json() is None


@pytest.mark.parametrize("rules", EDITIONS)
def test_the_reference_explains_every_ability_of_an_edition_once(client, rules):
    sections = client.get("/api/reference", params={"rules": rules}).json()["sections"]
    entries = [entry for section in sections for entry in section["entries"]]
    ids = [entry["id"] for entry in entries]
    assert len(ids) == len(set(ids))
    assert set(ids) >= {ability.id for ability in ruleset(rules).abilities.values()}
    assert all(entry["name"] and entry["summary"] for entry in entries)
