"""Keyphrases, improved abilities and sizes (2021 powers card, Keyphrase Abilities and Size)."""

from functools import lru_cache

from clixhall.effects.conditions import Attacked, Is, WordIs, both
from clixhall.effects.selectors import ME, OPPOSING, OTHER, Except, Occupies, Within, all_of
from clixhall.effects.verbs import Deal
from clixhall.engine.abilities import Ability
from clixhall.engine.hooks import Adjust, Cant, Grant, When
from clixhall.engine.nodes import Changes, Effect
from clixhall.engine.terms import Ban, DamageKind, How, Key, Moment, Quantity, Timing
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import Value
from clixhall.powers.making import ALWAYS_PROTECTED, RANGE, ability, during, grants
from clixhall.powers.names import NAMES


def keyphrase(
    ability_id: str, summary: Message, *effects: Effect, protected: tuple[str, ...] = ()
) -> Ability:
    return ability(str(ability_id), summary, *effects, kind="keyphrase", protected=protected)


_MOVEMENT = {
    Key.MOVE_ELEVATED: say("Changes elevation without a ramp."),
    Key.MOVE_HINDERING: say("Hindering terrain and water do not slow it, in the editions where they would."),
    Key.MOVE_WATER: say("Water does not slow it, in the editions where it would."),
    Key.MOVE_BLOCKING: say("Moves through walls and blocking terrain."),
    Key.MOVE_OUTDOOR_BLOCKING: say("Moves through outdoor walls and blocking terrain."),
    Key.MOVE_DESTROY_BLOCKING: say("Moves through walls and blocking terrain, and destroys what it crosses."),
    Key.MOVE_CHARACTERS: say("Breaks away without a roll, and moves past and through foes."),
    Key.MOVE_THROUGH: say("Moves past and through foes, but still has to break away."),
}
_TARGETING = {
    Key.TARGET_ELEVATED: say("Higher ground does not block its lines of fire."),
    Key.TARGET_HINDERING: say("Its lines of fire are never hindered."),
    Key.TARGET_BLOCKING: say("Walls and blocking terrain do not block its lines of fire."),
    Key.TARGET_OUTDOOR_BLOCKING: say("Outdoor walls and blocking terrain do not block its lines of fire."),
    Key.TARGET_DESTROY_BLOCKING: say("May shoot through one piece of blocking terrain, which is destroyed."),
    Key.TARGET_CHARACTERS: say("Figures do not block its lines of fire."),
    Key.TARGET_FRIENDS: say("Friends do not block its lines of fire."),
    Key.TARGET_FOES: say("Foes do not block its lines of fire."),
    Key.TARGET_ADJACENT: say("May make range attacks while adjacent to foes."),
    Key.TARGET_DISTANT: say("May shoot at distant foes while adjacent to others."),
}
IMPROVED = (
    *(ability(str(key), summary, kind="movement") for key, summary in _MOVEMENT.items()),
    ability(
        "move:indoor_blocking", _MOVEMENT[Key.MOVE_BLOCKING], *grants(Key.MOVE_BLOCKING), kind="movement"
    ),
    *(ability(str(key), summary, kind="targeting") for key, summary in _TARGETING.items()),
)

LEAPING = grants(Key.MOVE_ELEVATED, Key.MOVE_OUTDOOR_BLOCKING, Key.MOVE_THROUGH)

