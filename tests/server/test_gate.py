import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from clixhall.language import InputError
from clixhall.server import pages
from clixhall.server.bodies import check_json
from clixhall.server.rates import RateLimit
from clixhall.server.settings import Limits, host_key, parse_limits
from tests.fixtures.servers import AS_HOST, HOST_KEY

JSON = {"Content-Type": "application/json"}


def status(client, **headers):
    return client.get("/api/health", headers=headers).status_code


def test_a_private_server_answers_only_its_own_pages_and_scripts(client):
    assert status(client) == status(client, Host="127.0.0.1:80") == status(client, Host="[::1]:80") == 200
    assert status(client, Origin="http://localhost") == 200
    assert status(client, Host="other.example") == status(client, Host="192.0.2.1") == 400
    for origin in ("http://other.example", "http://localhost:81", "null"):
        assert status(client, Origin=origin) == 403


def test_a_shared_server_answers_to_its_names_and_addresses(shared_client):
    assert status(shared_client, Host="clix.example", Origin="https://clix.example") == 200
    assert status(shared_client, Host="192.0.2.1:8421") == 200
    assert status(shared_client, Host="other.example") == 400
    assert status(shared_client, Host="clix.example", Origin="https://other.example") == 403


def test_the_host_of_a_shared_server_needs_the_key(shared_client):
    def is_host(**headers):
        return shared_client.get("/api/site", headers=headers).json()["is_host"]

    assert not is_host() and not is_host(**{"X-Host-Key": "guess"})
    assert is_host(**AS_HOST)
    assert shared_client.post("/api/host", json={"key": "guess"}).status_code == 403
    shared_client.post("/api/host", json={"key": HOST_KEY})
    assert is_host()
    shared_client.delete("/api/host")
    assert not is_host()


def test_a_request_through_a_proxy_is_never_the_hosts_by_default(client):
    assert client.get("/api/site").json()["is_host"]
    assert not client.get("/api/site", headers={"X-Forwarded-For": "192.0.2.1"}).json()["is_host"]


def test_the_key_is_made_once_and_kept_private(home, monkeypatch):
    monkeypatch.delenv("CLIXHALL_HOST_KEY", raising=False)
    assert host_key() == host_key() == (home / "host.key").read_text().strip()
    assert (home / "host.key").stat().st_mode & 0o077 == 0


def test_pages_carry_a_policy_and_stay_within_their_folder(client, tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "STATIC", tmp_path / "static")
    assert "Install Node.js" in client.get("/").text
    (tmp_path / "static").mkdir()
    (tmp_path / "static/index.html").write_text("the page")
    (tmp_path / "outside.txt").write_text("private")
    for path in ("/", "/play/x", "/%2e%2e/outside.txt", "/" + "x" * 300):
        reply = client.get(path)
        assert reply.text == "the page"
        assert "default-src 'self'" in reply.headers["Content-Security-Policy"]
    assert client.get("/api/nothing").status_code == client.get("/assets/old.js").status_code == 404


def test_unusable_bodies_are_refused_in_a_sentence(make_client):
    client = make_client(limits=Limits(body_bytes=2048))
    for body, code, words in [
        (b" " * 3000, 413, "limit of 2 kB"),
        (iter([b" " * 2000] * 2), 413, "limit of 2 kB"),
        (b"[" * 1000, 422, "nested more than 100"),
        (b"{", 422, "not JSON"),
        (b"{}", 422, "key: Field required"),
        (rb'{"key": "\u0000"}', 422, "not text"),
        (rb'{"key": "\ud800"}', 422, "not text"),
        (r'{"key": "\u0000"}'.encode("utf-16"), 422, "not text"),
    ]:
        reply = client.post("/api/host", content=body, headers=JSON)
        assert (reply.status_code, words in reply.json()["detail"]) == (code, True), reply.text


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_body_reads_the_same_in_any_encoding(client, encoding):
    reply = client.post("/api/teams", content='{"name": "Zoë’s"}'.encode(encoding), headers=JSON)
    assert reply.json()["name"] == "Zoë’s"


def test_json_that_is_sent_as_a_form_is_told_what_it_lacks(client):
    reply = client.post(
        "/api/teams", content="{}", headers={"Content-Type": "application/x-www-form-urlencoded"}
    )
    assert (reply.status_code, "Content-Type: application/json" in reply.text) == (422, True)


@given(st.text(st.sampled_from('[]{}"\\u0d8😀é')), st.integers(1, 4))
def test_only_real_nesting_counts(text, depth):
    body = b"[" * depth + json.dumps(text).encode() + b"]" * depth
    check_json(body, depth)
    with pytest.raises(InputError, match="nested"):
        check_json(body, depth - 1)


def test_rates_are_limited_only_on_a_shared_server(make_client):
    limits = Limits(requests_per_minute=1)
    private, shared = make_client(limits=limits), make_client(limits=limits, host="0.0.0.0")
    assert [status(private), status(private), status(shared), status(shared)] == [200, 200, 200, 429]


def test_an_allowance_comes_back_evenly():
    now = [0.0]
    rate = RateLimit(2, lambda: now[0])
    assert [rate.allows("a"), rate.allows("a"), rate.allows("a"), rate.allows("b")] == [
        True,
        True,
        False,
        True,
    ]
    now[0] = 30
    assert [rate.allows("a"), rate.allows("a")] == [True, False]


def test_a_host_can_change_limits():
    assert parse_limits(["open-tables=7"]) == Limits(open_tables=7)
    for text in ("open_tables", "open_tables=0", "open_tables=many", "chairs=4"):
        with pytest.raises(InputError, match="NAME=NUMBER"):
            parse_limits([text])
