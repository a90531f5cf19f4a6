"""Effects that begin later than the words that make them, and numbers that are defined after their use."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.events import Means
from clixhall.cardtext.syntax import (
    SELF,
    THE_TARGETS,
    Noun,
    Timed,
    X,
    as_class,
    in_order,
    is_standing,
    standing,
    times,
    under,
)
from clixhall.effects.amounts import Number
from clixhall.effects.areas import Area, Around
from clixhall.effects.choices import ChoosePower
from clixhall.effects.conditions import Is
from clixhall.effects.trees import find, substitute, walk
from clixhall.engine.hooks import Adjust, Grant
from clixhall.engine.nodes import Amount, Selector, Verb
from clixhall.engine.terms import How, Quantity

_X = Number("x")
phrases("worked_out", {"x": _X})


@rule("change", "(+ | - $down) x")
def plus_x(down: bool = False) -> int | Amount:
    return times(_X, -1 if down else 1)


phrases("granted", {"giant reach [:] x": (Adjust(Quantity.REACH, _X, How.OFFER),)})


@rule("square_place", "within x square [and line of fire $seen]")
def within_x(seen: bool = False) -> Area:
    return Around(_X, X, seen)


@rule("sentence", "(<body:statement> | <body:bare>) [,] where x (is | =) [equal to] <amount:worked_out>")
def where_x_is(body: Verb, amount: Amount) -> tuple[Verb, ...] | None:
    return (substitute(body, _X, amount),) if _X in walk(body) else None


phrases(
    "duration",
    {
        "until [the beginning of] (their | that character 's) next turn": "their_turn",
        "from now until your next turn": "next_turn",
        "(during | on) (their | its) next turn": "in_their_turn",
        "(during | on) your next turn": "in_next_turn",
        "while this <_:own_name> is on the map": "on_map",
    },
)


@rule(
    "statement",
    "<until:duration> [,] <body:statement> [,] even if this (power | ability |"
    " trait) is (lost | countered or lost)",
    cost=1,
)
def outlasting(until: str, body: Verb) -> Verb | None:
    return Timed(until, body, outlasts=True) if is_standing(body) and not find(body, Timed) else None


@rule("command", "modify <owned:owned_values> against <means:attack> [by] <amount:signed>")
def modifier_against(owned: tuple[Selector, tuple[str, ...]], means: Means, amount: int) -> Verb:
    tests = (Is(SELF, THE_TARGETS), *means.of_attack())
    return standing(*under(tests, *(Adjust(each, amount) for each in owned[1])), who=owned[0])


@rule("command", "(choose | chose) <choice:power_choice> [for <_:x>] to use <until:duration>")
def choice_to_use(choice: Verb, until: str) -> Verb:
    return in_order(choice, Timed(until, standing(Grant("$power"), who=X)))


@rule(
    "power_choice",
    "<count> <among:power_kind> ([printed] (on | from) (<of:this_card> | <whose> card) | [that] <of:definite>"
    " (possessed | could use | has) on any click) [that <_:x> can't (already | currently) use $new"
    " | that <_:x> can't use already $new]",
)
def from_a_card(
    count: int,
    among: tuple[str, ...],
    of: Selector | None = None,
    whose: Noun | None = None,
    new: bool = False,
) -> Verb | None:
    of = as_class(whose) if whose else of
    return ChoosePower(among, count, of, is_printed=True, is_new=new) if of else None


@rule("power_choice", "<count> <among:power_kind> [that] <_:x> can't (already | currently) use")
def a_new_power(count: int, among: tuple[str, ...]) -> Verb:
    return ChoosePower(among, count, is_new=True)
