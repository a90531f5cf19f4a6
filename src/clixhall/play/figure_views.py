"""A figure as it stands now: its values with their sources, and all that is upon it."""

from typing_extensions import TypedDict

from clixhall.board.squares import square_name
from clixhall.engine.abilities import text_id
from clixhall.engine.actions import token_refusal
from clixhall.engine.game import Game
from clixhall.engine.hooks import Grant
from clixhall.engine.values import printed, reckon
from clixhall.language import Message, say
from clixhall.model.cards import Card, Value
from clixhall.model.events import Reckoning
from clixhall.model.powers import SLOT_OF, STANDARD_POWERS
from clixhall.model.state import Duration, Ending, Figure, Phase, Zone
from clixhall.play.card_views import cell_view
from clixhall.play.phrases import Phrases, counter_name, listed, piece_title


class ValueView(TypedDict):
    value: int | None
    printed: int | None
    terms: list[str]
    name: str
    """The power that shows in this slot."""
    colour: str
    lost: bool
    """Whether that power cannot be used now."""


class FigureView(TypedDict):
    id: str
    name: str
    card: str
    """A key into the game's cards."""
    side: int
    owner: int
    zone: Zone
    at: str | None
    base: list[int]
    points: int
    dial: int
    click: int
    health: float | None
    """The part of its dial that is left; None where dials are hidden."""
    tokens: int
    twin: int
    spent: bool
    """It can take no costed action this turn, or in its side's next one."""
    holding: bool
    soaring: bool
    affected: bool
    values: list[ValueView]
    """Speed, attack, defense, damage and range."""
    notes: list[str]


def card_key(card: Card, *, hidden: bool = False) -> str:
    return f"{card.id}:hidden" if hidden else card.id


def _is_lost(game: Game, figure: Figure, slot: str, power: str) -> bool:
    if power in SLOT_OF:
        return game.rules.ability(power) is not None and not game.can_use(figure.id, power)
    texts = [text for text in figure.card.texts if text.type == slot]
    return bool(power and texts) and not any(game.can_use(figure.id, text_id(text)) for text in texts)


def _value_view(game: Game, figure: Figure, value: Value, language: str) -> ValueView:
    plain = printed(figure, value)
    found = reckon(game, figure, value) if figure.is_on_map else Reckoning(plain, plain)
    words = Phrases(game.state, game.rules)
    view: ValueView = {
        "value": found.value,
        "printed": found.printed,
        "terms": [term.render(language) for term in words.terms(found, figure.id)],
        "name": "",
        "colour": "",
        "lost": False,
    }
    if value is not Value.RANGE:
        cell = cell_view(figure.card, figure.shows, value, language)
        view["printed"], view["name"], view["colour"] = cell["value"], cell["name"], cell["colour"]
        view["value"] = found.value if found.terms else cell["value"]
        view["lost"] = figure.is_on_map and _is_lost(game, figure, value, cell["power"])
    return view


def counter_notes(game: Game, who: str) -> list[Message]:
    counted = (
        (name, count) for (owner, name), count in game.state.counters.items() if owner == who and count
    )
    return [say("{what}: {count}", what=counter_name(name), count=count) for name, count in counted]


def _until(words: Phrases, duration: Duration) -> Message:
    side = words.state.sides[duration.side].name
    return {
        Ending.TURN: say("this turn"),
        Ending.NEXT_TURN: say("until the next turn of {side}", side=side),
        Ending.END_OF_NEXT_TURN: say("through the next turn of {side}", side=side),
        Ending.GAME: say("for the game"),
    }.get(duration.ends) or say("for this action")


def _notes(game: Game, figure: Figure) -> list[Message]:
    state, words = game.state, Phrases(game.state, game.rules)
    upon_it = [lasting for lasting in state.lasting.values() if lasting.target == figure.id]
    notes = [listed([words.lasting(lasting), _until(words, lasting.until)]) for lasting in upon_it]
    told = {
        *figure.shows.powers,
        *(each.effect.ability for each in upon_it if isinstance(each.effect, Grant)),
    }
    gained = [power for power in STANDARD_POWERS if power not in told and game.can_use(figure.id, power)]
    if gained:
        notes.append(say("Can also use {powers}", powers=listed(map(words.ability, gained))))
    for piece in state.pieces.values():
        if piece.holder == figure.id:
            what = piece_title(piece)
            notes.append(
                say("Has {piece}", piece=what) if piece.equipped else say("Holds {piece}", piece=what)
            )
    if figure.is_on_map and state.phase is not Phase.SETUP and game.rules.is_sheltered(game, figure):
        notes.append(say("Immune to opponents for now"))
    return notes + counter_notes(game, figure.id)


def _health(figure: Figure) -> float:
    whole = max(figure.life, figure.click - figure.start_click + figure.life)
    return round(figure.life / whole, 3)


def figure_view(game: Game, figure: Figure, language: str, *, hidden: bool) -> FigureView:
    state = game.state
    is_its_turn = figure.is_on_map and state.phase is Phase.ACTION and figure.force == state.active
    return {
        "id": figure.id,
        "name": figure.name,
        "card": card_key(figure.card, hidden=hidden),
        "side": figure.force,
        "owner": figure.owner,
        "zone": figure.zone,
        "at": square_name(figure.at) if figure.is_on_map else None,
        "base": list(figure.card.base),
        "points": figure.points,
        "dial": figure.dial,
        "click": figure.click,
        "health": None if hidden else _health(figure),
        "tokens": figure.tokens,
        "twin": figure.twin,
        "spent": is_its_turn and token_refusal(game, figure) is not None,
        "holding": state.held_by(figure.id) is not None,
        "soaring": bool(state.counter(figure.id, "soaring")),
        "affected": any(
            each.target == figure.id and each.until.ends is not Ending.GAME for each in state.lasting.values()
        ),
        "values": [_value_view(game, figure, value, language) for value in Value],
        "notes": [note.render(language) for note in _notes(game, figure)],
    }
