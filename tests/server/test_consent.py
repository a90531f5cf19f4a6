from concurrent.futures import ThreadPoolExecutor

from clixhall.table.terms import Policy, Terms
from tests.fixtures.games import ATTACK, MOVE, PASS, Game, attacked

DAMAGE = {"figure": "guard", "verb": {"is": "Deal", "who": {"is": "Me"}, "amount": 2}}


def figure(view, name):
    return next(each for each in view["game"]["figures"] if each["id"] == name)


def play(game, seat, **move):
    return game.do("answers", seat, seq=game.view()["seq"], **move)


def undo(game, seat):
    return game.do("undo", seat, seq=game.view()["seq"])


def reply(game, seat, view, agree=True):
    return game.post("consent", seat, proposal=view["table"]["proposal"]["id"], agree=agree)


def test_a_move_is_taken_back_freely_within_the_turn(duel):
    game = duel()
    assert game.post("undo", 0, seq=game.view()["seq"]).status_code == 422
    moved = play(game, 0, plan=MOVE)
    assert moved["table"]["undo_is_free"] and not game.view(1)["table"]["can_undo"]
    back = undo(game, 0)
    assert (figure(back, "scout")["at"], back["seq"], back["table"]["rewound"]) == (
        "H8",
        moved["seq"] + 1,
        False,
    )
    assert game.view(since=moved["seq"])["log_is_whole"]
    assert game.post("undo", 0, seq=moved["seq"]).status_code == 409


def test_an_undo_while_a_prompt_is_open_needs_consent_and_meets_the_same_dice(duel):
    game = duel()
    first = attacked(game)
    asked = undo(game, 0)
    assert (asked["seq"], asked["waiting_for"], asked["table"]["proposal"]["waiting"]) == (
        first["seq"],
        1,
        [1],
    )
    assert reply(game, 0, asked).status_code == 403
    back = reply(game, 1, asked).json()
    assert (back["waiting_for"], back["table"]["proposal"], back["table"]["rewound"]) == (0, None, True)
    assert game.post("answers", 1, seq=first["seq"], answer=PASS).status_code == 409
    assert attacked(game)["game"]["prompt"]["dice"] == first["game"]["prompt"]["dice"]


def test_a_refused_or_withdrawn_undo_leaves_the_prompt_open(duel):
    game = duel()
    prompt = attacked(game)["game"]["prompt"]
    for seat in (1, 0):
        assert reply(game, seat, undo(game, 0), agree=False).json()["table"]["proposal"] is None
        assert game.view(1)["game"]["prompt"] == prompt


def test_answering_the_prompt_ends_the_request(duel):
    game = duel()
    attacked(game)
    asked = undo(game, 0)
    after = play(game, 1, answer=PASS)
    assert (after["waiting_for"], after["table"]["proposal"]) == (0, None)
    assert reply(game, 1, asked).status_code == 409


def test_of_an_answer_and_a_consent_at_once_only_one_is_taken(duel):
    game = duel()
    seq = attacked(game)["seq"]
    asked = undo(game, 0)
    with ThreadPoolExecutor(2) as pool:
        racers = [
            pool.submit(reply, game, 1, asked),
            pool.submit(game.post, "answers", 1, seq=seq, answer=PASS),
        ]
    assert sorted(each.result().status_code for each in racers) == [200, 409]
    view = game.view(0)
    assert (view["seq"], view["waiting_for"], view["game"]["prompt"]["shape"]) == (seq + 1, 0, "action")


def test_ending_the_turn_is_not_taken_back_freely(duel):
    game = duel()
    assert not play(game, 0, answer={"is": "EndTurn"})["table"]["undo_is_free"]


def test_in_practice_anything_is_taken_back_and_the_game_is_marked(duel):
    game = duel(Terms(Policy.PRACTICE))
    attacked(game)
    assert undo(game, 1)["table"]["rewound"]
    game.do("concession", 0)
    assert undo(game, 0)["table"]["status"] == "running"


def test_at_an_event_only_the_last_action_is_free_and_the_rest_is_for_the_judge(duel):
    game = duel(Terms(Policy.EVENT))
    play(game, 0, plan=MOVE)
    play(game, 0, plan=ATTACK)
    asked = undo(game, 0)
    assert asked["table"]["proposal"]["waiting"] == [-1]
    assert reply(game, 1, asked).status_code == 403
    assert reply(game, "judge", asked).json()["waiting_for"] == 0
    assert undo(game, 0)["table"]["proposal"]["waiting"] == [-1]
    assert figure(undo(game, "judge"), "scout")["at"] == "H8"


def test_an_adjustment_is_described_and_waits_for_the_opponent(duel):
    game = duel()
    asked = game.do("adjustments", 0, seq=game.view()["seq"], adjustment=DAMAGE | {"seat": 1})
    assert "guard takes 2 damage" in asked["table"]["proposal"]["text"]
    assert figure(asked, "guard")["click"] == 1
    assert figure(reply(game, 1, asked).json(), "guard")["click"] == 3
    assert game.view(since=asked["seq"])["log"][0]["text"].startswith("By hand, A")


def test_an_adjustment_that_fits_nothing_is_refused(duel):
    game = duel(Terms(Policy.PRACTICE))
    for wrong in (DAMAGE | {"figure": "nobody"}, DAMAGE | {"verb": {"is": "Pass"}}, {}):
        assert game.post("adjustments", 0, seq=game.view()["seq"], adjustment=wrong).status_code == 422


def test_an_adjustment_cannot_ask_for_endless_work(duel):
    game, me = duel(Terms(Policy.PRACTICE)), {"is": "Me"}
    for verb, reason in (
        ({"is": "ForEach", "who": me, "verb": DAMAGE["verb"]}, "one simple thing"),
        (
            {
                "is": "Apply",
                "who": me,
                "until": "turn",
                "effects": [{"is": "Grant", "ability": "flurry"}] * 9,
            },
            "one simple thing",
        ),
        ({"is": "RollDice", "dice": 10**6}, "over 10000"),
    ):
        refused = game.post("adjustments", 0, seq=game.view()["seq"], adjustment=DAMAGE | {"verb": verb})
        assert refused.status_code == 422 and reason in refused.json()["detail"]


def test_a_rematch_needs_both_and_keeps_the_seats(api):
    game = Game.create(api, "human", "open")
    assert game.post("rematch", 0).status_code == 409
    assert not game.do("concession", 0)["table"]["can_undo"]
    assert game.do("rematch", 0)["table"]["rematch"] is None
    game.id = game.do("rematch", 1)["table"]["rematch"]
    view = game.view(1)
    assert (view["seat"], view["table"]["status"], view["table"]["seats"][1]["name"]) == (
        1,
        "running",
        "Guest 1",
    )
