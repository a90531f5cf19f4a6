"""Binding references: pronouns, parts in an attack, rolls and choices. One that does not bind is unread.

A verb tells what it binds by a class attribute `gives`, such as `("figure:generated", "number:roll")`.
The first figure that it gives is then what "it" and "that character" mean.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Any

from clixhall.cardtext import powers
from clixhall.cardtext.checks import hooks_of
from clixhall.cardtext.syntax import (
    COULD_NOT,
    FOE,
    FRIEND,
    NOT_X,
    PRONOUNS,
    SELF,
    THE_ATTACKER,
    THE_TARGETS,
    THOSE_DAMAGED,
    THOSE_HIT,
    THOSE_MISSED,
    AskedNumber,
    Deed,
    ForPower,
    Instead,
    Occasion,
    On,
    Picked,
    Quoted,
    Reference,
    Standing,
    Strike,
    Timed,
    Undergoes,
    Unread,
    X,
    flattened,
    for_power,
    in_order,
    listed,
    narrowed,
)
from clixhall.effects.acting import RollOnce
from clixhall.effects.amounts import AttackRoll, Number
from clixhall.effects.areas import PlaceIn
from clixhall.effects.blanks import AmountNow, FiguresNow, is_blank
from clixhall.effects.choices import Attempt, ChooseKeyword, ChooseNumber, ChoosePower, ChooseValue, OneOf
from clixhall.effects.combat import FollowUp
from clixhall.effects.conditions import DamageIsFromAttack, Every, InAttack, Is, Not, Or, RolledDoubles
from clixhall.effects.counters import GiveNamedToken, RemoveNamedToken
from clixhall.effects.dice import DamageRoll
from clixhall.effects.flow import Choose, ForEach, If, RollDice, Steps
from clixhall.effects.manoeuvres import Shove
from clixhall.effects.measures import NAMED_TOKEN, FacesShowing, Has
from clixhall.effects.motion import KnockBack, Move
from clixhall.effects.qualities import Called, Critical, OnMap, Role, Targetable, UsingPower
from clixhall.effects.selectors import CHOSEN, ME, OTHER, SUBJECT, Adjacent, AllOf, AnyOf, Except, Named
from clixhall.effects.trees import find, walk, with_children
from clixhall.effects.verbs import Apply, Deal, GiveToken, Heal, KnockOut, RemoveToken
from clixhall.engine.hooks import Adjust, Cant, Deny, Grant, Others, While
from clixhall.engine.nodes import Condition, Effect, Selector, Verb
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
    Moment.SUCCEEDS: ("roll",),
    Moment.FAILS: ("roll",),
    Moment.CLICK_REVEALED: ("amount",),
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
_GIVES: dict[type, tuple[str, ...]] = {
    RollDice: ("number:roll",),
    RollOnce: ("number:roll",),
    ChooseNumber: ("number:number",),
    RemoveNamedToken: ("number:removed",),
    Move: ("number:squares",),
    ChoosePower: ("word:power",),
    ChooseValue: ("word:value",),
    ChooseKeyword: ("word:keyword",),
}
_HARMFUL = (Shove, Deal, GiveToken, KnockBack, KnockOut)
_HELPFUL = (Heal, RemoveToken, Strike, FollowUp)
_ROLES = ("attacker", "target", "hit", "missed", "damaged")
PICKED, EACH = Named("picked"), Named("each")


@dataclass
class Scope:
    """What the words of a clause can refer to so far."""

    is_gendered: bool
    """The text calls its character he or she, so "it" and "they" are others."""
    may_be_x: bool = True
    """With nothing else to mean, "it" and "they" can be the character."""
    mentioned: list[Selector] = field(default_factory=list)
    """What a pronoun could mean. With two, the verb has to tell them apart."""
    implied: Selector | None = None
    """The other party of an event that names none."""
    names: dict[str, Selector] = field(default_factory=dict)
    sides: dict[Selector, Selector] = field(default_factory=dict)
    """How each figure mentioned was described."""
    numbers: set[str] = field(default_factory=set)
    words: set[str] = field(default_factory=set)
    actor: Selector = X
    """The subject of the event."""
    x_attacks: bool = False
    has_rolled: bool = False
    """The only roll that can be meant is the character's attack roll."""
    he_is_doubtful: bool = False
    holder: Selector | None = None
    """Within standing effects: X, or `ME` for each of the others who have them."""
    party: bool = False
    """Within standing effects that are about another party, such as one who targets."""
    lasts: bool = False
    is_special: bool = False
    """The text is a special power, which comes and goes as the dial turns."""
    uses: tuple[str, ...] = ()
    latest: str = ""
    """The number that was bound last."""
    nested: Callable[[Verb, "Scope"], tuple[Effect, ...]] | None = None
    """Lowers a trigger that an effect sets up."""
    leaning: str = ""
    """`harm` or `help`, while the object of such a verb is bound."""

    def copy(self) -> "Scope":
        return replace(self, names=dict(self.names), numbers=set(self.numbers), words=set(self.words))

    def enter_attack(self) -> None:
        self.names |= {name: Role(name) for name in _ROLES}

    def mention(self, who: Selector, description: Selector | None = None) -> None:
        if who != X and who != ME:
            self.mentioned, self.implied = [who], None
            self.sides.setdefault(who, description or who)


