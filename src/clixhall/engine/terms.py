"""The words that the engine and abilities share: costs, moments, restrictions and quantities."""

from enum import StrEnum


class Cost(StrEnum):
    MOVE = "move"
    CLOSE = "close"
    RANGE = "range"
    POWER = "power"
    DOUBLE_POWER = "double_power"
    FREE = "free"


class AttackKind(StrEnum):
    CLOSE = "close"
    RANGE = "range"


class DamageKind(StrEnum):
    NORMAL = "normal"
    PENETRATING = "penetrating"
    UNAVOIDABLE = "unavoidable"
    PUSHING = "pushing"
    KNOCK_BACK = "knock_back"


class Timing(StrEnum):
    NOW = "now"
    IMMEDIATELY_AFTER = "immediately_after"
    """When the outermost action ends, before anything that waits for after resolutions."""
    AFTER_RESOLUTIONS = "after_resolutions"


class Moment(StrEnum):
    """When an interrupt or trigger gets its chance. Each has a subject, named in the comment.

    Within an attack `attacker`, `target` and `hit` are bound as well.
    """

    GAME_BEGINS = "game_begins"  # every figure
    ROUND_BEGINS = "round_begins"  # every figure
    ROUND_ENDS = "round_ends"  # every figure
    TURN_BEGINS = "turn_begins"  # each figure of the active side
    TURN_ENDS = "turn_ends"  # each figure of the active side
    ANY_TURN_BEGINS = "any_turn_begins"  # every figure
    ANY_TURN_ENDS = "any_turn_ends"  # every figure
    CLEARS = "clears"  # the figure whose tokens went

    ACTION_BEGINS = "action_begins"  # the actor; `ability` is the action's name
    ACTION_ENDS = "action_ends"  # the actor, before its token
    ACTS_ON_TWO_TOKENS = "acts_on_two_tokens"  # the actor
    USES = "uses"  # the user, once an ability has had its effect; `ability`, and what it bound
    SUCCEEDS = "succeeds"  # the roller of an ability's d6; `ability`
    FAILS = "fails"  # likewise
    WOULD_ROLL = "would_roll"  # the roller, for whom something may stand in for the dice
    ROLLED = "rolled"  # the roller, while the roll can still be changed
    TARGETED_BY_EFFECT = "targeted_by_effect"  # the target of Outwit and the like; `other`, `ability`
    GIVEN_TOKEN = "given_token"  # the figure; `other` is the giver, if it is not its own action
    LOSES_TOKEN = "loses_token"  # the figure, by an effect and not by clearing; `other`, `ability`

    WOULD_MOVE = "would_move"  # the mover, with its route chosen
    BREAKS_AWAY = "breaks_away"  # the mover; `other` are the foes
    FAILS_TO_BREAK_AWAY = "fails_to_break_away"  # likewise
    MOVED = "moved"  # the mover; `squares`, `passed` (figures moved through), `carried`
    PLACED = "placed"  # the figure placed
    CARRIED = "carried"  # the passenger; `other` is the carrier
    KNOCKED_BACK = "knocked_back"  # the figure; `other`
    PICKS_UP = "picks_up"  # the holder
    DESTROYS = "destroys"  # the destroyer of terrain or an object

    CHOOSING_TARGETS = "choosing_targets"  # the attacker, who may take other targets than its bolts give
    WOULD_BE_TARGETED = "would_be_targeted"  # each target, which may drop out
    ATTACKS = "attacks"  # the attacker, before the roll
    IS_ATTACKED = "is_attacked"  # each target, before the roll
    ATTACK_ROLLED = "attack_rolled"  # the attacker, with the roll final and the hits not yet
    EVADING = "evading"  # each figure that would be hit, if the hit can be evaded
    WOULD_BE_HIT = "would_be_hit"  # each figure that has not evaded
    HITS = "hits"  # the attacker, once however many are hit
    MISSES = "misses"  # the attacker, if any target is missed; `missed`
    IS_HIT = "is_hit"  # each figure hit
    IS_MISSED = "is_missed"  # each figure missed
    DEALING_DAMAGE = "dealing_damage"  # the attacker, who may do something instead of normal damage
    DAMAGES = "damages"  # the attacker, once, if anyone took damage; `damaged`, `amount`
    MAY_BE_KNOCKED_BACK = "may_be_knocked_back"  # each figure damaged, where an edition lets it choose
    ATTACK_ENDS = "attack_ends"  # the attacker

    WOULD_BE_DEALT_DAMAGE = "would_be_dealt_damage"  # the figure, before reducers; `other`, `amount`
    WOULD_TAKE_DAMAGE = "would_take_damage"  # the figure, after reducers; likewise
    TAKES_DAMAGE = "takes_damage"  # the figure, by what it could use before the dial turned; likewise
    DEALS_DAMAGE = "deals_damage"  # the dealer, for each figure that took some; `other`, `amount`
    CLICK_REVEALED = "click_revealed"  # the figure, by what it can use on the new click
    HEALED = "healed"  # the figure; `amount`
    WOULD_BE_KO = "would_be_ko"  # the figure; `other` is the dealer
    IS_KO = "is_ko"  # the figure, by what it could use just before; `other` is the dealer
    KOS = "kos"  # the dealer; `other` is the figure KO'd


