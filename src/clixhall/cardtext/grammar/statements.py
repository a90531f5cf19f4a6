"""Statements and sentences: subjects, coordination, and what replaces what."""

from dataclasses import replace

from clixhall.cardtext.grammar import rule, same
from clixhall.cardtext.grammar.changes import Narrows, Retweaked
from clixhall.cardtext.grammar.choices import choose
from clixhall.cardtext.grammar.circumstances import is_about_a_roll, subjects_own
from clixhall.cardtext.powers import ACTIONS
from clixhall.cardtext.syntax import (
    DID_SO,
    DOER,
    FOE,
    FRIEND,
    HE,
    PRONOUNS,
    THAT,
    THEY,
    Costed,
    ForPower,
    Group,
    Instead,
    Noun,
    On,
    Otherwise,
    Picked,
    Protects,
    Quoted,
    Reference,
    Restricts,
    SoLongAs,
    Standing,
    Strike,
    Subject,
    TheyMay,
    Timed,
    Trailing,
    X,
    in_order,
    is_standing,
    standing,
)
from clixhall.effects.amounts import Count, Times
from clixhall.effects.areas import PlaceIn
from clixhall.effects.choices import ChoosePower
from clixhall.effects.combat import FollowUp
from clixhall.effects.conditions import Is, Not
from clixhall.effects.counters import GiveNamedToken, RemoveNamedToken
from clixhall.effects.flow import AfterResolutions, Choose, If, May, RollDice, Steps
from clixhall.effects.measures import Measure
from clixhall.effects.motion import KnockBack
from clixhall.effects.qualities import UsingPower
from clixhall.effects.selectors import Adjacent
from clixhall.effects.trees import contains, find, walk
from clixhall.effects.verbs import Deal, GiveToken, Heal, RemoveToken
from clixhall.engine.hooks import Adjust, Cant, Deny, Grant, While
from clixhall.engine.nodes import Condition, Effect, Selector, Verb
from clixhall.engine.terms import How, Key
from clixhall.model.powers import STANDARD_POWERS

Sentence = tuple[Verb, ...]


_ADVERB = "[also | immediately | then | now ~ | each ~ | both ~ | all]"


# Subjects


def _only_helps(body: Verb) -> bool:
    """Nobody declines a bonus, or an action that they need not take."""
    if not is_standing(body) or any(each.who not in (DOER, *PRONOUNS) for each in find(body, Standing)):
        return False
    bonuses = find(body, Adjust)
    return bool(find(body, Quoted)) or (
        bool(bonuses)
        and all(
            each.how is How.ADD and not find(each, Times) and "-" not in str(each.amount) for each in bonuses
        )
    )


def is_a_free_action(body: Verb) -> bool:
    return isinstance(body, FollowUp) or (isinstance(body, Strike) and body.is_free)


@rule("simple", f"<who:object> {_ADVERB} <body:predicate>")
def with_subject(who: Selector, body: Verb) -> Verb:
    return Subject(who, subjects_own(body))


same("simple", f"{_ADVERB} (<command> | <predicate>)")


@rule(
    "statement",
    f"<who:object> [then | also] (may | can) [also] {_ADVERB} [choose to] [instead $instead] <body:sequence>",
)
def subject_may(who: Selector, body: Verb, instead: bool = False) -> Verb | None:
    body = Instead(body) if instead else body
    first = body.verbs[0] if isinstance(body, Steps) else body
    if isinstance(first, Subject) or Grant(Key.REDUCES_PENETRATING.value) in walk(first):
        return None
    if _only_helps(body):
        return Subject(who, subjects_own(body))
    is_done_to_it = isinstance(first, PlaceIn | KnockBack)
    return Subject(who, May(body) if who in (X, HE) or is_done_to_it else TheyMay(body, decider=who))


@rule(
    "statement",
    f"you (may | can) [also] {_ADVERB} [choose to] [instead $instead] [choose to] <body:sequence>",
)
def you_may(body: Verb, instead: bool = False) -> Verb:
    return May(Instead(body) if instead else body)


