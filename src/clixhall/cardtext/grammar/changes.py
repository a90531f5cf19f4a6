"""Powers granted with a change: another cost, a limit on targets, a wider roll, a longer reach."""

from dataclasses import fields, replace

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import (
    DOER,
    Bounds,
    ForPower,
    Noun,
    Phrase,
    Reference,
    Standing,
    for_power,
    standing,
    under,
)
from clixhall.effects.conditions import Is, RollIs
from clixhall.effects.selectors import OTHER
from clixhall.effects.trees import find
from clixhall.engine.hooks import Adjust, Grant, While
from clixhall.engine.nodes import UNCHANGED, Changes, Condition, Effect, Limit, Verb
from clixhall.engine.terms import Cost, How, Quantity
from clixhall.model.cards import Value
from clixhall.model.records import Record

Effects = tuple[Effect, ...]


class Tweak(Record):
    """One change, and the powers that can take it."""

    fits: frozenset[str]
    changes: Changes = UNCHANGED
    tests: tuple[Condition, ...] = ()
    """The power can be used only while these hold."""
    in_use: Effects = ()
    """These hold while it is being used."""
    range: int | None = None
    beside: Effects = ()
    """These stand beside the grant."""
    twice: bool = False


Tweaks = tuple[Tweak, ...]
_USABLE = (
    powers.ACTIONS
    | powers.TEAM_ACTIONS
    | powers.OPTIONS
    | {"penetrating_psychic_blast", "ranged_combat_expert", "close_combat_expert", "exploit_weakness"}
)
_FREELY = Tweak(_USABLE, Changes(cost=Cost.FREE))
_SHOOTING = (powers.ATTACKING - {"flurry"}) | {
    "incapacitate",
    "ranged_combat_expert",
    "penetrating_psychic_blast",
    "running_shot",
}

phrases(
    "tweak",
    {
        "as (free | a free action) | at no cost": _FREELY,
        "again | a (second | additional) time | 1 (more | additional) time": Tweak(
            powers.ALREADY_FREE | {"probability_control"}, Changes(again=True)
        ),
        "twice (per | each | a) turn": Tweak(powers.ALREADY_FREE | {"probability_control"}, twice=True),
        "twice (on | during) your turn": Tweak(powers.ALREADY_FREE, twice=True),
        "(regardless of | without [needing] [a]) line of fire": Tweak(
            powers.RANGED, Changes(needs_no_sight=True)
        ),
        "regardless of range (or | and | of) line of fire": Tweak(
            powers.RANGED, Changes(range=99, needs_no_sight=True)
        ),
        "regardless of range": Tweak(powers.RANGED, Changes(range=99)),
    },
)


@rule("price", "a <costs:cost> action", "<costs:cost> ~")
def price(costs: tuple[Cost, ...]) -> Tweak | None:
    fits = {
        Cost.POWER: powers.ACTIONS,
        Cost.DOUBLE_POWER: powers.ACTIONS | powers.OPTIONS,
        Cost.CLOSE: frozenset(("close_combat_expert",)),
        Cost.RANGE: frozenset(("ranged_combat_expert",)),
    }.get(costs[0])
    return Tweak(fits, Changes(cost=costs[0])) if fits and len(costs) == 1 else None


_NOT_AS_USUAL = "[instead [of a (free | power) action]]"
same("tweak", f"(as | with) <price> {_NOT_AS_USUAL}")
same("but", f"must be given <price> {_NOT_AS_USUAL} to use it", "only as <price>")


@rule("tweak", "(with | as if <_:x> (had | has) | as if it (had | has)) <tweak:figures>")
def with_figures(tweak: Tweak) -> Tweak:
    return tweak


@rule(
    "figures",
    "a [locked ~] range [value] of <reach:number> [and <effects:bolts>]",
    "<effects:bolts> [and a range [value] of <reach:number>]",
)
def figures(reach: int | None = None, effects: Effects = ()) -> Tweak:
    return Tweak(
        _SHOOTING - {"pulse_wave"} if effects else _SHOOTING | powers.RANGED, in_use=effects, range=reach
    )


@rule("figures", "[a] minimum range [value] [of] <number> [instead]")
def minimum_range(number: int) -> Tweak:
    return Tweak(powers.RANGED, Changes(minimum_range=number))


_IT = "[<_:x> | it]"
_ONLY = f"(only | {_IT} (can | may) only (use it | do so))"


@rule(
    "but",
    f"{_IT} [only] (succeed | evade [the attack] | reduce damage to 0) [only] on [a]"
    f" [(result | roll | die roll | d6 roll) of [a]] <bounds> [instead]",
)
def succeeds_on(bounds: Bounds) -> Tweak | None:
    least = bounds[0][1]
    reaches_six = bounds[-1] in (("<=", 6), ("=", 6)) or bounds == ((">=", least),)
    return (
        Tweak(powers.ROLLING, Changes(succeeds_on=least))
        if reaches_six and isinstance(least, int) and 1 < least < 7
        else None
    )


