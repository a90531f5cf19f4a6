"""What figures can't do, or can't have done to them."""

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.events import Means
from clixhall.cardtext.grammar.modifiers import ALL_VALUES, combat_values
from clixhall.cardtext.syntax import (
    FOE,
    FRIEND,
    HE,
    IT,
    SELF,
    THE_ATTACKER,
    THE_TARGETS,
    THEY,
    AskedNumber,
    Noun,
    Reference,
    Standing,
    Subject,
    Timed,
    X,
    as_object,
    either_of,
    standing,
    under,
)
from clixhall.effects.amounts import Least, Sum, Times
from clixhall.effects.blanks import AmountNow
from clixhall.effects.conditions import InAttack, Is, Not, RollIs, WordIs
from clixhall.effects.measures import Compare, Measure
from clixhall.effects.qualities import Recently
from clixhall.effects.selectors import OTHER, Adjacent, AllOf, Except
from clixhall.effects.trees import find, walk
from clixhall.engine.hooks import Adjust, Cant, Deny, Grant, While
from clixhall.engine.nodes import Condition, Effect, Selector, Verb
from clixhall.engine.terms import AttackKind, Ban, Cost, How, Key, Quantity, safeguard
from clixhall.model.powers import POWERS_BY_SLOT

Effects = tuple[Effect, ...]

# Abilities


@rule("denied", "<ability>")
def denied(ability: str) -> Effects:
    return (Deny(ability),)


@rule("denied", "<improved>")
def denied_improved(improved: tuple[str, ...]) -> Effects:
    return tuple(map(Deny, improved))


@rule("denied", "[any | <_:own>] (<slots> | <slots:all_slots>) powers")
def denied_slot(slots: tuple[str, ...]) -> Effects:
    return tuple(Deny(f"slot:{slot}") for slot in slots)


phrases(
    "denied",
    {
        "[any | <_:own>] team ability": (Deny("kind:team"),),
        "[any] (powers | power) (or | and) ability": (Deny("*"),),
        "[any | any of <_:own> | <_:own>] powers": (Deny("kind:power"), Deny("kind:special")),
        "[any] standard powers": (Deny("kind:power"),),
        "[any] special powers": (Deny("kind:special"),),
        "improved targeting [ability]": (Deny("kind:targeting"),),
        "improved movement [ability]": (Deny("kind:movement"),),
        "improved ability": (Deny("kind:targeting"), Deny("kind:movement")),
        "the carry ability | carry": (Cant(Ban.CARRYING),),
        "stop [click]": (Deny(Key.STOP.value),),
        "the chosen (power | powers | team ability) | that (power | team ability) | those powers": (
            Deny("$power"),
        ),
    },
)


@rule("denials", "<last:denied>", "<first:denials> (, | [,] or | [,] and ~ | [,] nor) <last:denied>")
@rule("bans", "<last:ban>", "<first:bans> (, | [,] or) <last:ban>")
def one_more(last: Effects, first: Effects = ()) -> Effects:
    return first + last


@rule("passives", "<last:passive>", "<first:passives> (, | [,] or) <last:passive>")
def one_more_passive(last: Effects, first: Effects = ()) -> Effects | None:
    """In "moved or placed by opposing effects" the agent may be of both."""
    has_agent = OTHER in walk(last) and any(
        each.point != Cant(Ban.TARGETED).point for each in find(last, Cant)
    )
    return None if has_agent and first and isinstance(first[-1], Cant) else first + last


same("ban", "use <denials>", "be <passives>")


@rule("predicate", "can't [:] <effects:bans>")
def cannot(effects: Effects) -> Standing:
    return standing(*effects)


def _party(whom: Selector | None) -> tuple[Condition, ...]:
    return (Is(OTHER, whom),) if whom else ()


# Doing

_ATTACK_BANS = {None: Ban.ATTACKING, AttackKind.CLOSE: Ban.CLOSE_ATTACKS, AttackKind.RANGE: Ban.RANGE_ATTACKS}


@rule("ban", "make [a | any] [<kind>] (attack | attacks)", "attack")
def attacking(kind: AttackKind | None = None) -> Effects:
    return (Cant(_ATTACK_BANS[kind]),)


