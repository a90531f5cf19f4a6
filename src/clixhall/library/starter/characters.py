"""Reads characters.yaml, whose first lines describe its notation."""

from functools import cache
from pathlib import Path
from typing import Any

import yaml

from clixhall.model.cards import SIZES, Card, Click, Dial
from clixhall.model.codec import Json, decode, encode
from clixhall.model.powers import SLOTS, special

SET_ID = "hall"
SET_NAME = "Clixhall Starter Set"


def read_data(name: str) -> Json:
    text = (Path(__file__).parent / name).read_text(encoding="utf-8")
    return yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader))


@cache
def cards() -> dict[str, Card]:
    return {card.id: card for card in map(read_card, read_data("characters.yaml"))}


def read_card(data: dict[str, Any]) -> Card:
    lines: dict[int, int] = data["lines"]
    rows = enumerate(data.pop("dial").splitlines(), start=1)
    dial = Dial(tuple(_click(number, row, starts=number in lines.values()) for number, row in rows))
    symbols = data.get("symbols", [])
    derived = {
        "id": SET_ID + data["number"],
        "set_id": SET_ID,
        "point_values": list(lines),
        "lines": [{"points": points, "click": click} for points, click in lines.items()],
        "dials": [encode(dial)],
        "symbols": [
            next((symbol for symbol in symbols if symbol not in SIZES), "boot"),
            "fist",
            "shield",
            next((symbol for symbol in symbols if symbol in SIZES), "starburst"),
        ],
    }
    return decode(Card, data | derived, data["name"])


def _click(number: int, row: str, *, starts: bool) -> Click:
    cells = [cell.split() for cell in row.split("|")]
    speed, attack, defense, damage = (int(cell[0]) for cell in cells)
    powers = tuple(
        special(slot) if power == "special" else power
        for slot, cell in zip(SLOTS, cells, strict=True)
        for power in cell[1:]
    )
    return Click(number, speed, attack, defense, damage, powers, line="start" if starts else "")
