"""What running an effect tree would be worth to a side, judged without running it."""

from collections.abc import Sequence
from dataclasses import replace

from clixhall.ai.odds import blow_of, one_die, reduction
from clixhall.ai.outlook import Outlooks
from clixhall.ai.trees import children
from clixhall.ai.worth import ability_share, share_of
from clixhall.board.squares import Mask
from clixhall.effects.acting import Let, RollOnce, TurnToEnd, UsePower
from clixhall.effects.areas import PLACED, PlaceIn
from clixhall.effects.by_hand import ByHand, SendTo
from clixhall.effects.choices import Attempt, ChoosePower, OneOf
from clixhall.effects.combat import (
    DropTarget,
    Evade,
    FollowUp,
    PassDamage,
    PassHit,
    ReplaceKnockOut,
    SetDamage,
)
from clixhall.effects.counters import GiveNamedToken, RemoveNamedToken
from clixhall.effects.flow import Choose, ForEach, If, May, Meanwhile, OnSuccess, Provided, RollDice, Steps
from clixhall.effects.motion import KnockBack, Move, Place
from clixhall.effects.selectors import CHOSEN, HIT, ME
from clixhall.effects.verbs import Apply, Deal, GiveToken, Heal, KnockOut, RemoveToken, TurnTo
from clixhall.engine.aiming import Aim, AttackTerms, legal_targets
from clixhall.engine.damage import healable
from clixhall.engine.frames import PendingDamage
from clixhall.engine.geometry import free_squares, gap
from clixhall.engine.lookup import for_figure
from clixhall.engine.nodes import Amount, Context, Selector, Verb, amount_of
from clixhall.engine.targeting import is_immune_to
from clixhall.engine.terms import AttackKind, Cost, DamageKind
from clixhall.engine.values import value_of
from clixhall.model.cards import Value
from clixhall.model.state import Ending, Figure, Phase
from clixhall.powers.speed import TakeControl
from clixhall.powers.vintage.damage import TreatByAttackRoll

_PRESUMED = {
    **dict.fromkeys(("Generate", "Equip", "PutOn", "BringIn", "ScorePoints"), 8.0),
    **dict.fromkeys(("GainMissionPoints", "GainAction", "MakeCritical"), 5.0),
    **dict.fromkeys(("CopyTeamAbility", "NameEnemy"), 0.3),
    **dict.fromkeys(
        ("Remember", "EndOwnEffects", "SwapSquares", "LayMarkers", "Telekinesis", "Exchange"), 0.0
    ),
    **dict.fromkeys(("Board", "Disembark", "SpendSuccess", "SpendAction", "Unequip", "Discard"), -2.0),
    "LoseGame": -1000.0,
}
"""By their stored names, verbs that are valued without a look at the position."""
UNKNOWN = 0.3
"""Cards print what helps their owner, so a card's unknown verb is presumed to help a little."""
_A_NAMED_TOKEN = 0.5
_A_SHORT_WAY = 1
_ROLLS = ((), (1, 3, 4, 6), (4, 7, 10))
_MOST_STEPS = 150
"""How many verbs one appraisal looks at, since choices and rolls multiply."""


