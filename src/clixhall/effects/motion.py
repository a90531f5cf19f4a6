"""Verbs that move and place figures, and lay markers."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from clixhall.board.sight import Sight
from clixhall.board.squares import Square, mask_of, square_name
from clixhall.effects.amounts import Parameter
from clixhall.effects.selectors import ME, InRange
from clixhall.engine.asking import choose_squares
from clixhall.engine.decisions import ChooseSquares
from clixhall.engine.durations import duration, next_piece_id
from clixhall.engine.game import Game
from clixhall.engine.geometry import best_line, covering, eye_of, free_squares, within
from clixhall.engine.hooks import Confine
from clixhall.engine.moving import move
from clixhall.engine.nodes import Amount, Context, Effect, Selector, Verb, amount_of, other
from clixhall.engine.placing import can_be_knocked_back, knock_back, place, place_refusal
from clixhall.engine.routes import move_refusal
from clixhall.engine.targeting import is_immune_to
from clixhall.engine.terms import Ban
from clixhall.language import Message, say
from clixhall.model.events import PieceAdded
from clixhall.model.state import Ending, Figure, Piece


class Move(Verb):
    """Move up to a number of squares, or the speed value. Afterwards `squares` is bound."""

    squares: int | Amount | None = None
    who: Selector = ME
    optional: bool = False
    purpose: str = "to"

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return move_refusal(game, game.figure(ctx.me)) if self.who == ME and not self.optional else None

    async def run(self, game: Game, ctx: Context) -> None:
        for figure in self.who.select(game, ctx):
            stays = figure.id != ctx.source and game.cant(figure.id, Ban.DISPLACED, other(ctx.source))
            if not (stays or is_immune_to(game, figure, game.figure(ctx.me))):
                steps = None if self.squares is None else max(0, amount_of(self.squares, game, ctx))
                moved = await move(game, ctx, figure.id, steps, optional=self.optional, purpose=self.purpose)
                ctx.bind_number("squares", moved)


def sight_test(game: Game, viewer: Figure, reach: int | None = None) -> Callable[[Square], Message | None]:
    """A remembering test of whether squares are in a figure's line of fire."""
    eye = eye_of(game, viewer)

    @cache
    def unseen(at: Square) -> Message | None:
        if best_line(game, viewer.mask, 1 << at, eye, reach).sight is Sight.BLOCKED:
            return say("{square} is not in {name}'s line of fire.", square=square_name(at), name=viewer.name)
        return None

    return unseen


class Place(Verb):
    """Place figures in squares within a distance of another figure, or adjacent to it if that is None."""

    who: Selector
    squares: int | Amount | None = None
    of: Selector = ME
    needs_sight: bool = False

    def _decision(self, game: Game, ctx: Context, figure: Figure) -> ChooseSquares:
        area, anchors = 0, self.of.select(game, ctx)
        for anchor in anchors:
            if self.squares is None:
                area |= game.state.board.adjacent(anchor.mask)
            else:
                area |= within(game, anchor, max(0, amount_of(self.squares, game, ctx)))
        return ChooseSquares(
            seat=game.decider(ctx.me),
            purpose="to",
            prompt=say("Choose where to place {name}.", name=figure.name),
            figure=ctx.me,
            ability=ctx.ability,
            candidates=free_squares(game, figure) & covering(figure, area),
            test=sight_test(game, anchors[0]) if self.needs_sight and anchors else None,
            subject=figure.id,
            why_not=say("it is taken or too far away"),
        )

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        me = game.figure(ctx.me)
        return place_refusal(game, me, me) if self.who == ME else None

    async def run(self, game: Game, ctx: Context) -> None:
        for chosen in self.who.select(game, ctx):
            figure = game.figure(chosen.id)
            if figure.is_on_map and not place_refusal(game, figure, game.figure(ctx.me)):
                for at in await choose_squares(game, self._decision(game, ctx, figure)):
                    await place(game, figure.id, at)


class KnockBack(Verb):
    who: Selector
    squares: int | Amount

    async def run(self, game: Game, ctx: Context) -> None:
        me, squares = game.figure(ctx.me), amount_of(self.squares, game, ctx)
        figures = [each for each in self.who.select(game, ctx) if can_be_knocked_back(game, each, me)]
        await knock_back(game, me, {figure.id: squares for figure in figures})


class LayMarkers(Verb):
    """Lay linked terrain markers within range, at least one of them in line of fire."""

    kind: str
    most: int
    reach: InRange
    effect: Effect | None = None
    """What applies to a figure on one or more of them."""
    until: Ending = Ending.NEXT_TURN
    outlasts: bool = True
    on_clear_only: bool = False

    def decision(self, game: Game, ctx: Context) -> ChooseSquares:
        me, board, reach = game.figure(ctx.me), game.state.board, self.reach.reach(game, ctx)
        room = within(game, me, reach) & ~board.blocking
        if self.kind == "blocking":
            objects = (
                piece.at for piece in game.state.pieces.values() if piece.is_object and piece.at is not None
            )
            room &= ~game.occupied() & ~mask_of(objects)
        if self.on_clear_only:
            room &= ~board.hindering & ~board.water
        for hook, its in game.hooks.every("confine", ctx.me):
            room &= hook.area.mask(game, its) if isinstance(hook, Confine) else -1
        unseen = sight_test(game, me, reach)
        most = Parameter("markers", ctx.changes.markers or self.most).value(game, ctx)
        return ChooseSquares(
            seat=game.decider(ctx.me),
            purpose="squares",
            prompt=say("Lay up to {most} markers that touch one another.", most=most),
            figure=ctx.me,
            ability=ctx.ability,
            candidates=room,
            most=most,
            opens=None if ctx.changes.needs_no_sight else lambda at: unseen(at) is None,
            touching=board.adjacent,
            subject=self.kind,
            why_not=say("it is out of range or taken"),
        )

    async def run(self, game: Game, ctx: Context) -> None:
        until = duration(game, ctx, self.until, outlasts=self.outlasts)
        for at in await choose_squares(game, self.decision(game, ctx)):
            side = game.figure(ctx.me).force
            marker = Piece(next_piece_id(game), self.kind, at, owner=side, maker=ctx.me, ability=ctx.ability)
            game.emit(PieceAdded(replace(marker, until=until, effect=self.effect)))
