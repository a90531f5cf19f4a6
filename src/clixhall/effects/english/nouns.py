"""Selectors and areas in English."""

from clixhall.effects.areas import (
    Area,
    Around,
    Beside,
    EitherArea,
    Inside,
    NextTo,
    Overlap,
    StartingArea,
    Terrain,
)
from clixhall.effects.blanks import FiguresNow, These, is_blank
from clixhall.effects.english.words import ability_name, counted, english, holder, listing, renders
from clixhall.effects.measures import NAMED_TOKEN, AdjacentCount, Extreme, Has
from clixhall.effects.qualities import (
    Called,
    Given,
    HasText,
    Holds,
    InGame,
    IsKind,
    Near,
    OnMap,
    OnTheme,
    Possesses,
    Recently,
    Role,
    SharesName,
    Sighted,
    StartedGame,
    TakingAction,
    Targetable,
    UsingPower,
)
from clixhall.effects.selectors import (
    ME,
    SOURCE,
    Adjacent,
    AllOf,
    AnyOf,
    CanUse,
    Except,
    Friendly,
    HasKeyword,
    HoldsObject,
    IsBystander,
    Me,
    Named,
    Opposing,
    SharesKeyword,
    SingleBase,
    Source,
    Within,
)
from clixhall.engine.nodes import Selector
from clixhall.engine.terms import AttackKind, Cost

_NAMES = {
    "subject": "that character",
    "other": "the other character",
    "picked": "that character",
    "each": "that character",
    "placed": "its current square",
    "attacker": "the attacker",
    "giver": "this character",
    "passed": "a character moved through",
}
_ADJECTIVES = {Friendly: "friendly", Opposing: "opposing"}
_PERIODS = {
    "turn": "this turn",
    "game": "this game",
    "since": "since your last turn",
    "last": "during your last turn",
}
_DEEDS = {
    "moved": "moved",
    "placed": "been placed",
    "carried": "been carried",
    "attacked": "attacked",
    "hit": "hit",
    "missed": "missed",
    "hurt": "damaged",
    "dealt_damage": "dealt damage",
    "damaged": "been damaged",
    "healed": "been healed",
    "was_attacked": "been attacked",
    "was_hit": "been hit",
    "was_missed": "been missed",
    "zone:ko": "been KO'd",
    "zone:map": "entered the map",
    "knocked_back": "been knocked back",
    "acted": "been given a non-FREE action",
    "given_token": "been given an action token",
    "cleared": "cleared action tokens",
    "wounded": "been damaged in an attack",
    "felled": "been KO'd",
    "slain": "been KO'd in an attack",
    "shoved": "been knocked back",
    "borne": "been carried",
    **{f"{kind}:was_attacked": f"been attacked in a {kind} attack" for kind in AttackKind},
    **{f"{kind}:was_hit": f"been hit in a {kind} attack" for kind in AttackKind},
    **{f"action:{cost}": f"been given a {cost.upper()} action" for cost in Cost},
}
COMPARISONS = {"<": "less than", "<=": "at most", "=": "exactly", ">=": "at least", ">": "more than"}


def is_definite(who: Selector) -> bool:
    return isinstance(who, Me | Source | Named | Role | FiguresNow | These)


def _is_x(who: Selector) -> bool:
    return who == SOURCE or (who == ME and holder() == "this character")


def noun(who: Selector, determiner: str = "each") -> str:
    """A selector as a noun phrase. The determiner is for one that describes its figures."""
    match who:
        case Me():
            return holder()
        case Source():
            return "this character"
        case FiguresNow(inner):
            return noun(inner, determiner)
        case These():
            return "the figure that it was given for"
        case Named(name) | Role(name) if name in _NAMES:
            return _NAMES[name]
        case Named("chosen"):
            return "the chosen character"
        case AnyOf(parts) if any(is_definite(part) or isinstance(part, AllOf) for part in parts):
            return listing(
                (noun(part, determiner) for part in parts), "and" if determiner == "each" else "or"
            )
    parts = flat(who)
    head = "character"
    if parts and isinstance(parts[0], Named | Role) and parts[0].name not in _NAMES:
        name = parts[0].name
        head, parts = "target" if name == "target" else f"{name} character", parts[1:]
    elif parts and (
        is_definite(parts[0]) or (isinstance(parts[0], AnyOf) and any(map(is_definite, parts[0].parts)))
    ):
        return f"{noun(parts[0], determiner)} (if it {quality(AllOf(parts[1:]))})"
    adjectives = [word for part in parts if (word := _adjective(part))]
    rest = [quality(part) for part in parts if not _adjective(part) and not isinstance(part, InGame)]
    words = " ".join((*adjectives, head)) + (f" that {' and '.join(rest)}" if rest else "")
    if determiner == "a" and adjectives[:1] == ["other"]:
        return f"an{words}"
    return f"{'an' if determiner == 'a' and words[0] in 'aeiou' else determiner} {words}".strip()


def flat(who: Selector) -> tuple[Selector, ...]:
    return who.parts if isinstance(who, AllOf) else (who,)


def _adjective(part: Selector) -> str:
    if isinstance(part, Friendly | Opposing | Adjacent) and _is_x(part.to):
        return _ADJECTIVES.get(type(part), "adjacent")
    return "other" if isinstance(part, Except) and _is_x(part.part) else ""


def any_of(who: Selector) -> str:
    return noun(who, "a")


def measure_name(what: str) -> str:
    if what.startswith(NAMED_TOKEN):
        return f"{what.removeprefix(NAMED_TOKEN)} tokens"
    names = {
        "tokens": "action tokens",
        "points": "point value",
        "cost": "starting cost",
        "tokens cleared": "action tokens just cleared",
        "click": "click number",
    }
    return names.get(
        what, what if what in ("size", "elevation", "clicks lost", "squares moved") else f"{what} value"
    )


