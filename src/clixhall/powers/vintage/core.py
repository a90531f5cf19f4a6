"""What every figure has under the older rules, and the combat abilities (2010 rulebook)."""

from dataclasses import replace

from clixhall.board.squares import Mask
from clixhall.effects.combat import MakeAttack
from clixhall.effects.conditions import Attacked, Attacking, Exists, Is, Not, WordIs, YourTurn, both
from clixhall.effects.flow import Meanwhile, Provided, steps
from clixhall.effects.motion import Move
from clixhall.effects.selectors import (
    ADJACENT_FOES,
    ADJACENT_FRIENDS,
    ME,
    OPPOSING,
    AllOf,
    Except,
    HasTokens,
    Named,
)
from clixhall.effects.verbs import Apply
from clixhall.engine.abilities import Ability, text_id
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.asking import choose_option
from clixhall.engine.damage import SelfInflicted
from clixhall.engine.decisions import Option
from clixhall.engine.durations import end_effects
from clixhall.engine.game import Game
from clixhall.engine.geometry import objects_mask
from clixhall.engine.hooks import Action, Adjust, Cant, Deny, Others, When
from clixhall.engine.kits import showing_texts
from clixhall.engine.nodes import Condition, Context, Effect, Limit, Verb
from clixhall.engine.terms import Ban, Cost, DamageKind, How, Key, Moment, Quantity, Timing
from clixhall.engine.values import adjusted, value_of
from clixhall.language import Message, say
from clixhall.model.cards import STANDARD, Card, Value
from clixhall.model.powers import SLOT_OF
from clixhall.model.state import OBJECT_KINDS, Ending, Figure, FigureId
from clixhall.powers.basics import basic
from clixhall.powers.making import RANGE, ability, during, grants

PUSH = SelfInflicted(DamageKind.PUSHING)
PUSHING = basic(
    "pushing",
    say("A second action token, from any cause, deals 1 damage once the action is over."),
    When(
        Moment.GIVEN_TOKEN,
        PUSH,
        only_if=both(Is(ME, HasTokens(2)), Not(WordIs("token", ("gentle",)))),
        timing=Timing.IMMEDIATELY_AFTER,
    ),
)
NO_PUSHING_DAMAGE = during(WordIs("damage", (DamageKind.PUSHING,)), Cant(Ban.DAMAGED))


def rough_ground(game: Game, figure: Figure) -> Mask:
    """Hindering terrain, water and loose objects, unless the figure ignores them."""
    if game.can_use(figure.id, Key.MOVE_HINDERING):
        return 0
    board = game.state.board
    water = 0 if game.can_use(figure.id, Key.MOVE_WATER) else board.water
    return board.hindering | water | objects_mask(game, OBJECT_KINDS)


