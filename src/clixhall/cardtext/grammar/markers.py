"""Where Barrier and Smoke Cloud lay their markers, and how many; and destroying terrain."""

from dataclasses import replace

from clixhall.cardtext import powers
from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.grammar.amounts import either_area
from clixhall.cardtext.grammar.changes import Tweak
from clixhall.cardtext.syntax import THE_POWER, ForPower, Standing, X, standing
from clixhall.effects.areas import Area, Beside, EitherArea
from clixhall.effects.elements.generating import SquareOf
from clixhall.effects.elements.markers import LoseHeld, Markers
from clixhall.effects.ground import DestroyTerrain
from clixhall.engine.hooks import Adjust, Confine
from clixhall.engine.nodes import Amount, Changes, Selector, Verb
from clixhall.engine.terms import How

_MARKER = (
    "([blocking | hindering] [terrain] marker | (blocking | hindering) terrain token"
    " | square of (blocking | hindering) terrain)"
)

phrases(
    "spot",
    {
        "<_:own> square | (the | a) square <_:x> occupy": SquareOf(X),
        "[a | 1 | any] adjacent square": Beside(X),
        "(a | any | the) square <_:x> occupy or is adjacent to": EitherArea((SquareOf(X), Beside(X))),
    },
)
same("spot", "<square>", "square <square_place>", cost=1)


@rule("spot", "[the] square occupied by <who:anyone>", "the square of <who:anyone>", cost=1)
def under_figures(who: Selector) -> Area:
    return SquareOf(who)


@rule("spots", "<last:spot>", "<first:spots> (or | and | and/or) [in] <last:spot>")
def spots(last: Area, first: Area | None = None) -> Area:
    return either_area(first, last) if first else last


same("marker_place", "(in | into) <spots>", "<square_place>")


@rule("marker_place", "(adjacent to or in the square of | in or adjacent to the square of) <who:anyone>")
def on_or_beside(who: Selector) -> Area:
    return EitherArea((SquareOf(who), Beside(who)))


@rule(
    "laid",
    f"(generate | place | places) [[up to] <count> | a number of] {_MARKER} [equal to <amount>] [only]"
    " [<area:marker_place>]",
)
def laid(
    count: int | None = None, amount: int | Amount | None = None, area: Area | None = None
) -> Tweak | None:
    if (count and amount) or not (count or amount or area):
        return None
    counting = [Adjust(f"{power}:markers", amount, How.REPLACE) for power in sorted(powers.MARKING) if amount]
    return Tweak(
        powers.MARKING, Changes(markers=count), in_use=(*counting, *([Confine(area)] if area else []))
    )


same("but", "(only to | [<_:x> | it] (can | may) only | [<_:x>] only) <laid>")
same("narrowing", "<laid>")


@rule("but", f"[the] {_MARKER} must be placed <area:marker_place>")
def laid_there(area: Area) -> Tweak | None:
    return laid(area=area)


@rule(
    "predicate",
    f"[may | can] (generate | place) (up to <number> | <number> additional $more) {_MARKER}"
    " [instead $instead [of (4 | 6)]]",
    cost=0,
)
def more_markers(number: int, more: bool = False, instead: bool = False) -> Standing | None:
    change = Adjust(f"{THE_POWER}:markers", number, How.ADD if more else How.REPLACE)
    return (
        standing(ForPower(tuple(sorted(powers.MARKING)), (change,)))
        if more or instead or number > 6
        else None
    )


@rule("markers", "(these | those) (<markers:marker_sort> | marker)")
def those_markers(markers: Markers | None = None) -> Markers:
    return replace(markers or Markers(), own=True)


# Destroying

phrases(
    "breakable",
    {
        "wall [segments]": ("wall",),
        "square of blocking terrain": ("blocking",),
        "[piece of] blocking terrain": ("wall", "blocking"),
        "object": ("object",),
    },
)


@rule(
    "breakables", "<last:breakable>", "<first:breakables> (, | [,] (or | and | and/or)) [a] <last:breakable>"
)
def breakables(last: tuple[str, ...], first: tuple[str, ...] = ()) -> tuple[str, ...]:
    return tuple(kind for kind in ("wall", "blocking", "object") if kind in first + last)


@rule(
    "command",
    "destroy (a | 1 | up to <most:number> | (all | each) $is_all)"
    " (adjacent <kinds:breakables> | <kinds:breakables> [that is] <area:square_place>)",
)
@rule("simple", "all $is_all <kinds:breakables> <area:square_place> is destroyed")
def destroy_terrain(
    kinds: tuple[str, ...], is_all: bool = False, most: int = 1, area: Area | None = None
) -> Verb:
    return DestroyTerrain(is_all, None, area or Beside(X), most, kinds)


_HELD = "((a | the) object [that] <_:x> is holding | (a | <_:own>) held object)"
phrases("command", {f"ko {_HELD} | remove {_HELD} from the game": LoseHeld()})
