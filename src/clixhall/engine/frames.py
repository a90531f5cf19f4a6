"""What is under way. Queries read these frames and interrupts edit them; a checkpoint has none."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from clixhall.board.squares import Mask, Square
from clixhall.engine.nodes import Context, Verb
from clixhall.engine.terms import AttackKind, Cost, DamageKind
from clixhall.model.state import Figure, FigureId, Piece, SideId

if TYPE_CHECKING:
    from clixhall.engine.lookup import Active


@dataclass(slots=True)
class ActionFrame:
    figure: FigureId
    name: str
    cost: Cost
    ctx: Context
    start: Square
    """Where the figure stood when it began."""
    is_nested: bool = False
    path: list[Square] = field(default_factory=list)
    """That of its latest move."""
    trail: Mask = 0
    """The squares that its moves have entered."""
    was_stopped: bool = False
    """Whether a foe or the terrain ended that move."""
    weapon: Piece | None = None
    """The object being thrown."""
    broke_from: list[FigureId] = field(default_factory=list)
    has_done_something: bool = False
    was_turned_away: bool = False
    gives_token: bool = True


@dataclass(slots=True)
class Attack:
    attacker: FigureId
    kind: AttackKind
    ability: str = ""
    is_destroying: bool = False
    """A destroy action, which some modifiers treat like an attack."""
    deals_damage: bool = True
    using: list[str] = field(default_factory=list)
    """The attacker's abilities that made the attack or were chosen for it."""
    targets: list[FigureId] = field(default_factory=list)
    splashed: list[FigureId] = field(default_factory=list)
    """The targets that no line of fire was drawn to."""
    hardest: int = 0
    """The total of the dice that hits every target."""
    faces: tuple[int, ...] = ()
    is_critical_hit: bool = False
    is_critical_miss: bool = False
    hit: list[FigureId] = field(default_factory=list)
    evaded: list[FigureId] = field(default_factory=list)
    instead: tuple[Verb, Context] | None = None
    """What happens instead of normal damage. There is one slot."""
    instead_was_chosen: bool = False
    unsteady: list[FigureId] = field(default_factory=list)
    """The figures hit that could be knocked back before their dials turned."""
    times_hit: dict[FigureId, int] = field(default_factory=dict)
    """For an attack that can hit a figure more than once."""
    owed: FigureId | None = None
    """A target that must get at least half of any damage that is shared."""
    volunteers: list[FigureId] = field(default_factory=list)
    """The figures that chose to be knocked back."""
    reducers: "dict[FigureId, list[Active]]" = field(default_factory=dict)
    """Where several figures are hit, what each could reduce damage with before any dial turned."""
    unhurt: list[Figure] = field(default_factory=list)
    """Where several figures are hit, each as it was before any dial turned."""
    passed_on: dict[FigureId, int] = field(default_factory=dict)
    """The damage that figures took in another's place."""
    taken: dict[FigureId, int] = field(default_factory=dict)
    knock_back_instead: dict[FigureId, FigureId] = field(default_factory=dict)
    """For a figure that passed its damage on, who is knocked back in its place."""
    spared: list[FigureId] = field(default_factory=list)
    """The targets that passed their hit to a figure which was a target already."""
    previous: "Attack | None" = None
    """The attack before it in the same use of an ability, such as Flurry."""

    @property
    def is_doubles(self) -> bool:
        return len(self.faces) == 2 and self.faces[0] == self.faces[1]

    @property
    def missed(self) -> list[FigureId]:
        return [target for target in self.targets if target not in self.hit] if self.faces else []


@dataclass(slots=True)
class PendingRoll:
    roller: FigureId
    kind: str
    against: str
    faces: tuple[int, ...]
    needs: int | None
    """The least total that succeeds; for an attack, against its easiest target."""

    @property
    def succeeds(self) -> bool:
        return self.needs is not None and sum(self.faces) >= self.needs


@dataclass(slots=True)
class PendingDamage:
    target: FigureId
    amount: int
    kind: DamageKind
    dealer: FigureId | None
    attack: Attack | None
    is_ko_replaced: bool = False
    caused_by: SideId | None = None


@dataclass(slots=True)
class PendingMove:
    figure: FigureId
    destination: Mask


class ActionEnds(Exception):
    """The rest of the action is lost, as after a failed break away."""


class GameEnds(Exception):
    """The game was decided in the middle of a procedure."""
