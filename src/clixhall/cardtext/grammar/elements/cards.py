"""Names of cards from outside the game: "a Guard bystander", "AB #004 Guard", "any Sword equipment"."""

import re
from collections.abc import Iterator

from clixhall.cardtext.grammar import GRAMMAR, rule
from clixhall.cardtext.grammar.lexicon import proper
from clixhall.cardtext.normalise import Sentence
from clixhall.cardtext.parser import ANY, OWN_NAME, PROPER
from clixhall.effects.elements.companions import Bystander, Construct, EquipmentOf, Unit, Wanted

_SET = re.compile(r"\[[^\[\]]{1,40}\]|[A-Z][A-Za-z0-9]{1,5}(?:: ?[A-Z0-9]{1,4})?(?= ?#)")
_NUMBER = re.compile(r"[a-z]{0,2}[0-9]{3}[a-z]?")
_COLOURS = ("green", "yellow", "red", "orange", "blue", "indigo", "violet", "white", "black")


def _is_bracketed(sentence: Sentence, at: int) -> bool:
    return sentence.source[: sentence.tokens[at].start].endswith("[")


@GRAMMAR.terminal("set_mark", ANY)
def set_mark(sentence: Sentence, at: int) -> Iterator[tuple[int, bool]]:
    """A set's symbol in brackets, or its abbreviation before a number."""
    if found := _SET.match(sentence.source, sentence.tokens[at].start - _is_bracketed(sentence, at)):
        yield at + sum(token.end <= found.end() for token in sentence.tokens[at:]), True


@GRAMMAR.terminal("collector", ANY)
def collector(sentence: Sentence, at: int) -> Iterator[tuple[int, str]]:
    if _NUMBER.fullmatch(word := sentence.tokens[at].word):
        yield at + 1, word


@GRAMMAR.terminal("card_name", PROPER, OWN_NAME)
def card_name(sentence: Sentence, at: int) -> Iterator[tuple[int, str]]:
    """Whether a card has this name is settled later, among the companions of the card being read."""
    for end, name in () if _is_bracketed(sentence, at) else proper(sentence, at):
        if (
            not {"bystander", "equipment", "construct", "max"} & set(sentence.words[at:end])
            and str(name).casefold() != "a"
        ):
            yield end, str(name)


@rule("numbered", "[<_:set_mark>] # <number:collector> <name:card_name>")
def numbered(number: str, name: str) -> Wanted:
    return Unit(name, number)


@rule(
    "figure_card",
    "<card:numbered>",
    "<name:card_name> bystander [token] [[as] (described | shown | printed) on [the back of] (this |"
    " the) card]",
)
def figure_card(card: Wanted | None = None, name: str = "") -> Wanted:
    return card or Bystander(name)


GRAMMAR.phrases("figure_card", {f"{colour} construct": Construct(colour) for colour in _COLOURS})


@rule("figure_cards", "<card:figure_card>", "<others:figure_cards> (, | [,] or) [a] <card:figure_card>")
def figure_cards(card: Wanted, others: tuple[Wanted, ...] = ()) -> tuple[Wanted, ...]:
    return (*others, card)


@rule(
    "gear",
    "[the | a] (<card:numbered> | [<_:set_mark>] <name:card_name> ~)",
    "any [1] <_:set_mark> <name:card_name>",
    "(any | a) [1] <family:card_name> equipment",
)
def gear(card: Wanted | None = None, name: str = "", family: str = "") -> Wanted:
    return card or (EquipmentOf(family) if family else Unit(name))


@rule("gears", "<card:gear>", "[either] <other:gear> or <card:gear>")
def gears(card: Wanted, other: Wanted | None = None) -> tuple[Wanted, ...]:
    return (other, card) if other else (card,)
