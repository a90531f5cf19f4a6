"""The beginners' game, and the players against Galactus and The Spectre."""

from dataclasses import replace

import pytest

from clixhall.board.squares import coordinates, parse_square, square_name
from clixhall.editions.classic import stand_ins
from clixhall.editions.scenarios import with_scenario
from clixhall.effects.by_hand import PlaceAt
from clixhall.effects.selectors import ME
from clixhall.effects.verbs import Deal, KnockOut
from clixhall.engine.decisions import PASS, Figures, Pick, Shares
from clixhall.engine.geometry import are_adjacent, can_see
from clixhall.engine.referee import Adjustment
from clixhall.engine.terms import DamageKind
from clixhall.engine.values import value_of
from clixhall.language import InputError
from clixhall.model import events as e
from clixhall.model.cards import Click, Dial, Value
from clixhall.model.forces import Setup
from clixhall.play.dice import Scripted
from clixhall.play.match import Match
from clixhall.play.plans import Plan, RefusedError
from tests.editions.kit import card, end_turns, field, force, set_up

PAIR = force(card(), card())
HIT, MISS = (3, 4), (1, 2)


def act(match, figure, do, to=None, *targets, **more):
    """The big figure's choices are left to whoever runs it."""
    match.play(Plan(figure, do, to=to and parse_square(to), targets=targets, **more))


def test_the_beginners_game_has_no_powers_and_no_tokens_to_push():
    setup = Setup((force(*[card(powers=["toughness"])] * 3),) * 2, map=field(), first_player=0)
    match = Match(with_scenario(setup, "beginners"), Scripted([]))
    set_up(match)
    for to in ("D5", "D6", "D5"):
        act(match, "a1", "move", to)
        end_turns(match, 2)
    assert (len(match.state.figures), match.state.figures["a1"].click) == (4, 1)
    assert not match.game.can_use("a1", "toughness")


def plain_dials(big, *lengths):
    dials = tuple(Dial(tuple(Click(n, 8, 10, 17, 3) for n in range(1, length + 1))) for length in lengths)
    return replace(big, dials=dials)


def against(name, dice, *, players=1, lengths=(2, 9), **terms):
    big = plain_dials(stand_ins.GALACTUS if name == "galactus" else stand_ins.SPECTRE, *lengths)
    setup = Setup((force(card("Gunner", range=8, clicks=12)),) * players, map=field(12, 12), first_player=0)
    match = Match(with_scenario(setup, name, card=big, **terms), Scripted(dice))
    set_up(match)
    return match


def test_galactus_stands_at_the_centre_and_eats_the_world_in_time():
    match = against("galactus", [], timer=10)
    assert square_name(match.game.figure("boss").at) == "E4"
    end_turns(match, 9)
    assert match.state.counter("boss", "timer") == 1
    end_turns(match)
    assert (match.is_over, match.state.winners) == (True, ())


def test_galactus_strikes_back_only_when_damaged():
    match = against("galactus", [1, 2, 3, 4, 3, 4])
    act(match, "a1", "range", None, "boss")
    end_turns(match, 2)
    act(match, "a1", "range", None, "boss")
    assert [match.game.figure(each).click for each in ("boss", "a1")] == [3, 4]
    assert (match.game.figure("boss").tokens, match.dice.left) == (0, [])


def test_spending_a_dial_winds_the_timer_back():
    match = against("galactus", [3, 4, 4, 1, 2], dials=2)
    end_turns(match, 5)
    act(match, "a1", "range", None, "boss")
    end_turns(match)
    assert (match.game.figure("boss").dial, match.state.counter("boss", "timer")) == (1, 17)


def test_the_player_to_the_left_runs_the_strike_and_the_active_one_wins():
    match = against("galactus", [3, 4, 1, 2], players=2, lengths=(4,), by_computer=False)
    act(match, "a1", "range", None, "boss")
    assert match.state.sides[2].run_by == 1
    end_turns(match)
    match.answer(Adjustment(1, "boss", Deal(ME, 5, DamageKind.UNAVOIDABLE)))
    assert match.state.winners == (1,)


def spirits(match):
    return [figure for figure in match.game.on_map() if figure.card.id == "angry_spirit"]


def test_attacking_the_spectre_raises_a_spirit_and_damage_turns_their_dial():
    match = against("spectre", [1, 1, 1, 2, 5, 6])
    act(match, "a1", "range", None, "boss")
    (spirit,) = spirits(match)
    assert spirit.shows.powers == ("charge",)
    match.answer(Adjustment(0, spirit.id, Deal(ME, 2)))
    assert (spirits(match), match.state.counter("boss", "spirit_dial")) == ([], 4)


