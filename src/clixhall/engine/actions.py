"""The actions open to a figure, and taking one."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import NamedTuple

from clixhall.engine.decisions import WRONG_SHAPE, Act, Answer, Decision, EndTurn
from clixhall.engine.durations import expire, settle
from clixhall.engine.frames import ActionEnds, ActionFrame
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action
from clixhall.engine.limits import ONCE_A_TURN, pay, price_refusal
from clixhall.engine.lookup import for_figure
from clixhall.engine.nodes import About, Changes, Context, Limit
from clixhall.engine.objects import drop_if_too_heavy
from clixhall.engine.terms import Ban, Cost, Key, Moment
from clixhall.engine.tokens import MOST_TOKENS, give_token
from clixhall.engine.values import actions_left
from clixhall.engine.windows import announce, announce_use, drain
from clixhall.language import Message, say
from clixhall.model.events import ActionBegan, ActionSpent
from clixhall.model.state import Ending, Figure, FigureId

_BANS = {
    Cost.MOVE: Ban.MOVE_ACTIONS,
    Cost.CLOSE: Ban.CLOSE_ACTIONS,
    Cost.RANGE: Ban.RANGE_ACTIONS,
    Cost.POWER: Ban.POWER_ACTIONS,
    Cost.DOUBLE_POWER: Ban.POWER_ACTIONS,
    Cost.FREE: Ban.FREE_ACTIONS,
}


class Offer(NamedTuple):
    """One action that a figure has, whether or not it may take it now."""

    key: str
    """Unique among the figure's offers: its name, with a suffix where a name has several forms."""
    name: str
    """`move`, `close`, a power's id, or `text:<digest>` for an action of card text."""
    cost: Cost
    action: Action
    ctx: Context

    @property
    def limit(self) -> Limit | None:
        """Each free action can be used once a turn (2021 rulebook, Action Phase)."""
        return self.action.limit or (ONCE_A_TURN if self.cost is Cost.FREE else None)


def offers(game: Game, figure: FigureId) -> list[Offer]:
    found: dict[str, Offer] = {}
    seen: dict[tuple[str, FigureId], list[Changes]] = {}
    has_dear_actions = game.hooks.might("cant:" + Ban.FREE_USE, figure)
    for hook, ctx in game.hooks.every("action", figure):
        assert isinstance(hook, Action)
        if ctx.changes in (forms := seen.setdefault((ctx.key, ctx.source), [])):
            continue
        forms.append(ctx.changes)
        name, cost = hook.name or ctx.ability, ctx.changes.cost or hook.cost
        if (
            cost is Cost.FREE
            and has_dear_actions
            and game.cant(figure, Ban.FREE_USE, About(words={"ability": name}))
        ):
            cost = Cost.POWER
        key = name if name not in found else f"{name}#{sum(each.name == name for each in found.values()) + 1}"
        found[key] = Offer(key, name, cost, hook, ctx)
    return list(found.values())


@contextmanager
def acting(game: Game, offer: Offer, *, nested: bool = False) -> Iterator[Context]:
    """The frame of an action. Queries inside it see the values and abilities that the action has."""
    ctx = for_figure(offer.ctx, offer.ctx.me)
    game.actions.append(ActionFrame(ctx.me, offer.name, offer.cost, ctx, game.figure(ctx.me).at, nested))
    try:
        if effects := offer.action.during + ctx.changes.during:
            with game.meanwhile(offer.ctx, effects):
                yield ctx
        else:
            yield ctx
    finally:
        game.actions.pop()


def token_refusal(game: Game, figure: Figure) -> Message | None:
    """Why a figure cannot take any costed action now."""
    state, name = game.state, figure.name
    has_new_token = game.rules.any_token_bars_acting and state.times_this_turn(figure.id, "given_token")
    if has_new_token or state.times_this_turn(figure.id, "acted"):
        return say("{name} has already been given an action token this turn.", name=name)
    if figure.tokens >= MOST_TOKENS and not game.can_use(figure.id, Key.STAMINA):
        return say("{name} has two action tokens.", name=name)
    if state.times_this_turn(figure.id, "carried") and not game.can_use(figure.id, "may:act_after_carried"):
        return say("{name} was carried this turn.", name=name)
    if by := game.forbidden_by(figure.id, Ban.COSTED_ACTIONS):
        return say("{name} cannot take this action: {ability}.", name=name, ability=by)
    return None


def cost_refusal(game: Game, offer: Offer, *, nested: bool = False) -> Message | None:
    """Why an action cannot be paid for. Ask within its frame."""
    figure = game.figure(offer.ctx.me)
    for ban in (Ban.ACTING, _BANS[offer.cost]):
        if by := game.forbidden_by(figure.id, ban):
            return say("{name} cannot take this action: {ability}.", name=figure.name, ability=by)
    if offer.cost is not Cost.FREE and not nested:
        if refusal := token_refusal(game, figure):
            return refusal
        if offer.cost is Cost.DOUBLE_POWER and figure.tokens:
            return say("A double power action needs a figure with no action tokens.")
        if not actions_left(game) and not game.can_use(figure.id, Key.AUTONOMOUS):
            return say("There are no actions left this turn.")
    return price_refusal(game, offer.ctx, offer.limit)


def offer_refusal(game: Game, offer: Offer, *, nested: bool = False) -> Message | None:
    """Why an action cannot be taken now."""
    with acting(game, offer, nested=nested) as ctx:
        return cost_refusal(game, offer, nested=nested) or offer.action.body.obstacle(game, ctx)


