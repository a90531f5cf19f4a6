"""Ideas that change a value or switch off a power: for the coming attack, or else against the foe's next."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from clixhall.ai.ground import HORIZON
from clixhall.ai.ideas import Idea, Strike, plan_for
from clixhall.ai.odds import Defense, blow_of, defense_of, frailty
from clixhall.ai.outlook import Outlooks
from clixhall.ai.profiles import Profile, study
from clixhall.ai.survey import Survey
from clixhall.ai.trees import find
from clixhall.ai.worth import is_defensive, share_of
from clixhall.effects.flow import Choose
from clixhall.engine.actions import Offer, acting, offer_refusal
from clixhall.engine.game import Game
from clixhall.engine.geometry import gap
from clixhall.engine.hooks import Adjust, Deny, Hook, Usable
from clixhall.engine.nodes import Context, Effect
from clixhall.engine.terms import AttackKind
from clixhall.engine.values import RULE_OF_THREE, printed, value_of
from clixhall.language import say
from clixhall.model.cards import Value
from clixhall.model.powers import SLOT_OF
from clixhall.model.state import Figure, FigureId
from clixhall.powers.damage import VALUE_NAMES, ModifyChosenValue, SwitchOffChosenPower

Meddler = ModifyChosenValue | SwitchOffChosenPower


def meddler_of(offer: Offer) -> Meddler | None:
    body = offer.action.body
    return find(body, ModifyChosenValue) or find(body, SwitchOffChosenPower)


def reaches(game: Game, offer: Offer, figure: Figure) -> bool:
    choice = find(offer.action.body, Choose)
    with acting(game, offer) as ctx:
        return (
            choice is not None
            and choice.who.matches(game, ctx, figure)
            and not choice.why_not(game, ctx, figure)
        )


def powers_of(game: Game, figure: Figure) -> dict[str, list[Hook]]:
    """The standard and special powers that a figure can use, each with the hooks that it gives."""
    kit, found = game.hooks.table.kits[figure.id], dict[str, list[Hook]]()
    specials = {"text:" + text.digest for text in figure.card.texts if text.is_special_power}
    for entries in (*kit.near.values(), *kit.far.values()):
        for entry in entries:
            for power in entry.chain if not isinstance(entry.hook, Usable) else ():
                if power in specials or power in SLOT_OF:
                    found.setdefault(power, []).append(entry.hook)
    return {power: hooks for power, hooks in found.items() if game.can_use(figure.id, power)}


def _gain(outlooks: Outlooks, strike: Strike, whom: Figure, effect: Effect | None) -> float:
    game, (attacker, way, target, _) = outlooks.survey.game, strike
    wounds = outlooks.survey.profile(target).wounds
    given = Context(whom.id, attacker.id, ("supposed",))
    with game.supposing(attacker), game.meanwhile(given, (effect,) if effect else ()), way.frame(game) as ctx:
        return blow_of(game, ctx, way.terms, way.kind, target, wounds).worth * way.times


def assist(outlooks: Outlooks, offer: Offer, verb: Meddler, strike: Strike) -> Idea | None:
    """The use of a free action that most improves an attack which is about to be made."""
    game = outlooks.survey.game
    attacker, target = game.figure(strike.attacker.id), strike.target
    choices: list[tuple[Figure, Effect]] = []
    if isinstance(verb, SwitchOffChosenPower):
        if reaches(game, offer, target):
            powers = powers_of(game, target).items()
            choices = [
                (target, verb.denial(power)) for power, hooks in powers if any(map(is_defensive, hooks))
            ]
    elif 1 in verb.directions and reaches(game, offer, attacker):
        choices = [
            (attacker, Adjust(value, 1)) for value in (Value.ATTACK, Value.DAMAGE) if value in verb.values
        ]
    elif -1 in verb.directions and Value.DEFENSE in verb.values and reaches(game, offer, target):
        choices = [(target, Adjust(Value.DEFENSE, -1))]
    if not choices:
        return None
    before = _gain(outlooks, strike, attacker, None)
    gain, whom, effect = max(
        ((_gain(outlooks, strike, whom, effect) - before, whom, effect) for whom, effect in choices),
        key=lambda each: each[0],
    )
    if gain <= 0:
        return None
    user = game.figure(offer.ctx.me).name
    plan = replace(plan_for(offer), targets=(whom.id,))
    if isinstance(effect, Adjust):
        assert isinstance(effect.amount, int)
        reason = say(
            "{name} should first change {whom}'s {value}, to help the attack on {target}.",
            name=user, whom=whom.name, value=VALUE_NAMES[Value(effect.quantity)], target=target.name,
        )  # fmt: skip
        return Idea(gain, replace(plan, value=effect.quantity, by=effect.amount), reason)
    assert isinstance(effect, Deny)
    reason = say(
        "{name} should first switch off {target}'s {power}, which stands in the way of {attacker}'s attack.",
        name=user, target=target.name, power=game.ability_name(effect.ability), attacker=attacker.name,
    )  # fmt: skip
    return Idea(gain, replace(plan, power=effect.ability), reason)


class Aids:
    """The uses of Outwit and Perplex that a side has left in this turn."""

    def __init__(self, outlooks: Outlooks, unused: list[tuple[Offer, Meddler]]) -> None:
        self._game, self._unused = outlooks.survey.game, unused
        self._softened: dict[tuple[FigureId, AttackKind], Defense | None] = {}

    def softened(self, target: Figure, kind: AttackKind, attacker: FigureId) -> Defense | None:
        """A foe's defense once the power that guards it best is switched off, if anyone can do that now."""
        game, key = self._game, (target.id, kind)
        if key not in self._softened:
            found: list[Defense] = []
            for offer, verb in self._unused:
                if isinstance(verb, SwitchOffChosenPower) and not found and reaches(game, offer, target):
                    for power, hooks in powers_of(game, target).items():
                        if any(map(is_defensive, hooks)):
                            with game.meanwhile(
                                Context(target.id, attacker, ("supposed",)), (verb.denial(power),)
                            ):
                                found.append(defense_of(game, target, kind, attacker))
            self._softened[key] = max(found, key=frailty, default=None)
        return self._softened[key]

    def stretches(self, figure: Figure) -> list[tuple[Offer, Adjust]]:
        """The ways to add to a friend's speed or range now."""
        for offer, verb in self._unused:
            if not isinstance(verb, ModifyChosenValue) or 1 not in verb.directions:
                continue
            if reaches(self._game, offer, figure) and not offer_refusal(self._game, offer):
                return [
                    (offer, Adjust(each, 1)) for each in (Value.RANGE, Value.SPEED) if each in verb.values
                ]
        return []


