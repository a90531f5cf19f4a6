"""A save can hold an effect whose loops are nested so deeply that it would never end."""

import json
import logging
import threading

import pytest

from clixhall.effects.blanks import These
from clixhall.effects.conditions import Exists
from clixhall.effects.flow import If, steps
from clixhall.effects.qualities import Given
from clixhall.effects.selectors import AllOf
from clixhall.engine.hooks import Grant, When, While
from clixhall.engine.terms import Moment
from clixhall.model.codec import encode
from clixhall.model.events import BY_THE_RULES, EffectBegan, Happening
from clixhall.model.state import Duration, Ending, Lasting
from clixhall.server.settings import Limits
from clixhall.table.steward import Steward
from tests.fixtures.games import MOVE, Game, duel_by, open_duel

END_TURN = {"is": "EndTurn"}


def nested(depth):
    """Each level asks the next fifty times."""
    who = These(("scout",) * 50)
    return Exists(AllOf((who, Given(nested(depth - 1)))) if depth else who)


@pytest.fixture
def upload(make_client):
    client = make_client(limits=Limits(rule_seconds=0.2))

    def with_effect(effect, target="scout", opponent="human"):
        save = duel_by(client, open_duel(client.app.state.tables)).get("save").json()
        lasting = Lasting(99, target, effect, target, "", Duration(Ending.GAME))
        save["history"][-1]["happenings"].append(encode(Happening(EffectBegan(lasting), BY_THE_RULES)))
        save["seats"][1]["player"] = opponent
        reply = client.post("/api/saves", content=json.dumps(save))
        return Game(client, reply.json()) if reply.is_success else reply

    return with_effect


def test_a_save_that_cannot_be_shown_is_refused(upload):
    assert upload(While(nested(1), (Grant("stealth"),))).view()["game"]["effects"]
    reply = upload(While(nested(8), (Grant("stealth"),)))
    assert (reply.status_code, "too long" in reply.text) == (422, True), reply.text


def test_an_answer_that_would_never_end_changes_nothing(upload):
    game = upload(When(Moment.TURN_BEGINS, If(nested(8), steps())), "guard")
    before = game.view(0)
    reply = game.post("answers", 0, seq=before["seq"], answer=END_TURN)
    assert (reply.status_code, "too long" in reply.text) == (422, True), reply.text
    assert game.view(0)["game"] == before["game"]
    assert game.do("answers", 0, seq=before["seq"], plan=MOVE)["seq"] > before["seq"]


def test_the_computer_leaves_such_a_table_until_it_changes(upload, monkeypatch, caplog):
    left, put_off = threading.Event(), Steward._put_off
    monkeypatch.setattr(Steward, "_put_off", lambda *given: (put_off(*given), left.set()))
    game = upload(When(Moment.TURN_BEGINS, If(nested(8), steps())), "scout", opponent="random")
    with caplog.at_level(logging.ERROR):
        game.do("answers", 0, seq=game.view()["seq"], answer=END_TURN)
        assert left.wait(60)
    assert "OverworkError" in caplog.text
    tables = game.client.app.state.tables
    an_hour_on = Steward(type(tables)(tables.database, lambda: tables.now() + 3_600_000), 1, 1)
    assert an_hour_on.due()[0] == []
    assert game.do("concession", 0)["finished"]
