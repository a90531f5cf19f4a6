"""Keywords, tokens and characters that a text names, where its spelling would match nothing or too much."""

import re
from dataclasses import replace
from itertools import combinations

from clixhall.cardtext import spelling
from clixhall.cardtext.normalise import is_a_slip, is_nearly, sentences
from clixhall.cardtext.syntax import Unread
from clixhall.effects.counters import GiveNamedToken, RemoveNamedToken
from clixhall.effects.elements.building import LendKeyword
from clixhall.effects.measures import NAMED_TOKEN
from clixhall.effects.qualities import Called, OnTheme
from clixhall.effects.selectors import HasKeyword
from clixhall.effects.trees import rewrite, walk
from clixhall.engine.nodes import Effect
from clixhall.model.cards import Card, CardText, keyword_key


def as_named(card: Card, text: CardText, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """The effects with misspelt names mended. Raises Unread where a name could be either of two."""
    mended: dict[object, object] = {}
    tokens = set()
    for part in walk(effects):
        if isinstance(part, str):
            if part.startswith(NAMED_TOKEN):
                tokens.add(part.removeprefix(NAMED_TOKEN))
        elif isinstance(part, GiveNamedToken | RemoveNamedToken):
            tokens.add(part.name)
        elif isinstance(part, HasKeyword | OnTheme | LendKeyword) and part.keyword in spelling.KEYWORDS:
            mended[part] = replace(part, keyword=spelling.KEYWORDS[part.keyword])
        elif isinstance(part, HasKeyword) and (meant := _own_keyword(card, part.keyword)):
            mended[part] = HasKeyword(meant)
        elif isinstance(part, Called) and part.name in spelling.NAMES:
            mended[part] = replace(part, name=spelling.NAMES[part.name])
    if any(is_a_slip(*pair) for pair in combinations(tokens, 2)):
        raise Unread("a token that is spelt in two ways")
    if effects and _may_mean_a_companion(card, text):
        raise Unread("a name that could be the character or its bystander")
    return rewrite(effects, lambda part: mended.get(part, part)) if mended else effects


def _own_keyword(card: Card, keyword: str) -> str | None:
    """The keyword of the card itself that a long one misses by one letter."""
    wanted, own = keyword_key(keyword), {keyword_key(each): each for each in card.keywords}
    if len(wanted) < 8 or wanted in own:
        return None
    return next((own[key] for key in own if is_nearly(wanted, key) or wanted + "s" == key), None)


def _may_mean_a_companion(card: Card, text: CardText) -> bool:
    """On the card of "Snake Queen", a bare "Snake" is as likely her bystander as a short form of her name."""
    for name in (each.name for each in card.companions if each.type == "bystander"):
        if name == card.name or name not in card.name:
            continue
        for sentence in sentences(text.text, card.name):
            for at, token in enumerate(sentence.tokens):
                meant = sentence.printed(at, at + max(token.own_name)) if token.own_name else ""
                is_inside = re.search(re.escape(card.name) + "$", text.text[: token.start + len(name)])
                if meant == name and not is_inside:
                    return True
    return False
