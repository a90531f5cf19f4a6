"""A save that has been damaged or tampered with is refused, or else gives a game that can go on."""

import json
from dataclasses import fields, is_dataclass
from pathlib import Path

import pytest

from clixhall.ai import make_bot, take_turn
from clixhall.judge.ruling import judge
from clixhall.language import InputError
from clixhall.library.library import Library
from clixhall.model.codec import encode
from clixhall.play.log import lines
from clixhall.play.match import Match
from clixhall.play.saves import read_save, resume, write_save
from clixhall.play.views import cards, view
from tests.fixtures.damage import fuzz

SKIRMISH = {
    "map": {"rows": ["......", "..h...", "....#.", "......"], "walls": ["A3-A4"]},
    "figures": {
        "seer": {"side": "A", "at": "A1", "range": 6, "clicks": 2, "powers": ["perplex", "smoke_cloud"]},
        "bruiser": {"side": "A", "at": "B2", "clicks": 2, "holding": "light", "traits": ["Toughness."]},
        "guard": {"side": "B", "at": "B3", "clicks": 5, "powers": ["regeneration"]},
    },
    "dice": [4, 5],
    "steps": [
        {"figure": "seer", "do": "perplex", "targets": ["bruiser"], "value": "attack"},
        {"figure": "bruiser", "do": "close", "targets": ["guard"]},
        {"figure": "seer", "do": "move", "to": "B1"},
    ],
}


def spelled_out(value, data):
    """Saved data with the fields that were left out for being at their default."""
    if is_dataclass(value) and isinstance(data, dict):
        parts = {each.name: getattr(value, each.name) for each in fields(value)}
        return data | {
            name: spelled_out(part, data[name]) if name in data else encode(part)
            for name, part in parts.items()
            if name in data or name != "at"
        }
    return list(map(spelled_out, value, data)) if isinstance(data, list) else data


def skirmish():
    return write_save(judge(SKIRMISH, Library()).match)


def old_game(entries):
    save = json.loads((Path(__file__).parents[1] / "formats/save-1.json").read_text("utf-8"))
    return save | {"history": save["history"][:entries]}


@pytest.mark.parametrize("make", [skirmish, lambda: old_game(30)])
def test_a_damaged_save_is_refused_or_goes_on(make):
    data = spelled_out(read_save(make()), make())

    def attempt(damage):
        match = resume(read_save(damage.to_value(data)))
        lines(match.state_at(0), match.happenings())
        cards(match, 0, "en")
        view(Match(match.setup, None, match.line[: damage.randint(1, len(match.line))]), 0)
        for _ in range(3):
            view(match, 0)
            if not match.is_over:
                take_turn(match, make_bot("quick", 0))

    fuzz(attempt, 10)


def event(save, kind):
    return next(
        each["event"]
        for entry in save["history"]
        for each in entry["happenings"]
        if each["event"]["is"] == kind
    )


@pytest.mark.parametrize(
    ("kind", "part", "change", "cause"),
    [
        ("EffectBegan", "lasting", {"target": "nobody"}, "no figure “nobody”"),
        ("PieceAdded", "piece", {"holder": "nobody"}, "no figure “nobody”"),
        ("FigureAdded", "figure", {"owner": -1}, "a seat that it does not have"),
        ("FigureAdded", "figure", {"click": 7}, "seer has no such dial, click"),
        ("FigureAdded", "figure", {"at": "Z9"}, "seer is not on the map"),
        ("FigureAdded", "figure", {"points": 10**30}, "No number"),
        ("MapChosen", "map", {"indoor": ["i"]}, "for each square"),
        ("AttackJudged", None, {"result": "maybe"}, "do not fit"),
    ],
)
def test_a_save_that_contradicts_itself_is_refused_with_the_cause(kind, part, change, cause):
    save = skirmish()
    (event(save, kind)[part] if part else event(save, kind)).update(change)
    with pytest.raises(InputError, match=cause):
        resume(read_save(save))
