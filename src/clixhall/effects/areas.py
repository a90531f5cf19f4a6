"""Sets of squares, the figures that stand in or beside them, and placing figures in them."""

from functools import reduce
from operator import and_, or_

from clixhall.board.squares import Mask, Square, mask_of, spread, squares
from clixhall.effects.english.words import english
from clixhall.effects.motion import sight_test
from clixhall.effects.selectors import ME
from clixhall.engine.asking import choose_squares
from clixhall.engine.decisions import ChooseSquares
from clixhall.engine.game import Game
from clixhall.engine.geometry import covering, free_squares, objects_mask, within
from clixhall.engine.nodes import Amount, Context, Selector, Verb, amount_of
from clixhall.engine.nodes import Area as Area
from clixhall.engine.placing import place, place_refusal
from clixhall.engine.values import value_of
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.events import Placed
from clixhall.model.state import Figure

PLACED = "placed"
"""Names the figure that is being placed, for an area that is measured from it."""


class Terrain(Area):
    """One of the kinds in `mask`, `debris`, or `wall`, which has no squares."""

    kind: str
    is_printed: bool = False

    def mask(self, game: Game, ctx: Context) -> Mask:
        state = game.state
        board = state.map.board if self.is_printed else state.board
        objects = 0 if self.is_printed else objects_mask(game, game.rules.rough_objects)
        hindering = board.hindering | board.obscuring | objects
        masks = {
            "hindering": hindering,
            "water": board.water,
            "blocking": board.blocking,
            "clear": ~(hindering | board.water | board.blocking),
            "elevated": board.above(1),
            "grounded": ~board.above(1),
            "indoor": board.indoor,
            "outdoor": ~board.indoor,
        }
        return board.all & (
            objects_mask(game, ("debris",)) if self.kind == "debris" else masks.get(self.kind, 0)
        )


class StartingArea(Area):
    """`own`, `opposing` or `any`, as the source sees it."""

    whose: str = "own"

    def mask(self, game: Game, ctx: Context) -> Mask:
        own = game.state.sides[game.figure(ctx.source).force]
        sides = [side for side in game.state.sides if self.whose != "own" or side is own]
        return mask_of(
            at for side in sides if self.whose != "opposing" or side.team != own.team for at in side.area
        )


class Beside(Area):
    who: Selector = ME

    def mask(self, game: Game, ctx: Context) -> Mask:
        return reduce(
            or_, (game.state.board.adjacent(each.mask) & ~each.mask for each in self.who.select(game, ctx)), 0
        )


class Around(Area):
    """Within some squares of figures, or their range, and perhaps their line of fire."""

    squares: int | Amount | None = None
    of: Selector = ME
    is_seen: bool = False

    def mask(self, game: Game, ctx: Context) -> Mask:
        found = 0
        for each in self.of.select(game, ctx):
            reach = (
                value_of(game, each, Value.RANGE)
                if self.squares is None
                else amount_of(self.squares, game, ctx)
            )
            area = within(game, each, max(0, min(reach, 60)))
            if self.is_seen:
                unseen = sight_test(game, each, reach)
                area = mask_of(at for at in squares(area) if not unseen(at))
            found |= area
        return found


class Overlap(Area):
    """The squares that are in every area. With none, the whole map."""

    areas: tuple[Area, ...] = ()

    def mask(self, game: Game, ctx: Context) -> Mask:
        return reduce(and_, (area.mask(game, ctx) for area in self.areas), game.state.board.all)


class EitherArea(Area):
    areas: tuple[Area, ...]

    def mask(self, game: Game, ctx: Context) -> Mask:
        return reduce(or_, (area.mask(game, ctx) for area in self.areas), 0)


class Outside(Area):
    """The squares that are not in an area."""

    area: Area

    def mask(self, game: Game, ctx: Context) -> Mask:
        return game.state.board.all & ~self.area.mask(game, ctx)

    def english(self) -> str:
        return f"a square that is not {english(self.area)}"


