"""The part of a text's meaning that lies outside its prose: its type, title, plot points and rally die."""

import re
from collections.abc import Iterable
from dataclasses import replace

from clixhall.cardtext.syntax import Unread, either_of, in_order
from clixhall.effects.areas import Around, Beside
from clixhall.effects.conditions import And, Exists, Is, Not
from clixhall.effects.elements import english  # noqa: F401  (registers the renderings)
from clixhall.effects.elements.building import AllListed, BuildingRule, Listed, NamedAmong, Prerequisite
from clixhall.effects.elements.companions import Wanted, is_equipment
from clixhall.effects.elements.dice import RALLY_TYPES, GainRallyDice, UseRallyDie
from clixhall.effects.elements.equipment import Equip, Exchange
from clixhall.effects.elements.fitting import misfit
from clixhall.effects.elements.generating import Generate
from clixhall.effects.elements.markers import ExpireMarkers, Lay
from clixhall.effects.elements.scoring import ONE_PLOT_A_TURN, Plot, PlotPoints
from clixhall.effects.elements.sideline import Replace, Sidelined
from clixhall.effects.flow import Steps
from clixhall.effects.measures import Compare, FacesShowing
from clixhall.effects.qualities import Near, OnTheme, Sighted
from clixhall.effects.selectors import ME, SOURCE, Adjacent, AllOf, Friendly, HasKeyword, Opposing
from clixhall.effects.trees import find, rewrite, walk
from clixhall.engine.hooks import Action, Grant, OnSideline, When, While
from clixhall.engine.nodes import Effect, Selector
from clixhall.engine.terms import Key, Moment, Timing
from clixhall.model.cards import Card, CardText
from clixhall.model.powers import SLOTS, special
from clixhall.model.records import Node
from clixhall.model.state import Ending

_PLOT_ABILITIES = ("plus_plot_points", "minus_plot_points")
_ON_FIGURES = (*SLOTS, "trait", "costed_trait", "rally_trait", "title_trait", *_PLOT_ABILITIES)
_ON_EQUIPMENT = ("trait", "equipment", "object")
_ALWAYS_IN_FORCE = ("feat", "battlefield_condition", "event_dial", "team_ability")
_THEMES = re.compile(r"\s+themed?\s+teams?\s*$", re.IGNORECASE)


def is_in_force(card: Card, text: CardText) -> bool:
    """Whether the engine knows when such a text applies. A tarot card's words, for one, wait for a draw."""
    if card.type in ("character", "bystander"):
        return text.type in _ON_FIGURES
    if card.type in _ALWAYS_IN_FORCE or card.detail("continual"):
        return text in card.effect_texts or text not in card.texts
    return is_equipment(card) and text.type in _ON_EQUIPMENT


def without_prose(card: Card, text: CardText) -> tuple[Effect, ...] | None:
    """A title character's starting plot points are a bare number, and a feat's prerequisite a bare list."""
    if text.type == "title_trait" and re.fullmatch(r"[0-9]{1,2}\.?", number := text.text.strip()):
        return (When(Moment.GAME_BEGINS, PlotPoints(int(number.rstrip(".")))),)
    if card.type == "feat" and card.required_powers and text == card.texts[0]:
        return (Prerequisite(text.text.rstrip(".")),)
    return None


