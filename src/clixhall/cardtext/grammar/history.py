"""What figures have done earlier in the turn or the game."""

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.events import Means
from clixhall.cardtext.syntax import either_of
from clixhall.effects.qualities import InGame, Recently
from clixhall.effects.selectors import Except
from clixhall.engine.nodes import Selector
from clixhall.engine.terms import Cost

Past = tuple[tuple[str, Selector | None], ...]
"""Deeds as the game counts them, each with the other party if one is named."""

phrases(
    "period",
    {
        "(this | that) turn | during this turn | already this turn | earlier this turn": "turn",
        "since (your | his | her | the end of your) last turn": "since",
        "this game": "game",
        "(during | on) your last turn | last turn": "last",
    },
)


def _deeds(symbol: str, wordings: dict[str, str]) -> None:
    phrases(symbol, {pattern: ((deed, None),) for pattern, deed in wordings.items()})


_deeds(
    "did",
    {
        "moved | move": "moved",
        "attacked | attack | (made | make) a attack": "attacked",
        "hit [with a attack]": "hit",
        "missed [with a attack] | miss": "missed",
        "(took | taken | take) [any] damage": "damaged",
        "(dealt | deal) damage": "dealt_damage",
        "healed | heal": "healed",
    },
)
_deeds(
    "underwent",
    {
        "moved": "moved",
        "placed": "placed",
        "carried": "carried",
        "attacked | targeted (by | with) a attack": "was_attacked",
        "hit [(by | with) a attack]": "was_hit",
        "missed [by a attack]": "was_missed",
        "damaged": "damaged",
        "healed": "healed",
        "ko'd": "zone:ko",
        "knocked back": "knocked_back",
        "given a non-free action": "acted",
        "given a action token": "given_token",
    },
)


@rule(
    "did",
    "(attacked $deed=attacked | hit $deed=hit | damaged $deed=hurt | missed"
    " $deed=missed) <whom:anyone> [with a attack $by_attack]",
)
def did_to(deed: str, whom: Selector, by_attack: bool = False) -> Past | None:
    return None if by_attack and deed == "hurt" else ((deed, whom),)


@rule(
    "underwent",
    "(attacked $deed=was_attacked | hit $deed=was_hit | damaged $deed=damaged |"
    " missed $deed=was_missed) by <whom:anyone>",
    "hit (by | with) a attack (made by | from) <whom:anyone> $deed=was_hit",
)
@rule("did", "(took | taken) damage from <whom:anyone> $deed=damaged")
def underwent_from(deed: str, whom: Selector) -> Past:
    return ((deed, whom),)


@rule("did", "(used | use) <power>")
def used(power: str) -> Past:
    return ((f"used:{power}", None),)


same("did", "been <underwent>")


@rule("dids", "<last:did>", "<first:dids> (or | ,) <last:did>", "<first:dids> or <last:only_passive>")
@rule("underwents", "<last:underwent>", "<first:underwents> (or | ,) <last:underwent>")
def either_deed(last: Past, first: Past = ()) -> Past:
    return first + last


_deeds("only_passive", {"placed": "placed", "carried": "carried"})


@rule(
    "state",
    "([has] [already] | (hasn't | didn't) [already | yet] $negative) <past:dids> <period>",
    "(was | wasn't $negative) [already] <past:underwents> <period>",
)
@rule("place", "[not $negative] <past:underwents> <period>")
def happened(past: Past, period: str, negative: bool = False) -> Selector:
    test = either_of(*(Recently(deed, period, party) for deed, party in past))
    return Except(test) if negative else test


@rule(
    "relative",
    "[that] <who:x> [has] (hit $deed=was_hit | attacked $deed=was_attacked |"
    " damaged $deed=damaged) [with a attack $by_attack] <period>",
)
def done_by(who: Selector, deed: str, period: str, by_attack: bool = False) -> Selector | None:
    return None if by_attack and deed == "damaged" else Recently(deed, period, who)


phrases(
    "state",
    {
        "(began | started) (your | the | this | his | her | its) turn on the map": Except(
            Recently("zone:map", "turn")
        ),
        "has been ko'd": Recently("zone:ko", "game"),
    },
)


_deeds("did", {"cleared [action] token": "cleared", "missed a attack": "missed"})
phrases("period", {"during your previous turn": "last"})


@rule("underwent", "given (a | any) [<costs:action_kinds>] action", cost=1)
def given_an_action(costs: tuple[Cost, ...] = tuple(Cost)) -> Past:
    return tuple((f"action:{cost}", None) for cost in costs)


@rule("did", "(used | use) <first:power> or <second:power>")
def used_either(first: str, second: str) -> Past:
    return used(first) + used(second)


@rule(
    "did",
    "targeted <whom:anyone> with a attack $deed=attacked",
    "dealt damage to <whom:anyone> $deed=hurt",
    "attack <whom:x> $deed=attacked",
)
def did_something_to(deed: str, whom: Selector) -> Past:
    return ((deed, whom),)


@rule(
    "relative",
    "[that] <who:x> (('s | [has] already) | (hasn't | didn't) [already] $negative) (hit $deed=was_hit"
    " | (attacked | attack) $deed=was_attacked | damaged $deed=damaged) <period>",
)
def already_done_by(who: Selector, deed: str, period: str, negative: bool = False) -> Selector:
    return Except(Recently(deed, period, who)) if negative else Recently(deed, period, who)


@rule("did", "(took | taken | take) damage from <means:attack>")
@rule("underwent", "damaged by <means:attack>")
def wounded(means: Means) -> Past | None:
    return None if means.kind else (("wounded", means.by or InGame()),)
