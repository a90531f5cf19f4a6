"""How a scenario's figures fight: they strike at a given figure, run by a player or by a fixed method."""

from dataclasses import replace

from clixhall.board.squares import distance, square_name, squares
from clixhall.effects.combat import MakeAttack
from clixhall.effects.selectors import Named
from clixhall.effects.verbs import Deal
from clixhall.engine.actions import (
    ChooseAction,
    Offer,
    acting,
    finish,
    follow_up,
    offer_refusal,
    offers,
    perform,
)
from clixhall.engine.aiming import Aim, AttackTerms, legal_targets, most_targets, new_attack
from clixhall.engine.asking import choose_figures, pick
from clixhall.engine.attacking import attack_damage, defense_against, total_needed
from clixhall.engine.damage import after_reducer, best_reducer
from clixhall.engine.decisions import (
    Act,
    Answer,
    ChooseFigures,
    ChooseOption,
    Decision,
    Figures,
    Option,
    Pick,
    Route,
)
from clixhall.engine.frames import PendingDamage
from clixhall.engine.game import Game
from clixhall.engine.geometry import gap
from clixhall.engine.hooks import Reducer, When
from clixhall.engine.nodes import Context, Verb, amount_of
from clixhall.engine.routes import ChooseRoute
from clixhall.engine.terms import AttackKind, Cost, Moment
from clixhall.engine.values import reckon, value_of
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.powers import SLOT_OF
from clixhall.model.state import Figure, FigureId
from clixhall.powers.attack import PulseWave

OFFENDER = Named("offender")


class AimAtOffender(Verb):
    """A close attack takes in everyone adjacent, and a range attack the offender and any others."""

    async def run(self, game: Game, ctx: Context) -> None:
        attack, (offender,) = game.attack, OFFENDER.ids(ctx)
        assert attack is not None
        terms = AttackTerms((attack.kind,))
        others = [each.id for each in legal_targets(game, ctx, terms, attack.kind) if each.id != offender]
        spare_bolts = most_targets(game, game.figure(ctx.me), terms, attack.kind) - 1
        if attack.kind is AttackKind.RANGE:

            def why_not(figure: Figure) -> Message | None:
                return None if spare_bolts and figure.id in others else say("That figure cannot be chosen.")

            prompt = say("Choose any further targets.")
            chosen = await choose_figures(
                game, ctx, why_not, most=spare_bolts, optional=True, prompt=prompt, purpose="others"
            )
            others = [each.id for each in chosen]
        attack.targets, attack.owed = [offender, *others], offender


def _terms(offer: Offer) -> AttackTerms | None:
    body = offer.action.body
    return body.terms if isinstance(body, MakeAttack | PulseWave) else None


def _aimed(offer: Offer, aim: Aim, offender: FigureId) -> Offer:
    ctx = replace(offer.ctx, figures={"offender": (offender,)})
    if aim is Aim.SINGLE:
        ctx.changes = replace(ctx.changes, only_target=OFFENDER)
    else:
        ctx.changes = replace(ctx.changes, during=(When(Moment.CHOOSING_TARGETS, AimAtOffender()),))
    return offer._replace(ctx=ctx)


def _expected_damage(game: Game, offer: Offer, terms: AttackTerms, target: Figure) -> float | None:
    """The mean damage that an action's attack would do to a figure; None if it cannot reach it."""
    with acting(game, offer, nested=True) as ctx:
        kinds = [
            kind
            for kind in terms.kinds
            if any(each.id == target.id for each in legal_targets(game, ctx, terms, kind))
        ]
        if not kinds or not terms.deals_damage:
            return None
        attack, me = new_attack(ctx, terms, kinds[0]), game.figure(ctx.me)
        attack.targets = [target.id]
        with game.attacking(attack):
            needs = total_needed(
                game, attack, reckon(game, me, Value.ATTACK), defense_against(game, attack, terms, target)
            )
            share = (
                amount_of(terms.instead.amount, game, ctx)
                if isinstance(terms.instead, Deal)
                else value_of(game, me, Value.DAMAGE)
            )
            pending = PendingDamage(target.id, *attack_damage(game, attack, target.id, share), me.id, attack)
            hook, hook_ctx = best_reducer(game, pending) or (None, ctx)
            taken = after_reducer(
                game, pending, amount_of(hook.by, game, hook_ctx) if isinstance(hook, Reducer) else 0
            )
    return taken * sum(6 - abs(total - 7) for total in range(needs, 13)) / 36


