"""What card text changes in building a force: keywords, costs and limits."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from clixhall.cardtext import read
from clixhall.editions import ruleset
from clixhall.effects.elements.building import (
    BorrowKeywords,
    BuildingRule,
    CopyLimit,
    LendKeyword,
    SparesTheme,
)
from clixhall.effects.elements.equipment import Equip
from clixhall.effects.trees import find
from clixhall.engine.abilities import TextEffects
from clixhall.engine.game import Game
from clixhall.engine.hooks import When
from clixhall.engine.nodes import Context
from clixhall.engine.setting_up import figure_of
from clixhall.engine.terms import Moment
from clixhall.language import Message, say
from clixhall.library.formats import figure_id
from clixhall.model.cards import Card, keyword_key
from clixhall.model.forces import Entry, Force, Setup, shared_keywords
from clixhall.model.records import Node
from clixhall.model.state import FigureId, GameState, Side, Zone

_SPARES = ("spares_theme", "yes")


def _effects(entry: Entry) -> list[Node]:
    """What its traits do; a costed one only if it is paid for."""
    texts = enumerate(entry.card.texts)
    traits = (text for n, text in texts if text.type == "trait" or n in entry.paid_texts)
    return [effect for text in traits for effect in read(entry.card, text).effects]


def prepared(force: Force) -> Force:
    """The force with its cards' own rules applied. Applying them again changes nothing."""
    entries = _with_keywords(force)
    return replace(
        force,
        entries=tuple(replace(each, discount=_discount(each)) if each.assigned else each for each in entries),
    )


def _discount(entry: Entry) -> int:
    """Equipment that a character may start the game with costs nothing (2026 rules 25.2)."""
    starts = [
        each for each in _effects(entry) if isinstance(each, When) and each.moment is Moment.GAME_BEGINS
    ]
    wanted = [each for equip in find(tuple(starts), Equip) for each in equip.cards]
    free = (card for card in entry.assigned if card.point_values and any(each.fits(card) for each in wanted))
    return max((card.point_values[0] for card in free), default=entry.discount)


def _adding(card: Card, keywords: tuple[str, ...]) -> Card:
    new = tuple(word for word in keywords if keyword_key(word) not in card.keyword_set)
    return replace(card, keywords=card.keywords + new) if new else card


def _with_keywords(force: Force) -> list[Entry]:
    entries = {FigureId(str(n)): entry for n, entry in enumerate(force.entries)}
    figures = {
        key: figure_of(entry, key, 0, Zone.MAP) for key, entry in entries.items() if entry.card.is_figure
    }
    rules = [
        (key, each) for key in figures for each in _effects(entries[key]) if isinstance(each, BuildingRule)
    ]
    if not rules:
        return list(force.entries)
    state = GameState(Setup((force,)), sides=(Side(force.name, 0),), figures=figures)
    game = Game(state, ruleset(state.setup.rules), lambda card, text: TextEffects())
    cards = {key: figure.card for key, figure in figures.items()}
    for key, rule in rules:
        if isinstance(rule, LendKeyword):
            for figure in rule.who.select(game, Context(key, key)):
                cards[figure.id] = _adding(cards[figure.id], (rule.keyword,))
    for key, rule in rules:
        if isinstance(rule, BorrowKeywords):
            lenders = [cards[each.id] for each in rule.of.select(game, Context(key, key))]
            cards[key] = _adding(
                cards[key],
                _best_keywords(lenders, [cards[each] for each in cards if each != key], force.theme),
            )
    for key, rule in rules:
        if isinstance(rule, SparesTheme) and (not rule.beside or rule.beside.select(game, Context(key, key))):
            sparers = [each for each, other in rules if isinstance(other, SparesTheme)]
            rest = [card for each, card in cards.items() if each not in sparers]
            cards[key] = _sparing(cards[key], rule.keyword, rest)
    return [replace(entry, card=cards.get(key, entry.card)) for key, entry in entries.items()]


def _sparing(card: Card, keyword: str, rest: list[Card]) -> Card:
    is_spared = not keyword or all(keyword_key(keyword) in each.keyword_set for each in rest)
    return (
        replace(card, details=(*card.details, _SPARES)) if is_spared and _SPARES not in card.details else card
    )


def _best_keywords(lenders: list[Card], others: list[Card], theme: str) -> tuple[str, ...]:
    """Those of the lender with the theme that is asked for; failing that, with most that the others share."""
    shared = set(map(keyword_key, shared_keywords(others)))
    best = max(
        lenders,
        key=lambda card: (keyword_key(theme) in card.keyword_set, len(shared & card.keyword_set)),
        default=None,
    )
    return best.keywords if best else ()


def card_breaches(force: Force) -> Iterator[Message]:
    copies = Counter(figure_id(entry.card) for entry in force.figures)
    shared = [
        name for name, count in Counter(entry.card.name for entry in force.figures).items() if count > 1
    ]
    for entry in force.figures:
        card = entry.card
        if shared and "team_up" in card.properties:
            yield say(
                "{name} is a team-up card, so no two characters may share a name; this has more than one"
                " {shared}.",
                name=card.name,
                shared=shared[0],
            )
        for rule in _effects(entry) if copies[figure_id(card)] > 1 else ():
            if isinstance(rule, CopyLimit) and copies[figure_id(card)] > rule.most:
                yield say(
                    "A team may have {limit} copies of {name}; this has {count}.",
                    limit=rule.most,
                    name=card.name,
                    count=copies[figure_id(card)],
                )
