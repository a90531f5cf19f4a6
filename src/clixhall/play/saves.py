"""The save format: versioned JSON that holds a game's set-up, with its cards and maps, and its history."""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

from clixhall.editions import ruleset
from clixhall.language import InputError, say
from clixhall.model.codec import Json, decode, encode
from clixhall.model.forces import Setup
from clixhall.model.records import Record
from clixhall.model.state import GameState
from clixhall.play.dice import Seed, seeded
from clixhall.play.log import lines
from clixhall.play.match import Match, Played, standing
from clixhall.play.soundness import check_parts, check_state
from clixhall.play.views import view

FORMAT = "clixhall-save"
VERSION = 1
UPGRADES: dict[int, Callable[[dict[str, Any]], dict[str, Any]]] = {}
"""For each old version, the function that gives the next."""


class Save(Record):
    setup: Setup
    history: tuple[Played, ...]
    seed: str | None = None
    """Left out while a game against another person is running."""


@cache
def load_vocabulary() -> None:
    """Import every node class, so that any stored effect or scenario can be decoded."""
    for package in map(
        import_module, ("clixhall.engine", "clixhall.effects", "clixhall.powers", "clixhall.editions")
    ):
        for module in walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)
    for scenarios in ("positions", "scripted"):
        import_module(f"clixhall.play.{scenarios}")


def write_save(match: Match, seed: Seed | None = None) -> dict[str, Json]:
    save = Save(match.setup, tuple(match.history), None if seed is None else str(seed))
    return {"format": FORMAT, "version": VERSION, **encode(save)}


def read_save(data: Json) -> Save:
    """Decode parsed JSON. Other top-level keys than a save's own are left for whoever wrote them."""
    if not isinstance(data, dict) or data.get("format") != FORMAT or type(data.get("version")) is not int:
        raise InputError(say("This is not a saved Clixhall game."))
    for version in range(data["version"], VERSION):
        data = UPGRADES[version](data) if version in UPGRADES else {"version": 0}
    if not 1 <= data["version"] <= VERSION:
        raise InputError(
            say("This game was saved in a format that this version cannot read. Update Clixhall.")
        )
    load_vocabulary()
    return decode(Save, {key: data[key] for key in ("setup", "history", "seed") if key in data})


def resume(save: Save, seed: Seed | None = None) -> Match:
    """Go on from a save, with a new seed or its own. A save whose parts do not fit together is refused."""
    ruleset(save.setup.rules)
    try:
        _check_history(save)
        match = Match(save.setup, seeded(seed if seed is not None else save.seed or 0), save.history)
        view(match, match.decision.seat if match.decision else None)  # or its table would never open
    except InputError as error:
        raise InputError(say("This saved game is damaged. {problem}", problem=error.message)) from error
    except (LookupError, ValueError, TypeError, AttributeError, NotImplementedError, AssertionError) as error:
        raise InputError(
            say("This saved game is damaged: its events do not fit its forces and map.")
        ) from error
    return match


def _check_history(save: Save) -> None:
    """Each moment of it, since a replay shows any and an undo may go back to any."""
    check_parts(save)
    state = GameState(save.setup)
    line = standing(save.history)
    lines(state, (happening for entry in line for happening in entry.happenings))
    for entry in line:
        for happening in entry.happenings:
            happening.event.apply(state)
        check_state(state)
