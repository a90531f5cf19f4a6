"""What can be said of a figure. Each symbol here means a filter.

`place` follows a noun or "is"; `having` follows "with" or "has"; `state` has a verb of its own.
"""

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.lexicon import team_named
from clixhall.cardtext.powers import POSSESSABLE
from clixhall.cardtext.syntax import (
    FOE,
    FRIEND,
    Bounds,
    Earlier,
    Group,
    Noun,
    Reference,
    Unsaid,
    X,
    as_class,
    both_of,
    bounded,
    bounds_of,
    either_of,
    flattened,
)
from clixhall.effects.areas import Area, Inside, NextTo
from clixhall.effects.comparisons import HasChosenKeyword, TopOfItsForce
from clixhall.effects.measures import AdjacentCount, Extreme, Has, Measure
from clixhall.effects.qualities import (
    Called,
    HasText,
    Holds,
    IsKind,
    Near,
    OnMap,
    OnTheme,
    Possesses,
    SharesName,
    Sighted,
    UsingPower,
)
from clixhall.effects.selectors import (
    Adjacent,
    AllOf,
    AnyOf,
    CanUse,
    Except,
    HasKeyword,
    HoldsObject,
    SharesKeyword,
)
from clixhall.effects.trees import rewrite
from clixhall.engine.nodes import Amount, Selector
from clixhall.model.cards import SIZES

# Coordination


def _describes_the_nearer(one: Selector, another: Selector) -> bool:
    """In "adjacent to a friend with the Spy keyword or named Ann", it is the friend that is named."""
    is_described = isinstance(one, Adjacent) and len(flattened(one.to)) > 1
    parts = another.parts if isinstance(another, AnyOf) else (another,)
    return is_described and all(
        isinstance(each, Called) or getattr(each, "what", "") == "points" for each in parts
    )


def both_places(one: Selector, another: Selector) -> Selector | None:
    return None if _describes_the_nearer(one, another) else both_of(one, another)


def either_place(one: Selector, another: Selector) -> Selector | None:
    return None if _describes_the_nearer(one, another) else either_of(one, another)


for _symbol in ("place", "having", "state"):
    same(f"{_symbol}s", f"<{_symbol}>")
    rule(f"{_symbol}s", f"<one:{_symbol}s> [,] (and | but) [also] <another:{_symbol}>")(
        both_places if _symbol == "place" else both_of
    )
    rule(f"{_symbol}s", f"[either] <one:{_symbol}> [,] (or | and/or) <another:{_symbol}_choices>")(
        either_place if _symbol == "place" else either_of
    )
    same(f"{_symbol}_choices", f"<{_symbol}>")
    rule(f"{_symbol}_choices", f"<one:{_symbol}_choices> [,] (or | and/or) <another:{_symbol}>")(either_of)

same("relative", "(that | who | which) <states>")
for _symbol in ("having", "state"):
    rule(f"{_symbol}s", f"<one:{_symbol}> , <two:{_symbol}> [,] and <three:{_symbol}>")(both_of)
rule("states", "<one:state> , <two:state> [,] or <three:state>")(either_of)
rule("havings", "<one:having> , <two:having> [,] and <three:place>", cost=1)(both_of)
same("qualifier", "<relative>", "<places>")
same("place", "(with | having) <havings>")
same(
    "state",
    "is [also | currently | still | both | then] <places>",
    "is [a] <adjective>",
    "has [also] <havings>",
)


@rule("place", "without <inner:having_choices>", "not <inner:place>")
@rule(
    "state",
    "(isn't | is no longer) [already] (<inner:place_choices> | <inner:adjective>)",
    "(don't | hasn't) [already] has <inner:having_choices> [already]",
)
def negated(inner: Selector) -> Selector:
    return Except(inner)


@rule("state", "isn't a <group>", cost=1)
def is_not_a(group: Group) -> Selector:
    return Except(group.selector)


@rule("state", "is a <group>")
def is_a(group: Group) -> Selector:
    return group.selector


@rule("state", "is <who:x>")
@rule("place", "(other than | except [for] | besides | excluding) <who:anyone> $excluded")
def is_one_of(who: Selector, excluded: bool = False) -> Selector:
    return Except(who) if excluded else who


# Where it is

phrases(
    "place",
    {
        "adjacent": Adjacent(X),
        "friendly [to <_:x>] | on your force | on <_:xs> force": FRIEND,
        "opposing to <_:x> | on (a opponent 's | a opposing | your opponent 's) force": FOE,
        "[anywhere] on the map": OnMap(),
        "(within | in) [<_:xs>] line of fire [of <_:x>]": Sighted(X),
        "to which <_:x> has [a [clear]] line of fire": Sighted(X),
    },
)


