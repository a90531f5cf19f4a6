"""From a clause's statements to standing effects that the engine enforces.

The same words can be a state or a deed. "Modify attack +1" stands while its condition holds, lasts for a
stated time after an event, and is unread where neither is so.
"""

from dataclasses import dataclass, replace
from typing import Any, TypeVar

from clixhall.cardtext import powers
from clixhall.cardtext.binding import Scope, bind, enter
from clixhall.cardtext.checks import ABOUT_THE_ROLL, check, hooks_of, is_for_aiming
from clixhall.cardtext.grammar.statements import is_a_free_action
from clixhall.cardtext.subjects import with_subjects
from clixhall.cardtext.syntax import (
    COULD_NOT,
    DID_SO,
    FOE,
    HE,
    NOT_X,
    THE_ATTACKER,
    THE_TARGETS,
    THOSE_HIT,
    Costed,
    Deed,
    Earlier,
    EitherPower,
    ForAll,
    Instead,
    Limited,
    Occasion,
    On,
    Outcome,
    Phrase,
    Quoted,
    Reference,
    Standing,
    Strike,
    Timed,
    Unique,
    Unread,
    X,
    all_hold,
    both_of,
    flattened,
    in_order,
    is_standing,
    listed,
    narrowed,
    under,
)
from clixhall.effects.acting import AsItsOwn, Let, SpendSuccess, UsePower
from clixhall.effects.amounts import ROLL, Count, Number
from clixhall.effects.blanks import AmountNow, is_blank
from clixhall.effects.choices import Attempt, ChoosePower
from clixhall.effects.combat import (
    Evade,
    FollowUp,
    InsteadOfDamage,
    MakeAttack,
    ReplaceKnockOut,
    Reroll,
    SetDamage,
)
from clixhall.effects.comparisons import TurnNumber
from clixhall.effects.conditions import And, DamageIsOpen, Is, Not, RollIs, WordIs, YourTurn
from clixhall.effects.dice import DamageRoll, RerollOneDie
from clixhall.effects.flow import (
    NOTHING_MORE,
    AfterResolutions,
    Choose,
    If,
    May,
    Meanwhile,
    Provided,
    Remember,
    Steps,
)
from clixhall.effects.ground import FirstCopy
from clixhall.effects.measures import Compare
from clixhall.effects.motion import Move
from clixhall.effects.qualities import (
    Given,
    HasText,
    Near,
    OnMap,
    OnTheme,
    Recently,
    Role,
    TakingAction,
    UsingPower,
)
from clixhall.effects.selectors import CHOSEN, ME, SUBJECT, Adjacent, AllOf, CanUse, Except, Named
from clixhall.effects.trees import contains, find, rewrite, substitute, walk, with_children
from clixhall.effects.tuning import Amplify, ExtraDie, IgnoreEffect
from clixhall.effects.verbs import Apply, Deal, EndOwnEffects, RemoveToken
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.hooks import Action, Adjust, Cant, Grant, Others, Reducer, When, While
from clixhall.engine.nodes import UNCHANGED, Amount, Changes, Condition, Effect, Limit, Selector, Verb
from clixhall.engine.terms import AttackKind, Ban, Cost, How, Key, Moment, Quantity, Timing
from clixhall.model.cards import Value
from clixhall.model.state import Ending

T = TypeVar("T")
Effects = tuple[Effect, ...]
_ENDINGS = {
    "attack": Ending.ATTACK,
    "action": Ending.ACTION,
    "turn": Ending.TURN,
    "next_turn": Ending.NEXT_TURN,
    "end_of_next_turn": Ending.END_OF_NEXT_TURN,
    "end_of_their_turn": Ending.END_OF_NEXT_TURN,
    "their_turn": Ending.NEXT_TURN,
    "in_their_turn": Ending.END_OF_NEXT_TURN,
    "in_next_turn": Ending.END_OF_NEXT_TURN,
    "game": Ending.GAME,
    "again": Ending.GAME,
    "on_map": Ending.GAME,
}
_BEFORE_DAMAGE = (Moment.ATTACK_ROLLED, Moment.HITS, Moment.IS_HIT, Moment.EVADING)
_PENDING_DAMAGE = (Moment.WOULD_BE_DEALT_DAMAGE, Moment.WOULD_TAKE_DAMAGE)
_REPLACEABLE = (*_PENDING_DAMAGE, Moment.WOULD_BE_KO, Moment.EVADING, Moment.SUCCEEDS)
_INTERRUPTS = {
    Evade: (Moment.EVADING,),
    SetDamage: _PENDING_DAMAGE,
    Reroll: (Moment.ROLLED,),
    RerollOneDie: (Moment.ROLLED,),
    ExtraDie: (Moment.ROLLED,),
    IgnoreEffect: (Moment.TARGETED_BY_EFFECT,),
    Amplify: (Moment.USES,),
}
_OF_DAMAGE = {
    "damage",
    Key.PENETRATES,
    Quantity.DAMAGE_DEALT,
    Quantity.DAMAGE_FLOOR,
    Quantity.DAMAGE_TAKEN,
    Key.KNOCKBACK,
}
_ACTING = (Strike, Move, FollowUp, UsePower)


