"""The pieces of sentence that the log, previews and views share."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import reduce

from clixhall.engine.game import ability_name as name_in_game
from clixhall.engine.hooks import Adjust, Deny, Grant, GrantNamed
from clixhall.engine.referee import BY_HAND
from clixhall.engine.ruleset import Ruleset
from clixhall.engine.setting_up import piece_name
from clixhall.engine.terms import How
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.events import Cause, Reckoning, Term
from clixhall.model.state import MODEL_OBJECTS, FigureId, GameState, Lasting, Piece
from clixhall.play.names import ability_name

_RULES = {
    BY_HAND: say("by hand"),
    "hindered": say("hindered"),
    "break_away": say("break away"),
    "initiative": say("initiative"),
    "roll_off": say("roll-off"),
}

_ENDINGS = {
    "ko": say("Only the winner has figures left."),
    "points": say("The last round is over, and victory points decide."),
    "time": say("Time is up, and victory points decide."),
    "roll_off": say("The points were level, and a roll-off decided."),
    "mission_points": say("Mission points decided."),
    "concession": say("The game was conceded."),
}


def listed(parts: Iterable[Message | str]) -> Message:
    messages = [verbatim(part) if isinstance(part, str) else part for part in parts] or [verbatim("")]
    return reduce(lambda first, rest: say("{first}, {rest}", first=first, rest=rest), messages)


def ending(reason: str) -> Message:
    return _ENDINGS.get(reason) or say("The scenario's own condition was met.")


def piece_title(piece: Piece) -> Message:
    if piece.card:
        return verbatim(piece.card.name)
    if piece.name in MODEL_OBJECTS:
        return say("{what} ({source})", what=piece_name(piece.kind), source=ability_name(piece.name))
    return verbatim(piece.name) if piece.name else piece_name(piece.kind)


def counter_name(name: str) -> Message:
    """A counter's id ends with its maker's, where that matters."""
    known = {
        "mission_points": say("Mission points"),
        "plot_points": say("Plot points"),
        "timer": say("Timer"),
        "spirit_dial": say("Spirit dial"),
        "soaring": say("Soaring"),
    }
    return known.get(name) or verbatim(name.partition("@")[0])


def percent(dice: int, needs: int) -> int:
    """The chance that one or two dice reach a total."""
    totals = [first + second for first in range(1, 7) for second in (range(1, 7) if dice > 1 else (0,))]
    return round(100 * sum(total >= needs for total in totals) / len(totals))


@dataclass(frozen=True)
class Phrases:
    state: GameState
    rules: Ruleset

    def who(self, key: str) -> str:
        """A figure by its id, or a side by its key."""
        if key.startswith("#") and key[1:].isdigit():
            return self.state.sides[int(key[1:])].name
        figure = self.state.figures.get(FigureId(key))
        return figure.name if figure else key

    def ability(self, ability: str) -> Message:
        if ability in _RULES:
            return _RULES[ability]
        is_known = ability.startswith("text:") or not ability or self.rules.ability(ability)
        return name_in_game(self.state, self.rules, ability) if is_known else ability_name(ability)

    def source(self, cause: Cause, about: FigureId | None = None) -> Message:
        """An ability or a rule, with its user if that is not the figure spoken of."""
        ability = self.ability(cause.ability or cause.rule)
        if cause.figure in (None, about) or cause.ability == BY_HAND:
            return ability
        return say("{ability} of {name}", ability=ability, name=self.who(str(cause.figure)))

    def term(self, term: Term, about: FigureId) -> Message:
        return say(
            "{change} {source}", change=_change(term.how, term.amount), source=self.source(term.cause, about)
        )

    def terms(self, reckoning: Reckoning, about: FigureId) -> list[Message]:
        """A replacement that was on offer and no better than the printed value is left out."""
        taken = (each for each in reckoning.terms if each.how != How.OFFER or each.amount > reckoning.printed)
        return [self.term(term, about) for term in taken]

    def reckoning(self, reckoning: Reckoning, about: FigureId) -> Message:
        if not (terms := self.terms(reckoning, about)):
            return verbatim(str(reckoning.value))
        parts = listed([str(reckoning.printed), *terms])
        return say("{value} ({parts})", value=reckoning.value, parts=parts)

    def contest(self, attacker: FigureId, attack: Reckoning, target: FigureId, defense: Reckoning) -> Message:
        return say(
            "attack {attack} against defense {defense}",
            attack=self.reckoning(attack, attacker),
            defense=self.reckoning(defense, target),
        )

    def lasting(self, lasting: Lasting) -> Message:
        source = self.source(Cause(lasting.source, lasting.ability), lasting.target)
        match lasting.effect:
            case Adjust(quantity, int(amount), how):
                what = say("{value} {change}", value=ability_name(quantity), change=_change(how, amount))
            case Deny(ability) if ability.startswith("slot:"):
                what = say("cannot use its {slot} power", slot=ability_name(ability.removeprefix("slot:")))
            case Deny(ability) if ability != "*" and not ability.startswith("kind:"):
                what = say("cannot use {ability}", ability=self.ability(ability))
            case Grant(ability):
                what = say("can use {ability}", ability=self.ability(ability))
            case GrantNamed(word):
                names = dict(lasting.words).get(word, "").split()
                what = say("can use {ability}", ability=listed(map(self.ability, names)))
            case _ if copied := dict(lasting.words).get("copying"):
                what = say("can use {ability}", ability=self.ability(copied))
            case _:
                return source
        return say("{what} ({source})", what=what, source=source)


def _change(how: str, amount: int) -> Message:
    match how:
        case How.ADD:
            return verbatim(f"{amount:+}".replace("-", "−"))
        case How.HALVE:
            return verbatim("÷2")
        case How.DOUBLE:
            return verbatim("×2")
        case How.MINIMUM:
            return verbatim(f"≥{amount}")
        case How.MAXIMUM:
            return verbatim(f"≤{amount}")
    return verbatim(f"={amount}")
