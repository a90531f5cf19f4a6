"""Statements: subjects, coordination, and the conditions, triggers, costs, limits and times round them."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.commands import choose
from clixhall.cardtext.grammar.events import Means, state_of
from clixhall.cardtext.syntax import (
    DID_SO,
    DOER,
    HE,
    PRONOUNS,
    THAT,
    Bounds,
    Costed,
    Deed,
    ForAll,
    Instead,
    Limited,
    Noun,
    Occasion,
    On,
    Otherwise,
    Protects,
    Quoted,
    Reference,
    Restricts,
    SoLongAs,
    Standing,
    Strike,
    Subject,
    Timed,
    Trailing,
    Unique,
    X,
    can_last,
    compared,
    in_order,
    is_standing,
    standing,
)
from clixhall.effects.amounts import Number, Times
from clixhall.effects.choices import ChoosePower, OneOf
from clixhall.effects.combat import FollowUp
from clixhall.effects.conditions import Is, Not, YourTurn
from clixhall.effects.counters import GiveNamedToken, RemoveNamedToken
from clixhall.effects.flow import NOTHING_MORE, AfterResolutions, Choose, If, May, RollDice, Steps
from clixhall.effects.qualities import UsingPower
from clixhall.effects.trees import contains, find, walk
from clixhall.effects.verbs import Deal, GiveToken, RemoveToken
from clixhall.engine.hooks import Adjust, Cant, Deny, Grant
from clixhall.engine.nodes import Condition, Limit, Selector, Verb
from clixhall.engine.terms import Cost, How, Key, Moment
from clixhall.model.powers import STANDARD_POWERS

Sentence = tuple[Verb, ...]
_ADVERB = "[also | immediately | then | each ~ | both ~ | all]"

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


def _own(body: Verb) -> Verb:
    """After a subject, "their" and "its" are the subject's."""
    return replace(body, who=DOER) if isinstance(body, Standing) and body.who in PRONOUNS else body


@rule("simple", f"<who:object> {_ADVERB} <body:predicate>")
def with_subject(who: Selector, body: Verb) -> Verb:
    return Subject(who, _own(body))


same("simple", f"{_ADVERB} (<command> | <predicate>)")


@rule(
    "statement", f"<who:object> (may | can) [also] {_ADVERB} [choose to] [instead $instead] <body:sequence>"
)
def subject_may(who: Selector, body: Verb, instead: bool = False) -> Verb | None:
    body = Instead(body) if instead else body
    first = body.verbs[0] if isinstance(body, Steps) else body
    if isinstance(first, Subject):
        return None
    return Subject(who, _own(body) if _only_helps(body) else May(body))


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

# Times

phrases(
    "duration",
    {
        (
            "[for] (this | that | the) turn | (for the (rest | remainder) of | until [the] end of"
            " | during) (the | this | that | your) turn | until end of turn"
        ): "turn",
        "until [the beginning of] (your | <_:xs>) next turn": "next_turn",
        "until the end of your next turn": "end_of_next_turn",
        "until the end of (their | its | that character 's) next turn": "end_of_their_turn",
        "this game | for this game": "game",
        "(for | during) (that | this) (move | movement)": "action",
        (
            "(for | during) (this | that | the) attack | this attack | until"
            " the attack (is resolved | resolve)"
        ): "attack",
        (
            "(for | during) (this | that | the) action | (this | that) action | until [the]"
            " (actions | action) (resolve | is resolved)"
        ): "action",
        (
            "until (you | <_:x>) (choose | chose) again | until (this power is"
            " used | <_:x> use this power) again"
        ): "again",
        "while <_:x> is on the map": "on_map",
    },
)
_EVEN_IF = (
    "[[,] even if this [power | ability | trait] is (lost | countered or lost | lost or countered) $outlasts]"
)


@rule("simple", f"<body:simple> [,] <until:duration> {_EVEN_IF}")
def lasting(body: Verb, until: str, outlasts: bool = False) -> Verb | None:
    if is_a_free_action(body) and getattr(body, "who", None) == DOER and until == "turn":
        body = standing(Quoted((Costed((Cost.FREE,), body),)))
    return Timed(until, body, trailing=True, outlasts=outlasts) if can_last(body) else None


@rule("statement", f"<until:duration> {_EVEN_IF} [, | :] (<body:statement> | <body:bare>)")
def for_a_time(until: str, body: Verb, outlasts: bool = False) -> Verb:
    return Timed(until, body, outlasts=outlasts)


