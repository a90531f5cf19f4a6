"""Adjacency and lines of fire where soarers and big figures are concerned."""

from dataclasses import replace

from clixhall.board.sight import Eye, Sight, line_of_fire
from clixhall.board.squares import Mask, spread, squares
from clixhall.editions.classic.big_figures import is_big, is_boss, is_cosmic
from clixhall.editions.classic.soaring import is_soaring
from clixhall.editions.vintage import under_open_sky
from clixhall.engine.game import Game
from clixhall.engine.nodes import other
from clixhall.engine.terms import Key
from clixhall.engine.values import size_of
from clixhall.model.cards import COLOSSAL, GIANT, TINY
from clixhall.model.state import Figure, Zone


def surroundings(game: Game, figure: Figure, visitor: Figure) -> Mask:
    """A big figure is adjacent at every level. A soarer is adjacent to soarers, and to nobody below.

    A captive is adjacent to nobody.
    """
    if Zone.HELD in (figure.zone, visitor.zone):
        return 0
    board = game.state.board
    if is_big(figure) or is_big(visitor):
        return board.edges.minus(board.walls).step(figure.mask, ~board.blocking) & ~figure.mask
    aloft = is_soaring(game, figure), is_soaring(game, visitor)
    return (
        spread(figure.mask) & ~figure.mask if all(aloft) else 0 if any(aloft) else board.adjacent(figure.mask)
    )


def lens(game: Game, viewer: Figure, target: Figure | None, eye: Eye) -> Eye:
    """What blocks the lines of soarers and big figures, and what they block."""
    ends = [viewer] if target is None else [viewer, target]
    if any(is_boss(game, each) for each in ends):
        return Eye(over_elevated=True, through_blocking=True, unhindered=True)
    if any(is_soaring(game, each) for each in ends):
        aloft = sum(each.mask for each in _in_the_way(game, ends) if is_big(each) or is_soaring(game, each))
        return Eye(aloft, aloft, over_elevated=True, through_blocking=True, unhindered=True)
    soarers = sum(each.mask for each in game.on_map() if is_soaring(game, each))
    eye = under_open_sky(game, viewer, target, eye._replace(figures=eye.figures & ~soarers))
    if not any(map(is_big, ends)):
        return eye
    tall = sum(each.mask for each in _in_the_way(game, ends)) & ~soarers
    eye = eye._replace(figures=tall, tall_figures=tall)
    if target is None:
        return eye
    pairs = ((viewer, target), (target, viewer))
    if any(is_big(one) and _is_on_a_roof(game, another) for one, another in pairs):
        eye = eye._replace(over_elevated=True)
    return _from_clear_ground(game, viewer, target, eye)


def _in_the_way(game: Game, ends: list[Figure]) -> list[Figure]:
    """The figures, wherever they are, that are large enough to block this line and are not ignored."""
    viewer, about = ends[0], other(ends[1].id if ends[1:] else None)
    if any(map(is_cosmic, ends)) or game.can_use(viewer.id, Key.TARGET_CHARACTERS, about):
        return []
    bigs = [each for each in ends if is_big(each)]
    sees_over_giants = any(mark in each.card.keyphrases for each in bigs for mark in ("sentinel", "sinestro"))
    least = COLOSSAL if sees_over_giants else GIANT if bigs else TINY

    def is_ignored(figure: Figure) -> bool:
        ability = Key.TARGET_FRIENDS if game.are_friendly(viewer, figure) else Key.TARGET_FOES
        return any(figure.id == each.id for each in ends) or game.can_use(viewer.id, ability, about)

    return [each for each in game.on_map() if size_of(game, each) >= least and not is_ignored(each)]


def _is_spectre(figure: Figure) -> bool:
    return "spectre" in figure.card.keyphrases


def _is_on_a_roof(game: Game, figure: Figure) -> bool:
    return bool(figure.mask & game.state.board.above(1)) and not _is_spectre(figure)


def _from_clear_ground(game: Game, viewer: Figure, target: Figure, eye: Eye) -> Eye:
    """The Spectre's base is in clear, grounded terrain, whatever the map has there."""
    board = game.state.board
    base = sum(each.mask for each in (viewer, target) if _is_spectre(each))
    if not base & (board.hindering | board.obscuring | board.above(1)):
        return eye
    cleared = replace(
        board,
        hindering=board.hindering & ~base,
        obscuring=board.obscuring & ~base,
        raised=tuple(level & ~base for level in board.raised),
    )
    sight = min(
        line_of_fire(cleared, start, end, eye)
        for start in squares(viewer.mask)
        for end in squares(target.mask)
    )
    return eye._replace(
        over_elevated=True,
        screens=eye.screens | (0 if eye.over_elevated else cleared.above(1)),
        unhindered=sight is Sight.CLEAR,
        cover=eye.cover | target.mask,
    )
