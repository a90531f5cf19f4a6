"""The library as the rest of the program uses it."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from random import Random
from weakref import WeakKeyDictionary, proxy

from clixhall.language import InputError, Message, about, say
from clixhall.library import starter
from clixhall.library.documents import HOST, Documents
from clixhall.library.drafts import TeamDraft, assemble, draft_of
from clixhall.library.formats import BUILT_IN, Format, why_barred
from clixhall.library.legality import breaches, cards_of, open_themes, unchecked
from clixhall.library.lists.reader import ListReading, read_list
from clixhall.library.lists.writer import write_list
from clixhall.library.names import name_key
from clixhall.library.random_forces import name_for, random_force
from clixhall.library.shelves import NotFoundError, Shelves
from clixhall.model.cards import keyword_key
from clixhall.model.forces import Force
from clixhall.model.maps import GameMap
from clixhall.store.database import Database, open_database

_RANDOM = re.compile(r"random(?: *: *(.*))?", re.IGNORECASE)


@dataclass(frozen=True)
class Verdict:
    draft: TeamDraft
    force: Force
    """All of the draft that the library has."""
    themes: list[str]
    problems: list[Message]
    doubts: list[Message]
    """Lines of a list that fit several units or none."""
    remarks: list[Message]
    """What was assumed, or is not checked. These do not make a force illegal."""

    @property
    def legal(self) -> bool:
        return not self.problems and not self.doubts

    @property
    def points(self) -> int:
        return self.force.points


class Library(Shelves):
    """Cards, maps and forces. `Library()` has the starter content alone, and needs no database."""

    def __init__(self, database: Database | None = None) -> None:
        super().__init__(database)
        self.teams = Documents(database, "team", TeamDraft)
        self.formats = Documents(database, "format", Format)

    def force(
        self, text: str | bytes, random: Random | None = None, name: str = "", rules: str = "2021"
    ) -> Force:
        """The force of a team list, `random:POINTS`, `team:ID` or a ready-made team's id.

        It need not be legal, but every line must be settled. `name` is the list's file, for messages, and
        `rules` is the edition that a random force is made for.
        """
        wish = text.strip() if isinstance(text, str) else ""
        if wanted := _RANDOM.fullmatch(wish):
            if not re.fullmatch("[0-9]{1,6}", points := "300" if wanted[1] is None else wanted[1]):
                raise InputError(say("Write a random force as random:300."))
            return self.random_force(int(points), random or Random(), rules)
        if ready := starter.forces().get(wish.removeprefix("team:")):
            return self._playable(draft_of(ready), [], name)
        if saved := re.fullmatch("team:([a-z0-9]{12})", wish):
            if not (team := self.teams.get(saved[1])):
                raise NotFoundError(say("There is no such saved team; it may have been deleted."))
            return self._playable(team.value, [], name)
        reading = self.read_list(text, name)
        return self._playable(reading.draft, reading.doubts, name)

    def _playable(self, draft: TeamDraft, doubts: list[Message], name: str) -> Force:
        force, faults = assemble(draft, self)
        if not force.figures:
            faults.append(say("A force needs at least one character."))
        for fault in (*doubts, *faults):
            raise InputError(about(name, fault) if name else fault)
        themes = {keyword_key(word): word for entry in force.figures for word in entry.card.keywords}
        force = replace(force, theme=themes.get(keyword_key(force.theme), ""))
        return force if force.name else replace(force, name=name_for(force.figures))

    def read_list(self, text: str | bytes, name: str = "") -> ListReading:
        return read_list(text, self, name or "The list")

    def format(self, name: str) -> Format:
        """A built-in or saved format by its id, or one of the host's by its name."""
        if saved := self.formats.get(name):
            return saved.value
        named = (*BUILT_IN.items(), *((each.name, each) for each in BUILT_IN.values()))
        for known, found in (
            *named,
            *((each.value.name, each.value) for each in self.formats.owned_by([HOST])),
        ):
            if name_key(known) == name_key(name):
                return found
        raise NotFoundError(
            say("There is no format “{name}”, so sets and bans are not checked.", name=name[:60])
        )

    def check(self, draft: TeamDraft, in_format: Format | None = None) -> Verdict:
        """By the draft's own rules, build total and format, unless another format is given."""
        force, problems = assemble(draft, self)
        problems += breaches(force, draft.points, draft.rules)
        remarks = list(unchecked(force, draft.rules))
        try:
            in_format = in_format or (self.format(draft.format) if draft.format else None)
        except NotFoundError as error:
            remarks.append(error.message)
        if in_format:
            catalogue, cards = self.catalogue, dict.fromkeys(cards_of(force.entries + force.sideline))
            problems += filter(
                None, (why_barred(in_format, each, catalogue.set_of(each.set_id)) for each in cards)
            )
        return Verdict(draft, force, open_themes(force, draft.points, draft.rules), problems, [], remarks)

    def check_list(
        self,
        text: str | bytes | ListReading,
        points: int | None = None,
        rules: str | None = None,
        in_format: Format | None = None,
        name: str = "",
    ) -> Verdict:
        """What is not given here comes from the list's “Build total:” and “Rules:”, or is 300 and 2021."""
        reading = text if isinstance(text, ListReading) else self.read_list(text, name)
        draft, remarks = reading.draft, list(reading.remarks)
        if points is None:
            points = draft.points if "points" in reading.stated else TeamDraft.points
        if draft.points not in (points, TeamDraft.points):
            remarks.append(
                say(
                    "The list is checked at {points} points, and not at its own {own}.",
                    points=points,
                    own=draft.points,
                )
            )
        verdict = self.check(replace(draft, points=points, rules=rules or draft.rules), in_format)
        problems = reading.problems + verdict.problems
        return replace(verdict, problems=problems, doubts=reading.doubts, remarks=remarks + verdict.remarks)

    def list_text(self, team: Force | TeamDraft) -> str:
        """A list that reads back as the same team."""
        return write_list(team) if isinstance(team, Force) else write_list(assemble(team, self)[0], team)

    def random_force(self, points: int, random: Random, rules: str = "2021") -> Force:
        return random_force(self, points, random, rules)

    def random_map(self, random: Random) -> GameMap:
        catalogue = self.catalogue
        return self.map(random.choice(catalogue.playable_maps), catalogue)

    def choose_map(self, name: str, random: Random | None = None) -> GameMap:
        """As `map`, but the name may be `random`."""
        return self.random_map(random or Random()) if name.strip().lower() == "random" else self.map(name)


_SHARED: WeakKeyDictionary[Database, Library] = WeakKeyDictionary()


def library_of(database: Database) -> Library:
    """The one library of an open database, so that all its users share what is in memory."""
    if database not in _SHARED:
        _SHARED[database] = Library(proxy(database))
    return _SHARED[database]


@contextmanager
def open_library(url: str | None = None) -> Iterator[Library]:
    """The library of the database at `url`, or else the user's own."""
    with open_database(url) as database:
        yield Library(database)
