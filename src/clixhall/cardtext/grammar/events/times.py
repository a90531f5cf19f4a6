"""The times of a turn or a game."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.syntax import FIRST_TURN, HE, IT, THEY, Deed, Noun, Occasion, X
from clixhall.effects.conditions import Not, YourTurn
from clixhall.effects.qualities import FirstRound
from clixhall.engine.nodes import Condition
from clixhall.engine.terms import Moment


def _at(moment: Moment, *tests: Condition) -> tuple[Occasion, ...]:
    return (Occasion(X, Deed(moment, tests)),)


phrases(
    "time",
    {
        "(at | during) the beginning of (your | each of your | <_:xs>) (turn | turns)": _at(
            Moment.TURN_BEGINS
        ),
        "at the end of (your | each of your | <_:xs>) (turn | turns)": _at(Moment.TURN_ENDS),
        "at the beginning of (each | every | each player 's) turn": _at(Moment.ANY_TURN_BEGINS),
        "at the end of (each | every | each player 's) turn": _at(Moment.ANY_TURN_ENDS),
        "[once] at the beginning of the game": _at(Moment.GAME_BEGINS),
        "at the beginning of your next turn": (Occasion(X, Deed(Moment.TURN_BEGINS, is_next=True)),),
        "at the end of (the | this | that) turn": (Occasion(X, Deed(Moment.ANY_TURN_ENDS, is_next=True)),),
    },
)


@rule("time", "at the (beginning | end $end) of (a | your | each) opponent 's turn")
def opponents_turn(end: bool = False) -> tuple[Occasion, ...]:

    return _at(Moment.ANY_TURN_ENDS if end else Moment.ANY_TURN_BEGINS, Not(YourTurn(X)))


phrases(
    "time",
    {
        "once at the beginning of your turn": _at(Moment.TURN_BEGINS),
        "during the beginning of the game": _at(Moment.GAME_BEGINS),
    },
)


phrases(
    "time",
    {
        "at the beginning of your first turn": (Occasion(X, FIRST_TURN),),
        "at the end of your first turn": _at(Moment.TURN_ENDS, FirstRound()),
        "(at beginning of | during the beginning (phase | step) of) your turn": _at(Moment.TURN_BEGINS),
        "(at end of | during the end of) your turn": _at(Moment.TURN_ENDS),
        "at the beginning of (each | every) round": _at(Moment.ROUND_BEGINS),
        "at the end of (each | every) round": _at(Moment.ROUND_ENDS),
        "(as | when | after) you reveal your force | at beginning of the game": _at(Moment.GAME_BEGINS),
    },
)


@rule(
    "time",
    "<first:time> [,] (and | or) (when | if) <last:occasions>",
    "<first:time> [,] (and | or) <last:time>",
)
@rule("occasions", "<first:occasions> [,] (and | or) <last:time>")
def at_either_time(first: tuple[Occasion, ...], last: tuple[Occasion, ...]) -> tuple[Occasion, ...]:
    return first + last


@rule("time", "at the (beginning | end $end) of <whose> turn", cost=1)
def their_turn(whose: Noun, end: bool = False) -> tuple[Occasion, ...] | None:
    is_named = whose.how in ("the", "a", "all") and whose.who not in (X, HE, IT, THEY)
    return (Occasion(whose.who, Deed(Moment.TURN_ENDS if end else Moment.TURN_BEGINS)),) if is_named else None