@rule(
    "ban",
    "attack <whom:anyone> $attack",
    "target <whom:anyone> [with <means>]",
    "make <means:attack> (against | targeting) <whom:anyone>",
)
def targeting(whom: Selector, attack: bool = False, means: Means | None = None) -> Effects | None:
    how = _aimed_by(Means(True) if attack else means)
    return None if how is None or (means and means.by) else under((*_party(whom), *how), Cant(Ban.TARGETING))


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
    return (*how, *_party(means.by))


phrases(
    "ban",
    {
        "move": (Cant(Ban.MOVING),),
        "break away": (Cant(Ban.BREAKING_AWAY),),
        "automatically break away": (Deny(Key.AUTOMATIC_BREAK_AWAY.value),),
        "carry [other] characters": (Cant(Ban.CARRYING),),
        "heal": (Cant(Ban.HEALED),),
        "evade [attacks]": (Cant(Ban.EVADING),),
        "clear [action] token": (Cant(Ban.CLEARING),),
        "reduce damage": (Cant(Ban.REDUCING_DAMAGE),),
        "pick up [or (hold | carry | use)] object | use object": (Cant(Ban.USING_OBJECTS),),
        "has action token removed [from (them | him | her | it)]": (Cant(Ban.TOKENS_REMOVED),),
    },
)


@rule("ban", "has <_:own> <effects:value_ban>")
def has_values(effects: Effects) -> Effects:
    return effects


@rule("value_ban", "combat value <effects:changed_how>", "<stats> <effects:changed_how>")
def value_ban(effects: Effects, stats: tuple[str, ...] = ()) -> Effects:
    return under((WordIs("value", stats),) if stats else (), *effects)


@rule("ban", "use <powers:any_power> (to target | on) <whom:anyone>")
def using_on(powers: tuple[str, ...], whom: Selector) -> Effects | None:
    return targeting(whom, means=Means(powers=powers))


@rule(
    "ban",
    "use probability control (to reroll | on) attacks (made by $by | targeting"
    " $at | made by or targeting $by $at) <_:x>",
)
def rerolling(by: bool = False, at: bool = False) -> Effects:
    parts = [part for part, is_meant in ((THE_ATTACKER, by), (THE_TARGETS, at)) if is_meant]
    return under((Is(X, either_of(*parts)),), Deny("probability_control"))


@rule("ban", "move adjacent to <whom:anyone>")
def approaching(whom: Selector) -> Effects:
    return under(_party(whom), Cant(Ban.APPROACHING))


@rule("denied", "safeguard : <power>")
def denied_safeguard(power: str) -> Effects:
    return (Deny(safeguard(power)),)


_THIS_CLICK = Sum((Measure(SELF, "click"), Times(-1, AmountNow(Measure(SELF, "click")))))
phrases(
    "passive",
    {"healed (above | past | beyond) this click": (Adjust(Quantity.HEALING, _THIS_CLICK, How.MAXIMUM),)},
)


@rule("simple", "opposing effect can't give action token to <who:everyone>")
def no_tokens_from_foes(who: Selector) -> Standing:
    return standing(*under((Is(OTHER, FOE),), Cant(Ban.GIVEN_TOKENS)), who=who)


@rule("simple", "line of fire [drawn] to <who:everyone> can't be hindered")
def in_the_open(who: Selector) -> Standing:
    return standing(*under(_party(who), Grant(Key.TARGET_HINDERING.value)), who=AllOf())


@rule(
    "changed_how",
    "(modified | positively modified $sign=up | negatively modified $sign=down |"
    " increased $sign=up | decreased $sign=down"
    " | (modified or replaced | replaced or [otherwise] modified) $replaced) [by <means>]",
)
def changed_how(sign: str = "", replaced: bool = False, means: Means | None = None) -> Effects | None:
    if means and (means.is_attack or means.powers):
        return None
    signed = (Compare(AskedNumber("amount"), ">" if sign == "up" else "<", 0),) if sign else ()
    return under(
        (*signed, *_party(means.by if means else None)),
        Cant(Ban.MODIFIED),
        *([Cant(Ban.REPLACED)] if replaced else []),
    )


@rule("simple", "<whose> (combat value | <stats>) can't be <effects:changed_how>")
def values_cannot(whose: Noun, effects: Effects, stats: tuple[str, ...] = ()) -> Standing:
    return standing(*value_ban(effects, stats), who=whose.who)


@rule("simple", "opposing effect can't modify <whose> combat value")
def foes_cannot_modify(whose: Noun) -> Standing:
    return standing(*under((Is(OTHER, FOE),), Cant(Ban.MODIFIED)), who=whose.who)


