"""What people call the ids that cards and games use."""

from clixhall.language import Message, say
from clixhall.language.messages import verbatim

_POWERS = {
    "flurry": say("Flurry"),
    "leap_climb": say("Leap/Climb"),
    "phasing_teleport": say("Phasing/Teleport"),
    "earthbound_neutralized": say("Earthbound/Neutralized"),
    "charge": say("Charge"),
    "mind_control": say("Mind Control"),
    "plasticity": say("Plasticity"),
    "force_blast": say("Force Blast"),
    "sidestep": say("Sidestep"),
    "hypersonic_speed": say("Hypersonic Speed"),
    "stealth": say("Stealth"),
    "running_shot": say("Running Shot"),
    "blades_claws_fangs": say("Blades/Claws/Fangs"),
    "energy_explosion": say("Energy Explosion"),
    "pulse_wave": say("Pulse Wave"),
    "quake": say("Quake"),
    "super_strength": say("Super Strength"),
    "incapacitate": say("Incapacitate"),
    "penetrating_psychic_blast": say("Penetrating/Psychic Blast"),
    "smoke_cloud": say("Smoke Cloud"),
    "precision_strike": say("Precision Strike"),
    "poison": say("Poison"),
    "steal_energy": say("Steal Energy"),
    "telekinesis": say("Telekinesis"),
    "super_senses": say("Super Senses"),
    "toughness": say("Toughness"),
    "defend": say("Defend"),
    "combat_reflexes": say("Combat Reflexes"),
    "energy_shield_deflection": say("Energy Shield/Deflection"),
    "barrier": say("Barrier"),
    "mastermind": say("Mastermind"),
    "willpower": say("Willpower"),
    "invincible": say("Invincible"),
    "impervious": say("Impervious"),
    "regeneration": say("Regeneration"),
    "invulnerability": say("Invulnerability"),
    "ranged_combat_expert": say("Ranged Combat Expert"),
    "battle_fury": say("Battle Fury"),
    "support": say("Support"),
    "exploit_weakness": say("Exploit Weakness"),
    "enhancement": say("Enhancement"),
    "probability_control": say("Probability Control"),
    "shape_change": say("Shape Change"),
    "close_combat_expert": say("Close Combat Expert"),
    "empower": say("Empower"),
    "perplex": say("Perplex"),
    "outwit": say("Outwit"),
    "leadership": say("Leadership"),
}

_TERMS = {
    "stop": say("STOP"),
    "flight": say("Flight"),
    "swim": say("Swim"),
    "indomitable": say("Indomitable"),
    "sharpshooter": say("Sharpshooter"),
    "transporter": say("Transporter"),
    "duo": say("Duo"),
    "autonomous": say("Autonomous"),
    "immobile": say("Immobile"),
    "indestructible": say("Indestructible"),
    "team_base": say("Team base"),
    "boot": say("Standard speed"),
    "wing": say("Flight"),
    "dolphin": say("Swim"),
    "transport_boot": say("Transporter"),
    "transport_wing": say("Flying transporter"),
    "transport_dolphin": say("Swimming transporter"),
    "fist": say("Standard attack"),
    "shield": say("Standard defense"),
    "starburst": say("Standard damage"),
    "tiny": say("Tiny"),
    "giant": say("Giant"),
    "colossal": say("Colossal"),
    "unique": say("Unique"),
    "prime": say("Prime"),
    "title": say("Title character"),
    "captain": say("Captain"),
    "sidekick": say("Sidekick"),
    "speed": say("speed"),
    "attack": say("attack"),
    "defense": say("defense"),
    "damage": say("damage"),
    "range": say("range"),
    "character": say("Character"),
    "bystander": say("Bystander"),
    "equipment": say("Equipment"),
    "trait": say("Trait"),
    "costed_trait": say("Costed trait"),
    "rally_trait": say("Rally trait"),
    "light": say("light object"),
    "heavy": say("heavy object"),
    "hindering": say("hindering"),
    "blocking": say("blocking"),
    "elevated": say("elevated"),
    "water": say("water"),
    "smoke": say("smoke"),
    "debris": say("debris"),
    "outdoor_blocking": say("outdoor blocking"),
    "destroy_blocking": say("destroy blocking"),
    "characters": say("characters"),
    "move_through": say("move through"),
    "adjacent": say("adjacent"),
}

_PROPER_NAMES = {
    "shield": "S.H.I.E.L.D.",
    "x_men": "X-Men",
    "ultimate_x_men": "Ultimate X-Men",
    "spider_man": "Spider-Man",
    "legion_of_super_heroes": "Legion of Super-Heroes",
    "2000_ad": "2000 AD",
    "bprd": "B.P.R.D.",
}


def team_name(team: str) -> Message:
    """A proper name, which is the same in every language."""
    words = (word if word in ("of", "the") else word.capitalize() for word in team.split("_"))
    return verbatim(_PROPER_NAMES.get(team) or " ".join(words))


def ability_name(ability: str) -> Message:
    """The name of a power, keyphrase, symbol or other term. An unknown id is spelt out."""
    if known := _POWERS.get(ability) or _TERMS.get(ability):
        return known
    match ability.split(":", 1):
        case ["move", what]:
            return say("Improved Movement: {what}", what=ability_name(what))
        case ["target", what]:
            return say("Improved Targeting: {what}", what=ability_name(what))
        case ["passenger", count]:
            return say("Passenger: {count}", count=count)
        case ["special", _]:
            return say("Special power")
        case ["team", team]:
            return team_name(team)
    return team_name(ability.replace(":", ": "))
