"""The few shapes in which the engine asks, and the answers to them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from clixhall.board.squares import Mask, Square, first_square, mask_of, square_name, squares
from clixhall.language import Message, say
from clixhall.model.records import Variant
from clixhall.model.state import FigureId, SideId

if TYPE_CHECKING:
    from clixhall.engine.game import Game

CHANCE = -1
"""The seat of a roll."""


class Answer(Variant):
    pass


class Pass(Answer):
    """Declines an optional decision."""


class EndTurn(Answer):
    pass


class Act(Answer):
    figure: FigureId
    action: str
    """An offer's key."""


class Route(Answer):
    to: Square
    via: tuple[Square, ...] = ()
    carry: tuple[FigureId, ...] = ()
    pick_up: Square | None = None
    put_down: Square | None = None
    turn: bool = False
    """An oblong base ends turned by a quarter, with its new top-left square in `to`."""


class Squares(Answer):
    squares: tuple[Square, ...]


class Figures(Answer):
    figures: tuple[FigureId, ...]


class Pick(Answer):
    option: str


class Shares(Answer):
    shares: tuple[tuple[FigureId, int], ...]


class Faces(Answer):
    faces: tuple[int, ...]


class Intervention(Answer):
    """Something that a player may do at any open decision, which is then asked again."""

    def refusal(self, game: "Game") -> Message | None:
        return None

    async def run(self, game: "Game") -> None:
        raise NotImplementedError


PASS = Pass()
WRONG_SHAPE = say("That does not answer what the game is asking.")


@dataclass(kw_only=True)
class Decision:
    seat: SideId
    purpose: str
    """What is being decided, in a plan's words where it has one: `to`, `targets`, `use`, `knockback`..."""
    prompt: Message
    figure: FigureId | None = None
    """The figure that is acting."""
    ability: str = ""
    optional: bool = False

    def refusal(self, answer: Answer) -> Message | None:
        """Why this answer is not legal. Changes nothing."""
        if isinstance(answer, Pass):
            return None if self.optional else say("This choice cannot be skipped.")
        return self._refusal(answer)

    def _refusal(self, answer: Answer) -> Message | None:
        raise NotImplementedError

    @property
    def default(self) -> Answer:
        """A legal answer that does as little as it can."""
        return PASS if self.optional else self._first()

    def _first(self) -> Answer:
        raise NotImplementedError

    @property
    def is_forced(self) -> bool:
        """Whether the default is the only legal answer, so that nobody need be asked."""
        return False


@dataclass(kw_only=True)
class ChooseFigures(Decision):
    options: tuple[FigureId, ...]
    least: int = 1
    most: int = 1
    why_not: Callable[[FigureId], Message | None] | None = None
    """Explains why a figure is not among the options."""
    together: Callable[[tuple[FigureId, ...]], Message | None] | None = None
    """Refuses options that are legal one by one but not together. Any single option passes."""

    def __post_init__(self) -> None:
        self.optional = self.optional or not self.options
        self.least = min(self.least, max(1, len(self.options)))

    def _refusal(self, answer: Answer) -> Message | None:
        if not isinstance(answer, Figures):
            return WRONG_SHAPE
        for figure in answer.figures:
            if figure not in self.options:
                return (self.why_not and self.why_not(figure)) or say("That figure cannot be chosen.")
        if len(set(answer.figures)) < len(answer.figures):
            return say("The same figure cannot be chosen twice.")
        if len(answer.figures) > self.most:
            return say("Choose at most {most}.", most=self.most)
        if len(answer.figures) < self.least:
            return say("Choose at least {least}.", least=self.least)
        return self.together(answer.figures) if self.together else None

    def _first(self) -> Answer:
        return Figures(self.options[: self.least])

    @property
    def is_forced(self) -> bool:
        return not self.options or (not self.optional and len(self.options) == self.least)


