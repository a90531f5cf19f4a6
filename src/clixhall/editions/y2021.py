"""The 2021 core rulebook and its Powers and Abilities Card."""

from clixhall.editions import modern
from clixhall.effects.conditions import Is, Not
from clixhall.effects.manoeuvres import Controlled
from clixhall.effects.selectors import ME, InRange
from clixhall.engine import setting_up
from clixhall.engine.asking import choose_option
from clixhall.engine.decisions import Option
from clixhall.engine.frames import Attack
from clixhall.engine.game import Game
from clixhall.engine.hooks import Grant
from clixhall.engine.nodes import Changes, Context, Effect, Limit
from clixhall.engine.objects import let_fall
from clixhall.engine.placing import LEFT_HOME, can_be_knocked_back, knock_back, knock_back_path
from clixhall.engine.ruleset import BreakAway, Ruleset
from clixhall.engine.terms import Key
from clixhall.engine.victory import points_paid
from clixhall.language import say
from clixhall.language.messages import verbatim
from clixhall.model.cards import Value
from clixhall.model.forces import Force, shared_keywords
from clixhall.model.starting import starting_areas
from clixhall.model.state import Figure, Piece, SideId
from clixhall.powers import attack, basics, damage, defense, keyphrases, speed
from clixhall.powers.making import by_id, during, halve
from clixhall.powers.telekinesis import Telekinesis, telekinesis

MINIMUM_RANGE = 6
MOST_INITIATIVE_LEAD = 3
MOST_THEMED_REROLLS = 3


def themes(force: Force, build_total: int) -> list[str]:
    return shared_keywords([entry.card for entry in force.figures])


def initiative_bonuses(members: list[int]) -> list[int]:
    """One for each themed figure, and at most 3 more than the opponent (rulebook, Initiative Bonus)."""
    return [
        min(count, max(members[:n] + members[n + 1 :], default=0) + MOST_INITIATIVE_LEAD)
        for n, count in enumerate(members)
    ]


def theme_benefits(members: int) -> tuple[Effect, ...]:
    """The rerolls are the force's own, so a controlled member has none (rulebook, Themed Teams)."""
    uses = Limit(min(members, MOST_THEMED_REROLLS), "game", "themed_rerolls", for_side=True)
    reroll = Grant("probability_control", Changes(limit=uses))
    return (during(Not(Is(ME, Controlled())), reroll),)


async def set_up(game: Game) -> None:
    """The first player picks the map; from the second on, each takes an area and sets up (rulebook, Setting
    Up).
    """
    first, *others = setting_up.start_with(game, await setting_up.roll_initiative(game))
    await setting_up.choose_map(game, first)
    await setting_up.choose_areas(game, [*others, first], starting_areas(game.state.map, len(others) + 1))
    for side in (*others, first):
        await setting_up.deploy(game, side)
        for kind, entry in setting_up.pieces_to_place(game.state.setup.forces[side]):
            await setting_up.place_piece(game, side, kind, entry)
    setting_up.grant_theme_benefits(game)


def is_sheltered(game: Game, figure: Figure) -> bool:
    """Until everyone has had a turn, or it has left its starting area (powers card, First Turn Immunity)."""
    has_home = bool(game.state.sides[figure.owner].area)
    return modern.is_opening(game) and has_home and not game.state.tally(figure.id, LEFT_HOME).total


def is_defeated(game: Game, side: SideId) -> bool:
    """A side loses with its last figure that has a dial, which bystanders have not (rulebook, Playing the
    Game).
    """
    theirs = [each for each in game.state.figures.values() if each.owner == side]
    with_dials = [each for each in theirs if each.card.type != "bystander"] or theirs
    return not any(modern.is_in_play(game, each) for each in with_dials)


def break_away(game: Game, figure: Figure, foes: list[Figure]) -> BreakAway | None:
    """+1 from only smaller figures, and automatic from those two sizes smaller (powers card, Size)."""
    lead = modern.size_lead(game, figure, foes)
    return None if lead >= 2 else BreakAway(bonus=int(lead == 1))


def can_lift(game: Game, figure: Figure, piece: Piece) -> bool:
    return piece.kind == "light" or (piece.kind == "heavy" and game.can_use(figure.id, Key.LIFTS_HEAVY))


