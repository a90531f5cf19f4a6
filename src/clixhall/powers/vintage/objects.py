"""Objects as weapons under the older rules, and the 3D objects of the earliest (2010 rulebook, Objects)."""

from clixhall.effects.combat import MakeAttack
from clixhall.effects.conditions import Attacking, both
from clixhall.effects.flow import steps
from clixhall.effects.selectors import HIT, ME
from clixhall.effects.verbs import Apply, Deal, GiveToken
from clixhall.engine.abilities import Ability
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.asking import choose_option, choose_squares
from clixhall.engine.decisions import ChooseSquares
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, Adjust, When
from clixhall.engine.nodes import Condition, Context, Effect, Verb
from clixhall.engine.objects import destroy_piece
from clixhall.engine.terms import Ban, Cost, How, Moment, Quantity, Timing
from clixhall.engine.windows import later
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.events import PieceMoved
from clixhall.model.state import Ending, Piece
from clixhall.powers.basics import SpendPiece, basic
from clixhall.powers.making import CLOSE, CLOSE_ATTACK, RANGE, during
from clixhall.powers.telekinesis import piece_option, pieces_in_sight

THROWN_DAMAGE = {"light": 2, "heavy": 3}
_CRATE_RANGE = 8


def weapon_of(game: Game, ctx: Context) -> Piece | None:
    """The object that the attack of `me` is made with. A close attack on one figure must use what is held."""
    attack = ctx.attack
    if attack is None or attack.attacker != ctx.me or attack.is_destroying:
        return None
    if attack.kind is RANGE:
        return next((frame.weapon for frame in game.actions if frame.figure == ctx.me and frame.weapon), None)
    is_armed = attack.deals_damage and len(attack.targets) <= 1 and "incapacitate" not in attack.using
    return game.state.held_by(ctx.me) if is_armed else None


class Wields(Condition):
    """The attack is made with an object of one of these weights or names; with any, if none is given."""

    kinds: tuple[str, ...] = ()

    def holds(self, game: Game, ctx: Context) -> bool:
        weapon = weapon_of(game, ctx)
        return weapon is not None and (
            not self.kinds or weapon.kind in self.kinds or weapon.name in self.kinds
        )


class HoldsModel(Condition):
    name: str

    def holds(self, game: Game, ctx: Context) -> bool:
        held = game.state.held_by(ctx.me)
        return held is not None and held.name == self.name


class SpendWeapon(Verb):
    """The object used leaves the game, hit or miss; the attacker sets a sturdy one beside the target."""

    sturdy: tuple[str, ...] = ()

    async def run(self, game: Game, ctx: Context) -> None:
        weapon, board = weapon_of(game, ctx), game.state.board
        if weapon is None or ctx.attack is None:
            return
        room = (
            board.adjacent(game.figure(ctx.attack.targets[0]).mask) & ~board.blocking
            if ctx.attack.targets
            else 0
        )
        if weapon.name not in self.sturdy or not room:
            destroy_piece(game, weapon)
            return
        decision = ChooseSquares(
            seat=game.decider(ctx.me),
            purpose="squares",
            prompt=say("Set the object down beside the target."),
            figure=ctx.me,
            candidates=room,
            subject=weapon.kind,
        )
        for at in await choose_squares(game, decision):
            game.emit(PieceMoved(weapon.id, at))


class CommitWeapon(Verb):
    """Once the dice are rolled the object is spent, even if the attack makes its user drop it."""

    sturdy: tuple[str, ...] = ()

    async def run(self, game: Game, ctx: Context) -> None:
        if (weapon := weapon_of(game, ctx)) and weapon.name not in self.sturdy:
            later(game, ctx, SpendPiece(weapon.id), Timing.IMMEDIATELY_AFTER)


class SpendHeld(Verb):
    async def run(self, game: Game, ctx: Context) -> None:
        if held := game.state.held_by(ctx.me):
            destroy_piece(game, held)


