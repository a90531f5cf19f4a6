"""When words take effect, where the card leaves it to be understood."""

from dataclasses import dataclass, replace
from itertools import takewhile

from clixhall.cardtext import powers
from clixhall.cardtext.binding.scope import MET_ON_THE_WAY
from clixhall.cardtext.checks import ABOUT_THE_ROLL, hooks_of
from clixhall.cardtext.syntax import (
    DID_SO,
    FOE,
    HE,
    NOT_X,
    THE_ATTACKER,
    THE_TARGETS,
    THOSE_HIT,
    Deed,
    EitherPower,
    ForPower,
    Instead,
    MoreDamage,
    Occasion,
    Reference,
    Standing,
    Strike,
    Timed,
    Unread,
    X,
    both_of,
    flattened,
    in_order,
    is_standing,
    listed,
)
from clixhall.effects.acting import Let, UsePower
from clixhall.effects.amounts import ROLL, Count, Number
from clixhall.effects.blanks import is_blank
from clixhall.effects.choices import ChooseValue, OneOf
from clixhall.effects.combat import Evade, FollowUp, PassDamage, PassHit, Reroll, SetDamage
from clixhall.effects.conditions import Is, Not, RollIs, WordIs
from clixhall.effects.dice import RerollOneDie, RollFails, SetOneDie, SetResult
from clixhall.effects.flow import NOTHING_MORE, AfterResolutions, If, May, Steps
from clixhall.effects.history import BeganAction
from clixhall.effects.manoeuvres import Redirect
from clixhall.effects.measures import Compare
from clixhall.effects.motion import Move
from clixhall.effects.qualities import Given, Role, TakingAction, UsingPower
from clixhall.effects.selectors import SUBJECT, Adjacent, AllOf, CanUse
from clixhall.effects.trees import contains, find, rewrite, walk
from clixhall.effects.tuning import Amplify, Echo, ExtraDie, IgnoreEffect
from clixhall.effects.verbs import Apply, Deal, RemoveToken
from clixhall.engine.hooks import Grant, While
from clixhall.engine.nodes import Selector, Verb
from clixhall.engine.terms import Ban, Cost, Key, Moment, Quantity
from clixhall.model.cards import Value

PENDING_DAMAGE = (Moment.WOULD_BE_DEALT_DAMAGE, Moment.WOULD_TAKE_DAMAGE)

INTERRUPTS = {
    Evade: (Moment.EVADING,),
    SetDamage: PENDING_DAMAGE,
    Reroll: (Moment.ROLLED,),
    RerollOneDie: (Moment.ROLLED,),
    ExtraDie: (Moment.ROLLED,),
    SetOneDie: (Moment.ROLLED,),
    PassDamage: PENDING_DAMAGE,
    PassHit: (Moment.WOULD_BE_HIT,),
    IgnoreEffect: (Moment.TARGETED_BY_EFFECT,),
    Amplify: (Moment.USES,),
    Echo: (Moment.USES,),
    SetResult: (Moment.ROLLED,),
    Redirect: (Moment.WOULD_BE_TARGETED, Moment.IS_ATTACKED, Moment.SUCCEEDS),
}

_OF_DAMAGE = {
    "damage",
    Key.PENETRATES,
    Quantity.DAMAGE_DEALT,
    Quantity.DAMAGE_FLOOR,
    Quantity.DAMAGE_TAKEN,
    Key.KNOCKBACK,
}

ACTING = (Strike, Move, FollowUp, UsePower)

VALUES = {value.value for value in Value}

AFTER_HITTING = {
    "reducer",
    "cant:" + Ban.REDUCING_DAMAGE,
    "roll:blades_claws_fangs",
    "incapacitate:tokens",
    "deny:stop",
    Quantity.KNOCK_BACK_SQUARES,
    "cant:" + Ban.KNOCKED_BACK,
    Quantity.REDUCTION,
    "cant:" + Ban.REROLLED,
    *_OF_DAMAGE,
    *(f"use:{each}" for each in _OF_DAMAGE),
}

MID_ACTION = frozenset(Moment) - {
    Moment.GAME_BEGINS,
    Moment.TURN_BEGINS,
    Moment.TURN_ENDS,
    Moment.ANY_TURN_BEGINS,
    Moment.ANY_TURN_ENDS,
    Moment.WOULD_BE_KO,
}


@dataclass(frozen=True)
class Where:
    moment: Moment | None = None
    """The moment that the verb interrupts, unless it is put off."""
    in_action: bool = False
    is_later: bool = False
    timed: Timed | None = None


