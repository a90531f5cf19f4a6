"""An edition: numbers, small functions and a table of abilities. The engine never asks which one it has."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from clixhall.board.squares import Mask
from clixhall.engine.abilities import Ability
from clixhall.engine.frames import Attack
from clixhall.engine.nodes import Context, Effect
from clixhall.language import Message
from clixhall.model.forces import Force
from clixhall.model.state import Figure, Piece, SideId

if TYPE_CHECKING:
    from clixhall.engine.game import Game


class BreakAway(NamedTuple):
    needs: int = 4
    bonus: int = 0


@dataclass(frozen=True, eq=False, kw_only=True)
class Ruleset:
    abilities: Mapping[str, Ability]
    """Powers, team abilities, keyphrases and basic actions, by id."""
    families: Callable[[str], Ability | None]
    """The abilities whose id has a parameter, such as `passenger:2` or `safeguard:outwit`."""
    inherent: tuple[str, ...]
    """What every figure has."""

    # Forces and setting up
    themes: Callable[[Force, int], list[str]]
    """The keywords that a force could be themed on, at a build total."""
    initiative_bonuses: Callable[[list[int]], list[int]]
    """From the number of each side's themed figures."""
    theme_benefits: Callable[[int], tuple[Effect, ...]]
    """What each member of a themed team of this size has."""
    set_up: Callable[["Game"], Awaitable[None]]
    is_sheltered: Callable[["Game", Figure], bool]
    """Whether a figure still has the immunity of the opening."""

    # Turns and victory
    action_total: Callable[[int, int], int]
    """From the build total and the sum of adjustments."""
    turned_away_costs_nothing: bool
    is_defeated: Callable[["Game", SideId], bool]
    worth: Callable[["Game", Figure], int]
    """The victory points for KOing a figure."""
    defeated_force_is_scored: bool

    # Moving
    scrambling: bool
    """Whether anyone may step up or down a cliff, which ends the move."""
    smashes_as_it_goes: bool
    """Whether Destroy Blocking clears a square as it is entered, so that the move may end there."""
    rough_ground: Callable[["Game", Figure], Mask]
    """The squares whose entry ends this figure's move."""
    break_away: Callable[["Game", Figure, list[Figure]], BreakAway | None]
    """The roll to leave these foes; None if it is automatic."""
    carry_refusal: Callable[["Game", Figure, list[Figure]], Message | None]
    carry_penalty: int
    carrier_may_hold: bool

    # Objects and destroying
    can_lift: Callable[["Game", Figure, Piece], bool]
    puts_down: bool
    handles_at_stop: bool
    """Whether objects can be handled from a square whose entry ended the move."""
    drop: Callable[["Game", Figure, Piece], None]
    """Puts down what a figure can no longer hold."""
    held_objects_work: bool
    cover_objects: tuple[str, ...]
    """The kinds of object that hinder a line of fire."""
    rough_objects: tuple[str, ...]
    """The kinds of object that make their square hindering terrain."""
    destructible: tuple[str, ...]
    leave_debris: tuple[str, ...]
    wall_debris_on: tuple[str, ...]
    destroys_underfoot: bool

    # Attacking
    screens: Callable[["Game", Figure, Figure | None], Mask]
    """Squares that block a figure's line of fire whatever their terrain."""
    close_over_ramps: bool
    close_uses_bolts: bool
    reach_is_unhindered: bool
    critical_hits_can_be_evaded: bool
    critical_hits_hurt_everyone: bool
    """Whether a figure hit takes the extra damage although its share is 0."""
    harmless_attacks_can_fumble: bool
    chosen_damage_overrides: bool
    """Whether an optional "instead of normal damage" may displace one that is not optional."""
    knock_back: Callable[["Game", Context, Attack], Awaitable[None]]
    is_knocked_back_by: Callable[["Game", Figure, Figure], bool]
    knock_back_direction: Callable[[int, int], tuple[int, int]]
    """The step to take, from the target's columns and rows away from the source."""
    knock_back_damage: Callable[["Game", Figure, str], int]
    """By what ended the path."""

    def ability(self, ability_id: str) -> Ability | None:
        return self.abilities.get(ability_id) or self.families(ability_id)