@rule(
    "but",
    f"({_ONLY} (to target | targeting | on) | {_IT} (can | may) only target) <noun>",
    f"({_ONLY} to | {_IT} (can | may) only) (choose | transfer damage to"
    f" | deal damage to) <noun> $kind=choose",
    f"({_ONLY} to | {_IT} (can | may) only) remove action token from <noun> $kind=lead",
    f"{_IT} (can | may) target only <noun>",
    f"({_ONLY} to | {_IT} (can | may) only) modify (<noun:whose> combat value |"
    f" the combat value of <noun>) $kind=modify",
    f"({_ONLY} to | {_IT} (can | may) only) place <noun> $kind=place",
    f"{_ONLY} to (modify | affect) <noun:whose> combat value $kind=modify",
)
@rule("tweak", "(to target | targeting) [only] <noun> $aimed")
def only_target(noun: Noun, kind: str = "", aimed: bool = False) -> Tweak | None:
    fits = {
        "": powers.CHOOSING | powers.OPTIONS | powers.IN_ATTACKS,
        "choose": {"mastermind", "poison"},
        "place": {"telekinesis"},
        "lead": {"leadership"},
        "modify": {"perplex"},
    }[kind]
    if noun.how not in ("the", "a", "bare", "exactly", "only") or noun.count > 1:
        return None
    single = (Adjust(Quantity.BOLTS, 1, How.MAXIMUM),) if noun.how == "exactly" else ()
    return Tweak(
        frozenset(fits) & _USABLE if aimed else frozenset(fits), Changes(only_target=noun.who), in_use=single
    )


@rule(
    "but", f"{_ONLY} to reroll <whose> [attack $attacks] roll", f"{_ONLY} to reroll <whose> attacks $attacks"
)
def only_reroll(whose: Noun, attacks: bool = False) -> Tweak:
    return Tweak(
        frozenset(("probability_control",)),
        Changes(only_target=whose.who),
        (RollIs(("attack",)),) if attacks else (),
    )


phrases(
    "but",
    {
        f"{_ONLY} (to reroll | for | on) attack roll": Tweak(
            frozenset(("probability_control",)), tests=(RollIs(("attack",)),)
        )
    },
)


@rule(
    "but",
    f"({_ONLY} to | {_IT} (can | may) only) (generate | place) [up to] <number> [blocking"
    f" terrain | hindering terrain | terrain] marker",
)
def fewer_markers(number: int) -> Tweak:
    return Tweak(powers.MARKING, Changes(markers=number))


@rule("but", "only <limit>")
@rule("tweak", "<limit>")
def limited(limit: Limit) -> Tweak | None:
    return (
        None
        if limit.times > 1 and limit.per == "turn"
        else Tweak(powers.ANNOUNCED - powers.OPTIONS, Changes(limit=limit))
    )


@rule("but", "only <condition:meanwhile>")
def only_when(condition: Condition) -> Tweak:
    return Tweak(frozenset(("*",)), tests=(condition,))


@rule("but", f"{_IT} don't halve [<_:own> | the] speed [value] [from (it | <_:power>)]")
def full_speed() -> Tweak:
    return Tweak(
        frozenset(("charge", "running_shot")),
        in_use=(Adjust("charge:halves", 0, How.REPLACE), Adjust("running_shot:halves", 0, How.REPLACE)),
    )


@rule("but", f"{_IT} <effects:modifier>")
def with_modifier(effects: Standing) -> Tweak | None:
    is_own = effects.who in (DOER, Reference("he"), Reference("it"))
    return Tweak(powers.ACTIONS, in_use=effects.effects) if is_own else None


same(
    "but",
    "<tweak>",
    f"{_IT} (can | may) [also] use it <tweak>",
    "[,] when (<_:x> | it | they) do [so] [,] <but>",
)
same("but", f"{_ONLY} <tweak:narrow_tweak>", cost=1)


@rule("narrow_tweak", "<tweak>")
def narrow_tweak(tweak: Tweak) -> Tweak | None:
    """As the one way to use a power, it is a limit already."""
    return tweak if tweak.changes.cost or tweak.changes.only_target else None


@rule(
    "tweaks",
    "[,] <last:tweak>",
    "[,] and <last:widening>",
    "[,] but <last:but>",
    "<first:tweaks> ([,] (and | but) <last:but> | [,] <last:tweak>)",
)
def tweaks(last: Tweak, first: Tweaks = ()) -> Tweaks:
    return (*first, last)


def _fits(ability: str, tweak: Tweak) -> bool:
    return ability in tweak.fits or "*" in tweak.fits