@rule("place", "adjacent to <noun>")
def adjacent_to(noun: Noun) -> Selector | None:
    if who := as_class(noun):
        return Adjacent(who)
    bounds = bounds_of(noun)
    return AdjacentCount(noun.who, *bounds[0]) if bounds else None


@rule(
    "place",
    "within (<squares:number> [or less] square | [<_:xs>] range) [and [within] [<_:xs>]"
    " line of fire $seen] [(of | from) <of:anyone>]",
    "within (<squares:number> square | range) of <of:anyone> and [within] line of fire $seen",
    "within line of fire and (<squares:number> square | range) $seen",
    "in range [and line of fire $seen]",
    "<squares:number> (or less square | square or less) (away [from <of:anyone>] | from <of:anyone>)",
)
def within(squares: int | None = None, of: Selector = X, seen: bool = False) -> Selector:
    return Near(squares, of, seen)


@rule(
    "place",
    "(<squares:number> (or more square | square or more | + square) | at least <squares:number> square"
    " | more than <squares:number> square $more) (away [from <of:anyone>] | from <of:anyone>)",
)
def far_from(squares: int, of: Selector | None = None, more: bool = False) -> Selector:
    return Except(Near(squares if more else squares - 1, of or Unsaid()))


@rule("place", "within line of fire of <of:anyone>")
def in_sight(of: Selector) -> Selector:
    return Sighted(of)


@rule("state", "(has | can draw) [a] line of fire to <whom:anyone>")
def sees(whom: Selector) -> Selector:
    return Sighted(whom, is_reversed=True)


@rule("place", "(occupying | in | on) <area:ground>")
@rule("state", "occupy <area:ground>", "don't occupy <area:ground> $negative")
def occupies(area: Area, negative: bool = False) -> Selector:
    return Except(Inside(area)) if negative else Inside(area)


@rule("place", "adjacent to <area:ground>")
def next_to(area: Area) -> Selector:
    return NextTo(area)


@rule("place", "(occupying | in) or adjacent to <area:ground>")
@rule("state", "occupy or is adjacent to <area:ground>")
def in_or_next_to(area: Area) -> Selector:
    return either_of(Inside(area), NextTo(area))


# Keywords and names


@rule("names", "<name:proper>")
def one_name(name: str) -> tuple[str, ...]:
    return (name,)


@rule("names", "<names> , <name:proper>")
def more_names(names: tuple[str, ...], name: str) -> tuple[str, ...]:
    return (*names, name)


@rule("any_names", "<name:proper>", "<name:any_word> ~", "<names> [,] (or | and/or) <name:proper>")
@rule("any_names", "<names:any_names> or <name:proper>", cost=1)
def any_names(name: str, names: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*names, name)


@rule(
    "having",
    "[either] [<_:article> | a | the ~ ~] <names:any_names> keyword",
    "the keyword <names:any_names>",
)
def has_keyword(names: tuple[str, ...]) -> Selector | None:
    if any(name.startswith("the ") for name in names):
        return None
    return either_of(*map(HasKeyword, names))


@rule("having", "[both] the <names> [,] and [the] <name:proper> keyword")
def has_keywords(names: tuple[str, ...], name: str) -> Selector:
    return both_of(*map(HasKeyword, (*names, name)))


@rule("having", "the <name:proper> keyword or team ability")
def keyword_or_team(name: str) -> Selector | None:

    team = team_named(name)
    return either_of(HasKeyword(name), CanUse(team)) if team else None


@rule("place", "named <names:any_names>")
@rule("having", "the name <names:any_names>")
def named(names: tuple[str, ...]) -> Selector:
    return either_of(*map(Called, names))


@rule("place", "whose (name | names) (include | contain) <names:any_names>")
@rule(
    "having",
    "[the word] <names:any_names> in <_:own> (name | names)",
    "a name that include <names:any_names>",
)
def name_includes(names: tuple[str, ...]) -> Selector:
    return either_of(*(Called(name, in_part=True) for name in names))


@rule(
    "state",
    "[each | all] share (a | at least 1) (keyword $what=keyword | name $what=name) [with <other:anyone>]",
    "don't share (a | any) keyword $what=keyword [with <other:anyone>] $negative",
)
@rule(
    "place",
    "sharing a keyword $what=keyword [with <other:anyone>]",
    "with (whom | which) <other:x> share a keyword $what=keyword",
)
@rule("relative", "[that] <other:x> share a keyword with $what=keyword")
@rule("having", "a shared keyword $what=keyword", "the same name $what=name as <other:anyone>")
def shares(what: str, other: Selector = X, negative: bool = False) -> Selector:
    test = SharesKeyword(other) if what == "keyword" else SharesName(other)
    return Except(test) if negative else test


