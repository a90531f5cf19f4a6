"""Statements of what is done, as verbs and actions."""

from dataclasses import dataclass, replace

from clixhall.cardtext.binding import Scope, bind
from clixhall.cardtext.lowering.durations import unsaid_duration
from clixhall.cardtext.lowering.reshaping import (
    Effects,
    as_an_action,
    depending,
    of_kind,
    with_basic_action,
    worked_out,
)
from clixhall.cardtext.lowering.states import States
from clixhall.cardtext.lowering.timing import (
    ACTING,
    INTERRUPTS,
    PENDING_DAMAGE,
    Where,
    immediate_use,
    is_about_the_attack,
    is_of_the_moment,
)
from clixhall.cardtext.syntax import (
    COULD_NOT,
    DID_SO,
    THOSE_HIT,
    Costed,
    EitherPower,
    Instead,
    Limited,
    MoreDamage,
    Outcome,
    Standing,
    Strike,
    Timed,
    Unique,
    Unread,
    X,
    in_order,
    is_standing,
    listed,
    under,
)
from clixhall.effects.acting import Let, SpendSuccess
from clixhall.effects.amounts import Count, Number
from clixhall.effects.blanks import AmountNow
from clixhall.effects.choices import Attempt, ChoosePower
from clixhall.effects.combat import (
    Evade,
    InsteadOfDamage,
    MakeAttack,
    PassDamage,
    PassHit,
    ReplaceKnockOut,
    SetDamage,
)
from clixhall.effects.comparisons import TurnNumber
from clixhall.effects.conditions import And, Is, Not, WordIs, YourTurn
from clixhall.effects.counters import RemoveNamedToken
from clixhall.effects.flow import NOTHING_MORE, AfterResolutions, Choose, If, May, Meanwhile, Steps
from clixhall.effects.measures import Compare
from clixhall.effects.motion import Move
from clixhall.effects.qualities import OnMap, Role
from clixhall.effects.selectors import ME, OTHER, Named
from clixhall.effects.trees import contains, find, substitute, walk, with_children
from clixhall.effects.verbs import Apply, Deal, EndOwnEffects
from clixhall.engine.hooks import Action, Adjust, Cant, Grant, While
from clixhall.engine.nodes import Effect, Limit, Verb
from clixhall.engine.terms import AttackKind, Ban, Cost, Moment, Quantity
from clixhall.model.state import Ending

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
    "damage": Ending.GAME,
    "dealt": Ending.TURN,
    "their_damage": Ending.GAME,
}

_IT_HITS = Compare(Count(THOSE_HIT), ">=", 1)
_OR_WHEN = {"damage": ("damaged",), "their_damage": ("damaged",), "dealt": ("dealt",)}
_REPLACEABLE = (*PENDING_DAMAGE, Moment.WOULD_BE_KO, Moment.EVADING, Moment.WOULD_BE_HIT, Moment.SUCCEEDS)


