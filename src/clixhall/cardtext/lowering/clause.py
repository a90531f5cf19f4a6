"""Telling a clause's kind, whether state, action or trigger, and its limit."""

from dataclasses import replace

from clixhall.cardtext.binding import Scope, bind
from clixhall.cardtext.checks import check
from clixhall.cardtext.grammar.statements import is_a_free_action
from clixhall.cardtext.lowering.deeds import Deeds
from clixhall.cardtext.lowering.durations import as_the_turn_begins, without_idle_durations
from clixhall.cardtext.lowering.intent import as_meant
from clixhall.cardtext.lowering.reshaping import Effects, either_branch, limit_grant, remembering
from clixhall.cardtext.lowering.states import States
from clixhall.cardtext.lowering.triggers import Triggers
from clixhall.cardtext.syntax import (
    HE,
    Costed,
    Deed,
    ForAll,
    Limited,
    Occasion,
    On,
    PaidBy,
    Phrase,
    Timed,
    Unique,
    Unread,
    X,
    is_standing,
)
from clixhall.effects.acting import ACTING, OnBehalf
from clixhall.effects.conditions import Is
from clixhall.effects.flow import NOTHING_MORE, If, May, Steps
from clixhall.effects.ground import FirstCopy
from clixhall.effects.qualities import HasText, Near
from clixhall.effects.selectors import Adjacent
from clixhall.effects.trees import find, walk
from clixhall.engine.hooks import Action, Others, While
from clixhall.engine.nodes import Limit, Verb
from clixhall.engine.terms import Cost, Moment


class Lowering:
    """Lowers the clauses of one text. `key` names a clause whatever card it is on."""

    def __init__(self, scope: Scope, key: str) -> None:
        self.scope, self.key = scope, key
        self.states = States(key, lambda quoted: Lowering(Scope(False), key).clause(quoted))
        self.deeds = Deeds(self.states)
        self.triggers = Triggers(self.states, self.deeds)

    def clause(self, statement: Verb) -> Effects:
        self.scope.nested = lambda trigger, scope: self._clause(trigger, scope, None)
        effects = self._clause(statement, self.scope.copy(), None)
        effects = as_meant(remembering(effects, self.key))
        check(effects)
        if left := find(effects, Phrase):
            raise Unread(f"{type(left[0]).__name__} out of place")
        return effects

    def _clause(self, node: Verb, scope: Scope, limit: Limit | None) -> Effects:
        match node:
            case Steps(verbs) if limit is None and verbs:
                return tuple(effect for verb in verbs for effect in self._clause(verb, scope, None))
            case Limited() if limit is None:
                return self._clause(node.body, scope, self.states.keyed(node.limit))
            case Unique(body):
                return self.states.unique(self._clause(body, scope, limit))
            case If(condition, then, otherwise) if not is_standing(node):
                shell = bind(If(condition, NOTHING_MORE), scope)
                if isinstance(then, Costed) and otherwise == NOTHING_MORE:
                    return self._clause(
                        replace(then, body=If(condition, then.body)), self.scope.copy(), limit
                    )
                return either_branch(
                    shell.condition,
                    self._clause(then, scope, limit),
                    () if otherwise == NOTHING_MORE else self._clause(otherwise, scope, limit),
                )
            case Costed():
                return self.deeds.action(node, scope, limit)
            case PaidBy(who, action):
                payers = bind(who, scope)
                scope.mention(ACTING, who)
                actions = self.deeds.action(action, scope, None)
                limit = limit and replace(limit, key=self.key, for_side=True)
                paid = (
                    replace(each, body=OnBehalf(each.body), limit=limit or each.limit)
                    for each in find(actions, Action)[:1]
                )
                return (Others(payers, tuple(paid)),)
            case On(occasions, body):
                limit = limit and replace(limit, key=self.key) if len(occasions) > 1 else limit
                return tuple(
                    effect
                    for each in occasions
                    for effect in self.triggers.trigger(each, body, scope.copy(), limit)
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
                return self.triggers.trigger(revealed, node, scope, None)
            case Timed("game", body, outlasts=False) if limit is None:
                return self._clause(body, scope, None)
        if at_once := as_the_turn_begins(node):
            return self._clause(at_once, scope, limit)
        effects = self.states.stand(bind(without_idle_durations(node), scope))
        return limit_grant(effects, limit, self.key) if limit else effects
