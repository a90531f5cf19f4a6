"""Noun phrases: who is meant, and how many of them."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import (
    FOE,
    FRIEND,
    HE,
    IT,
    MANY,
    NOT_X,
    THAT,
    THEY,
    Group,
    Noun,
    Reference,
    X,
    as_class,
    flattened,
    narrowed,
    the,
)
from clixhall.effects.measures import AdjacentCount, Extreme, Has, Measure
from clixhall.effects.qualities import Called, Holds, IsKind, Near, Targetable
from clixhall.effects.selectors import (
    Adjacent,
    AllOf,
    AnyOf,
    Except,
    Friendly,
    IsBystander,
    Opposing,
    SingleBase,
)
from clixhall.effects.trees import find
from clixhall.engine.nodes import Selector

# Figures that need no description

phrases(
    "definite",
    {
        "[the] <_:own_name> | this character": X,
        "he | him | her | himself": HE,
        "it": IT,
        "they | them": THEY,
        "itself | themselves": Reference("self"),
        (
            "(that | those | these | the same) [adjacent] (character | characters | bystander | sidekick)"
        ): THAT,
        "(that | those | the) friendly (character | characters)": Reference("that friendly"),
        "(that | those | the) opposing (character | characters)": Reference("that opposing"),
        "each of (those characters | them) | that 's character": THAT,
        "each of the chosen characters | the chosen sidekick": Reference("chosen"),
        "the targeting character": Reference("party"),
        "the target of (the | that | his | her) (outwit | perplex | support)": Reference("target"),
        "the [adjacent] character": THAT,
        "they both | they each | both characters | both of them | them both": Reference("both"),
        "(the | that | his | her | its | their) (attacker | attacking character)": Reference("attacker"),
        "(the | that) chosen [friendly | opposing] (character | target)": Reference("chosen"),
        "[the | those | all | each] chosen characters | each chosen character": Reference("chosen"),
        "(the | that) ko'd character": Reference("kod"),
        "(the | that | each) carried character | [the | all] carried characters": Reference("carried"),
        (
            "(the | that | his | her | its) [same] (target | (target | targeted) [opposing] character)"
        ): Reference("target"),
        (
            "the target of (the | that | his | her | its) attack | (the |"
            " those) (targets | targeted characters)"
        ): Reference("target"),
        (
            "(the | that) hit [opposing] (character | target) | (the | those) hit (characters | targets)"
        ): Reference("hit"),
        "(the | that) missed (character | target)": Reference("missed"),
        "(the | that) damaged character": Reference("damaged"),
    },
)

# Kinds of figure

_ANYONE = Group()
phrases(
    "head",
    {
        "character": _ANYONE,
        "characters": replace(_ANYONE, plural=True),
        "bystander [token]": Group(filters=(IsBystander(),)),
        "sidekick": Group(filters=(IsKind("sidekick"),)),
        "sidekicks": Group(filters=(IsKind("sidekick"),), plural=True),
        "captain": Group(filters=(IsKind("captain"),)),
        "captains": Group(filters=(IsKind("captain"),), plural=True),
    },
)


@rule(
    "head",
    "(hit $role=hit | missed $role=missed | damaged $role=damaged) [opposing $foe]"
    " (character | target | characters $plural | targets $plural)",
    "(character | characters $plural) hit $role=hit [by (the | this | that) attack | this way]",
    "(character | characters $plural) damaged $role=damaged (by (the | this | that) attack | [in] this way)",
    "placed $role=placed (character | characters $plural)",
    "(target | targeted character | targets $plural | targeted characters $plural) $role=target",
)
def role_head(role: str, plural: bool = False, foe: bool = False) -> Group:
    return Group(Reference(role), (FOE,) if foe else (), plural)


@rule("head", "<name:proper> bystander [token]")
def named_bystander(name: str) -> Group | None:
    return None if name.casefold() in ("a", "the") else Group(filters=(IsBystander(), Called(name)))


phrases(
    "adjective",
    {
        "friendly": FRIEND,
        "opposing | enemy": FOE,
        "other": NOT_X,
        "adjacent": Adjacent(X),
        "non-adjacent": Except(Adjacent(X)),
        "standard": IsKind("standard"),
        "single - base": SingleBase(),
        "non - bystander": Except(IsBystander()),
        "unique": IsKind("unique"),
        "prime": IsKind("prime"),
        "equipped": Holds("equipment"),
        "unequipped": Except(Holds("equipment")),
        "smaller": Has("size", "<", Measure(X, "size")),
        "larger": Has("size", ">", Measure(X, "size")),
        "higher [-] point [value]": Has("points", ">", Measure(X, "points")),
        "lower [-] point [value]": Has("points", "<", Measure(X, "points")),
        "friendly or opposing": AnyOf((FRIEND, FOE)),
    },
)
same("described", "<head>")


@rule("described", "<adjective> [,] <described>")
def with_adjective(adjective: Selector, described: Group) -> Group:
    return replace(described, filters=(adjective, *described.filters))


@rule("described", "(friendly $side=friendly | opposing) <name:own_name>")
def namesake(name: str, side: str = "") -> Group:
    return Group(filters=(FRIEND if side else FOE, Called(name)))


same("group", "<described>", "<group> [,] including (<_:x> | itself | this 1) [,]")


@rule("group", "<group> [, ~] <after:qualifier>", "<group> (and | [,] but) <after:relative>")
def with_qualifier(group: Group, after: Selector) -> Group | None:
    last = group.filters[-1] if group.filters else None
    if (
        isinstance(last, Adjacent | AdjacentCount | Near)
        and find(last, AllOf)
        and not find(after, Near)
        and not find(after, Adjacent)
    ):
        return None  # it describes the nearer noun
    return replace(group, filters=flattened(*group.filters, after))


# Determiners


@rule(
    "some",
    "(a | any 1) [target $aimed] <group>",
    "(another $another | a different $different | a second $different) <group>",
    "(a single | only (1 | a single) | exactly 1 | 1 single) $single [target $aimed] <group>",
)
def one(
    group: Group, another: bool = False, different: bool = False, single: bool = False, aimed: bool = False
) -> Noun | None:
    group = replace(group, filters=(*group.filters, Targetable())) if aimed else group
    extra = (NOT_X,) if another else (Except(THAT),) if different else ()
    return (
        None
        if group.plural
        else Noun(replace(group, filters=(*extra, *group.filters)).selector, "exactly" if single else "a")
    )


@rule(
    "some",
    "<number> <group> $how=a",
    "up to <number> <group> $how=up_to",
    "(<number> (or more | +) | at least <number>) <group> $how=at_least",
    "(<number> or less | no more than <number>) <group> $how=at_most",
    "exactly <number> <group> $how=exactly",
    "more than <number> <group> $how=at_least $shift=1",
    "less than <number> <group> $how=at_most $shift=2",
)
def several(number: int, group: Group, how: str, shift: str = "") -> Noun:
    return Noun(group.selector, how, number + {"1": 1, "2": -1, "": 0}[shift], is_numbered=how == "a")


@rule(
    "some",
    "(each | every | all [of the]) <group> $how=all",
    "any number of <group> $how=any_number",
    "any <group> $how=any",
    "no <group> $how=no",
    "only <group> $how=only",
    "multiple <group> $how=at_least",
)
def quantified(group: Group, how: str) -> Noun:
    return Noun(group.selector, how, 2 if how == "at_least" else MANY if how == "any" and group.plural else 1)


@rule("some", "<group>")
def bare_plural(group: Group) -> Noun | None:
    return Noun(group.selector, "bare") if group.plural else None


@rule("some", "the (highest | lowest $lowest) [-] point [value] <group>")
def extreme(group: Group, lowest: bool = False) -> Noun | None:
    return (
        None
        if group.plural
        else Noun(Group(filters=(Extreme("points", group.selector, lowest),)).selector, "a")
    )


same("one_noun", "<some>")
rule("one_noun", "<who:definite>")(the)


@rule("one_noun", "only <who:definite>")
def only(who: Selector) -> Noun:
    return Noun(who, "only")


same("noun", "<one_noun>")


def _is_a_bare_head(first: Noun, second: Noun) -> bool:
    """In "friendly captains and sidekicks" the adjective may be for both."""
    is_described = any(isinstance(part, Friendly | Opposing | Adjacent) for part in flattened(second.who))
    return (
        second.how == "bare" and first.how != "the" and not is_described and not find(second.who, Reference)
    )


@rule("noun", "[both] <first:one_noun> (and | as well as) <second:one_noun>")
def both(first: Noun, second: Noun) -> Noun | None:
    if _is_a_bare_head(first, second):
        return None
    if {first.how, second.how} <= {"the", "all", "bare"}:
        return Noun(AnyOf((first.who, second.who)), "all")
    return None


@rule("noun", "[either] <first:one_noun> (or | and/or) <second:one_noun>")
def either(first: Noun, second: Noun) -> Noun | None:
    parts = as_class(first), None if _is_a_bare_head(first, second) else as_class(second)
    if parts[0] is None or parts[1] is None:
        return None
    return Noun(AnyOf((parts[0], parts[1])), "bare" if "bare" in (first.how, second.how) else "a")


@rule("anyone", "<noun>")
def anyone(noun: Noun) -> Selector | None:
    """Where any one of those described will do."""
    return as_class(noun)


@rule("whoever", "<noun>")
def whoever(noun: Noun) -> Selector | None:
    """Where what is said holds for each that fits. "One character" would be a choice among them."""
    return None if noun.is_numbered else as_class(noun)


@rule("everyone", "<noun>")
def everyone(noun: Noun) -> Selector | None:
    return noun.who if noun.how in ("the", "all", "bare", "any") else None


# Possessives

phrases("whose", {"his | her": the(HE), "its | it 's": the(IT), "their": the(THEY)})
rule("whose", "all of their", cost=-1)(lambda: the(Reference("all")))
rule("whose", "both [of] their | both characters 's", cost=-1)(lambda: the(Reference("both")))
same("whose", "<whose> own")


@rule("whose", "<one_noun> 's")
def possessive(one_noun: Noun) -> Noun | None:
    return None if one_noun.who in (HE, IT, THEY) else one_noun


phrases("own", {"his | her | its | their | it 's | his or her": True, "(his | her | its | their) own": True})
phrases("x", {"[the] <_:own_name> | this character | he | him | her | himself": X})
phrases("xs", {"([the] <_:own_name> | this character) 's | his | her": X})
"""Possessives that can only be the character's own."""
phrases("this_card", {"this card | <_:xs> card | its card ~ | their card ~": X})


