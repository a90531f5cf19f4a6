"""Characters, teams and maps of our own invention, so that there is a game before anything is imported."""

from clixhall.library.starter.characters import SET_ID, SET_NAME, cards
from clixhall.library.starter.places import maps
from clixhall.library.starter.rosters import ReadyTeam, forces, teams

__all__ = ["SET_ID", "SET_NAME", "ReadyTeam", "cards", "forces", "maps", "teams"]
