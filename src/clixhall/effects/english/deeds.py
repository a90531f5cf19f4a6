"""Verbs in English."""

from clixhall.effects.amounts import Number
from clixhall.effects.areas import PlaceIn, SwapSquares
from clixhall.effects.by_hand import ByHand
from clixhall.effects.combat import (
    Evade,
    FollowUp,
    InsteadOfDamage,
    MakeAttack,
    PassDamage,
    PassHit,
    ReplaceKnockOut,
    Reroll,
    SetDamage,
)
from clixhall.effects.english.nouns import cost_name, noun
from clixhall.effects.english.standing import given
from clixhall.effects.english.words import as_an_option, counted, english, listing, renders
from clixhall.effects.flow import (
    NOTHING_MORE,
    AfterResolutions,
    Choose,
    ForEach,
    If,
    May,
    Meanwhile,
    Provided,
    Remember,
    RollDice,
    SetNumber,
    Steps,
)
from clixhall.effects.motion import KnockBack, Move
from clixhall.effects.qualities import Near
from clixhall.effects.selectors import ME, AllOf, Named, Opposing
from clixhall.effects.verbs import Apply, Deal, EndOwnEffects, GiveToken, Heal, KnockOut, RemoveToken, TurnTo
from clixhall.engine.aiming import Aim, AttackTerms
from clixhall.engine.nodes import Verb
from clixhall.engine.terms import DamageKind
from clixhall.model.state import Ending

_ENDED_BY: dict[tuple[str, ...], str] = {("damaged",): "until it takes damage", ("dealt",): "for this damage"}
_ENDINGS = {
    Ending.ATTACK: "for this attack",
    Ending.ACTION: "for this action",
    Ending.TURN: "this turn",
    Ending.NEXT_TURN: "until your next turn",
    Ending.END_OF_NEXT_TURN: "until the end of your next turn",
    Ending.GAME: "for the rest of the game",
}


def _group(verb: Verb) -> str:
    """Brackets show how far a condition or an option reaches."""
    is_compound = isinstance(verb, Steps | If | May) or getattr(verb, "then", NOTHING_MORE) != NOTHING_MORE
    return f"({english(verb)})" if is_compound else english(verb)


def outcomes(then: Verb, otherwise: Verb) -> str:
    parts = ((then, "if you do"), (otherwise, "if you don't"))
    return "".join(f"; {words}, {_group(verb)}" for verb, words in parts if verb != NOTHING_MORE)


@renders
def _verb(verb: Verb) -> str:
    match verb:
        case Steps(verbs):
            return (
                ", then ".join(
                    f"({english(each)})"
                    if isinstance(each, If | May) and each is not verbs[-1]
                    else english(each)
                    for each in verbs
                )
                or "do nothing"
            )
        case If(condition, then, otherwise):
            return f"if {english(condition)}, {_group(then)}" + (
                f"; otherwise, {_group(otherwise)}" if otherwise != NOTHING_MORE else ""
            )
        case Provided(condition, then):
            return f"only if {english(condition)}: {english(then)}"
        case May(inner, then, otherwise):
            return as_an_option(_group(inner)) + outcomes(then, otherwise)
        case Remember(who, deed) if deed.startswith("began:"):
            return f"note {noun(who)}"
        case AfterResolutions(inner):
            return f"after resolutions, {_group(inner)}"
        case Meanwhile(effects, inner):
            return f"{_group(inner)}, during which {given(ME, effects)}"
        case ForEach(who, inner):
            return f"for {noun(who)}, {_group(inner)}"
        case Choose(who, _, most, least, optional):
            how_many = (
                "any number of" if most > 50 else f"up to {most}" if optional or least < most else str(most)
            )
            return f"choose {noun(who, 'a' if how_many == '1' else how_many)}"
        case RollDice(dice):
            return f"roll {'a ' if dice == 1 else dice}d6"
        case SetNumber(name, amount):
            return f"{english(Number(name))} becomes {english(amount)}"
        case Apply(who, effects, until, outlasts, their_turn):
            time = (
                "until you choose again"
                if verb.is_tied
                else _ENDINGS[until].replace("your", "their" if their_turn else "your")
            )
            time = _ENDED_BY.get(verb.or_when, time)
            return f"{time}{' (even if this is lost)' * outlasts}, {given(who, effects)}"
        case ByHand(text):
            return f"apply by hand: {text}"
    return _change(verb)


def _change(verb: Verb) -> str:
    match verb:
        case Deal(who, amount, kind):
            sort = "" if kind is DamageKind.NORMAL else f"{kind} "
            return (
                f"deal {amount} {sort}damage to {noun(who)}"
                if isinstance(amount, int)
                else f"deal {sort}damage to {noun(who)} equal to {english(amount)}"
            )
        case Heal(who, amount):
            return f"heal {noun(who)} {counted(amount, 'click')}"
        case KnockOut(who):
            return f"KO {noun(who)}"
        case TurnTo(who, click):
            return f"turn {noun(who)} to click #{english(click)}"
        case GiveToken(who, count):
            return (
                f"give {counted(count, 'action token')} to {noun(who)}"
                + " without pushing damage" * verb.is_gentle
            )
        case RemoveToken(who, count):
            return f"remove {counted(count, 'action token')} from {noun(who)}"
        case Move(squares, who):
            return f"move {noun(who)}" + ("" if squares is None else f" up to {counted(squares, 'square')}")
        case KnockBack(who, squares):
            return f"knock back {noun(who)} {counted(squares, 'square')}"
        case PlaceIn(who, area):
            return f"place {noun(who)} in {english(area)}"
        case SwapSquares(who, other):
            return f"place {noun(other)} and {noun(who)} in each other's squares"
        case MakeAttack(terms):
            return _attack(terms)
        case FollowUp(costs, who):
            return f"{noun(who)} may take a {listing(map(cost_name, costs), 'or')} action at no cost"
        case InsteadOfDamage(inner):
            return f"instead of normal damage, {_group(inner)}"
        case Evade(who):
            return f"{noun(who)} evades the attack"
        case PassDamage(to):
            return f"the damage goes to {english(to)}"
        case PassHit(to, who):
            return f"{english(to)} is hit in place of {english(who)}"
        case SetDamage(amount):
            return f"the damage becomes {english(amount)}"
    plain = {Reroll: "reroll it", ReplaceKnockOut: "it is not KO'd", EndOwnEffects: "end the earlier choice"}
    return plain.get(type(verb)) or english.dispatch(object)(verb)


def _attack(terms: AttackTerms) -> str:
    kind = f"a {terms.kinds[0]}" if len(terms.kinds) == 1 else "a close or range"
    determiner = {Aim.SINGLE: "a single", Aim.BOLTS: "only a"}.get(terms.aim, "every possible")
    words = f"{'you may ' * terms.optional}make {kind} attack"
    if terms.only or terms.aim is not Aim.BOLTS:
        is_whole = terms.aim is Aim.EVERY_FOE and isinstance(terms.only, Named)
        only = AllOf((Opposing(), terms.only)) if is_whole and terms.only else terms.only or AllOf()
        words += f" targeting {noun(only, determiner)}"
    words += " that deals no damage" * (not terms.deals_damage and not terms.instead)
    is_near = any(isinstance(each, Near) for each in getattr(terms.only, "parts", ()))
    words += (
        ", adjacent or not" if is_near else " at any distance and without line of fire"
    ) * terms.anywhere
    return words + (f" (instead of normal damage, {english(terms.instead)})" if terms.instead else "")
