"""What a judge reads off a position: line of fire, adjacency, reach and odds, with reasons and rules."""

from collections.abc import Iterator
from typing import NamedTuple

from clixhall.board.sight import Sight, blockers
from clixhall.board.squares import Square, coordinates, distance, square_name, squares
from clixhall.engine.game import Game
from clixhall.engine.geometry import Line, are_adjacent, line_to, line_to_square
from clixhall.engine.nodes import other
from clixhall.engine.targeting import why_blocked
from clixhall.engine.terms import AttackKind
from clixhall.engine.values import value_of
from clixhall.judge.questions import ask
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import Value
from clixhall.model.state import Figure
from clixhall.play.match import Match
from clixhall.play.plans import Plan, RefusedError
from clixhall.play.previews import draft_of, preview

_CORNERS = say("Where a line passes exactly through a corner, the milder of its two sides counts.")
_CLEAR = say("A line of fire runs from the centre of one square to the centre of the other.")
_SIGHT_RULES = {
    "wall": say("A wall blocks a line of fire that crosses it."),
    "blocking": say("Blocking terrain blocks a line of fire that enters its square, however slightly."),
    "figure": say(
        "A figure blocks a line of fire through its square, unless a figure at either end is larger."
    ),
    "elevated": say("Ground that is higher than the lower end of a line of fire blocks it."),
    "hindering": say(
        "Hindering terrain on the way or under the target hinders a line of fire; under the attacker it does "
        "not. The target of a hindered range attack has +1 defense."
    ),
}
_ADJACENCY = say(
    "Squares are adjacent when they touch at a side or a corner, with no wall or change of elevation between."
)
_RANGE = say("Range is counted in squares along the shortest way, and a diagonal step counts as one.")
_MOVING = say(
    "A move goes up to the speed value, a square at a time, and ends on coming next to a foe. "
    "A figure that starts next to a foe must first break away."
)
_ATTACKING = say(
    "Two dice plus the attack value hit if they reach the defense value. Two 6s always hit, two 1s always "
    "miss."
)


class Finding(NamedTuple):
    topic: Message
    answer: Message
    tone: str
    """`good`, `warn` or `bad`, for the figure that acts."""
    reasons: tuple[Message, ...]
    rules: tuple[Message, ...]


def line_between(game: Game, viewer: Figure, target: Figure | Square) -> Line:
    return (
        line_to(game, viewer, target) if isinstance(target, Figure) else line_to_square(game, viewer, target)
    )


def _passes_a_corner(line: Line) -> bool:
    """In its lowest terms, a slope of two odd numbers meets the grid's corners."""
    (x0, y0), (x1, y1) = coordinates(line.start), coordinates(line.end)
    across, down = abs(x1 - x0), abs(y1 - y0)
    return bool(across) and across & -across == down & -down


def _sight(game: Game, viewer: Figure, target: Figure | Square) -> Finding:
    line, topic = line_between(game, viewer, target), say("Line of fire")
    corner = (_CORNERS,) * _passes_a_corner(line)
    if line.sight is Sight.CLEAR:
        return Finding(topic, say("Clear"), "good", (), (_CLEAR, *corner))
    cause = why_blocked(game, viewer, target if isinstance(target, Figure) else None, line)
    met = blockers(game.state.board, line.start, line.end, line.eye)
    rules = tuple(_SIGHT_RULES[each.kind] for each in met[:1] if not line.hidden_by)
    if line.hidden_by and isinstance(target, Figure):
        hiding = game.hooks.every("cant:" + line.hidden_by, target.id, other(viewer.id))
        rules = tuple(
            ability.summary for each in hiding[:1] if (ability := game.rules.ability(each.ctx.ability))
        )
    if line.sight is Sight.HINDERED:
        reasons = (say("Hindered by {what}.", what=cause),) if met else ()
        return Finding(
            topic, say("Hindered"), "warn", reasons, (rules or (_SIGHT_RULES["hindering"],)) + corner
        )
    return Finding(topic, say("Blocked"), "bad", (say("Blocked by {what}.", what=cause),), rules + corner)


def _yes_or_no(topic: Message, holds: bool, reason: Message | None, rule: Message) -> Finding:
    answer = say("Yes") if holds else say("No")
    return Finding(topic, answer, "good" if holds else "bad", (reason,) if reason else (), (rule,))


def _range(game: Game, viewer: Figure, target: Figure | Square) -> Finding:
    ends = list(squares(target.mask)) if isinstance(target, Figure) else [target]
    far = min(distance(start, end) for start in squares(viewer.mask) for end in ends)
    reach = value_of(game, viewer, Value.RANGE)
    reason = say("The distance is {far}, and its range is {reach}.", far=far, reach=reach)
    return _yes_or_no(say("Within range"), far <= reach, reason, _RANGE)


def _odds(match: Match, attacker: Figure, target: Figure, language: str) -> Finding:
    """A range attack is tried first, unless the figures are adjacent or the attacker has no range."""
    topics = {AttackKind.CLOSE: say("Close attack"), AttackKind.RANGE: say("Range attack")}
    kinds = [AttackKind.RANGE, AttackKind.CLOSE]
    if are_adjacent(match.game, attacker, target) or not value_of(match.game, attacker, Value.RANGE):
        kinds.reverse()
    refusals = []
    for kind in kinds:
        plan = Plan(attacker.id, kind, targets=(target.id,))
        try:
            match.rehearse(plan)
        except RefusedError as refusal:
            refusals.append(refusal.message)
        else:
            lines = preview(match, draft_of(match, plan), language=language)["sum"]
            return Finding(topics[kind], say("Legal"), "good", tuple(map(verbatim, lines)), (_ATTACKING,))
    return Finding(topics[kinds[0]], say("Not legal"), "bad", (refusals[0],), ())


def findings(match: Match, viewer: Figure, target: Figure | Square, language: str) -> Iterator[Finding]:
    game = match.game
    yield _sight(game, viewer, target)
    yield _range(game, viewer, target)
    if isinstance(target, Figure):
        adjacent, why = ask(game, "adjacent", [viewer.id, target.id])
        yield _yes_or_no(say("Adjacent"), bool(adjacent), why, _ADJACENCY)
        yield _odds(match, viewer, target, language)
    else:
        touches = bool(game.state.board.adjacent(viewer.mask) >> target & 1)
        yield _yes_or_no(say("Adjacent"), touches, None, _ADJACENCY)
        reaches, why = ask(game, "can_reach", [viewer.id, square_name(target)])
        yield _yes_or_no(say("Can move there"), bool(reaches), why, _MOVING)
