"""The core of the 2010 rulebook, which the classic edition keeps too."""

from collections.abc import Callable
from dataclasses import replace

from clixhall.board.sight import Eye
from clixhall.board.squares import MAX_SIDE, SINGLE, mask_of, spread, squares
from clixhall.editions.modern import about_passengers, is_in_play
from clixhall.effects.conditions import Acting, Is, Not, both
from clixhall.effects.flow import Provided
from clixhall.effects.selectors import ME, Did, HasTokens
from clixhall.effects.verbs import GiveToken
from clixhall.engine import setting_up
from clixhall.engine.asking import pick
from clixhall.engine.decisions import ChooseOption, Option
from clixhall.engine.durations import next_piece_id
from clixhall.engine.frames import Attack
from clixhall.engine.game import Game
from clixhall.engine.hooks import Grant
from clixhall.engine.nodes import Changes, Context, Effect, Limit, other
from clixhall.engine.objects import destroy_piece, let_fall
from clixhall.engine.placing import can_be_knocked_back, knock_back
from clixhall.engine.ruleset import BreakAway
from clixhall.engine.terms import Key, Moment, Quantity
from clixhall.engine.values import adjusted, size_of
from clixhall.engine.victory import roll_off
from clixhall.engine.windows import announce
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import GENERIC_KEYWORDS, TINY, keyword_key
from clixhall.model.events import AreaChosen, PieceAdded, PieceRemoved
from clixhall.model.forces import Force, shared_keywords
from clixhall.model.starting import starting_areas
from clixhall.model.state import Figure, Piece, SideId, Zone
from clixhall.powers import basics, damage, defense, keyphrases, speed
from clixhall.powers.vehicles import VEHICLES
from clixhall.powers.vintage import attack as old_attack
from clixhall.powers.vintage import core
from clixhall.powers.vintage import damage as old_damage
from clixhall.powers.vintage import defense as old_defense
from clixhall.powers.vintage import speed as old_speed
from clixhall.powers.vintage.teams import VINTAGE_TEAMS

ABILITIES = (
    *basics.IN_EVERY_EDITION,
    *basics.destroy_actions(are_attacks=True),
    basics.basic(
        "cut_through", say("CLOSE: destroy an adjacent wall, blocking square or object on a d6 of 3-6.")
    ),
    *keyphrases.IN_EVERY_EDITION,
    keyphrases.immune(),
    *VEHICLES,
    *(core.PUSHING, core.ROUGH_GROUND, *core.COMBAT_ABILITIES),
    *VINTAGE_TEAMS,
    *(
        old_speed.FLURRY,
        old_speed.LEAP_CLIMB,
        old_speed.CHARGE,
        old_speed.MIND_CONTROL,
        old_speed.FORCE_BLAST,
    ),
    *(old_speed.STEALTH, speed.RUNNING_SHOT),
    *(old_attack.ENERGY_EXPLOSION, old_attack.PULSE_WAVE, old_attack.QUAKE),
    *(old_attack.SUPER_STRENGTH, old_attack.INCAPACITATE, old_attack.PSYCHIC_BLAST, old_attack.SMOKE_CLOUD),
    *(old_attack.POISON, old_attack.STEAL_ENERGY),
    *(defense.SUPER_SENSES, defense.TOUGHNESS, defense.ENERGY_SHIELD, defense.INVULNERABILITY),
    *(old_defense.COMBAT_REFLEXES, old_defense.BARRIER, old_defense.MASTERMIND, old_defense.WILLPOWER),
    *(old_defense.IMPERVIOUS, old_defense.REGENERATION),
    *(
        old_damage.RANGED_COMBAT_EXPERT,
        old_damage.BATTLE_FURY,
        old_damage.SUPPORT,
        old_damage.EXPLOIT_WEAKNESS,
    ),
    *(damage.ENHANCEMENT, old_damage.PROBABILITY_CONTROL, old_damage.SHAPE_CHANGE),
    *(old_damage.CLOSE_COMBAT_EXPERT, old_damage.LEADERSHIP),
)
INHERENT = (*basics.BASIC_ACTIONS, "pushing", "rough_ground", "held_object", "cancel")


def themes(force: Force, build_total: int) -> list[str]:
    """It takes a figure for each 100 points on a generic keyword, and for each 150 on any other."""
    cards = [entry.card for entry in force.figures if entry.card.type != "bystander"]
    points_each = {
        word: 100 if keyword_key(word) in GENERIC_KEYWORDS else 150 for word in shared_keywords(cards)
    }
    return [word for word, points in points_each.items() if len(cards) * points >= build_total]


def initiative_bonuses(members: list[int]) -> list[int]:
    """One for each themed figure, with no cap."""
    return members


