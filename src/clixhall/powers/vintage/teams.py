"""Team abilities as the early rules list them."""

from functools import partial

from clixhall.effects.amounts import Count, Parameter, ValueOf
from clixhall.effects.combat import MakeAttack
from clixhall.effects.conditions import (
    Acting,
    Attacking,
    DamageIsFromAttack,
    Exists,
    InAttack,
    Is,
    RolledDoubles,
    both,
)
from clixhall.effects.flow import Choose, steps
from clixhall.effects.motion import Move
from clixhall.effects.selectors import (
    ADJACENT_FRIENDS,
    ATTACKER,
    CHOSEN,
    FRIENDLY,
    ME,
    OPPOSING,
    OTHER,
    TARGET,
    Adjacent,
    CanUse,
    InSight,
    all_of,
)
from clixhall.effects.verbs import Apply, Deal, GiveToken, Heal
from clixhall.engine.abilities import Ability
from clixhall.engine.actions import token_refusal
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.game import Game
from clixhall.engine.geometry import are_adjacent
from clixhall.engine.hooks import Action, Adjust, Cant, Grant, When
from clixhall.engine.nodes import Changes, Condition, Context, Effect, Limit, Selector, Verb
from clixhall.engine.terms import Ban, Cost, DamageKind, How, Key, Moment, Quantity
from clixhall.engine.tokens import give_token
from clixhall.engine.values import actions_left
from clixhall.language import say
from clixhall.model.cards import Value
from clixhall.model.events import ActionSpent
from clixhall.model.state import Ending, Figure
from clixhall.powers.making import CLOSE, RANGE, during, grants
from clixhall.powers.speed import PHASING
from clixhall.powers.team_verbs import CopyTeamAbility, NameEnemy, copied_by
from clixhall.powers.teams import AFTER, SUICIDE_SQUAD, adjacent_teammates, keep_away, teammates, teams
from clixhall.powers.vintage.core import NO_PUSHING_DAMAGE
from clixhall.powers.vintage.damage import TEN_SQUARES, turning_away
from clixhall.powers.vintage.defense import Unmodified

WILD_CARDS = "minions_of_doom spider_man legion_of_super_heroes calculator bprd freedom_phalanx"
UNCOPYABLE = ("crime_syndicate", "outsiders", "power_cosmic", "quintessence", *WILD_CARDS.split())


def _is_paying(game: Game, figure: Figure | None = None) -> bool:
    """Whether a costed action is under way, whose token and count are still to come."""
    outermost = game.actions[0] if game.actions else None
    if outermost is None or outermost.cost is Cost.FREE or outermost.is_nested:
        return False
    return figure is None or outermost.figure == figure.id


