"""Who may be targeted, by an attack or by any other effect."""

from clixhall.board.sight import Eye, Sight, blockers
from clixhall.board.squares import Edge, square_name
from clixhall.engine.game import Game
from clixhall.engine.geometry import Line, adjacent_foes, are_adjacent, gap, line_to, within
from clixhall.engine.hooks import Farsight, Sweep
from clixhall.engine.nodes import About, Context, other
from clixhall.engine.terms import AttackKind, Ban, Key, Quantity, safeguard
from clixhall.engine.values import adjusted, value_of
from clixhall.language import Message, say
from clixhall.model.cards import Value
from clixhall.model.state import Figure, FigureId


def is_immune_to(game: Game, figure: Figure, source: Figure) -> bool:
    """Immune figures cannot be moved, placed, damaged or targeted by opposing ones."""
    if game.are_friendly(figure, source):
        return False
    return game.rules.is_sheltered(game, figure) or game.can_use(figure.id, Key.IMMUNE)


def is_safeguarded(game: Game, figure: Figure, ctx: Context) -> bool:
    return game.can_use(figure.id, safeguard(ctx.ability), other(ctx.me))


def target_refusal(game: Game, ctx: Context, target: Figure) -> Message | None:
    """Why this ability cannot target a figure, wherever the two stand."""
    me = game.figure(ctx.me)
    if is_immune_to(game, target, me):
        return say("{name} is immune for now.", name=target.name)
    if is_safeguarded(game, target, ctx):
        return say(
            "{name} is safeguarded from {ability}.", name=target.name, ability=game.ability_name(ctx.ability)
        )
    if ctx.changes.only_target and not ctx.changes.only_target.matches(game, ctx, target):
        return say("{user} cannot use this on {name}.", user=me.name, name=target.name)
    for figure, ban, party in ((target, Ban.TARGETED, me), (me, Ban.TARGETING, target)):
        if game.hooks.might("cant:" + ban, figure.id):
            about = About({"other": (party.id,)}, words={"ability": ctx.ability})
            if by := game.forbidden_by(figure.id, ban, about):
                return say(
                    "{user} cannot target {name}: {ability}.", user=me.name, name=target.name, ability=by
                )
    return None


def why_blocked(game: Game, viewer: Figure, target: Figure | None, line: Line) -> Message:
    """Names what blocks or hinders a line of fire."""
    if line.hidden_by and target and (by := game.forbidden_by(target.id, line.hidden_by, other(viewer.id))):
        return by
    for kind, where in blockers(game.state.board, line.start, line.end, line.eye):
        if isinstance(where, Edge):
            return say("the wall at {wall}", wall=where.name)
        if kind == "figure":
            return say("{name}", name=next(each.name for each in game.on_map() if each.mask >> where & 1))
        at = square_name(where)
        return {
            "elevated": say("higher ground at {square}", square=at),
            "blocking": say("blocking terrain at {square}", square=at),
            "hindering": say("hindering terrain at {square}", square=at),
        }[kind]
    return say("the distance")


def sight_refusal(
    game: Game, viewer: Figure, target: Figure, reach: int, line: Line | None = None
) -> Message | None:
    """Why a figure is not within range and line of fire."""
    if (squares := gap(viewer, target)) > reach:
        return say(
            "{name} is {squares} squares away, and the range is {reach}.",
            name=target.name,
            squares=squares,
            reach=reach,
        )
    line = line or line_to(game, viewer, target, reach)
    if line.sight is Sight.BLOCKED:
        why = why_blocked(game, viewer, target, line)
        return say("The line of fire to {name} is blocked by {blocker}.", name=target.name, blocker=why)
    return None


