"""Numbers that are worked out, comparisons, and kinds of square."""

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import HE, MANY, Bounds, Group, Noun, Unsaid, X, compared, the, times
from clixhall.effects.amounts import Count, Greatest, Half, Least, Number, Sum
from clixhall.effects.areas import PLACED, Area, Around, Beside, EitherArea, Overlap, StartingArea, Terrain
from clixhall.effects.heights import SquaresIn
from clixhall.effects.measures import Distance, FacesShowing, Measure, Per
from clixhall.effects.selectors import AllOf, Named
from clixhall.engine.nodes import Amount, Condition, Selector
from clixhall.model.cards import Value

Quantity = int | Amount

# Comparisons

_MORE, _LESS = "(more | higher | greater)", "(less | lower)"
phrases(
    "comparative",
    {
        _MORE: ">",
        _LESS: "<",
        f"(equal | [the] same) or {_MORE} | {_MORE} or equal": ">=",
        f"(equal | [the] same) or ({_LESS} | lesser) | {_LESS} or equal": "<=",
        "equal | the same": "=",
    },
)
phrases(
    "comparison",
    {
        f"{_MORE} than | above": ">",
        f"{_LESS} than | below": "<",
        f"equal to or {_MORE} than | {_MORE} than or equal to | at least": ">=",
        f"equal to or {_LESS} than | {_LESS} than or equal to | no more than": "<=",
        "equal to | exactly [equal to]": "=",
    },
)


@rule("bounds", "<op:comparison> <amount>")
def by_comparison(op: str, amount: Quantity) -> Bounds:
    return ((op, amount),)


@rule("bounds", f"<number> [(or {_MORE} | + | or better) $op=more | or {_LESS} $op=less]")
def plain_bounds(number: int, op: str = "") -> Bounds:
    return (({"more": ">=", "less": "<=", "": "="}[op], number),)


@rule("bounds", "<low:number> (- | to | through) <high:number>", "<low:number> or [a] <high:number> $pair")
def between(low: int, high: int, pair: bool = False) -> Bounds | None:
    return ((">=", low), ("<=", high)) if (high == low + 1 if pair else low < high) else None


# Amounts


@rule("measure", "[printed $is_printed | unmodified $is_printed | current] <stat> [value]")
def measure(stat: Value, is_printed: bool = False) -> str:
    return f"printed {stat}" if is_printed else stat.value


phrases("measure", {"[current] click (number | #)": "click"})
same("amount", "<number>", "<worked_out>")
phrases(
    "worked_out",
    {
        (
            "(the | that | this) [d6 | die] (result | roll) [of (the | that) (roll"
            " | d6 [roll] | die)] | the number rolled"
        ): Number("roll"),
        "the [amount of] damage [<_:x>] (taken | took) | that much damage": Number("taken"),
        "that many | that much | that number": Number("latest"),
        "the number of token removed": Number("removed"),
    },
)


@rule("worked_out", "<whose> <what:measure>", "<whose> point value $what=points")
def measured(whose: Noun, what: str) -> Amount | None:
    return Measure(whose.who, what) if whose.how in ("the", "all") else None


@rule("worked_out", "half [of] <amount:worked_out> [[,] rounded up]")
def half(amount: Amount) -> Amount:
    return Half(amount)


@rule("worked_out", "<amount:worked_out> <by:signed>")
def plus(amount: Amount, by: int) -> Amount:
    return Sum((amount, by))


same("worked_out", "the number of <counted>")


@rule("counted", "<group>")
def count(group: Group) -> Amount:
    return Count(group.selector)


@rule(
    "counted",
    "<what:token> [(on | given to) <who:everyone> | on <who:this_card> | [that]"
    " <who:definite> has | on <owner:whose> card]",
)
def tokens_on(what: str, who: Selector | None = None, owner: Noun | None = None) -> Amount:
    return Measure(owner.who if owner else who or Unsaid(), what)


phrases(
    "counted",
    {
        "[<_:label>] token (removed | <_:x> removed | you removed) [[in] this way]": Number("removed"),
        "square moved": Number("squares"),
    },
)


@rule("counted", "<face:number> (in | showing in) (the | <_:own>) attack roll")
def faces(face: int) -> Amount:
    return FacesShowing(face)