class Throw(Verb):
    """Throw an object, with its range and damage in place of the thrower's."""

    light_range: int
    heavy_range: int
    from_within: int | None = None
    """For Telekinesis, how far off the loose object may lie; otherwise it is the one held."""

    def _objects(self, game: Game, ctx: Context) -> dict[str, Piece]:
        if game.cant(ctx.me, Ban.USING_OBJECTS):
            return {}
        if self.from_within is not None:
            return pieces_in_sight(game, game.figure(ctx.me), self.from_within, tuple(THROWN_DAMAGE))
        held = game.state.held_by(ctx.me)
        return {"held": held} if held and held.kind in THROWN_DAMAGE else {}

    def with_piece(self, piece: Piece) -> tuple[tuple[Effect, ...], Verb]:
        """The attack that throws this piece, and what holds while it is made."""
        reach = (
            _CRATE_RANGE
            if piece.name == "crate"
            else self.light_range
            if piece.kind == "light"
            else self.heavy_range
        )
        attack = AttackTerms((RANGE,), Aim.SINGLE, instead=Deal(HIT, THROWN_DAMAGE[piece.kind]))
        return (Adjust(Value.RANGE, reach, How.LOCK),), MakeAttack(attack)

    def _refusal(self, game: Game, ctx: Context, piece: Piece) -> Message | None:
        effects, attack = self.with_piece(piece)
        with game.meanwhile(ctx, effects):
            return attack.obstacle(game, ctx)

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        refusals = [self._refusal(game, ctx, piece) for piece in self._objects(game, ctx).values()]
        if not refusals:
            return say("{name} has no object to throw.", name=game.figure(ctx.me).name)
        return refusals[0] if all(refusals) else None

    async def run(self, game: Game, ctx: Context) -> None:
        objects = {
            key: each for key, each in self._objects(game, ctx).items() if not self._refusal(game, ctx, each)
        }
        options = [piece_option(key, piece) for key, piece in objects.items()]
        if key := await choose_option(game, ctx, "piece", say("Choose what to throw."), options):
            game.actions[-1].weapon = objects[key]
            effects, attack = self.with_piece(objects[key])
            with game.meanwhile(ctx, effects):
                await attack.run(game, ctx)


class WithObjectInHand(Verb):
    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if not game.state.held_by(ctx.me):
            return say("{name} is not holding an object.", name=game.figure(ctx.me).name)
        return CLOSE_ATTACK.obstacle(game, ctx)

    async def run(self, game: Game, ctx: Context) -> None:
        await CLOSE_ATTACK.run(game, ctx)


MODEL_OBJECT_EFFECTS = (
    during(Wields(("mailbox", "soda_machine")), Adjust(Quantity.DAMAGE_DEALT, 1)),
    during(Wields(("bookcase", "computer")), Adjust(Value.ATTACK, 1)),
    When(Moment.HITS, GiveToken(HIT), only_if=Wields(("light_post",))),
)
MODEL_OBJECT_ABILITIES = (
    basic(
        "office_desk",
        say("When attacked, its holder may break the desk for +2 defense."),
        When(
            Moment.IS_ATTACKED,
            steps(Apply(ME, (Adjust(Value.DEFENSE, 2),), Ending.ATTACK), SpendHeld()),
            only_if=HoldsModel("office_desk"),
            optional=True,
        ),
    ),
    basic(
        "broken_drone",
        say("RANGE: its holder attacks one foe within 4 squares for 1 damage, and keeps the drone."),
        during(
            HoldsModel("broken_drone"),
            Action(
                Cost.RANGE,
                MakeAttack(AttackTerms((RANGE,), Aim.SINGLE, instead=Deal(HIT, 1))),
                during=(Adjust(Value.RANGE, 4, How.LOCK),),
            ),
        ),
    ),
)


def object_abilities(throw: Throw, *effects: Effect, sturdy: tuple[str, ...] = ()) -> tuple[Ability, ...]:
    in_close = say("A close attack on one figure uses the object held: +1 damage if light, +2 if heavy.")
    thrown = say(
        "Throw the object held: a light one {light} squares for 2 damage, a heavy one {heavy} squares for 3.",
        light=throw.light_range,
        heavy=throw.heavy_range,
    )
    return (
        basic(
            "held_object",
            in_close,
            during(both(Attacking(CLOSE), Wields(("light",))), Adjust(Value.DAMAGE, 1)),
            during(both(Attacking(CLOSE), Wields(("heavy",))), Adjust(Value.DAMAGE, 2)),
            When(Moment.ATTACK_ROLLED, CommitWeapon(sturdy), only_if=Wields()),
            When(Moment.ATTACK_ENDS, SpendWeapon(sturdy), only_if=Wields()),
            *effects,
        ),
        basic("close_object", in_close, Action(Cost.CLOSE, WithObjectInHand())),
        basic("range_object", thrown, Action(Cost.RANGE, throw)),
    )
