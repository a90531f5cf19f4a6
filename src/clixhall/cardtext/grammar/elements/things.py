"""Equipment, markers and objects."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import THE_ATTACKER, Deed, Occasion, On, X, both_of
from clixhall.effects.areas import Area, Beside, Overlap
from clixhall.effects.conditions import Is
from clixhall.effects.elements.companions import Wanted
from clixhall.effects.elements.equipment import UNEQUIPPABLE, Equip, Unequip, Wears
from clixhall.effects.elements.markers import ExpireMarkers, Lay, TakeUp
from clixhall.effects.elements.surroundings import Unoccupied
from clixhall.effects.flow import May
from clixhall.effects.qualities import Given, UsingPower
from clixhall.effects.selectors import SUBJECT, HoldsObject
from clixhall.engine.hooks import Grant
from clixhall.engine.nodes import Amount, Condition, Selector, Verb
from clixhall.engine.terms import AttackKind, Moment
from clixhall.model.state import OBJECT_KINDS, Ending

Statements = tuple[Verb, ...]
_FREELY = "[at no [point] cost | without paying (its | the) [point] cost]"

# Equipment


@rule(
    "outfitted",
    "[may $may] (start | begin) the game (with <cards:gears> equipped | equipped with <cards:gears>)"
    f" {_FREELY}",
)
def outfitted(cards: tuple[Wanted, ...], may: bool = False) -> Verb:
    equip = Equip(cards, only_if_bare=True)
    return On((Occasion(X, Deed(Moment.GAME_BEGINS)),), May(equip) if may else equip)


same("statement", "(<_:own_name> | this character) <outfitted>")


@rule("sentence", "<_:x> <first:predicate> and <second:outfitted>")
def and_outfitted(first: Verb, second: Verb) -> Statements:
    return first, second


@rule("command", "equip <_:x> with <cards:gears> from outside the game")
def equip(cards: tuple[Wanted, ...]) -> Verb:
    return Equip(cards)


@rule("place", "equipped with <card:gear>")
@rule("having", "<card:gear> equipped")
def wears(card: Wanted) -> Selector:
    return Wears(card)


@rule("deed", "<deed> with <card:gear> equipped")
def done_wearing(deed: Deed, card: Wanted) -> Deed:
    state = deed.state and both_of(deed.state, Wears(card))
    return replace(deed, tests=(*deed.tests, Is(SUBJECT, Wears(card))), state=state)


@rule("command", "unequip <who:object>")
@rule("simple", "<who:object> (unequip | unequips) (any | all | <_:own>) equipment")
def unequip(who: Selector) -> Verb:
    return Unequip(who)


phrases("definite", {"the equipped character": X})
phrases("x", {"the equipped character": X})
phrases("team", {"wonder woman": "wonder_woman_ally"})

# Markers and objects

phrases("marker_kind", {kind: (kind,) for kind in ("hindering", "blocking", "water")})


@rule("marker_kinds", "<last:marker_kind>", "<first:marker_kinds> (, | [,] or) <last:marker_kind>")
def marker_kinds(last: tuple[str, ...], first: tuple[str, ...] = ()) -> tuple[str, ...]:
    return first + last


phrases(
    "object_kinds",
    {
        "[standard] light [standard] object": ("light",),
        "[standard] heavy [standard] object": ("heavy",),
        "[standard] [light or heavy] object": ("light", "heavy"),
    },
)


@rule(
    "piece",
    "[<name:piece_name> ~] (<kinds:marker_kinds> [terrain] marker | <kinds:object_kinds>)",
    "<kinds:object_kinds> named <name:piece_name>",
)
def piece(kinds: tuple[str, ...], name: str = "") -> Lay:
    return Lay(kinds, name=name)


@rule("spread_out", "(in | into) [unoccupied $empty] (square <area:square_place> | adjacent square)")
def spread_out(area: Area | None = None, empty: bool = False) -> Area:
    """Squares for several things, as "in unoccupied squares within range"."""
    area = area or Beside(X)
    return Overlap((area, Unoccupied())) if empty else area


same("destination", "<spread_out>", cost=1)


@rule(
    "laying",
    "generate (<count> | up to <count:number> $up_to) <piece> [<area:destination>]",
    "place (<count> | up to <count:number> $up_to) <piece> [from outside the game $outside]"
    " <area:destination> $placed",
    "generate a number of <piece> (equal to | up to $up_to) <count:amount>",
)
def lay(
    piece: Lay, count: int | Amount, area: Area | None = None, up_to: bool = False,
    placed: bool = False, outside: bool = False,
) -> Lay | None:  # fmt: skip
    """To "place an object" is to move one, unless it is said to come from outside the game."""
    is_object = piece.kinds[0] in OBJECT_KINDS
    if (is_object and placed and not outside) or (len(piece.kinds) > 1 and count != 1):
        return None
    return replace(piece, count=count, area=area or Beside(), up_to=up_to)


@rule(
    "laying",
    "(generate | place $placed) a <piece> (in | into) (a | any) (unoccupied | empty)"
    " (square <area:square_place> | adjacent square)",
    "(generate | place $placed) a <piece> (in | into) (a | any) adjacent (unoccupied | empty) square",
    cost=-1,
)
def lay_in_the_open(piece: Lay, area: Area | None = None, placed: bool = False) -> Lay | None:
    """Of a figure "unoccupied" goes without saying, but a marker could go under one."""
    return lay(piece, 1, spread_out(area, empty=True), placed=placed)


@rule("laying", "<laid:laying> <most>")
def laid_up_to(laid: Lay, most: int) -> Lay | None:
    return None if laid.most else replace(laid, most=most)


@rule(
    "laying",
    "<laid:laying> (that (remain | remains | last | lasts) until | until) [the beginning of] your next turn",
)
def laid_for_a_round(laid: Lay) -> Lay | None:
    return None if laid.until else replace(laid, until=Ending.NEXT_TURN)


same("command", "<laying>")
phrases("command", {f"generate and hold a {kind} object": TakeUp((kind,)) for kind in ("light", "heavy")})


@rule(
    "command",
    "give <_:x> a <kinds:object_kinds> [to hold] from outside the game",
    "generate a <kinds:object_kinds> (for <_:x> to hold | that <_:x> (is | 's) holding)",
)
def take_up(kinds: tuple[str, ...]) -> Verb:
    return TakeUp(kinds)


_THEM = "(them | it | (those | these | that | this | the | both) [terrain] marker) [from the (map | game)]"
_EVEN_IF = "[[,] even if [this [power | trait] is] (lost | countered or lost | lost or countered) [,]]"
_NEXT_TURN = "at the beginning of your next turn"


@rule(
    "statement",
    f"{_NEXT_TURN} {_EVEN_IF} [,] remove {_THEM}",
    f"remove {_THEM} {_NEXT_TURN} {_EVEN_IF}",
    f"{_THEM} (is removed {_NEXT_TURN} | (remain | remains) [on the map] until [the beginning of] your"
    f" next turn) {_EVEN_IF}",
)
def markers_expire() -> Verb:
    return ExpireMarkers()


# Attacks with objects

phrases("passive", {"equipped": (Grant(UNEQUIPPABLE),)})
phrases("place", {"carrying a object": HoldsObject()})
phrases("object_use", {"a [standard] object": ("close_object", "range_object")})


@rule("with_attack", "(with a attack using | with | using) <actions:object_use>")
def with_an_object(actions: tuple[str, ...]) -> tuple[Condition, ...]:
    return (Is(THE_ATTACKER, UsingPower(actions)),)


@rule("with_attack", "with a [<kind>] object attack")
def with_an_object_attack(kind: AttackKind | None = None) -> tuple[Condition, ...]:
    return with_an_object(tuple(f"{each}_object" for each in ((kind,) if kind else AttackKind)))


@rule(
    "deed",
    "use a object (in | during | to make) a [<kind>] attack",
    "make a [<kind>] object attack",
)
@rule("ongoing", "using a object (in | during) a [<kind>] attack", "making a [<kind>] object attack")
def attacks_with_an_object(kind: AttackKind | None = None) -> Deed:
    tests = with_an_object_attack(kind)
    return Deed(Moment.ATTACKS, tests, both_of(THE_ATTACKER, *map(Given, tests)))
