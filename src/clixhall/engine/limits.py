"""Limits on how often an effect may be used."""

from clixhall.engine.game import Game
from clixhall.engine.nodes import Context, Limit
from clixhall.language import Message, say
from clixhall.model.events import ACTIONS, ATTACKS, Counted
from clixhall.model.state import side_key

ONCE_A_TURN = Limit()


def _account(game: Game, ctx: Context, limit: Limit) -> tuple[str, str]:
    force = game.figure(ctx.me).force
    key = limit.key or ctx.key
    if limit is ctx.changes.limit or ctx.changes.again:
        key = limit.key or "/".join((*ctx.chain, ctx.key))
    if limit.per == "round":
        side = game.state.sides[force]
        key += f"@{side.turns_taken + (game.state.active == force)}"
    elif limit.per == "click":
        key += f"@{game.figure(ctx.me).dial}.{game.figure(ctx.me).click}"
    elif limit.per in ("action", "attack"):
        key += f"@{game.state.tally(*(ACTIONS if limit.per == 'action' else ATTACKS)).total}"
    return side_key(force) if limit.for_side else ctx.me, "limit:" + key


def is_spent(game: Game, ctx: Context, limit: Limit) -> bool:
    who, deed = _account(game, ctx, limit)
    state = game.state
    return (
        state.times_this_turn(who, deed) if limit.per == "turn" else state.tally(who, deed).total
    ) >= limit.times


def spend(game: Game, ctx: Context, limit: Limit) -> None:
    game.emit(Counted(*_account(game, ctx, limit)))


def price_refusal(game: Game, ctx: Context, limit: Limit | None) -> Message | None:
    """Why a use is not open: a limit is spent, or a payment cannot be made."""
    for each in (limit, ctx.changes.limit):
        if each and is_spent(game, ctx, each):
            name = game.ability_name(ctx.ability)
            if each.per == "turn":
                return say("{ability} has been used this turn.", ability=name)
            return say("{ability} has no use left.", ability=name)
    return ctx.changes.payment.obstacle(game, ctx) if ctx.changes.payment else None


async def pay(game: Game, ctx: Context, limit: Limit | None) -> None:
    for each in (limit, ctx.changes.limit):
        if each:
            spend(game, ctx, each)
    if ctx.changes.payment:
        await ctx.changes.payment.run(game, ctx)
