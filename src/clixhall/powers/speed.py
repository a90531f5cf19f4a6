"""Speed powers (2021 powers card, Speed)."""

from contextlib import suppress

from clixhall.effects.amounts import Number, Parameter, Sum, Times, ValueOf
from clixhall.effects.combat import FollowUp, MakeAttack
from clixhall.effects.conditions import Is, Not, YourTurn, both
from clixhall.effects.flow import Choose, steps
from clixhall.effects.motion import KnockBack, Move
from clixhall.effects.selectors import (
    ADJACENT,
    CHOSEN,
    HELD_FOES,
    HIT,
    OPPOSING,
    OTHER,
    AnyOf,
    CanUse,
    Except,
    InRange,
    all_of,
)
from clixhall.engine.abilities import Ability
from clixhall.engine.aiming import AttackTerms, attack_obstacle
from clixhall.engine.asking import choose_option
from clixhall.engine.decisions import Option
from clixhall.engine.frames import ActionEnds
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, Adjust, Cant, Deny, Others
from clixhall.engine.nodes import Context, Verb
from clixhall.engine.terms import Ban, Cost, How, Key, Quantity
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.events import ForceChanged
from clixhall.model.state import Figure
from clixhall.powers.keyphrases import LEAPING
from clixhall.powers.making import CLOSE, RANGE, ability, during, grants, halve

FIRST_BLOW = MakeAttack(AttackTerms((CLOSE,)), "first_target")
SECOND_BLOW = MakeAttack(AttackTerms((CLOSE,), optional=True), "last_target")
FLURRY = ability(
    "flurry", say("CLOSE: up to two close attacks."), Action(Cost.CLOSE, steps(FIRST_BLOW, SECOND_BLOW))
)

LEAP_CLIMB = ability("leap_climb", say("Moves over elevation, outdoor blocking terrain and foes."), *LEAPING)

PHASING = grants(Key.MOVE_ELEVATED, Key.MOVE_BLOCKING, Key.MOVE_CHARACTERS, Key.MOVE_HINDERING)


def phasing_teleport(cost: Cost) -> Ability:
    summary = say("A move that passes through terrain and figures, with no break away roll.")
    return ability("phasing_teleport", summary, Action(cost, Move(), during=PHASING))


EARTHBOUND = ability(
    "earthbound_neutralized",
    say("Cannot use Improved Movement or Improved Targeting."),
    Deny("kind:movement"),
    Deny("kind:targeting"),
)


class MoveIfAble(Move):
    """A figure that cannot move still has the rest of the power, where it stands."""

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return None


RUSH = Action(Cost.POWER, steps(MoveIfAble(), FollowUp((Cost.CLOSE,))), during=(halve(Value.SPEED),))
CHARGE = ability("charge", say("POWER: move at half speed, then take a CLOSE action at no cost."), RUSH)

RUNNING_SHOT = ability(
    "running_shot",
    say("POWER: move at half speed, then take a RANGE action at no cost."),
    Action(Cost.POWER, steps(MoveIfAble(), FollowUp((Cost.RANGE,))), during=(halve(Value.SPEED),)),
)


class TakeControl(Verb):
    """Each figure hit joins the attacker's force while `verb` runs for it, and then goes back."""

    verb: Verb
    at_once: bool = False
    """They all join before the first acts, and not each as its turn comes."""

    async def run(self, game: Game, ctx: Context) -> None:
        victims, force = HIT.select(game, ctx), game.figure(ctx.me).force
        for group in [victims] if self.at_once else [[victim] for victim in victims]:
            joined = [victim for victim in group if game.figure(victim.id).is_on_map]
            for victim in joined:
                game.emit(ForceChanged(victim.id, force))
            for victim in joined:
                await self._act_and_go_back(game, victim)

    async def _act_and_go_back(self, game: Game, victim: Figure) -> None:
        """`victim` is the figure as it was before it changed sides."""
        if game.figure(victim.id).is_on_map:
            with game.attacking(None):
                await self.verb.run(game, Context(victim.id, victim.id, ("close",), "controlled"))
        game.emit(ForceChanged(victim.id, victim.force))


