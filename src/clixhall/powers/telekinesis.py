"""Telekinesis (2021 powers card, Attack)."""

from clixhall.board.sight import Eye, Sight, line_of_fire
from clixhall.board.squares import SINGLE, Square, square_name
from clixhall.effects.amounts import Parameter
from clixhall.effects.motion import sight_test
from clixhall.effects.selectors import FRIENDLY, InRange, SingleBase, all_of
from clixhall.engine.abilities import Ability
from clixhall.engine.asking import choose_option, choose_squares, explaining
from clixhall.engine.damage import take_ground_away
from clixhall.engine.decisions import ChooseSquares, Option
from clixhall.engine.durations import begin_effect, duration
from clixhall.engine.game import Game
from clixhall.engine.geometry import eye_of, free_squares, within
from clixhall.engine.hooks import Action, Deny
from clixhall.engine.nodes import Context, Effect, Verb
from clixhall.engine.placing import place, place_refusal
from clixhall.engine.setting_up import piece_name
from clixhall.engine.targeting import target_refusal
from clixhall.engine.terms import Cost
from clixhall.engine.values import size_of
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import GIANT
from clixhall.model.events import PieceMoved
from clixhall.model.state import Ending, Figure, FigureId, Piece
from clixhall.powers.making import ability


def pieces_in_sight(game: Game, me: Figure, reach: int, kinds: tuple[str, ...]) -> dict[str, Piece]:
    """By the name of its square, the top piece of these kinds that is within reach and line of fire."""
    area = within(game, me, reach)
    near = [
        (piece.at, piece)
        for piece in game.state.pieces.values()
        if piece.kind in kinds and piece.at is not None and area >> piece.at & 1
        if not (piece.card and "immobile" in piece.card.keyphrases)
    ]
    unseen = sight_test(game, me, reach) if near else None
    return {square_name(at): piece for at, piece in near if unseen and not unseen(at)}


def piece_option(name: str, piece: Piece) -> Option:
    what = verbatim(piece.card.name) if piece.card else piece_name(piece.kind)
    return Option(
        name,
        say("{piece} in {square}", piece=what, square=name),
        squares=(piece.at,) if piece.at is not None else (),
    )


class Telekinesis(Verb):
    """Place a friend, itself included, or a loose piece elsewhere. The user must see both squares."""

    reach: InRange
    squares: int
    """How far the thing itself may go."""
    kinds: tuple[str, ...]
    may_chain: bool = False
    """Whether the figure placed may itself use Telekinesis this turn."""

    def why_not(self, game: Game, ctx: Context, figure: Figure) -> Message | None:
        fit = all_of(FRIENDLY, SingleBase(), self.reach).refusal(game, ctx, figure)
        return fit or place_refusal(game, figure, game.figure(ctx.me)) or target_refusal(game, ctx, figure)

    def _pieces(self, game: Game, ctx: Context) -> dict[str, Piece]:
        if ctx.changes.only_target:
            return {}
        return pieces_in_sight(game, game.figure(ctx.me), self.reach.reach(game, ctx), self.kinds)

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if all(self.why_not(game, ctx, figure) for figure in game.on_map()) and not self._pieces(game, ctx):
            return say("No friend or object is within range and line of fire.")
        return None

    def throwing_reach(self, game: Game, ctx: Context) -> int | None:
        """How far from the user the thing may end."""
        return self.reach.reach(game, ctx)

    def destinations(self, game: Game, ctx: Context, thing: Figure | Piece) -> ChooseSquares:
        me, board, start = game.figure(ctx.me), game.state.board, thing.at
        assert start is not None
        if isinstance(thing, Figure):
            room, eye, name = free_squares(game, thing), eye_of(game, thing), verbatim(thing.name)
            eye = Eye(eye.figures, eye.tall_figures)
        else:
            room = board.all & ~board.blocking & ~(game.occupied() if thing.kind == "blocking" else 0)
            tall = sum(each.mask for each in game.on_map() if size_of(game, each) >= GIANT)
            eye, name = Eye(game.occupied(), tall), piece_name(thing.kind)
        reach = self.throwing_reach(game, ctx)
        unseen = sight_test(game, me, reach)

        def test(at: Square) -> Message | None:
            if line_of_fire(board, start, at, eye) is Sight.BLOCKED:
                return say(
                    "There is no line of fire from {start} to {end}.",
                    start=square_name(start),
                    end=square_name(at),
                )
            return None if ctx.changes.needs_no_sight else unseen(at)

        flight = SINGLE.around(start, Parameter("squares", self.squares).value(game, ctx))
        return ChooseSquares(
            seat=game.decider(ctx.me),
            purpose="to",
            prompt=say("Choose where to place {name}.", name=name),
            figure=ctx.me,
            ability=ctx.ability,
            candidates=room & flight & (-1 if reach is None else within(game, me, reach)) & ~(1 << start),
            test=test,
            subject=thing.id if isinstance(thing, Figure) else thing.kind,
            why_not=say("it is taken or too far away"),
        )

    async def run(self, game: Game, ctx: Context) -> None:
        pieces = self._pieces(game, ctx)
        figures = [figure for figure in game.on_map() if not self.why_not(game, ctx, figure)]
        options = [Option(each.id, verbatim(each.name), each.id, squares=(each.at,)) for each in figures]
        options += [piece_option(name, piece) for name, piece in pieces.items()]
        explain = explaining(game, lambda figure: self.why_not(game, ctx, figure))
        prompt = say("Choose what to place.")
        chosen = await choose_option(
            game, ctx, "targets", prompt, options, why_not=lambda key: explain(FigureId(key))
        )
        if chosen is None:
            return
        if chosen not in pieces:
            ctx.bind("chosen", FigureId(chosen))
            await self.shift(game, ctx, game.figure(FigureId(chosen)))
            return
        for at in await choose_squares(game, self.destinations(game, ctx, pieces[chosen])):
            if pieces[chosen].id in game.state.pieces:
                take_ground_away(game, pieces[chosen])
                game.emit(PieceMoved(pieces[chosen].id, at))

    async def shift(self, game: Game, ctx: Context, figure: Figure) -> None:
        for at in await choose_squares(game, self.destinations(game, ctx, figure)):
            await place(game, figure.id, at)
            if not self.may_chain:
                until = duration(game, ctx, Ending.TURN, outlasts=True)
                begin_effect(game, ctx, figure.id, Deny("telekinesis"), until)


def telekinesis(verb: Verb, summary: Message, *effects: Effect) -> Ability:
    return ability("telekinesis", summary, Action(Cost.POWER, verb), *effects)
