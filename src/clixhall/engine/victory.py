"""Scoring, defeat and the end of the game."""

from clixhall.engine.game import Game
from clixhall.engine.rolls import throw
from clixhall.model.events import GameEnded, PieceRemoved, Scored, SideDefeated, ZoneChanged
from clixhall.model.state import Figure, Phase, SideId, Zone, side_key

MISSION_POINTS = "mission_points"
MISSION_POINTS_TO_WIN = 20
TIME_CALLED = ("#game", "time_called")


def opponents(game: Game, side: SideId) -> list[SideId]:
    """The sides against this one, from the active side on in turn order."""
    sides = game.state.sides
    return [each for each in game.sides_from_active() if sides[each].team != sides[side].team]


def score_for(game: Game, owner: SideId, points: int, last_hurt_by: SideId | None = None) -> None:
    """`owner` loses an element. Of several opponents the active one scores, or the last to hurt it."""
    rivals = opponents(game, owner)
    scorer = (
        rivals[0] if len(rivals) == 1 else game.state.active if game.state.active in rivals else last_hurt_by
    )
    if points > 0 and scorer in rivals and scorer is not None:
        game.emit(Scored(scorer, points), rule="scoring")


def points_paid(game: Game, figure: Figure) -> int:
    return figure.points


def team_score(game: Game, team: int) -> int:
    return sum(side.score for side in game.state.sides if side.team == team)


def end_game(game: Game, team: int | None, reason: str) -> None:
    winners = tuple(number for number, side in enumerate(game.state.sides) if side.team == team)
    game.emit(GameEnded(winners, reason), rule="victory")


async def roll_off(game: Game, bonuses: dict[SideId, int], kind: str) -> SideId:
    """The side with the highest 2d6 and bonus. Those that tie roll again."""
    contenders = list(bonuses)
    while len(contenders) > 1:
        totals = {
            side: bonuses[side] + sum(await throw(game, side_key(side), kind, (6, 6) if n == 0 else (1, 1)))
            for n, side in enumerate(contenders)
        }
        contenders = [side for side in contenders if totals[side] == max(totals.values())]
    return contenders[0]


async def end_on_points(game: Game, among: list[SideId], reason: str) -> None:
    """The higher score wins, then the higher 2d6 (2021 rulings, Scoring)."""
    sides = game.state.sides
    captains = {sides[side].team: side for side in reversed(among)}
    best = max(team_score(game, team) for team in captains)
    leaders = sorted(side for team, side in captains.items() if team_score(game, team) == best)
    winner = await roll_off(game, dict.fromkeys(leaders, 0), "roll_off")
    end_game(game, sides[winner].team, reason if len(leaders) == 1 else "roll_off")


def defeat(game: Game, side: SideId, *, conceded: bool = False) -> None:
    game.emit(SideDefeated(side, conceded), rule="victory")
    last_hurt_by = _felled_by(game, side)
    for piece in list(game.state.pieces.values()):
        if piece.owner == side and piece.holder is None and piece.card and piece.card.type == "feat":
            game.emit(PieceRemoved(piece.id, destroyed=True), rule="victory")  # it goes with the last figure
            score_for(game, side, 0 if conceded else piece.points, last_hurt_by)
    if game.rules.defeated_force_is_scored and not conceded:
        _score_what_is_left(game, side)
    for figure in [each for each in game.on_map() if each.owner == side and len(game.state.sides) > 2]:
        game.emit(ZoneChanged(figure.id, Zone.REMOVED), rule="victory")


def _felled_by(game: Game, side: SideId) -> SideId | None:
    """The last to hurt the figures that a side has lost this turn, if that is one opponent for them all."""
    state = game.state
    lost = (each for each in state.figures.values() if state.times_this_turn(each.id, f"zone:{Zone.KO}"))
    rivals = {each.last_hurt_by for each in lost if each.owner == side}
    return rivals.pop() if len(rivals) == 1 else None


def _score_what_is_left(game: Game, side: SideId) -> None:
    """Its figures, pilots too, and what else it paid for (2026 rules, 5.4)."""
    state = game.state
    for figure in list(state.figures.values()):
        if figure.owner == side and figure.zone in (Zone.MAP, Zone.HELD):
            score_for(game, side, figure.points)
    for piece in [each for each in state.pieces.values() if each.owner == side and each.points]:
        score_for(game, side, piece.points)
        if len(state.sides) > 2:  # play goes on, and nothing is scored twice
            game.emit(PieceRemoved(piece.id), rule="victory")


async def check_victory(game: Game, reason: str = "ko") -> bool:
    """Between actions: put out the sides that are beaten, and end the game if it is decided."""
    state = game.state
    if state.phase is not Phase.OVER and game.scenario:
        await game.scenario.judge(game)
    if state.phase is Phase.OVER:
        return True
    playing = [side for side in state.order or range(len(state.sides)) if not state.sides[side].is_out]
    for side in playing:
        if state.counter(side_key(side), MISSION_POINTS) >= MISSION_POINTS_TO_WIN:
            end_game(game, state.sides[side].team, "mission_points")
            return True
    if state.phase is not Phase.SETUP:
        for side in [side for side in playing if game.rules.is_defeated(game, side)]:
            defeat(game, side)
    left = [side for side in playing if not state.sides[side].is_out]
    teams = {state.sides[side].team for side in left}
    against_a_boss = game.scenario is not None and game.scenario.outlasts_rivals
    if len(teams) == 1 and not against_a_boss:
        end_game(game, state.sides[left[0]].team, reason)
    elif not teams and against_a_boss:
        end_game(game, None, "scenario")
    elif not teams or state.tally(*TIME_CALLED).total:
        await end_on_points(game, left or playing, "time" if teams else "points")
    else:
        return False
    return True
