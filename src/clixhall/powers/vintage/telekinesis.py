"""Telekinesis under the older rules, which moves foes too and throws objects."""

from contextlib import suppress
from dataclasses import replace

from clixhall.board.movement import Gait, Walk
from clixhall.board.squares import mask_of, squares
from clixhall.effects.amounts import Parameter
from clixhall.effects.motion import sight_test
from clixhall.effects.selectors import ANOTHER, Except, OfSize, SingleBase, all_of
from clixhall.engine.abilities import Ability
from clixhall.engine.aiming import Aim, AttackTerms, legal_targets, new_attack
from clixhall.engine.attacking import resolve_attack
from clixhall.engine.decisions import ChooseSquares
from clixhall.engine.durations import begin_effect, duration
from clixhall.engine.frames import ActionEnds
from clixhall.engine.game import Game
from clixhall.engine.geometry import are_adjacent, within
from clixhall.engine.hooks import Action, Adjust, Cant, Deny
from clixhall.engine.moving import move
from clixhall.engine.nodes import Context, Effect
from clixhall.engine.placing import place_refusal
from clixhall.engine.targeting import target_refusal
from clixhall.engine.terms import Ban, Cost, How, Key
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.state import Ending, Figure, Piece, Zone
from clixhall.powers.basics import basic
from clixhall.powers.making import CLOSE, RANGE, ability, grants
from clixhall.powers.telekinesis import Telekinesis
from clixhall.powers.vintage.objects import Throw

_MOVABLE = all_of(ANOTHER, SingleBase(), Except(OfSize("colossal")))
_BORNE: tuple[Effect, ...] = (
    *grants(Key.MOVE_ELEVATED, Key.MOVE_HINDERING),
    Cant(Ban.CARRYING),
    Cant(Ban.USING_OBJECTS),
)
_GRIP = AttackTerms(aim=Aim.SINGLE, only=_MOVABLE, deals_damage=False)


class ForcefulTelekinesis(Telekinesis):
    """Move a figure or a loose object. A foe must first be hit, for no damage."""

    from_adjacent: bool = False
    """The thing must be adjacent, may go to any square in sight, and ignores figures on the way."""

    def why_not(self, game: Game, ctx: Context, figure: Figure) -> Message | None:
        me = game.figure(ctx.me)
        if self.from_adjacent and not are_adjacent(game, me, figure):
            return say("{name} is not adjacent.", name=figure.name)
        refusal = all_of(_MOVABLE, self.reach).refusal(game, ctx, figure)
        refusal = refusal or place_refusal(game, figure, me) or target_refusal(game, ctx, figure)
        if refusal or game.are_friendly(me, figure):
            return refusal
        kind = CLOSE if are_adjacent(game, me, figure) else RANGE
        with game.meanwhile(ctx, (Adjust(Value.RANGE, self.squares, How.LOCK),)):
            is_target = any(each.id == figure.id for each in legal_targets(game, ctx, _GRIP, kind))
        return None if is_target else say("{name} cannot be attacked from here.", name=figure.name)

    def throwing_reach(self, game: Game, ctx: Context) -> int | None:
        return None if self.from_adjacent else self.reach.reach(game, ctx)

    def destinations(self, game: Game, ctx: Context, thing: Figure | Piece) -> ChooseSquares:
        """An object travels, past figures and round blocking terrain; only the user needs to see the end."""
        decision = super().destinations(game, ctx, thing)
        assert thing.at is not None
        steps = Parameter("squares", self.squares).value(game, ctx)
        decision.candidates &= Walk(game.state.board, Gait(climbs=True)).reach(1 << thing.at, steps)
        unseen = sight_test(game, game.figure(ctx.me), self.throwing_reach(game, ctx))
        decision.test = lambda at: None if ctx.changes.needs_no_sight else unseen(at)
        return decision

    async def shift(self, game: Game, ctx: Context, figure: Figure) -> None:
        me = game.figure(ctx.me)
        if not game.are_friendly(me, figure):
            if (gripped := await self._grip(game, ctx, figure)) is None:
                return
            figure = gripped
        with game.supposing(
            replace(figure, zone=Zone.WAITING)
        ):  # it does not hide the square that it goes to
            unseen, reach = sight_test(game, me), self.throwing_reach(game, ctx)
        area = within(game, figure, self.squares) & (-1 if reach is None else within(game, me, reach))
        effects = _BORNE + (grants(Key.MOVE_CHARACTERS) if self.from_adjacent else ())
        with game.meanwhile(Context(figure.id, ctx.me, ctx.chain), effects), suppress(ActionEnds):
            await move(
                game,
                ctx,
                figure.id,
                self.squares,
                confined_to=mask_of(at for at in squares(area) if not unseen(at)),
            )
        if not self.may_chain and game.figure(figure.id).is_on_map:
            begin_effect(
                game, ctx, figure.id, Deny("telekinesis"), duration(game, ctx, Ending.TURN, outlasts=True)
            )

    async def _grip(self, game: Game, ctx: Context, figure: Figure) -> Figure | None:
        """The figure hit, which is another if this one turns the attack away."""
        attack = new_attack(ctx, _GRIP, CLOSE if are_adjacent(game, game.figure(ctx.me), figure) else RANGE)
        attack.targets = [figure.id]
        with game.meanwhile(ctx, (Adjust(Value.RANGE, self.squares, How.LOCK),)):
            await resolve_attack(game, ctx, _GRIP, attack)
        return next((each for each in map(game.figure, attack.hit) if each.is_on_map), None)


def forceful_telekinesis(
    verb: ForcefulTelekinesis, throw: Throw, summary: Message
) -> tuple[Ability, Ability]:
    thrown = Action(Cost.POWER, throw, "telekinetic_throw", answers_to=("telekinesis", "range_object"))
    return (
        ability("telekinesis", summary, Action(Cost.POWER, verb), thrown),
        basic("telekinetic_throw", say("POWER: throw a loose object by Telekinesis.")),
    )
