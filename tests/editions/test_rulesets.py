"""An edition that is written as changes to another differs from it in nothing else."""

from dataclasses import fields

import pytest

from clixhall.editions import EDITIONS, ruleset
from clixhall.engine.ruleset import Ruleset
from clixhall.model.powers import STANDARD_POWERS


def differences(one, another):
    first, second = ruleset(one), ruleset(another)
    return {each.name for each in fields(Ruleset) if getattr(first, each.name) != getattr(second, each.name)}


def test_classic_keeps_the_2010_core_but_for_soaring_big_figures_and_archenemies():
    assert differences("classic", "2010") == {
        "abilities",
        "inherent",
        "set_up",
        "is_sheltered",
        "worth",
        "surroundings",
        "lens",
    }


def test_2026_changes_only_what_its_rules_name():
    setting_up = "themes initiative_bonuses theme_benefits set_up is_sheltered bystanders_inherit_keywords"
    setting_up += " sideline_renews"
    play = (
        "abilities action_total is_defeated defeated_force_is_scored scrambling smashes_as_it_goes break_away"
    )
    markers = "can_lift handles_at_stop drop held_objects_work cover_objects destructible leave_debris"
    attacks = (
        "destroys_underfoot critical_hits_hurt_everyone chosen_damage_overrides knock_back knock_back_damage"
    )
    carrying = "stranded_count_as_carried"
    assert differences("2026", "2021") == set(f"{setting_up} {play} {carrying} {markers} {attacks}".split())


@pytest.mark.parametrize("rules", EDITIONS)
def test_every_standard_power_is_there_but_the_four_that_classic_lacks(rules):
    missing = {power for power in STANDARD_POWERS if not ruleset(rules).ability(power)}
    assert missing == (
        {"sidestep", "precision_strike", "invincible", "empower"} if rules == "classic" else set()
    )


@pytest.mark.parametrize(
    "name", ["passenger:", "passenger:x", "passenger:100", "passenger:²", "safeguard:", "wings:2"]
)
def test_a_keyphrase_needs_a_sound_parameter(name):
    assert ruleset("2021").ability(name) is None
