"""What a text changes in Perplex, Empower, Enhancement and Probability Control."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.changes import Tweak, only_reroll, only_target
from clixhall.cardtext.grammar.events import FOES
from clixhall.cardtext.grammar.modifiers import combat_values
from clixhall.cardtext.syntax import NOT_X, THE_ATTACKER, Noun, as_class, flattened, standing
from clixhall.effects.conditions import InAttack, Is, Not
from clixhall.effects.dice import RollShows
from clixhall.effects.flow import May
from clixhall.effects.tuning import Amplify, IgnoreEffect
from clixhall.engine.hooks import Adjust, Grant
from clixhall.engine.nodes import Effect, Selector, Verb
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
    "statement",
    "[(<_:x> | you) may $may] (instead modify <values:perplexed> [by] <amounts>"
    " | modify <values:perplexed> [by] <amounts> instead [of <_:amounts>])",
    "(<_:x> | you) may $may modify <values:perplexed> [by] <amounts> $plain",
    "<_:x> (can | may) use it normally [,] or [,] [<_:x> (can | may)] [instead] [use it to]"
    " modify <values:perplexed> [by] <amounts> $may [instead]",
    cost=-1,
)
def amplified(
    values: tuple[str, ...], amounts: tuple[int, ...], may: bool = False, plain: bool = False
) -> Verb | None:
    if abs(amounts[0]) < 2 or (plain and len(amounts) == 1):
        return None
    return May(Amplify(amounts, values)) if may else Amplify(amounts, values)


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


def _barring(values: tuple[str, ...]) -> tuple[Effect, ...]:
    return tuple(Grant(f"may:perplex_not_{each}") for each in values)


@rule(
    "but",
    f"{_ONLY_TO} modify ([a | the] | <noun:whose>) <values:some_stats> value [[by] <amount:signed>]",
    f"{_ONLY_TO} modify the <values:some_stats> value of <noun> [[by] <amount:signed>]",
)
def only_some_values(values: tuple[str, ...], noun: Noun | None = None, amount: int = 0) -> Tweak | None:
    tweak = only_target(noun, "modify") if noun else Tweak(frozenset(("perplex",)))
    beside = _barring(combat_values(values)) + ((Grant("may:perplex_damage"),) if "damage" in values else ())
    if amount:
        way = Grant("may:perplex_only_up" if amount > 0 else "may:perplex_only_down")
        beside += (way, Adjust("perplex:amount", abs(amount), How.REPLACE))
    return tweak and replace(tweak, beside=beside)


@rule("but", "[<_:x>] can't modify <values:some_stats> value")
def not_some_values(values: tuple[str, ...]) -> Tweak:
    return Tweak(frozenset(("perplex",)), beside=_barring(values))


@rule("but", "modify (a | the) combat value [by] + <number> or - <another:number>")
def by_more(number: int, another: int) -> Tweak | None:
    beside = (Adjust("perplex:amount", number, How.REPLACE),)
    return Tweak(frozenset(("perplex",)), beside=beside) if number == another else None