def bind(node: Any, scope: Scope) -> Any:
    match node:
        case Reference(word):
            found = _resolve(word, scope)
            is_of_now = (
                scope.lasts and found not in (X, ME, OTHER) and not (word in _ROLES[:2] and scope.party)
            )
            return FiguresNow(found) if is_of_now else found
        case AskedNumber(name):
            return Number(name)
        case Number("roll") if "roll" not in scope.numbers and scope.uses == ("blades_claws_fangs",):
            return DamageRoll()
        case Number("roll") if "roll" not in scope.numbers and scope.has_rolled:
            return AttackRoll()
        case AllOf(parts) if NOT_X in parts and FOE in parts and (scope.mentioned or scope.implied):
            if len(scope.mentioned) > 1:
                raise Unread("other than which of two")
            besides = Except((*scope.mentioned, scope.implied)[0] or X)  # no foe is the character itself
            return AllOf(tuple(besides if part == NOT_X else bind(part, scope) for part in parts))
        case Number(name):
            name = scope.latest if name == "latest" else name
            if name not in scope.numbers:
                raise Unread(f"no {name} to refer to")
            return Number("amount" if name == "taken" else name)
        case str() if is_blank(node) and node[1:] not in scope.words:
            raise Unread(f"no chosen {node[1:]}")
        case Grant("$power") if "special" in scope.words:
            raise Unread("a grant of another's special power")
        case Undergoes(who, verb):
            if bind(who, scope) != scope.actor:
                raise Unread("damage to one who is not taking it")
            return verb
        case Role("target") if "used on" in scope.names:
            return scope.names["used on"]
        case AttackRoll() | FacesShowing() | RolledDoubles() | Critical() if (
            "attacker" not in scope.names and not scope.party
        ):
            raise Unread("no attack to refer to")
        case Quoted() | Occasion():
            return node
        case On():
            return _nested(node, scope)
        case Standing():
            return _standing(node, scope)
        case Timed(until):
            before, scope.lasts = scope.lasts, until not in ("attack", "action")
            timed, scope.lasts = replace(node, body=bind(node.body, scope)), before
            return timed
        case If():
            return _conditional(node, scope)
        case Is() | Every():
            return _test(node, scope)
        case OneOf(options):
            return OneOf(tuple(bind(option, scope.copy()) for option in options))
        case Steps(verbs):
            return _steps(verbs, scope)
        case Verb():
            return _verb(node, scope)
    return with_children(node, lambda part: bind(part, scope))