@dataclass(kw_only=True)
class ChooseSquares(Decision):
    """For a figure with a larger base, a square is its top-left one."""

    candidates: Mask
    test: Callable[[Square], Message | None] | None = None
    """Refuses some candidates, where finding them all would be slow."""
    most: int = 1
    opens: Callable[[Square], bool] | None = None
    """At least one square chosen must pass this, as one marker must be in line of fire."""
    touching: Callable[[Mask], Mask] | None = None
    """If given, the squares must be linked: this gives the neighbours of some."""
    subject: str | None = None
    """The figure, or the kind of piece, that is being placed."""
    suggested: Square | None = None
    why_not: Message | None = None

    def __post_init__(self) -> None:
        self.optional = self.optional or self._opening is None

    def accepts(self, at: Square) -> bool:
        return bool(self.candidates >> at & 1) and not (self.test and self.test(at))

    @cached_property
    def allowed(self) -> Mask:
        return mask_of(filter(self.accepts, squares(self.candidates))) if self.test else self.candidates

    @cached_property
    def _opening(self) -> Square | None:
        tried = squares(self.candidates)
        return next((at for at in tried if self.accepts(at) and (not self.opens or self.opens(at))), None)

    def _refusal(self, answer: Answer) -> Message | None:
        if not isinstance(answer, Squares) or not answer.squares:
            return WRONG_SHAPE
        chosen = mask_of(answer.squares)
        if len(answer.squares) > self.most:
            return say("Choose at most {most}.", most=self.most)
        if chosen.bit_count() < len(answer.squares):
            return say("The same square cannot be chosen twice.")
        for at in answer.squares:
            if not self.candidates >> at & 1:
                why = self.why_not or say("it is not open for this")
                return say("{square} cannot be chosen: {why}.", square=square_name(at), why=why)
            if self.test and (refusal := self.test(at)):
                return refusal
        if self.touching and not _are_linked(chosen, self.touching):
            return say("The squares must be adjacent to one another.")
        if self.opens and not any(map(self.opens, answer.squares)):
            return say("At least one of the squares must be in line of fire.")
        return None

    @property
    def default(self) -> Answer:
        return Squares((self.suggested,)) if self.suggested is not None else super().default

    def _first(self) -> Answer:
        assert self._opening is not None
        return Squares((self._opening,))

    @property
    def is_forced(self) -> bool:
        return self._opening is None or (not self.optional and self.candidates.bit_count() == 1)


def _are_linked(chosen: Mask, touching: Callable[[Mask], Mask]) -> bool:
    linked = 1 << first_square(chosen)
    while grown := touching(linked) & chosen & ~linked:
        linked |= grown
    return linked == chosen


@dataclass(frozen=True)
class Option:
    key: str
    label: Message
    figure: FigureId | None = None
    ability: str = ""
    squares: tuple[Square, ...] = ()
    """Where it is on the map, if anywhere."""
    chain: tuple[str, ...] = ()
    """For an optional effect, the abilities that grant it."""


@dataclass(kw_only=True)
class ChooseOption(Decision):
    options: tuple[Option, ...]
    why_not: Callable[[str], Message | None] | None = None

    def __post_init__(self) -> None:
        self.optional = self.optional or not self.options

    def _refusal(self, answer: Answer) -> Message | None:
        if not isinstance(answer, Pick):
            return WRONG_SHAPE
        if any(option.key == answer.option for option in self.options):
            return None
        why = self.why_not and self.why_not(answer.option)
        return why or say("“{option}” is not one of the choices.", option=answer.option[:40])

    def _first(self) -> Answer:
        return Pick(self.options[0].key)

    @property
    def is_forced(self) -> bool:
        return len(self.options) + self.optional == 1


@dataclass(kw_only=True)
class Split(Decision):
    total: int
    among: tuple[FigureId, ...]
    owed: FigureId | None = None
    """A figure that must get at least half."""

    def _refusal(self, answer: Answer) -> Message | None:
        if not isinstance(answer, Shares):
            return WRONG_SHAPE
        shares = dict(answer.shares)
        if len(shares) < len(answer.shares) or any(figure not in self.among for figure in shares):
            return say("Only the figures that were hit can share the damage, once each.")
        if sum(shares.values()) != self.total or any(share < 0 for share in shares.values()):
            return say("The shares must add up to {total}.", total=self.total)
        if self.owed and 2 * shares.get(self.owed, 0) < self.total:
            return say("At least half must go to the figure that provoked the attack.")
        return None

    def _first(self) -> Answer:
        return Shares(((self.owed or self.among[0], self.total),))


@dataclass(kw_only=True)
class Roll(Decision):
    """A decision for chance. Its purpose is the kind of roll."""

    roller: str
    dice: int
    against: str
    ordinal: int
    """How many such rolls this turn has had."""
    needs: int | None = None
    assumed: tuple[int, ...]
    """The faces that let a plan go ahead as its maker meant."""

    def _refusal(self, answer: Answer) -> Message | None:
        if not isinstance(answer, Faces) or len(answer.faces) != self.dice:
            return WRONG_SHAPE
        return None if all(1 <= face <= 6 for face in answer.faces) else WRONG_SHAPE

    def _first(self) -> Answer:
        return Faces(self.assumed)
