"""What Outwit and Perplex were used on, and what else Outwit may choose."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.modifiers import combat_values
from clixhall.cardtext.syntax import Deed, ForPower, Standing, standing
from clixhall.effects.conditions import WordIs
from clixhall.engine.hooks import Adjust, Grant
from clixhall.engine.nodes import Condition
from clixhall.engine.terms import How, Moment

_COUNTERS = "(counter | counters | choose)"


def _used(*tests: Condition) -> Deed:
    return Deed(Moment.USES, tests)


@rule("result", f"{_COUNTERS} a <among:power_kind> [[that] the target can use $lost]")
@rule("use_detail", f"to {_COUNTERS} a <among:power_kind> [[that] the target can use $lost]")
def chose_a_power(among: tuple[str, ...], lost: bool = False) -> Deed:
    return _used(WordIs("lost" if lost else "power", among))


@rule("deed", "(counter | counters) a <among:power_kind> [with outwit]")
def counters_a_power(among: tuple[str, ...]) -> Deed:
    return replace(chose_a_power(among), uses=("outwit",))


@rule("result", "choose <values:some_stats>", "don't choose <values:some_stats> $others")
def chose_a_value(values: tuple[str, ...], others: bool = False) -> Deed:
    return _used(WordIs("value", combat_values(values) if others else values))


phrases("granted", {"(the | that) countered [standard] power": (Grant("$power"),)})


@rule(
    "predicate",
    f"(may | can) [instead] {_COUNTERS} (<number> powers | a (additional | second) power)"
    " [on the (same character | target)] [instead [of 1]]",
    cost=-1,
)
def more_powers(number: int = 2) -> Standing:
    return standing(ForPower(("outwit",), (Adjust("outwit:powers", number, How.REPLACE),)))


_TEAMS_TOO = (
    f"(may | can) [also | instead] [use it to] {_COUNTERS} [a] team ability"
    " [instead [of a power [or [combat] ability]] | as if (they | it) was (powers | a power)]"
)
rule("predicate", _TEAMS_TOO, cost=-1)(lambda: standing(ForPower(("outwit",), (Grant("may:outwit_teams"),))))
