"""Each shape of decision takes the answers that it should, and says what is wrong with the others."""

import pytest

from clixhall.board.squares import mask_of, parse_square, spread
from clixhall.engine import decisions as d
from clixhall.language import say

A1, B1, C1, D1, E1 = map(parse_square, ("A1", "B1", "C1", "D1", "E1"))
ASKED = {"seat": 0, "purpose": "test", "prompt": say("Roll the dice.")}
WHY = say("There is nobody to attack.")


def figures(options="abc", **terms):
    return d.ChooseFigures(options=tuple(options), **ASKED, **terms)


def squares(*candidates, **terms):
    return d.ChooseSquares(candidates=mask_of(candidates), **ASKED, **terms)


def option(keys="ab", **terms):
    return d.ChooseOption(options=tuple(d.Option(key, WHY) for key in keys), **ASKED, **terms)


def split(total=3, **terms):
    return d.Split(total=total, among=("a", "b"), **ASKED, **terms)


def shares(**amounts):
    return d.Shares(tuple(amounts.items()))


def not_in_b1(at):
    return WHY if at == B1 else None


ROLL = d.Roll(roller="a", dice=2, against="", ordinal=0, assumed=(5, 6), **ASKED)
ROW = squares(A1, B1, C1, D1, most=2, touching=spread, opens=lambda at: at != D1)


@pytest.mark.parametrize(
    ("decision", "answer", "problem"),
    [
        (figures(), d.PASS, "cannot be skipped"),
        (figures(optional=True), d.PASS, None),
        (figures(""), d.PASS, None),
        (figures(), d.Pick("a"), "does not answer"),
        (figures(), d.Figures(("z",)), "cannot be chosen"),
        (figures(why_not=lambda each: WHY), d.Figures(("z",)), "nobody"),
        (figures(most=2), d.Figures(("a", "a")), "twice"),
        (figures(most=2), d.Figures(("a", "b")), None),
        (figures(most=2), d.Figures(("a", "b", "c")), "at most 2"),
        (figures(least=2, most=2), d.Figures(("a",)), "at least 2"),
        (figures("a", least=2, most=2), d.Figures(("a",)), None),
        (figures(""), d.Figures(()), "at least 1"),
        (figures(most=2, together=lambda chosen: WHY), d.Figures(("a", "b")), "nobody"),
        (squares(A1), d.PASS, "cannot be skipped"),
        (squares(A1, optional=True), d.PASS, None),
        (squares(B1, test=not_in_b1), d.PASS, None),
        (squares(D1, opens=lambda at: False), d.PASS, None),
        (ROW, d.Pick("A1"), "does not answer"),
        (ROW, d.Squares(()), "does not answer"),
        (ROW, d.Squares((A1, B1, C1)), "at most 2"),
        (ROW, d.Squares((A1, A1)), "twice"),
        (ROW, d.Squares((E1,)), "E1 cannot be chosen: it is not open"),
        (squares(A1, why_not=WHY), d.Squares((E1,)), "nobody"),
        (squares(A1, B1, test=not_in_b1), d.Squares((B1,)), "nobody"),
        (ROW, d.Squares((A1, C1)), "adjacent"),
        (ROW, d.Squares((D1,)), "line of fire"),
        (ROW, d.Squares((C1, D1)), None),
        (option(), d.Figures(("a",)), "does not answer"),
        (option(), d.Pick("b"), None),
        (option(), d.Pick("z"), "not one of the choices"),
        (option(why_not=lambda key: WHY), d.Pick("z"), "nobody"),
        (option(), d.PASS, "cannot be skipped"),
        (option(""), d.PASS, None),
        (split(), d.Pick("a"), "does not answer"),
        (split(), shares(a=3, b=0), None),
        (split(), shares(a=2, z=1), "Only the figures that were hit"),
        (split(), d.Shares((("a", 3), ("a", 3))), "once each"),
        (split(), shares(a=2), "add up to 3"),
        (split(), shares(a=4, b=-1), "add up to 3"),
        (split(owed="b"), shares(a=2, b=1), "At least half"),
        (split(1, owed="b"), shares(a=1), "At least half"),
        (split(6, owed="b"), shares(a=3, b=3), None),
        (ROLL, d.Faces((1, 6)), None),
        (ROLL, d.Faces((1,)), "does not answer"),
        (ROLL, d.Faces((0, 6)), "does not answer"),
        (ROLL, d.Faces((1, 7)), "does not answer"),
        (ROLL, d.Pick("a"), "does not answer"),
    ],
)
def test_answers(decision, answer, problem):
    refusal = decision.refusal(answer)
    assert refusal is None if problem is None else problem in refusal.render("en")


@pytest.mark.parametrize(
    ("decision", "default", "is_forced"),
    [
        (figures(), d.Figures(("a",)), False),
        (figures("a"), d.Figures(("a",)), True),
        (figures("ab", least=2, most=2), d.Figures(("a", "b")), True),
        (figures("a", optional=True), d.PASS, False),
        (figures(""), d.PASS, True),
        (squares(A1), d.Squares((A1,)), True),
        (squares(A1, optional=True), d.PASS, False),
        (squares(B1, C1, test=not_in_b1), d.Squares((C1,)), False),
        (squares(A1, C1, suggested=C1), d.Squares((C1,)), False),
        (squares(), d.PASS, True),
        (option(), d.Pick("a"), False),
        (option("a"), d.Pick("a"), True),
        (option("a", optional=True), d.PASS, False),
        (split(), shares(a=3), False),
        (split(owed="b"), shares(b=3), False),
    ],
)
def test_defaults(decision, default, is_forced):
    assert (decision.default, decision.is_forced) == (default, is_forced)


def test_the_squares_shown_are_those_that_pass():
    assert squares(A1, B1, C1, test=not_in_b1).allowed == mask_of((A1, C1))
