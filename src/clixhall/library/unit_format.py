"""Units in the community's JSON format, to and from cards."""

import re
from typing import Any

from clixhall.board.squares import SINGLE, Base
from clixhall.language import InputError, Message, say
from clixhall.library.loose import many, strings, token, tokens, truth, whole, words
from clixhall.model.cards import Card, CardText, Click, Dial, StartingLine
from clixhall.model.codec import parse_base
from clixhall.model.powers import CLASSIC_TEAM_ABILITIES, SLOT_OF, SLOTS, TEAM_ABILITIES, special

Unit = dict[str, Any]

MAX_CLICKS = 99
MAX_TEXTS = 60
MAX_TEXT_LENGTH = 10_000
MAX_NAME_LENGTH = 200
SYMBOLS = {
    "speed": ("boot", "wing", "dolphin", "transport_boot", "transport_wing", "transport_dolphin"),
    "attack": ("fist", "autonomous", "sharpshooter", "duo", "team"),
    "defense": ("shield", "indomitable", "vehicle"),
    "damage": ("starburst", "tiny", "giant", "colossal"),
}
"""The standard symbol of each slot comes first."""

_DETAILS = (
    "object_size", "object_type", "bystander_type", "attachment_type", "horde_stack_max", "relic_roll_min",
    "rank", "red_line", "continual",
)  # fmt: skip
_ID = re.compile(r"[^\s/\\?#%]{1,60}")
_STOP = re.compile(r"(?:^|[.,/] *)STOP(?:$|[.,:]| *[-–(/])")


def read_unit(data: object) -> tuple[Card, list[Message]]:
    """A card, and a warning for each thing that was repaired or is in doubt. The card's notes repeat them."""
    if not isinstance(data, dict):
        raise InputError(say("this is not a unit; expected keys with values."))
    set_id, number = words(data.get("set_id")), words(data.get("collector_number"))
    unit_id = words(data.get("unit_id")) or (set_id + number if set_id and number else "")
    if not _ID.fullmatch(unit_id):
        raise InputError(say("the unit needs a unit_id of up to 60 characters, without spaces or slashes."))
    name = words(data.get("name"))
    if not 0 < len(name) <= MAX_NAME_LENGTH:
        raise InputError(say("the unit needs a name of up to {limit} characters.", limit=MAX_NAME_LENGTH))

    warnings: list[Message] = []
    kind = token(data.get("type")) or "character"
    texts = _read_texts(data.get("special_powers"), warnings)
    prices = _read_prices(data.get("point_values"), warnings)
    dials = [
        _read_dial(each, texts, warnings) for each in (data.get("dial"), *many(data.get("further_dials")))
    ]
    dials = [dial for dial in dials if dial.clicks]
    if dials:
        _check_special_slots(dials, texts, warnings)
    elif kind in ("character", "bystander"):
        warnings.append(say("It has no dial, so it cannot be played."))
    if kind == "character" and not prices:
        warnings.append(say("It has no points, so it cannot be put on a force."))
    teams = tokens(data.get("team_abilities"))
    warnings += (
        say("The team ability “{team}” is not known, and is not enforced.", team=team)
        for team in teams
        if team not in TEAM_ABILITIES + CLASSIC_TEAM_ABILITIES
    )
    speed, attack, defense, damage = (_read_symbol(data, slot, warnings) for slot in SLOTS)
    lines = _pair_lines(dials[0], prices, warnings) if dials else ()
    base = _read_base(data.get("dimensions"), warnings)
    reach = _read_count(data, "unit_range", 0, warnings)
    bolts = _read_count(data, "targets", 1, warnings)
    warnings = list(dict.fromkeys(warnings))
    card = Card(
        id=unit_id,
        name=name,
        type=kind,
        set_id=set_id[:60],
        number=number[:60],
        rarity=token(data.get("rarity")),
        real_name=words(data.get("real_name"))[:MAX_NAME_LENGTH],
        point_values=prices,
        lines=lines,
        dials=tuple(dials),
        dial_size=max([whole(data.get("dial_size")) or 12, *(dial.clicks[-1].number for dial in dials)]),
        range=reach,
        bolts=bolts,
        base=base,
        symbols=(speed, attack, defense, damage),
        keyphrases=_read_keyphrases(data),
        teams=teams,
        keywords=tuple(word[:MAX_NAME_LENGTH] for word in strings(data.get("keywords"))),
        properties=tokens(data.get("properties")),
        texts=texts,
        details=_read_details(data),
        notes=tuple(map(str, warnings)),
    )
    return card, warnings


def _read_count(data: Unit, key: str, default: int, warnings: list[Message]) -> int:
    number = whole(data.get(key, default))
    if number is None or not 0 <= number <= 99:
        warnings.append(say("Its {key} is not a number from 0 to 99, and reads as {n}.", key=key, n=default))
        return default
    return number


