"""Interrupts and triggers get their chances in the rulebook's order (2021 rulebook, Attacking; Overview)."""

import pytest

from clixhall.board.squares import parse_square
from clixhall.effects.amounts import Count, Number, ValueOf
from clixhall.effects.combat import MakeAttack, ReplaceKnockOut, SetDamage
from clixhall.effects.conditions import Is
from clixhall.effects.flow import AfterResolutions, Provided, steps
from clixhall.effects.motion import KnockBack
from clixhall.effects.selectors import ME, OPPOSING, TARGET, HasTokens, Named
from clixhall.effects.verbs import Apply, ChangeCounter, Deal, Heal, KnockOut, TurnTo
from clixhall.engine.aiming import AttackTerms
from clixhall.engine.decisions import PASS, Act, Pick, Route
from clixhall.engine.hooks import Action, Adjust, Grant, When
from clixhall.engine.nodes import Changes, Limit
from clixhall.engine.terms import Cost, DamageKind, Moment, Timing
from clixhall.model import events as e
from clixhall.model.cards import Value
from clixhall.model.state import Ending, Phase
from tests.engine.kit import HIT, MISS, apart, apply, duel, events, give, lying
from tests.fixtures.stages import card

MOMENTS = """round_begins round_ends turn_begins turn_ends any_turn_begins any_turn_ends clears action_begins
    action_ends succeeds fails rolled given_token would_move breaks_away fails_to_break_away moved placed
    carried knocked_back picks_up destroys choosing_targets would_be_targeted attacks is_attacked
    attack_rolled evading would_be_hit hits misses is_hit is_missed dealing_damage damages attack_ends
    would_be_dealt_damage would_take_damage takes_damage deals_damage click_revealed healed would_be_ko is_ko
    kos"""


def note(name):
    return ChangeCounter(ME, name)


def noted(stage):
    return [each.name for each in events(stage, e.CounterSet)]


def listening(stage, *names):
    for name in names or ("hero", "foe"):
        give(stage, name, *(When(Moment(each), note(f"{name}:{each}")) for each in MOMENTS.split()))
    return stage


def heard(stage, text):
    """Whether these moments came, in this order, and no others."""
    return " ".join(noted(stage)) == " ".join(text.split())


OPENING = """hero:action_begins hero:choosing_targets foe:would_be_targeted hero:attacks foe:is_attacked
    hero:rolled hero:attack_rolled"""
CLOSING = "hero:attack_ends hero:action_ends hero:given_token"


def test_a_hit():
    stage = listening(duel()).do("hero", "close", "foe", dice=HIT)
    assert heard(
        stage,
        f"""{OPENING} foe:evading foe:would_be_hit hero:hits foe:is_hit hero:dealing_damage
        foe:would_be_dealt_damage foe:would_take_damage foe:click_revealed foe:takes_damage hero:deals_damage
        hero:damages {CLOSING}""",
    ), noted(stage)


def test_a_miss():
    stage = listening(duel()).do("hero", "close", "foe", dice=MISS)
    assert heard(stage, f"{OPENING} hero:misses foe:is_missed {CLOSING}"), noted(stage)


def test_a_hit_that_is_wholly_reduced():
    stage = listening(duel(foe=("D3", card("Foe", powers=["invulnerability"]))))
    stage.do("hero", "close", "foe", dice=HIT)
    assert noted(stage)[-5:] == ["hero:dealing_damage", "foe:would_be_dealt_damage", *CLOSING.split()]


def test_unavoidable_damage_gives_no_chance_before_it():
    stage = apply(listening(duel()), "hero", Deal(ME, 1, DamageKind.UNAVOIDABLE))
    assert noted(stage)[:2] == ["hero:click_revealed", "hero:takes_damage"]


def test_a_knock_out():
    stage = apply(listening(duel()), "hero", KnockOut(TARGET), "foe")
    assert heard(stage, "foe:would_be_ko foe:is_ko hero:kos"), noted(stage)


