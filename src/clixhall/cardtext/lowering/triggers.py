"""Clauses that open with an event: what stands while it goes on, and what it sets off."""

from dataclasses import dataclass, replace

from clixhall.cardtext import powers
from clixhall.cardtext.binding import Scope, bind, enter
from clixhall.cardtext.checks import hooks_of
from clixhall.cardtext.lowering.deeds import Deeds
from clixhall.cardtext.lowering.durations import lessens_damage
from clixhall.cardtext.lowering.noting import with_noted_figures
from clixhall.cardtext.lowering.reshaping import (
    Effects,
    as_its_squares,
    as_own_damage,
    declared_attacks,
    subject_is,
)
from clixhall.cardtext.lowering.states import States
from clixhall.cardtext.lowering.timing import (
    ACTING,
    AFTER_HITTING,
    INTERRUPTS,
    MID_ACTION,
    PENDING_DAMAGE,
    VALUES,
    Where,
    before_and_after_the_roll,
    done_now,
    immediate_use,
    timed_for,
)
from clixhall.cardtext.syntax import (
    THE_TARGETS,
    THOSE_HIT,
    Costed,
    Deed,
    ForAll,
    ForPower,
    Instead,
    Limited,
    Occasion,
    Outcome,
    Standing,
    Timed,
    Unread,
    X,
    all_hold,
    flattened,
    in_order,
    is_standing,
    listed,
    narrowed,
    opens_the_game,
    under,
)
from clixhall.effects.amounts import ROLL, Number
from clixhall.effects.blanks import is_blank
from clixhall.effects.combat import Evade, InsteadOfDamage, MakeAttack, Reroll
from clixhall.effects.conditions import DamageIsOpen, InAttack, Is, RollIs, WordIs
from clixhall.effects.dice import DamageRoll, RerollOneDie, SetResult, ShownRoll
from clixhall.effects.elements.markers import Markers
from clixhall.effects.flow import NOTHING_MORE, AfterResolutions, If, May, RollDice
from clixhall.effects.ground import FirstCopy
from clixhall.effects.history import BeganAction
from clixhall.effects.manoeuvres import Controlled, Redirect
from clixhall.effects.qualities import HasText, Role, TakingAction, UsingPower
from clixhall.effects.selectors import CHOSEN, OTHER, AllOf, CanUse
from clixhall.effects.series import OriginalTarget
from clixhall.effects.trees import contains, find, rewrite, substitute, walk
from clixhall.effects.tuning import Amplify, Echo
from clixhall.engine.hooks import Cant, Farsight, Grant, Others, Sweep, When, While
from clixhall.engine.nodes import Limit, Selector, Verb
from clixhall.engine.terms import Cost, Moment, Timing