class Lowering:
    """Lowers the clauses of one text. `key` names a clause whatever card it is on."""

    def __init__(self, scope: Scope, key: str) -> None:
        self.scope, self.key = scope, key

    def clause(self, statement: Verb) -> Effects:
        self.scope.nested = lambda trigger, scope: self._clause(trigger, scope, None)
        effects = self._clause(statement, self.scope.copy(), None)
        effects = _remembering(effects, self.key)
        check(effects)
        if left := find(effects, Phrase):
            raise Unread(f"{type(left[0]).__name__} out of place")
        return effects

    def _clause(self, node: Verb, scope: Scope, limit: Limit | None) -> Effects:
        match node:
            case Steps(verbs) if limit is None and verbs:
                return tuple(effect for verb in verbs for effect in self._clause(verb, scope, None))
            case Limited() if limit is None:
                return self._clause(node.body, scope, self._keyed(node.limit))
            case Unique(body):
                return self._unique(self._clause(body, scope, limit))
            case If(condition, then, otherwise) if not is_standing(node):
                shell = bind(If(condition, NOTHING_MORE), scope)
                if isinstance(then, Costed) and otherwise == NOTHING_MORE:
                    return self._clause(
                        replace(then, body=If(condition, then.body)), self.scope.copy(), limit
                    )
                return _branches(
                    shell.condition,
                    self._clause(then, scope, limit),
                    () if otherwise == NOTHING_MORE else self._clause(otherwise, scope, limit),
                )
            case Costed():
                return self._action(node, scope, limit)
            case On(occasions, body):
                limit = limit and replace(limit, key=self.key) if len(occasions) > 1 else limit
                return tuple(
                    effect for each in occasions for effect in self._trigger(each, body, scope.copy(), limit)
                )
            case ForAll(body) if not any(
                X in walk(each)
                for each in find(body, Occasion)
                if each.deed.moment is not Moment.GAME_BEGINS and find(each, Adjacent) + find(each, Near)
            ):
                return (While(Is(X, FirstCopy(HasText())), self._clause(body, scope, limit)),)
            case May(verb) if is_a_free_action(verb) and getattr(verb, "who", X) in (X, HE):
                return self._clause(Costed((Cost.FREE,), verb), scope, limit)
            case Timed("game") if limit is None and scope.is_special:
                revealed = Occasion(X, Deed(Moment.CLICK_REVEALED, once="game"))
                return self._trigger(revealed, node, scope, None)
            case Timed("game", body) if limit is None:
                return self._clause(body, scope, None)
        effects = self.stand(bind(_without_game_duration(node), scope))
        return _limit_grant(effects, limit, self.key) if limit else effects

    def _keyed(self, limit: Limit) -> Limit:
        return replace(limit, key=self.key) if limit.for_side else limit

    def _unique(self, tree: T) -> T:
        if not find(tree, Adjust):
            raise Unread("a unique modifier that modifies nothing")
        return rewrite(
            tree, lambda part: replace(part, unique=self.key) if isinstance(part, Adjust) else part
        )

    # Standing effects

    def stand(self, node: Verb) -> Effects:
        match node:
            case Standing(who, effects):
                found = self.effects(effects)
                return found if who == X else (Others(who, found),)
            case Steps(verbs) if verbs:
                return tuple(effect for verb in verbs for effect in self.stand(verb))
            case If(condition, then, otherwise):
                return _branches(
                    condition, self.stand(then), () if otherwise == NOTHING_MORE else self.stand(otherwise)
                )
            case Unique(body):
                return self._unique(self.stand(body))
            case Timed("attack" | "action" | "on_map", body) if self._is_state:
                return self.stand(body)
        raise Unread("a deed with no time at which to do it")

    _is_state = False

    def effects(self, effects: Effects) -> Effects:
        return tuple(each for effect in effects for each in self._effect(effect))

    def _effect(self, effect: Effect) -> Effects:
        match effect:
            case While(condition, inner):
                return (While(condition, self.effects(inner)),)
            case Quoted(statements):
                inner = tuple(
                    each
                    for statement in statements
                    for each in Lowering(Scope(False), self.key).clause(with_subjects(statement))
                )
                return _as_its_own(inner)
            case Grant(power, changes) if changes != UNCHANGED:
                return _changed_grant(power, changes)
        return (effect,)

    # Actions

    def _action(self, node: Costed, scope: Scope, limit: Limit | None) -> Effects:
        body = node.body
        if isinstance(body, Limited) and limit is None:
            limit, body = self._keyed(body.limit), body.body
        if (
            isinstance(first := listed(body)[0] if listed(body) else None, If)
            and isinstance(first.then, Limited)
            and limit is None
        ):
            body, limit = (
                in_order(replace(first, then=first.then.body), *listed(body)[1:]),
                self._keyed(first.then.limit),
            )
        if body == NOTHING_MORE:
            raise Unread("an action that does nothing")
        found: list[Effect] = []
        for cost in node.costs:
            verb = self.act(bind(_with_basic_action(body, cost, node), scope.copy()), _Where(in_action=True))
            verb = _opening(verb)
            if node.gentle:
                unpushed = While(And((WordIs("damage", ("pushing",)), YourTurn())), (Cant(Ban.DAMAGED),))
                verb = in_order(verb, Apply(X, (unpushed,), Ending.TURN))
            if node.costs == (Cost.CLOSE, Cost.RANGE):
                verb = _of_kind(verb, AttackKind(cost.value))
            found.append(
                Action(
                    cost, verb, limit=limit and replace(limit, key=self.key) if len(node.costs) > 1 else limit
                )
            )
        return tuple(found)

    # Triggers

    def _trigger(self, occasion: Occasion, body: Verb, scope: Scope, limit: Limit | None) -> Effects:
        if occasion.deed.is_next:
            raise Unread("a later time with nothing before it")
        given, occasion = occasion, enter(_timed_for(occasion, body), scope)
        who, deed = occasion.who, occasion.deed
        if deed.once:
            limit = Limit(per=deed.once)
        if isinstance(body, ForAll):
            return (While(Is(X, FirstCopy(HasText())), self._trigger(given, body.body, scope, limit)),)
        if isinstance(body, Costed) and body.given and body.costs == (Cost.FREE,):
            body = May(body.body)
        body = bind(body, scope)
        standing_parts = (
            [part for part in listed(body) if self._stands_during(part, deed)] if limit is None else []
        )
        rest = in_order(*(part for part in listed(body) if part not in standing_parts))
        effects = self._during(occasion, in_order(*standing_parts)) if standing_parts else ()
        if rest != NOTHING_MORE:
            effects += (self._when(occasion, rest, limit),)
        return tuple(map(_subject_is_x, effects)) if who == X else effects

    def _stands_during(self, part: Verb, deed: Deed) -> bool:
        if not is_standing(part) or _immediate_use(part, _Where()) or any(map(is_blank, walk(part))):
            return False
        if deed.moment in _PENDING_DAMAGE:
            return not find(part, Timed)
        if deed.state is None or (
            deed.moment is Moment.ATTACK_ENDS and deed.uses and not find(deed.state, UsingPower)
        ):
            return False
        allowed = {"attack"} | ({"action"} if deed.uses or find(deed.state, TakingAction) else set())
        return deed.state is not None and all(each.until in allowed for each in find(part, Timed))

    def _during(self, occasion: Occasion, body: Verb) -> Effects:
        who, deed = occasion.who, occasion.deed
        self._is_state = True
        effects = self.stand(body)
        self._is_state = False
        if deed.moment in _PENDING_DAMAGE:
            if who != X or not all(
                isinstance(hook, Reducer)
                or hook.point.removeprefix("use:") in (Quantity.DAMAGE_TAKEN, Key.REDUCES_PENETRATING)
                for hook in hooks_of(effects)
            ):
                raise Unread("an effect on damage that is not about taking it")
            return under(deed.tests, *effects)
        assert deed.state is not None
        if Number("roll") in walk(effects) or (
            set(deed.uses) & powers.INSTEAD_OF_DAMAGE
            and any(hook.point not in _AFTER_HITTING for hook in hooks_of(effects))
        ):
            raise Unread("an effect that would have to come before the power is used")
        if CHOSEN in walk(effects) and deed.uses:
            raise Unread("a standing effect on a power's target")
        if set(deed.uses) & (powers.REACTING | powers.ROLLING) and any(
            hook.point in _VALUES for hook in hooks_of(effects)
        ):
            raise Unread("a modifier with no duration")
        state = deed.state
        if any(
            each.ability in deed.uses for each in find(effects, Grant)
        ):  # another way to use it, which must be open beforehand
            state = narrowed(*(part for part in flattened(state) if not isinstance(part, UsingPower)))
        for power in set(deed.uses) & {"quake", "pulse_wave", "energy_explosion"}:
            effects = _as_own_damage(effects, power)
        effects = substitute(effects, SUBJECT, X if who == X else narrowed(who, state))
        return effects if state == AllOf() else (While(Is(who, state), effects),)

    def _when(self, occasion: Occasion, body: Verb, limit: Limit | None) -> Effect:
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
            ):
                raise Unread("a power whose use is not announced")
            tests.insert(0, WordIs("ability", deed.uses))
        elif moment in (Moment.SUCCEEDS, Moment.FAILS):
            raise Unread("success without a roll")
        if find(body, Amplify) and deed.uses != ("perplex",):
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
        elif (contains(body, Reroll, RerollOneDie)) and moment is not Moment.ROLLED:
            if (
                moment not in (Moment.ATTACKS, Moment.USES)
                or (moment is Moment.USES and not set(deed.uses) <= powers.WITH_A_DIE)
                or contains((body, tuple(tests)), Number, DamageRoll)
            ):
                raise Unread("a reroll of no known roll")
            moment, tests = (
                Moment.ROLLED,
                [RollIs(deed.uses if moment is Moment.USES else ("attack",)), *deed.tests],
            )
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
                limit, body = self._keyed(body.limit), body.body
            elif isinstance(body, AfterResolutions):
                body, timing = body.verb, Timing.AFTER_RESOLUTIONS
            else:
                break
        is_later = timing is not Timing.NOW
        verb = self.act(
            body, _Where(moment=None if is_later else moment, is_later=is_later or moment is Moment.USES)
        )
        if (
            not is_later
            and moment in _MID_ACTION
            and any(isinstance(part, (MakeAttack, *_ACTING)) for part in _now(verb))
        ):
            if find(verb, InsteadOfDamage) or any(find(verb, kind) for kind in _INTERRUPTS):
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

    # Verbs

    def act(self, node: Verb, where: "_Where") -> Verb:
        if use := _immediate_use(node, where):
            return use
        match node:
            case Steps(verbs):
                return self._steps(list(verbs), where)
            case Timed(until, body):
                verb = self.act(body, replace(where, timed=node))
                if not find(verb, Apply):
                    raise Unread("a duration with nothing to last")
                return in_order(EndOwnEffects(), verb) if until == "again" else verb
            case Standing():
                return self._apply(node, where)
            case If() if (
                where.moment is Moment.GAME_BEGINS
                and is_standing(node)
                and not (where.timed or find(node, Timed))
            ):
                return Apply(X, self.stand(node), Ending.GAME)  # the condition is tested all game
            case Unique(body):
                return self._unique(self.act(body, where))
            case AfterResolutions(verb):
                return AfterResolutions(
                    self.act(verb, replace(where, moment=None, is_later=True, in_action=False))
                )
            case Instead():
                return self._instead(node, where)
            case Strike():
                return self._steps([node], where)
            case Move(squares, who) if Named("mover") in walk(squares):
                return (
                    Let(who, Move(substitute(squares, Named("mover"), ME)))
                    if who != X
                    else Move(substitute(squares, Named("mover"), X), X)
                )
            case Costed((Cost.FREE,), body, True) if not where.in_action:
                return May(self.act(body, where))
            case May(verb) if isinstance(inner := self.act(verb, where), May):
                return inner
        if where.moment not in _INTERRUPTS.get(type(node), (where.moment,)):
            raise Unread("a replacement with nothing to replace")
        return with_children(node, lambda part: self._part(part, where))

    def _part(self, part: object, where: "_Where") -> object:
        if isinstance(part, tuple):
            return tuple(self._part(each, where) for each in part)
        return self.act(part, where) if isinstance(part, Verb) else part

    def _apply(self, node: Standing, where: "_Where") -> Verb:
        effects, timed = self.effects(node.effects), where.timed
        if timed is None and where.moment is Moment.GAME_BEGINS:
            timed = Timed("game", node)
        elif (
            timed is None
            and where.moment in _BEFORE_DAMAGE
            and all(hook.point in _AFTER_HITTING for hook in hooks_of(effects))
        ) or (
            timed is None
            and where.moment in (Moment.ATTACKS, Moment.IS_ATTACKED)
            and not any(map(is_for_aiming, hooks_of(effects)))
        ):
            timed = Timed("attack", node)
        if timed is None or (timed.until in ("attack", "action") and where.is_later):
            raise Unread("an effect with no duration")
        if timed.until == "on_map":
            effects = (While(Is(X, OnMap()), effects),)
        if timed.until not in ("attack", "action") and _is_of_the_moment(node.who):
            raise Unread("a lasting effect on those who are doing something")
        effects = tuple(map(_fixed, effects))
        if timed.until in ("in_their_turn", "in_next_turn"):
            whose = YourTurn(ME if timed.until == "in_their_turn" else X)
            effects = under((whose, Compare(TurnNumber(), ">", AmountNow(TurnNumber()))), *effects)
        choice: Verb = NOTHING_MORE
        if len(effects) == 1 and isinstance(effects[0], EitherPower):
            choice, effects = ChoosePower(effects[0].powers), (Grant("$power"),)
        ending = _ENDINGS[timed.until]
        return in_order(
            choice,
            Apply(
                node.who,
                effects,
                ending,
                timed.outlasts,
                timed.until.endswith("their_turn"),
                is_tied=timed.until == "again",
            ),
        )

    def _instead(self, node: Instead, where: "_Where") -> Verb:
        if node.of and where.moment is Moment.DEALING_DAMAGE:
            return InsteadOfDamage(self.act(node.body, replace(where, moment=None)))
        if node.of or where.moment not in _REPLACEABLE:
            raise Unread("instead of nothing")
        verb = self.act(node.body, where)
        if contains(verb, SetDamage, Evade):
            return verb
        if where.moment is Moment.EVADING:
            raise Unread("instead of a hit")
        replacing = {Moment.WOULD_BE_KO: ReplaceKnockOut(), Moment.SUCCEEDS: SpendSuccess()}.get(
            where.moment, SetDamage(0)
        )
        return in_order(verb, replacing)

    def _steps(self, verbs: list[Verb], where: "_Where") -> Verb:
        found: list[Verb] = []
        while verbs:
            verb = verbs.pop(0)
            if isinstance(verb, Strike):
                found.append(self._strike(verb, verbs, where))
            elif where.timed is None and self._is_for_the_action(verb, verbs, where):
                self._is_state = True
                effects, self._is_state = self.stand(verb), False
                rest, verbs = self._steps(verbs, where), []
                found.append(Meanwhile(effects, rest))
            elif isinstance(verb, If) and verb.condition in (DID_SO, Not(DID_SO), COULD_NOT) and found:
                then, otherwise = self.act(verb.then, where), self.act(verb.otherwise, where)
                found.append(
                    _depending(
                        found.pop(), *((then, otherwise) if verb.condition == DID_SO else (otherwise, then))
                    )
                )
            else:
                found += listed(self.act(verb, where))
        return in_order(*found)

    def _is_for_the_action(self, verb: Verb, rest: list[Verb], where: "_Where") -> bool:
        if (
            not is_standing(verb)
            or _immediate_use(verb, where)
            or any(each.until not in ("attack", "action") for each in find(verb, Timed))
        ):
            return False
        return (
            any(find(tuple(rest), kind) for kind in _ACTING)
            or any(_immediate_use(each, where) for each in rest)
            or bool(where.in_action and find(tuple(rest), Choose) and find(verb, Grant))
        )

    def _strike(self, strike: Strike, rest: list[Verb], where: "_Where") -> Verb:
        """What the following sentences say of the attack itself goes into it."""
        terms, during = strike.terms, self.effects(strike.during)
        instead = terms.instead and self.act(terms.instead, _Where())
        while rest:
            following = rest[0]
            if isinstance(following, Instead) and following.of and instead is None:
                instead = self.act(following.body, _Where())
            elif (
                is_standing(following)
                and not _immediate_use(following, where)
                and _is_about_the_attack(following)
            ):
                self._is_state = True
                during, self._is_state = during + self.stand(following), False
            else:
                break
            rest.pop(0)
        if instead and not find(instead, Deal):
            terms = replace(terms, deals_damage=False)
        attacks = (MakeAttack(replace(terms, instead=instead, optional=n > 0)) for n in range(strike.times))
        verb = in_order(*attacks)
        if strike.who != X and (during or instead):
            raise Unread("another's attack with terms")
        return Let(strike.who, verb) if strike.who != X else Meanwhile(during, verb) if during else verb


