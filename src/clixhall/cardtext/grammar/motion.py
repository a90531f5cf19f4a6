"""Moving, placing, swapping and knocking back."""

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.changes import Tweak, succeeds_on
from clixhall.cardtext.grammar.elements.figures import square_of
from clixhall.cardtext.syntax import (
    DOER,
    FOE,
    HE,
    MANY,
    THAT,
    Bounds,
    ForPower,
    Noun,
    Reference,
    Standing,
    Subject,
    X,
    flattened,
    in_order,
    standing,
    under,
)
from clixhall.effects.acting import Let
from clixhall.effects.amounts import Half, Number, Sum
from clixhall.effects.areas import (
    PLACED,
    Area,
    Around,
    Beside,
    EitherArea,
    Home,
    NextTo,
    Outside,
    Overlap,
    PlaceIn,
    SwapSquares,
    Terrain,
    Touching,
    Trail,
)
from clixhall.effects.choices import ChooseNumber
from clixhall.effects.combat import FollowUp
from clixhall.effects.conditions import Is
from clixhall.effects.elements.generating import SquareOf
from clixhall.effects.flow import May, Meanwhile
from clixhall.effects.manoeuvres import Shove
from clixhall.effects.measures import Measure
from clixhall.effects.motion import KnockBack, Move
from clixhall.effects.qualities import Near
from clixhall.effects.selectors import ME, OTHER, Named
from clixhall.effects.trees import find, substitute
from clixhall.engine.hooks import Adjust, Cant, Grant, Snare
from clixhall.engine.nodes import Amount, Effect, Selector, Verb
from clixhall.engine.terms import Ban, Cost, How, Key, Quantity


@rule(
    "distance",
    "[up to] <amount> square",
    "up to <amount:worked_out> ~",
    "[up to] a number of square equal to <amount>",
)
def distance(amount: int | Amount) -> int | Amount:
    return amount


phrases(
    "distance", {"[up to | at] half [of] [<_:own>] speed [value]": Half(Measure(Reference("mover"), "speed"))}
)


@rule(
    "predicate",
    "(move | moves) [<squares:distance> | up to <_:own> speed value] [as a free action | at no cost]",
)
@rule("command", "move <who:object> [<squares:distance> | up to <_:own> speed value]")
def move(who: Selector = DOER, squares: int | Amount | None = None) -> Verb:
    return Move(squares, who)


@rule("command", "(place | put) <who:object> <area:destination>")
@rule("predicate", "(be | is) placed <area:destination>")
def place(area: Area, who: Selector = DOER) -> Verb:
    return PlaceIn(who, area)


@rule(
    "command",
    "place <one:definite> and <another:object> in each (other 's | others ['s]) square",
    "(swap | switch | exchange) [the (square | positions) of] <one:definite> (and | with) <another:object>",
)
def swap(one: Selector, another: Selector) -> Verb:
    return SwapSquares(another, one)


_AWAY = "[away from <_:x>]"


@rule(
    "command",
    f"(knock back <who:object> | knock <who:object> [each] back) [up to $up_to] (<amount>"
    f" square | a number of square equal to <amount>) {_AWAY}",
)
@rule(
    "predicate",
    f"is [also | each] knocked back [up to $up_to] (<amount> square | a"
    f" number of square equal to <amount>) {_AWAY}",
)
def push(amount: int | Amount, who: Selector = DOER, up_to: bool = False) -> Verb:
    return (
        in_order(ChooseNumber(amount), KnockBack(who, Number("number"))) if up_to else KnockBack(who, amount)
    )


rule("participle", "placed <area:destination>")(place)


rule("participle", "knocked back <amount> square")(push)


_ANY_WAY = "in ((a | the | any) direction of your (choosing | choice) | any direction)"


same("pushed_by", "<amount> square [each]", "[a number of square] equal to <amount>")


@rule("command", f"(knock back <who:object> | knock <who:object> back) <amount:pushed_by> {_ANY_WAY}")
@rule("predicate", f"is knocked back <amount:pushed_by> {_ANY_WAY}")
def shove(amount: int | Amount, who: Selector = DOER) -> Verb:
    return Shove(who, amount)