@dataclass(frozen=True)
class Triggers:
    states: States
    deeds: Deeds

    def trigger(self, occasion: Occasion, body: Verb, scope: Scope, limit: Limit | None) -> Effects:
        if occasion.deed.is_next:
            raise Unread("a later time with nothing before it")
        if parts := before_and_after_the_roll(occasion, body) if limit is None else ():
            return tuple(each for part in parts for each in self.trigger(occasion, part, scope.copy(), None))
        given, occasion = occasion, enter(timed_for(occasion, body), scope)
        who, deed = occasion.who, occasion.deed
        if (
            who != X
            and deed.uses
            and any(each.who == X and find(each, ForPower) for each in find(body, Standing))
        ):
            raise Unread("a change to a power that another is using")
        if deed.once:
            limit = Limit(per=deed.once)
        if isinstance(body, ForAll):
            return (While(Is(X, FirstCopy(HasText())), self.trigger(given, body.body, scope, limit)),)
        if isinstance(body, Costed) and body.given and body.costs == (Cost.FREE,):
            body = May(body.body)
        body = bind(body, scope)
        standing_parts = (
            [part for part in listed(body) if self._stands_during(part, deed)] if limit is None else []
        )
        rest = in_order(*(part for part in listed(body) if part not in standing_parts))
        effects = self._during(occasion, in_order(*standing_parts)) if standing_parts else ()
        if rest != NOTHING_MORE:
            effects += (with_noted_figures(self._when(occasion, rest, limit)),)
        return tuple(map(subject_is, effects)) if who == X else effects

    def _stands_during(self, part: Verb, deed: Deed) -> bool:
        if not is_standing(part) or immediate_use(part, Where()):
            return False
        if find(part, Outcome) or any(map(is_blank, walk(part))):
            return False
        if deed.moment in PENDING_DAMAGE:
            gives_a_power = any(each.ability in powers.EVERY_POWER for each in find(part, Grant))
            return not (find(part, Timed) or gives_a_power) and ROLL not in walk(part)
        if deed.state is None or (
            deed.moment is Moment.ATTACK_ENDS and deed.uses and not find(deed.state, UsingPower)
        ):
            return False
        allowed = {"attack"} | (
            {"action"} if deed.uses or contains(deed.state, TakingAction, BeganAction) else set()
        )
        return deed.state is not None and all(each.until in allowed for each in find(part, Timed))

    def _during(self, occasion: Occasion, body: Verb) -> Effects:
        who, deed = occasion.who, occasion.deed
        effects = self.states.stand(body, is_brief=True)
        if deed.moment in PENDING_DAMAGE:
            if who != X or not all(map(lessens_damage, hooks_of(effects))):
                raise Unread("an effect on damage that is not about taking it")
            return under(deed.tests, *effects)
        assert deed.state is not None
        if Number("roll") in walk(effects):
            raise Unread("an effect that would have to come before the power is used")
        if CHOSEN in walk((effects, deed.state)) and deed.uses:
            raise Unread("a standing effect on a power's target")
        if set(deed.uses) & (powers.REACTING | powers.ROLLING) and any(
            hook.point in VALUES for hook in hooks_of(effects)
        ):
            raise Unread("a modifier with no duration")
        state = deed.state
        is_another_way = any(each.ability in deed.uses for each in find(effects, Grant))
        declared = () if is_another_way else _declared(who, deed.uses, effects)
        if is_another_way or _needs_no_use(deed.uses, effects):
            state = narrowed(*(part for part in flattened(state) if not isinstance(part, UsingPower)))
        for power in set(deed.uses) & {"quake", "pulse_wave", "energy_explosion"}:
            effects = as_own_damage(effects, power)
        if deed.uses == ("sidestep",):
            effects = as_its_squares(effects)
        if deed.uses == ("energy_explosion",):  # everyone whom it reaches is a target too
            effects = substitute(effects, Is(OTHER, THE_TARGETS), Is(OTHER, OriginalTarget()))
        if deed.uses == ("mind_control",):
            effects = _while_controlled(effects, state)
        effects = subject_is(effects, X if who == X else narrowed(who, state))
        return (effects if state == AllOf() else (While(Is(who, state), effects),)) + declared

    def _when(self, occasion: Occasion, body: Verb, limit: Limit | None) -> When:
        who, deed = occasion.who, occasion.deed
        moment, tests, timing = (
            deed.moment,
            list(deed.tests),
            Timing.AFTER_RESOLUTIONS if deed.afterwards else Timing.NOW,
        )
        if deed.uses and moment in (Moment.USES, Moment.SUCCEEDS, Moment.FAILS, Moment.ACTION_BEGINS):
            if not set(deed.uses) <= (
                powers.ANNOUNCED
                if moment is not Moment.SUCCEEDS and moment is not Moment.FAILS
                else powers.ROLLING
            ) and not contains(body, Reroll, RerollOneDie):
                raise Unread("a power whose use is not announced")
            tests.insert(0, WordIs("ability", deed.uses))
        elif moment in (Moment.SUCCEEDS, Moment.FAILS):
            raise Unread("success without a roll")
        if (
            (contains(body, Amplify, Echo) and deed.uses != ("perplex",))
            or (contains(body, Redirect) and moment is Moment.SUCCEEDS and deed.uses != ("shape_change",))
            or (contains(body, SetResult) and not deed.uses)
        ):
            raise Unread("a change that the power cannot take")
        if any(each.of for each in find(body, Instead)):
            if moment not in (Moment.HITS, Moment.ATTACKS, Moment.ATTACK_ENDS) or not all(
                find(part, Instead) for part in listed(body)
            ):
                raise Unread("instead of damage outside an attack")
            moment, tests = (
                Moment.DEALING_DAMAGE,
                [*tests, *([] if set(deed.uses) & (powers.OPTIONS | powers.ATTACKING) else [DamageIsOpen()])],
            )
        elif contains(body, Reroll, RerollOneDie, SetResult) and moment is not Moment.ROLLED:
            if (
                moment not in (Moment.ATTACKS, Moment.USES)
                or (moment is Moment.USES and not set(deed.uses) <= powers.WITH_A_DIE)
                or find(body, RollDice)
            ):
                raise Unread("a reroll of no known roll")
            kinds = deed.uses if moment is Moment.USES else ("attack",)
            body, given = rewrite(
                (body, deed.tests), lambda part: ShownRoll() if part in (ROLL, DamageRoll()) else part
            )
            if find((body, given), Number):
                raise Unread("a reroll of no known roll")
            moment, tests = Moment.ROLLED, [RollIs(kinds), *given]
        elif find(body, Evade) and moment is Moment.IS_ATTACKED:
            moment = Moment.EVADING
        while True:
            if (
                isinstance(body, If)
                and body.otherwise == NOTHING_MORE
                and timing is Timing.NOW
                and not find(body.condition, Outcome)
            ):
                tests, body = [*tests, body.condition], body.then
            elif isinstance(body, Limited) and limit is None:
                limit, body = self.states.keyed(body.limit), body.body
            elif isinstance(body, May) and isinstance(body.verb, Limited) and limit is None:
                limit, body = self.states.keyed(body.verb.limit), replace(body, verb=body.verb.body)
            elif isinstance(body, AfterResolutions):
                body, timing = body.verb, Timing.AFTER_RESOLUTIONS
            else:
                break
        if moment is Moment.DEALS_DAMAGE and deed.uses == ("poison",) and OTHER not in walk(body):
            limit = limit or Limit()  # one use, however many it damages
        is_later = timing is not Timing.NOW
        now = Moment.GAME_BEGINS if opens_the_game(deed) else moment
        verb = self.deeds.act(
            body, Where(moment=None if is_later else now, is_later=is_later or moment is Moment.USES)
        )
        if (
            not is_later
            and moment in MID_ACTION
            and any(isinstance(part, (MakeAttack, *ACTING)) for part in done_now(verb))
        ):
            if find(verb, InsteadOfDamage) or any(find(verb, kind) for kind in INTERRUPTS):
                raise Unread("an action in the middle of an attack")
            timing = Timing.AFTER_RESOLUTIONS
        optional = isinstance(verb, May) and verb.otherwise == NOTHING_MORE and not deed.once
        if isinstance(verb, May) and optional:
            verb = in_order(verb.verb, verb.then)
        return When(
            moment,
            verb,
            None if who == X else who,
            all_hold(*tests) if tests else None,
            timing,
            optional,
            limit,
        )


