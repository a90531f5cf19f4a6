"""Grants of powers, team abilities, symbols and keyphrases."""

from collections.abc import Iterator

from clixhall.cardtext import normalise
from clixhall.cardtext.grammar import GRAMMAR, phrases, rule, same
from clixhall.cardtext.grammar.events import FOES, Means
from clixhall.cardtext.powers import POSSESSABLE
from clixhall.cardtext.syntax import (
    FOE,
    HE,
    IT,
    THEY,
    EitherPower,
    Noun,
    Protects,
    Standing,
    X,
    standing,
    under,
)
from clixhall.effects.conditions import Is
from clixhall.effects.measures import Measure
from clixhall.effects.selectors import OTHER, Except, Named
from clixhall.engine.hooks import Adjust, Deny, Grant, Keyword, While
from clixhall.engine.nodes import Amount, Effect, Selector, Verb
from clixhall.engine.terms import How, Key, Quantity, safeguard
from clixhall.model.cards import SIZES, Value
from clixhall.model.powers import STANDARD_POWERS

Effects = tuple[Effect, ...]

same("ability", "[the] <power> [power]", "<team_ability>", "<symbol>", "[the] <keyphrase> [ability]")
phrases(
    "keyphrase",
    {
        "flight": "flight",
        "swim": "swim",
        "sharpshooter": "sharpshooter",
        "indomitable": "indomitable",
        "autonomous": "autonomous",
        "immobile": Key.IMMOBILE.value,
        "immune": Key.IMMUNE.value,
        "colossal stamina": "colossal_stamina",
        "duo attack": "duo",
        "move and attack | transporter": "transporter",
        "power cosmic": "power_cosmic",
    },
)


@GRAMMAR.terminal("knockback", "knock")
def knockback(sentence: normalise.Sentence, at: int) -> Iterator[tuple[int, str]]:
    """The keyphrase, and not the first words of "knock back damage"."""
    if sentence.words[at + 1 : at + 2] == ("back",) and sentence.words[at + 2 : at + 3] != ("damage",):
        yield at + 2, Key.KNOCKBACK.value


same("keyphrase", "<knockback>")


def sized(size: str) -> Effects:
    """A damage symbol takes the place of the printed one."""
    others = (Deny(each, possessed_only=True) for each in SIZES if each not in (size, "standard"))
    return (
        *([Grant(size)] if size != "standard" else []),
        Adjust(Quantity.SIZE, SIZES.index(size), How.REPLACE),
        *others,
    )


@rule("granted", "<ability>")
def granted(ability: str) -> Effects:
    return sized(ability) if ability in SIZES else (Grant(ability),)


phrases(
    "granted",
    {
        "[the | a] (standard | starburst) damage symbol | [the] starburst symbol": sized("standard"),
        "[the] carry [ability]": (Grant("passenger:1"),),
        (
            "[the] chosen [standard | attack | speed | defense | damage] (power | powers |"
            " ability | team ability) | that [standard] power | those [standard] powers"
        ): (Grant("$power"),),
    },
)


@rule("granted", "<improved>")
def improved(improved: tuple[str, ...]) -> Effects:
    return tuple(map(Grant, improved))


@rule("granted", "(passenger | passengers) [:] <number>")
def passengers(number: int) -> Effects:
    return (Grant(f"passenger:{number}"),) if number < 100 else ()


@rule("granted", "giant reach [:] <number>", "[the] giant reach [ability]")
def giant_reach(number: int = 2) -> Effects:
    return (Grant(f"giant_reach:{number}"),)


@rule("bolts", "<number> (targets | target | bolt | lightning bolt) [symbol]")
def bolts(number: int) -> Effects:
    return (Adjust(Quantity.BOLTS, number, How.REPLACE),)


@rule("guard", "[opposing $foes] (<ability:power> | <ability:team_ability>)")
def guard(ability: str, foes: bool = False) -> Effects:
    return under((Is(Named("other"), FOE),) if foes else (), Grant(safeguard(ability)))


@rule("guards", "<last:guard>", "<first:guards> (, | [,] and) <last:guard>")
def guards(last: Effects, first: Effects = ()) -> Effects:
    return first + last


same("granted", "safeguard [: | from] <guards>")
same("possessed", "<granted>", "protected [: | from] <guards>", "<bolts>")


@rule("possessed", "[the] <name:proper> keyword", "the <name:proper> and <another:proper> keyword")
def keyword(name: str, another: str = "") -> Effects | None:
    return (
        None
        if name.split()[0].casefold() == "the"
        else tuple(Keyword(each) for each in (name, another) if each)
    )


phrases("possessed", {"(that | the chosen) keyword": (Keyword("$keyword"),)})


def _swallows(effects: Effects) -> bool:
    """A list after SAFEGUARD belongs to it, so no power can follow in the outer list."""
    last = effects[-1] if effects else None
    last = last.effects[-1] if last is not None and hasattr(last, "effects") else last
    return isinstance(last, Grant) and last.ability.startswith("safeguard:")


for _list, _item in (("grants", "granted"), ("possessions", "possessed")):

    @rule(_list, f"<last:{_item}>", f"<first:{_list}> (, | [,] and [also] | ; | ~ ~) <last:{_item}>")
    def one_more(last: Effects, first: Effects = ()) -> Effects | None:
        is_power = isinstance(last[0], Grant) and ":" not in last[0].ability if last else False
        return None if not last or (_swallows(first) and is_power) else first + last


