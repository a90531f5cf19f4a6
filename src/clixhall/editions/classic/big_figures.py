"""The big figures. Their rules are keyphrases, so they attach to any dial of the right base."""

from clixhall.board.movement import obstacles_crossed
from clixhall.board.squares import Edge, Square
from clixhall.effects.amounts import Number
from clixhall.effects.conditions import AtLeast, Every, Is, Not, WordIs, both
from clixhall.effects.selectors import ME, OPPOSING, OTHER, SOURCE, AnyOf, CanUse
from clixhall.engine.abilities import Ability
from clixhall.engine.actions import follow_up
from clixhall.engine.destroying import destroy
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, Adjust, Cant, Deny, Grant, Others, When
from clixhall.engine.nodes import Amount, Condition, Context, Effect, Limit, Verb
from clixhall.engine.objects import add_debris, destroy_piece
from clixhall.engine.terms import Ban, Cost, How, Key, Moment, Quantity, Timing, safeguard
from clixhall.language import Message, say
from clixhall.model.cards import COLOSSAL, Value
from clixhall.model.state import Figure
from clixhall.powers.basics import basic
from clixhall.powers.keyphrases import keyphrase
from clixhall.powers.making import ALWAYS_PROTECTED, during, grants
from clixhall.powers.vintage.core import NO_PUSHING_DAMAGE, PUSH

POINTS_A_DIAL = 600


def is_big(figure: Figure) -> bool:
    return figure.card.size == COLOSSAL


def is_cosmic(figure: Figure) -> bool:
    return "galactus" in figure.card.keyphrases or "spectre" in figure.card.keyphrases


def is_boss(game: Game, figure: Figure) -> bool:
    """Whether a scenario runs it, in no player's force."""
    return is_big(figure) and figure.owner >= len(game.state.setup.forces)


class Trample(Verb):
    """Objects that the base passes over become rubble; for Galactus, so does indoor blocking terrain."""

    async def run(self, game: Game, ctx: Context) -> None:
        me, board = game.figure(ctx.me), game.state.board
        path = game.actions[-1].path if game.actions and game.actions[-1].figure == me.id else []
        swept = me.mask
        for corner in (at - path[-1] + me.at for at in path):
            swept |= me.card.base.at(Square(corner)) if corner >= 0 else 0
        for piece in list(game.state.pieces.values()):
            if piece.is_object and piece.at is not None and swept >> piece.at & 1:
                destroy_piece(game, piece)
                add_debris(game, piece.at)
        for obstacle in obstacles_crossed(board, path) if "galactus" in me.card.keyphrases else ():
            if board.indoor & (obstacle.mask if isinstance(obstacle, Edge) else 1 << obstacle):
                await destroy(game, obstacle, me.id)


class SeveralActions(Verb):
    count: int
    costs: tuple[Cost, ...]

    async def run(self, game: Game, ctx: Context) -> None:
        for place in range(self.count):
            if not game.figure(ctx.me).is_on_map or not await follow_up(
                game, ctx.me, self.costs, ("capture",), place
            ):
                return


