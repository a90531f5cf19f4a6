"""What a text changes in Perplex, Empower, Enhancement and Probability Control."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.aiming import TARGET, sweep
from clixhall.cardtext.grammar.changes import Tweak, Tweaks, only_reroll, only_target
from clixhall.cardtext.grammar.events import FOES
from clixhall.cardtext.grammar.modifiers import combat_values
from clixhall.cardtext.grammar.riders import NORMALLY_OR
from clixhall.cardtext.syntax import (
    FOE,
    FRIEND,
    NOT_X,
    THE_ATTACKER,
    THE_TARGETS,
    Noun,
    as_class,
    either_of,
    flattened,
    standing,
)
from clixhall.effects.conditions import InAttack, Is, Not, RollIs
from clixhall.effects.dice import RollShows
from clixhall.effects.flow import If, May
from clixhall.effects.selectors import AllOf
from clixhall.effects.trees import find, substitute
from clixhall.effects.tuning import Amplify, Echo, IgnoreEffect
from clixhall.engine.hooks import Adjust, Grant
from clixhall.engine.nodes import Changes, Condition, Effect, Selector, Verb
from clixhall.engine.terms import AttackKind, How
from clixhall.model.cards import Value

_THE_VALUE = (
    "(a | any | 1 | the | that | the chosen | the target 's chosen) [combat] value"
    " [[,] (except [for] | other than) <but:stats> [,]]"
)


@rule("perplexed", _THE_VALUE)
def any_value(but: tuple[str, ...] = ()) -> tuple[str, ...]:
    return combat_values(but)


@rule("perplexed", "(a | the) <stat> value")
def one_value(stat: Value) -> tuple[str, ...]:
    return (stat.value,)


@rule("amounts", "<one:signed> [(or | /) <another:signed>]")
def amounts(one: int, another: int = 0) -> tuple[int, ...] | None:
    return (one,) if not another else (one, another) if one == -another else None


@rule(
    "perplexed_by",
    "<values:perplexed> [by] <amounts>",
    "(a | any) [combat] value [by] <amounts> [,] (except | other than) <but:stats>",
)
def perplexed_by(
    amounts: tuple[int, ...], values: tuple[str, ...] = (), but: tuple[str, ...] = ()
) -> Verb | None:
    return Amplify(amounts, values or combat_values(but)) if abs(amounts[0]) > 1 else None


@rule(
    "perplexed_by",
    "<noun:whose> [chosen] (<values:some_stats> | combat) value"
    " [(except | other than) <but:stats>] [by] <amounts>",
)
def perplexed_on(
    noun: Noun, amounts: tuple[int, ...], values: tuple[str, ...] = (), but: tuple[str, ...] = ()
) -> Verb | None:
    verb = perplexed_by(amounts, values, but)
    if noun.who == TARGET:
        return verb if noun.how == "the" else None
    return verb and If(Is(TARGET, noun.who), verb) if noun.how == "a" else None


same("perplex_if", "[,] if <conditions>")
rule("perplex_if", "[,] if <_:x> (targets | is targeting) <whom:anyone>", cost=-1)(
    lambda whom: Is(TARGET, whom)
)
_MAY = "(<_:x> | you) (may | can) $may"


@rule(
    "statement",
    f"[{_MAY}] (instead modify <verb:perplexed_by> | modify <verb:perplexed_by> instead"
    " [of <_:amounts>]) [<test:perplex_if>]",
    f"{_MAY} modify <verb:perplexed_by> [<test:perplex_if>] $plain",
    f"{NORMALLY_OR} [<test:perplex_if> ,] [<_:x> (can | may)] [instead] [use it to]"
    " modify <verb:perplexed_by> $may [instead] [<test:perplex_if>]",
    cost=-1,
)
def amplified(
    verb: Verb, test: Condition | None = None, may: bool = False, plain: bool = False
) -> Verb | None:
    (found,) = find(verb, Amplify)
    if plain and len(found.values) == 1 and verb == found:
        return None  # one value, of nobody in particular, may be a modifier of its own
    verb = substitute(verb, found, May(found)) if may else verb
    return If(test, verb) if test else verb


_ALIKE = "[the same [single] | a [single] | any] [combat] value [(except | other than) <but:stats>]"


@rule(
    "alternative",
    f"modify ({_ALIKE} | <values:some_stats> [value]) [[by] <amount:signed>] (of | on) <noun>"
    " [[by] <amount:signed>]",
)
def on_everyone(
    noun: Noun, amount: int = 0, values: tuple[str, ...] = (), but: tuple[str, ...] = ()
) -> Tweaks | None:
    everyone = sweep(noun.who) if noun.how == "all" else None
    if everyone is None or len(values) > 1:
        return None
    limits = _limited_to(values or combat_values(but), amount, may_widen=bool(values))
    return (Tweak(frozenset(("perplex",)), in_use=(replace(everyone, anywhere=True), *limits)),)


@rule(
    "command",
    "(modify | increase $way=up | decrease $way=down) the same [combat] value (on | of)"
    " <who:object> [[by] <amount:signed>]",
)
def echo(who: Selector, way: str = "", amount: int = 0) -> Verb:
    return Echo(who, amount or {"": 0, "up": 1, "down": -1}[way])


phrases("values", {"the same [combat] value": ("$value",)})


@rule("command", "modify the same [combat] value (on | of) <who:object> [by] <amount:signed>")
def the_same_value(who: Selector, amount: int) -> Verb:
    return standing(Adjust("$value", amount), who=who)


_ONLY_TO = "(only to | [<_:x>] (can | may) only [use it to])"


@rule(
    "but",
    f"{_ONLY_TO} (affect | modify [the damage value of]) <noun>",
    f"{_ONLY_TO} modify <noun:whose> damage value",
)
def only_to_affect(noun: Noun) -> Tweak | None:
    """These do nothing but to a figure that is attacking."""
    whom = as_class(noun)
    if whom is None or NOT_X in flattened(whom):
        return None
    return Tweak(frozenset(("empower", "enhancement")), tests=(Is(THE_ATTACKER, whom),))


@rule(
    "but",
    f"{_ONLY_TO} (target | reroll | affect) <whose> [<kind>] attack roll"
    " ((with | containing | that (has | include | contain)) a <face:number> |"
    " without a <face:number> $lacks)",
    f"{_ONLY_TO} (target | affect) <whose> attack roll",
    f"{_ONLY_TO} reroll <whose> <kind> (attacks | attack roll)",
    "only (for | on | during) <whose> attack roll",
)
def only_some_rolls(whose: Noun, kind: AttackKind | None = None, face: int = 0, lacks: bool = False) -> Tweak:
    shows = [Not(RollShows(face)) if lacks else RollShows(face)] if face else []
    tweak = only_reroll(whose, attacks=True)
    return replace(tweak, tests=(*tweak.tests, *([InAttack(kind)] if kind else []), *shows))


rule("whose", "(a | your) opponent 's", cost=1)(lambda: Noun(FOES, "a"))


@rule("but", f"{_ONLY_TO} (reroll | affect) [the] [attack $attacks] roll (of | made by) <noun>")
def only_rolls_of(noun: Noun, attacks: bool = False) -> Tweak | None:
    return only_reroll(noun, attacks) if as_class(noun) else None


phrases("command", {"ignore that (effect | use of (outwit | perplex))": IgnoreEffect()})
phrases("simple", {"<_:x> ignore that (effect | use of (outwit | perplex))": IgnoreEffect()})


@rule("some_stats", "<stat>", "<first:some_stats> (, | [,] or | [,] and) <stat>")
def some_stats(stat: Value, first: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*first, stat.value)


def _limited_to(values: tuple[str, ...], amount: int, may_widen: bool = True) -> tuple[Effect, ...]:
    """Naming damage lets Perplex modify it, even in an edition where it otherwise can't."""
    effects = _barring(combat_values(values))
    effects += (Grant("may:perplex_damage"),) if may_widen and "damage" in values else ()
    if amount:
        effects += (Grant("may:perplex_only_up" if amount > 0 else "may:perplex_only_down"),)
    return effects + ((Adjust("perplex:amount", abs(amount), How.REPLACE),) if abs(amount) > 1 else ())


