"""The game that a pairing stands for."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from clixhall.library.drafts import Pick, TeamDraft, assemble
from clixhall.library.library import Library
from clixhall.model.forces import Force, Setup
from clixhall.model.maps import GameMap
from clixhall.tournament import limited, roster
from clixhall.tournament.legality import map_problem
from clixhall.tournament.records import Event, Game, PlayerId
from clixhall.tournament.settings import team_up_actions


def _squads(event: Event, player: PlayerId, library: Library) -> list[Force]:
    """An entrant's sides, under their players' names. Empty while they have no accepted force."""
    entrant = event.player(player)
    if event.settings.is_royale:
        picks = tuple(Pick(pull.unit) for pull in limited.pool(event, player))
        forces = [assemble(TeamDraft(entries=picks), library)[0]]
    elif entrant.force and entrant.force.is_accepted:
        forces = [library.check_list(text).force for text in entrant.force.settled]
    else:
        return []
    return [
        replace(force, name=name) for force, name in zip(forces, roster.members(event, entrant), strict=True)
    ]


def _map(event: Event, number: int, forces: Sequence[Force], library: Library) -> GameMap | None:
    """The round's fixed map; else two players choose among their own; else one is drawn for the round."""
    if fixed := event.settings.map_of(number):
        return library.map(fixed)
    if len(forces) == 2 and any(force.maps for force in forces):
        return None
    catalogue = library.catalogue
    maps = [each for _, each in sorted(catalogue.maps.items()) if each.has_four_areas or len(forces) == 2]
    Random(f"{event.seed}/map/{number}").shuffle(maps)
    legal = (each for each in maps if not map_problem(each, event.settings) and not each.has_rules)
    return library.map(next(legal, max(maps, key=lambda each: each.width * each.height)).id, catalogue)


def setup_of(event: Event, number: int, game: Game, library: Library) -> Setup | None:
    """Sides follow the game's players, partners together. None while someone has nothing to field."""
    settings = event.settings
    forces = tuple(force for player in game.players for force in _squads(event, player, library))
    if len(forces) != len(game.players) * settings.squads or not all(force.figures for force in forces):
        return None
    setup = Setup(forces, settings.rules, _map(event, number, forces, library), settings.build_total)
    if settings.team_up:
        return replace(setup, teams=(0, 0, 1, 1), actions=team_up_actions(settings.build_total))
    return setup