def quality(what: Selector) -> str:
    """A selector as what is said of a figure: "is adjacent", "has the Spy keyword"."""
    match what:
        case AllOf(parts) if (parts and not isinstance(parts[0], Named | Role)) or what == AllOf():
            return " and ".join(map(quality, parts)) or "is any character"
        case AllOf(parts):
            return " and ".join(map(quality, parts))
        case AnyOf(parts):
            return "either " + " or ".join(map(quality, parts))
        case Except(part):
            return _negated(quality(part))
        case Given(condition):
            return f"[{english(condition)}]"
        case Role("attacker"):
            return "is attacking"
        case Role("target"):
            return "is a target of the attack"
    return f"is {any_of(what)}" if is_definite(what) else _simple_quality(what)


def _negated(words: str) -> str:
    verb, _, rest = words.partition(" ")
    if (" and " in words and "line of fire" not in words) or verb == "either":
        return f"is not one that {words}"
    negatives = {"is": "is not", "can": "can't", "shares": "does not share", "occupies": "does not occupy"}
    if verb == "has":
        return f"has not {rest}" if rest.endswith(tuple(_PERIODS.values())) else f"does not have {rest}"
    return f"{negatives[verb]} {rest}" if verb in negatives else f"is not one that {words}"


def _simple_quality(what: Selector) -> str:
    match what:
        case Friendly(to) | Opposing(to):
            return f"is {_ADJECTIVES[type(what)]}" + ("" if _is_x(to) else f" to {any_of(to)}")
        case Adjacent(to):
            return f"is adjacent to {any_of(to)}"
        case AdjacentCount(who, op, than):
            return f"is adjacent to {noun(who, f'{COMPARISONS[op]} {english(than)}')}"
        case Near(squares, of, is_seen):
            reach = "range" if squares is None else counted(squares, "square")
            return f"is within {reach}{' and line of fire' * is_seen} of {any_of(of)}"
        case Within(squares, of):
            return f"is within {counted(squares, 'square')} of {any_of(of)}"
        case Sighted(by, is_reversed):
            return (
                f"has line of fire to {any_of(by)}"
                if is_reversed
                else f"is within line of fire of {any_of(by)}"
            )
        case HasKeyword(keyword):
            return f"has the {'chosen' if is_blank(keyword) else keyword} keyword"
        case SharesKeyword(other) | SharesName(other):
            return f"shares a {'keyword' if isinstance(what, SharesKeyword) else 'name'} with {any_of(other)}"
        case Called(name, in_part):
            return f"has {name} in its name" if in_part else f"is named {name}"
        case Possesses(ability):
            return f"possesses {ability_name(ability)}"
        case CanUse(ability):
            return f"can use {ability_name(ability)}"
        case Has(name, op, than) if name.startswith("token"):
            return f"has {COMPARISONS[op]} {english(than)} {measure_name(name)}"
        case Has(name, op, than):
            return f"has a {measure_name(name)} of {COMPARISONS[op]} {english(than)}"
        case Extreme(name, among, lowest):
            return f"has the {'lowest' if lowest else 'highest'} {measure_name(name)} of {noun(among, 'any')}"
        case Inside(area):
            return f"occupies {english(area)}"
        case NextTo(area):
            return f"is adjacent to {english(area)}"
        case Recently(deed) if deed.startswith("began:"):
            return "was noted as the turn began"
        case Recently(deed, period, party):
            done = f"used {ability_name(deed[5:])}" if deed.startswith("used:") else _DEEDS.get(deed, deed)
            whom = "" if party is None else f"{' by' * done.startswith('been')} {any_of(party)}"
            return f"has {done}{whom} {_PERIODS.get(period, period)}"
        case UsingPower(powers):
            return f"is using {listing(map(ability_name, powers), 'or')}"
        case TakingAction(costs):
            return f"is taking a {listing((cost_name(cost) for cost in costs), 'or')} action"
        case IsKind(kind):
            return f"is a {kind} character"
        case OnTheme(keyword):
            return f"is part of a {keyword + ' ' if keyword else ''}themed team"
        case Holds(kind):
            return "is equipped" if kind == "equipment" else f"is holding a {kind} object"
    plain = {
        IsBystander: "is a bystander",
        SingleBase: "has a single base",
        HoldsObject: "is holding an object",
        OnMap: "is on the map",
        HasText: "has this trait or power",
        StartedGame: "was on a starting force",
        Targetable: "can be targeted",
        InGame: "is in the game",
    }
    own = getattr(what, "english", None)
    return plain.get(type(what)) or (str(own()) if own else f"is {english.dispatch(object)(what)}")


def cost_name(cost: Cost) -> str:
    return cost.value.replace("_", " ").upper()


@renders
def _selector(who: Selector) -> str:
    return noun(who)


@renders
def _area(area: Area) -> str:
    match area:
        case Terrain(kind, is_printed):
            return {"wall": "a wall", "debris": "a square with debris"}.get(
                kind, f"{'printed ' * is_printed}{kind} terrain"
            )
        case StartingArea(whose):
            return {"own": "your", "opposing": "an opponent's"}.get(whose, "any") + " starting area"
        case Beside(who):
            return f"a square adjacent to {any_of(who)}"
        case Around(squares, of, is_seen):
            return (
                f"a square within {'range' if squares is None else counted(squares, 'square')}"
                f"{' and line of fire' * is_seen}"
                f" of {any_of(of)}"
            )
        case Overlap(areas):
            return " that is also ".join(map(english, areas)) or "any square"
        case EitherArea(areas):
            return listing(map(english, areas), "or")
    return english.dispatch(object)(area)
