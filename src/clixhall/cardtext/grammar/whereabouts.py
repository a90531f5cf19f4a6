"""Where a figure stands: by elevation, by the starting areas, and where it stood a moment ago."""

from clixhall.cardtext.grammar import phrases, rule
from clixhall.cardtext.syntax import Bounds, Reference, X, bounded, either_of
from clixhall.effects.areas import Area, Inside, NextTo, Overlap, Terrain
from clixhall.effects.conditions import Is
from clixhall.effects.ground import CloserTo
from clixhall.effects.heights import Below, Summit
from clixhall.effects.history import AsItBegan, BeganAction
from clixhall.effects.measures import Has, Measure
from clixhall.effects.qualities import Near, Sighted
from clixhall.effects.selectors import Adjacent, Except
from clixhall.engine.nodes import Condition, Selector

_HIGHER = "[a square of] [a] higher (elevation | elevated terrain)"
phrases("place", {f"adjacent to {_HIGHER}": Below()})


@rule("place", f"adjacent to (<area:ground> [,] or {_HIGHER} | {_HIGHER} or <area:ground>)")
def beside_or_below(area: Area) -> Selector:
    return either_of(NextTo(area), Below())


phrases("one_ground", {"[a square (on | of)] the highest elevation [(on | of) the map]": Summit()})
phrases("place", {"(on | at) the lowest elevation [(on | of) the map]": Inside(Terrain("grounded"))})


@rule("one_ground", "[a square of] <one:terrain> [,] <another:terrain> terrain", cost=1)
def both_terrains(one: Area, another: Area) -> Area | None:
    """As in "clear, outdoor terrain". Two kinds that no square can both be are a list."""
    kinds = {each.kind for each in (one, another) if isinstance(each, Terrain)}
    return Overlap((one, another)) if len(kinds) == 2 and len(kinds & {"indoor", "outdoor"}) == 1 else None


@rule("place", "(on | at) elevation <bounds>")
@rule("state", "occupy elevation <bounds>")
def on_elevation(bounds: Bounds) -> Selector:
    return bounded(lambda op, than: Has("elevation", op, than), bounds)


@rule("state", "occupy (a <op:comparative> | the same) elevation [(than | as) <than:definite>]")
@rule("place", "occupying (a <op:comparative> | the same) elevation [(than | as) <than:definite>]")
def occupies_a_level(op: str = "=", than: Selector = X) -> Selector:
    return Has("elevation", op, Measure(than, "elevation"))


@rule("place", "within <squares:number> square and line of fire to <of:anyone>")
def seen_within(squares: int, of: Selector) -> Selector:
    return Near(squares, of, is_seen=True)


@rule("place", "(up to | no more than) <squares:number> square away [from <of:anyone>]", cost=1)
def at_most_so_far(squares: int, of: Selector = X) -> Selector:
    return Near(squares, of)


@rule("place", "(outside [of] | beyond) (<squares:number> square | [<_:xs>] range)")
def beyond(squares: int | None = None) -> Selector:
    return Except(Near(squares, X))


_THEIRS = "(a opponent 's | a opposing | your opponent 's | the opponent 's)"
_NEARER = "[[occupying] a square] closer to"
phrases(
    "place",
    {
        f"{_NEARER} {_THEIRS} starting area than (<_:x> is to | to) <_:own> ~": CloserTo(is_home=False),
        f"{_NEARER} <_:own> starting area than [to] {_THEIRS} [starting area]": CloserTo(),
        "to (whom | which) <_:x> can draw a [clear] line of fire": Sighted(X),
        "to whom <_:x> has [a [clear]] line of fire": Sighted(X),
    },
)
phrases("relative", {"[that] <_:x> (has | can draw) [a [clear]] line of fire to": Sighted(X)})
phrases("relative", {"[that] <_:x> is adjacent to": Adjacent(X)})

# A moment ago

_AS_IT_BEGAN = (
    "(at the beginning of (the | that | this) (move | action) | when (the | that | this) action"
    " (began | begin | is given) | when (the | that) action was given)"
)
_WAS_BESIDE = Adjacent(AsItBegan(X))
phrases("place", {f"adjacent [to <_:x>] {_AS_IT_BEGAN}": _WAS_BESIDE})
phrases(
    "relative",
    {
        f"that (was adjacent [to <_:x>] | <_:x> was adjacent to) {_AS_IT_BEGAN}": _WAS_BESIDE,
        f"that (wasn't adjacent [to <_:x>] | <_:x> wasn't adjacent to) {_AS_IT_BEGAN}": Except(_WAS_BESIDE),
        "that was adjacent to (that | the ko'd) character": Adjacent(Reference("kod")),
    },
)


@rule("condition", "<_:x> <test:state> at the beginning of a action")
def as_an_action_begins(test: Selector) -> Condition | None:
    return Is(X, BeganAction(test)) if isinstance(test, Inside | Adjacent | NextTo) else None


phrases("one_ground", {"a square (on | of) the lowest elevation [(on | of) the map]": Terrain("grounded")})
