"""What a text changes in a power that is being used: "when she does, she doesn't halve her speed"."""

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.changes import Narrows, Retweaked, Tweak, Tweaks, only_target, succeeds_on
from clixhall.cardtext.grammar.choices import power_kind
from clixhall.cardtext.grammar.events import IT_POWER, Means
from clixhall.cardtext.syntax import (
    FRIEND,
    THE_POWER,
    Bounds,
    Deed,
    ForPower,
    Noun,
    Occasion,
    On,
    Standing,
    Timed,
    X,
    as_class,
    compared,
    flattened,
    is_standing,
    standing,
    times,
    under,
)
from clixhall.effects.combat import Reroll
from clixhall.effects.conditions import Is, RollIs
from clixhall.effects.dice import Margin, RerollOneDie, RollFails, RollShows
from clixhall.effects.flow import May
from clixhall.effects.qualities import Near, Sighted, UsingPower
from clixhall.effects.selectors import OTHER, AllOf
from clixhall.effects.trees import contains, find
from clixhall.engine.hooks import Adjust, Cant, Deny, Grant, While
from clixhall.engine.nodes import Amount, Changes, Condition, Effect, Selector, Verb
from clixhall.engine.terms import Ban, How, Moment, Quantity

_HALVING = {"speed": ("charge", "running_shot"), "range": ("pulse_wave", "hypersonic_speed")}
_OWN_DAMAGE = ("poison", "quake", "pulse_wave", "energy_explosion")
_PERMISSION = {"leadership": "lead", "mastermind": "mastermind", "support": "support"}


def _per_power(fits: object, *effects: Effect) -> ForPower:
    assert isinstance(fits, tuple | frozenset | dict)
    return ForPower(tuple(sorted(fits)), effects)


_FROM_IT = "[(from | due to | by) ([the use of] (that | this) power | it)]"


@rule(
    "predicate",
    f"don't [has to] halve [<_:own> | the] (speed $what=speed | range $what=range) [value] {_FROM_IT}",
)
@rule("simple", f"[<_:own> | <_:xs>] (speed $what=speed | range $what=range) [value] isn't halved {_FROM_IT}")
def unhalved(what: str) -> Standing:
    return standing(_per_power(_HALVING[what], Adjust(f"{THE_POWER}:halves", 0, How.REPLACE)))


_THE_ROLL = (
    "(the | that | <_:own>) ([d6 | die] (result | roll) | d6 roll result | result"
    " of (the | that | <_:own>) [d6 | die] roll)"
)
_SURE = (
    "[[,] (a 6 is always a success | [though] a [roll of] 1 (always | still |"
    " automatically) fail | maximum [of] 6)]"
)


@rule(
    "predicate",
    f"(increase {_THE_ROLL} by <amount:size> | modify {_THE_ROLL} [by] <amount:change>"
    f" | add <amount:size> to {_THE_ROLL}) {_SURE}",
    f"(decrease {_THE_ROLL} by [-] <amount:size> | subtract <amount:size> from"
    f" {_THE_ROLL}) $down [for those powers] {_SURE}",
)
def roll_changed(amount: int | Amount, down: bool = False) -> Standing:
    return standing(
        _per_power(powers.WITH_A_DIE, Adjust(f"roll:{THE_POWER}", times(amount, -1 if down else 1)))
    )


@rule("simple", f"{_THE_ROLL} can't be rerolled")
def roll_is_final() -> Standing:
    return standing(_per_power(powers.WITH_A_DIE, While(RollIs((THE_POWER,)), (Cant(Ban.REROLLED),))))


@rule(
    "own_damage",
    "<amount> [damage | value] instead [of <_:number>]",
    "damage equal to <amount> instead [of <_:number>]",
)
def own_damage(amount: int | Amount) -> Standing:
    return standing(_per_power(_OWN_DAMAGE, Adjust(f"{THE_POWER}:damage", amount, How.REPLACE)), who=X)


same(
    "simple",
    "(<_:x> deal | (each hit character | hit characters) is dealt | [the] damage"
    " dealt (is | become) [equal to]) <own_damage>",
)


@rule(
    "predicate",
    "[may | can] (move | moves) [up to] <number> square instead of 2",
    "(may | can) move <number> additional square $more",
)
def longer_step(number: int, more: bool = False) -> Standing:
    return standing(
        _per_power(("sidestep",), Adjust("sidestep:squares", number, How.ADD if more else How.REPLACE))
    )


def _permitted(whom: Selector | None, *, afar: bool, cheaper: bool) -> ForPower:
    fits = {power: name for power, name in _PERMISSION.items() if power != "support" or not cheaper}
    grants = [
        Grant(f"may:{THE_POWER}{suffix}") for suffix, is_given in (("_afar", afar), ("", cheaper)) if is_given
    ]
    return _per_power(fits, *under((Is(OTHER, whom),) if whom else (), *grants))


_CHEAPER = "([a] (lower | less) point [value] [than <_:x>] | [to] share a keyword [with <_:x>])"


