"""Generating figures, replacing them, and the sideline."""

import re
from collections.abc import Iterator
from dataclasses import replace

from clixhall.cardtext.grammar import GRAMMAR, phrases, rule, same
from clixhall.cardtext.normalise import Sentence
from clixhall.cardtext.syntax import (
    FOE,
    FRIEND,
    Deed,
    Group,
    Instead,
    Noun,
    Occasion,
    On,
    Reference,
    Standing,
    Timed,
    X,
    as_class,
    either_of,
    in_order,
)
from clixhall.effects.amounts import Greatest, Sum
from clixhall.effects.areas import Area, Beside
from clixhall.effects.conditions import Exists, Is, Not
from clixhall.effects.elements.companions import Bystander, Wanted
from clixhall.effects.elements.generating import Generate, GeneratedBy, IsConstruct, PresentThisTurn, SquareOf
from clixhall.effects.elements.sideline import (
    BringIn,
    IsCard,
    KeepTokens,
    Replace,
    ScoresAs,
    ShowsTitle,
    Sidelined,
)
from clixhall.effects.flow import AfterResolutions, If, May
from clixhall.effects.measures import Has, Measure
from clixhall.effects.qualities import HasText, IsKind
from clixhall.effects.selectors import OTHER, AllOf, AnyOf, Friendly, IsBystander
from clixhall.effects.trees import find
from clixhall.engine.hooks import Grant, Keyword
from clixhall.engine.nodes import Amount, Condition, Effect, Selector, Verb
from clixhall.engine.terms import Cost, Moment

NEXT_TO_IT = Beside()

# Generating


@rule("most", "[,] max [:] <number>")
def most(number: int) -> int:
    return number


@rule(
    "generation",
    "generate (<count> | up to <count:number> $up_to) <cards:figure_cards> [from outside the game]",
    "generate a number of <cards:figure_cards> equal to <count:amount> [[,] (min | min. | minimum) [.]"
    " <least:number>]",
)
def generate(cards: tuple[Wanted, ...], count: int | Amount, up_to: bool = False, least: int = 0) -> Generate:
    return Generate(cards, Greatest((count, least)) if least else count, up_to=up_to)


@rule("generation", "generate <card:numbered>")
def generate_the(card: Wanted) -> Generate:
    return Generate((card,))


@rule(
    "generation",
    "place (<count> | up to <count:number> $up_to) <cards:figure_cards> [on the map] <area:destination>",
)
def placed_from_nowhere(cards: tuple[Wanted, ...], count: int, area: Area, up_to: bool = False) -> Generate:
    """The older wording."""
    return Generate(cards, count, area, up_to=up_to)


@rule("generation", "place adjacent [either] (<count> | the) <cards:figure_cards>")
def placed_adjacent(cards: tuple[Wanted, ...], count: int = 1) -> Generate:
    return Generate(cards, count)


@rule(
    "generation",
    "<made:generation> if (none is | there (isn't | 's not) already 1 | 1 isn't already) on the map",
)
def only_one(made: Generate) -> Generate | None:
    return None if made.most or made.count != 1 else replace(made, most=1)


@rule(
    "statement",
    "instead of (removing a action token | (the | its) normal effect) [,] you may <made:generation>",
    cost=-1,
)
def instead_of_leading(made: Generate) -> Verb:
    """A player who declines has the normal effect."""
    return May(Instead(made))


@rule("generation", "<made:generation> <area:destination>")
def generated_in(made: Generate, area: Area) -> Generate | None:
    return replace(made, area=area) if made.area == NEXT_TO_IT else None


@rule("generation", "<made:generation> on click [#] <number>")
def generated_on(made: Generate, number: int) -> Generate | None:
    return None if made.click else replace(made, click=number)


@rule("generation", "<made:generation> <most>")
def generated_up_to(made: Generate, most: int) -> Generate | None:
    return None if made.most else replace(made, most=most)


same("command", "<generation>")


@rule(
    "command",
    "<made:generation> that (has | gain | can use) <gift:gift> [<until:duration>] [, even if this"
    " [power] is lost $outlasts]",
)
def generated_with(made: Generate, gift: Effect, until: str = "game", outlasts: bool = False) -> Verb:
    return in_order(made, Timed(until, Standing(Reference("generated"), (gift,)), outlasts=outlasts))


rule("gift", "<ability>")(lambda ability: Grant(ability))
rule("gift", "the <keyword:proper> keyword")(lambda keyword: Keyword(keyword))


@GRAMMAR.terminal("bystanders", "bystander")
def bystanders(sentence: Sentence, at: int) -> Iterator[tuple[int, bool]]:
    """The plural, which spelling has evened out."""
    for end in range(at + 1, min(at + 2, len(sentence.tokens)) + 1):
        if sentence.printed(at, end).casefold() in ("bystanders", "bystander tokens"):
            yield end, True


_NOT_NAMES = ("friendly", "opposing", "adjacent", "other", "all")


@rule("bystander_name", "<name:card_name>")
def bystander_name(name: str) -> str | None:
    """A capital may only be that of the sentence, or of the owner in "Zed's Pup bystanders"."""
    first = name.split()[0].casefold()
    return None if first in _NOT_NAMES or re.search(r"\Ws\b", name) else name


@rule("head", "[<name:bystander_name>] <_:bystanders>", cost=1)
def several_bystanders(name: str = "") -> Group:
    return Group(filters=(IsCard(Bystander(name)) if name else IsBystander(),), plural=True)


@rule(
    "some",
    "(all of $how=all | 1 of $how=a | $how=bare) <_:xs> [<name:bystander_name>] <_:bystanders>",
    cost=1,
)
def own_bystanders(how: str, name: str = "") -> Noun:
    return Noun(AllOf((*several_bystanders(name).filters, GeneratedBy(X))), how)


