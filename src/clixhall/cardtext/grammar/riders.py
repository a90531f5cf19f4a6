"""What a text changes in a power that is being used: "when she does, she doesn't halve her speed"."""

from dataclasses import replace

from clixhall.cardtext import powers
from clixhall.cardtext.checks import hooks_of
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.changes import (
    Narrows,
    Retweaked,
    Tweak,
    Tweaks,
    of_power,
    only_target,
    succeeds_on,
)
from clixhall.cardtext.grammar.commands import Damage
from clixhall.cardtext.grammar.events import IT_POWER
from clixhall.cardtext.syntax import (
    DOER,
    FOE,
    HE,
    IT,
    THAT,
    THE_POWER,
    THEY,
    Bounds,
    Deed,
    ForPower,
    Noun,
    Occasion,
    On,
    Reference,
    SoLongAs,
    Standing,
    Subject,
    Timed,
    Unique,
    X,
    both_of,
    flattened,
    for_powers,
    is_standing,
    listed,
    standing,
    times,
    under,
)
from clixhall.effects.conditions import Is, RollIs
from clixhall.effects.flow import If
from clixhall.effects.qualities import UsingPower
from clixhall.effects.selectors import OTHER, AllOf
from clixhall.effects.trees import contains, find, rewrite, substitute, walk
from clixhall.engine.hooks import Adjust, Cant, Confine, Deny, Farsight, Grant, While
from clixhall.engine.nodes import Amount, Effect, Selector, Verb
from clixhall.engine.terms import Ban, DamageKind, How, Key, Moment

_HALVING = {"speed": ("charge", "running_shot"), "range": ("pulse_wave", "hypersonic_speed")}
_OWN_DAMAGE = ("poison", "quake", "pulse_wave", "energy_explosion", "mystics")


_FROM_IT = "[(from | due to | by) ([the use of] (that | this) power | it | <_:power>)]"


@rule(
    "predicate",
    "(don't [has to] | (may | can) choose to not) halve [<_:own> | the]"
    f" (speed $what=speed | range $what=range) [value] {_FROM_IT}",
)
@rule(
    "simple",
    f"you may choose to not halve <_:own> (speed $what=speed | range $what=range) [value] {_FROM_IT}",
)
@rule("simple", f"[<_:own> | <_:xs>] (speed $what=speed | range $what=range) [value] isn't halved {_FROM_IT}")
def unhalved(what: str) -> Standing:
    return standing(for_powers(_HALVING[what], Adjust(f"{THE_POWER}:halves", 0, How.REPLACE)))


_THE_ROLL = (
    "(the | that | <_:own>) ([d6 | die] (result | roll) | d6 roll result | result"
    " of (the | that | <_:own>) [d6 | die] roll | d6 | roll result)"
)
_SURE = (
    "[[,] (a 6 is always a success | [though] a [roll of] 1 (always | still |"
    " automatically) fail | maximum [of] 6)]"
)


same("predicate", "<roll_change>")


@rule(
    "roll_change",
    f"(increase {_THE_ROLL} (by [a additional] <amount:size> | + <amount:size>) | modify"
    f" {_THE_ROLL} [by] <amount:change>"
    f" | add <amount:size> to {_THE_ROLL}) {_SURE}",
    f"(decrease {_THE_ROLL} by [-] <amount:size> | subtract <amount:size> from"
    f" {_THE_ROLL}) $down [for those powers] {_SURE}",
)
def roll_changed(amount: int | Amount, down: bool = False) -> Standing:
    return standing(
        for_powers(
            powers.WITH_A_DIE | {"support"}, Adjust(f"roll:{THE_POWER}", times(amount, -1 if down else 1))
        )
    )


@rule("simple", f"({_THE_ROLL} | this roll) can't be rerolled")
def roll_is_final() -> Standing:
    return standing(for_powers(powers.WITH_A_DIE, While(RollIs((THE_POWER,)), (Cant(Ban.REROLLED),))))


