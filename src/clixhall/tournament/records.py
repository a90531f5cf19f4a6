"""An event and its parts. Class and field names are the stored format: add to them, never rename them."""

import random
from dataclasses import replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple

from clixhall.language import InputError, Message, say
from clixhall.model.records import Record
from clixhall.tournament.clock import Clock
from clixhall.tournament.settings import Settings

PlayerId = int


class Remark(Record):
    """A message in a form that can be stored, and so shown later in any language."""

    template: str
    arguments: "tuple[tuple[str, str | int | Remark], ...]" = ()

    @classmethod
    def of(cls, message: Message) -> "Remark":
        parts = (
            (name, cls.of(part) if isinstance(part, Message) else part) for name, part in message.arguments
        )
        return cls(message.template, tuple(parts))

    @property
    def message(self) -> Message:
        parts = ((name, part.message if isinstance(part, Remark) else part) for name, part in self.arguments)
        return Message(self.template, tuple(parts))


class Pull(Record):
    """One thing out of a booster, or a prize."""

    name: str
    unit: str = ""
    points: int = 0
    rarity: str = ""
    keywords: tuple[str, ...] = ()
    rating: int = 0
    """How much a computer drafter wants it."""
    faulty: bool = False
    """Its dial does not match its base, so it cannot be played (4.3)."""


Booster = tuple[Pull, ...]


class ListedUnit(Record):
    unit: str
    name: str
    points: int
    squad: int = 0
    sideline: bool = False


class Registration(Record):
    """A force as it was handed in, with what checking it found."""

    lists: tuple[str, ...]
    """One written list for each squad."""
    points: int = 0
    units: tuple[ListedUnit, ...] = ()
    themes: tuple[str, ...] = ()
    problems: tuple[Remark, ...] = ()
    waived: bool = False
    """A judge has accepted it in spite of its problems."""
    settled: tuple[str, ...] = ()
    """The lists with every unit by its id, so that they read the same whatever is imported later."""

    @property
    def is_accepted(self) -> bool:
        return self.waived or not self.problems


class Status(StrEnum):
    ACTIVE = "active"
    DROPPED = "dropped"
    FORFEITED = "forfeited"
    """Dropped by a forfeit (6.4)."""
    DISQUALIFIED = "disqualified"
    EJECTED = "ejected"


class Player(Record):
    """An entrant: one person or, in a Team-Up, two."""

    id: PlayerId
    name: str
    lot: int = 0
    """Orders those who are tied on everything, lowest first."""
    status: Status = Status.ACTIVE
    fixed_table: int = 0
    force: Registration | None = None
    conditions: tuple[str, ...] = ()
    boosters: tuple[Booster, ...] = ()
    appeals: int = 0

    @property
    def is_in(self) -> bool:
        return self.status is Status.ACTIVE

    @property
    def is_barred(self) -> bool:
        return self.status in (Status.DISQUALIFIED, Status.EJECTED)


class Ending(StrEnum):
    PLAYED = "played"
    CONCESSION = "concession"
    FORFEIT = "forfeit"


class Result(Record):
    winner: PlayerId | None
    """None when both forfeit, and for a missed round."""
    points: tuple[int, ...]
    """In the order of the game's players."""
    ending: Ending = Ending.PLAYED
    places: tuple[PlayerId, ...] = ()
    """The finishing order of a Battle Royale."""


class Report(Record):
    """A result as a player gave it. It counts for nothing until a judge accepts it."""

    by: PlayerId
    result: Result


class Kind(StrEnum):
    MATCH = "match"
    BYE = "bye"
    MISSED = "missed"
    """A loss with no points for a round that the player was not there for."""
    WAITING = "waiting"
    """A championship match whose players are not both known."""
    EMPTY = "empty"
    """A place in the bracket that nobody has reached."""


class Game(Record):
    players: tuple[PlayerId, ...]
    table: int = 0
    kind: Kind = Kind.MATCH
    result: Result | None = None
    reports: tuple[Report, ...] = ()
    extra_minutes: int = 0
    conditions: tuple[tuple[PlayerId, str], ...] = ()
    """The battlefield condition that each has chosen; an empty name is "no card"."""
    cancelled_by: tuple[PlayerId, ...] = ()
    online: str = ""
    """The id of the online table."""
    overruled: bool = False
    """A judge took back the online table's result, so it is not fetched again."""

    @property
    def is_open(self) -> bool:
        return self.kind in (Kind.MATCH, Kind.WAITING) and self.result is None

    @property
    def is_decided_match(self) -> bool:
        return self.kind is Kind.MATCH and self.result is not None

    @property
    def winner(self) -> PlayerId | None:
        return self.result.winner if self.result else None

    @property
    def conditions_revealed(self) -> bool:
        return len(self.conditions) == len(self.players) or self.result is not None