@rule("head", "captains and sidekicks | sidekicks and captains", cost=-1)
def captains_and_sidekicks() -> Group:
    """One kind of figure, so that an adjective before it is said of both."""
    return Group(filters=(AnyOf((IsKind("captain"), IsKind("sidekick"))),), plural=True)


@rule(
    "square",
    "<whose> [last | former] square",
    "the square [that] <who:definite> (last occupied | occupied | occupy | last occupy)",
    "a square [that] <who:definite> occupy",
    "the same square as <who:definite>",
)
def square_of(whose: Noun | None = None, who: Selector | None = None) -> Area | None:
    who = whose.who if whose and whose.how == "the" else who
    return SquareOf(who) if who else None


@rule("place", "generated by <who:x>", "[that] <who:x> generated")
def generated_by(who: Selector) -> Selector:
    return GeneratedBy(who)


phrases(
    "head",
    {
        "construct": Group(filters=(IsConstruct(),)),
        "constructs": Group(filters=(IsConstruct(),), plural=True),
    },
)
phrases("definite", {"(the | that) generated (character | bystander)": Reference("generated")})


@rule("condition", "no <group> was on your force this turn")
def none_this_turn(group: Group) -> Condition | None:
    return None if group.among else Not(Exists(AllOf((PresentThisTurn(), Friendly(X), *group.filters))))


# Replacing

phrases("adjective", {"secret identity": IsKind("secret_identity")})
phrases("definite", {"(the | that) replacement [character]": Reference("replacement")})
phrases(
    "arrival",
    {
        "[,] on (the same click [number] | that same click [number])": "same",
        "on (<_:own> | the) starting (click | line)": "start",
        "on (<_:own> | the) last non-ko click": "last",
        "[that is] the same number of (click | clix) from <_:own> starting line": "offset",
        "on the same clix number": "same",
    },
)
same("arrival", "on click [#] <number>")


@rule("having", "the morph : <title:proper> trait")
def morphs(title: str) -> Selector:
    return ShowsTitle(f"Morph: {title}")


@rule("having", "<first:having> , <second:having> , or <third:having>")
def one_of_three_traits(first: Selector, second: Selector, third: Selector) -> Selector | None:
    parts = (first, second, third)
    return AnyOf(parts) if all(isinstance(part, HasText | ShowsTitle) for part in parts) else None


@rule("numbered_cards", "[<others:numbered_cards> (, | [,] or)] [a | the] <card:numbered>")
def numbered_cards(card: Wanted, others: tuple[Selector, ...] = ()) -> tuple[Selector, ...]:
    return (*others, IsCard(card))


_TOKENS_STAY = "existing action token on this character and action token for this action is applied"
phrases("statement", {f"{_TOKENS_STAY} to the replacement": KeepTokens()})


@rule("cost", "move [action] or [a] (close | range $ranged)")
def move_or_attack(ranged: bool = False) -> tuple[Cost, ...]:
    """How a character morphs."""
    return Cost.MOVE, Cost.RANGE if ranged else Cost.CLOSE


@rule(
    "command",
    "replace <_:x> with (<cards:numbered_cards> | <noun:some>) [from your sideline]"
    " [<click:arrival> | on the same click number <shift:signed>]",
)
def replace_with(
    cards: tuple[Selector, ...] = (), noun: Noun | None = None, click: int | str = "same", shift: int = 0
) -> Verb | None:
    by = either_of(*cards) if cards else as_class(noun) if noun and noun.how != "bare" else None
    if by and any(test.what == "click" for test in find(by, Has)):
        return None  # the click is the one that it comes in on
    return Replace(by, None if click == "same" else click, shift) if by else None


@rule(
    "statement",
    "after a action resolve (during | in) which <_:x> (took <tests:damage_noun> from <by:anyone> |"
    " healed) [,]"
    " <body:statement>",
)
def replaced_afterwards(
    body: Verb, tests: tuple[Condition, ...] = (), by: Selector | None = None
) -> Verb | None:
    """Only a replacement, which cannot be made twice however often the deed was done in the action."""
    if not (isinstance(body, May) and isinstance(body.verb, Replace)) or tests:
        return None
    deed = Deed(Moment.TAKES_DAMAGE, (Is(OTHER, by),)) if by else Deed(Moment.HEALED)
    return On((Occasion(X, deed),), AfterResolutions(body))


@rule(
    "statement",
    "this game [,] when (the | that) replacement is ko'd , it (score | scores) <_:xs> point"
    " (plus | and) a additional <number> point",
)
def scores_more(number: int) -> Verb:
    return ScoresAs(Reference("replacement"), Sum((Measure(X, "cost"), number)))


# The sideline

phrases("place", {"on your sideline": Sidelined()})


@rule("statement", "sideline active (, | - | :) <body:statement>")
def sideline_active(body: Verb) -> Verb:
    return If(Is(X, Sidelined()), body)


@rule(
    "command",
    "(generate | place) (<who:x> | <noun:some>) from your sideline"
    " ([on click [#] <click:number>] [<area:destination>] | <area:destination> on click [#] <click:number>)",
)
def bring_in(
    who: Selector | None = None, noun: Noun | None = None, click: int | None = None, area: Area = NEXT_TO_IT
) -> Verb | None:
    who = noun.who if noun and noun.how == "a" and noun.count == 1 else who
    if who and any(test.what == "click" for test in find(who, Has)):
        return None
    return BringIn(who, area, click) if who else None


@rule("described", "(friendly $friend | opposing) <card:numbered>", cost=1)
def of_a_card(card: Wanted, friend: bool = False) -> Group:
    return Group(filters=(FRIEND if friend else FOE, IsCard(card)))
