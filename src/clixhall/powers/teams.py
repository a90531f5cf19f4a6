"""Team abilities, as they read in 2021. A teammate is a friend that can use the same one."""

from collections.abc import Callable, Iterator

from clixhall.effects.acting import Let
from clixhall.effects.amounts import ROLL, AttackRoll, Greatest, Parameter, Sum, ValueOf
from clixhall.effects.combat import BecomeHit, Evade
from clixhall.effects.conditions import (
    Acting,
    AtLeast,
    Attacked,
    Attacking,
    CanUseOtherwise,
    DamageIsFromAttack,
    Every,
    Exists,
    InAttack,
    Is,
    Not,
    RolledDoubles,
    WordIs,
    YourTurn,
    both,
)
from clixhall.effects.flow import Choose, If, OnSuccess, Provided, Remember, RollDice, steps
from clixhall.effects.motion import Move, Place
from clixhall.effects.qualities import OnMap
from clixhall.effects.selectors import (
    ADJACENT,
    ADJACENT_FRIENDS,
    ANOTHER,
    ATTACKER,
    CHOSEN,
    FRIENDLY,
    HIT,
    ME,
    OPPOSING,
    OTHER,
    SOURCE,
    SUBJECT,
    TARGET,
    AnyOf,
    CanUse,
    Cheaper,
    Dearest,
    Did,
    Except,
    HasTokens,
    InRange,
    InSight,
    IsBystander,
    Named,
    OfSize,
    SharesKeyword,
    SingleBase,
    Within,
    all_of,
)
from clixhall.effects.tuning import IgnoreEffect
from clixhall.effects.verbs import Apply, Deal, GiveToken, Heal, RemoveToken
from clixhall.engine.abilities import Ability
from clixhall.engine.hooks import Action, Adjust, Cant, Grant, Others, When
from clixhall.engine.nodes import Changes, Condition, Effect, Limit, Selector, Verb
from clixhall.engine.terms import Ban, Cost, DamageKind, How, Key, Moment, Quantity, Timing
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.state import Ending
from clixhall.powers.damage import ModifyChosenValue
from clixhall.powers.making import CLOSE, CLOSE_ATTACK, RANGE, ability, during, grants
from clixhall.powers.team_verbs import (
    BarApproach,
    CopyTeamAbility,
    Healable,
    InStartingArea,
    MistyReroll,
    NameEnemy,
    SeenBy,
    WouldComeAdjacent,
)

Terms = Callable[[str], tuple[Effect, ...]] | tuple[Effect, ...]
AFTER = Timing.AFTER_RESOLUTIONS


def teams(ids: str, summary: Message, terms: Terms) -> Iterator[Ability]:
    """One ability under several names. Terms that speak of teammates are a function of the id."""
    for team in ids.split():
        yield ability(team, summary, *(terms(team) if callable(terms) else terms), kind="team")


def teammates(team: str) -> Selector:
    return all_of(FRIENDLY, ANOTHER, CanUse(team))


def adjacent_teammates(team: str) -> Selector:
    return all_of(ADJACENT_FRIENDS, CanUse(team))


def borrow_defense(team: str) -> tuple[Effect, ...]:
    best = ValueOf(Value.DEFENSE, adjacent_teammates(team), is_printed=True)
    return (
        during(both(Attacked(), Exists(adjacent_teammates(team))), Adjust(Value.DEFENSE, best, How.OFFER)),
    )


def borrow_attack(team: str) -> tuple[Effect, ...]:
    best = ValueOf(Value.ATTACK, adjacent_teammates(team), is_printed=True)
    return (
        during(both(Attacking(), Exists(adjacent_teammates(team))), Adjust(Value.ATTACK, best, How.OFFER)),
    )


def on_a_six(power: str) -> Grant:
    return Grant(power, Changes(succeeds_on=6))


def _six_or_better(power: str) -> tuple[Effect, ...]:
    return on_a_six(power), during(CanUseOtherwise(power), Adjust(f"roll:{power}", 1))


def _backlash(kind: DamageKind, *conditions: Condition) -> tuple[Effect, ...]:
    answer = Deal(ATTACKER, Parameter("damage", 1), kind)
    return (When(Moment.TAKES_DAMAGE, answer, only_if=both(DamageIsFromAttack(), *conditions), timing=AFTER),)


def _mend_teammate(team: str) -> tuple[Effect, ...]:
    strain = If(Not(AtLeast(ROLL, 5)), Deal(ME, 1, DamageKind.UNAVOIDABLE))
    return (Action(Cost.POWER, steps(Choose(adjacent_teammates(team)), Heal(CHOSEN, 1), RollDice(), strain)),)


