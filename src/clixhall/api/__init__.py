"""The supported Python interface. What is listed here keeps working in every later release.

docs/api.md describes it. The PettingZoo environment is in `clixhall.api.environment`.
"""

from clixhall.api.games import Bot, Game, bot
from clixhall.api.loading import Library, simulate
from clixhall.api.sights import Choice, Figure
from clixhall.language import InputError
from clixhall.model.forces import Force
from clixhall.model.maps import GameMap

__all__ = ["Bot", "Choice", "Figure", "Force", "Game", "GameMap", "InputError", "Library", "bot", "simulate"]