def _each(whom: Selector | None, *effects: Effect) -> tuple[Effect, ...] | None:
    """A number of the power's that holds for some of the figures that it acts on, and may depend on each."""
    struck = (Reference("hit"), Reference("target"))
    parts = [part for part in flattened(whom or AllOf()) if part not in (*struck, FOE)]
    if any(part in struck for part in walk(tuple(parts))):
        return None
    effects = rewrite(effects, lambda part: OTHER if part in (IT, THEY, THAT, *struck) else part)
    return under((Is(OTHER, both_of(*parts)),) if parts else (), *effects)


@rule("own_amount", "<damage>", "<damage:damage_value>", "<amount:number> ~")
def own_amount(damage: Damage | None = None, amount: int = 0) -> Damage | None:
    return None if damage and damage[1] is DamageKind.UNAVOIDABLE else damage or (amount, DamageKind.NORMAL)


_NOT_THE_USUAL = "instead [of <_:number> [damage]]"


@rule(
    "simple",
    f"<whom:everyone> is [each] dealt <damage:own_amount> {_NOT_THE_USUAL}",
    "<whom:everyone> is instead [each] dealt <damage:own_amount>",
    "[<_:x>] deal (<damage:own_amount> [to <whom:everyone>] | <whom:everyone> <damage:own_amount>)"
    f" [,] {_NOT_THE_USUAL}",
    "[<_:x>] deal <damage:own_amount> instead of <_:number> [damage] to <whom:everyone>",
    "[<_:x>] instead deal (<damage:own_amount> [to <whom:everyone>] | <whom:everyone> <damage:own_amount>)",
    "instead of dealing <_:number> damage [,] <_:x> deal <damage:own_amount>",
)
def own_damage(damage: Damage, whom: Selector | None = None) -> Verb | None:
    number = Adjust(f"{THE_POWER}:damage", damage[0], How.REPLACE)
    piercing = [Grant(Key.PENETRATES.value)] if damage[1] is DamageKind.PENETRATING else []
    effects = _each(whom, number, *piercing)
    return Subject(whom or X, standing(for_powers(_OWN_DAMAGE, *effects), who=X)) if effects else None


@rule(
    "simple",
    f"[the] damage dealt [to <whom:everyone>] (is | become) [equal to] <amount> {_NOT_THE_USUAL}",
    "instead [the] damage dealt [to <whom:everyone>] (is | become) [equal to] <amount>",
    "[the] damage dealt [to <whom:everyone>] is instead equal to <amount>",
)
def own_damage_is(amount: int | Amount, whom: Selector | None = None) -> Verb | None:
    return own_damage((amount, DamageKind.NORMAL), whom)


@rule(
    "simple",
    f"(<whom:everyone> is given | give <whom:everyone>) <number> action token {_NOT_THE_USUAL}",
)
def own_tokens(whom: Selector, number: int) -> Verb | None:
    effects = _each(whom, Adjust("incapacitate:tokens", number, How.REPLACE))
    return Subject(whom, standing(for_powers(("incapacitate",), *effects), who=X)) if effects else None


_ON_ONE_FOE = "(1 | a single | only 1) [adjacent] opposing character"
_ONE_PIERCED = (Grant("may:poison_one"), Grant("may:poison_penetrate"))
phrases(
    "alternative",
    {
        f"deal 1 penetrating damage to {_ON_ONE_FOE}": (Tweak(frozenset(("poison",)), in_use=_ONE_PIERCED),),
    },
)


@rule(
    "predicate",
    "[may | can] (move | moves) [up to] <number> square instead of 2",
    "(may | can) move <number> additional square $more",
)
def longer_step(number: int, more: bool = False) -> Standing:
    return standing(
        for_powers(("sidestep",), Adjust("sidestep:squares", number, How.ADD if more else How.REPLACE))
    )


def permitting(power: str, *permissions: str) -> Tweak:
    return Tweak(frozenset((power,)), beside=tuple(Grant(f"may:{each}") for each in permissions))