class BeganOnRoughGround(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        frame = next((each for each in reversed(game.actions) if each.figure == ctx.me), None)
        if frame is None:
            return False
        me = game.figure(ctx.me)
        is_rough = bool(me.card.base.at(frame.start) & rough_ground(game, me))
        return is_rough or bool(frame.ctx.numbers.get("began_rough"))


ROUGH_GROUND = basic(
    "rough_ground",
    say("Entering hindering terrain or water ends a move, and starting in it halves speed."),
    during(BeganOnRoughGround(), Adjust(Value.SPEED, how=How.HALVE)),
)


class DeclineFeat(Verb):
    """Do without a feat for one action (2010 rulebook, Using Feats).

    Said between actions, it is off from then on, so that the next action is also chosen without it.
    """

    texts: tuple[str, ...]

    @property
    def _denials(self) -> tuple[Effect, ...]:
        return tuple(map(Deny, self.texts))

    @property
    def _waiting(self) -> tuple[Effect, ...]:
        begins = When(Moment.ACTION_BEGINS, self, AllOf(), Not(WordIs("ability", ("cancel",))))
        return (*self._denials, begins)

    async def run(self, game: Game, ctx: Context) -> None:
        end_effects(game, lambda lasting: lasting.target == ctx.me and lasting.effect in self._waiting)
        if game.actions and game.actions[-1].name != "cancel":
            await Apply(ME, self._denials, Ending.ACTION).run(game, ctx)
        else:
            await Apply(ME, self._waiting, Ending.TURN).run(game, ctx)


def _feats_in_use(game: Game, figure: FigureId) -> dict[str, Card]:
    """By option key: `feat`, then `feat_2` and so on, counting those that are off."""
    held = (each.card for each in game.state.pieces.values() if each.holder == figure)
    feats = (card for card in held if card and card.type == "feat")
    return {
        "feat" if number == 1 else f"feat_{number}": card
        for number, card in enumerate(feats, 1)
        if any(game.can_use(figure, text_id(text)) for text in card.effect_texts)
    }


class CancelPower(Verb):
    """Switch off one of the figure's optional powers or abilities for the turn, or a feat for an action.

    The rule allows this as any action begins. So that nobody is asked at every one of an opponent's, the
    player says beforehand for which figures to ask.
    """

    fixed: tuple[str, ...]
    """The powers that are not optional."""

    def options(self, game: Game, ctx: Context) -> list[Option]:
        me = game.figure(ctx.me)
        fixed = (*self.fixed, "super_strength") if game.state.held_by(me.id) else self.fixed
        found = [each for each in me.shows.powers if each in SLOT_OF]
        found += [text_id(each) for each in showing_texts(me) if each.is_special_power]
        found += [*combat_abilities(game, me), *me.card.teams]
        open_to_it = (each for each in found if each not in fixed and game.can_use(me.id, each))
        return [Option(each, game.ability_name(each), me.id, each) for each in open_to_it] + [
            Option(key, say("{feat}, for one action", feat=card.name), me.id, text_id(card.effect_texts[0]))
            for key, card in _feats_in_use(game, me.id).items()
        ]

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return None if self.options(game, ctx) else say("It has no optional power to switch off.")

    async def run(self, game: Game, ctx: Context) -> None:
        options = self.options(game, ctx)
        if YourTurn().holds(game, ctx):
            options.append(Option("later", say("Ask me at each opposing action, until my next turn"), ctx.me))
        choice = await choose_option(game, ctx, "power", say("Choose the power to switch off."), options)
        if choice == "later":
            asking = When(Moment.ACTION_BEGINS, self, OPPOSING, optional=True)
            await Apply(ME, (asking,), Ending.NEXT_TURN).run(game, ctx)
        elif feat := _feats_in_use(game, ctx.me).get(choice or ""):
            await DeclineFeat(tuple(map(text_id, feat.effect_texts))).run(game, ctx)
        elif choice:
            await Apply(ME, (Deny(choice, possessed_only=True),), Ending.TURN).run(game, ctx)


def cancel(*fixed: str) -> Ability:
    action = Action(Cost.FREE, CancelPower(fixed), limit=Limit(8))
    summary = say(
        "FREE: switch off one of its optional powers until the turn ends, or a feat for one action."
    )
    return basic("cancel", summary, action)


def combat_abilities(game: Game, figure: Figure) -> list[str]:
    """Those that its symbols give."""
    found = [each for each in map(game.rules.ability, figure.card.innate) if each and each.kind == "combat"]
    return list(dict.fromkeys(str(name) for each in found for name in (each.id, *each.comes_with)))


class SetOff(Move):
    """The first part of a move that an attack interrupts. It notes how the whole move began."""

    async def run(self, game: Game, ctx: Context) -> None:
        ctx.bind_number("began_rough", BeganOnRoughGround().holds(game, ctx))
        ctx.bind_number("had_ability", game.can_use(ctx.me, ctx.ability))
        ctx.bind("began_beside", *(each.id for each in ADJACENT_FRIENDS.select(game, ctx)))
        await super().run(game, ctx)


class MoveOn(Verb):
    """Use the rest of the speed value, unless a foe, the terrain or the power's loss has ended the move.

    It is still one move: its passengers were beside it at the start, and slow it once.
    """

    async def run(self, game: Game, ctx: Context) -> None:
        left = value_of(game, game.figure(ctx.me), Value.SPEED) - ctx.numbers.get("squares", 0)
        is_carrying = bool(ctx.figures.get("carried"))
        riders = Named("carried" if is_carrying else "began_beside")
        effects: tuple[Effect, ...] = (Others(Except(riders), (Cant(Ban.CARRIED),)),)
        if is_carrying:
            left -= max(0, adjusted(game, ctx.me, Quantity.CARRY_PENALTY, game.rules.carry_penalty))
            effects += (Adjust(Quantity.CARRY_PENALTY, 0, How.LOCK),)
        is_lost = ctx.numbers.get("had_ability") and not game.can_use(ctx.me, ctx.ability)
        is_over = is_lost or (game.actions and game.actions[-1].was_stopped)
        with game.meanwhile(ctx, effects):
            await Move(0 if is_over else left, optional=True, purpose="then_to").run(game, ctx)


ATTACK_ON_THE_WAY = steps(SetOff(), MakeAttack(AttackTerms(optional=True)), MoveOn())
STRIDING = grants(Key.MOVE_HINDERING, Key.MOVE_ELEVATED, Key.MOVE_OUTDOOR_BLOCKING)


def combat(ability_id: str, summary: Message, *effects: Effect, comes_with: tuple[str, ...] = ()) -> Ability:
    return replace(ability(ability_id, summary, *effects, kind="combat"), comes_with=comes_with)


_DUO = AttackTerms(aim=Aim.SINGLE)
_WEAKER = (Adjust(Value.DAMAGE, -1), Adjust(Value.DAMAGE, 1, How.MINIMUM))

COMBAT_ABILITIES = (
    combat("carry", say("Takes one adjacent friend along as it moves, at -2 speed.")),
    combat(
        "flight",
        say(
            "Moves over hindering, elevated and outdoor blocking terrain and through foes, carries, and "
            "falls unhurt."
        ),
        *STRIDING,
        *grants(Key.MOVE_THROUGH),
        comes_with=(Key.CARRY,),
    ),
    combat("swim", say("Water does not slow it."), *grants(Key.MOVE_WATER)),
    combat(
        "transporter",
        say("Carries. A move begun away from foes may pass by them, and make one attack on the way at -2."),
        Action(
            Cost.MOVE,
            Provided(Not(Exists(ADJACENT_FOES)), ATTACK_ON_THE_WAY),
            during=(
                *grants(Key.MOVES_PAST, Key.AUTOMATIC_BREAK_AWAY),
                during(Attacking(), Adjust(Value.ATTACK, -2)),
            ),
            answers_to=("move",),
        ),
        comes_with=(Key.CARRY,),
    ),
    combat(
        "duo",
        say("POWER: two attacks, each on one target; the second has -1 damage, at least 1."),
        Action(
            Cost.POWER,
            steps(
                MakeAttack(_DUO, "first_target"),
                Meanwhile(_WEAKER, MakeAttack(AttackTerms(aim=Aim.SINGLE, optional=True), "last_target")),
            ),
            answers_to=("duo_attack",),
        ),
    ),
    combat(
        "sharpshooter",
        say("May shoot adjacent foes, and foes do not block its lines of fire."),
        *grants(Key.TARGET_ADJACENT, Key.TARGET_FOES),
    ),
    combat("indomitable", say("Can use Willpower."), *grants("willpower")),
    combat(
        "giant",
        say("Is not knocked back, and reaches 2 squares in close."),
        Cant(Ban.KNOCKED_BACK),
        *grants("giant_reach:2"),
        comes_with=("giant_stride",),
    ),
    combat(
        "giant_stride",
        say("Strides over terrain, and carries while it has no token."),
        *STRIDING,
        during(Is(ME, HasTokens(0, 0)), *grants(Key.CARRY)),
    ),
    ability(
        "tiny",
        say("+1 defense against range attacks, and any larger friend may carry it."),
        during(Attacked(RANGE), Adjust(Value.DEFENSE, 1)),
        Adjust(Quantity.SIZE, STANDARD, How.MINIMUM),
        kind="keyphrase",
    ),
)
COLOSSAL = combat(
    "colossal",
    say("Is not knocked back, strides over terrain, and may shoot distant foes while adjacent to others."),
    Cant(Ban.KNOCKED_BACK),
    *STRIDING,
    *grants(Key.TARGET_DISTANT),
)
