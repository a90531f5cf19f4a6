"""The compiler's entry points."""

from functools import lru_cache

from clixhall.cardtext.reading import Passage, passages
from clixhall.cardtext.results import Compiled, Status
from clixhall.effects.english import paragraph
from clixhall.effects.trees import find
from clixhall.engine.hooks import Grant
from clixhall.engine.terms import Key
from clixhall.model.cards import Card, CardText
from clixhall.model.powers import CLASSIC_TEAM_ABILITIES, TEAM_ABILITIES


@lru_cache(maxsize=20_000)
def by_grammar(name: str, text: CardText) -> tuple[Passage, ...]:
    return tuple(passages(text.text, name, text.name, text.digest))


@lru_cache(maxsize=20_000)
def _compiled(name: str, text: CardText) -> Compiled:
    parts = by_grammar(name, text)
    understood = tuple(effect for part in parts if not part.unread for effect in part.effects)
    unread = tuple(part.unread for part in parts if part.unread) if parts else (text.text,)
    protected = [power for part in parts for power in part.protected]
    if Grant(Key.STOP.value) in find(understood, Grant):
        protected += ("outwit", "pulse_wave")
    against = tuple(dict.fromkeys(protected))
    status = Status.BY_HAND if not understood else Status.PARTLY if unread else Status.AUTOMATIC
    effects = tuple(effect for part in parts for effect in part.effects)
    return Compiled(status, paragraph(understood, against), effects, unread, against)


def read(card: Card, text: CardText) -> Compiled:
    """What is understood of one of a card's texts. It never raises, and is remembered."""
    return _compiled(card.name, text)


def has_known_marks(card: Card) -> bool:
    return "team_base" not in card.innate and all(
        team in TEAM_ABILITIES + CLASSIC_TEAM_ABILITIES for team in card.teams
    )


def is_automatic(card: Card) -> bool:
    """Whether all of a card's texts, team abilities and symbols are enforced."""
    return has_known_marks(card) and all(read(card, text).status is Status.AUTOMATIC for text in card.texts)
