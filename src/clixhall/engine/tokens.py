"""Action tokens, and the named tokens and points that abilities count."""

from clixhall.engine.game import Game
from clixhall.engine.nodes import other
from clixhall.engine.terms import Ban, Moment
from clixhall.engine.windows import announce
from clixhall.model.events import CounterSet, TokensChanged
from clixhall.model.state import FigureId

MOST_TOKENS = 2


def can_be_given_token(game: Game, figure_id: FigureId, giver: FigureId | None) -> bool:
    figure = game.figure(figure_id)
    if not figure.is_on_map or figure.tokens >= MOST_TOKENS:
        return False
    return giver is None or not game.cant(figure_id, Ban.GIVEN_TOKENS, other(giver))


async def give_token(
    game: Game, figure: FigureId, giver: FigureId | None = None, *, is_gentle: bool = False
) -> bool:
    """No effect gives a third token (2021 powers card, Golden Rules). `giver` is None for an action's own."""
    if not can_be_given_token(game, figure, giver):
        return False
    game.emit(TokensChanged(figure, game.figure(figure).tokens + 1, 1))
    about = other(giver)._replace(words={"token": "gentle"}) if is_gentle else other(giver)
    await announce(game, Moment.GIVEN_TOKEN, figure, about=about)
    return True


def remove_tokens(game: Game, figure_id: FigureId, count: int, remover: FigureId | None = None) -> int:
    figure = game.figure(figure_id)
    removed = min(count, figure.tokens)
    if removed <= 0 or game.cant(figure_id, Ban.TOKENS_REMOVED, other(remover)):
        return 0
    game.emit(TokensChanged(figure_id, figure.tokens - removed, -removed))
    return removed


def change_counter(game: Game, who: str, name: str, change: int) -> int:
    """Add to or take from a counter, which never goes below 0. Gives the change made."""
    before = game.state.counter(who, name)
    after = max(0, before + change)
    if after != before:
        game.emit(CounterSet(who, name, after, after - before))
    return after - before
