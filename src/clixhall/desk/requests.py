"""Everything that can be asked of an event, as the bodies of `POST /api/events/{id}/changes`.

`do` names the request. Those that a player may make for themselves derive from `ForPlayer`.
"""

from abc import abstractmethod
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from clixhall.desk import boosters, registration
from clixhall.language import InputError, say
from clixhall.library.library import Library
from clixhall.tournament import conditions, cut, draft, limited, prizes, results, roster, rounds, swiss
from clixhall.tournament.records import Change, Ending, Event, PlayerId, Result, Status
from clixhall.tournament.settings import Settings
from clixhall.tournament.sheets import read_names

Name = Annotated[str, Field(max_length=200)]
TeamList = Annotated[str, Field(max_length=20_000)]


class Context(NamedTuple):
    library: Library
    now: int
    is_judge: bool


class Request(BaseModel):
    model_config = ConfigDict(extra="forbid")

    @abstractmethod
    def apply(self, event: Event, context: Context) -> Change: ...


class AboutPlayer(Request):
    player: PlayerId


class ForPlayer(AboutPlayer):
    pass


class AboutRound(Request):
    round: int


class AboutTable(AboutRound):
    table: int


class Announce(Request):
    do: Literal["announce"]
    settings: Settings

    def apply(self, event: Event, context: Context) -> Change:
        registration.check_terms(self.settings, context.library)
        return registration.rechecked(
            rounds.change_settings(event, self.settings), context.library, context.now
        )


class Enter(Request):
    """`names` is one a line, or a sheet with a column of names."""

    do: Literal["enter"]
    names: str
    take_bye: bool = False

    def apply(self, event: Event, context: Context) -> Change:
        return roster.add_players(event, read_names(self.names), take_bye=self.take_bye)


class Rename(AboutPlayer):
    do: Literal["rename"]
    name: Name

    def apply(self, event: Event, context: Context) -> Change:
        return roster.rename(event, self.player, self.name)


class FixTable(AboutPlayer):
    do: Literal["fix_table"]
    table: int

    def apply(self, event: Event, context: Context) -> Change:
        return roster.fix_table(event, self.player, self.table)


class Ruling(AboutPlayer):
    do: Literal["remove", "reinstate", "disqualify", "eject", "appeal", "accept_force", "reject_force"]

    def apply(self, event: Event, context: Context) -> Change:
        match self.do:
            case "remove":
                return roster.remove_player(event, self.player)
            case "reinstate":
                return roster.reinstate(event, self.player)
            case "disqualify":
                return roster.drop(event, self.player, Status.DISQUALIFIED)
            case "eject":
                return roster.drop(event, self.player, Status.EJECTED)
            case "appeal":
                return roster.appeal(event, self.player)
            case "accept_force" | "reject_force":
                return registration.waive(event, self.player, self.do == "accept_force")


class Drop(ForPlayer):
    do: Literal["drop"]

    def apply(self, event: Event, context: Context) -> Change:
        return roster.drop(event, self.player) if event.player(self.player).is_in else Change(event, None)


class Dispute(ForPlayer):
    do: Literal["dispute"]

    def apply(self, event: Event, context: Context) -> Change:
        return roster.settle_dispute(event, self.player)


class Register(ForPlayer):
    """One list, or one for each squad of a Team-Up."""

    do: Literal["register"]
    lists: list[TeamList]

    def apply(self, event: Event, context: Context) -> Change:
        return registration.register(event, self.player, self.lists, context.library, context.now)


class BringConditions(ForPlayer):
    do: Literal["bring_conditions"]
    cards: list[Name]

    def apply(self, event: Event, context: Context) -> Change:
        return conditions.register(event, self.player, self.cards)


class ChooseCondition(ForPlayer, AboutRound):
    do: Literal["choose_condition"]
    card: Name

    def apply(self, event: Event, context: Context) -> Change:
        return conditions.choose(event, self.round, self.player, self.card, by_judge=context.is_judge)


class CancelCondition(AboutPlayer, AboutRound):
    do: Literal["cancel_condition"]
    undo: bool = False

    def apply(self, event: Event, context: Context) -> Change:
        return conditions.cancel(event, self.round, self.player, undo=self.undo)


class Pair(AboutRound):
    """Online, the round starts and its tables open at once, unless `hold` keeps it for changes by hand."""

    do: Literal["pair", "pair_again"]
    rematches: bool = False
    hold: bool = False

    def apply(self, event: Event, context: Context) -> Change:
        if self.do == "pair_again":
            return rounds.repair_round(event, self.round, rematches=self.rematches)
        change = rounds.pair_round(event, self.round, rematches=self.rematches)
        if change.note and event.settings.online and not self.hold:
            return change._replace(event=rounds.start_clock(change.event, self.round, context.now).event)
        return change


class Unpair(AboutRound):
    do: Literal["unpair"]

    def apply(self, event: Event, context: Context) -> Change:
        return rounds.unpair_round(event, self.round)


class Swap(AboutPlayer, AboutRound):
    do: Literal["swap"]
    other: PlayerId

    def apply(self, event: Event, context: Context) -> Change:
        return swiss.swap(event, self.round, self.player, self.other)


