"""The ids of the standard powers and team abilities, which mean the same in every edition."""

COLOURS = (
    "red", "orange", "yellow", "light_green", "green", "light_blue",
    "blue", "purple", "pink", "brown", "black", "gray",
)  # fmt: skip

POWERS_BY_SLOT = {
    "speed": (
        "flurry", "leap_climb", "phasing_teleport", "earthbound_neutralized", "charge", "mind_control",
        "plasticity", "force_blast", "sidestep", "hypersonic_speed", "stealth", "running_shot",
    ),
    "attack": (
        "blades_claws_fangs", "energy_explosion", "pulse_wave", "quake", "super_strength", "incapacitate",
        "penetrating_psychic_blast", "smoke_cloud", "precision_strike", "poison", "steal_energy",
        "telekinesis",
    ),
    "defense": (
        "super_senses", "toughness", "defend", "combat_reflexes", "energy_shield_deflection", "barrier",
        "mastermind", "willpower", "invincible", "impervious", "regeneration", "invulnerability",
    ),
    "damage": (
        "ranged_combat_expert", "battle_fury", "support", "exploit_weakness", "enhancement",
        "probability_control", "shape_change", "close_combat_expert", "empower", "perplex", "outwit",
        "leadership",
    ),
}  # fmt: skip
"""Each slot's powers, in the order of COLOURS."""

SLOTS = tuple(POWERS_BY_SLOT)
SLOT_OF = {power: slot for slot, powers in POWERS_BY_SLOT.items() for power in powers}
COLOUR_OF = {power: COLOURS[POWERS_BY_SLOT[slot].index(power)] for power, slot in SLOT_OF.items()}
STANDARD_POWERS = tuple(SLOT_OF)

TEAM_ABILITIES = (
    "ascendent", "assassins", "avengers", "avengers_initiative", "batman_ally", "batman_enemy", "borg",
    "brotherhood_of_mutants", "calculator", "cardassian_union", "cosmic_energy", "council_of_the_mists",
    "crime_syndicate", "defenders", "dominion_pact", "fantastic_four", "federation_away_team",
    "federation_support_team", "ferengi_alliance", "founders", "green_lantern_corps", "guardians", "hydra",
    "hypertime", "injustice_league", "justice_league", "justice_society", "kaiju", "kingdom_come",
    "klingon_empire", "legion_of_super_heroes", "mage_spawn", "masters_of_evil", "mercenary",
    "minions_of_doom", "mirror_universe", "mystics", "outsiders", "pan_pacific_defense_corps",
    "phoenix_concord", "police", "power_cosmic", "q_continuum", "quintessence", "romulan_star_empire",
    "shield", "sinister_syndicate", "skrulls", "snowfall", "spider_man", "street_fighter", "suicide_squad",
    "superman_ally", "superman_enemy", "team_player", "templars", "titans", "ultimate_x_men", "ultimates",
    "underworld", "united_federation", "vox_populi", "watchmen", "wonder_woman_ally", "x_men",
)  # fmt: skip

CLASSIC_TEAM_ABILITIES = (
    "2000_ad", "arachnos", "bprd", "crossgen", "crusade", "danger_girl", "freedom_phalanx", "kabuki",
    "morlocks", "serpent_society", "top_cow",
)  # fmt: skip
"""Teams of the early rules that the community data has no id for."""

UNCOPYABLE = (
    "cosmic_energy", "power_cosmic", "quintessence", "q_continuum", "mystics", "mirror_universe",
    "kingdom_come", "outsiders", "hypertime", "team_player", "spider_man", "calculator", "snowfall",
    "legion_of_super_heroes", "crime_syndicate", "mercenary", "mage_spawn", "founders", "street_fighter",
    "federation_away_team",
)  # fmt: skip
"""The team abilities that a wild card cannot copy."""


def special(slot: str) -> str:
    """How a click says that a slot shows the card's special power."""
    return f"special:{slot}"