@rule(
    "simple",
    f"<whom:everyone> is (considered | treated as) [to be | to has] (adjacent [to <_:x>]"
    f" $afar [and {_CHEAPER} $cheaper] | {_CHEAPER} $cheaper)",
    f"<whom:everyone> don't (has | need) to be (adjacent $afar [or"
    f" {_CHEAPER} $cheaper] | {_CHEAPER} $cheaper)",
    "<_:x> is considered [to be] a higher point value than <whom:anyone> $cheaper",
)
def considered(whom: Selector, afar: bool = False, cheaper: bool = False) -> Standing:
    return standing(_permitted(whom, afar=afar, cheaper=cheaper), who=X)


phrases(
    "regardless",
    {
        "regardless of [<_:own>] point [value | cost]": (False, True),
        "regardless of adjacency": (True, False),
        (
            "regardless of (point [value | cost] (or | and) adjacency |"
            " adjacency (or | and) point [value | cost])"
        ): (
            True,
            True,
        ),
    },
)


@rule("tweak", "<regardless>")
def regardless_tweak(regardless: tuple[bool, bool]) -> Tweak:
    effect = _permitted(None, afar=regardless[0], cheaper=regardless[1])
    return Tweak(frozenset(effect.fits), beside=(effect,))


_CHOOSE = "(choose | transfer damage to | deal [the] damage to)"


@rule("but", f"[<_:x>] (may | can) [also | instead] [use it to] {_CHOOSE} <whom:anyone> [<regardless>]")
def reaching(whom: Selector, regardless: tuple[bool, bool] = (False, False)) -> Tweak | None:
    """Mastermind or Leadership for a friend that is described by more than adjacency."""
    parts = flattened(whom)
    is_near = any(isinstance(part, Near | Sighted) for part in parts)
    if FRIEND not in parts or not (is_near or any(regardless)):
        return None
    return Tweak(
        frozenset(("mastermind", "leadership")),
        beside=(_permitted(whom, afar=is_near or regardless[0], cheaper=regardless[1]),),
    )


@rule("predicate", f"(may | can) [also | instead] [use it to] {_CHOOSE} <whom:anyone> [<regardless>]")
def may_reach(whom: Selector, regardless: tuple[bool, bool] = (False, False)) -> Standing | None:
    tweak = reaching(whom, regardless)
    return standing(*tweak.beside) if tweak else None


def _with(power: str, *permissions: str) -> Tweak:
    return Tweak(frozenset((power,)), beside=tuple(Grant(f"may:{each}") for each in permissions))


_USE_IT = "[[<_:x>] (may | can) [also] use it]"
_WITH = "(with | for | during)"
phrases(
    "but",
    {
        f"{_USE_IT} [also] {_WITH} (close (or | and) range | range) attacks": _with(
            "steal_energy", "steal_energy_at_range"
        ),
        f"{_USE_IT} {_WITH} range attacks instead [of close attacks]": _with(
            "steal_energy", "steal_energy_at_range", "steal_energy_never_close"
        ),
        (
            f"({_USE_IT} | deal damage) even if [<_:x> (has | was) [been]] moved or [been] placed this turn"
        ): _with("poison", "poison_moved"),
        "<_:x> and (<_:own> | the) target (may | can) be adjacent to opposing characters": _with(
            "support", "support_engaged"
        ),
        "(only to | [<_:x>] (can | may) only) (increase | positively modify) [a] combat value": _with(
            "perplex", "perplex_only_up"
        ),
        "(only to | [<_:x>] (can | may) only) (decrease | negatively modify) [a] combat value": _with(
            "perplex", "perplex_only_down"
        ),
    },
)
phrases(
    "predicate",
    {
        "(may | can) (modify | choose) damage [value]": standing(
            _per_power(("perplex",), Grant("may:perplex_damage"))
        ),
        "(may | can) [be] (heal | healed) (past | above | beyond) <_:own> starting (line | click)": standing(
            Grant("may:heal_past_start")
        ),
        "(may | can) use it (with | during) [close or] range attacks": standing(
            _per_power(("steal_energy",), Grant("may:steal_energy_at_range"))
        ),
    },
)


@rule("but", "(only to | [<_:x>] (can | may) only) (counter | choose) (<slots> | <colour>) powers")
def outwit_only(slots: tuple[str, ...] = (), colour: str = "") -> Tweak:
    named = [*power_kind(slots, colour), *(f"special_{slot}" for slot in slots)]
    return _with("outwit", "outwit_limited", *(f"outwit_{power}" for power in named))


@rule(
    "predicate",
    "(isn't dealt | don't take | take no) [unavoidable | feedback] damage"
    " from (using it | [using] mind control)",
)
def no_feedback() -> Standing:
    return standing(Grant("may:ignore_feedback"))


@rule("predicate", "deal <own_damage> ~")
def deals_its_own(own_damage: Standing) -> Standing:
    return own_damage


