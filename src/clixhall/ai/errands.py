"""Ideas that neither move their figure nor attack: placing friends, laying markers, and all card text."""

from collections.abc import Iterator
from dataclasses import replace

from clixhall.ai.appraisal import UNKNOWN, Appraiser
from clixhall.ai.ground import ground_of
from clixhall.ai.ideas import Idea, plan_for
from clixhall.ai.outlook import HINDERED, Outlook, Outlooks
from clixhall.ai.survey import Survey
from clixhall.ai.trees import find
from clixhall.board.squares import Mask, Square, coordinates, mask_of, square_name, squares
from clixhall.effects.motion import LayMarkers
from clixhall.effects.selectors import ADJACENT_FOES
from clixhall.effects.verbs import Deal
from clixhall.engine.actions import Offer, acting, cost_refusal
from clixhall.engine.decisions import ChooseSquares, Squares
from clixhall.engine.geometry import gap
from clixhall.engine.nodes import Context
from clixhall.engine.terms import AttackKind, Cost
from clixhall.language import say
from clixhall.model.state import Figure
from clixhall.powers.attack import Poison
from clixhall.powers.telekinesis import Telekinesis

_SQUARES_TRIED = 6
_POISON = Deal(ADJACENT_FOES, 1)
_WORTH_SHIELDING = 3.0
"""The least harm that is worth an action to keep off."""


def errand(outlooks: Outlooks, offer: Offer) -> Idea | None:
    """What an action would gain, by its effect tree."""
    survey, game, body = outlooks.survey, outlooks.survey.game, offer.action.body
    figure = game.figure(offer.ctx.me)
    with acting(game, offer) as ctx:
        if cost_refusal(game, offer):
            return None
        if lifting := find(body, Telekinesis):
            idea = _lift(outlooks, offer, lifting, ctx)
        elif isinstance(body, LayMarkers):
            idea = _screen(outlooks, offer, body, ctx)
        else:
            price = (ctx.changes.payment,) if ctx.changes.payment else ()
            gain = Appraiser(outlooks).worth((*price, _POISON if isinstance(body, Poison) else body), ctx)
            reason = say(
                "{name} gains by using {ability} now.",
                name=figure.name,
                ability=game.ability_name(offer.name),
            )
            idea = Idea(gain, plan_for(offer), reason)
            if gain <= UNKNOWN and any(
                each.source == figure.id and each.ability == ctx.ability
                for each in game.state.lasting.values()
            ):
                return None  # its last use still stands
        if idea is None or idea.worth <= 0 or body.obstacle(game, ctx):
            return None
    if offer.cost is Cost.FREE or not figure.is_on_map:
        return idea._replace(offer=offer)
    harms = find(body, Deal) is not None
    return idea._replace(
        offer=offer, worth=idea.worth * (1 if harms else survey.calm) - survey.token_cost(figure, offer.cost)
    )


def best_placement(
    outlooks: Outlooks, figure: Figure, decision: ChooseSquares, actions: int = 1
) -> tuple[Square, float] | None:
    """The best square that a decision accepts for a friend, and its gain."""
    room = decision.candidates
    for _ in range(_SQUARES_TRIED):
        if not room:
            return None
        at, gain = outlooks.shift(figure, room, actions)
        if decision.accepts(at):
            return at, gain
        room &= ~(1 << at)
    return outlooks.shift(figure, decision.allowed, actions) if decision.allowed else None


def liftable_friends(
    survey: Survey, verb: Telekinesis, ctx: Context
) -> Iterator[tuple[Figure, ChooseSquares]]:
    """Each friend that Telekinesis could place, and where. Ask within the action's frame."""
    game, user = survey.game, survey.game.figure(ctx.me)
    reach = verb.reach.reach(game, ctx)
    for friend in survey.friends:
        if friend.id != user.id and gap(user, friend) <= reach and not verb.why_not(game, ctx, friend):
            decision = verb.destinations(game, ctx, friend)
            seen = survey.ground.view(user.mask, reach) & survey.ground.view(friend.mask, verb.squares)
            decision.candidates = survey.unstranded(friend, decision.candidates & seen)
            yield friend, decision