class Ban(StrEnum):
    """What a figure can't do, or can't have done to it. `other` is bound to the other party, if any."""

    ACTING = "acting"
    COSTED_ACTIONS = "costed_actions"
    MOVE_ACTIONS = "move_actions"
    CLOSE_ACTIONS = "close_actions"
    RANGE_ACTIONS = "range_actions"
    POWER_ACTIONS = "power_actions"
    FREE_ACTIONS = "free_actions"
    ATTACKING = "attacking"
    CLOSE_ATTACKS = "close_attacks"
    RANGE_ATTACKS = "range_attacks"
    TARGETING = "targeting"
    MOVING = "moving"
    BREAKING_AWAY = "breaking_away"
    HOLDING_FOES = "holding_foes"  # nobody has to break away from it, or stop beside it
    APPROACHING = "approaching"  # ending a move adjacent to `other`
    CARRYING = "carrying"
    USING_OBJECTS = "using_objects"
    CLEARING = "clearing"
    EVADING = "evading"
    REDUCING_DAMAGE = "reducing_damage"

    TARGETED = "targeted"
    SEEN = "seen"  # every line of fire to it is blocked
    SEEN_WHEN_HINDERED = "seen_when_hindered"
    SEEN_CLEARLY = "seen_clearly"  # a clear line of fire to it is hindered
    BLOCKING_SIGHT = "blocking_sight"
    CARRIED = "carried"
    PLACED = "placed"
    KNOCKED_BACK = "knocked_back"
    GIVEN_TOKENS = "given_tokens"
    TOKENS_REMOVED = "tokens_removed"
    HEALED = "healed"
    DAMAGED = "damaged"
    TAKING_ANOTHERS_HIT = "taking_anothers_hit"
    MODIFIED = "modified"  # `other` is the modifier's source; the word `value` and number `amount` are bound
    REPLACED = "replaced"  # likewise, for replacements of its combat values
    REROLLED = "rerolled"
    VEERING = "veering"  # each move keeps to one row, column or diagonal
    ONE_OF_SEVERAL_TARGETS = "one_of_several_targets"
    IGNORING_PUSHING = "ignoring_pushing"
    FREE_USE = "free_use"  # the FREE action that is bound as `ability` takes a POWER action
    PENETRATING = "penetrating"  # damage that it deals to `other` is normal damage instead
    PENETRATED = "penetrated"  # likewise, for damage dealt to it by `other`
    DISPLACED = "displaced"  # by an effect of `other` that would move it
    PAYING_TOKEN = "paying_token"  # the action under way gives it none
    KEYWORDS = "keywords"  # it has none


