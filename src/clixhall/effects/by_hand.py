"""Card text that the players apply themselves, and the verbs that only their adjustments need."""

from dataclasses import replace

from clixhall.board.squares import Edge, Square, square_name
from clixhall.engine.asking import choose_option
from clixhall.engine.damage import leave_play
from clixhall.engine.decisions import Option
from clixhall.engine.destroying import destroy, destructible_at, obstacle_name
from clixhall.engine.durations import next_piece_id
from clixhall.engine.game import Game
from clixhall.engine.geometry import free_squares
from clixhall.engine.nodes import Context, Selector, Verb
from clixhall.engine.placing import place
from clixhall.engine.setting_up import figure_of, side_letter
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import Card
from clixhall.model.events import (
    EffectEnded,
    FigureAdded,
    PieceAdded,
    PieceMoved,
    PieceRemoved,
    Reminded,
    Scored,
)
from clixhall.model.forces import Entry
from clixhall.model.state import (
    OBJECT_KINDS,
    TERRAIN_OF_MARKER,
    Figure,
    FigureId,
    Piece,
    PieceId,
    SideId,
    Zone,
)


class ByHand(Verb):
    """Pause with a reminder of words that were not understood, so that players can adjust the game."""

    text: str

    async def run(self, game: Game, ctx: Context) -> None:
        game.emit(Reminded(ctx.me, ctx.ability))
        prompt = say("By hand, for {name}: {text}", name=game.figure(ctx.me).name, text=verbatim(self.text))
        options = [Option("done", say("Done"), ctx.me, ctx.ability)]
        await choose_option(game, ctx, "reminder", prompt, options, optional=True)


def _room_refusal(game: Game, figure: Figure, at: Square) -> Message | None:
    if not free_squares(game, figure) >> at & 1:
        return say("{name} does not fit in {square}.", name=figure.name, square=square_name(at))
    return None


def _square_refusal(game: Game, at: Square | None) -> Message | None:
    if at is not None and not game.state.board.contains(at):
        return say("{square} is not on the map.", square=square_name(at))
    return None


class PlaceAt(Verb):
    """Put `me` in a square, from the map, the sideline or the KO area."""

    at: Square

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return _room_refusal(game, game.figure(ctx.me), self.at)

    async def run(self, game: Game, ctx: Context) -> None:
        await place(game, ctx.me, self.at)


class SendTo(Verb):
    """Take figures off the map, to the sideline or out of the game."""

    who: Selector
    zone: Zone = Zone.SIDELINE

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return (
            None
            if self.zone in (Zone.SIDELINE, Zone.KO, Zone.REMOVED)
            else say("A figure cannot be sent there.")
        )

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            if figure.zone in (Zone.MAP, Zone.SIDELINE):
                leave_play(game, figure.id, self.zone)


def new_figure(game: Game, entry: Entry, side: SideId, maker: FigureId | None = None) -> Figure:
    """A figure that joins a force during the game. It is not yet added or placed."""
    figures = game.state.figures
    numbers = range(1, len(figures) + 2)
    figure_id = next(name for n in numbers if (name := FigureId(f"{side_letter(side)}{n}")) not in figures)
    twins = sum(each.card.name == entry.card.name for each in figures.values())
    return replace(figure_of(entry, figure_id, side), maker=maker, twin=twins + 1 if twins else 0)


class AddFigure(Verb):
    """A new figure joins the force of `me`."""

    card: Card
    at: Square
    line: int = 0

    def _figure(self, game: Game, ctx: Context) -> Figure:
        return new_figure(game, Entry(self.card, self.line), game.figure(ctx.me).force, ctx.me)

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        card = self.card
        is_whole = all(dial.clicks for dial in card.dials) and all(
            0 <= line.dial < len(card.dials) for line in card.lines
        )
        if not card.is_figure or not is_whole or not 0 <= self.line < max(1, len(card.lines)):
            return say("{name} has no dial to play with.", name=card.name)
        return _room_refusal(game, self._figure(game, ctx), self.at)

    async def run(self, game: Game, ctx: Context) -> None:
        figure = self._figure(game, ctx)
        game.emit(FigureAdded(figure))
        await place(game, figure.id, self.at)


class AddPiece(Verb):
    kind: str
    at: Square
    name: str = ""

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if self.kind not in (*OBJECT_KINDS, *TERRAIN_OF_MARKER, "special"):
            return say("“{name}” is not known here.", name=self.kind[:40])
        if self.kind == "blocking" and game.occupied() >> self.at & 1:
            return say("{square} is taken.", square=square_name(self.at))
        return _square_refusal(game, self.at)

    async def run(self, game: Game, ctx: Context) -> None:
        game.emit(PieceAdded(Piece(next_piece_id(game), self.kind, self.at, name=self.name, maker=ctx.me)))


class MovePiece(Verb):
    """Put a piece in a square; with none, `me` holds or equips it; or remove it."""

    piece: PieceId
    at: Square | None = None
    equip: bool = False
    remove: bool = False

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if self.piece not in game.state.pieces:
            return say("That object or marker is not in the game.")
        if self.at is None and not self.equip and not self.remove and game.state.held_by(ctx.me):
            return say("{name} is holding something already.", name=game.figure(ctx.me).name)
        return _square_refusal(game, self.at)

    async def run(self, game: Game, ctx: Context) -> None:
        if self.remove:
            game.emit(PieceRemoved(self.piece))
        elif self.at is None:
            game.emit(PieceMoved(self.piece, holder=ctx.me, equipped=self.equip))
        else:
            game.emit(PieceMoved(self.piece, self.at))


class DestroyAt(Verb):
    obstacle_at: Square | Edge

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        at, board = self.obstacle_at, game.state.board
        if (
            board.walls.has(at)
            if isinstance(at, Edge)
            else board.has_obstacle(at) or destructible_at(game, at)
        ):
            return None
        return say("There is nothing to destroy at {where}.", where=obstacle_name(at))

    async def run(self, game: Game, ctx: Context) -> None:
        await destroy(game, self.obstacle_at)


class EndEffect(Verb):
    id: int

    async def run(self, game: Game, ctx: Context) -> None:
        if self.id in game.state.lasting:
            game.emit(EffectEnded(self.id))


class Score(Verb):
    """The side of `me` gains or loses victory points."""

    points: int

    async def run(self, game: Game, ctx: Context) -> None:
        game.emit(Scored(game.figure(ctx.me).force, self.points))
