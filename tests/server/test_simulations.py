import pytest

SMALL = {"a": "gullhaven-watch", "b": "rooftop-rats"}


def test_a_simulation_can_be_cancelled(client):
    started = client.post("/api/simulations", json=SMALL | {"games": 10_000})
    assert (started.status_code, started.json()["status"]) == (201, "running")
    assert client.post(f"/api/simulations/{started.json()['id']}/cancel").json()["status"] == "cancelled"


@pytest.mark.parametrize(
    "change", [{"games": 10_001}, {"a": "mirror"}, {"bots": ["quick", "x"]}, {"rules": "1"}, {"variant": ""}]
)
def test_a_simulation_that_cannot_run_is_refused(client, change):
    assert client.post("/api/simulations", json=SMALL | change).status_code == 422


def test_an_unknown_simulation_is_explained(client):
    reply = client.get("/api/simulations/none")
    assert reply.status_code == 404
    assert "Run it again" in reply.json()["detail"]