class Appraiser:
    def __init__(self, outlooks: Outlooks) -> None:
        self._outlooks, self._survey, self._game = outlooks, outlooks.survey, outlooks.survey.game
        self._steps = 0

    def worth(self, verbs: Sequence[Verb], ctx: Context) -> float:
        """In points, for the surveying side. The context is not changed."""
        self._steps = 0
        return self._chain(tuple(verbs), replace(ctx))

    def _chain(self, verbs: tuple[Verb, ...], ctx: Context) -> float:
        self._steps += 1
        if not verbs or self._steps > _MOST_STEPS:
            return 0.0
        game, verb, rest = self._game, verbs[0], verbs[1:]
        match verb:
            case Steps():
                return self._chain(verb.verbs + rest, ctx)
            case If():
                return self._chain(
                    (verb.then if verb.condition.holds(game, ctx) else verb.otherwise, *rest), ctx
                )
            case Provided():
                return self._chain((verb.then, *rest) if verb.condition.holds(game, ctx) else rest, ctx)
            case Attempt():
                works = not verb.verb.obstacle(game, ctx)
                return self._chain((verb.verb, verb.then, *rest) if works else (verb.otherwise, *rest), ctx)
            case Choose():
                return self._choice(verb, rest, ctx)
            case RollDice() | RollOnce():
                totals = _ROLLS[min(verb.dice, 2)] or (0,)
                rolled = (replace(ctx, numbers={**ctx.numbers, "roll": total}) for total in totals)
                return sum(self._chain(rest, each) for each in rolled) / len(totals)
        return self._arranged(verb, ctx) + self._chain(rest, ctx)

    def _choice(self, verb: Choose, rest: tuple[Verb, ...], ctx: Context) -> float:
        game, worths = self._game, []
        for figure in game.on_map():
            if verb.who.matches(game, ctx, figure) and not (verb.targets and verb.why_not(game, ctx, figure)):
                worths.append(
                    self._chain(rest, replace(ctx, figures={**ctx.figures, verb.name: (figure.id,)}))
                )
        worths.sort(reverse=True)
        best = sum(worths[:1]) + sum(max(0, each) for each in worths[1 : verb.most])
        return max(0, best) if verb.optional else best

    def _arranged(self, verb: Verb, ctx: Context) -> float:
        game, chain = self._game, self._chain
        match verb:
            case May():
                return max(chain((verb.verb, verb.then), ctx), chain((verb.otherwise,), ctx))
            case OneOf():
                return max((chain((each,), ctx) for each in verb.options), default=0)
            case OnSuccess():
                chance = one_die(ctx.changes.succeeds_on or verb.succeeds_on)
                return chance * chain((verb.then,), ctx) + (1 - chance) * chain((verb.otherwise,), ctx)
            case ForEach():
                bound = ({**ctx.figures, verb.name: (each.id,)} for each in self._select(verb.who, ctx))
                return sum(chain((verb.verb,), replace(ctx, figures=each)) for each in bound)
            case Let():
                return sum(
                    chain((verb.verb,), for_figure(ctx, each.id)) for each in self._select(verb.who, ctx)
                )
            case Meanwhile():
                with game.meanwhile(ctx, verb.effects):
                    return chain((verb.verb,), ctx)
            case UsePower():
                return (
                    0.0
                    if verb.obstacle(game, ctx)
                    else self._gift(game.figure(ctx.me), ability_share(game, verb.power))
                )
            case TakeControl():
                return sum(self._puppet(each) for each in self._select(HIT, ctx))
            case ByHand():
                return 0.0
        worth = self._change(verb, ctx)
        worth = self._motion(verb, ctx) if worth is None else worth
        worth = self._interruption(verb, ctx) if worth is None else worth
        if worth is not None:
            return worth
        if isinstance(terms := getattr(verb, "terms", None), AttackTerms):
            return self._attack(terms, ctx)
        inner = tuple(children(verb))
        if (name := type(verb).__name__) in _PRESUMED:
            return _PRESUMED[name] + chain(inner, ctx)
        is_card_text = ctx.ability.startswith("text:")
        return chain(inner, ctx) if inner else UNKNOWN * is_card_text

    def _select(self, who: Selector, ctx: Context) -> list[Figure]:
        return [each for each in who.select(self._game, ctx) if each.is_on_map]

    def _amount(self, amount: int | Amount, ctx: Context) -> int:
        return max(0, amount_of(amount, self._game, ctx))

    def _gift(self, figure: Figure, share: float) -> float:
        return -self._survey.stake(figure) * share * self._survey.profile(figure).worth

    def _change(self, verb: Verb, ctx: Context) -> float | None:
        """Verbs that change a figure's dial, tokens or abilities."""
        survey, game = self._survey, self._game
        stake = survey.stake
        match verb:
            case Deal():
                amount = self._amount(verb.amount, ctx)
                return sum(self.damage(each, amount, verb.kind, ctx) for each in self._select(verb.who, ctx))
            case Heal():
                amount = self._amount(verb.amount, ctx)
                return sum(self._healing(each, amount) for each in self._select(verb.who, ctx))
            case TreatByAttackRoll():
                return sum(self._healing(each, 2) for each in self._select(CHOSEN, ctx)) / 2
            case KnockOut() | SendTo():
                return sum(stake(each) * survey.profile(each).worth for each in self._select(verb.who, ctx))
            case TurnTo():
                click = self._amount(verb.click, ctx)
                return sum(self._turning(each, click) for each in self._select(verb.who, ctx))
            case TurnToEnd():
                return sum(
                    self._turning(each, each.click + each.life - 1 if verb.is_last else each.start_click)
                    for each in self._select(verb.who, ctx)
                )
            case GiveToken():
                return sum(stake(each) * survey.token_worth(each) for each in self._select(verb.who, ctx))
            case RemoveToken():
                return sum(self._gift(each, 0.045 * each.tokens) for each in self._select(verb.who, ctx))
            case Apply():
                share = share_of(game, verb.effects) * (3 if verb.until is Ending.GAME else 1)
                fresh = (each for each in self._select(verb.who, ctx) if not self._has(each, verb))
                is_idle = verb.until is Ending.TURN and game.state.phase is Phase.ACTION and not game.attack
                return sum(
                    self._gift(each, share) for each in fresh if not is_idle or self._is_in_the_fight(each)
                )
            case GiveNamedToken():
                return _A_NAMED_TOKEN * len(self._select(verb.who, ctx))
            case RemoveNamedToken():
                ctx.bind_number("removed", max(1, verb.least))
                return -_A_NAMED_TOKEN * verb.least
            case ChoosePower():
                return self._gift(game.figure(ctx.me), 0.02) if game.figure(ctx.me).is_on_map else 0.0
        return None

    def _is_in_the_fight(self, figure: Figure) -> bool:
        """Whether it could yet make an attack in this turn, or be the target of one."""
        survey = self._survey
        pairs = [(figure, foe) for foe in survey.foes]
        return any(
            (survey.is_ready(attacker) or any(frame.figure == attacker.id for frame in self._game.actions))
            and gap(attacker, target) <= way.stride.steps + way.reach + _A_SHORT_WAY
            for attacker, target in (
                pairs if survey.is_friend(figure) else [(each, figure) for each in survey.friends]
            )
            for way in survey.profile(attacker).ways
        )

    def _has(self, figure: Figure, verb: Apply) -> bool:
        lasting = self._game.state.lasting.values()
        return any(each.target == figure.id and each.effect in verb.effects for each in lasting)

    def damage(self, figure: Figure, amount: int, kind: DamageKind, ctx: Context) -> float:
        game, wounds = self._game, self._survey.profile(figure).wounds
        if is_immune_to(game, figure, game.figure(ctx.source)):
            return 0.0
        by, passes = reduction(game, PendingDamage(figure.id, amount, kind, ctx.source, None))
        return self._survey.stake(figure) * passes * wounds[max(0, min(amount - by, len(wounds) - 1))]

    def _healing(self, figure: Figure, amount: int) -> float:
        clicks = min(amount, healable(figure))
        return self._gift(figure, 0.9 * clicks / (figure.life + healable(figure))) * self._survey.calm

    def _turning(self, figure: Figure, click: int) -> float:
        if click < figure.click:
            return self._healing(figure, figure.click - click)
        is_same_run = click < figure.click + figure.life
        return (
            self._survey.stake(figure) * self._survey.profile(figure).wounds[click - figure.click]
            if is_same_run
            else 0.0
        )

    def _motion(self, verb: Verb, ctx: Context) -> float | None:
        survey, game = self._survey, self._game
        match verb:
            case Place():
                return sum(
                    self._shift(each, verb._decision(game, ctx, each).candidates)
                    for each in self._select(verb.who, ctx)
                )
            case PlaceIn():
                rooms = (
                    (each, verb.area.mask(game, replace(ctx, figures={**ctx.figures, PLACED: (each.id,)})))
                    for each in self._select(verb.who, ctx)
                )
                return sum(self._shift(each, room & free_squares(game, each)) for each, room in rooms)
            case Move():
                return UNKNOWN * len(self._select(verb.who, ctx))
            case KnockBack():
                return sum(
                    self._shove(each) for each in self._select(verb.who, ctx) if not survey.is_friend(each)
                )
            case FollowUp():
                kinds = tuple(AttackKind(cost) for cost in verb.costs if cost in (Cost.CLOSE, Cost.RANGE))
                actors = (for_figure(ctx, each.id) for each in self._select(verb.who, ctx))
                return sum(self._attack(AttackTerms(kinds), each) if kinds else UNKNOWN for each in actors)
        return None

    def _shift(self, figure: Figure, room: Mask) -> float:
        if not room:
            return 0.0
        return self._outlooks.shift(figure, room)[1] if self._survey.is_friend(figure) else UNKNOWN

    def _shove(self, foe: Figure) -> float:
        """A foe that can only fight in close loses its next attack if it is pushed away from its victim."""
        survey = self._survey
        profile, beside = survey.profile(foe), survey.board.adjacent(foe.mask)
        if foe.tokens > 1 or any(way.stride.steps or way.reach > 1 for way in profile.ways):
            return 0.0
        victims = [each for each in survey.friends if each.mask & beside]
        return 0.5 * max((survey.promise(way, each) for way in profile.ways for each in victims), default=0)

    def _puppet(self, victim: Figure) -> float:
        """What a foe could do to its own side."""
        survey = self._survey
        ways = [way for way in survey.profile(victim).ways if not way.stride.shape.move and way.times == 1]
        steps = max((each.steps for each in survey.profile(victim).moves), default=0) // 2
        promises = (
            survey.promise(way, each)
            for way in ways
            for each in survey.foes
            if each.id != victim.id and gap(victim, each) <= steps + way.reach
        )
        return 0.7 * max(promises, default=0)

    def _attack(self, terms: AttackTerms, ctx: Context) -> float:
        survey, game, best = self._survey, self._game, 0.0
        for kind in terms.kinds if game.figure(ctx.me).is_on_map else ():
            worths = [
                survey.stake(each) * blow_of(game, ctx, terms, kind, each, survey.profile(each).wounds).worth
                for each in legal_targets(game, ctx, terms, kind)
            ]
            is_wide = terms.aim in (Aim.EVERY_FOE, Aim.EVERYONE)
            best = max(best, sum(worths) if is_wide else max(worths, default=0))
        return best

    def _interruption(self, verb: Verb, ctx: Context) -> float | None:
        """Verbs that change an attack or damage that is under way."""
        game = self._game
        match verb:
            case Evade() | DropTarget():
                return -sum(self._hit_on(each, ctx) for each in self._select(verb.who, ctx))
            case PassHit() | PassDamage():
                spared = self._select(verb.who if isinstance(verb, PassHit) else ME, ctx)[:1]
                victims = self._select(verb.to, ctx)[:1]
                return sum(
                    self._hit_on(victim, ctx) - self._hit_on(each, ctx)
                    for each in spared
                    for victim in victims
                )
            case SetDamage() if (pending := game.damage) and game.figure(pending.target).is_on_map:
                target, kind = game.figure(pending.target), DamageKind.UNAVOIDABLE
                return self.damage(target, self._amount(verb.amount, ctx), kind, ctx) - self.damage(
                    target, pending.amount, kind, ctx
                )
            case ReplaceKnockOut() if game.damage and game.figure(game.damage.target).is_on_map:
                return self._gift(game.figure(game.damage.target), 3.0)
        return None

    def _hit_on(self, figure: Figure, ctx: Context) -> float:
        """What the hit or damage under way would be worth if this figure took it."""
        game = self._game
        if game.damage:
            return self.damage(figure, game.damage.amount, game.damage.kind, ctx)
        amount = value_of(game, game.figure(game.attack.attacker), Value.DAMAGE) if game.attack else 2
        return self.damage(figure, amount, DamageKind.NORMAL, ctx)