def _barring(values: tuple[str, ...]) -> tuple[Effect, ...]:
    return tuple(Grant(f"may:perplex_not_{each}") for each in values)


@rule(
    "but",
    f"{_ONLY_TO} modify ([a | the] | <noun:whose>) <values:some_stats> value [[by] <amount:signed>]",
    f"{_ONLY_TO} modify the <values:some_stats> value of <noun> [[by] <amount:signed>]",
)
def only_some_values(values: tuple[str, ...], noun: Noun | None = None, amount: int = 0) -> Tweak | None:
    tweak = only_target(noun, "modify") if noun else Tweak(frozenset(("perplex",)))
    return tweak and replace(tweak, beside=_limited_to(values, amount))


@rule(
    "but",
    f"{_ONLY_TO} modify (a [combat] value | combat value) [(except | other than) <but:stats>]"
    " [of <noun>] [by] <amount:signed>",
    "[<_:x>] (can | may) modify combat value only [by] <amount:signed>",
)
def only_by(amount: int, but: tuple[str, ...] = (), noun: Noun | None = None) -> Tweak | None:
    tweak = only_target(noun, "modify") if noun else Tweak(frozenset(("perplex",)))
    return tweak and replace(tweak, beside=_limited_to(combat_values(but), amount, may_widen=False))


