"""Combat values and other numbers, worked out afresh whenever they are needed."""

from collections.abc import Iterable, Sequence

from clixhall.engine.game import Game
from clixhall.engine.hooks import Adjust, Keyword
from clixhall.engine.lookup import Active
from clixhall.engine.nodes import NOTHING, About, Context
from clixhall.engine.terms import Ban, How, Quantity
from clixhall.model.cards import Value, keyword_key
from clixhall.model.events import Reckoning, Term
from clixhall.model.state import Figure, FigureId, SideId, side_key

RULE_OF_THREE = 3
EXTRA_ACTION = "extra_action"
"""Counted for a side, it adds to that turn's action total."""


def printed(figure: Figure, value: Value) -> int:
    """A click that prints no number counts as 0; cards with such clicks say so."""
    return figure.card.range if value is Value.RANGE else getattr(figure.shows, value) or 0


def halved(number: int) -> int:
    return (number + 1) // 2


def _terms(game: Game, adjustments: Iterable[Active]) -> list[Term]:
    """Of those with one unique key, only the first counts."""
    terms, seen = [], set()
    for hook, ctx in adjustments:
        assert isinstance(hook, Adjust)
        if hook.unique not in seen:
            terms.append(Term(hook.how, game.hooks.amount(hook.amount, ctx), ctx.cause))
        if hook.unique:
            seen.add(hook.unique)
    return terms


def terms_of(game: Game, figure: FigureId, quantity: str, about: About = NOTHING) -> list[Term]:
    return _terms(game, game.hooks.active(quantity, figure, about))


def combine(number: int, terms: Sequence[Term], cap: int | None = None) -> int:
    """Replace, then halve, then modify, then clamp (2021 powers card, Golden Rules and Rule of Three)."""
    if not terms:
        return number
    amounts: dict[str, list[int]] = {}
    for term in terms:
        amounts.setdefault(term.how, []).append(term.amount)
    if How.LOCK in amounts:
        return amounts[How.LOCK][-1]
    number = max([amounts.get(How.REPLACE, [number])[-1], *amounts.get(How.OFFER, ())])
    number <<= len(amounts.get(How.DOUBLE, ()))
    for _ in amounts.get(How.HALVE, ()):
        number = halved(number)
    modifier = sum(amounts.get(How.ADD, ()))
    number += modifier if cap is None else max(-cap, min(cap, modifier))
    return min([max([number, *amounts.get(How.MINIMUM, ())]), *amounts.get(How.MAXIMUM, ())])


def reckon(game: Game, figure: Figure, value: Value, extra: Sequence[Term] = ()) -> Reckoning:
    """A combat value with every contribution to it."""
    base = printed(figure, value)
    terms = [*terms_of(game, figure.id, value), *extra]
    if not terms:
        return Reckoning(base, base)
    terms = [term for term in terms if not _is_shut_out(game, figure, value, term)]
    if len(terms) > 1 and game.rules.owner_orders_replacements:
        terms = _in_the_best_order(terms)
    return Reckoning(max(0, combine(base, terms, RULE_OF_THREE)), base, tuple(terms))


def _in_the_best_order(terms: list[Term]) -> list[Term]:
    """The highest number goes last, and so undoes any halving (2010 rulebook, Replace then Modify)."""
    if numbers := [term for term in terms if term.how == How.REPLACE]:
        others = (term for term in terms if term.how not in (How.REPLACE, How.HALVE))
        return [max(numbers, key=lambda term: term.amount), *others]
    return terms


def _is_shut_out(game: Game, figure: Figure, value: Value, term: Term) -> bool:
    ban = Ban.MODIFIED if term.how == How.ADD else Ban.REPLACED
    if term.how in (How.MINIMUM, How.MAXIMUM) or not game.hooks.might("cant:" + ban, figure.id):
        return False
    source = (term.cause.figure,) if term.cause.figure else ()
    return game.cant(
        figure.id,
        ban,
        About({"other": source}, {"amount": term.amount}, {"value": value, "ability": term.cause.ability}),
    )


def value_of(game: Game, figure: Figure, value: Value) -> int:
    return reckon(game, figure, value).value if game.hooks.might(value, figure.id) else printed(figure, value)


def adjusted(game: Game, figure: FigureId, quantity: str, number: int, about: About = NOTHING) -> int:
    """Any other number, after the figure's adjustments to it. The Rule of Three does not apply."""
    if not game.hooks.might(quantity, figure):
        return number
    return combine(number, terms_of(game, figure, quantity, about))


def size_of(game: Game, figure: Figure) -> int:
    return adjusted(game, figure.id, Quantity.SIZE, figure.card.size)


def points_of(game: Game, figure: Figure) -> int:
    """Its points as effects see them. Scoring uses what it cost."""
    return adjusted(game, figure.id, Quantity.POINTS, figure.points)


def keywords_of(game: Game, figure: Figure) -> frozenset[str]:
    """Its keywords, as `keyword_key` gives them."""
    if game.cant(figure.id, Ban.KEYWORDS):
        return frozenset()
    gained = [hook for hook, _ in game.hooks.every("keyword", figure.id) if isinstance(hook, Keyword)]
    printed_keywords = figure.card.keyword_set
    if figure.maker and figure.card.type == "bystander" and game.rules.bystanders_inherit_keywords:
        printed_keywords |= game.figure(figure.maker).card.keyword_set
    return (
        printed_keywords.union(keyword_key(hook.keyword) for hook in gained) if gained else printed_keywords
    )


def range_for(game: Game, ctx: Context, minimum: int = 0, fixed: int | None = None) -> int:
    """How far an ability reaches: a fixed number of squares, or its user's range with a minimum."""
    if ctx.changes.range is not None:
        return ctx.changes.range
    if fixed is not None:
        return fixed
    minimum = minimum if ctx.changes.minimum_range is None else ctx.changes.minimum_range
    return max(minimum, value_of(game, game.figure(ctx.me), Value.RANGE))


def action_total(game: Game, side: SideId) -> int:
    """The costed actions that a side has each turn. A unique adjustment counts once for the whole force."""
    adjustments = (
        each for figure in game.force(side) for each in game.hooks.active(Quantity.ACTIONS, figure.id)
    )
    setup, bonus = game.state.setup, sum(term.amount for term in _terms(game, adjustments))
    bonus += game.state.times_this_turn(side_key(side), EXTRA_ACTION)
    if setup.actions is not None:
        return max(0, setup.actions + bonus)
    return game.rules.action_total(setup.build_total, bonus)


def actions_left(game: Game) -> int:
    return max(0, action_total(game, game.state.active) - game.state.actions_used)
