"""Asking a player, in the shapes that procedures need."""

from collections.abc import Callable, Sequence

from clixhall.board.squares import Square
from clixhall.engine.decisions import (
    ChooseFigures,
    ChooseOption,
    ChooseSquares,
    Figures,
    Option,
    Pick,
    Squares,
)
from clixhall.engine.game import Game
from clixhall.engine.nodes import Context
from clixhall.language import Message, say
from clixhall.model.state import Figure, FigureId


async def choose_figures(
    game: Game,
    ctx: Context,
    why_not: Callable[[Figure], Message | None],
    *,
    most: int = 1,
    least: int = 1,
    optional: bool = False,
    prompt: Message | None = None,
    purpose: str = "choose",
    together: Callable[[tuple[FigureId, ...]], Message | None] | None = None,
) -> list[Figure]:
    """Ask `ctx.me`'s player to choose among the figures on the map that `why_not` does not refuse."""
    decision = ChooseFigures(
        seat=game.decider(ctx.me),
        purpose=purpose,
        prompt=prompt or say("Choose a figure for {ability}.", ability=game.ability_name(ctx.ability)),
        figure=ctx.me,
        ability=ctx.ability,
        optional=optional,
        options=tuple(figure.id for figure in game.on_map() if why_not(figure) is None),
        least=least,
        most=most,
        why_not=explaining(game, why_not),
        together=together,
    )
    answer = await game.ask(decision)
    return [game.figure(figure) for figure in answer.figures] if isinstance(answer, Figures) else []


def explaining(
    game: Game, why_not: Callable[[Figure], Message | None]
) -> Callable[[FigureId], Message | None]:
    def explain(figure_id: FigureId) -> Message | None:
        figure = game.state.figures.get(figure_id)
        if figure is None:
            return say("There is no figure “{name}”.", name=figure_id[:40])
        return why_not(figure) if figure.is_on_map else say("{name} is not on the map.", name=figure.name)

    return explain


async def choose_option(
    game: Game,
    ctx: Context,
    purpose: str,
    prompt: Message,
    options: Sequence[Option],
    *,
    optional: bool = False,
    why_not: Callable[[str], Message | None] | None = None,
) -> str | None:
    decision = ChooseOption(
        seat=game.decider(ctx.me),
        purpose=purpose,
        prompt=prompt,
        figure=ctx.me,
        ability=ctx.ability,
        optional=optional,
        options=tuple(options),
        why_not=why_not,
    )
    return await pick(game, decision)


async def pick(game: Game, decision: ChooseOption) -> str | None:
    answer = await game.ask(decision)
    return answer.option if isinstance(answer, Pick) else None


async def choose_squares(game: Game, decision: ChooseSquares) -> tuple[Square, ...]:
    answer = await game.ask(decision)
    return answer.squares if isinstance(answer, Squares) else ()


def use_option(game: Game, ctx: Context, key: str) -> Option:
    label = say("{name}: {ability}", name=game.figure(ctx.me).name, ability=game.ability_name(ctx.ability))
    return Option(key, label, ctx.me, ctx.ability, chain=ctx.chain)


async def agrees(game: Game, ctx: Context) -> bool:
    """Ask whether to take an optional part of an effect."""
    prompt = say("Use {ability}?", ability=game.ability_name(ctx.ability))
    return (
        await choose_option(game, ctx, "use", prompt, [use_option(game, ctx, "yes")], optional=True)
        is not None
    )