@rule("statement", "[immediately] after resolutions [,] <body:statement>")
def afterwards(body: Verb) -> Verb:
    return AfterResolutions(body)


@rule("simple", "<body:simple> [,] [immediately] after resolutions")
def afterwards_trailing(body: Verb) -> Verb:
    return Trailing(body)


# Replacing


@rule("simple", "<body:simple> instead [of normal damage $normal | of being ko'd | of the normal effect]")
@rule(
    "statement",
    "instead [of [dealing] normal damage $normal | of being ko'd | of (the | its) normal"
    " effect | of removing a [action] token normally] [,] <body:statement>",
)
def instead(body: Verb, normal: bool = False) -> Verb:
    if isinstance(body, May) and not normal:  # one who declines keeps the normal effect
        return replace(body, verb=Instead(body.verb))
    return Instead(body, "normal damage" if normal else "")


@rule("statement", "(otherwise | if not) [,] <body:statement>")
def otherwise(body: Verb) -> Verb:
    return Otherwise(body)


same("statement", "in addition to (the | its) normal effect [,] <statement>")
same("simple", "<simple> in addition to (the | its) normal (effect | damage)")

# Coordination


def _first(body: Verb) -> Verb:
    return body.verbs[0] if isinstance(body, Steps) and body.verbs else body


def _subjects(body: Verb) -> set[Selector]:
    found = {each.who for each in find(body, Subject)} | {each.who for each in find(body, Standing)}
    return {X if each == HE else each for each in found} | ({X} if found == {DOER} else set())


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
        and any(each.ability in STANDARD_POWERS for each in find(first, Grant))
        and not contains(following, Cant, Deny)
    ):
        return None  # it changes the power, and holds only while that is used
    tail = rest.verbs[-1] if isinstance(rest, Steps) else rest
    if is_standing(first) and not find(first, Timed) and not then:
        if isinstance(tail, Timed) and tail.trailing and is_standing(rest):
            if find(first, Adjust) and _subjects(rest) - _subjects(first) - {DOER}:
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
    if isinstance(first, Trailing):
        return Trailing(in_order(first.verb, rest.verb if isinstance(rest, Trailing) else rest))
    return in_order(
        first,
        Subject(X, rest) if then and isinstance(first, Subject) and isinstance(first.body, Deal) else rest,
    )


@rule("sequence", "<price:simple> to <rest:statement>")
def paying(price: Verb, rest: Verb) -> Verb | None:
    return (
        in_order(price, If(DID_SO, rest))
        if isinstance(price, RemoveNamedToken | RemoveToken | Deal | GiveToken | GiveNamedToken)
        else None
    )


# Conditions


@rule("simple", "<body:simple> [,] [but only $only] <condition:meanwhile>")
def so_long_as(body: Verb, condition: Condition, only: bool = False) -> Verb | None:
    if only and any(isinstance(node, Grant) for node in walk(body)):
        return None  # a limit on a grant is read with its list
    if any(
        each.changes.during or each.changes.succeeds_on or each.changes.range for each in find(body, Grant)
    ):
        return None  # the condition may be on the change alone
    return SoLongAs(body, condition)


@rule("bare", "<body:bare> [,] [but only $only] <condition:meanwhile>")
def bare_provided(body: Verb, condition: Condition, only: bool = False) -> Verb | None:
    return so_long_as(body, condition, only)


@rule("simple", "<body:simple> [,] while <condition:conditions>", cost=-1)
def lasting_while(body: Verb, condition: Condition) -> Verb | None:
    """Unlike "if", this is tested for as long as the effect lasts."""
    return replace(body, body=SoLongAs(body.body, condition)) if isinstance(body, Timed) else None


@rule("bare", "<body:bare> <until:duration>")
def bare_lasting(body: Verb, until: str) -> Verb:
    return Timed(until, body, trailing=True)


def _is_about_a_roll(body: Verb) -> bool:
    return isinstance(body, If) and Number("roll") in walk(body.condition)


@rule(
    "statement",
    "(if | when | while | unless $negative) <condition:conditions> (, | :)"
    " [then] (<body:statement> | <body:bare> ~)",
    "(<condition:outcome> | <condition:during>) [, | :] <body:statement>",
)
def conditional(condition: Condition, body: Verb, negative: bool = False) -> Verb | None:
    if isinstance(body, Steps) and any(
        isinstance(each, If) and not _refers_back(each) for each in body.verbs[1:]
    ):
        return None  # a later condition may be within this one or beside it
    return If(Not(condition) if negative else condition, body)


