"""What figures have done earlier in the turn or the game."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.events import Means
from clixhall.cardtext.powers import ANNOUNCED
from clixhall.cardtext.syntax import Timed, X, as_class, both_of, either_of, is_standing
from clixhall.effects.conditions import Is, Not
from clixhall.effects.flow import If
from clixhall.effects.history import DidTo
from clixhall.effects.qualities import InGame, Recently
from clixhall.effects.selectors import Except
from clixhall.effects.trees import find
from clixhall.engine.nodes import Selector, Verb
from clixhall.engine.terms import AttackKind, Cost

Past = tuple[Recently | DidTo, ...]
"""Deeds as the game counts them, of which any will do. Their period is filled in last."""

phrases(
    "period",
    {
        "[already | earlier | during | yet | previously] this turn | that turn": "turn",
        (
            "since (your | his | her | its | <_:xs> | the end of (your | <_:xs>)) (last | previous) turn"
        ): "since",
        "[already | during | yet] this game": "game",
        "(during | on) (your | <_:xs>) (last | previous) turn | last turn": "last",
    },
)


def _past(deed: str, party: Selector | None = None) -> Past:
    return (Recently(deed, party=party),)


def _deeds(symbol: str, wordings: dict[str, str]) -> None:
    phrases(symbol, {pattern: _past(deed) for pattern, deed in wordings.items()})


def _in(period: str, past: Past, negative: bool = False) -> Selector:
    test = either_of(*(replace(each, period=period) for each in past))
    return Except(test) if negative else test


_deeds(
    "did",
    {
        "moved | move | moves": "moved",
        (
            "attacked | attack | attacks | (made | make) (a attack | attacks"
            " | any attacks | 1 or more attacks)"
        ): "attacked",
        "hit [with a attack]": "hit",
        "missed [[with] a attack] | miss": "missed",
        "(took | taken | take) [any] damage": "damaged",
        "(dealt | deal) [any] damage": "dealt_damage",
        "healed | heal": "healed",
        "cleared [action] token": "cleared",
    },
)
_deeds(
    "underwent",
    {
        "moved": "moved",
        "placed": "placed",
        "carried": "carried",
        "attacked": "was_attacked",
        "hit": "was_hit",
        "missed": "was_missed",
        "damaged": "damaged",
        "healed": "healed",
        "ko'd": "zone:ko",
        "knocked back [at least 1 square]": "knocked_back",
        "given a non-free action": "acted",
        "given a action token": "given_token",
    },
)
_deeds("only_passive", {"placed": "placed", "carried": "carried"})
same("did", "been <underwent>")

# With another party

phrases(
    "done",
    {
        "attacked": "was_attacked",
        "hit": "was_hit",
        "missed": "was_missed",
        "damaged": "damaged",
        "ko'd": "felled",
        "knocked back [at least 1 square]": "shoved",
        "carried": "borne",
    },
)
_IN_AN_ATTACK = {"damaged": "wounded", "felled": "slain"}
_ACTIVE = {"was_attacked": "attacked", "was_hit": "hit", "was_missed": "missed", "damaged": "hurt"}


def _by_means(deed: str, means: Means | None) -> str | None:
    """The deed as it is counted when an attack, perhaps of one kind, did it."""
    if means is None:
        return deed
    if means.kind:
        return f"{means.kind}:{deed}" if deed in ("was_attacked", "was_hit") else None
    return _IN_AN_ATTACK.get(deed, deed if deed in _ACTIVE else None)


@rule("underwent", "<deed:done> (by <by:anyone> [with <means:attack>] | (by | with) <means:attack>)")
@rule("underwent", "(targeted (by | with) | the target of) <means:attack> $deed=was_attacked")
@rule("underwent", "targeted by <by:anyone> with <means:attack> $deed=was_attacked")
@rule("did", "(took | taken | take) damage from (<by:anyone> | <means:attack>) $deed=damaged")
def underwent(deed: str, by: Selector | None = None, means: Means | None = None) -> Past | None:
    counted, by = _by_means(deed, means), by or (means.by if means else None)
    return _past(counted, by or (None if counted in _ACTIVE else InGame())) if counted else None


@rule("did", "<deed:done> <whom:anyone> [with <means:attack>]")
@rule("did", "targeted <whom:anyone> with <means:attack> $deed=was_attacked")
@rule("did", "dealt damage to <whom:anyone> [with <means:attack>] $deed=damaged")
@rule("did", "(attack <whom:x> $deed=was_attacked | caused <whom:x> to take damage $deed=damaged)")
def did_to(deed: str, whom: Selector, means: Means | None = None) -> Past | None:
    counted = _by_means(deed, means)
    if counted is None or (means and means.by):
        return None
    return _past(_ACTIVE[counted], whom) if counted in _ACTIVE else (DidTo(counted, "turn", whom),)


@rule("did", "(made | make) a <kind> attack $deed=was_attacked", "hit with a <kind> attack $deed=was_hit")
def did_in_kind(deed: str, kind: AttackKind) -> Past:
    return (DidTo(f"{kind}:{deed}", "turn", InGame()),)


@rule("did", "(used | use) <powers:any_power>")
def used(powers: tuple[str, ...]) -> Past | None:
    return tuple(Recently(f"used:{power}") for power in powers) if set(powers) <= ANNOUNCED else None


@rule(
    "underwent",
    "given (a | any) [<costs:action_kinds>] (action | actions)",
    "given <costs:action_kinds> actions",
    cost=1,
)
def given_an_action(costs: tuple[Cost, ...] = tuple(Cost)) -> Past:
    return tuple(Recently(f"action:{cost}") for cost in costs)


@rule("dids", "<last:did>", "<first:dids> (or | , | , or) <last:did>", "<first:dids> or <last:only_passive>")
@rule("dids", "<first:dids> or was <last:underwent>")
@rule("underwents", "<last:underwent>", "<first:underwents> (or | , | , or) <last:underwent>")
def either_deed(last: Past, first: Past = ()) -> Past:
    return first + last


_YET = "[already | yet | previously]"


@rule(
    "state",
    f"([has | had] [already] | (hasn't | didn't | has never) {_YET} $negative) <past:dids> <period>",
    f"(was | wasn't $negative | (has | hasn't $negative) been) {_YET} <past:underwents> <period>",
)
@rule("place", f"[not $negative] {_YET} <past:underwents> <period>")
def happened(past: Past, period: str, negative: bool = False) -> Selector:
    return _in(period, past, negative)


@rule("state", "[has] <one:did> and <another:did> <period>")
def both_happened(one: Past, another: Past, period: str) -> Selector:
    return both_of(_in(period, one), _in(period, another))


@rule(
    "relative",
    "[that | who | whom] (<by:x> | <by:some_other>) ([has | 's | is ~]"
    f" [already] | (hasn't | didn't) {_YET} $negative)"
    " (<deed:done> | attack $deed=was_attacked) [with <means:attack>] <period>",
)
def done_by(
    by: Selector, deed: str, period: str, means: Means | None = None, negative: bool = False
) -> Selector | None:
    past = underwent(deed, by, means)
    return _in(period, past, negative) if past else None


rule("some_other", "<noun:some>")(lambda noun: as_class(noun) if noun.how == "a" else None)
phrases(
    "state",
    {
        "(began | started) (your | the | this | his | her | its) turn on the map": Except(
            Recently("zone:map", "turn")
        ),
        "has been ko'd": Recently("zone:ko", "game"),
    },
)


@rule("state", "(has | hasn't $negative) ko'd <whom:anyone>", cost=1)
def has_ever_kod(whom: Selector, negative: bool = False) -> Selector:
    return _in("game", (DidTo("felled", "game", whom),), negative)


@rule("statement", "until <_:x> <past:dids> [[,] or <test:state>] , <body:statement>")
@rule("simple", "<body:simple> until <_:x> has <past:dids> this game [or <test:state>]")
def until_it_does(past: Past, body: Verb, test: Selector | None = None) -> Verb | None:
    """From the beginning of the game."""
    done = either_of(_in("game", past), *([test] if test else []))
    return If(Not(Is(X, done)), body) if is_standing(body) and not find(body, Timed) else None


@rule("state", "missed (all [of] <_:own> attacks | with all [of] <_:own> attacks) <period>")
def missed_them_all(period: str) -> Selector:
    return both_of(_in(period, _past("attacked")), _in(period, _past("hit"), negative=True))
