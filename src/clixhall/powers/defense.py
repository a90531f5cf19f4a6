"""Defense powers (2021 powers card, Defense)."""

from clixhall.effects.amounts import ROLL, Half, ValueOf
from clixhall.effects.combat import Evade, PassHit
from clixhall.effects.conditions import AttackDealsDamage, Attacked, Is, both
from clixhall.effects.flow import Choose, OnSuccess, RollDice, steps
from clixhall.effects.motion import LayMarkers
from clixhall.effects.selectors import (
    ADJACENT,
    ADJACENT_FRIENDS,
    ANOTHER,
    ATTACKER,
    CHOSEN,
    FRIENDLY,
    ME,
    OPPOSING,
    SOURCE,
    AnyOf,
    Cheaper,
    InRange,
    SharesKeyword,
    all_of,
)
from clixhall.effects.verbs import Heal, RemoveToken
from clixhall.engine.abilities import Ability
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, Adjust, Others, Reducer, When
from clixhall.engine.nodes import Context, Selector, other
from clixhall.engine.terms import Ban, Cost, How, Moment
from clixhall.language import say
from clixhall.model.cards import Value
from clixhall.model.state import Figure
from clixhall.powers.making import CLOSE, RANGE, Permitted, WithinItsLimit, ability, during

SUPER_SENSES = ability(
    "super_senses", say("Evades a hit on 5-6."), When(Moment.EVADING, OnSuccess(5, Evade()))
)

TOUGHNESS = ability("toughness", say("Reduces damage by 1."), Reducer(1))
INVULNERABILITY = ability("invulnerability", say("Reduces damage by 2."), Reducer(2))
INVINCIBLE = ability(
    "invincible", say("Reduces damage by 2, even if it is penetrating."), Reducer(2, penetrating=True)
)
IMPERVIOUS = ability(
    "impervious", say("Reduces damage by 2, and an attack's damage to 0 on 5-6."), Reducer(2, all_on=5)
)

DEFENDED = all_of(ADJACENT_FRIENDS, WithinItsLimit())
DEFEND = ability(
    "defend",
    say("Adjacent friends may use its printed defense in place of their own."),
    Others(DEFENDED, (Adjust(Value.DEFENSE, ValueOf(Value.DEFENSE, SOURCE, is_printed=True), How.OFFER),)),
)

AGAINST_CLOSE = during(Attacked(CLOSE), Adjust(Value.DEFENSE, 2))
COMBAT_REFLEXES = ability("combat_reflexes", say("+2 defense against close attacks."), AGAINST_CLOSE)
ENERGY_SHIELD = ability(
    "energy_shield_deflection",
    say("+2 defense against range attacks."),
    during(Attacked(RANGE), Adjust(Value.DEFENSE, 2)),
)


def barrier(minimum_range: int) -> Ability:
    summary = say(
        "POWER, with a range of at least {range}: lay up to 4 blocking markers until your next turn.",
        range=minimum_range,
    )
    return ability("barrier", summary, Action(Cost.POWER, LayMarkers("blocking", 4, InRange(minimum_range))))


def underlings(permission: str) -> Selector:
    """Adjacent friends that cost less or share a keyword, and those whom card text counts as such."""
    near = AnyOf((ADJACENT, Permitted(f"may:{permission}_afar")))
    return all_of(
        FRIENDLY, ANOTHER, near, AnyOf((Cheaper(), SharesKeyword(), Permitted(f"may:{permission}")))
    )


class CanTakeTheHit(Selector):
    even_if_hit: bool = False

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        is_hit = game.attack is not None and figure.id in game.attack.hit
        return (self.even_if_hit or not is_hit) and not game.cant(
            figure.id, Ban.TAKING_ANOTHERS_HIT, other(ctx.me)
        )


MASTERMIND = ability(
    "mastermind",
    say("May pass an opposing hit to an adjacent friend that costs less or shares a keyword."),
    When(
        Moment.WOULD_BE_HIT,
        steps(
            Choose(all_of(underlings("mastermind"), CanTakeTheHit()), optional=True, purpose="use"),
            PassHit(CHOSEN),
        ),
        only_if=both(Is(ATTACKER, OPPOSING), AttackDealsDamage()),
    ),
)

WILLPOWER = ability(
    "willpower",
    say("At the beginning of your turn, it sheds an action token on 5-6."),
    When(Moment.TURN_BEGINS, OnSuccess(5, RemoveToken(ME))),
)

REGENERATION = ability(
    "regeneration",
    say("POWER: heal half a d6, rounded up."),
    Action(Cost.POWER, steps(RollDice(), Heal(ME, Half(ROLL)))),
)