class DialsAtStart(Amount):
    def value(self, game: Game, ctx: Context) -> int:
        me = game.figure(ctx.me)
        return max(1, min(len(me.card.dials), me.points // POINTS_A_DIAL))


class BeganWithDials(Condition):
    count: int

    def holds(self, game: Game, ctx: Context) -> bool:
        return DialsAtStart().value(game, ctx) == self.count and not is_boss(game, game.figure(ctx.me))


def _rules(ability_id: str, summary: Message, *effects: Effect) -> Ability:
    return keyphrase(ability_id, summary, *effects, protected=ALWAYS_PROTECTED)


def _safeguards(*powers: str) -> tuple[Effect, ...]:
    return grants(*map(safeguard, powers))


_MACHINE = Is(ME, AnyOf((CanUse("sentinel"), CanUse("sinestro"))))
_MULTIATTACK = (
    Adjust(Quantity.BOLTS, 1, How.MAXIMUM),
    during(_MACHINE, Adjust(Value.DAMAGE, -1)),
    during(Not(_MACHINE), Adjust(Quantity.DAMAGE_DEALT, -1), Adjust(Quantity.DAMAGE_DEALT, 1, How.MINIMUM)),
)
_IN_A_FORCE = Not(Is(ME, CanUse("may:be_a_boss")))
_COSMIC = (
    NO_PUSHING_DAMAGE,
    *grants(Key.UNEVEN_GROUND),
    during(_IN_A_FORCE, Others(OPPOSING, (during(Every(OTHER, SOURCE), *grants(Key.AUTOMATIC_BREAK_AWAY)),))),
    Adjust("energy_explosion:damage", DialsAtStart(), How.REPLACE),
    Adjust("pulse_wave:damage", DialsAtStart(), How.REPLACE),
)

ABILITIES = (
    _rules("colossal", say("Follows the rules for big figures."), *grants("big_figure")),
    _rules(
        "big_figure",
        say(
            "Flies, needs no break away, fights at every level, shoots while engaged, and may push turn "
            "after "
            "turn. It is never knocked back, carried or captured, and ignores ten powers."
        ),
        *grants(Key.MOVE_HINDERING, Key.MOVE_ELEVATED, Key.MOVE_CHARACTERS, Key.TARGET_ADJACENT, Key.STAMINA),
        *grants(Key.MOVE_OUTDOOR_BLOCKING),
        during(
            both(_IN_A_FORCE, Not(Is(ME, CanUse("spectre")))),
            *_safeguards("steal_energy"),
            *grants(Key.LONG_STRIDE),
        ),
        during(_IN_A_FORCE, *grants("may:ignore_exploit_weakness", "may:ignore_penetrating_psychic_blast")),
        *_safeguards(
            "force_blast", "incapacitate", "mind_control", "plasticity", "poison", "shape_change", "support"
        ),
        Cant(Ban.KNOCKED_BACK),
        Cant(Ban.CARRIED),
        When(Moment.ACTS_ON_TWO_TOKENS, PUSH, timing=Timing.IMMEDIATELY_AFTER),
        When(Moment.MOVED, Trample()),
    ),
    _rules(
        "multiattack",
        say("POWER: two POWER, CLOSE or RANGE actions at no cost, each for 1 less damage."),
        Action(Cost.POWER, SeveralActions(2, (Cost.POWER, Cost.CLOSE, Cost.RANGE)), during=_MULTIATTACK),
    ),
    _rules(
        "sentinel",
        say("Multiattack and Capture. Archenemy of the Morlocks, the X-Men and the Brotherhood."),
        *grants("multiattack", "capture"),
    ),
    _rules(
        "sinestro",
        say("Multiattack and Capture. Archenemy of the Green Lantern Corps."),
        *grants("multiattack", "capture"),
    ),
    _rules(
        "galactus",
        say(
            "Has the Power Cosmic and Cosmic Multiattack, moves through all terrain, and spends its dials "
            "in turn."
        ),
        *_COSMIC,
        *grants("power_cosmic", Key.MOVE_BLOCKING, "cosmic_multiattack"),
        *_safeguards("kingdom_come", "hypertime"),
    ),
    _rules(
        "cosmic_multiattack",
        say("POWER, once a turn: three actions of any kind at no cost."),
        Action(Cost.POWER, SeveralActions(3, (Cost.POWER, Cost.CLOSE, Cost.RANGE, Cost.MOVE)), limit=Limit()),
    ),
    _rules(
        "spectre",
        say(
            "Has Multiattack and a team ability by its level, ignores Mystics and Mastermind, and spends "
            "its dials in turn."
        ),
        *_COSMIC,
        *grants("multiattack", "may:ignore_exploit_weakness", "may:ignore_penetrating_psychic_blast"),
        *_safeguards("mystics", "crossgen", "arachnos", "mastermind"),
        Deny("earthbound_neutralized"),
        during(Not(Is(ME, CanUse("leap_climb"))), Deny(Key.MOVE_OUTDOOR_BLOCKING)),
        during(
            both(_IN_A_FORCE, WordIs("ability", ("perplex",)), AtLeast(Number("amount"), 1)),
            Cant(Ban.MODIFIED),
        ),
        during(BeganWithDials(1), Grant("mystics", is_possessed=True)),  # the only one that can be copied
        during(BeganWithDials(2), *grants("justice_society")),
        during(BeganWithDials(3), *grants("quintessence")),
    ),
    basic("scenario", say("A rule of the scenario being played.")),
)
