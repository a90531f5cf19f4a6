"""By what, or by whom, something is done."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.powers import ATTACKING, OPTIONS
from clixhall.cardtext.syntax import (
    FOE,
    THE_ATTACKER,
    THE_TARGETS,
    Bounds,
    Noun,
    as_class,
    as_party,
    compared,
    narrowed,
)
from clixhall.effects.amounts import AttackRoll, Count
from clixhall.effects.conditions import DamageIsFromAttack, InAttack, Is, RolledDoubles
from clixhall.effects.measures import Compare
from clixhall.effects.qualities import Critical, UsingPower
from clixhall.effects.selectors import OTHER, AllOf
from clixhall.engine.nodes import Condition, Selector
from clixhall.engine.terms import AttackKind, Cost
from clixhall.model.records import Record

ANYONE, FOES = AllOf(), AllOf((FOE,))
DOES, IT_POWER, EITHER_POWER = ("$does",), ("$it",), ("$either",)
"""Stand for the powers just granted, until the sentences are put together."""

phrases("kind", {"close": AttackKind.CLOSE, "range": AttackKind.RANGE})


class Means(Record):
    """By what, or by whom, something was done."""

    is_attack: bool = False
    kind: AttackKind | None = None
    by: Selector | None = None
    powers: tuple[str, ...] = ()

    def of_attack(self) -> tuple[Condition, ...]:
        tests = (
            self.kind and InAttack(self.kind),
            self.by and Is(THE_ATTACKER, self.by),
            self.powers and Is(THE_ATTACKER, UsingPower(self.powers)),
        )
        return tuple(test for test in tests if test)

    def of_damage(self) -> tuple[Condition, ...]:
        tests = (
            self.is_attack and DamageIsFromAttack(),
            self.kind and InAttack(self.kind),
            self.by and Is(OTHER, self.by),
            self.powers and Is(OTHER, UsingPower(self.powers)),
        )
        return tuple(test for test in tests if test)


_ANY_KIND = "(close (or | and | /) range | range (or | and | /) close)"


@rule(
    "attack",
    f"[a [single] | any | all] [<kind> | {_ANY_KIND}] (attack | attacks) [(made by | by | from) <by:anyone>]",
    f"([a | your] (opponent 's | opponents | opponents 's | opposing) $foes |"
    f" <whose>) [<kind> | {_ANY_KIND}] (attack | attacks)",
)
def attack(
    kind: AttackKind | None = None, by: Selector | None = None, whose: Noun | None = None, foes: bool = False
) -> Means | None:
    if whose and not (by := as_class(whose)):
        return None
    return Means(True, kind, FOES if foes else by)


same("means", "<attack>")


@rule("means", "<by:anyone>", "(a | your) opponent | [a] (opposing | opponent 's) effect")
def by_whom(by: Selector = FOES) -> Means:
    return Means(by=by)


@rule("means", "<powers:any_power>")
def by_power(powers: tuple[str, ...]) -> Means:
    return Means(powers=powers)


@rule("any_power", "<power>", "<powers:some_powers> [,] or <power>")
@rule("some_powers", "<power>", "<powers:some_powers> (, | or) <power>")
def any_power(power: str, powers: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*powers, power)


same("used", "[either] <any_power>")
phrases(
    "used",
    {"it | this power ~": IT_POWER, "either [power] | either of (them | these powers) | them": EITHER_POWER},
)

rule("attack", "1 of <whose> [<kind>] attacks")(attack)


def party_of(noun: Noun | None, part: Selector) -> tuple[tuple[Condition, ...], Selector] | None:
    """The tests that an object puts on those who play a part, and whom it then names."""
    if noun is None:
        return (), part
    test = as_party(noun, part)
    return None if test is None else ((test,), narrowed(part, noun.who))


@rule("with_attack", "(with | during | using | in) <means:attack>")
def with_attack(means: Means) -> tuple[Condition, ...] | None:
    return None if means.by else means.of_attack()


@rule("with_attack", "(with | using) <powers:used>")
def with_power(powers: tuple[str, ...]) -> tuple[Condition, ...]:
    return (Is(THE_ATTACKER, UsingPower(powers)),)


@rule("with_attack", "with a [<kind>] attack roll (of | that is) (<bounds> | doubles)", "with doubles")
def with_roll(kind: AttackKind | None = None, bounds: Bounds = ()) -> tuple[Condition, ...]:
    return (
        *([InAttack(kind)] if kind else []),
        compared(AttackRoll(), bounds) if bounds else RolledDoubles(),
    )


AGAINST = "(against | targeting | that targets | on) <noun>"

phrases("with_attack", {"with a critical hit": (Critical(),), "with a attack roll": ()})

phrases(
    "with_attack",
    {
        "with a single target": (Compare(Count(THE_TARGETS), "=", 1),),
        "with <_:xs> attack": (),
    },
)


@rule("with_attack", "with <power>", cost=-1)
def with_attack_power(power: str) -> tuple[Condition, ...] | None:
    """In "hits a character with Incapacitate" the power is the attacker's."""
    return with_power((power,)) if power in OPTIONS | ATTACKING else None


phrases(
    "action_kind",
    {
        "move": (Cost.MOVE,),
        "close [combat]": (Cost.CLOSE,),
        "range [combat]": (Cost.RANGE,),
        "power": (Cost.POWER, Cost.DOUBLE_POWER),
        "free": (Cost.FREE,),
        "non-free": tuple(cost for cost in Cost if cost is not Cost.FREE),
    },
)


@rule(
    "action_kinds",
    "<last:action_kind>",
    "<first:action_kinds> [action | actions] (, | [,] or | /) [a] <last:action_kind>",
)
def action_kinds(last: tuple[Cost, ...], first: tuple[Cost, ...] = ()) -> tuple[Cost, ...]:
    return first + last


same("cause", "<means>")


@rule("cause", "<means:attack> (using | with) <powers:any_power>", "<whose> [use of] <powers:any_power>")
def by_anothers_power(
    powers: tuple[str, ...], means: Means | None = None, whose: Noun | None = None
) -> Means | None:
    by = as_class(whose) if whose else None
    return replace(means, powers=powers) if means else Means(by=by, powers=powers) if by else None


@rule("cause", "opposing <powers:any_power>")
def by_opposing_power(powers: tuple[str, ...]) -> Means:
    return Means(by=FOES, powers=powers)


@rule("with_attack", "with (more than 1 | multiple | 2 or more | 2 +) (target | targets)")
def with_several_targets() -> tuple[Condition, ...]:
    return (Compare(Count(THE_TARGETS), ">=", 2),)


@rule("with_attack", "with <means:attack> (targeting | against | that targets) <noun>")
def with_attack_on(means: Means, noun: Noun) -> tuple[Condition, ...] | None:
    party = party_of(noun, THE_TARGETS)
    return means.of_attack() + party[0] if party and not means.by else None


@rule("with_attack", "with <means:attack> (using | with) <powers:any_power>")
def with_attack_using(means: Means, powers: tuple[str, ...]) -> tuple[Condition, ...] | None:
    return None if means.by else replace(means, powers=powers).of_attack()


@rule("with_attack", "with <means:attack> using a object")
def with_attack_and_object(means: Means) -> tuple[Condition, ...] | None:
    throwing = Is(THE_ATTACKER, UsingPower(("close_object", "range_object")))
    return None if means.by else (*means.of_attack(), throwing)


BY = "(by | with | from | during | due to) <means:cause>"
