"""How far the game and the turn have gone, and how the forces stand."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.syntax import (
    FOE,
    FRIEND,
    THE_ATTACKER,
    Deed,
    Group,
    Noun,
    X,
    all_hold,
    as_party,
    as_test,
    both_of,
    compared,
    either_of,
    narrowed,
)
from clixhall.effects.amounts import Count, Sum
from clixhall.effects.conditions import Every, Is, Not, YourTurn
from clixhall.effects.history import RoundNumber, TimesThisTurn, WentFirst
from clixhall.effects.kinship import Alone, BuildTotal
from clixhall.effects.measures import Compare, Has, Measure, Per
from clixhall.effects.qualities import FirstRound, Given, InGame, StartedGame, TakingAction
from clixhall.effects.selectors import SUBJECT, AllOf, Except
from clixhall.engine.nodes import Amount, Condition, Selector
from clixhall.engine.terms import Cost, Moment

_ORDINALS = {"second | 2nd": 2, "third | 3rd": 3, "fourth | 4th": 4, "fifth | 5th": 5, "sixth | 6th": 6}
phrases("ordinal", _ORDINALS)


@rule("condition", "it (is | 's) your <number:ordinal> turn [or later $later]")
def nth_turn(number: int, later: bool = False) -> Condition:
    return all_hold(YourTurn(X), Compare(RoundNumber(), ">=" if later else "=", number))


phrases(
    "during",
    {
        "during (the | your) first round | (during | in) the first round of the game": FirstRound(),
        "(on | during) (opponent 's | opponents 's | opposing) turn ~": Not(YourTurn(X)),
    },
)

_ATTACKS_SO_FAR = TimesThisTurn(InGame(), "attacked")
_IN_A_TURN = "(this | each | (during | of | in | on) (a | the | your $yours)) turn"


@rule(
    "deed",
    f"make the first attack {_IN_A_TURN}",
    f"is the first character to (attack | make a attack) {_IN_A_TURN}",
)
def attacks_first(yours: bool = False) -> Deed:
    tests = (Compare(_ATTACKS_SO_FAR, "=", 1), *([YourTurn(X)] if yours else []))
    return Deed(Moment.ATTACKS, tests, both_of(THE_ATTACKER, *map(Given, tests)))


@rule("counted", "time <who:definite> (has been | was) attacked $deed=was_attacked this turn")
@rule(
    "counted",
    "time <who:definite> [has] (attacked $deed=attacked | hit $deed=hit | missed $deed=missed) this turn",
)
def times_this_turn(who: Selector, deed: str) -> Amount:
    return TimesThisTurn(who, deed)


_FOES = "(a opposing force | (a | your) opponent ['s force])"


@rule(
    "condition",
    f"(your force | {_FOES} $foes) has <low:number> or <high:number> <group> [on it | on the map]",
)
def force_has_about(low: int, high: int, group: Group, foes: bool = False) -> Condition | None:
    count = Count(narrowed(group.selector, FOE if foes else FRIEND))
    return compared(count, ((">=", low), ("<=", high))) if high == low + 1 else None


@rule(
    "condition",
    f"{_FOES} has (more | less $less) characters [on the map] than (your force | you | yours) [do]",
    "(your force | you) (has $mine) (more | less $less) characters [on the map] than " + _FOES,
)
def forces_compared(less: bool = False, mine: bool = False) -> Condition:
    return Compare(Count(AllOf((FOE,))), "<" if less != mine else ">", Count(AllOf((FRIEND,))))


@rule("condition", "(a | your) opponent controls <noun>")
def foes_control(noun: Noun) -> Condition | None:
    return as_party(noun, AllOf((FOE,))) if noun.how == "only" else as_test(noun, FOE)


@rule("condition", "your force (only has | has only | is only | only include | consists only of) <group>")
def force_is_only(group: Group) -> Condition | None:
    return Every(AllOf((FRIEND,)), group.selector) if group.plural else None


@rule("condition", "you (didn't pay $negative | paid) <one:number> [or <another:number>] point [for <_:x>]")
def paid_either(one: int, another: int | None = None, negative: bool = False) -> Condition:
    test = either_of(*(Has("cost", "=", each) for each in (one, another) if each is not None))
    return Is(X, Except(test) if negative else test)


_BUILD = "(the [game 's] | your) build total"
phrases("counted", {f"[full] point (of | in) {_BUILD}": BuildTotal()})
phrases("worked_out", {_BUILD: BuildTotal()})


@rule("deed", "is given the first non-free action (during | of | in) (your | the | a) turn")
def acts_first() -> Deed:
    costs = tuple(cost for cost in Cost if cost is not Cost.FREE)
    first = Compare(TimesThisTurn(InGame(), "acted"), "=", 0)
    return Deed(
        Moment.ACTION_BEGINS,
        (Is(SUBJECT, TakingAction(costs)), first),
        both_of(TakingAction(costs), Given(first)),
    )


phrases(
    "condition",
    {
        "you (is | was) [the] first player": WentFirst(),
        "you (isn't | wasn't) [the] first player": Not(WentFirst()),
    },
)
_STARTED = both_of(StartedGame(), FRIEND)
phrases(
    "state",
    {
        "(began | started | start | begin) the game on your force | was on your starting force": _STARTED,
        "(didn't (begin | start) the game | wasn't) on (their | its | a) starting force": Except(
            StartedGame()
        ),
        "is the (last | only) character on your force [on the map] ~": both_of(FRIEND, Alone()),
    },
)


@rule(
    "for_each",
    "(for (each | every) | per) <every:number> point or fraction thereof of <whose> (point value | cost)",
)
def for_each_begun(every: int, whose: Noun) -> Amount | None:
    return (
        Per(Sum((Measure(whose.who, "points"), every - 1)), every) if whose.how == "the" and every else None
    )
