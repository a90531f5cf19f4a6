"""Ideas that attack. They are ranked from masks, and only the best are checked with the engine."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from clixhall.ai.appraisal import Appraiser
from clixhall.ai.ground import hidden_behind
from clixhall.ai.ideas import Idea, Strike
from clixhall.ai.odds import blow_of, one_die
from clixhall.ai.outlook import Outlooks
from clixhall.ai.profiles import Way, move_options, stride_frame
from clixhall.ai.survey import WIDE, Survey
from clixhall.ai.trees import find
from clixhall.board.squares import Mask, Square, square_name
from clixhall.effects.combat import MakeAttack
from clixhall.effects.verbs import Deal
from clixhall.engine.actions import Offer, acting, cost_refusal
from clixhall.engine.aiming import Aim, aim_refusal, legal_targets, new_attack
from clixhall.engine.game import Game
from clixhall.engine.geometry import adjacent_figures, gap
from clixhall.engine.nodes import Context
from clixhall.engine.routes import MoveOptions
from clixhall.engine.targeting import attack_refusal
from clixhall.engine.terms import AttackKind, Cost, Key, Moment
from clixhall.language import Message, say
from clixhall.model.state import Figure
from clixhall.play.plans import Plan, Use

_SQUARES_TRIED = 2
_AS_GOOD = 0.55
_FRIENDLY_FIRE = 2.5
"""Harm to friends counts more than its share, since a reckoning of one attack misses what it sets up."""
_RESTLESS = 1.0
"""What any attack is worth to a bot that has lost its patience."""


class Sighting(NamedTuple):
    """An attack that the masks allow."""

    promise: float
    figure: Figure
    way: Way
    target: Figure
    firing: Mask


def sightings(survey: Survey, figure: Figure, *, is_ready: bool) -> Iterator[Sighting]:
    """`is_ready` says whether the figure can take a costed action."""
    reach, is_engaged = survey.ground.reach, figure.mask & survey.beside_foes
    targets = [foe for foe in survey.foes if not survey.is_sheltered(foe)]
    gaps = [gap(figure, foe) for foe in targets]
    for way in survey.profile(figure).ways:
        offer, steps = way.stride.offer, way.stride.steps
        if not is_ready and offer.cost is not Cost.FREE:
            continue
        cost = survey.token_cost(figure, offer.cost)
        for target, away in zip(targets, gaps, strict=True):
            if away > steps + way.reach and not way.terms.anywhere:
                continue
            firing = survey.firing_squares(way, target)
            if firing & reach(way.stride.gait, figure.mask, steps):
                promise = survey.rough_promise(way, target) * (0.6 if steps and is_engaged else 1)
                yield Sighting(promise - cost + 0.01 * steps, figure, way, target, firing)


def examine(outlooks: Outlooks, sighting: Sighting) -> Idea | None:
    """The idea that a sighting comes to, by the engine's own answers; None if the engine forbids it."""
    survey, (_, figure, way, target, firing) = outlooks.survey, sighting
    game, stride = survey.game, way.stride
    cost = survey.token_cost(figure, stride.offer.cost)
    if stride.shape.move is None:
        if not (found := weigh(outlooks, figure, way, target)) or is_refused(game, stride.offer):
            return None
        return attack_idea(survey, Strike(figure, way, target, found[0]), found[1], -cost)
    with stride_frame(game, stride) as ctx:
        if not (options := move_options(game, figure, stride, ctx)):
            return None
        room, leaves = options.ends & survey.footing(figure, firing), one_die(options.break_away_needs)
    if leaves < 1 and strikes_standing(survey, figure, way, target):
        return None
    room = sparing_friends(survey, figure, way, room)
    if way.kind is AttackKind.RANGE and room.bit_count() > 1:
        room = room & ~hidden_behind(target.at, survey.occupied & ~figure.mask & ~target.mask) or room
    outlook = outlooks.of(figure, stride.offer.cost is not Cost.FREE)
    for _ in range(_SQUARES_TRIED):
        if not room:
            break
        at, value = outlook.best(room, _room_to_run(options, way) if stride.shape.moves_on else None)
        if at == figure.at and (idea := _without_moving(outlooks, sighting)):
            return idea
        if found := weigh(outlooks, moved := replace(figure, at=at), way, target):
            position = max(0.0, value - outlook.here()) if stride.shape.moves_on else value - outlook.here()
            position = min(0.0, position) if leaves < 1 else position
            strike = Strike(moved, way, target, found[0] * leaves)
            return attack_idea(survey, strike, found[1] * leaves, position * leaves - cost)
        room &= ~(1 << at | survey.board.adjacent(1 << at))
    return None


def _without_moving(outlooks: Outlooks, sighting: Sighting) -> Idea | None:
    """The plain attack in place of a Charge or a Running Shot that would go nowhere."""
    way = sighting.way
    for each in (
        outlooks.survey.profile(sighting.figure).ways if way.stride.offer.cost is not Cost.FREE else ()
    ):
        if each.stride is way.follow_up and each.kind is way.kind:
            return examine(outlooks, sighting._replace(way=each))
    return None


