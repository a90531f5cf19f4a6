"""Short sentences that change the one before, and leave most of it unsaid."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.statements import Sentence
from clixhall.cardtext.syntax import (
    Again,
    Instead,
    Repriced,
    Restricts,
    SoLongAs,
    Standing,
    Timed,
    is_standing,
)
from clixhall.effects.conditions import Not
from clixhall.effects.flow import If
from clixhall.effects.trees import contains, find, substitute
from clixhall.engine.hooks import Adjust, While
from clixhall.engine.nodes import Condition, Verb
from clixhall.engine.terms import Cost, How


@rule(
    "simple",
    "(give $verb=give | remove $verb=remove | heal $verb=heal | generate $verb=generate) <number> instead",
    "heal $verb=heal <number> click instead",
    "choose $verb=choose <number> [[standard] powers] instead",
    cost=2,
)
def another_number(verb: str, number: int) -> Verb:
    return Instead(Again(verb, number))


phrases("simple", {"(choose | do) both [instead]": Instead(Again("both", 2))})
_THIS = "this [action | power | trait | effect | ability]"


@rule("simple", f"{_THIS} is [activated as] (a <costs:cost> action | <costs:cost>) instead")
def another_cost(costs: tuple[Cost, ...]) -> Verb:
    return Repriced(costs)


@rule(
    "sentence", f"[you may] (only (activate | use) {_THIS} | (activate | use) {_THIS} only) if <conditions>"
)
def only_if(conditions: Condition) -> Sentence:
    return (Restricts(conditions),)


@rule("simple", "<body:simple> , or [by] <amount:signed> [instead] <condition:meanwhile>", cost=1)
def or_so_much(body: Verb, amount: int, condition: Condition) -> Verb | None:
    """As in "modify attack +1, or +2 if ..."."""
    parts = find(body, Standing)
    if len(parts) != 1 or not is_standing(body) or contains(body, Timed, SoLongAs, If):
        return None
    usual = parts[0].effects
    if not all(isinstance(each, Adjust) and each.how is How.ADD for each in usual):
        return None
    other = tuple(replace(each, amount=amount) for each in find(usual, Adjust))
    both = (While(Not(condition), usual), While(condition, other))
    return substitute(body, parts[0], replace(parts[0], effects=both))
