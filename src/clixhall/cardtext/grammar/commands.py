"""Verbs that do something once. A `command` is an imperative; a `predicate` follows a subject."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import (
    DOER,
    MANY,
    Deed,
    Instead,
    Noun,
    Occasion,
    On,
    Picked,
    Reference,
    Strike,
    X,
    as_object,
    in_order,
    times,
)
from clixhall.effects.acting import RollOnce, TurnToEnd
from clixhall.effects.amounts import ROLL, Half, Number, Sum
from clixhall.effects.areas import Area, PlaceIn, SwapSquares
from clixhall.effects.choices import ChooseKeyword, ChooseNumber, ChoosePower, ChooseValue
from clixhall.effects.combat import Evade, FollowUp, Reroll, SetDamage
from clixhall.effects.counters import GiveNamedToken, RemoveNamedToken
from clixhall.effects.flow import Choose, RollDice, SetNumber
from clixhall.effects.measures import NAMED_TOKEN, Measure
from clixhall.effects.motion import KnockBack, Move
from clixhall.effects.verbs import Deal, GiveToken, Heal, KnockOut, RemoveToken, TurnTo
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.hooks import Adjust, Grant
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
    "[a additional] <amount:number> [additional] [<kind:damage_kind>] damage [<each:for_each>]",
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
    "[of | for] <amount:number> (click | damage) [each] [<each:for_each>]",
    "[of] [a number of click | click | damage] equal to <amount>",
)
def healing(amount: int | Amount, each: Amount | None = None) -> int | Amount:
    return times(each, amount) if each and isinstance(amount, int) else amount


phrases("healing", {"a click": 1})


@rule("command", "heal <who:object> <amount:healing>", "heal <amount:healing> (on | from) <who:object>")
@rule("predicate", "(heal | is [also] healed) <amount:healing>")
def heal(amount: int | Amount, who: Selector = DOER) -> Verb:
    return Heal(who, amount)


@rule("command", "ko <who:object>")
@rule("predicate", "is ko'd")
def knock_out(who: Selector = DOER) -> Verb:
    return KnockOut(who)


phrases("click", {"(<_:own> | the) last non-ko click": "last", "<_:own> starting (click | line)": "start"})
same("click", "click [# | number] <number>")


@rule("command", "(turn | return | click) (<who:object> | <whose> dial) [back] to <click>")
def turn_to(click: int | str, who: Selector | None = None, whose: Noun | None = None) -> Verb | None:
    who = who or (whose and as_object(whose))
    return who and _turned(who, click)


def _turned(who: Selector, click: int | str) -> Verb:
    return TurnTo(who, click) if isinstance(click, int) else TurnToEnd(who, click == "last")


@rule("predicate", "(start | begin) the game on <click>")
def starts_on(click: int | str) -> Verb:
    return at_the_start(_turned(X, click))


def at_the_start(body: Verb) -> Verb:

    return On((Occasion(X, Deed(Moment.GAME_BEGINS)),), body)


phrases("predicate", {"evade [the attack | that attack]": Evade(DOER)})
phrases("simple", {"the attack (is evaded | misses <_:x>)": Evade(X)})


@rule(
    "predicate",
    "take (no | [only] <number>) damage",
    "ignore (that | the | all) damage [dealt] [from (the | that) attack]",
)
def takes_only(number: int = 0) -> Verb:
    return SetDamage(number)


phrases("command", {"reroll (the | that | <_:xs>) attack [roll]": Reroll()})

# Tokens

Tokens = tuple[str, int | Amount]


def add_tokens(who: Selector, what: str, amount: int | Amount, most: int | None = None) -> Verb | None:
    if what != "tokens":
        return GiveNamedToken(who, what.removeprefix(NAMED_TOKEN), amount, most)
    return GiveToken(who, amount) if isinstance(amount, int) and most is None else None


@rule(
    "tokens",
    "(<amount:count> | a additional | another | up to <amount:number>) <what:token> [<each:for_each>]",
    "a number of <what:token> equal to <amount>",
)
def tokens(what: str, amount: int | Amount = 1, each: Amount | None = None) -> Tokens:
    return what, times(each, amount) if each and isinstance(amount, int) else amount


same("holder", "<object>", "<this_card>")
rule("holder", "<whose> card")(lambda whose: as_object(whose))


@rule(
    "command",
    "give (<who:object> [each] <tokens> | <tokens> to <who:object>) [<most:cap>]",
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
    "(remove | clear) (<amount:count> | up to <amount:number> $how=up_to | all [of] $how=all | any number of $how=any | the $how=all)"
    " [of] [<_:xs>] <what:token> [from <who:holder>]",
)
def remove_tokens(what: str, amount: int = MANY, how: str = "", who: Selector | None = None) -> Verb | None:
    if what == "tokens":
        return who and RemoveToken(who, min(2, amount))
    least, most = {"": (amount, amount), "up_to": (0, amount), "any": (0, None), "all": (0, None)}[how]
    return RemoveNamedToken(who or X, what.removeprefix(NAMED_TOKEN), least, most, how in ("any", "up_to"))


@rule("predicate", "remove <amount:count> action token")
def sheds(amount: int) -> Verb:
    return RemoveToken(DOER, amount)


# Moving and placing


@rule("distance", "[up to] <amount> square", "[up to] a number of square equal to <amount>")
def distance(amount: int | Amount) -> int | Amount:
    return amount


phrases(
    "distance", {"[up to | at] half [of] [<_:own>] speed [value]": Half(Measure(Reference("mover"), "speed"))}
)


@rule("predicate", "(move | moves) [<squares:distance> | up to <_:own> speed value]")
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
    f"(knock back <who:object> | knock <who:object> [each] back) [up to $up_to] (<amount> square | a number of square equal to <amount>) {_AWAY}",
)
@rule(
    "predicate",
    f"is [also | each] knocked back [up to $up_to] (<amount> square | a number of square equal to <amount>) {_AWAY}",
)
def push(amount: int | Amount, who: Selector = DOER, up_to: bool = False) -> Verb:
    return (
        in_order(ChooseNumber(amount), KnockBack(who, Number("number"))) if up_to else KnockBack(who, amount)
    )


# Attacks and actions

_EITHER = (AttackKind.CLOSE, AttackKind.RANGE)
_FREELY = "[[,] [each] (as free | as [a] free (action | actions) | at no cost)]"


@rule(
    "strike",
    f"make (a [single | second | additional] | another | [up to] <count:number>) [<kind> | (close (or | /) [a] range | range (or | /) [a] close)] (attack | attacks) {_FREELY}",
)
def strike(kind: AttackKind | None = None, count: int = 1) -> Strike | None:
    return Strike(DOER, AttackTerms((kind,) if kind else _EITHER), times=count) if 0 < count < 10 else None


@rule(
    "strike",
    f"<strike> [,] (targeting | against | that targets | on | but only (to target | targeting)) <noun> {_FREELY}",
)
def strike_at(strike: Strike, noun: Noun) -> Strike | None:
    terms = strike.terms
    if terms.only or noun.how in ("no", "at_least", "at_most", "any_number"):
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
    return replace(strike, terms=replace(terms, only=noun.who, aim=aim), during=strike.during + bolts)


@rule("strike", "<strike> [,] regardless of range (and | or) line of fire")
def strike_anywhere(strike: Strike) -> Strike:
    return replace(strike, terms=replace(strike.terms, anywhere=True))


@rule("strike", "<strike> (with | using) <effects:strike_term>", "<strike> that deal <effects:strike_damage>")
def strike_with(strike: Strike, effects: tuple[Effect, ...]) -> Strike:
    return replace(strike, during=strike.during + effects)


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
    "((be | is) [immediately] given | take) a <costs:action_kinds> action (as (a free action | free) | at no cost)",
)
def give_action(costs: tuple[Cost, ...], who: Selector = DOER) -> Verb:
    return FollowUp(costs, who)


# Dice and choices


@rule(
    "command",
    "roll (a d6 | 1 d6 | a die | 2d6 $two | 2 d6 $two) [that can't be rerolled $fixed] [and (add | subtract $down) <bonus:size>]",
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


@rule(
    "power_kind",
    "[<colour>] [standard] [<colour>] [<slots>] (power | powers)",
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
    "command",
    "(choose | chose) (<count> | any | up to <count>) <among:power_kind> [[that] <of:anyone> can use]",
)
def choose_power(among: tuple[str, ...], count: int = 1, of: Selector | None = None) -> Verb:
    return ChoosePower(among, count, of)


@rule("command", "(choose | chose) [either | 1 :  | 1 of the following [powers] : | :] <among:any_ability>")
def choose_among(among: tuple[str, ...]) -> Verb | None:
    return ChoosePower(among) if len(among) > 1 and not {"tiny", "giant", "colossal"} & set(among) else None


@rule("command", "choose a combat value [(other than | except) <but:stats>]")
def choose_value(but: tuple[str, ...] = ()) -> Verb:
    return ChooseValue(tuple(value for value in Value if value not in but))


phrases("command", {"choose a keyword": ChooseKeyword()})