@dataclass(frozen=True)
class _Where:
    moment: Moment | None = None
    """The moment that the verb interrupts, unless it is put off."""
    in_action: bool = False
    is_later: bool = False
    timed: Timed | None = None


_VALUES = {value.value for value in Value}
_AFTER_HITTING = {
    "reducer",
    "cant:" + Ban.REDUCING_DAMAGE,
    "roll:blades_claws_fangs",
    "cant:" + Ban.REROLLED,
    *_OF_DAMAGE,
    *(f"use:{each}" for each in _OF_DAMAGE),
}
_MID_ACTION = frozenset(Moment) - {
    Moment.GAME_BEGINS,
    Moment.TURN_BEGINS,
    Moment.TURN_ENDS,
    Moment.ANY_TURN_BEGINS,
    Moment.ANY_TURN_ENDS,
    Moment.WOULD_BE_KO,
}


def _is_of_the_moment(who: Selector) -> bool:
    return any(isinstance(part, Given | UsingPower) or part == THE_ATTACKER for part in flattened(who)[1:])


def _subject_is_x(tree: Any) -> Any:
    """A trigger that is left behind for another figure keeps a subject of its own."""
    if isinstance(tree, When) and tree.who is not None:
        return tree
    return X if tree == SUBJECT else with_children(tree, _subject_is_x)


