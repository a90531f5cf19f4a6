"""The editions, each one flat Ruleset."""

from importlib import import_module

from clixhall.engine.ruleset import Ruleset
from clixhall.language import InputError, say

EDITIONS = {"2021": "y2021", "2026": "y2026", "2010": "y2010", "classic": "classic"}
"""The module of each edition, by its name. The first is the default."""


def ruleset(name: str) -> Ruleset:
    if name not in EDITIONS:
        raise InputError(
            say(
                "There are no “{name}” rules; choose from {names}.", name=name[:20], names=", ".join(EDITIONS)
            )
        )
    rules: Ruleset = import_module(f"{__name__}.{EDITIONS[name]}").RULES
    return rules
