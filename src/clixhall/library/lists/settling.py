"""From the words for a unit to a pick, or to a doubt with its choices."""

import re
from dataclasses import dataclass, field, replace
from difflib import get_close_matches

from clixhall.language import Message, say
from clixhall.library.catalogue import Catalogue
from clixhall.library.drafts import Pick, prices_of
from clixhall.library.lists.lines import Item
from clixhall.library.lists.mentions import Mention, Option, fitting, options_of
from clixhall.library.names import name_key
from clixhall.library.shelves import Shelves
from clixhall.library.summaries import UnitSummary
from clixhall.model.cards import Card

CARRIED_TYPES = ("equipment", "feat", "attachment", "object", "team_ability")
_MOST_NAMED = 6
_MOST_CHOICES = 120


@dataclass
class Slot:
    """One unit that a list asks for."""

    line: int
    text: str
    section: str
    """`main` or `sideline`."""
    count: int = 1
    option: Option | None = None
    doubt: Message | None = None
    choices: list[Option] = field(default_factory=list)
    carrier: "Slot | None" = None
    note: str = ""


class Settler:
    def __init__(self, shelves: Shelves, catalogue: Catalogue, remarks: list[Message]) -> None:
        self.shelves, self.catalogue, self.remarks = shelves, catalogue, remarks

    def slots(self, item: Item, line: int, section: str) -> list[Slot]:
        head = item.mention
        if item.subtotal is not None and not item.carried and head.points is None:
            head.points = item.subtotal
        if item.carried and head.is_understood:
            self._find_price_at_the_end(item)
        slots = [self._slot(head, line, section)]
        carrier = slots[0]
        for mention in item.carried:
            if carrier.option and (bought := _buy_trait(carrier.option, mention)):
                carrier.option = bought
                continue
            things = [unit for unit in mention.units if unit.type in CARRIED_TYPES]
            slots.append(self._slot(replace(mention, units=things) if things else mention, line, section))
            is_carried = things or not mention.is_understood
            if is_carried and not (carrier.option and not carrier.option.card.is_figure):
                slots[-1].carrier = carrier
            else:
                carrier = slots[-1]
        return slots

    def _find_price_at_the_end(self, item: Item) -> None:
        """In “Robin + Utility Belt 60” the number is the sum."""
        last = item.carried[-1]
        if item.mention.points is None and item.subtotal is None and last.is_understood and not last.options:
            item.subtotal, last.points = last.points, None
        if item.mention.points is None and item.subtotal is not None:
            extras = [fitting(each, self.shelves, self.catalogue) for each in item.carried]
            if all(len(options) == 1 for options in extras):
                item.mention.points = item.subtotal - sum(options[0].points for options in extras)

    def _slot(self, mention: Mention, line: int, section: str) -> Slot:
        slot = Slot(line, mention.text, section, mention.count, note=mention.note)
        text = mention.text[:80]
        if not mention.is_understood:
            slot.choices = self._suggestions(mention)
            slot.doubt = _unknown(line, text, slot.choices)
            return slot
        if not mention.count:
            self.remarks.append(say("Line {line}: no copies of “{text}” are taken.", line=line, text=text))
        options = fitting(mention, self.shelves, self.catalogue)
        is_carried = all(unit.type in CARRIED_TYPES for unit in mention.units)
        if not options and mention.points == 0 and (section == "sideline" or is_carried):
            options = fitting(replace(mention, points=None), self.shelves, self.catalogue)
        options = _likeliest(options, mention, section)
        if not options:
            slot.choices = self._every_line([unit.id for unit in mention.units])
            slot.doubt = say(
                "Line {line}: “{text}” has points that the unit does not; it could be {choices}.",
                line=line,
                text=text,
                choices=_listed(slot.choices),
            )
        elif (
            mention.rank
            and not mention.has_id
            and any(each.card.detail("rank") != mention.rank for each in options)
        ):
            slot.choices = options
            slot.doubt = say(
                "Line {line}: the library has no “{text}” of that rank; import it, or choose {choices}.",
                line=line,
                text=text,
                choices=_listed(options),
            )
        elif len(options) > 1:
            slot.choices = (
                options
                if mention.points is not None
                else self._every_line([each.card.id for each in options])
            )
            slot.doubt = say(
                "Line {line}: “{text}” fits {count} units; give its set and number: {choices}.",
                line=line,
                text=text,
                count=len(options),
                choices=_listed(options),
            )
        else:
            slot.option = options[0]
            self._explain(slot.option, mention, line, section)
        return slot

    def _explain(self, option: Option, mention: Mention, line: int, section: str) -> None:
        card, prices = option.card, prices_of(option.card)
        facts: dict[str, str | int] = {"line": line, "name": card.name, "points": option.points}
        if mention.name or mention.loose >= 0.6:
            self.remarks.append(
                say(
                    "Line {line}: “{text}” is read as {id} {name}.",
                    text=mention.text[:80],
                    id=card.id,
                    line=line,
                    name=card.name,
                )
            )
        if section == "sideline" or mention.line is not None:
            return
        if mention.points is None and len(prices) > 1:
            self.remarks.append(
                say("Line {line}: no points are given, so {name} takes its highest, {points}.", **facts)
            )
        elif mention.points is None and option.points:
            self.remarks.append(say("Line {line}: no points are given; {name} costs {points}.", **facts))
        elif option.pick.paid_texts:
            self.remarks.append(
                say("Line {line}: at {points} points, {name} has bought an optional trait.", **facts)
            )
        elif prices.count(option.points) > 1:
            self.remarks.append(
                say("Line {line}: {name} has several lines at {points} points, and takes the first.", **facts)
            )

    def _every_line(self, ids: list[str]) -> list[Option]:
        cards = (self.shelves.card(each, self.catalogue) for each in ids[:_MOST_CHOICES])
        return [option for card in cards for option in options_of(card) if not option.pick.paid_texts]

    def _suggestions(self, mention: Mention) -> list[Option]:
        units = [*mention.units, *similar_units(mention, self.catalogue, 1 if mention.units else 0.8)]
        ids = list(dict.fromkeys(unit.id for unit in units if unit.type != "map"))
        choices = self._every_line(ids)
        return [each for each in choices if each.points == mention.points] or choices


