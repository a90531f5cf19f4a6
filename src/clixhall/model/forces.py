"""What players bring to a game, and the terms that they agree on."""

from clixhall.model.cards import Card, StartingLine, keyword_key
from clixhall.model.maps import GameMap
from clixhall.model.records import Node, Record


class Entry(Record):
    """One copy of a unit in a force."""

    card: Card
    line: int = 0
    """An index into the card's starting lines or, if it has none, its prices. Prices can repeat."""
    paid_texts: tuple[int, ...] = ()
    """The costed traits that were bought, as indexes into the card's texts."""
    assigned: tuple[Card, ...] = ()
    """Equipment, feats and attachments that start on this figure."""
    discount: int = 0
    """Points that card text takes off while the force is built."""
    note: str = ""

    @property
    def starting_line(self) -> StartingLine:
        if self.card.lines:
            return self.card.lines[self.line]
        return StartingLine(self.card.point_values[self.line] if self.card.point_values else 0)

    @property
    def own_points(self) -> int:
        return self.starting_line.points + sum(self.card.texts[index].points for index in self.paid_texts)

    @property
    def assigned_points(self) -> list[int]:
        """What each assigned card costs. The discount is the price of a piece of equipment that is free."""
        prices = [card.point_values[0] if card.point_values else 0 for card in self.assigned]
        free = [n for n, price in enumerate(prices) if price == self.discount]
        if free:
            prices[min(free, key=lambda n: self.assigned[n].type != "equipment")] = 0
        return prices

    @property
    def points(self) -> int:
        assigned = sum(card.point_values[0] for card in self.assigned if card.point_values)
        return self.own_points + assigned - self.discount


class Force(Record):
    name: str
    entries: tuple[Entry, ...]
    """The starting force: figures, special objects, equipment and other cards."""
    sideline: tuple[Entry, ...] = ()
    objects: tuple[str, ...] = ()
    """Standard objects and terrain markers: `light`, `heavy`, `immobile`, `hindering`, `blocking`..."""
    maps: tuple[GameMap, ...] = ()
    theme: str = ""
    """The keyword to be themed on, where several are open."""

    @property
    def points(self) -> int:
        return sum(entry.points for entry in self.entries)

    @property
    def figures(self) -> tuple[Entry, ...]:
        return tuple(entry for entry in self.entries if entry.card.is_figure)


def shared_keywords(cards: list[Card]) -> list[str]:
    """The keywords that all the cards have, in the first card's order. Card text may excuse a card."""
    cards = [card for card in cards if not card.detail("spares_theme")] or cards
    if not cards:
        return []
    return [
        word for word in cards[0].keywords if all(keyword_key(word) in card.keyword_set for card in cards)
    ]


class Setup(Record):
    """Everything that is fixed before a game starts. Side `n` plays `forces[n]`."""

    forces: tuple[Force, ...]
    rules: str = "2021"
    map: GameMap | None = None
    """None lets the players choose among their forces' maps, as the edition says."""
    build_total: int = 300
    teams: tuple[int, ...] = ()
    """A number for each side; sides with the same number are partners. Empty: each for itself."""
    first_player: int | None = None
    """None rolls for initiative."""
    round_limit: int | None = None
    actions: int | None = None
    """A fixed action total, instead of the one that the build total gives."""
    scenario: Node | None = None