same(
    "statement",
    "you must <sequence>",
    "<sequence>",
    "(then | also | immediately | additionally) [,] <statement>",
)


# Replacing


@rule(
    "simple",
    "<body:simple> instead [of ([dealing] normal | dealing) damage $normal | of being ko'd | of"
    " the normal effect]",
)
@rule(
    "statement",
    "instead [of ([dealing] normal | dealing) damage $normal | of being ko'd | of (the | its) normal"
    " effect | of removing a [action] token normally] [,] <body:statement>",
)
def instead(body: Verb, normal: bool = False) -> Verb:
    of = "normal damage" if normal else ""
    if isinstance(body, Subject) and isinstance(body.body, May):
        return replace(body, body=instead(body.body, normal))
    if isinstance(body, May):  # one who declines keeps the normal effect
        return replace(body, verb=Instead(body.verb, of))
    return Instead(body, of)


@rule("statement", "(otherwise | if not) [,] <body:statement>")
def otherwise(body: Verb) -> Verb:
    return Otherwise(body)


same("statement", "in addition to (the | its) normal effect [,] <statement>")


same("simple", "<simple> in addition to (the | its) normal (effect | damage)")


# Coordination

_FOR_ONE_ACTION = ("move:", "target:", Key.PENETRATES.value)


def _first(body: Verb) -> Verb:
    return body.verbs[0] if isinstance(body, Steps) and body.verbs else body


def _subjects(body: Verb) -> set[Selector]:
    found = {each.who for each in find(body, Subject)} | {each.who for each in find(body, Standing)}
    return {X if each == HE else each for each in found} | ({X} if found == {DOER} else set())


def _may_share_a_count(first: Verb, last: Verb) -> bool:
    """In "modifies attack +1 and has a further target for each token" the count may be for both."""
    amounts = [[each.amount for each in find(part, Adjust) if each.how is How.ADD] for part in (first, last)]
    is_fixed = bool(amounts[0]) and all(isinstance(each, int) for each in amounts[0])
    is_counted = contains(tuple(amounts[1]), Count, Measure)
    return is_standing(first) and is_fixed and is_counted and not contains(last, Subject, Strike)


def _offers_an_action(first: Verb) -> bool:
    body = first.body if isinstance(first, Subject) else None
    return isinstance(body, Standing) and any(each.ability in ACTIONS for each in find(body, Grant))


def _are_alike(one: Condition, another: Condition) -> bool:
    """Two cases of one question. Otherwise the second may be asked only where the first holds."""

    def asks(condition: Condition) -> tuple[type, ...]:
        if isinstance(condition, Not):
            return asks(condition.part)
        return (Is, type(condition.what)) if isinstance(condition, Is) else (type(condition),)

    return asks(one) == asks(another)


same("sequence", "<simple>", "<simple> as well")