def is_of_the_moment(who: Selector) -> bool:
    return any(
        isinstance(part, Given | UsingPower | BeganAction) or part == THE_ATTACKER
        for part in flattened(who)[1:]
    )


def done_now(verb: Verb) -> list[object]:
    """The parts of a verb that are neither put off nor left standing."""
    return list(
        walk(rewrite(verb, lambda part: NOTHING_MORE if isinstance(part, AfterResolutions | Apply) else part))
    )


def immediate_use(node: Verb, where: Where) -> Verb | None:
    """In the course of an effect, "can use it as FREE" with no duration is a use here and now."""
    if (
        not isinstance(node, Standing)
        or where.timed
        or len(node.effects) != 1
        or where.moment is Moment.GAME_BEGINS
    ):
        return None
    effect, condition = node.effects[0], None
    if isinstance(effect, While) and len(effect.effects) == 1:
        condition, effect = effect.condition, effect.effects[0]
    if isinstance(effect, EitherPower) and not condition:
        uses = [immediate_use(Standing(X, (each,)), where) for each in effect.grants]
        ways = tuple(each.verb for each in uses if isinstance(each, May))
        choice = May(OneOf(ways)) if len(ways) == len(uses) else None
        return choice if choice is None or node.who == X else Let(node.who, choice)
    if (
        not isinstance(effect, Grant)
        or effect.ability not in powers.ACTIONS | powers.TEAM_ACTIONS | powers.OPTIONS | powers.IN_ATTACKS
    ):
        return None
    is_free_anyway = effect.ability in powers.ALREADY_FREE and (
        where.is_later or where.in_action or where.moment in MID_ACTION
    )
    if not (effect.changes.cost is Cost.FREE or is_free_anyway) or effect.changes.limit:
        return None
    use: Verb = May(UsePower(effect.ability, replace(effect.changes, cost=None, again=False)))
    use = If(condition, use) if condition else use
    return use if node.who == X else Let(node.who, use)


def is_about_the_attack(node: Verb) -> bool:
    timed = find(node, Timed)
    if timed:
        return all(each.until in ("attack", "action") for each in timed)
    return all(each.who in (X, THE_ATTACKER, THE_TARGETS) for each in find(node, Standing)) and all(
        hook.point in AFTER_HITTING | VALUES
        or hook.point.startswith(("use:target:", "cant:", "spill", "farsight"))
        for each in find(node, Standing)
        for hook in hooks_of(each.effects)
    )


def _needs_the_roll(tree: object) -> bool:
    later = (Reference("hit"), Reference("missed"), Reference("damaged"), THOSE_HIT)
    return any(isinstance(part, ABOUT_THE_ROLL) or part in later for part in walk(tree))


def _asks_how_it_went(tree: object) -> bool:
    """Whether words about an action that is given can be answered only once it is over."""
    return any(
        part in (Number("squares"), "squares moved", "moved")
        or (isinstance(part, Reference) and part.word in MET_ON_THE_WAY)
        for part in walk(tree)
    )


def before_and_after_the_roll(occasion: Occasion, body: Verb) -> tuple[Verb, ...]:
    """What stands during an attack, apart from what follows on its roll."""
    first = tuple(takewhile(lambda part: is_standing(part) and not _needs_the_roll(part), listed(body)))
    rest = listed(body)[len(first) :]
    is_brief = all(each.until == "attack" for each in find(first, Timed))
    if occasion.deed.moment is not Moment.ATTACKS or occasion.deed.once or not (first and is_brief):
        return ()
    is_later = _needs_the_roll(rest) and not any(map(is_standing, rest)) and not find(rest, Instead)
    return (in_order(*first), in_order(*rest)) if is_later else ()


def _is_a_way_to_use_it(body: Verb, used: tuple[str, ...]) -> bool:
    """A choice of what holds while a power is used, which has to be made as the action begins."""
    first, *rest = listed(body)
    ways = first.options if isinstance(first, OneOf) else (first.verb,) if isinstance(first, May) else ()
    follows = all(isinstance(each, If) and each.condition == DID_SO for each in rest)
    standing = [each for each in (*ways, *rest) if is_standing(each)]
    return (
        bool(ways and standing and follows and (rest or isinstance(first, OneOf)))
        and all(is_standing(each) or isinstance(each, AfterResolutions) for each in ways)
        and not any(immediate_use(each, Where(is_later=True)) for each in ways)
        and not any(each.ability in used for each in find(body, Grant))
        and not find(tuple(standing), Timed)
        and all(each.who in (X, HE) for each in find(tuple(standing), Standing))
    )


