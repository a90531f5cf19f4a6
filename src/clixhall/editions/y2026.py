"""The comprehensive rules in play in 2026. Section numbers are theirs."""

from clixhall.board.squares import Mask, first_square, mask_of, spread, squares
from clixhall.editions import modern
from clixhall.effects.amounts import ROLL, Half
from clixhall.effects.combat import FollowUp, MakeAttack
from clixhall.effects.conditions import WordIs
from clixhall.effects.flow import Choose, Meanwhile, RollDice, steps
from clixhall.effects.selectors import CHOSEN, InRange
from clixhall.effects.verbs import Heal
from clixhall.engine import setting_up
from clixhall.engine.abilities import Ability
from clixhall.engine.actions import offer_refusal, offers
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.asking import choose_option
from clixhall.engine.damage import take_ground_away
from clixhall.engine.decisions import Option
from clixhall.engine.destroying import destroy, destructible_at
from clixhall.engine.frames import Attack
from clixhall.engine.game import Game
from clixhall.engine.hooks import Action, Adjust, Cant
from clixhall.engine.nodes import Context, Verb
from clixhall.engine.objects import add_debris, destroy_piece, let_fall
from clixhall.engine.placing import knock_back, knock_back_path
from clixhall.engine.ruleset import BreakAway, Ruleset
from clixhall.engine.terms import AttackKind, Ban, Cost, DamageKind, How, Key
from clixhall.engine.values import value_of
from clixhall.engine.victory import opponents, points_paid, team_score
from clixhall.engine.windows import later
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.events import AreaChosen, Counted
from clixhall.model.forces import Force, shared_keywords
from clixhall.model.starting import edge_strips, printed_areas, starting_areas
from clixhall.model.state import Figure, Piece, SideId
from clixhall.powers import attack, basics, damage, defense, keyphrases, speed
from clixhall.powers.making import CLOSE, RANGE, ability, by_id, during, grants, halve
from clixhall.powers.telekinesis import Telekinesis, piece_option, pieces_in_sight, telekinesis

MINIMUM_RANGE = 4
THROWING_RANGE = 4
THEMED_BONUS = 3
STANDARD_SIDE = 16
WINNING_MARGIN = 100
"""A side wins on scoring the build total and this much more."""

HEAVY_MARKERS = ("heavy", "hindering", "blocking", "elevated")
LIFTABLE = ("light", *HEAVY_MARKERS)


def themes(force: Force, build_total: int) -> list[str]:
    return shared_keywords([entry.card for entry in force.figures if entry.card.type != "bystander"])


async def _choose_order(game: Game) -> tuple[SideId, ...]:
    """The winner of the roll chooses to go first or second (4.1b)."""
    winner, sides = await setting_up.roll_initiative(game), len(game.state.setup.forces)
    if game.state.setup.first_player is None:
        options = [Option("first", say("Go first")), Option("second", say("Go second"))]
        winner -= await setting_up.ask_side(
            game, winner, "initiative", say("You won the initiative."), options
        )
    return setting_up.start_with(game, winner % sides)


async def _choose_areas(game: Game, order: tuple[SideId, ...]) -> None:
    """On a standard map the first player picks an edge, one row deep, and the other has the opposite one."""
    game_map = game.state.map
    is_large = max(game_map.width, game_map.height) > STANDARD_SIDE
    if len(order) > 2 or (is_large and printed_areas(game_map, 2)):
        await setting_up.choose_areas(game, list(order), starting_areas(game_map, len(order)))
        return
    edges: list[Mask] = edge_strips(game_map, 1)
    await setting_up.choose_areas(game, [order[0]], edges)
    taken = edges.index(mask_of(game.state.sides[order[0]].area))
    for side in order[1:]:
        game.emit(AreaChosen(side, tuple(squares(edges[taken ^ 1]))))


async def set_up(game: Game) -> None:
    """The second player picks the map. Figures go down, first player first, and then markers (4.2, 4.3)."""
    order = await _choose_order(game)
    await setting_up.choose_map(game, order[1 % len(order)])
    await _choose_areas(game, order)
    extra_rows = setting_up.rows_to_add(game)
    for side in order:
        await setting_up.deploy(game, side, extra_rows)
    for figure in game.on_map():
        game.emit(Counted(figure.id, f"began_at:{figure.at}"))
    ramps = mask_of(at for ramp in game.state.board.ramps for at in ramp)
    for side in order:
        for kind, entry in setting_up.pieces_to_place(game.state.setup.forces[side]):
            await setting_up.place_piece(game, side, kind, entry, avoiding=ramps)


def is_sheltered(game: Game, figure: Figure) -> bool:
    """In the first round, while any of its base is at home or it stands exactly where it began (14.1)."""
    if not modern.is_opening(game):
        return False
    return bool(
        figure.mask & modern.home_of(game, figure)
        or game.state.tally(figure.id, f"began_at:{figure.at}").total
    )


