"""A token or marker of which there is only one, and which goes from figure to figure."""

import re
from collections.abc import Iterator

from clixhall.cardtext.grammar import GRAMMAR, rule
from clixhall.cardtext.grammar.commands import at_the_start
from clixhall.cardtext.grammar.lexicon import proper
from clixhall.cardtext.normalise import Sentence
from clixhall.cardtext.parser import PROPER
from clixhall.cardtext.syntax import Group, Noun, Occasion, On, Protects, X, the
from clixhall.effects.counters import MoveNamedToken, RemoveNamedToken
from clixhall.effects.measures import NAMED_TOKEN, Compare, Has, Measure
from clixhall.effects.selectors import AllOf
from clixhall.engine.nodes import Condition, Selector, Verb


@GRAMMAR.terminal("attachment", PROPER)
def attachment(sentence: Sentence, at: int) -> Iterator[tuple[int, str]]:
    """The name of something that the text says is attached, with or without "marker"."""
    if sentence.tokens[at].word == "the" or "ttach" not in sentence.source:
        return
    for end, name in proper(sentence, at):
        named = re.escape(str(name))
        if re.search(
            rf"[Aa]ttach the {named}( marker)?( to |\.| after)|{named}( marker)? (is |remains )?attached",
            sentence.source,
        ):
            yield end, NAMED_TOKEN + str(name)
            if sentence.words[end : end + 1] == ("marker",):
                yield end + 1, NAMED_TOKEN + str(name)


_ELSEWHERE = "[,] removing it from (anywhere else | any other [opposing] character ['s card])"


@rule("command", f"attach the <what:attachment> [to <who:object>] [{_ELSEWHERE}]")
@rule(
    "command",
    f"give <who:object> (a | the) (<what:token> | <what:attachment>) {_ELSEWHERE}",
    f"(place | put) (a | the) <what:token> on <who:holder> {_ELSEWHERE}",
)
def attach(what: str, who: Selector = X) -> Verb | None:
    return MoveNamedToken(who, what.removeprefix(NAMED_TOKEN)) if what != "tokens" else None


@rule("command", "remove the <what:attachment> [from (it | them | him | her)]")
def detach(what: str) -> Verb:
    return RemoveNamedToken(AllOf((Has(what, ">=", 1),)), what.removeprefix(NAMED_TOKEN), 0, None)


@rule("having", "the <what:attachment> [attached]", "the <what:token>")
def bears(what: str) -> Selector | None:
    return Has(what, ">=", 1) if what != "tokens" else None


@rule("condition", "the <what:attachment> (is | isn't $negative) attached [to <_:x> $own]")
def is_attached(what: str, negative: bool = False, own: bool = False) -> Condition:
    return Compare(Measure(X if own else AllOf(), what), *(("=", 0) if negative else (">=", 1)))


@rule("predicate", "(start | begin) the game with the <what:attachment>")
def begins_with(what: str) -> Verb:
    return at_the_start(MoveNamedToken(X, what.removeprefix(NAMED_TOKEN)))


@rule("sentence", "<_:x> (start | begin) the game without the <_:attachment>")
def begins_without() -> tuple[Verb, ...]:
    """Nothing is attached until an effect attaches it."""
    return (Protects(()),)


@rule("statement", "[the] <what:attachment> remains attached to <_:x> until <occasions>")
def remains_until(what: str, occasions: tuple[Occasion, ...]) -> Verb:
    return On(occasions, detach(what))


@rule("one_noun", "the <group>", cost=1)
def the_only_one(group: Group) -> Noun | None:
    """The bearer of a token."""
    is_singled_out = any(
        isinstance(part, Has) and part.what.startswith(NAMED_TOKEN) for part in group.filters
    )
    return the(group.selector) if is_singled_out and not group.among and not group.plural else None