class Quantity(StrEnum):
    """Numbers that abilities adjust, besides the five combat values and `roll:<kind>`."""

    BOLTS = "bolts"
    REACH = "reach"
    PASSENGERS = "passengers"
    CARRY_PENALTY = "carry_penalty"
    SIZE = "size"
    POINTS = "points"
    ACTIONS = "actions"
    BREAK_AWAY_NEEDS = "break_away_needs"
    CRITICAL_HIT_NEEDS = "critical_hit_needs"
    CRITICAL_MISS_ON = "critical_miss_on"  # the highest total that is one
    KNOCK_BACK_SQUARES = "knock_back_squares"  # how far the figure knocks others back
    DAMAGE_SUFFERED = "damage_suffered"  # dealt to the figure by anything, before reducers
    DAMAGE_DEALT = "damage_dealt"  # by the figure's attack, to `other`
    DAMAGE_FLOOR = "damage_floor"  # below which the damage that it deals cannot be reduced
    DAMAGE_TAKEN = "damage_taken"  # after reducers
    REDUCTION = "reduction"  # what its reducer takes off
    HEALING = "healing"


class How(StrEnum):
    """How an adjustment changes a number. They apply in this order."""

    REPLACE = "replace"
    OFFER = "offer"
    """A replacement that the figure may take, and does if it is higher."""
    DOUBLE = "double"
    HALVE = "halve"
    ADD = "add"
    MINIMUM = "minimum"
    MAXIMUM = "maximum"
    LOCK = "lock"


class Key(StrEnum):
    """The keyphrases and permissions that the engine asks about. Each is an ability's id."""

    MOVE_ELEVATED = "move:elevated"
    MOVE_HINDERING = "move:hindering"
    MOVE_WATER = "move:water"
    MOVE_BLOCKING = "move:blocking"
    MOVE_OUTDOOR_BLOCKING = "move:outdoor_blocking"
    MOVE_DESTROY_BLOCKING = "move:destroy_blocking"
    MOVE_CHARACTERS = "move:characters"
    MOVE_THROUGH = "move:move_through"
    TARGET_ELEVATED = "target:elevated"
    TARGET_HINDERING = "target:hindering"
    TARGET_BLOCKING = "target:blocking"
    TARGET_OUTDOOR_BLOCKING = "target:outdoor_blocking"
    TARGET_DESTROY_BLOCKING = "target:destroy_blocking"
    TARGET_CHARACTERS = "target:characters"
    TARGET_FRIENDS = "target:friendly_characters"
    TARGET_FOES = "target:opposing_characters"
    TARGET_ADJACENT = "target:adjacent"
    TARGET_DISTANT = "target:distant"  # may shoot while adjacent to a foe, at those that are not
    AUTONOMOUS = "autonomous"
    IMMOBILE = "immobile"
    IMMUNE = "immune"
    KNOCKBACK = "knockback"
    STOP = "stop"
    TOWERING = "towering"  # lines to and from it pass over hills and outdoor blocking terrain
    UNEVEN_GROUND = "uneven_ground"  # its large base may stand on several levels
    AUTOMATIC_BREAK_AWAY = "automatic_break_away"
    CLOSE_ACROSS_LEVELS = "close_across_levels"
    LIFTS_HEAVY = "lifts_heavy"
    PENETRATES = "penetrates"  # its attack's damage to `other` is penetrating
    EXPOSED = "exposed"  # damage dealt to it is penetrating
    REDUCES_PENETRATING = "reduces_penetrating"
    STAMINA = "stamina"  # may act with two action tokens
    CARRY = "carry"
    MOVES_PAST = "moves_past"  # need not stop beside foes, but cannot pass through them
    LONG_STRIDE = "long_stride"  # its move may end with only a part of its large base within reach
    AIRBORNE = "airborne"  # terrain does not stop its knock back


def safeguard(ability: str) -> str:
    return f"safeguard:{ability}"
