"""Combat values that can't be modified or replaced."""

from clixhall.cardtext.grammar import rule
from clixhall.cardtext.grammar.events import Means
from clixhall.cardtext.grammar.modifiers import ALL_VALUES, combat_values
from clixhall.cardtext.syntax import FOE, SELF, AskedNumber, Noun, Standing, other_is, standing, under
from clixhall.effects.conditions import Is, WordIs
from clixhall.effects.measures import Compare, Measure
from clixhall.effects.selectors import OTHER
from clixhall.engine.hooks import Adjust, Cant
from clixhall.engine.nodes import Effect, Selector
from clixhall.engine.terms import Ban, How

Effects = tuple[Effect, ...]


@rule("ban", "has <_:own> <effects:value_ban>")
def has_values(effects: Effects) -> Effects:
    return effects


@rule("value_ban", "combat value <effects:changed_how>", "<stats> <effects:changed_how>")
def value_ban(effects: Effects, stats: tuple[str, ...] = ()) -> Effects:
    return under((WordIs("value", stats),) if stats else (), *effects)


@rule(
    "changed_how",
    "(modified | positively modified $sign=up | negatively modified $sign=down |"
    " increased $sign=up | decreased $sign=down"
    " | (modified or replaced | replaced or [otherwise] modified) $replaced) [by <means>]",
)
def changed_how(sign: str = "", replaced: bool = False, means: Means | None = None) -> Effects | None:
    if means and (means.is_attack or means.powers):
        return None
    signed = (Compare(AskedNumber("amount"), ">" if sign == "up" else "<", 0),) if sign else ()
    return under(
        (*signed, *other_is(means.by if means else None)),
        Cant(Ban.MODIFIED),
        *([Cant(Ban.REPLACED)] if replaced else []),
    )


@rule("simple", "<whose> (combat value | <stats>) can't be <effects:changed_how>")
def values_cannot(whose: Noun, effects: Effects, stats: tuple[str, ...] = ()) -> Standing:
    return standing(*value_ban(effects, stats), who=whose.who)


@rule("simple", "opposing effect can't modify <whose> combat value")
def foes_cannot_modify(whose: Noun) -> Standing:
    return standing(*under((Is(OTHER, FOE),), Cant(Ban.MODIFIED)), who=whose.who)


@rule(
    "simple",
    "<whose> combat value [,] (except [for] | other than) <but:stats> [,] can't be <effects:changed_how>",
)
def other_values_cannot(whose: Noun, but: tuple[str, ...], effects: Effects) -> Standing:
    return values_cannot(whose, effects, combat_values(but))


@rule("simple", "opposing effect can't give <who:x> action token [or modify <_:own> combat value $values]")
def beyond_foes(who: Selector, values: bool = False) -> Standing:
    bans = (Cant(Ban.GIVEN_TOKENS), *([Cant(Ban.MODIFIED)] if values else []))
    return standing(*under(other_is(FOE), *bans), who=who)


_ABOVE_PRINTED = "(be | be modified to be | be modified) (greater | higher | more) than <_:own> printed value"


@rule("simple", f"<whose> <values> can't {_ABOVE_PRINTED}")
def never_above_printed(whose: Noun, values: tuple[str, ...]) -> Standing | None:
    caps = (Adjust(each, Measure(SELF, f"printed {each}"), How.MAXIMUM) for each in values)
    return standing(*caps, who=whose.who) if set(values) <= set(ALL_VALUES) else None


@rule(
    "ban",
    "[positively $sign=up | negatively $sign=down] modify [or replace $replaced] [<_:own>]"
    " (combat value | <stats:some_stats> [value])",
    "has <_:own> <stats:some_stats> value (positively $sign=up | negatively $sign=down) modified",
    cost=1,
)
def modifying_some(sign: str = "", replaced: bool = False, stats: tuple[str, ...] = ()) -> Effects:
    return value_ban((*(changed_how(sign) or ()), *([Cant(Ban.REPLACED)] if replaced else [])), stats)


@rule("simple", "<whose> (combat value | <stats>) is locked")
def locked(whose: Noun, stats: tuple[str, ...] = ()) -> Standing:
    return standing(*modifying_some(replaced=True, stats=stats), who=whose.who)