@rule("counted", "square (between <_:x> and <who:definite> | [that] <who:definite> is away from <_:x>)")
def squares_between(who: Selector) -> Amount:
    return Distance(who, X)


@rule("for_each", "(for (each | every) | per) [<every:number>] <counted>")
def for_each(counted: Amount, every: int = 1) -> Amount | None:
    return None if every < 1 else counted if every == 1 else Per(counted, every)


# Squares


@rule(
    "terrain",
    "[printed $is_printed] (hindering $kind=hindering | water $kind=water |"
    " clear $kind=clear | blocking $kind=blocking"
    " | elevated $kind=elevated | indoor $kind=indoor | outdoor $kind=outdoor | grounded $kind=grounded)",
)
def terrain(kind: str, is_printed: bool = False) -> Area:
    return Terrain(kind, is_printed)


@rule("terrain", "<one:terrain> or <another:terrain>")
@rule("ground", "<one:ground> (, | [,] or) <another:one_ground>")
def either_area(one: Area, another: Area) -> Area:
    parts = [
        part for each in (one, another) for part in (each.areas if isinstance(each, EitherArea) else (each,))
    ]
    return EitherArea(tuple(parts))


same("ground", "<one_ground>")
same("one_ground", "[(a | any) (square | piece) of] <terrain> terrain", "a <terrain> [terrain] square")
phrases(
    "one_ground",
    {
        "a wall": Terrain("wall"),
        "[a square (containing | with)] a debris (marker | token)": Terrain("debris"),
        "(your | <_:xs>) starting area": StartingArea("own"),
        "(a opponent 's | your opponent 's | a opposing) starting area": StartingArea("opposing"),
        "(a | any) [player 's] starting area": StartingArea("any"),
    },
)


@rule("square_place", "adjacent to <who:anyone>")
def beside(who: Selector) -> Area:
    return Beside(who)


phrases(
    "square_place",
    {
        (
            "adjacent to (the (1 | square) (it | they | he) [currently] (occupy |"
            " occupied) | <_:own> current (square | position))"
        ): Beside(Named(PLACED)),
        "(within | in) [<_:xs>] line of fire": Around(MANY, X, is_seen=True),
        "on the map": Overlap(()),
    },
)


@rule(
    "square_place",
    "within (<squares:number> square | [<_:xs>] range) [and line of fire $seen] [of <of:anyone>]",
    "within <squares:number> square of <of:anyone> and line of fire $seen",
)
def around(squares: int | None = None, of: Selector = X, seen: bool = False) -> Area:
    return Around(squares, of, seen)


@rule(
    "square_place",
    "within <squares:number> square [and line of fire $seen] of <_:own> current (square | position)",
)
@rule("destination", "up to <squares:amount> square away [from <_:own> current (square | position)]")
def around_itself(squares: Quantity, seen: bool = False) -> Area:
    return Around(squares, Named(PLACED), seen)


same("square_place", "of <terrain> terrain", "in <one_ground>", "within <one_ground>")


def overlap(*areas: Area) -> Area:
    parts = [part for each in areas for part in (each.areas if isinstance(each, Overlap) else (each,))]
    return parts[0] if len(parts) == 1 else Overlap(tuple(parts))


@rule(
    "square",
    "(a | any | another) [single] [unoccupied | empty] [adjacent $adjacent]"
    " [unoccupied] [<kind:terrain> [terrain]] square",
)
def square(kind: Area | None = None, adjacent: bool = False) -> Area:
    return overlap(*([Beside(X)] if adjacent else []), *([kind] if kind else []))


@rule("square", "<square> [and] [that is] <where:square_place>")
def square_where(square: Area, where: Area) -> Area:
    return overlap(square, where)


@rule("destination", "(in | into | on | onto | to) <area:square>", "[anywhere] <area:square_place>")
def destination(area: Area) -> Area | None:
    return None if isinstance(area, Terrain) else area


phrases("destination", {"adjacent": Beside(X)})


@rule("worked_out", "the <what:measure> of <who:definite>")
def measure_of(what: str, who: Selector) -> Amount:
    return Measure(who, what)


@rule("worked_out", "the highest <what:measure> (on the map | (of | among | from) <who:everyone>)")
def highest(what: str, who: Selector | None = None) -> Amount:
    return Measure(who or AllOf(), what)


