from random import Random

import pytest

from clixhall.ai import BOTS, costliest_turns, make_bot, make_move, play_out
from clixhall.ai.ground import Ground
from clixhall.board.sight import Sight, line_of_fire
from clixhall.board.squares import SINGLE, mask_of, squares
from clixhall.editions import EDITIONS
from clixhall.engine.decisions import EndTurn
from clixhall.library import starter
from clixhall.library.library import Library
from clixhall.model.forces import Setup
from clixhall.play.dice import seeded
from clixhall.play.match import Match
from clixhall.play.plans import Plan
from tests.fixtures.positions import ours, position, theirs


def small_game(rules="2021", seed=0):
    forces = starter.forces()
    game_map = Library().random_map(Random(seed))
    return Match(
        Setup((forces["gullhaven-watch"], forces["rooftop-rats"]), rules, game_map, 200), seeded(seed)
    )


@pytest.mark.parametrize("rules", EDITIONS)
def test_quick_beats_random(rules):
    assert play_out(small_game(rules), [make_bot("quick"), make_bot("random")]).state.winner == 0


@pytest.mark.parametrize("name", BOTS)
def test_a_bot_changes_nothing_and_never_asks_for_the_dice(name):
    match, bot = small_game(), make_bot(name)
    dice = match.dice
    while match.decision and match.state.round <= 2:
        before, match.dice = match.state.copy(), lambda *_: pytest.fail("it looked at the dice")
        move = bot.choose(match)
        assert match.state == before
        match.dice = dice
        make_move(match, move)


def test_strong_plays_the_same_game_again():
    one, another = (play_out(small_game(), [make_bot("strong", 3), make_bot("quick")], 3) for _ in range(2))
    assert one.line == another.line


def test_strong_out_of_time_still_attacks():
    match = position(figures={"me": ours("A1"), "foe": theirs("B1")})
    assert make_bot("strong", seconds=0).choose(match).do == "close"


def test_the_review_finds_the_turn_in_which_an_attack_was_passed_up():
    match = position(figures={"me": ours("A1", damage=4), "foe": theirs("B1", damage=0, clicks=12)})
    match.dice = seeded(1)
    match.play(Plan("me", "close", targets=("foe",)), alone=True)
    while match.state.turn < match.line[0].turn + 5 or match.state.active:
        if match.state.active == 0 and not match.state.times_this_turn("me", "acted"):
            wasted = match.state.turn
        match.answer(EndTurn())
    costly = costliest_turns(match, 0)
    assert wasted in [each.turn for each in costly]
    assert match.line[1].turn not in [each.turn for each in costly]
    assert str(costly[0].reason) == (
        "Better attacks were open. The computer would have attacked foe with me (Close attack)."
    )


@pytest.mark.parametrize("seed", range(4))
def test_the_review_does_not_blame_the_computers_own_moves_for_their_dice(seed):
    mine = {name: ours(at, damage=3) for name, at in (("left", "A1"), ("right", "C1"))}
    match = position(actions=2, figures=mine | {"foe": theirs("B1", damage=3, clicks=6)})
    match.dice = seeded(seed)
    play_out(match, [make_bot("quick"), make_bot("quick")], 8)
    assert costliest_turns(match, 0) == costliest_turns(match, 1) == []


@pytest.mark.parametrize(("acted", "rested"), [("left", "right"), ("right", "left")])
def test_the_review_names_an_attack_that_the_player_did_not_make(acted, rested):
    figures = {"left": ours("A1", damage=4), "right": ours("C1", damage=4)}
    match = position(actions=2, figures=figures | {"foe": theirs("B1", damage=0, clicks=12)})
    match.dice = seeded(1)
    for _ in range(2):
        match.answer(EndTurn())
    turn = match.state.turn
    match.play(Plan(acted, "close", targets=("foe",)), alone=True)
    for _ in range(2):
        match.answer(EndTurn())
    (reason,) = [str(each.reason) for each in costliest_turns(match, 0) if each.turn == turn]
    assert f"would have attacked foe with {rested}" in reason


@pytest.mark.parametrize("seed", range(6))
def test_a_field_of_view_agrees_with_the_lines_of_fire(seed):
    random = Random(seed)
    board = Library().random_map(random).board
    for at in random.sample(list(squares(board.all & ~board.blocking)), 8):
        window = squares(SINGLE.around(at, 9) & board.all)
        seen = mask_of(end for end in window if line_of_fire(board, at, end) is not Sight.BLOCKED)
        assert Ground(board).view(1 << at, 9) == seen
