"""How much of some cards' text is enforced, and which unread constructs stand in the way of most."""

import hashlib
from collections import Counter
from collections.abc import Iterable, MutableMapping
from dataclasses import dataclass, fields

from clixhall.cardtext.compiler import has_known_marks, passages_of, read
from clixhall.cardtext.results import Status
from clixhall.model.cards import Card, CardText

Verdict = list[str]
"""A text's status, `reading` or `grammar`, and then the constructs that stop it, as JSON can hold them."""


@dataclass
class Tally:
    characters: int = 0
    characters_automated: int = 0
    texts: int = 0
    texts_automated: int = 0
    texts_by_reading: int = 0
    texts_partly: int = 0

    def add(self, card: Card, verdicts: list[Verdict]) -> None:
        automatic = [each for each in verdicts if each[0] == Status.AUTOMATIC]
        self.characters += 1
        self.characters_automated += len(automatic) == len(verdicts) and has_known_marks(card)
        self.texts += len(verdicts)
        self.texts_automated += len(automatic)
        self.texts_by_reading += sum(each[1] == "reading" for each in automatic)
        self.texts_partly += sum(each[0] == Status.PARTLY for each in verdicts)

    def as_json(self) -> dict[str, int]:
        return {each.name: getattr(self, each.name) for each in fields(self)}


def _verdict(card: Card, text: CardText) -> Verdict:
    compiled = read(card, text)
    parts = () if compiled.status is Status.AUTOMATIC else passages_of(card, text)
    obstacles = dict.fromkeys(obstacle.construct for part in parts for obstacle in part.obstacles)
    return [compiled.status.value, "reading" if compiled.by_reading else "grammar", *obstacles]


def verdicts(card: Card, known: MutableMapping[str, list[Verdict]]) -> list[Verdict]:
    """One for each text. `known` remembers them by all that they depend on but the compiler's version."""
    companions = [(each.id, each.name, each.texts) for each in card.companions]
    described = repr((card.name, card.type, card.properties, card.texts, companions))
    key = hashlib.sha256(described.encode("utf-8", "replace")).hexdigest()[:20]
    if key not in known:
        known[key] = [_verdict(card, text) for text in card.texts]
    return known[key]


def work_list(found: Iterable[Verdict], most: int) -> list[tuple[str, int]]:
    """The constructs that are the only obstacle in the most texts."""
    return Counter(each[2] for each in found if len(each) == 3).most_common(most)