def _now(verb: Verb) -> list[object]:
    """The parts of a verb that are neither put off nor left standing."""
    return list(
        walk(rewrite(verb, lambda part: NOTHING_MORE if isinstance(part, AfterResolutions | Apply) else part))
    )


def _of_kind(verb: Verb, kind: AttackKind) -> Verb:
    return rewrite(verb, lambda part: replace(part, kinds=(kind,)) if isinstance(part, AttackTerms) else part)


def _as_own_damage(effects: Effects, power: str) -> Effects:
    """Older cards replace the damage value where the power now deals a number of its own."""

    def moved(part: object) -> object:
        if isinstance(part, Adjust) and part.quantity == "damage" and part.how is not How.ADD:
            return replace(part, quantity=f"{power}:damage")
        return part

    return rewrite(effects, moved)


def _branches(condition: Condition, then: Effects, otherwise: Effects) -> Effects:
    return (While(condition, then), *([While(Not(condition), otherwise)] if otherwise else []))


def _without_game_duration(node: Verb) -> Verb:
    """ "This game" adds nothing to a grant whose condition cannot change."""
    is_settled = all(
        isinstance(each.condition, Is) and isinstance(each.condition.what, OnTheme) for each in find(node, If)
    )
    return (
        rewrite(node, lambda part: part.body if isinstance(part, Timed) and part.until == "game" else part)
        if is_settled
        else node
    )


