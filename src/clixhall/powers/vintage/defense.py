"""Defense powers under the older rules."""

from clixhall.effects.combat import PassDamage
from clixhall.effects.conditions import InAttack, Is, Not, WordIs
from clixhall.effects.flow import Choose, RollDice, steps
from clixhall.effects.motion import LayMarkers
from clixhall.effects.selectors import (
    ADJACENT,
    ANOTHER,
    CHOSEN,
    FRIENDLY,
    ME,
    OTHER,
    SOURCE,
    AnyOf,
    CanUse,
    Cheaper,
    Except,
    InRange,
    all_of,
)
from clixhall.effects.verbs import Heal
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, Adjust, Cant, Others, Reducer, When
from clixhall.engine.nodes import About, Amount, Context, Selector, Verb, other
from clixhall.engine.terms import Ban, Cost, DamageKind, How, Moment, safeguard
from clixhall.engine.values import combine, printed
from clixhall.engine.windows import announce
from clixhall.language import say
from clixhall.model.cards import Value
from clixhall.model.events import Term
from clixhall.model.state import Figure
from clixhall.powers import defense
from clixhall.powers.defense import DEFENDED
from clixhall.powers.making import LESSENED_ROLL, Permitted, ability, during
from clixhall.powers.vintage.core import NO_PUSHING_DAMAGE
from clixhall.powers.vintage.shelter import Sheltered


class RollWithTheBlow(Verb):
    async def run(self, game: Game, ctx: Context) -> None:
        if game.attack:
            game.attack.volunteers.append(ctx.me)


COMBAT_REFLEXES = ability(
    "combat_reflexes",
    say(
        "+2 defense against close attacks. It may choose to be knocked back, and takes no knock back damage."
    ),
    defense.AGAINST_CLOSE,
    When(Moment.MAY_BE_KNOCKED_BACK, RollWithTheBlow(), optional=True),
    during(WordIs("damage", (DamageKind.KNOCK_BACK,)), Cant(Ban.DAMAGED)),
)


class Unmodified(Amount):
    """The best value among some figures, with its replacements but no modifier.

    What a lender has itself borrowed counts, so a value passes along a chain of lenders.
    """

    of: Value
    who: Selector

    def value(self, game: Game, ctx: Context) -> int:
        best, lenders = 0, [(each, self._discount(each)) for each in self.who.select(game, ctx)]
        seen = {ctx.me, *(each.id for each, _ in lenders)}
        for lender, discount in lenders:
            terms = []
            for hook, theirs in game.hooks.active(self.of, lender.id):
                assert isinstance(hook, Adjust)
                if isinstance(hook.amount, Unmodified):
                    further = [each for each in hook.amount.who.select(game, theirs) if each.id not in seen]
                    lenders += [(each, discount + hook.amount._discount(each)) for each in further]
                    seen.update(each.id for each in further)
                elif hook.how is not How.ADD:
                    terms.append(Term(hook.how, game.hooks.amount(hook.amount, theirs), theirs.cause))
            best = max(best, combine(printed(lender, self.of), terms) - discount)
        return best

    def _discount(self, lender: Figure) -> int:
        """The Spectre lends 2 less than its own defense."""
        return 2 * (self.of is Value.DEFENSE and "spectre" in lender.card.keyphrases)


_LENDING = Others(DEFENDED, (Adjust(Value.DEFENSE, Unmodified(Value.DEFENSE, SOURCE), How.OFFER),))
DEFEND = ability(
    "defend", say("Adjacent friends may use its unmodified defense in place of their own."), _LENDING
)
DEFEND_IN_ATTACKS = ability(
    "defend",
    say("When attacked, an adjacent friend may use this figure's unmodified defense."),
    during(InAttack(), _LENDING),
)
BARRIER = ability(
    "barrier",
    say(
        "POWER: lay up to 4 blocking markers on clear squares within range, until your next turn or until "
        "the power is lost."
    ),
    Action(Cost.POWER, LayMarkers("blocking", 4, InRange(1), outlasts=False, on_clear_only=True)),
)


class PassDamageOn(PassDamage):
    """The friend is dealt the damage like any other, so it may pass it on in turn."""

    async def run(self, game: Game, ctx: Context) -> None:
        if (damage := game.damage) is None:
            return
        await super().run(game, ctx)
        if damage.target == ctx.me:
            return
        stand_ins = game.attack.knock_back_instead if game.attack else {}
        if "passed_on" in ctx.words:
            stand_ins.update({hit: damage.target for hit, pawn in stand_ins.items() if pawn == ctx.me})
        words = {"damage": damage.kind, "passed_on": ctx.me}
        about = About(other(damage.dealer).figures, {"amount": damage.amount}, words)
        await announce(game, Moment.WOULD_BE_DEALT_DAMAGE, damage.target, about=about)


class IsPassingDamage(Selector):
    """It has passed on the damage being dealt, which does not come back to it."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return (ctx.key, figure.id) in game.resolving


_PAWNS = all_of(
    FRIENDLY,
    ANOTHER,
    AnyOf((ADJACENT, Permitted("may:mastermind_afar"))),
    AnyOf((Cheaper(), Permitted("may:mastermind"))),
    defense.CanTakeTheHit(even_if_hit=True),
    Except(Sheltered()),
    Except(IsPassingDamage()),
)
MASTERMIND = ability(
    "mastermind",
    say("May pass any damage dealt to it, with its knock back, to an adjacent friend that costs less."),
    When(
        Moment.WOULD_BE_DEALT_DAMAGE,
        steps(Choose(_PAWNS, optional=True, purpose="use"), PassDamageOn(CHOSEN)),
        only_if=Not(Is(OTHER, CanUse(safeguard("mastermind")))),
    ),
)

WILLPOWER = ability("willpower", say("Takes no pushing damage."), NO_PUSHING_DAMAGE)
IMPERVIOUS = ability(
    "impervious",
    say("Reduces any damage by 2, or to 0 on 5-6."),
    Reducer(2, all_on=5, rolls_outside_attacks=True),
)
REGENERATION = ability(
    "regeneration",
    say("POWER: heal a d6 less 2."),
    Action(Cost.POWER, steps(RollDice(), Heal(ME, LESSENED_ROLL))),
)