@rule("noun", "<first:one_noun> or <second:one_noun> or <third:one_noun>")
def one_of_three(first: Noun, second: Noun, third: Noun) -> Noun | None:
    pair = either(first, second)
    return pair and either(pair, third)


phrases("adjective", {"non - standard": Except(IsKind("standard")), "non - unique": Except(IsKind("unique"))})
phrases(
    "definite",
    {
        "the selected character": Reference("chosen"),
        "(his | her) targets | their target": Reference("target"),
    },
)


@rule("whose", "(opposing $foe | other) character 's", cost=1)
def of_anyone(foe: bool = False) -> Noun:
    """The apostrophe is often put before the s of a plural."""
    return Noun(AllOf((FOE if foe else NOT_X,)), "bare")


@rule("definite", "<name:named_before>", cost=1)
def the_one_named(name: str) -> Selector:
    return AllOf((THAT, Called(name)))


@rule("some", "(a | another $another) <group>", cost=3)
def one_with_a_stray_plural(group: Group, another: bool = False) -> Noun | None:
    return one(replace(group, plural=False), another) if group.plural else None


@rule("some", "1 of (the | those | these | your $yours) <group>", "(any | either) [1] of the <group>", cost=1)
def one_of_them(group: Group, yours: bool = False) -> Noun | None:
    """Only where the words say which they are, by a side or by a part in the attack."""
    filters = (FRIEND, *group.filters) if yours else group.filters
    is_known = group.among or {FRIEND, FOE} & set(filters)
    return Noun(replace(group, filters=filters).selector, "a") if group.plural and is_known else None


