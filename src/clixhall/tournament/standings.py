"""The Swiss standings and their four tiebreakers (1.2.3)."""

from collections import Counter, defaultdict

from clixhall.model.records import Record
from clixhall.tournament.records import Event, Kind, Player, PlayerId
from clixhall.tournament.settings import Settings


class Standing(Record):
    rank: int
    """Shared by those who are tied on everything."""
    player: Player
    wins: int
    losses: int
    points: int
    opponent_wins: int
    opponent_losses: int
    opponent_points: int
    byes: int


def counted(settings: Settings, points: int) -> int:
    return min(points, settings.build_total) if settings.cap_points else points


def standings(event: Event) -> list[Standing]:
    """Rank by wins, own points, the opponents' record and the opponents' points; then by lot.

    Games without a result and championship games count for nothing. An opponent counts once a meeting.
    """
    wins, losses, points, byes = (Counter[PlayerId]() for _ in range(4))
    opponents: defaultdict[PlayerId, list[PlayerId]] = defaultdict(list)
    for game in (game for each in event.swiss for game in each.games):
        if game.result is None:
            continue
        for one, scored in zip(game.players, game.result.points, strict=True):
            (wins if one == game.result.winner else losses)[one] += 1
            points[one] += counted(event.settings, scored)
            byes[one] += game.kind is Kind.BYE
            opponents[one] += (other for other in game.players if other != one)

    def of_opponents(player: Player) -> tuple[int, int, int]:
        won, lost, scored = (
            sum(tally[one] for one in opponents[player.id]) for tally in (wins, losses, points)
        )
        return won, lost, scored

    def merit(player: Player) -> tuple[int, ...]:
        won, lost, scored = of_opponents(player)
        return -wins[player.id], -points[player.id], -won, lost, -scored

    table: list[Standing] = []
    for place, player in enumerate(sorted(event.players, key=lambda one: (merit(one), one.lot, one.id)), 1):
        rank = table[-1].rank if table and merit(table[-1].player) == merit(player) else place
        own = wins[player.id], losses[player.id], points[player.id]
        table.append(Standing(rank, player, *own, *of_opponents(player), byes[player.id]))
    return table


def still_in(event: Event) -> list[PlayerId]:
    """The active players, best first."""
    return [line.player.id for line in standings(event) if line.player.is_in]
