"""Answers to the stages within an action, and to setting up. Each is judged from the position alone."""

from dataclasses import replace
from itertools import combinations_with_replacement

from clixhall.ai.advice import Advice
from clixhall.ai.appraisal import Appraiser
from clixhall.ai.errands import best_placement, layout
from clixhall.ai.ground import nearest
from clixhall.ai.interrupts import context_for, use_or_pass
from clixhall.ai.meddling import powers_of
from clixhall.ai.odds import blow_of, harm_of
from clixhall.ai.outlook import Outlooks
from clixhall.ai.strikes import weigh
from clixhall.ai.trees import continuations, find, hooks_of, shape_of
from clixhall.ai.worth import ability_share, share_of
from clixhall.board.movement import WALKING
from clixhall.board.squares import Square, distance, mask_of, square_name, squares
from clixhall.effects.choices import OneOf
from clixhall.engine.actions import ChooseAction
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.decisions import (
    PASS,
    Act,
    ChooseFigures,
    ChooseOption,
    ChooseSquares,
    Decision,
    Figures,
    Option,
    Pick,
    Route,
    Shares,
    Split,
    Squares,
)
from clixhall.engine.geometry import adjacent_figures, are_adjacent, gap
from clixhall.engine.routes import ChooseRoute
from clixhall.engine.terms import AttackKind, Cost, DamageKind, Moment
from clixhall.language import say
from clixhall.model.cards import Value
from clixhall.model.state import Figure, FigureId, Phase

_AIMING = ("targets", "first_target", "last_target", "retarget")
_BOTH = (AttackKind.CLOSE, AttackKind.RANGE)
_MOST_SHARED = 8
_LIKED_VALUES: tuple[str, ...] = (Value.DAMAGE, Value.ATTACK, Value.DEFENSE)


def answer_stage(outlooks: Outlooks, decision: Decision) -> Advice | None:
    """None leaves the decision to its default."""
    match decision:
        case ChooseAction():
            return _follow_up(outlooks, decision)
        case ChooseRoute():
            return _route(outlooks, decision)
        case ChooseSquares():
            return _squares(outlooks, decision)
        case ChooseFigures() if decision.options and decision.figure:
            return _figures(outlooks, decision, outlooks.survey.game.figure(decision.figure))
        case ChooseOption() if decision.options:
            return (
                use_or_pass(outlooks, decision) if decision.purpose == "use" else _option(outlooks, decision)
            )
        case Split():
            return _split(outlooks, decision)
    return None


def _follow_up(outlooks: Outlooks, decision: ChooseAction) -> Advice | None:
    survey, game = outlooks.survey, outlooks.survey.game
    figure = decision.actors()[0]
    legal = {offer.key: offer for offer in decision.offers(figure.id) if not decision.why_not(offer)}
    worths = {}
    for key, offer in legal.items():
        shape = shape_of(offer.action.body)
        worths[key] = (
            0.1
            if shape.move or shape.strikes
            else Appraiser(outlooks).worth((offer.action.body,), offer.ctx) - 0.5
        )
    for way in survey.profile(figure).ways:
        if (key := way.stride.offer.key) in legal and not way.stride.shape.move:
            found = (
                weigh(outlooks, figure, way, foe) for foe in survey.foes if gap(figure, foe) <= way.reach
            )
            worths[key] = max((each[0] for each in found if each), default=0.0)
    key = max(worths, key=worths.__getitem__, default="")
    if not key or worths[key] < 0:
        return None
    return Advice(
        Act(figure.id, key), say("{action} does the most here.", action=game.ability_name(legal[key].name))
    )


def _route(outlooks: Outlooks, decision: ChooseRoute) -> Advice | None:
    survey, game, options = outlooks.survey, outlooks.survey.game, decision.options
    mover = options.figure
    if not survey.is_friend(mover):
        return Advice(Route(_worst_for(outlooks, options.ends)), say("That is far from its friends."))
    frame = game.actions[-1] if game.actions and game.actions[-1].figure == mover.id else None
    shapes = [shape_of(hook.body) for hook in hooks_of(game, mover.id, frame.ctx.ability)] if frame else []
    shape = next((each for each in shapes if each.move and each.strikes), None)
    is_puppet = mover.owner != mover.force
    if is_puppet or (shape and decision.purpose != "then_to"):
        kinds = tuple(
            kind for kind in _BOTH if not shape or not shape.follow_up or Cost(kind) in shape.follow_up
        )
        outlook = outlooks.of(mover)
        layer = [(mask, 10 * worth) for mask, worth in outlook.standing_openings(kinds)]
        at = outlook.best(options.ends, layer)[0]
    elif frame and not frame.is_nested and frame.cost is not Cost.FREE:
        at = outlooks.of(mover, 1).best(options.ends)[0]
    else:
        at = outlooks.shift(mover, options.ends)[0]
    if at == mover.at and decision.optional:
        return Advice(PASS, say("{name} is best where it stands.", name=mover.name))
    return Advice(
        Route(at), say("{square} is the best square for {name}.", square=square_name(at), name=mover.name)
    )


