"""What one move could do: where it can end, and what it can carry or pick up on the way."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property, reduce

from clixhall.board.movement import Gait, Walk, obstacles_crossed
from clixhall.board.squares import SINGLE, STRIDE, Mask, Square, distance, mask_of, square_name, squares
from clixhall.board.terrain import NO_EDGES, Board
from clixhall.engine.bases import Course, courses, striding_courses, turned, turning_courses
from clixhall.engine.decisions import WRONG_SHAPE, Answer, Decision, Route
from clixhall.engine.game import Game
from clixhall.engine.geometry import DIRECTIONS, adjacent_figures, covering, free_squares, surroundings
from clixhall.engine.hooks import Snare
from clixhall.engine.nodes import other
from clixhall.engine.objects import can_lift
from clixhall.engine.placing import place_refusal
from clixhall.engine.rolls import BREAK_AWAY_ROLL, face_needed
from clixhall.engine.terms import Ban, Key, Quantity
from clixhall.engine.values import adjusted
from clixhall.language import Message, say
from clixhall.model.events import PieceMoved
from clixhall.model.state import Figure, FigureId, Piece


def move_refusal(game: Game, figure: Figure) -> Message | None:
    if not figure.is_on_map:
        return say("{name} is not on the map.", name=figure.name)
    if game.can_use(figure.id, Key.IMMOBILE) or game.cant(figure.id, Ban.MOVING):
        return say("{name} cannot move.", name=figure.name)
    return None


def gait_of(game: Game, figure: Figure) -> Gait:
    me = figure.id
    return Gait(
        climbs=game.can_use(me, Key.MOVE_ELEVATED),
        scrambles=game.rules.scrambling,
        through_blocking=game.can_use(me, Key.MOVE_BLOCKING) or game.can_use(me, Key.MOVE_DESTROY_BLOCKING),
        through_outdoor_blocking=game.can_use(me, Key.MOVE_OUTDOOR_BLOCKING),
        rough=game.rules.rough_ground(game, figure),
    )


def smashes(game: Game, figure: Figure) -> bool:
    """Whether it destroys the blocking terrain that it moves through."""
    return game.can_use(figure.id, Key.MOVE_DESTROY_BLOCKING)


def snared(game: Game, holder: FigureId, *, stops: bool = False) -> Mask:
    """The squares away from a figure in which it holds its foes, or only those where it stops them."""
    found = 0
    for hook, ctx in game.hooks.every("snare", holder):
        assert isinstance(hook, Snare)
        found |= hook.area.mask(game, ctx) if hook.stops or not stops else 0
    return found


Demand = Callable[["MoveOptions", Route], Message | None]
"""Why a route, though it can be taken, does not serve the action that the move is part of."""


class MoveOptions:
    """Every way in which a figure could make one move of at most `steps`, given a successful break away.

    A larger base moves as any one of its squares, and must fit where it ends.
    """

    def __init__(
        self,
        game: Game,
        figure: Figure,
        steps: int,
        broke_from: tuple[FigureId, ...] = (),
        confined_to: Mask = -1,
        demand: Demand | None = None,
    ) -> None:
        self.game, self.figure, self.steps, self.demand = game, figure, steps, demand
        board, me = game.state.board, figure.id
        passes = game.can_use(me, Key.MOVE_CHARACTERS) or game.can_use(me, Key.MOVE_THROUGH)
        never_stops = passes or game.can_use(me, Key.MOVES_PAST)
        self.holders: list[Figure] = []
        """The foes that it must break away from."""
        closed = self.stops = 0
        self._barred = ~confined_to & board.all
        is_wary, about = game.hooks.might("cant:" + Ban.APPROACHING, me), other(me)
        are_snares, self._goes_straight = game.hooks.anyone_might("snare"), game.cant(me, Ban.VEERING)
        for foe in game.foes(figure):
            closed |= foe.mask
            around = surroundings(game, foe, figure)
            if is_wary and not figure.mask & around and game.cant(me, Ban.APPROACHING, other(foe.id)):
                self._barred |= around
            if foe.id in broke_from or game.cant(foe.id, Ban.HOLDING_FOES, about):
                continue
            holding = stopping = around
            if are_snares:
                holding, stopping = (around | snared(game, foe.id, stops=each) for each in (False, True))
            if figure.mask & holding:
                self.holders.append(foe)
            elif not never_stops:
                self.stops |= stopping
        self._closed = 0 if passes else closed
        self.walk = Walk(board, gait_of(game, figure), closed=self._closed, stops=self.stops)
        self._strides = figure.card.base != SINGLE and game.can_use(me, Key.LONG_STRIDE)
        self._breaks_in = game.rules.smashes_as_it_goes and smashes(game, figure)

    @cached_property
    def break_away_needs(self) -> int | None:
        """The face that breaks away; None if no roll is made, and 7 if it cannot."""
        game, me = self.game, self.figure.id
        if not self.holders:
            return None
        about = other(*(foe.id for foe in self.holders))
        if game.cant(me, Ban.BREAKING_AWAY, about):
            return 7
        slips = game.can_use(me, Key.MOVE_CHARACTERS) or game.can_use(me, Key.AUTOMATIC_BREAK_AWAY, about)
        if slips and not game.hooks.holds("deny:" + Key.AUTOMATIC_BREAK_AWAY, me):
            return None
        terms = game.rules.break_away(game, self.figure, self.holders)
        if terms is None:
            return None
        needs = adjusted(game, me, Quantity.BREAK_AWAY_NEEDS, terms.needs, about)
        return face_needed(game, me, BREAK_AWAY_ROLL, needs - terms.bonus)

    @cached_property
    def _fits(self) -> Mask:
        return self._room_for(self.figure)

    def _room_for(self, figure: Figure) -> Mask:
        """Where it fits or, if it breaks in, might fit once its path is cleared."""
        board = replace(self.game.state.board, blocking=0, walls=NO_EDGES) if self._breaks_in else None
        return free_squares(self.game, figure, board) & ~covering(figure, self._barred)

    def _makes_room(self, route: Route, path: list[Square]) -> bool:
        """Whether the base fits when what this path crosses is gone (2026 rules, 27.5d)."""
        board = self.game.state.board
        cleared = reduce(Board.without, obstacles_crossed(board, path), board)
        stays = route.to == self.figure.at and not route.turn
        return stays or bool(free_squares(self.game, self.landed(route), cleared) >> route.to & 1)

    def ends_within(self, steps: int) -> Mask:
        figure, found = self.figure, 0
        for start in squares(figure.mask) if self.break_away_needs != 7 else ():
            if self._goes_straight:
                reached = mask_of(self._straight_paths(start, steps))
            else:
                reached = self.walk.reach(1 << start, steps)
            found |= (
                covering(figure, reached & ~figure.mask) if self._strides else reached >> start - figure.at
            )
        found &= self._fits
        if self._breaks_in and figure.card.base != SINGLE:
            for at in squares(found & ~free_squares(self.game, figure)):
                path = self.path(Route(at))
                found &= -1 if path and len(path) <= steps + 1 else ~(1 << at)
        return found | 1 << figure.at

    def landed(self, route: Route) -> Figure:
        """The figure as the move would leave it."""
        return replace(turned(self.figure) if route.turn else self.figure, at=route.to)

    def _may_end(self, route: Route) -> bool:
        if not route.turn:
            return route.to == self.figure.at or bool(self._fits >> route.to & 1)
        columns, rows = self.figure.card.base
        return columns != rows and bool(self._room_for(turned(self.figure)) >> route.to & 1)

    def _courses(self, route: Route) -> list[Course]:
        """The ways of counting a move, shortest first."""
        figure = self.figure
        if self._strides and (route.turn or route.to != figure.at):
            found = striding_courses(figure, self.landed(route))
        else:
            found = turning_courses(figure, route.to) if route.turn else courses(figure, route.to)
        return sorted(found, key=lambda course: course.length)

    def _straight_paths(self, start: Square, steps: int) -> dict[Square, list[Square]]:
        """Each direct path, by its end."""
        found = {start: [start]}
        for dx, dy in DIRECTIONS:
            at, onward = start, -1
            while len(found[at]) <= steps and onward >> at & 1:
                ahead, (arrived, onward) = Square(at + dx + dy * STRIDE), self.walk.step(1 << at)
                if ahead < 0 or not arrived >> ahead & 1:
                    break
                found[ahead], at = [*found[at], ahead], ahead
        return found

    @cached_property
    def ends(self) -> Mask:
        """Where its top-left square can end, without a passenger. Only a demand can leave it nowhere."""
        if self.demand:
            return mask_of(route.to for route in self.routes())
        return self.ends_within(self.steps)

    def routes(self) -> Iterator[Route]:
        """The legal routes with no passenger: staying put, the plain ones, then those that lift something."""
        start = self.figure.at
        ends = [start, *squares(self.ends_within(self.steps) & ~(1 << start))]
        yield from (route for route in map(Route, ends) if not self._unmet(route))
        for piece in self.liftable:
            if distance(start, piece) <= self.steps + max(self.figure.card.base):
                lifting = (Route(at, pick_up=piece) for at in ends)
                yield from (route for route in lifting if not self.refusal(route))

    def _unmet(self, route: Route) -> Message | None:
        return self.demand(self, route) if self.demand else None

    @cached_property
    def steps_carrying(self) -> int:
        penalty = adjusted(self.game, self.figure.id, Quantity.CARRY_PENALTY, self.game.rules.carry_penalty)
        return max(0, self.steps - max(0, penalty))

    @cached_property
    def passengers(self) -> list[Figure]:
        """The friends that it could carry, each taken alone."""
        near = adjacent_figures(self.game, self.figure)
        return [
            each
            for each in near
            if self.game.are_friendly(self.figure, each) and not self.carry_refusal([each])
        ]

    @cached_property
    def liftable(self) -> dict[Square, Piece]:
        """The top piece that it could hold in each square, whether or not a path comes near it."""
        game = self.game
        if game.state.held_by(self.figure.id):
            return {}
        pieces = game.state.pieces.values()
        return {each.at: each for each in pieces if each.at is not None and can_lift(game, self.figure, each)}

    def carry_refusal(self, passengers: list[Figure]) -> Message | None:
        game, carrier = self.game, self.figure
        if by := game.forbidden_by(carrier.id, Ban.CARRYING):
            return say("{name} cannot carry: {ability}.", name=carrier.name, ability=by)
        for each in passengers:
            if each not in adjacent_figures(game, carrier) or not game.are_friendly(carrier, each):
                return say("{name} is not an adjacent friend.", name=each.name)
            if game.cant(each.id, Ban.CARRIED, other(carrier.id)) or place_refusal(game, each, carrier):
                return say("{name} cannot be carried.", name=each.name)
            if game.state.held_by(each.id):
                return say("{name} is holding an object, so cannot be carried.", name=each.name)
        return game.rules.carry_refusal(game, carrier, passengers)

    def refusal(self, route: Route) -> Message | None:
        game, figure = self.game, self.figure
        if route.carry:
            known = [game.state.figures[each] for each in set(route.carry) if each in game.state.figures]
            if len(known) < len(route.carry):
                return say("That figure cannot be chosen.")
            if refusal := self.carry_refusal([game.figure(each) for each in route.carry]):
                return refusal
        if refusal := self._object_refusal(route):
            return refusal
        if self.path(route) is not None:
            return self._unmet(route)
        where = square_name(route.to)
        is_cramped = self._breaks_in and figure.card.base != SINGLE and not self._makes_room(route, [])
        if is_cramped or not self._may_end(route):
            return say("{name} cannot end a move in {square}.", name=figure.name, square=where)
        if self.path(replace(route, pick_up=None, put_down=None)) is not None:
            return say("No path to {square} passes near enough to that object's square.", square=where)
        if self.break_away_needs == 7:
            return say("{name} cannot break away.", name=figure.name)
        if self._goes_straight:
            return say("{name} has no direct path to {square}.", name=figure.name, square=where)
        if self.stops and Walk(game.state.board, gait_of(game, figure)).path(
            figure.at, [route.to], self.steps
        ):
            return say(
                "{name} must stop beside an opposing figure before {square}.", name=figure.name, square=where
            )
        steps = self.steps_carrying if route.carry else self.steps
        return say(
            "{name} cannot reach {square} in {steps} squares.", name=figure.name, square=where, steps=steps
        )

    def _object_refusal(self, route: Route) -> Message | None:
        game, name = self.game, self.figure.name
        if route.pick_up is not None:
            if route.put_down is not None:
                return say("A move can pick an object up or put one down, but not both.")
            if route.carry and not game.rules.carrier_may_hold:
                return say("A figure that carries cannot pick up an object.")
            if route.pick_up not in self.liftable:
                return say(
                    "{name} cannot pick anything up in {square}.",
                    name=name,
                    square=square_name(route.pick_up),
                )
        elif route.put_down is not None:
            held, board = game.state.held_by(self.figure.id), game.state.board
            if not game.rules.puts_down or not held:
                return say("{name} has nothing to put down.", name=name)
            taken = game.occupied(self.figure.id) | self.landed(route).mask
            if (
                not (board.all & ~board.blocking & ~(taken if held.kind == "blocking" else 0))
                >> route.put_down
                & 1
            ):
                return say("Nothing can be put down in {square}.", square=square_name(route.put_down))
        return None

    def path(self, route: Route) -> list[Square] | None:
        """The squares of the part of the base that counts, from its start; None if there is no way."""
        return self._path_as_it_lies(route) or self._path_after_lifting(route) or self._path_cleared(route)

    def _path_cleared(self, route: Route) -> list[Square] | None:
        """An object that is lifted no longer hinders the rest of the move."""
        game, figure, at = self.game, self.figure, route.pick_up
        if at is None or at not in self.liftable or not gait_of(game, figure).rough >> at & 1:
            return None
        if figure.card.base != SINGLE or self._goes_straight or self.break_away_needs == 7:
            return None
        with game.imagining(PieceMoved(self.liftable[at].id, holder=figure.id)):
            gait = gait_of(game, figure)
        onward = Walk(game.state.board, gait, closed=self._closed, stops=self.stops)
        steps, paths = self.steps_carrying if route.carry else self.steps, []
        for beside in squares(game.state.board.adjacent(1 << at)) if self._may_end(route) else ():
            first = self.walk.path(figure.at, [beside], steps)
            if first and not self.ends_move(first):
                rest = onward.path(beside, [*route.via, route.to], steps - len(first) + 1)
                paths += [first + rest[1:]] if rest else []
        return min(paths, key=len, default=None)

    def _path_after_lifting(self, route: Route) -> list[Square] | None:
        """Lifting a blocking marker opens its square to the rest of the move."""
        game, figure, at = self.game, self.figure, route.pick_up
        if (
            at is None
            or route.turn
            or self._goes_straight
            or at not in self.liftable
            or self.liftable[at].kind != "blocking"
        ):
            return None
        opened, around = game.state.board.without(at), game.state.board.adjacent(1 << at)
        fits = free_squares(game, figure, opened) & ~covering(figure, self._barred)
        if self.break_away_needs == 7 or not fits >> route.to & 1:
            return None
        onward, paths = Walk(opened, gait_of(game, figure), closed=self._closed, stops=self.stops), []
        for start, end in courses(figure, route.to):
            points = [*(Square(each + start - figure.at) for each in route.via), end]
            for beside in squares(1 << start if around & figure.mask else around):
                first = self.walk.path(start, [beside], self.steps)
                if first and not self.ends_move(first):
                    rest = onward.path(beside, points, self.steps - len(first) + 1)
                    paths += [first + rest[1:]] if rest else []
        return min(paths, key=len, default=None)

    def _path_as_it_lies(self, route: Route) -> list[Square] | None:
        corner = self.figure.at
        if not self._may_end(route) or (self.break_away_needs == 7 and (route.turn or route.to != corner)):
            return None
        steps = self.steps_carrying if route.carry else self.steps
        handled = route.pick_up if route.pick_up is not None else route.put_down
        best: list[Square] | None = None
        for course in self._courses(route):
            if course.length > (len(best) - 2 if best else steps):
                break
            points = [*(Square(at + course.start - corner) for at in route.via), course.end]
            if self._goes_straight:
                path = self._straight_paths(course.start, steps).get(course.end)
                path = path if path and set(points) <= set(path) else None
            else:
                path = self.walk.path(course.start, points, steps)
            if path and handled is not None and not self._handles(path, handled):
                path = None if self._goes_straight else self._detour(path[0], points, steps, handled)
            if path and self._breaks_in and not self._makes_room(route, path):
                continue
            if path and (best is None or len(path) < len(best)):
                best = path
        return best

    def ends_move(self, path: list[Square]) -> bool:
        """Whether entering the path's last square ends the move, whatever speed is left."""
        return len(path) > 1 and not self.walk.step(1 << path[-2])[1] >> path[-1] & 1

    def _handles(self, path: list[Square], at: Square) -> bool:
        """Whether a path comes into or beside a square, at a point where objects can be handled."""
        usable = path[:-1] if not self.game.rules.handles_at_stop and self.ends_move(path) else path
        touched = mask_of(usable) | self.figure.mask
        return bool((self.game.state.board.adjacent(1 << at) | 1 << at) & touched)

    def _detour(self, start: Square, points: list[Square], steps: int, at: Square) -> list[Square] | None:
        near = sorted(
            squares(self.game.state.board.adjacent(1 << at) | 1 << at), key=lambda each: distance(start, each)
        )
        ways = ([*points[:n], each, *points[n:]] for each in near for n in range(len(points)))
        paths = (self.walk.path(start, way, steps) for way in ways)
        return min((path for path in paths if path and self._handles(path, at)), key=len, default=None)


@dataclass(kw_only=True)
class ChooseRoute(Decision):
    """Where to move. The passengers' squares are asked for afterwards, with the purpose `carry`."""

    options: MoveOptions

    def _refusal(self, answer: Answer) -> Message | None:
        return self.options.refusal(answer) if isinstance(answer, Route) else WRONG_SHAPE

    def _first(self) -> Answer:
        return next(self.options.routes()) if self.options.demand else Route(self.options.figure.at)
