"""How far a figure knocks others back, and who is not knocked back or moved."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.events.means import Means, by_whom
from clixhall.cardtext.syntax import AskedNumber, ForPower, X, standing, under
from clixhall.effects.conditions import Is
from clixhall.effects.measures import Compare
from clixhall.effects.selectors import OTHER
from clixhall.engine.hooks import Adjust, Cant, Grant, While
from clixhall.engine.nodes import Effect, Verb
from clixhall.engine.terms import Ban, How, Key, Quantity

_PUSHING = ("force_blast", "quake")


@rule(
    "simple",
    "(hit characters | the target | each hit character | hit targets) is knocked back"
    " <amount:number> square instead of <_:number>",
)
def knocked_farther(amount: int) -> Verb:
    return standing(ForPower(_PUSHING, (Adjust(Quantity.KNOCK_BACK_SQUARES, amount, How.REPLACE),)), who=X)


@rule(
    "statement",
    "when <_:x> (knock back a [opposing] character | knock a [opposing] character back |"
    " (generate | cause) knock back) ,"
    " (increase the [amount of] knock back by <number> [square] | add <number> to the [amount of] knock back"
    " | (it | they | that character) is knocked back <number> additional square)",
    cost=-1,
)
def knocks_farther(number: int) -> Verb:
    return standing(
        While(Compare(AskedNumber("amount"), ">", 0), (Adjust(Quantity.KNOCK_BACK_SQUARES, number),)), who=X
    )


phrases(
    "predicate",
    {
        "isn't knocked back": standing(Cant(Ban.KNOCKED_BACK)),
        "(generate | cause) knock back": standing(Grant(Key.KNOCKBACK.value)),
    },
)
phrases("shifted", {"moved": (Ban.DISPLACED,), "placed": (Ban.PLACED,), "knocked back": (Ban.KNOCKED_BACK,)})


@rule("shifts", "<last:shifted>", "<first:shifts> (, | [,] or) <last:shifted>")
def shifts(last: tuple[Ban, ...], first: tuple[Ban, ...] = ()) -> tuple[Ban, ...]:
    return first + last


@rule("passive", "<bans:shifts> by <means>", cost=-1)
def unshifted(bans: tuple[Ban, ...], means: Means) -> tuple[Effect, ...] | None:
    """The agent of "moved or placed by opposing effects" is that of both."""
    if means.is_attack or not means.by or (len(bans) == 1 and Ban.DISPLACED not in bans):
        return None
    return under((Is(OTHER, means.by),), *map(Cant, bans))


rule("means", "[a] (opposing | opponent 's) game effect", "the [game] effect of opposing characters")(by_whom)