def attack_refusal(game: Game, attacker: Figure, kind: AttackKind) -> Message | None:
    """Why a figure cannot make this kind of attack at all."""
    ban = Ban.CLOSE_ATTACKS if kind is AttackKind.CLOSE else Ban.RANGE_ATTACKS
    if by := game.forbidden_by(attacker.id, Ban.ATTACKING) or game.forbidden_by(attacker.id, ban):
        return say("{name} cannot make this attack: {ability}.", name=attacker.name, ability=by)
    if kind is AttackKind.CLOSE:
        return None
    if value_of(game, attacker, Value.RANGE) == 0:
        return say("{name} has no range.", name=attacker.name)
    return engaged_refusal(game, attacker)


def engaged_refusal(game: Game, attacker: Figure) -> Message | None:
    foes = adjacent_foes(game, attacker)
    if (
        foes
        and not game.can_use(attacker.id, Key.TARGET_ADJACENT)
        and not game.can_use(attacker.id, Key.TARGET_DISTANT)
    ):
        return say("{name} cannot shoot while adjacent to {foe}.", name=attacker.name, foe=foes[0].name)
    return None


def close_refusal(game: Game, attacker: Figure, target: Figure) -> Message | None:
    """A close attack reaches an adjacent figure, the far square of a ramp, or as far as Giant Reach."""
    board = game.state.board
    if are_adjacent(game, attacker, target):
        return None
    if game.rules.close_over_ramps and board.over_ramp(attacker.mask) & target.mask:
        return None
    is_beside = board.edges.minus(board.walls).step(attacker.mask, ~board.blocking) & target.mask
    if is_beside and game.can_use(attacker.id, Key.CLOSE_ACROSS_LEVELS):
        return None
    reach = adjusted(game, attacker.id, Quantity.REACH, 0)
    if reach == 0:
        return say("{name} is not adjacent to {attacker}.", name=target.name, attacker=attacker.name)
    may_improve = not game.hooks.holds("deny:kind:targeting", attacker.id)
    line = line_to(game, attacker, target, reach, unhindered=game.rules.reach_is_unhindered and may_improve)
    return sight_refusal(game, attacker, target, reach, line)


def shot_line(game: Game, attacker: Figure, target: Figure) -> Line:
    piercing = game.can_use(attacker.id, Key.TARGET_DESTROY_BLOCKING)
    return line_to(game, attacker, target, value_of(game, attacker, Value.RANGE), piercing=piercing)


def shot_refusal(game: Game, attacker: Figure, target: Figure) -> Message | None:
    reach = value_of(game, attacker, Value.RANGE)
    if gap(attacker, target) > reach:
        return sight_refusal(game, attacker, target, reach)
    is_adjacent_foe = are_adjacent(game, attacker, target) and not game.are_friendly(attacker, target)
    if is_adjacent_foe and not game.can_use(attacker.id, Key.TARGET_ADJACENT):
        return say("{name} cannot shoot while adjacent to {foe}.", name=attacker.name, foe=target.name)
    return sight_refusal(game, attacker, target, reach, shot_line(game, attacker, target))


def freed_line(
    game: Game, viewer: Figure, target: Figure, reach: int, *, needs_sight: bool = True
) -> Line | None:
    """The best line by which card text lets a figure reach one that it otherwise might not."""
    lines = []
    for hook, ctx in game.hooks.every("farsight", viewer.id, other(target.id)):
        assert isinstance(hook, Farsight)
        starts = hook.origin.mask(game, ctx) if hook.origin else viewer.mask
        if not hook.any_distance:
            starts &= within(game, target, reach)
        if starts and (hook.unseen or not needs_sight):
            return Line(Sight.CLEAR, viewer.at, target.at, Eye())
        if starts:
            lines.append(line_to(game, viewer, target, None if hook.any_distance else reach, starts=starts))
    best = min(lines, key=lambda line: line.sight, default=None)
    return best if best and best.sight is not Sight.BLOCKED else None


def sweeps(game: Game, figure: FigureId) -> list[tuple[Sweep, Context]]:
    """The ways in which a figure would now target all of some figures, in place of choosing among them."""
    return [(hook, ctx) for hook, ctx in game.hooks.every("sweep", figure) if isinstance(hook, Sweep)]
