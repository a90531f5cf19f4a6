"""Where "a character" is not a choice of its own."""

from dataclasses import replace

from clixhall.cardtext.syntax import (
    FRIEND,
    NOT_X,
    Picked,
    Standing,
    Strike,
    Timed,
    Unread,
    X,
    flattened,
    in_order,
    listed,
)
from clixhall.effects.flow import Choose, Steps
from clixhall.effects.qualities import Role, TakingAction, UsingPower
from clixhall.effects.selectors import AnyOf, Named
from clixhall.effects.trees import contains, find, rewrite
from clixhall.engine.hooks import While
from clixhall.engine.nodes import Selector, Verb

PICKED = Named("picked")


def holders_of(node: Standing) -> Selector:
    """What "X or a friendly character" has "when they attack" is for whichever of them does.

    Of a narrower group the same words could as well be a choice.
    """
    who = node.who
    if not (isinstance(who, Picked) and isinstance(who.among, AnyOf)):
        return who
    if not any(contains(each.condition, Role, TakingAction, UsingPower) for each in find(node, While)):
        return who
    if set(flattened(*who.among.parts)) - {NOT_X} != {X, FRIEND}:
        raise Unread("one of them, or whichever acts")
    return who.among


def chosen_once(verbs: list[Verb]) -> list[Verb]:
    """Said again of the same attack, "a hit character" is the one that was chosen before."""
    for at, verb in enumerate(verbs):
        for choice in filter(_is_from_the_attack, find(verb, Choose)[-1:]):
            end = next((n for n in range(at + 1, len(verbs)) if contains(verbs[n], Strike)), len(verbs))
            rest = tuple(verbs[at + 1 : end])
            picks = {each for each in find(rest, Choose) if each.name == PICKED.name}
            if any(_repeats(each, choice) for each in picks):
                if not (all(_repeats(each, choice) for each in picks) and _always_makes(verb, choice)):
                    raise Unread("the same character or another")
                return [*verbs[: at + 1], *_without(picks, rest), *chosen_once(verbs[end:])]
    return verbs


def _is_from_the_attack(choice: Choose) -> bool:
    return choice.name == PICKED.name and any(isinstance(part, Role) for part in flattened(choice.who))


def _repeats(later: Choose, first: Choose) -> bool:
    """It says what the first did, or less of it."""
    is_wider = set(flattened(later.who)) <= set(flattened(first.who))
    return is_wider and _is_from_the_attack(later) and replace(later, who=first.who) == first


def _always_makes(verb: Verb, choice: Choose) -> bool:
    return choice in listed(verb.body if isinstance(verb, Timed) else verb)


def _without(choices: set[Choose], verbs: tuple[Verb, ...]) -> tuple[Verb, ...]:
    def drop(part: object) -> object:
        if not isinstance(part, Steps):
            return part
        return in_order(*(each for each in part.verbs if each not in choices))

    return listed(rewrite(Steps(verbs), drop))
