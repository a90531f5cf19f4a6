"""A position as a situation file, for a ruling or a bug report."""

from typing import Any

from clixhall.board.squares import SINGLE, square, square_name
from clixhall.judge.setting import SIDES
from clixhall.model.cards import SIZES, STANDARD, Dial
from clixhall.model.maps import TERRAIN_LETTERS
from clixhall.model.state import Figure, GameState
from clixhall.play.rules import game_for


def _map(state: GameState) -> dict[str, Any]:
    """The terrain as it stands, with markers and rubble drawn in."""
    board = state.board
    grid = [[square(x, y) for x in range(board.width)] for y in range(board.height)]
    kinds = {"window": board.glass, "blocking": board.blocking, "hindering": board.hindering}
    kinds |= {"obscuring": board.obscuring, "water": board.water, "clear": board.all}
    return {
        "rows": [
            "".join(TERRAIN_LETTERS[next(k for k, m in kinds.items() if m >> at & 1)] for at in row)
            for row in grid
        ],
        "elevation": ["".join(str(min(6, board.level(at))) for at in row) for row in grid]
        if board.raised
        else None,
        "indoor": ["".join(".i"[board.indoor >> at & 1] for at in row) for row in grid]
        if board.indoor
        else None,
        "walls": [edge.name for edge in board.walls.minus(board.windows).minus(board.doors).each()],
        "windows": [edge.name for edge in board.windows.each() if board.walls.has(edge)],
        "doors": [edge.name for edge in board.doors.each() if board.walls.has(edge)],
        "ramps": [edge.name for edge in board.ramps if edge.is_straight],
    }


def _clicks(dial: Dial, first: int) -> list[dict[str, Any]]:
    clicks = (dial.by_number[number] for number in range(first, dial.last_from(first) + 1))
    values = ("speed", "attack", "defense", "damage")
    return [
        {value: getattr(each, value) or 0 for value in values} | {"powers": list(each.powers)}
        for each in clicks
    ]


def _figure(state: GameState, figure: Figure) -> dict[str, Any]:
    card, held, dial = figure.card, state.held_by(figure.id), figure.card.dials[figure.dial]
    first = figure.click
    while first != figure.start_click and first - 1 in dial.by_number:
        first -= 1
    rules = game_for(state).rules
    texts = [
        each for n, each in enumerate(card.texts) if each.type != "costed_trait" or n in figure.paid_texts
    ]
    return {
        "side": SIDES[figure.force],
        "at": square_name(figure.at),
        "name": card.name,
        "points": figure.points,
        "range": card.range,
        "bolts": card.bolts,
        "dial": _clicks(dial, first),
        "further_dials": [_clicks(each, each.clicks[0].number) for each in card.dials[figure.dial + 1 :]],
        "click": figure.click - first + 1,
        "tokens": figure.tokens,
        "size": SIZES[card.size] if card.size != STANDARD else None,
        "base": "{}x{}".format(*card.base) if card.base != SINGLE else None,
        "abilities": [each for each in card.innate if each not in SIZES and rules.ability(each)],
        "teams": [each for each in card.teams if rules.ability(each)],
        "keywords": list(card.keywords),
        "traits": [each.text for each in texts if not each.is_special_power],
        "specials": {each.type: each.text for each in texts if each.is_special_power},
        "counters": {
            name: count for (who, name), count in state.counters.items() if who == figure.id and count
        },
        "holding": held.kind if held else None,
        "bystander": card.type == "bystander" or None,
    }


def _without_blanks(part: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in part.items() if value not in (None, [], {})}


def situation_of(state: GameState, title: str = "") -> dict[str, Any]:
    """It stands alone, without the library.

    Lasting effects, equipment and this turn's history are left out.
    """
    game = game_for(state)
    teams = dict.fromkeys(side.team for side in state.sides)
    partners = [
        [name for name, side in zip(SIDES, state.sides, strict=False) if side.team == team] for team in teams
    ]
    figures = [each for each in game.on_map() if each.force < len(SIDES)]
    situation = {
        "title": title or None,
        "rules": state.setup.rules,
        "map": _without_blanks(_map(state)),
        "figures": {str(each.id): _without_blanks(_figure(state, each)) for each in figures},
        "objects": [
            {"kind": each.kind, "at": square_name(each.at)}
            for each in state.pieces.values()
            if each.is_object and each.at is not None
        ],
        "active": SIDES[state.active % len(SIDES)],
        "actions": state.setup.actions or game.rules.action_total(state.setup.build_total, 0),
        "partners": [pair for pair in partners if len(pair) > 1],
    }
    return _without_blanks(situation) | {"dice": [], "steps": []}