def _nested(node: On, scope: Scope) -> Verb:
    """A trigger that an effect leaves behind. It keeps the figures that were meant when it began."""
    kept = {name: FiguresNow(who) for name, who in scope.names.items() if name == "chosen"}
    inner = Scope(
        scope.is_gendered,
        False,
        [FiguresNow(each) for each in scope.mentioned],
        names=dict(kept),
        words=set(scope.words),
    )
    inner.sides = {each: each for each in inner.mentioned}
    deed = node.occasions[0].deed
    if scope.nested is None or (len(node.occasions) > 1 and deed.is_next):
        raise Unread("a trigger within an effect")
    once = tuple(replace(each, deed=replace(each.deed, is_next=False)) for each in node.occasions)
    effects = scope.nested(replace(node, occasions=once), inner)
    if find(effects, AmountNow) or any(find(each.effects, FiguresNow) for each in find(effects, Apply)):
        raise Unread("a lasting effect within a lasting effect")
    if not deed.is_next:
        return Standing(X, effects)
    return Timed("end_of_next_turn" if deed.moment is Moment.TURN_BEGINS else "turn", Standing(X, effects))


def _resolve(word: str, scope: Scope) -> Selector:
    match word:
        case "he":
            if scope.he_is_doubtful:
                raise Unread("he or she could be either of two")
            return X
        case "that friendly" | "that opposing":
            return _pronoun("that", replace(scope, leaning="help" if word == "that friendly" else "harm"))
        case "party" if scope.holder:
            return OTHER
        case "self":
            return scope.holder or scope.actor
        case "namesake" if len(scope.mentioned) < 2:
            return scope.mentioned[0] if scope.mentioned and scope.holder is None else X
        case "mover":
            return Named("mover")
        case "dealer":
            return scope.names.get("attacker", scope.actor)
        case "both" if len(scope.mentioned) == 1:
            return AnyOf((X, scope.mentioned[0]))
        case "it" | "they" | "that":
            return _pronoun(word, scope)
        case "attacker" | "target" if scope.party and word not in scope.names:
            return Role(word)
    if word not in scope.names:
        raise Unread(f"no {word} character to refer to")
    found = scope.names[word]
    if word == "attacker" and scope.x_attacks and scope.holder is None:
        return X
    if scope.holder is None:
        scope.mention(found, found if word not in ("hit", "target", "damaged") else FOE)
    return found


def _pronoun(word: str, scope: Scope) -> Selector:
    if scope.holder == ME:
        return ME
    if scope.holder == X and scope.names.get("party") and word != "that":
        return OTHER
    candidates = scope.mentioned
    if len(candidates) > 1:
        wanted = {"harm": FOE, "help": FRIEND}.get(scope.leaning)
        candidates = [each for each in candidates if wanted in flattened(scope.sides[each])]
        if len(candidates) != 1:
            raise Unread("a pronoun could be either of two")
    could_be_x = word != "that" and not scope.is_gendered
    if candidates:
        if (
            could_be_x
            and scope.actor == X
            and scope.names.get("object") == candidates[0]
            and scope.leaning != "harm"
        ):
            if scope.leaning == "attack" and scope.x_attacks:
                return X
            raise Unread("a pronoun could be the character or another")
        return candidates[0]
    if scope.implied and not could_be_x:
        return scope.implied
    if could_be_x and scope.may_be_x and not (scope.implied and scope.leaning == "harm"):
        return X
    raise Unread("a pronoun with nothing to refer to")


def _leaning(node: Verb) -> str:
    if isinstance(node, Standing):
        hooks = hooks_of(node.effects)
        adjusted = [hook for hook in hooks if isinstance(hook, Adjust)]
        lowers = [isinstance(hook.amount, int) and hook.amount < 0 for hook in adjusted]
        if all(lowers) and all(isinstance(hook, Cant | Deny | Adjust) for hook in hooks):
            return "harm"
        return (
            "attack"
            if len(adjusted) == len(hooks) and all(hook.quantity in ("attack", "damage") for hook in adjusted)
            else "help"
        )
    return (
        "harm"
        if isinstance(node, (*_HARMFUL, GiveNamedToken, PlaceIn))
        else "help"
        if isinstance(node, _HELPFUL)
        else ""
    )


def _object(node: Verb, who: Selector, scope: Scope) -> tuple[tuple[Verb, ...], Selector]:
    """The figures that a verb is done to, after the choice that an indefinite object needs."""
    lasts, scope.lasts, scope.leaning = scope.lasts, False, _leaning(node)
    choice: tuple[Verb, ...] = ()
    if isinstance(who, Picked):
        among = bind(who.among, scope)
        if isinstance(node, RemoveNamedToken):
            among = narrowed(among, Has(NAMED_TOKEN + node.name, ">=", max(1, node.least)))
        choice, found = (
            (Choose(among, PICKED.name, who.most, max(1, who.least), optional=not who.least),),
            PICKED,
        )
        scope.sides[PICKED] = among
    else:
        found = bind(who, scope)
    scope.lasts, scope.leaning = lasts, ""
    return choice, found


