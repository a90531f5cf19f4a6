"""Table numbers."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import count

from clixhall.tournament.records import Event, Game, Kind


def seated(event: Event, games: Iterable[Game]) -> tuple[Game, ...]:
    """Give a table to each match without one: a player's fixed table if it is free, else the lowest."""
    placed = list(games)
    used = {game.table for game in placed}
    unseated = [n for n, game in enumerate(placed) if game.kind is Kind.MATCH and not game.table]
    for n in unseated:
        wanted = (event.player(player).fixed_table for player in placed[n].players)
        if table := next((table for table in wanted if table and table not in used), 0):
            placed[n] = replace(placed[n], table=table)
            used.add(table)
    free = (table for table in count(1) if table not in used)
    for n in unseated:
        if not placed[n].table:
            placed[n] = replace(placed[n], table=next(free))
    return tuple(placed)
