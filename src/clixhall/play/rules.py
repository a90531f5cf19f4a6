"""Joins an edition and the card-text compiler to a state."""

import clixhall.cardtext
from clixhall.editions import ruleset
from clixhall.engine.abilities import TextEffects
from clixhall.engine.game import Game
from clixhall.engine.nodes import Effect
from clixhall.model.cards import Card, CardText
from clixhall.model.state import GameState
from clixhall.play.effort import game_class


def read_text(card: Card, text: CardText) -> TextEffects:
    compiled = clixhall.cardtext.read(card, text)
    return TextEffects(
        tuple(each for each in compiled.effects if isinstance(each, Effect)), compiled.protected
    )


def game_for(state: GameState, events_so_far: int = 0) -> Game:
    """A game that can answer queries about a state, or run on from it."""
    return game_class()(state, ruleset(state.setup.rules), read_text, events_so_far)