def _refers_back(statement: If) -> bool:
    return statement.condition == DID_SO or any(node in PRONOUNS[1:] for node in walk(statement.condition))


@rule("statement", "[a] <bounds> (: | - | , ~ ~) (<body:statement> | <body:bare>)")
def table_row(bounds: Bounds, body: Verb) -> Verb | None:
    if _is_about_a_roll(body):
        return None
    return conditional(compared(Number("roll"), bounds), body)


@rule("statement", "when you do [so] [,] <body:statement>")
def when_you_do(body: Verb) -> Verb:
    return If(DID_SO, body)


# Triggers


@rule(
    "statement",
    "(when | if $by_if | after $after) <occasions> , <body:statement>",
    "<occasions:time> [,] <body:statement>",
)
def triggered(occasions: tuple[Occasion, ...], body: Verb, by_if: bool = False, after: bool = False) -> Verb:
    return On(
        occasions, AfterResolutions(body) if after and not isinstance(body, AfterResolutions) else body, by_if
    )


@rule(
    "statement",
    "[opposing] characters [that is] (hit $hit | damaged) by (<_:x> | <means:attack>) <body:sequence>",
)
def those_hit(body: Verb, means: Means | None = None, hit: bool = False) -> Verb | None:
    if means and means.by not in (X, HE):
        return None
    deed = Deed(Moment.HITS if hit else Moment.DAMAGES, replace(means, by=None).of_attack() if means else ())
    return On((Occasion(X, deed),), Subject(Reference("hit" if hit else "damaged"), _own(body)))


@rule("statement", "when <occasions> <until:duration> , <body:statement>")
def triggered_for_a_time(occasions: tuple[Occasion, ...], until: str, body: Verb) -> Verb:
    return Timed(until, On(occasions, body))


@rule("statement", "(when | while | if) <deed:ongoing> , <body:statement>")
def in_the_course_of(deed: Deed, body: Verb) -> Verb | None:
    """With no subject of its own, it is about the statement's."""
    if is_standing(body) and not find(body, Timed):
        return SoLongAs(body, Is(DOER, deed.state)) if deed.state else None
    return On((Occasion(X, deed),), body)


@rule("statement", "(when | while | if) <test:places> , <body:statement>")
def while_placed(test: object, body: Verb) -> Verb | None:
    return SoLongAs(body, Is(DOER, test)) if is_standing(body) else None  # type: ignore[arg-type]


@rule(
    "statement",
    "while <occasions> , <body:statement>",
    "(when | while | if) <who:anyone> is <deed:ongoing> , <body:statement> ~",
)
def during(
    body: Verb, occasions: tuple[Occasion, ...] = (), who: Selector = X, deed: Deed | None = None
) -> Verb | None:
    return On((Occasion(who, deed),) if deed else occasions, body) if is_standing(body) else None


@rule("statement", "<body:simple> [,] (when <occasions> | <occasions:time>)")
def triggered_trailing(body: Verb, occasions: tuple[Occasion, ...]) -> Verb | None:
    is_state = state_of(tuple(each.deed for each in occasions)) is not None
    return None if is_standing(body) and is_state else On(occasions, body)


# Limits

_SHARED = "[,] for all [friendly] characters (with | that can use) this (trait | power | effect | ability)"
phrases("per", {"(per | each | a) turn | during your turn ~": "turn", "(per | each | a) game": "game"})


@rule("limit", f"(once | twice $twice | [up to] <times:number> times) <per> [{_SHARED} $shared]")
def limit(per: str, times: int = 1, twice: bool = False, shared: bool = False) -> Limit:
    return Limit(2 if twice else times, per, for_side=shared)


@rule("statement", f"{_SHARED} [,] (<body:statement> | <body:bare>)")
def for_all(body: Verb) -> Verb:
    if isinstance(body, Limited):
        return replace(body, limit=replace(body.limit, for_side=True))
    return Unique(body) if is_standing(body) else ForAll(body)


@rule("statement", "<limit> [,] (<body:statement> | <body:bare>)")
@rule("simple", "<body:simple> [,] <limit> ~")
def limited(limit: Limit, body: Verb) -> Verb | None:
    return None if isinstance(body, ForAll) else Limited(limit, body)


