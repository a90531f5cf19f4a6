"""Further ways to use a power: with other reach or dice, more than once, or in place of another."""

from dataclasses import replace

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.changes import (
    Narrows,
    Tweak,
    Tweaks,
    changed,
    figures,
    only_target,
    only_when,
    succeeds_on,
)
from clixhall.cardtext.grammar.events import EITHER_POWER, IT_POWER, Means
from clixhall.cardtext.grammar.rerolls import may_reroll
from clixhall.cardtext.grammar.underlings import PERMISSION_OF
from clixhall.cardtext.syntax import (
    DOER,
    FRIEND,
    HE,
    NOT_X,
    THE_ATTACKER,
    THE_POWER,
    THE_TARGETS,
    Bounds,
    Deed,
    ForPower,
    Noun,
    Occasion,
    On,
    Reference,
    Subject,
    Timed,
    X,
    all_hold,
    both_of,
    flattened,
    in_order,
    narrowed,
    per_power,
    standing,
    under,
)
from clixhall.effects.acting import UsePower
from clixhall.effects.choices import OneOf
from clixhall.effects.conditions import InAttack, Is, RollIs
from clixhall.effects.flow import May
from clixhall.effects.measures import Has
from clixhall.effects.qualities import Near, UsingPower
from clixhall.effects.selectors import ME, OTHER, Adjacent, CanUse, Except
from clixhall.effects.trees import walk
from clixhall.effects.tuning import ExtraDie
from clixhall.engine.hooks import Adjust, Cant, Grant, Others, While
from clixhall.engine.nodes import Changes, Condition, Effect, Selector, Verb
from clixhall.engine.terms import AttackKind, Ban, How, Key, Moment, Quantity

_EMPOWERING = {"empower": AttackKind.CLOSE, "enhancement": AttackKind.RANGE}
_FREELY = "(at no cost | as free | as a free action | as free actions)"
_IT = "[<_:x> | it]"


@rule(
    "tweak",
    "as if (<_:x> | it) ((was | is) <number> point | (had | has) a point value of <number>)",
)
def as_if_dearer(number: int) -> Tweak:
    cheaper = Is(OTHER, Has("points", "<", number))
    fits = ("leadership", "mastermind")
    return Tweak(frozenset(fits), beside=(ForPower(fits, (While(cheaper, (Grant(f"may:{THE_POWER}"),)),)),))


same("tweak", "as if [<_:x> | it] possessed <figures>", "as if had <figures>")


@rule(
    "tweak",
    "as if <_:own> range [value] (was | is) <reach:number> [with <effects:bolts>]",
    "with (<reach:number> range | range [value] <reach:number>) [and <effects:bolts>]",
)
def with_reach(reach: int, effects: tuple[Effect, ...] = ()) -> Tweak:
    return figures(reach, effects)


@rule("figures", "a locked damage value of <number>")
def with_own_damage(number: int) -> Tweak:
    effects = tuple(Adjust(f"{power}:damage", number, How.REPLACE) for power in ("quake", "pulse_wave"))
    return Tweak(frozenset(("quake", "pulse_wave")), in_use=effects)


@rule("tweak", "against <noun>", cost=1)
def against(noun: Noun) -> Tweak | None:
    tweak = only_target(noun, aimed=True)
    return tweak and replace(tweak, fits=tweak.fits & (powers.TARGETING | powers.ATTACKING | powers.OPTIONS))


@rule("but", f"(only to | {_IT} (can | may) only) attack <noun>")
def only_to_attack(noun: Noun) -> Tweak | None:
    tweak = only_target(noun)
    return tweak and replace(tweak, fits=frozenset(("flurry",)))


@rule("but", f"(only to | {_IT} (can | may) only) make [a] <kind> (attack | attacks)", "only as <kind>")
@rule("tweak", "to make a <kind> attack", "as (<kind> | a <kind> attack)")
@rule("narrowing", "make [a] <kind> (attack | attacks)")
def only_one_kind(kind: AttackKind) -> Tweak:
    ban = Ban.RANGE_ATTACKS if kind is AttackKind.CLOSE else Ban.CLOSE_ATTACKS
    return Tweak(frozenset(("hypersonic_speed", "mind_control", "incapacitate")), in_use=(Cant(ban),))


@rule("but", "only trigger during <means:attack>", "only (during | against) <means:attack> ~ ~")
def only_during(means: Means) -> Tweak | None:
    return Tweak(frozenset(("mystics",)), tests=means.of_attack()) if means.kind else None


@rule("but", f"{_IT} (can | may) only use it <condition:meanwhile>")
def only_meanwhile(condition: Condition) -> Tweak:
    return only_when(condition)