def strikes_standing(survey: Survey, figure: Figure, way: Way, target: Figure) -> bool:
    """Whether it can do nearly as much to a target without moving, so that a break away would be folly."""
    least = _AS_GOOD * survey.promise(way, target)
    return any(
        not each.stride.shape.move
        and survey.promise(each, target) >= least
        and survey.firing_squares(each, target) & figure.mask
        for each in survey.profile(figure).ways
    )


def sparing_friends(survey: Survey, figure: Figure, way: Way, room: Mask) -> Mask:
    """For an attack on everyone in range: the squares that catch as few friends as can be."""
    for friend in survey.friends if way.terms.aim is Aim.EVERYONE else ():
        if friend.id != figure.id:
            room = room & ~survey.ground.view(friend.mask, way.reach, way.vision) or room
    return room


def is_refused(game: Game, offer: Offer) -> bool:
    """For an action that is known to have a legal target."""
    body = offer.action.body
    with acting(game, offer) as ctx:
        return bool(
            cost_refusal(game, offer) or (not isinstance(body, MakeAttack) and body.obstacle(game, ctx))
        )


def _room_to_run(options: MoveOptions, way: Way) -> list[tuple[Mask, float]]:
    """A figure that moves on after its attack should spend few steps getting there."""
    steps = way.stride.steps
    return [(options.ends_within(steps // 3), 4.0), (options.ends_within(2 * steps // 3), 2.0)]


def weigh(outlooks: Outlooks, figure: Figure, way: Way, target: Figure) -> tuple[float, float] | None:
    """The worth of an attack from the square that `figure` is given in, and its chance to hit."""
    survey, game = outlooks.survey, outlooks.survey.game
    for each in game.on_map() if way.terms.instead else (figure, target):
        survey.profile(game.figure(each.id))
    with game.supposing(figure), way.frame(game) as ctx:
        if way.follow_up and cost_refusal(game, way.follow_up.offer, nested=True):
            return None
        if way.terms.aim in WIDE:
            caught = legal_targets(game, ctx, way.terms, way.kind)
        else:
            with game.attacking(new_attack(ctx, way.terms, way.kind)):
                if attack_refusal(game, figure, way.kind) or aim_refusal(
                    game, ctx, way.terms, way.kind, target
                ):
                    return None
            caught = [target, *(adjacent_figures(game, target) if way.terms.splash else ())]
        found = [
            hit_worth(outlooks, ctx, way, each, aimed=each is target)
            for each in caught
            if each.id != figure.id
        ]
    if not found:
        return None
    worth = sum(worth if worth > 0 else _FRIENDLY_FIRE * worth for worth, _ in found)
    if (recoil := survey.profile(target).recoil) and way.terms.deals_damage and not way.offense.is_bare:
        wounds = survey.profile(figure).wounds
        worth -= found[0][1] * wounds[min(recoil, len(wounds) - 1)] * survey.calm
    return worth * way.times, found[0][1]


def hit_worth(
    outlooks: Outlooks, ctx: Context, way: Way, target: Figure, *, aimed: bool
) -> tuple[float, float]:
    survey = outlooks.survey
    wounds = survey.profile(target).wounds
    blow = blow_of(survey.game, ctx, way.terms, way.kind, target, wounds, in_place=aimed)
    worth = blow.worth * survey.stake(target)
    if (instead := way.terms.instead) and not find(instead, Deal):
        bound = replace(ctx, figures={**ctx.figures, "hit": (target.id,), "target": (target.id,)})
        worth = blow.chance * Appraiser(outlooks).worth((instead,), bound) * survey.calm
    return worth, blow.chance


def attack_idea(survey: Survey, strike: Strike, chance: float, besides: float) -> Idea:
    figure, way, target, harm = strike
    game, offer, moves = survey.game, way.stride.offer, way.stride.shape.move is not None
    is_open = (
        way.bolts > 1 or way.terms.aim in WIDE or game.hooks.might("on:" + Moment.CHOOSING_TARGETS, figure.id)
    )
    plan = Plan(
        figure.id,
        offer.key,
        0,
        to=figure.at if moves else None,
        targets=() if is_open or way.stride.shape.rest else (target.id,),
        use=(Use(way.follow_up.offer.key),) if way.follow_up else (),
    )
    reason = _reason(figure, target, game.ability_name(offer.name), figure.at if moves else None, chance)
    return Idea(
        harm + besides + restlessness(survey, way),
        plan,
        reason,
        strike,
        offer,
    )


def restlessness(survey: Survey, way: Way) -> float:
    return _RESTLESS * (1 - survey.calm) if way.terms.deals_damage else 0


def _reason(figure: Figure, target: Figure, action: Message, at: Square | None, chance: float) -> Message:
    percent = round(100 * chance)
    if at is None:
        return say(
            "{name} should attack {target} ({action}): {percent}% to hit, for the most harm.",
            name=figure.name, target=target.name, action=action, percent=percent,
        )  # fmt: skip
    return say(
        "{name} should attack {target} from {square} ({action}): {percent}% to hit, for the most harm.",
        name=figure.name, target=target.name, square=square_name(at), action=action, percent=percent,
    )  # fmt: skip


def may_act(survey: Survey, figure: Figure) -> bool:
    """Whether its tokens and the turn's action total let it take a costed action."""
    return survey.is_ready(figure) and (
        survey.actions_left > 0 or survey.game.can_use(figure.id, Key.AUTONOMOUS)
    )
