"""Show a unit's dial and card."""

from typing import Annotated

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from clixhall import cardtext
from clixhall.cli._console import DatabaseOption, JsonOption, print_json, words
from clixhall.language import say
from clixhall.library.library import open_library
from clixhall.model.cards import Card, Click, Dial
from clixhall.model.powers import COLOUR_OF, COLOURS, SLOT_OF, SLOTS
from clixhall.play.names import ability_name, team_name

app = typer.Typer()

_FILLS = (
    "black on #fe0000", "black on #ffc000", "black on #ffff00", "black on #92d14f", "black on #00af50",
    "black on #01b0f1", "white on #0071c1", "white on #7030a0", "black on #ffcccc", "white on #9a6600",
    "white on #000000", "black on #7f7f7f",
)  # fmt: skip
_STYLES = {power: _FILLS[COLOURS.index(colour)] for power, colour in COLOUR_OF.items()}
_SLOT_NAMES = (say("Speed"), say("Attack"), say("Defense"), say("Damage"))
_STATUS = {
    "automatic": (say("automatic"), "green"),
    "partly": (say("partly automatic"), "yellow"),
    "by_hand": (say("by hand"), "red"),
}
_CLICKS_A_ROW = 12


@app.command()
def unit(
    unit_id: Annotated[str, typer.Argument(metavar="ID", help="Set and number, such as hall001.")],
    as_json: JsonOption = False,
    database: DatabaseOption = None,
) -> None:
    """Show a unit's dial and card, and how much of its text is enforced."""
    with open_library(database) as library:
        card = library.card(unit_id)
        set_name = library.catalogue.set_of(card.set_id).name
    if as_json:
        print_json(_as_json(card))
    else:
        _show(card, set_name, Console(highlight=False, markup=False, emoji=False))


def _as_json(card: Card) -> dict[str, object]:
    compiled = [(text, cardtext.read(card, text)) for text in card.texts]
    return {
        "id": card.id,
        "name": card.name,
        "type": card.type,
        "set": card.set_id,
        "points": sorted(card.point_values, reverse=True),
        "lines": [{"points": line.points, "click": line.click} for line in card.lines],
        "range": card.range,
        "targets": card.bolts,
        "base": f"{card.base.columns}x{card.base.rows}",
        "symbols": card.symbols,
        "keyphrases": card.keyphrases,
        "teams": card.teams,
        "keywords": card.keywords,
        "properties": card.properties,
        "dial": [
            {"click": click.number, **{slot: getattr(click, slot) for slot in SLOTS}, "powers": click.powers}
            for dial in card.dials[:1]
            for click in dial.clicks
        ],
        "texts": [
            {
                "name": text.name,
                "type": text.type,
                "text": text.text,
                "status": read.status,
                "reading": read.reading,
            }
            for text, read in compiled
        ],
        "companions": [each.id for each in card.companions],
        "notes": card.notes,
    }


def _title(name: str) -> str:
    return words(ability_name(name))


def _show(card: Card, set_name: str, console: Console) -> None:
    console.print(Text.assemble((card.name, "bold"), f"  {card.id}  {set_name}"))
    facts = [_title(card.type), *map(_title, card.properties)]
    if card.point_values:
        facts.append(words(say("{points} points", points="/".join(map(str, card.point_values)))))
    if card.dials:
        facts.append(words(say("range {range}, targets {targets}", range=card.range, targets=card.bolts)))
    abilities = [*(words(team_name(team)) for team in card.teams), *map(_title, card.innate)]
    for line in (facts, abilities, card.keywords):
        if line:
            console.print(" · ".join(line))
    for dial in card.dials:
        _show_dial(card, dial, console)
    for text in card.texts:
        read = cardtext.read(card, text)
        status, colour = _STATUS[read.status]
        console.print(
            Text.assemble("\n", (text.name, "bold"), f" ({_title(text.type)}) ", (words(status), colour))
        )
        console.print(text.text)
        if read.reading:
            console.print(words(say("Read as: {reading}", reading=read.reading)), style="dim")
    for note in card.notes:
        console.print(f"\n{note}", style="yellow")


def _cell(click: Click | None, slot: str) -> Text:
    if click is None:
        return Text(" KO ", "dim")
    value, power = getattr(click, slot), click.power_in(slot)
    shown = f" {'-' if value is None else value:>2}"
    if power and power not in _STYLES:
        return Text(f"{shown}*", "bold black on #ffffff")
    return Text(f"{shown} ", _STYLES.get(power or "", ""))


def _show_dial(card: Card, dial: Dial, console: Console) -> None:
    starts = {line.click: line.points for line in card.lines if card.dials[line.dial] is dial}
    last = dial.clicks[-1].number
    for first in range(1, last + 1, _CLICKS_A_ROW):
        numbers = range(first, min(first + _CLICKS_A_ROW, last + 1))
        table = Table("", *(f"{number:>3}" for number in numbers), box=None, padding=(0, 1, 0, 0))
        for slot, name in zip(SLOTS, _SLOT_NAMES, strict=True):
            table.add_row(words(name), *(_cell(dial.by_number.get(number), slot) for number in numbers))
        if starts.keys() & set(numbers):
            table.add_row(words(say("Start")), *(f"{starts.get(number, ''):>3}" for number in numbers))
        console.print("", table, sep="")
    powers = dict.fromkeys(power for click in dial.clicks for power in click.powers if power in SLOT_OF)
    for power in sorted(powers, key=lambda each: SLOTS.index(SLOT_OF[each])):
        clicks = ", ".join(str(click.number) for click in dial.clicks if power in click.powers)
        console.print(Text.assemble(("  ", _STYLES[power]), f" {_title(power)}: {clicks}"))