phrases("some", {"1 of (them | those characters | these characters)": Noun(AllOf((THAT,)), "a")})


@rule("some", "[all [of]] your <group>", "(a | your) opponent 's <group> $foes", cost=1)
def of_a_side(group: Group, foes: bool = False) -> Noun | None:
    return Noun(narrowed(group.selector, FOE if foes else FRIEND), "bare") if group.plural else None


@rule("group", "<group> [,] except [for] those <test:qualifier>")
def except_those(group: Group, test: Selector) -> Group:
    return replace(group, filters=(*group.filters, Except(test)))


phrases(
    "definite",
    {
        "(the | that) same opposing character | that adjacent opposing character": Reference("that opposing"),
        "(the | that) same friendly character | that adjacent friendly character": Reference("that friendly"),
        "that same character | all [of] those characters": THAT,
        "[the | all] target characters ~ | their targets | its targets": Reference("target"),
        "the targets of (the | that | this) attack": Reference("target"),
        "the character that attacked <_:x> ~ | the opposing attacker": Reference("attacker"),
        "hit (character | target) ~ ~ ~": Reference("hit"),
    },
)


@rule("definite", "(that | those) <name:own_name>", cost=1)
def that_namesake(name: str) -> Selector:
    return AllOf((THAT, Called(name)))


