"""Verbs that do something once. A `command` is an imperative; a `predicate` follows a subject."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import (
    DOER,
    FRIEND,
    MANY,
    Deed,
    Instead,
    Noun,
    Occasion,
    On,
    Picked,
    Reference,
    Strike,
    Timed,
    Undergoes,
    X,
    as_class,
    as_object,
    flattened,
    in_order,
    narrowed,
    standing,
    times,
)
from clixhall.effects.acting import Let, RollOnce, TurnToEnd
from clixhall.effects.amounts import ROLL, Half, Number, Sum
from clixhall.effects.areas import Area, PlaceIn, SwapSquares
from clixhall.effects.choices import ChooseKeyword, ChooseNumber, ChoosePower, ChooseValue
from clixhall.effects.combat import Evade, FollowUp, Reroll, SetDamage
from clixhall.effects.counters import GiveNamedToken, RemoveNamedToken
from clixhall.effects.flow import Choose, May, Meanwhile, RollDice, SetNumber
from clixhall.effects.manoeuvres import Shove, StartFrom
from clixhall.effects.measures import NAMED_TOKEN, Measure
from clixhall.effects.motion import KnockBack, Move
from clixhall.effects.qualities import IN_USE_IN, Targetable
from clixhall.effects.selectors import ME
from clixhall.effects.trees import substitute, walk
from clixhall.effects.tuning import Divide, GiveUpTo, RemoveUpTo
from clixhall.effects.verbs import Deal, GiveToken, Heal, KnockOut, RemoveToken, TurnTo
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.hooks import Adjust, Deny, Grant
from clixhall.engine.nodes import Amount, Effect, Selector, Verb
from clixhall.engine.terms import AttackKind, Cost, DamageKind, How, Key, Moment, Quantity
from clixhall.model.cards import Value
from clixhall.model.powers import COLOUR_OF, POWERS_BY_SLOT, STANDARD_POWERS

rule("object", "<noun>")(as_object)

# Damage and healing

phrases("damage_kind", {"penetrating": DamageKind.PENETRATING, "unavoidable": DamageKind.UNAVOIDABLE})
Damage = tuple[int | Amount, DamageKind]


@rule(
    "damage",
    "([a additional] <amount:number> | <amount:worked_out>) [additional]"
    " [<kind:damage_kind>] damage [<each:for_each>]",
    "[a amount of] [<kind:damage_kind>] damage equal to <amount>",
)
def damage(amount: int | Amount, kind: DamageKind = DamageKind.NORMAL, each: Amount | None = None) -> Damage:
    return (times(each, amount) if each and isinstance(amount, int) else amount), kind


@rule("command", "deal (<who:object> [each] <damage> | <damage> [each] to <who:object>)")
@rule("predicate", "is [each | also] dealt <damage>")
def deal(damage: Damage, who: Selector = DOER) -> Verb:
    return Deal(who, *damage)


@rule(
    "command",
    "deal [<kind:damage_kind>] damage to <who:object> equal to <amount>",
    "deal <amount:number> [<kind:damage_kind>] damage to <who:object> <each:for_each>",
)
def deal_equal(
    who: Selector, amount: int | Amount, kind: DamageKind = DamageKind.NORMAL, each: Amount | None = None
) -> Verb:
    return Deal(who, *damage(amount, kind, each))


@rule("simple", "<_:x> deal <damage> to <who:object>", "<_:x> deal <who:object> <damage>")
def x_deals(damage: Damage, who: Selector) -> Verb:
    return Deal(who, *damage)


@rule("simple", "[<_:x>] deal <damage> instead of normal damage")
def deals_instead(damage: Damage) -> Verb:
    return Instead(Deal(Reference("hit"), *damage), "normal damage")


@rule(
    "healing",
    "[of | for] (<amount:number> | a additional <amount:number> |"
    " <amount:worked_out>) (click | damage) [each] [<each:for_each>]",
    "[of] [a number of click | click | damage] equal to <amount>",
)
def healing(amount: int | Amount, each: Amount | None = None) -> int | Amount:
    return times(each, amount) if each and isinstance(amount, int) else amount


phrases("healing", {"a click": 1})


@rule(
    "command", "heal <who:object> [each] <amount:healing>", "heal <amount:healing> (on | from) <who:object>"
)
@rule("predicate", "(heal | is [also] healed) <amount:healing>")
def heal(amount: int | Amount, who: Selector = DOER) -> Verb:
    return Heal(who, amount)


@rule("command", "ko <who:object>")
@rule("predicate", "is ko'd")
def knock_out(who: Selector = DOER) -> Verb:
    return KnockOut(who)


phrases("click", {"(<_:own> | the) last non-ko click": "last", "<_:own> starting (click | line)": "start"})
same("click", "click [# | number] <number>")


@rule("command", "(turn | return | click) (<who:object> | <whose> dial | the dial) [back] to <click>")
def turn_to(click: int | str, who: Selector | None = X, whose: Noun | None = None) -> Verb | None:
    who = as_object(whose) if whose else who
    return _turned(who, click) if who else None


def _turned(who: Selector, click: int | str) -> Verb:
    return TurnTo(who, click) if isinstance(click, int) else TurnToEnd(who, click == "last")


@rule("predicate", "(start | begin) the game on <click>")
def starts_on(click: int | str) -> Verb | None:
    return at_the_start(StartFrom(click)) if isinstance(click, int) else None


def at_the_start(body: Verb) -> Verb:

    return On((Occasion(X, Deed(Moment.GAME_BEGINS)),), body)


phrases("predicate", {"evade [the attack | that attack]": Evade(DOER)})
phrases("simple", {"the attack (is evaded | misses <_:x>)": Evade(X)})


@rule(
    "predicate",
    "take (no damage | [only] <number> [damage])",
    "ignore (that | the | all) damage [dealt] [from (the | that) attack]",
)
def takes_only(number: int = 0) -> Verb:
    return Undergoes(DOER, SetDamage(number))


phrases("command", {"reroll (the | that | <_:xs>) attack [roll]": Reroll()})

# Tokens

Tokens = tuple[str, int | Amount]


def add_tokens(who: Selector, what: str, amount: int | Amount, most: int | None = None) -> Verb | None:
    if what != "tokens":
        return GiveNamedToken(who, what.removeprefix(NAMED_TOKEN), amount, most)
    return GiveToken(who, amount) if isinstance(amount, int) and most is None else None


@rule(
    "tokens",
    "(<amount:count> | <amount:worked_out> | a additional | another) <what:token> [<each:for_each>]",
    "a number of <what:token> equal to <amount>",
)
def tokens(what: str, amount: int | Amount = 1, each: Amount | None = None) -> Tokens:
    return what, times(each, amount) if each and isinstance(amount, int) else amount


same("holder", "<object>", "<this_card>")
same("holder", "the card of <object>")
rule("holder", "<whose> card")(lambda whose: as_object(whose))


@rule(
    "command",
    "give (<who:object> [each] <tokens> | <tokens> to <who:object>) [<most:cap>]",
    "add <tokens> to <who:holder>",
    "(place | put) <tokens> on <who:holder> [<most:cap>]",
)
@rule("predicate", "(is [also | each] given | gain | get | receive) <tokens> [<most:cap>]")
def give_tokens(tokens: Tokens, who: Selector = DOER, most: int | None = None) -> Verb | None:
    return add_tokens(who, *tokens, most)


@rule(
    "command", "give <who:object> <tokens> if (it | they | he) don't (already has 1 | has 1 already | has 1)"
)
@rule("predicate", "is [also] given <tokens> if (it | they | he) don't (already has 1 | has 1 already)")
def give_first_token(tokens: Tokens, who: Selector = DOER) -> Verb | None:
    return add_tokens(who, *tokens, 1)


@rule("predicate", "(start | begin) the game with <tokens> [on <_:this_card>]")
def starts_with(tokens: Tokens) -> Verb | None:
    verb = add_tokens(X, *tokens)
    return verb and at_the_start(verb)


@rule(
    "command",
    "(remove | clear) (<amount:count> | up to <amount:number> $how=up_to | all [of]"
    " $how=all | any number of $how=any | the $how=all)"
    " [of] [<_:xs> $is_own] [additional] <what:token> [from <who:holder>] [[,] <_:regardless>]",
)
def remove_tokens(
    what: str, amount: int = MANY, how: str = "", who: Selector | None = None, is_own: bool = False
) -> Verb | None:
    if what == "tokens":
        removing = RemoveUpTo if how in ("up_to", "any") else RemoveToken
        return removing(who or X, min(2, amount)) if who or is_own else None
    least, most = {"": (amount, amount), "up_to": (0, amount), "any": (0, None), "all": (0, None)}[how]
    return RemoveNamedToken(who or X, what.removeprefix(NAMED_TOKEN), least, most, how in ("any", "up_to"))


@rule("predicate", "remove <amount:count> action token")
def sheds(amount: int) -> Verb:
    return RemoveToken(DOER, amount)


# Moving and placing


@rule(
    "distance",
    "[up to] <amount> square",
    "up to <amount:worked_out> ~",
    "[up to] a number of square equal to <amount>",
)
def distance(amount: int | Amount) -> int | Amount:
    return amount


phrases(
    "distance", {"[up to | at] half [of] [<_:own>] speed [value]": Half(Measure(Reference("mover"), "speed"))}
)


@rule(
    "predicate",
    "(move | moves) [<squares:distance> | up to <_:own> speed value] [as a free action | at no cost]",
)
@rule("command", "move <who:object> [<squares:distance> | up to <_:own> speed value]")
def move(who: Selector = DOER, squares: int | Amount | None = None) -> Verb:
    return Move(squares, who)


@rule("command", "(place | put) <who:object> <area:destination>")
@rule("predicate", "(be | is) placed <area:destination>")
def place(area: Area, who: Selector = DOER) -> Verb:
    return PlaceIn(who, area)


@rule(
    "command",
    "place <one:definite> and <another:object> in each (other 's | others ['s]) square",
    "(swap | switch | exchange) [the (square | positions) of] <one:definite> (and | with) <another:object>",
)
def swap(one: Selector, another: Selector) -> Verb:
    return SwapSquares(another, one)


_AWAY = "[away from <_:x>]"


@rule(
    "command",
    f"(knock back <who:object> | knock <who:object> [each] back) [up to $up_to] (<amount>"
    f" square | a number of square equal to <amount>) {_AWAY}",
)
@rule(
    "predicate",
    f"is [also | each] knocked back [up to $up_to] (<amount> square | a"
    f" number of square equal to <amount>) {_AWAY}",
)
def push(amount: int | Amount, who: Selector = DOER, up_to: bool = False) -> Verb:
    return (
        in_order(ChooseNumber(amount), KnockBack(who, Number("number"))) if up_to else KnockBack(who, amount)
    )


# Attacks and actions

_EITHER = (AttackKind.CLOSE, AttackKind.RANGE)
_FREELY = "[[,] [each] (as free | as [a] free (action | actions) | at no cost) $free]"


@rule(
    "strike",
    f"make (a [single | second | additional] | another | [up to] <count:number>) [<kind> |"
    f" (close [attack] (or | /) [a] range | range (or | /) [a] close)] (attack | attacks) {_FREELY}",
)
def strike(kind: AttackKind | None = None, count: int = 1, free: bool = False) -> Strike | None:
    return (
        Strike(DOER, AttackTerms((kind,) if kind else _EITHER), times=count, is_free=free)
        if 0 < count < 10
        else None
    )


@rule(
    "strike",
    f"<strike> [,] (targeting | against | that targets | on | but only (to"
    f" target | targeting)) <noun> {_FREELY}",
)
def strike_at(strike: Strike, noun: Noun, free: bool = False) -> Strike | None:
    terms = strike.terms
    if terms.only or FRIEND in flattened(noun.who) or noun.how in ("no", "at_least", "at_most", "any_number"):
        return None
    aim = (
        Aim.EVERY_FOE
        if noun.how == "all"
        else Aim.SINGLE
        if noun.how in ("a", "exactly") and noun.count == 1
        else Aim.BOLTS
    )
    bolts = (Adjust(Quantity.BOLTS, noun.count, How.REPLACE),) if noun.count > 1 else ()
    if bolts and terms.kinds != (AttackKind.RANGE,):
        return None
    return replace(
        strike,
        terms=replace(terms, only=noun.who, aim=aim),
        during=strike.during + bolts,
        is_free=strike.is_free or free,
    )


@rule("strike", "<strike> [,] regardless of (range (and | or) line of fire | adjacency)")
def strike_anywhere(strike: Strike) -> Strike:
    return replace(strike, terms=replace(strike.terms, anywhere=True))


@rule("strike", "<strike> (with | using) <effects:strike_term>", "<strike> that deal <effects:strike_damage>")
def strike_with(strike: Strike, effects: tuple[Effect, ...]) -> Strike:
    return replace(strike, during=strike.during + effects)


@rule("strike", "<strike> [,] modifying [<_:own>] <values> [by] <amount:change>")
def strike_modified(strike: Strike, values: tuple[str, ...], amount: int | Amount) -> Strike:
    return strike_with(strike, tuple(Adjust(value, amount) for value in values))


@rule("strike_term", "<power>")
def with_power(power: str) -> tuple[Effect, ...] | None:
    return (Grant(power),) if power in IN_USE_IN or power == "blades_claws_fangs" else None


phrases(
    "strike_term",
    {
        "(<_:own> | <_:xs>) printed combat value": tuple(
            Adjust(value.value, Measure(X, f"printed {value}"), How.LOCK) for value in Value
        )
    },
)
same("strike_term", "<bolts>", "<improved_grant>")
rule("improved_grant", "<improved>")(lambda improved: tuple(map(Grant, improved)))
phrases("strike_damage", {"penetrating damage": (Grant(Key.PENETRATES.value),)})


@rule("strike_term", "a [locked $locked] <stat> [value] of <amount>")
def with_value(stat: Value, amount: int | Amount, locked: bool = False) -> tuple[Effect, ...]:
    return (Adjust(stat.value, amount, How.LOCK if locked else How.REPLACE),)


@rule("strike_term", "<first:strike_term> and <last:strike_term>")
def strike_terms(first: tuple[Effect, ...], last: tuple[Effect, ...]) -> tuple[Effect, ...]:
    return first + last


@rule("strike", "<strike> (that deal | dealing) <damage> [to each hit character] [instead of normal damage]")
def strike_dealing(strike: Strike, damage: Damage) -> Strike | None:
    return (
        None
        if strike.terms.instead
        else replace(strike, terms=replace(strike.terms, instead=Deal(Reference("hit"), *damage)))
    )


same("predicate", "<strike>")


@rule("command", "give <who:object> a <costs:action_kinds> action (as (a free action | free) | at no cost)")
@rule(
    "predicate",
    "((be | is) [immediately] given | take) a <costs:action_kinds> [action |"
    " attack] (as (a free action | free) | at no cost)",
)
def give_action(costs: tuple[Cost, ...], who: Selector = DOER) -> Verb:
    return FollowUp(costs, who)


# Dice and choices


@rule(
    "command",
    "roll (a d6 | 1 d6 | a die | 2d6 $two | 2 d6 $two) [that can't be rerolled"
    " $fixed] [and (add | subtract $down) <bonus:size>]",
)
def roll(two: bool = False, fixed: bool = False, bonus: int | Amount = 0, down: bool = False) -> Verb:
    dice = (RollOnce if fixed else RollDice)(2 if two else 1)
    return in_order(dice, SetNumber("roll", Sum((ROLL, times(bonus, -1 if down else 1))))) if bonus else dice


@rule("command", "(choose | chose | select | pick) <noun>")
def choose(noun: Noun) -> Verb | None:
    who = as_object(noun)
    return (
        Choose(who.among, most=who.most, least=max(1, who.least), optional=not who.least)
        if isinstance(who, Picked)
        else None
    )


@rule("command", "target <noun>")
def target(noun: Noun) -> Verb | None:
    return choose(replace(noun, who=narrowed(noun.who, Targetable())))


@rule(
    "power_kind",
    "([<colour>] standard [<colour>] [<slots>] | <colour> [<slots>] | <slots>) (power | powers)",
    "<slots> standard (power | powers)",
)
def power_kind(slots: tuple[str, ...] = (), colour: str = "") -> tuple[str, ...]:
    found = [power for slot in slots for power in POWERS_BY_SLOT[slot]] or STANDARD_POWERS
    return tuple(power for power in found if not colour or COLOUR_OF[power] == colour)


@rule("slots", "<slot>", "<first:slots> (, | [,] or) <slot>")
def slots(slot: str, first: tuple[str, ...] = ()) -> tuple[str, ...]:
    return (*first, slot)


@rule("power_kind", "<among:power_kind> (other than | except) (<but:any_power> | a <but:power_kind>)")
def except_powers(among: tuple[str, ...], but: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(power for power in among if power not in but)


@rule(
    "power_choice",
    "(<count> | any | up to <count>) [displayed $shown]"
    " <among:power_kind> [[that] <of:anyone> (can use | has)]",
    "(<count> | up to <count>) <among:power_kind> (displayed | showing) on <whose> dial $shown",
    "a power [that] <of:anyone> can use",
)
def choose_power(
    among: tuple[str, ...] = (),
    count: int = 1,
    of: Selector | None = None,
    shown: bool = False,
    whose: Noun | None = None,
) -> Verb | None:
    of = as_class(whose) if whose else of
    return (
        None
        if shown and not of
        else ChoosePower(among or STANDARD_POWERS, count, of, shown, with_specials=not among)
    )


same("command", "(choose | chose) <power_choice>")


@rule("command", "(choose | chose) <noun> and <power:power_choice>")
def choose_both(noun: Noun, power: Verb) -> Verb | None:
    figure = choose(noun)
    return figure and in_order(figure, power)


@rule(
    "command",
    "counter (a power (on | possessed by) <who:definite> | <whose> <slot> powers | all"
    " powers on <who:definite> $every) <until:duration>",
)
def counter(
    until: str, who: Selector = X, whose: Noun | None = None, slot: str = "", every: bool = False
) -> Verb:
    names = (f"slot:{slot}",) if slot else ("kind:power", "kind:special") if every else ("$power",)
    denial = Timed(
        until, standing(*(Deny(name, by="outwit") for name in names), who=whose.who if whose else who)
    )
    return (
        denial
        if slot or every
        else in_order(ChoosePower(STANDARD_POWERS, 1, who, with_specials=True), denial)
    )


@rule("command", "(choose | chose) [either | 1 :  | 1 of the following [powers] : | :] <among:any_ability>")
def choose_among(among: tuple[str, ...]) -> Verb | None:
    return ChoosePower(among) if len(among) > 1 and not {"tiny", "giant", "colossal"} & set(among) else None


@rule("command", "choose a combat value [(other than | except) <but:stats>]")
def choose_value(but: tuple[str, ...] = ()) -> Verb:
    return ChooseValue(tuple(value for value in Value if value not in but))


phrases("command", {"choose a keyword": ChooseKeyword()})


@rule("command", "give <who:object> [each] up to <number> action token")
@rule(
    "command",
    "give up to <number> action token to <who:object>",
    "place up to <number> action token on <who:object>",
)
@rule("predicate", "is [also | each] given up to <number> action token")
def give_up_to(number: int, who: Selector = DOER) -> Verb:
    return GiveUpTo(who, number)


@rule(
    "command",
    "(place | put) <tokens> on <who:holder> if (there isn't 1 already [on it] | it"
    " don't [already] has 1 [already])",
)
def place_first_token(tokens: Tokens, who: Selector) -> Verb | None:
    return add_tokens(who, *tokens, 1)


@rule("command", "remove (<amount:count> of | all [of] | ) <whose> <what:token>", cost=1)
def remove_theirs(whose: Noun, what: str, amount: int = 0) -> Verb | None:
    who = as_object(whose)
    return remove_tokens(what, amount or MANY, "" if amount else "all", who) if who else None


rule("participle", "given <tokens>")(give_tokens)
rule("participle", "dealt <damage>")(deal)
rule("participle", "placed <area:destination>")(place)
rule("participle", "knocked back <amount> square")(push)
rule("healing", "[of] <amount:worked_out>", cost=1)(
    lambda amount: amount if ROLL in walk(amount) or Number("taken") in walk(amount) else None
)


@rule("damage_value", "<whose> [printed $is_printed] damage value", "<whose> printed $is_printed damage")
def damage_value(whose: Noun, is_printed: bool = False) -> Damage | None:
    amount = Measure(whose.who, "printed damage" if is_printed else "damage")
    return (amount, DamageKind.NORMAL) if whose.how == "the" else None


@rule(
    "command",
    "deal (<damage> | <damage:damage_value>) [,] (divided | split) [any way you"
    " choose | as you choose] (among | between) <who:everyone>",
)
def divided(damage: Damage, who: Selector) -> Verb:
    return Divide(who, *damage)


@rule("command", "heal <_:x> to click [#] <number>")
def heal_to(number: int) -> Verb:
    return Heal(X, Sum((Measure(X, "click"), -number)))


_ANY_WAY = "in (a | the) direction of your (choosing | choice)"


@rule("command", f"(knock back <who:object> | knock <who:object> back) <number> square {_ANY_WAY}")
@rule("predicate", f"is knocked back <number> square {_ANY_WAY}")
def shove(number: int, who: Selector = DOER) -> Verb:
    return Shove(who, number)


rule("predicate", "is knocked back (equal to | from <_:x> a number of square equal to) <amount>")(push)


@rule(
    "simple",
    "<one:definite> and <another:definite> may [immediately] be placed in each"
    " (other 's | others ['s]) square",
)
def may_swap(one: Selector, another: Selector) -> Verb:
    return May(swap(one, another))


# Moves and attacks with terms

phrases(
    "move_term",
    {
        "with <_:own> speed [value] halved [for (this | that) action]": (Adjust("speed", 0, How.HALVE),),
        "breaking away automatically | automatically breaking away": (Grant(Key.AUTOMATIC_BREAK_AWAY.value),),
    },
)
same("move_term", "(using | with) <improved_grant>")
rule("move_term", "with a locked speed value of <number>")(
    lambda number: (Adjust("speed", number, How.LOCK),)
)
rule("move_term", "but modify <_:own> speed [value] [by] <signed>")(lambda signed: (Adjust("speed", signed),))
_FREE_MOVE = (
    "a move action ((as a free action | at no cost) [,] <effects:move_term> |"
    " <effects:move_term> as a free action)"
)


@rule("command", f"give <who:object> {_FREE_MOVE}")
@rule("predicate", f"(be | is) [immediately] given {_FREE_MOVE}")
def free_move_with(effects: tuple[Effect, ...], who: Selector = DOER) -> Verb:
    return Let(who, Meanwhile(effects, FollowUp((Cost.MOVE,))))


@rule("predicate", "(move | moves) [<squares:distance> | up to <_:own> speed value] [,] <effects:move_term>")
@rule("command", "move <who:object> [<squares:distance> | up to <_:own> speed value] [,] <effects:move_term>")
def move_with(effects: tuple[Effect, ...], who: Selector = DOER, squares: int | Amount | None = None) -> Verb:
    return Let(who, Meanwhile(effects, Move(substitute(squares, Reference("mover"), ME))))


same("strike", "<strike> close or range", "<strike> if able")
rule("strike", "<strike> [,] (maximum | with a maximum) damage value [of] <number>")(
    lambda strike, number: strike_with(strike, (Adjust("damage", number, How.MAXIMUM),))
)
rule("strike", "<strike> at half range")(lambda strike: strike_with(strike, (Adjust("range", 0, How.HALVE),)))
rule("strike", "<strike> that (cause | generate) knock back")(
    lambda strike: strike_with(strike, (Grant(Key.KNOCKBACK.value),))
)
rule("strike", "<strike> that deal no damage")(
    lambda strike: replace(strike, terms=replace(strike.terms, deals_damage=False))
)
same("strike_term", "<_:own> <locked_damage>")
phrases(
    "locked_damage",
    {
        "damage value locked at <_:own> printed value": (
            Adjust("damage", Measure(X, "printed damage"), How.LOCK),
        )
    },
)


@rule("strike", "<strike> as if <_:x> (had | has) <effects:strike_term>")
def strike_as_if(strike: Strike, effects: tuple[Effect, ...]) -> Strike:
    return strike_with(strike, effects)


@rule("statement", "instead of normal damage [,] deal <damage:damage_value> to each hit character")
def deals_its_value(damage: Damage) -> Verb:
    return deals_instead(damage)
