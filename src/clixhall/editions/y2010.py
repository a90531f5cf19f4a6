"""The 2010 core rulebook, with the powers card of its time."""

from clixhall.editions import vintage
from clixhall.effects.selectors import InRange
from clixhall.engine.ruleset import Ruleset
from clixhall.engine.terms import Cost
from clixhall.engine.victory import points_paid
from clixhall.language import say
from clixhall.model.powers import UNCOPYABLE
from clixhall.model.state import OBJECT_KINDS, Ending
from clixhall.powers import attack, damage, defense, keyphrases, speed
from clixhall.powers.making import by_id
from clixhall.powers.teams import MODERN_TEAMS
from clixhall.powers.vintage import attack as old_attack
from clixhall.powers.vintage import core, objects, teams, telekinesis
from clixhall.powers.vintage import damage as old_damage
from clixhall.powers.vintage import defense as old_defense
from clixhall.powers.vintage import speed as old_speed
from clixhall.powers.vintage.shelter import is_sheltered

_OLD_TEAMS = [team.id for team in teams.VINTAGE_TEAMS]
_UNCOPYABLE = (*teams.UNCOPYABLE, *(team for team in UNCOPYABLE if team not in _OLD_TEAMS))

LATER_POWERS = (speed.SIDESTEP, attack.PRECISION_STRIKE, defense.INVINCIBLE, damage.EMPOWER)
"""These are not on this edition's card. They work as in 2021, so that no figure pays for nothing."""

RULES = Ruleset(
    abilities=by_id(
        *MODERN_TEAMS,  # a team that the old list lacks keeps its later text
        *vintage.ABILITIES,
        *teams.wild_cards(f"{teams.WILD_CARDS} team_player snowfall", _UNCOPYABLE),
        *LATER_POWERS,
        core.COLOSSAL,
        core.cancel("earthbound_neutralized", "battle_fury"),
        *objects.object_abilities(objects.Throw(8, 6)),
        speed.phasing_teleport(Cost.MOVE),
        old_speed.EARTHBOUND,
        old_speed.PLASTICITY_BY_TWO,
        old_speed.HYPERSONIC_SPEED,
        old_attack.blades_claws_fangs(is_locked=True),
        *telekinesis.forceful_telekinesis(
            telekinesis.ForcefulTelekinesis(InRange(squares=8), 8, ("light", "heavy")),
            objects.Throw(8, 8, from_within=8),
            say(
                "POWER, all within 8 squares and line of fire: move a friend, a foe that it hits, or an "
                "object; or throw one."
            ),
        ),
        old_defense.DEFEND,
        old_damage.fragile_perplex(
            Ending.NEXT_TURN,
            say(
                "FREE, within 10 squares: +1 or -1 to any value until your next turn, or until the figure "
                "is damaged or healed."
            ),
        ),
        old_damage.countering(
            say(
                "FREE, within 10 squares: counter a power or combat ability that a foe possesses, until "
                "your next turn."
            ),
            abilities_too=True,
        ),
    ),
    families=keyphrases.family,
    inherent=vintage.INHERENT,
    themes=vintage.themes,
    initiative_bonuses=vintage.initiative_bonuses,
    theme_benefits=vintage.theme_benefits,
    set_up=vintage.set_up,
    bystanders_inherit_keywords=False,
    is_sheltered=is_sheltered,
    action_total=vintage.action_total,
    begin_round=vintage.turn_event_dial,
    any_token_bars_acting=False,
    turn_effects_end_first=True,
    owner_orders_replacements=True,
    turned_away_costs_nothing=True,
    is_defeated=vintage.is_defeated,
    worth=points_paid,
    defeated_force_is_scored=False,
    scrambling=False,
    smashes_as_it_goes=False,
    rough_ground=core.rough_ground,
    break_away=vintage.break_away,
    carry_refusal=vintage.carry_refusal,
    carry_penalty=2,
    carrier_may_hold=True,
    can_lift=vintage.can_lift,
    puts_down=False,
    handles_at_stop=False,
    drop=vintage.drop,
    held_objects_work=False,
    cover_objects=OBJECT_KINDS,
    rough_objects=OBJECT_KINDS,
    destructible=(*OBJECT_KINDS, "blocking"),
    leave_debris=("immobile", "blocking"),
    wall_debris_on=("clear",),
    destroys_underfoot=True,
    surroundings=None,
    lens=vintage.under_open_sky,
    close_over_ramps=False,
    close_uses_bolts=False,
    reach_is_unhindered=False,
    critical_hits_can_be_evaded=True,
    critical_hits_hurt_everyone=True,
    harmless_attacks_can_fumble=False,
    fumbles_hurt_at_once=True,
    chosen_damage_overrides=False,
    knock_back=vintage.knock_back_after,
    is_knocked_back_by=vintage.is_knocked_back_by,
    knock_back_directions=vintage.along_the_line,
    knock_back_damage=vintage.knock_back_damage,
)
