"""Standing effects in English."""

from dataclasses import replace
from itertools import groupby

from clixhall.effects.blanks import is_blank
from clixhall.effects.english.nouns import any_of, cost_name, noun
from clixhall.effects.english.words import (
    ability_name,
    as_an_option,
    counted,
    english,
    held_by,
    holder,
    listing,
    renders,
)
from clixhall.effects.selectors import ME
from clixhall.engine.hooks import (
    Action,
    Adjust,
    Cant,
    Confine,
    Deny,
    Farsight,
    Grant,
    Keyword,
    OnSideline,
    Others,
    Reducer,
    Snare,
    Spill,
    StandIn,
    Sweep,
    When,
    While,
)
from clixhall.engine.nodes import UNCHANGED, Changes, Effect, Limit, Selector
from clixhall.engine.terms import Ban, How, Moment, Timing
from clixhall.model.cards import Value

_PERMISSIONS = {
    "penetrates": "deals penetrating damage",
    "reduces_penetrating": "can reduce penetrating damage",
    "automatic_break_away": "breaks away automatically",
    "may:heal_past_start": "can heal past its starting line",
    "may:perplex_damage": "can modify damage with Perplex",
    "may:perplex_only_up": "can only increase values with Perplex",
    "may:perplex_only_down": "can only decrease values with Perplex",
    "may:outwit_limited": "can use Outwit only on the powers named here",
    "may:steal_energy_at_range": "can use Steal Energy with range attacks",
    "may:steal_energy_never_close": "can't use Steal Energy with close attacks",
    "may:blades_claws_fangs_at_range": "can use Blades/Claws/Fangs with range attacks",
    "may:blades_claws_fangs_never_close": "can't use Blades/Claws/Fangs with close attacks",
    "may:poison": "treats the other character as adjacent for Poison",
    **{f"may:perplex_not_{each}": f"can't modify {each} with Perplex" for each in Value},
    "may:poison_one": "poisons one character only",
    "may:poison_penetrate": "deals penetrating damage with Poison",
    "may:poison_moved": "can use Poison after moving or being placed",
    "may:support_engaged": "can use Support while either is adjacent to an opposing character",
    "may:support_afar": "treats the other character as adjacent for Support",
    "may:lead": "treats the other character as fewer points for Leadership",
    "may:lead_afar": "treats the other character as adjacent for Leadership",
    "may:mastermind": "treats the other character as fewer points for Mastermind",
    "may:mastermind_afar": "treats the other character as adjacent for Mastermind",
    "may:ignore_feedback": "takes no damage for using Mind Control",
    "may:reroll_one_die": "may reroll just one die",
    "may:reroll_only_one_die": "rerolls just one die",
    "may:steer_knock_back": "chooses the direction of its knock back",
    "exposed": "is dealt only penetrating damage",
    "may:ignore_fumbles": "takes no damage from a critical miss",
    "may:act_uncounted": "has its action not count against the action total",
    "may:act_after_carried": "can be given a costed action after being carried",
    "may:pulse_wave_spare": "leaves the other character out of Pulse Wave",
    "may:outwit_teams": "may name a team ability with Outwit",
    "may:keep_other_powers": "can't have its other powers countered",
    "may:retaliate": "is retaliating",
    "may:stop_always": "stops on this click whatever the damage is from",
    "may:carry_fliers": "can carry the other character even if it flies",
}
_BANS = {
    Ban.ACTING: "be given actions",
    Ban.COSTED_ACTIONS: "be given non-FREE actions",
    Ban.MOVE_ACTIONS: "be given MOVE actions",
    Ban.CLOSE_ACTIONS: "be given CLOSE actions",
    Ban.RANGE_ACTIONS: "be given RANGE actions",
    Ban.POWER_ACTIONS: "be given POWER actions",
    Ban.FREE_ACTIONS: "be given FREE actions",
    Ban.ATTACKING: "make attacks",
    Ban.CLOSE_ATTACKS: "make close attacks",
    Ban.RANGE_ATTACKS: "make range attacks",
    Ban.TARGETING: "target the other character",
    Ban.MOVING: "move",
    Ban.BREAKING_AWAY: "break away",
    Ban.HOLDING_FOES: "stop or hold opposing characters",
    Ban.APPROACHING: "move adjacent to the other character",
    Ban.CARRYING: "carry",
    Ban.USING_OBJECTS: "use objects",
    Ban.CLEARING: "clear action tokens",
    Ban.EVADING: "evade",
    Ban.REDUCING_DAMAGE: "reduce damage",
    Ban.SEEN: "have lines of fire drawn to it",
    Ban.SEEN_CLEARLY: "have unhindered lines of fire drawn to it",
    Ban.BLOCKING_SIGHT: "block lines of fire",
    Ban.SEEN_WHEN_HINDERED: "have hindered lines of fire drawn to it",
    Ban.GIVEN_TOKENS: "be given action tokens",
    Ban.TOKENS_REMOVED: "have action tokens removed",
    Ban.TAKING_ANOTHERS_HIT: "be chosen for Mastermind",
    Ban.MODIFIED: "have its combat values modified",
    Ban.REPLACED: "have its combat values replaced",
    Ban.VEERING: "move except in a direct path",
    Ban.ONE_OF_SEVERAL_TARGETS: "be one of several targets of an attack",
    Ban.IGNORING_PUSHING: "ignore pushing damage",
    Ban.FREE_USE: "use it as FREE, but as POWER",
    Ban.PENETRATING: "deal penetrating damage",
    Ban.PENETRATED: "be dealt penetrating damage",
    Ban.DISPLACED: "be moved by the other character",
    Ban.PAYING_TOKEN: "be given an action token for its action",
    Ban.KEYWORDS: "have keywords",
    Ban.REROLLED: "have its roll rerolled",
}
_QUANTITIES = {
    "$value": "the chosen combat value",
    "bolts": "its number of targets",
    "actions": "your action total",
    "points": "its point value",
    "critical_hit_needs": "the roll that it needs for a critical hit",
    "critical_miss_on": "the highest roll that is a critical miss for it",
    "knock_back_squares": "the squares that it knocks others back",
    "damage_suffered": "the damage dealt to it",
    "roll:attack": "its attack total",
    "damage_floor": "the least that its damage is reduced to",
    "reduction": "what it reduces damage by",
    "reach": "the reach of its close attacks",
}
_HOWS = {
    How.REPLACE: "replaces {} with {}",
    How.OFFER: "may replace {} with {}",
    How.DOUBLE: "doubles {}",
    How.HALVE: "halves {}",
    How.MINIMUM: "has {} of at least {}",
    How.MAXIMUM: "has {} of at most {}",
    How.LOCK: "has {} locked at {}",
}
_TIMES = {
    Moment.GAME_BEGINS: "at the beginning of the game",
    Moment.TURN_BEGINS: "at the beginning of your turn",
    Moment.TURN_ENDS: "at the end of your turn",
    Moment.ANY_TURN_BEGINS: "at the beginning of each turn",
    Moment.ANY_TURN_ENDS: "at the end of each turn",
    Moment.ROUND_BEGINS: "at the beginning of each round",
    Moment.ROUND_ENDS: "at the end of each round",
}
_DEEDS = {
    Moment.CLEARS: "clears action tokens",
    Moment.ACTION_BEGINS: "begins an action",
    Moment.ACTION_ENDS: "ends an action",
    Moment.USES: "uses a power",
    Moment.SUCCEEDS: "succeeds on a roll",
    Moment.FAILS: "fails a roll",
    Moment.WOULD_ROLL: "would roll",
    Moment.ROLLED: "rolls",
    Moment.TARGETED_BY_EFFECT: "is targeted",
    Moment.GIVEN_TOKEN: "is given an action token",
    Moment.LOSES_TOKEN: "has an action token removed by an effect",
    Moment.MOVED: "moves",
    Moment.PLACED: "is placed",
    Moment.CARRIED: "is carried",
    Moment.KNOCKED_BACK: "is knocked back",
    Moment.PICKS_UP: "picks up an object",
    Moment.DESTROYS: "destroys terrain or an object",
    Moment.EVADING: "would be hit",
    Moment.ATTACK_ROLLED: "has made an attack roll",
    Moment.DEALING_DAMAGE: "hits",
    Moment.DAMAGES: "damages with an attack",
    Moment.ATTACK_ENDS: "has attacked",
    Moment.DEALS_DAMAGE: "damages another character",
    Moment.CLICK_REVEALED: "reveals a click with this",
    Moment.HEALED: "heals",
    Moment.WOULD_BE_KO: "would be KO'd",
    Moment.IS_KO: "is KO'd",
    Moment.KOS: "KOs another character",
}