_UNBURDENED = Adjust(Quantity.CARRY_PENALTY, 0, How.REPLACE)
phrases(
    "predicate",
    {
        (
            "don't modify <_:own> speed [value] (from | due to | for) ([the] use"
            " of the | using the | the) carry ability"
        ): standing(_UNBURDENED),
        "don't need [a] line of fire [to <_:own> target]": standing(
            Retweaked((Tweak(powers.RANGED, Changes(needs_no_sight=True)),))
        ),
    },
)
phrases("simple", {"<_:xs> speed [value] isn't modified by the carry ability": standing(_UNBURDENED, who=X)})


@rule("predicate", "[may | can] <tweak:widening>", cost=1)
def widened(tweak: Tweak) -> Standing:
    return standing(Retweaked((tweak,)))


@rule("widening", "(succeed | evade) on [a] [(result | roll | die roll | d6 roll) of [a]] <bounds> [instead]")
def succeeds_wider(bounds: Bounds) -> Tweak | None:
    return succeeds_on(bounds)


@rule(
    "simple", "<_:x> (may | can) only (use it | do so) <tweaks>", "<_:x> (may | can) only <tweak:narrowing>"
)
def narrowed_use(tweaks: Tweaks = (), tweak: Tweak | None = None) -> Verb | None:
    given = (tweak,) if tweak else tweaks
    return (
        Narrows(given)
        if all(each.changes.only_target or each.changes.limit or find(each.in_use, Cant) for each in given)
        else None
    )


@rule("narrowing", "(target | remove action token from) <noun>")
def narrowing(noun: Noun) -> Tweak | None:
    return only_target(noun)


@rule(
    "statement",
    "(<_:x> | it | they) (can | may) use it normally [,] or [,] [instead]"
    " (<tweaks> | [<_:x> (can | may)] [instead] use it <tweaks>)",
)
def normally_or(tweaks: Tweaks) -> Verb:
    return standing(Retweaked(tweaks), who=X)


@rule(
    "sentence",
    "(<first:simple> | <first:bare>) [,] but [<_:x> ~] <body:statement> [when"
    " (<_:x> do [so] | using it | <_:x> use it)]",
    cost=2,
)
def grant_but(first: Verb, body: Verb) -> tuple[Verb, ...] | None:
    """What follows "but" holds while the one power is used."""
    granted = find(first, Grant)
    if (
        len(granted) != 1
        or granted[0].ability not in powers.EVERY_POWER
        or not is_standing(body)
        or find((first, body), Timed)
    ):
        return None
    if (
        find(body, Grant)
        and not find(body, ForPower)
        and any(each.ability in powers.EVERY_POWER for each in find(body, Grant))
    ):
        return None
    if contains(body, Cant, Deny, UsingPower):
        return None
    return first, On((Occasion(X, Deed(Moment.USES, state=UsingPower(IT_POWER), uses=IT_POWER)),), body)


# Rerolls

phrases(
    "roll_kind",
    {
        "attack roll": ("attack",),
        "break away roll": ("break_away",),
        "attack or break away roll": ("attack", "break_away"),
    },
)
same("roll_kind", "<some_rolls> roll", "[d6] roll for <some_rolls>")


@rule(
    "statement",
    "(you | <_:x>) (may | can) reroll [1 of] (<whose> <kinds:roll_kind> | (a | the)"
    " <kinds:roll_kind> (of | made by) <who:anyone>)"
    " [that (has | include | contain) a <face:number>]",
    "you (may | can) reroll a <kinds:roll_kind> that (has | include | contain) a <face:number>",
)
def may_reroll(
    kinds: tuple[str, ...], whose: Noun | None = None, who: Selector | None = None, face: int = 0
) -> Verb | None:
    roller = as_class(whose) if whose else who or AllOf()
    deed = Deed(Moment.ROLLED, (RollIs(kinds), *([RollShows(face)] if face else [])))
    return On((Occasion(roller, deed),), May(Reroll())) if roller else None


phrases(
    "command",
    {
        "reroll (that | the) [d6] (roll | result) | reroll it | reroll (that | the) d6": Reroll(),
        "reroll (1 | a single | a) (die | d6) (of | in) (that | the) (attack [roll] | roll)": RerollOneDie(),
    },
)


@rule("deed", "would miss [with] [<means:attack>]", "make a attack roll $whatever")
def would_miss(means: Means | None = None, whatever: bool = False) -> Deed:
    return Deed(
        Moment.ROLLED,
        (RollIs(("attack",)), *([] if whatever else [RollFails()]), *(means.of_attack() if means else ())),
    )


@rule(
    "condition",
    "(the | <_:xs>) attack total is <bounds:margin> (than | to) (the | <_:own>) target 's defense [value]",
)
def margin_is(bounds: Bounds) -> Condition:
    return compared(Margin(), bounds)


@rule(
    "margin",
    "(at least <number> $least | <number> or more $least | [exactly] <number>) (greater"
    " | higher | more | less $short | lower $short)",
)
def margin(number: int, least: bool = False, short: bool = False) -> Bounds | None:
    return None if least and short else ((">=" if least else "=", -number if short else number),)