@dataclass(kw_only=True)
class ChooseAction(Decision):
    """The purpose is `action` between actions, and `follow_up` for one that another action grants."""

    game: Game
    costs: tuple[Cost, ...] = ()
    """For a follow-up, the kinds of action that may be taken, at no cost."""
    besides: tuple[str, ...] = ()
    place: int | None = None
    """Which it is, from 0, if it is one of a series of follow-ups."""
    is_declared: bool = False
    """Its target was declared with the action, so it must be taken if it can be, and a plan must name one."""

    def actors(self) -> list[Figure]:
        game = self.game
        if self.figure:
            return [game.figure(self.figure)] if game.figure(self.figure).is_on_map else []
        theirs = (each for each in game.state.figures.values() if each.force == game.state.active)
        return [each for each in theirs if each.is_on_map or game.hooks.might("action", each.id)]

    def offers(self, figure: FigureId) -> list[Offer]:
        found = offers(self.game, figure)
        if self.figure is None:
            return found
        return [each for each in found if each.cost in self.costs and each.name not in self.besides]

    def why_not(self, offer: Offer) -> Message | None:
        return offer_refusal(self.game, offer, nested=self.figure is not None)

    def offer_for(self, answer: Act) -> Offer | None:
        return next((each for each in self.offers(answer.figure) if each.key == answer.action), None)

    def _refusal(self, answer: Answer) -> Message | None:
        if isinstance(answer, EndTurn) and self.figure is None:
            return None
        if not isinstance(answer, Act):
            return WRONG_SHAPE
        if refusal := self.actor_refusal(answer.figure):
            return refusal
        if offer := self.offer_for(answer):
            return self.why_not(offer)
        name, action = self.game.figure(answer.figure).name, self.game.ability_name(answer.action[:40])
        return say("{name} cannot use {ability}.", name=name, ability=action)

    def actor_refusal(self, figure_id: FigureId) -> Message | None:
        figure = self.game.state.figures.get(figure_id)
        if figure is None:
            return say("There is no figure “{name}”.", name=figure_id[:40])
        if any(each.id == figure_id for each in self.actors()):
            return None
        if not figure.is_on_map:
            return say("{name} is not on the map.", name=figure.name)
        return say("It is not {name}'s turn to act.", name=figure.name)

    def _first(self) -> Answer:
        if self.figure is None:
            return EndTurn()
        return Act(self.figure, next(each.key for each in self.offers(self.figure) if not self.why_not(each)))

    @property
    def is_forced(self) -> bool:
        return self.figure is not None and all(self.why_not(offer) for offer in self.offers(self.figure))


async def perform(game: Game, offer: Offer, *, nested: bool) -> tuple[ActionFrame, bool]:
    """Run an action's body. Gives its frame, and whether it counts against the action total."""
    with acting(game, offer, nested=nested) as ctx, game.because(ctx):
        frame, about = game.actions[-1], About(words={"ability": offer.name})
        counts = not game.can_use(ctx.me, Key.AUTONOMOUS)
        game.emit(ActionBegan(ctx.me, offer.name, offer.cost, nested))
        with suppress(ActionEnds):
            await pay(game, ctx, offer.limit)
            await announce(game, Moment.ACTION_BEGINS, ctx.me, about=about)
            await offer.action.body.run(game, ctx)
            await announce_use(game, ctx, offer.name)
        moved = {name: ctx.figures[name] for name in ("passed", "carried") if name in ctx.figures}
        await announce(game, Moment.ACTION_ENDS, ctx.me, about=about._replace(figures=moved))
        counts = counts and not game.can_use(ctx.me, "may:act_uncounted")
        frame.gives_token = not game.cant(ctx.me, Ban.PAYING_TOKEN)
    return frame, counts


async def follow_up(
    game: Game,
    figure: FigureId,
    costs: tuple[Cost, ...],
    besides: tuple[str, ...] = (),
    place: int | None = None,
    *,
    is_declared: bool = False,
) -> bool:
    """Let a figure take an action within another. Only the outermost action gives a token."""
    running = tuple(frame.name for frame in game.actions if frame.figure == figure)
    decision = ChooseAction(
        seat=game.decider(figure),
        purpose="follow_up",
        prompt=say("Choose how {name} follows up.", name=game.figure(figure).name),
        figure=figure,
        game=game,
        costs=costs,
        besides=besides + running,
        place=place,
        is_declared=is_declared,
    )
    decision.optional = not is_declared or decision.is_forced
    answer = await game.ask(decision)
    if isinstance(answer, Act) and (offer := decision.offer_for(answer)):
        await perform(game, offer, nested=True)
        return True
    return False


async def take_action(game: Game, offer: Offer) -> None:
    """An outermost action: its effects, then its token, then all that waited (2021 rulings, Timing)."""
    me = offer.ctx.me
    was_spent = game.figure(me).tokens >= MOST_TOKENS
    frame, counts = await perform(game, offer, nested=False)
    expire(game, Ending.ACTION)
    is_void = game.rules.turned_away_costs_nothing and frame.was_turned_away and not frame.has_done_something
    if offer.cost is not Cost.FREE and not is_void:
        game.emit(ActionSpent(me, counts))
        for _ in range(frame.gives_token * (2 if offer.cost is Cost.DOUBLE_POWER else 1)):
            await give_token(game, me)
        if was_spent:
            await announce(game, Moment.ACTS_ON_TWO_TOKENS, me)
    await finish(game)


async def finish(game: Game) -> None:
    """Resolve whatever waits, and bring the game to rest."""
    settle(game)
    await drain(game)
    expire(game, Ending.ACTION)
    for piece in list(game.state.pieces.values()):
        if piece.holder and not piece.equipped:
            drop_if_too_heavy(game, piece.holder)
