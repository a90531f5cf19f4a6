"""Actions, moves and action tokens."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.events.joining import while_so
from clixhall.cardtext.syntax import Bounds, Deed, Occasion, On, X, both_of, compared, narrowed
from clixhall.effects.amounts import Count, Half, Number
from clixhall.effects.areas import Inside, NextTo
from clixhall.effects.conditions import Is
from clixhall.effects.history import BeganAction
from clixhall.effects.measures import Compare, Has, Measure
from clixhall.effects.qualities import Near, TakingAction
from clixhall.effects.selectors import OTHER, SUBJECT, Adjacent, Named
from clixhall.engine.nodes import Condition, Selector, Verb
from clixhall.engine.terms import Cost, Moment


@rule("undergone", "given a <costs:action_kinds> action")
@rule("deed", "(take | resolve $resolved | complete $resolved) a <costs:action_kinds> action")
def given_action(costs: tuple[Cost, ...], resolved: bool = False) -> Deed:
    return Deed(
        Moment.ACTION_ENDS if resolved else Moment.ACTION_BEGINS,
        (Is(SUBJECT, TakingAction(costs)),),
        None if resolved else TakingAction(costs),
        afterwards=resolved,
    )


@rule("deed", "(moves | move ~) [<tests:how_far>]")
def moves(tests: tuple[Condition, ...] = ()) -> Deed:
    return Deed(Moment.MOVED, tests)


@rule("how_far", "<bounds> square", "<number> square or (less $op=less | more)")
def how_far(bounds: Bounds = (), number: int = 0, op: str = "") -> tuple[Condition, ...]:
    return (compared(Number("squares"), bounds or (("<=" if op else ">=", number),)),)


phrases(
    "how_far",
    {
        "[only] (in | along) a (direct | straight) (line | path)": (Compare(Number("straight"), "=", 1),),
        "half [of] <_:own> speed [value] or less | (up to | no more than) half [of] <_:own> speed [value]": (
            Compare(Number("squares"), "<=", Half(Measure(X, "speed"))),
        ),
        "more than half [of] <_:own> speed [value]": (
            Compare(Number("squares"), ">", Half(Measure(X, "speed"))),
        ),
    },
)


@rule("how_far", "<first:how_far> [and] [only] (in | along) a (direct | straight) (line | path)")
def and_straight(first: tuple[Condition, ...]) -> tuple[Condition, ...]:
    return (*first, Compare(Number("straight"), "=", 1))


@rule("deed", "(begin $begins | end) a [<costs:action_kinds>] action <test:places>")
def acts_from(test: Selector, costs: tuple[Cost, ...] = (), begins: bool = False) -> Deed:
    kind = (TakingAction(costs),) if costs else ()
    state = both_of(BeganAction(test), *kind) if begins else None
    return Deed(
        Moment.ACTION_BEGINS if begins else Moment.ACTION_ENDS, (Is(SUBJECT, both_of(test, *kind)),), state
    )


@rule(
    "deed",
    "begin (a | <_:own>) (move | movement) <test:places>",
    "begin (moving | movement) [while] <test:places>",
)
def moves_from(test: Selector) -> Deed:
    """What stands meanwhile has to be known before the route is chosen."""
    return Deed(Moment.WOULD_MOVE, (Is(SUBJECT, test),), BeganAction(test))


@rule("deed", "is given a <costs:action_kinds> action <test:place>", cost=1)
def given_action_at(costs: tuple[Cost, ...], test: Selector) -> Deed | None:
    return acts_from(test, costs, begins=True) if isinstance(test, Adjacent | Inside | Near) else None


@rule(
    "deed",
    "(resolve | complete | end) a <costs:action_kinds> action (in which"
    " (<_:x> | it) | and [has]) (moved | moves)"
    " <tests:how_far>",
)
def resolves_a_move(costs: tuple[Cost, ...], tests: tuple[Condition, ...]) -> Deed:
    return Deed(Moment.MOVED, (Is(SUBJECT, TakingAction(costs)), *tests), afterwards=True)


_OWN_ACTION = "(due to | during | with) <_:own> action"


@rule("full_deed", f"<deed:full_deed> (during a <costs:action_kinds> action | {_OWN_ACTION})")
def in_an_action(deed: Deed, costs: tuple[Cost, ...] = tuple(Cost)) -> Deed | None:
    is_its_own = deed.moment in (Moment.MOVED, Moment.BREAKS_AWAY, Moment.USES, Moment.HITS, Moment.ATTACKS)
    return while_so(deed, TakingAction(costs)) if is_its_own else None


@rule("deed", "end (<_:own> | a) (move | movement)", "(finishes | complete) (a | <_:own>) (move | movement)")
def ends_a_move() -> Deed:
    return moves()


@rule("undergone", "(carried $carried | knocked back) by <by:anyone>")
def moved_by(by: Selector, carried: bool = False) -> Deed:
    return Deed(Moment.CARRIED if carried else Moment.KNOCKED_BACK, (Is(OTHER, by),), about=OTHER)


@rule("deed", "end (a | <_:own>) (move | movement) <test:places>", "moves <test:place> ~")
def ends_move(test: Selector) -> Deed | None:
    return (
        Deed(Moment.MOVED, (Is(SUBJECT, test),))
        if isinstance(test, Adjacent | Inside | Near | NextTo)
        else None
    )


@rule("deed", "([successfully] break away | fail to break away $fails) from <whom:anyone>")
def breaks_from(whom: Selector, fails: bool = False) -> Deed:
    return Deed(Moment.FAILS_TO_BREAK_AWAY if fails else Moment.BREAKS_AWAY, (Is(OTHER, whom),))


@rule("deeds", "begin or end a [<costs:action_kinds>] action <test:places>")
def acts_from_or_to(test: Selector, costs: tuple[Cost, ...] = ()) -> tuple[Deed, ...]:
    return acts_from(test, costs, begins=True), acts_from(test, costs)


@rule("deed", "moves through <whom:anyone>")
def moves_through(whom: Selector) -> Deed:
    passed = Named("passed")
    return Deed(Moment.MOVED, (Is(passed, whom),), about=narrowed(passed, whom))


@rule("deed", "carry [<whom:anyone>]", "use the carry ability")
def carries(whom: Selector | None = None) -> Deed:
    carried = Named("carried")
    who = narrowed(carried, whom) if whom else carried
    return Deed(Moment.MOVED, (Compare(Count(who), ">=", 1),), about=who)


phrases(
    "deed",
    {
        "clear [[<_:own> | 1 or more | 1 +] action token | token]": Deed(Moment.CLEARS),
        "heal": Deed(Moment.HEALED),
        "[successfully] break away": Deed(Moment.BREAKS_AWAY),
        "fail (to break away | a break away [roll])": Deed(Moment.FAILS_TO_BREAK_AWAY),
        "pick up a object": Deed(Moment.PICKS_UP),
        "(start | begin) the game": Deed(Moment.GAME_BEGINS),
    },
)
phrases(
    "undergone",
    {
        "healed": Deed(Moment.HEALED),
        "placed": Deed(Moment.PLACED),
        "moved": Deed(Moment.MOVED),
        "given (1 or more | 1 +) action token": Deed(Moment.GIVEN_TOKEN),
        "carried": Deed(Moment.CARRIED),
        "knocked back": Deed(Moment.KNOCKED_BACK),
        "given a action token": Deed(Moment.GIVEN_TOKEN),
        "given (a | <_:own>) second action token": Deed(
            Moment.GIVEN_TOKEN, (Is(SUBJECT, Has("tokens", "=", 2)),)
        ),
    },
)

phrases("undergone", {"given a action": given_action(tuple(Cost))})


@rule("occasions", "<by:anyone> (knock back <who:anyone> | knock <who:anyone> back)")
def knocks_back(by: Selector, who: Selector) -> tuple[Occasion, ...]:
    return (Occasion(who, Deed(Moment.KNOCKED_BACK, (Is(OTHER, by),))),)


@rule("occasions", "a [second $second] action token is (placed on | given to) <who:anyone>")
def token_given(who: Selector, second: bool = False) -> tuple[Occasion, ...]:
    return (Occasion(who, Deed(Moment.GIVEN_TOKEN, (Is(SUBJECT, Has("tokens", "=", 2)),) if second else ())),)


rule("deed", "(get | receive | gain) a [second $second] action token")(
    lambda second=False: token_given(X, second)[0].deed
)


@rule("deed", "clear <number> action token")
def clears(number: int) -> Deed:
    return Deed(Moment.CLEARS, (Is(SUBJECT, Has("tokens cleared", ">=", number)),))


@rule("occasions", "you give <who:anyone> a <costs:action_kinds> action")
def you_give(who: Selector, costs: tuple[Cost, ...]) -> tuple[Occasion, ...]:
    return (Occasion(who, given_action(costs)),)


@rule(
    "statement",
    "after (resolutions of a <costs:action_kinds> action given to <who:anyone>"
    " | a <costs:action_kinds> action (given to <who:anyone> | <who:x> is given) resolve"
    " | 1 of <who:xs> <costs:action_kinds> actions resolve) , <body:statement>",
)
def after_its_action(who: Selector, costs: tuple[Cost, ...], body: Verb) -> Verb:
    return On((Occasion(who, given_action(costs, resolved=True)),), body)


@rule("deed", "end <_:own> turn <test:places>")
def ends_its_turn(test: Selector) -> Deed:
    return Deed(Moment.TURN_ENDS, (Is(SUBJECT, test),))


rule("deed", "use the carry ability to carry <whom:anyone>")(carries)
rule("deed", "end <_:own> <costs:action_kinds> action <test:places>")(acts_from)
