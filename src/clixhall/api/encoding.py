"""Games as arrays, and choices as numbers. docs/api.md has the layout."""

import numpy as np
from numpy.typing import NDArray

from clixhall.api.games import Game
from clixhall.api.sights import Choice
from clixhall.board.squares import MAX_SIDE, STRIDE, Mask
from clixhall.model.powers import SLOTS, STANDARD_POWERS
from clixhall.model.state import FigureId

PASS, SQUARES = 0, 1
ACTS = SQUARES + MAX_SIDE * MAX_SIDE
MOST_FIGURES, ACTS_A_FIGURE, MOST_LISTED = 32, 24, 1024
LISTED = ACTS + MOST_FIGURES * ACTS_A_FIGURE
ACTIONS = LISTED + MOST_LISTED

ACTION_NAMES = (
    "move", "close", "range", "close_destroy", "range_destroy", "close_object", "range_object", "charge",
    "running_shot", "hypersonic_speed", "flurry", "sidestep", "outwit", "perplex",
)  # fmt: skip
ASKS = (
    "action",
    "follow_up",
    "to",
    "then_to",
    "targets",
    "choose",
    "use",
    "split",
    "deploy",
    "squares",
    "power",
    "value",
)
_TERRAIN, _FIGURE = 10, 11 + len(SLOTS)
SHAPE = (MAX_SIDE, MAX_SIDE, _TERRAIN + _FIGURE + 3)
HIGHEST = 127


def numbered(choices: list[Choice]) -> dict[int, Choice]:
    """Passing, squares and the commonest actions keep their numbers; the rest are numbered as listed."""
    found: dict[int, Choice] = {}
    for choice in choices:
        places = _places(choice)
        number = next((each for each in places if each not in found), None)
        if number is None:
            number = max(LISTED, max(found, default=0) + 1)
        if number < ACTIONS:
            found[number] = choice
    return found


def _places(choice: Choice) -> range:
    if choice.kind in ("pass", "end_turn"):
        return range(PASS, PASS + 1)
    if choice.kind in ("move", "squares") and len(choice.squares) == 1 and len(choice.figures) < 2:
        x, y = choice.squares[0]
        return range(first := SQUARES + y * MAX_SIDE + x, first + 1)
    if choice.kind == "act" and 0 < (slot := _slot(choice.figures[0])) <= MOST_FIGURES:
        first = ACTS + (slot - 1) * ACTS_A_FIGURE
        if choice.name in ACTION_NAMES:
            return range(own := first + ACTION_NAMES.index(choice.name), own + 1)
        return range(first + len(ACTION_NAMES), first + ACTS_A_FIGURE)
    return range(0)


def _slot(figure: str) -> int:
    """A figure's number in its force: `b3` is 3."""
    return int(figure[1:]) if figure[1:].isdigit() else 0


def _grid(mask: Mask) -> NDArray[np.uint8]:
    bits = np.frombuffer(mask.to_bytes(STRIDE * MAX_SIDE // 8, "little"), np.uint8)
    return np.unpackbits(bits, bitorder="little").reshape(MAX_SIDE, STRIDE)[:, :MAX_SIDE]


def _colour(power: str | None) -> int:
    """From 1 to 12 in the order of the powers card, 13 for a special power, and 0 for none."""
    return STANDARD_POWERS.index(power) % 12 + 1 if power in STANDARD_POWERS else 13 * bool(power)


def planes(game: Game, seat: int) -> NDArray[np.int8]:
    """By row, column and plane."""
    match, found = game._match, np.zeros(SHAPE, np.int8)
    state, board = match.state, match.state.board
    ramps = sum({1 << at for ramp in board.ramps for at in ramp})
    objects = sum(
        {1 << piece.at for piece in state.pieces.values() if piece.is_object and piece.at is not None}
    )
    masks = (
        board.all,
        board.blocking,
        board.hindering,
        board.water,
        board.indoor,
        *board.walls,
        ramps,
        objects,
    )
    for plane, mask in enumerate(masks):
        found[:, :, plane] = _grid(mask & board.all)
    for mask in board.raised:
        found[:, :, _TERRAIN - 1] += _grid(mask & board.all).astype(np.int8)
    for figure in game.figures():
        real, (x, y) = state.figures[FigureId(figure.id)], figure.at
        features = (
            1 if figure.side == seat else 2, _slot(figure.id), figure.points // 5, figure.life, figure.tokens,
            figure.speed, figure.attack, figure.defense, figure.damage, figure.range,
            bool(match.decision and match.decision.figure == figure.id),
            *(_colour(real.shows.power_in(slot)) for slot in SLOTS),
        )  # fmt: skip
        columns, rows = real.card.base
        found[y : y + rows, x : x + columns, _TERRAIN : _TERRAIN + _FIGURE] = np.clip(features, 0, HIGHEST)
    asks = ASKS.index(game.asks) + 1 if game.asks in ASKS else 0
    found[:, :, -3:] = np.clip((asks, state.round, state.actions_used), 0, HIGHEST)
    return found