def is_defeated(game: Game, side: SideId) -> bool:
    """With no figure worth a point, or with an opponent at the build total plus 100 (5.2)."""
    state = game.state
    theirs = [each for each in state.figures.values() if each.owner == side]
    scores = (team_score(game, state.sides[rival].team) for rival in opponents(game, side))
    if max(scores, default=0) >= state.setup.build_total + WINNING_MARGIN:
        return True
    return not any(each.points > 0 and modern.is_in_play(game, each) for each in theirs)


def break_away(game: Game, figure: Figure, foes: list[Figure]) -> BreakAway | None:
    """From only smaller figures it succeeds on 3-6, which is no bonus to the die (21.2b)."""
    lead = modern.size_lead(game, figure, foes)
    return None if lead >= 2 else BreakAway(3 if lead == 1 else 4)


def can_lift(game: Game, figure: Figure, piece: Piece) -> bool:
    return piece.kind == "light" or (piece.kind in HEAVY_MARKERS and game.can_use(figure.id, Key.LIFTS_HEAVY))


def drop(game: Game, holder: Figure, piece: Piece) -> None:
    """Into an adjacent square. With no room it is destroyed, and leaves debris under the holder (17.7)."""
    board = game.state.board
    room = (
        board.adjacent(holder.mask) & ~board.blocking & ~(game.occupied() if piece.kind == "blocking" else 0)
    )
    if room:
        let_fall(game, piece, first_square(room))
    else:
        destroy_piece(game, piece)
        add_debris(game, holder.at, piece.until)


async def knock_back_after(game: Game, ctx: Context, made: Attack) -> None:
    """All or none of the targets that took damage go the full 3 squares (12.6)."""
    attacker = game.figure(made.attacker)
    figures = [
        game.figure(each) for each in made.unsteady if each in made.taken and game.figure(each).is_on_map
    ]
    if figures and (made.is_doubles or game.can_use(attacker.id, Key.KNOCKBACK)):
        ends = tuple(path[-1] for each in figures if (path := knock_back_path(game, attacker, each, 3)[0]))
        option = Option("3", say("Knock back"), squares=ends)
        prompt = say("Knock {names} back 3 squares?", names=", ".join(each.name for each in figures))
        if await choose_option(game, ctx, "knockback", prompt, [option], optional=True):
            await knock_back(game, attacker, {each.id: 3 for each in figures})


def knock_back_damage(game: Game, figure: Figure, ended_by: str) -> int:
    """1 for terrain or a fall, which the immunity of the opening stops (12.6e, 14.1)."""
    return int(ended_by in ("terrain", "fall") and not is_sheltered(game, figure))


class ActionOrAttack(Verb):
    """An action of one kind at no cost or, for a figure denied those, just the attack (27.1e, 27.1l)."""

    kind: AttackKind

    async def run(self, game: Game, ctx: Context) -> None:
        is_denied = game.cant(ctx.me, Ban.CLOSE_ACTIONS if self.kind is CLOSE else Ban.RANGE_ACTIONS)
        theirs = (each for each in offers(game, ctx.me) if each.cost is Cost(self.kind))
        if is_denied and all(offer_refusal(game, each, nested=True) for each in theirs):
            await MakeAttack(AttackTerms((self.kind,), optional=True)).run(game, ctx)
        else:
            await FollowUp((Cost(self.kind),)).run(game, ctx)


def _half_move_then(power: Ability, kind: AttackKind) -> Ability:
    action = Action(Cost.POWER, steps(speed.MoveIfAble(), ActionOrAttack(kind)), during=(halve(Value.SPEED),))
    return ability(power.id, power.summary, action)


class BreakGround(Verb):
    """Destroy all that can be destroyed within 1 square, and the walls along those squares (27.2d, 16.4e)."""

    async def run(self, game: Game, ctx: Context) -> None:
        board = game.state.board
        area = spread(game.figure(ctx.me).mask) & board.all
        for at in squares(area):
            while destructible_at(game, at) or game.state.board.has_obstacle(at):
                await destroy(game, at, ctx.me)
        for wall in board.walls.touching(area).each():
            await destroy(game, wall, ctx.me)


QUAKE = ability(
    "quake",
    say("CLOSE: destroy the terrain within 1 square, then attack every adjacent foe for 2, with Knockback."),
    Action(
        Cost.CLOSE,
        steps(BreakGround(), MakeAttack(AttackTerms((CLOSE,), Aim.EVERY_FOE, instead=attack.QUAKE_DAMAGE))),
        during=grants(Key.KNOCKBACK),
    ),
)