@rule(
    "statement",
    f"once during (your | (a | your | each) opponent 's $theirs) turn"
    f" [{_SHARED} $shared] [,] <body:statement>",
)
def once_in_a_turn(body: Verb, theirs: bool = False, shared: bool = False) -> Verb:
    return If(Not(YourTurn(X)) if theirs else YourTurn(X), Limited(Limit(for_side=shared), body))


@rule("statement", f"once per attack [{_SHARED} $shared] [,] <body:statement>")
def once_an_attack(body: Verb, shared: bool = False) -> Verb | None:
    once_anyway = (Moment.ATTACKS, Moment.HITS, Moment.MISSES, Moment.DAMAGES)
    fits = isinstance(body, On) and all(
        each.deed.moment in once_anyway or each.who == X for each in body.occasions
    )
    return (ForAll(body) if shared else body) if fits else None


@rule(
    "first_in",
    "(each | per | this | in a | in each | during a | during the | in the) (turn $per=turn | game $per=game)",
)
def first_in(per: str) -> str:
    return per


@rule(
    "statement",
    "the first time ([<per:first_in>] [that] <occasions> | <occasions> <per:first_in>) , <body:statement>",
)
def the_first_time(occasions: tuple[Occasion, ...], body: Verb, per: str = "game") -> Verb:
    return On(tuple(replace(each, deed=replace(each.deed, once=per)) for each in occasions), body)


@rule("statement", "unique modifier [- | :] (<body:statement> | <body:bare>)")
def unique(body: Verb) -> Verb:
    return Unique(body)


# Costs

phrases(
    "cost",
    {
        "free": (Cost.FREE,),
        "power": (Cost.POWER,),
        "double power": (Cost.DOUBLE_POWER,),
        "move": (Cost.MOVE,),
        "close": (Cost.CLOSE,),
        "range": (Cost.RANGE,),
        "close (/ | or) range | range (/ | or) close": (Cost.CLOSE, Cost.RANGE),
    },
)


@rule("statement", "<costs:cost> : (<body:statement> | <body:bare>)")
def costed(costs: tuple[Cost, ...], body: Verb) -> Verb:
    return Costed(costs, body)


@rule(
    "statement",
    "[you (may | can)] give (<_:x> | it ~) a <costs:cost> action [that deal no pushing"
    " damage $gentle] [<condition:meanwhile>] [<limit>]"
    " [([,] and [,] | to | , | ; | : | [,] [and] then) <body:statement>]",
    "as a free action [,] <body:statement>",
)
def given(
    costs: tuple[Cost, ...] = (Cost.FREE,),
    body: Verb = NOTHING_MORE,
    condition: Condition | None = None,
    limit: Limit | None = None,
    gentle: bool = False,
) -> Verb:
    action: Verb = Costed(costs, body, given=True, gentle=gentle)
    action = Limited(limit, action) if limit else action
    return If(condition, action) if condition else action


@rule("predicate", '(has | gain | can use) [: | , ~] " <sentence> "')
def quoted(sentence: Sentence) -> Verb:
    return standing(Quoted(sentence))


# Choices

same("option", "[*] (<statement> | <bare>)")


@rule(
    "options",
    "<first:option> [, | ;] (or | * ~) [,] <last:option>",
    "<some:options> [, | ;] (or | * ~) [,] <last:option>",
)
def options(last: Verb, first: Verb | None = None, some: Sentence = ()) -> Sentence:
    return (*some, *([first] if first else []), last)


@rule(
    "statement",
    "[you may $may] (choose | chose) (1 [of the following] [effect] [to (last |"
    " use) <until:duration>] | ) (: | , ~) <options>",
)
def one_of(options: Sentence, until: str = "", may: bool = False) -> Verb:
    choice = OneOf(tuple(Timed(until, each) if until else each for each in options))
    return May(choice) if may else choice


@rule("sequence", "[either [:]] <first:simple> [, | ;] or <second:simple>")
def either(first: Verb, second: Verb) -> Verb | None:
    return (
        None
        if isinstance(first, Subject)
        or any(is_standing(each) and not find(each, Timed) for each in (first, second))
        else OneOf((first, second))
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
    is_table = _is_about_a_roll(second) and any(map(_is_about_a_roll, find(first, If)))
    is_rider = isinstance(second, On) and isinstance(first, Subject | Standing) and is_standing(first)
    is_parallel = (
        isinstance(first, If)
        and isinstance(second, If)
        and is_standing(first.then)
        and is_standing(second.then)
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
    return in_order(first, rest) if isinstance(first, RollDice) and _is_about_a_roll(rest) else None
