"""Scenarios as data: a map, forces, where they start, how each side wins, and what follows.

Ours are in the `scenarios` folder beside this file. docs/learning.md describes the keys.
"""

from collections.abc import Iterator
from dataclasses import replace
from functools import reduce
from operator import or_
from pathlib import Path

from clixhall.board.squares import Mask, Square, square, square_name
from clixhall.editions import ruleset
from clixhall.judge.setting import Shelves, entry_at
from clixhall.language import InputError, Message, naming, say
from clixhall.library.files import read_yaml
from clixhall.model.codec import decode
from clixhall.model.forces import Entry, Force, Setup
from clixhall.model.maps import TERRAIN_LETTERS, GameMap
from clixhall.model.records import Record
from clixhall.model.state import OBJECT_KINDS, TERRAIN_OF_MARKER, FigureId
from clixhall.play.scripted import Goal, Posting, Prop, Scripted, Victory

OURS = Path(__file__).parent / "scenarios"


class Casting(Record):
    unit: str
    points: int | None = None
    at: Square | None = None
    click: int | None = None


class Role(Record):
    name: str
    aim: str
    force: tuple[Casting, ...]
    wins: tuple[Goal, ...] = ()
    """Any one of these wins, as KOing every foe does."""
    epilogue: str = ""
    then: str = ""
    """The scenario that follows this side's victory."""


class Script(Record):
    title: str
    story: str
    map: str
    sides: tuple[Role, ...]
    rules: str = "2021"
    build_total: int = 300
    first_player: int | None = None
    round_limit: int | None = None
    objects: tuple[Prop, ...] = ()
    choices: tuple[str, ...] = ()
    """What its source leaves open, and how that was settled."""
    order: int = 100


def told(text: str) -> Message:
    """A script's own words. A catalogue translates them if it has them."""
    return Message(text.replace("{", "{{").replace("}", "}}"))


def read_scripts(*folders: Path) -> dict[str, Script | InputError]:
    """By file name. A bad file costs only itself."""
    found: dict[str, Script | InputError] = {}
    for path in (path for folder in folders for path in sorted(folder.glob("*.yaml"))):
        try:
            data = read_yaml(path)
            data = (
                data | {"rules": str(data["rules"])} if isinstance(data, dict) and "rules" in data else data
            )
            found[path.stem] = decode(Script, data, path.name)
        except InputError as error:
            found[path.stem] = error
    return dict(sorted(found.items(), key=lambda item: getattr(item[1], "order", Script.order)))


def _entry(casting: Casting, shelves: Shelves) -> Entry:
    entry = entry_at(shelves.card(casting.unit), casting.points)
    if casting.click not in (None, *entry.card.dials[0].by_number):
        raise InputError(say("its dial has no click {click}.", click=casting.click or 0))
    return entry


def _cast(script: Script) -> dict[FigureId, Casting]:
    return {
        FigureId(f"{letter}{number}"): casting
        for letter, role in zip("abcd", script.sides, strict=False)
        for number, casting in enumerate(role.force, 1)
    }


def _postings(script: Script, entries: list[Entry], game_map: GameMap) -> Iterator[Posting]:
    cast, taken = _cast(script), 0
    if all(casting.at is None for casting in cast.values()):
        return
    for (figure, casting), entry in zip(cast.items(), entries, strict=True):
        if casting.at is None:
            raise InputError(
                say("Give every figure a square, or none; {name} has none.", name=entry.card.name)
            )
        if not game_map.board.fitting(entry.card.base, ~taken) >> casting.at & 1:
            where = square_name(casting.at)
            raise InputError(say("{name} does not fit in {square}.", name=entry.card.name, square=where))
        taken |= entry.card.base.at(casting.at)
        yield Posting(figure, casting.at, casting.click)


def _check(script: Script, game_map: GameMap) -> None:
    ruleset(script.rules)
    if not 2 <= len(script.sides) <= 4 or not all(role.force for role in script.sides):
        raise InputError(say("A scenario has from two to four sides, each with a force."))
    if script.first_player not in (None, *range(len(script.sides))):
        raise InputError(say("The first player is the number of a side, from 0."))
    goals = [goal for role in script.sides for goal in role.wins]
    for goal in goals:
        if type(goal).is_met is Goal.is_met:
            raise InputError(say("“{name}” is not known here.", name=type(goal).__name__))
        if unknown := [figure for figure in goal.named_figures() if figure not in _cast(script)]:
            raise InputError(say("There is no figure “{name}”.", name=unknown[0][:40]))
    for prop in script.objects:
        if prop.kind not in (*OBJECT_KINDS, *TERRAIN_OF_MARKER):
            raise InputError(say("“{name}” is not known here.", name=prop.kind[:40]))
    for at in (
        *(prop.at for prop in script.objects),
        *(at for goal in goals for at in getattr(goal, "squares", ())),
    ):
        if not game_map.board.contains(at):
            raise InputError(say("{square} is not on the map.", square=square_name(at)))


def _with_marks(game_map: GameMap, marked: Mask) -> GameMap:
    """The clear squares of a goal are drawn in orange, unless orange already means something on this map."""
    clear, special = TERRAIN_LETTERS["clear"], TERRAIN_LETTERS["special"]
    if any(special in row for row in game_map.rows):
        return game_map
    rows = (
        "".join(special if one == clear and marked >> square(x, y) & 1 else one for x, one in enumerate(row))
        for y, row in enumerate(game_map.rows)
    )
    return replace(game_map, rows=tuple(rows))


def setup_of(script_id: str, script: Script, shelves: Shelves) -> Setup:
    """Raises InputError if the script is unsound, or the library lacks something that it names."""
    with naming(script_id):
        game_map = shelves.map(script.map)
        _check(script, game_map)
        forces = tuple(
            Force(role.name, tuple(_entry(each, shelves) for each in role.force)) for role in script.sides
        )
        postings = tuple(_postings(script, [entry for force in forces for entry in force.entries], game_map))
    victories = tuple(Victory(side, (goal,)) for side, role in enumerate(script.sides) for goal in role.wins)
    scenario = Scripted(script_id, postings, script.objects, victories)
    game_map = _with_marks(game_map, reduce(or_, map(scenario.destination, _cast(script))))
    return Setup(
        forces,
        script.rules,
        replace(game_map, starting=(), starting_four=()) if postings else game_map,
        script.build_total,
        first_player=script.first_player,
        round_limit=script.round_limit,
        scenario=scenario,
    )
