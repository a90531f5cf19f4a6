"""Events. Each carries its result, so applying one needs no rules and a save replays without them."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, ClassVar

from clixhall.board.squares import Edge, Square
from clixhall.model.cards import Card
from clixhall.model.forces import Setup
from clixhall.model.maps import GameMap
from clixhall.model.records import Record, Variant
from clixhall.model.state import (
    TERRAIN_OF_MARKER,
    Figure,
    FigureId,
    GameState,
    Lasting,
    Phase,
    Piece,
    PieceId,
    Side,
    SideId,
    Tally,
    Zone,
)


class Cause(Record):
    """Why something happened: a figure's ability, a rule, or a player's own adjustment."""

    figure: FigureId | None = None
    ability: str = ""
    rule: str = ""
    player: SideId | None = None
    parent: int | None = None
    """The number of the event that this follows from."""


BY_THE_RULES = Cause()


class Event(Variant):
    changes_abilities: ClassVar[bool] = False
    """Whether what figures possess can be different afterwards."""

    def apply(self, state: GameState) -> None:
        """Change the state. An event that only tells what happened changes nothing."""


class Happening(Record):
    event: Event
    cause: Cause = BY_THE_RULES


def fold(setup: Setup, happenings: Iterable[Happening]) -> GameState:
    state = GameState(setup)
    for happening in happenings:
        happening.event.apply(state)
    return state


def _change(state: GameState, figure: FigureId, **changes: Any) -> None:
    state.figures[figure] = replace(state.figures[figure], **changes)


def _change_side(state: GameState, side: SideId, **changes: Any) -> None:
    state.sides = (*state.sides[:side], replace(state.sides[side], **changes), *state.sides[side + 1 :])


ACTIONS, ATTACKS = ("game", "actions"), ("game", "attacks")
"""The tallies that number a game's outermost actions and its attacks."""


def _count(state: GameState, who: str, deed: str, times: int = 1) -> None:
    total = state.tally(who, deed).total + times
    state.tallies[who, deed] = Tally(total, state.turn, state.times_this_turn(who, deed) + times)


# The game and its turns


class SideJoined(Event):
    side: Side

    def apply(self, state: GameState) -> None:
        state.sides += (self.side,)


class OrderDecided(Event):
    order: tuple[SideId, ...]

    def apply(self, state: GameState) -> None:
        state.order, state.active = self.order, self.order[0]


class MapChosen(Event):
    map: GameMap

    def apply(self, state: GameState) -> None:
        state.map = self.map
        state.forget_board()


class AreaChosen(Event):
    side: SideId
    area: tuple[Square, ...]

    def apply(self, state: GameState) -> None:
        _change_side(state, self.side, area=self.area)


class SeatHandedOver(Event):
    side: SideId
    run_by: SideId | None

    def apply(self, state: GameState) -> None:
        _change_side(state, self.side, run_by=self.run_by)


class TurnBegan(Event):
    side: SideId
    round: int

    def apply(self, state: GameState) -> None:
        state.turn += 1
        state.round, state.active, state.actions_used, state.phase = self.round, self.side, 0, Phase.BEGINNING


class PhaseBegan(Event):
    phase: Phase

    def apply(self, state: GameState) -> None:
        state.phase = self.phase


class TurnEnded(Event):
    side: SideId

    def apply(self, state: GameState) -> None:
        _change_side(state, self.side, turns_taken=state.sides[self.side].turns_taken + 1)


class Scored(Event):
    side: SideId
    points: int

    def apply(self, state: GameState) -> None:
        _change_side(state, self.side, score=state.sides[self.side].score + self.points)


class SideDefeated(Event):
    side: SideId
    conceded: bool = False

    def apply(self, state: GameState) -> None:
        _change_side(state, self.side, is_out=True)


class GameEnded(Event):
    winners: tuple[SideId, ...]
    reason: str
    """`ko`, `points`, `roll_off`, `mission_points`, `concession`, `time` or `scenario`."""

    def apply(self, state: GameState) -> None:
        state.phase, state.winners = Phase.OVER, self.winners


# Actions and rolls


class ActionBegan(Event):
    figure: FigureId
    action: str
    cost: str
    nested: bool = False
    """Taken within another action or effect, at no cost."""

    def apply(self, state: GameState) -> None:
        _count(state, self.figure, f"action:{self.cost}")
        _count(state, self.figure, f"used:{self.action}")
        if not self.nested:
            _count(state, *ACTIONS)