class Touching(Area):
    """The squares adjacent to an area."""

    area: Area

    def mask(self, game: Game, ctx: Context) -> Mask:
        return game.state.board.adjacent(self.area.mask(game, ctx))

    def english(self) -> str:
        return f"a square adjacent to {english(self.area)}"


class TheseSquares(Area):
    squares: tuple[Square, ...]

    def mask(self, game: Game, ctx: Context) -> Mask:
        return mask_of(self.squares)


class Trail(Area):
    """The squares that the source has moved into during the action, or the one where it began it."""

    is_start: bool = False

    def mask(self, game: Game, ctx: Context) -> Mask:
        frames = [each for each in ctx.actions or game.actions if each.figure == ctx.source]
        if self.is_start:
            return mask_of(each.start for each in frames[:1])
        return reduce(or_, (each.trail for each in frames), 0)

    def english(self) -> str:
        return "the square where it began the action" if self.is_start else "a square that it moved through"


class Home(Area):
    """The starting areas of the sides of some figures."""

    whose: Selector

    def mask(self, game: Game, ctx: Context) -> Mask:
        return mask_of(
            at for each in self.whose.select(game, ctx) for at in game.state.sides[each.owner].area
        )

    def english(self) -> str:
        return "its own starting area"


class Inside(Selector):
    area: Area

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return bool(figure.mask & self.area.mask(game, ctx))


class NextTo(Selector):
    """Adjacent to an area. A wall is blocking terrain, and higher ground counts from below."""

    area: Area

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        board = game.state.board
        for area in self.area.areas if isinstance(self.area, EitherArea) else (self.area,):
            kind = area.kind if isinstance(area, Terrain) else ""
            if kind in ("wall", "blocking") and any(board.walls.touching(figure.mask).each()):
                return True
            around = spread(figure.mask) if kind == "elevated" else board.adjacent(figure.mask)
            if around & ~figure.mask & area.mask(game, ctx):
                return True
        return False


class PlaceIn(Verb):
    who: Selector
    area: Area

    def _room(self, game: Game, ctx: Context, figure: Figure) -> Mask:
        if not figure.is_on_map or place_refusal(game, figure, game.figure(ctx.me)):
            return 0
        ctx.bind(PLACED, figure.id)
        return free_squares(game, figure) & covering(figure, self.area.mask(game, ctx))

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if any(self._room(game, ctx, figure) for figure in self.who.select(game, ctx)):
            return None
        return say("Nobody can be placed with {ability} now.", ability=game.ability_name(ctx.ability))

    async def run(self, game: Game, ctx: Context) -> None:
        for chosen in self.who.select(game, ctx):
            figure = game.figure(chosen.id)
            decision = ChooseSquares(
                seat=game.decider(ctx.me),
                purpose="to",
                prompt=say("Choose where to place {name}.", name=figure.name),
                figure=ctx.me,
                ability=ctx.ability,
                candidates=self._room(game, ctx, figure),
                subject=figure.id,
                why_not=say("it is taken or too far away"),
            )
            for at in await choose_squares(game, decision) if decision.candidates else ():
                await place(game, figure.id, at)


class SwapSquares(Verb):
    """Two figures with single bases are placed in each other's squares."""

    who: Selector
    with_whom: Selector = ME

    async def run(self, game: Game, ctx: Context) -> None:
        me = game.figure(ctx.me)
        pair = [*self.who.select(game, ctx)[:1], *self.with_whom.select(game, ctx)[:1]]
        movable = {
            each.id
            for each in pair
            if each.is_on_map and each.mask.bit_count() == 1 and not place_refusal(game, each, me)
        }
        if len(movable) == 2:
            one, another = pair
            game.emit(Placed(one.id, another.at))
            await place(game, another.id, one.at)
            await place(game, one.id, another.at)