class ThrowMarker(Verb):
    """Throw the marker held or, by Telekinesis, one within range and line of fire (17.11b)."""

    attack: Verb

    def _markers(self, game: Game, ctx: Context) -> dict[str, Piece]:
        me, held = game.figure(ctx.me), game.state.held_by(ctx.me)
        if game.cant(me.id, Ban.USING_OBJECTS):
            return {}
        by_mind = game.can_use(me.id, "telekinesis")
        loose = pieces_in_sight(game, me, value_of(game, me, Value.RANGE), LIFTABLE) if by_mind else {}
        return ({"held": held} if held else {}) | loose

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if not self._markers(game, ctx):
            return say("{name} is not holding an object.", name=game.figure(ctx.me).name)
        return self.attack.obstacle(game, ctx)

    async def run(self, game: Game, ctx: Context) -> None:
        markers = self._markers(game, ctx)
        options = [
            Option(key, say("What it holds")) if key == "held" else piece_option(key, each)
            for key, each in markers.items()
        ]
        if key := await choose_option(game, ctx, "piece", say("Choose what to throw."), options):
            await self.attack.run(game, ctx)
            take_ground_away(game, markers[key])
            later(game, ctx, basics.SpendPiece(markers[key].id))


RANGE_OBJECT = basics.basic(
    "range_object",
    say("Throw the held marker at one foe within 4 squares, for 2 damage."),
    Action(
        Cost.RANGE, ThrowMarker(Meanwhile((Adjust(Value.RANGE, THROWING_RANGE, How.LOCK),), basics.THROW))
    ),
)

SUPPORT = ability(
    "support",
    say("POWER: heal an adjacent friend by half a d6, rounded up."),
    Action(Cost.POWER, steps(Choose(damage.PATIENTS, targets=True), RollDice(), Heal(CHOSEN, Half(ROLL)))),
)

RULES = Ruleset(
    abilities=by_id(
        *modern.ABILITIES,
        RANGE_OBJECT,
        keyphrases.immune(
            during(WordIs("damage", (DamageKind.KNOCK_BACK,)), Cant(Ban.DAMAGED)), protected=("pulse_wave",)
        ),
        _half_move_then(speed.CHARGE, CLOSE),
        _half_move_then(speed.RUNNING_SHOT, RANGE),
        speed.mind_control(MINIMUM_RANGE),
        speed.force_blast(MINIMUM_RANGE),
        attack.pulse_wave(
            Adjust(Value.RANGE, 4, How.REPLACE),
            say(
                "RANGE, at range 4: everyone else in range loses all powers and is attacked on printed "
                "defense, for 1."
            ),
        ),
        QUAKE,
        attack.super_strength(say("Its close attacks have Knockback, and it can lift terrain markers.")),
        attack.smoke_cloud(MINIMUM_RANGE),
        telekinesis(
            Telekinesis(InRange(MINIMUM_RANGE), 4, (*LIFTABLE, "smoke", "water"), may_chain=True),
            say(
                "POWER, with a range of at least 4: place a friend or a marker up to 4 squares from where "
                "it is. "
                "It can also throw a marker that it does not hold."
            ),
        ),
        defense.barrier(MINIMUM_RANGE),
        damage.battle_fury(may_throw=True),
        SUPPORT,
        damage.probability_control(MINIMUM_RANGE),
        damage.modern_perplex(MINIMUM_RANGE),
        damage.modern_outwit(MINIMUM_RANGE),
    ),
    families=keyphrases.family,
    inherent=basics.BASIC_ACTIONS,
    themes=themes,
    initiative_bonuses=lambda members: [THEMED_BONUS if count else 0 for count in members],
    theme_benefits=lambda members: (),
    set_up=set_up,
    bystanders_inherit_keywords=True,
    sideline_renews=True,
    is_sheltered=is_sheltered,
    action_total=modern.action_total,
    begin_round=modern.begin_round,
    any_token_bars_acting=True,
    turn_effects_end_first=False,
    owner_orders_replacements=False,
    turned_away_costs_nothing=False,
    is_defeated=is_defeated,
    worth=points_paid,
    defeated_force_is_scored=True,
    scrambling=True,
    smashes_as_it_goes=True,
    rough_ground=modern.rough_ground,
    break_away=break_away,
    carry_refusal=modern.carry_refusal,
    carry_penalty=0,
    carrier_may_hold=False,
    can_lift=can_lift,
    puts_down=True,
    handles_at_stop=False,
    drop=drop,
    held_objects_work=True,
    cover_objects=(),
    rough_objects=(),
    destructible=(*LIFTABLE, "immobile"),
    leave_debris=("hindering", "blocking", "elevated"),
    wall_debris_on=("clear", "hindering", "water"),
    destroys_underfoot=False,
    surroundings=None,
    lens=None,
    close_over_ramps=True,
    close_uses_bolts=True,
    reach_is_unhindered=True,
    critical_hits_can_be_evaded=False,
    critical_hits_hurt_everyone=True,
    harmless_attacks_can_fumble=True,
    fumbles_hurt_at_once=False,
    chosen_damage_overrides=False,
    knock_back=knock_back_after,
    is_knocked_back_by=modern.is_knocked_back_by,
    knock_back_directions=modern.diagonal_of_quadrant,
    knock_back_damage=knock_back_damage,
)
