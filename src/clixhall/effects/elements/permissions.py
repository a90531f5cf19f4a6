"""The permissions that card text may grant. Each does nothing but answer a rule that asks for it by name."""

from clixhall.effects.trees import walk
from clixhall.model.cards import Value
from clixhall.model.powers import SLOTS, STANDARD_POWERS

PREFIX = "may:"
PERMISSIONS = frozenset(
    PREFIX + name
    for name in (
        *("blades_claws_fangs_at_range", "blades_claws_fangs_never_close"),
        *("steal_energy_at_range", "steal_energy_never_close"),
        *("poison", "poison_moved", "poison_one", "poison_penetrate"),
        *("lead", "lead_afar", "mastermind", "mastermind_afar", "support_afar", "support_engaged"),
        *("perplex_only_down", "perplex_only_up", f"perplex_{Value.DAMAGE}"),
        *(f"perplex_not_{value}" for value in Value),
        *("reroll_one_die", "reroll_only_one_die", "steer_knock_back"),
        "outwit_limited",
        *(f"outwit_{power}" for power in STANDARD_POWERS),
        *(f"outwit_special_{slot}" for slot in SLOTS),
        *("ignore_countering", "ignore_feedback", "keep_other_powers"),
        *("ignore_exploit_weakness", "ignore_penetrating_psychic_blast"),
        *("act_after_carried", "act_uncounted", "ignore_fumbles", "outwit_teams", "pulse_wave_spare"),
        *("carry_fliers", "heal_past_start", "not_be_equipped", "retaliate", "soar", "stop_always"),
    )
)


def unknown_permissions(tree: object) -> list[str]:
    """Those that a tree grants, denies or tests, and that no rule asks for."""
    named = (getattr(node, "ability", None) for node in walk(tree))
    return [
        name
        for name in named
        if isinstance(name, str) and name.startswith(PREFIX) and name not in PERMISSIONS
    ]