def _minions(team: str) -> tuple[Effect, ...]:
    standard = all_of(OPPOSING, OfSize("standard"), SingleBase(), Except(IsBystander()))
    reward = steps(Choose(all_of(FRIENDLY, CanUse(team), Healable())), Heal(CHOSEN, 1))
    return (When(Moment.KOS, reward, only_if=Is(OTHER, standard), timing=AFTER),)


def _founders(team: str) -> tuple[Effect, ...]:
    members = all_of(FRIENDLY, CanUse(team))
    bonus = during(both(Attacking(), Every(TARGET, CHOSEN)), Adjust(Value.ATTACK, 1))
    mark = steps(Choose(all_of(OPPOSING, SeenBy(members))), Apply(members, (bonus,), Ending.TURN))
    return (Action(Cost.FREE, mark, limit=Limit(for_side=True)),)


def keep_away(team: str) -> tuple[Effect, ...]:
    return (
        When(
            Moment.WOULD_MOVE,
            BarApproach(),
            all_of(OPPOSING, Except(CanUse(team)), Except(CanUse(f"safeguard:{team}"))),
            WouldComeAdjacent(),
        ),
    )


def _superman_enemy(team: str) -> tuple[Effect, ...]:
    gain = Apply(ME, grants("outwit"), Ending.NEXT_TURN)
    return (Action(Cost.FREE, Provided(Exists(all_of(adjacent_teammates(team), Cheaper())), gain)),)


_CARRIED = Named("carried")
_FEDERATION = AnyOf(
    tuple(map(CanUse, ("united_federation", "federation_support_team", "federation_away_team")))
)
_LEADER = all_of(FRIENDLY, ANOTHER, Dearest(), Within(4))
_FRIEND_ATTACKS = Is(ATTACKER, ADJACENT_FRIENDS)
_LOWER_DEFENSE = (Adjust(Value.DEFENSE, -1),)
TOKEN_ON_A_FRIEND: Verb = steps(Choose(all_of(FRIENDLY, HasTokens(0, 1))), GiveToken(CHOSEN))
SUICIDE_SQUAD = (
    When(
        Moment.IS_KO,
        If(Is(ME, OnMap()), steps(RollDice(), Heal(ME, Greatest((Sum((ROLL, -2)), 1))))),
        ADJACENT_FRIENDS,
        timing=AFTER,
    ),
)
_BEAM = steps(Place(SOURCE, 12, SOURCE), Remember(SOURCE, "beamed"))

