"""What people call the ids on a card: its abilities, and its symbols, kinds and other terms."""

from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.powers.names import NAMES

_TERMS = {
    "transporter": say("Transporter"),
    "duo": say("Duo"),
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
}


def team_name(team: str) -> Message:
    """An id that no edition knows is spelt out."""
    return NAMES.get(team) or verbatim(team.replace("_", " ").replace(":", ": ").title())


def ability_name(ability: str) -> Message:
    """The name of a power, keyphrase, symbol or other term."""
    if known := _TERMS.get(ability) or NAMES.get(ability):
        return known
    match ability.split(":", 1):
        case ["passenger", count]:
            return say("Passenger: {count}", count=count)
        case ["special", _]:
            return say("Special power")
        case ["team", team]:
            return team_name(team)
    return team_name(ability)
