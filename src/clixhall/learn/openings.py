"""An opening: where a team starts on a map, and what each side can hit in its first two turns."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from clixhall.board.squares import MAX_SIDE, Mask, Square, distance, first_square, mask_of, spread, squares
from clixhall.engine.actions import Offer, offers
from clixhall.engine.decisions import Answer, ChooseOption, ChooseSquares, Decision, Pick, Squares
from clixhall.engine.game import Game
from clixhall.engine.terms import AttackKind
from clixhall.model.forces import Setup
from clixhall.model.records import Record
from clixhall.model.state import Figure, FigureId, Phase
from clixhall.play.dice import Dice
from clixhall.play.match import Match
from clixhall.play.overlays import add_threat
from clixhall.play.rehearsals import Opening, Rehearsal, opening_of


class Placement(Record):
    """Where the first side starts. It goes by units and not by team, so it outlasts a swap of one figure."""

    map: str
    area: int = 0
    """Which of the map's starting areas."""
    units: tuple[tuple[str, Square], ...] = ()


def _wishes(match: Match, placement: Placement) -> dict[FigureId, Square]:
    """Copies of one unit take its squares in order."""
    left, wishes = list(placement.units), {}
    for figure in match.state.figures.values():
        if figure.owner == 0 and (found := next((each for each in left if each[0] == figure.card.id), None)):
            left.remove(found)
            wishes[figure.id] = found[1]
    return wishes


def _answer(match: Match, decision: Decision, placement: Placement, areas: list[Mask]) -> Answer:
    if isinstance(decision, ChooseOption) and decision.purpose == "area" and areas:
        ours = areas[min(placement.area, len(areas) - 1)]
        fitting = (
            each for each in decision.options if (mask_of(each.squares) == ours) == (decision.seat == 0)
        )
        return Pick(next(fitting, decision.options[0]).key)
    if isinstance(decision, ChooseSquares) and decision.purpose == "deploy" and decision.seat == 0:
        wishes = _wishes(match, placement)
        if (wish := wishes.get(FigureId(decision.subject or ""))) is not None and decision.accepts(wish):
            return Squares((wish,))
        near = decision.suggested or first_square(decision.allowed)
        if free := decision.allowed & ~mask_of(wishes.values()):
            return Squares((min(squares(free), key=lambda at: distance(at, near)),))
    return decision.default


def deployed(setup: Setup, placement: Placement, dice: Dice) -> Match:
    """A match just after its set-up. What the placement leaves open, or cannot have, takes its default."""
    match, areas = Match(setup, dice), list[Mask]()
    while (decision := match.decision) and match.state.phase is Phase.SETUP:
        if isinstance(decision, ChooseOption) and decision.purpose == "area" and not areas:
            areas = [mask_of(each.squares) for each in decision.options]
        match.answer(_answer(match, decision, placement, areas))
    return match


class Threat(NamedTuple):
    """The squares that a figure could attack, while all the others stay where they are."""

    first: Mask
    """With one action."""
    second: Mask
    """With a move on one turn, and one action on the next."""


def _opening(game: Game, offer: Offer, figure: Figure, at: Square) -> Opening:
    with game.supposing(replace(figure, at=at)), Rehearsal(game, offer) as rehearsal:
        return opening_of(rehearsal)


def _attackable(game: Game, figure: Figure, starts: Mask, approaches: Sequence[Offer]) -> Mask:
    stands = dict.fromkeys(AttackKind, starts)
    ground = game.state.board.all & ~game.state.board.blocking
    for offer in approaches:
        ends, speed = game.occupied(besides=figure.id), MAX_SIDE
        for at in sorted(squares(starts), key=lambda each: -distance(each, figure.at)):
            if spread(1 << at, speed) & ground & ~ends:  # else nothing new can be reached from here
                opening = _opening(game, offer, figure, at)
                ends |= opening.ends
                speed = opening.move.steps if opening.move else speed
                stands |= {kind: stands[kind] | opening.ends for kind in opening.attacks}
    found = 0
    for kind, mask in stands.items():
        found = add_threat(game, figure, mask, kind, found)
    return found & ground


def threat_of(game: Game, figure: Figure) -> Threat:
    """It counts the figure's own actions. Carrying, Telekinesis, free moves and Perplex can add to it."""
    openings = [(offer, _opening(game, offer, figure, figure.at)) for offer in offers(game, figure.id)]
    approaches = [offer for offer, opening in openings if opening.attacks]
    here = moved = 1 << figure.at
    for _, opening in openings:
        moved |= opening.ends if opening.move and opening.move.figure.id == figure.id else 0
    return Threat(_attackable(game, figure, here, approaches), _attackable(game, figure, moved, approaches))
