"""Procedures and abilities that the 2021 and 2026 editions have in common."""

from clixhall.board.squares import Mask, mask_of
from clixhall.engine.game import Game
from clixhall.engine.nodes import About
from clixhall.engine.terms import Cost, Quantity
from clixhall.engine.values import adjusted, size_of
from clixhall.language import Message, say
from clixhall.model.state import Figure, Zone
from clixhall.powers import attack, basics, damage, defense, keyphrases, speed
from clixhall.powers.teams import MODERN_TEAMS
from clixhall.powers.vehicles import VEHICLES

ABILITIES = (
    *basics.IN_EVERY_EDITION,
    *basics.destroy_actions(are_attacks=False),
    basics.CLOSE_OBJECT,
    *keyphrases.IN_EVERY_EDITION,
    *(keyphrases.FLIGHT, keyphrases.SWIM, keyphrases.GREAT_SIZE, keyphrases.GIANT, keyphrases.COLOSSAL),
    *VEHICLES,
    *MODERN_TEAMS,
    *(speed.FLURRY, speed.LEAP_CLIMB, speed.phasing_teleport(Cost.MOVE), speed.EARTHBOUND, speed.PLASTICITY),
    *(speed.SIDESTEP, speed.HYPERSONIC_SPEED, speed.STEALTH),
    *(attack.BLADES_CLAWS_FANGS, attack.ENERGY_EXPLOSION, attack.INCAPACITATE, attack.PENETRATING_BLAST),
    *(attack.PRECISION_STRIKE, attack.POISON, attack.STEAL_ENERGY),
    *(
        defense.SUPER_SENSES,
        defense.TOUGHNESS,
        defense.DEFEND,
        defense.COMBAT_REFLEXES,
        defense.ENERGY_SHIELD,
    ),
    *(defense.MASTERMIND, defense.WILLPOWER, defense.INVINCIBLE, defense.IMPERVIOUS, defense.REGENERATION),
    defense.INVULNERABILITY,
    *(damage.RANGED_COMBAT_EXPERT, damage.EXPLOIT_WEAKNESS, damage.ENHANCEMENT, damage.SHAPE_CHANGE),
    *(damage.CLOSE_COMBAT_EXPERT, damage.EMPOWER, damage.LEADERSHIP),
)


def action_total(build_total: int, bonus: int) -> int:
    """One for each 100 points, from 2 to 10."""
    return max(2, min(10, build_total // 100 + bonus))


def begin_round(game: Game) -> None:
    """These editions have no event dials."""


def rough_ground(game: Game, figure: Figure) -> Mask:
    """No terrain slows a move."""
    return 0


def is_opening(game: Game) -> bool:
    """Whether some player has yet to finish a first turn."""
    return game.state.round <= 1


def home_of(game: Game, figure: Figure) -> Mask:
    return mask_of(game.state.sides[figure.owner].area)


def size_lead(game: Game, figure: Figure, foes: list[Figure]) -> int:
    """How many sizes larger a figure is than the largest of these."""
    return size_of(game, figure) - max(size_of(game, foe) for foe in foes)


def about_passengers(passengers: list[Figure]) -> About:
    return About(dict.fromkeys(("carried", "other"), tuple(each.id for each in passengers)))


def carry_refusal(game: Game, carrier: Figure, passengers: list[Figure]) -> Message | None:
    """Anyone carries one smaller friend. Passenger carries more, up to the carrier's own size."""
    if game.state.held_by(carrier.id):
        return say("{name} is holding an object, so cannot carry.", name=carrier.name)
    lead = size_lead(game, carrier, passengers)
    seats = adjusted(game, carrier.id, Quantity.PASSENGERS, 0, about_passengers(passengers))
    if lead < 0 or (lead == 0 and seats == 0):
        return say("{name} is not large enough to carry that figure.", name=carrier.name)
    if len(passengers) > max(1, seats):
        return say("{name} can carry at most {most}.", name=carrier.name, most=max(1, seats))
    return None


def is_knocked_back_by(game: Game, figure: Figure, source: Figure) -> bool:
    return size_of(game, figure) <= size_of(game, source)


def diagonal_of_quadrant(columns: int, rows: int) -> tuple[tuple[int, int], ...]:
    """Straight away along a row or column; at any other angle, along the diagonal."""
    return (((columns > 0) - (columns < 0), (rows > 0) - (rows < 0)),)


def is_in_play(game: Game, figure: Figure) -> bool:
    """On the map, or aboard a vehicle that is."""
    if figure.zone is Zone.HELD and figure.held_by:
        return game.figure(figure.held_by).is_on_map
    return figure.is_on_map