def _standing(node: Standing, scope: Scope) -> Verb:
    choice, who = _object(node, node.who, scope)
    who = X if who == THE_ATTACKER and scope.x_attacks else who
    inner = scope.copy()
    inner.holder = X if who == X else ME
    inner.party = any(
        isinstance(part, Role | InAttack | Reference)
        and part not in (*PRONOUNS, SELF)
        and getattr(part, "word", "target") in ("target", "attacker")
        for part in walk(node.effects)
    )
    if OTHER in walk(node.effects):
        inner.names["party"] = OTHER
    inner.uses = scope.uses or next((each.powers for each in find(node.who, UsingPower)), ())
    effects = _effects(node.effects, inner)
    scope.mention(who)
    return in_order(*choice, Standing(who, effects))


def _effects(effects: tuple[Effect, ...], scope: Scope) -> tuple[Effect, ...]:
    found: list[Effect] = []
    for effect in effects:
        if isinstance(effect, ForPower):
            if not scope.uses:
                raise Unread("no power in use to refer to")
            found += _effects(tuple(each for power in scope.uses for each in for_power(effect, power)), scope)
        else:
            found.append(_effect(effect, scope))
    return tuple(found)


def _effect(effect: Effect, scope: Scope) -> Effect:
    if isinstance(effect, While):
        uses = next((each.powers for each in find(effect.condition, UsingPower)), scope.uses)
        return While(bind(effect.condition, scope), _effects(effect.effects, replace(scope, uses=uses)))
    if isinstance(effect, Others):
        return effect
    if isinstance(effect, Grant) and scope.holder == ME and effect.changes.only_target == X:
        if not scope.lasts:
            raise Unread("a power given to others that names the giver")
        return Grant(effect.ability, replace(bind(effect.changes, scope), only_target=FiguresNow(X)))
    found: Effect = bind(effect, scope)
    return found


def _verb(node: Verb, scope: Scope) -> Verb:
    who = getattr(node, "who", None)
    if not isinstance(who, Selector):
        found: Verb = with_children(node, lambda part: bind(part, scope))
        _note_gifts(found, scope)
        return found
    choice, who = _object(node, who, scope)
    if isinstance(node, Choose):
        scope.names["chosen"] = CHOSEN
        scope.sides[CHOSEN] = who
        scope.names |= {"target": CHOSEN} if find(who, Targetable) else {}
        scope.mention(CHOSEN)
        return replace(node, who=who)
    before = list(scope.mentioned)
    if isinstance(node, Strike):
        inner = scope.copy()
        only = bind(node.terms.only, inner)
        inner.enter_attack()
        found = replace(
            node,
            who=who,
            terms=replace(bind(replace(node.terms, only=None), inner), only=only),
            during=bind(node.during, inner),
        )
        scope.enter_attack()
        scope.mentioned, scope.implied, scope.x_attacks = [], THOSE_HIT, who == X
        return in_order(*choice, found)
    if not isinstance(node, PlaceIn):
        scope.mention(who)
    found = replace(with_children(replace(node, who=ME), lambda part: bind(part, scope)), who=who)  # type: ignore[call-arg]
    scope.mentioned = before
    scope.mention(who)
    changes_who = isinstance(node, PlaceIn | KnockBack | Move) or (
        isinstance(node, GiveToken | RemoveToken) and find(who, Has)
    )
    if changes_who and isinstance(who, AllOf) and not isinstance(who.parts[0], Named | Role):
        scope.mentioned, scope.may_be_x = [], False
    _note_gifts(found, scope)
    return in_order(*choice, found)


def _note_gifts(verb: Verb, scope: Scope) -> None:
    gifts = [each.partition(":")[::2] for each in getattr(verb, "gives", None) or _GIVES.get(type(verb), ())]
    for kind, name in reversed(gifts):
        if kind == "figure":
            scope.names[name] = Named(name)
            scope.mention(Named(name))
        else:
            (scope.numbers if kind == "number" else scope.words).add(name)
            scope.latest = name if kind == "number" else scope.latest
    if isinstance(verb, ChoosePower) and verb.with_specials:
        scope.words.add("special")


