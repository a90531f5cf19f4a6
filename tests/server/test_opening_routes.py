from tests.fixtures.servers import visitor

MATCHUP = {"force": "hall023\nhall024", "rival": "rooftop-rats", "map": "hall/lantern_square"}
PLACED = {"area": 1, "units": [["hall023", "E16"], ["hall024", "L15"]]}


def squares(game):
    return {each["card"]: each["at"] for each in game["figures"] if each["side"] == 0}


def test_a_saved_placement_is_its_owners_and_outlasts_a_swap(shared_client):
    def plan(who, **more):
        return shared_client.post("/api/openings", json=MATCHUP | more, headers=visitor(who)).json()

    shared_client.put("/api/openings", json=MATCHUP | PLACED, headers=visitor("ann")).raise_for_status()
    again, swapped = plan("ann"), plan("ann", force="hall025\nhall024")
    assert (again["is_saved"], squares(again["game"])) == (True, dict(PLACED["units"]))
    assert (swapped["is_saved"], squares(swapped["game"])["hall024"]) == (False, "L15")
    assert plan("bob")["area"] == 0


def test_a_game_starts_from_the_placement(client):
    keys = client.post("/api/openings/games", json=MATCHUP | PLACED).json()
    game = client.get(f"/api/games/{keys['id']}").json()["game"]
    assert (game["phase"], squares(game)) == ("action", dict(PLACED["units"]))