def test_one_replacement_of_a_knock_out_is_enough():
    saves = (When(Moment.WOULD_BE_KO, steps(ReplaceKnockOut(), note(name))) for name in ("first", "second"))
    stage = apply(
        give(duel(), "foe", *saves, When(Moment.CLICK_REVEALED, note("shown"))), "foe", KnockOut(ME)
    )
    assert (noted(stage), stage.at("foe")) == (["first", "shown"], "D3")


@pytest.mark.parametrize(
    ("face", "moments"),
    [(4, "hero:breaks_away hero:would_move hero:moved"), (3, "hero:fails_to_break_away")],
)
def test_a_move(face, moments):
    stage = listening(duel()).do("hero", "move", "A3", dice=[face])
    assert heard(stage, f"hero:action_begins hero:rolled {moments} hero:action_ends hero:given_token")
    assert [each.succeeded for each in events(stage, e.BreakAwayTried)] == [face == 4]


def test_picking_up_and_carrying():
    lifter = listening(apart(pieces=[lying("light", "B3")]))
    lifter.match.answer(Act("hero", "move"))
    lifter.match.answer(Route(parse_square("A3"), pick_up=parse_square("B3")))
    carrier = listening(give(apart(pal="B3"), "hero", Grant("flight")), "pal")
    carrier.match.answer(Act("hero", "move"))
    carrier.match.answer(Route(parse_square("F3"), carry=("pal",)))
    carrier.match.answer(carrier.match.decision.default)
    assert noted(lifter)[1:4] == ["hero:would_move", "hero:picks_up", "hero:moved"]
    assert (noted(carrier), carrier.at("pal")) == (["pal:placed", "pal:carried"], "E2")


def test_knocking_back_healing_and_destroying():
    stage = listening(duel(hero=("C3", None, {"click": 3}), pieces=[lying("light", "B3")]))
    apply(stage, "hero", steps(KnockBack(TARGET, 1), Heal(ME, 1), Heal(TARGET, 1)), "foe")
    assert heard(stage, "foe:placed foe:knocked_back hero:click_revealed hero:healed"), noted(stage)
    assert "hero:destroys" in noted(give(stage, "hero", Adjust("damage", 1)).do("hero", "close_destroy"))


def test_a_round():
    stage = listening(apart(hero=("C3", None, {"tokens": 1}))).next_turn()
    assert heard(
        stage,
        """hero:turn_ends hero:any_turn_ends foe:any_turn_ends hero:clears
        foe:turn_begins hero:any_turn_begins foe:any_turn_begins
        foe:turn_ends hero:any_turn_ends foe:any_turn_ends hero:round_ends foe:round_ends
        hero:round_begins foe:round_begins hero:turn_begins hero:any_turn_begins foe:any_turn_begins""",
    ), noted(stage)
    assert [each.phase for each in events(stage, e.PhaseBegan)][1:4] == [Phase.END, Phase.CLEAR, Phase.ACTION]
    assert events(stage, e.TokensChanged) == [e.TokensChanged("hero", 0, -1, cleared=True)]
    assert ([each.side for each in events(stage, e.TurnEnded)], stage.state.round) == ([0, 1], 4)


@pytest.mark.parametrize("moment", [Moment.TURN_ENDS, Moment.CLEARS])
def test_what_a_turns_end_sets_off_is_over_within_that_turn(moment):
    later = steps(note("done"), Apply(ME, (Adjust("speed", 1),), Ending.TURN))
    stage = apart(hero=("C3", None, {"tokens": 1}))
    give(stage, "hero", When(moment, later, timing=Timing.AFTER_RESOLUTIONS)).end_turn()
    assert (noted(stage), stage.value("hero", "speed")) == (["done"], 8)


@pytest.mark.parametrize(("face", "moment"), [(5, "hero:succeeds"), (4, "hero:fails")])
def test_an_abilitys_roll(face, moment):
    stage = listening(give(apart(), "hero", Grant("willpower")), "hero").next_turn(dice=[face])
    assert [each for each in noted(stage) if each in ("hero:succeeds", "hero:fails")] == [moment]


