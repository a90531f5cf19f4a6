"""Binding a tree in reading order, with each verb and test adding to the scope."""

from dataclasses import replace
from typing import Any, TypeGuard

from clixhall.cardtext.binding.indefinites import PICKED, chosen_once, holders_of
from clixhall.cardtext.binding.scope import MET_ON_THE_WAY, ROLES, Scope, leaning_of, resolve, token_bearers
from clixhall.cardtext.syntax import (
    COULD_NOT,
    FOE,
    FRIEND,
    HE,
    NOT_X,
    PRONOUNS,
    SELF,
    THAT,
    THE_ATTACKER,
    THOSE_HIT,
    AskedNumber,
    ForPower,
    Instead,
    Occasion,
    On,
    Picked,
    Quoted,
    Reference,
    Standing,
    Strike,
    TheyMay,
    Timed,
    Undergoes,
    Unread,
    Unsaid,
    X,
    flattened,
    for_power,
    in_order,
    listed,
    narrowed,
)
from clixhall.effects.acting import RollOnce
from clixhall.effects.amounts import AttackRoll, Count, Number
from clixhall.effects.areas import Beside, PlaceIn
from clixhall.effects.blanks import AmountNow, FiguresNow, is_blank
from clixhall.effects.choices import Attempt, ChooseKeyword, ChooseNumber, ChoosePower, ChooseValue, OneOf
from clixhall.effects.conditions import DamageIsFromAttack, Every, InAttack, Is, Not, Or, RolledDoubles
from clixhall.effects.counters import RemoveNamedToken
from clixhall.effects.dice import DamageRoll
from clixhall.effects.flow import Choose, ForEach, If, May, RollDice, Steps
from clixhall.effects.measures import NAMED_TOKEN, FacesShowing, Has, Measure
from clixhall.effects.motion import KnockBack, Move
from clixhall.effects.qualities import Called, Critical, Near, OnMap, Role, Targetable, UsingPower
from clixhall.effects.selectors import CHOSEN, ME, OTHER, SUBJECT, Adjacent, AllOf, AnyOf, Except, Named
from clixhall.effects.trees import find, walk, with_children
from clixhall.effects.verbs import Apply, GiveToken, RemoveToken
from clixhall.engine.hooks import Grant, Others, While
from clixhall.engine.nodes import Condition, Effect, Selector, Verb
from clixhall.engine.terms import Moment

_GIVES: dict[type, tuple[str, ...]] = {
    RollDice: ("number:roll",),
    RollOnce: ("number:roll",),
    ChooseNumber: ("number:number",),
    RemoveNamedToken: ("number:removed",),
    RemoveToken: ("number:removed",),
    Move: ("number:squares",),
    ChoosePower: ("word:power",),
    ChooseValue: ("word:value",),
    ChooseKeyword: ("word:keyword",),
}

EACH = Named("each")


def bind(node: Any, scope: Scope) -> Any:
    match node:
        case Reference("attacker") if scope.lasts and scope.party and "attacker" in scope.names:
            raise Unread("the attacker of now or of later")
        case Reference(word):
            found = resolve(word, scope)
            is_of_now = (
                scope.lasts and found not in (X, ME, OTHER) and not (word in ROLES[:2] and scope.party)
            )
            return FiguresNow(found) if is_of_now else found
        case Measure(Unsaid(), what):
            return Measure(scope.bearers.get(what, X), what)
        case Unsaid():
            return scope.holder or X
        case AllOf(parts) if FRIEND in parts and any(map(_is_beside_a_friend, parts)):
            widened = (
                replace(each, to=_without_x(each.to)) if _is_beside_a_friend(each) else each for each in parts
            )
            return bind(AllOf(tuple(widened)), scope)
        case AskedNumber(name):
            return Number(name)
        case Number("roll") if "roll" not in scope.numbers and scope.uses == ("blades_claws_fangs",):
            return DamageRoll()
        case Number("removed") if "cleared" in scope.numbers and "removed" not in scope.numbers:
            return Measure(scope.actor, "tokens cleared")
        case Number("roll") if "roll" not in scope.numbers and scope.has_rolled:
            return AttackRoll()
        case AllOf(parts) if NOT_X in parts and FRIEND in parts and _follows_a_friend(parts, scope):
            raise Unread("other than which of two")
        case AllOf(parts) if NOT_X in parts and FRIEND not in parts and (centre := _centre(parts)):
            return bind(AllOf(tuple(Except(centre) if part == NOT_X else part for part in parts)), scope)
        case AllOf(parts) if NOT_X in parts and FOE in parts and (scope.mentioned or scope.implied):
            if len(scope.mentioned) > 1:
                raise Unread("other than which of two")
            rest = Except((*scope.mentioned, scope.implied)[0] or X)  # no foe is the character itself
            return AllOf(tuple(rest if part == NOT_X else bind(part, scope) for part in parts))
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
        case TheyMay(verb, then, otherwise, decider):
            if not _is_ours(decider, scope.copy()):
                raise Unread("an option that may be another player's")
            return bind(May(verb, then, otherwise), scope)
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


