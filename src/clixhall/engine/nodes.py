"""The kinds of node in an effect tree, and the context that a tree is read in."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from types import MappingProxyType
from typing import TYPE_CHECKING, NamedTuple

from clixhall.board.squares import Mask
from clixhall.engine.terms import Cost
from clixhall.language import Message, say
from clixhall.model.events import Cause
from clixhall.model.records import Node, Record
from clixhall.model.state import Figure, FigureId

if TYPE_CHECKING:
    from clixhall.engine.frames import ActionFrame, Attack
    from clixhall.engine.game import Game


class Selector(Node):
    """Picks out figures."""

    def matches(self, game: "Game", ctx: "Context", figure: Figure) -> bool:
        raise NotImplementedError

    def refusal(self, game: "Game", ctx: "Context", figure: Figure) -> Message | None:
        """Why a figure does not match, for a player who chose it."""
        return (
            None
            if self.matches(game, ctx, figure)
            else say("{name} cannot be chosen for this.", name=figure.name)
        )

    def select(self, game: "Game", ctx: "Context") -> list[Figure]:
        return [figure for figure in game.on_map() if self.matches(game, ctx, figure)]


class Condition(Node):
    def holds(self, game: "Game", ctx: "Context") -> bool:
        raise NotImplementedError


class Amount(Node):
    def value(self, game: "Game", ctx: "Context") -> int:
        raise NotImplementedError


def amount_of(amount: int | Amount, game: "Game", ctx: "Context") -> int:
    return amount if isinstance(amount, int) else amount.value(game, ctx)


class Area(Node):
    """Picks out squares."""

    def mask(self, game: "Game", ctx: "Context") -> Mask:
        raise NotImplementedError


class Verb(Node):
    """Something that happens. It may ask and roll."""

    def obstacle(self, game: "Game", ctx: "Context") -> Message | None:
        """Why it cannot even start. Such an action is refused, and such an option is not offered."""
        return None

    async def run(self, game: "Game", ctx: "Context") -> None:
        raise NotImplementedError


class Effect(Node):
    """Something that stands for as long as its ability can be used. The kinds are in `hooks`."""


class Limit(Record):
    times: int = 1
    per: str = "turn"
    """`attack`, `action`, `turn`, `round` (since its side's turn last began), `game` or `click`."""
    key: str = ""
    """Effects with one key share their uses. By default each has its own."""
    for_side: bool = False
    """The uses are shared by the whole side."""


class Changes(Record):
    """How one grant of a power differs from the power as the edition prints it."""

    cost: Cost | None = None
    succeeds_on: int | None = None
    only_target: Selector | None = None
    range: int | None = None
    minimum_range: int | None = None
    needs_no_sight: bool = False
    markers: int | None = None
    during: tuple[Effect, ...] = ()
    """Further effects that hold while the power's action is under way."""
    payment: Verb | None = None
    limit: Limit | None = None
    again: bool = False
    """A use of its own, on top of the one a turn that the power allows."""
    reaction: Verb | None = None
    """What an interrupt or a trigger does in place of its usual effect."""


UNCHANGED = Changes()

Bound = Mapping[str, tuple[FigureId, ...]]


@dataclass(slots=True)
class Context:
    """Who has an effect, where it comes from, and what its words refer to so far."""

    me: FigureId
    source: FigureId
    """Whose ability it is. Differs from `me` for what an aura or a lasting effect gives."""
    chain: tuple[str, ...] = ()
    """The abilities that grant it, outermost first."""
    key: str = ""
    """Names the hook, the same for every copy of its ability."""
    changes: Changes = UNCHANGED
    figures: Bound = field(default_factory=dict)
    numbers: Mapping[str, int] = field(default_factory=dict)
    words: Mapping[str, str] = field(default_factory=dict)
    attack: "Attack | None" = None
    """The attack that it is about, which outlives the attack itself for an after-resolutions effect."""
    actions: "tuple[ActionFrame, ...]" = ()
    """Likewise, the actions that were under way when an after-resolutions effect was set off."""
    replaces_damage: bool = False
    """It runs instead of an attack's normal damage, so what it deals is that attack's damage."""

    @property
    def ability(self) -> str:
        return self.chain[-1] if self.chain else ""

    @property
    def cause(self) -> Cause:
        return Cause(self.source, self.ability)

    def bind(self, name: str, *figures: FigureId) -> None:
        self.figures = {**self.figures, name: figures}

    def bind_number(self, name: str, number: int) -> None:
        self.numbers = {**self.numbers, name: number}

    def bind_word(self, name: str, word: str) -> None:
        self.words = {**self.words, name: word}


class About(NamedTuple):
    """What a query or a moment binds for the hooks that answer it."""

    figures: Bound = MappingProxyType({})
    numbers: Mapping[str, int] = MappingProxyType({})
    words: Mapping[str, str] = MappingProxyType({})


NOTHING = About()


def other(*figures: FigureId | None) -> About:
    return About({"other": tuple(filter(None, figures))})