def test_the_spectre_attacks_after_a_quiet_round_and_its_spirits_are_limited():
    match = against("spectre", [1, 1, *[1, 2] * 200], lengths=(9,))
    end_turns(match, 6)
    assert match.state.tally("boss", "attacked").total == 5  # in round 1 its only foe is immune
    assert len(spirits(match)) == 4
    assert any(match.state.tally(each.id, "attacked").total for each in spirits(match))


def test_a_scenario_that_cannot_be_played_is_refused():
    setup = Setup((PAIR,), map=field())
    for name, terms in (("galactus", {}), ("spectre", {"dials": 4}), ("dragon", {})):
        with pytest.raises(InputError):
            with_scenario(setup, name, **terms)


def events(match, kind):
    return [each.event for each in match.happenings() if isinstance(each.event, kind)]


def facing(name, dice, *heroes, powers=(), spirits=(), game_map=None, players=1, **terms):
    """With each hero given as (card, square). The big figure covers E4 to G9, or D5 to I7."""
    dial = Dial(tuple(Click(n, 8, 10, 17, 3, tuple(powers)) for n in range(1, 21)))
    big = replace(stand_ins.GALACTUS if name == "galactus" else stand_ins.SPECTRE, dials=(dial,))
    forces = (force(*(each for each, _ in heroes)),) + (force(card("Rival")),) * (players - 1)
    setup = with_scenario(
        Setup(forces, map=game_map or field(12, 12), first_player=0), name, card=big, **terms
    )
    if spirits:
        ghostly = Dial(
            tuple(Click(n, 8, 9 + n, 17, 2, tuple(each.split())) for n, each in enumerate(spirits, 1))
        )
        setup = replace(setup, scenario=replace(setup.scenario, spirit_dial=ghostly))
    match = Match(setup, Scripted(list(dice)))
    set_up(match)
    for number, (_, at) in enumerate(heroes, 1):
        match.answer(Adjustment(0, f"a{number}", PlaceAt(parse_square(at))))
    return match


def clicks(match, *figures):
    assert match.dice.left == []
    return [match.game.figure(each).click for each in figures]


def test_the_beginners_map_is_bare_and_one_may_still_be_chosen():
    rough = replace(field(), rows=("h" * 8,) * 8)
    assert with_scenario(Setup((PAIR, PAIR), map=rough), "beginners").map.rows == field().rows
    assert with_scenario(Setup((PAIR, PAIR)), "beginners").map is None


@pytest.mark.parametrize(
    ("name", "size", "terms", "problem"),
    [
        ("galactus", (6, 10), {}, "larger map"),
        ("galactus", (7, 9), {}, "larger map"),
        ("galactus", (12, 12), {"dials": 0}, "1, 2 or 3"),
        ("galactus", (12, 12), {"dials": 4}, "1, 2 or 3"),
        ("galactus", (12, 12), {"timer": 11}, "1, 2 or 3"),
    ],
)
def test_a_scenarios_terms_are_checked(name, size, terms, problem):
    with pytest.raises(InputError, match=problem):
        with_scenario(Setup((PAIR,), map=field(*size)), name, **terms)


@pytest.mark.parametrize(("name", "size"), [("galactus", (7, 10)), ("spectre", (10, 7))])
@pytest.mark.parametrize("dials", [1, 3])
def test_it_plays_its_last_dials_at_600_points_each(name, size, dials):
    match = Match(
        with_scenario(Setup((PAIR,), map=field(*size), first_player=0), name, dials=dials), Scripted([1, 1])
    )
    set_up(match)
    boss = match.game.figure("boss")
    assert (boss.dial, boss.points, coordinates(boss.at)) == (3 - dials, 600 * dials, (2, 2))
    assert name in boss.card.name.lower() and not match.game.can_use("boss", "mystics")


def test_it_crushes_the_terrain_under_it_and_no_terrain_hides_from_it():
    rows = ["." * 12] * 12
    rows[4] = ".h#..#......"
    ground = replace(field(12, 12), rows=tuple(rows))
    match = facing("galactus", [], (card(powers=["stealth"]), "B5"), game_map=ground)
    game = match.game
    assert events(match, e.TerrainDestroyed) == [e.TerrainDestroyed(parse_square("F5"))]
    assert can_see(game, game.figure("boss"), game.figure("a1")) and game.can_use("boss", "immobile")