@rule("some", "another <name:own_name>", cost=1)
def a_namesake(name: str) -> Noun:
    return Noun(AllOf((NOT_X, Called(name))), "a")


@rule("noun", "<first:one_noun> , <second:one_noun> [,] or <third:one_noun>")
def one_of_a_list(first: Noun, second: Noun, third: Noun) -> Noun | None:
    return one_of_three(first, second, third)


@rule("definite", "<name:friend_named_earlier>", cost=1)
def the_friend_named(name: str) -> Selector:
    return AllOf((FRIEND, Called(name)))


@rule("some", "the <group> with the (highest | lowest $lowest) point (value | cost)", cost=-1)
def extreme_by_its_value(group: Group, lowest: bool = False) -> Noun | None:
    return extreme(group, lowest)


@rule("one_noun", "only the (highest | lowest $lowest) [-] point [value] <group>")
def only_the_extreme(group: Group, lowest: bool = False) -> Noun | None:
    noun = extreme(group, lowest)
    return noun and replace(noun, how="only")


@rule("noun", "<first:one_noun> , or <second:one_noun> [,]", cost=1)
def either_set_off(first: Noun, second: Noun) -> Noun | None:
    return either(first, second) if first.how == second.how == "bare" else None


@rule("whose", "<_:own_name>", cost=4)
def without_its_apostrophe() -> Noun:
    return the(X)


phrases("definite", {"the placed character | characters placed [in] this way": Reference("placed")})


phrases("definite", {"(the | those) chosen (friendly | opposing) characters": Reference("chosen")})
rule("definite", "that (<name:named_before> | <name:friend_named_earlier>)", cost=2)(that_namesake)
rule("whose", "this characters", cost=1)(lambda: the(X))


@rule("described", "(friendly $friend | opposing)", cost=4)
def with_no_noun(friend: bool = False) -> Group:
    """As in "a friendly with the Spy keyword"."""
    return Group(filters=(FRIEND if friend else FOE,))


phrases("one_noun", {"all [of] <_:xs> targets": Noun(Reference("target"), "all")})
