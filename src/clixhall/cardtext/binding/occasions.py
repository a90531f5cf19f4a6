"""What an event puts in scope for the rest of its clause."""

from dataclasses import replace

from clixhall.cardtext import powers
from clixhall.cardtext.binding.scope import MET_ON_THE_WAY, Scope, token_bearers
from clixhall.cardtext.binding.statements import bind
from clixhall.cardtext.syntax import (
    IT,
    SELF,
    THE_ATTACKER,
    THE_TARGETS,
    THEY,
    THOSE_DAMAGED,
    THOSE_HIT,
    THOSE_MISSED,
    Deed,
    Occasion,
    X,
    flattened,
    narrowed,
)
from clixhall.effects.amounts import Count
from clixhall.effects.conditions import DamageIsFromAttack, Is, WordIs
from clixhall.effects.measures import Compare, Measure
from clixhall.effects.qualities import Called, UsingPower
from clixhall.effects.selectors import CHOSEN, OTHER, SUBJECT, Named
from clixhall.effects.trees import find, rewrite
from clixhall.engine.nodes import Selector
from clixhall.engine.terms import Moment

_IN_ATTACK = frozenset(
    (
        Moment.WOULD_BE_TARGETED,
        Moment.ATTACKS,
        Moment.IS_ATTACKED,
        Moment.ATTACK_ROLLED,
        Moment.EVADING,
        Moment.WOULD_BE_HIT,
        Moment.HITS,
        Moment.MISSES,
        Moment.IS_HIT,
        Moment.IS_MISSED,
        Moment.DEALING_DAMAGE,
        Moment.DAMAGES,
        Moment.ATTACK_ENDS,
    )
)

_HARM = frozenset(
    (Moment.WOULD_BE_DEALT_DAMAGE, Moment.WOULD_TAKE_DAMAGE, Moment.TAKES_DAMAGE, Moment.DEALS_DAMAGE)
)

_NUMBERS = {
    **dict.fromkeys(_HARM, ("amount",)),
    Moment.TAKES_DAMAGE: ("amount", "taken"),
    Moment.DEALS_DAMAGE: ("amount", "taken"),
    Moment.DAMAGES: ("amount", "taken"),
    Moment.MOVED: ("squares", "straight"),
    Moment.HEALED: ("amount",),
    Moment.CLEARS: ("cleared",),
    Moment.DESTROYS: ("square",),
    Moment.SUCCEEDS: ("roll",),
    Moment.FAILS: ("roll",),
    Moment.CLICK_REVEALED: ("amount",),
}

_NAMES: dict[Moment, dict[str, Selector]] = {
    Moment.KOS: {"kod": OTHER},
    Moment.IS_KO: {"kod": SUBJECT},
    Moment.PLACED: {"placed": SUBJECT},
    Moment.MOVED: MET_ON_THE_WAY,
    Moment.ACTION_ENDS: MET_ON_THE_WAY,
}
_UNNAMED_PARTY = {
    Moment.HITS: THOSE_HIT,
    Moment.DAMAGES: THOSE_DAMAGED,
    Moment.MISSES: THOSE_MISSED,
    Moment.ATTACKS: THE_TARGETS,
    Moment.IS_HIT: THE_ATTACKER,
    Moment.IS_ATTACKED: THE_ATTACKER,
    Moment.IS_MISSED: THE_ATTACKER,
}