def fit(card: Card, text: CardText, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    """The effects as they are on this card. Raises Unread if they cannot be enforced there."""
    return fit_text(card, text, fit_clause(card, text, effects))


def protection(effects: tuple[Effect, ...], stated: Iterable[str]) -> tuple[str, ...]:
    """A text that holds STOP is protected as STOP is (2021 powers card, STOP)."""
    has_stop = Grant(Key.STOP.value) in find(effects, Grant)
    return tuple(dict.fromkeys((*stated, *(("outwit", "pulse_wave") if has_stop else ()))))


def is_plot_ability(text: CardText) -> bool:
    return text.type in _PLOT_ABILITIES


def fit_clause(card: Card, text: CardText, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    if reason := misfit(card, effects):
        raise Unread(reason)
    parts = list(walk(effects))
    for wanted in (
        each
        for part in parts
        if isinstance(part, Generate | Equip | Exchange | Replace)
        for each in _cards(part)
    ):
        if not wanted.among(card.companions):
            raise Unread("a card that the library lacks")
    if any(isinstance(part, UseRallyDie) for part in parts) and not any(
        each.rally_die for each in card.texts
    ):
        raise Unread("a rally die that the card lacks")
    if sum(isinstance(part, BuildingRule) for part in parts) > sum(
        isinstance(each, BuildingRule) for each in effects
    ):
        raise Unread("a rule of force building within another effect")
    if any(isinstance(part, ExpireMarkers) for part in parts):
        effects = tuple(map(_with_expiry, effects))
    if any(isinstance(part, Sidelined) for part in parts):
        effects = tuple(map(_from_the_sideline, effects))
    if any(
        isinstance(part, When)
        and part.moment is Moment.WOULD_BE_KO
        and not part.optional
        and find(part, Replace)
        for part in parts
    ):
        raise Unread("a replacement that may not be there")
    if any(isinstance(part, Listed | AllListed) for part in parts):
        effects = _with_listed(text, effects)
    return effects


def fit_text(card: Card, text: CardText, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    if not text.reading and not is_in_force(card, text):
        raise Unread(f"a text of type {text.type} on a {card.type}")
    shown = {power for dial in card.dials for click in dial.clicks for power in click.powers}
    if text.is_special_power and card.dials and special(text.type) not in shown:
        raise Unread("a special power that no click shows")
    if text.type in _PLOT_ABILITIES:
        return (_plot_ability(text, effects),)
    return (*effects, _rally(text)) if text.type == "rally_trait" else effects


def _cards(verb: Generate | Equip | Exchange | Replace) -> list[Wanted]:
    return find(verb.by if isinstance(verb, Replace) else verb.cards, Wanted)


def _with_expiry(effect: Effect) -> Effect:
    if not find(effect, ExpireMarkers):
        return effect
    if len(find(effect, Lay)) != 1:
        raise Unread("markers to remove that were not just made")

    def fold(part: object) -> object:
        if isinstance(part, Steps):
            return in_order(*(verb for verb in part.verbs if not isinstance(verb, ExpireMarkers)))
        return replace(part, until=Ending.NEXT_TURN) if isinstance(part, Lay) else part

    if find(effect := rewrite(effect, fold), ExpireMarkers):
        raise Unread("markers that are removed only sometimes")
    return effect


def _from_the_sideline(effect: Effect) -> Effect:
    """An effect that asks for its character to be on the sideline works from there, where nothing is near."""
    own = [each for each in find(effect, Is) if each.who in (ME, SOURCE) and each.what == Sidelined()]
    if not own or isinstance(effect, OnSideline):
        return effect
    spatial = (part for part in walk(effect) if isinstance(part, Adjacent | Near | Sighted | Beside | Around))
    if any(own[0] in walk(each) for each in find(effect, Not)) or any(
        {ME, SOURCE} & set(vars(part).values()) for part in spatial
    ):
        raise Unread("a distance from the sideline")
    return OnSideline(
        effect.effects if isinstance(effect, While) and effect.condition == own[0] else (effect,)
    )


def _with_listed(text: CardText, effects: tuple[Effect, ...]) -> tuple[Effect, ...]:
    listing, is_of_themes = _THEMES.subn("", text.name.partition(":")[2])
    separator = r",|\bor\b" if is_of_themes else ","
    names = [
        name.strip().title() for name in re.split(separator, listing, flags=re.IGNORECASE) if name.strip()
    ]

    def listed(part: object) -> object:
        if not isinstance(part, Listed | AllListed):
            return part
        by = part.by if isinstance(part, Listed) else "name"
        if not names or (by == "name") == bool(is_of_themes):
            raise Unread("a list that the text's title does not give")
        if isinstance(part, AllListed):
            return And(tuple(Exists(AllOf((Friendly(), NamedAmong((name,))))) for name in names))
        if by == "name":
            return NamedAmong(tuple(names))
        return either_of(*(OnTheme(name) if by == "theme" else HasKeyword(name) for name in names))

    return rewrite(effects, listed)


def _plot_ability(text: CardText, effects: tuple[Effect, ...]) -> Effect:
    """Whatever else such a text says holds only once it is used, so it must be one action and no more."""
    match effects, text.plot_points:
        case (Action(limit=None) as action,), int(points):
            change = abs(points) if text.type == "plus_plot_points" else -abs(points)
            return replace(action, body=Plot(change, action.body), limit=ONE_PLOT_A_TURN)
    raise Unread("a plot ability that is not one action at a fixed price")


def _rally(text: CardText) -> Effect:
    if text.rally_die is None or text.rally_type not in RALLY_TYPES:
        raise Unread("a rally trait without its die")
    attackers: dict[str, Selector] = {"friendly": Friendly(), "opposing": Opposing(), "all": AllOf()}
    shown = Compare(FacesShowing(text.rally_die), ">=", 1)
    gain = GainRallyDice(text.rally_die)
    return When(Moment.ATTACK_ROLLED, gain, attackers[text.rally_type], shown, Timing.AFTER_RESOLUTIONS)


def unfit(text: CardText, effects: tuple[Node, ...]) -> tuple[Node, ...]:
    """Compiled effects without what `fit` adds to every text of their type, to be written as a reading."""
    match effects:
        case (Action(body=Plot(verb=body)) as action,) if text.type in _PLOT_ABILITIES:
            return (replace(action, body=body, limit=None),)
    return tuple(
        each for each in effects if not (isinstance(each, When) and isinstance(each.body, GainRallyDice))
    )
