"""Real servers on loopback."""

import json
from random import Random

import httpx
import pytest
from sqlalchemy import make_url

from benchmarks.crashes import Soak, WarmServer
from tests.fixtures.games import MOVE, Game, attacked, duel_by


@pytest.mark.slow
def test_sigkill_loses_no_answer_and_strands_no_game(database_url, home):
    server = WarmServer(home)
    try:
        games, answers = Soak(server.start(), rounds=3).run(kills=2, random=Random(0))
    finally:
        server.kill()
    assert games >= 3 and answers > games


@pytest.mark.slow
def test_a_slow_player_thinks_in_a_worker_and_tokens_stay_out_of_the_log(start_server):
    server = start_server("--log-json")
    with httpx.Client(base_url=server.url, trust_env=False, timeout=120) as client:
        game = Game.create(client, "open", "strong", round_limit=1)
        assert game.play_until()["finished"]
    text = server.log.read_text()
    lines = [json.loads(line) for line in text.splitlines()]
    assert {line["level"] for line in lines} == {"info"}
    assert game.url("answers") in {line["path"] for line in lines}
    assert game.tokens[0] not in text and game.invitations[0] not in text


def test_a_backup_taken_in_play_is_restored_and_played_on(
    database_url, duel, make_client, cli, request, tmp_path
):
    game = duel()
    game.do("answers", 0, seq=game.view()["seq"], plan=MOVE)
    asked = attacked(game)
    if database_url.startswith("sqlite"):
        file = tmp_path / "backup.sqlite3"
        assert [cli("backup", file).status, cli("backup", file).status] == [0, 2]
        restored = f"sqlite:///{file}"
    else:
        postgres = request.getfixturevalue("postgres")
        restored = postgres.new_database()
        postgres.client("pg_dump", "--format", "custom", "--file", "backup", make_url(database_url).database)
        postgres.client("pg_restore", "--dbname", make_url(restored).database, "backup")
    game.do("concession", 0)
    game = duel_by(make_client(database=restored), game.id)
    assert game.view(1)["game"] == asked["game"]
    assert game.do("answers", 1, **game.hint(1))["seq"] > asked["seq"]