_USE_IT = "[[<_:x>] (may | can) [also] use it]"
_WITH = "(with | for | during)"
rule("tweak", "with (close (or | and) range | range) attacks", cost=-1)(
    lambda: permitting("steal_energy", "steal_energy_at_range")
)
phrases(
    "but",
    {
        (
            f"({_USE_IT} | deal damage) even if [<_:x> (has | was) [been]] moved or [been] placed this turn"
        ): permitting("poison", "poison_moved"),
        "<_:x> and (<_:own> | the) target (may | can) be adjacent to opposing characters": permitting(
            "support", "support_engaged"
        ),
        (
            "[<_:x>] (may | can) (use it | be used) (even if | while) adjacent to"
            " (a opposing character | opposing characters)"
        ): permitting("support", "support_engaged"),
        "(only to | [<_:x>] (can | may) only) (increase | positively modify) [a] combat value": permitting(
            "perplex", "perplex_only_up"
        ),
        "(only to | [<_:x>] (can | may) only) (decrease | negatively modify) [a] combat value": permitting(
            "perplex", "perplex_only_down"
        ),
    },
)
phrases(
    "predicate",
    {
        "(may | can) (modify | choose) damage [value]": standing(
            for_powers(("perplex",), Grant("may:perplex_damage"))
        ),
        "(may | can) use it (with | during) [close or] range attacks": standing(
            for_powers(("steal_energy",), Grant("may:steal_energy_at_range"))
        ),
    },
)


@rule("tweak", f"{_WITH} [both] (close (or | and) range | range (or | and) close) (attacks | actions)")
@rule("but", f"{_USE_IT} [also] {_WITH} range attacks [instead [of close attacks] $only]")
def at_range(only: bool = False) -> Tweak:
    ways = (f"may:{THE_POWER}_at_range", *([f"may:{THE_POWER}_never_close"] if only else []))
    fits = ("blades_claws_fangs", "steal_energy")
    return Tweak(frozenset(fits), beside=(for_powers(fits, *map(Grant, ways)),))


_UNHURT = "(isn't dealt | don't take | take no) [any]"


@rule(
    "predicate",
    f"{_UNHURT} [unavoidable | feedback] damage (from | due to | when) (using it | (it | doing so) $implied"
    " | this use of mind control | [using] [this] mind control | the target 's point value)",
    f"{_UNHURT} (feedback | unavoidable $implied) damage",
    cost=-1,
)
def no_feedback(implied: bool = False) -> Standing:
    permission = Grant("may:ignore_feedback")
    return standing(for_powers(("mind_control",), permission) if implied else permission)


@rule("predicate", "[may | can] <tweak:widening>", cost=1)
def widened(tweak: Tweak) -> Standing:
    return standing(Retweaked((tweak,)))


@rule(
    "widening",
    "(succeed | evade [the attack]) on [a] [(result | roll | die roll | d6 roll) of [a]] <bounds> [instead]",
)
def succeeds_wider(bounds: Bounds) -> Tweak | None:
    return succeeds_on(bounds)


@rule(
    "simple", "<_:x> (may | can) only (use it | do so) <tweaks>", "<_:x> (may | can) only <tweak:narrowing>"
)
def narrowed_use(tweaks: Tweaks = (), tweak: Tweak | None = None) -> Verb | None:
    given = (tweak,) if tweak else tweaks
    return (
        Narrows(given)
        if all(
            each.changes.only_target
            or each.changes.limit
            or each.changes.markers
            or contains(each.in_use, Cant, Confine)
            for each in given
        )
        else None
    )


@rule("narrowing", "(target | remove [a] [action] token from | transfer damage to) <noun>")
def narrowing(noun: Noun) -> Tweak | None:
    return only_target(noun)


NORMALLY_OR = "(<_:x> | it | they | you) (can | may) [choose to] use (it | <_:power>) normally [,] or [,]"
_ELSE = "[instead] [(<_:x> | it | they) (can | may) | can | may] [instead] [choose to]"


@rule(
    "statement",
    f"{NORMALLY_OR} ([instead] <tweaks> | {_ELSE} use it <tweaks> | {_ELSE} [use it to]"
    " <tweaks:alternative>)",
    "(<_:x> | you) (may | can) instead [choose to] <tweaks:alternative>",
)
def normally_or(tweaks: Tweaks) -> Verb:
    return standing(Retweaked(tweaks), who=X)