FLIGHT = keyphrase(
    "flight",
    say("Moves over elevation, outdoor blocking terrain and foes, and can carry one friend."),
    *LEAPING,
    *grants("passenger:1", Key.UNEVEN_GROUND),
)
SWIM = keyphrase(
    "swim",
    say("In water, only foes within 4 squares can target it."),
    during(
        both(Is(ME, Occupies("water")), Is(OTHER, all_of(OPPOSING, Except(Within(4))))), Cant(Ban.TARGETED)
    ),
)
TINY = keyphrase(
    "tiny", say("+1 defense against range attacks."), during(Attacked(RANGE), Adjust(Value.DEFENSE, 1))
)
GREAT_SIZE = keyphrase(
    "great_size",
    say(
        "Steps and sees over hills and outdoor blocking terrain, shoots while engaged, and has Willpower "
        "on 3-6."
    ),
    *LEAPING,
    *grants(Key.TARGET_ADJACENT, Key.TOWERING, Key.UNEVEN_GROUND),
    Grant("willpower", Changes(succeeds_on=3)),
    protected=("pulse_wave",),
)
GIANT = keyphrase(
    "giant", say("Great Size, and close attacks reach 2 squares."), *grants("great_size", "giant_reach:2"),
    protected=("pulse_wave",),
)  # fmt: skip
COLOSSAL = keyphrase(
    "colossal", say("Great Size, and close attacks reach 3 squares."), *grants("great_size", "giant_reach:3"),
    protected=("pulse_wave",),
)  # fmt: skip

IN_EVERY_EDITION = (
    *IMPROVED,
    TINY,
    keyphrase(Key.AUTONOMOUS, say("Its actions do not count against the action total.")),
    keyphrase(Key.IMMOBILE, say("Cannot move or be placed.")),
    keyphrase(Key.KNOCKBACK, say("Its attacks that do damage may knock back without doubles.")),
    keyphrase("indestructible", say("A destroy action cannot pick it.")),
    keyphrase(
        Key.STOP,
        say("An opposing attack's damage ends on this click. Regeneration and Support heal it 1 less."),
        during(WordIs("ability", ("regeneration", "support")), Adjust(Quantity.HEALING, -1, unique="stop")),
        protected=ALWAYS_PROTECTED,
    ),
    keyphrase(
        "colossal_stamina",
        say("May act with two action tokens, for 1 unavoidable damage."),
        *grants(Key.STAMINA),
        When(Moment.ACTS_ON_TWO_TOKENS, Deal(ME, 1, DamageKind.UNAVOIDABLE), timing=Timing.IMMEDIATELY_AFTER),
    ),
)


def immune(*effects: Effect, protected: tuple[str, ...] = ()) -> Ability:
    summary = say("Foes cannot move, place, damage or target it.")
    return keyphrase(Key.IMMUNE, summary, *effects, protected=protected)


_PERMISSIONS = (
    Key.TOWERING, Key.UNEVEN_GROUND, Key.AUTOMATIC_BREAK_AWAY, Key.CLOSE_ACROSS_LEVELS, Key.LIFTS_HEAVY,
    Key.PENETRATES, Key.REDUCES_PENETRATING, Key.STAMINA, Key.MOVES_PAST, Key.AIRBORNE, Key.EXPOSED,
    Key.LONG_STRIDE,
)  # fmt: skip


@lru_cache(maxsize=2048)
def family(ability_id: str) -> Ability | None:
    """The keyphrases that take a parameter, and the bare permissions that have no name at the table."""
    kind, _, parameter = ability_id.partition(":")
    if ability_id in _PERMISSIONS or kind == "may":
        return Ability(ability_id, verbatim(ability_id.replace("_", " ")), verbatim(""), kind="permission")
    if kind == "safeguard" and parameter:
        what = NAMES.get(parameter, verbatim(parameter))
        summary = say("Cannot be targeted or damaged by {ability}.", ability=what)
        return Ability(ability_id, say("Safeguard: {ability}", ability=what), summary, kind="keyphrase")
    if not (parameter.isascii() and parameter.isdigit() and len(parameter) <= 2):
        return None
    count = int(parameter)
    if kind == "passenger":
        effect = Adjust(Quantity.PASSENGERS, count, How.OFFER) if count else Cant(Ban.CARRYING)
        summary = say("Carries up to {count} friends of its own size or smaller.", count=count)
        return Ability(ability_id, say("Passenger: {count}", count=count), summary, (effect,), "keyphrase")
    if kind == "giant_reach":
        summary = say("Its close attacks reach {count} squares along a line of fire.", count=count)
        effects = (Adjust(Quantity.REACH, count, How.OFFER),)
        return Ability(ability_id, say("Giant Reach: {count}", count=count), summary, effects, "keyphrase")
    return None