class CanSpareToken(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.tokens + _is_paying(game, figure) < 2


class CanSpareAction(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        me = game.figure(ctx.me)
        is_free = me.force == game.state.active and not _is_paying(game, me) and not token_refusal(game, me)
        return is_free and actions_left(game) > _is_paying(game)


class SpendAction(Verb):
    async def run(self, game: Game, ctx: Context) -> None:
        game.emit(ActionSpent(ctx.me))
        await give_token(game, ctx.me)


class Mobbed(Selector):
    """Adjacent to `me` and to a teammate that has attacked it this turn."""

    team: str

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        mob = (each for each in teammates(self.team).select(game, ctx) if are_adjacent(game, each, figure))
        is_begun = any(game.state.times_this_turn(each.id, f"attacked:{figure.id}") for each in mob)
        return is_begun and are_adjacent(game, game.figure(ctx.me), figure)


class Outranked(Selector):
    """Cheaper than `me`; on equal points, later in the force."""

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        me, order = game.figure(ctx.me), list(game.state.figures)
        return (figure.points, -order.index(figure.id)) < (me.points, -order.index(me.id))


class HasOtherTeamToCopy(Condition):
    copy: CopyTeamAbility

    def holds(self, game: Game, ctx: Context) -> bool:
        keys = (option.key for option in self.copy.options(game, ctx))
        return any(key not in copied_by(game, ctx.me) and not game.can_use(ctx.me, key) for key in keys)


def wild_cards(ids: str, uncopyable: tuple[str, ...]) -> tuple[Ability, ...]:
    copy = CopyTeamAbility(uncopyable, needs_holder=True)
    effects = (
        Action(Cost.FREE, copy, limit=Limit(10)),
        When(Moment.ACTION_BEGINS, copy, OPPOSING, HasOtherTeamToCopy(copy), optional=True),
    )
    summary = say(
        "Wild card: uses a team ability that a friend on the map possesses, and may switch before any action."
    )
    return tuple(teams(ids, summary, effects))


def _mob(team: str) -> tuple[Effect, ...]:
    attack = MakeAttack(AttackTerms(aim=Aim.SINGLE, only=Mobbed(team)))
    return (Action(Cost.CLOSE, attack, during=grants(Key.AUTONOMOUS), answers_to=("close", "range")),)


def _name_enemy_for_all(team: str) -> tuple[Effect, ...]:
    naming = NameEnemy(Value.ATTACK, who=all_of(FRIENDLY, CanUse(team)))
    return (Action(Cost.FREE, naming, limit=Limit(per="game", for_side=True)),)


def _borrowing(value: Value, when: Condition, team: str) -> tuple[Effect, ...]:
    lenders = adjacent_teammates(team)
    return (during(both(when, Exists(lenders)), Adjust(value, Unmodified(value, lenders), How.OFFER)),)


def _for_the_attack(value: Value) -> Verb:
    return Apply(ATTACKER, (Adjust(value, 1),), Ending.ATTACK)


_BLANK = Apply(CHOSEN, (during(Exists(OTHER), Cant(Ban.MODIFIED)),), Ending.NEXT_TURN)

VINTAGE_TEAMS = (
    *teams(
        "avengers justice_league brotherhood_of_mutants top_cow",
        say("Its MOVE actions do not count against the action total."),
        (during(Acting((Cost.MOVE,)), *grants(Key.AUTONOMOUS)),),
    ),
    *teams("batman_ally kabuki", say("Can use Stealth."), grants("stealth")),
    *teams(
        "batman_enemy sinister_syndicate",
        say("When attacking, may use an adjacent teammate's unmodified attack."),
        partial(_borrowing, Value.ATTACK, Attacking()),
    ),
    *teams(
        "defenders justice_society",
        say("When attacked, may use an adjacent teammate's unmodified defense."),
        partial(_borrowing, Value.DEFENSE, InAttack()),
    ),
    *teams(
        "crime_syndicate",
        say("Can use Probability Control, at the price of an action token on a friend."),
        (
            Grant(
                "probability_control",
                Changes(payment=steps(Choose(all_of(FRIENDLY, CanSpareToken())), GiveToken(CHOSEN))),
            ),
        ),
    ),
    *teams(
        "crusade",
        say("A hit with doubles knocks back by its damage value."),
        (during(RolledDoubles(), Adjust(Quantity.KNOCK_BACK_SQUARES, ValueOf(Value.DAMAGE), How.REPLACE)),),
    ),
    *teams(
        "fantastic_four",
        say("May heal 1 when a teammate is KO'd."),
        lambda team: (When(Moment.IS_KO, Heal(ME, 1), teammates(team), timing=AFTER, optional=True),),
    ),
    *teams(
        "green_lantern_corps",
        say("If it can carry, it carries up to 8."),
        (during(Is(ME, CanUse(Key.CARRY)), *grants("passenger:8")),),
    ),
    *teams(
        "hydra police",
        say(
            "May give +1 attack to an adjacent friend's range attack, if it has a line of fire to the target."
        ),
        (
            When(
                Moment.ATTACKS,
                _for_the_attack(Value.ATTACK),
                ADJACENT_FRIENDS,
                both(InAttack(RANGE), Is(TARGET, InSight())),
                optional=True,
            ),
        ),
    ),
    *teams(
        "injustice_league", say("Teammates adjacent to one foe may all attack it for a single action."), _mob
    ),
    *teams(
        "kingdom_come hypertime",
        say("A foe that would move up next to it rolls a d6, and on 1-2 cannot this turn."),
        keep_away,
    ),
    *teams(
        "masters_of_evil",
        say("May act with two action tokens, for 1 unavoidable damage."),
        grants("colossal_stamina"),
    ),
    *teams(
        "morlocks",
        say("+1 attack in close for each friend adjacent to both it and the target."),
        (during(Attacking(CLOSE), Adjust(Value.ATTACK, Count(all_of(ADJACENT_FRIENDS, Adjacent(TARGET))))),),
    ),
    *teams(
        "mystics crossgen arachnos",
        say("When an attack damages it, the attacker at once takes 1 damage that cannot be reduced."),
        (
            When(
                Moment.TAKES_DAMAGE,
                Deal(ATTACKER, Parameter("damage", 1), DamageKind.UNAVOIDABLE),
                only_if=DamageIsFromAttack(),
            ),
        ),
    ),
    *teams(
        "outsiders",
        say(
            "As your turn begins, one member may stop abilities from modifying a figure's values until "
            "your next turn."
        ),
        (
            When(
                Moment.TURN_BEGINS,
                steps(Choose(TEN_SQUARES, targets=True), _BLANK),
                optional=True,
                limit=Limit(for_side=True),
            ),
        ),
    ),
    *teams(
        "power_cosmic quintessence",
        say("Takes no pushing damage, and its powers cannot be countered."),
        (NO_PUSHING_DAMAGE, *grants("may:ignore_countering")),
    ),
    *teams(
        "serpent_society",
        say("POWER: move, ignoring figures and all terrain."),
        (Action(Cost.POWER, Move(), during=PHASING),),
    ),
    *teams(
        "shield",
        say("May take a POWER action to give +1 damage to an adjacent friend's range attack."),
        (
            When(
                Moment.ATTACKS,
                steps(SpendAction(), _for_the_attack(Value.DAMAGE)),
                ADJACENT_FRIENDS,
                both(InAttack(RANGE), CanSpareAction()),
                optional=True,
            ),
        ),
    ),
    *teams("skrulls danger_girl", say("Shape Change on a 6."), (turning_away(6),)),
    *teams(
        "suicide_squad",
        say("When an adjacent friend is KO'd, it heals a d6 less 2, at least 1."),
        SUICIDE_SQUAD,
    ),
    *teams(
        "superman_ally ultimates",
        say("Ignores hindering terrain, for movement and for lines of fire."),
        grants(Key.MOVE_HINDERING, Key.TARGET_HINDERING),
    ),
    *teams(
        "superman_enemy",
        say("Of two adjacent teammates, the dearer can use Outwit."),
        lambda team: (during(Exists(all_of(adjacent_teammates(team), Outranked())), *grants("outwit")),),
    ),
    *teams(
        "ultimate_x_men",
        say("Once a game, FREE: name a foe or a team ability, for +1 attack against it."),
        (Action(Cost.FREE, NameEnemy(Value.ATTACK), limit=Limit(per="game")),),
    ),
    *teams(
        "2000_ad",
        say("Once a game, FREE: name a foe or a team ability. All members have +1 attack against it."),
        _name_enemy_for_all,
    ),
    *teams(
        "x_men titans",
        say("POWER: take 1 unavoidable damage to heal an adjacent teammate 1."),
        lambda team: (
            Action(
                Cost.POWER,
                steps(Choose(adjacent_teammates(team)), Deal(ME, 1, DamageKind.UNAVOIDABLE), Heal(CHOSEN, 1)),
            ),
        ),
    ),
)
