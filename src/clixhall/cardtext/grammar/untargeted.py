"""Who can't target whom, and who can't be seen."""

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.grammar.events import Means
from clixhall.cardtext.syntax import (
    FOE,
    FRIEND,
    HE,
    IT,
    THEY,
    Noun,
    Standing,
    Subject,
    X,
    other_is,
    standing,
    under,
)
from clixhall.effects.conditions import InAttack, Is, Not, WordIs
from clixhall.effects.selectors import OTHER, AllOf, Except
from clixhall.engine.hooks import Cant, Grant, While
from clixhall.engine.nodes import Condition, Effect, Selector, Verb
from clixhall.engine.terms import Ban, Key, safeguard

Effects = tuple[Effect, ...]


@rule(
    "ban",
    "attack <whom:anyone> $attack",
    "target <whom:anyone> [with <means>]",
    "make <means:attack> (against | targeting) <whom:anyone>",
)
def targeting(whom: Selector, attack: bool = False, means: Means | None = None) -> Effects | None:
    how = _aimed_by(Means(True) if attack else means)
    return (
        None if how is None or (means and means.by) else under((*other_is(whom), *how), Cant(Ban.TARGETING))
    )


def _aimed_by(means: Means | None) -> tuple[Condition, ...] | None:
    if means is None:
        return ()
    if not set(means.powers) <= powers.CHOOSING - {"poison", "leadership", "mastermind"}:
        return None
    how = (
        (WordIs("ability", means.powers),)
        if means.powers
        else (InAttack(means.kind),)
        if means.is_attack
        else ()
    )
    return (*how, *other_is(means.by))


@rule("ban", "use <powers:any_power> (to target | on) <whom:anyone>")
def using_on(powers: tuple[str, ...], whom: Selector) -> Effects | None:
    return targeting(whom, means=Means(powers=powers))


@rule("ban", "use perplex to modify <whose> combat value")
def perplexing_them(whose: Noun) -> Effects | None:
    return using_on(("perplex",), whose.who)


@rule("predicate", "(can | may) only attack <whom:anyone>")
def attacks_only(whom: Selector) -> Standing:
    return standing(*under((Is(OTHER, Except(whom)), InAttack()), Cant(Ban.TARGETING)))


@rule(
    "ban", "make (attacks | a attack) unless (they | it) (attack | attacks | target | targets) <whom:anyone>"
)
def attacking_others(whom: Selector) -> Effects:
    return attacks_only(whom).effects


@rule("simple", "<who:everyone> (can | may) only target <whom:anyone> [with <means>]")
def targets_only(who: Selector, whom: Selector, means: Means | None = None) -> Verb | None:
    """Said of the character itself, it may be about the power before."""
    effects = targeting(Except(whom), means=means)
    return Subject(who, standing(*effects)) if effects and (means or who not in (X, HE, IT, THEY)) else None


@rule(
    "simple",
    "<who:everyone> (can | may) only (target | attack $attack) <_:x> [with <means>] if <conditions>",
    cost=-1,
)
def targets_x_only_if(
    who: Selector, conditions: Condition, attack: bool = False, means: Means | None = None
) -> Verb | None:
    """Here "only" is about the condition, and not about whom they target."""
    effects = targeting(X, attack, means)
    return Subject(who, standing(While(Not(conditions), effects))) if effects else None


@rule(
    "passive",
    "targeted [(by | with) <means>]",
    "the target of <means>",
    "attacked [by <by:anyone>] $attacked",
)
def targeted(
    means: Means | None = None, by: Selector | None = None, attacked: bool = False
) -> Effects | None:
    if means and means.powers:
        return tuple(Grant(safeguard(power)) for power in means.powers)
    how = _aimed_by(Means(True, by=by) if attacked else means)
    return None if how is None else under(how, Cant(Ban.TARGETED))


@rule(
    "passive",
    "(targeted (by | with) | the target of) (opposing $foes | <whose> [use of]) <used:any_power>",
    "(targeted (by | with) | the target of) <used:any_power> (by | from) <by:anyone>",
    "targeted (by | with) <used:some_powers> [,] and <last:power>",
)
def guarded(
    used: tuple[str, ...],
    foes: bool = False,
    whose: Noun | None = None,
    by: Selector | None = None,
    last: str = "",
) -> Effects:
    by = FOE if foes else whose.who if whose else by
    return under(other_is(by), *(Grant(safeguard(power)) for power in (*used, last) if power))


@rule(
    "passive",
    "(targeted (by | with) | the target of) <used:some_powers> [,] or"
    " (opposing | <whose> [use of]) <last:power>",
)
def guarded_in_part(used: tuple[str, ...], last: str, whose: Noun | None = None) -> Effects:
    return guarded(used) + guarded((last,), whose is None, whose)


@rule("simple", "only <whom:anyone> (can | may) target <who:definite> with <means>")
def targeted_only_by(whom: Selector, who: Selector, means: Means) -> Standing | None:
    effects = targeted(means)
    return standing(*under(other_is(Except(whom)), *effects), who=who) if effects and not means.by else None


@rule("predicate", "(can | may) only be (targeted | attacked $attack) by <whom:anyone>")
def only_targeted_by(whom: Selector, attack: bool = False) -> Standing | None:
    effects = targeted(Means(attack, by=Except(whom)))
    return standing(*effects) if effects else None


@rule("simple", "line of fire [drawn] to <who:everyone> can't be hindered")
def in_the_open(who: Selector) -> Standing:
    return standing(*under(other_is(who), Grant(Key.TARGET_HINDERING.value)), who=AllOf())


@rule(
    "simple",
    "[any | all] line of fire [drawn] to <who:everyone> [(by | from)"
    " <by:anyone>] is (blocked | hindered $hindered)",
)
@rule("simple", "line of fire can't be drawn to <who:everyone> [by <by:anyone>]")
def unseen(who: Selector, by: Selector | None = None, hindered: bool = False) -> Standing:
    return standing(*under(other_is(by), Cant(Ban.SEEN_CLEARLY if hindered else Ban.SEEN)), who=who)


@rule("simple", "<by:everyone> can't draw [a] line of fire to <who:everyone>")
def cannot_see(by: Selector, who: Selector) -> Standing:
    return unseen(who, by)


phrases(
    "predicate",
    {
        "don't block line of fire": standing(Cant(Ban.BLOCKING_SIGHT)),
        "don't require (opponents | opposing characters) to break away": standing(Cant(Ban.HOLDING_FOES)),
    },
)


rule("simple", "opposing line of fire can't be drawn to <who:everyone>")(
    lambda who: unseen(who, AllOf((FOE,)))
)


@rule("predicate", "don't block (<whose> | friendly) line of fire")
def unseen_by(whose: Noun | None = None) -> Standing:
    return standing(*under(other_is(whose.who if whose else FRIEND), Cant(Ban.BLOCKING_SIGHT)))