def _remembering(effects: Effects, key: str) -> Effects:
    """What held when the turn began is noted then, by a trigger of its own."""
    notes = {
        each: f"began:{key}:{number}" for number, each in enumerate(dict.fromkeys(find(effects, Earlier)))
    }
    noting = tuple(
        When(Moment.ANY_TURN_BEGINS, Remember(AllOf((each.test,)), deed)) for each, deed in notes.items()
    )
    return noting + rewrite(
        effects, lambda part: Recently(notes[part]) if isinstance(part, Earlier) else part
    )


def _limit_grant(effects: Effects, limit: Limit, key: str) -> Effects:
    if (
        len(effects) == 1
        and isinstance(only := effects[0], EitherPower)
        and set(only.powers) <= powers.ACTIONS | {"probability_control"}
    ):
        return tuple(Grant(power, Changes(limit=replace(limit, key=key))) for power in only.powers)
    if limit.times > 1 and limit.per == "turn":
        raise Unread("more uses than a power allows")
    if len(effects) == 1 and isinstance(only := effects[0], While):
        return (While(only.condition, _limit_grant(only.effects, limit, key)),)
    if (
        len(effects) == 1
        and isinstance(only := effects[0], Grant)
        and only.ability in powers.ANNOUNCED - powers.OPTIONS
    ):
        return (Grant(only.ability, replace(only.changes, limit=limit)),)
    if len(effects) == 1 and isinstance(only := effects[0], Action) and only.limit is None:
        return (replace(only, limit=limit),)
    raise Unread("a limit on something that is not used")