def _is_predicate(effect: Effect) -> bool:
    return isinstance(
        effect,
        Grant
        | Adjust
        | Cant
        | Deny
        | Keyword
        | Reducer
        | Farsight
        | Sweep
        | Spill
        | Snare
        | Confine
        | StandIn,
    )


def statements(effects: tuple[Effect, ...]) -> list[str]:
    """One statement for each run of effects that are said of the holder, and one for each other effect."""
    found = []
    for is_predicate, group in groupby(effects, _is_predicate):
        run = tuple(group)
        found += [f"{holder()} {_predicates(run)}"] if is_predicate else list(map(english, run))
    return found


def given(who: Selector, effects: tuple[Effect, ...]) -> str:
    subject = noun(who)
    with held_by(holder() if who == ME else "it"):
        if who == ME:
            return "; ".join(statements(effects))
        if all(map(_is_predicate, effects)):
            return f"{subject} {_predicates(effects)}"
        return f"for {subject}: {'; '.join(statements(effects))}"


def _predicates(effects: tuple[Effect, ...]) -> str:
    found = []
    for shape, run in groupby(effects, _shape):
        first, *rest = run
        if isinstance(first, Grant) and shape:
            found.append(
                "can use "
                + listing(ability_name(each.ability) for each in (first, *rest) if isinstance(each, Grant))
            )
        elif isinstance(first, Adjust):
            found.append(
                _adjustment(
                    first,
                    listing(_quantity(each.quantity) for each in (first, *rest) if isinstance(each, Adjust)),
                )
            )
        else:
            found += map(_predicate, (first, *rest))
    return ", and ".join(found)


