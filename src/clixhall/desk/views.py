"""What the pages are told about an event. Whatever a rule hides is left out here, and nowhere else."""

from typing import NamedTuple

from typing_extensions import TypedDict

from clixhall.language import Message
from clixhall.tournament import conditions, cut, draft, limited, prizes, results, roster, rounds
from clixhall.tournament.announcement import announcement, headline
from clixhall.tournament.clock import BUILDING_MINUTES, MINUTE, Call, Clock
from clixhall.tournament.records import (
    Booster,
    Event,
    Game,
    Kind,
    ListedUnit,
    Player,
    PlayerId,
    Pod,
    Result,
    Round,
    Seat,
    Status,
)
from clixhall.tournament.settings import Settings
from clixhall.tournament.standings import standings


class Viewer(NamedTuple):
    language: str
    now: int
    is_judge: bool = False
    player: PlayerId | None = None
    squad: int = 0

    def may_see(self, player: PlayerId | None) -> bool:
        """Whether they may see what is private to this player."""
        return self.is_judge or (player is not None and player == self.player)

    def words(self, message: Message) -> str:
        return message.render(self.language)


class ForceView(TypedDict):
    lists: tuple[str, ...]
    points: int
    units: tuple[ListedUnit, ...]
    themes: tuple[str, ...]
    problems: list[str]
    waived: bool


class PlayerView(TypedDict):
    id: PlayerId
    name: str
    members: tuple[str, ...]
    status: Status
    fixed_table: int
    appeals: int
    registered: bool
    locked: bool
    force: ForceView | None
    conditions: tuple[str, ...]
    conditions_left: tuple[str, ...]
    cancelled_in: int | None
    boosters: tuple[Booster, ...]
    pool: Booster


class ReportView(TypedDict):
    by: PlayerId
    result: Result
    text: str


class GameView(TypedDict):
    table: int
    kind: Kind
    players: tuple[PlayerId, ...]
    result: Result | None
    text: str
    reports: list[ReportView]
    extra_minutes: int
    conditions: list[tuple[PlayerId, str | None]]
    """None for a choice that is made but still hidden."""
    cancelled_by: tuple[PlayerId, ...]
    online: str


class ClockView(TypedDict):
    minutes: int
    call: Call
    paused: bool
    approximate: bool
    left: int | None
    """Seconds. Only judges get them while the time is approximate."""
    secret_minutes: int | None


class RoundView(TypedDict):
    number: int
    championship: bool
    begun: bool
    complete: bool
    games: list[GameView]
    clock: ClockView | None


class StandingView(TypedDict):
    player: PlayerId
    rank: int
    wins: int
    losses: int
    points: int
    opponent_wins: int
    opponent_losses: int
    opponent_points: int
    byes: int


class SeatView(TypedDict):
    player: PlayerId | None
    choosing: bool
    choices: Booster
    forced: bool
    """The choices are faulty figures that the seat must take first."""
    taken: Booster


class PodView(TypedDict):
    seats: list[SeatView]
    opened: int
    drafting: bool
    extra_prizes: tuple[str, ...]
    prizes: Booster
    prize_order: list[PlayerId]
    prize_picks: tuple[int, ...]


class EventView(TypedDict):
    id: str
    tag: str
    """Changes whenever the rest does, the seconds left aside."""
    settings: Settings
    headline: str
    announcement: list[tuple[str, list[str]]]
    cautions: list[str]
    swiss_over: bool
    swiss_ended: bool
    finished: bool
    condition_limit: int
    building_left: int | None
    players: list[PlayerView]
    rounds: list[RoundView]
    standings: list[StandingView]
    seeds: tuple[PlayerId, ...]
    placings: list[PlayerId]
    pods: list[PodView]
    me: PlayerId | None
    squad: int


def _player(event: Event, player: Player, viewer: Viewer) -> PlayerView:
    own, locked = viewer.may_see(player.id), conditions.is_locked(event, player.id)
    force = player.force if own or locked else None
    has_cards = player.conditions and (own or locked)
    return {
        "id": player.id,
        "name": player.name,
        "members": roster.members(event, player),
        "status": player.status,
        "fixed_table": player.fixed_table,
        "appeals": player.appeals,
        "registered": player.force is not None,
        "locked": locked,
        "force": None
        if force is None
        else {
            "lists": force.lists if own else (),
            "points": force.points,
            "units": force.units,
            "themes": force.themes,
            "problems": [viewer.words(problem.message) for problem in force.problems if own],
            "waived": force.waived,
        },
        "conditions": player.conditions if has_cards else (),
        "conditions_left": conditions.remaining(event, player.id) if has_cards else (),
        "cancelled_in": conditions.cancelled_in(event, player.id) if force or locked else None,
        "boosters": player.boosters if viewer.is_judge else (),
        "pool": limited.pool(event, player.id) if own and not _awaits_draft(event, viewer) else (),
    }