def test_in_its_scenario_galactus_is_left_by_a_roll_and_can_be_drained_and_pierced():
    leech = card("Leech", powers=["steal_energy", "exploit_weakness"])
    match = facing("galactus", [*HIT, *MISS, 3], (leech, "D4"), (card(), "D8"), powers=["toughness"])
    match.answer(Adjustment(0, "a1", Deal(ME, 2)))
    act(match, "a1", "exploit_weakness", None, "boss")
    act(match, "a2", "move", "A8")
    assert (clicks(match, "a1", "boss"), square_name(match.game.figure("a2").at)) == ([2, 3], "D8")


@pytest.mark.parametrize(("name", "opening"), [("galactus", []), ("spectre", [1, 1])])
@pytest.mark.parametrize(("face", "lasting"), [(4, 1), (5, 0)])
def test_it_shrugs_off_perplex_on_a_five(name, opening, face, lasting):
    match = facing(name, [*opening, face], (card(powers=["perplex"]), "B5"))
    act(match, "a1", "perplex", None, "boss", value="attack")
    assert value_of(match.game, match.game.figure("boss"), Value.ATTACK) == 10 + lasting


def test_its_close_attack_takes_in_everyone_adjacent_and_half_goes_to_the_offender():
    match = facing("galactus", [*HIT, *HIT], (card(), "D4"), (card(), "H8"), by_computer=False)
    act(match, "a2", "close", None, "boss")
    match.answer(Pick("close"))
    with pytest.raises(RefusedError, match="half"):
        match.answer(Shares((("a1", 2), ("a2", 1))))
    match.answer(Shares((("a1", 1), ("a2", 2))))
    assert clicks(match, "a1", "a2") == [2, 3]


def test_its_shot_has_as_many_further_targets_as_its_bolts_allow():
    heroes = [(card(range=6), "A4"), (card(), "A6"), (card(), "A8"), (card(), "K6")]
    match = facing("galactus", [*HIT, *MISS], *heroes, by_computer=False)
    act(match, "a1", "range", None, "boss")
    assert (match.decision.options, match.decision.most) == (("a2", "a3", "a4"), 2)
    match.answer(Figures(("a4",)))
    assert events(match, e.AttackDeclared)[-1].targets == ("a1", "a4")


@pytest.mark.parametrize(
    ("powers", "defense", "chosen"),
    [
        (["penetrating_psychic_blast", "energy_explosion"], ["toughness"], "penetrating_psychic_blast"),
        (["ranged_combat_expert", "energy_explosion", "mind_control"], [], "ranged_combat_expert"),
        (["energy_explosion", "close_combat_expert"], [], "range"),
        (["pulse_wave"], ["invulnerability"], "range"),
    ],
)
def test_the_computer_strikes_with_what_hurts_most(powers, defense, chosen):
    match = facing("galactus", [*HIT, *MISS], (card(range=12, powers=defense), "A1"), powers=powers)
    act(match, "a1", "range", None, "boss")
    assert events(match, e.ActionBegan)[-1].action == chosen


def test_it_strikes_again_when_its_strike_is_answered():
    match = facing("galactus", [*HIT, *HIT, *MISS], (card(range=6, teams=("mystics",)), "A4"))
    act(match, "a1", "range", None, "boss")
    assert clicks(match, "boss", "a1") == [4, 4]


def test_the_computer_outwits_and_perplexes_the_offender_first_until_the_next_turn():
    gunner = card(range=6, powers=["leap_climb", "invulnerability"])
    match = facing("galactus", [*HIT, 2, 4], (card(), "C4"), (gunner, "A6"), powers=["outwit", "perplex"])
    act(match, "a2", "range", None, "boss")
    assert clicks(match, "a2") == [4]
    end_turns(match)
    assert match.game.can_use("a2", "invulnerability")


def test_a_player_who_runs_it_is_offered_its_free_actions():
    match = facing("galactus", [*HIT, *MISS], (card(range=6), "A4"), powers=["perplex"], by_computer=False)
    act(match, "a1", "range", None, "boss")
    assert [each.key for each in match.decision.offers("boss")] == ["perplex"]
    match.answer(PASS)
    assert (match.decision.purpose, match.dice.left) == ("action", [])


@pytest.mark.parametrize(("dice", "click"), [(MISS, 1), ((*HIT, *MISS), 1), ((*HIT, *HIT, *HIT), 4)])
def test_the_computer_has_a_hit_against_it_rerolled_and_not_a_miss(dice, click):
    match = facing("galactus", dice, (card(range=6), "A4"), powers=["probability_control"])
    act(match, "a1", "range", None, "boss")
    assert clicks(match, "a1") == [click]


