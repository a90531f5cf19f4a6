"""What to tell a learner now. It is worked out from the state, so undo and a reload need nothing more."""

from collections.abc import Iterator

from clixhall.engine.actions import token_refusal
from clixhall.engine.game import Game
from clixhall.engine.geometry import are_adjacent, gap
from clixhall.engine.values import actions_left
from clixhall.language import Message, say
from clixhall.learn.scripts import Script, told
from clixhall.model.state import GameState, SideId, side_key
from clixhall.play.scripted import ROUNDS, ROUNDS_HELD, HoldGoal, OutlastGoal

GUIDED = "first-game"
"""The script of the guided game."""

_STRIKING_DISTANCE = 8


def _tips(game: Game) -> Iterator[Message]:
    """The most pressing first."""
    mine = game.force(0)
    ready = [each for each in mine if not token_refusal(game, each)]
    if game.state.active != 0:
        yield say("Your opponent is playing. The log shows each roll and the reason for each result.")
    if not ready or not actions_left(game):
        yield say("You have no action left. Press End turn: figures that did not act lose their tokens.")
    for figure in ready:
        for foe in game.foes(figure):
            if are_adjacent(game, figure, foe):
                yield say(
                    "{name} is next to {foe}: select one, then the other, for a close attack. To move away "
                    "instead, a die must show 4 or more.",
                    name=figure.name,
                    foe=foe.name,
                )
    near = [foe for figure in ready for foe in game.foes(figure) if gap(figure, foe) <= _STRIKING_DISTANCE]
    for foe in sorted(near, key=lambda each: each.life):
        if foe.click > foe.start_click:
            yield say(
                "{foe} is hurt. A KO'd foe never strikes back, so keep attacking the same one.", foe=foe.name
            )
        yield say(
            "{foe} is close. Select one of your figures, then a foe: you see the odds before anything is "
            "rolled. Charge and Running Shot move and attack in one action.",
            foe=foe.name,
        )
    for figure in mine:
        if figure.tokens == 2 and not game.state.times_this_turn(figure.id, "acted"):
            yield say("{name} has two tokens and must rest this turn. Act with the others.", name=figure.name)
    yield say(
        "KO all three Rats to win. You have two actions a turn: advance into green terrain, and try to "
        "strike first. Hint suggests a move, and Undo takes one back."
    )


def guidance(game: Game) -> Message:
    return next(_tips(game))


def briefing(script: Script, state: GameState, side: SideId) -> Message:
    """A side's aim, and how far each side is with any goal that is counted."""
    text = told(script.sides[side].aim)
    for number, role in enumerate(script.sides):
        for goal in role.wins:
            if isinstance(goal, HoldGoal):
                done = state.tally(side_key(number), ROUNDS_HELD).total
                part = say(
                    "{side}: held for {done} of {rounds} rounds.",
                    side=role.name,
                    done=done,
                    rounds=goal.rounds,
                )
            elif isinstance(goal, OutlastGoal):
                part = say("Rounds left: {left}.", left=goal.rounds - state.tally(side_key(0), ROUNDS).total)
            else:
                continue
            text = say("{first} {second}", first=text, second=part)
    return text