def _before_it_is_settled(occasion: Occasion, body: Verb) -> Occasion | None:
    """What undoes a roll or a hit has to come while it is still open, whatever the card calls that time."""
    who, deed = occasion.who, occasion.deed
    if deed.moment is Moment.USES and deed.uses and set(deed.uses) <= powers.WITH_A_DIE:
        if _buys_a_bonus(body) and ROLL not in walk(deed.tests):
            return Occasion(who, Deed(Moment.WOULD_ROLL, (RollIs(deed.uses), *deed.tests), uses=deed.uses))
        if deed.uses == ("impervious",) and Compare(ROLL, ">=", 5) in walk(deed.tests):
            return replace(occasion, deed=replace(deed, moment=Moment.SUCCEEDS))
    if find(body, PassHit) and deed.moment in (Moment.EVADING, Moment.IS_HIT):
        return replace(occasion, deed=replace(deed, moment=Moment.WOULD_BE_HIT))
    tests = tuple(test for test in deed.tests if test != Compare(Count(THOSE_HIT), "=", 0))
    if not contains(body, Reroll, RerollOneDie) or deed.uses or _needs_the_roll((body, tests)):
        return None
    rolled = (RollIs(("attack",)), *tests)
    if deed.moment is Moment.MISSES and not find(tests, Role):
        return Occasion(who, Deed(Moment.ROLLED, (*rolled, RollFails())))
    if deed.moment in (Moment.IS_ATTACKED, Moment.EVADING) and SUBJECT not in walk(deed.tests):
        hits = [Not(RollFails())] if deed.moment is Moment.EVADING else []
        return Occasion(AllOf(), Deed(Moment.ROLLED, (*rolled, Is(THE_TARGETS, who), *hits)))
    return None


def _is_a_choice_for_the_attack(body: Verb) -> bool:
    match body:
        case Steps((ChooseValue(among), Standing())):
            return set(among) <= {Value.ATTACK, Value.DAMAGE}
    options = body.options if isinstance(body, OneOf) else (body.verb,) if isinstance(body, May) else ()
    points = {hook.point for each in find(options, Standing) for hook in hooks_of(each.effects)}
    is_brief = all(is_standing(each) and not find(each, Timed) for each in options)
    return bool(options) and is_brief and points <= AFTER_HITTING | {"attack"}


def _buys_a_bonus(body: Verb) -> bool:
    """An option whose whole gain is a change to the power's roll."""
    first, *rest = listed(body) or (body,)
    parts = [effect for each in find(body, Standing) for effect in each.effects]
    return (
        isinstance(first, May)
        and all(isinstance(each, If) and each.condition == DID_SO for each in rest)
        and bool(parts)
        and all(isinstance(each, ForPower) for each in parts)
        and all(
            hook.point.startswith(("roll:", Quantity.HEALING, "cant:" + Ban.REROLLED))
            for hook in hooks_of(tuple(parts))
        )
        and ROLL not in walk(body)
    )