rule(
    "command",
    "(knock back <who:object> | knock <who:object> back) (<amount> square each | equal to <amount>)",
    "knock back <amount:number> square <who:object>",
)(push)
_STEERING = standing(Grant("may:steer_knock_back"), who=X)
phrases(
    "statement",
    {
        "when <_:x> (knock back a [opposing] character | knock a [opposing] character back) ,"
        " (you | <_:x>) may choose the direction [of the knock back]": _STEERING,
    },
)
rule("statement", "(you | <_:x>) may choose the direction of the knock back")(
    lambda: standing(ForPower(("force_blast", "quake"), _STEERING.effects), who=X)
)
rule("predicate", "is knocked back (equal to | from <_:x> a number of square equal to) <amount>")(push)


@rule(
    "simple",
    "<one:definite> and <another:definite> may [immediately] be placed in each"
    " (other 's | others ['s]) square",
)
def may_swap(one: Selector, another: Selector) -> Verb:
    return May(swap(one, another))


# Moves and attacks with terms

phrases(
    "move_term",
    {
        "with <_:own> speed [value] halved [for (this | that) action]": (Adjust("speed", 0, How.HALVE),),
        "(in | along) a (direct | straight) (path | line)": (Cant(Ban.VEERING),),
        "breaking away automatically | automatically breaking away | ignoring break away": (
            Grant(Key.AUTOMATIC_BREAK_AWAY.value),
        ),
    },
)


same("move_term", "(using | with) <improved_grant>")


rule("move_term", "with a locked speed value of <number>")(
    lambda number: (Adjust("speed", number, How.LOCK),)
)


rule("move_term", "but modify <_:own> speed [value] [by] <signed>")(lambda signed: (Adjust("speed", signed),))


_FREE_MOVE = (
    "a move action ((as a free action | at no cost) [,] <effects:move_term> |"
    " <effects:move_term> as a free action)"
)


@rule("command", f"give <who:object> {_FREE_MOVE}")
@rule("predicate", f"(be | is) [immediately] given {_FREE_MOVE}")
def free_move_with(effects: tuple[Effect, ...], who: Selector = DOER) -> Verb:
    return Let(who, Meanwhile(effects, FollowUp((Cost.MOVE,))))


@rule("predicate", "(move | moves) [<squares:distance> | up to <_:own> speed value] [,] <effects:move_term>")
@rule("command", "move <who:object> [<squares:distance> | up to <_:own> speed value] [,] <effects:move_term>")
def move_with(effects: tuple[Effect, ...], who: Selector = DOER, squares: int | Amount | None = None) -> Verb:
    return Let(who, Meanwhile(effects, Move(substitute(squares, Reference("mover"), ME))))


@rule("move_term", "<first:move_term> [, | and] <last:move_term>", cost=1)
def move_terms(first: tuple[Effect, ...], last: tuple[Effect, ...]) -> tuple[Effect, ...]:
    return first + last


_STRAIGHT = "(in | along) (a (direct | straight) (path | line) | direct paths | direct line)"
rule("predicate", f"((can | may) only | must) move {_STRAIGHT}", cost=-1)(lambda: standing(Cant(Ban.VEERING)))
phrases(
    "but",
    {
        f"(only to | [<_:x>] ((can | may) only | must)) move {_STRAIGHT}": Tweak(
            powers.MOVING, in_use=(Cant(Ban.VEERING),)
        )
    },
)


@rule(
    "but",
    "(only to move up to | [<_:x>] can't move more than) (<amount:number> square | <amount:worked_out>)",
    "(only to | [<_:x>] (can | may) only) move <amount:number> square or less",
)
def no_farther(amount: int | Amount) -> Tweak | None:
    cap = Adjust("speed", amount, How.MAXIMUM)
    return Tweak(frozenset(("phasing_teleport",)), in_use=(cap,)) if isinstance(amount, int) else None


@rule("predicate", "[only $only] break away [from <whom:anyone>] on [a] [(result | roll) of [a]] <bounds>")
def breaks_away_on(bounds: Bounds, whom: Selector | None = None, only: bool = False) -> Standing | None:
    tweak = succeeds_on(bounds)
    if tweak is None or not (needs := tweak.changes.succeeds_on):
        return None
    change = Adjust(Quantity.BREAK_AWAY_NEEDS, needs, How.MINIMUM if only or needs > 4 else How.MAXIMUM)
    return standing(*under((Is(OTHER, whom),) if whom else (), change))


