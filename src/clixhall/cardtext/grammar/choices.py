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
from clixhall.effects.amounts import ROLL, Sum
from clixhall.effects.choices import ChooseKeyword, ChoosePower, ChooseValue
from clixhall.effects.flow import Choose, RollDice, SetNumber
from clixhall.effects.qualities import Targetable
from clixhall.engine.hooks import Deny
from clixhall.engine.nodes import Amount, Selector, Verb
from clixhall.model.cards import Value
from clixhall.model.powers import COLOUR_OF, POWERS_BY_SLOT, STANDARD_POWERS


@rule(
    "command",
    "roll (a d6 | 1 d6 | a die | 2d6 $two | 2 d6 $two) [that can't be rerolled"
    " $fixed] [and (add | subtract $down) <bonus:size>]",
)
def roll(two: bool = False, fixed: bool = False, bonus: int | Amount = 0, down: bool = False) -> Verb:
    dice = (RollOnce if fixed else RollDice)(2 if two else 1)
    return in_order(dice, SetNumber("roll", Sum((ROLL, times(bonus, -1 if down else 1))))) if bonus else dice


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
    "(<count> | any | up to <count>) [displayed $shown]"
    " <among:power_kind> [[that] <of:anyone> (can use | has $shown)]",
    "(<count> | up to <count>) <among:power_kind> (displayed | showing) on <whose> dial $shown",
    "a power [that] <of:anyone> can use",
)
def choose_power(
    among: tuple[str, ...] = (),
    count: int = 1,
    of: Selector | None = None,
    shown: bool = False,
    whose: Noun | None = None,
) -> Verb | None:
    of = as_class(whose) if whose else of
    return (
        None
        if shown and not of
        else ChoosePower(among or STANDARD_POWERS, count, of, shown, with_specials=not among)
    )


same("command", "(choose | chose) <power_choice>")


@rule("command", "(choose | chose) <noun> and <power:power_choice>")
def choose_both(noun: Noun, power: Verb) -> Verb | None:
    figure = choose(noun)
    return figure and in_order(figure, power)


@rule(
    "command",
    "counter (a power (on | possessed by) <who:definite> | <whose> <slot> powers | all"
    " powers on <who:definite> $every) <until:duration>",
)
def counter(
    until: str, who: Selector = X, whose: Noun | None = None, slot: str = "", every: bool = False
) -> Verb:
    names = (f"slot:{slot}",) if slot else ("kind:power", "kind:special") if every else ("$power",)
    denial = Timed(
        until, standing(*(Deny(name, by="outwit") for name in names), who=whose.who if whose else who)
    )
    return (
        denial
        if slot or every
        else in_order(ChoosePower(STANDARD_POWERS, 1, who, with_specials=True), denial)
    )


@rule("command", "(choose | chose) [either | 1 :  | 1 of the following [powers] : | :] <among:any_ability>")
def choose_among(among: tuple[str, ...]) -> Verb | None:
    return ChoosePower(among) if len(among) > 1 and not {"tiny", "giant", "colossal"} & set(among) else None


@rule("command", "choose a combat value [(other than | except) <but:stats>]")
def choose_value(but: tuple[str, ...] = ()) -> Verb:
    return ChooseValue(tuple(value for value in Value if value not in but))


phrases("command", {"choose a keyword": ChooseKeyword()})
