"""The use of a power, and its success or failure."""

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.events.attacks import attacks
from clixhall.cardtext.grammar.events.joining import and_then
from clixhall.cardtext.grammar.events.means import ANYONE, DOES, IT_POWER, Means, party_of
from clixhall.cardtext.powers import TEAM_ACTIONS
from clixhall.cardtext.syntax import HE, THE_TARGETS, Bounds, Deed, Noun, Occasion, X, both_of, compared
from clixhall.effects.amounts import Number
from clixhall.effects.conditions import Is, WordIs
from clixhall.effects.history import RollsOneDie
from clixhall.effects.kinship import Borrowing
from clixhall.effects.qualities import Given, UsingPower
from clixhall.effects.selectors import OTHER, SUBJECT
from clixhall.engine.nodes import Selector
from clixhall.engine.terms import Moment
from clixhall.model.cards import Value


@rule(
    "deed",
    "(use | activate | activates) <powers:used> [<rest:use_detail>]",
    "do [so | it ~]",
    "(roll | roll a d6) for <powers:used>",
)
@rule("ongoing", "using <powers:used> [<rest:use_detail>]")
def uses(powers: tuple[str, ...] = DOES, rest: Deed | None = None) -> Deed | None:
    deed = Deed(Moment.USES, state=UsingPower(powers), uses=powers)
    return deed if rest is None else and_then(deed, rest)


@rule("use_detail", "(to target | on | targeting) <noun>")
def used_on(noun: Noun) -> Deed | None:
    party = party_of(noun, THE_TARGETS)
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
    "(succeed [on | in | with] [a | <_:own>] (roll for <power> | <power> [roll]) | make a"
    " successful <power> roll | successfully use <power>)",
)
def succeeds_with(power: str) -> Deed:
    return Deed(Moment.SUCCEEDS, uses=(power,))


@rule("deed", "fail (the | a | <_:own>) (roll for <power> | <power> roll)")
def fails_with(power: str) -> Deed:
    return Deed(Moment.FAILS, uses=(power,))


@rule("deed", "roll [a] <bounds> (for | on) [a | <_:own>] <power> [roll]")
def rolls_for(bounds: Bounds, power: str) -> Deed:
    return Deed(Moment.USES, (compared(Number("roll"), bounds),), uses=(power,))


@rule(
    "occasions",
    "<by:anyone> (targets <who:anyone> with <powers:any_power> | use"
    " <powers:any_power> (to target | on) <who:x> ~)",
)
def targets_with(by: Selector, who: Selector, powers: tuple[str, ...]) -> tuple[Occasion, ...] | None:
    deed = Deed(Moment.TARGETED_BY_EFFECT, (WordIs("ability", powers), Is(OTHER, by)), about=OTHER)
    return (Occasion(who, deed),) if set(powers) <= {"outwit", "perplex"} and by not in (X, HE) else None


@rule("deed", "succeed (using | with | for | at) <powers:used>", "succeed ~")
def succeeds(powers: tuple[str, ...] = IT_POWER) -> Deed:
    return Deed(Moment.SUCCEEDS, uses=powers)


phrases("deed", {"fail ~": Deed(Moment.FAILS, uses=IT_POWER)})


@rule("deed", "is given a [<_:action_kinds>] action to (use | activate) <powers:used>")
def acts_to_use(powers: tuple[str, ...]) -> Deed | None:
    return uses(powers)


@rule("deed", "use <team:team_ability>")
def uses_a_team_ability(team: str) -> Deed | None:
    return uses((team,)) if team in (*TEAM_ACTIONS, "mystics") else None


_BORROWED = {
    "justice_society": Value.DEFENSE,
    "defenders": Value.DEFENSE,
    "batman_enemy": Value.ATTACK,
    "sinister_syndicate": Value.ATTACK,
}


@rule(
    "deed",
    "use <team:team_ability> to replace <_:own> <stat> [value] with <lender:xs>",
    "replace <_:own> <stat> [value] [with <lender:xs>] using <team:team_ability>",
)
def borrows(team: str, stat: Value, lender: Selector = ANYONE) -> Deed | None:
    if _BORROWED.get(team) is not stat:
        return None
    moment = Moment.ATTACKS if stat is Value.ATTACK else Moment.IS_ATTACKED
    return Deed(moment, (Is(SUBJECT, Borrowing(team, stat, lender)),))


@rule(
    "occasions",
    "<_:x> (use <powers:used> | do) [and succeed] (and | to) remove (a"
    " | 1 or more) action token [from <whom:anyone>]",
)
def removes_a_token(powers: tuple[str, ...] = DOES, whom: Selector = ANYONE) -> tuple[Occasion, ...]:
    return (Occasion(whom, Deed(Moment.LOSES_TOKEN, (WordIs("ability", powers), Is(OTHER, X)))),)


@rule(
    "occasions",
    "a effect [other than clearing] remove (a | 1 or more) action token from <whom:anyone>",
    "(a | 1 or more) action token is removed from <whom:anyone> by a effect",
)
def loses_a_token(whom: Selector) -> tuple[Occasion, ...]:
    return (Occasion(whom, Deed(Moment.LOSES_TOKEN)),)


@rule("occasions", "<_:x> (use <powers:used> | do) (and | to) place <whom:anyone>", cost=1)
def places_another(whom: Selector, powers: tuple[str, ...] = DOES) -> tuple[Occasion, ...]:
    deed = Deed(Moment.PLACED, (Is(X, UsingPower(powers)),))
    return (Occasion(whom, deed),)


@rule("deed", "roll a single d6 [roll]")
def rolls_one_die() -> Deed:
    return Deed(Moment.ROLLED, (RollsOneDie(),))
