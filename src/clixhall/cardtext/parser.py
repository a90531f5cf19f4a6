"""A memoising parser that finds every reading of a sentence, within a budget of steps.

A rule is a pattern beside the function that builds its meaning. The function returns None to refuse
what the pattern let through. A symbol may begin with itself, but not by way of another symbol.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from clixhall.cardtext.normalise import Sentence, Token
from clixhall.cardtext.patterns import Marks, State, Step, automaton, reachable, words_of

Builder = TypeVar("Builder", bound=Callable[..., object])
Matcher = Callable[[Sentence, int], Iterable[tuple[int, Hashable]]]
Readings = dict[tuple[int, Any], int]
"""The cost of each reading of a symbol, by where it ends and what it means."""

ANY, NUMBER, PROPER, OWN_NAME = "<any>", "<number>", "<proper>", "<own name>"
"""Kinds of token that a terminal can begin with."""
MAX_NESTING = 60


class TooHardError(Exception):
    """The budget ran out."""


class Rule(NamedTuple):
    build: Callable[..., object]
    cost: int


class Grammar:
    def __init__(self) -> None:
        self.starts: dict[str, State] = {}
        self.terminals: dict[str, tuple[Matcher, frozenset[str]]] = {}
        self.words: set[str] = set()
        self._first: dict[str, frozenset[str]] = {}
        self._beginning: dict[tuple[str, ...], frozenset[str]] = {}

    def add(self, symbol: str, pattern: str, build: Callable[..., object], cost: int = 0) -> None:
        if self._first:
            raise RuntimeError("rules cannot be added once the grammar is in use")
        self.starts.setdefault(symbol, State()).steps.append(Step(automaton(pattern, Rule(build, cost))))
        self.words.update(words_of(pattern))

    def rule(self, symbol: str, *patterns: str, cost: int = 0) -> Callable[[Builder], Builder]:
        """Declare wordings of a symbol. Where a sentence has several readings, the cheapest stands."""

        def declare(build: Builder) -> Builder:
            for pattern in patterns:
                self.add(symbol, pattern, build, cost)
            return build

        return declare

    def phrases(self, symbol: str, meanings: Mapping[str, Hashable]) -> None:
        """Declare wordings whose meaning is fixed."""
        for pattern, meaning in meanings.items():
            self.add(symbol, pattern, lambda meaning=meaning: meaning)

    def same(self, symbol: str, *patterns: str, cost: int = 0) -> None:
        """Declare wordings that mean whatever their one captured phrase means."""
        for pattern in patterns:
            self.add(symbol, pattern, lambda **captured: next(iter(captured.values())), cost)

    def terminal(self, symbol: str, *begins: str) -> Callable[[Matcher], Matcher]:
        """Declare a symbol that a function matches, giving each end and meaning."""

        def declare(match: Matcher) -> Matcher:
            self.terminals[symbol] = match, frozenset(begins)
            self.words.update(begins)
            return match

        return declare

    @property
    def first(self) -> dict[str, frozenset[str]]:
        """The words and kinds of token that each symbol can begin with."""
        if not self._first:
            first = {symbol: begins for symbol, (_, begins) in self.terminals.items()}

            def find(symbol: str, within: tuple[str, ...]) -> frozenset[str]:
                if symbol in within:
                    raise ValueError(f"{symbol} begins with itself by way of {within}")
                if symbol not in first:
                    steps = reachable(self.starts[symbol]) if symbol in self.starts else []
                    inner = {step.symbol for step in steps} - {"", symbol}
                    words = frozenset(step.word for step in steps if step.word)
                    first[symbol] = words.union(*(find(each, (*within, symbol)) for each in inner))
                return first[symbol]

            for symbol in self.starts:
                find(symbol, ())
            self._first = first
        return self._first

    def beginning_with(self, kinds: tuple[str, ...]) -> frozenset[str]:
        """The symbols that can begin with a token of these kinds; "" stands for a step without a symbol."""
        if kinds not in self._beginning:
            symbols = [symbol for symbol, begins in self.first.items() if not begins.isdisjoint(kinds)]
            self._beginning[kinds] = frozenset(["", *symbols])
        return self._beginning[kinds]


def _kinds(token: Token, known: set[str]) -> tuple[str, ...]:
    """Words that no rule names are all alike, so what the parser remembers is bounded by the grammar."""
    flags = ((NUMBER, token.word.isdecimal()), (PROPER, token.proper), (OWN_NAME, token.own_name))
    return (token.word if token.word in known else ANY, ANY, *(kind for kind, holds in flags if holds))


class Budget:
    """The steps that are left for one text."""

    def __init__(self, steps: int) -> None:
        self.steps = steps

    def spend(self, steps: int = 1) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise TooHardError


class Parse:
    """The parsing of one sentence."""

    def __init__(self, grammar: Grammar, sentence: Sentence, budget: Budget) -> None:
        self.grammar, self.sentence, self.budget = grammar, sentence, budget
        self.furthest = 0
        """The first token that no rule got past."""
        self._kinds = [*(_kinds(token, grammar.words) for token in sentence.tokens), ()]
        self._memo: dict[tuple[str, int], Readings] = {}
        self._depth = 0

    def whole(self, symbol: str) -> dict[Any, int]:
        """Each meaning of the whole sentence as this symbol, with its cost."""
        last = len(self.sentence.tokens)
        return {meaning: cost for (end, meaning), cost in self.read(symbol, 0).items() if end == last}

    def read(self, symbol: str, at: int) -> Readings:
        found = self._memo.get((symbol, at))
        if found is not None:
            return found
        found = self._memo[symbol, at] = {}
        if symbol in self.grammar.terminals:
            found.update(dict.fromkeys(self.grammar.terminals[symbol][0](self.sentence, at), 0))
            return found
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise TooHardError
        steps = self._ahead(self.grammar.starts[symbol], at)
        growing = [step for step in steps if step.symbol == symbol]
        self._follow(
            [step for step in steps if step.symbol != symbol] if growing else steps, at, (), 0, found
        )
        fresh = dict(found) if growing else {}
        while fresh:
            grown: Readings = {}
            for (end, meaning), cost in fresh.items():
                for step in growing:
                    if ahead := self._ahead(step.to, end):
                        self._follow(ahead, end, (*step.marks, (step.name, meaning)), cost + step.cost, grown)
            fresh = {key: cost for key, cost in grown.items() if cost < found.get(key, cost + 1)}
            found.update(fresh)
        self._depth -= 1
        return found

    def _ahead(self, state: State, at: int) -> tuple[Step, ...]:
        kinds = self._kinds[at]
        steps = state.ahead.get(kinds)
        if steps is None:
            word, symbols = kinds[0] if kinds else "", self.grammar.beginning_with(kinds)
            found = [step for step in reachable(state) if step.symbol in symbols and step.word in ("", word)]
            steps = state.ahead[kinds] = tuple(found)
        return steps

    def _follow(self, steps: Sequence[Step], at: int, captured: Marks, cost: int, found: Readings) -> None:
        self.budget.spend(len(steps))
        for to, word, symbol, name, marks, extra in steps:
            if word:
                self.furthest = max(self.furthest, at + 1)
                if ahead := self._ahead(to, at + 1):
                    self._follow(ahead, at + 1, captured + marks, cost + extra, found)
            elif symbol:
                for (end, meaning), inner in self.read(symbol, at).items():
                    if ahead := self._ahead(to, end):
                        self._follow(
                            ahead, end, (*captured, *marks, (name, meaning)), cost + extra + inner, found
                        )
            else:
                rule = to.accepts
                assert isinstance(rule, Rule)
                self.budget.spend(4)
                meaning = rule.build(**{key: value for key, value in captured + marks if key != "_"})
                if meaning is not None:
                    total = cost + extra + rule.cost
                    if found.setdefault((at, meaning), total) > total:
                        found[at, meaning] = total