class ActionSpent(Event):
    """A costed action is over."""

    figure: FigureId
    counts: bool = True
    """Whether it uses up one of the turn's actions."""

    def apply(self, state: GameState) -> None:
        state.actions_used += self.counts
        state.actions_played += 1
        _count(state, self.figure, "acted")


class AbilityUsed(Event):
    figure: FigureId
    ability: str
    targets: tuple[FigureId, ...] = ()

    def apply(self, state: GameState) -> None:
        _count(state, self.figure, f"used:{self.ability}")


class Counted(Event):
    """Something that later rules ask about, such as a use of an ability with a limit."""

    who: str
    deed: str
    times: int = 1

    def apply(self, state: GameState) -> None:
        _count(state, self.who, self.deed, self.times)


class CounterSet(Event):
    who: str
    name: str
    count: int
    change: int

    def apply(self, state: GameState) -> None:
        state.counters[self.who, self.name] = self.count


class Rolled(Event):
    roller: str
    """A figure's id, or a side's key."""
    kind: str
    faces: tuple[int, ...]
    against: str = ""
    needs: int | None = None
    """The least total of the faces that succeeds, where the roll has one."""

    def apply(self, state: GameState) -> None:
        _count(state, self.roller, f"roll:{self.kind}:{self.against}")


class Term(Record):
    """One contribution to a combat value."""

    how: str
    amount: int
    cause: Cause


class Reckoning(Record):
    """A value, and how it came about."""

    value: int
    printed: int
    terms: tuple[Term, ...] = ()


class AttackDeclared(Event):
    attacker: FigureId
    kind: str
    targets: tuple[FigureId, ...]

    def apply(self, state: GameState) -> None:
        _count(state, *ATTACKS)
        _count(state, self.attacker, "attacked")
        for target in self.targets:
            _count(state, target, "was_attacked")
            _count(state, self.attacker, f"attacked:{target}")
            _count(state, target, f"was_attacked:{self.attacker}")
            _count(state, target, f"{self.kind}:was_attacked:{self.attacker}")


class AttackJudged(Event):
    """The final result of an attack against one figure."""

    attacker: FigureId
    target: FigureId
    faces: tuple[int, ...]
    attack: Reckoning
    defense: Reckoning
    result: str
    """`hit`, `critical_hit`, `miss`, `critical_miss` or `evaded`."""

    def apply(self, state: GameState) -> None:
        deed = "hit" if self.result in ("hit", "critical_hit") else "missed"
        _count(state, self.attacker, deed)
        _count(state, self.attacker, f"{deed}:{self.target}")
        _count(state, self.target, f"was_{deed}")
        _count(state, self.target, f"was_{deed}:{self.attacker}")


class BreakAwayTried(Event):
    figure: FigureId
    succeeded: bool


class Reminded(Event):
    """The game paused for card text that the players apply by hand."""

    figure: FigureId
    ability: str


class Faulted(Event):
    """Effects set each other off past the nesting limit, and the rest of them were dropped."""

    ability: str


# Figures


class FigureAdded(Event):
    changes_abilities = True
    figure: Figure

    def apply(self, state: GameState) -> None:
        state.figures[self.figure.id] = self.figure


class Moved(Event):
    figure: FigureId
    path: tuple[Square, ...]
    """The top-left square at each step, from where it began."""

    def apply(self, state: GameState) -> None:
        _change(state, self.figure, at=self.path[-1])
        _count(state, self.figure, "moved")
        _count(state, self.figure, "squares_moved", len(self.path) - 1)


class Placed(Event):
    figure: FigureId
    at: Square
    how: str = "placed"
    """`placed`, `carried` or `knocked_back`."""

    def apply(self, state: GameState) -> None:
        _change(state, self.figure, at=self.at)
        for deed in {"placed": None, self.how: None}:
            _count(state, self.figure, deed)


class ZoneChanged(Event):
    """A figure is deployed, KO'd, sidelined, taken aboard or removed from the game."""

    changes_abilities = True
    figure: FigureId
    zone: Zone
    at: Square | None = None
    held_by: FigureId | None = None

    def apply(self, state: GameState) -> None:
        at = state.figures[self.figure].at if self.at is None else self.at
        _change(state, self.figure, zone=self.zone, at=at, held_by=self.held_by)
        _count(state, self.figure, f"zone:{self.zone}")