@dataclass(frozen=True)
class Deeds:
    states: States

    def action(self, node: Costed, scope: Scope, limit: Limit | None) -> Effects:
        body = node.body
        if isinstance(body, Limited) and limit is None:
            limit, body = self.states.keyed(body.limit), body.body
        if (
            isinstance(first := listed(body)[0] if listed(body) else None, If)
            and isinstance(first.then, Limited)
            and limit is None
        ):
            body, limit = (
                in_order(replace(first, then=first.then.body), *listed(body)[1:]),
                self.states.keyed(first.then.limit),
            )
        if body == NOTHING_MORE:
            raise Unread("an action that does nothing")
        found: list[Effect] = []
        for cost in node.costs:
            verb = self.act(bind(with_basic_action(body, cost, node), scope.copy()), Where(in_action=True))
            verb = as_an_action(verb)
            if node.gentle:
                unpushed = While(And((WordIs("damage", ("pushing",)), YourTurn())), (Cant(Ban.DAMAGED),))
                verb = in_order(verb, Apply(X, (unpushed,), Ending.TURN))
            if node.costs == (Cost.CLOSE, Cost.RANGE):
                verb = of_kind(verb, AttackKind(cost.value))
            found.append(
                Action(
                    cost,
                    verb,
                    limit=limit and replace(limit, key=self.states.key) if len(node.costs) > 1 else limit,
                )
            )
        return tuple(found)

    def act(self, node: Verb, where: Where) -> Verb:
        if use := immediate_use(node, where):
            return use
        match node:
            case Steps(verbs):
                return self._steps(list(verbs), where)
            case Timed(until, If() as body) if is_standing(body) and until not in ("attack", "action"):
                return self._apply_while(node, body, where)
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
                return Apply(X, self.states.stand(node), Ending.GAME)  # the condition is tested all game
            case Unique(body):
                return self.states.unique(self.act(body, where))
            case AfterResolutions(verb):
                return AfterResolutions(
                    self.act(verb, replace(where, moment=None, is_later=True, in_action=False))
                )
            case MoreDamage(who, amount):
                is_in_time = where.moment in (Moment.ATTACKS, Moment.ATTACK_ROLLED, Moment.HITS) and find(
                    who, Role
                )
                more = under((Is(OTHER, who),), Adjust(Quantity.DAMAGE_DEALT, amount))
                return self.act(Standing(X, more), where) if is_in_time else Deal(who, amount)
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
            case Costed((Cost.FREE,), body, True) if (
                not where.in_action and where.moment is not Moment.GAME_BEGINS
            ):
                return May(self.act(body, where))
            case May(verb) if isinstance(inner := self.act(verb, where), May):
                return inner
        if where.moment not in INTERRUPTS.get(type(node), (where.moment,)):
            raise Unread("a replacement with nothing to replace")
        return with_children(node, lambda part: self._part(part, where))

    def _part(self, part: object, where: Where) -> object:
        if isinstance(part, tuple):
            return tuple(self._part(each, where) for each in part)
        return self.act(part, where) if isinstance(part, Verb) else part

    def _apply(self, node: Standing, where: Where) -> Verb:
        effects, timed = self.states.effects(node.effects), where.timed
        if timed is None and (until := unsaid_duration(node.who, effects, where.moment)):
            timed = Timed(until, node)
        if timed is None or (timed.until in ("attack", "action") and where.is_later):
            raise Unread("an effect with no duration")
        if timed.until == "damage" and node.who != X:
            raise Unread("an effect on one that another's damage ends")
        if timed.until == "on_map":
            effects = (While(Is(X, OnMap()), effects),)
        if timed.until not in ("attack", "action") and is_of_the_moment(node.who):
            raise Unread("a lasting effect on those who are doing something")
        effects = tuple(map(worked_out, effects))
        if timed.until in ("in_their_turn", "in_next_turn"):
            whose = YourTurn(ME if timed.until == "in_their_turn" else X)
            effects = under((whose, Compare(TurnNumber(), ">", AmountNow(TurnNumber()))), *effects)
        choice: Verb = NOTHING_MORE
        if len(effects) == 1 and isinstance(effects[0], EitherPower):
            if effects[0].changes:
                raise Unread("a lasting choice among changed powers")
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
                or_when=_OR_WHEN.get(timed.until, ()),
                is_tied=timed.until == "again",
            ),
        )

    def _apply_while(self, timed: Timed, body: If, where: Where) -> Verb:
        """A condition within a duration is tested for as long as that lasts."""
        if contains(body, Role, Number, Outcome):
            raise Unread("a condition that may be tested once or all along")
        return self.act(replace(timed, body=Standing(X, self.states.stand(body))), where)

    def _instead(self, node: Instead, where: Where) -> Verb:
        if node.of and where.moment is Moment.DEALING_DAMAGE:
            return InsteadOfDamage(self.act(node.body, replace(where, moment=None)))
        if node.of or where.moment not in _REPLACEABLE:
            raise Unread("instead of nothing")
        verb = self.act(node.body, where)
        if contains(verb, SetDamage, Evade, PassDamage, PassHit):
            return verb
        if where.moment in (Moment.EVADING, Moment.WOULD_BE_HIT):
            raise Unread("instead of a hit")
        replacing = {Moment.WOULD_BE_KO: ReplaceKnockOut(), Moment.SUCCEEDS: SpendSuccess()}.get(
            where.moment, SetDamage(0)
        )
        price, *rest = listed(verb) or (verb,)
        if isinstance(price, RemoveNamedToken) and price.least:  # with none to remove, nothing is replaced
            return Attempt(price, in_order(*rest, replacing))
        return in_order(verb, replacing)

    def _steps(self, verbs: list[Verb], where: Where) -> Verb:
        found: list[Verb] = []
        while verbs:
            verb = verbs.pop(0)
            if where.in_action and immediate_use(verb, where) and verbs and _modifies_its_attack(verbs[0]):
                verb, verbs[0] = verbs[0], verb  # said after the use, of that use
            if isinstance(verb, Strike):
                found.append(self._strike(verb, verbs, where))
            elif where.timed is None and self._is_for_the_action(verb, verbs, where):
                effects = self.states.stand(verb, is_brief=True)
                rest, verbs = self._steps(verbs, where), []
                found.append(Meanwhile(effects, rest))
            elif isinstance(verb, If) and verb.condition in (DID_SO, Not(DID_SO), COULD_NOT) and found:
                then, otherwise = self.act(verb.then, where), self.act(verb.otherwise, where)
                found.append(
                    depending(
                        found.pop(), *((then, otherwise) if verb.condition == DID_SO else (otherwise, then))
                    )
                )
            else:
                found += listed(self.act(verb, where))
        return in_order(*found)

    def _is_for_the_action(self, verb: Verb, rest: list[Verb], where: Where) -> bool:
        if (
            not is_standing(verb)
            or immediate_use(verb, where)
            or any(each.until not in ("attack", "action") for each in find(verb, Timed))
        ):
            return False
        return (
            any(find(tuple(rest), kind) for kind in ACTING)
            or any(immediate_use(each, where) for each in rest)
            or bool(where.in_action and find(tuple(rest), Choose) and find(verb, Grant))
        )

    def _strike(self, strike: Strike, rest: list[Verb], where: Where) -> Verb:
        """What the following sentences say of the attack itself goes into it."""
        terms, during = strike.terms, self.states.effects(strike.during)
        instead = terms.instead and self.act(terms.instead, Where())
        while rest:
            following = rest[0]
            if isinstance(following, If) and following == If(_IT_HITS, following.then):
                following = following.then if isinstance(following.then, Instead) else following
            if isinstance(following, Instead) and following.of and instead is None:
                instead = self.act(following.body, Where())
            elif (
                is_standing(following)
                and not immediate_use(following, where)
                and is_about_the_attack(following)
            ):
                during += self.states.stand(following, is_brief=True)
            else:
                break
            rest.pop(0)
        is_dealt_more = bool(rest) and type(rest[0]) is Deal and rest[0].who == THOSE_HIT
        if is_dealt_more and terms.deals_damage and not instead:
            raise Unread("damage that may be instead of the attack's or on top of it")
        if instead and not find(instead, Deal):
            terms = replace(terms, deals_damage=False)
        attacks = (MakeAttack(replace(terms, instead=instead, optional=n > 0)) for n in range(strike.times))
        verb = in_order(*attacks)
        if strike.who != X and (during or instead):
            raise Unread("another's attack with terms")
        return Let(strike.who, verb) if strike.who != X else Meanwhile(during, verb) if during else verb


def _modifies_its_attack(verb: Verb) -> bool:
    return (
        isinstance(verb, Standing)
        and verb.who == X
        and all(isinstance(each, Adjust) and each.quantity in ("attack", "damage") for each in verb.effects)
    )
