"""Wordings about terrain and retaliation."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.syntax import (
    SELF,
    THE_ATTACKER,
    THE_TARGETS,
    Costed,
    Limited,
    Standing,
    Strike,
    X,
    both_of,
    in_order,
    standing,
    under,
)
from clixhall.effects.areas import Inside, Terrain
from clixhall.effects.conditions import InAttack, Is, Not
from clixhall.effects.flow import Meanwhile
from clixhall.effects.ground import CloserTo, PlaceToStrike
from clixhall.effects.qualities import Given, TakingAction
from clixhall.effects.selectors import OTHER, CanUse, Opposing
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.hooks import Cant, Deny, Grant, Others, While
from clixhall.engine.nodes import Effect, Limit, Selector, Verb
from clixhall.engine.terms import AttackKind, Ban, Cost, Key, safeguard

RETALIATING = "may:retaliate"
_ONE_RETALIATION = Limit(key="colossal retaliation", for_side=True)

phrases(
    "place",
    {
        "closer to (a opponent 's | a opposing | your opponent 's) starting area than [to] <_:own>": CloserTo(
            is_home=False
        ),
        "closer to (your | <_:own>) starting area than [to] any other [starting area]": CloserTo(),
        "indoors": Inside(Terrain("indoor")),
        "outdoors": Inside(Terrain("outdoor")),
    },
)
phrases(
    "ignorable",
    {
        "hindering [terrain]": ("hindering",),
        "elevated [terrain]": ("elevated",),
        "water [terrain]": ("water",),
        "blocking [terrain]": ("blocking",),
        "outdoor blocking [terrain]": ("outdoor_blocking",),
        "[other] characters": ("characters",),
        "friendly characters": ("friendly_characters",),
        "opposing characters": ("opposing_characters",),
        "[all] terrain": ("hindering", "elevated", "water", "blocking"),
    },
)


@rule("ignorables", "<last:ignorable>", "<first:ignorables> (, | [,] and) <last:ignorable>")
def ignorables(last: tuple[str, ...], first: tuple[str, ...] = ()) -> tuple[str, ...]:
    return first + last


@rule(
    "predicate",
    "[can | may] ignore [the effect of] <ignorables> ((for | on | during) movement $moving | for line"
    " of fire | on line of fire | for (both movement and line of fire | movement and"
    " line of fire) $moving $both) [purposes]",
    cost=-1,
)
def ignores_terrain(ignorables: tuple[str, ...], moving: bool = False, both: bool = False) -> Standing | None:
    kinds = ("move", "target") if both else ("move",) if moving else ("target",)
    found = [f"{kind}:{each}" for kind in kinds for each in ignorables]
    if "target:blocking" in found:
        found = [each for each in found if each != "target:water"]  # no line is blocked or hindered by it
    found = ["move:characters" if each == "move:opposing_characters" else each for each in found]
    return None if {"target:water", "move:friendly_characters"} & set(found) else standing(*map(Grant, found))


@rule("predicate", "(can | may) (move $moving | draw [a] line of fire) through <ignorables>")
def passes_through(ignorables: tuple[str, ...], moving: bool = False) -> Standing | None:
    """Any figure can move into hindering terrain, water or a friend's square."""
    is_news = set(ignorables) <= {"blocking", "outdoor_blocking"} or not moving
    return ignores_terrain(ignorables, moving) if is_news else None


rule(
    "predicate",
    "treat <ignorables> as clear [terrain] (for movement $moving | for line of fire) [purposes]",
)(ignores_terrain)
phrases(
    "predicate",
    {
        (
            "(can | may) make close attacks (regardless of elevation | (against | targeting)"
            " characters (on | at) different (elevation | elevations))"
        ): standing(Grant(Key.CLOSE_ACROSS_LEVELS.value)),
        "(can | may) make range attacks (against | targeting) adjacent [opposing] characters": standing(
            Grant(Key.TARGET_ADJACENT.value)
        ),
    },
)


@rule(
    "predicate", "ignore [the effect of] [[other | opposing] (characters | character) 's] <powers:any_power>"
)
def ignores_power(powers: tuple[str, ...]) -> Standing | None:
    """Powers that hide or protect others are off for as long as it is acting."""
    if powers == ("poison",):
        return standing(Grant(safeguard("poison")))
    if not set(powers) <= {"stealth", "shape_change", "super_senses"}:
        return None
    return standing(
        While(Is(SELF, TakingAction(tuple(Cost))), (Others(Opposing(), tuple(map(Deny, powers))),))
    )


@rule(
    "predicate",
    "(ignore [damage (dealt by | from)] | (take no | don't take | isn't"
    " dealt) damage (from | by)) <team_ability>",
)
def ignores_team(team_ability: str) -> Standing | None:
    return standing(Grant(safeguard(team_ability))) if team_ability == "mystics" else None


@rule("simple", "<_:xs> attacks ignore (<used:any_power> | <used:some_powers> [,] and <last:power>)")
def attacks_ignore(used: tuple[str, ...], last: str = "") -> Standing | None:
    used = (*used, last) if last else used
    return (
        standing(*map(Deny, used), who=_ITS_TARGETS)
        if set(used) <= {"shape_change", "super_senses"}
        else None
    )


_ITS_TARGETS = both_of(THE_TARGETS, Given(Is(X, THE_ATTACKER)))


@rule(
    "simple",
    "(characters targeted by <_:x> | [the] (target | targets) of <_:xs> attacks) can't <effects:bans>",
)
def its_targets_cannot(effects: tuple[Effect, ...]) -> Standing:
    return standing(*effects, who=_ITS_TARGETS)


# Retaliation


@rule(
    "statement",
    "[free :] if no other colossal retaliation [power] has been (activated"
    " | used) this turn [,] <body:statement>",
    "give <_:x> a free action if no other colossal retaliation [power] has been"
    " (activated | used) this turn [,] and <body:statement>",
)
@rule(
    "statement",
    "power : if no other colossal retaliation [power] has been (activated | used) this turn [,]"
    " <body:statement> $dear",
    cost=-1,
)
def retaliation(body: Verb, dear: bool = False) -> Verb:
    return Limited(_ONE_RETALIATION, Costed((Cost.POWER if dear else Cost.FREE,), body))


@rule(
    "statement",
    "place <_:x> such that (<_:x> | it | they) can make a <kind> attack targeting <whom:definite>"
    " ([,] [and] then (do so | make that attack) [targeting only that character $single] [<spill>]"
    " | <spill> [,] then do so)",
)
def place_and_strike(
    kind: AttackKind, whom: Selector, single: bool = False, spill: Effect | None = None
) -> Verb:
    allowed = (Grant(RETALIATING),)
    terms = AttackTerms((kind,), Aim.SINGLE if single else Aim.BOLTS, only=whom)
    return in_order(
        Meanwhile(allowed, PlaceToStrike(whom, kind)),
        Strike(X, terms, during=(*allowed, spill) if spill else allowed),
    )


@rule("ban", "attack <whom:anyone> except via colossal retaliation")
def only_in_retaliation(whom: Selector) -> tuple[Effect, ...]:
    return under((Is(OTHER, whom), InAttack(), Not(Is(SELF, CanUse(RETALIATING)))), Cant(Ban.TARGETING))
