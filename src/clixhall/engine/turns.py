"""Turns and their four phases. The turn is not a procedure: `step` runs from one checkpoint to the next."""

from contextlib import suppress

from clixhall.engine.actions import ChooseAction, finish, take_action
from clixhall.engine.decisions import Act, EndTurn
from clixhall.engine.durations import expire
from clixhall.engine.frames import GameEnds
from clixhall.engine.game import Game
from clixhall.engine.setting_up import bring_forces
from clixhall.engine.terms import Ban, Moment
from clixhall.engine.victory import check_victory, end_on_points
from clixhall.engine.windows import announce
from clixhall.language import say
from clixhall.model.events import PhaseBegan, TokensChanged, TurnBegan, TurnEnded
from clixhall.model.state import Ending, FigureId, Phase, SideId, Zone

_PROMPT = say("Choose a figure and an action, or end the turn.")


async def step(game: Game) -> None:
    """Set the game up, or take one action, or end the turn and begin the next."""
    with suppress(GameEnds):
        if game.state.phase is Phase.SETUP:
            await _start(game)
        else:
            await _act(game)
        while not await check_victory(game) and game.state.sides[game.state.active].is_out:
            await _pass_turn(game)


async def _start(game: Game) -> None:
    bring_forces(game)
    await (game.scenario.set_up(game) if game.scenario else game.rules.set_up(game))
    if game.state.phase is Phase.SETUP:  # a scenario may start in the middle of a game
        await _moment(game, Moment.GAME_BEGINS)
        await begin_turn(game, game.state.order[0], 1)


async def _act(game: Game) -> None:
    decision = ChooseAction(seat=game.seat_of(game.state.active), purpose="action", prompt=_PROMPT, game=game)
    answer = await game.ask(decision)
    if isinstance(answer, EndTurn):
        await _pass_turn(game)
    elif isinstance(answer, Act) and (offer := decision.offer_for(answer)):
        await take_action(game, offer)
        if game.scenario:
            await game.scenario.after_action(game)
    else:
        await finish(game)


def _in_play(game: Game, side: SideId | None = None) -> list[FigureId]:
    figures = game.state.figures.values()
    return [
        each.id for each in figures if each.zone in (Zone.MAP, Zone.SIDELINE) and side in (None, each.force)
    ]


async def _moment(game: Game, moment: Moment, side: SideId | None = None) -> None:
    await announce(game, moment, *_in_play(game, side))
    if game.waiting or game.state.lasting:
        await finish(game)


async def begin_turn(game: Game, side: SideId, round_number: int) -> None:
    """Phase 1. "Until your next turn" ends before its rolls (2021 rulings, Timing)."""
    is_new_round = round_number != game.state.round
    game.emit(TurnBegan(side, round_number), rule="turn")
    expire(game, Ending.NEXT_TURN)
    if is_new_round:
        game.rules.begin_round(game)
        await _moment(game, Moment.ROUND_BEGINS)
    await _moment(game, Moment.TURN_BEGINS, side)
    await _moment(game, Moment.ANY_TURN_BEGINS)
    game.emit(PhaseBegan(Phase.ACTION), rule="turn")


async def _end_turn(game: Game) -> None:
    """Phases 3 and 4: figures that got no token this turn clear (2021 rulebook, Overview of Play)."""
    state, side = game.state, game.state.active
    game.emit(PhaseBegan(Phase.END), rule="turn")
    if game.rules.turn_effects_end_first:
        expire(game, Ending.TURN)
    await _moment(game, Moment.TURN_ENDS, side)
    await _moment(game, Moment.ANY_TURN_ENDS)
    resting = [
        figure
        for figure in game.force(side)
        if figure.tokens
        and not state.times_this_turn(figure.id, "given_token")
        and not state.times_this_turn(figure.id, "acted")
        and not game.cant(figure.id, Ban.CLEARING)
    ]
    expire(game, Ending.TURN)
    expire(game, Ending.END_OF_NEXT_TURN)
    game.emit(PhaseBegan(Phase.CLEAR), rule="turn")
    for figure in resting:
        game.emit(TokensChanged(figure.id, 0, -figure.tokens, cleared=True), rule="clearing")
    await announce(game, Moment.CLEARS, *(figure.id for figure in resting))
    await finish(game)
    expire(game, Ending.TURN)
    game.emit(TurnEnded(side), rule="turn")


async def _pass_turn(game: Game) -> None:
    state = game.state
    await _end_turn(game)
    if game.scenario:
        await game.scenario.after_turn(game)
    if await check_victory(game):
        return
    playing = [side for side in state.order if not state.sides[side].is_out]
    if later := [side for side in playing if state.order.index(side) > state.order.index(state.active)]:
        await begin_turn(game, later[0], state.round)
        return
    await _moment(game, Moment.ROUND_ENDS)
    if game.scenario:
        await game.scenario.after_round(game)
    if await check_victory(game):
        return
    if state.setup.round_limit is not None and state.round >= state.setup.round_limit:
        await end_on_points(game, playing, "points")
    else:
        await begin_turn(game, playing[0], state.round + 1)