class Damaged(Event):
    changes_abilities = True
    figure: FigureId
    dealt: int
    taken: int
    click: int
    dealer: FigureId | None = None
    kind: str = "normal"
    reducer: str = ""
    caused_by: SideId | None = None
    """The side behind damage that no figure deals, such as a knock back's."""

    def apply(self, state: GameState) -> None:
        if not self.taken:
            return
        figure = state.figures[self.figure]
        by = state.figures[self.dealer].force if self.dealer else self.caused_by
        is_hostile = by is not None and state.sides[by].team != state.sides[figure.owner].team
        _change(state, self.figure, click=self.click, last_hurt_by=by if is_hostile else figure.last_hurt_by)
        _count(state, self.figure, "damaged", self.taken)
        if self.dealer:
            _count(state, self.dealer, "dealt_damage", self.taken)
            _count(state, self.dealer, f"hurt:{self.figure}")
            _count(state, self.figure, f"damaged:{self.dealer}")


class Healed(Event):
    changes_abilities = True
    figure: FigureId
    clicks: int
    click: int

    def apply(self, state: GameState) -> None:
        _change(state, self.figure, click=self.click)
        _count(state, self.figure, "healed", self.clicks)


class DialTurned(Event):
    """A dial is set without damage or healing."""

    changes_abilities = True
    figure: FigureId
    click: int
    dial: int = 0
    start_click: int | None = None

    def apply(self, state: GameState) -> None:
        start = self.start_click or state.figures[self.figure].start_click
        _change(state, self.figure, click=self.click, dial=self.dial, start_click=start)


class CardChanged(Event):
    """A figure goes on under another card, keeping its place and its history."""

    changes_abilities = True
    figure: FigureId
    card: Card
    click: int
    points: int

    def apply(self, state: GameState) -> None:
        _change(
            state, self.figure, card=self.card, click=self.click, points=self.points, dial=0, paid_texts=()
        )


class TokensChanged(Event):
    figure: FigureId
    tokens: int
    change: int
    cleared: bool = False

    def apply(self, state: GameState) -> None:
        _change(state, self.figure, tokens=self.tokens)
        if self.change > 0:
            _count(state, self.figure, "given_token")
        elif self.cleared:
            _count(state, self.figure, "cleared", -self.change)


class ForceChanged(Event):
    figure: FigureId
    force: SideId

    def apply(self, state: GameState) -> None:
        _change(state, self.figure, force=self.force)


class EffectBegan(Event):
    changes_abilities = True
    lasting: Lasting

    def apply(self, state: GameState) -> None:
        state.lasting[self.lasting.id] = self.lasting
        state.serial += 1


class EffectEnded(Event):
    changes_abilities = True
    id: int

    def apply(self, state: GameState) -> None:
        del state.lasting[self.id]


# Objects, markers and terrain


def _touch_terrain(state: GameState, piece: Piece) -> None:
    if piece.kind in TERRAIN_OF_MARKER:
        state.forget_board()


class PieceAdded(Event):
    changes_abilities = True
    piece: Piece

    def apply(self, state: GameState) -> None:
        state.pieces[self.piece.id] = self.piece
        state.serial += 1
        _touch_terrain(state, self.piece)


class PieceMoved(Event):
    """A piece is placed, picked up, equipped or put down."""

    changes_abilities = True
    piece: PieceId
    at: Square | None = None
    holder: FigureId | None = None
    equipped: bool = False

    def apply(self, state: GameState) -> None:
        piece = replace(state.pieces.pop(self.piece), at=self.at, holder=self.holder, equipped=self.equipped)
        state.pieces[self.piece] = piece
        _touch_terrain(state, piece)


class PieceRemoved(Event):
    changes_abilities = True
    piece: PieceId
    destroyed: bool = False

    def apply(self, state: GameState) -> None:
        _touch_terrain(state, state.pieces.pop(self.piece))


class TerrainDestroyed(Event):
    obstacle: Square | Edge

    def apply(self, state: GameState) -> None:
        state.destroyed += (self.obstacle,)
        state.forget_board()
