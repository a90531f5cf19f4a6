"""A unit's card and dial, ready to draw."""

from typing_extensions import TypedDict

from clixhall.cardtext import Status, is_automatic, read
from clixhall.model.cards import Card, CardText, Click, Value
from clixhall.model.powers import COLOUR_OF, SLOTS
from clixhall.play.names import ability_name, team_name


class Named(TypedDict):
    id: str
    name: str


class CellView(TypedDict):
    value: int | None
    power: str
    name: str
    colour: str
    """A standard power's colour, `special`, or empty."""


class ClickView(TypedDict):
    number: int
    label: int
    line: str
    stop: bool
    cells: list[CellView]
    """Speed, attack, defense and damage."""


class DialView(TypedDict):
    name: str
    clicks: list[ClickView]


class LineView(TypedDict):
    points: int
    click: int
    dial: int


class TextView(TypedDict):
    name: str
    text: str
    type: str
    type_name: str
    points: int
    plot_points: str
    rally: str
    status: Status | None
    reading: str


class CardView(TypedDict):
    id: str
    name: str
    type: str
    type_name: str
    set_id: str
    number: str
    rarity: str
    real_name: str
    points: list[int]
    lines: list[LineView]
    range: int
    bolts: int
    base: list[int]
    symbols: list[Named]
    keyphrases: list[Named]
    teams: list[Named]
    properties: list[Named]
    keywords: list[str]
    dials: list[DialView]
    texts: list[TextView]
    status: Status | None
    """Like that of its texts, it is None only in a search that asked for them unread."""
    notes: list[str]
    companions: list[Named]


def named(ability: str, language: str) -> Named:
    return {"id": ability, "name": ability_name(ability).render(language)}


def cell_view(card: Card, click: Click, slot: str, language: str) -> CellView:
    value, power = getattr(click, Value(slot)), click.power_in(slot)
    if power is None:
        return {"value": value, "power": "", "name": "", "colour": ""}
    own_name = "" if power in COLOUR_OF else next((each.name for each in card.texts if each.type == slot), "")
    name = own_name or ability_name(power).render(language)
    return {"value": value, "power": power, "name": name, "colour": COLOUR_OF.get(power, "special")}


def click_view(card: Card, click: Click, language: str) -> ClickView:
    return {
        "number": click.number,
        "label": click.number if click.printed_number is None else click.printed_number,
        "line": click.line,
        "stop": "stop" in click.powers,
        "cells": [cell_view(card, click, slot, language) for slot in SLOTS],
    }


def _text_view(card: Card, text: CardText, language: str, unread: bool) -> TextView:
    compiled = None if unread else read(card, text)
    return {
        "name": text.name,
        "text": text.text,
        "type": text.type,
        "type_name": ability_name(text.type).render(language),
        "points": text.points,
        "plot_points": "" if text.plot_points is None else str(text.plot_points),
        "rally": "" if text.rally_die is None else f"{text.rally_die} {text.rally_type}".strip(),
        "status": compiled.status if compiled else None,
        "reading": compiled.reading if compiled else "",
    }


def _overall(card: Card, texts: list[TextView]) -> Status:
    if is_automatic(card):
        return Status.AUTOMATIC
    nothing_read = texts and all(text["status"] is Status.BY_HAND for text in texts)
    return Status.BY_HAND if nothing_read else Status.PARTLY


def card_view(card: Card, language: str = "en", *, unread: bool = False) -> CardView:
    texts = [_text_view(card, text, language, unread) for text in card.texts]
    return {
        "id": card.id,
        "name": card.name,
        "type": card.type,
        "type_name": ability_name(card.type).render(language),
        "set_id": card.set_id,
        "number": card.number,
        "rarity": card.rarity,
        "real_name": card.real_name,
        "points": list(card.point_values),
        "lines": [{"points": line.points, "click": line.click, "dial": line.dial} for line in card.lines],
        "range": card.range,
        "bolts": card.bolts,
        "base": list(card.base),
        "symbols": [named(symbol, language) for symbol in card.symbols],
        "keyphrases": [named(keyphrase, language) for keyphrase in card.keyphrases],
        "teams": [{"id": team, "name": team_name(team).render(language)} for team in card.teams],
        "properties": [named(each, language) for each in card.properties],
        "keywords": list(card.keywords),
        "dials": [
            {"name": dial.name, "clicks": [click_view(card, click, language) for click in dial.clicks]}
            for dial in card.dials
        ],
        "texts": texts,
        "status": None if unread else _overall(card, texts),
        "notes": list(card.notes),
        "companions": [{"id": each.id, "name": each.name} for each in card.companions],
    }
