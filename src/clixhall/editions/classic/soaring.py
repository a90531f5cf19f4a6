"""Soaring. A flier hovers at the level of its square, or soars above everything."""

from clixhall.effects.amounts import Number, Sum, ValueOf
from clixhall.effects.conditions import AtLeast, InAttack, Is, Not, both
from clixhall.effects.flow import If, Provided, steps
from clixhall.effects.motion import Move
from clixhall.effects.selectors import ME, OTHER, AnyOf, CanUse, Except
from clixhall.effects.verbs import ChangeCounter
from clixhall.engine.damage import SelfInflicted
from clixhall.engine.game import Game
from clixhall.engine.geometry import gap
from clixhall.engine.hooks import Action, Cant, Deny, When
from clixhall.engine.nodes import Context, Selector
from clixhall.engine.terms import AttackKind, Ban, Cost, DamageKind, Key, Moment
from clixhall.engine.values import halved, value_of
from clixhall.language import say
from clixhall.model.cards import Value
from clixhall.model.state import Figure
from clixhall.powers.basics import basic
from clixhall.powers.making import during, grants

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


_ALOFT = AnyOf((Soars(), CanUse("big_figure")))
_MAY_SOAR = Is(ME, CanUse("may:soar"))
_DESCEND = ChangeCounter(ME, SOARING, -1)
_IS_GROUNDED = Is(ME, CanUse("earthbound_neutralized"))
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
            Cant(Ban.USING_OBJECTS),
            during(both(InAttack(), Is(OTHER, Except(_ALOFT))), Cant(Ban.TARGETING)),
            during(
                both(InAttack(), Is(OTHER, Except(_ALOFT)), Is(OTHER, CannotReachTheSky())),
                Cant(Ban.TARGETED),
            ),
            When(Moment.MOVED, _DESCEND, only_if=Is(ME, Indoors())),
            When(Moment.MOVED, _DESCEND, only_if=AtLeast(Number("spare"), 1), optional=True),
            When(
                Moment.CLICK_REVEALED, steps(_DESCEND, SelfInflicted(DamageKind.NORMAL)), only_if=_IS_GROUNDED
            ),
            When(Moment.USES, _DESCEND, Except(ME), Not(_MAY_SOAR)),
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
