"""The state of a game: frozen records in shallow containers, linked by id. Only events change it."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import NamedTuple, NewType

from clixhall.board.squares import Edge, Mask, Square
from clixhall.board.terrain import Board, Edges
from clixhall.model.cards import Card, Click
from clixhall.model.forces import Setup
from clixhall.model.maps import GameMap, open_field
from clixhall.model.records import Node, Record

FigureId = NewType("FigureId", str)
PieceId = NewType("PieceId", str)
SideId = int
"""A side's number, from 0. It is also the number of the seat that plays it."""

NOWHERE = Square(0)


class Zone(StrEnum):
    WAITING = "waiting"
    """In the force, and not yet deployed."""
    MAP = "map"
    SIDELINE = "sideline"
    HELD = "held"
    """Off the map with another figure, as a pilot or a captive is."""
    KO = "ko"
    REMOVED = "removed"


class Phase(StrEnum):
    SETUP = "setup"
    BEGINNING = "beginning"
    ACTION = "action"
    END = "end"
    CLEAR = "clear"
    OVER = "over"


class Figure(Record):
    id: FigureId
    card: Card
    owner: SideId
    force: SideId
    """The side that it fights for now."""
    points: int = 0
    zone: Zone = Zone.WAITING
    at: Square = NOWHERE
    """Its top-left square; once it is off the map, the last one that it had."""
    dial: int = 0
    click: int = 1
    start_click: int = 1
    """Healing stops here."""
    tokens: int = 0
    paid_texts: tuple[int, ...] = ()
    maker: FigureId | None = None
    held_by: FigureId | None = None
    last_hurt_by: SideId | None = None
    twin: int = 0
    """Tells figures of one name apart; 0 if there is only one."""

    @cached_property
    def mask(self) -> Mask:
        return self.card.base.at(self.at)

    @cached_property
    def shows(self) -> Click:
        return self.card.dials[self.dial].by_number[self.click]

    @property
    def is_on_map(self) -> bool:
        return self.zone is Zone.MAP

    @property
    def name(self) -> str:
        return f"{self.card.name} {self.twin}" if self.twin else self.card.name

    @property
    def life(self) -> int:
        """The damage that would take it to a KO on its present dial."""
        return self.card.dials[self.dial].last_from(self.click) - self.click + 1


class Ending(StrEnum):
    """The moment at which a duration ends."""

    ATTACK = "attack"
    ACTION = "action"
    TURN = "turn"
    """The end of the present turn."""
    NEXT_TURN = "next_turn"
    """The beginning of a given side's next turn."""
    END_OF_NEXT_TURN = "end_of_next_turn"
    GAME = "game"


class Duration(Record):
    ends: Ending
    side: SideId = 0
    """Whose next turn is meant."""
    since_turn: int = 0
    needs: str = ""
    """It ends for good once its source cannot use this ability."""
    or_when: tuple[str, ...] = ()
    """It also ends when its target is, for instance, `damaged` or `healed`."""
    lender: FigureId | None = None
    """Set if the source lacks what it `needs`, and had a single use of it from a text of this figure."""
    lent_by: str = ""
    """That text. It ends for good once the lender cannot use it."""


class Lasting(Record):
    """An effect that stays on a figure for a time."""

    id: int
    target: FigureId
    effect: Node
    source: FigureId
    ability: str
    until: Duration
    figures: tuple[tuple[str, tuple[FigureId, ...]], ...] = ()
    """The figures that the effect refers to, such as a chosen one."""
    numbers: tuple[tuple[str, int], ...] = ()
    words: tuple[tuple[str, str], ...] = ()


OBJECT_KINDS = ("light", "heavy", "immobile")
MODEL_OBJECTS = dict.fromkeys(
    ("mailbox", "crate", "office_desk", "bookcase", "broken_drone"), "light"
) | dict.fromkeys(("dumpster", "generator", "computer", "soda_machine", "light_post"), "heavy")
"""The 3D objects of the early rules, with their weights. A piece has one of these as its name."""
TERRAIN_OF_MARKER = {
    "hindering": "hindering",
    "smoke": "hindering",
    "debris": "hindering",
    "blocking": "blocking",
    "water": "water",
    "elevated": "elevated",
}


class Piece(Record):
    """An object, a marker, or a card that a force has in play."""

    id: PieceId
    kind: str
    """One of OBJECT_KINDS or TERRAIN_OF_MARKER, `special` for a marker without terrain, or `card`."""
    at: Square | None = None
    holder: FigureId | None = None
    equipped: bool = False
    owner: SideId | None = None
    card: Card | None = None
    points: int = 0
    name: str = ""
    maker: FigureId | None = None
    ability: str = ""
    until: Duration | None = None
    effect: Node | None = None
    """What applies to a figure that occupies its square, with the maker as the source."""

    @property
    def is_object(self) -> bool:
        return self.kind in OBJECT_KINDS


