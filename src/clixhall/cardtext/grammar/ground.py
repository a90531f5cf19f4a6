"""Wordings about terrain, carrying and retaliation."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import (
    FRIEND,
    MANY,
    SELF,
    Costed,
    Limited,
    Noun,
    Standing,
    Strike,
    X,
    in_order,
    narrowed,
    standing,
    under,
)
from clixhall.effects.areas import Inside, Terrain
from clixhall.effects.conditions import Every, InAttack, Is, Not
from clixhall.effects.flow import Meanwhile
from clixhall.effects.ground import CloserTo, DestroyTerrain, PlaceToStrike
from clixhall.effects.qualities import TakingAction
from clixhall.effects.selectors import OTHER, AllOf, CanUse, Opposing
from clixhall.effects.trees import find, walk
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.hooks import Cant, Deny, Grant, Others, While
from clixhall.engine.nodes import Effect, Limit, Selector, Verb
from clixhall.engine.terms import AttackKind, Ban, Cost, safeguard

RETALIATING = "may:retaliate"
_ONE_RETALIATION = Limit(key="colossal retaliation", for_side=True)

_PIECE = (
    "(wall or (square | piece) of blocking terrain | (square | piece) of blocking terrain"
    " [or [a] wall] | walls and blocking terrain | blocking terrain [and wall])"
)


@rule(
    "command",
    f"destroy (a | 1 | all $is_all | each $is_all) (adjacent {_PIECE} | {_PIECE}"
    f" (adjacent to <_:x> | within <squares:number> square))",
)
def destroy_terrain(is_all: bool = False, squares: int | None = None) -> Verb:
    return DestroyTerrain(is_all, squares)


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
    },
)


@rule("ignorables", "<last:ignorable>", "<first:ignorables> (, | [,] and) <last:ignorable>")
def ignorables(last: tuple[str, ...], first: tuple[str, ...] = ()) -> tuple[str, ...]:
    return first + last


@rule(
    "predicate",
    "ignore [the effect of] <ignorables> ((for | on | during) movement $moving | for line"
    " of fire | on line of fire | for (both movement and line of fire | movement and"
    " line of fire) $moving $both) [purposes]",
)
def ignores_terrain(ignorables: tuple[str, ...], moving: bool = False, both: bool = False) -> Standing | None:
    kinds = ("move", "target") if both else ("move",) if moving else ("target",)
    found = [f"{kind}:{each}" for kind in kinds for each in ignorables]
    return None if "target:water" in found else standing(*map(Grant, found))


@rule(
    "predicate", "ignore [the effect of] [[other | opposing] (characters | character) 's] <powers:any_power>"
)
def ignores_power(powers: tuple[str, ...]) -> Standing | None:
    """Powers that hide or protect others are off for as long as it is acting."""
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


# Carrying

_ANY_SYMBOLS = "[[,] regardless of [<_:own>] ([combat | speed] symbol | <_:symbol>) $fliers]"


def _carrying(count: int, whom: Selector | None, fliers: bool) -> tuple[Effect, ...]:
    grants = (Grant(f"passenger:{min(count, MANY)}"), *([Grant("may:carry_fliers")] if fliers else []))
    return grants if whom in (None, AllOf(), FRIEND) else under((Every(OTHER, whom),), *grants)


@rule(
    "changed_grants",
    f"([the] carry [ability] | (passenger | passengers) [:] <count:number>) [[,] but"
    f" only | only] to carry <noun> {_ANY_SYMBOLS}",
)
def carry_only(noun: Noun, count: int = 0, fliers: bool = False) -> tuple[Effect, ...] | None:
    if noun.how not in ("a", "the", "bare", "up_to", "any_number", "exactly"):
        return None
    return _carrying(MANY if noun.how == "any_number" else count or noun.count, noun.who, fliers)


@rule("predicate", f"(may | can) carry <noun> {_ANY_SYMBOLS}")
def may_carry(noun: Noun, fliers: bool = False) -> Standing | None:
    effects = carry_only(noun, fliers=fliers) if noun.how != "bare" else None
    return standing(*effects) if effects else None


same("predicate", "(has | gain) <limited_carry>")
rule("limited_carry", "<effects:changed_grants>")(
    lambda effects: standing(*effects) if OTHER in walk(effects) else None
)

# Retaliation


@rule(
    "statement",
    "[free :] if no other colossal retaliation [power] has been (activated"
    " | used) this turn [,] <body:statement>",
    "give <_:x> a free action if no other colossal retaliation [power] has been"
    " (activated | used) this turn [,] and <body:statement>",
)
def retaliation(body: Verb) -> Verb:
    return Limited(_ONE_RETALIATION, Costed((Cost.FREE,), body))


@rule(
    "statement",
    "place <_:x> such that (<_:x> | it) can make a <kind> attack targeting <whom:definite>"
    " [,] [and] then (do so | make that attack)",
)
def place_and_strike(kind: AttackKind, whom: Selector) -> Verb:
    allowed = (Grant(RETALIATING),)
    return in_order(
        Meanwhile(allowed, PlaceToStrike(whom, kind)),
        Strike(X, AttackTerms((kind,), only=whom), during=allowed),
    )


@rule("ban", "attack <whom:anyone> except via colossal retaliation")
def only_in_retaliation(whom: Selector) -> tuple[Effect, ...]:
    return under((Is(OTHER, whom), InAttack(), Not(Is(SELF, CanUse(RETALIATING)))), Cant(Ban.TARGETING))


@rule("changed_grants", "<first:grants> (, | [,] and) [the] carry [ability] [[,] but only] to carry <noun>")
def and_carries(first: tuple[Effect, ...], noun: Noun) -> tuple[Effect, ...] | None:
    effects = carry_only(noun)
    return effects and first + effects


@rule(
    "predicate",
    f"(may | can) carry <noun> [,] if (both | they (both | each | all)) <test:states> {_ANY_SYMBOLS}",
    cost=-1,
)
def carries_if(noun: Noun, test: Selector, fliers: bool = False) -> Standing | None:
    return may_carry(replace(noun, who=narrowed(noun.who, test)), fliers)


phrases(
    "predicate",
    {
        (
            "(may | can) carry [friendly] characters (with | regardless of) [the] (wing |"
            " flight) [speed | movement] symbol"
        ): standing(Grant("may:carry_fliers"))
    },
)
rule("command", "destroy all (wall or blocking terrain | blocking terrain or wall) adjacent to (<_:x> | it)")(
    lambda: DestroyTerrain(is_all=True)
)
rule("command", f"destroy a {_PIECE} within <squares:number> square of <_:x>")(destroy_terrain)


@rule("statement", "when <_:x> use the carry ability , (<_:x> | it) <body:predicate>", cost=-1)
def while_carrying(body: Verb) -> Verb | None:
    """What it may carry is asked only when it does."""
    grants = [each.ability for each in find(body, Grant)]
    is_about_carrying = grants and all(each.startswith(("passenger:", "may:carry_fliers")) for each in grants)
    return replace(body, who=X) if is_about_carrying and isinstance(body, Standing) else None