# Abilities


@rule("any_ability", "<ability:ability>", "<others:some_abilities> [,] (or | and/or) <ability:ability>")
def any_ability(ability: str, others: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*others, ability)


@rule("some_abilities", "<ability>", "<others:some_abilities> (, | or) <ability>")
def some_abilities(ability: str, others: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*others, ability)


@rule("having", "<abilities:any_ability>")
@rule("state", "(can | can't $negative) [also] use [either] <abilities:any_ability>")
def can_use(abilities: tuple[str, ...], negative: bool = False) -> Selector:
    test = either_of(*map(CanUse, abilities))
    return Except(test) if negative else test


@rule("place", "possessing <havings>")
@rule("state", "<_:possesses> [also] <havings>", "don't <_:possesses> <havings> $negative", cost=-1)
def possessing(havings: Selector, negative: bool = False) -> Selector:
    def printed(part: object) -> object:
        return Possesses(part.ability) if isinstance(part, CanUse) and part.ability in POSSESSABLE else part

    test = rewrite(havings, printed)
    return Except(test) if negative else test


@rule("having", "the <team> or [the] <another:team> team ability")
def has_either_team(team: str, another: str) -> Selector:
    return either_of(CanUse(team), CanUse(another))


phrases("having", {"this (trait | power | special power)": HasText()})
phrases("state", {"can use this (trait | power)": HasText(), "is a sidekick": IsKind("sidekick")})
phrases(
    "place",
    {
        "holding a object": HoldsObject(),
        "holding a light object": Holds("light"),
        "holding a heavy object": Holds("heavy"),
        "equipped [with (a object | equipment | any equipment)]": Holds("equipment"),
        "(on | part of) a theme team": OnTheme(),
        "on <_:own> (starting | first) (click | line)": Has("clicks lost", "=", 0),
    },
)


@rule("place", "(on | part of) (a | the) <names:any_names> theme team")
def on_theme(names: tuple[str, ...]) -> Selector:
    return either_of(*map(OnTheme, names))


# Numbers


@rule(
    "place",
    "[of | worth | costing] <bounds:point_bounds>",
)
@rule("having", "<bounds:point_bounds>")
@rule("state", "(cost | costs) <bounds:point_bounds>", "(was | is played at) <bounds:point_bounds>")
def has_points(bounds: Bounds) -> Selector:
    return bounded(lambda op, than: Has("points", op, than), bounds)


same(
    "point_bounds",
    "<bounds> [-] point",
    "[a] point (value | cost) [of] <bounds> [point]",
    "[a] <bounds> point value ~",
)


@rule(
    "point_bounds",
    "[a point value of] <number> point [or] (or (more | higher | greater)"
    " $op=more | or (less | lower) $op=less)",
)
def points_or(number: int, op: str) -> Bounds:
    return ((">=" if op == "more" else "<=", number),)


@rule(
    "point_bounds",
    "[a] <op:comparative> point [value | cost] [(than | as) <than:definite>]",
    "a point value <op:comparison> (<than:definite> ['s [point value]] | <than:xs> [own | point value])",
)
def points_compared(op: str, than: Selector = X) -> Bounds:
    return ((op, Measure(than, "points")),)


@rule("having", "<bounds> <what:token> [on (<_:own> card | this card | it | them | him | her)]")
def has_tokens(bounds: Bounds, what: str) -> Selector:
    return bounded(lambda op, than: Has(what, op, than), bounds)


@rule(
    "having",
    "[a | any | no $none | <_:xs> | (1 | 1 or more | any) of <_:xs>] <what:token> [on"
    " (<_:own> card | this card | it | them | him | her)]",
)
def has_a_token(what: str, none: bool = False) -> Selector:
    return Has(what, "=", 0) if none else Has(what, ">=", 1)


phrases("token", {"action token": "tokens"})


@rule("token", "<label> (token | counter)", "token named <label>")
def named_token(label: str) -> str:
    return f"token:{label}"


@rule("having", "[a] <what:measure> [of] <bounds>")
def has_value(what: str, bounds: Bounds) -> Selector:
    return bounded(lambda op, than: Has(what, op, than), bounds)


@rule(
    "having",
    "a <op:comparative> <what:measure> [than <than:definite>]",
    "a <what:measure> <op:comparison> <than:x>",
)
def has_value_compared(op: str, what: str, than: Selector = X) -> Selector:
    return Has(what, op, Measure(than, what))


@rule("place", "on click [# | number] <bounds>")
def on_click(bounds: Bounds) -> Selector:
    return bounded(lambda op, than: Has("click", op, than), bounds)


