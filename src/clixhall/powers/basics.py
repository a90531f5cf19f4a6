"""What every figure can do (2021 powers card, Inherent Abilities)."""

from clixhall.effects.combat import MakeAttack
from clixhall.effects.conditions import Attacking
from clixhall.effects.elements.equipment import EQUIP
from clixhall.effects.motion import Move
from clixhall.effects.selectors import HIT
from clixhall.effects.verbs import Deal
from clixhall.engine.abilities import Ability
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.asking import choose_option
from clixhall.engine.destroying import (
    DAMAGE_TO_DESTROY,
    destroy,
    destroy_targets,
    destroying_damage,
    obstacle_name,
    obstacle_option,
)
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, Adjust
from clixhall.engine.nodes import Context, Effect, Verb
from clixhall.engine.objects import destroy_piece
from clixhall.engine.rolls import succeeds
from clixhall.engine.targeting import attack_refusal
from clixhall.engine.terms import AttackKind, Ban, Cost, How
from clixhall.engine.windows import later
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.state import PieceId
from clixhall.powers.making import CLOSE, CLOSE_ATTACK, RANGE, RANGE_ATTACK, ability, during


class Destroy(Verb):
    kind: AttackKind
    is_attack: bool = False
    """Whether what forbids an attack of this kind forbids it too."""
    by_die: bool = False
    """A d6 stands for the damage value."""

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        me = game.figure(ctx.me)
        if not self.by_die and destroying_damage(game, me, self.kind) < DAMAGE_TO_DESTROY:
            return say("Destroying takes a damage value of 3 or more.")
        if self.is_attack and (refusal := attack_refusal(game, me, self.kind)):
            return refusal
        if next(destroy_targets(game, me, self.kind), None) is None:
            return say("There is nothing within reach to destroy.")
        return None

    async def run(self, game: Game, ctx: Context) -> None:
        found = {obstacle_name(each): each for each in destroy_targets(game, game.figure(ctx.me), self.kind)}
        options = [obstacle_option(each) for each in found.values()]

        def why_not(name: str) -> Message:
            return say("There is nothing at {where} that can be destroyed from here.", where=name[:20])

        chosen = await choose_option(
            game, ctx, "targets", say("Choose what to destroy."), options, why_not=why_not
        )
        if chosen and (not self.by_die or await succeeds(game, ctx, DAMAGE_TO_DESTROY)):
            await destroy(game, found[chosen], ctx.me)


class SpendPiece(Verb):
    piece: PieceId

    async def run(self, game: Game, ctx: Context) -> None:
        if piece := game.state.pieces.get(self.piece):
            destroy_piece(game, piece)


class WithHeldObject(Verb):
    """Attack with what is held. It is spent after resolutions, hit or miss."""

    attack: Verb

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if not game.state.held_by(ctx.me) or game.cant(ctx.me, Ban.USING_OBJECTS):
            return say("{name} is not holding an object.", name=game.figure(ctx.me).name)
        return self.attack.obstacle(game, ctx)

    async def run(self, game: Game, ctx: Context) -> None:
        held = game.state.held_by(ctx.me)
        await self.attack.run(game, ctx)
        if held and (not game.rules.turned_away_costs_nothing or (ctx.attack and ctx.attack.faces)):
            later(game, ctx, SpendPiece(held.id))


def basic(ability_id: str, summary: Message, *effects: Effect) -> Ability:
    return ability(ability_id, summary, *effects, kind="rule")


MOVE = basic("move", say("Move up to the speed value."), Action(Cost.MOVE, Move()))
CLOSE_ACTION = basic("close", say("Attack an adjacent foe."), Action(Cost.CLOSE, CLOSE_ATTACK))
RANGE_ACTION = basic("range", say("Attack within range and line of fire."), Action(Cost.RANGE, RANGE_ATTACK))
CRITICAL_MISS = basic("critical_miss", say("Two ones miss, and the attacker takes 1 unavoidable damage."))
BY_HAND = basic("by_hand", say("A change that a player made, for text that is not enforced."))
THEMED_TEAM = basic("themed_team", say("A force whose figures all share a keyword."))


def destroy_actions(*, are_attacks: bool) -> tuple[Ability, Ability]:
    near = say("With damage 3 or more, destroy an adjacent wall, blocking square or object.")
    far = say("With damage 3 or more, destroy a wall, blocking square or object in range and line of fire.")
    return (
        basic("close_destroy", near, Action(Cost.CLOSE, Destroy(CLOSE, are_attacks))),
        basic("range_destroy", far, Action(Cost.RANGE, Destroy(RANGE, are_attacks))),
    )


CLOSE_OBJECT = basic(
    "close_object",
    say("A close attack with the held object, at +1 damage. The object is spent."),
    Action(Cost.CLOSE, WithHeldObject(CLOSE_ATTACK), during=(during(Attacking(), Adjust(Value.DAMAGE, 1)),)),
)
THROW = MakeAttack(AttackTerms((RANGE,), Aim.SINGLE, instead=Deal(HIT, 2)))
RANGE_OBJECT = basic(
    "range_object",
    say("Throw the held object at one foe, with a range of at least 6, for 2 damage."),
    Action(Cost.RANGE, WithHeldObject(THROW), during=(Adjust(Value.RANGE, 6, How.MINIMUM),)),
)

BASIC_ACTIONS = (
    "move",
    "close",
    "range",
    "close_destroy",
    "range_destroy",
    "close_object",
    "range_object",
    EQUIP.id,
)
IN_EVERY_EDITION = (EQUIP, MOVE, CLOSE_ACTION, RANGE_ACTION, CRITICAL_MISS, BY_HAND, THEMED_TEAM)
