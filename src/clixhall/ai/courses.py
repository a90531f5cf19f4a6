"""The courses open to each figure for its turn: a few of each kind, for a search to choose among."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from operator import attrgetter

from clixhall.ai.errands import lift_idea, liftable_friends
from clixhall.ai.exchanges import Exchanges, Hit
from clixhall.ai.forecast import Deed
from clixhall.ai.ground import hidden_behind, nearest
from clixhall.ai.ideas import Idea, Strike
from clixhall.ai.marches import loot_of, move_idea, seats
from clixhall.ai.meddling import Aids, meddling, supposed
from clixhall.ai.odds import one_die
from clixhall.ai.outlook import Outlooks
from clixhall.ai.profiles import Profile, Stride, Way, defense_against_way, move_options, stride_frame
from clixhall.ai.strikes import (
    attack_idea,
    is_refused,
    may_act,
    restlessness,
    sparing_friends,
    strikes_standing,
    weigh,
)
from clixhall.ai.trees import find
from clixhall.board.squares import SINGLE, Mask, Square, distance
from clixhall.engine.actions import Offer, acting
from clixhall.engine.geometry import gap
from clixhall.engine.routes import MoveOptions
from clixhall.engine.terms import AttackKind, Cost, Key
from clixhall.model.state import Figure, FigureId
from clixhall.play.plans import Plan, Use
from clixhall.powers.telekinesis import Telekinesis

_SQUARES = 9
"""How many squares are proposed for a move."""
_FEW_SQUARES = 4
"""Likewise, for one that ends in an attack, and for a friend that is placed."""
_MOST_ATTACKS = 6
_A_SPENT_AID = 0.15
"""The share of an attack that goes when Perplex lengthens it and so cannot help it to hit."""
_FIRST = 1000.0
"""The urgency of what another action waits for."""


@dataclass(eq=False, slots=True)
class Course:
    deeds: tuple[Deed, ...] = ()
    """Its figure's, and that of any friend whom it moves. None at all if the figure rests."""
    worth: float = 0.0
    """What a forecast does not see: the token, ground gained, things picked up, side effects."""
    first: Callable[[], Idea] | None = None
    """Its first action."""
    actions: int = 0
    """What it takes from the action total."""
    chance: float = 1.0
    """That it breaks away."""
    failed: Deed | None = None
    urgency: float = 0.0
    """Attacks come before moves, so that the moves can allow for the dice."""
    figures: set[FigureId] = field(init=False)
    squares: Mask = field(init=False)

    def __post_init__(self) -> None:
        self.figures = {each.stand.figure.id for each in self.deeds}
        self.squares = sum(each.stand.mask for each in self.deeds)


@dataclass(slots=True)
class _Move:
    stride: Stride
    options: MoveOptions
    ends: Mask
    chance: float
    loot: list[tuple[Mask, float, Square]]

    def find(self, at: Square) -> tuple[float, Square | None]:
        """What it picks up if it ends in a square, and the worth of that."""
        passed = 1 << at | 1 << self.options.figure.at
        return next(((worth, square) for mask, worth, square in self.loot if mask & passed), (0.0, None))


