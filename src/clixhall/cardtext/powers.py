"""What the grammar must know of each standard power: how it is used, and which changes it can take.

The powers themselves belong to the editions. A change that a power would not honour leaves a text unread.
"""

from clixhall.model.powers import CLASSIC_TEAM_ABILITIES, STANDARD_POWERS, TEAM_ABILITIES

MOVING = frozenset(("charge", "running_shot", "hypersonic_speed", "sidestep", "phasing_teleport"))
ATTACKING = frozenset(("flurry", "mind_control", "energy_explosion", "pulse_wave"))
TARGETING = frozenset(("outwit", "perplex", "support", "telekinesis", "force_blast"))
MARKING = frozenset(("barrier", "smoke_cloud"))
ACTIONS = MOVING | ATTACKING | TARGETING | MARKING | {"poison", "regeneration"}
"""Actions in every edition."""
TEAM_ACTIONS = frozenset(("x_men", "titans"))
ALREADY_FREE = frozenset(("outwit", "perplex", "poison", "sidestep"))

INSTEAD_OF_DAMAGE = frozenset(("incapacitate", "blades_claws_fangs"))
"""Chosen only once the attack has hit."""
OPTIONS = INSTEAD_OF_DAMAGE | {"quake"}
"""Ways to make an attack, which older editions make actions of."""
IN_ATTACKS = frozenset(
    (
        "penetrating_psychic_blast",
        "exploit_weakness",
        "precision_strike",
        "close_combat_expert",
        "ranged_combat_expert",
    )
)
"""In use in every attack of their kind."""
LEADS_TO_ATTACKS = ATTACKING | OPTIONS | IN_ATTACKS | {"charge", "running_shot", "hypersonic_speed"}

ROLLING = frozenset(("super_senses", "shape_change", "leadership", "impervious", "willpower"))
"""A d6 succeeds or fails."""
WITH_A_DIE = ROLLING | {"regeneration", "blades_claws_fangs"}
REACTING = frozenset(("probability_control", "mastermind", "steal_energy"))
ANNOUNCED = ACTIONS | TEAM_ACTIONS | OPTIONS | (ROLLING - {"impervious"}) | REACTING | {"mystics"}
"""The engine tells when these have been used."""
NEVER_IN_USE = frozenset((
    "defend", "empower", "enhancement", "stealth", "plasticity", "toughness", "invulnerability", "invincible",
    "combat_reflexes", "energy_shield_deflection", "battle_fury", "earthbound_neutralized",
))  # fmt: skip
NO_PART_IN_ATTACKS = frozenset(("outwit", "perplex", "support", "probability_control"))

CHOOSING = TARGETING | ATTACKING | {"probability_control", "mastermind", "leadership", "poison"}
"""They can be limited to some targets."""
RANGED = (TARGETING - {"support"}) | MARKING | {"probability_control"}
"""They have a reach of their own, as against the range of an attack."""

EVERY_POWER = frozenset(STANDARD_POWERS)


POSSESSABLE = EVERY_POWER | {*TEAM_ABILITIES, *CLASSIC_TEAM_ABILITIES}
"""Countering and wild cards tell possessing these from only using them."""


AIMED = (LEADS_TO_ATTACKS - {"pulse_wave"}) - {"charge", "running_shot"}
"""They make attacks whose targets are chosen in the usual way."""
FARSIGHTED = (LEADS_TO_ATTACKS - {"pulse_wave"}) | {
    "outwit",
    "perplex",
    "probability_control",
    "duo",
    "transporter",
}
"""They honour a longer or freer line to their target."""
SWEEPING = (FARSIGHTED - {"probability_control", "energy_explosion", "duo"}) | {"force_blast"}
"""They can be made to target all of some figures."""
PER_LINE = frozenset(
    f"target:{each}"
    for each in (
        "elevated",
        "hindering",
        "blocking",
        "outdoor_blocking",
        "characters",
        "friendly_characters",
        "opposing_characters",
    )
)
"""The improved abilities that are asked about anew for each line of fire."""