def _worst_for(outlooks: Outlooks, room: int) -> Square:
    """For a foe: the square that is farthest from its side."""
    foes = outlooks.survey.foes
    return max(squares(room), key=lambda at: sum(distance(at, foe.at) for foe in foes))


def _squares(outlooks: Outlooks, decision: ChooseSquares) -> Advice | None:
    survey, state = outlooks.survey, outlooks.survey.game.state
    figure = state.figures.get(FigureId(decision.subject or ""))
    if decision.purpose == "deploy" and figure:
        return _deployment(outlooks, decision, figure)
    if state.phase is Phase.SETUP or not decision.candidates:
        return None
    if figure is None:
        chosen = layout(outlooks, decision)[0] if decision.touching else ()
        return Advice(Squares(chosen), say("These squares shield a friend under threat.")) if chosen else None
    if not figure.is_on_map:
        at = min(
            squares(decision.allowed),
            key=lambda at: sum(distance(at, foe.at) for foe in survey.foes),
            default=None,
        )
    elif survey.is_friend(figure):
        at = (best_placement(outlooks, figure, decision) or (None,))[0]
    else:
        at = _worst_for(outlooks, decision.allowed) if decision.allowed else None
    if at is None:
        return None
    return Advice(
        Squares((at,)),
        say("{square} is the best square for {name}.", square=square_name(at), name=figure.name),
    )


def _deployment(outlooks: Outlooks, decision: ChooseSquares, figure: Figure) -> Advice | None:
    """The suggested square, unless it is on a roof or an island that a walker could never leave."""
    survey = outlooks.survey
    gait = WALKING._replace(scrambles=survey.game.rules.scrambling)
    regions = {at: survey.ground.region(gait, 1 << at) for at in squares(decision.candidates)}
    room = decision.candidates & max(regions.values(), key=int.bit_count, default=0)
    if not room or decision.suggested is None or room >> decision.suggested & 1:
        return None
    at = nearest(room, decision.suggested)
    return Advice(
        Squares((at,)),
        say("{square} is the best square for {name}.", square=square_name(at), name=figure.name),
    )


def _figures(outlooks: Outlooks, decision: ChooseFigures, chooser: Figure) -> Advice:
    game = outlooks.survey.game
    worths = (_as_targets if decision.purpose in _AIMING else _as_chosen)(outlooks, decision, chooser)
    ranked = sorted(decision.options, key=worths.__getitem__, reverse=True)
    if decision.optional and worths[ranked[0]] < 0:
        return Advice(PASS, say("None of them is worth choosing."))
    chosen = ranked[: decision.least]
    is_better_alone = decision.purpose in _AIMING and game.hooks.might(
        "on:" + Moment.DEALING_DAMAGE, chooser.id
    )
    for each in ranked[decision.least : 0 if is_better_alone else decision.most]:
        if worths[each] > 0 and not decision.refusal(Figures((*chosen, each))):
            chosen.append(each)
    return Advice(
        Figures(tuple(chosen)), say("The most is gained with {name}.", name=game.figure(ranked[0]).name)
    )


def _as_targets(outlooks: Outlooks, decision: ChooseFigures, attacker: Figure) -> dict[FigureId, float]:
    survey, game, worths = outlooks.survey, outlooks.survey.game, {}
    ctx = context_for(game, attacker.id, decision.ability)
    found = (
        terms
        for hook in hooks_of(game, attacker.id, decision.ability)
        for terms in shape_of(hook.body).attacks
    )
    terms = next(found, AttackTerms())
    for target in map(game.figure, decision.options):
        kinds = terms.kinds if len(terms.kinds) == 1 else _BOTH[not are_adjacent(game, attacker, target) :]
        caught = [target, *(adjacent_figures(game, target) if terms.splash else ())]
        blows = [
            (
                each,
                blow_of(
                    game, ctx, terms, kinds[0], each, survey.profile(each).wounds, in_place=each is target
                ),
            )
            for each in caught
            if each.id != attacker.id
        ]
        if terms.deals_damage:
            worths[target.id] = sum(survey.stake(each) * blow.worth for each, blow in blows)
        else:
            worths[target.id] = sum(survey.stake(each) * blow.chance * each.points for each, blow in blows)
    return worths


def _as_chosen(outlooks: Outlooks, decision: ChooseFigures, chooser: Figure) -> dict[FigureId, float]:
    """By what the ability goes on to do with a figure; if that cannot be told, by the figure's points."""
    survey, game = outlooks.survey, outlooks.survey.game
    ctx, appraiser = context_for(game, chooser.id, decision.ability), Appraiser(outlooks)
    options = list(map(game.figure, decision.options))
    worths = {each.id: (1 + each.points) / 1e4 for each in options}
    for hook in hooks_of(game, chooser.id, decision.ability):
        for choice, rest in continuations(hook.body):
            if choice.name not in ctx.figures and all(
                choice.who.matches(game, ctx, each) for each in options
            ):
                for each in options:
                    worths[each.id] += appraiser.worth(
                        rest, replace(ctx, figures={**ctx.figures, choice.name: (each.id,)})
                    )
                return worths
    return {each.id: survey.profile(each).worth for each in options if each.is_on_map} | worths