@contextmanager
def supposed(survey: Survey, figure: Figure, effect: Effect) -> Iterator[Profile]:
    """Within the block a figure has an effect, and this is its profile."""
    game = survey.game
    with game.meanwhile(Context(figure.id, figure.id, ("supposed",)), (effect,)):
        profile = study(game, figure, survey.weights)
        if rivals := survey.foes if survey.is_friend(figure) else survey.friends:
            profile.defenses = {kind: defense_of(game, figure, kind, rivals[0].id) for kind in AttackKind}
        yield profile


def meddling(game: Game, offer: Offer, whom: Figure, effect: Adjust | Deny, worth: float) -> Idea:
    """The idea of giving a figure this effect."""
    user, plan = game.figure(offer.ctx.me).name, replace(plan_for(offer), targets=(whom.id,))
    if isinstance(effect, Deny):
        reason = say(
            "{name} should switch off {target}'s {power} before its turn.",
            name=user, target=whom.name, power=game.ability_name(effect.ability),
        )  # fmt: skip
        return Idea(worth, replace(plan, power=effect.ability), reason, offer=offer)
    assert isinstance(effect.amount, int)
    reason = say(
        "{name} should change {whom}'s {value}.",
        name=user,
        whom=whom.name,
        value=VALUE_NAMES[Value(effect.quantity)],
    )
    return Idea(worth, replace(plan, value=effect.quantity, by=effect.amount), reason, offer=offer)


def best_power(game: Game, verb: SwitchOffChosenPower, user: Context, foe: Figure) -> tuple[float, str]:
    """The power that a foe would miss most on its own turn, and the share of its worth that this is."""
    shares = [
        (abs(share_of(game, [hook for hook in hooks if not is_defensive(hook)])), power)
        for power, hooks in powers_of(game, foe).items()
    ]
    for share, power in sorted(shares, reverse=True):
        if not verb.is_protected(game, user, foe, power):
            return share, power
    return 0.0, ""


def guard(outlooks: Outlooks, offer: Offer, verb: Meddler) -> Idea | None:
    """The use that most blunts the opponent's next turn."""
    survey, game = outlooks.survey, outlooks.survey.game
    user = game.figure(offer.ctx.me)
    if isinstance(verb, SwitchOffChosenPower):
        near = [foe for foe in survey.foes if gap(user, foe) <= HORIZON and reaches(game, offer, foe)]
        found = []
        for foe in near:
            share, power = best_power(game, verb, offer.ctx, foe)
            found.append((share * survey.profile(foe).worth * (0.2 if foe.tokens > 1 else 1), power, foe))
        worth, power, foe = max(found, key=lambda each: each[0], default=(0, "", user))
        return meddling(game, offer, foe, verb.denial(power), worth) if worth > 0 else None
    if Value.DEFENSE not in verb.values or 1 not in verb.directions:
        return None
    for danger, _, friend in sorted(
        ((outlooks.of(each).danger, each.id, each) for each in survey.friends), reverse=True
    ):
        is_capped = value_of(game, friend, Value.DEFENSE) >= printed(friend, Value.DEFENSE) + RULE_OF_THREE
        if danger > 0 and not is_capped and reaches(game, offer, friend):
            reason = say(
                "{name} should raise the defense of {friend}, who is under threat.",
                name=user.name,
                friend=friend.name,
            )
            return Idea(
                danger / 6, replace(plan_for(offer), targets=(friend.id,), value=Value.DEFENSE), reason
            )
    return None