def _awaits_draft(event: Event, viewer: Viewer) -> bool:
    """Boosters that are to be drafted stay shut, even for their owner."""
    opened = any(pod.opened for pod in event.pods)
    return event.settings.is_drafted and not opened and not viewer.is_judge and event.building_since is None


def _game(event: Event, game: Game, viewer: Viewer) -> GameView:
    return {
        "table": game.table,
        "kind": game.kind,
        "players": game.players,
        "result": game.result,
        "text": viewer.words(results.describe(event, game, game.result))
        if game.result and game.table
        else "",
        "reports": [
            {
                "by": each.by,
                "result": each.result,
                "text": viewer.words(results.describe(event, game, each.result)),
            }
            for each in game.reports
        ],
        "extra_minutes": game.extra_minutes,
        "conditions": [
            (player, card if game.conditions_revealed or viewer.may_see(player) else None)
            for player, card in game.conditions
        ],
        "cancelled_by": game.cancelled_by,
        "online": game.online,
    }


def _clock(clock: Clock, viewer: Viewer) -> ClockView:
    """Once time has been called there is no secret left, and tables with extra time need the seconds."""
    call = clock.call(viewer.now)
    told = viewer.is_judge or not clock.is_approximate or call is Call.TIME
    return {
        "minutes": clock.minutes,
        "call": call,
        "paused": clock.paused_at is not None,
        "approximate": clock.is_approximate,
        "left": clock.left(viewer.now) if told else None,
        "secret_minutes": clock.secret_minutes if viewer.is_judge else None,
    }


def _round(event: Event, current: Round, viewer: Viewer) -> RoundView:
    return {
        "number": current.number,
        "championship": current.championship,
        "begun": current.has_begun,
        "complete": current.is_complete,
        "games": [_game(event, game, viewer) for game in current.games],
        "clock": _clock(current.clock, viewer) if current.clock else None,
    }


def _seat(seat: Seat, viewer: Viewer) -> SeatView:
    own = viewer.may_see(seat.player)
    return {
        "player": seat.player,
        "choosing": bool(draft.choices(seat)),
        "choices": draft.choices(seat) if own else (),
        "forced": own and bool(seat.owed),
        "taken": seat.taken if own else (),
    }


def _pod(event: Event, pod: Pod, viewer: Viewer) -> PodView:
    order = prizes.picking_order(event, pod) if event.settings.is_royale else []
    return {
        "seats": [_seat(seat, viewer) for seat in pod.seats],
        "opened": pod.opened,
        "drafting": pod.is_drafting,
        "extra_prizes": pod.extra_prizes,
        "prizes": prizes.prize_pool(event, pod) if order else (),
        "prize_order": order,
        "prize_picks": pod.prize_picks,
    }


def tag_of(version: int, event: Event, viewer: Viewer) -> str:
    clock = event.rounds[-1].clock if event.rounds else None
    return f"{version}.{clock.call(viewer.now) if clock else ''}.{viewer.language}"


def event_view(event_id: str, version: int, event: Event, viewer: Viewer) -> EventView:
    building = None if event.building_since is None or event.has_begun else viewer.now - event.building_since
    return {
        "id": event_id,
        "tag": tag_of(version, event, viewer),
        "settings": event.settings,
        "headline": viewer.words(headline(event.settings)),
        "announcement": [
            (viewer.words(heading), list(map(viewer.words, lines)))
            for heading, lines in announcement(event.settings)
        ],
        "cautions": list(map(viewer.words, rounds.cautions(event))) if viewer.is_judge else [],
        "swiss_over": event.is_swiss_over,
        "swiss_ended": event.swiss_ended,
        "finished": event.is_finished,
        "condition_limit": conditions.allowance(event.settings),
        "building_left": None if building is None else BUILDING_MINUTES * MINUTE - building,
        "players": [_player(event, player, viewer) for player in event.players],
        "rounds": [_round(event, each, viewer) for each in event.rounds],
        "standings": [
            {
                "player": line.player.id,
                "rank": line.rank,
                "wins": line.wins,
                "losses": line.losses,
                "points": line.points,
                "opponent_wins": line.opponent_wins,
                "opponent_losses": line.opponent_losses,
                "opponent_points": line.opponent_points,
                "byes": line.byes,
            }
            for line in standings(event)
        ],
        "seeds": event.seeds,
        "placings": [player.id for player in cut.placings(event)],
        "pods": [_pod(event, pod, viewer) for pod in event.pods],
        "me": viewer.player,
        "squad": viewer.squad,
    }
