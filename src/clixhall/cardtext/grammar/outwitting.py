"""Countering: what Outwit may choose or has chosen, and what else counters a power."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.changes import Tweak
from clixhall.cardtext.grammar.choices import except_powers, power_kind
from clixhall.cardtext.grammar.modifiers import combat_values
from clixhall.cardtext.grammar.riders import permitting
from clixhall.cardtext.syntax import Deed, ForPower, Noun, Standing, any_holds, as_object, standing
from clixhall.effects.conditions import WordIs
from clixhall.engine.hooks import Adjust, Deny, Grant
from clixhall.engine.nodes import Condition, Effect, Selector
from clixhall.engine.terms import How, Moment, safeguard
from clixhall.model.powers import SLOTS
from clixhall.model.records import Record

_COUNTERS = "(counter | counters | choose)"


def _used(*tests: Condition) -> Deed:
    return Deed(Moment.USES, tests)


class _Countered(Record):
    standard: tuple[str, ...]
    special_slots: tuple[str, ...] = ()


@rule("countered", "<among:power_kind>", cost=1)
def standard_powers(among: tuple[str, ...]) -> _Countered:
    return _Countered(among)


@rule(
    "countered",
    "<slots> (power | powers) [(other than | except) (<but:any_power> | a <colour> (power | powers))]",
)
def powers_of_a_slot(slots: tuple[str, ...], but: tuple[str, ...] = (), colour: str = "") -> _Countered:
    """Without "standard" or a colour, "an attack power" may be a special one."""
    return _Countered(except_powers(power_kind(slots), power_kind(colour=colour) if colour else but), slots)


@rule("result", f"{_COUNTERS} a <among:countered> [[that] the target can use $lost]")
@rule("use_detail", f"to {_COUNTERS} a <among:countered> [[that] the target can use $lost]")
def chose_a_power(among: _Countered, lost: bool = False) -> Deed:
    standard = WordIs("lost" if lost else "power", among.standard)
    special = WordIs("lost_slot" if lost else "special_slot", among.special_slots)
    return _used(any_holds(standard, special) if among.special_slots else standard)


@rule("deed", "(counter | counters) a <among:countered> [with outwit]")
def counters_a_power(among: _Countered) -> Deed:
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


@rule("simple", "<whose> powers [(and | or) [combat] ability] can't be countered", cost=1)
def not_countered(whose: Noun) -> Standing:
    return standing(Grant(safeguard("outwit")), who=whose.who)


@rule("counterable", "all [of] [<_:own>] powers")
@rule("counterable", "[all | the] (<slots> | <slots:all_slots>) (power | powers)")
def counterable(slots: tuple[str, ...] = ()) -> tuple[Effect, ...]:
    names = [f"slot:{slot}" for slot in slots] or ["kind:power", "kind:special"]
    return tuple(Deny(name, by="outwit") for name in names)


@rule(
    "command",
    "counter (<effects:counterable> ((on | possessed by) <who:object> | <who:object> has) |"
    " <whose> <effects:counterable>)",
)
@rule("simple", "<whose> <effects:counterable> is countered")
def counters(
    effects: tuple[Effect, ...], who: Selector | None = None, whose: Noun | None = None
) -> Standing | None:
    who = as_object(whose) if whose else who
    return standing(*effects, who=who) if who else None


@rule("simple", "all of <whose> powers is countered")
def all_countered(whose: Noun) -> Standing | None:
    return counters(counterable(), whose=whose)


@rule(
    "outwittable",
    "[a] (<slots> | <colour>) (power | powers)",
    "[a] special (power | powers) $special",
    "<among:any_power>",
)
def outwittable(
    slots: tuple[str, ...] = (), colour: str = "", special: bool = False, among: tuple[str, ...] = ()
) -> tuple[str, ...]:
    standard = power_kind(slots, colour) if slots or colour else among
    return (*standard, *(f"special_{slot}" for slot in (SLOTS if special else slots)))


@rule(
    "but",
    "(only to | [<_:x>] (can | may) only [use it to]) (counter | choose) <named:outwittable>"
    " [or <more:outwittable>]",
    "[<_:x>] can't [use it to] (counter | choose) <named:outwittable> $barred",
)
def outwit_only(named: tuple[str, ...], more: tuple[str, ...] = (), barred: bool = False) -> Tweak:
    if barred:
        named = tuple(each for each in outwittable(tuple(SLOTS)) if each not in named)
    return permitting("outwit", "outwit_limited", *(f"outwit_{power}" for power in named + more))