def test_what_waits_goes_immediately_first_and_then_by_side():
    stage = duel()
    give(stage, "foe", When(Moment.IS_ATTACKED, note("theirs"), timing=Timing.AFTER_RESOLUTIONS))
    give(stage, "hero", When(Moment.HITS, note("ours"), timing=Timing.AFTER_RESOLUTIONS))
    give(stage, "foe", When(Moment.IS_HIT, note("immediate"), timing=Timing.IMMEDIATELY_AFTER))
    assert noted(stage.do("hero", "close", "foe", dice=HIT)) == ["immediate", "ours", "theirs"]


def test_the_active_player_orders_different_effects_on_one_figure():
    hero = ("C3", card("Hero", powers=["steal_energy"]), {"click": 3})
    stage = give(duel(hero=hero), "hero", When(Moment.HITS, note("noted"), timing=Timing.AFTER_RESOLUTIONS))
    stage.match.answer(Act("hero", "close"))
    while stage.match.decision.purpose not in ("order", "action"):
        stage.match.answer(stage.match.decision.default)
    stage.match.answer(Pick(stage.match.decision.options[1].key))
    assert [type(each) for each in events(stage, e.Healed | e.CounterSet)] == [e.Healed, e.CounterSet]


def test_an_optional_effect_is_offered_only_if_it_can_start_when_its_time_comes():
    with_a_token = Provided(Is(ME, HasTokens()), note("late"))
    without = Provided(Is(ME, HasTokens(0, 0)), note("early"))
    stage = duel()
    for verb in (with_a_token, without):
        give(stage, "hero", When(Moment.HITS, verb, optional=True, timing=Timing.AFTER_RESOLUTIONS))
    give(stage, "hero", When(Moment.HITS, with_a_token, optional=True))
    assert noted(stage.do("hero", "close", "foe", "by_hand", dice=HIT)) == ["late"]


def test_taking_an_optional_effect_gives_the_player_who_declined_another_chance():
    stage, asked = apart(), []
    give(stage, "hero", When(Moment.ACTION_BEGINS, note("ours"), optional=True))
    give(stage, "foe", When(Moment.ACTION_BEGINS, note("theirs"), OPPOSING, optional=True))
    stage.match.answer(Act("hero", "move"))
    while (decision := stage.match.decision).purpose == "use":
        asked.append(decision.seat)
        stage.match.answer(Pick(decision.options[0].key) if decision.seat else PASS)
    assert (asked, noted(stage)) == ([0, 1, 0], ["theirs"])
    assert events(stage, e.AbilityUsed) == [e.AbilityUsed("foe", "by_hand")]


@pytest.mark.parametrize("price", [Changes(limit=Limit(per="game")), Changes(payment=note("paid"))])
def test_of_two_ways_to_use_a_power_the_free_one_is_taken(price):
    stage = give(duel(), "foe", Grant("super_senses", price), Grant("super_senses", Changes(succeeds_on=6)))
    assert (stage.do("hero", "close", "foe", dice=(*HIT, 5))["foe"].click, noted(stage)) == (3, [])


def test_a_further_use_of_a_power_is_one_of_its_own():
    stage = give(duel(), "foe", Grant("super_senses"), Grant("super_senses", Changes(again=True)))
    assert stage.do("hero", "close", "foe", dice=(*HIT, 1, 5))["foe"].click == 1


def test_triggers_that_feed_each_other_are_cut_off_and_logged():
    nested = give(apart(), "hero", When(Moment.CLICK_REVEALED, steps(TurnTo(ME, 2), TurnTo(ME, 1))))
    assert events(apply(nested, "hero", TurnTo(ME, 3)), e.Faulted)[0] == e.Faulted("by_hand")
    again = When(Moment.CLICK_REVEALED, steps(TurnTo(ME, 1), TurnTo(ME, 2)), timing=Timing.AFTER_RESOLUTIONS)
    queued = apply(give(apart(), "hero", again), "hero", TurnTo(ME, 2))
    assert (events(queued, e.Faulted), queued.game.waiting) == ([e.Faulted("by_hand")], [])