# Being done to


@rule(
    "passive",
    "(healed $ban=healed | carried $ban=carried | knocked back $ban=knocked_back | placed $ban=placed"
    " | given (action token | a action token) $ban=given_tokens) [by <means>]",
)
def passive(ban: str, means: Means | None = None) -> Effects | None:
    if means and (means.is_attack or (means.powers and ban != "healed")):
        return None
    how = (
        (WordIs("ability", means.powers),) if means and means.powers else _party(means.by if means else None)
    )
    return under(how, Cant(Ban(ban)))


phrases(
    "passive",
    {
        "moved": (Cant(Ban.MOVING),),
        "given (a | any | further) action | given [any | further] actions": (Cant(Ban.ACTING),),
        "chosen for mastermind": (Cant(Ban.TAKING_ANOTHERS_HIT),),
    },
)
_ACTION_BANS = {
    Cost.MOVE: Ban.MOVE_ACTIONS,
    Cost.CLOSE: Ban.CLOSE_ACTIONS,
    Cost.RANGE: Ban.RANGE_ACTIONS,
    Cost.POWER: Ban.POWER_ACTIONS,
    Cost.FREE: Ban.FREE_ACTIONS,
}


@rule("passive", "given [a | any] <costs:action_kinds> (action | actions)")
def given_actions(costs: tuple[Cost, ...]) -> Effects:
    if len(costs) == len(Cost) - 1 and Cost.FREE not in costs:
        return (Cant(Ban.COSTED_ACTIONS),)
    return tuple(Cant(_ACTION_BANS[cost]) for cost in costs if cost in _ACTION_BANS)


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
    "simple",
    "[any | all] line of fire [drawn] to <who:everyone> [(by | from)"
    " <by:anyone>] is (blocked | hindered $hindered)",
)
@rule("simple", "line of fire can't be drawn to <who:everyone> [by <by:anyone>]")
def unseen(who: Selector, by: Selector | None = None, hindered: bool = False) -> Standing:
    return standing(*under(_party(by), Cant(Ban.SEEN_CLEARLY if hindered else Ban.SEEN)), who=who)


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


@rule(
    "simple",
    "(<whose> | (the | this | that) $this) attack [roll] can't be rerolled",
    "<whose> attacks can't be rerolled",
)
def no_rerolls(whose: Noun | None = None, this: bool = False) -> Standing:
    return standing(
        *under((RollIs(("attack",)),), Cant(Ban.REROLLED)), who=whose.who if whose else Reference("attacker")
    )


@rule("simple", "(the | this | that) attack can't be evaded")
def no_evading() -> Standing:
    return standing(Cant(Ban.EVADING), who=Reference("target"))


# Further wordings

phrases(
    "ban",
    {
        "carry": (Cant(Ban.CARRYING),),
        "pick up or (hold | carry) heavy object": (Deny(Key.LIFTS_HEAVY.value),),
    },
)
same("ban", "use either <denials>", "become <passives>")
phrases(
    "denied",
    {
        "the improved movement ability": (Deny("kind:movement"),),
        "the improved targeting ability": (Deny("kind:targeting"),),
        "the chosen [standard] <_:slot> power | that power or ability": (Deny("$power"),),
        "[any | <_:own>] standard defense powers": tuple(map(Deny, POWERS_BY_SLOT["defense"])),
    },
)
phrases(
    "passive",
    {
        "given more than 1 free action (per | each | a) turn": under(
            (Is(SELF, Recently("action:free")),), Cant(Ban.FREE_ACTIONS)
        )
    },
)


@rule("passive", "given [any] actions (except | other than) <costs:action_kinds> actions")
def given_only(costs: tuple[Cost, ...]) -> Effects:
    return tuple(Cant(ban) for cost, ban in _ACTION_BANS.items() if cost not in costs)


@rule("passive", "chosen for mastermind by <whom:anyone>")
def shields_nobody(whom: Selector) -> Effects:
    return under(_party(whom), Cant(Ban.TAKING_ANOTHERS_HIT))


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
    return under(_party(by), *(Grant(safeguard(power)) for power in (*used, last) if power))


@rule("simple", "only <whom:anyone> (can | may) target <who:definite> with <means>")
def targeted_only_by(whom: Selector, who: Selector, means: Means) -> Standing | None:
    effects = targeted(means)
    return standing(*under(_party(Except(whom)), *effects), who=who) if effects and not means.by else None


