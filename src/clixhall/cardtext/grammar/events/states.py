"""Deeds that take time, as conditions: "when attacking"."""

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.events.attacks import attacks
from clixhall.cardtext.grammar.events.means import IT_POWER, Means
from clixhall.cardtext.syntax import DOER, THE_ATTACKER, THE_TARGETS, Deed, Noun, X, both_of, either_of
from clixhall.effects.conditions import Is, Not
from clixhall.effects.qualities import Given, TakingAction, UsingPower
from clixhall.engine.nodes import Condition, Selector
from clixhall.engine.terms import Cost


def state_of(deeds: tuple[Deed, ...]) -> Selector | None:
    states = [deed.state for deed in deeds if deed.state]
    return either_of(*states) if len(states) == len(deeds) else None


@rule("meanwhile", "(when | while | if) <deed:ongoing>", "(when | while) <deed:ongoing> or <another:ongoing>")
def meanwhile(deed: Deed, another: Deed | None = None) -> Condition | None:
    """About the subject of the statement."""
    state = state_of((deed, another) if another else (deed,))
    return Is(DOER, state) if state else None


@rule("meanwhile", "(when | while | if) <who:anyone> (<deeds> | is <deed:ongoing> ~)")
def while_someone(who: Selector, deeds: tuple[Deed, ...] = (), deed: Deed | None = None) -> Condition | None:
    state = state_of((deed,) if deed else deeds)
    return Is(who, state) if state else None


@rule("meanwhile", "(when | while | if) <test:places>")
def while_placed(test: Selector) -> Condition:
    return Is(DOER, test)


@rule("meanwhile", "against <means:attack>")
def against(means: Means) -> Condition:
    return Is(DOER, both_of(THE_TARGETS, *map(Given, means.of_attack())))


@rule("meanwhile", "(during | with ~ | for) <means:attack>")
def during_attacks(means: Means) -> Condition | None:
    return None if means.by else Is(DOER, both_of(THE_ATTACKER, *map(Given, means.of_attack())))


phrases(
    "meanwhile",
    {
        "(when | while) doing so | when <_:x> do [so]": Is(DOER, UsingPower(IT_POWER)),
        "during <_:xs> attacks": Is(X, THE_ATTACKER),
    },
)


@rule("meanwhile", "during [a] <costs:action_kinds> (action | actions)")
def during_action(costs: tuple[Cost, ...]) -> Condition:
    return Is(DOER, TakingAction(costs))


same("meanwhile", "(if | when | while) <conditions>", "<during>")


@rule("meanwhile", "unless <conditions>")
def unless(conditions: Condition) -> Condition:
    return Not(conditions)


@rule("qualifier", "attacking <noun>", cost=1)
def while_attacking(noun: Noun) -> Selector | None:
    deed = attacks(noun)
    return deed.state if deed else None


@rule("qualifier", "[being] (attacked | targeted) by <by:x>", cost=1)
def while_attacked(by: Selector) -> Selector:
    return both_of(THE_TARGETS, Given(Is(THE_ATTACKER, by)))