rule("predicate", "only fail to break away on [a] [(result | roll) of [a]] 1")(
    lambda: breaks_away_on(((">=", 2),))
)


# Holding foes at a distance


def _round_x(whom: Selector) -> Area | None:
    """The squares in which the opposing characters described would stand."""
    match [part for part in flattened(whom) if part != FOE]:
        case [Near(squares, of, is_seen)] if of in (X, HE) and FOE in flattened(whom):
            return Around(squares, X, is_seen)
        case [NextTo(area)] if FOE in flattened(whom):
            return Touching(area)
    return None


_ADJACENT_TO_X = "as if (they was | it was | ) adjacent to <_:x>"


@rule(
    "simple",
    "<whom:everyone> (treat | consider) <_:x> [as | to be] [if <_:x> was] adjacent"
    " (for movement [purposes] | when moving) $stops",
    "<whom:everyone> must (break away | roll to break away | roll for break away)"
    f" ({_ADJACENT_TO_X} | from <_:x>"
    " | if they don't already need to)",
)
def holds_afar(whom: Selector, stops: bool = False) -> Verb | None:
    area = _round_x(whom)
    return Subject(whom, standing(Snare(area, stops), who=X)) if area else None


same("statement", "when moving , <held_afar>")
rule("held_afar", "<body:simple>")(lambda body: body if find(body, Snare) else None)

# Squares

phrases(
    "square",
    {
        "this square": SquareOf(X),
        "(the | a) square <_:x> (began (<_:own> | the | this) (action | movement | move) (in | from)"
        " | began movement from | occupied when given the [power] action)": Trail(is_start=True),
    },
)
phrases(
    "square_place",
    {"[that] (<_:x> | it) moved through [(this | during (the | this | that)) action]": Trail()},
)


@rule("square", "a square [that] <who:definite> [had | last] occupied", "1 of <whose> square")
def last_square(who: Selector | None = None, whose: Noun | None = None) -> Area | None:
    return square_of(whose, who)


phrases("one_ground", {"(its | their) [own | respective] starting area": Home(Named(PLACED))})


@rule("destination", "in [,] or adjacent to [,] <area:square>")
def in_or_beside(area: Area) -> Area:
    return EitherArea((area, Touching(area)))


@rule(
    "square_place",
    "(not | isn't) <area:square_place>",
    "that (isn't | is not) (<area:square_place> | <area:one_ground>)",
    "but not <area:square_place>",
)
def not_there(area: Area) -> Area:
    return Outside(area)


@rule("square_place", "within line of fire of <who:anyone>")
def in_sight_of(who: Selector) -> Area:
    return Around(MANY, who, is_seen=True)


@rule("square_place", "(at least <number> square | <number> or more square) [away] from <who:anyone>")
def far_off(number: int, who: Selector) -> Area:
    return Outside(Around(number - 1, who))


@rule("square_place", "occupied by <who:anyone>")
def occupied_by(who: Selector) -> Area:
    return SquareOf(who)


@rule("square_place", "adjacent to <area:one_ground>")
def beside_ground(area: Area) -> Area | None:
    is_walled = any(each.kind in ("wall", "blocking") for each in find(area, Terrain))
    return None if is_walled and area != Terrain("blocking") else Touching(area)


rule("square_place", "within <_:xs> speed value [and line of fire $seen]")(
    lambda seen=False: Around(Measure(X, "speed"), X, seen)
)


@rule(
    "destination",
    "up to a number of square away from <_:own> current square equal to <squares:amount>",
    "up to <squares:amount> square from <_:own> current (square | position)",
)
def away_by(squares: int | Amount) -> Area:
    return Around(squares, Named(PLACED))


@rule("destination", "a number of square away from <_:own> current square equal to <squares:amount>")
def exactly_away(squares: int | Amount) -> Area:
    return Overlap((away_by(squares), Outside(away_by(Sum((squares, -1))))))


rule("command", "place adjacent <who:object>", cost=1)(lambda who: PlaceIn(who, Beside(X)))
rule("participle", "placed adjacent", cost=1)(lambda: PlaceIn(DOER, Beside(X)))
rule("command", "(exchange | swap | switch) place with <another:object>")(lambda another: swap(X, another))
rule("command", "(exchange | swap | switch) the place of <one:definite> and <another:object>")(swap)
phrases("definite", {"(the | that | each) placed character | the placed characters": THAT})
