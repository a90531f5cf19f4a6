import pytest

from clixhall.table.terms import Terms
from tests.fixtures.games import duel_by, open_duel

CLOSE = {"is": "Act", "figure": "bruiser", "action": "close"}


@pytest.fixture
def game(client):
    return duel_by(client, open_duel(client.app.state.tables, Terms(hints=False, hide_dials=True)))


def test_a_previews_commit_plays_it(game):
    seq = game.view()["seq"]
    drafted = game.do("preview", 0, steps=[CLOSE], aim="guard")
    assert (drafted["targets"], game.view()["seq"]) == (["guard"], seq)
    assert game.do("answers", 0, seq=seq, **drafted["commit"])["waiting_for"] == 1


def test_only_the_seat_that_is_asked_can_draft(game):
    for seat in (1, None):
        assert game.post("preview", seat, steps=[CLOSE]).status_code == 403
        assert game.get("options", seat, figure="bruiser").status_code == 403


def test_a_table_without_hints_gives_no_advice_and_no_early_review(game):
    assert game.get("advice", 0).status_code == 403
    assert game.get("review", 0, side=0).status_code == 409


def test_hidden_dials_stay_off_the_cards(game):
    shown = {card["name"]: bool(card["dials"]) for card in game.get("cards", 0).json().values()}
    assert shown == {"bruiser": True, "scout": True, "guard": False, "seer": False}


@pytest.mark.parametrize(
    "step", [{"is": "Faces", "faces": [6, 6]}, {"is": "Concede", "seat": 1}, {"is": "Pass"}]
)
def test_a_draft_cannot_hold_dice_or_interventions(game, step):
    drafted = game.do("preview", 0, steps=[step])
    assert drafted["refusal"]
    assert drafted["commit"] == {"script": []}


@pytest.mark.parametrize(
    ("path", "query", "sentence"),
    [
        ("options", {"figure": "nobody"}, "There is no figure “nobody”."),
        ("options", {"figure": "guard"}, "It is not guard's turn to act."),
        ("sight", {"figure": "scout", "end": "Z40"}, "Z40 is not on the map."),
        ("threat", {"side": 7}, "That seat is not in the game."),
    ],
)
def test_a_bad_question_is_refused_in_a_sentence(game, path, query, sentence):
    reply = game.get(path, 0, **query)
    assert (reply.status_code, reply.json()["detail"]) == (422, sentence)


def test_the_home_page_is_told_that_nothing_is_imported(client):
    menu = client.get("/api/start").json()
    assert (menu["imported"], menu["editions"][0]["id"]) == (0, "2021")
