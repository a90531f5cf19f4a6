"""The first pass over a sentence: each verb gets its subject, and each trailing condition its place."""

from dataclasses import replace
from typing import TypeVar, cast

from clixhall.cardtext.syntax import (
    DOER,
    HE,
    IT,
    SELF,
    THAT,
    THEY,
    Picked,
    SoLongAs,
    Standing,
    Subject,
    Timed,
    Trailing,
    Unique,
    Unread,
    X,
    is_standing,
    narrowed,
)
from clixhall.effects.conditions import Is
from clixhall.effects.flow import AfterResolutions, If, May, Steps
from clixhall.effects.qualities import Role, TakingAction, UsingPower
from clixhall.effects.trees import rewrite, substitute, walk, with_children
from clixhall.engine.hooks import While
from clixhall.engine.nodes import Condition, Selector, Verb

T = TypeVar("T")
_ABOUT_THE_ATTACK = (Role, UsingPower, TakingAction)


def with_subjects(statement: Verb) -> Verb:
    return _Subjects().give(statement)


class _Subjects:
    def __init__(self) -> None:
        self.doer: Selector = X

    def give(self, node: Verb) -> Verb:
        match node:
            case Subject(who, body):
                is_said_of_x = (
                    isinstance(body, Standing) and body.who == X
                )  # as when foes "treat it as adjacent"
                if who not in (X, HE, IT, THEY) and not is_said_of_x and DOER not in walk(body):
                    raise Unread("a subject that does nothing")
                self.doer = who
                return self.give(body)
            case SoLongAs(body, condition):
                return _conditioned(self.give(body), condition)
            case Trailing(verb):
                return AfterResolutions(self.give(verb))
            case May() if not any(part == DOER for part in walk(node)):
                self.doer = X
        if isinstance(node, Standing) or not any(
            isinstance(part, Verb) for part in walk(node) if part is not node
        ):
            return self._fill(node)
        return with_children(node, self._part)

    def _part(self, part: object) -> object:
        if isinstance(part, Verb):
            return self.give(part)
        if isinstance(part, tuple) and all(isinstance(each, Verb) for each in part):
            return tuple(map(self.give, part))
        return self._fill(part) if isinstance(part, Selector) else substitute(part, DOER, X)

    def _fill(self, node: T) -> T:
        if not any(part == DOER for part in walk(node)):
            return node
        doer, self.doer = self.doer, THAT if isinstance(self.doer, Picked) else self.doer
        if isinstance(node, Standing):
            inner = rewrite(node.effects, lambda part: SELF if part == DOER else part)
            return cast(T, Standing(doer if node.who == DOER else node.who, inner))
        return substitute(node, DOER, doer)


def _conditioned(body: Verb, condition: Condition) -> Verb:
    is_about_an_attack = any(isinstance(part, _ABOUT_THE_ATTACK) for part in walk(condition))
    match body:
        case Standing(who, effects):
            return Standing(who, (While(substitute(condition, DOER, SELF), effects),))
        case Steps(verbs) if is_standing(body):
            return Steps(tuple(_conditioned(verb, condition) for verb in verbs))
        case Unique():
            return Unique(_conditioned(body.body, condition))
        case Timed() if is_about_an_attack:
            return replace(body, body=_conditioned(body.body, condition))
    if is_about_an_attack:
        raise Unread("an event taken for a state")
    who = getattr(body, "who", X)
    if isinstance(condition, Is) and condition.who in (IT, THEY, THAT, DOER) and who not in (X, HE):
        if isinstance(who, Picked):
            raise Unread("a condition on a choice")
        return replace(body, who=narrowed(who, condition.what))  # type: ignore[call-arg]
    return If(substitute(condition, DOER, X), body)
