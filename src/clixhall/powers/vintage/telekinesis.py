"""Telekinesis under the older rules, which moves foes too and throws objects."""

from contextlib import suppress
from dataclasses import replace

from clixhall.board.squares import mask_of, squares
from clixhall.effects.motion import sight_test
from clixhall.effects.selectors import ANOTHER, Except, OfSize, SingleBase, all_of
from clixhall.engine.abilities import Ability
from clixhall.engine.aiming import Aim, AttackTerms, legal_targets, new_attack
from clixhall.engine.attacking import resolve_attack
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
from clixhall.model.state import Ending, Figure, Zone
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
_GRIP = AttackTerms(aim=Aim.SINGLE, deals_damage=False)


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
        if refusal or game.are_friendly(me, figure) or are_adjacent(game, me, figure):
            return refusal
        with game.meanwhile(ctx, (Adjust(Value.RANGE, self.squares, How.LOCK),)):
            is_target = any(each.id == figure.id for each in legal_targets(game, ctx, _GRIP, RANGE))
        return None if is_target else say("{name} cannot be attacked from here.", name=figure.name)

    def throwing_reach(self, game: Game, ctx: Context) -> int | None:
        return None if self.from_adjacent else self.reach.reach(game, ctx)

    async def shift(self, game: Game, ctx: Context, figure: Figure) -> None:
        me = game.figure(ctx.me)
        if not game.are_friendly(me, figure) and not await self._grips(game, ctx, figure):
            return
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

    async def _grips(self, game: Game, ctx: Context, figure: Figure) -> bool:
        attack = new_attack(ctx, _GRIP, CLOSE if are_adjacent(game, game.figure(ctx.me), figure) else RANGE)
        attack.targets = [figure.id]
        with game.meanwhile(ctx, (Adjust(Value.RANGE, self.squares, How.LOCK),)):
            await resolve_attack(game, ctx, _GRIP, attack)
        return figure.id in attack.hit


def forceful_telekinesis(
    verb: ForcefulTelekinesis, throw: Throw, summary: Message
) -> tuple[Ability, Ability]:
    thrown = Action(Cost.POWER, throw, "telekinetic_throw", answers_to=("telekinesis", "range_object"))
    return (
        ability("telekinesis", summary, Action(Cost.POWER, verb), thrown),
        basic("telekinetic_throw", say("POWER: throw a loose object by Telekinesis.")),
    )