class Side(Record):
    name: str
    team: int
    theme: str = ""
    area: tuple[Square, ...] = ()
    score: int = 0
    turns_taken: int = 0
    is_out: bool = False
    run_by: SideId | None = None
    """The seat that decides for a side which has no player of its own."""


class Tally(NamedTuple):
    """How often something has happened to a figure or a side: in all, and in the last turn that it did."""

    total: int = 0
    turn: int = -1
    in_turn: int = 0


NEVER = Tally()


def side_key(side: SideId) -> str:
    """Stands where a figure's id would, for what is counted for a whole side."""
    return f"#{side}"


@dataclass(slots=True)
class GameState:
    setup: Setup
    map: GameMap = field(default_factory=lambda: open_field(1, 1))
    sides: tuple[Side, ...] = ()
    order: tuple[SideId, ...] = ()
    """The order of turns, first player first."""
    figures: dict[FigureId, Figure] = field(default_factory=dict)
    pieces: dict[PieceId, Piece] = field(default_factory=dict)
    lasting: dict[int, Lasting] = field(default_factory=dict)
    destroyed: tuple[Square | Edge, ...] = ()
    """The printed blocking terrain that is gone."""
    tallies: dict[tuple[str, str], Tally] = field(default_factory=dict)
    """History and limits, by figure (or side) and deed."""
    counters: dict[tuple[str, str], int] = field(default_factory=dict)
    """Named tokens, plot points and the like, by figure (or side) and name."""
    phase: Phase = Phase.SETUP
    turn: int = 0
    round: int = 0
    active: SideId = 0
    actions_used: int = 0
    actions_played: int = 0
    """All the actions of the game that took a token."""
    serial: int = 0
    """The number of pieces and lasting effects made so far."""
    winners: tuple[SideId, ...] = ()
    _board: Board | None = field(default=None, compare=False, repr=False)

    def copy(self) -> "GameState":
        return replace(
            self,
            figures=dict(self.figures),
            pieces=dict(self.pieces),
            lasting=dict(self.lasting),
            tallies=dict(self.tallies),
            counters=dict(self.counters),
        )

    @property
    def winner(self) -> SideId | None:
        return self.winners[0] if self.winners else None

    def tally(self, who: str, deed: str) -> Tally:
        return self.tallies.get((who, deed), NEVER)

    def times_this_turn(self, who: str, deed: str) -> int:
        tally = self.tallies.get((who, deed))
        return tally.in_turn if tally and tally.turn == self.turn else 0

    def counter(self, who: str, name: str) -> int:
        return self.counters.get((who, name), 0)

    def held_by(self, figure: FigureId) -> Piece | None:
        """The object or marker in a figure's hands, as against what it has equipped."""
        for piece in self.pieces.values():
            if piece.holder == figure and not piece.equipped:
                return piece
        return None

    def pieces_at(self, at: Square) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.at == at]

    @property
    def board(self) -> Board:
        """The terrain as it is now, with markers laid and destroyed pieces gone."""
        if self._board is None:
            self._board = _lay_terrain(self)
        return self._board

    def forget_board(self) -> None:
        self._board = None


def _lay_terrain(state: GameState) -> Board:
    """A marker turns its square into its own terrain, and the newest is on top."""
    board = state.map.board
    markers = [piece for piece in state.pieces.values() if piece.kind in TERRAIN_OF_MARKER]
    if not markers and not state.destroyed:
        return board
    rubble = sum({1 << piece for piece in state.destroyed if not isinstance(piece, Edge)})
    masks = {"blocking": board.blocking & ~rubble, "hindering": board.hindering, "water": board.water}
    raised, glass = board.raised, board.glass & ~rubble
    for marker in markers:
        if marker.at is None:
            continue
        bit, terrain = 1 << marker.at, TERRAIN_OF_MARKER[marker.kind]
        masks = {name: mask | bit if name == terrain else mask & ~bit for name, mask in masks.items()}
        if terrain == "elevated":
            level = next((n for n, mask in enumerate(raised) if not mask & bit), len(raised))
            raised = (*raised[:level], sum(raised[level : level + 1]) | bit, *raised[level + 1 :])
    return replace(
        board,
        blocking=masks["blocking"],
        hindering=masks["hindering"],
        water=masks["water"],
        glass=glass,
        raised=raised,
        walls=board.walls.minus(Edges.of(piece for piece in state.destroyed if isinstance(piece, Edge))),
    )
