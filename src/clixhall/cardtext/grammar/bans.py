"""What figures can't do, or can't have done to them."""

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.events import Means
from clixhall.cardtext.grammar.unchanging import changed_how
from clixhall.cardtext.syntax import (
    FOE,
    SELF,
    THE_ATTACKER,
    THE_TARGETS,
    AskedNumber,
    Noun,
    Reference,
    Standing,
    Timed,
    X,
    either_of,
    other_is,
    standing,
    under,
)
from clixhall.effects.amounts import Least, Sum, Times
from clixhall.effects.blanks import AmountNow
from clixhall.effects.conditions import Is, Not, RollIs, WordIs
from clixhall.effects.measures import Measure
from clixhall.effects.qualities import Recently
from clixhall.effects.selectors import OTHER, Adjacent, AllOf, Except
from clixhall.effects.trees import find, walk
from clixhall.engine.hooks import Adjust, Cant, Deny, Grant, While
from clixhall.engine.nodes import Effect, Selector
from clixhall.engine.terms import AttackKind, Ban, Cost, How, Key, Quantity, safeguard
from clixhall.model.powers import POWERS_BY_SLOT

Effects = tuple[Effect, ...]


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
        "the improved movement ability": (Deny("kind:movement"),),
        "the improved targeting ability": (Deny("kind:targeting"),),
        "the chosen [standard] <_:slot> power | that power or ability": (Deny("$power"),),
        "[any | <_:own>] standard defense powers": tuple(map(Deny, POWERS_BY_SLOT["defense"])),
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


_ATTACK_BANS = {None: Ban.ATTACKING, AttackKind.CLOSE: Ban.CLOSE_ATTACKS, AttackKind.RANGE: Ban.RANGE_ATTACKS}


@rule("ban", "make [a | any] [<kind>] (attack | attacks)", "attack")
def attacking(kind: AttackKind | None = None) -> Effects:
    return (Cant(_ATTACK_BANS[kind]),)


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
        "carry": (Cant(Ban.CARRYING),),
        "pick up or (hold | carry) heavy object": (Deny(Key.LIFTS_HEAVY.value),),
        "ignore pushing damage": (Cant(Ban.IGNORING_PUSHING),),
        "automatically break away from <_:x> | break away automatically from <_:x>": under(
            (Is(SELF, Adjacent(X)),), Deny(Key.AUTOMATIC_BREAK_AWAY.value)
        ),
        "break away automatically": (Deny(Key.AUTOMATIC_BREAK_AWAY.value),),
        "has damage transferred to (it | him | her | them) by mastermind": (Cant(Ban.TAKING_ANOTHERS_HIT),),
        "has <_:own> powers [(and | or) ability] countered": (Grant(safeguard("outwit")),),
        "has any keyword": (Cant(Ban.KEYWORDS),),
        "deal penetrating damage": (Cant(Ban.PENETRATING),),
        "be dealt penetrating damage": (Cant(Ban.PENETRATED),),
    },
)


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
    return under(other_is(whom), Cant(Ban.APPROACHING))


@rule("denied", "safeguard : <power>")
def denied_safeguard(power: str) -> Effects:
    return (Deny(safeguard(power)),)


_THIS_CLICK = Sum((Measure(SELF, "click"), Times(-1, AmountNow(Measure(SELF, "click")))))


@rule("simple", "opposing effect can't give action token to <who:everyone>")
def no_tokens_from_foes(who: Selector) -> Standing:
    return standing(*under((Is(OTHER, FOE),), Cant(Ban.GIVEN_TOKENS)), who=who)


@rule(
    "passive",
    "(healed $ban=healed | carried $ban=carried | knocked back $ban=knocked_back | placed $ban=placed"
    " | given (action token | a action token) $ban=given_tokens) [by <means>]",
)
def passive(ban: str, means: Means | None = None) -> Effects | None:
    if means and (means.is_attack or (means.powers and ban != "healed")):
        return None
    how = (
        (WordIs("ability", means.powers),)
        if means and means.powers
        else other_is(means.by if means else None)
    )
    return under(how, Cant(Ban(ban)))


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


same("ban", "use either <denials>", "become <passives>")


@rule("passive", "given [any] actions (except | other than) <costs:action_kinds> actions")
def given_only(costs: tuple[Cost, ...]) -> Effects:
    return tuple(Cant(ban) for cost, ban in _ACTION_BANS.items() if cost not in costs)


@rule("passive", "chosen for mastermind by <whom:anyone>")
def shields_nobody(whom: Selector) -> Effects:
    return under(other_is(whom), Cant(Ban.TAKING_ANOTHERS_HIT))


@rule("simple", "<whose> attacks can't be evaded")
def never_evaded(whose: Noun) -> Standing:
    return standing(While(Is(THE_ATTACKER, whose.who), (Cant(Ban.EVADING),)), who=AllOf((FOE,)))


phrases(
    "passive",
    {
        "healed (above | past | beyond) this click": (Adjust(Quantity.HEALING, _THIS_CLICK, How.MAXIMUM),),
        "moved": (Cant(Ban.MOVING),),
        "given (a | any | further) action | given [any | further] actions": (Cant(Ban.ACTING),),
        "chosen for mastermind": (Cant(Ban.TAKING_ANOTHERS_HIT),),
        "given more than 1 free action (per | each | a) turn": under(
            (Is(SELF, Recently("action:free")),), Cant(Ban.FREE_ACTIONS)
        ),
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
        "don't clear [action] token": standing(Cant(Ban.CLEARING)),
        "don't clear [action] token at the end of (its | their) next turn": Timed(
            "end_of_their_turn", standing(Cant(Ban.CLEARING))
        ),
        "lose all keyword and team ability": standing(Cant(Ban.KEYWORDS), Deny("kind:team")),
        "ignore negative modifiers [to <_:own> combat value]": standing(*(changed_how("down") or ())),
    },
)
same("passive", "given (a action | actions) to (use | activate) <denials>")


@rule("ban", "reduce damage (below <number> | by more than <number> $by)")
def reducing_so_far(number: int, by: bool = False) -> Effects:
    if by:
        return (Adjust(Quantity.REDUCTION, number, How.MAXIMUM),)
    return (Adjust(Quantity.DAMAGE_TAKEN, Least((number, AskedNumber("amount"))), How.MINIMUM),)


@rule("predicate", "(can | may) only be chosen for mastermind by <whom:anyone>")
def shields_only(whom: Selector) -> Standing:
    return standing(*shields_nobody(Except(whom)))


@rule(
    "predicate",
    "must be given a power action [instead of a free action] to (use | activate) <used:any_power>",
)
def dearer(used: tuple[str, ...]) -> Standing | None:
    is_free = set(used) <= powers.ALREADY_FREE
    return standing(While(WordIs("ability", used), (Cant(Ban.FREE_USE),))) if is_free else None


rule("predicate", "lose <effects:denials>", cost=1)(cannot)


@rule(
    "predicate",
    "(can | may) only be healed by <used:any_power>",
    "can't be healed except by <used:any_power>",
)
def only_healed_by(used: tuple[str, ...]) -> Standing:
    return standing(While(Not(WordIs("ability", used)), (Cant(Ban.HEALED),)))
