"""Markers and standard objects that card text puts on the map, or takes off it."""

from clixhall.board.squares import Mask, mask_of, square_name
from clixhall.effects.areas import Area, Beside
from clixhall.engine.asking import choose_option, choose_squares
from clixhall.engine.decisions import ChooseSquares, Option
from clixhall.engine.durations import duration, next_piece_id
from clixhall.engine.game import Game
from clixhall.engine.nodes import Amount, Context, Verb, amount_of
from clixhall.engine.setting_up import piece_name
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import keyword_key
from clixhall.model.events import PieceAdded, PieceRemoved
from clixhall.model.state import OBJECT_KINDS, TERRAIN_OF_MARKER, Ending, Piece

SPECIAL = "special"
KINDS = (*OBJECT_KINDS, *TERRAIN_OF_MARKER, SPECIAL)
MOST_AT_ONCE = 24


class Markers(Area):
    """The squares with markers or objects of some kinds, or of a name; by default any terrain marker."""

    kinds: tuple[str, ...] = ()
    name: str = ""
    """The name that they were given, or the id of the power that made them."""
    own: bool = False
    """Only those that the source made."""

    def pieces(self, game: Game, ctx: Context) -> list[Piece]:
        kinds = self.kinds or (KINDS if self.name else tuple(TERRAIN_OF_MARKER))
        return [
            piece
            for piece in game.state.pieces.values()
            if piece.at is not None and (piece.kind in kinds or TERRAIN_OF_MARKER.get(piece.kind) in kinds)
            if not self.name
            or keyword_key(self.name) in (keyword_key(piece.name), keyword_key(piece.ability))
            if not self.own or piece.maker == ctx.source
        ]

    def mask(self, game: Game, ctx: Context) -> Mask:
        return mask_of(piece.at for piece in self.pieces(game, ctx) if piece.at is not None)


async def _choose_kind(game: Game, ctx: Context, kinds: tuple[str, ...]) -> str | None:
    options = [Option(kind, piece_name(kind), ctx.me) for kind in kinds]
    return await choose_option(game, ctx, "option", say("Choose what to generate."), options)


class Lay(Verb):
    """Generate markers or standard objects in distinct squares of an area, adjacent unless one is given."""

    kinds: tuple[str, ...]
    """With several, the player chooses one."""
    count: int | Amount = 1
    area: Area = Beside()
    up_to: bool = False
    name: str = ""
    until: Ending | None = None
    most: int | None = None
    """No more than this many that the source made may be on the map."""

    def _room(self, game: Game, ctx: Context, kind: str) -> Mask:
        """Nothing goes on blocking terrain, nor a blocking marker on a figure or an object (2026 13.2)."""
        room = self.area.mask(game, ctx) & ~game.state.board.blocking
        if kind == "blocking":
            return room & ~game.occupied() & ~Markers(OBJECT_KINDS).mask(game, ctx)
        return room & ~Markers((kind,), self.name).mask(game, ctx) if kind not in OBJECT_KINDS else room

    def _count(self, game: Game, ctx: Context) -> int:
        made = len(Markers(self.kinds, self.name, own=True).pieces(game, ctx))
        return min(
            amount_of(self.count, game, ctx),
            MOST_AT_ONCE if self.most is None else self.most - made,
            MOST_AT_ONCE,
        )

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if self.most is not None and self._count(game, ctx) <= 0:
            return say("{name} cannot generate any more of those.", name=game.figure(ctx.source).name)
        return (
            None
            if any(self._room(game, ctx, kind) for kind in self.kinds)
            else say("There is no room to generate it.")
        )

    async def run(self, game: Game, ctx: Context) -> None:
        left = self._count(game, ctx)
        kind = await _choose_kind(game, ctx, self.kinds) if left > 0 else None
        room = self._room(game, ctx, kind) if kind else 0
        until = duration(game, ctx, self.until, outlasts=True) if self.until else None
        while kind and room and left > 0:
            decision = ChooseSquares(
                seat=game.decider(ctx.me),
                purpose="squares",
                prompt=say(
                    "Choose squares for {piece}, at most {most}.",
                    piece=verbatim(self.name) if self.name else piece_name(kind),
                    most=left,
                ),
                figure=ctx.me,
                ability=ctx.ability,
                optional=self.up_to,
                candidates=room,
                most=left,
                subject=kind,
                why_not=say("it is out of range or taken"),
            )
            chosen, side = await choose_squares(game, decision), game.figure(ctx.me).force
            for at in chosen:
                piece = Piece(
                    next_piece_id(game),
                    kind,
                    at,
                    owner=side,
                    name=self.name,
                    maker=ctx.source,
                    ability=ctx.ability,
                    until=until,
                )
                game.emit(PieceAdded(piece))
            room, left = room & ~mask_of(chosen), 0 if self.up_to else left - len(chosen)


