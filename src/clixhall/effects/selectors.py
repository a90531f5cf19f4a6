"""Selectors. Each is read from `me`, the figure that has the effect, unless it names another."""

from clixhall.board.squares import squares
from clixhall.engine.game import Game
from clixhall.engine.geometry import are_adjacent, can_see, gap, terrain_at
from clixhall.engine.nodes import Context, Selector
from clixhall.engine.routes import snared
from clixhall.engine.targeting import freed_line, sight_refusal
from clixhall.engine.values import keywords_of, points_of, range_for, size_of
from clixhall.language import Message, say
from clixhall.model.cards import SIZES, keyword_key
from clixhall.model.state import Figure, FigureId


class Me(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.id == ctx.me

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        return [game.figure(ctx.me)]


class Source(Selector):
    """The figure whose ability it is, where an aura or a lasting effect gave it to another."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.id == ctx.source

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        return [game.figure(ctx.source)]


class Named(Selector):
    """The figures bound to a name, on the map or not. An attack's own names need no binding."""

    name: str

    def ids(self, ctx: Context) -> tuple[FigureId, ...]:
        if self.name in ctx.figures or not (attack := ctx.attack):
            return ctx.figures.get(self.name, ())
        match self.name:
            case "attacker":
                return (attack.attacker,)
            case "target":
                return tuple(attack.targets)
            case "hit":
                return tuple(attack.hit)
            case "missed":
                return tuple(attack.missed)
            case "damaged":
                return tuple(attack.taken)
        return ()

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.id in self.ids(ctx)

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        return [game.figure(each) for each in self.ids(ctx)]


ME, SOURCE = Me(), Source()
ATTACKER, TARGET, HIT = Named("attacker"), Named("target"), Named("hit")
SUBJECT, OTHER, CHOSEN = Named("subject"), Named("other"), Named("chosen")


class AllOf(Selector):
    """The figures that match every part, from among those that the first selects. With none, everyone."""

    parts: tuple[Selector, ...] = ()

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return all(part.matches(game, ctx, figure) for part in self.parts)

    def refusal(self, game: Game, ctx: Context, figure: Figure) -> Message | None:
        return next(filter(None, (part.refusal(game, ctx, figure) for part in self.parts)), None)

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        found = self.parts[0].select(game, ctx) if self.parts else list(game.on_map())
        for part in self.parts[1:]:
            found = [figure for figure in found if part.matches(game, ctx, figure)]
        return found


def all_of(*parts: Selector) -> AllOf:
    return AllOf(parts)


class AnyOf(Selector):
    parts: tuple[Selector, ...]

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(part.matches(game, ctx, figure) for part in self.parts)

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        found = {figure.id for part in self.parts for figure in part.select(game, ctx)}
        return [figure for figure in game.state.figures.values() if figure.id in found]


class Except(Selector):
    part: Selector

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return not self.part.matches(game, ctx, figure)


class Friendly(Selector):
    to: Selector = ME

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(game.are_friendly(each, figure) for each in self.to.select(game, ctx))

    def refusal(self, game: Game, ctx: Context, figure: Figure) -> Message | None:
        return None if self.matches(game, ctx, figure) else say("{name} is not friendly.", name=figure.name)


class Opposing(Selector):
    to: Selector = ME

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(not game.are_friendly(each, figure) for each in self.to.select(game, ctx))

    def refusal(self, game: Game, ctx: Context, figure: Figure) -> Message | None:
        return (
            None
            if self.matches(game, ctx, figure)
            else say("{name} is not an opposing figure.", name=figure.name)
        )


class Adjacent(Selector):
    to: Selector = ME

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(are_adjacent(game, each, figure) for each in self.to.select(game, ctx))

    def refusal(self, game: Game, ctx: Context, figure: Figure) -> Message | None:
        return None if self.matches(game, ctx, figure) else say("{name} is not adjacent.", name=figure.name)


class Held(Selector):
    """Adjacent to `me`, or where card text has it count as adjacent for moving."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        is_near = are_adjacent(game, game.figure(ctx.me), figure)
        return is_near or bool(game.hooks.might("snare", ctx.me) and figure.mask & snared(game, ctx.me))

    def english(self) -> str:
        return "counts as adjacent for moving"


class Within(Selector):
    """Within a number of squares, whatever lies between."""

    squares: int
    of: Selector = ME

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return any(gap(each, figure) <= self.squares for each in self.of.select(game, ctx))

    def refusal(self, game: Game, ctx: Context, figure: Figure) -> Message | None:
        too_far = say("{name} is not within {squares} squares.", name=figure.name, squares=self.squares)
        return None if self.matches(game, ctx, figure) else too_far


class InSight(Selector):
    """In line of fire, at any distance."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return can_see(game, game.figure(ctx.me), figure)


class InRange(Selector):
    """Within range, or a fixed number of squares, and line of fire. A changed power alters these."""

    minimum: int = 0
    squares: int | None = None
    needs_sight: bool = True

    def reach(self, game: Game, ctx: Context) -> int:
        return range_for(game, ctx, self.minimum, self.squares)

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        me, reach = game.figure(ctx.me), self.reach(game, ctx)
        needs_sight = self.needs_sight and not ctx.changes.needs_no_sight
        if can_see(game, me, figure, reach) if needs_sight else gap(me, figure) <= reach:
            return True
        if not game.hooks.might("farsight", me.id):
            return False
        with game.because(ctx), game.attacking(None):
            return freed_line(game, me, figure, reach, needs_sight=needs_sight) is not None

    def refusal(self, game: Game, ctx: Context, figure: Figure) -> Message | None:
        if self.matches(game, ctx, figure):
            return None
        return sight_refusal(game, game.figure(ctx.me), figure, self.reach(game, ctx))


class CanUse(Selector):
    ability: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return game.can_use(figure.id, self.ability)


class HasKeyword(Selector):
    """A keyword with a colon counts as the part before it too."""

    keyword: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        wanted, keywords = keyword_key(self.keyword), keywords_of(game, figure)
        return wanted in keywords or any(
            keyword_key(each.partition(":")[0]) == wanted and keyword_key(each) in keywords
            for each in figure.card.keywords
            if ":" in each
        )


class SharesKeyword(Selector):
    with_whom: Selector = ME

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        keywords = keywords_of(game, figure)
        return any(
            not keywords.isdisjoint(keywords_of(game, each)) for each in self.with_whom.select(game, ctx)
        )


class Cheaper(Selector):
    """Of fewer points than `me`."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return points_of(game, figure) < points_of(game, game.figure(ctx.me))


class Dearest(Selector):
    """Of the most points in its own force."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return all(each.points <= figure.points for each in game.force(figure.force))


class HasTokens(Selector):
    """By action tokens."""

    least: int = 1
    most: int = 2

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return self.least <= figure.tokens <= self.most


class Occupies(Selector):
    terrain: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        if self.terrain == "elevated":
            return bool(figure.mask & game.state.board.above(1))
        return any(terrain_at(game, at) == self.terrain for at in squares(figure.mask))


class OfSize(Selector):
    size: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return size_of(game, figure) == SIZES.index(self.size)


class SingleBase(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.mask.bit_count() == 1


class IsBystander(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.card.type == "bystander"


class HoldsObject(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return game.state.held_by(figure.id) is not None


class Did(Selector):
    """By history: `moved`, `placed`, `carried`, `acted`, `attacked`, `hit`, `was_hit`, `damaged`..."""

    deed: str
    per: str = "turn"
    """`turn` or `game`."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        state = game.state
        return bool(
            state.times_this_turn(figure.id, self.deed)
            if self.per == "turn"
            else state.tally(figure.id, self.deed).total
        )


FRIENDLY, OPPOSING, ADJACENT, ANOTHER = Friendly(), Opposing(), Adjacent(), Except(ME)
ADJACENT_FRIENDS, ADJACENT_FOES = all_of(ADJACENT, FRIENDLY), all_of(ADJACENT, OPPOSING)


HELD_FOES = all_of(Held(), OPPOSING)