def _is_beside_a_friend(part: Selector) -> TypeGuard[Adjacent]:
    """A friend who is "adjacent to another friendly character" may be adjacent to the character."""
    return isinstance(part, Adjacent) and {NOT_X, FRIEND} <= set(flattened(part.to))


def _follows_a_friend(parts: tuple[Selector, ...], scope: Scope) -> bool:
    """After one friend, "another" may leave out that friend, the character or both."""
    spoken_of = [flattened(scope.sides.get(each, each)) for each in scope.mentioned]
    is_compared = "used on" in scope.names and any(find(each, Reference) for each in parts)
    return is_compared or any(FRIEND in each and NOT_X not in each for each in spoken_of)


def _centre(parts: tuple[Selector, ...]) -> Selector | None:
    """The "other characters within 2 squares of a hit character" are those that were not hit."""
    centres = (part.of for part in parts if isinstance(part, Near))
    return next((each for each in centres if each in (Reference("hit"), Reference("target"))), None)


def _is_ours(decider: Selector, scope: Scope) -> bool:
    """Whether a figure is surely of the character's side, whose player is the one that an option asks."""
    scope.leaning, scope.x_is_subject = "help", False  # the character or a friend, it is the same player
    who = bind(decider.among if isinstance(decider, Picked) else decider, scope)
    described = narrowed(who, *(scope.sides.get(part, part) for part in flattened(who)[:1]))
    return _is_friendly(described) or (who == THE_ATTACKER and scope.x_attacks)


def _is_friendly(who: Selector) -> bool:
    if isinstance(who, AllOf | AnyOf):
        return (any if isinstance(who, AllOf) else all)(map(_is_friendly, who.parts))
    return who in (X, FRIEND)


def _without_x(group: Selector) -> Selector:
    return AllOf(tuple(part for part in flattened(group) if part != NOT_X))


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


def _object(node: Verb, who: Selector, scope: Scope) -> tuple[tuple[Verb, ...], Selector]:
    """The figures that a verb is done to, after the choice that an indefinite object needs."""
    lasts, scope.lasts, scope.leaning = scope.lasts, False, leaning_of(node)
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
    choice, who = _object(node, holders_of(node), scope)
    who = X if who == THE_ATTACKER and scope.x_attacks else who
    who = scope.names.get("replacement", X) if who == X else who
    inner = scope.copy()
    inner.bearers = scope.bearers | token_bearers(who, ME)
    inner.holder = X if who == X else ME
    inner.party = any(
        isinstance(part, Role | InAttack | DamageIsFromAttack | Reference)
        and part not in (*PRONOUNS, SELF)
        and getattr(part, "word", "target") in ("target", "attacker")
        for part in walk(node.effects)
    )
    if OTHER in walk(node.effects):
        inner.names["party"] = OTHER
    inner.uses = scope.uses or next((each.powers for each in find(node.who, UsingPower)), ())
    effects = _effects(node.effects, inner)
    scope.mention(who)
    scope.x_is_subject |= node.who == X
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
        giver = FiguresNow(X) if scope.lasts else Named("giver")
        return Grant(effect.ability, replace(bind(effect.changes, scope), only_target=giver))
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
    if isinstance(node, PlaceIn) and isinstance(who, Named):
        scope.names["placed"] = who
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
    if isinstance(verb, Move):
        scope.names |= MET_ON_THE_WAY
    if isinstance(verb, ChoosePower) and verb.with_specials:
        scope.words.add("special")


def _beside_one_chosen(verb: Verb) -> Verb:
    """After "place him adjacent to an opposing character", "that character" is one that was chosen."""
    match verb:
        case May(inner):
            return replace(verb, verb=_beside_one_chosen(inner))
        case PlaceIn(who, Beside(AllOf() as among)) if who in (X, HE):
            return in_order(Choose(among), PlaceIn(who, Beside(CHOSEN)))
    return verb


def _steps(verbs: tuple[Verb, ...], scope: Scope) -> Verb:
    found: list[Verb] = []
    for at, verb in enumerate(verbs):
        if not scope.mentioned and THAT in walk(verbs[at + 1 :]):
            verb = _beside_one_chosen(verb)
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
    return in_order(*chosen_once(found))


def _test(node: Is | Every, scope: Scope) -> Condition:
    who = bind(node.who, scope)
    before = list(scope.mentioned)
    what = bind(node.what, scope)
    scope.mentioned = before
    if scope.holder is None and isinstance(node, Is):
        if who == X and isinstance(what, Adjacent) and isinstance(what.to, AllOf):
            scope.mention(narrowed(what.to, Adjacent(X)))
            scope.x_is_subject = True
        elif who == X and isinstance(what, Near) and isinstance(what.of, AllOf) and what.squares:
            scope.mention(narrowed(what.of, replace(what, of=X)))
            scope.x_is_subject = True
        elif who == X:
            scope.x_is_subject = True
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
    scope.has_counted |= any(isinstance(each.who, AllOf) for each in find(condition, Count))
    if isinstance(condition, Not | Or):
        scope.mentioned = before
    branch = scope.copy()
    branch.mentioned = before
    then = bind(node.then, scope)
    return If(condition, then, bind(node.otherwise, branch))