async def knock_back_after(game: Game, ctx: Context, made: Attack) -> None:
    """Doubles need only a hit and Knockback needs damage; the attacker picks up to 3 squares (rulebook, step
    5).
    """
    attacker = game.figure(made.attacker)
    if not made.is_doubles and not (made.taken and game.can_use(attacker.id, Key.KNOCKBACK)):
        return
    figures = [each for each in map(game.figure, made.hit) if can_be_knocked_back(game, each, attacker)]
    if any(knock_back_path(game, attacker, each, 1)[0] for each in figures):
        farthest = [knock_back_path(game, attacker, each, 3)[0] for each in figures]
        options = [
            Option(str(n), verbatim(str(n)), squares=tuple(path[:n][-1] for path in farthest if path))
            for n in (1, 2, 3)
        ]
        prompt = say("Knock {names} back how many squares?", names=", ".join(each.name for each in figures))
        if squares := await choose_option(game, ctx, "knockback", prompt, options, optional=True):
            await knock_back(game, attacker, {each.id: int(squares) for each in figures})


RULES = Ruleset(
    abilities=by_id(
        *modern.ABILITIES,
        basics.RANGE_OBJECT,
        keyphrases.immune(),
        speed.CHARGE,
        speed.RUNNING_SHOT,
        speed.mind_control(MINIMUM_RANGE),
        speed.force_blast(MINIMUM_RANGE),
        attack.pulse_wave(
            halve(Value.RANGE),
            say(
                "RANGE, at half range: everyone else in range loses all powers and is attacked on printed "
                "defense, for 1."
            ),
        ),
        attack.QUAKE,
        attack.super_strength(say("Its close attacks have Knockback, and it can lift heavy objects.")),
        attack.smoke_cloud(MINIMUM_RANGE),
        telekinesis(
            Telekinesis(InRange(MINIMUM_RANGE), 6, ("light", "heavy")),
            say(
                "POWER, with a range of at least 6: place a friend or an object up to 6 squares from "
                "where it is."
            ),
        ),
        defense.barrier(MINIMUM_RANGE),
        damage.battle_fury(may_throw=False),
        damage.SUPPORT,
        damage.probability_control(MINIMUM_RANGE),
        damage.modern_perplex(MINIMUM_RANGE),
        damage.modern_outwit(MINIMUM_RANGE),
    ),
    families=keyphrases.family,
    inherent=basics.BASIC_ACTIONS,
    themes=themes,
    initiative_bonuses=initiative_bonuses,
    theme_benefits=theme_benefits,
    set_up=set_up,
    bystanders_inherit_keywords=False,
    is_sheltered=is_sheltered,
    action_total=lambda build_total, bonus: min(10, modern.action_total(build_total, 0) + bonus),
    begin_round=modern.begin_round,
    any_token_bars_acting=True,
    turn_effects_end_first=False,
    owner_orders_replacements=False,
    turned_away_costs_nothing=False,
    is_defeated=is_defeated,
    worth=points_paid,
    defeated_force_is_scored=False,
    scrambling=False,
    smashes_as_it_goes=False,
    rough_ground=modern.rough_ground,
    break_away=break_away,
    carry_refusal=modern.carry_refusal,
    carry_penalty=0,
    carrier_may_hold=False,
    stranded_count_as_carried=True,
    can_lift=can_lift,
    puts_down=True,
    handles_at_stop=True,
    drop=lambda game, holder, piece: let_fall(game, piece, holder.at),
    held_objects_work=False,
    cover_objects=("heavy", "immobile"),
    rough_objects=(),
    destructible=("light", "heavy", "immobile", "blocking"),
    leave_debris=(),
    wall_debris_on=("clear", "hindering", "water"),
    destroys_underfoot=True,
    surroundings=None,
    lens=None,
    close_over_ramps=True,
    close_uses_bolts=True,
    reach_is_unhindered=True,
    critical_hits_can_be_evaded=False,
    critical_hits_hurt_everyone=False,
    harmless_attacks_can_fumble=True,
    fumbles_hurt_at_once=False,
    chosen_damage_overrides=True,
    knock_back=knock_back_after,
    is_knocked_back_by=modern.is_knocked_back_by,
    knock_back_directions=modern.diagonal_of_quadrant,
    knock_back_damage=lambda game, figure, ended_by: 0,
)