def test_what_lasts_for_an_action_or_an_attack_is_over_before_what_follows():
    faster = (Adjust("speed", 1),)
    stage = duel()
    give(stage, "hero", When(Moment.ATTACKS, Apply(ME, faster, Ending.ATTACK)))
    give(stage, "hero", When(Moment.ACTION_BEGINS, Apply(ME, faster, Ending.ACTION)))
    give(stage, "hero", When(Moment.ACTION_BEGINS, AfterResolutions(Apply(ME, faster, Ending.ACTION))))
    for moment, timing in [
        (Moment.HITS, Timing.NOW),
        (Moment.ACTION_ENDS, Timing.NOW),
        (Moment.GIVEN_TOKEN, Timing.NOW),
        (Moment.HITS, Timing.AFTER_RESOLUTIONS),
    ]:
        give(stage, "hero", When(moment, ChangeCounter(ME, "speed", ValueOf(Value.SPEED)), timing=timing))
    stage.do("hero", "close", "foe", dice=HIT)
    assert [each.change for each in events(stage, e.CounterSet)] == [10, 9, 8, 8]


def test_an_attack_leaves_its_targets_those_hit_and_those_damaged_bound():
    counts = (ChangeCounter(ME, name, Count(Named(name))) for name in ("target", "hit", "damaged"))
    volley = Action(Cost.FREE, steps(MakeAttack(AttackTerms()), *counts), "volley")
    stage = duel(hero=("C3", card("Hero", bolts=3)), foe2="D4", foe3="D2")
    give(give(stage, "hero", volley), "foe3", Adjust("defense", 1))
    stage.do("hero", "volley", "foe foe2 foe3", dice=HIT)
    assert [each.count for each in events(stage, e.CounterSet)] == [3, 2, 1]
    assert [each.result for each in events(stage, e.AttackJudged)] == ["hit", "hit", "miss"]


@pytest.mark.parametrize(
    ("dice", "result"), [((6, 6), "critical_hit"), ((1, 1), "critical_miss"), ((*HIT, 5), "evaded")]
)
def test_the_log_says_how_an_attack_went(dice, result):
    stage = give(duel(), "foe", Grant("super_senses")).do("hero", "close", "foe", dice=dice)
    assert [each.result for each in events(stage, e.AttackJudged)] == [result]
    assert events(stage, e.ActionBegan) == [e.ActionBegan("hero", "close", "close", nested=False)]


def test_a_move_tells_how_far_and_how_straight_it_went():
    facts = steps(*(ChangeCounter(ME, name, Number(name)) for name in ("squares", "straight", "spare")))
    stage = give(apart(), "hero", When(Moment.MOVED, facts)).do("hero", "move", "F3")
    stage.next_turn().do("hero", "move", "H4")
    assert [each.change for each in events(stage, e.CounterSet)] == [3, 1, 5, 2, 6]
    assert events(stage, e.Moved)[0].path == tuple(map(parse_square, ("C3", "D3", "E3", "F3")))


def test_damage_that_is_set_to_nothing_meets_no_reducer():
    stage = give(duel(), "foe", Grant("impervious"), When(Moment.WOULD_BE_DEALT_DAMAGE, SetDamage(0)))
    assert not events(stage.do("hero", "close", "foe", dice=HIT), e.Damaged)


@pytest.mark.parametrize("moment", [Moment.ATTACKS, Moment.IS_ATTACKED])
def test_no_roll_is_made_once_the_attacker_or_its_target_has_gone(moment):
    name = "hero" if moment is Moment.ATTACKS else "foe"
    stage = give(duel(pal="A1"), name, When(moment, KnockOut(ME))).do("hero", "close", "foe")
    assert not events(stage, e.Rolled)