def _changed_grant(power: str, changes: Changes) -> Effects:
    """A power that is no action in every edition is used through one where a text changes its use."""
    if power in powers.ALREADY_FREE and changes.cost is Cost.FREE:
        return (Grant(power, replace(changes, cost=None, again=True)),)
    if power not in powers.OPTIONS | powers.IN_ATTACKS:
        return (Grant(power, changes),)
    use = UsePower(power, replace(changes, cost=None, limit=None))
    if changes.cost:
        return (Action(changes.cost, use, name=power, limit=changes.limit),)
    if changes.during and all(getattr(each, "quantity", "").endswith(":damage") for each in changes.during):
        return (Grant(power), *changes.during[:1])
    if changes.only_target is None:
        return (Grant(power), Action(Cost.RANGE, use, name=power))
    if changes.during:
        raise Unread("a limit on targets together with another change")
    return (While(Not(Is(THE_TARGETS, Except(changes.only_target))), (Grant(power),)),)


def _immediate_use(node: Verb, where: _Where) -> Verb | None:
    """In the course of an effect, "can use it as FREE" with no duration is a use here and now."""
    if (
        not isinstance(node, Standing)
        or where.timed
        or len(node.effects) != 1
        or where.moment is Moment.GAME_BEGINS
    ):
        return None
    effect, condition = node.effects[0], None
    if isinstance(effect, While) and len(effect.effects) == 1:
        condition, effect = effect.condition, effect.effects[0]
    if (
        not isinstance(effect, Grant)
        or effect.ability not in powers.ACTIONS | powers.TEAM_ACTIONS | powers.OPTIONS | powers.IN_ATTACKS
    ):
        return None
    is_free_anyway = effect.ability in powers.ALREADY_FREE and (
        where.is_later or where.in_action or where.moment in _MID_ACTION
    )
    if not (effect.changes.cost is Cost.FREE or is_free_anyway) or effect.changes.limit:
        return None
    use: Verb = May(UsePower(effect.ability, replace(effect.changes, cost=None, again=False)))
    use = If(condition, use) if condition else use
    return use if node.who == X else Let(node.who, use)