def lift_idea(user: Figure, offer: Offer, friend: Figure, at: Square, worth: float = 0.0) -> Idea:
    reason = say(
        "{name} should place {friend} in {square}, which costs {friend} no token.",
        name=user.name, friend=friend.name, square=square_name(at),
    )  # fmt: skip
    return Idea(worth, replace(plan_for(offer), targets=(friend.id,), to=at), reason, offer=offer)


def _lift(outlooks: Outlooks, offer: Offer, verb: Telekinesis, ctx: Context) -> Idea | None:
    survey, ideas = outlooks.survey, []
    user, actions = survey.game.figure(ctx.me), 1 + (offer.cost is not Cost.FREE)
    for friend, decision in liftable_friends(survey, verb, ctx):
        if found := best_placement(outlooks, friend, decision, actions):
            ideas.append(lift_idea(user, offer, friend, *found))
    return max(ideas, key=lambda idea: idea.worth, default=None)


def _screen(outlooks: Outlooks, offer: Offer, verb: LayMarkers, ctx: Context) -> Idea | None:
    survey = outlooks.survey
    if sum(outlooks.of(each).danger for each in survey.friends) < _WORTH_SHIELDING:
        return None
    chosen, spared, friend = layout(outlooks, verb.decision(survey.game, ctx))
    if not friend:
        return None
    reason = say(
        "{name} should shield {friend} with {ability}.",
        name=survey.game.figure(ctx.me).name, friend=friend.name,
        ability=survey.game.ability_name(offer.name),
    )  # fmt: skip
    return Idea(spared * survey.weights.threat, replace(plan_for(offer), squares=chosen), reason)


def layout(outlooks: Outlooks, decision: ChooseSquares) -> tuple[tuple[Square, ...], float, Figure | None]:
    """Markers that shield the friend in most danger, the harm that they keep off, and that friend."""
    survey = outlooks.survey
    in_reach = [each for each in survey.friends if survey.board.adjacent(each.mask) & decision.candidates]
    friend = max(in_reach, key=lambda each: outlooks.of(each).danger, default=None)
    threats = [
        each for each in survey.threats if friend and any(zone & friend.mask for _, zone in each.zones)
    ]
    if friend is None or not threats:
        return (), 0.0, None
    foe = max(threats, key=lambda each: max(survey.promise(way, friend) for way, _ in each.zones)).foe
    is_solid = decision.subject == "blocking"
    around = survey.board.adjacent(friend.mask)
    chosen = _grow(survey, decision, around if is_solid else friend.mask, around, foe)
    if not chosen or decision.refusal(Squares(chosen)):
        return (), 0.0, None
    spared = (_walled if is_solid else _smoked)(outlooks, mask_of(chosen))
    return chosen, spared, friend


def _grow(
    survey: Survey, decision: ChooseSquares, first: Mask, liked: Mask, foe: Figure
) -> tuple[Square, ...]:
    """Linked squares from one of `first`: under friends, then among those liked, nearest the foe."""
    chosen: list[Square] = []
    foe_x, foe_y = coordinates(foe.at)

    def rank(at: Square) -> tuple[int, int, int]:
        x, y = coordinates(at)
        return -(survey.friend_squares >> at & 1), -(liked >> at & 1), (x - foe_x) ** 2 + (y - foe_y) ** 2

    room = first & decision.candidates
    while room and len(chosen) < decision.most:
        chosen.append(min(squares(room), key=rank))
        taken = mask_of(chosen)
        room = survey.board.adjacent(taken) & decision.candidates & ~taken
    return tuple(chosen)


def _walled(outlooks: Outlooks, markers: Mask) -> float:
    survey = outlooks.survey
    after = Survey(survey.game, survey.side, survey.memory, survey.weights)
    after.board = replace(survey.board, blocking=survey.board.blocking | markers)
    after.ground = ground_of(after.board)
    return sum(outlooks.of(each).danger - Outlook(after, each).danger for each in survey.friends)


def _smoked(outlooks: Outlooks, markers: Mask) -> float:
    survey, spared = outlooks.survey, 0.0
    for friend in survey.friends:
        if friend.mask & markers & ~survey.cover:
            share = 1 if survey.profile(friend).hides else 1 - HINDERED
            for threat in survey.threats:
                shots = (
                    way for way, zone in threat.zones if zone & friend.mask and way.kind is AttackKind.RANGE
                )
                spared += share * max((survey.promise(way, friend) for way in shots), default=0)
    return spared