def theme_benefits(members: int) -> tuple[Effect, ...]:
    """One reroll a game for every two members. The user must not have acted this turn, and takes a token."""
    is_idle = both(Is(ME, HasTokens(0, 1)), Not(Is(ME, Did("acted"))), Not(Acting(old_speed.ANY_ACTION)))
    uses = Limit(members // 2, "game", "themed_rerolls", for_side=True)
    return (
        (Grant("probability_control", Changes(payment=Provided(is_idle, GiveToken(ME)), limit=uses)),)
        if uses.times
        else ()
    )


def _cards_in_play(game: Game, card_type: str) -> list[Piece]:
    return [piece for piece in game.state.pieces.values() if piece.card and piece.card.type == card_type]


async def _show_conditions(game: Game) -> None:
    """An event dial shuts battlefield conditions out. Otherwise each themed team may cancel one."""
    for side in game.state.order:
        conditions = {piece.id: piece for piece in _cards_in_play(game, "battlefield_condition")}
        if _cards_in_play(game, "event_dial"):
            cancelled = list(conditions.values())
        elif game.state.sides[side].theme:
            options = tuple(
                Option(key, verbatim(each.card.name)) for key, each in conditions.items() if each.card
            )
            prompt = say("Cancel a battlefield condition?")
            key = await pick(
                game,
                ChooseOption(seat=side, purpose="condition", prompt=prompt, optional=True, options=options),
            )
            cancelled = [piece for piece in conditions.values() if piece.id == key]
        else:
            continue
        for piece in cancelled:
            game.emit(PieceRemoved(piece.id), rule="cancelled")


async def _roll_for_first_player(game: Game) -> SideId:
    """Unless that was agreed. Bystanders add nothing to a themed team's roll, whatever their keywords."""
    if game.state.setup.first_player is not None:
        return game.state.setup.first_player
    members = [
        sum(each.card.type != "bystander" for each in setting_up.theme_members(game, side))
        for side in range(len(game.state.setup.forces))
    ]
    return await roll_off(game, dict(enumerate(game.rules.initiative_bonuses(members))), "initiative")


def _grow_areas(game: Game) -> None:
    """All areas gain a row at a time until every force fits (2010 rulebook, Choose Starting Areas).

    They stay so for the game. A base of more than 4 squares has rules of its own for starting.
    """
    state, rows = game.state, setting_up.rows_to_add(game)
    areas = {side: mask_of(state.sides[side].area) for side in state.order}
    for figure in state.figures.values():
        base = figure.card.base
        if figure.zone is Zone.WAITING and base != SINGLE and figure.mask.bit_count() <= 4:
            needs = (n for n in range(MAX_SIDE) if state.board.fitting(base, spread(areas[figure.owner], n)))
            rows = max(rows, next(needs, 0))
    for side, area in areas.items() if rows else ():
        game.emit(AreaChosen(side, tuple(squares(spread(area, rows) & state.board.all))), rule="deploy")


async def set_up(game: Game, reshape_areas: Callable[[Game], None] | None = None) -> None:
    """The first player picks the map, and an area last. Objects go down in turns, and then the forces."""
    order = setting_up.start_with(game, await _roll_for_first_player(game))
    await setting_up.choose_map(game, order[0])
    await setting_up.choose_areas(game, [*order[1:], order[0]], starting_areas(game.state.map, len(order)))
    if reshape_areas:
        reshape_areas(game)
    _grow_areas(game)
    await _show_conditions(game)
    turn_event_dial(game)
    pieces = {side: setting_up.pieces_to_place(game.state.setup.forces[side]) for side in order}
    unclear = game.state.board.hindering | game.state.board.water
    while any(pieces.values()):
        for side in [side for side in order if pieces[side]]:
            await setting_up.place_piece(game, side, *pieces[side].pop(0), avoiding=unclear)
    for side in order:
        await setting_up.deploy(game, side)
    setting_up.grant_theme_benefits(game)


def turn_event_dial(game: Game) -> None:
    """An event dial's card has one text for each click, and shows the next as each round begins.

    It loops, unless its `red_line` detail is set: then it stays on its last click.
    """
    entries = (entry for force in game.state.setup.forces for entry in force.entries)
    printed = next(
        (entry.card for entry in entries if entry.card.type == "event_dial" and entry.card.texts), None
    )
    if printed is None:
        return
    turns, clicks = max(0, game.state.round - 1), len(printed.texts)
    text = printed.texts[min(turns, clicks - 1) if printed.detail("red_line") else turns % clicks]
    showing = _cards_in_play(game, "event_dial")
    if [piece.card.texts for piece in showing if piece.card] != [(text,)]:
        for piece in showing:
            game.emit(PieceRemoved(piece.id), rule="event_dial")
        game.emit(
            PieceAdded(Piece(next_piece_id(game), "card", card=replace(printed, texts=(text,)))),
            rule="event_dial",
        )


def action_total(build_total: int, bonus: int) -> int:
    return max(1, build_total // 100) + bonus


def is_defeated(game: Game, side: SideId) -> bool:
    """With no character on the map; a bystander is one, and a captive is not."""
    theirs = (each for each in game.state.figures.values() if each.owner == side)
    return not any(
        is_in_play(game, each) and game.figure(each.held_by or each.id).owner == side for each in theirs
    )


def break_away(game: Game, figure: Figure, foes: list[Figure]) -> BreakAway:
    """Size makes no difference."""
    return BreakAway()


def _bulk(game: Game, figure: Figure) -> int:
    """Its size as it is now. A tiny figure counts as standard for lines of fire alone."""
    return TINY if figure.card.size == TINY else size_of(game, figure)


def carry_refusal(game: Game, carrier: Figure, passengers: list[Figure]) -> Message | None:
    """Carry takes one friend that is no larger, and is not a flier, a transporter or a duo."""
    seats = adjusted(game, carrier.id, Quantity.PASSENGERS, 0, about_passengers(passengers))
    are_tiny = carrier.card.size > TINY and all(each.card.size == TINY for each in passengers)
    if not (seats or are_tiny or game.can_use(carrier.id, Key.CARRY)):
        return say("{name} cannot carry.", name=carrier.name)
    if len(passengers) > max(1, seats):
        return say("{name} can carry at most {most}.", name=carrier.name, most=max(1, seats))
    for each in passengers:
        is_unwieldy = any(game.can_use(each.id, ability) for ability in ("flight", "transporter", "duo"))
        is_excused = game.can_use(carrier.id, "may:carry_fliers", other(each.id))
        if _bulk(game, each) > _bulk(game, carrier) or (is_unwieldy and not is_excused):
            return say("{name} cannot be carried.", name=each.name)
    return None


def can_lift(game: Game, figure: Figure, piece: Piece) -> bool:
    return piece.kind in ("light", "heavy") and game.can_use(figure.id, Key.LIFTS_HEAVY)


def drop(game: Game, holder: Figure, piece: Piece) -> None:
    """In the holder's square, or out of the game if an object lies there already."""
    if any(each.is_object for each in game.state.pieces_at(holder.at)):
        destroy_piece(game, piece)
    else:
        let_fall(game, piece, holder.at)


def under_open_sky(game: Game, viewer: Figure, target: Figure | None, eye: Eye) -> Eye:
    """On a mixed map, no line between two outdoor squares passes over an indoor part."""
    indoor = game.state.board.indoor
    return eye._replace(screens=indoor) if indoor and not viewer.mask & indoor else eye


async def knock_back_after(game: Game, ctx: Context, made: Attack) -> None:
    """After doubles, each figure must go back one square for each damage that it took."""
    attacker, taken = game.figure(made.attacker), made.taken | made.passed_on
    if made.is_doubles or game.can_use(attacker.id, Key.KNOCKBACK):
        hit = [made.knock_back_instead.get(each, each) for each in made.hit if made.deals_damage]
        distances = {each: taken.get(each, 0) for each in hit}
    else:
        await announce(
            game, Moment.MAY_BE_KNOCKED_BACK, *(each for each in made.taken if game.figure(each).is_on_map)
        )
        distances = {each: taken[each] for each in made.volunteers}
    movable = {
        each: squares
        for each, squares in distances.items()
        if can_be_knocked_back(game, game.figure(each), attacker)
    }
    await knock_back(game, attacker, movable)


def is_knocked_back_by(game: Game, figure: Figure, source: Figure) -> bool:
    """Size makes no difference: giants and colossals have abilities of their own against it."""
    return True


def along_the_line(columns: int, rows: int) -> tuple[tuple[int, int], ...]:
    """Off the eight straight lines, towards either of the first two squares that the line would cross."""
    diagonal = (columns > 0) - (columns < 0), (rows > 0) - (rows < 0)
    minor, major = sorted((abs(columns), abs(rows)))
    if minor in (0, major):
        return (diagonal,)
    straight = (diagonal[0], 0) if abs(columns) == major else (0, diagonal[1])
    return (straight, diagonal) if 3 * minor > major else (straight,)


def knock_back_damage(game: Game, figure: Figure, ended_by: str) -> int:
    if ended_by == "fall":
        return 0 if game.can_use(figure.id, "flight") else 2
    return int(ended_by == "terrain")
