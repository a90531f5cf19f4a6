"""Actions, moves and action tokens."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.syntax import Bounds, Deed, Occasion, X, both_of, compared, narrowed
from clixhall.effects.amounts import Count, Half, Number
from clixhall.effects.areas import Inside, NextTo
from clixhall.effects.conditions import Is
from clixhall.effects.measures import Compare, Has, Measure
from clixhall.effects.qualities import Near, TakingAction
from clixhall.effects.selectors import OTHER, SUBJECT, Adjacent, Named
from clixhall.engine.nodes import Condition, Selector
from clixhall.engine.terms import Cost, Moment


@rule("undergone", "given a <costs:action_kinds> action")
@rule("deed", "(take | resolve $resolved | complete $resolved) a <costs:action_kinds> action")
def given_action(costs: tuple[Cost, ...], resolved: bool = False) -> Deed:
    return Deed(
        Moment.ACTION_ENDS,
        (Is(SUBJECT, TakingAction(costs)),),
        None if resolved else TakingAction(costs),
        afterwards=resolved,
    )


@rule("deed", "moves [<tests:how_far>]")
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
    },
)


@rule("how_far", "<first:how_far> [and] [only] (in | along) a (direct | straight) (line | path)")
def and_straight(first: tuple[Condition, ...]) -> tuple[Condition, ...]:
    return (*first, Compare(Number("straight"), "=", 1))


@rule("deed", "(begin $begins | end) a [<costs:action_kinds>] action <test:places>")
def acts_from(test: Selector, costs: tuple[Cost, ...] = (), begins: bool = False) -> Deed:
    return Deed(
        Moment.ACTION_BEGINS if begins else Moment.ACTION_ENDS,
        (Is(SUBJECT, both_of(test, *([TakingAction(costs)] if costs else []))),),
    )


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
        "clear [[<_:own> | 1 or more] action token | token]": Deed(Moment.CLEARS),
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
