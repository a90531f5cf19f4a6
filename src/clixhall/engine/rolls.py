"""Rolling dice, and the chance to reroll them."""

from clixhall.engine.asking import choose_option
from clixhall.engine.decisions import CHANCE, Faces, Option, Roll
from clixhall.engine.frames import PendingRoll
from clixhall.engine.game import Game
from clixhall.engine.nodes import About, Context
from clixhall.engine.terms import Ban, Moment
from clixhall.engine.values import adjusted
from clixhall.engine.windows import announce
from clixhall.language import say
from clixhall.language.messages import verbatim
from clixhall.model.events import Rolled
from clixhall.model.state import FigureId

ATTACK_ROLL = "attack"
BREAK_AWAY_ROLL = "break_away"
_PROMPT = say("Roll the dice.")


async def throw(
    game: Game, roller: str, kind: str, assumed: tuple[int, ...], against: str = "", needs: int | None = None
) -> tuple[int, ...]:
    """Roll as many dice as `assumed` has faces. Nothing can reroll this."""
    decision = Roll(
        seat=CHANCE,
        purpose=kind,
        prompt=_PROMPT,
        roller=roller,
        dice=len(assumed),
        against=against,
        ordinal=game.state.times_this_turn(roller, f"roll:{kind}:{against}"),
        needs=needs,
        assumed=assumed,
    )
    answer = await game.ask(decision)
    assert isinstance(answer, Faces)
    game.emit(Rolled(roller, kind, answer.faces, against, needs))
    return answer.faces


async def roll(
    game: Game,
    roller: FigureId,
    kind: str,
    assumed: tuple[int, ...],
    against: str = "",
    needs: int | None = None,
) -> tuple[int, ...]:
    """A figure's roll, after any rerolls. A result that is rerolled never happened."""
    pending = PendingRoll(roller, kind, against, (), needs)
    before = game.roll
    if game.hooks.might("on:" + Moment.WOULD_ROLL, roller):
        game.roll = pending
        await announce(game, Moment.WOULD_ROLL, roller)
        game.roll = before
        if pending.faces:
            return pending.faces
    pending.faces = await throw(game, roller, kind, assumed, against, needs)
    game.roll = pending
    if not game.cant(roller, Ban.REROLLED):
        await announce(game, Moment.ROLLED, roller)
    game.roll = before
    return pending.faces


async def reroll(game: Game, pending: PendingRoll) -> None:
    pending.faces = await throw(
        game, pending.roller, pending.kind, pending.faces, pending.against, pending.needs
    )


async def reroll_one(
    game: Game, ctx: Context, pending: PendingRoll, only: int | None = None, *, optional: bool = False
) -> bool:
    """Reroll a die of the player's choice, perhaps only one that shows some face."""
    faces = sorted(face for face in set(pending.faces) if only in (None, face))
    options = [Option(str(face), verbatim(str(face)), ctx.me) for face in faces]
    prompt = say("Choose the die to reroll.")
    if face := await choose_option(game, ctx, "option", prompt, options, optional=optional):
        at = pending.faces.index(int(face))
        fresh = await throw(game, pending.roller, pending.kind, (int(face),), pending.against)
        pending.faces = (*pending.faces[:at], *fresh, *pending.faces[at + 1 :])
    return face is not None


def roll_bonus(game: Game, roller: FigureId, kind: str) -> int:
    return adjusted(game, roller, "roll:" + kind, 0)


def face_needed(game: Game, roller: FigureId, kind: str, succeeds_on: int) -> int:
    """A 1 always fails and a 6 always succeeds (2021 rulebook, Success and Failure)."""
    return max(2, min(6, succeeds_on - roll_bonus(game, roller, kind)))


async def succeeds(game: Game, ctx: Context, succeeds_on: int) -> bool:
    """Roll an ability's d6."""
    succeeds_on, serial = ctx.changes.succeeds_on or succeeds_on, game.state.serial
    needs = face_needed(game, ctx.me, ctx.ability, succeeds_on)
    (face,) = await roll(game, ctx.me, ctx.ability, (1,), needs=needs)
    if game.state.serial != serial:  # a bonus may have been bought for this roll
        needs = face_needed(game, ctx.me, ctx.ability, succeeds_on)
    ctx.bind_number("roll", face)
    about = About(numbers={"roll": face}, words={"ability": ctx.ability})
    await announce(game, Moment.SUCCEEDS if face >= needs else Moment.FAILS, ctx.me, about=about)
    is_spent, game.roll_is_spent = game.roll_is_spent, False
    return face >= needs and not is_spent
