"""The use of a power, and its success or failure."""

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.events.attacks import attacks
from clixhall.cardtext.grammar.events.joining import and_then
from clixhall.cardtext.grammar.events.means import DOES, Means, party_of
from clixhall.cardtext.syntax import HE, THE_TARGETS, Bounds, Deed, Noun, Occasion, X, both_of, compared
from clixhall.effects.amounts import Number
from clixhall.effects.conditions import Is, WordIs
from clixhall.effects.qualities import Given, UsingPower
from clixhall.effects.selectors import OTHER
from clixhall.engine.nodes import Selector
from clixhall.engine.terms import Moment


@rule("deed", "use <powers:used> [<rest:use_detail>]", "do [so]", "(roll | roll a d6) for <powers:used>")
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
    "(succeed (on | in | with) [a | <_:own>] (roll for <power> | <power> [roll]) | make a"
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