def _while_controlled(effects: Effects, state: Selector) -> Effects:
    """Those hit by Mind Control act when its attack is over."""
    if not any(THOSE_HIT in walk(each.who) for each in find(effects, Others)):
        return effects
    if contains(state, Role, InAttack):
        raise Unread("an effect for an attack or action that is over")
    return substitute(effects, THOSE_HIT, AllOf((Controlled(),)))


def _needs_no_use(used: tuple[str, ...], effects: Effects) -> bool:
    """What a power's markers do, and whom Empower or Enhancement reaches, holds between its uses too."""
    if used == ("mystics",):  # it is no action, and its number is asked for by name
        if not all(hook.point == "mystics:damage" for hook in hooks_of(effects)):
            raise Unread("a change that the power cannot take")
        return True
    if used and set(used) <= {"empower", "enhancement"}:
        return all(isinstance(each, While) and find(each.condition, CanUse) for each in effects)
    is_marking = bool(used) and set(used) <= powers.MARKING
    return is_marking and all(isinstance(each, Others) and find(each.who, Markers) for each in effects)


def _declared(who: Selector, used: tuple[str, ...], effects: Effects) -> Effects:
    """Actions for a power that is otherwise chosen during an attack, too late for these effects."""
    early = [hook for hook in hooks_of(effects) if hook.point not in AFTER_HITTING]
    late = set(used) & powers.INSTEAD_OF_DAMAGE if early else set()
    late |= {"quake"} & set(used) if contains(effects, Farsight, Sweep) else set()
    is_a_burden = any(
        isinstance(hook, Cant) or str(getattr(hook, "amount", 0)).startswith("-") for hook in early
    )
    if late and (who != X or "blades_claws_fangs" in late or is_a_burden):
        raise Unread("an effect that would have to come before the power is used")
    return tuple(While(Is(X, CanUse(power)), declared_attacks(power)) for power in sorted(late))