def _shape(effect: Effect) -> object:
    if isinstance(effect, Adjust):
        return replace(effect, quantity="")
    return (
        isinstance(effect, Grant)
        and not effect.is_possessed
        and effect.changes == UNCHANGED
        and effect.ability not in _PERMISSIONS
        and not effect.ability.startswith("may:")
    )


def _quantity(quantity: str) -> str:
    kind, _, rest = quantity.partition(":")
    if quantity in _QUANTITIES:
        return _QUANTITIES[quantity]
    if kind == "roll":
        return f"its {ability_name(rest)} roll"
    if rest:
        return f"the {'halving' if rest == 'halves' else rest} of {ability_name(kind)}"
    return quantity.replace("_", " ")


def _adjustment(effect: Adjust, what: str) -> str:
    amount = effect.amount
    if effect.how is How.ADD:
        words = f"modifies {what} " + (f"{amount:+d}" if isinstance(amount, int) else f"by {english(amount)}")
    else:
        words = _HOWS[effect.how].format(what, english(amount))
    return words + " (UNIQUE MODIFIER)" * bool(effect.unique)


def _predicate(effect: Effect) -> str:
    match effect:
        case Grant(ability) if ability.startswith("may:outwit_") and ability not in _PERMISSIONS:
            return f"may name {ability_name(ability.removeprefix('may:outwit_'))}"
        case Grant(ability, is_possessed=True):
            return f"possesses {ability_name(ability)}"
        case Grant(ability, changes):
            return _PERMISSIONS.get(ability) or f"can use {ability_name(ability)}{changes_of(changes)}"
        case Cant(ban):
            return "can't " + _BANS.get(ban, f"be {ban.replace('_', ' ')}")
        case Deny(ability):
            return f"can't use {'its printed ' * effect.possessed_only}{ability_name(ability)}".replace(
                "printed the", "printed"
            )
        case Keyword(keyword):
            return f"has the {'chosen' if is_blank(keyword) else keyword} keyword"
        case Reducer(by):
            return f"reduces damage taken by {english(by)}"
        case Farsight(any_distance, unseen, origin):
            ways = ["at any distance"] * any_distance + ["without line of fire"] * unseen
            return "may target the other character " + listing(
                ways + [f"from {english(origin)}"] * bool(origin)
            )
        case Sweep(who, optional, anywhere):
            return f"{'may target' if optional else 'targets'} {noun(who)}" + (
                ", wherever it is" if anywhere else " that it can"
            )
        case Spill(who, optional):
            return f"{'may also target' if optional else 'also targets'} {noun(who)}"
        case Snare(area, stops):
            return f"{'stops and ' * stops}must be broken away from by opposing characters in {english(area)}"
        case StandIn(ability, verb, only_second):
            return (
                f"may {english(verb)} in place of the {'second ' * only_second}attack of"
                f" {ability_name(ability)}"
            )
        case Confine(area):
            return f"lays markers only in {english(area)}"
    return english(effect)