@rule(
    "predicate",
    "((can | may) [also | now] use | use ~) <effects:any_grants>",
    "[also] (has | gain | get) [:] <effects:possessions>",
    "is <effects:granted>",
)
@rule("bare", "<effects:any_grants>")
def grant(effects: Effects) -> Standing:
    return standing(*effects)


@rule("predicate", "[also] <_:possesses> [:] <effects:possessions>", cost=-1)
def possess(effects: Effects) -> Standing:
    plain = {Grant(each): Grant(each, is_possessed=True) for each in POSSESSABLE}
    return standing(*(plain.get(each, each) if isinstance(each, Grant) else each for each in effects))


@rule("any_grants", "[either] <powers:any_power>")
def either_power(powers: tuple[str, ...]) -> Effects | None:
    return (EitherPower(powers),) if len(powers) > 1 else None


@rule("possessed", "a (<stat> [value] of <amount> | additional (target | bolt))")
def a_value(stat: Value | None = None, amount: int | Amount = 1) -> Effects:
    return (Adjust(stat.value, amount, How.REPLACE) if stat else Adjust(Quantity.BOLTS, 1),)


@rule("possessed", "the printed <stat> [value] of <who:definite>")
def anothers_value(stat: Value, who: Selector) -> Effects:
    return (Adjust(stat.value, Measure(who, f"printed {stat}"), How.REPLACE),)


@rule("changed_grants", "<new:grants> instead of <old:grants>")
def instead_of(new: Effects, old: Effects) -> Effects | None:
    powers = [
        each.ability for each in (*new, *old) if isinstance(each, Grant) and each.ability in STANDARD_POWERS
    ]
    return (*new, Deny(powers[1])) if len(powers) == len(new + old) == 2 else None


same(
    "any_grants",
    "<grants>",
    "<changed_grants>",
    "<grants> if (it | they | he) (can't | don't) already [use it]",
)
phrases(
    "predicate",
    {
        "is a (wild card | wildcard)": standing(Grant("team_player")),
        "(can | may) use (it | them) ~": standing(Grant("$it")),
        "(automatically break away | break away automatically)": standing(
            Grant(Key.AUTOMATIC_BREAK_AWAY.value)
        ),
        "(can | may) reduce penetrating damage [dealt to <_:x>]": standing(
            Grant(Key.REDUCES_PENETRATING.value)
        ),
        (
            "(can | may) make (range attacks | a range attack) (while | when | even if) adjacent"
            " to (opposing characters | a opposing character)"
        ): standing(Grant(Key.TARGET_ADJACENT.value)),
    },
)
phrases(
    "bare",
    {
        "stop": standing(Grant(Key.STOP.value)),
    },
)

# What cannot switch a text off

phrases("switch", {"outwit": ("outwit",), "pulse wave": ("pulse_wave",)})
phrases(
    "switched",
    {
        "countered": ("outwit",),
        "ignored": ("pulse_wave",),
        "countered or ignored | ignored or countered": ("outwit", "pulse_wave"),
    },
)


@rule(
    "protection",
    "protected [: | from] <first:switch> [(, | [,] and) <second:switch>]",
    "this [power | ability | trait | effect] can't be <first:switched>",
)
def protection(first: tuple[str, ...], second: tuple[str, ...] = ()) -> Verb:
    return Protects(first + second)


@rule(
    "simple",
    "(<_:xs> powers [and [combat] ability] | its powers | the powers of <_:x>) can't be countered",
)
def uncounterable() -> Verb:

    return standing(Grant(safeguard("outwit")), who=X)


phrases("simple", {"it can be reduced": standing(Grant(Key.REDUCES_PENETRATING.value), who=X)})


@rule("simple", "<_:x> has safeguard [:] <guards> [,] (but only from | except from $but) <whom:anyone>")
def guarded_from(guards: Effects, whom: Selector, but: bool = False) -> Verb:
    return standing(While(Is(OTHER, Except(whom) if but else whom), guards), who=X)


@rule(
    "statement",
    "[when turning the dial ,] (when | if) this (click | power) is revealed"
    " [((due to | when | while) taking damage | due to damage [taken])"
    " [from <means>]] [,] stop turning the dial",
)
def stop(means: Means | None = None) -> Verb | None:
    if means and means != Means(True, by=FOES) and means != Means(True, by=FOE):
        return None
    return standing(Grant(Key.STOP.value), *([] if means else [Grant("may:stop_always")]), who=X)


phrases(
    "granted",
    {
        "[the | a] (boot [speed | movement] | standard speed) symbol": tuple(
            Deny(each, possessed_only=True) for each in ("flight", "swim", "transporter")
        ),
        "the chosen power or ability | that (ability | team ability | power or ability)": (Grant("$power"),),
    },
)
same("any_grants", "both <grants>")
same("ability", "the <power> ability")
rule("granted", "the <one:team> and <another:team> team ability")(
    lambda one, another: (Grant(one), Grant(another))
)
rule("bare", "safeguard [:] <guards> [,] (but only from | except from $but) <whom:anyone>")(guarded_from)
rule(
    "statement",
    "(when | if) this (click | power) (is revealed (by damage from | due to) <means>"
    " | appears) [,] stop turning the dial",
)(stop)


@rule("simple", "<_:xs> other powers [and [combat] ability] can't be countered")
def others_uncounterable() -> Verb:
    return standing(Grant("may:keep_other_powers"), who=X)


@rule("possessed", "<whose> printed <stat> value")
def anothers_printed_value(whose: Noun, stat: Value) -> Effects | None:
    return (
        anothers_value(stat, whose.who) if whose.how == "the" and whose.who not in (X, HE, IT, THEY) else None
    )
