"""What a figure has in common with others, and what its card and dial show."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.syntax import THE_ATTACKER, Bounds, Group, X, bounded, either_of
from clixhall.effects.areas import Inside, Terrain
from clixhall.effects.borrowing import Displays
from clixhall.effects.comparisons import SharesTeam
from clixhall.effects.kinship import Alone, DisplaysSpecial, HasSymbol, HasTeam, SharesKeywords
from clixhall.effects.measures import Has, Measure
from clixhall.effects.qualities import IsKind, SharesName
from clixhall.effects.selectors import AnyOf, CanUse, Except, SharesKeyword, SingleBase
from clixhall.engine.nodes import Selector
from clixhall.model.cards import SIZES

_KIN = "(keyword or [a] team ability | team ability or [a] keyword)"


@rule(
    "having",
    f"a {_KIN} (possessed by <other:anyone> | [that] <other:x> has | in common with <other:anyone>)",
    f"the same {_KIN} as <other:anyone>",
    f"a shared {_KIN}",
)
@rule("state", f"share a {_KIN} [with <other:anyone>]")
@rule("relative", f"[that] <other:x> share a {_KIN} with")
@rule("place", f"with (whom | which) <other:x> share a {_KIN}")
def shares_either(other: Selector = X) -> Selector:
    return either_of(SharesKeyword(other), SharesTeam(other))


@rule(
    "having", "a keyword (possessed by <other:anyone> | [that] <other:x> has | in common with <other:anyone>)"
)
@rule("relative", "([that | who | whom] <other:x> shared | (who | whom) <other:x> share) a keyword with")
@rule("state", "shared a keyword with <other:anyone>")
def shares_a_keyword(other: Selector) -> Selector:
    return SharesKeyword(other)


@rule("state", "share a team ability [with <other:anyone>]")
@rule("having", "a shared team ability", "the same team ability as <other:anyone>")
def shares_a_team(other: Selector = X) -> Selector:
    return SharesTeam(other)


@rule("state", "share (<least:number> (+ | or more) | at least <least:number>) keyword [with <other:anyone>]")
def shares_several(least: int, other: Selector = X) -> Selector | None:
    return SharesKeywords(least, other) if least > 1 else None


@rule("having", "the [exact] same name as <other:anyone>", "<other:xs> [exact] [same] name", cost=1)
def shares_a_name(other: Selector) -> Selector:
    return SharesName(other)


@rule("state", "(has | can use) <ability:one_improved>")
@rule("having", "<ability:one_improved>")
def can_use_improved(ability: str) -> Selector:
    return CanUse(ability)


rule("one_improved", "<improved>")(lambda improved: improved[0] if len(improved) == 1 else None)


@rule("having", "[the | a] <first:symbol_name> (, | [,] or) [the | a] <rest:symbol_list>", cost=1)
def has_a_symbol(first: str, rest: tuple[str, ...]) -> Selector:
    return either_of(*map(CanUse, (first, *rest)))


@rule(
    "symbol_list",
    "<last:symbol_name> [speed | movement | damage] symbol",
    "<first:symbol_name> (, | [,] or) <rest:symbol_list>",
)
def symbol_list(first: str = "", rest: tuple[str, ...] = (), last: str = "") -> tuple[str, ...]:
    return (last,) if last else (first, *rest)


@rule(
    "having",
    "[the | a] <name:symbol_name> [[speed | movement] symbol] or [the | a] (transporter [-]"
    " <again:symbol_name> | <again:symbol_name> [-] transporter) [speed | movement] symbol",
)
def with_or_without_transporter(name: str, again: str) -> Selector | None:
    """A transporter's symbol gives all that the plain one does."""
    return CanUse(name) if name == again and name in ("flight", "swim") else None


@rule("state", "is <name:symbol> [or <another:symbol>]", cost=1)
def is_of_a_size(name: str, another: str = "") -> Selector | None:
    sizes = [each for each in (name, another) if each]
    return either_of(*map(CanUse, sizes)) if set(sizes) <= set(SIZES) else None


