"""Plays a game between bots, and checks on the way what must hold of every game."""

import hashlib
import json
from random import Random

from clixhall.ai import make_bot, take_turn
from clixhall.board.squares import squares
from clixhall.engine.actions import ChooseAction
from clixhall.engine.decisions import (
    PASS,
    Act,
    ChooseFigures,
    ChooseOption,
    ChooseSquares,
    Figures,
    Pick,
    Route,
    Squares,
)
from clixhall.engine.routes import ChooseRoute
from clixhall.model.codec import encode
from clixhall.model.events import Faulted
from clixhall.model.forces import Setup
from clixhall.play.dice import seeded
from clixhall.play.match import Match
from clixhall.play.plans import Plan, RefusedError
from clixhall.play.saves import read_save, resume, write_save


def random_setup(library, seed, rules="2021", sides=2):
    random = Random(seed)
    forces = tuple(library.random_force(300, random, rules) for _ in range(sides))
    return Setup(forces, rules, library.random_map(random))


def offered(decision, random):
    """A few of the answers that a decision offers."""
    match decision:
        case ChooseAction():
            found = [
                Act(figure.id, offer.key)
                for figure in decision.actors()
                for offer in decision.offers(figure.id)
                if decision.why_not(offer) is None
            ]
        case ChooseRoute():
            found = list(map(Route, squares(decision.options.ends)))
        case ChooseSquares():
            found = [
                Squares((at,)) for at in squares(decision.allowed) if not decision.opens or decision.opens(at)
            ]
        case ChooseFigures() if decision.least == 1:
            found = [Figures((figure,)) for figure in decision.options]
        case ChooseOption():
            found = [Pick(option.key) for option in decision.options]
        case _:
            found = []
    return [
        decision.default,
        *([PASS] if decision.optional else []),
        *random.sample(found, min(3, len(found))),
    ]


def check_options_are_accepted(match, random):
    for answer in offered(match.decision, random):
        match.fork(seeded("other dice")).answer(answer)


def check_refusals_change_nothing(match):
    before = match.state.copy(), len(match.history), match.decision
    figure = next(iter(match.state.figures))
    for attempt, wrong in (
        (match.answer, Pick("no such option")),
        (match.play, Plan(figure, "close", targets=(figure,))),
    ):
        try:
            attempt(wrong)
        except RefusedError as refusal:
            assert str(refusal).endswith((".", "?", "!")) or "By hand" in str(refusal)  # that quotes a card
        else:
            raise AssertionError(f"{wrong} was accepted")
    assert (match.state, len(match.history), match.decision) == before


def check_position(match):
    taken = 0
    for figure in match.game.on_map():
        assert not figure.mask & taken, f"{figure.name} shares a square"
        assert not figure.mask & (match.state.board.blocking | ~match.state.board.all), (
            f"{figure.name} is in a wall"
        )
        assert 0 <= figure.tokens <= 2
        taken |= figure.mask


def saved_and_resumed(match, seed):
    resumed = resume(read_save(json.loads(json.dumps(write_save(match, seed)))))
    assert resumed.history == match.history
    assert resumed.state == match.state
    assert (resumed.decision.seat, resumed.decision.purpose) == (match.decision.seat, match.decision.purpose)
    return resumed


def play_checked(setup, seed, bots, rounds, *, check_rate=0.1, resume_rate=0.01):
    """The match goes on from each save that is made, so a save that lost anything changes the game."""
    match, random = Match(setup, seeded(seed)), Random(seed)
    players = [make_bot(name, f"{seed}:{seat}") for seat, name in enumerate(bots)]
    while not match.is_over and match.state.round <= rounds:
        if random.random() < check_rate:
            check_options_are_accepted(match, random)
            check_refusals_change_nothing(match)
        if random.random() < resume_rate:
            match = saved_and_resumed(match, seed)
        take_turn(match, players[match.decision.seat])
        check_position(match)
    assert match.state_at(len(match.line)) == match.state, "the events do not fold to the state"
    assert not [each for each in match.happenings() if isinstance(each.event, Faulted)], "effects looped"
    return match


def fingerprint(match):
    return hashlib.sha256(json.dumps(encode(tuple(match.history))).encode()).hexdigest()