class ExpireMarkers(Verb):
    """The markers that this ability has just made go at the beginning of your next turn."""

    async def run(self, game: Game, ctx: Context) -> None:
        """It is folded into the verb that lays them when its text is compiled."""


class TakeUp(Verb):
    """`me`, if its hands are empty, holds a standard object from outside the game."""

    kinds: tuple[str, ...]

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return (
            say("{name} is holding something already.", name=game.figure(ctx.me).name)
            if game.state.held_by(ctx.me)
            else None
        )

    async def run(self, game: Game, ctx: Context) -> None:
        me = game.figure(ctx.me)
        if (
            me.is_on_map
            and not self.obstacle(game, ctx)
            and (kind := await _choose_kind(game, ctx, self.kinds))
        ):
            game.emit(
                PieceAdded(Piece(next_piece_id(game), kind, None, me.id, owner=me.force, maker=ctx.source))
            )


class LoseHeld(Verb):
    """The object that `me` is holding leaves the game."""

    def _held(self, game: Game, ctx: Context) -> list[Piece]:
        return [
            each
            for each in game.state.pieces.values()
            if each.holder == ctx.me and each.is_object and not each.equipped
        ]

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return (
            None
            if self._held(game, ctx)
            else say("{name} is not holding an object.", name=game.figure(ctx.me).name)
        )

    async def run(self, game: Game, ctx: Context) -> None:
        for piece in self._held(game, ctx)[:1]:
            game.emit(PieceRemoved(piece.id))

    def english(self) -> str:
        return "KO the object that it is holding"


class Clear(Verb):
    """Remove markers: all of them, or as many as the player chooses up to a number. Binds `removed`."""

    markers: Markers
    area: Area | None = None
    most: int | None = None
    gives = ("number:removed",)

    def _pieces(self, game: Game, ctx: Context) -> list[Piece]:
        pieces = self.markers.pieces(game, ctx)
        area = self.area.mask(game, ctx) if self.area and pieces else -1
        return [piece for piece in pieces if piece.at is not None and area >> piece.at & 1]

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return None if self._pieces(game, ctx) else say("There is no such marker to remove.")

    async def run(self, game: Game, ctx: Context) -> None:
        pieces = self._pieces(game, ctx)
        if self.most is not None:
            pieces = await self._choose(game, ctx, pieces, self.most)
        for piece in pieces:
            game.emit(PieceRemoved(piece.id))
        ctx.bind_number("removed", len(pieces))

    async def _choose(self, game: Game, ctx: Context, pieces: list[Piece], most: int) -> list[Piece]:
        chosen: list[Piece] = []
        while len(chosen) < most:
            options = [
                Option(piece.id, verbatim(square_name(piece.at)), squares=(piece.at,))
                for piece in pieces
                if piece.at is not None and piece not in chosen
            ]
            key = await choose_option(
                game, ctx, "option", say("Choose a marker to remove."), options, optional=bool(chosen)
            )
            if key is None:
                break
            chosen += (piece for piece in pieces if piece.id == key)
        return chosen