def similar_units(mention: Mention, catalogue: Catalogue, likeness: float) -> list[UnitSummary]:
    key = name_key(mention.name)[:60]
    names = [
        name for name in catalogue.units_by_name if name[:1] == key[:1] and abs(len(name) - len(key)) < 4
    ]
    return (
        [
            unit
            for name in get_close_matches(key, names, 3, likeness)
            for unit in catalogue.units_by_name[name]
        ]
        if key
        else []
    )


def _likeliest(options: list[Option], mention: Mention, section: str) -> list[Option]:
    """A name alone does not mean a map, nor a generated bystander, while something buyable has it too."""
    ranked = [each for each in options if mention.rank and each.card.detail("rank") == mention.rank]
    not_maps = [each for each in options if each.card.type != "map"]
    buyable = [each for each in not_maps if each.card.point_values and section == "main"]
    return ranked or buyable or not_maps or options


def _buy_trait(option: Option, mention: Mention) -> Option | None:
    """“+ trait 2”, the trait's name, or just “+ trait” or “+ 10” where that can mean only one."""
    card = option.card
    costed = [n for n, text in enumerate(card.texts) if text.points and n not in option.pick.paid_texts]
    key = name_key(mention.text)
    if place := re.match(r"trait #([0-9]{1,2})\b", mention.text, re.IGNORECASE):
        found = [n for n in costed if n == int(place[1]) - 1]
    elif re.fullmatch("(?:optional|costed)?(?:trait)?[0-9]*(?:p|pts|points)?", key):
        found = [n for n in costed if mention.points in (None, card.texts[n].points)]
    else:
        found = [n for n in costed if card.texts[n].name and name_key(card.texts[n].name) in key]
    if len(found) != 1:
        return None
    paid = tuple(sorted((*option.pick.paid_texts, found[0])))
    return Option(card, Pick(card.id, option.pick.line, paid), option.points + card.texts[found[0]].points)


def _label(card: Card, points: int) -> str:
    return f"{card.id} {card.name} {points}"


def _listed(options: list[Option]) -> str:
    return ", ".join(_label(each.card, each.points) for each in options[:_MOST_NAMED]) + "…" * (
        len(options) > _MOST_NAMED
    )


def _unknown(line: int, text: str, choices: list[Option]) -> Message:
    if choices:
        return say(
            "Line {line}: no unit fits “{text}”; it might be {choices}.",
            line=line,
            text=text,
            choices=_listed(choices),
        )
    return say(
        "Line {line}: no unit fits “{text}”; check it, or import or type in the unit.", line=line, text=text
    )
