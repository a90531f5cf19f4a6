"""What is printed on a unit's base and card."""

import hashlib
import re
from enum import StrEnum
from functools import cached_property

from clixhall.board.squares import SINGLE, Base
from clixhall.model.powers import SLOT_OF, SLOTS, special
from clixhall.model.records import Record

SIZES = ("tiny", "standard", "giant", "colossal")
TINY, STANDARD, GIANT, COLOSSAL = range(4)

_SYMBOL_ABILITIES = {
    "wing": ("flight",),
    "dolphin": ("swim",),
    "transport_boot": ("transporter",),
    "transport_wing": ("flight", "transporter"),
    "transport_dolphin": ("swim", "transporter"),
    "boot": (),
    "fist": (),
    "shield": (),
    "starburst": (),
    "team": ("team_base",),
}

GENERIC_KEYWORDS = (
    "animal", "armor", "brute", "celebrity", "cosmic", "deity", "detective", "future", "herald", "kid",
    "martialartist", "monster", "mutant", "mystical", "past", "police", "politician", "psychic", "reporter",
    "robot", "ruler", "scientist", "soldier", "spy", "teen", "vehicle", "warrior",
)  # fmt: skip
"""Any other keyword is a named one."""


class Value(StrEnum):
    """The five combat values."""

    SPEED = "speed"
    ATTACK = "attack"
    DEFENSE = "defense"
    DAMAGE = "damage"
    RANGE = "range"


class Click(Record):
    """One position of a dial. A value is None where the dial prints something other than a number."""

    number: int
    speed: int | None
    attack: int | None
    defense: int | None
    damage: int | None
    powers: tuple[str, ...] = ()
    """Standard power ids, `special:<slot>` for a special power, and `stop`."""
    printed_number: int | None = None
    """The number on the click, where that differs from its position."""
    line: str = ""
    """The colour of a line before this click, if it has one; `start` for an ordinary starting line."""

    @property
    def is_normal(self) -> bool:
        return None not in (self.speed, self.attack, self.defense, self.damage)

    def power_in(self, slot: str) -> str | None:
        return next(
            (power for power in self.powers if SLOT_OF.get(power) == slot or power == special(slot)), None
        )


class Dial(Record):
    """The clicks that are not KO, in order. A missing number is a KO click."""

    clicks: tuple[Click, ...]
    name: str = ""

    @cached_property
    def by_number(self) -> dict[int, Click]:
        return {click.number: click for click in self.clicks}

    def last_from(self, number: int) -> int:
        """The last click before the first KO after this one."""
        while number + 1 in self.by_number:
            number += 1
        return number


class StartingLine(Record):
    points: int
    click: int = 1
    dial: int = 0


class CardText(Record):
    """One trait, special power or other paragraph of a card."""

    text: str
    name: str = ""
    type: str = "trait"
    """A slot for a special power; else `trait`, `costed_trait`, `rally_trait`, `equipment` and so on."""
    points: int = 0
    """The price of a costed trait."""
    plot_points: int | str | None = None
    rally_die: int | None = None
    rally_type: str = ""
    reading: str = ""
    """An effect tree in the readings notation, which is used instead of reading the words."""

    @property
    def is_special_power(self) -> bool:
        return self.type in SLOTS

    @cached_property
    def digest(self) -> str:
        """Names the wording, whatever its spacing."""
        return hashlib.sha256(" ".join(self.text.split()).encode("utf-8", "replace")).hexdigest()[:16]


class Card(Record):
    """A unit: a character, bystander, object, piece of equipment or any other card."""

    id: str
    name: str
    type: str = "character"
    set_id: str = ""
    number: str = ""
    rarity: str = ""
    real_name: str = ""
    point_values: tuple[int, ...] = ()
    """Every price printed, highest first. Those that a figure can be fielded at are in `lines`."""
    lines: tuple[StartingLine, ...] = ()
    dials: tuple[Dial, ...] = ()
    """One for almost every figure. Several are spent in order."""
    dial_size: int = 12
    range: int = 0
    bolts: int = 1
    base: Base = SINGLE
    symbols: tuple[str, str, str, str] = ("boot", "fist", "shield", "starburst")
    keyphrases: tuple[str, ...] = ()
    """Ids such as `move:elevated`, `target:hindering`, `passenger:2`, `indestructible` or `equip_any`."""
    teams: tuple[str, ...] = ()
    keywords: tuple[str, ...] = ()
    properties: tuple[str, ...] = ()
    """`unique`, `prime`, `title`, `captain`, `sidekick` and the like."""
    texts: tuple[CardText, ...] = ()
    details: tuple[tuple[str, str], ...] = ()
    """What only some kinds of unit have: `object_size`, `object_type`, `bystander_type`, `map`..."""
    notes: tuple[str, ...] = ()
    """What is odd about the data, for players to see."""
    companions: tuple["Card", ...] = ()
    """The bystanders and objects that its text may generate."""

    def __hash__(self) -> int:
        return hash(self.id)

    @cached_property
    def size(self) -> int:
        """An index into SIZES."""
        return SIZES.index(self.symbols[3]) if self.symbols[3] in SIZES else STANDARD

    @cached_property
    def innate(self) -> tuple[str, ...]:
        """The ids of the abilities that its symbols and keyphrases give."""
        from_symbols = (each for symbol in self.symbols for each in _SYMBOL_ABILITIES.get(symbol, (symbol,)))
        return tuple(dict.fromkeys((*from_symbols, *self.keyphrases)))

    @cached_property
    def keyword_set(self) -> frozenset[str]:
        return frozenset(map(keyword_key, self.keywords))

    @property
    def is_figure(self) -> bool:
        return self.type in ("character", "bystander") and bool(self.dials)

    @cached_property
    def required_powers(self) -> tuple[tuple[str, ...], ...]:
        """The sets of standard powers that meet a feat's prerequisite, which is the first of its texts.

        Empty if it has none, or if that asks for something else.
        """
        if self.type != "feat" or len(self.texts) < 2:
            return ()
        words = " ".join(re.findall(r"[a-z]+", self.texts[0].text.lower()))
        choices = [[power.replace(" ", "_") for power in each.split(" and ")] for each in words.split(" or ")]
        return (
            tuple(map(tuple, choices)) if all(power in SLOT_OF for each in choices for power in each) else ()
        )

    @property
    def effect_texts(self) -> tuple[CardText, ...]:
        """All its texts but a feat's prerequisite."""
        return self.texts[1:] if self.type == "feat" and len(self.texts) > 1 else self.texts

    def detail(self, name: str) -> str:
        return dict(self.details).get(name, "")


def keyword_key(keyword: str) -> str:
    """A keyword as it is compared: without case, spaces or punctuation."""
    return "".join(letter for letter in keyword.casefold() if letter.isalnum())