class MoveAndAttack(Verb):
    """Move at half speed and make an attack, either or both, in either order."""

    async def run(self, game: Game, ctx: Context) -> None:
        strike = MakeAttack(AttackTerms(optional=True))
        left: dict[str, Verb] = {"move": Move(optional=True), "attack": strike}
        labels = {"move": say("Move"), "attack": say("Attack")}
        with game.meanwhile(ctx, (Adjust(Value.SPEED, how=How.HALVE),)):
            while left and game.figure(ctx.me).is_on_map:
                can_strike = attack_obstacle(game, ctx, strike.terms) is None
                options = [Option(key, labels[key], ctx.me) for key in left if key == "move" or can_strike]
                prompt = say("{name} is under your control.", name=game.figure(ctx.me).name)
                if not (chosen := await choose_option(game, ctx, "control", prompt, options, optional=True)):
                    return
                with suppress(ActionEnds):
                    await left.pop(chosen).run(game, ctx)


def mind_control(minimum_range: int) -> Ability:
    def action(cost: Cost, terms: AttackTerms) -> Action:
        return Action(cost, MakeAttack(terms), during=(Adjust(Value.RANGE, minimum_range, How.MINIMUM),))

    control = TakeControl(MoveAndAttack(), at_once=True)
    return ability(
        "mind_control",
        say(
            "CLOSE or RANGE, with a range of at least {range}: an attack for no damage. You may then move "
            "each "
            "figure hit at half speed and attack with it.",
            range=minimum_range,
        ),
        action(Cost.CLOSE, AttackTerms((CLOSE,), instead=control, deals_damage=False)),
        action(Cost.RANGE, AttackTerms((RANGE,), instead=control, deals_damage=False)),
    )


_SLIPPERY = AnyOf(tuple(map(CanUse, ("phasing_teleport", "plasticity", "leap_climb", "hypersonic_speed"))))
PLASTICITY = ability(
    "plasticity",
    say("Breaks away on 2-6. Most adjacent foes break away only on a 6."),
    Adjust(Quantity.BREAK_AWAY_NEEDS, 2, How.MAXIMUM),
    Others(all_of(HELD_FOES, Except(_SLIPPERY)), (Adjust(Quantity.BREAK_AWAY_NEEDS, 6, How.REPLACE),)),
)


def force_blast(minimum_range: int) -> Ability:
    push = steps(
        Choose(all_of(OPPOSING, InRange(minimum_range)), targets=True),
        KnockBack(CHOSEN, Parameter("squares", 3)),
    )
    summary = say(
        "Its attacks have Knockback. POWER, with a range of at least {range}: knock a foe back 3 squares.",
        range=minimum_range,
    )
    return ability("force_blast", summary, *grants(Key.KNOCKBACK), Action(Cost.POWER, push))


SIDESTEP = ability(
    "sidestep", say("FREE: move up to 2 squares."), Action(Cost.FREE, Move(Parameter("squares", 2)))
)

HIT_AND_RUN = steps(
    MoveIfAble(),
    MakeAttack(AttackTerms(optional=True)),
    Move(Sum((ValueOf(Value.SPEED), Times(-1, Number("squares")))), optional=True, purpose="then_to"),
)
HYPERSONIC_SPEED = ability(
    "hypersonic_speed",
    say(
        "POWER: move, attack at half range, then move with the speed that is left. It passes foes and "
        "carries nobody."
    ),
    Action(Cost.POWER, HIT_AND_RUN, during=(halve(Value.RANGE), *grants("passenger:0", Key.MOVE_THROUGH))),
)

STEALTH = ability(
    "stealth",
    say("On other players' turns, a hindered line of fire to it is blocked, unless drawn from next to it."),
    during(both(Not(YourTurn()), Not(Is(OTHER, ADJACENT))), Cant(Ban.SEEN_WHEN_HINDERED)),
)