def _option(outlooks: Outlooks, decision: ChooseOption) -> Advice | None:
    if decision.purpose == "knockback":
        return _knock_back(outlooks, decision)
    if decision.purpose == "direction":
        return None
    if decision.purpose == "control":
        return _control(outlooks, decision)
    option = max(decision.options, key=lambda each: _option_worth(outlooks, decision, each))
    return Advice(Pick(option.key), say("Of the choices, {option} is worth the most.", option=option.label))


def _option_worth(outlooks: Outlooks, decision: ChooseOption, option: Option) -> float:
    survey, game = outlooks.survey, outlooks.survey.game
    figure = game.state.figures.get(option.figure) if option.figure else None
    if decision.purpose == "area":
        return (mask_of(option.squares) & survey.cover).bit_count()
    if figure is None or not figure.is_on_map:
        return 0.0
    is_friend = survey.is_friend(figure)
    if decision.purpose == "power" and option.ability:
        if is_friend:
            return 0.0 if game.can_use(figure.id, option.ability) else ability_share(game, option.ability)
        return (
            abs(share_of(game, powers_of(game, figure).get(option.ability, ())))
            if game.can_use(figure.id, option.ability)
            else 0.0
        )
    liked = [value for value in reversed(_LIKED_VALUES) if option.key.startswith(value)]
    if liked:
        is_helpful = option.key.endswith("-1") != is_friend or decision.purpose != "value"
        return (len(_LIKED_VALUES) - _LIKED_VALUES.index(liked[0])) * (1 if is_helpful else -1)
    if decision.purpose == "option" and option.key.isdigit():
        for hook in hooks_of(game, figure.id, decision.ability):
            if (choice := find(hook.body, OneOf)) and int(option.key) < len(choice.options):
                ctx = context_for(game, figure.id, decision.ability)
                return Appraiser(outlooks).worth((choice.options[int(option.key)],), ctx)
    return 0.0


def _knock_back(outlooks: Outlooks, decision: ChooseOption) -> Advice:
    """Push away foes that cannot strike back from afar, unless a friend beside them is yet to attack."""
    survey, game = outlooks.survey, outlooks.survey.game
    hit = [each for each in map(game.figure, game.attack.hit if game.attack else ()) if each.is_on_map]
    attacker = game.attack.attacker if game.attack else None
    worth = 0.0
    for foe in hit:
        beside = [each for each in survey.friends if each.mask & survey.board.adjacent(foe.mask)]
        waiting = [each for each in beside if each.id != attacker and survey.is_ready(each)]
        stays_dangerous = any(way.stride.steps or way.reach > 1 for way in survey.profile(foe).ways)
        has_second_blow = any(
            way.times > 1 for each in beside if each.id == attacker for way in survey.profile(each).ways
        )
        keeps_reach = all(
            any(way.stride.steps or way.reach > 1 for way in survey.profile(each).ways) for each in beside
        )
        if (
            (waiting and survey.actions_left > 1)
            or has_second_blow
            or (beside and stays_dangerous and not keeps_reach)
        ):
            worth -= 1
        elif not stays_dangerous and foe.tokens < 2 and survey.calm:
            worth += 1
    if worth <= 0:
        return Advice(PASS, say("It is better to keep the target where it is."))
    return Advice(Pick(decision.options[-1].key), say("Pushed away, it cannot strike back at once."))


def _control(outlooks: Outlooks, decision: ChooseOption) -> Advice:
    """A controlled foe attacks if it can, and moves only to be able to."""
    keys = [option.key for option in decision.options]
    game = outlooks.survey.game
    if "attack" in keys:
        return Advice(Pick("attack"), say("It can attack its own side from here."))
    if decision.figure and not game.state.times_this_turn(decision.figure, "attacked"):
        return Advice(Pick(keys[0]), say("It must move to reach its own side."))
    return Advice(PASS, say("It has done its harm."))


def _split(outlooks: Outlooks, decision: Split) -> Advice | None:
    survey, game = outlooks.survey, outlooks.survey.game
    if not (attack := game.attack) or decision.total > _MOST_SHARED:
        return None
    harms = {
        each.id: [
            survey.stake(each)
            * harm_of(game, attack, each, ((share, DamageKind.NORMAL),), survey.profile(each).wounds)[0]
            for share in range(decision.total + 1)
        ]
        for each in map(game.figure, decision.among[:4])
    }
    best = max(
        combinations_with_replacement(harms, decision.total),
        key=lambda takers: sum(harms[each][takers.count(each)] for each in harms),
    )
    return Advice(
        Shares(tuple((each, best.count(each)) for each in harms)), say("This split does the most harm.")
    )
