"""Statements of what figures have, as standing effects."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeVar

from clixhall.cardtext.lowering.reshaping import Effects, as_its_own, changed_grant, either_branch
from clixhall.cardtext.powers import PER_LINE
from clixhall.cardtext.subjects import with_subjects
from clixhall.cardtext.syntax import THE_TARGETS, Quoted, Standing, Timed, Unique, Unread, X
from clixhall.effects.amounts import Count
from clixhall.effects.flow import NOTHING_MORE, If, Steps
from clixhall.effects.selectors import OTHER
from clixhall.effects.trees import find, rewrite, substitute
from clixhall.engine.hooks import Adjust, Grant, Others, While
from clixhall.engine.nodes import UNCHANGED, Effect, Limit, Verb

T = TypeVar("T")
_PER_LINE = tuple(map(Grant, PER_LINE))
"""While these are asked about, the target is the figure that the line is drawn to."""


@dataclass(frozen=True)
class States:
    key: str
    quoted: Callable[[Verb], Effects]
    """Lowers an ability in quotes, as a clause of its own."""

    def keyed(self, limit: Limit) -> Limit:
        return replace(limit, key=limit.key or self.key) if limit.for_side else limit

    def unique(self, tree: T) -> T:
        if not find(tree, Adjust):
            raise Unread("a unique modifier that modifies nothing")
        return rewrite(
            tree, lambda part: replace(part, unique=self.key) if isinstance(part, Adjust) else part
        )

    def stand(self, node: Verb, is_brief: bool = False) -> Effects:
        """With `is_brief`, the caller ends the effects with the attack or action that they belong to."""
        match node:
            case Standing(who, effects):
                found = self.effects(effects)
                return found if who == X else (Others(who, found),)
            case Steps(verbs) if verbs:
                return tuple(effect for verb in verbs for effect in self.stand(verb, is_brief))
            case If(condition, then, otherwise):
                return either_branch(
                    condition,
                    self.stand(then, is_brief),
                    () if otherwise == NOTHING_MORE else self.stand(otherwise, is_brief),
                )
            case Unique(body):
                return self.unique(self.stand(body, is_brief))
            case Timed("attack" | "action" | "on_map", body) if is_brief:
                return self.stand(body, is_brief)
        raise Unread("a deed with no time at which to do it")

    def effects(self, effects: Effects) -> Effects:
        return tuple(each for effect in effects for each in self._effect(effect))

    def _effect(self, effect: Effect) -> Effects:
        match effect:
            case While(condition, inner) if (
                inner and all(each in _PER_LINE for each in inner) and not find(condition, Count)
            ):
                return (While(substitute(condition, THE_TARGETS, OTHER), inner),)
            case While(condition, inner):
                return (While(condition, self.effects(inner)),)
            case Quoted(statements):
                inner = tuple(
                    each for statement in statements for each in self.quoted(with_subjects(statement))
                )
                return as_its_own(inner)
            case Grant(power, changes) if changes != UNCHANGED:
                return changed_grant(power, changes)
        return (effect,)