@pytest.mark.parametrize(("face", "timer"), [(1, 16), (6, 19)])
def test_the_timer_is_wound_back_by_at_least_one(face, timer):
    match = against("galactus", [*HIT, face, *MISS], dials=2)
    end_turns(match, 5)
    act(match, "a1", "range", None, "boss")
    assert match.state.counter("boss", "timer") == timer


def test_the_timer_is_not_wound_past_its_start():
    match = against("galactus", [*HIT, 6, *MISS], dials=2, timer=15)
    end_turns(match)
    act(match, "a1", "range", None, "boss")
    assert match.state.counter("boss", "timer") == 15


def test_everyone_loses_with_the_last_player():
    match = against("galactus", [])
    match.answer(Adjustment(0, "a1", KnockOut(ME)))
    assert (match.is_over, match.state.winners) == (True, ())


def test_each_attack_raises_a_spirit_beside_the_attacker_and_each_wound_may_rouse_them():
    dice = [1, 1, *HIT, *HIT, *MISS, 3, 2, *MISS, *MISS]
    match = facing("spectre", dice, (card(powers=["flurry"]), "C5"), spirits=[""])
    act(match, "a1", "flurry", None, "boss")
    assert [are_adjacent(match.game, each, match.game.figure("a1")) for each in spirits(match)] == [
        True,
        True,
    ]
    assert [each.attacker for each in events(match, e.AttackDeclared)][2:] == ["boss"] + [
        each.id for each in spirits(match)
    ]
    assert clicks(match, "boss") == [5] and not any(each.tokens for each in spirits(match))


def test_the_spirits_share_one_dial_and_leave_with_the_spectre():
    match = facing(
        "spectre", [1, 1, *MISS, *MISS], (card(powers=["flurry"]), "C5"), spirits=["", "", "", "", ""]
    )
    act(match, "a1", "flurry", None, "boss")
    first, second = spirits(match)
    assert second.shows.attack == 12
    match.answer(Adjustment(0, first.id, Deal(ME, 4)))
    act(match, "a1", "cancel", power="flurry")
    assert [each.shows.attack for each in spirits(match)] == [11]
    match.answer(Adjustment(0, "boss", KnockOut(ME)))
    assert match.state.winners == (0,)


def test_the_spectre_has_quintessence_and_no_phasing_and_its_spirits_resist_three_powers():
    match = facing("spectre", [1, 1, *MISS], (card(), "C5"), powers=["phasing_teleport"], spirits=[""])
    act(match, "a1", "close", None, "boss")
    can_use, (spirit,) = match.game.can_use, spirits(match)
    assert [can_use("boss", each) for each in ("quintessence", "phasing_teleport")] == [True, False]
    assert all(
        can_use(spirit.id, f"safeguard:{each}") for each in ("incapacitate", "mind_control", "support")
    )


@pytest.mark.parametrize(
    ("powers", "at", "dice", "actions"),
    [
        ("", "A12", [], ["move"]),
        ("charge", "A1", MISS, ["charge", "close"]),
        ("flurry", "C5", MISS * 2, ["flurry"]),
    ],
)
def test_after_each_round_a_new_spirit_attacks_if_it_can_and_otherwise_closes_in(powers, at, dice, actions):
    match = facing("spectre", [1, 1, *MISS, *dice], (card(), at), spirits=[powers])
    end_turns(match)
    (spirit,) = spirits(match)
    assert [each.action for each in events(match, e.ActionBegan) if each.figure == spirit.id] == actions
    assert are_adjacent(match.game, spirit, match.game.figure("a1")) and match.dice.left == []


def test_the_last_player_runs_the_spirits_first_and_then_it_passes_on():
    match = facing("spectre", [1, 1, *MISS * 20], (card(), "A1"), spirits=[""], players=3, by_computer=False)
    runners = []
    while match.state.round < 3:
        decision = match.decision
        if decision.purpose == "follow_up" and decision.figure != "boss":
            runners.append((match.state.round, decision.seat))
        match.answer(decision.default)
    assert runners == [(1, 2), (2, 0), (2, 0)]


def test_unavoidable_damage_to_a_spirit_turns_their_dial_too():
    match = facing("spectre", [1, 1, *MISS], (card(), "C5"), spirits=[""])
    act(match, "a1", "close", None, "boss")
    (spirit,) = spirits(match)
    match.answer(Adjustment(0, spirit.id, Deal(ME, 1, DamageKind.UNAVOIDABLE)))
    assert (spirits(match), match.state.counter("boss", "spirit_dial")) == ([], 3)