def timed_for(occasion: Occasion, body: Verb) -> Occasion:
    """ "When it uses a power" is any of several moments, told apart by what the rest refers to."""
    deed = occasion.deed
    if retimed := _before_it_is_settled(occasion, body):
        return retimed
    if deed.moment is Moment.ATTACKS and deed.uses and set(deed.uses) <= powers.TARGETING:  # "and targets"
        tests = tuple(test for test in deed.tests if not find(test, UsingPower))
        return replace(occasion, deed=replace(deed, moment=Moment.USES, tests=tests))
    if deed.moment is Moment.WOULD_BE_DEALT_DAMAGE and WordIs("damage", ("pushing",)) in deed.tests:
        return replace(occasion, deed=replace(deed, moment=Moment.WOULD_TAKE_DAMAGE))  # nothing reduces it
    if (
        deed.moment in (Moment.ATTACKS, Moment.IS_ATTACKED)
        and _needs_the_roll((body, deed.tests))
        and (
            not is_standing(body) or any(each.until not in ("attack", "action") for each in find(body, Timed))
        )
    ):
        if deed.moment is Moment.IS_ATTACKED:
            raise Unread("a test of a roll that is not yet made")
        return replace(occasion, deed=replace(deed, moment=Moment.ATTACK_ENDS, state=None))
    in_use = {power for each in find(deed.tests, UsingPower) for power in each.powers}
    if deed.moment is Moment.HITS and in_use & powers.INSTEAD_OF_DAMAGE:  # chosen only after the hit
        hit = Compare(Count(THOSE_HIT), ">=", 1)
        return replace(
            occasion,
            deed=replace(
                deed, moment=Moment.ATTACK_ENDS, tests=(*deed.tests, hit), about=deed.about or THOSE_HIT
            ),
        )
    if deed.moment is Moment.ACTION_BEGINS and _asks_how_it_went((deed.tests, body)) and not deed.uses:
        deed = replace(deed, moment=Moment.ACTION_ENDS)
        occasion = replace(occasion, deed=deed)
    is_a_move_action = deed.tests[:1] == (Is(SUBJECT, TakingAction((Cost.MOVE,))),)
    if (
        deed.moment is Moment.ACTION_ENDS
        and is_a_move_action
        and Number("squares") in walk((deed.tests, body))
    ):
        return replace(occasion, deed=replace(deed, moment=Moment.MOVED, state=None))
    if deed.moment in (Moment.MOVED, Moment.PLACED) and find(occasion.who, Adjacent):
        raise Unread("adjacent before the move or after it")
    if (
        deed.moment in (Moment.IS_KO, Moment.WOULD_BE_KO)
        and occasion.who not in (X, HE)
        and any(NOT_X in each.parts and FOE not in each.parts for each in find(body, AllOf))
    ):
        raise Unread("other than which of two")
    if deed.moment is not Moment.USES or (
        set(deed.uses) <= powers.WITH_A_DIE and contains(body, Reroll, RerollOneDie, SetResult)
    ):
        return occasion
    if deed.uses == ("leadership",) and find(body, RemoveToken) and ROLL not in walk((deed.tests, body)):
        raise Unread("a change to Leadership taken for an effect of its own")
    if (
        set(deed.uses) <= powers.ROLLING
        and find(body, Instead)
        and any(test == Compare(ROLL, "=", 6) for test in deed.tests)
    ):
        return replace(occasion, deed=replace(deed, moment=Moment.SUCCEEDS))
    used = set(deed.uses)
    if used <= powers.MOVING | powers.ATTACKING and not deed.tests and _is_a_way_to_use_it(body, deed.uses):
        return replace(occasion, deed=replace(deed, moment=Moment.ACTION_BEGINS))
    words = {part.word for part in find((body, deed.tests), Reference)} | {
        part.name for part in find(deed.tests, Role)
    }
    about_attack = (
        words & {"hit", "target", "missed", "damaged", "attacker", "dealer"}
        or find(body, Instead)
        or _needs_the_roll((body, deed.tests))
        or "blades_claws_fangs" in used
    )
    state = (Is(SUBJECT, UsingPower(deed.uses)),)
    if used <= powers.LEADS_TO_ATTACKS - powers.INSTEAD_OF_DAMAGE and _is_a_choice_for_the_attack(body):
        return replace(occasion, deed=replace(deed, moment=Moment.ATTACKS, tests=state + deed.tests))
    if used <= powers.LEADS_TO_ATTACKS and (
        about_attack or used & powers.IN_ATTACKS or (words & {"that"} and not used & powers.MOVING)
    ):
        is_hit = (
            "hit" in words
            and not used & powers.INSTEAD_OF_DAMAGE
            and all(isinstance(each, MoreDamage) for each in find(body, Deal))
            and not words & {"missed", "damaged"}
        )
        moment = Moment.HITS if is_hit else Moment.ATTACK_ENDS
        return replace(occasion, deed=replace(deed, moment=moment, tests=state + deed.tests))
    if (
        used <= powers.ACTIONS
        and is_standing(body)
        and find(body, Timed)
        and not words & {"target", "that", "chosen"}
        and not any(map(is_blank, walk(body)))
        and not deed.tests
    ):
        return replace(occasion, deed=replace(deed, moment=Moment.ACTION_BEGINS))
    if used == {"leap_climb"}:
        leaping = both_of(CanUse("leap_climb"), TakingAction((Cost.MOVE,)))
        return replace(occasion, deed=Deed(Moment.MOVED, (Is(SUBJECT, leaping), *deed.tests)))
    if used == {"quake"}:
        return replace(occasion, deed=replace(deed, moment=Moment.ATTACK_ENDS, tests=state + deed.tests))
    return occasion