def enter(occasion: Occasion, scope: Scope) -> Occasion:
    """Bind an event's own references, and put what it names in scope."""
    deed, moment = occasion.deed, occasion.deed.moment
    who = bind(occasion.who, scope)
    scope.x_is_subject = scope.has_counted = False
    scope.actor = X if who == X else SUBJECT
    scope.numbers.update(_NUMBERS.get(moment, ()))
    scope.latest = "amount" if "taken" in _NUMBERS.get(moment, ()) else scope.latest
    scope.uses = deed.uses
    scope.has_rolled = (
        who == X
        and moment in (Moment.HITS, Moment.MISSES)
        and not deed.uses
        and not find(deed.tests, UsingPower)
    )
    by_attack = any(isinstance(test, DamageIsFromAttack) for test in deed.tests)
    if moment in _IN_ATTACK or by_attack:
        scope.enter_attack()
        scope.x_attacks = (
            who == X and _UNNAMED_PARTY.get(moment, THOSE_HIT) != THE_ATTACKER and moment in _IN_ATTACK
        )
    elif moment in (Moment.IS_KO, Moment.WOULD_BE_KO, Moment.TAKES_DAMAGE) and deed.about:
        scope.names["attacker"] = OTHER
    if moment is Moment.USES and deed.uses:
        _enter_use(deed.uses, scope)
        if deed.uses == ("outwit",):
            tested = {each.word for each in find(deed.tests, WordIs)}
            is_standard = tested & {"power", "lost"} and not tested & {"special_slot", "lost_slot"}
            scope.words |= {"power"} if is_standard else {"power", "special"}
    if (
        moment in (Moment.SUCCEEDS, Moment.FAILS, Moment.USES)
        and deed.uses
        and set(deed.uses)
        <= {
            "super_senses",
            "shape_change",
            "impervious",
            "mystics",
        }
    ):
        scope.names["attacker"] = THE_ATTACKER
    scope.names |= _NAMES.get(moment, {})
    quiet = scope.copy()
    quiet.holder, quiet.is_gendered = None, False
    deed = bind(replace(deed if who == X else rewrite(deed, _of_the_subject), uses=()), quiet)
    if moment is Moment.HITS or Compare(Count(THOSE_HIT), ">=", 1) in deed.tests:
        scope.names["target"] = THOSE_HIT  # of several targets, those that the event is about
    if moment in (Moment.TAKES_DAMAGE, Moment.IS_HIT) and who != X and "hit" in scope.names:
        scope.names |= dict.fromkeys(("target", "hit", "damaged"), SUBJECT)  # each has an event of its own
    about = None if deed.about is None or X in flattened(deed.about) or _party_is_x(deed) else deed.about
    outer, scope.mentioned = (
        scope.mentioned,
        [each for each in (SUBJECT if who != X else None, about) if each],
    )
    scope.mentioned = scope.mentioned or outer
    scope.sides |= {SUBJECT: who} | (
        {
            about: narrowed(
                about, *(test.what for test in deed.tests if isinstance(test, Is) and test.who == about)
            )
        }
        if about
        else {}
    )
    if about:
        scope.names["object"] = about
        scope.bearers = token_bearers(scope.sides[about], about)
    elif not scope.mentioned:
        party = _UNNAMED_PARTY.get(moment) or scope.names.get("used on")
        scope.implied = party and _as_tested(party, deed)
    if who != X:
        scope.bearers = scope.bearers | token_bearers(who, SUBJECT)
    scope.he_is_doubtful = bool(find(who, Called)) and X not in flattened(*getattr(who, "parts", ()))
    return Occasion(who, replace(deed, uses=occasion.deed.uses))


def _of_the_subject(part: object) -> object:
    """In "when a friend KOs a foe of fewer points than them", the points are the friend's."""
    return replace(part, who=SELF) if isinstance(part, Measure) and part.who in (IT, THEY) else part


def _as_tested(party: Selector, deed: Deed) -> Selector:
    """Of several figures hit, "that character" is one of whom the event's conditions hold."""
    tests = (test.what for test in deed.tests if isinstance(test, Is) and test.who == party)
    return party if party == THE_ATTACKER else narrowed(party, *tests)


def _party_is_x(deed: Deed) -> bool:
    return any(isinstance(test, Is) and test.who == deed.about and test.what == X for test in deed.tests)


def _enter_use(used: tuple[str, ...], scope: Scope) -> None:
    if set(used) <= powers.TARGETING - {"telekinesis"} | {"probability_control"}:
        scope.names |= {"target": CHOSEN, "used on": CHOSEN, "chosen": CHOSEN}
    if used == ("telekinesis",):
        scope.names["placed"] = CHOSEN
    if used == ("poison",):
        scope.names["damaged"] = Named("poisoned")
    if used == ("perplex",):
        scope.words.add("value")
    if set(used) <= powers.MOVING:
        scope.names |= MET_ON_THE_WAY
    if set(used) <= powers.MOVING - {"hypersonic_speed"}:
        scope.numbers.add("squares")
    if set(used) <= (powers.ROLLING | {"regeneration"}):
        scope.numbers.add("roll")