def _limit(limit: Limit) -> str:
    return (
        f"{'once' if limit.times == 1 else f'{limit.times} times'} per {limit.per}"
        + " for all characters with this trait" * limit.for_side
    )


def changes_of(changes: Changes) -> str:
    parts = (
        changes.cost and f"as {cost_name(changes.cost)}",
        changes.again and "in addition to any other use",
        changes.succeeds_on and f"succeeding on {changes.succeeds_on}-6",
        changes.only_target and f"only on {any_of(changes.only_target)}",
        changes.range is not None
        and (f"with a range of {changes.range}" if changes.range < 99 else "at any range"),
        changes.minimum_range and f"with a minimum range of {changes.minimum_range}",
        changes.needs_no_sight and "regardless of line of fire",
        changes.markers and f"with at most {counted(changes.markers, 'marker')}",
        changes.limit and _limit(changes.limit),
        changes.payment and f"at a price: {english(changes.payment)}",
        changes.reaction and f"with this effect instead: {english(changes.reaction)}",
        changes.during and f"during which {given(ME, changes.during)}",
    )
    words = ", ".join(part for part in parts if isinstance(part, str))
    return f" ({words})" if words else ""


@renders
def _effect(effect: Effect) -> str:
    match effect:
        case While(condition, effects):
            return f"while {english(condition)}, {'; '.join(statements(effects))}"
        case Others(who, effects):
            return given(who, effects)
        case OnSideline(effects):
            return f"while on the sideline, {'; '.join(statements(effects))}"
        case Action(cost, body, _, during, limit):
            meanwhile = f", during which {given(ME, during)}" if during else ""
            return f"{cost_name(cost)}{f', {_limit(limit)}' if limit else ''}: {english(body)}{meanwhile}"
        case When(moment, body, who, only_if, timing, optional, limit):
            deed = _DEEDS.get(moment, moment.replace("_", " "))
            words = _TIMES.get(moment) or f"when {any_of(who or ME)} {deed}"
            words = (
                words.replace("your turn", f"the turn of {any_of(who)}")
                if who and moment in _TIMES
                else words
            )
            words = f"{_limit(limit)}, {words}" if limit else words
            words += f", if {english(only_if)}" if only_if else ""
            wait = "after resolutions, " * (timing is not Timing.NOW)
            return f"{words}: {wait}{as_an_option(english(body)) if optional else english(body)}"
    return statements((effect,))[0] if _is_predicate(effect) else english.dispatch(object)(effect)