def _read_prices(given: object, warnings: list[Message]) -> tuple[int, ...]:
    """Prices go with lines by position, so those after an unreadable one cannot be used either."""
    prices: list[int] = []
    for number in map(whole, many(given)):
        if number is None or number < 0:
            warnings.append(say("A point value is not a number; it and those after it are left out."))
            break
        prices.append(number)
    return tuple(prices)


def _read_base(given: object, warnings: list[Message]) -> Base:
    try:
        return parse_base(words(given) or "1x1")
    except InputError:
        warnings.append(say("The base “{base}” is not known, and reads as 1x1.", base=words(given)[:20]))
        return SINGLE


def _read_symbol(data: Unit, slot: str, warnings: list[Message]) -> str:
    symbol = token(data.get(f"{slot}_type")) or SYMBOLS[slot][0]
    if symbol not in SYMBOLS[slot]:
        warnings.append(say("The symbol “{symbol}” is not known, and is not enforced.", symbol=symbol))
    return symbol


def _read_keyphrases(data: Unit) -> tuple[str, ...]:
    passengers = whole(data.get("passengers"))
    return (
        *(f"move:{each}" for each in tokens(data.get("improved_movement"))),
        *(f"target:{each}" for each in tokens(data.get("improved_targeting"))),
        *(() if passengers is None else (f"passenger:{max(0, passengers)}",)),
        *tokens(data.get("object_keyphrases")),
    )


def _read_details(data: Unit) -> tuple[tuple[str, str], ...]:
    details = [(key, token(data[key])) for key in _DETAILS if token(data.get(key))]
    if address := words(data.get("map_url")):
        details.append(("map", "/".join(address.removesuffix(".json").split("/")[-2:])))
    return tuple(details)


def _read_texts(given: object, warnings: list[Message]) -> tuple[CardText, ...]:
    texts = []
    for place, entry in enumerate(many(given), 1):
        fields = entry if isinstance(entry, dict) else {"description": entry}
        text, name = words(fields.get("description")), words(fields.get("name"))
        if place > MAX_TEXTS or len(text) > MAX_TEXT_LENGTH:
            raise InputError(
                say(
                    "a unit may have {count} texts of {length} characters at most.",
                    count=MAX_TEXTS,
                    length=MAX_TEXT_LENGTH,
                )
            )
        if not text and not name:
            warnings.append(say("A special power has neither name nor text, and is left out."))
            continue
        plot_points = whole(fields.get("plot_points"))
        texts.append(
            CardText(
                text=text,
                name=name[:MAX_NAME_LENGTH],
                type=token(fields.get("type")) or "trait",
                points=max(0, whole(fields.get("point_value")) or 0),
                plot_points=words(fields.get("plot_points"))[:4] or None
                if plot_points is None
                else plot_points,
                rally_die=whole(fields.get("rally_die")),
                rally_type=token(fields.get("rally_type")),
                reading=words(fields.get("reading")),
            )
        )
    return tuple(texts)


def _read_dial(given: object, texts: tuple[CardText, ...], warnings: list[Message]) -> Dial:
    clicks: dict[int, Click] = {}
    number = 0
    for entry in many(given):
        if not isinstance(entry, dict):
            raise InputError(say("a click of its dial is not a set of keys with values."))
        stated = whole(entry.get("click_number"))
        number = number + 1 if stated is None else stated
        if not 1 <= number <= MAX_CLICKS:
            raise InputError(say("click numbers must be from 1 to {limit}.", limit=MAX_CLICKS))
        if number in clicks:
            warnings.append(say("Click {click} is given twice; the first is kept.", click=number))
        else:
            clicks[number] = _read_click(entry, number, texts, warnings)
    dial = Dial(tuple(clicks[number] for number in sorted(clicks)))
    if odd := [str(click.number) for click in dial.clicks if not click.is_normal]:
        warnings.append(say("These clicks lack a combat value: {clicks}.", clicks=", ".join(odd)))
    return dial


def _read_click(entry: Unit, number: int, texts: tuple[CardText, ...], warnings: list[Message]) -> Click:
    powers = []
    stops = truth(entry.get("stop"))
    for slot in SLOTS:
        power = token(entry.get(f"{slot}_power"))
        if power == "special":
            powers.append(special(slot))
            stops = stops or _is_stop(slot, texts)
        elif power in SLOT_OF:
            powers.append(power)
        elif power:
            warnings.append(say("“{power}” on its dial is not a power, and is not enforced.", power=power))
    values = (whole(entry.get(f"{slot}_value")) for slot in SLOTS)
    speed, attack, defense, damage = (
        each if each is not None and 0 <= each <= 99 else None for each in values
    )
    line = entry.get("starting_line")
    return Click(
        number,
        speed,
        attack,
        defense,
        damage,
        powers=(*powers, "stop") if stops else tuple(powers),
        printed_number=whole(entry.get("alt_click_number")),
        line="start" if truth(line) else "" if token(line) in ("false", "0") else token(line),
    )