@rule(
    "but",
    f"{_ONLY_TO} ((increase | positively modify) $way=up | (decrease | negatively modify)"
    " $way=down) (<noun:whose> combat value | [the] combat"
    " value of <noun>)",
)
def one_way_on(way: str, noun: Noun) -> Tweak | None:
    tweak = only_target(noun, "modify")
    return tweak and replace(tweak, beside=(Grant(f"may:perplex_only_{way}"),))


@rule(
    "but",
    f"{_ONLY_TO} (modify | (increase | positively modify) $amount=up |"
    " (decrease | negatively modify) $amount=down)"
    " <values:some_stats> [value]",
    cost=1,
)
def only_some_ways(values: tuple[str, ...], amount: str = "") -> Tweak | None:
    return only_some_values(values, amount={"": 0, "up": 1, "down": -1}[amount])


@rule("but", "[<_:x>] can't modify <values:some_stats> value")
def not_some_values(values: tuple[str, ...]) -> Tweak:
    return Tweak(frozenset(("perplex",)), beside=_barring(values))


@rule("but", "modify (a | the) combat value [by] + <number> or - <another:number>")
def by_more(number: int, another: int) -> Tweak | None:
    beside = (Adjust("perplex:amount", number, How.REPLACE),)
    return Tweak(frozenset(("perplex",)), beside=beside) if number == another else None


@rule(
    "but",
    f"({_ONLY_TO} (reroll | affect) | only (for | on | during)) (attacks | attack roll)"
    " (targeting | that target | against) <whom:anyone>",
)
def only_attacks_on(whom: Selector) -> Tweak:
    return Tweak(frozenset(("probability_control",)), tests=(RollIs(("attack",)), Is(THE_TARGETS, whom)))


rule("but", "only (for | on | during) <whose> (roll | attacks $attacks)")(only_reroll)


@rule(
    "but",
    f"({_ONLY_TO} reroll | only (for | on)) [friendly $side=friendly | opposing $side=opposing]"
    " <kinds:roll_kind>",
    cost=1,
)
def only_kinds_of_roll(kinds: tuple[str, ...], side: str = "") -> Tweak | None:
    rollers = AllOf((FRIEND if side == "friendly" else FOE,)) if side else None
    tweak = Tweak(frozenset(("probability_control",)), Changes(only_target=rollers), (RollIs(kinds),))
    return tweak if set(kinds) <= {"attack", "break_away"} else None


@rule("but", f"({_ONLY_TO} reroll | only (for | on)) attacks made by or targeting <whom:anyone>")
def only_attacks_with(whom: Selector) -> Tweak:
    tests = (RollIs(("attack",)), Is(whom, either_of(THE_ATTACKER, THE_TARGETS)))
    return Tweak(frozenset(("probability_control",)), tests=tests)


@rule(
    "but",
    "only for <noun>",
    f"{_ONLY_TO} replace (the defense value of <noun> | <noun:whose> defense value)",
)
def defends_only(noun: Noun) -> Tweak | None:
    whom = as_class(noun)
    return Tweak(frozenset(("defend",)), Changes(only_target=whom)) if whom else None
