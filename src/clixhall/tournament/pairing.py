"""Swiss pairing (1.2, 1.2.4): down the standings, with no rematch while one can be avoided.

The rules pair from the top and step down past old opponents, which can leave two who have met at the
bottom. Instead of backtracking, we give each player the highest opponent after which the rest can still be
paired, and a maximum matching says whether they can.
"""

from collections.abc import Mapping, Sequence, Set
from itertools import combinations

import rustworkx

from clixhall.model.records import Record
from clixhall.tournament.records import PlayerId

Met = Mapping[PlayerId, Set[PlayerId]]
"""Everyone's earlier opponents."""


class Pairing(Record):
    pairs: tuple[tuple[PlayerId, PlayerId], ...]
    """Top table first, and the higher player first in each."""
    bye: PlayerId | None = None
    rematches: tuple[tuple[PlayerId, PlayerId], ...] = ()


def pair(ranked: Sequence[PlayerId], met: Met, bye_order: Sequence[PlayerId]) -> Pairing:
    """The pairing with the fewest rematches and, of those, the highest opponents from the top down.

    In an odd field the bye goes to the first in `bye_order` whose absence forces no extra rematch.
    """
    most_met = max((len(met[player]) for player in ranked), default=0)
    left, bye = list(ranked), None
    allowed = _fewest_rematches(left, met, most_met)
    if len(left) % 2:
        bye = next(
            one for one in bye_order if _fewest_rematches(_without(left, one), met, most_met) == allowed
        )
        left.remove(bye)
    pairs = []
    while left:
        top = left.pop(0)
        opponent = next(
            one
            for one in sorted(left, key=met[top].__contains__)
            if (cost := int(one in met[top])) <= allowed
            and cost + _fewest_rematches(_without(left, one), met, most_met) <= allowed
        )
        left.remove(opponent)
        allowed -= opponent in met[top]
        pairs.append((top, opponent))
    return Pairing(tuple(pairs), bye, tuple((one, other) for one, other in pairs if other in met[one]))


def _without(players: list[PlayerId], player: PlayerId) -> list[PlayerId]:
    return [one for one in players if one != player]


def _fewest_rematches(players: list[PlayerId], met: Met, most_met: int) -> int:
    """The rematches that pairing these players needs, one of them sitting out if they are odd."""
    if len(players) >= 2 * most_met + 2:
        return 0  # all are new to half the field, so a ring of new opponents exists (Dirac's theorem)
    graph: rustworkx.PyGraph[PlayerId, None] = rustworkx.PyGraph()
    nodes = graph.add_nodes_from(players)
    graph.add_edges_from_no_data(
        [(a, b) for a, b in combinations(nodes, 2) if players[b] not in met[players[a]]]
    )
    return len(players) // 2 - len(rustworkx.max_weight_matching(graph, max_cardinality=True))
