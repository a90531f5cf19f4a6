"""Checks on records that came from outside. The codec knows their types; these know how they must agree."""

from collections.abc import Iterable, Iterator

from clixhall.effects.trees import walk
from clixhall.language import InputError, say
from clixhall.model.cards import Card
from clixhall.model.forces import Entry, Setup
from clixhall.model.maps import GameMap, check_shape
from clixhall.model.state import Figure, GameState, Zone

LARGEST_NUMBER = 10_000_000
SEATS_DISAGREE = say("It names a seat that it does not have, or has the wrong number of them.")


def check_parts(tree: object) -> None:
    """Each card, map and force in a tree of records must be whole."""
    for part in walk(tree):
        match part:
            case int() if abs(part) > LARGEST_NUMBER:
                raise InputError(say("No number in a game may be over {limit}.", limit=LARGEST_NUMBER))
            case GameMap():
                check_shape(part)
            case Card() if not _has_its_lines(part):
                raise _misfit(part)
            case Entry() if not _fits_its_card(part):
                raise _misfit(part.card)
            case Setup() if not _seats_agree(part):
                raise InputError(SEATS_DISAGREE)


def check_state(state: GameState) -> None:
    """All that a position names must be in it."""
    for figure in state.figures.values():
        if figure.zone not in (Zone.KO, Zone.REMOVED) and not _is_on_its_dial(figure):
            raise _misfit(figure.card)
        if figure.is_on_map and figure.mask & ~state.board.all:
            raise InputError(say("{name} is not on the map.", name=figure.name))
    if len(state.sides) < len(state.setup.forces):
        raise InputError(SEATS_DISAGREE)
    for side in _sides_named(state):
        if side is not None and not 0 <= side < len(state.sides):
            raise InputError(SEATS_DISAGREE)
    for name in _figures_named(state):
        if name is not None and name not in state.figures:
            raise InputError(say("There is no figure “{name}”.", name=name[:40]))


def _misfit(card: Card) -> InputError:
    return InputError(say("{name} has no such dial, click, starting line or text.", name=card.name[:80]))


def _within(indexes: Iterable[int], count: int) -> bool:
    return all(0 <= index < count for index in indexes)


def _has_its_lines(card: Card) -> bool:
    return all(dial.clicks for dial in card.dials) and _within(
        (line.dial for line in card.lines), len(card.dials)
    )


def _fits_its_card(entry: Entry) -> bool:
    card = entry.card
    prices = len(card.lines or card.point_values) or 1
    return _within([entry.line], prices) and _within(entry.paid_texts, len(card.texts))


def _seats_agree(setup: Setup) -> bool:
    seats = len(setup.forces)
    return 1 <= seats <= 4 and len(setup.teams) in (0, seats) and _within([setup.first_player or 0], seats)


def _is_on_its_dial(figure: Figure) -> bool:
    dials = figure.card.dials
    return _within([figure.dial], len(dials)) and figure.click in dials[figure.dial].by_number


def _sides_named(state: GameState) -> Iterator[int | None]:
    yield from (state.active, *state.order, *state.winners, *(side.run_by for side in state.sides))
    for figure in state.figures.values():
        yield from (figure.owner, figure.force, figure.last_hurt_by)
    yield from (piece.owner for piece in state.pieces.values())
    yield from (lasting.until.side for lasting in state.lasting.values())


def _figures_named(state: GameState) -> Iterator[str | None]:
    yield from (figure.held_by for figure in state.figures.values())
    yield from (piece.holder for piece in state.pieces.values())
    yield from (lasting.target for lasting in state.lasting.values())
