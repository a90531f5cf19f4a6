"""Soaring. A flier hovers at the level of its square, or soars above everything."""

from clixhall.effects.amounts import Number, Sum, ValueOf
from clixhall.effects.conditions import AtLeast, InAttack, Is, Not, Or, Using, both
from clixhall.effects.flow import If, Provided, steps
from clixhall.effects.motion import Move
from clixhall.effects.selectors import ME, OTHER, AnyOf, CanUse, Except
from clixhall.effects.verbs import ChangeCounter
from clixhall.engine.damage import SelfInflicted
from clixhall.engine.frames import PendingMove
from clixhall.engine.game import Game
from clixhall.engine.geometry import adjacent_foes, gap
from clixhall.engine.hooks import Action, Cant, Deny, When
from clixhall.engine.nodes import About, Context, Selector, other
from clixhall.engine.terms import AttackKind, Ban, Cost, DamageKind, Key, Moment
from clixhall.engine.values import halved, value_of
from clixhall.engine.windows import announce
from clixhall.language import say
from clixhall.model.cards import Value
from clixhall.model.events import CounterSet
from clixhall.model.state import Figure
from clixhall.powers.basics import basic
from clixhall.powers.making import during, grants
from clixhall.powers.vintage.team_verbs import LANDING

SOARING = "soaring"
"""The counter that a soaring figure has."""


def is_soaring(game: Game, figure: Figure) -> bool:
    return bool(game.state.counters) and bool(game.state.counter(figure.id, SOARING))


class Soars(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return is_soaring(game, figure)


class Indoors(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return bool(figure.mask & game.state.board.indoor)


class CannotReachTheSky(Selector):
    """Attackers from below shoot at half range, and strike only with Leap/Climb."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        if ctx.attack and ctx.attack.kind is AttackKind.RANGE:
            return gap(figure, game.figure(ctx.me)) > halved(value_of(game, figure, Value.RANGE))
        return not game.can_use(figure.id, Key.CLOSE_ACROSS_LEVELS)


class ComeDown(ChangeCounter):
    """Coming down by choice is an approach, which those below may bar."""

    async def run(self, game: Game, ctx: Context) -> None:
        me = game.figure(ctx.me)
        outer, game.move = game.move, PendingMove(me.id, me.mask)
        await announce(game, Moment.WOULD_MOVE, me.id, about=About(words={"move": LANDING}))
        game.move = outer
        with game.imagining(CounterSet(me.id, SOARING, 0, -1)):
            below = adjacent_foes(game, game.figure(me.id))
        if not any(game.cant(me.id, Ban.APPROACHING, other(foe.id)) for foe in below):
            await super().run(game, ctx)


_IS_DESTROYING = Or(tuple(map(Using, ("close_destroy", "range_destroy", "cut_through"))))
_ALOFT = AnyOf((Soars(), CanUse("big_figure")))
_MAY_SOAR = Is(ME, CanUse("may:soar"))
_DESCEND = ChangeCounter(ME, SOARING, -1)
_IS_GROUNDED = Is(ME, CanUse("earthbound_neutralized"))
_LEAPS_DOWN = both(InAttack(AttackKind.CLOSE), Is(ME, CanUse(Key.CLOSE_ACROSS_LEVELS)))
_FALL = steps(_DESCEND, If(_IS_GROUNDED, SelfInflicted(DamageKind.NORMAL)))
_RISE = steps(
    Move(Sum((ValueOf(Value.SPEED), -1))), If(Not(Is(ME, Indoors())), ChangeCounter(ME, SOARING, 1))
)

ABILITIES = (
    basic(
        "soaring",
        say(
            "A soaring flier is adjacent only to other soarers, and fights only them and big figures. Others "
            "shoot at it with half their range. It may come down at the end of a move, for 1 speed."
        ),
        during(Is(ME, CanUse("flight")), *grants("may:soar")),
        during(
            Is(ME, Soars()),
            *grants(Key.AIRBORNE),
            Deny("barrier"),
            Deny("smoke_cloud"),
            Cant(Ban.CARRYING),
            during(Not(Using("range_object")), Cant(Ban.USING_OBJECTS)),
            during(_IS_DESTROYING, Cant(Ban.ATTACKING)),
            during(both(InAttack(), Is(OTHER, Except(_ALOFT)), Not(_LEAPS_DOWN)), Cant(Ban.TARGETING)),
            during(
                both(InAttack(), Is(OTHER, Except(_ALOFT)), Is(OTHER, CannotReachTheSky())),
                Cant(Ban.TARGETED),
            ),
            When(Moment.MOVED, _DESCEND, only_if=Is(ME, Indoors())),
            When(Moment.MOVED, ComeDown(ME, SOARING, -1), only_if=AtLeast(Number("spare"), 1), optional=True),
            When(Moment.CLICK_REVEALED, _FALL, only_if=_IS_GROUNDED),
            When(Moment.USES, _FALL, Except(ME), Not(_MAY_SOAR)),
        ),
    ),
    basic(
        "soar",
        say("MOVE: rise above everything, for 1 speed. A flier cannot soar indoors."),
        during(
            both(_MAY_SOAR, Is(ME, Except(_ALOFT))),
            Action(Cost.MOVE, Provided(Not(Is(ME, Indoors())), _RISE), during=(Cant(Ban.CARRYING),)),
        ),
    ),
)