@rule(
    "sequence",
    "<first:simple> (, $loose | [,] and [,] | [,] [and] then $then | [,] but $but) <rest:statement>",
)
def joined(
    first: Verb, rest: Verb, then: bool = False, but: bool = False, loose: bool = False
) -> Verb | None:
    following = _first(rest)
    if isinstance(following, On | Costed | Otherwise) or (
        isinstance(first, Subject) and isinstance(first.body, On)
    ):
        return None
    if (
        loose
        and not isinstance(rest, Steps | AfterResolutions)
        and not isinstance(first, ChoosePower | Choose)
    ):
        return None  # a comma alone joins only the members of a longer list
    if but and not (is_standing(first) and is_standing(following)):
        return None
    if (
        but
        and Adjacent(X) in find(tuple(find(first, While)), Adjacent)
        and getattr(following, "who", None) == THEY
    ):
        return None  # "from X" may be said of both
    if (
        but
        and any(each.ability in STANDARD_POWERS for each in find(first, Grant))
        and not contains(following, Cant, Deny)
    ):
        return None  # it changes the power, and holds only while that is used
    if isinstance(first, SoLongAs) and not is_standing(first) and not then:
        return None  # the condition may be for what follows too
    tail = rest.verbs[-1] if isinstance(rest, Steps) else rest
    if _may_share_a_count(first, tail):
        return None
    if is_standing(first) and not find(first, Timed) and not then:
        if isinstance(tail, Timed) and tail.trailing and is_standing(rest):
            if Reference("dealer") in _subjects(first):
                return in_order(first, rest)  # "the damage dealt" is that of the attack under way
            is_improved = any(each.ability.startswith(_FOR_ONE_ACTION) for each in find(first, Grant))
            if (is_improved or find(first, Adjust)) and _subjects(rest) - _subjects(first) - {DOER}:
                return None  # said of another figure, the time may be that one's alone
            first = replace(tail, body=first)
        elif (
            isinstance(tail, SoLongAs) and not find(first, SoLongAs) and not find(tail.condition, UsingPower)
        ):
            return None  # the condition may be for both
    if (
        isinstance(tail, Trailing)
        and not then
        and not isinstance(first, AfterResolutions)
        and not is_standing(first)
    ):
        first = Trailing(first)
    if not then and _offers_an_action(first) and isinstance(rest, Strike) and rest.who == DOER:
        rest = May(rest)  # one "may" is for both
    if isinstance(first, Trailing):
        return Trailing(in_order(first.verb, rest.verb if isinstance(rest, Trailing) else rest))
    return in_order(
        first,
        Subject(X, rest) if then and isinstance(first, Subject) and isinstance(first.body, Deal) else rest,
    )


@rule("sequence", "<first:simple> [,] <_:and_does> <rest:simple>", cost=-1)
def and_its_own(first: Verb, rest: Verb) -> Verb | None:
    own = subjects_own(rest)
    return joined(first, own) if isinstance(first, Subject) and own != rest else None


@rule("sequence", "<price:simple> to <rest:statement>")
def paying(price: Verb, rest: Verb) -> Verb | None:
    if isinstance(price, GiveToken) and price.who not in (X, HE, DOER) and DOER in walk(rest):
        return None  # it may be the one given the token that does the rest
    return (
        in_order(price, If(DID_SO, rest))
        if isinstance(price, RemoveNamedToken | RemoveToken | Deal | GiveToken | GiveNamedToken)
        else None
    )


# Sentences


@rule("sentence", "(<body:statement> | <body:bare> | <body:protection>) [, | ;]")
def sentence(body: Verb) -> Sentence:
    return (body,)


@rule("sentence", "(<first:statement> | <first:bare>) <second:protection>", cost=1)
def then_protection(first: Verb, second: Verb) -> Sentence:
    return first, second


@rule("sentence", "but only <condition:meanwhile>")
def restricts(condition: Condition) -> Sentence:
    return (Restricts(condition),)


@rule("sentence", "(<first:statement> | <first:bare>) ; [and] <rest:sentence>")
def two_sentences(first: Verb, rest: Sentence) -> Sentence:
    return (first, *rest)


@rule("sentence", "(<first:statement> | <first:bare>) ([,] and [,] | , [but] | but) <rest:sentence>", cost=1)
def side_by_side(first: Verb, rest: Sentence) -> Sentence | None:
    """Only where the second cannot be within the first."""
    second = rest[0]
    is_table = is_about_a_roll(second) and any(map(is_about_a_roll, find(first, If)))
    is_rider = (
        isinstance(second, On)
        and is_standing(first)
        and not isinstance(first, If | Timed)
        and not find(first, Retweaked)
    )
    is_parallel = (
        isinstance(first, If)
        and isinstance(second, If)
        and is_standing(first.then)
        and is_standing(second.then)
        and _are_alike(first.condition, second.condition)
    )
    return (first, *rest) if is_table or is_rider or is_parallel or isinstance(second, Otherwise) else None


same("opening", "[<_:limit> [,]] ((when | the first time) <occasions> | <occasions:time>) ,")


@rule("statement", "(choose | chose) <noun> to <body:sequence>")
def chosen_to(noun: Noun, body: Verb) -> Verb | None:
    choice = choose(noun)
    return in_order(choice, Subject(THAT, body)) if choice and is_standing(body) else None


