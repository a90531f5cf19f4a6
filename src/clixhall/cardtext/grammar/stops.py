"""Clicks that stop the dial, where more is said than STOP."""

from clixhall.cardtext.grammar import rule
from clixhall.cardtext.grammar.events.means import FOES
from clixhall.cardtext.grammar.statements import Sentence
from clixhall.cardtext.syntax import FOE, Occasion, On, SoLongAs, X, all_hold, standing, under
from clixhall.effects.amounts import Number
from clixhall.effects.conditions import DamageIsFromAttack, InAttack, Is, WordIs
from clixhall.effects.history import NoteRevealed, NotYetRevealed
from clixhall.effects.selectors import OTHER, AllOf
from clixhall.effects.trees import contains, find, walk
from clixhall.engine.hooks import Grant, When, While
from clixhall.engine.nodes import Condition, Effect, Verb
from clixhall.engine.terms import Key, Moment

_STOPS = standing(Grant(Key.STOP.value), who=X)


@rule("sentence", "stop [,] but only <condition:meanwhile>")
def stops_if(condition: Condition) -> Sentence:
    return (SoLongAs(_STOPS, condition),)


@rule(
    "sentence",
    "[when turning the dial ,] (when | if) <occasions> , stop turning the dial"
    " (, | [,] and | [,] then) <body:statement>",
    "[when turning the dial ,] (when | if | the first time $first)"
    " <occasions> [this game] , stop turning the dial",
    cost=1,
)
def stops_and(
    occasions: tuple[Occasion, ...], body: Verb | None = None, first: bool = False
) -> Sentence | None:
    """STOP, in its older wording, with what else happens on that click."""
    deed = occasions[0].deed.first_time() if first else occasions[0].deed
    by_attack = DamageIsFromAttack() in deed.tests
    known = {DamageIsFromAttack(), *([Is(OTHER, FOES), Is(OTHER, FOE)] if by_attack else [])}
    tests = {each for each in deed.tests if not isinstance(each, WordIs)}
    states = tuple(each for each in deed.tests if each in tests - known)
    if len(occasions) > 1 or deed.moment is not Moment.CLICK_REVEALED:
        return None
    if (
        OTHER in walk(states)
        or contains(states, InAttack, Number)
        or not all(find(each, AllOf) for each in states)
    ):
        return None
    effects: tuple[Effect, ...] = (*_STOPS.effects, *([] if by_attack else [Grant("may:stop_always")]))
    effects = under(states, *effects)
    if deed.once not in ("", "click", "game"):
        return None
    if deed.once:
        by_click = deed.once == "click"
        seen = When(
            Moment.CLICK_REVEALED,
            NoteRevealed(by_click),
            only_if=all_hold(*deed.tests) if deed.tests else None,
        )
        effects = (While(NotYetRevealed(by_click), effects), seen)
    return (standing(*effects, who=X), *([On(occasions, body)] if body else []))
