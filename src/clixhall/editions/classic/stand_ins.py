"""Dials for the big figures. The rules print none, so these are our own, and say so."""

from dataclasses import replace

from clixhall.board.squares import Base
from clixhall.model.cards import Card, Click, Dial, StartingLine

SET_ID = "hallbig"
NOTE = "A stand-in dial of Clixhall's own. Type in the real one to play with it."

Stretch = tuple[int, int, int, int, int, str]
"""A number of clicks that are alike: their speed, attack, defense, damage and powers."""


def _dial(name: str, *stretches: Stretch) -> Dial:
    alike = [stretch[1:] for stretch in stretches for _ in range(stretch[0])]
    return Dial(tuple(Click(n, *each[:4], tuple(each[4].split())) for n, each in enumerate(alike, 1)), name)


def _big(
    number: int, name: str, rules: str, prices: tuple[int, ...], *dials: Dial, teams: tuple[str, ...] = ()
) -> Card:
    """A figure with one dial starts 0, 3 or 6 clicks in; one with several starts on one of them."""
    starts = [(1 + 3 * n, 0) if len(dials) == 1 else (1, n) for n in range(len(prices))]
    return Card(
        f"{SET_ID}{number:03}",
        f"{name} (stand-in)",
        set_id=SET_ID,
        number=f"{number:03}",
        point_values=prices,
        lines=tuple(StartingLine(points, *start) for points, start in zip(prices, starts, strict=True)),
        dials=dials,
        dial_size=20,
        range=10,
        bolts=2,
        base=Base(2, 2),
        symbols=("wing", "fist", "shield", "colossal"),
        keyphrases=tuple(rules.split()),
        teams=teams,
        properties=("unique",),
        notes=(NOTE,),
    )


def _firebird(edge: int) -> Dial:
    return _dial(
        "",
        (
            3,
            12,
            12 + edge,
            19,
            5 + edge,
            "running_shot penetrating_psychic_blast impervious probability_control",
        ),
        (3, 12, 12 + edge, 18, 5, "running_shot telekinesis impervious"),
        (4, 10, 11 + edge, 18, 4 + edge, "mind_control energy_explosion invulnerability"),
        (4, 10, 11, 17, 4, "force_blast pulse_wave toughness outwit"),
        (4, 8, 10, 17, 3 + edge, "phasing_teleport penetrating_psychic_blast regeneration"),
    )


PHOENIX = _big(1, "Phoenix", "multiattack", (800, 600, 400), _firebird(0), teams=("x_men",))
DARK_PHOENIX = _big(
    2, "Dark Phoenix", "multiattack capture", (1000, 800, 600), _firebird(1), teams=("power_cosmic",)
)
SENTINEL = _big(
    3,
    "Sentinel",
    "sentinel",
    (300, 200, 100),
    _dial(
        "",
        (3, 10, 11, 17, 4, "running_shot energy_explosion invulnerability"),
        (3, 9, 10, 16, 4, "incapacitate invulnerability"),
        (4, 8, 9, 15, 3, "toughness"),
        (4, 6, 8, 14, 2, "incapacitate"),
        (4, 4, 7, 13, 2, ""),
    ),
)
SINESTRO = _big(
    4,
    "Sinestro",
    "sinestro",
    (300, 200, 100),
    _dial(
        "",
        (3, 10, 11, 18, 4, "running_shot telekinesis energy_shield_deflection outwit"),
        (3, 10, 10, 17, 3, "force_blast incapacitate barrier"),
        (4, 8, 9, 16, 3, "energy_shield_deflection"),
        (4, 7, 8, 15, 2, "barrier"),
        (4, 6, 7, 14, 2, "willpower"),
    ),
)

_LEVELS = (1800, 1200, 600)
GALACTUS = replace(
    _big(
        5,
        "Galactus",
        "galactus",
        _LEVELS,
        _dial(
            "Mighty",
            (6, 10, 14, 19, 7, "penetrating_psychic_blast impervious"),
            (6, 10, 13, 19, 6, "energy_explosion impervious"),
        ),
        _dial(
            "Hungry",
            (6, 8, 13, 18, 6, "pulse_wave invulnerability"),
            (6, 8, 12, 18, 5, "quake invulnerability"),
        ),
        _dial(
            "Starving",
            (7, 6, 12, 18, 5, "penetrating_psychic_blast invulnerability"),
            (7, 6, 11, 17, 4, "steal_energy toughness"),
            (6, 4, 10, 16, 4, "energy_explosion"),
        ),
    ),
    base=Base(3, 6),
    range=12,
    bolts=3,
)
SPECTRE = replace(
    _big(
        6,
        "The Spectre",
        "spectre",
        _LEVELS,
        _dial(
            "Spirit of Vengeance",
            (6, 12, 14, 19, 6, "impervious exploit_weakness"),
            (6, 12, 13, 19, 6, "pulse_wave impervious"),
        ),
        _dial(
            "Jim Corrigan",
            (6, 10, 13, 18, 5, "penetrating_psychic_blast invulnerability"),
            (6, 10, 12, 18, 5, "super_senses"),
        ),
        _dial(
            "Hal Jordan",
            (7, 10, 12, 18, 4, "energy_explosion invulnerability"),
            (7, 8, 11, 17, 4, "penetrating_psychic_blast toughness"),
            (6, 8, 10, 16, 3, "phasing_teleport super_senses"),
        ),
    ),
    base=Base(6, 3),
    range=12,
    bolts=3,
)

SPIRIT_DIAL = _dial(
    "Angry Spirits",
    (3, 8, 9, 15, 2, "charge"),
    (3, 6, 8, 16, 1, "blades_claws_fangs"),
    (3, 8, 10, 14, 2, "phasing_teleport exploit_weakness"),
    (3, 6, 9, 15, 1, "flurry super_senses"),
)

CARDS = (PHOENIX, DARK_PHOENIX, SENTINEL, SINESTRO, GALACTUS, SPECTRE)
