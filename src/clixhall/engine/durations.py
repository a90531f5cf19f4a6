"""Effects and markers that last, and their ends."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from clixhall.engine.game import Game
from clixhall.engine.hooks import Deny, Grant
from clixhall.engine.nodes import Context, Effect, other
from clixhall.engine.terms import safeguard
from clixhall.model.events import EffectBegan, EffectEnded, PieceRemoved
from clixhall.model.state import Duration, Ending, FigureId, Lasting, PieceId, SideId


def duration(
    game: Game, ctx: Context, ends: Ending, *, outlasts: bool = False, side: SideId | None = None,
    or_when: tuple[str, ...] = (),
) -> Duration:  # fmt: skip
    """Unless it outlasts its ability, it also ends once its source cannot use that (2021 rulings, Timing)."""
    is_tied = not outlasts and ends not in (Ending.ATTACK, Ending.ACTION, Ending.GAME)
    needs = ctx.ability if is_tied and game.can_use(ctx.source, ctx.ability) else ""
    side = game.figure(ctx.source).force if side is None else side
    until = Duration(ends, side, game.state.turn, needs, or_when)
    for _, loan in game.hooks.every("use:" + lent(needs), ctx.source)[-1:]:
        text = loan.ability if game.can_use(loan.source, loan.ability) else ""
        return replace(until, lender=loan.source, lent_by=text)
    return until


def lent(ability: str) -> str:
    """What a figure can use while it makes a single use of an ability that it lacks."""
    return f"lent:{ability}"


def _has_lost_its_ability(game: Game, source: FigureId, until: Duration) -> bool:
    """A lent ability is lost with the text that lent it, or by being switched off."""
    if until.lender is None:
        return bool(until.needs) and not game.can_use(source, until.needs)
    if not game.figure(source).is_on_map or (until.lent_by and not game.can_use(until.lender, until.lent_by)):
        return True
    with game.meanwhile(Context(source, source), (Grant(until.needs),)):
        return not game.can_use(source, until.needs)


def begin_effect(game: Game, ctx: Context, target: FigureId, effect: Effect, until: Duration) -> None:
    bound = tuple(ctx.figures.items()), tuple(ctx.numbers.items()), tuple(ctx.words.items())
    game.emit(EffectBegan(Lasting(game.state.serial, target, effect, ctx.source, ctx.ability, until, *bound)))


def next_piece_id(game: Game) -> PieceId:
    return PieceId(f"p{game.state.serial}")


def end_effects(game: Game, is_over: Callable[[Lasting], bool]) -> bool:
    ended = [lasting.id for lasting in game.state.lasting.values() if is_over(lasting)]
    for each in ended:
        game.emit(EffectEnded(each), rule="duration")
    return bool(ended)


def expire(game: Game, ending: Ending) -> None:
    """End what lasts until this moment of the active side's turn."""
    state = game.state

    def is_due(until: Duration | None) -> bool:
        if until is None or until.ends is not ending:
            return False
        if ending in (Ending.NEXT_TURN, Ending.END_OF_NEXT_TURN):
            has_no_turn = state.sides[until.side].is_out or until.side not in state.order
            return (until.side == state.active or has_no_turn) and until.since_turn < state.turn
        return True

    end_effects(game, lambda lasting: is_due(lasting.until))
    for piece in [piece for piece in state.pieces.values() if is_due(piece.until)]:
        game.emit(PieceRemoved(piece.id), rule="duration")


def is_lost(game: Game, lasting: Lasting) -> bool:
    """Whether an effect has lost its source, its target, or its hold (2021 powers card, SAFEGUARD)."""
    if _has_lost_its_ability(game, lasting.source, lasting.until):
        return True
    source, guard = lasting.source, safeguard(lasting.ability)
    if source != lasting.target and game.can_use(lasting.target, guard, other(source)):
        return True
    if not game.figure(lasting.target).is_on_map:
        return lasting.until.ends is not Ending.GAME
    return _meets_protection(game, lasting)


def _meets_protection(game: Game, lasting: Lasting) -> bool:
    """Whether the power that it switches off works all the same (2021 powers card, Protected)."""
    denial = lasting.effect
    if not isinstance(denial, Deny) or not denial.by or denial.possessed_only:
        return False
    return game.can_use(lasting.target, denial.ability)


def settle(game: Game) -> None:
    """End, for good, the effects and markers that are lost."""
    while end_effects(game, partial(is_lost, game)):
        pass
    for piece in list(game.state.pieces.values()):
        if piece.until and piece.maker and _has_lost_its_ability(game, piece.maker, piece.until):
            game.emit(PieceRemoved(piece.id), rule="duration")
