"""Moving, placing, swapping and knocking back."""

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import DOER, Reference, in_order
from clixhall.effects.acting import Let
from clixhall.effects.amounts import Half, Number
from clixhall.effects.areas import Area, PlaceIn, SwapSquares
from clixhall.effects.choices import ChooseNumber
from clixhall.effects.combat import FollowUp
from clixhall.effects.flow import May, Meanwhile
from clixhall.effects.manoeuvres import Shove
from clixhall.effects.measures import Measure
from clixhall.effects.motion import KnockBack, Move
from clixhall.effects.selectors import ME
from clixhall.effects.trees import substitute
from clixhall.engine.hooks import Adjust, Grant
from clixhall.engine.nodes import Amount, Effect, Selector, Verb
from clixhall.engine.terms import Cost, How, Key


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


_ANY_WAY = "in (a | the) direction of your (choosing | choice)"


@rule("command", f"(knock back <who:object> | knock <who:object> back) <number> square {_ANY_WAY}")
@rule("predicate", f"is knocked back <number> square {_ANY_WAY}")
def shove(number: int, who: Selector = DOER) -> Verb:
    return Shove(who, number)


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
        "breaking away automatically | automatically breaking away": (Grant(Key.AUTOMATIC_BREAK_AWAY.value),),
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