@rule("statement", "you may choose (that | to has) <body:sequence>")
def you_may_choose_that(body: Verb) -> Verb | None:
    return May(body) if isinstance(_first(body), Subject | Standing | Timed) else None


@rule("sequence", "<first:simple> [,] and (may | can) [also | immediately | then] <body:predicate>", cost=1)
def and_may(first: Verb, body: Verb) -> Verb | None:
    return None if is_standing(body) or not isinstance(first, Subject) else in_order(first, May(body))


@rule("sequence", "<first:simple> and <body:participle>", cost=1)
def and_undergoes(first: Verb, body: Verb) -> Verb | None:
    """The second "is" of "is dealt 1 damage and given a token" is left out."""
    return in_order(first, body) if isinstance(first, Subject) and not is_standing(first) else None


@rule("sentence", "stop (: | -) <rest:sentence>")
def stop_and(rest: Sentence) -> Sentence:
    return (standing(Grant(Key.STOP.value)), *rest)


@rule("sentence", "(<first:simple> | <first:bare> | <first:protection>) (, | [,] and) <second:protection>")
def and_protection(first: Verb, second: Verb) -> Sentence | None:
    return (first, second) if is_standing(first) or isinstance(first, Protects) else None


@rule("sequence", "<first:simple> (: | ;) <rest:statement>", cost=2)
def rolled_and(first: Verb, rest: Verb) -> Verb | None:
    return in_order(first, rest) if isinstance(first, RollDice) and is_about_a_roll(rest) else None


@rule(
    "statement",
    "<who:object> may <first:simple> [,] and (may | can) [also | immediately | then] <second:sequence>",
    cost=-1,
)
def may_and_may(who: Selector, first: Verb, second: Verb) -> Verb | None:
    """Each is optional by itself."""
    if is_standing(first) or is_standing(second) or contains((first, second), Subject, Picked):
        return None
    return Subject(who, in_order(May(first), May(second)))


@rule("simple", "<who:object> instead <body:predicate>", cost=1)
def instead_does(who: Selector, body: Verb) -> Verb:
    return Instead(with_subject(who, body))


@rule("sequence", "<first:bare> (, | [,] and) <rest:statement>", cost=3)
def list_and(first: Verb, rest: Verb) -> Verb | None:
    """A bare list of abilities, and then words with a verb."""
    following = _first(rest)
    is_more_of_the_list = isinstance(following, Standing) and contains(following, Grant)
    if is_more_of_the_list or contains(following, Narrows, Retweaked, ForPower, If, SoLongAs):
        return None
    return joined(Subject(X, first), rest)


@rule("sequence", "<first:modifier> (, | [,] and) <rest:bare>", cost=3)
def and_a_list(first: Verb, rest: Verb) -> Verb | None:
    return joined(first, rest) if contains(rest, Grant) and not find(first, Reference)[1:] else None


@rule("simple", "<group> <body:predicate>", cost=4)
def with_a_stray_singular(group: Group, body: Verb) -> Verb | None:
    """As in "adjacent friendly character can use Toughness"."""
    is_for_all = not group.plural and {FRIEND, FOE} & set(group.filters) and is_standing(body)
    return with_subject(group.selector, body) if is_for_all else None


@rule("simple", "<body:simple> as a free action", cost=3)
def at_no_cost(body: Verb) -> Verb | None:
    """What an effect does takes no action in any case."""
    done = body.body if isinstance(body, Subject) else body
    return body if isinstance(done, Heal | RollDice | PlaceIn | RemoveToken | GiveToken | Deal) else None


@rule("simple", "any <group> [also] <body:predicate>", cost=-1)
def any_of_them(group: Group, body: Verb) -> Verb | None:
    """As a subject, "any characters" are all of them and no choice."""
    return with_subject(group.selector, body) if group.plural else None


@rule("simple", "they (can all | all can) use <effects:any_grants>", cost=-1)
def they_all(effects: tuple[Effect, ...]) -> Verb:
    return Subject(Reference("all"), standing(*effects))
