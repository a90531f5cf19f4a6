"""Invented forces and maps for tests that need a whole set-up."""

from clixhall.board.squares import SINGLE, parse_square, square
from clixhall.engine.decisions import EndTurn
from clixhall.model.cards import Card, CardText, Click, Dial, StartingLine
from clixhall.model.forces import Entry, Force, Setup
from clixhall.model.maps import GameMap
from clixhall.play.dice import Scripted
from clixhall.play.match import Match
from clixhall.play.plans import Plan


def card(name="Extra", points=50, *, powers=(), clicks=6, damage=2, traits=(), base=SINGLE, **more):
    dial = Dial(tuple(Click(n, 8, 10, 17, damage, tuple(powers)) for n in range(1, clicks + 1)))
    texts = tuple(map(CardText, traits))
    return Card(
        name.lower(), name, lines=(StartingLine(points),), dials=(dial,), texts=texts, base=base, **more
    )


def force(*cards, **more):
    return Force("Force", tuple(map(Entry, cards)), **more)


def field(width=8, height=8, name="Field"):
    """Clear ground, with a starting area along the top and along the bottom."""
    starting = tuple(square(x, y) for y in (0, height - 1) for x in range(width))
    return GameMap(name.lower(), name, ("." * width,) * height, starting=starting)


def begin(*forces, dice=(), game_map=None, **terms):
    return Match(
        Setup(forces, map=field() if game_map is None else game_map or None, **terms), Scripted(dice)
    )


def set_up(match):
    """Take the default of every set-up decision, and give who was asked what."""
    asked = []
    while match.decision and match.decision.purpose != "action":
        asked.append((match.decision.seat, match.decision.purpose))
        match.answer(match.decision.default)
    return asked


def act(match, figure, do, to=None, *targets, **more):
    return match.play(Plan(figure, do, to=to and parse_square(to), targets=targets, **more), alone=True)


def end_turns(match, count=1):
    for _ in range(count):
        match.answer(EndTurn())
