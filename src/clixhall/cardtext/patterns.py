"""The notation that grammar rules are written in, and the automata that it compiles to.

word            that word, in any spelling that the normaliser maps to it
[a b]           optional
(a | b c)       alternatives; `[a | b]` is an optional one
<symbol>        a phrase, passed to the rule's function under the symbol's name
<name:symbol>   the same under another name; `_` drops it
$flag           passes `flag=True` when the parse goes this way; `$key=text` passes the text
,               a comma, which a card may leave out at a small cost
~               this way is less likely than another, at the same small cost
"""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from clixhall.cardtext.normalise import spell

_PART = re.compile(r"<[\w:]+>|\$\w+(?:=[\w:]+)?|[\[\]()|]|[^\s\[\]()|<$]+")

Marks = tuple[tuple[str, object], ...]


class Step(NamedTuple):
    """A way out of a state: over a word, over a phrase, or over nothing."""

    to: "State"
    word: str = ""
    symbol: str = ""
    name: str = ""
    marks: Marks = ()
    cost: int = 0


@dataclass(slots=True, eq=False)
class State:
    steps: list[Step] = field(default_factory=list)
    accepts: object = None
    """The rule that is complete here."""
    ahead: dict[object, tuple[Step, ...]] = field(default_factory=dict)
    """The parser's memory of which steps can begin with a kind of token."""
    reachable: list[Step] | None = None


def automaton(pattern: str, accepts: object) -> State:
    parts = _PART.findall(pattern)[::-1]
    start, end = State(), State(accepts=accepts)
    _alternatives(parts, start, end)
    if parts:
        raise ValueError(f"unbalanced brackets in {pattern!r}")
    return start


def words_of(pattern: str) -> list[str]:
    return [spell(part) for part in _PART.findall(pattern) if part[0] not in "<$[]()|~"]


def _alternatives(parts: list[str], start: State, end: State) -> None:
    here = start
    while parts and parts[-1] not in (")", "]"):
        part, after = parts.pop(), State()
        if part == "|":
            here.steps.append(Step(end))
            after = start
        elif part in ("(", "["):
            _alternatives(parts, here, after)
            if not parts or parts.pop() != {"(": ")", "[": "]"}[part]:
                raise ValueError(f"unbalanced {part} in a pattern")
            if part == "[":
                here.steps.append(Step(after))
        else:
            here.steps += _steps(part, after)
        here = after
    here.steps.append(Step(end))


def _steps(part: str, to: State) -> list[Step]:
    if part.startswith("<"):
        name, _, symbol = part[1:-1].rpartition(":")
        return [Step(to, symbol=symbol, name=name or symbol)]
    if part.startswith("$"):
        key, _, text = part[1:].partition("=")
        return [Step(to, marks=((key, text or True),))]
    if part == "~":
        return [Step(to, cost=1)]
    if part == ",":
        return [Step(to, word=","), Step(to, cost=1)]
    return [Step(to, word=spell(part))]


def reachable(state: State) -> list[Step]:
    """The steps from a state that take a word or a phrase or that finish, with empty steps folded in."""
    if state.reachable is None:
        cheapest: dict[tuple[object, ...], Step] = {}
        found = [Step(state)] if state.accepts else []
        for step in state.steps:
            if step.word or step.symbol:
                found.append(step)
            else:
                found += (
                    later._replace(marks=step.marks + later.marks, cost=step.cost + later.cost)
                    for later in reachable(step.to)
                )
        for step in sorted(found, key=lambda step: step.cost):
            cheapest.setdefault(step[:5], step)
        state.reachable = list(cheapest.values())
    return state.reachable