class Round(Record):
    number: int
    games: tuple[Game, ...]
    """In a championship round, in the order of the bracket."""
    championship: bool = False
    clock: Clock | None = None

    @property
    def has_begun(self) -> bool:
        return self.clock is not None or any(game.is_decided_match for game in self.games)

    @property
    def is_complete(self) -> bool:
        return not any(game.is_open for game in self.games)

    def game_of(self, player: PlayerId) -> Game | None:
        return next((game for game in self.games if player in game.players), None)

    def at_table(self, table: int) -> Game:
        for game in self.games:
            if game.table == table and game.kind is Kind.MATCH:
                return game
        raise InputError(say("Round {round} has no game at table {table}.", round=self.number, table=table))

    def replacing(self, old: Game, new: Game) -> "Round":
        return replace(self, games=tuple(new if game is old else game for game in self.games))


class Seat(Record):
    """A place in a pod, and how far its drafter has got."""

    player: PlayerId | None
    """None for a computer drafter."""
    unopened: tuple[Booster, ...] = ()
    hand: Booster = ()
    owed: Booster = ()
    """Faulty figures from the seat's own booster, which it must pick first (4.6.2.2)."""
    taken: Booster = ()
    has_picked: bool = False


class Pod(Record):
    seats: tuple[Seat, ...]
    opened: int = 0
    """The boosters that each seat has opened; 0 until the draft starts here."""
    extra_prizes: tuple[str, ...] = ()
    prize_picks: tuple[int, ...] = ()
    """Indexes into the prize pool of a Battle Royale, in the order taken."""

    @property
    def players(self) -> tuple[PlayerId, ...]:
        return tuple(seat.player for seat in self.seats if seat.player is not None)

    @property
    def is_drafting(self) -> bool:
        return any(seat.hand or seat.owed or seat.unopened for seat in self.seats)


class Event(Record):
    settings: Settings
    seed: int = 0
    players: tuple[Player, ...] = ()
    rounds: tuple[Round, ...] = ()
    swiss_ended: bool = False
    """The judge ended the Swiss before its announced number of rounds."""
    seeds: tuple[PlayerId, ...] = ()
    """Those in the cut, best first."""
    pods: tuple[Pod, ...] = ()
    building_since: int | None = None
    """When the 15 minutes for building Limited forces began (4.4)."""
    draws: int = 0
    """How often chance has been used, so that each use is fresh and can be repeated from the seed."""
    last_id: PlayerId = 0

    @cached_property
    def _by_id(self) -> dict[PlayerId, Player]:
        return {player.id: player for player in self.players}

    def player(self, player: PlayerId) -> Player:
        if player not in self._by_id:
            raise InputError(say("There is no player number {number} in this event.", number=player))
        return self._by_id[player]

    def name(self, player: PlayerId) -> str:
        return self.player(player).name

    def round(self, number: int) -> Round:
        if not 1 <= number <= len(self.rounds):
            raise InputError(say("Round {round} has not been paired.", round=number))
        return self.rounds[number - 1]

    @property
    def active(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.is_in)

    @property
    def swiss(self) -> tuple[Round, ...]:
        return tuple(each for each in self.rounds if not each.championship)

    @property
    def bracket(self) -> tuple[Round, ...]:
        return tuple(each for each in self.rounds if each.championship)

    @property
    def has_begun(self) -> bool:
        """Whether the first match has started, which locks and reveals the forces (1.2.8)."""
        return len(self.rounds) > 1 or any(each.has_begun for each in self.rounds)

    @property
    def is_swiss_over(self) -> bool:
        if not self.rounds or not all(each.is_complete for each in self.swiss):
            return False
        played_out = len(self.swiss) >= self.settings.swiss_rounds
        return played_out or self.swiss_ended or bool(self.seeds) or len(self.active) < 2

    @property
    def is_finished(self) -> bool:
        if self.seeds:
            return len(self.rounds[-1].games) == 1 and all(each.is_complete for each in self.bracket)
        return self.is_swiss_over and (not self.settings.championship_rounds or len(self.active) < 2)

    def with_player(self, player: Player) -> "Event":
        return replace(self, players=tuple(player if old.id == player.id else old for old in self.players))

    def with_round(self, changed: Round) -> "Event":
        rounds = (changed if old.number == changed.number else old for old in self.rounds)
        return replace(self, rounds=tuple(rounds))

    def with_game(self, number: int, old: Game, new: Game) -> "Event":
        return self.with_round(self.round(number).replacing(old, new))

    def draw(self) -> tuple["Event", random.Random]:
        """Fresh chance, and the event that remembers having used it."""
        return replace(self, draws=self.draws + 1), random.Random(f"{self.seed}/draw/{self.draws}")


class Change(NamedTuple):
    """An event after something was done to it."""

    event: Event
    note: Message | None
    """The line for the log; None if nothing changed."""
    warnings: tuple[Message, ...] = ()


def bye(player: PlayerId, points: int = 0) -> Game:
    """A win with the worst possible score (1.2.4)."""
    return Game((player,), kind=Kind.BYE, result=Result(player, (points,)))


def missed(player: PlayerId) -> Game:
    return Game((player,), kind=Kind.MISSED, result=Result(None, (0,)))
