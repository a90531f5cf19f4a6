"""Ideas that only move: closing in, taking cover, carrying, picking things up, and breaking through."""

from collections.abc import Iterator
from dataclasses import replace

from clixhall.ai.ideas import Idea, plan_for
from clixhall.ai.odds import one_die
from clixhall.ai.outlook import Layer, Outlook, Outlooks
from clixhall.ai.profiles import Stride, move_options, stride_frame
from clixhall.board.movement import obstacles_crossed
from clixhall.board.squares import Mask, Square, first_square, square_name, squares
from clixhall.engine.actions import Offer, acting, offer_refusal
from clixhall.engine.destroying import destroy_targets, obstacle_name
from clixhall.engine.geometry import free_squares
from clixhall.engine.terms import AttackKind, Cost
from clixhall.language import Message, say
from clixhall.model.state import Figure, FigureId, Piece
from clixhall.play.plans import Plan

_AN_OBJECT = 0.02
_EQUIPMENT = 0.08
_LONGEST_WALK = 80


def march(outlooks: Outlooks, figure: Figure, stride: Stride, avoiding: Mask = 0) -> Idea | None:
    """The best use of one action that moves."""
    survey, game, offer = outlooks.survey, outlooks.survey.game, stride.offer
    is_free = offer.cost is Cost.FREE
    with stride_frame(game, stride) as ctx:
        if not (options := move_options(game, figure, stride, ctx)):
            return None
        room, leaves = options.ends & ~avoiding, one_die(options.break_away_needs)
        passengers = [] if is_free else options.passengers
        carrying_room = options.ends_within(options.steps_carrying) if passengers else 0
        loot = loot_of(outlooks, figure, options.liftable)
    if not room:
        return None
    outlook = outlooks.of(figure, not is_free)
    if is_free:
        at, gain = outlooks.shift(figure, room)
    else:
        at, value = outlook.best(room, [(mask, worth) for mask, worth, _ in loot])
        gain = value - outlooks.of(figure).here()
    pick_up = next((square for mask, _, square in loot if (mask >> at | mask >> figure.at) & 1), None)
    if at == figure.at and pick_up is None:
        return None
    plan = Plan(figure.id, offer.key, 0, to=at, pick_up=pick_up)
    if carrying_room >> at & 1 and pick_up is None and (ride := _best_ride(outlooks, figure, at, passengers)):
        plan, gain = replace(plan, carry=(ride[1:],)), gain + ride[0]
    worth = gain * leaves - survey.token_cost(figure, offer.cost)
    return move_idea(outlook, offer, plan, worth)


def move_idea(outlook: Outlook, offer: Offer, plan: Plan, worth: float = 0.0) -> Idea:
    assert plan.to is not None
    return Idea(worth, plan, _reason(outlook, plan, plan.to), offer=offer)


def loot_of(
    outlooks: Outlooks, figure: Figure, liftable: dict[Square, Piece]
) -> list[tuple[Mask, float, Square]]:
    """For each piece worth holding, the squares that it can be picked up from."""
    survey, found = outlooks.survey, []
    profile = survey.profile(figure)
    fights_close = all(way.kind is AttackKind.CLOSE or not way.stride.steps for way in profile.ways)
    is_equipped = (
        any(each.holder == figure.id for each in survey.game.state.pieces.values()) if liftable else False
    )
    for at, piece in liftable.items():
        worth = _AN_OBJECT * fights_close * profile.worth + survey.weights.armed * (1 + fights_close)
        if piece.card:
            worth = _EQUIPMENT * profile.worth if piece.card.type == "equipment" and not is_equipped else 0
        if worth:
            found.append((survey.footing(figure, survey.board.adjacent(1 << at) | 1 << at), worth, at))
    return sorted(found, key=lambda each: -each[1])


def seats(
    outlooks: Outlooks, carrier: Figure, at: Square, passengers: list[Figure]
) -> Iterator[tuple[Figure, Square]]:
    """Each passenger, with the best square to set it down in."""
    survey, landed = outlooks.survey, carrier.card.base.at(at)
    for each in passengers:
        room = free_squares(survey.game, each) & survey.footing(each, survey.board.adjacent(landed))
        if room := survey.unstranded(each, room & ~survey.footing(each, landed)):
            yield each, outlooks.of(each).best(room)[0]


def _best_ride(
    outlooks: Outlooks, carrier: Figure, at: Square, passengers: list[Figure]
) -> tuple[float, FigureId, Square] | None:
    rides = [
        (outlooks.of(each).best(1 << seat)[1] - outlooks.of(each).here(), each.id, seat)
        for each, seat in seats(outlooks, carrier, at, passengers)
    ]
    return max((each for each in rides if each[0] > 0), default=None)


def _has(layer: Layer, at: Square) -> bool:
    return any(mask >> at & 1 for mask, _ in layer)


def _reason(outlook: Outlook, plan: Plan, at: Square) -> Message:
    name, square = outlook.figure.name, square_name(at)
    if plan.carry:
        passenger = outlook.survey.game.figure(plan.carry[0][0]).name
        return say(
            "{name} should carry {friend} to {square}: two figures move for one action.",
            name=name,
            friend=passenger,
            square=square,
        )
    if plan.pick_up is not None:
        return say(
            "{name} should move to {square}, and pick up the object on the way.", name=name, square=square
        )
    if _has(outlook.openings, at):
        return say("{name} should move to {square}, which has an attack in reach.", name=name, square=square)
    if any(contour >> at & 1 and not contour >> outlook.figure.at & 1 for contour in outlook.contours):
        return say("{name} should move to {square}, to close in.", name=name, square=square)
    return say("{name} should move to {square}, where it is safer.", name=name, square=square)


def breach(outlooks: Outlooks, figure: Figure) -> Idea | None:
    """For a figure that no walk takes to a foe: destroy the first wall or block on the shortest way."""
    survey, outlook, game = outlooks.survey, outlooks.of(figure), outlooks.survey.game
    if not outlook.contours or not outlook.is_walled_off:
        return None
    walk, start = survey.ground.walk(outlook.breaking_gait), first_square(figure.mask)
    ends = next(
        (ring & outlook.goal for ring in walk.rings(1 << start, _LONGEST_WALK) if ring & outlook.goal), 0
    )
    paths = (walk.path(start, [end], _LONGEST_WALK) for end in list(squares(ends))[:3])
    in_the_way = [each for path in paths if path for each in obstacles_crossed(survey.board, path)[:1]]
    for offer in survey.profile(figure).destroys if in_the_way else ():
        if not offer_refusal(game, offer):
            with acting(game, offer):
                reached = set(destroy_targets(game, figure, AttackKind(offer.action.cost)))
            for name in (obstacle_name(each) for each in in_the_way if each in reached):
                reason = say(
                    "{name} should destroy {where}, which bars the only way.", name=figure.name, where=name
                )
                worth = 0.1 * outlook.profile.worth - survey.token_cost(figure, offer.cost)
                return Idea(worth, replace(plan_for(offer), targets=(name,)), reason, offer=offer)
    return None