@rule("worked_out", "<number> minus <amount:worked_out>")
def minus(number: int, amount: Amount) -> Amount:
    return Sum((number, times(amount, -1)))


@rule("worked_out", "<amount:worked_out> [,] (minimum | maximum $at_most) [of] <number>")
def clamped(amount: Amount, number: int, at_most: bool = False) -> Amount:
    return (Least if at_most else Greatest)((amount, number))


@rule("counted", "[full] point of <whose> point value")
def points_counted(whose: Noun) -> Amount | None:
    return Measure(whose.who, "points") if whose.how == "the" else None


phrases("counted", {"damage taken": Number("taken"), "<_:xs> action token": Measure(X, "tokens")})
phrases("worked_out", {"<_:xs> action token": Measure(X, "tokens")})
rule("counted", "<owner:whose> <what:token>", cost=1)(tokens_on)


@rule("worked_out", "<whose> number of <what:token>")
def their_tokens(whose: Noun, what: str) -> Amount | None:
    return measured(whose, what)


@rule(
    "destination",
    "(in | into) <kind:terrain> terrain <where:square_place>",
    "(in | into) any <kind:terrain> terrain <where:square_place>",
)
def on_terrain(kind: Area, where: Area) -> Area:
    return overlap(kind, where)


same("destination", "into <one_ground>", cost=1)
rule("square_place", "within <squares:worked_out> [square]", cost=1)(around)
rule("square_place", "adjacent to <who:definite> 's square")(beside)
_WHERE_IT_IS = "(the square (it | they | he) [currently] occupy | the current square)"
rule("destination", f"up to <squares:amount> square [away] from {_WHERE_IT_IS}")(around_itself)
rule("square_place", f"within <squares:number> square of {_WHERE_IT_IS}")(around_itself)
rule("square_place", "up to <squares:number> square away from <_:own> current square", cost=1)(around_itself)


@rule("counted", "[full] point of (<who:definite> | <whose> cost)", cost=1)
def points_of(who: Selector | None = None, whose: Noun | None = None) -> Amount | None:
    return points_counted(whose or the(who or X))


@rule("worked_out", "<first:worked_out> (plus | + | minus $down | - $down) <second:worked_out>", cost=1)
@rule("worked_out", "<first:number> (plus | +) <second:worked_out>")
def summed(first: Quantity, second: Amount, down: bool = False) -> Amount:
    return Sum((first, times(second, -1 if down else 1)))


@rule("worked_out", "(twice | double) <amount:worked_out>")
def doubled(amount: Amount) -> Quantity:
    return times(amount, 2)


@rule(
    "worked_out",
    "<amount:worked_out> [,] (to a (minimum | maximum $at_most) of | (min"
    " | min. | max $at_most) [.]) <number>",
)
def clamped_too(amount: Amount, number: int, at_most: bool = False) -> Amount:
    return clamped(amount, number, at_most)


@rule("counted", "<what:token> [that] <who:definite> is (given | with)")
def tokens_given(what: str, who: Selector = X) -> Amount:
    return Measure(who, what)


@rule(
    "counted",
    "square [away] (to | from) <who:definite>",
    "square [that] <who:definite> is from <_:x>",
    cost=1,
)
def squares_to(who: Selector) -> Amount | None:
    return None if who in (X, HE) else Distance(who, X)


@rule("counted", "square of <area:terrain> terrain <where:square_place>")
def squares_of(area: Area, where: Area) -> Amount:
    return SquaresIn(overlap(area, where))


@rule("condition", "there is (no | <bounds> | a $some) square of <area:terrain> terrain <where:square_place>")
def there_is_terrain(area: Area, where: Area, bounds: Bounds = (("=", 0),), some: bool = False) -> Condition:
    return compared(squares_of(area, where), ((">=", 1),) if some else bounds)


same("worked_out", "the total number of <counted>", "the amount of <counted> ~")
phrases(
    "counted",
    {
        "removed [<_:label>] token | action token [being] removed [this way | from <_:x>]": Number("removed"),
        "click [of damage] taken | damage [<_:x> | it | they] (took | take) ~": Number("taken"),
        "square [that] <_:x> moved": Number("squares"),
    },
)
phrases("worked_out", {"(his | her | its | their) (d6 | die) (roll | result) ~": Number("roll")})