def _is_stop(slot: str, texts: tuple[CardText, ...]) -> bool:
    """Whether the slot's special power has STOP as a sentence of its own, so under no condition."""
    shown = [each for each in texts if each.type == slot]
    return bool(shown) and all(_STOP.search(each.text) for each in shown)


def _check_special_slots(dials: list[Dial], texts: tuple[CardText, ...], warnings: list[Message]) -> None:
    shown = {power for dial in dials for click in dial.clicks for power in click.powers}
    for slot in SLOTS:
        count = sum(each.type == slot for each in texts)
        if special(slot) in shown and not count:
            warnings.append(say("Its dial shows a special {slot} power that has no text.", slot=slot))
        elif count and special(slot) not in shown:
            warnings.append(say("Its special {slot} power is on no click of its dial.", slot=slot))
        elif count > 1:
            warnings.append(say("It has several special {slot} powers.", slot=slot))


def _pair_lines(dial: Dial, prices: tuple[int, ...], warnings: list[Message]) -> tuple[StartingLine, ...]:
    """Prices go with lines in dial order. Coloured lines count only if the plain ones are too few."""
    first = dial.clicks[0].number
    if not prices:
        return (StartingLine(0, first),)
    marked = [click.number for click in dial.clicks if click.line or click.number == first]
    plain = [click.number for click in dial.clicks if click.line == "start"]
    starts = plain if len(plain) >= len(prices) else marked
    if len(starts) < len(prices):
        spare = ", ".join(map(str, prices[len(starts) :]))
        warnings.append(
            say("These prices have no starting line, and are not offered: {prices}.", prices=spare)
        )
    elif len(starts) > len(prices):
        warnings.append(say("It has more starting lines than prices; its text may start it elsewhere."))
    return tuple(StartingLine(points, click) for points, click in zip(prices, starts, strict=False))


def write_unit(card: Card) -> Unit:
    """The card as `read_unit` takes it."""
    unit: Unit = {
        "unit_id": card.id,
        "set_id": card.set_id,
        "collector_number": card.number,
        "name": card.name,
        "type": card.type,
        "point_values": list(card.point_values),
        "properties": list(card.properties),
        "team_abilities": list(card.teams),
        "keywords": list(card.keywords),
        "special_powers": [_write_text(text) for text in card.texts],
        "improved_movement": _after("move:", card.keyphrases),
        "improved_targeting": _after("target:", card.keyphrases),
        "object_keyphrases": [
            each for each in card.keyphrases if not each.startswith(("move:", "target:", "passenger:"))
        ],
        "dial": [],
    }
    unit |= {key: value for key, value in (("rarity", card.rarity), ("real_name", card.real_name)) if value}
    if passengers := _after("passenger:", card.keyphrases):
        unit["passengers"] = passengers[0]
    unit |= {"map_url" if key == "map" else key: value for key, value in card.details}
    if "map_url" in unit:
        unit["map_url"] = f"https://hcmaps.net/maps/{unit['map_url']}.json"
    if card.dials:
        first, *further = ([_write_click(click) for click in dial.clicks] for dial in card.dials)
        unit |= {f"{slot}_type": symbol for slot, symbol in zip(SLOTS, card.symbols, strict=True)}
        unit |= {
            "unit_range": str(card.range),
            "targets": str(card.bolts),
            "dimensions": f"{card.base.columns}x{card.base.rows}",
            "dial_size": str(card.dial_size),
            "dial": first,
        }
        unit |= {"further_dials": further} if further else {}
    return unit


def _after(prefix: str, keyphrases: tuple[str, ...]) -> list[str]:
    return [each.removeprefix(prefix) for each in keyphrases if each.startswith(prefix)]


def _write_text(text: CardText) -> Unit:
    optional = {
        "name": text.name or None,
        "point_value": text.points or None,
        "plot_points": text.plot_points,
        "rally_die": text.rally_die,
        "rally_type": text.rally_type or None,
        "reading": text.reading or None,
    }
    given = {key: value for key, value in optional.items() if value is not None}
    return {"type": text.type, "description": text.text} | given


def _write_click(click: Click) -> Unit:
    entry: Unit = {"click_number": click.number}
    if click.line:
        entry["starting_line"] = True if click.line == "start" else click.line
    if click.printed_number is not None:
        entry["alt_click_number"] = click.printed_number
    if "stop" in click.powers:
        entry["stop"] = True
    for slot in SLOTS:
        value = getattr(click, slot)
        entry[f"{slot}_value"] = "" if value is None else value
        if power := click.power_in(slot):
            entry[f"{slot}_power"] = "special" if power == special(slot) else power
    return entry