@rule("but", "is [only] successful on a [(result | roll) of [a]] <bounds>")
def is_successful(bounds: Bounds) -> Tweak | None:
    return succeeds_on(bounds)


@rule("simple", "<_:x> only (succeed | evade) on [a] [(result | roll) of [a]] <bounds>")
def only_succeeds(bounds: Bounds) -> Verb | None:
    tweak = succeeds_on(bounds)
    return Narrows((tweak,)) if tweak else None


phrases(
    "tweak",
    {
        "even if (<_:x> | it) has already (used (it | <_:power>) this turn | been used [this turn])": Tweak(
            powers.ALREADY_FREE | {"probability_control"}, Changes(again=True)
        ),
    },
)
phrases(
    "but",
    {
        f"{_IT} (can | may) remove (the | a) action token regardless of adjacency": Tweak(
            frozenset(("leadership",)), beside=(Grant("may:lead_afar"),)
        ),
    },
)


@rule("but", f"{_IT} modify defense [value] [by] <number:signed> instead of + 2")
def better_defense(number: int) -> Tweak:
    extra = (Adjust("defense", number - 2),)
    return Tweak(
        frozenset(("energy_shield_deflection",)),
        beside=under(
            (Is(X, both_of(THE_TARGETS, CanUse("energy_shield_deflection"))), InAttack(AttackKind.RANGE)),
            *extra,
        ),
    )


@rule("changed_grants", "<one:power> and <another:power> [,] but (both | each) <but>")
def both_changed(one: str, another: str, but: Tweak) -> tuple[Effect, ...] | None:
    first, second = changed(one, (but,)), changed(another, (but,))
    return first and second and first + second


@rule("predicate", "(can | may) [also] use <power> <until:duration> [,] but <but>", cost=1)
def changed_for_a_time(power: str, until: str, but: Tweak) -> Verb | None:
    effects = changed(power, (but,))
    return Timed(until, standing(*effects), trailing=True) if effects else None


def _usable(*given: str) -> bool:
    return set(given) <= powers.ACTIONS | powers.OPTIONS


@rule("simple", f"<_:x> (can | may) use either <one:power> or <another:power> {_FREELY}")
def either_now(one: str, another: str) -> Verb | None:
    return May(OneOf((UsePower(one), UsePower(another)))) if _usable(one, another) else None


@rule(
    "simple",
    f"<_:x> (can | may) use [both] <one:power> and <another:power> {_FREELY} , in (any | either) order",
)
def both_now(one: str, another: str) -> Verb | None:
    first, second = May(UsePower(one)), May(UsePower(another))
    return OneOf((in_order(first, second), in_order(second, first))) if _usable(one, another) else None


# Reach


@rule(
    "statement",
    "when <occasions> , (all square | square | [all] [opposing] characters) within"
    " [a range of] <number> [square] and"
    " line of fire is considered [to be] adjacent",
    "when <occasions> , <_:x> (may | can) target (a opposing character | opposing characters) within <number>"
    " square and line of fire [[,] regardless of adjacency]",
    cost=-1,
)
def longer_reach(occasions: tuple[Occasion, ...], number: int) -> Verb | None:
    (first, *others), reach = occasions, Adjust(Quantity.REACH, number, How.OFFER)
    is_close = first.deed.moment is Moment.ATTACKS and first.deed.tests == (InAttack(AttackKind.CLOSE),)
    return standing(reach, who=X) if is_close and first.who in (X, HE) and not others else None


def _reaching(power: str, whom: Selector) -> tuple[Effect, ...]:
    if power == "poison":
        return under((Is(OTHER, whom),), Grant("may:poison"))
    return _boosting(power, narrowed(whom, Except(Adjacent(X))), Adjust("damage", 1))


def _boosting(power: str, whom: Selector, bonus: Effect) -> tuple[Effect, ...]:
    boost = While(all_hold(Is(ME, THE_ATTACKER), InAttack(_EMPOWERING[power])), (bonus,))
    return under((Is(X, CanUse(power)),), Others(narrowed(whom, FRIEND, NOT_X), (boost,)))


@rule("simple", "[<whom:everyone>] modify [<_:own>] damage [value] [by] + <number> instead of + 1", cost=-1)
@rule("simple", "<whom:everyone> modify [<_:own>] damage [value] [by] + <number> instead", cost=-1)
def empowers_more(number: int, whom: Selector | None = None) -> Verb | None:
    friends = narrowed(whom or FRIEND, Adjacent(X))
    ways = {power: _boosting(power, friends, Adjust("damage", number - 1)) for power in _EMPOWERING}
    return standing(per_power(ways), who=X) if FRIEND in flattened(friends) else None