async def _use_free_actions(game: Game, boss: FigureId, offender: FigureId) -> None:
    """A player takes any that it has. The computer turns Outwit and Perplex on the offender."""
    if game.state.sides[game.figure(boss).force].run_by is not None:
        while await follow_up(game, boss, (Cost.FREE,), besides=("cancel",)):
            await finish(game)
        return
    for offer in offers(game, boss):
        aimed = _aimed(offer, Aim.SINGLE, offender)
        if offer.name in ("outwit", "perplex") and not offer_refusal(game, aimed, nested=True):
            await perform(game, aimed, nested=True)


async def strike_at(game: Game, boss: FigureId, offender: FigureId) -> None:
    """Its free actions, then one that attacks the offender, if any can. The one that hurts most is first."""
    await _use_free_actions(game, boss, offender)
    target, ranked = game.figure(offender), []
    for offer in offers(game, boss) if target.is_on_map and game.figure(boss).is_on_map else ():
        if (terms := _terms(offer)) and not offer_refusal(game, offer, nested=True):
            worth = _expected_damage(game, offer, terms, target)
            ranked += [] if worth is None else [(worth, _aimed(offer, terms.aim, offender))]
    choices = {offer.key: offer for _, offer in sorted(ranked, key=lambda each: -each[0])}
    decision = ChooseOption(
        seat=game.decider(boss),
        purpose="strike",
        prompt=say("Choose how {name} strikes at {target}.", name=game.figure(boss).name, target=target.name),
        figure=boss,
        options=tuple(
            Option(key, game.ability_name(offer.name), boss, offer.name) for key, offer in choices.items()
        ),
    )
    if key := await pick(game, decision):
        await perform(game, choices[key], nested=True)
        await finish(game)


def nearest_foes(game: Game, figure: Figure) -> list[Figure]:
    return sorted(game.foes(figure), key=lambda foe: (gap(figure, foe), square_name(foe.at)))


def attack_costs(game: Game, figure: FigureId) -> tuple[Cost, ...]:
    """The kinds of action left to a figure that must attack if it can."""
    can_attack = any(
        _terms(offer) and not offer_refusal(game, offer, nested=True) for offer in offers(game, figure)
    )
    return (Cost.CLOSE, Cost.RANGE, Cost.POWER) if can_attack else (Cost.MOVE, Cost.POWER)


def by_method(game: Game, decision: Decision) -> Answer:
    """The computer's way: use every power, attack the nearest, and otherwise close in."""
    if decision.figure is None or not (foes := nearest_foes(game, game.figure(decision.figure))):
        return decision.default
    match decision:
        case ChooseAction():
            legal = [offer for offer in decision.offers(decision.figure) if not decision.why_not(offer)]
            legal = [offer for offer in legal if _terms(offer) or offer.name in ("flurry", "charge", "move")]
            legal.sort(
                key=lambda offer: (
                    offer.name == "move",
                    offer.name == "charge",
                    offer.name in ("close", "range"),
                )
            )
            return Act(decision.figure, legal[0].key) if legal else decision.default
        case ChooseRoute():
            ends = squares(decision.options.ends)
            return Route(min(ends, key=lambda at: min(distance(at, foe.at) for foe in foes)))
        case ChooseFigures() if decision.options and decision.purpose != "use":
            nearest = [foe.id for foe in foes if foe.id in decision.options]
            answer = Figures(tuple(nearest[: decision.most]))
            return decision.default if decision.refusal(answer) else answer
        case ChooseOption(purpose="value" | "power") if decision.options:
            keys = [option.key for option in decision.options]
            return Pick(min(keys, key=lambda key: key != "defense-1" and SLOT_OF.get(key) != "defense"))
        case ChooseOption() if (
            decision.purpose == "use" and decision.options and not (game.roll and _suits(game))
        ):
            return Pick(decision.options[0].key)
    return decision.default


def _suits(game: Game) -> bool:
    """Whether the roll that could be rerolled has gone the scenario's way."""
    assert game.roll is not None
    is_ours = game.figure(game.roll.roller).force >= len(game.state.setup.forces)
    return game.roll.needs is None or game.roll.succeeds == is_ours
