"""Whether to take an optional effect: a reroll, something instead of damage, or any other."""

from collections.abc import Sequence
from dataclasses import replace

from clixhall.ai.advice import Advice
from clixhall.ai.appraisal import Appraiser
from clixhall.ai.odds import dealt_by, harm_of, one_die, two_dice
from clixhall.ai.outlook import Outlooks
from clixhall.ai.soaring import soaring_gain
from clixhall.ai.trees import find, hooks_of, parts
from clixhall.editions.classic.soaring import SOARING
from clixhall.effects.combat import InsteadOfDamage, Reroll, TargetEveryFoe
from clixhall.effects.flow import May
from clixhall.effects.verbs import Deal
from clixhall.engine.decisions import PASS, ChooseOption, Option, Pick
from clixhall.engine.frames import Attack, PendingRoll
from clixhall.engine.game import Game
from clixhall.engine.geometry import adjacent_foes
from clixhall.engine.hooks import When
from clixhall.engine.nodes import Context, Verb
from clixhall.engine.rolls import ATTACK_ROLL
from clixhall.engine.terms import Moment
from clixhall.language import Message, say
from clixhall.model.state import Figure, FigureId

_A_BREAK_AWAY = 2.0
_WORTH_A_REROLL = 0.5
_WORTH_A_RARE_REROLL = 3.0
"""For a reroll that a side has only a few of in a game."""
WRONG_WAY = say("The roll went the wrong way, and a new one may not.")
TOO_LITTLE = Advice(PASS, say("Using it now would gain too little."))


def context_for(game: Game, figure: FigureId, ability: str) -> Context:
    """The context that an ability is running in, as nearly as it can be told from outside."""
    for frame in reversed(game.actions):
        if frame.figure == figure and frame.ctx.ability == ability:
            return replace(frame.ctx, attack=frame.ctx.attack or game.attack)
    ctx = Context(figure, figure, (ability,), figures={"subject": (figure,)}, attack=game.attack)
    if game.damage:
        ctx.bind("other", *filter(None, [game.damage.dealer]))
        ctx.bind_number("amount", game.damage.amount)
    return ctx


def use_or_pass(outlooks: Outlooks, decision: ChooseOption) -> Advice:
    found = [(*_worth(outlooks, option), option.key) for option in decision.options]
    worth, reason, key = max(found, key=lambda each: each[0])
    if worth > 0:
        return Advice(Pick(key), reason)
    return TOO_LITTLE


def _worth(outlooks: Outlooks, option: Option) -> tuple[float, Message]:
    game, helps = outlooks.survey.game, say("It is expected to help.")
    if option.figure is None:
        return 1.0, helps
    ctx, hooks = (
        context_for(game, option.figure, option.ability),
        hooks_of(game, option.figure, option.ability),
    )
    if option.ability == SOARING:
        return -soaring_gain(outlooks.survey, game.figure(option.figure)), helps
    choices: Sequence[tuple[tuple[Verb, ...], tuple[Verb, ...]]]
    if option.key == "yes":
        may = next((part for hook in hooks for part in parts(hook.body) if isinstance(part, May)), None)
        choices = [((may.verb, may.then), (may.otherwise,))] if may else []
        is_roll = game.roll is not None and any(find(verb, Reroll) for verbs, _ in choices for verb in verbs)
    else:
        optional = [hook for hook in hooks if isinstance(hook, When) and hook.optional]
        choices = [((hook.body,), ()) for hook in optional if _is_now(game, hook)][:1]
        is_roll = game.roll is not None and any(hook.moment is Moment.ROLLED for hook in optional)
    if is_roll and game.roll:
        least = _WORTH_A_RARE_REROLL if "themed_team" in option.chain else _WORTH_A_REROLL
        return reroll_gain(outlooks, game.roll) - least, WRONG_WAY
    for taken, declined in choices:
        instead = next(filter(None, (find(verb, InsteadOfDamage) for verb in taken)), None)
        if instead and game.attack:
            is_wide = any(find(verb, TargetEveryFoe) for verb in taken)
            return _instead(outlooks, ctx, game.attack, instead.verb, is_wide), say(
                "It does more than normal damage would."
            )
        appraiser = Appraiser(outlooks)
        return 0.01 + appraiser.worth(taken, ctx) - appraiser.worth(declined, ctx), helps
    return 0.01, helps


def _is_now(game: Game, hook: When) -> bool:
    """Rules out the hooks of an ability that belong to another moment than this."""
    if hook.moment is Moment.ROLLED:
        return game.roll is not None
    return game.attack is not None or not find(hook.body, InsteadOfDamage)


def _harm(outlooks: Outlooks, ctx: Context, attack: Attack, target: Figure, verb: Verb | None) -> float:
    survey = outlooks.survey
    if verb and not find(verb, Deal):
        return Appraiser(outlooks).worth((verb,), replace(ctx, figures={"hit": (target.id,)})) * survey.calm
    dealt = dealt_by(survey.game, ctx, attack, verb)
    return (
        survey.stake(target) * harm_of(survey.game, attack, target, dealt, survey.profile(target).wounds)[0]
    )


def _instead(outlooks: Outlooks, ctx: Context, attack: Attack, verb: Verb, is_wide: bool) -> float:
    game = outlooks.survey.game
    caught = adjacent_foes(game, game.figure(ctx.me)) if is_wide else list(map(game.figure, attack.hit))
    caught = [each for each in caught if each.is_on_map]
    usual = [
        _harm(outlooks, ctx, attack, each, attack.instead[0] if attack.instead else None) for each in caught
    ]
    changed = sum(_harm(outlooks, ctx, attack, each, verb) for each in caught)
    return changed - (sum(usual) if attack.instead else max(usual, default=0))


def reroll_gain(outlooks: Outlooks, roll: PendingRoll) -> float:
    """What this side can expect to gain if the dice are thrown again."""
    survey, game = outlooks.survey, outlooks.survey.game
    is_ours, total = survey.is_friend(game.figure(roll.roller)), sum(roll.faces)
    if roll.needs is None:
        return (3.5 * len(roll.faces) - total) * (1 if is_ours else -1)
    chance = two_dice(roll.needs) if len(roll.faces) == 2 else one_die(roll.needs)
    stake = _A_BREAK_AWAY * (1 if is_ours else -1)
    if roll.kind == ATTACK_ROLL and (attack := game.attack):
        stake = attack_stake(outlooks, attack)
        if total == 2 and is_ours:
            return chance * stake + survey.profile(game.figure(roll.roller)).wounds[1]
    return (chance - roll.succeeds) * stake


def attack_stake(outlooks: Outlooks, attack: Attack) -> float:
    """What the attack under way is worth to this side if it hits."""
    ctx, verb = Context(attack.attacker, attack.attacker, (attack.ability,), attack=attack), attack.instead
    targets = [each for each in map(outlooks.survey.game.figure, attack.targets) if each.is_on_map]
    harms = [_harm(outlooks, ctx, attack, each, verb[0] if verb else None) for each in targets]
    return sum(harms) if verb else max(harms, key=abs, default=0)
