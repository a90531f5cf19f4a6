"""Events: what follows "when". One that takes time is also a state, as in "when attacking"."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.powers import ATTACKING, OPTIONS
from clixhall.cardtext.syntax import (
    DOER,
    FOE,
    HE,
    THE_ATTACKER,
    THE_TARGETS,
    THOSE_DAMAGED,
    THOSE_HIT,
    THOSE_MISSED,
    Bounds,
    Deed,
    Noun,
    Occasion,
    X,
    as_class,
    as_party,
    both_of,
    compared,
    either_of,
    narrowed,
)
from clixhall.effects.amounts import AttackRoll, Count, Half, Number
from clixhall.effects.areas import Inside, NextTo
from clixhall.effects.conditions import (
    DamageIsFromAttack,
    InAttack,
    Is,
    Not,
    Or,
    RolledDoubles,
    WordIs,
    YourTurn,
)
from clixhall.effects.measures import Compare, FacesShowing, Has, Measure
from clixhall.effects.qualities import Critical, Given, Near, Role, TakingAction, UsingPower
from clixhall.effects.selectors import OTHER, SUBJECT, Adjacent, AllOf, Named
from clixhall.effects.trees import find, substitute
from clixhall.engine.nodes import Condition, Selector
from clixhall.engine.terms import AttackKind, Cost, DamageKind, Moment
from clixhall.model.records import Record

FOES = AllOf((FOE,))
DOES, IT_POWER, EITHER_POWER = ("$does",), ("$it",), ("$either",)
"""Stand for the powers just granted, until the sentences are put together."""

phrases("kind", {"close": AttackKind.CLOSE, "range": AttackKind.RANGE})


class Means(Record):
    """By what, or by whom, something was done."""

    is_attack: bool = False
    kind: AttackKind | None = None
    by: Selector | None = None
    powers: tuple[str, ...] = ()

    def of_attack(self) -> tuple[Condition, ...]:
        tests = (
            self.kind and InAttack(self.kind),
            self.by and Is(THE_ATTACKER, self.by),
            self.powers and Is(THE_ATTACKER, UsingPower(self.powers)),
        )
        return tuple(test for test in tests if test)

    def of_damage(self) -> tuple[Condition, ...]:
        tests = (
            self.is_attack and DamageIsFromAttack(),
            self.kind and InAttack(self.kind),
            self.by and Is(OTHER, self.by),
            self.powers and Is(OTHER, UsingPower(self.powers)),
        )
        return tuple(test for test in tests if test)


_ANY_KIND = "(close (or | and | /) range | range (or | and | /) close)"


@rule(
    "attack",
    f"[a [single] | any | all] [<kind> | {_ANY_KIND}] (attack | attacks) [(made by | by | from) <by:anyone>]",
    f"([a | your] (opponent 's | opponents | opponents 's | opposing) $foes |"
    f" <whose>) [<kind> | {_ANY_KIND}] (attack | attacks)",
)
def attack(
    kind: AttackKind | None = None, by: Selector | None = None, whose: Noun | None = None, foes: bool = False
) -> Means | None:
    if whose and not (by := as_class(whose)):
        return None
    return Means(True, kind, FOES if foes else by)


same("means", "<attack>")


@rule("means", "<by:anyone>", "(a | your) opponent | [a] (opposing | opponent 's) effect")
def by_whom(by: Selector = FOES) -> Means:
    return Means(by=by)


@rule("means", "<powers:any_power>")
def by_power(powers: tuple[str, ...]) -> Means:
    return Means(powers=powers)


@rule("any_power", "<power>", "<powers:some_powers> [,] or <power>")
@rule("some_powers", "<power>", "<powers:some_powers> (, | or) <power>")
def any_power(power: str, powers: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*powers, power)


same("used", "[either] <any_power>")
phrases(
    "used",
    {"it | this power ~": IT_POWER, "either [power] | either of (them | these powers) | them": EITHER_POWER},
)


# The attacker's deeds


def _party(noun: Noun | None, part: Selector) -> tuple[tuple[Condition, ...], Selector] | None:
    """The tests that an object puts on those who play a part, and whom it then names."""
    if noun is None:
        return (), part
    test = as_party(noun, part)
    return None if test is None else ((test,), narrowed(part, noun.who))


@rule("with_attack", "(with | during | using | in) <means:attack>")
def with_attack(means: Means) -> tuple[Condition, ...] | None:
    return None if means.by else means.of_attack()


@rule("with_attack", "(with | using) <powers:used>")
def with_power(powers: tuple[str, ...]) -> tuple[Condition, ...]:
    return (Is(THE_ATTACKER, UsingPower(powers)),)


@rule("with_attack", "with a [<kind>] attack roll (of | that is) (<bounds> | doubles)", "with doubles")
def with_roll(kind: AttackKind | None = None, bounds: Bounds = ()) -> tuple[Condition, ...]:
    return (
        *([InAttack(kind)] if kind else []),
        compared(AttackRoll(), bounds) if bounds else RolledDoubles(),
    )


_AGAINST = "(against | targeting | that targets | on) <noun>"


@rule(
    "deed",
    "(attacks | attack) [<noun>] [<tests:with_attack>]",
    "targets <noun> <tests:with_attack>",
    f"make <means:attack> [{_AGAINST}]",
)
@rule("deed", "targets <noun>", cost=1)
@rule(
    "ongoing",
    "attacking [<noun>] [<tests:with_attack>]",
    "targeting <noun> <tests:with_attack>",
    f"making <means:attack> [{_AGAINST}]",
)
@rule("ongoing", "targeting <noun>", cost=1)
def attacks(
    noun: Noun | None = None, tests: tuple[Condition, ...] = (), means: Means | None = None
) -> Deed | None:
    if not (party := _party(noun, THE_TARGETS)) or (means and means.by):
        return None
    tests += (means.of_attack() if means else ()) + party[0]
    return Deed(Moment.ATTACKS, tests, both_of(THE_ATTACKER, *map(Given, tests)), party[1] if noun else None)


@rule(
    "deed",
    "([successfully] (hits | hit ~) | critically hits $critical | misses $miss | hits and"
    " damages $damages) [<noun>] [<tests:with_attack>]",
    "(roll | get | scores | make) a critical hit $critical",
)
def hits(
    noun: Noun | None = None,
    tests: tuple[Condition, ...] = (),
    miss: bool = False,
    critical: bool = False,
    damages: bool = False,
) -> Deed | None:
    moment, part = (
        (Moment.MISSES, THOSE_MISSED)
        if miss
        else (Moment.DAMAGES, THOSE_DAMAGED)
        if damages
        else (Moment.HITS, THOSE_HIT)
    )
    if not (party := _party(noun, part)):
        return None
    if miss and noun is None:
        tests += (Compare(Count(THOSE_HIT), "=", 0),)
    return Deed(
        moment, (*tests, *party[0], *([Critical()] if critical else [])), about=party[1] if noun else None
    )


phrases(
    "deed",
    {
        "misses (a attack | all targets (of | with) a attack)": Deed(
            Moment.MISSES, (Compare(Count(THOSE_HIT), "=", 0),)
        )
    },
)
phrases("with_attack", {"with a critical hit": (Critical(),), "with a attack roll": ()})
phrases("deed", {"critically misses | roll a critical miss": Deed(Moment.MISSES, (Critical(is_hit=False),))})


@rule(
    "deed",
    "(damages | deal damage to) <noun> [<tests:with_attack>]",
    "deal damage (<tests:with_attack> | from a attack $by_attack)",
)
def damages(
    noun: Noun | None = None, tests: tuple[Condition, ...] | None = None, by_attack: bool = False
) -> Deed | None:
    is_attack = by_attack or (tests is not None and not any(isinstance(test, Is) for test in tests))
    if not (party := _party(noun, THOSE_DAMAGED if is_attack else OTHER)):
        return None
    if is_attack:
        return Deed(Moment.DAMAGES, (tests or ()) + party[0], about=party[1] if noun else None)
    if noun is None or noun.how != "a" or noun.count > 1:
        return None
    using = [Is(SUBJECT, test.what) for test in tests or () if isinstance(test, Is)]
    return Deed(Moment.DEALS_DAMAGE, (*using, *party[0]), about=OTHER)


@rule("deed", "ko <whom:anyone> [<tests:with_attack>]")
def kos(whom: Selector, tests: tuple[Condition, ...] | None = None) -> Deed:
    how = () if tests is None else (DamageIsFromAttack(), *tests)
    return Deed(Moment.KOS, (Is(OTHER, whom), *how), about=OTHER)


# The target's deeds

_BY = "(by | with | from | during) <means>"


@rule(
    "undergone",
    f"attacked [{_BY}] $attacked",
    f"targeted {_BY}",
    "the target of <means>",
    "the only target of <means> $alone",
)
def is_attacked(means: Means | None = None, alone: bool = False, attacked: bool = False) -> Deed | None:
    means = means or Means(True)
    if means.powers:
        return (
            Deed(Moment.TARGETED_BY_EFFECT, (WordIs("ability", means.powers),), about=OTHER)
            if set(means.powers) <= {"outwit", "perplex"}
            else None
        )
    if not (means.is_attack or attacked):
        return None
    tests = (*means.of_attack(), *([Compare(Count(THE_TARGETS), "=", 1)] if alone else []))
    return Deed(
        Moment.IS_ATTACKED,
        tests,
        both_of(THE_TARGETS, *map(Given, tests)),
        THE_ATTACKER if means.by else None,
    )


@rule("undergone", f"([successfully] hit | missed $miss) [{_BY}]")
def is_hit(means: Means | None = None, miss: bool = False) -> Deed:
    tests = means.of_attack() if means else ()
    return Deed(
        Moment.IS_MISSED if miss else Moment.IS_HIT, tests, about=THE_ATTACKER if means and means.by else None
    )


@rule("deed", "[successfully] evade [<means:attack>]")
def evades(means: Means | None = None) -> Deed:
    return Deed(Moment.IS_MISSED, (Is(SUBJECT, Role("evaded")), *(means.of_attack() if means else ())))


def _harm(moment: Moment, means: Means | None, *tests: Condition) -> Deed:
    return Deed(
        moment, (*tests, *(means.of_damage() if means else ())), about=OTHER if means and means.by else None
    )


@rule("damage_noun", "[any | <bounds>] [penetrating $kind=penetrating | pushing $kind=pushing] damage")
def damage_noun(bounds: Bounds = (), kind: str = "") -> tuple[Condition, ...]:
    return (
        *([compared(Number("amount"), bounds)] if bounds else []),
        *([WordIs("damage", (kind,))] if kind else []),
    )


@rule("deed", f"take <tests:damage_noun> [{_BY}]")
@rule("undergone", f"damaged [{_BY}]")
def takes_damage(tests: tuple[Condition, ...] = (), means: Means | None = None) -> Deed:
    return _harm(Moment.TAKES_DAMAGE, means, *tests)


@rule(
    "deed",
    f"would (take | be dealt $dealt) <tests:damage_noun> [{_BY}]",
    f"is dealt $dealt <tests:damage_noun> [{_BY}]",
)
def would_take_damage(tests: tuple[Condition, ...], means: Means | None = None, dealt: bool = False) -> Deed:
    return _harm(Moment.WOULD_BE_DEALT_DAMAGE if dealt else Moment.WOULD_TAKE_DAMAGE, means, *tests)


@rule("undergone", f"ko'd [{_BY}]")
@rule("deed", f"would be ko'd $would [{_BY}]")
def is_ko(means: Means | None = None, would: bool = False) -> Deed:
    return _harm(Moment.WOULD_BE_KO if would else Moment.IS_KO, means)


@rule("deed", f"would be (hit | targeted $targeted) [{_BY}]")
def would_be_hit(means: Means | None = None, targeted: bool = False) -> Deed | None:
    if targeted and not (means and means.is_attack):
        return None
    return Deed(Moment.WOULD_BE_TARGETED if targeted else Moment.EVADING, means.of_attack() if means else ())


@rule("undergone", "<deed:undergone> <test:place>", cost=1)
def undergone_where(deed: Deed, test: Selector) -> Deed | None:
    is_a_place = isinstance(test, Near | Adjacent | Inside) and not deed.tests
    return replace(deed, tests=(Is(SUBJECT, test),)) if is_a_place and deed.moment is Moment.IS_KO else None


same("deed", "is <undergone>")
same("ongoing", "[being] <undergone>")


# Powers and actions


@rule("deed", "use <powers:used> [<rest:use_detail>]", "do [so]", "(roll | roll a d6) for <powers:used>")
@rule("ongoing", "using <powers:used> [<rest:use_detail>]")
def uses(powers: tuple[str, ...] = DOES, rest: Deed | None = None) -> Deed | None:
    deed = Deed(Moment.USES, state=UsingPower(powers), uses=powers)
    return deed if rest is None else and_then(deed, rest)


@rule("use_detail", "(to target | on | targeting) <noun>")
def used_on(noun: Noun) -> Deed | None:
    party = _party(noun, THE_TARGETS)
    return party and Deed(Moment.USES, party[0], both_of(*map(Given, party[0])), party[1])


same("use_detail", "to <deed:to_attack>")
phrases("use_detail", {"successfully | to evade a attack": Deed(Moment.SUCCEEDS)})
rule("to_attack", "make <means:attack>")(attacks)
rule("use_detail", "as (<kind> | a <kind> (action | attack))")(lambda kind: attacks(means=Means(True, kind)))
phrases(
    "result", {"succeed | is successful": Deed(Moment.SUCCEEDS), "fail | don't succeed": Deed(Moment.FAILS)}
)


@rule(
    "deed",
    "(succeed (on | in | with) [a | <_:own>] (roll for <power> | <power> [roll]) | make a"
    " successful <power> roll | successfully use <power>)",
)
def succeeds_with(power: str) -> Deed:
    return Deed(Moment.SUCCEEDS, uses=(power,))


phrases(
    "action_kind",
    {
        "move": (Cost.MOVE,),
        "close [combat]": (Cost.CLOSE,),
        "range [combat]": (Cost.RANGE,),
        "power": (Cost.POWER, Cost.DOUBLE_POWER),
        "free": (Cost.FREE,),
        "non-free": tuple(cost for cost in Cost if cost is not Cost.FREE),
    },
)


@rule(
    "action_kinds",
    "<last:action_kind>",
    "<first:action_kinds> [action | actions] (, | [,] or | /) [a] <last:action_kind>",
)
def action_kinds(last: tuple[Cost, ...], first: tuple[Cost, ...] = ()) -> tuple[Cost, ...]:
    return first + last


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

# Putting deeds together


def and_then(first: Deed, then: Deed) -> Deed | None:
    """The second deed, done in the course of the first."""
    if first.moment is Moment.MOVED and then.moment in (Moment.HITS, Moment.ATTACKS) and not first.uses:
        moved = substitute(first.tests, Number("squares"), Measure(SUBJECT, "squares moved"))
        return (
            None if find(moved, Number) or not moved else replace(then, tests=moved + then.tests, state=None)
        )
    if first.state is None:
        return None
    state = both_of(first.state, then.state) if then.state else None
    uses = first.uses or then.uses
    if then.moment in (Moment.SUCCEEDS, Moment.FAILS, Moment.USES):
        return replace(then, tests=first.tests + then.tests, state=state, uses=uses) if first.uses else None
    return Deed(
        then.moment,
        (Is(SUBJECT, first.state), *then.tests),
        state,
        then.about or first.about,
        uses,
        then.afterwards,
    )


def provided(deed: Deed, condition: Condition) -> Deed:
    state = both_of(deed.state, Given(condition)) if deed.state else None
    return replace(deed, tests=(*deed.tests, condition), state=state)


same("full_deed", "<deed>")
rule("full_deed", "<first:full_deed> [,] and (<then:deed> | <then:result>)")(and_then)


@rule("full_deed", "<deed:full_deed> (and <test:state> | while <test:places>)", "<test:state> [,] and <deed>")
def while_so(deed: Deed, test: Selector) -> Deed:
    return replace(
        deed, tests=(*deed.tests, Is(SUBJECT, test)), state=deed.state and both_of(deed.state, test)
    )


@rule("full_deed", "<deed:full_deed> ([,] and <condition> | while <condition> | <condition:during>)")
def and_condition(deed: Deed, condition: Condition) -> Deed:
    return provided(deed, condition)


@rule("full_deed", "<deed:full_deed> and (roll | rolled) [a] <bounds>")
def and_rolls(deed: Deed, bounds: Bounds) -> Deed:
    return replace(provided(deed, compared(Number("roll"), bounds)), state=None)


@rule("full_deed", "<deed:full_deed> and [the] (actions | action) resolve")
def and_resolves(deed: Deed) -> Deed:
    return replace(deed, afterwards=True, state=None)


@rule("full_deed", "<deed:full_deed> that misses")
def that_misses(deed: Deed) -> Deed | None:
    return Deed(Moment.IS_MISSED, deed.tests, about=deed.about) if deed.moment is Moment.IS_ATTACKED else None


@rule("deeds", "<last:full_deed>", "<first:deeds> [,] or (<last:full_deed> | <last:undergone>)")
def deeds(last: Deed, first: tuple[Deed, ...] = ()) -> tuple[Deed, ...] | None:
    if first and not first[-1].tests and (last.tests or last.afterwards):
        return None  # what follows the second may belong to both
    return (*first, last)


@rule("occasions", "<who:anyone> <deeds>")
def occasions(who: Selector, deeds: tuple[Deed, ...]) -> tuple[Occasion, ...]:
    return tuple(Occasion(who, deed) for deed in deeds)


rule("occasions", "<deed:ongoing>")(lambda deed: (Occasion(X, deed),))


@rule("occasions", "<first:occasions> [,] or when <last:occasions>")
def either_occasion(first: tuple[Occasion, ...], last: tuple[Occasion, ...]) -> tuple[Occasion, ...]:
    return first + last


@rule("occasions", "<means:attack> [targeting <_:x> $aimed] (misses $miss | hits) [<who:anyone>]")
def attack_ends(
    means: Means, who: Selector | None = None, miss: bool = False, aimed: bool = False
) -> tuple[Occasion, ...] | None:
    return (Occasion(who or X, is_hit(means, miss)),) if bool(who) != aimed else None


@rule(
    "occasions",
    "(this (click | power) | a click with this power) is [first $first] revealed [(due to"
    " | by | while | when | after) (taking damage | damage [taken]) $damage [from <means>]]",
    "click [#] <number> is [first $first] revealed",
)
def revealed(
    first: bool = False, damage: bool = False, means: Means | None = None, number: int | None = None
) -> tuple[Occasion, ...]:
    tests = (
        *([Is(X, Has("click", "=", number))] if number else []),
        *([WordIs("damage", tuple(kind.value for kind in DamageKind))] if damage else []),
        *(means.of_damage() if means else ()),
    )
    return (Occasion(X, Deed(Moment.CLICK_REVEALED, tests, once="game" if first else "")),)


@rule("occasions", "<by:anyone> (knock back <who:anyone> | knock <who:anyone> back)")
def knocks_back(by: Selector, who: Selector) -> tuple[Occasion, ...]:
    return (Occasion(who, Deed(Moment.KNOCKED_BACK, (Is(OTHER, by),))),)


@rule(
    "occasions",
    "<by:anyone> (targets <who:anyone> with <powers:any_power> | use"
    " <powers:any_power> (to target | on) <who:x> ~)",
)
def targets_with(by: Selector, who: Selector, powers: tuple[str, ...]) -> tuple[Occasion, ...] | None:
    deed = Deed(Moment.TARGETED_BY_EFFECT, (WordIs("ability", powers), Is(OTHER, by)), about=OTHER)
    return (Occasion(who, deed),) if set(powers) <= {"outwit", "perplex"} and by not in (X, HE) else None


@rule("occasions", "a [second $second] action token is (placed on | given to) <who:anyone>")
def token_given(who: Selector, second: bool = False) -> tuple[Occasion, ...]:
    return (Occasion(who, Deed(Moment.GIVEN_TOKEN, (Is(SUBJECT, Has("tokens", "=", 2)),) if second else ())),)


@rule(
    "occasions",
    "<whose> attack roll (has | include | contain) (a | 1 or more | at least 1) <face:number>",
    "<whose> attack roll is (<bounds> | doubles)",
)
def attack_rolled(whose: Noun, face: int = 0, bounds: Bounds = ()) -> tuple[Occasion, ...] | None:
    test = (
        Compare(FacesShowing(face), ">=", 1)
        if face
        else compared(AttackRoll(), bounds)
        if bounds
        else RolledDoubles()
    )
    who = as_class(whose)
    return (Occasion(who, Deed(Moment.ATTACK_ROLLED, (test,))),) if who else None


@rule("full_deed", "<deed:full_deed> for the first time [<per:first_in>]")
def for_the_first_time(deed: Deed, per: str = "game") -> Deed:
    return replace(deed, once=per)


def _at(moment: Moment, *tests: Condition) -> tuple[Occasion, ...]:
    return (Occasion(X, Deed(moment, tests)),)


phrases(
    "time",
    {
        "(at | during) the beginning of (your | each of your | <_:xs>) (turn | turns)": _at(
            Moment.TURN_BEGINS
        ),
        "at the end of (your | each of your | <_:xs>) (turn | turns)": _at(Moment.TURN_ENDS),
        "at the beginning of (each | every | each player 's) turn": _at(Moment.ANY_TURN_BEGINS),
        "at the end of (each | every | each player 's) turn": _at(Moment.ANY_TURN_ENDS),
        "[once] at the beginning of the game": _at(Moment.GAME_BEGINS),
        "at the beginning of your next turn": (Occasion(X, Deed(Moment.TURN_BEGINS, is_next=True)),),
        "at the end of (the | this | that) turn": (Occasion(X, Deed(Moment.ANY_TURN_ENDS, is_next=True)),),
    },
)


@rule("time", "at the (beginning | end $end) of (a | your | each) opponent 's turn")
def opponents_turn(end: bool = False) -> tuple[Occasion, ...]:

    return _at(Moment.ANY_TURN_ENDS if end else Moment.ANY_TURN_BEGINS, Not(YourTurn(X)))


# Deeds as states


def state_of(deeds: tuple[Deed, ...]) -> Selector | None:
    states = [deed.state for deed in deeds if deed.state]
    return either_of(*states) if len(states) == len(deeds) else None


@rule("meanwhile", "(when | while | if) <deed:ongoing>", "(when | while) <deed:ongoing> or <another:ongoing>")
def meanwhile(deed: Deed, another: Deed | None = None) -> Condition | None:
    """About the subject of the statement."""
    state = state_of((deed, another) if another else (deed,))
    return Is(DOER, state) if state else None


@rule("meanwhile", "(when | while | if) <who:anyone> (<deeds> | is <deed:ongoing> ~)")
def while_someone(who: Selector, deeds: tuple[Deed, ...] = (), deed: Deed | None = None) -> Condition | None:
    state = state_of((deed,) if deed else deeds)
    return Is(who, state) if state else None


@rule("meanwhile", "(when | while | if) <test:places>")
def while_placed(test: Selector) -> Condition:
    return Is(DOER, test)


@rule("meanwhile", "against <means:attack>")
def against(means: Means) -> Condition:
    return Is(DOER, both_of(THE_TARGETS, *map(Given, means.of_attack())))


@rule("meanwhile", "(during | with ~ | for) <means:attack>")
def during_attacks(means: Means) -> Condition | None:
    return None if means.by else Is(DOER, both_of(THE_ATTACKER, *map(Given, means.of_attack())))


phrases(
    "meanwhile",
    {
        "(when | while) doing so | when <_:x> do [so]": Is(DOER, UsingPower(IT_POWER)),
        "during <_:xs> attacks": Is(X, THE_ATTACKER),
    },
)


@rule("meanwhile", "during [a] <costs:action_kinds> (action | actions)")
def during_action(costs: tuple[Cost, ...]) -> Condition:
    return Is(DOER, TakingAction(costs))


same("meanwhile", "(if | when | while) <conditions>", "<during>")


@rule("meanwhile", "unless <conditions>")
def unless(conditions: Condition) -> Condition:
    return Not(conditions)


# Further wordings

rule("attack", "1 of <whose> [<kind>] attacks")(attack)
phrases(
    "with_attack",
    {
        "with a single target": (Compare(Count(THE_TARGETS), "=", 1),),
        "with <_:xs> attack": (),
    },
)
phrases("undergone", {"given a action": given_action(tuple(Cost))})
phrases(
    "time",
    {
        "once at the beginning of your turn": _at(Moment.TURN_BEGINS),
        "during the beginning of the game": _at(Moment.GAME_BEGINS),
    },
)
phrases(
    "deeds",
    {
        "roll a critical hit or [a] critical miss": (
            Deed(Moment.ATTACK_ROLLED, (Or((Critical(), Critical(is_hit=False))),)),
        )
    },
)


@rule("deed", "misses (a | 1 or more) <kind> (attack | attacks)")
def misses_with(kind: AttackKind) -> Deed | None:
    return hits(tests=(InAttack(kind),), miss=True)


@rule("deed", "fail (the | a | <_:own>) (roll for <power> | <power> roll)")
def fails_with(power: str) -> Deed:
    return Deed(Moment.FAILS, uses=(power,))


@rule("deed", "roll [a] <bounds> (for | on) [a | <_:own>] <power> [roll]")
def rolls_for(bounds: Bounds, power: str) -> Deed:
    return Deed(Moment.USES, (compared(Number("roll"), bounds),), uses=(power,))


@rule("deed", "(heal | is healed) [for | of] <bounds> (click | damage)")
def heals_so_much(bounds: Bounds) -> Deed:
    return Deed(Moment.HEALED, (compared(Number("amount"), bounds),))


@rule("qualifier", "attacking <noun>", cost=1)
def while_attacking(noun: Noun) -> Selector | None:
    deed = attacks(noun)
    return deed.state if deed else None


@rule("qualifier", "[being] attacked by <by:x>", cost=1)
def while_attacked(by: Selector) -> Selector:
    return both_of(THE_TARGETS, Given(Is(THE_ATTACKER, by)))


@rule("with_attack", "with <power>", cost=-1)
def with_attack_power(power: str) -> tuple[Condition, ...] | None:
    """In "hits a character with Incapacitate" the power is the attacker's."""
    return with_power((power,)) if power in OPTIONS | ATTACKING else None
