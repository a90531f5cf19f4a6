"""Conditions: what follows "if", "while" or "unless"."""

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import (
    COULD_NOT,
    DID_SO,
    FOE,
    FRIEND,
    NOT_X,
    Bounds,
    Group,
    Noun,
    Reference,
    X,
    all_hold,
    any_holds,
    as_test,
    bounds_of,
    compared,
    narrowed,
)
from clixhall.effects.amounts import AttackRoll, Count, Number
from clixhall.effects.areas import Area, Inside
from clixhall.effects.conditions import Every, InAttack, Is, Not, RolledDoubles, YourTurn
from clixhall.effects.measures import Compare, FacesShowing, Measure
from clixhall.effects.qualities import Critical, FirstRound, OnMap, StartedGame
from clixhall.effects.selectors import AllOf, Except
from clixhall.engine.nodes import Amount, Condition, Selector
from clixhall.engine.terms import AttackKind

same("conditions", "<condition>")


@rule("conditions", "<one:conditions> [,] (and | but) [if] <another:condition>")
def both(one: Condition, another: Condition) -> Condition:
    return all_hold(one, another)


@rule("conditions", "[either] <one:condition> [,] or [if] <another:condition>")
def either(one: Condition, another: Condition) -> Condition:
    return any_holds(one, another)


@rule(
    "condition",
    "<noun> [(both | each | all) $every] <test:states>",
    "there (is | 's) <noun> [<test:places> ~]",
)
def is_so(noun: Noun, test: Selector | None = None, every: bool = False) -> Condition | None:
    if every and noun.how == "the":
        return None if test == OnMap() else Every(noun.who, test or OnMap())  # those off it are not counted
    return as_test(noun, test or OnMap())


rule("condition", "it 's <test:places>")(lambda test: Is(Reference("it"), test))


@rule("condition", "(your force (has | include | contain) | you has) <noun> [on it]")
def force_has(noun: Noun) -> Condition | None:
    return as_test(noun, FRIEND)


@rule("condition", "your force (has | include | contain) <bounds> members")
def force_size(bounds: Bounds) -> Condition:
    return compared(Count(AllOf((FRIEND,))), bounds)


@rule("condition", "your starting force (has | include | contain | included | had) <noun>")
def started_with(noun: Noun) -> Condition | None:
    bounds = bounds_of(noun)
    return compared(Count(narrowed(StartedGame(), FRIEND, noun.who)), bounds) if bounds else None


@rule("condition", "<_:x> is the (only | last) <group>")
def alone(group: Group) -> Condition:
    return Compare(Count(narrowed(group.selector, NOT_X)), "=", 0)


phrases(
    "condition",
    {
        "it (is | 's) your turn": YourTurn(X),
        "it (isn't | 's not) your turn | it (is | 's) (a | your) opponent 's turn": Not(YourTurn(X)),
        "you (do | did) [so]": DID_SO,
        "you (don't | didn't) [do so]": Not(DID_SO),
        "(the | that | this) attack (hits | succeed | is successful)": Compare(
            Count(Reference("hit")), ">=", 1
        ),
        "(the | that | this) attack [roll] (misses [all targets] | fail | is unsuccessful)": Compare(
            Count(Reference("hit")), "=", 0
        ),
        "(the | that | <_:xs>) attack roll (is | was) doubles | doubles is rolled": RolledDoubles(),
        "(the | that | this) attack [roll] (is | was) a critical hit": Critical(),
        "(the | that | this) attack [roll] (is | was) a critical miss": Critical(is_hit=False),
    },
)
phrases(
    "during",
    {
        "(during | on) (your | <_:xs>) [own] turn": YourTurn(X),
        "(during | on) (a | your | each) (opponent 's | opponents) turn": Not(YourTurn(X)),
        "(during | on) your first turn": all_hold(YourTurn(X), FirstRound()),
    },
)


@rule("condition", "you occupy <area:ground>")
def you_occupy(area: Area) -> Condition:
    return Is(X, Inside(area))


@rule("condition", "you can't")
def cannot() -> Condition:
    return COULD_NOT


@rule("condition", "(the | that | this) attack (is | was) a <kind> attack")
def attack_is(kind: AttackKind) -> Condition:
    return InAttack(kind)


@rule("condition", "<amount:worked_out> (is | was) [a] <bounds>")
def amount_is(amount: Amount, bounds: Bounds) -> Condition:
    return compared(amount, bounds)


@rule("condition", "(you | <_:x>) (roll | rolled) [a] <bounds>")
@rule("outcome", "on (a | the) [d6 | die] (result | roll) of [a] <bounds>", "on a <bounds>")
def rolled(bounds: Bounds) -> Condition:
    return compared(Number("roll"), bounds)


