"""Team abilities as the early rules list them."""

from functools import partial

from clixhall.effects.amounts import Count, Parameter, ValueOf
from clixhall.effects.combat import MakeAttack
from clixhall.effects.conditions import (
    Acting,
    Attacking,
    CanUseOtherwise,
    DamageIsFromAttack,
    Exists,
    InAttack,
    Is,
    Not,
    RolledDoubles,
    WordIs,
    both,
)
from clixhall.effects.flow import Choose, steps
from clixhall.effects.motion import Move
from clixhall.effects.selectors import (
    ADJACENT_FRIENDS,
    ANOTHER,
    ATTACKER,
    CHOSEN,
    FRIENDLY,
    ME,
    OPPOSING,
    TARGET,
    Adjacent,
    AnyOf,
    CanUse,
    Except,
    InSight,
    all_of,
)
from clixhall.effects.verbs import Apply, Deal, GiveToken, Heal
from clixhall.engine.abilities import Ability
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.hooks import Action, Adjust, Cant, Grant, When
from clixhall.engine.nodes import Changes, Condition, Effect, Limit, Verb
from clixhall.engine.terms import Ban, Cost, DamageKind, How, Key, Moment, Quantity, safeguard
from clixhall.language import say
from clixhall.model.cards import Value
from clixhall.model.state import Ending
from clixhall.powers.making import CLOSE, RANGE, during, grants
from clixhall.powers.speed import PHASING
from clixhall.powers.team_verbs import BarApproach
from clixhall.powers.teams import AFTER, SUICIDE_SQUAD, adjacent_teammates, teammates, teams
from clixhall.powers.vintage.core import NO_PUSHING_DAMAGE
from clixhall.powers.vintage.damage import TEN_SQUARES, turning_away
from clixhall.powers.vintage.defense import Unmodified
from clixhall.powers.vintage.team_verbs import (
    AdjacentThisAction,
    CanSpareAction,
    CanSpareToken,
    ComesAdjacentByItsAction,
    CopyPossessedTeam,
    DealUnreduced,
    HasOtherTeamToCopy,
    KeepCopy,
    Mobbed,
    ModifierIsOfPowerOrTeam,
    NameEnemyMembers,
    Outranked,
    SettleTie,
    SpendAction,
    TeamMember,
)

WILD_CARDS = "minions_of_doom spider_man legion_of_super_heroes calculator bprd freedom_phalanx"
UNCOPYABLE = ("crime_syndicate", "outsiders", "power_cosmic", "quintessence", *WILD_CARDS.split())


def wild_cards(ids: str, uncopyable: tuple[str, ...]) -> tuple[Ability, ...]:
    copy = CopyPossessedTeam(uncopyable, needs_holder=True)
    effects = (
        Action(Cost.FREE, copy, limit=Limit(10)),
        When(Moment.ACTION_BEGINS, copy, OPPOSING, HasOtherTeamToCopy(copy), optional=True),
        When(Moment.IS_KO, KeepCopy(), FRIENDLY),
    )
    summary = say(
        "Wild card: uses a team ability that a friend on the map possesses, and may switch before any action."
    )
    return tuple(teams(ids, summary, effects))


def _mob(team: str) -> tuple[Effect, ...]:
    attack = MakeAttack(AttackTerms(aim=Aim.SINGLE, only=Mobbed(team)))
    return (Action(Cost.CLOSE, attack, during=grants(Key.AUTONOMOUS), answers_to=("close", "range")),)


def _name_enemy_for_all(team: str) -> tuple[Effect, ...]:
    naming = NameEnemyMembers(Value.ATTACK, who=all_of(FRIENDLY, CanUse(team)))
    return (Action(Cost.FREE, naming, limit=Limit(per="game", for_side=True)),)


def _borrowing(value: Value, when: Condition, team: str) -> tuple[Effect, ...]:
    lenders = adjacent_teammates(team)
    return (during(both(when, Exists(lenders)), Adjust(value, Unmodified(value, lenders), How.OFFER)),)


def _mourning(team: str) -> tuple[Effect, ...]:
    """The one that falls is a member even if it is a captive, or its abilities are being ignored."""
    fallen = all_of(FRIENDLY, ANOTHER, AnyOf((CanUse(team), TeamMember(team))))
    return (When(Moment.IS_KO, Heal(ME, 1), fallen, timing=AFTER, optional=True),)


def _keep_away(team: str) -> tuple[Effect, ...]:
    movers = all_of(OPPOSING, Except(TeamMember(team)), Except(CanUse(safeguard(team))))
    return (When(Moment.WOULD_MOVE, BarApproach(), movers, ComesAdjacentByItsAction()),)


def _outwit_for_the_dearer(team: str) -> tuple[Effect, ...]:
    juniors = all_of(teammates(team), AdjacentThisAction(), Outranked())
    is_by_the_team = both(WordIs("ability", ("outwit",)), Not(CanUseOtherwise("outwit")))
    return (
        during(Exists(juniors), *grants("outwit")),
        When(Moment.USES, SettleTie(juniors), only_if=is_by_the_team),
    )


def _for_the_attack(value: Value) -> Verb:
    return Apply(ATTACKER, (Adjust(value, 1),), Ending.ATTACK)


_BLANK = Apply(CHOSEN, (during(ModifierIsOfPowerOrTeam(), Cant(Ban.MODIFIED)),), Ending.NEXT_TURN)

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
        _mourning,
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
        _keep_away,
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
                DealUnreduced(ATTACKER, Parameter("damage", 1), DamageKind.PENETRATING),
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
        _outwit_for_the_dearer,
    ),
    *teams(
        "ultimate_x_men",
        say("Once a game, FREE: name a foe or a team ability, for +1 attack against it."),
        (Action(Cost.FREE, NameEnemyMembers(Value.ATTACK), limit=Limit(per="game")),),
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
