"""Grants of powers, team abilities, symbols and keyphrases."""

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import FOE, Protects, Standing, X, standing, under
from clixhall.effects.conditions import Is
from clixhall.effects.selectors import Named
from clixhall.engine.hooks import Adjust, Deny, Grant, Keyword
from clixhall.engine.nodes import Effect, Verb
from clixhall.engine.terms import How, Key, Quantity, safeguard
from clixhall.model.cards import SIZES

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
        "knock back": Key.KNOCKBACK.value,
        "colossal stamina": "colossal_stamina",
        "duo attack": "duo",
        "power cosmic": "power_cosmic",
    },
)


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
        "[the] chosen (power | powers | ability | team ability) | that [standard] power | those [standard] powers": (
            Grant("$power"),
        ),
    },
)


@rule("granted", "<improved>")
def improved(improved: tuple[str, ...]) -> Effects:
    return tuple(map(Grant, improved))


@rule("granted", "(passenger | passengers) [:] <number>")
def passengers(number: int) -> Effects:
    return (Grant(f"passenger:{number}"),) if number < 100 else ()


@rule("granted", "giant reach [:] <number>")
def giant_reach(number: int) -> Effects:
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


same("any_grants", "<grants>", "<changed_grants>")
phrases(
    "predicate",
    {
        "is a (wild card | wildcard)": standing(Grant("team_player")),
        "(can | may) use (it | them) ~": standing(Grant("$it")),
        "(automatically break away | break away automatically)": standing(
            Grant(Key.AUTOMATIC_BREAK_AWAY.value)
        ),
        "(can | may) reduce penetrating damage": standing(Grant(Key.REDUCES_PENETRATING.value)),
        "ignore [the effect of] hindering terrain for movement [purposes]": standing(
            Grant(Key.MOVE_HINDERING.value)
        ),
        "ignore [the effect of] elevated terrain for movement [purposes]": standing(
            Grant(Key.MOVE_ELEVATED.value)
        ),
        "ignore [other] characters for movement [purposes]": standing(Grant(Key.MOVE_CHARACTERS.value)),
        "ignore hindering terrain for line of fire [purposes]": standing(Grant(Key.TARGET_HINDERING.value)),
        "ignore [other] characters for line of fire [purposes]": standing(Grant(Key.TARGET_CHARACTERS.value)),
        "(can | may) make (range attacks | a range attack) (while | when | even if) adjacent to (opposing characters | a opposing character)": standing(
            Grant(Key.TARGET_ADJACENT.value)
        ),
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


@rule("simple", "<_:xs> [other] powers [and [combat] ability] can't be countered")
def uncounterable() -> Verb:

    return standing(Grant(safeguard("outwit")), who=X)
