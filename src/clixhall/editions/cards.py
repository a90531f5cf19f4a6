"""Cards of our own for the older editions' tactics, and the big figures' stand-ins."""

from clixhall.editions.classic import stand_ins
from clixhall.model.cards import Card, CardText

SET_ID = "halltac"


def _card(number: int, card_type: str, name: str, points: int, *texts: str, **details: str) -> Card:
    return Card(
        f"{SET_ID}{number:03}",
        name,
        card_type,
        SET_ID,
        f"{number:03}",
        point_values=(points,) if points else (),
        texts=tuple(map(CardText, texts)),
        details=tuple(details.items()),
    )


TACTICS = (
    _card(
        1,
        "feat",
        "Second Wind",
        8,
        "Once per game, give this character a free action and heal it of 1 damage.",
    ),
    _card(2, "feat", "Braced Charge", 6, "Charge", "When this character uses Charge, modify its attack +1."),
    _card(
        3,
        "feat",
        "Thick Hide",
        10,
        "Toughness",
        "This character takes a maximum of 2 damage from close attacks.",
    ),
    _card(11, "battlefield_condition", "Driving Rain", 0, "All characters modify range -2."),
    _card(12, "battlefield_condition", "Sheet Ice", 0, "All characters modify speed -1."),
    _card(13, "battlefield_condition", "Floodlights", 0, "Characters can't use Stealth."),
    _card(
        21,
        "event_dial",
        "The Rising Storm",
        0,
        "All characters modify speed +1.",
        "All characters modify range -1.",
        "All characters modify attack -1.",
    ),
    _card(
        22,
        "event_dial",
        "Last Light",
        0,
        "All characters modify defense +1.",
        "Characters can't use Super Senses.",
        "All characters modify damage +1.",
        red_line="yes",
    ),
    _card(31, "team_ability", "Night Shift", 5, "Stealth."),
    _card(
        32,
        "team_ability",
        "Closed Ranks",
        6,
        "When this character is adjacent to a friendly character, modify its defense +1.",
    ),
    _card(
        41,
        "object",
        "Lead-Lined Safe",
        5,
        "Toughness.",
        object_type="special",
        object_size="heavy",
        continual="yes",
    ),
    _card(
        42,
        "object",
        "Signal Lantern",
        4,
        "Modify range +1.",
        object_type="special",
        object_size="light",
        continual="yes",
    ),
)

CARDS = (*TACTICS, *stand_ins.CARDS)
SET_NAMES = {SET_ID: "Clixhall tactics", stand_ins.SET_ID: "Clixhall stand-ins for the big figures"}
