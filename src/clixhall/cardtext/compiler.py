"""The compiler's entry points."""

from functools import lru_cache

from clixhall.cardtext import entries
from clixhall.cardtext.checks import check_in_text
from clixhall.cardtext.names import as_named
from clixhall.cardtext.reading import Obstacle, Passage, passages
from clixhall.cardtext.readings import written
from clixhall.cardtext.results import Compiled, Status
from clixhall.cardtext.syntax import Unread
from clixhall.effects.english import paragraph
from clixhall.effects.trees import find
from clixhall.engine.hooks import Grant
from clixhall.model.cards import Card, CardText
from clixhall.model.powers import CLASSIC_TEAM_ABILITIES, TEAM_ABILITIES


@lru_cache(maxsize=20_000)
def by_grammar(name: str, text: CardText) -> tuple[Passage, ...]:
    return tuple(passages(text.text, name, text.name, text.digest, text.is_special_power))


def _fitted(card: Card, text: CardText, part: Passage) -> Passage:
    def granted() -> set[str]:
        return {each.ability for one in by_grammar(card.name, text) for each in find(one.effects, Grant)}

    try:
        check_in_text(part.effects, text.text, granted)
        return part._replace(effects=as_named(card, text, entries.fit_clause(card, text, part.effects)))
    except Unread as reason:
        return Passage(unread=part.unread or text.text, obstacles=(Obstacle(f"({reason})", text.text),))


def passages_of(card: Card, text: CardText) -> tuple[Passage, ...]:
    """A text's passages as the grammar reads them on this card, with what its entry adds."""
    if effects := entries.without_prose(card, text):
        return (Passage(effects),)
    parts = tuple(_fitted(card, text, part) for part in by_grammar(card.name, text))
    try:
        if entries.is_plot_ability(text) and not any(part.unread for part in parts):
            return (
                Passage(
                    entries.fit_text(card, text, tuple(effect for part in parts for effect in part.effects))
                ),
            )
        added = entries.fit_text(card, text, ())
    except Unread as reason:
        obstacles = tuple(each for part in parts for each in part.obstacles)
        return (Passage(unread=text.text, obstacles=obstacles or (Obstacle(f"({reason})", text.text),)),)
    return (*parts, Passage(added)) if added else parts


def _by_its_words(card: Card, text: CardText) -> Compiled:
    parts = passages_of(card, text)
    understood = tuple(effect for part in parts if not part.unread for effect in part.effects)
    unread = tuple(part.unread for part in parts if part.unread) if parts else (text.text,)
    protected = (power for part in parts for power in part.protected)
    against = entries.protection(understood, protected)
    status = Status.BY_HAND if not understood else Status.PARTLY if unread else Status.AUTOMATIC
    effects = tuple(effect for part in parts for effect in part.effects)
    return Compiled(status, paragraph(understood, against), effects, unread, against)


@lru_cache(maxsize=30_000)
def read(card: Card, text: CardText) -> Compiled:
    """What is understood of one of a card's texts. It never raises, and is remembered.

    The text's own reading comes first, then the grammar if it reads every word, then a shipped reading.
    """
    if text.reading and (own := written(card, text)):
        return own
    compiled = _by_its_words(card, text)
    return compiled if compiled.status is Status.AUTOMATIC else written(card, text) or compiled


def forget() -> None:
    """Drop the texts that are remembered."""
    read.cache_clear()
    by_grammar.cache_clear()


def has_known_marks(card: Card) -> bool:
    return "team_base" not in card.innate and all(
        team in TEAM_ABILITIES + CLASSIC_TEAM_ABILITIES for team in card.teams
    )


def is_automatic(card: Card) -> bool:
    """Whether all of a card's texts, team abilities and symbols are enforced."""
    return has_known_marks(card) and all(read(card, text).status is Status.AUTOMATIC for text in card.texts)
