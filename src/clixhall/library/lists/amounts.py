"""Numbers that stand alone on a line: each is the price of the unit below it or above it, or is a total."""

from collections.abc import Callable, Sequence

from clixhall.library.lists.lines import Amount, Item

Fits = Callable[[Item, int], bool]
_Pair = tuple[int, Item, int]


def _pairs(parts: Sequence[Item | Amount], step: int, fits: Fits) -> list[_Pair]:
    """A price that does not fit is paired too where it cannot be a total, so that it is doubted."""
    unpriced = [
        (n, part) for n, part in enumerate(parts) if isinstance(part, Item) and part.mention.points is None
    ]
    beside = [(n + step, item, parts[n + step]) for n, item in unpriced if 0 <= n + step < len(parts)]
    pairs = [(n, item, amount.value) for n, item, amount in beside if isinstance(amount, Amount)]
    is_pattern = len(pairs) == len(unpriced) > 1
    return [
        (n, item, value)
        for n, item, value in pairs
        if is_pattern or 0 < n < len(parts) - 1 or fits(item, value)
    ]


def place_amounts(parts: Sequence[Item | Amount], fits: Fits) -> list[tuple[int, int]]:
    """Price the items, all from the same side. Returns the place and value of each number left over."""

    def merit(pairs: list[_Pair]) -> tuple[int, int]:
        return sum(fits(item, value) for _, item, value in pairs), len(pairs)

    best = max(_pairs(parts, -1, fits), _pairs(parts, 1, fits), key=merit)
    for _, item, value in best:
        if item.carried and not fits(item, value):
            item.subtotal = value
        else:
            item.mention.points = value
    used = {n for n, _, _ in best}
    return [(n, part.value) for n, part in enumerate(parts) if isinstance(part, Amount) and n not in used]