@rule("statement", f"{NORMALLY_OR} [instead] (<body:statement> | be given <body:priced_use>)")
def normally_or_else(body: Verb) -> Verb | None:
    """Another way to use it, or something that the player may do while using it."""
    ways = [effect for each in find(body, Standing) for effect in each.effects]
    if not is_standing(body) or find(body, Timed):
        return None
    if all(isinstance(each, Retweaked) for each in ways):
        return body
    is_optional = all(
        isinstance(each, Farsight) or getattr(each, "optional", False) for each in hooks_of(tuple(ways))
    )
    return (
        standing(While(Is(X, UsingPower(IT_POWER)), tuple(ways)), who=X)
        if is_optional and hooks_of(tuple(ways))
        else None
    )


@rule(
    "statement", "if <_:x> moves (in | along) a (direct | straight) (line | path) , <body:statement>", cost=-1
)
def if_straight(body: Verb) -> Verb | None:
    """What helps a move can only be had by undertaking to keep it straight."""
    parts = listed(body.body if isinstance(body, Subject) and body.who in (X, HE) else body)
    parts = tuple(each.body if isinstance(each, Subject) and each.who in (X, HE) else each for each in parts)
    effects = tuple(
        effect for each in parts if isinstance(each, Standing) and each.who == DOER for effect in each.effects
    )
    helps = any(
        isinstance(each, ForPower) or getattr(each, "ability", "").startswith("move:") for each in effects
    )
    if not helps or not all(isinstance(each, Standing) and each.who == DOER for each in parts):
        return None
    return normally_or((Tweak(powers.MOVING, in_use=(Cant(Ban.VEERING), *effects)),))


@rule(
    "sentence",
    "(<first:simple> | <first:bare>) [,] but [<_:x> ~] <body:statement> [when"
    " (<_:x> do [so] | doing so | using it | <_:x> use it)]",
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
    is_about_it = find(body, ForPower) or Reference("hit") in walk(body)
    if find(body, UsingPower) or (contains(body, Cant, Deny) and not is_about_it):
        return None
    if granted[0].changes.cost:
        return _at_that_price(first, granted[0], body)
    return first, On((Occasion(X, Deed(Moment.USES, state=UsingPower(IT_POWER), uses=IT_POWER)),), body)


def _at_that_price(first: Verb, grant: Grant, body: Verb) -> tuple[Verb, ...] | None:
    """A change to a use at another cost is not for the usual one, which the character may have too."""
    own = {X, HE, IT, DOER, Reference("dealer")}
    if any(each.who not in own for each in find(body, Subject)) or contains(body, If, SoLongAs, Unique):
        return None
    parts = find(body, Standing)
    effects = tuple(effect for each in parts for effect in each.effects)
    fits = powers.ACTIONS.intersection(*(each.fits for each in find(effects, ForPower)))
    if grant.ability not in fits or any(each.who not in own for each in parts):
        return None
    during = grant.changes.during + of_power(grant.ability, effects)
    return (substitute(first, grant, replace(grant, changes=replace(grant.changes, during=during))),)


@rule("sentence", "<first:simple> [,] (and | but $but) <body:simple>", cost=-2)
def grant_and(first: Verb, body: Verb, but: bool = False) -> tuple[Verb, ...] | None:
    """Words that mean nothing but of a power are about the one just granted."""
    return (
        grant_but(first, body) if find(body, ForPower) or (but and Reference("hit") in walk(body)) else None
    )


@rule("sentence", "[<_:x> can use] <power> [,] but deal <damage:own_amount> [to <whom:everyone>]", cost=1)
def grant_dealing(power: str, damage: Damage, whom: Selector | None = None) -> tuple[Verb, ...] | None:
    """A power that deals a number of its own deals this one."""
    body = own_damage(damage, whom) if power in _OWN_DAMAGE else None
    return grant_but(standing(Grant(power), who=X), body) if body else None


@rule("sentence", "[<_:x> can use] <one:power> (, | and) <another:power> [,] but <body:simple>", cost=1)
def both_granted_but(one: str, another: str, body: Verb) -> tuple[Verb, ...] | None:
    """A change that only one of two powers could take, or that is the same change to both."""
    changes = find(body, ForPower)
    used = tuple(power for power in (one, another) if all(power in each.fits for each in changes))
    if not changes or another not in used or (len(used) > 1 and set(used) != set(_HALVING["speed"])):
        return None
    using = Occasion(X, Deed(Moment.USES, state=UsingPower(used), uses=used))
    return standing(Grant(one), Grant(another), who=X), On((using,), body)