@rule("predicate", "(can | may) only attack <whom:anyone>")
def attacks_only(whom: Selector) -> Standing:
    return standing(*under((Is(OTHER, Except(whom)), InAttack()), Cant(Ban.TARGETING)))


@rule("simple", "<whose> attacks can't be evaded")
def never_evaded(whose: Noun) -> Standing:
    return standing(While(Is(THE_ATTACKER, whose.who), (Cant(Ban.EVADING),)), who=AllOf((FOE,)))


@rule(
    "simple",
    "<whose> combat value [,] (except [for] | other than) <but:stats> [,] can't be <effects:changed_how>",
)
def other_values_cannot(whose: Noun, but: tuple[str, ...], effects: Effects) -> Standing:
    return values_cannot(whose, effects, combat_values(but))


@rule("simple", "opposing effect can't give <who:x> action token [or modify <_:own> combat value $values]")
def beyond_foes(who: Selector, values: bool = False) -> Standing:
    bans = (Cant(Ban.GIVEN_TOKENS), *([Cant(Ban.MODIFIED)] if values else []))
    return standing(*under(_party(FOE), *bans), who=who)


phrases(
    "ban",
    {
        "ignore pushing damage": (Cant(Ban.IGNORING_PUSHING),),
        "automatically break away from <_:x> | break away automatically from <_:x>": under(
            (Is(SELF, Adjacent(X)),), Deny(Key.AUTOMATIC_BREAK_AWAY.value)
        ),
        "break away automatically": (Deny(Key.AUTOMATIC_BREAK_AWAY.value),),
        "has damage transferred to (it | him | her | them) by mastermind": (Cant(Ban.TAKING_ANOTHERS_HIT),),
        "has <_:own> powers [(and | or) ability] countered": (Grant(safeguard("outwit")),),
        "has any keyword": (Cant(Ban.KEYWORDS),),
    },
)
phrases(
    "passive",
    {
        "the target of a attack with more than 1 target": (Cant(Ban.ONE_OF_SEVERAL_TARGETS),),
        "placed by telekinesis": (Grant(safeguard("telekinesis")),),
        "given more than 1 free action": under((Is(SELF, Recently("action:free")),), Cant(Ban.FREE_ACTIONS)),
    },
)
phrases(
    "predicate",
    {
        "lose all keyword | don't has any keyword": standing(Cant(Ban.KEYWORDS)),
        "don't block line of fire or require (opponents | opposing characters) to break away": standing(
            Cant(Ban.BLOCKING_SIGHT), Cant(Ban.HOLDING_FOES)
        ),
    },
)
same("passive", "given (a action | actions) to (use | activate) <denials>")


@rule("predicate", "don't block (<whose> | friendly) line of fire")
def unseen_by(whose: Noun | None = None) -> Standing:
    return standing(*under(_party(whose.who if whose else FRIEND), Cant(Ban.BLOCKING_SIGHT)))


@rule("ban", "reduce damage (below <number> | by more than <number> $by)")
def reducing_so_far(number: int, by: bool = False) -> Effects:
    if by:
        return (Adjust(Quantity.REDUCTION, number, How.MAXIMUM),)
    return (Adjust(Quantity.DAMAGE_TAKEN, Least((number, AskedNumber("amount"))), How.MINIMUM),)


@rule(
    "passive",
    "(targeted (by | with) | the target of) <used:some_powers> [,] or"
    " (opposing | <whose> [use of]) <last:power>",
)
def guarded_in_part(used: tuple[str, ...], last: str, whose: Noun | None = None) -> Effects:
    return guarded(used) + guarded((last,), whose is None, whose)


@rule("simple", "<whose> powers [(and | or) [combat] ability] can't be countered", cost=1)
def not_countered(whose: Noun) -> Standing:
    return standing(Grant(safeguard("outwit")), who=whose.who)


@rule("predicate", "(can | may) only be chosen for mastermind by <whom:anyone>")
def shields_only(whom: Selector) -> Standing:
    return standing(*shields_nobody(Except(whom)))


@rule("simple", "<who:everyone> (can | may) only target <whom:anyone> [with <means>]")
def targets_only(who: Selector, whom: Selector, means: Means | None = None) -> Verb | None:
    """Said of the character itself, it may be about the power before."""
    effects = targeting(Except(whom), means=means)
    return Subject(who, standing(*effects)) if effects and (means or who not in (X, HE, IT, THEY)) else None