def of_power(ability: str, effects: Effects) -> Effects:
    return tuple(
        each
        for effect in effects
        for each in (for_power(effect, ability) if isinstance(effect, ForPower) else (effect,))
    )


def changed(ability: str, given: Tweaks) -> Effects | None:
    """A power with all its changes, or None if it cannot take one of them or two of them collide."""
    changes = UNCHANGED
    for tweak in given:
        if not _fits(ability, tweak):
            return None
        extra = of_power(ability, tweak.in_use)
        if tweak.range is not None and ability in powers.RANGED:
            changes = replace(changes, range=tweak.range)
        elif tweak.range is not None:
            extra += (Adjust(Value.RANGE, tweak.range, How.REPLACE),)
        for field in fields(Changes):
            new, old, default = (getattr(each, field.name) for each in (tweak.changes, changes, UNCHANGED))
            if new != default:
                if old != default:
                    return None
                changes = replace(changes, **{field.name: new})
        changes = replace(changes, during=changes.during + extra)
    beside = [each for tweak in given for each in of_power(ability, tweak.beside)]
    if changes.only_target and any(
        each.ability.startswith("may:mastermind") for each in find(tuple(beside), Grant)
    ):
        beside = [While(Is(OTHER, changes.only_target), tuple(beside))]
    if any(tweak.twice for tweak in given):
        beside.append(Grant(ability, replace(changes, again=True)))
    return under(tuple(test for tweak in given for test in tweak.tests), Grant(ability, changes), *beside)


@rule("changed_grants", "[<first:grants> (, | [,] and)] <last:granted> <tweaks>")
def changed_grants(last: Effects, tweaks: Tweaks, first: Effects = ()) -> Effects | None:
    """After a list, a change is the last power's alone only if it could not belong to the one before."""
    if all(tweak.fits == {"*"} for tweak in tweaks):
        return None if first else under(tuple(test for tweak in tweaks for test in tweak.tests), *last)
    before = first[-1] if first else None
    if (
        isinstance(before, Grant)
        and changed(before.ability, tweaks[:1])
        and not (tweaks[0].changes.cost and before.ability in powers.ALREADY_FREE | powers.IN_ATTACKS)
    ):
        return None
    if len(last) != 1 or not isinstance(last[0], Grant):
        return None
    found = changed(last[0].ability, tweaks)
    return found and first + found


@rule("changed_grants", "<first:changed_grants> , and <last:grants>", cost=1)
def more_grants(first: Effects, last: Effects) -> Effects | None:
    """After "as if he had a range of 8", Improved Targeting may be for that power alone."""
    is_longer = any(each.changes.range or find(each.changes.during, Adjust) for each in find(first, Grant))
    is_for_aiming = any(each.ability.startswith("target:") for each in find(last, Grant))
    return None if is_longer and is_for_aiming else first + last


class Retweaked(Effect, Phrase):
    """The power just granted, with changes. It stands only until the sentences are put together."""

    tweaks: Tweaks


class Narrows(Verb, Phrase):
    """A sentence that limits the power just granted."""

    tweaks: Tweaks


@rule("changed_grants", "it <tweaks>")
def it_changed(tweaks: Tweaks) -> Effects:
    return (Retweaked(tweaks),)


same("changed_grants", "<changed_grants> if (it | they | he) (can't | don't) already [use it]")


@rule("usage", "(<power> | it) [<tweaks> | and <but>]")
def usage(power: str = "", tweaks: Tweaks = (), but: Tweak | None = None) -> tuple[str, Tweaks]:
    return power, (*tweaks, *([but] if but else []))


@rule("priced_use", "<price> to (use | activate) <usage>")
@rule("priced_use", "a free action to (use | activate) <usage>")
def priced_use(usage: tuple[str, Tweaks], price: Tweak = _FREELY) -> Standing | None:
    power, given = usage[0], (price, *usage[1])
    effects = changed(power, given) if power else (Retweaked(given),)
    return standing(*effects) if effects else None


same("predicate", "(can | may) [also | instead] be given <priced_use>", cost=-1)
same("statement", "[you (may | can)] give <_:x> <priced_use>")


@rule("predicate", "(can | may) activate <usage>", cost=-1)
def activates(usage: tuple[str, Tweaks]) -> Standing | None:
    power, given = usage
    effects = changed(power, given) if power else (Retweaked(given),)
    return standing(*effects) if effects and given else None


@rule("changed_grants", "<first:changed_grants> (, | ; | and) <last:changed_one>", cost=1)
def and_another_changed(first: Effects, last: Effects) -> Effects:
    return first + last


@rule("changed_one", "<power> <tweaks>")
def changed_one(power: str, tweaks: Tweaks) -> Effects | None:
    return None if any(tweak.fits == {"*"} for tweak in tweaks) else changed(power, tweaks)
