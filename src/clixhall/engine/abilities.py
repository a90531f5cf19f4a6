"""Abilities, and the kit of hooks that a card's click unfolds to."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from clixhall.engine.hooks import Grant, GrantNamed, Hook, OnSideline, Others, Shorthand, Usable, When, While
from clixhall.engine.nodes import UNCHANGED, Changes, Condition, Context, Effect, Selector
from clixhall.language import Message
from clixhall.language.messages import verbatim
from clixhall.model.cards import Card, CardText
from clixhall.model.powers import SLOT_OF


@dataclass(frozen=True)
class Ability:
    id: str
    name: Message
    summary: Message
    """What it does, in our own words."""
    effects: tuple[Effect, ...] = ()
    kind: str = "power"
    """`power`, `special`, `trait`, `team`, `keyphrase`, `combat`, `movement`, `targeting` or `rule`."""
    protected: tuple[str, ...] = ()
    """The powers that cannot switch it off, nor what it grants."""
    slot: str = ""
    """For a special power, where on the dial it shows."""
    comes_with: tuple[str, ...] = ()
    """The abilities that the same symbol gives. Each is switched off apart from it."""


class TextEffects(NamedTuple):
    effects: tuple[Effect, ...] = ()
    protected: tuple[str, ...] = ()


TextReader = Callable[[Card, CardText], TextEffects]
"""Gives what is understood of a card's text. The engine itself reads no words."""

Catalogue = Callable[[str], Ability | None]


def text_id(text: CardText) -> str:
    return "text:" + text.digest


def possessed(ability: str) -> str:
    """What a figure can use while a text says that it possesses an ability."""
    return "possessed:" + ability


def text_ability(card: Card, text: CardText, read: TextReader) -> Ability:
    effects, protected = read(card, text)
    kind, slot = ("special", text.type) if text.is_special_power else ("trait", "")
    return Ability(
        text_id(text), verbatim(text.name or card.name), verbatim(text.text), effects, kind, protected, slot
    )


class Link(NamedTuple):
    """An ability on the way to a hook, which must not be switched off."""

    deny_points: tuple[str, ...]
    protected: frozenset[str]
    is_possessed: bool


Gate = Link | Condition | Selector
"""What stands between a figure and a hook: an ability, a `While`, or an `Others` that changes the holder."""


class Entry(NamedTuple):
    """A hook that a figure may have, with all that has to hold for it."""

    hook: Hook
    key: str
    gates: tuple[Gate, ...]
    chain: tuple[str, ...]
    changes: Changes
    deny_points: frozenset[str]
    is_plain: bool
    """Its gates are all abilities."""
    is_broadcast: bool
    """It listens to other figures than its holder."""
    origin: Context | None = None
    """The effect that gave it, if it is not from the figure's own card."""


@dataclass(slots=True)
class Kit:
    near: dict[str, tuple[Entry, ...]] = field(default_factory=dict)
    """By point, the entries that concern only the figure itself."""
    far: dict[str, tuple[Entry, ...]] = field(default_factory=dict)
    denies: tuple[str, ...] = ()

    def plus(self, other: "Kit") -> "Kit":
        return Kit(_merged(self.near, other.near), _merged(self.far, other.far), self.denies + other.denies)


def _merged(
    one: dict[str, tuple[Entry, ...]], other: dict[str, tuple[Entry, ...]]
) -> dict[str, tuple[Entry, ...]]:
    return one | {point: one.get(point, ()) + entries for point, entries in other.items()} if other else one


class _Trail(NamedTuple):
    gates: tuple[Gate, ...]
    chain: tuple[str, ...]
    changes: Changes
    protected: frozenset[str]
    prefix: str
    is_live: bool


class KitBuilder:
    """Unfolds abilities and effects, through all that they grant, into entries."""

    def __init__(
        self, catalogue: Catalogue, *, on_map: bool = True, origin: Context | None = None, copy: str = ""
    ) -> None:
        """`copy` is added to the keys, so that the hooks count apart from the same ones of another copy."""
        self.kit, self._copy = Kit(), copy
        self._catalogue, self._on_map, self._origin = catalogue, on_map, origin
        self._words: Mapping[str, str] = origin.words if origin else {}

    def add_ability(self, ability: Ability, gates: tuple[Gate, ...] = ()) -> None:
        self._enter(ability, _Trail(gates, (), UNCHANGED, frozenset(), "", self._on_map), UNCHANGED)

    def add_effects(self, effects: Iterable[Effect], prefix: str, gates: tuple[Gate, ...] = ()) -> None:
        chain = self._origin.chain if self._origin else ()
        self._unfold(effects, _Trail(gates, chain, UNCHANGED, frozenset(), prefix, self._on_map))

    def _enter(self, ability: Ability, trail: _Trail, changes: Changes, is_possessed: bool = False) -> None:
        for companion in ability.comes_with:
            self._grant(companion, trail, changes, is_possessed)
        protected = trail.protected | frozenset(ability.protected)
        gates = trail.gates
        if ability.kind != "rule":
            slot = ability.slot or SLOT_OF.get(ability.id)
            points = (f"deny:{ability.id}", f"deny:kind:{ability.kind}", f"deny:slot:{slot}", "deny:*")
            gates += (Link(points, protected, is_possessed or not trail.chain),)
        trail = _Trail(gates, (*trail.chain, ability.id), changes, protected, ability.id, trail.is_live)
        self._unfold((Usable(ability.id), *ability.effects), trail)
        if is_possessed:
            self._unfold((Usable(possessed(ability.id)),), trail)

    def _unfold(self, effects: Iterable[Effect], trail: _Trail) -> None:
        for number, effect in enumerate(effects):
            here = trail._replace(prefix=f"{trail.prefix}.{number}")
            match effect:
                case Grant(granted, changes):
                    self._grant(granted, here, changes, effect.is_possessed)
                case GrantNamed(word):
                    for granted in self._words.get(word, "").split():
                        self._grant(granted, here, UNCHANGED)
                case While(gate, inner):
                    self._unfold(inner, here._replace(gates=(*here.gates, gate)))
                case Others(who, inner):
                    self._unfold(inner, here._replace(gates=(*here.gates, who)))
                case OnSideline(inner):
                    self._unfold(inner, here._replace(is_live=not self._on_map))
                case Shorthand():
                    self._unfold(effect.unfolded(), here)
                case Hook() if here.is_live:
                    self._add(effect, here)

    def _grant(self, granted: str, trail: _Trail, changes: Changes, is_possessed: bool = False) -> None:
        own_chain = trail.chain[len(self._origin.chain) if self._origin else 0 :]
        if granted not in own_chain and (ability := self._catalogue(granted)):
            self._enter(ability, trail, changes, is_possessed)

    def _add(self, hook: Hook, trail: _Trail) -> None:
        links = [gate for gate in trail.gates if isinstance(gate, Link)]
        is_broadcast = isinstance(hook, When) and hook.who is not None
        entry = Entry(
            hook,
            trail.prefix + self._copy,
            trail.gates,
            trail.chain,
            trail.changes,
            frozenset(point for link in links for point in link.deny_points),
            len(links) == len(trail.gates),
            is_broadcast,
            self._origin,
        )
        is_far = is_broadcast or any(isinstance(gate, Selector) for gate in trail.gates)
        table, point = self.kit.far if is_far else self.kit.near, hook.point
        table[point] = (*table.get(point, ()), entry)
        if point.startswith("deny:"):
            self.kit.denies += (point,)