_SHOWN = "(displayed | showing) [(on | in) <_:own> dial]"
phrases(
    "having",
    {f"a special power [{_SHOWN}]": DisplaysSpecial(), "a printed team (ability | symbol)": HasTeam()},
)
phrases("state", {"(can use | currently has) a special power": DisplaysSpecial()})


@rule("having", f"a <among:power_kind> {_SHOWN}", f"<among:any_power> {_SHOWN}")
@rule("place", "(displaying | showing) (a <among:power_kind> | <among:any_power>) [(on | in) <_:own> dial]")
def displays(among: tuple[str, ...]) -> Selector | None:
    return either_of(*map(Displays, among)) if among else None


@rule(
    "state", "can use a <among:power_kind>", "can use (any | 1) of the following powers : <among:any_power>"
)
def can_use_one(among: tuple[str, ...]) -> Selector | None:
    return either_of(*map(CanUse, among)) if among else None


@rule("state", "(can't use | don't has) <first:ability> nor <second:ability>")
def can_use_neither(first: str, second: str) -> Selector:
    return Except(either_of(CanUse(first), CanUse(second)))


phrases(
    "place",
    {
        (
            "the (only | last) character (on | of) (its | their | his | her | that) force [on the map] ~"
        ): Alone(),
        "of (<_:xs> | the same) size [as <_:x>] ~ | <_:xs> size": Has("size", "=", Measure(X, "size")),
        "smaller than <_:x>": Has("size", "<", Measure(X, "size")),
        "larger than <_:x>": Has("size", ">", Measure(X, "size")),
        "a higher point [value] [than <_:x>] ~": Has("points", ">", Measure(X, "points")),
    },
)
phrases(
    "adjective",
    {
        "(equal or lower | lower or equal) [-] point [value]": Has("points", "<=", Measure(X, "points")),
        "(equal or higher | higher or equal) [-] point [value]": Has("points", ">=", Measure(X, "points")),
        "non - attacking": Except(THE_ATTACKER),
        "non - flying": Except(CanUse("flight")),
        "flying": CanUse("flight"),
        "non - vehicle": Except(HasSymbol("vehicle")),
        "non - prime": Except(IsKind("prime")),
        "single base": SingleBase(),
        "multi - base": Except(SingleBase()),
        "title": IsKind("title"),
        "grounded": Inside(Terrain("grounded")),
        "elevated": Inside(Terrain("elevated")),
        "unique or prime": AnyOf((IsKind("unique"), IsKind("prime"))),
    },
)
phrases(
    "head",
    {
        "vehicle": Group(filters=(HasSymbol("vehicle"),)),
        "vehicles": Group(filters=(HasSymbol("vehicle"),), plural=True),
    },
)


@rule("adjective", "<bounds> [-] point", cost=1)
def of_so_many_points(bounds: Bounds) -> Selector | None:
    is_a_price = all(isinstance(than, int) and than >= 10 for _, than in bounds)
    return bounded(lambda op, than: Has("points", op, than), bounds) if is_a_price else None


@rule("place", "whose <what:measure> is <bounds>", "whose point (value | cost) is <bounds> $what=points")
def whose_value_is(what: str, bounds: Bounds) -> Selector:
    return bounded(lambda op, than: Has(what, op, than), bounds)


@rule(
    "state", "(is [played at] | cost | (began | started) the game at) <one:number> or <another:number> point"
)
def costs_either(one: int, another: int) -> Selector | None:
    return either_of(Has("cost", "=", one), Has("cost", "=", another)) if another > one + 1 else None


@rule(
    "state",
    "(began | started | begin | start) [the game] (on | at) (the | <_:own>)"
    " [<_:colour>] <number> [-] point [starting] line",
    cost=1,
)
def began_on_a_line(number: int) -> Selector:
    return Has("cost", "=", number)
