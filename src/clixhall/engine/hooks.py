"""Standing effects. `Grant`, `While` and `Others` wrap effects; the rest are the hooks themselves."""

from clixhall.engine.nodes import UNCHANGED, Amount, Area, Changes, Condition, Effect, Limit, Selector, Verb
from clixhall.engine.terms import Ban, Cost, How, Moment, Timing


class Grant(Effect):
    """Can use a power, team ability or keyphrase, by its id."""

    ability: str
    changes: Changes = UNCHANGED
    is_possessed: bool = False
    """It counts as printed, for whatever tells possessing from using."""


class GrantNamed(Effect):
    """Can use the ability whose id is bound to a word, such as a chosen power. Only for lasting effects."""

    word: str = "power"


class While(Effect):
    condition: Condition
    effects: tuple[Effect, ...]


class Others(Effect):
    """The figures selected have these effects: there `me` is each of them, and `source` the giver."""

    who: Selector
    effects: tuple[Effect, ...]


class OnSideline(Effect):
    """These effects work while the figure is on the sideline, and only then."""

    effects: tuple[Effect, ...]


class Shorthand(Effect):
    """Stands for many effects of one pattern."""

    def unfolded(self) -> tuple[Effect, ...]:
        raise NotImplementedError


class Hook(Effect):
    @property
    def point(self) -> str:
        """What the engine looks it up by."""
        raise NotImplementedError


class Usable(Hook):
    """Marks that an ability can be used. One is made for each ability that is reached."""

    ability: str

    @property
    def point(self) -> str:
        return "use:" + self.ability


class Adjust(Hook):
    quantity: str
    """A combat value, a `Quantity`, or `roll:<ability or kind of roll>`."""
    amount: int | Amount = 0
    how: How = How.ADD
    unique: str = ""
    """Of the adjustments to one quantity with the same non-empty key, only one applies."""

    @property
    def point(self) -> str:
        return str(self.quantity)


class Cant(Hook):
    ban: Ban

    @property
    def point(self) -> str:
        return "cant:" + self.ban


class Deny(Hook):
    """Can't use an ability: one id, `kind:<kind of ability>`, `slot:<slot>` or `*`."""

    ability: str
    by: str = ""
    """The power doing it, for Protected and SAFEGUARD."""
    possessed_only: bool = False
    """Leaves alone what another ability grants."""

    @property
    def point(self) -> str:
        return "deny:" + self.ability


class Keyword(Hook):
    """Has a keyword that is not printed."""

    keyword: str

    @property
    def point(self) -> str:
        return "keyword"


class Reducer(Hook):
    """Reduces damage. Only the best one applies."""

    by: int | Amount
    penetrating: bool = False
    all_on: int | None = None
    """A d6 of at least this reduces the damage to 0."""
    rolls_outside_attacks: bool = False

    @property
    def point(self) -> str:
        return "reducer"


class Farsight(Hook):
    """An attack or a power may target `other` from farther off, without a line of fire, or from elsewhere."""

    any_distance: bool = False
    unseen: bool = False
    origin: Area | None = None
    """Range is counted and the line drawn from any one of these squares."""

    @property
    def point(self) -> str:
        return "farsight"


class Sweep(Hook):
    """An attack or a power targets all of these figures that it can, and chooses no others."""

    who: Selector
    optional: bool = False
    anywhere: bool = False
    """They need not be adjacent, in range or in line of fire."""

    @property
    def point(self) -> str:
        return "sweep"


class Spill(Hook):
    """Once an attack has its targets, these figures become targets too."""

    who: Selector
    optional: bool = False

    @property
    def point(self) -> str:
        return "spill"


class Snare(Hook):
    """Foes in these squares must break away from the figure."""

    area: Area
    stops: bool = True
    """Entering one ends a move, as coming adjacent would."""

    @property
    def point(self) -> str:
        return "snare"


class Confine(Hook):
    """A power lays its markers only in these squares."""

    area: Area

    @property
    def point(self) -> str:
        return "confine"


class StandIn(Hook):
    """The figure may do this in place of an attack that one of its abilities has it make."""

    ability: str
    verb: Verb
    only_second: bool = False

    @property
    def point(self) -> str:
        return "stand_in"


class When(Hook):
    """An interrupt or a trigger."""

    moment: Moment
    body: Verb
    who: Selector | None = None
    """Which subjects set it off; by default only its holder. The one that did is bound as `subject`."""
    only_if: Condition | None = None
    timing: Timing = Timing.NOW
    optional: bool = False
    limit: Limit | None = None

    @property
    def point(self) -> str:
        return "on:" + self.moment


class Action(Hook):
    cost: Cost
    body: Verb
    name: str = ""
    """What players call it; by default the id of its ability."""
    during: tuple[Effect, ...] = ()
    """Effects that the actor has while the action is under way."""
    limit: Limit | None = None
    answers_to: tuple[str, ...] = ()
    """Other names by which a plan may ask for it."""

    @property
    def point(self) -> str:
        return "action"