def _as_its_own(effects: Effects) -> Effects:
    def own(effect: Effect) -> Effect:
        if isinstance(effect, Action):
            return replace(effect, body=AsItsOwn(effect.body))
        if isinstance(effect, When):
            return replace(substitute(effect, X, ME), body=AsItsOwn(effect.body))
        return substitute(effect, X, ME)

    return tuple(map(own, effects))


def _fixed(effect: Effect) -> Effect:
    """A lasting modifier is worked out once, when it begins."""
    if isinstance(effect, Adjust) and isinstance(effect.amount, Amount) and not find(effect, AmountNow):
        return replace(effect, amount=AmountNow(effect.amount))
    return effect


def _depending(verb: Verb, then: Verb, otherwise: Verb) -> Verb:
    if isinstance(verb, May | Attempt):
        return replace(verb, then=in_order(verb.then, then), otherwise=in_order(verb.otherwise, otherwise))
    if isinstance(verb, If) and verb.otherwise == NOTHING_MORE:
        *before, last = listed(verb.then)
        return If(verb.condition, in_order(*before, _depending(last, then, otherwise)), otherwise)
    if (isinstance(verb, Let) and isinstance(verb.verb, May)) or isinstance(verb, AfterResolutions):
        raise Unread("an outcome that is not known yet")
    return Attempt(verb, then, otherwise)


def _opening(verb: Verb) -> Verb:
    """An action is refused while its opening condition is false, and its first step is not optional."""
    first, *rest = listed(verb)
    if isinstance(first, If) and first.otherwise == NOTHING_MORE:
        if any(isinstance(each, If) for each in rest):
            raise Unread("a condition that may or may not govern the next")
        return Provided(first.condition, _opening(in_order(first.then, *rest)))
    if isinstance(first, May) and first.otherwise == NOTHING_MORE and not rest:
        return in_order(first.verb, first.then)
    return verb


def _with_basic_action(body: Verb, cost: Cost, node: Costed) -> Verb:
    """In the older wording, a move or combat action does what it always does unless the text says what."""
    if (
        not node.given
        or cost in (Cost.FREE, Cost.POWER, Cost.DOUBLE_POWER)
        or find(body, Move if cost is Cost.MOVE else Strike)
    ):
        return body
    if not isinstance(listed(body)[0], AfterResolutions):
        raise Unread("a move or combat action that does something else")
    return in_order(
        Move(None, X) if cost is Cost.MOVE else Strike(X, AttackTerms((AttackKind(cost.value),))), body
    )


