"""The early powers card, team abilities, 3D objects and big figures, on the core of the 2010 rulebook."""

from dataclasses import replace
from functools import partial

from clixhall.editions import vintage
from clixhall.editions.classic import big_figures, capture, heights, running_shot, soaring
from clixhall.editions.classic.setting_up import make_room_for_galactus
from clixhall.effects.conditions import Is
from clixhall.effects.selectors import ME, InRange
from clixhall.engine.abilities import Ability
from clixhall.engine.game import Game
from clixhall.engine.hooks import Adjust, Deny
from clixhall.engine.nodes import Context, Selector
from clixhall.engine.ruleset import Ruleset
from clixhall.engine.terms import Cost, DamageKind, How, Quantity
from clixhall.language import say
from clixhall.model.cards import GIANT, STANDARD
from clixhall.model.state import OBJECT_KINDS, Ending, Figure
from clixhall.powers import keyphrases, speed
from clixhall.powers.making import ability, by_id, during
from clixhall.powers.vintage import attack as old_attack
from clixhall.powers.vintage import core, objects, teams, telekinesis
from clixhall.powers.vintage import damage as old_damage
from clixhall.powers.vintage import defense as old_defense
from clixhall.powers.vintage import speed as old_speed
from clixhall.powers.vintage.shelter import is_sheltered

NOT_OPTIONAL = (
    "earthbound_neutralized", "steal_energy", "toughness", "invulnerability", "energy_shield_deflection",
    "battle_fury", "shape_change", "leadership",
)  # fmt: skip


class PrintedGiant(Selector):
    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.card.size == GIANT


EARTHBOUND = ability(
    "earthbound_neutralized",
    say("It loses its speed symbol and giant size. This cannot be countered."),
    *(
        Deny(each, possessed_only=True)
        for each in ("flight", "swim", "transporter", "carry", "giant", "giant_stride")
    ),
    during(Is(ME, PrintedGiant()), Adjust(Quantity.SIZE, STANDARD, How.REPLACE)),
    protected=("outwit",),
)


def _past_pulse_wave(each: Ability) -> Ability:
    """This Pulse Wave ignores powers, team abilities and feats, and leaves what a symbol gives."""
    return replace(each, protected=(*each.protected, "pulse_wave")) if each.kind == "combat" else each


def worth(game: Game, figure: Figure) -> int:
    """KOing one's own archenemy scores double, by knocking it into something too."""
    dealer = game.damage.dealer if game.damage else None
    if game.damage and game.damage.kind is DamageKind.KNOCK_BACK and game.actions:
        dealer = game.actions[-1].figure
    return figure.points * (
        2 if dealer and capture.are_archenemies(game.figure(dealer).card, figure.card) else 1
    )


RULES = Ruleset(
    abilities=by_id(
        *map(_past_pulse_wave, vintage.ABILITIES),
        *teams.wild_cards(teams.WILD_CARDS, teams.UNCOPYABLE),
        *soaring.ABILITIES,
        *big_figures.ABILITIES,
        *capture.ABILITIES,
        core.cancel(*NOT_OPTIONAL),
        *objects.object_abilities(
            objects.Throw(6, 4), *objects.MODEL_OBJECT_EFFECTS, sturdy=("dumpster", "generator")
        ),
        *objects.MODEL_OBJECT_ABILITIES,
        speed.phasing_teleport(Cost.POWER),
        EARTHBOUND,
        running_shot.RUNNING_SHOT,
        old_speed.PLASTICITY_BY_FACES,
        *old_speed.HYPERSONIC_WITH_BARRAGE,
        old_attack.blades_claws_fangs(is_locked=False),
        *telekinesis.forceful_telekinesis(
            telekinesis.ForcefulTelekinesis(
                InRange(squares=1), 10, ("light", "heavy"), may_chain=True, from_adjacent=True
            ),
            objects.Throw(6, 4, from_within=1),
            say(
                "POWER: move an adjacent friend, object, or foe that it hits up to 10 squares; or throw "
                "an adjacent object."
            ),
        ),
        old_defense.DEFEND_IN_ATTACKS,
        old_damage.fragile_perplex(
            Ending.TURN,
            say(
                "FREE, within 10 squares: +1 or -1 to any value for this turn, or until the figure is "
                "damaged or healed."
            ),
        ),
        old_damage.countering(
            say("FREE, within 10 squares: counter a foe's power, or its soaring, until your next turn."),
            abilities_too=False,
        ),
    ),
    families=keyphrases.family,
    inherent=(*vintage.INHERENT, "soaring", "soar", "office_desk", "broken_drone"),
    themes=vintage.themes,
    initiative_bonuses=vintage.initiative_bonuses,
    theme_benefits=vintage.theme_benefits,
    set_up=partial(vintage.set_up, reshape_areas=make_room_for_galactus),
    bystanders_inherit_keywords=False,
    is_sheltered=lambda game, figure: is_sheltered(game, figure) and not big_figures.is_boss(game, figure),
    action_total=vintage.action_total,
    begin_round=vintage.turn_event_dial,
    any_token_bars_acting=False,
    turn_effects_end_first=True,
    owner_orders_replacements=True,
    turned_away_costs_nothing=True,
    is_defeated=vintage.is_defeated,
    worth=worth,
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
    surroundings=heights.surroundings,
    lens=heights.lens,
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