class Courses:
    """One figure's."""

    def __init__(
        self,
        outlooks: Outlooks,
        exchanges: Exchanges,
        figure: Figure,
        aids: Aids,
        profile: Profile | None = None,
    ) -> None:
        self._outlooks, self._survey, self._exchanges = outlooks, outlooks.survey, exchanges
        self._figure, self._profile, self._aids = figure, profile or outlooks.survey.profile(figure), aids
        self._counts = not outlooks.survey.game.can_use(figure.id, Key.AUTONOMOUS)
        self._moves: dict[str, _Move | None] = {}
        self._stuck: dict[Cost, Deed] = {}

    def all(self, is_late: bool) -> list[Course]:
        """The first is to rest. With no time left, it thinks only of attacks."""
        found, is_ready = [Course()], may_act(self._survey, self._figure)
        if is_ready:
            found += self._attacks()
        if is_late:
            return found
        if is_ready and len(found) == 1:
            found += self._stretched_attacks()
        if self._step:
            found += self._marches(self._step)
        for stride in self._profile.moves if is_ready else ():
            if stride.offer.cost is not Cost.FREE and (move := self._move(stride)):
                found += self._marches(move)
        return found

    def errand(self, idea: Idea) -> list[Course]:
        """For a costed action that has been valued without a forecast, or for Telekinesis, which gets one."""
        offer = idea.offer
        assert offer is not None
        if verb := find(offer.action.body, Telekinesis):
            return list(self._lifts(offer, verb))
        deed = self._deed(self._figure.at, offer.cost)
        return [Course((deed,), idea.worth, lambda: idea, self._counts, urgency=-1.0)]

    def _deed(self, at: Square, cost: Cost, hit: tuple[FigureId, Hit] | None = None) -> Deed:
        tokens = 0 if cost is Cost.FREE else self._figure.tokens + 1 + (cost is Cost.DOUBLE_POWER)
        return Deed(self._exchanges.stand(self._figure, at), tokens, hit)

    def _course(
        self, deeds: tuple[Deed, ...], cost: Cost, worth: float, first: Callable[[], Idea], move: _Move | None
    ) -> Course:
        survey = self._survey
        for moved in (each.stand.figure for each in deeds):
            outlook = self._outlooks.of(figure := survey.game.figure(moved.id))
            worth += outlook.comfort(moved.at) - outlook.comfort(figure.at) if moved.at != figure.at else 0
        course = Course(deeds, worth, first, self._counts and cost is not Cost.FREE)
        if move and move.chance < 1:
            paid = move.stride.offer.cost
            course.failed = self._stuck.setdefault(paid, self._deed(self._figure.at, paid))
            course.chance, course.worth = move.chance, worth * move.chance
        course.worth -= survey.token_cost(self._figure, cost)
        if cost is not Cost.FREE and not any(each.hit for each in deeds):
            course.worth -= survey.weights.doubt * survey.calm
        return course

    def _move(self, stride: Stride) -> _Move | None:
        if (key := stride.offer.key) not in self._moves:
            self._moves[key] = None
            with stride_frame(self._survey.game, stride) as ctx:
                if options := move_options(self._survey.game, self._figure, stride, ctx):
                    loot = loot_of(self._outlooks, self._figure, options.liftable)
                    self._moves[key] = _Move(
                        stride, options, options.ends, one_die(options.break_away_needs), loot
                    )
        return self._moves[key]

    @cached_property
    def _step(self) -> _Move | None:
        """A free move that it has not used yet."""
        free = (each for each in self._profile.moves if each.offer.cost is Cost.FREE)
        return next(filter(None, map(self._move, free)), None)

    def _onward(self, start: Mask, stride: Stride, steps: int) -> Mask:
        """Where a second move could end, roughly."""
        survey, figure = self._survey, self._figure
        if figure.card.base != SINGLE:
            return start
        reached = survey.ground.reach(stride.gait, start & ~survey.beside_foes, steps)
        return start | reached & ~survey.board.blocking & ~(survey.occupied ^ figure.mask)

    def _squares(self, room: Mask, cost: Cost, count: int) -> list[Square]:
        outlook = self._outlooks.of(self._figure, cost is not Cost.FREE)
        if count > 1 and room.bit_count() > 1:
            return outlook.varied(room, count)
        return [outlook.best(room)[0]] if room else []

    def _marches(self, move: _Move) -> Iterator[Course]:
        survey, figure, outlook = self._survey, self._figure, self._outlooks.of(self._figure)
        offer, step = move.stride.offer, self._step
        is_free = offer.cost is Cost.FREE
        room = self._onward(move.ends, step.stride, step.stride.steps) if step and not is_free else move.ends
        room &= ~(1 << figure.at)
        with stride_frame(survey.game, move.stride):
            passengers = [] if is_free else move.options.passengers
            carrying = move.options.ends_within(move.options.steps_carrying) if passengers else 0
        squares = self._squares(room, offer.cost, _SQUARES // 2 if is_free else _SQUARES)
        for mask, _, _ in move.loot[:3]:
            squares += self._squares(move.ends & mask, offer.cost, 1)
        for end in dict.fromkeys(squares):
            at = end if move.ends >> end & 1 else nearest(move.ends & ~survey.beside_foes, end)
            worth, pick_up = move.find(at)
            if at == figure.at and pick_up is None:
                continue
            first = partial(move_idea, outlook, offer, Plan(figure.id, offer.key, 0, to=at, pick_up=pick_up))
            yield self._course((self._deed(end, offer.cost),), offer.cost, worth, first, move)
            for friend, seat in seats(self._outlooks, figure, at, passengers) if carrying >> at & 1 else ():
                plan = Plan(figure.id, offer.key, 0, to=at, carry=((friend.id, seat),))
                first = partial(move_idea, outlook, offer, plan)
                deeds = self._deed(at, offer.cost), Deed(self._exchanges.stand(friend, seat))
                yield self._course(deeds, offer.cost, 0.0, first, move)

    def _lifts(self, offer: Offer, verb: Telekinesis) -> Iterator[Course]:
        """A friend is placed, and then either rests or makes the best attack that its new square gives."""
        survey, exchanges, own = self._survey, self._exchanges, self._deed(self._figure.at, offer.cost)
        with acting(survey.game, offer) as ctx:
            places = []
            for friend, decision in liftable_friends(survey, verb, ctx):
                outlook, room = self._outlooks.of(friend), decision.candidates
                if room:
                    squares = [outlook.best(room, outlook.openings)[0], *outlook.varied(room, _FEW_SQUARES)]
                    places += [(friend, at) for at in dict.fromkeys(squares) if decision.accepts(at)]
        for friend, at in places:
            stand, first = exchanges.stand(friend, at), partial(lift_idea, self._figure, offer, friend, at)
            deeds = [Deed(stand)]
            for foe in survey.foes if may_act(survey, friend) else ():
                open_to = [
                    each
                    for each in exchanges.reaches(stand, exchanges.stand(foe, foe.at))
                    if not stand.mask & survey.beside_foes
                    or (each.room & stand.mask and not each.needs_space)
                ]
                if open_to and not survey.is_sheltered(foe):
                    deeds.append(Deed(open_to[0].ends, friend.tokens + 1, (foe.id, open_to[0].hit)))
            for deed in deeds:
                worth = -survey.token_cost(friend, Cost.POWER) if deed.hit else 0.0
                course = self._course((own, deed), offer.cost, worth, first, None)
                course.actions, course.urgency = course.actions + bool(deed.hit), _FIRST * bool(deed.hit)
                yield course

    def _stretched_attacks(self) -> Iterator[Course]:
        """Those that one more square of speed or range would allow."""
        survey, figure = self._survey, self._figure
        farthest = max((way.stride.steps + way.reach for way in self._profile.ways), default=0)
        if any(gap(figure, foe) <= farthest + self._profile.free_steps + 1 for foe in survey.foes):
            for offer, effect in self._aids.stretches(figure):
                with supposed(survey, figure, effect) as profile:
                    found = list(
                        Courses(self._outlooks, self._exchanges, figure, self._aids, profile)._attacks()
                    )
                for course in found:
                    course.first = partial(meddling, survey.game, offer, figure, effect, 0.0)
                    course.worth -= _A_SPENT_AID * course.urgency
                    course.urgency += _FIRST
                    yield course

    def _attacks(self) -> Iterator[Course]:
        survey, figure, step, found = self._survey, self._figure, self._step, []
        spare = step.stride.steps if step else 0
        targets = [foe for foe in survey.foes if not survey.is_sheltered(foe)]
        for way in self._profile.ways:
            for target in targets if way.stride.offer.cost is not Cost.FREE else ():
                if gap(figure, target) > way.stride.steps + way.reach + spare and not way.terms.anywhere:
                    continue
                firing = survey.firing_squares(way, target)
                if firing & survey.ground.reach(way.stride.gait, figure.mask, way.stride.steps + spare):
                    found.append((survey.rough_promise(way, target), way, target, firing))
        left = _MOST_ATTACKS
        for _, way, target, firing in sorted(found, key=lambda each: -each[0]):
            courses = list(self._attack(way, target, survey.footing(figure, firing)))
            yield from courses
            if not (left := left - bool(courses)):
                break

    def _attack(self, way: Way, target: Figure, firing: Mask) -> Iterator[Course]:
        """From the best squares that the action reaches, or else from one that needs a free move first."""
        survey, figure, stride, step = self._survey, self._figure, way.stride, self._step
        move, cost = self._move(stride) if stride.shape.move else None, stride.offer.cost
        if stride.shape.move and (
            not move or (move.chance < 1 and strikes_standing(survey, figure, way, target))
        ):
            return
        direct = move.ends & ~(1 << figure.at if way.follow_up else 0) if move else 1 << figure.at
        if way.kind is AttackKind.RANGE and (move or step):
            hidden = hidden_behind(target.at, survey.occupied & ~figure.mask & ~target.mask)
            firing &= ~hidden | 1 << figure.at
        room, is_found = sparing_friends(survey, figure, way, direct & firing), False
        squares = self._squares(room, cost, _FEW_SQUARES)
        for mask, _, _ in move.loot if move else ():
            squares += self._squares(room & mask, cost, 1)
        for at in dict.fromkeys(squares):
            found = weigh(self._outlooks, replace(figure, at=at), way, target)
            if found and (move or not is_refused(survey.game, stride.offer)):
                is_found, strike = True, Strike(replace(figure, at=at), way, target, found[0])
                worth, pick_up = move.find(at) if move else (0.0, None)
                first = partial(self._attack_idea, strike, found[1], pick_up)
                if self._wields(way, pick_up):
                    worth = found[1] * survey.profile(target).wounds[1]
                yield self._striking(strike, self._retreat(way, at), worth, first, move)
        if step and not (move and is_found):
            room = self._onward(step.ends, stride, stride.steps) & firing & ~direct & ~(1 << figure.at)
            for at in self._squares(sparing_friends(survey, figure, way, room), cost, 2):
                start = (
                    step.ends & survey.ground.reach(stride.gait, 1 << at, stride.steps) & ~(1 << figure.at)
                )
                start &= ~survey.beside_foes if move else -1
                if start and (found := weigh(self._outlooks, replace(figure, at=at), way, target)):
                    plan = Plan(figure.id, step.stride.offer.key, 0, to=nearest(start, at))
                    first = partial(move_idea, self._outlooks.of(figure), step.stride.offer, plan)
                    yield self._striking(
                        Strike(replace(figure, at=at), way, target, found[0]), at, 0.0, first, step
                    )

    def _wields(self, way: Way, pick_up: Square | None) -> bool:
        """Whether what it picks up on its way goes into the attack that follows."""
        if pick_up is None or way.follow_up is None or way.follow_up.offer.name != "close":
            return False
        return len(way.offense.choices) == 1 and not self._survey.game.state.pieces_at(pick_up)[-1].card

    def _attack_idea(self, strike: Strike, chance: float, pick_up: Square | None) -> Idea:
        idea = attack_idea(self._survey, strike, chance, 0.0)
        assert isinstance(idea.move, Plan)
        use = (Use("close_object"),) if self._wields(strike.way, pick_up) else idea.move.use
        return idea._replace(move=replace(idea.move, pick_up=pick_up, use=use))

    def _retreat(self, way: Way, at: Square) -> Square:
        """Where it would end after an attack from a square."""
        stride, steps = way.stride, self._step.stride.steps if self._step else 0
        if stride.shape.moves_on:
            steps += stride.steps - distance(self._figure.at, at) - 1
        return (
            self._squares(self._onward(1 << at, stride, steps), stride.offer.cost, 1)[0] if steps > 0 else at
        )

    def _striking(
        self, strike: Strike, end: Square, worth: float, first: Callable[[], Idea], move: _Move | None
    ) -> Course:
        """The engine's reckoning of the attack corrects the forecast's."""
        survey, exchanges, (attacker, way, target, harm) = self._survey, self._exchanges, strike
        profile, cost = survey.profile(target), way.stride.offer.cost
        hit, health = (
            exchanges.hit(way, defense_against_way(survey.game, way, target, profile)),
            exchanges.health(target),
        )
        worth += harm - survey.promise(way, target) * survey.stake(target)
        if softer := self._aids.softened(target, way.kind, attacker.id):
            hit = max(hit, exchanges.hit(way, softer), key=attrgetter("mean"))
        deed = self._deed(end, cost, (target.id, hit))
        course = self._course((deed,), cost, worth + restlessness(survey, way), first, move)
        course.urgency = 1 + max(0.0, worth + health.after(hit).loss) * course.chance
        return course