phrases("worked_out", {"[the result of] (the | that | <_:own> | <_:xs>) attack roll": AttackRoll()})
phrases(
    "condition",
    {
        "the result of the attack roll is doubles": RolledDoubles(),
        "the attack isn't a critical miss": Not(Critical(is_hit=False)),
        "the attack isn't a critical hit": Not(Critical()),
    },
)


@rule("condition", "<_:x> [has] moved <tests:how_far>")
def moved_so_far(tests: tuple[Condition, ...]) -> Condition:
    return all_hold(*tests)


@rule(
    "condition",
    "(a opposing force | your opponent ['s force] | a opponent ['s force]) (has | include) <noun> [on it]",
)
def foes_have(noun: Noun) -> Condition | None:
    return as_test(noun, FOE)


@rule("condition", "(<_:definite> | <_:some>) can't be given (a | the | another) [second] action token")
def no_room_for_a_token() -> Condition:
    return COULD_NOT


@rule(
    "condition",
    "(the | that | their | <_:xs>) attack roll (has | include | contain) (a $least |"
    " exactly 1 | at least 1 $least) <face:number>",
)
def roll_shows(face: int, least: bool = False) -> Condition:
    return Compare(FacesShowing(face), ">=" if least else "=", 1)


@rule("condition", "there (is | 's) (<bounds> | no | a $some) <what:token> on <_:this_card>")
def tokens_on_card(what: str, bounds: Bounds = (("=", 0),), some: bool = False) -> Condition:
    return compared(Measure(X, what), ((">=", 1),) if some else bounds)


phrases("state", {"(isn't | wasn't) ko'd": OnMap(), "was ko'd": Except(OnMap())})


rule("condition", "you control <noun>")(force_has)
rule("condition", "it 's a <group>")(lambda group: Is(Reference("it"), group.selector))
rule("outcome", "on a result <bounds> [;]")(rolled)
phrases(
    "condition",
    {
        "it (is | 's) your first turn": all_hold(YourTurn(X), FirstRound()),
    },
)
phrases("during", {"during (opponent 's | opponents 's) turn": Not(YourTurn(X))})


@rule(
    "condition",
    "(either die | 1 of the dice | either of the dice | a die) (in | of) (the"
    " | that | <_:xs>) attack roll is a <face:number>",
    "(either die | 1 of the dice | either of the dice) is a <face:number>",
)
def either_die_shows(face: int) -> Condition:
    return roll_shows(face, least=True)


phrases("condition", {"(<_:x> | you) (roll | rolled) doubles": RolledDoubles()})


@rule("condition", "(the | that | <_:xs>) attack roll (isn't | wasn't) (doubles | <bounds>)")
def attack_roll_is_not(bounds: Bounds = ()) -> Condition:
    return Not(compared(AttackRoll(), bounds) if bounds else RolledDoubles())


@rule("condition", "<amount:worked_out> (isn't | wasn't) [a] <bounds>", cost=1)
def amount_is_not(amount: Amount, bounds: Bounds) -> Condition:
    return Not(compared(amount, bounds))


phrases(
    "condition",
    {
        "you hit": Compare(Count(Reference("hit")), ">=", 1),
        "you miss": Compare(Count(Reference("hit")), "=", 0),
        "it (is | was | 's) a critical hit": Critical(),
        "it (is | was | 's) a critical miss": Critical(is_hit=False),
        "it (is | was | 's) a close attack": InAttack(AttackKind.CLOSE),
        "it (is | was | 's) a range attack": InAttack(AttackKind.RANGE),
        "(the | that) attack missed": Compare(Count(Reference("hit")), "=", 0),
        "(the | that) attack (hit | was a hit)": Compare(Count(Reference("hit")), ">=", 1),
    },
)


@rule("condition", "(your force | you) don't (has | include | contain | control) <noun> [on it]")
def force_lacks(noun: Noun) -> Condition | None:
    found = force_has(noun) if noun.how in ("a", "any") else None
    return found and Not(found)


@rule("condition", "<who:definite> don't all <test:state>")
def not_all(who: Selector, test: Selector) -> Condition:
    return Not(Every(who, test))


@rule("condition", "<first:some> and <second:some> <test:states>")
def both_counted(first: Noun, second: Noun, test: Selector) -> Condition | None:
    """As in "no friendly characters and at least 2 opposing characters are adjacent"."""
    counts = {"no", "at_least", "at_most", "exactly", "a"}
    one, another = as_test(first, test), as_test(second, test)
    return all_hold(one, another) if one and another and {first.how, second.how} <= counts else None


phrases("condition", {"the [result of the] roll is doubles": RolledDoubles()})
