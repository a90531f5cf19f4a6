"""Card text about where figures stand, and about the terrain round them."""

from dataclasses import replace
from functools import reduce
from operator import or_

from clixhall.board.squares import Edge, Mask, Square, mask_of, spread, squares
from clixhall.board.terrain import Obstacle
from clixhall.effects.areas import Area, Around, Beside
from clixhall.effects.english.words import english, holder, listing
from clixhall.engine.aiming import AttackTerms, legal_targets
from clixhall.engine.asking import choose_option, choose_squares
from clixhall.engine.decisions import ChooseSquares, Option
from clixhall.engine.destroying import destroy, obstacle_name
from clixhall.engine.game import Game
from clixhall.engine.geometry import covering, free_squares, objects_mask, within
from clixhall.engine.nodes import Context, Selector, Verb
from clixhall.engine.placing import place, place_refusal
from clixhall.engine.terms import AttackKind, Quantity
from clixhall.engine.values import adjusted, value_of
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import Value
from clixhall.model.state import OBJECT_KINDS, Figure


def _steps_to(game: Game, mask: Mask, area: Mask) -> int:
    count = 0
    while area and not mask & area:
        mask, count = spread(mask) & game.state.board.all, count + 1
    return count if area else 999


class CloserTo(Selector):
    """Nearer to its own side's starting area than to any other, or the reverse."""

    is_home: bool = True

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        own = mask_of(game.state.sides[figure.force].area)
        others = mask_of(at for side in game.state.sides for at in side.area) & ~own
        home, away = _steps_to(game, figure.mask, own), _steps_to(game, figure.mask, others)
        return home < away if self.is_home else away < home

    def english(self) -> str:
        return (
            "is closer to its own starting area than to any other"
            if self.is_home
            else "is closer to another starting area than to its own"
        )


class FirstCopy(Selector):
    """The first figure of its force that matches, so that an effect "for all" of them happens once."""

    among: Selector

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        copies = (each.id for each in game.force(figure.force) if self.among.matches(game, ctx, each))
        return next(copies, figure.id) == figure.id

    def english(self) -> str:
        return "acts for all characters with this trait"


class DestroyTerrain(Verb):
    """Destroy blocking terrain or objects: adjacent to `me`, within some squares, or in an area."""

    is_all: bool = False
    squares: int | None = None
    area: Area | None = None
    most: int = 1
    """Any after the first are up to the player."""
    kinds: tuple[str, ...] = ("wall", "blocking")
    """Among `wall`, `blocking` and `object`."""

    @property
    def _area(self) -> Area:
        return self.area or (Beside() if self.squares is None else Around(self.squares))

    def _pieces(self, game: Game, ctx: Context) -> list[Obstacle]:
        board, area = game.state.board, self._area
        mask = area.mask(game, ctx)
        if isinstance(area, Beside):
            walls = board.walls.touching(reduce(or_, (each.mask for each in area.who.select(game, ctx)), 0))
        else:  # the far side of a wall is never in line of fire
            walls = (
                board.walls.touching(mask) if getattr(area, "is_seen", False) else board.walls.inside(mask)
            )
        solid = board.blocking if "blocking" in self.kinds else 0
        solid |= objects_mask(game, OBJECT_KINDS) if "object" in self.kinds else 0
        return [*squares(solid & mask), *(walls.each() if "wall" in self.kinds else ())]

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return None if self._pieces(game, ctx) else say("There is nothing within reach to destroy.")

    async def run(self, game: Game, ctx: Context) -> None:
        found = self._pieces(game, ctx)
        for piece in found if self.is_all else await self._choose(game, ctx, found):
            await destroy(game, piece, ctx.me)

    async def _choose(self, game: Game, ctx: Context, found: list[Obstacle]) -> list[Obstacle]:
        left, chosen = {obstacle_name(piece): piece for piece in found}, []
        for number in range(min(self.most, len(found))):
            options = [
                Option(name, verbatim(name), squares=tuple(piece) if isinstance(piece, Edge) else (piece,))
                for name, piece in left.items()
            ]
            prompt = say("Choose what to destroy.")
            if not (key := await choose_option(game, ctx, "targets", prompt, options, optional=number > 0)):
                break
            chosen.append(left.pop(key))
        return chosen

    def english(self) -> str:
        count = "each" if self.is_all else "a" if self.most == 1 else f"up to {self.most} of any"
        kinds = listing(
            ("square of blocking terrain" if each == "blocking" else each for each in self.kinds), "or"
        )
        return f"destroy {count} {kinds} in {english(self._area)}"


class PlaceToStrike(Verb):
    """Place `me` where it could attack one of some figures."""

    at_whom: Selector
    kind: AttackKind

    def _can_strike_from(self, game: Game, ctx: Context, at: Square) -> bool:
        with game.supposing(replace(game.figure(ctx.me), at=at)):
            return bool(legal_targets(game, ctx, AttackTerms((self.kind,), only=self.at_whom), self.kind))

    async def run(self, game: Game, ctx: Context) -> None:
        me = game.figure(ctx.me)
        if not me.is_on_map or place_refusal(game, me, me):
            return
        reach = (
            adjusted(game, me.id, Quantity.REACH, 1)
            if self.kind is AttackKind.CLOSE
            else value_of(game, me, Value.RANGE)
        )
        near = sum({0, *(within(game, each, reach) for each in self.at_whom.select(game, ctx)[:1])})
        decision = ChooseSquares(
            seat=game.decider(ctx.me),
            purpose="to",
            prompt=say("Choose where to place {name}.", name=me.name),
            figure=ctx.me,
            ability=ctx.ability,
            candidates=mask_of(
                at
                for at in squares(free_squares(game, me) & covering(me, near))
                if self._can_strike_from(game, ctx, at)
            ),
            subject=me.id,
            why_not=say("it could not make the attack from there"),
        )
        for at in await choose_squares(game, decision):
            await place(game, me.id, at)

    def english(self) -> str:
        return f"place {holder()} so that it can make a {self.kind} attack against {english(self.at_whom)}"
