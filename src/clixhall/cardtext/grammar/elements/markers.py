"""Markers and objects that are already on the map: naming them, standing by them and counting them."""

from dataclasses import replace

from clixhall.cardtext.grammar import phrases, rule, same
from clixhall.cardtext.syntax import X
from clixhall.effects.areas import Area, Beside, Inside, Overlap
from clixhall.effects.elements.markers import SPECIAL, Clear, Markers
from clixhall.effects.elements.surroundings import MarkerCount, Surrounding
from clixhall.engine.nodes import Amount, Selector, Verb
from clixhall.model.cards import keyword_key
from clixhall.model.powers import STANDARD_POWERS
from clixhall.model.state import OBJECT_KINDS

_NOT_A_NAME = frozenset(
    ("a", "the", "standard", "special", "ultra", "smoke", *map(keyword_key, STANDARD_POWERS))
)


@rule("piece_name", "<name:proper>")
def piece_name(name: str) -> str | None:
    """What a card calls its own markers or objects, as "Lava"."""
    words = {keyword_key(name), *map(keyword_key, name.split())}
    return (
        name
        if words.isdisjoint(_NOT_A_NAME) and not name.endswith(("'s", "\N{RIGHT SINGLE QUOTATION MARK}s"))
        else None
    )


phrases(
    "marker_sort",
    {
        "terrain marker": Markers(),
        "terrain or special marker": Markers(("hindering", "blocking", "water", "elevated", SPECIAL)),
        "barrier [blocking] [terrain] marker": Markers((), "barrier"),
        "smoke [cloud] [hindering] [terrain] marker": Markers((), "smoke_cloud"),
    },
)


@rule("marker_sort", "[<name:piece_name> ~] <kinds:marker_kinds> [terrain] marker")
def markers_of(kinds: tuple[str, ...], name: str = "") -> Markers:
    return Markers(kinds, name)


same("markers", "<marker_sort>")


@rule(
    "markers",
    "<_:xs> <markers:marker_sort>",
    "<markers:marker_sort> ((generated | placed | created) by <_:x> | [that] <_:x> (generated | placed |"
    " created))",
)
def own_markers(markers: Markers) -> Markers:
    return replace(markers, own=True)


phrases(
    "lying",
    {
        "[unheld] object": Markers(OBJECT_KINDS),
        "[unheld] (light or heavy | heavy or light) object": Markers(("light", "heavy")),
        "[unheld] light object": Markers(("light",)),
        "[unheld] heavy object": Markers(("heavy",)),
    },
)
same("lying", "<markers>")


@rule("lying", "<name:piece_name> (light $kind=light | heavy $kind=heavy) object")
def named_object(name: str, kind: str) -> Markers:
    return Markers((kind,), name)


_ANY = "[a | any | 1 of | 1 or more [of] | 1 + | any of]"
same("one_ground", f"{_ANY} <markers>", f"[a] square (with | containing) {_ANY} <lying>")
same("one_ground", "(1 or more | 1 +) <lying>")
phrases("landmark", {"a debris (marker | token)": Markers(("debris",))})
same("landmark", f"{_ANY} <lying>")


@rule("place", "within <squares:number> square of <area:landmark>")
def near_markers(squares: int, area: Area) -> Selector:
    return Inside(Surrounding(area, squares))


phrases("countable", {"debris marker": Markers(("debris",))})
same("countable", "<markers>")


@rule(
    "counted", "<markers:countable> [[that is] <area:square_place>]", "adjacent <markers:countable> $adjacent"
)
def count_markers(markers: Markers, area: Area | None = None, adjacent: bool = False) -> Amount | None:
    """With no place, "for each marker" may mean those just laid or removed."""
    area = Beside(X) if adjacent else area
    return None if area is None else MarkerCount(markers, None if area == Overlap(()) else area)


_SOME = "((a | 1) $one | up to <number> | all)"
rule("objects", "<markers:lying>")(
    lambda markers: markers if set(markers.kinds) & set(OBJECT_KINDS) else None
)


@rule(
    "command",
    f"remove {_SOME} <markers> [<area:square_place>] [from the (map | game)]",
    f"remove {_SOME} adjacent <markers> [from the (map | game)] $adjacent",
    f"(remove | ko) {_SOME} <markers:objects> <area:square_place> [from the (map | game)]",
    f"(remove | ko) {_SOME} adjacent <markers:objects> [from the (map | game)] $adjacent",
)
def clear(
    markers: Markers,
    area: Area | None = None,
    number: int | None = None,
    one: bool = False,
    adjacent: bool = False,
) -> Verb:
    return Clear(markers, Beside(X) if adjacent else area, 1 if one else number)
