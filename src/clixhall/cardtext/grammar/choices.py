"""Rolling dice, and choosing figures, powers and values."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import (
    Noun,
    Picked,
    Timed,
    X,
    as_class,
    as_object,
    in_order,
    narrowed,
    standing,
    times,
)
from clixhall.effects.acting import RollOnce
from clixhall.effects.amounts import ROLL, Greatest, Sum
from clixhall.effects.choices import ChooseKeyword, ChoosePower, ChooseValue
from clixhall.effects.flow import Choose, RollDice, SetNumber
from clixhall.effects.qualities import Targetable
from clixhall.engine.hooks import Adjust, Deny
from clixhall.engine.nodes import Amount, Selector, Verb
from clixhall.model.cards import Value
from clixhall.model.powers import COLOUR_OF, POWERS_BY_SLOT, STANDARD_POWERS


@rule(
    "command",
    "roll (a d6 | 1 d6 | a die | 2d6 $two | 2 d6 $two) [that can't be rerolled"
    " $fixed] [([,] and (add | subtract $down) | [,] (adding | subtracting $down)) [a] <bonus:size>"
    " [(to | from) the result] [[,] minimum [result] [of] <least:number>]]",
)
def roll(
    two: bool = False, fixed: bool = False, bonus: int | Amount = 0, down: bool = False, least: int = 0
) -> Verb:
    dice = (RollOnce if fixed else RollDice)(2 if two else 1)
    total = Sum((ROLL, times(bonus, -1 if down else 1)))
    return in_order(dice, SetNumber("roll", Greatest((total, least)) if least else total)) if bonus else dice


@rule("command", "(choose | chose | select | pick) <noun>")
def choose(noun: Noun) -> Verb | None:
    who = as_object(noun)
    return (
        Choose(who.among, most=who.most, least=max(1, who.least), optional=not who.least)
        if isinstance(who, Picked)
        else None
    )


@rule("command", "target <noun>")
def target(noun: Noun) -> Verb | None:
    return choose(replace(noun, who=narrowed(noun.who, Targetable())))


@rule(
    "power_kind",
    "([<colour>] standard [<colour>] [<slots>] | <colour> [<slots>] | <slots>) (power | powers)",
    "<slots> standard (power | powers)",
)
def power_kind(slots: tuple[str, ...] = (), colour: str = "") -> tuple[str, ...]:
    found = [power for slot in slots for power in POWERS_BY_SLOT[slot]] or STANDARD_POWERS
    return tuple(power for power in found if not colour or COLOUR_OF[power] == colour)


@rule("slots", "<slot>", "<first:slots> (, | [,] or) <slot>")
def slots(slot: str, first: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*first, slot)


@rule("power_kind", "<among:power_kind> (other than | except) (<but:any_power> | a <but:power_kind>)")
def except_powers(among: tuple[str, ...], but: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(power for power in among if power not in but)


@rule(
    "power_choice",
    "(<count> | any | up to <count> $up_to) [displayed $shown]"
    " <among:power_kind> [[that] <of:anyone> (can use | has $shown)]",
    "(<count> | up to <count> $up_to) <among:power_kind> (displayed | showing) on <whose> dial $shown",
    "a power [that] <of:anyone> can use",
)
def choose_power(
    among: tuple[str, ...] = (),
    count: int = 1,
    of: Selector | None = None,
    shown: bool = False,
    whose: Noun | None = None,
    up_to: bool = False,
) -> Verb | None:
    of = as_class(whose) if whose else of
    return (
        None
        if shown and not of
        else ChoosePower(among or STANDARD_POWERS, count, of, shown, with_specials=not among, up_to=up_to)
    )


same("command", "(choose | chose) <power_choice>")


@rule("command", "(choose | chose) <noun> and <power:power_choice>")
def choose_both(noun: Noun, power: Verb) -> Verb | None:
    figure = choose(noun)
    return figure and in_order(figure, power)


@rule("command", "choose a combat value [(other than | except) <but:stats>]")
def choose_value(but: tuple[str, ...] = ()) -> Verb:
    return ChooseValue(tuple(value for value in Value if value not in but))


phrases("command", {"choose a keyword": ChooseKeyword()})


@rule("command", "counter a power (on | possessed by) <who:definite> <until:duration>")
def counter(until: str, who: Selector) -> Verb:
    denial = Timed(until, standing(Deny("$power", by="outwit"), who=who))
    return in_order(ChoosePower(STANDARD_POWERS, 1, who, with_specials=True), denial)


@rule("command", "choose <among:some_stats>", cost=1)
def choose_a_value(among: tuple[str, ...]) -> Verb | None:
    return ChooseValue(tuple(map(Value, among))) if len(among) > 1 else None


@rule(
    "command",
    "choose a combat value [(other than | except) <but:stats>] to modify [by] <amount:signed>"
    " <until:duration>",
)
def value_to_modify(amount: int, until: str, but: tuple[str, ...] = ()) -> Verb:
    return in_order(choose_value(but), Timed(until, standing(Adjust("$value", amount), who=X)))