@rule(
    "sentence",
    "[<_:x> can use] <power> [,] but [it] (also | instead $instead) affect <whom:everyone>",
)
def affecting(power: str, whom: Selector, instead: bool = False) -> tuple[Verb, ...] | None:
    is_wider = all(part in (FRIEND, NOT_X) or isinstance(part, Near) for part in flattened(whom))
    if power not in _EMPOWERING or (instead and not is_wider):
        return None
    return (standing(Grant(power), *_reaching(power, whom), who=X),)


# Dice

_BEST_OF_TWO = "roll (2d6 | 2 d6) [instead [of a d6]] and choose 1 [die] (as | to be) the result"
_BEST_OF_THREE = "roll 3 (dice | d6) instead of 2 and [then] choose 1 [die] to ignore"
phrases("command", {_BEST_OF_TWO: ExtraDie(), _BEST_OF_THREE: ExtraDie()})
phrases("statement", {f"<_:x> may instead {_BEST_OF_TWO}": May(ExtraDie())})
phrases("ongoing", {"making a attack roll": Deed(Moment.ROLLED, (RollIs(("attack",)),))})


@rule("sentence", f"[<_:x> can use] <power> [,] but {_BEST_OF_TWO}")
def best_of_two(power: str) -> tuple[Verb, ...] | None:
    rolling = Occasion(X, Deed(Moment.ROLLED, (RollIs((power,)),)))
    return (standing(Grant(power), who=X), On((rolling,), ExtraDie())) if power in powers.WITH_A_DIE else None


@rule(
    "statement",
    "(you | <_:x>) (may | can) reroll (<_:xs> <kinds:some_rolls> result | a roll"
    " <_:x> made for <kinds:some_rolls>)",
    "<_:x> (may | can) reroll the [d6] roll for <kinds:some_rolls>",
)
def rerolls_its_own(kinds: tuple[str, ...]) -> Verb | None:
    return may_reroll(kinds, who=X)


phrases(
    "meanwhile",
    {"with it": Is(DOER, UsingPower(IT_POWER)), "with either": Is(DOER, UsingPower(EITHER_POWER))},
)


@rule("simple", f"<_:x> (can | may) use <power> <times:how_often> [, each] {_FREELY} [<tweaks>]")
def several_times(power: str, times: int, tweaks: Tweaks = ()) -> Verb | None:
    match changed(power, tweaks):
        case (Grant(changes=changes),) if Reference("hit") in walk(changes):
            return None  # after one use, those who were hit are that use's
        case (Grant(changes=changes),) if _usable(power) and times < 6 and not changes.limit:
            return in_order(*[May(UsePower(power, changes))] * times)
    return None


phrases("how_often", {"twice [more]": 2})
same("how_often", "[up to] <number> [more] times")


@rule("predicate", "(may | can) treat <whom:anyone> as [if (it | they) was] adjacent [to <_:x>]", cost=-1)
@rule("predicate", "(treat | considers) <whom:anyone> [as | to be] [if (it | they) was] adjacent [to <_:x>]")
def treats_as_adjacent(whom: Selector) -> Verb:
    ways = {power: _reaching(power, whom) for power in ("poison", *_EMPOWERING)}
    party = (Is(OTHER, whom),)
    ways |= {power: under(party, Grant(f"may:{name}_afar")) for power, name in PERMISSION_OF.items()}
    return standing(per_power(ways), who=X)


@rule("simple", "<whom:everyone> is (considered | treated as) [to be] adjacent [to <_:x>]")
def is_treated_as_adjacent(whom: Selector) -> Verb:
    return Subject(whom, treats_as_adjacent(whom))


@rule("but", "[<_:x>] (may | can) move up to <number> square [instead [of 2]]")
def steps_farther(number: int) -> Tweak:
    return Tweak(frozenset(("sidestep",)), in_use=(Adjust("sidestep:squares", number, How.REPLACE),))


phrases(
    "but",
    {
        "<_:own> speed [value] is halved": Tweak(
            frozenset(("phasing_teleport", "hypersonic_speed")), in_use=(Adjust("speed", 0, How.HALVE),)
        )
    },
)


@rule("simple", "[the] damage [dealt] (by | from) (this | <_:xs>) [use of] <power> is penetrating [damage]")
def power_penetrates(power: str) -> Verb | None:
    effect = While(Is(X, UsingPower((power,))), (Grant(Key.PENETRATES.value),))
    return (
        standing(effect, who=X)
        if power in powers.ATTACKING | {"poison", "quake", "blades_claws_fangs"}
        else None
    )


@rule("sequence", "immediately use <power> until [the beginning of] your next turn", cost=-2)
def used_at_once(power: str) -> Verb | None:
    """What these powers do lasts that long in any case."""
    return UsePower(power) if power in ("outwit", "perplex") else None