def _is_about_the_attack(node: Verb) -> bool:
    timed = find(node, Timed)
    if timed:
        return all(each.until in ("attack", "action") for each in timed)
    return all(each.who in (X, THE_ATTACKER, THE_TARGETS) for each in find(node, Standing)) and all(
        hook.point in _AFTER_HITTING | _VALUES or hook.point.startswith(("use:target:", "cant:"))
        for each in find(node, Standing)
        for hook in hooks_of(each.effects)
    )


def _needs_the_roll(tree: object) -> bool:
    later = (Reference("hit"), Reference("missed"), Reference("damaged"), THOSE_HIT)
    return any(isinstance(part, ABOUT_THE_ROLL) or part in later for part in walk(tree))


def _timed_for(occasion: Occasion, body: Verb) -> Occasion:
    """ "When it uses a power" is any of several moments, told apart by what the rest refers to."""
    deed = occasion.deed
    if (
        deed.moment in (Moment.ATTACKS, Moment.IS_ATTACKED)
        and _needs_the_roll((body, deed.tests))
        and (
            not is_standing(body) or any(each.until not in ("attack", "action") for each in find(body, Timed))
        )
    ):
        if deed.moment is Moment.IS_ATTACKED:
            raise Unread("a test of a roll that is not yet made")
        return replace(occasion, deed=replace(deed, moment=Moment.ATTACK_ENDS, state=None))
    in_use = {power for each in find(deed.tests, UsingPower) for power in each.powers}
    if deed.moment is Moment.HITS and in_use & powers.INSTEAD_OF_DAMAGE:  # chosen only after the hit
        hit = Compare(Count(THOSE_HIT), ">=", 1)
        return replace(
            occasion,
            deed=replace(
                deed, moment=Moment.ATTACK_ENDS, tests=(*deed.tests, hit), about=deed.about or THOSE_HIT
            ),
        )
    if deed.moment in (Moment.MOVED, Moment.PLACED) and find(occasion.who, Adjacent):
        raise Unread("adjacent before the move or after it")
    if (
        deed.moment in (Moment.IS_KO, Moment.WOULD_BE_KO)
        and occasion.who not in (X, HE)
        and any(NOT_X in each.parts and FOE not in each.parts for each in find(body, AllOf))
    ):
        raise Unread("other than which of two")
    if deed.moment is not Moment.USES or (
        set(deed.uses) <= powers.WITH_A_DIE and contains(body, Reroll, RerollOneDie)
    ):
        return occasion
    if deed.uses == ("leadership",) and find(body, RemoveToken) and ROLL not in walk((deed.tests, body)):
        raise Unread("a change to Leadership taken for an effect of its own")
    if (
        set(deed.uses) <= powers.ROLLING
        and find(body, Instead)
        and any(test == Compare(ROLL, "=", 6) for test in deed.tests)
    ):
        return replace(occasion, deed=replace(deed, moment=Moment.SUCCEEDS))
    used = set(deed.uses)
    words = {part.word for part in find((body, deed.tests), Reference)} | {
        part.name for part in find(deed.tests, Role)
    }
    about_attack = (
        words & {"hit", "target", "missed", "damaged", "attacker", "dealer"}
        or find(body, Instead)
        or _needs_the_roll((body, deed.tests))
        or "blades_claws_fangs" in used
    )
    state = (Is(SUBJECT, UsingPower(deed.uses)),)
    if used <= powers.LEADS_TO_ATTACKS and (
        about_attack or used & powers.IN_ATTACKS or (words & {"that"} and not used & powers.MOVING)
    ):
        is_hit = (
            "hit" in words
            and not used & powers.INSTEAD_OF_DAMAGE
            and not find(body, Deal)
            and not words & {"missed", "damaged"}
        )
        moment = Moment.HITS if is_hit else Moment.ATTACK_ENDS
        return replace(occasion, deed=replace(deed, moment=moment, tests=state + deed.tests))
    if (
        used <= powers.ACTIONS
        and is_standing(body)
        and find(body, Timed)
        and not words & {"target", "that", "chosen"}
        and not any(map(is_blank, walk(body)))
        and not deed.tests
    ):
        return replace(occasion, deed=replace(deed, moment=Moment.ACTION_BEGINS))
    if used == {"leap_climb"}:
        leaping = both_of(CanUse("leap_climb"), TakingAction((Cost.MOVE,)))
        return replace(occasion, deed=Deed(Moment.MOVED, (Is(SUBJECT, leaping), *deed.tests)))
    if used == {"quake"}:
        return replace(occasion, deed=replace(deed, moment=Moment.ATTACK_ENDS, tests=state + deed.tests))
    return occasion