def _steps(verbs: tuple[Verb, ...], scope: Scope) -> Verb:
    found: list[Verb] = []
    for verb in verbs:
        if (
            isinstance(verb, If)
            and verb.condition == COULD_NOT
            and found
            and isinstance(found[-1], GiveToken)
        ):
            giving = found.pop()
            assert isinstance(giving, GiveToken)
            scope.mention(EACH, FOE)
            then = verb.then.body if isinstance(verb.then, Instead) else verb.then
            found.append(ForEach(giving.who, Attempt(replace(giving, who=EACH), otherwise=bind(then, scope))))
        else:
            found += listed(bind(verb, scope))
    return in_order(*found)


def _test(node: Is | Every, scope: Scope) -> Condition:
    who = bind(node.who, scope)
    before = list(scope.mentioned)
    what = bind(node.what, scope)
    scope.mentioned = before
    if scope.holder is None and isinstance(node, Is):
        if who == X and isinstance(what, Adjacent) and isinstance(what.to, AllOf):
            scope.mention(narrowed(what.to, Adjacent(X)))
        elif who in (SUBJECT, THE_ATTACKER, OTHER, PICKED):
            scope.mention(who)
        elif who != X:
            scope.mention(narrowed(who, what), scope.sides.get(who))
            scope.may_be_x = False
            scope.he_is_doubtful |= bool(find(who, Called)) and X not in walk(what) and what != OnMap()
    return type(node)(who, what)


def _conditional(node: If, scope: Scope) -> Verb:
    lasts, scope.lasts = scope.lasts, False
    before = list(scope.mentioned)
    condition = bind(node.condition, scope)
    scope.lasts = lasts
    if isinstance(condition, Not | Or):
        scope.mentioned = before
    branch = scope.copy()
    branch.mentioned = before
    then = bind(node.then, scope)
    return If(condition, then, bind(node.otherwise, branch))


def enter(occasion: Occasion, scope: Scope) -> Occasion:
    """Bind an event's own references, and put what it names in scope."""
    deed, moment = occasion.deed, occasion.deed.moment
    who = bind(occasion.who, scope)
    scope.actor = X if who == X else SUBJECT
    scope.numbers.update(_NUMBERS.get(moment, ()))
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
    if (
        moment in (Moment.SUCCEEDS, Moment.FAILS, Moment.USES)
        and deed.uses
        and set(deed.uses)
        <= {
            "super_senses",
            "shape_change",
            "impervious",
        }
    ):
        scope.names["attacker"] = THE_ATTACKER
    scope.names |= {
        Moment.KOS: {"kod": OTHER},
        Moment.IS_KO: {"kod": SUBJECT},
        Moment.MOVED: {"carried": Named("carried"), "passed": Named("passed")},
    }.get(moment, {})
    quiet = scope.copy()
    quiet.holder, quiet.is_gendered = None, False
    deed = bind(replace(deed, uses=()), quiet)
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
    elif not scope.mentioned:
        scope.implied = _UNNAMED_PARTY.get(moment) or scope.names.get("used on")
    scope.he_is_doubtful = bool(find(who, Called)) and X not in flattened(*getattr(who, "parts", ()))
    return Occasion(who, replace(deed, uses=occasion.deed.uses))


def _party_is_x(deed: Deed) -> bool:
    return any(isinstance(test, Is) and test.who == deed.about and test.what == X for test in deed.tests)


def _enter_use(used: tuple[str, ...], scope: Scope) -> None:
    if set(used) <= powers.TARGETING - {"telekinesis"}:
        scope.names |= {"target": CHOSEN, "used on": CHOSEN, "chosen": CHOSEN}
    if used == ("perplex",):
        scope.words.add("value")
    if set(used) <= powers.MOVING - {"hypersonic_speed"}:
        scope.numbers.add("squares")
    if set(used) <= (powers.ROLLING | {"regeneration"}):
        scope.numbers.add("roll")
