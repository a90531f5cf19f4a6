"""Running Shot, which may only go where it has a target (classic powers card, Running Shot)."""

from clixhall.board.squares import square_name
from clixhall.editions.classic.soaring import SOARING, is_soaring
from clixhall.effects.combat import FollowUp
from clixhall.effects.flow import steps
from clixhall.effects.motion import Move
from clixhall.engine.actions import follow_up, offer_refusal, offers
from clixhall.engine.decisions import Route
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action
from clixhall.engine.moving import move, speed_of
from clixhall.engine.nodes import Context
from clixhall.engine.routes import MoveOptions, move_refusal
from clixhall.engine.terms import Cost
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.events import CounterSet, Event, PieceMoved, ZoneChanged
from clixhall.model.state import Figure, Zone
from clixhall.powers import speed
from clixhall.powers.making import ability, halve


def _has_shot(game: Game, figure: Figure, *events: Event) -> bool:
    running = {frame.name for frame in game.actions if frame.figure == figure.id}
    with game.imagining(*events), game.supposing(figure):
        shots = (each for each in offers(game, figure.id) if each.cost is Cost.RANGE)
        return any(each.name not in running and not offer_refusal(game, each, nested=True) for each in shots)


def _may_come_down(options: MoveOptions, route: Route) -> bool:
    if not is_soaring(options.game, options.figure):
        return False
    is_indoors = bool(options.landed(route).mask & options.game.state.board.indoor)
    return is_indoors or len(options.path(route) or ()) <= options.steps


def _lacks_a_target(options: MoveOptions, route: Route) -> Message | None:
    """What it picks up can be thrown, a passenger is out of the way, and a soarer may come down first."""
    game, figure = options.game, options.landed(route)
    events: list[Event] = [ZoneChanged(each, Zone.WAITING) for each in route.carry]
    if route.pick_up is not None:
        events.append(PieceMoved(options.liftable[route.pick_up].id, holder=figure.id))
    if _has_shot(game, figure, *events) or (
        _may_come_down(options, route) and _has_shot(game, figure, CounterSet(figure.id, SOARING, 0, -1))
    ):
        return None
    return say("{name} would have no target from {square}.", name=figure.name, square=square_name(route.to))


class MoveToShoot(Move):
    """A figure that cannot move needs a target where it stands."""

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        me = game.figure(ctx.me)
        if move_refusal(game, me):
            is_open = _has_shot(game, me)
        else:
            is_open = any(MoveOptions(game, me, speed_of(game, me), demand=_lacks_a_target).routes())
        return None if is_open else say("{name} cannot reach a square with a target.", name=me.name)

    async def run(self, game: Game, ctx: Context) -> None:
        ctx.bind_number("squares", await move(game, ctx, ctx.me, demand=_lacks_a_target))


class DeclaredShot(FollowUp):
    """A RANGE action at no cost, whose target is declared with the move."""

    costs: tuple[Cost, ...] = (Cost.RANGE,)

    async def run(self, game: Game, ctx: Context) -> None:
        if game.figure(ctx.me).is_on_map:
            await follow_up(game, ctx.me, self.costs, is_declared=True)


RUNNING_SHOT = ability(
    "running_shot",
    speed.RUNNING_SHOT.summary,
    Action(Cost.POWER, steps(MoveToShoot(), DeclaredShot()), during=(halve(Value.SPEED),)),
)