@rule(
    "ban", "make (attacks | a attack) unless (they | it) (attack | attacks | target | targets) <whom:anyone>"
)
def attacking_others(whom: Selector) -> Effects:
    return attacks_only(whom).effects


@rule(
    "predicate",
    "must be given a power action [instead of a free action] to (use | activate) <used:any_power>",
)
def dearer(used: tuple[str, ...]) -> Standing | None:
    is_free = set(used) <= powers.ALREADY_FREE
    return standing(While(WordIs("ability", used), (Cant(Ban.FREE_USE),))) if is_free else None


_ABOVE_PRINTED = "(be | be modified to be | be modified) (greater | higher | more) than <_:own> printed value"


@rule("simple", f"<whose> <values> can't {_ABOVE_PRINTED}")
def never_above_printed(whose: Noun, values: tuple[str, ...]) -> Standing | None:
    caps = (Adjust(each, Measure(SELF, f"printed {each}"), How.MAXIMUM) for each in values)
    return standing(*caps, who=whose.who) if set(values) <= set(ALL_VALUES) else None


@rule("ban", "use perplex to modify <whose> combat value")
def perplexing_them(whose: Noun) -> Effects | None:
    return using_on(("perplex",), whose.who)


@rule("counterable", "all [of] [<_:own>] powers")
@rule("counterable", "[all | the] (<slots> | <slots:all_slots>) (power | powers)")
def counterable(slots: tuple[str, ...] = ()) -> Effects:
    names = [f"slot:{slot}" for slot in slots] or ["kind:power", "kind:special"]
    return tuple(Deny(name, by="outwit") for name in names)


@rule(
    "command",
    "counter (<effects:counterable> ((on | possessed by) <who:object> | <who:object> has) |"
    " <whose> <effects:counterable>)",
)
@rule("simple", "<whose> <effects:counterable> is countered")
def counters(effects: Effects, who: Selector | None = None, whose: Noun | None = None) -> Standing | None:
    who = as_object(whose) if whose else who
    return standing(*effects, who=who) if who else None


@rule("simple", "all of <whose> powers is countered")
def all_countered(whose: Noun) -> Standing | None:
    return counters(counterable(), whose=whose)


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


phrases(
    "ban",
    {
        "deal penetrating damage": (Cant(Ban.PENETRATING),),
        "be dealt penetrating damage": (Cant(Ban.PENETRATED),),
    },
)
rule("predicate", "lose <effects:denials>", cost=1)(cannot)
phrases(
    "predicate",
    {
        "don't clear [action] token": standing(Cant(Ban.CLEARING)),
        "don't clear [action] token at the end of (its | their) next turn": Timed(
            "end_of_their_turn", standing(Cant(Ban.CLEARING))
        ),
        "lose all keyword and team ability": standing(Cant(Ban.KEYWORDS), Deny("kind:team")),
        "ignore negative modifiers [to <_:own> combat value]": standing(*(changed_how("down") or ())),
    },
)


@rule(
    "ban",
    "[positively $sign=up | negatively $sign=down] modify [or replace $replaced] [<_:own>]"
    " (combat value | <stats:some_stats> [value])",
    "has <_:own> <stats:some_stats> value (positively $sign=up | negatively $sign=down) modified",
    cost=1,
)
def modifying_some(sign: str = "", replaced: bool = False, stats: tuple[str, ...] = ()) -> Effects:
    return value_ban((*(changed_how(sign) or ()), *([Cant(Ban.REPLACED)] if replaced else [])), stats)


@rule("simple", "<whose> (combat value | <stats>) is locked")
def locked(whose: Noun, stats: tuple[str, ...] = ()) -> Standing:
    return standing(*modifying_some(replaced=True, stats=stats), who=whose.who)


@rule("predicate", "(can | may) only be (targeted | attacked $attack) by <whom:anyone>")
def only_targeted_by(whom: Selector, attack: bool = False) -> Standing | None:
    effects = targeted(Means(attack, by=Except(whom)))
    return standing(*effects) if effects else None


@rule(
    "predicate",
    "(can | may) only be healed by <used:any_power>",
    "can't be healed except by <used:any_power>",
)
def only_healed_by(used: tuple[str, ...]) -> Standing:
    return standing(While(Not(WordIs("ability", used)), (Cant(Ban.HEALED),)))
