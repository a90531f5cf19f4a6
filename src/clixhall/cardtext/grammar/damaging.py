"""Changes to the damage that figures deal and take."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.events import Means
from clixhall.cardtext.syntax import (
    DOER,
    MANY,
    AskedNumber,
    Noun,
    Reference,
    Standing,
    Timed,
    all_hold,
    other_is,
    standing,
    times,
    under,
)
from clixhall.effects.amounts import Greatest, Sum
from clixhall.effects.conditions import InAttack, Not, WordIs
from clixhall.engine.hooks import Adjust, Cant, Grant, Reducer
from clixhall.engine.nodes import Amount, Condition, Effect, Selector, Verb
from clixhall.engine.terms import AttackKind, Ban, DamageKind, How, Key, Quantity

DEALER = Reference("dealer")
"""Whoever deals the damage that a clause is about."""


_PENETRATES = Grant(Key.PENETRATES.value)


@rule("predicate", "deal penetrating damage [to <whom:whoever>]")
def deals_penetrating(whom: Selector | None = None) -> Standing:
    return standing(*under(other_is(whom), _PENETRATES))


@rule(
    "damage_dealt",
    "[the | all | any] damage [dealt] [by <who:definite> | <who:definite> deal] [to"
    " <whom:whoever>] [(by | from | with | during) (the | this | that) attack]",
)
@rule("damage_dealt", "[the | all | any] damage [dealt] (by | from) <means:attack>")
def damage_dealt(
    who: Selector = DEALER, whom: Selector | None = None, means: Means | None = None
) -> tuple[Selector, tuple[Condition, ...]] | None:
    if means:
        return (means.by, (InAttack(means.kind),)) if means.by else None
    return who, other_is(whom)


@rule("simple", "<dealt:damage_dealt> is penetrating [damage]")
def is_penetrating(dealt: tuple[Selector, tuple[Condition, ...]]) -> Standing:
    return standing(*under(dealt[1], _PENETRATES), who=dealt[0])


@rule("simple", "<whose> [<kind>] attacks deal penetrating damage")
def attacks_penetrate(whose: Noun, kind: object = None) -> Standing:
    return standing(*under((InAttack(kind),), _PENETRATES), who=whose.who)  # type: ignore[arg-type]


@rule("simple", "<dealt:damage_dealt> can't be reduced (below | to less than) <amount>")
def damage_floor(dealt: tuple[Selector, tuple[Condition, ...]], amount: int | Amount) -> Standing | None:
    return standing(*under(dealt[1], Adjust(Quantity.DAMAGE_FLOOR, amount, How.MINIMUM)), who=dealt[0])


same("command", "<more_damage>")


same("recipient", "<anyone>")


phrases(
    "recipient",
    {"(each | all) (hit character | hit characters | hit target | hit targets | target)": Reference("hit")},
)


@rule("more_damage", "increase [the] damage dealt [to <whom:recipient>] [by] <amount:size>")
@rule("simple", "[the] damage dealt [to <whom:recipient>] is (increased | modified) by <amount:size>")
def more_damage(amount: int | Amount, whom: Selector | None = None) -> Standing:
    whom = None if whom in (Reference("hit"), Reference("target")) else whom
    return standing(*under(other_is(whom), Adjust(Quantity.DAMAGE_DEALT, amount)), who=Reference("attacker"))


@rule("simple", "(hit characters | each hit character) is dealt a maximum of <number> damage")
@rule("predicate", "deal a maximum of <number> damage")
def deals_at_most(number: int) -> Standing:
    return standing(Adjust(Quantity.DAMAGE_DEALT, number, How.MAXIMUM), who=DEALER)


phrases("simple", {"(this | the | that) attack deal penetrating damage": standing(_PENETRATES, who=DEALER)})


phrases("command", {"make the damage dealt penetrating [damage]": standing(_PENETRATES, who=DEALER)})


_KNOCKS_BACK = Grant(Key.KNOCKBACK.value)


_NO_DAMAGE = standing(Adjust(Quantity.DAMAGE_DEALT, 0, How.MAXIMUM), who=DEALER)


phrases(
    "simple",
    {
        "(the | that | this) attack (cause | generate) knock back": standing(_KNOCKS_BACK, who=DEALER),
        "(the | that | this) attack deal no damage": _NO_DAMAGE,
        "(the | that | this) attack don't (cause | generate) knock back": standing(
            Cant(Ban.KNOCKED_BACK), who=Reference("target")
        ),
    },
)


@rule(
    "simple",
    "[all [of] | [all] damage dealt by] <whose> [<kind>] attacks [always] (cause | generate) knock back",
)
def attacks_knock_back(whose: Noun, kind: AttackKind | None = None) -> Standing:
    return standing(*under((InAttack(kind),), _KNOCKS_BACK), who=whose.who)


rule(
    "command",
    "modify [the] damage dealt [to <whom:whoever>] [by] <amount:signed>",
    "increase <_:xs> damage dealt by <amount:size>",
)(more_damage)


rule("simple", "[all] damage dealt by <who:x> (cause | generate) knock back")(
    lambda who: standing(_KNOCKS_BACK, who=who)
)


rule("predicate", "deal no damage", cost=1)(lambda: deals_at_most(0))


rule("predicate", "deal <amount:number> additional damage", cost=1)(more_damage)


@rule("simple", "<dealt:damage_dealt> can't be reduced", cost=1)
def irreducible(dealt: tuple[Selector, tuple[Condition, ...]]) -> Standing | None:
    return damage_floor(dealt, MANY)


phrases("exposure", {"is penetrating [damage]": Grant(Key.EXPOSED.value)})


rule("exposure", "is increased by <number>")(lambda number: Adjust(Quantity.DAMAGE_SUFFERED, number))


@rule(
    "statement",
    "<until:duration> [,] [all | any] damage dealt to <who:everyone> <effect:exposure>",
    "[all | any] damage dealt to <who:everyone> (<until:duration> <effect:exposure> |"
    " <effect:exposure> <until:duration>)",
    cost=-2,
)
def exposed(until: str, who: Selector, effect: Effect) -> Verb | None:
    """For longer than an attack, it is about damage from anyone."""
    return None if until in ("attack", "action") else Timed(until, standing(effect, who=who))


rule("simple", "[all | any] damage dealt to <who:x> <effect:exposure>", cost=-2)(
    lambda who, effect: standing(effect, who=who)
)


_FROM = "[(from | by) <means>]"


def _from(means: Means | None) -> tuple[Condition, ...]:
    return means.of_damage() if means else ()


@rule(
    "predicate",
    f"(take | can only take | may only take) (a maximum of | no more than | at most) <number> damage {_FROM}",
)
def takes_at_most(number: int, means: Means | None = None) -> Standing:
    return standing(*under(_from(means), Adjust(Quantity.DAMAGE_TAKEN, number, How.MAXIMUM)))


@rule("predicate", f"ignore all but <number> [of the] damage [dealt] [to (him | her | it | them)] {_FROM}")
def ignores_all_but(number: int, means: Means | None = None) -> Standing:
    return takes_at_most(number, means)


@rule("simple", f"[all] damage (dealt to | taken by) <who:everyone> {_FROM} is reduced by <amount:size>")
def is_reduced(who: Selector, amount: int | Amount, means: Means | None = None) -> Standing:
    return replace(reduces(amount, means), who=who)


@rule(
    "predicate",
    f"reduce [all | the] damage (taken | dealt [to (him | her | it | them)]) {_FROM} by <amount:size>",
)
def reduces(amount: int | Amount, means: Means | None = None) -> Standing:
    return standing(*under(_from(means), Reducer(amount)))


@rule(
    "predicate",
    "(ignore [all] damage [dealt] | (take no | don't take | can't be dealt |"
    " isn't dealt) damage) (from | by) <means>",
    "can't be damaged [by <means>]",
    "(ignore | don't take | take no | isn't dealt) (pushing $kind=pushing"
    " | knock back $kind=knock_back) damage",
)
def unharmed(means: Means | None = None, kind: str = "") -> Standing:
    return standing(*under((WordIs("damage", (kind,)),) if kind else _from(means), Cant(Ban.DAMAGED)))


@rule("command", f"ignore all but <number> damage (dealt | that would be dealt) to <who:x> {_FROM}", cost=1)
@rule("simple", "<means:attack> deal a maximum of <number> damage to <who:x>")
def at_most_to(number: int, who: Selector, means: Means | None = None) -> Standing:
    return replace(takes_at_most(number, means), who=who)


_BESIDES = "in addition to (any | all | ) other (effect [that reduce damage] | reductions | damage reduction)"


@rule("simple", f"damage dealt to <who:x> is reduced by <number> {_BESIDES}")
@rule(
    "predicate",
    f"reduce damage [dealt to <who:x> | taken] by <number> {_BESIDES}",
    "reduce damage (taken | dealt to them) by a additional <number>",
)
def reduces_further(number: int, who: Selector = DOER) -> Standing:
    can_be_reduced = WordIs("damage", (DamageKind.NORMAL.value, DamageKind.KNOCK_BACK.value))
    return standing(*under((can_be_reduced,), Adjust(Quantity.DAMAGE_TAKEN, -number)), who=who)


@rule("predicate", "(can | may) reduce penetrating damage [dealt to <_:x>] (by | from) <whom:anyone>")
@rule("predicate", "reduce penetrating damage [[dealt to <_:x>] (by | from) <whom:anyone>]")
def reduces_penetrating(whom: Selector | None = None) -> Standing:
    return standing(*under(other_is(whom), Grant(Key.REDUCES_PENETRATING.value)))


@rule("predicate", "take damage only from <means:attack>", "only take damage from <means:attack>")
def harmed_only_by(means: Means) -> Standing:
    return standing(*under((Not(all_hold(*_from(means))),), Cant(Ban.DAMAGED)))


@rule("simple", f"damage dealt to <who:x> {_FROM} is reduced to <number>")
@rule("predicate", f"reduce damage (taken | dealt to (him | her | it | them)) {_FROM} to <number>")
def reduces_to(number: int, who: Selector = DOER, means: Means | None = None) -> Standing:
    return replace(reduces(Greatest((Sum((AskedNumber("amount"), -number)), 0)), means), who=who)


@rule("predicate", "ignore [all] penetrating damage [dealt] [to <_:x>] [(by | from) <whom:anyone>]")
def ignores_penetrating(whom: Selector | None = None) -> Standing:
    return standing(*under((WordIs("damage", ("penetrating",)), *other_is(whom)), Cant(Ban.DAMAGED)))


phrases("predicate", {"ignore knock back": standing(Cant(Ban.KNOCKED_BACK))})


rule("predicate", f"can't take more than <number> damage {_FROM}")(takes_at_most)


rule("predicate", "take a maximum of <number> damage (from each | per) attack")(
    lambda number: takes_at_most(number, Means(True))
)


@rule("predicate", f"take <number> less damage {_FROM}")
def takes_less(number: int, means: Means | None = None) -> Standing:
    return standing(*under(_from(means), Adjust(Quantity.DAMAGE_TAKEN, -number)))


@rule("simple", "[all] damage dealt to <who:everyone> (isn't | is never | can't be) penetrating [damage]")
def unpierced(who: Selector) -> Standing:
    return standing(Cant(Ban.PENETRATED), who=who)


@rule("sentence", "<power> that can reduce penetrating damage")
def reducer_of_penetrating(power: str) -> tuple[Verb, ...] | None:
    effects = (Grant(power), Grant(Key.REDUCES_PENETRATING.value))
    return (standing(*effects),) if power in ("toughness", "invulnerability", "impervious") else None


rule("predicate", "deal a additional <amount:number> damage", cost=1)(more_damage)


@rule("predicate", "deal (a additional <number> | <number> additional) damage <each:for_each>", cost=1)
def more_damage_for_each(number: int, each: Amount) -> Standing:
    return more_damage(times(each, number))