@rule(
    "state",
    "(began | started | begin | start) the game (on | at) (the | <_:own>) <number> [-] point starting line",
)
def began_at(number: int | Amount) -> Selector:
    return Has("cost", "=", number)


@rule("state", "is the (highest | lowest $lowest) [-] point [value] <group>")
def is_extreme(group: Group, lowest: bool = False) -> Selector:
    return Extreme("points", group.selector, lowest)


@rule("having", "the (highest | lowest $lowest) point value (on the map | on your force $friendly)")
def has_extreme(lowest: bool = False, friendly: bool = False) -> Selector:
    return Extreme("points", AllOf((FRIEND,) if friendly else ()), lowest)


@rule("place", "within <whose> range [and line of fire $seen]", cost=1)
def within_theirs(whose: Noun, seen: bool = False) -> Selector | None:
    return Near(None, whose.who, seen) if whose.how == "the" else None


@rule("place", "on (the same | a <op:comparative>) click [number] (as | than) <than:definite>")
def on_compared_click(than: Selector, op: str = "=") -> Selector:
    return Has("click", op, Measure(than, "click"))


@rule("place", "adjacent to or occupying <area:ground>")
def next_to_or_in(area: Area) -> Selector:
    return in_or_next_to(area)


@rule("qualifier", "using <powers:any_power>")
def using(powers: tuple[str, ...]) -> Selector:
    return UsingPower(powers)


@rule(
    "state",
    "(began | begin | started | start | didn't begin $negative) (<_:own> |"
    " your | the | this) turn <test:places>",
)
@rule("place", "<test:place> at the beginning of (the | your | this) turn")
def at_the_turn_start(test: Selector, negative: bool = False) -> Selector | None:
    return None if test == OnMap() else Except(Earlier(test)) if negative else Earlier(test)


@rule("state", "[has] moved (<bounds> square | <number> square or (less $op=less | more)) this turn")
def moved_this_turn(bounds: Bounds = (), number: int = 0, op: str = "") -> Selector:
    return bounded(
        lambda op, than: Has("squares moved", op, than), bounds or (("<=" if op else ">=", number),)
    )


same("state", "had <havings>")


@rule("qualifier", "[that] <_:x> moved through [(this | during (the | this | that)) action]")
def moved_through() -> Selector:
    return Reference("passed")


# Further wordings

_NO_SYMBOL = Except(either_of(*map(CanUse, ("flight", "swim", "transporter"))))
phrases(
    "having",
    {
        "[the | a] standard damage symbol": Has("size", "=", SIZES.index("standard")),
        "[the | a] (boot [speed | movement] | standard speed) symbol": _NO_SYMBOL,
        "(that | the chosen) keyword": HasChosenKeyword(),
        "the highest point value on (its | their) force": TopOfItsForce(),
        "the [exact] same name": SharesName(Reference("namesake")),
    },
)
phrases(
    "place",
    {
        "the highest [-] point [value] [character] on (its | their) force": TopOfItsForce(),
        "of [the] same or smaller size": Has("size", "<=", Measure(X, "size")),
        "[of] the same size [as <_:x>]": Has("size", "=", Measure(X, "size")),
    },
)
same("state", "is either <places>")


@rule(
    "place",
    "(on | at | occupying a square (on | of)) (a <op:comparative> | the same)"
    " elevation [(than | as) <than:definite>]",
)
def on_a_level(op: str = "=", than: Selector = X) -> Selector:
    return Has("elevation", op, Measure(than, "elevation"))


@rule("place", "(on | at) a different elevation (than | from) <than:definite>")
def on_another_level(than: Selector) -> Selector:
    return Except(on_a_level("=", than))


@rule("point_bounds", "(under $op=less | over) <number> point")
def points_beyond(number: int, op: str = "") -> Bounds:
    return (("<" if op else ">", number),)


rule("point_bounds", "<number> point and ((greater | higher | above) $op=more | (lower | under) $op=less)")(
    points_or
)
rule("state", "(began | started) the game at <number> point", "is at <number> point")(began_at)
rule("having", "the <name:proper> keyword or team symbol", "the <name:proper> team ability or keyword")(
    keyword_or_team
)
rule("qualifier", "<one:qualifier> [,] or <another:relative>", cost=1)(either_of)


@rule(
    "having",
    "[either] the <one:proper> or <another:proper> (keyword or team ability | team ability or keyword)",
)
def either_keyword_or_team(one: str, another: str) -> Selector | None:
    first, second = keyword_or_team(one), keyword_or_team(another)
    return first and second and either_of(first, second)


same("state", "(already | still | currently) <state>", cost=1)
rule("place", "(name | names) <names:any_names>", cost=3)(named)
phrases("place", {"friendly to your force": FRIEND})
