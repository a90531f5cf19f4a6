"""How long a statement lasts, and how often it applies."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.statements import is_a_free_action
from clixhall.cardtext.powers import ANNOUNCED
from clixhall.cardtext.syntax import (
    DOER,
    Costed,
    ForAll,
    Limited,
    Occasion,
    On,
    Quoted,
    Standing,
    Subject,
    Timed,
    Trailing,
    Unique,
    X,
    can_last,
    is_standing,
    standing,
)
from clixhall.effects.conditions import Not, YourTurn
from clixhall.effects.flow import AfterResolutions, If, May
from clixhall.effects.selectors import AllOf, AnyOf
from clixhall.effects.trees import find
from clixhall.engine.hooks import Grant
from clixhall.engine.nodes import Limit, Verb
from clixhall.engine.terms import Cost, Moment

# Times

phrases(
    "duration",
    {
        (
            "[for] (this | that | the) turn | (for the (rest | remainder) of | until [the] end of"
            " | during) (the | this | that | your) turn | until end of turn"
        ): "turn",
        "until [the beginning of] (your | <_:xs>) next turn": "next_turn",
        "until the end of your next turn": "end_of_next_turn",
        "until the end of (their | its | that character 's) next turn": "end_of_their_turn",
        "this game | for this game": "game",
        "(for | during) (that | this) (move | movement)": "action",
        (
            "(for | during) (this | that | the) attack | this attack | until"
            " the attack (is resolved | resolve)"
        ): "attack",
        (
            "(for | during) (this | that | the) action | (this | that) action | until [the]"
            " (actions | action) (resolve | is resolved)"
        ): "action",
        (
            "until (you | <_:x>) (choose | chose) again | until (this power is"
            " used | <_:x> use this power) again"
        ): "again",
        (
            "until (<_:x> use this (special power | ability | trait)"
            " | you use this (power | ability) | you roll) again"
        ): "again",
        "until (it | they | that character) take damage": "their_damage",
        "until <_:x> take damage": "damage",
        "while <_:x> (is | remains) on the map | until <_:x> is ko'd": "on_map",
        "until (next turn | your next turn begin)": "next_turn",
        (
            "until the end of (the | this | that) action | for the (rest"
            " | duration) of (the | this | that) action"
        ): "action",
        "(until the end | for the (rest | duration)) of (the | this | that) attack": "attack",
        "for the remainder of this game | until end of game | for rest of the game": "game",
    },
)


_EVEN_IF = (
    "[[,] even if this [power | ability | trait] is (lost | countered or lost | lost or countered) $outlasts]"
)


@rule("simple", f"<body:simple> [,] <until:duration> {_EVEN_IF}")
def lasting(body: Verb, until: str, outlasts: bool = False) -> Verb | None:
    if is_a_free_action(body) and getattr(body, "who", None) == DOER and until == "turn":
        body = standing(Quoted((Costed((Cost.FREE,), body),)))
    return Timed(until, body, trailing=True, outlasts=outlasts) if can_last(body) else None


@rule("statement", f"<until:duration> {_EVEN_IF} [, | :] (<body:statement> | <body:bare>)")
def for_a_time(until: str, body: Verb, outlasts: bool = False) -> Verb | None:
    if until == "on_map" and isinstance(body, Subject) and isinstance(body.who, AllOf | AnyOf):
        return None  # it is a condition, and who they are may change
    return Timed(until, body, outlasts=outlasts)


@rule("statement", "[immediately] after resolutions [,] <body:statement>")
def afterwards(body: Verb) -> Verb:
    return AfterResolutions(body)


@rule("simple", "<body:simple> [,] [immediately] after resolutions")
def afterwards_trailing(body: Verb) -> Verb:
    return Trailing(body)


# Limits

_SHARED = "[,] for all [friendly] characters (with | that can use) this (trait | power | effect | ability)"


phrases("per", {"(per | each | a) turn | during your turn ~": "turn", "(per | each | a) game": "game"})
phrases("per", {"(per | each) action": "action", "(per | each) round": "round"})


@rule("limit", f"(once | twice $twice | [up to] <times:number> times) <per> [{_SHARED} $shared]")
def limit(per: str, times: int = 1, twice: bool = False, shared: bool = False) -> Limit:
    return Limit(2 if twice else times, per, for_side=shared)


@rule("statement", f"{_SHARED} [,] (<body:statement> | <body:bare>)")
def for_all(body: Verb) -> Verb:
    if isinstance(body, Limited):
        return replace(body, limit=replace(body.limit, for_side=True))
    return Unique(body) if is_standing(body) else ForAll(body)


@rule("statement", "<limit> [,] (<body:statement> | <body:bare>)")
@rule("simple", "<body:simple> [,] <limit> ~")
def limited(limit: Limit, body: Verb) -> Verb | None:
    return None if isinstance(body, ForAll) else Limited(limit, body)


@rule(
    "statement",
    f"once (during | on) (your | each of your | (a | your | each [of your]) opponent 's $theirs) turn"
    f" [{_SHARED} $shared] [,] <body:statement>",
)
def once_in_a_turn(body: Verb, theirs: bool = False, shared: bool = False) -> Verb:
    return If(Not(YourTurn(X)) if theirs else YourTurn(X), Limited(Limit(for_side=shared), body))


@rule("statement", f"once per attack [{_SHARED} $shared] [,] <body:statement>")
def once_an_attack(body: Verb, shared: bool = False) -> Verb | None:
    once_anyway = (Moment.ATTACKS, Moment.HITS, Moment.MISSES, Moment.DAMAGES)
    if not isinstance(body, On):
        return None
    if any(each.ability in ANNOUNCED and not each.changes.cost for each in find(body, Grant)):
        return None  # a power has a limit of its own, which this may lift
    if not shared and all(each.deed.moment in once_anyway or each.who == X for each in body.occasions):
        return body
    return Limited(Limit(per="attack", for_side=shared), body)


@rule(
    "first_in",
    "(each | per | this | in a | in each | during a | during the | in the) (turn $per=turn | game $per=game)",
)
def first_in(per: str) -> str:
    return per


@rule(
    "statement",
    "the first time ([<per:first_in>] [that | when] <occasions> |"
    " <occasions> <per:first_in>) , <body:statement>",
    "each turn $per=turn , the first time <occasions> , <body:statement>",
)
def the_first_time(occasions: tuple[Occasion, ...], body: Verb, per: str = "game") -> Verb:
    return On(tuple(replace(each, deed=each.deed.first_time(per)) for each in occasions), body)


@rule("statement", "unique modifier [- | :] (<body:statement> | <body:bare>)")
def unique(body: Verb) -> Verb:
    return Unique(body)


@rule("statement", "the first <number> times [<per:first_in>] <occasions> , <body:statement>")
def the_first_times(
    number: int, occasions: tuple[Occasion, ...], body: Verb, per: str = "game"
) -> Verb | None:
    return None if find(body, May) else Limited(Limit(number, per), On(occasions, body))


@rule(
    "statement",
    "(even if this [power | ability | trait] is lost) , after resolutions [,] <body:statement>",
    "after resolutions , even if this [power | ability | trait] is lost , <body:statement>",
)
def afterwards_whatever(body: Verb) -> Verb | None:
    """What waits for after resolutions never depends on its ability."""
    return None if find(body, Standing) else AfterResolutions(body)
