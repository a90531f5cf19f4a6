"""Plays a game by the routes that the play screen uses, and asks on the way for all that the screen can."""

from tests.fixtures.games import Game


def _ok(reply):
    assert reply.is_success, f"{reply.request.url}: {reply.status_code} {reply.text}"
    return reply


def _look_around(game, view, seat, random):
    figures = [each for each in view["game"]["figures"] if each["at"]]
    mine = [each for each in figures if each["side"] == seat]
    if not mine:
        return
    figure, other = random.choice(mine)["id"], random.choice(figures)
    _ok(game.get("threat", seat, side=seat))
    _ok(game.get("sight", seat, figure=figure, end=other["at"]))
    options = game.get("options", seat, figure=figure)
    if options.status_code in (409, 422):  # it is not this figure's moment
        return
    for offer in _ok(options).json()["offers"]:
        steps = [{"is": "Act", "figure": figure, "action": offer["key"]}]
        assert game.do("preview", seat, steps=steps, aim=other["id"])["stages"]


def _take_it_elsewhere(game, view, seat):
    _ok(game.get("cards", seat))
    _ok(game.get("replay", step=view["seq"] // 3))
    copy = Game(game.client, _ok(game.client.post("/api/saves", content=game.get("save").content)).json())
    assert copy.view(seat)["game"] == game.view(seat)["game"], "the uploaded save shows another game"
    _ok(game.client.post("/api/judge/read", json={"text": _ok(game.get("situation")).text}))


def play_on_screen(game, random, rounds):
    """Both seats take the hint, as drafted and previewed. Gives the last view."""
    view = game.view(since=0)
    while not view["finished"] and view["game"]["round"] <= rounds:
        seat = view["waiting_for"]
        if view["game"]["round"] and random.random() < 0.2:
            _look_around(game, view, seat, random)
        drafted = game.do("preview", seat, steps=_ok(game.get("advice", seat)).json()["steps"])
        assert not drafted["refusal"], f"the hint is refused: {drafted['title']} {drafted['refusal']}"
        body, path = {"seq": view["seq"]} | drafted["commit"], f"answers?since={view['seq']}"
        view = game.do(path, seat, **body)
        if view["table"]["undo_is_free"] and random.random() < 0.03:
            view = game.do(f"undo?since={view['seq']}", seat, seq=view["seq"])
        assert view["seq"] < 100 * (rounds + 3), "the hints go round in a circle"
    _take_it_elsewhere(game, view, view["waiting_for"])
    if not view["finished"]:
        view = game.do("concession", 0)
    _ok(game.get("review", side=0))
    return view
