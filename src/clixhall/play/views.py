"""What one seat may see of a game. It is built from the state alone, which holds no seed and no dice."""

from dataclasses import replace

from typing_extensions import TypedDict

from clixhall.board.squares import square_name
from clixhall.engine.destroying import obstacle_name
from clixhall.engine.game import Game
from clixhall.engine.values import action_total, actions_left
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import Card
from clixhall.model.events import GameEnded
from clixhall.model.state import FigureId, GameState, Phase, Piece, SideId, side_key
from clixhall.play.card_views import CardView, card_view
from clixhall.play.figure_views import FigureView, card_key, counter_notes, figure_view
from clixhall.play.map_views import MapData, map_view
from clixhall.play.match import Match
from clixhall.play.phrases import Phrases, ending, piece_title
from clixhall.play.prompts import PromptView, prompt_view

_PHASES = {
    Phase.SETUP: say("Setting up"),
    Phase.BEGINNING: say("Beginning of turn"),
    Phase.ACTION: say("Action phase"),
    Phase.END: say("End of turn"),
    Phase.CLEAR: say("Clearing"),
    Phase.OVER: say("Game over"),
}


class SideView(TypedDict):
    name: str
    team: int
    theme: str
    score: int
    out: bool
    area: list[str]
    notes: list[str]


class PieceView(TypedDict):
    id: str
    kind: str
    name: str
    at: str | None
    owner: int | None
    card: str | None


class EffectView(TypedDict):
    id: int
    figure: str
    text: str


class GameView(TypedDict):
    rules: str
    edition: str
    scenario: str
    map: MapData
    destroyed: list[str]
    phase: Phase
    phase_name: str
    round: int
    round_limit: int | None
    active: int
    actions: int
    actions_left: int
    sides: list[SideView]
    figures: list[FigureView]
    pieces: list[PieceView]
    effects: list[EffectView]
    prompt: PromptView | None
    """The open decision, for the seat that must answer it."""
    winners: list[int]
    ending: str


def edition_name(rules: str) -> Message:
    return say("Classic") if rules == "classic" else verbatim(rules)


def hidden_from(state: GameState, seat: SideId | None, hide_dials: bool) -> frozenset[FigureId]:
    """The figures whose other clicks a seat may not see. A spectator sees nobody's until the game is over."""
    if not hide_dials or state.phase is Phase.OVER:
        return frozenset()
    team = state.sides[seat].team if seat is not None and seat >= 0 else None
    return frozenset(each.id for each in state.figures.values() if state.sides[each.owner].team != team)


def _side_view(game: Game, number: SideId, language: str) -> SideView:
    side = game.state.sides[number]
    return {
        "name": side.name,
        "team": side.team,
        "theme": side.theme,
        "score": side.score,
        "out": side.is_out,
        "area": [square_name(at) for at in side.area],
        "notes": [note.render(language) for note in counter_notes(game, side_key(number))],
    }


def _piece_view(piece: Piece, language: str) -> PieceView:
    return {
        "id": piece.id,
        "kind": piece.kind,
        "name": piece_title(piece).render(language),
        "at": None if piece.at is None else square_name(piece.at),
        "owner": piece.owner,
        "card": card_key(piece.card) if piece.card else None,
    }


def _ending(match: Match, language: str) -> str:
    last = match.line[-1].happenings if match.line and match.is_over else ()
    ended = [each.event for each in last if isinstance(each.event, GameEnded)]
    return ending(ended[-1].reason).render(language) if ended else ""


def view(match: Match, seat: SideId | None, language: str = "en", hide_dials: bool = False) -> GameView:
    """The game as a seat sees it; None is a spectator."""
    game, state, decision = match.game, match.state, match.decision
    hidden, words = hidden_from(state, seat, hide_dials), Phrases(state, game.rules)
    is_asked = decision is not None and decision.seat == seat
    return {
        "rules": state.setup.rules,
        "edition": edition_name(state.setup.rules).render(language),
        "scenario": getattr(state.setup.scenario, "id", ""),
        "map": map_view(state.map),
        "destroyed": [obstacle_name(each) for each in state.destroyed],
        "phase": state.phase,
        "phase_name": _PHASES[state.phase].render(language),
        "round": state.round,
        "round_limit": state.setup.round_limit,
        "active": state.active,
        "actions": action_total(game, state.active),
        "actions_left": actions_left(game),
        "sides": [_side_view(game, side, language) for side in range(len(state.sides))],
        "figures": [
            figure_view(game, each, language, hidden=each.id in hidden) for each in state.figures.values()
        ],
        "pieces": [_piece_view(piece, language) for piece in state.pieces.values()],
        "effects": [
            {"id": each.id, "figure": each.target, "text": words.lasting(each).render(language)}
            for each in state.lasting.values()
        ],
        "prompt": prompt_view(game, decision, language) if decision and is_asked else None,
        "winners": list(state.winners),
        "ending": _ending(match, language),
    }


def _without_dial(card: Card, language: str) -> CardView:
    return card_view(replace(card, dials=(), lines=()), language) | {"status": card_view(card)["status"]}


def cards(
    match: Match, seat: SideId | None, language: str = "en", hide_dials: bool = False
) -> dict[str, CardView]:
    """The cards that a view's figures and pieces name."""
    state, found = match.state, {}
    hidden = hidden_from(state, seat, hide_dials)
    for figure in state.figures.values():
        show = _without_dial if figure.id in hidden else card_view
        found[card_key(figure.card, hidden=figure.id in hidden)] = show(figure.card, language)
    for piece in state.pieces.values():
        if piece.card:
            found[card_key(piece.card)] = card_view(piece.card, language)
    return found
