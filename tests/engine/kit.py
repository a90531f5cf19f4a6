"""A hero and a foe with effects given to them outright, so that a hook is tested apart from any wording."""

from clixhall.board.squares import parse_square
from clixhall.effects.selectors import ME
from clixhall.effects.verbs import Apply
from clixhall.engine.referee import Adjustment
from clixhall.model.state import Ending, Piece
from tests.fixtures.stages import Stage

HIT, MISS = (3, 4), (1, 2)


def duel(**more):
    """The hero in C3 is beside its foe in D3, and a second foe is 4 squares off in C7."""
    return Stage(**{"hero": "C3", "foe": "D3", "foe2": "C7"} | more)


def apart(**more):
    return Stage(**{"hero": "C3", "foe": "C7"} | more)


def apply(stage, name, verb, *targets):
    stage.match.answer(Adjustment(0, name, verb, targets))
    return stage


def give(stage, name, *effects, until=Ending.GAME):
    return apply(stage, name, Apply(ME, effects, until))


def events(stage, kind):
    return [each.event for each in stage.match.happenings() if isinstance(each.event, kind)]


def lying(kind, at, **more):
    return Piece(at, kind, parse_square(at), **more)