class SetPair(AboutPlayer, AboutRound):
    """Without an opponent, the player gets the bye."""

    do: Literal["set_pair"]
    opponent: PlayerId | None = None

    def apply(self, event: Event, context: Context) -> Change:
        return swiss.set_pair(event, self.round, self.player, self.opponent)


class EndSwiss(Request):
    do: Literal["end_swiss", "resume_swiss"]

    def apply(self, event: Event, context: Context) -> Change:
        return swiss.end_swiss(event) if self.do == "end_swiss" else swiss.resume_swiss(event)


class Cut(Request):
    """To the top `size`, or to `players` in that order."""

    do: Literal["cut"]
    size: int = 0
    players: list[PlayerId] = Field(default_factory=list)

    def apply(self, event: Event, context: Context) -> Change:
        return cut.make_cut(event, self.size, self.players)


class StartClock(AboutRound):
    do: Literal["start"]
    secret_minutes: int = 0

    def apply(self, event: Event, context: Context) -> Change:
        return rounds.start_clock(event, self.round, context.now, secret_minutes=self.secret_minutes)


class StopClock(AboutRound):
    do: Literal["pause", "resume", "reset_clock"]

    def apply(self, event: Event, context: Context) -> Change:
        if self.do == "reset_clock":
            return rounds.reset_clock(event, self.round)
        return rounds.pause_clock(event, self.round, context.now, paused=self.do == "pause")


class ExtraTime(AboutTable):
    do: Literal["extra_time"]
    minutes: int

    def apply(self, event: Event, context: Context) -> Change:
        return rounds.give_time(event, self.round, self.table, self.minutes)


class Score(AboutTable):
    """`players` are the table's as the sender saw them, and `points` follow their order."""

    players: list[PlayerId]
    winner: PlayerId | None = None
    points: list[int] = Field(default_factory=list)
    ending: Ending = Ending.PLAYED
    places: list[PlayerId] = Field(default_factory=list)

    def result(self, event: Event) -> Result:
        game = event.round(self.round).at_table(self.table)
        if tuple(self.players) != game.players:
            raise InputError(say("The players at table {table} have changed; look again.", table=self.table))
        return results.result_for(event, game, self.winner, self.points, self.ending, self.places)


class RecordResult(Score):
    do: Literal["result"]

    def apply(self, event: Event, context: Context) -> Change:
        return results.record(event, self.round, self.table, self.result(event))


class ReportResult(ForPlayer, Score):
    do: Literal["report"]

    def apply(self, event: Event, context: Context) -> Change:
        return results.report(event, self.round, self.table, self.player, self.result(event))


class Clear(AboutTable):
    do: Literal["clear_result", "dismiss_reports"]

    def apply(self, event: Event, context: Context) -> Change:
        clearing = results.clear if self.do == "clear_result" else results.dismiss_reports
        return clearing(event, self.round, self.table)


class EnterBooster(AboutPlayer):
    """`contents` has a figure a line; `!` before one marks it as faulty. `index` counts from 0."""

    do: Literal["enter_booster"]
    index: int
    contents: TeamList

    def apply(self, event: Event, context: Context) -> Change:
        booster = boosters.read_booster(self.contents, event.settings, context.library)
        change = limited.enter_booster(event, self.player, self.index, booster)
        return registration.rechecked(change, context.library, context.now)


class MakePods(Request):
    do: Literal["make_pods"]
    computers: bool = False

    def apply(self, event: Event, context: Context) -> Change:
        return draft.make_pods(event, computers=self.computers)


class LimitedStep(Request):
    do: Literal["open_boosters", "start_draft", "start_building"]

    def apply(self, event: Event, context: Context) -> Change:
        if self.do == "start_building":
            return limited.start_building(event, context.now)
        opening = limited.open_boosters if self.do == "open_boosters" else draft.start_draft
        return opening(event, boosters.stock(event.settings, context.library))


class Pick(ForPlayer):
    """A player's pick `number`, from 1. Without an `index`, the computer chooses for them."""

    do: Literal["pick"]
    number: int
    index: int | None = None

    def apply(self, event: Event, context: Context) -> Change:
        return draft.pick(event, self.player, self.number, self.index)


class PickPrize(ForPlayer):
    do: Literal["pick_prize"]
    index: int

    def apply(self, event: Event, context: Context) -> Change:
        return prizes.pick_prize(event, self.player, self.index)


class SetPrizes(Request):
    do: Literal["set_prizes"]
    pod: int
    prizes: list[Name] = Field(max_length=100)

    def apply(self, event: Event, context: Context) -> Change:
        return prizes.set_prizes(event, self.pod, self.prizes)


class TakeBackPrize(Request):
    do: Literal["take_back_prize"]
    pod: int

    def apply(self, event: Event, context: Context) -> Change:
        return prizes.take_back_prize(event, self.pod)


AnyRequest = Annotated[
    Announce
    | Enter
    | Rename
    | FixTable
    | Ruling
    | Drop
    | Dispute
    | Register
    | BringConditions
    | ChooseCondition
    | CancelCondition
    | Pair
    | Unpair
    | Swap
    | SetPair
    | EndSwiss
    | Cut
    | StartClock
    | StopClock
    | ExtraTime
    | RecordResult
    | ReportResult
    | Clear
    | EnterBooster
    | MakePods
    | LimitedStep
    | Pick
    | PickPrize
    | SetPrizes
    | TakeBackPrize,
    Field(discriminator="do"),
]