MODERN_TEAMS = (
    *teams(
        "avengers justice_league united_federation",
        say("+1 speed in a MOVE action."),
        (during(Acting((Cost.MOVE,)), Adjust(Value.SPEED, 1)),),
    ),
    *teams("batman_ally romulan_star_empire", say("Can use Stealth."), grants("stealth")),
    *teams(
        "superman_ally avengers_initiative ultimates",
        say("Its lines of fire are never hindered."),
        grants(Key.TARGET_HINDERING),
    ),
    *teams(
        "cosmic_energy power_cosmic quintessence q_continuum",
        say("Can use Willpower, and is safe from Outwit."),
        grants("willpower", "safeguard:outwit"),
    ),
    *teams(
        "mystics mirror_universe",
        say("A foe whose attack damages it is dealt 1 penetrating damage."),
        _backlash(DamageKind.PENETRATING, Is(ATTACKER, OPPOSING)),
    ),
    *teams(
        "kaiju",
        say("Anyone whose attack damages it is dealt 1 unavoidable damage."),
        _backlash(DamageKind.UNAVOIDABLE),
    ),
    *teams(
        "police hydra pan_pacific_defense_corps",
        say("An adjacent friend's range target has -1 defense, if this figure has a line of fire to it."),
        (during(both(InAttack(RANGE), _FRIEND_ATTACKS), Others(all_of(TARGET, InSight()), _LOWER_DEFENSE)),),
    ),
    *teams(
        "masters_of_evil",
        say("An adjacent friend's close target has -1 defense, if this figure is adjacent to it."),
        (during(both(InAttack(CLOSE), _FRIEND_ATTACKS), Others(all_of(TARGET, ADJACENT), _LOWER_DEFENSE)),),
    ),
    *teams(
        "defenders justice_society",
        say("When attacked, may use an adjacent teammate's printed defense."),
        borrow_defense,
    ),
    *teams(
        "sinister_syndicate batman_enemy",
        say("When attacking, may use an adjacent teammate's printed attack."),
        borrow_attack,
    ),
    *teams(
        "brotherhood_of_mutants injustice_league klingon_empire",
        say("After hitting a foe with a roll of 10 or more, it sheds an action token."),
        (
            When(
                Moment.HITS,
                RemoveToken(ME),
                only_if=both(AtLeast(AttackRoll(), 10), Is(HIT, OPPOSING)),
                timing=AFTER,
            ),
        ),
    ),
    *teams(
        "wonder_woman_ally",
        say("Super Senses on a 6, or +1 to the roll if it has that power."),
        _six_or_better("super_senses"),
    ),
    *teams(
        "skrulls",
        say("Shape Change on a 6, or +1 to the roll if it has that power."),
        _six_or_better("shape_change"),
    ),
    *teams("ferengi_alliance", say("Shape Change on a 6."), (on_a_six("shape_change"),)),
    *teams(
        "kingdom_come",
        say("Evades a range attack on 5-6, unless the attacker has this team ability."),
        lambda team: (
            When(
                Moment.EVADING,
                OnSuccess(5, Evade()),
                only_if=both(InAttack(RANGE), Not(Is(ATTACKER, CanUse(team)))),
            ),
        ),
    ),
    *teams(
        "fantastic_four",
        say("When it is KO'd, each teammate heals 1."),
        lambda team: (When(Moment.IS_KO, Heal(teammates(team), 1), timing=AFTER),),
    ),
    *teams(
        "minions_of_doom", say("When it KOs a standard foe, one friend with this ability heals 1."), _minions
    ),
    *teams(
        "suicide_squad borg",
        say("When an adjacent friend is KO'd, it heals a d6 less 2, at least 1."),
        SUICIDE_SQUAD,
    ),
    *teams(
        "x_men titans",
        say("POWER: an adjacent teammate heals 1. On a d6 of 1-4 this figure takes 1 unavoidable damage."),
        _mend_teammate,
    ),
    *teams(
        "shield",
        say(
            "Adjacent friends have +1 range. POWER: one of them has +1 damage for one range attack this turn."
        ),
        (
            Others(ADJACENT_FRIENDS, (Adjust(Value.RANGE, 1),)),
            Action(
                Cost.POWER,
                steps(
                    Choose(ADJACENT_FRIENDS),
                    Apply(
                        CHOSEN,
                        (during(Attacking(RANGE), Adjust(Value.DAMAGE, 1)),),
                        Ending.TURN,
                        or_when=("range_attack",),
                    ),
                ),
            ),
        ),
    ),
    *teams("green_lantern_corps", say("Carries up to 8 friends."), grants("passenger:8")),
    *teams(
        "underworld",
        say("Carries one friend that shares a keyword, or two if both also cost less."),
        (
            during(Every(_CARRIED, SharesKeyword()), Adjust(Quantity.PASSENGERS, 1, How.OFFER)),
            during(
                Every(_CARRIED, all_of(SharesKeyword(), Cheaper())), Adjust(Quantity.PASSENGERS, 2, How.OFFER)
            ),
        ),
    ),
    *teams(
        "guardians watchmen",
        say("Foes cannot modify its combat values."),
        (during(Is(OTHER, OPPOSING), Cant(Ban.MODIFIED)),),
    ),
    *teams(
        "outsiders",
        say("FREE: a figure within 6 squares and line of fire takes no modifiers until your next turn."),
        (
            Action(
                Cost.FREE,
                steps(
                    Choose(InRange(squares=6), targets=True),
                    Apply(CHOSEN, (Cant(Ban.MODIFIED),), Ending.NEXT_TURN),
                ),
            ),
        ),
    ),
    *teams(
        "superman_enemy",
        say("FREE, next to a cheaper teammate: can use Outwit until your next turn."),
        _superman_enemy,
    ),
    *teams(
        "hypertime",
        say("A foe that would move up next to it rolls a d6, and on 1-2 cannot this turn."),
        keep_away,
    ),
    *teams(
        "team_player spider_man calculator legion_of_super_heroes snowfall",
        say("Wild card. FREE: copy a friend's team ability until it picks again."),
        (Action(Cost.FREE, CopyTeamAbility()),),
    ),
    *teams(
        "cardassian_union",
        say("Names a team ability as the game begins, and has +1 attack when all its targets have it."),
        (When(Moment.GAME_BEGINS, NameEnemy(Value.ATTACK, or_figure=False)),),
    ),
    *teams(
        "crime_syndicate",
        say("Can use Probability Control, at the price of an action token on a friend."),
        (Grant("probability_control", Changes(payment=TOKEN_ON_A_FRIEND)),),
    ),
    *teams(
        "ultimate_x_men",
        say("Once a game, FREE: name a foe or a team ability. Those foes have -1 defense against it."),
        (Action(Cost.FREE, NameEnemy(Value.DEFENSE), limit=Limit(per="game")),),
    ),
    *teams(
        "ascendent",
        say("+1 attack while it has exactly one action token."),
        (during(Is(ME, HasTokens(1, 1)), Adjust(Value.ATTACK, 1)),),
    ),
    *teams(
        "council_of_the_mists",
        say("Probability Control on your turn, but the reroll stands only if it shows a 1 or a 6."),
        (during(YourTurn(), Grant("probability_control", Changes(reaction=MistyReroll()))),),
    ),
    *teams(
        "dominion_pact",
        say("Heals 1 when a foe within 4 squares is KO'd."),
        (When(Moment.IS_KO, Heal(ME, 1), all_of(OPPOSING, Within(4)), timing=AFTER),),
    ),
    *teams(
        "mercenary",
        say("+1 defense within 4 squares of its force's dearest figure."),
        (during(Exists(_LEADER), Adjust(Value.DEFENSE, 1)),),
    ),
    *teams(
        "mage_spawn",
        say("May move for free when its force's dearest figure, within 4 squares, takes a MOVE action."),
        (
            When(
                Moment.ACTION_BEGINS,
                Move(),
                _LEADER,
                WordIs("ability", ("move", "phasing_teleport")),
                AFTER,
                optional=True,
                limit=Limit(),
            ),
        ),
    ),
    *teams(
        "phoenix_concord",
        say("Once a turn, 5-6 cancels Outwit on it or on an adjacent friend."),
        (
            When(
                Moment.TARGETED_BY_EFFECT,
                OnSuccess(5, Let(SUBJECT, IgnoreEffect())),
                AnyOf((ME, ADJACENT_FRIENDS)),
                both(WordIs("ability", ("outwit",)), Is(OTHER, OPPOSING)),
                limit=Limit(),
            ),
        ),
    ),
    *teams(
        "founders",
        say("Once a turn, FREE: name a foe that a member sees. Members have +1 attack against it."),
        _founders,
    ),
    *teams(
        "vox_populi",
        say("While it has an action token, any double but two ones hits."),
        (
            When(
                Moment.ATTACK_ROLLED,
                BecomeHit(TARGET),
                only_if=both(Is(ME, HasTokens()), RolledDoubles(), AtLeast(AttackRoll(), 3)),
            ),
        ),
    ),
    *teams(
        "assassins",
        say(
            "Can use Stealth. When a close attack misses it on a double, it may take a token to deal the "
            "attacker 1."
        ),
        (
            Grant("stealth"),
            When(
                Moment.IS_MISSED,
                steps(GiveToken(ME), Deal(ATTACKER, 1)),
                only_if=both(InAttack(CLOSE), RolledDoubles(), Is(ME, HasTokens(0, 1))),
                timing=AFTER,
                optional=True,
            ),
        ),
    ),
    *teams(
        "templars",
        say(
            "FREE, if it began your turn with a token: an adjacent friend has +1 attack or defense until "
            "your next turn."
        ),
        (
            When(Moment.TURN_BEGINS, Remember(ME, "began_with_token"), only_if=Is(ME, HasTokens())),
            Action(
                Cost.FREE,
                Provided(
                    Is(ME, AnyOf((Did("began_with_token"), all_of(HasTokens(), Except(Did("given_token")))))),
                    steps(
                        Choose(ADJACENT_FRIENDS),
                        ModifyChosenValue((Value.ATTACK, Value.DEFENSE), directions=(1,)),
                    ),
                ),
            ),
        ),
    ),
    *teams(
        "street_fighter",
        say("POWER: move up to 3 squares, then make a close attack."),
        (Action(Cost.POWER, steps(Move(3), CLOSE_ATTACK)),),
    ),
    *teams(
        "federation_support_team",
        say("POWER, once a turn: Perplex on a Federation figure."),
        (Grant("perplex", Changes(Cost.POWER, only_target=_FEDERATION, limit=Limit(for_side=True))),),
    ),
    *teams(
        "federation_away_team",
        say(
            "Once a game, from your starting area: another Federation figure's POWER action places it up "
            "to 12 squares away."
        ),
        (
            during(
                Is(ME, all_of(InStartingArea(), Except(Did("beamed", "game")))),
                Others(all_of(FRIENDLY, ANOTHER, _FEDERATION), (Action(Cost.POWER, _BEAM),)),
            ),
        ),
    ),
)
