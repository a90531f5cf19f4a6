"""Plans: a whole intent, shaped like a step of a situation file, which answers the engine's stages."""

from contextlib import suppress
from dataclasses import replace

from clixhall.board.squares import Square, distance, parse_edge, parse_square, square_name
from clixhall.engine.actions import ChooseAction, Offer
from clixhall.engine.decisions import (
    PASS,
    Act,
    Answer,
    ChooseFigures,
    ChooseOption,
    ChooseSquares,
    Decision,
    EndTurn,
    Figures,
    Pick,
    Route,
    Shares,
    Split,
    Squares,
)
from clixhall.engine.frames import PendingRoll
from clixhall.engine.game import Game
from clixhall.engine.geometry import are_adjacent, gap
from clixhall.engine.hooks import Grant
from clixhall.engine.routes import ChooseRoute
from clixhall.engine.terms import Cost, Key
from clixhall.language import InputError, Message, say
from clixhall.language.messages import ENGLISH
from clixhall.model.records import Record
from clixhall.model.state import FigureId

END_TURN = "end_turn"
TRAIT = "trait"


class RefusedError(InputError):
    """An answer or a plan is not legal. Nothing has changed."""


class AfterAttackError(RefusedError):
    """A stage that follows an attack does not work, which may be only because the attack hit."""


class Use(Record):
    """An optional effect to take at its first chance."""

    power: str
    """An ability's id, or `trait` for any card text."""
    figure: FigureId | None = None
    """By default the acting figure."""
    targets: tuple[str, ...] = ()
    to: Square | None = None
    options: tuple[str, ...] = ()


class Plan(Record):
    figure: FigureId | None = None
    do: str = END_TURN
    """An action's name, an offer's key, `trait`, or `end_turn`."""
    index: int | None = None
    """Which one, where `do` fits several actions. By default the first that is legal, free ones first."""
    to: Square | None = None
    via: tuple[Square, ...] = ()
    then_to: Square | None = None
    targets: tuple[str, ...] = ()
    """Figures' ids, or a square or a wall by name."""
    split: tuple[tuple[FigureId, int], ...] = ()
    squares: tuple[Square, ...] = ()
    carry: tuple[tuple[FigureId, Square], ...] = ()
    pick_up: Square | None = None
    put_down: Square | None = None
    value: str = ""
    by: int = 1
    power: str = ""
    options: tuple[str, ...] = ()
    """The keys to pick at any other choices, in order."""
    use: tuple[Use, ...] = ()
    knockback: int | None = None
    then: tuple["Plan", ...] = ()
    """The actions that this one grants, its own or a controlled figure's, in order."""
    turn: bool = False
    """The move to `to` turns an oblong base."""


def _fits(name: str, chain: tuple[str, ...]) -> bool:
    return name in chain or (name == TRAIT and any(each.startswith("text:") for each in chain))


def openings(decision: Decision, plan: Plan, *, exact: bool = False) -> list[Answer]:
    """The answers that a plan could begin with, in the order to try them. `exact` takes `do` as a key."""
    if not isinstance(decision, ChooseAction) or decision.purpose != "action":
        prompt = decision.prompt
        if not prompt.render(ENGLISH).endswith((".", "?")):  # it may end with a card's own words
            prompt = say("{reason}.", reason=prompt)
        raise RefusedError(say("The game is waiting for something else first: {prompt}", prompt=prompt))
    if plan.do == END_TURN:
        return [EndTurn()]
    if plan.figure is None:
        raise RefusedError(say("Name the figure that acts."))
    if refusal := decision.actor_refusal(plan.figure):
        raise RefusedError(refusal)
    offers = decision.offers(plan.figure)
    if exact and plan.index is None and any(each.key == plan.do for each in offers):
        return [Act(plan.figure, plan.do)]
    found = [each for each in offers if _names(plan.do, each)]
    if plan.index is not None or plan.do == TRAIT:
        found = found[plan.index or 0 :][:1] if (plan.index or 0) >= 0 else []
    named = [use.power for use in plan.use if use.figure in (None, plan.figure)]
    found = _by_reach(decision.game, plan, found)
    found = sorted(found, key=lambda each: (_price(each), each.ctx.ability not in named))
    return [Act(plan.figure, key) for key in [each.key for each in found] or [plan.do]]


def _by_reach(game: Game, plan: Plan, offers: list[Offer]) -> list[Offer]:
    """Of a power that attacks either way, the close form comes first only if its target is adjacent."""
    target = game.state.figures.get(FigureId(plan.targets[0])) if plan.targets else None
    if target is None or plan.figure is None or are_adjacent(game, game.figure(plan.figure), target):
        return offers
    ranged = [each.name for each in offers if each.cost is Cost.RANGE]
    return sorted(offers, key=lambda each: each.cost is Cost.CLOSE and each.name in ranged)


def _price(offer: Offer) -> int:
    """Free forms of an action come first, and then those that the action total does not count."""
    return 0 if offer.cost is Cost.FREE else 1 if Grant(Key.AUTONOMOUS) in offer.action.during else 2


class Follower:
    """Answers decisions from a plan, until the next action is asked for.

    With `alone`, what the plan leaves open takes its default, as in a situation file; otherwise it is asked.
    With `strict`, an answer that the engine refuses makes the plan illegal; otherwise the dice spoiled it.
    """

    def __init__(
        self, plan: Plan, game: Game, *, alone: bool, strict: bool = False, needs_targets: bool = False
    ) -> None:
        self._plan, self._game = plan, game
        self._alone, self._strict, self._needs_targets = alone, strict, needs_targets
        self._targets, self._uses, self._options = list(plan.targets), list(plan.use), list(plan.options)
        self._destinations = [at for at in (plan.to, plan.then_to) if at is not None]
        self._squares = plan.squares
        self._last_targets: tuple[FigureId, ...] = ()
        self._has_moved = False
        self._taken: Use | None = None
        self._then, self._pick_up = list(plan.then), plan.pick_up
        self._put_down = plan.put_down
        self._inner: Follower | None = None
        self._were_on_map = [figure.id for figure in game.on_map()]

    def __call__(self, decision: Decision) -> Answer | None:
        if decision.purpose == "action":
            return None
        if isinstance(decision, ChooseAction) and (opening := self._open_inner(decision)):
            answer: Answer | None = opening
        elif self._inner and decision.purpose != "use" and decision.figure == self._inner._plan.figure:
            return self._inner(decision)
        else:
            answer = self._planned(decision)
        refusal = decision.refusal(answer) if answer else None
        if (
            refusal
            and self._strict
            and decision.purpose not in ("use", "knockback")
            and not self._is_spoiled(answer)
        ):
            is_later = decision.purpose in ("last_target", "then_to")
            raise (AfterAttackError if is_later else RefusedError)(refusal)
        if answer is None or refusal:
            answer = decision.default if self._alone or decision.is_forced else None
        if isinstance(answer, Figures) and decision.figure == self._plan.figure:
            self._last_targets = answer.figures
        return answer

    def _open_inner(self, decision: ChooseAction) -> Answer | None:
        """Begin the next plan within this one. A series of actions with none takes the targets in turn."""
        plan, game, figure = self._plan, self._game, decision.figure
        if figure is None or (self._inner and decision.place is None and figure == self._inner._plan.figure):
            return None
        if self._then and (self._then[0].figure or plan.figure) == figure:
            inner = replace(self._then.pop(0), figure=figure)
        elif decision.place is not None and figure == plan.figure and plan.targets and not plan.then:
            self._targets.clear()
            target = game.state.figures.get(
                FigureId(plan.targets[min(decision.place, len(plan.targets) - 1)])
            )
            if target is None or not target.is_on_map:
                return PASS
            inner = Plan(
                figure, "close" if gap(game.figure(figure), target) == 1 else "range", targets=(target.id,)
            )
        else:
            return PASS if self._inner and self._alone else None
        self._inner = Follower(inner, game, alone=self._alone, strict=self._strict)
        self._inner._were_on_map = self._were_on_map
        self._uses += [replace(use, figure=use.figure or figure) for use in inner.use]
        offers = [each for each in decision.offers(figure) if _names(inner.do, each)]
        legal = [each for each in offers if not decision.why_not(each)]
        if not legal and any(self._is_spoiled(Figures((FigureId(each),))) for each in inner.targets):
            return PASS
        return Act(figure, (legal or offers)[0].key if offers else inner.do)

    def _is_spoiled(self, answer: Answer | None) -> bool:
        """A target that the assumed dice have KO'd is no fault of the plan."""
        chosen = answer.figures if isinstance(answer, Figures) else ()
        return any(each in self._were_on_map and not self._game.figure(each).is_on_map for each in chosen)

    def unused(self, attacked: list[FigureId]) -> Message | None:
        """What the plan names that the action never asked for, besides those attacked, damaged or healed."""
        if left := [each for each in self._targets if each not in attacked]:
            figure = self._game.state.figures.get(FigureId(left[0]))
            return say(
                "{name} cannot be a target of this action.", name=figure.name if figure else left[0][:40]
            )
        if spare := [
            *(at for at in self._destinations if not self._stands_in(at)),
            *self._squares,
            *([] if self._pick_up is None else [self._pick_up]),
        ]:
            return say("This action has no use for {square}.", square=square_name(spare[0]))
        return None

    def _stands_in(self, at: Square) -> bool:
        return self._plan.figure is not None and self._game.figure(self._plan.figure).at == at

    def _planned(self, decision: Decision) -> Answer | None:
        if decision.purpose == "use":
            return self._use(decision)
        taken = self._taken
        if (
            taken
            and (taken.figure or self._plan.figure) in (None, decision.figure)
            and (answer := self._for_use(decision, taken))
        ):
            return answer
        if isinstance(decision, ChooseFigures) and (answer := self._named_by_use(decision)):
            return answer
        if decision.figure != self._plan.figure or self._plan.figure is None:
            return None
        match decision:
            case ChooseAction():
                return self._follow_up(decision)
            case ChooseRoute():
                return self._route(decision)
            case ChooseSquares():
                return self._place(decision)
            case ChooseFigures() if decision.purpose != "retarget":
                return self._figures(decision)
            case ChooseOption():
                return self._option(decision)
            case Split():
                return self._split(decision)
        return None

    def _use(self, decision: Decision) -> Answer | None:
        plan, roll = self._plan, self._game.roll
        for use in self._uses:
            user = use.figure or plan.figure
            if (
                isinstance(decision, ChooseFigures)
                and user == decision.figure
                and _fits(use.power, (decision.ability,))
            ):
                answer: Answer = Figures(tuple(map(FigureId, use.targets)) or decision.options[:1])
            elif isinstance(decision, ChooseOption) and not _is_for_another_roll(use, roll):
                keys = [
                    each.key
                    for each in decision.options
                    if user in (None, each.figure) and _fits(use.power, each.chain)
                ]
                answer = Pick(keys[0]) if keys else PASS
            else:
                continue
            if answer is not PASS and not decision.refusal(answer):
                self._uses.remove(use)
                self._taken = use
                return answer
        is_before_targets = self._game.attack is not None and not self._game.attack.targets
        return PASS if is_before_targets and plan.targets and decision.figure == plan.figure else None

    def _named_by_use(self, decision: ChooseFigures) -> Answer | None:
        """An entry may give the targets of an effect that is taken unasked, such as Leadership."""
        for use in self._uses if decision.purpose == "choose" else ():
            answer = Figures(tuple(map(FigureId, use.targets)))
            is_its_own = (use.figure or self._plan.figure) == decision.figure
            if is_its_own and _fits(use.power, (decision.ability,)) and not decision.refusal(answer):
                self._uses.remove(use)
                return answer
        return None

    def _for_use(self, decision: Decision, use: Use) -> Answer | None:
        if isinstance(decision, ChooseFigures) and use.targets:
            return Figures(tuple(map(FigureId, use.targets)))
        if isinstance(decision, ChooseRoute | ChooseSquares) and use.to is not None:
            return Route(use.to) if isinstance(decision, ChooseRoute) else Squares((use.to,))
        if isinstance(decision, ChooseOption):
            return next((Pick(key) for key in use.options if not decision.refusal(Pick(key))), None)
        return None

    def _follow_up(self, decision: ChooseAction) -> Answer | None:
        assert decision.figure is not None
        offers = _by_reach(self._game, self._plan, decision.offers(decision.figure))
        for use in self._uses:
            for offer in offers if use.figure in (None, decision.figure) else ():
                if _names(use.power, offer) and not decision.why_not(offer):
                    self._uses.remove(use)
                    return Act(decision.figure, offer.key)
        basics = [offer for offer in offers if offer.name in ("close", "range")]
        if self._targets and basics:
            legal = [offer for offer in basics if not decision.why_not(offer)]
            return Act(decision.figure, (legal or basics)[0].key)
        if self._needs_targets and decision.is_declared:
            raise RefusedError(say("Name the targets of this action."))
        return None

    def _route(self, decision: ChooseRoute) -> Answer | None:
        plan = self._plan
        if decision.purpose == "instead":
            return None
        if self._has_moved or decision.purpose == "then_to":
            return self._handling(Route(self._destinations.pop())) if self._destinations else None
        is_named = plan.turn or plan.carry or (plan.to, plan.pick_up, plan.put_down) != (None, None, None)
        if not is_named and not (self._targets and not decision.optional):
            return None
        self._has_moved = True
        to = (
            self._destinations.pop(0)
            if plan.to is not None and self._destinations
            else decision.options.figure.at
        )
        seats = [self._game.figure(each).at for each, _ in plan.carry if each in self._game.state.figures]
        riders = sorted(plan.carry, key=lambda each: each[1] in seats)  # a square is left before it is taken
        route = Route(to, plan.via, tuple(figure for figure, _ in riders), turn=plan.turn)
        return route if self._handles_later(decision, route) else self._handling(route)

    def _handling(self, route: Route) -> Route:
        """The route with the plan's object, which only one move handles."""
        route = replace(route, pick_up=self._pick_up, put_down=self._put_down)
        self._pick_up = self._put_down = None
        return route

    def _handles_later(self, decision: ChooseRoute, route: Route) -> bool:
        """Whether the object is out of this move's way, and a second move or a throw could take it."""
        plan, options = self._plan, decision.options
        if plan.pick_up is None and plan.put_down is None:
            return False
        with_object = replace(route, pick_up=plan.pick_up, put_down=plan.put_down)
        path = None if options.refusal(with_object) else options.path(with_object)
        if plan.then_to is not None:
            return path is None or len(path) - 1 + distance(route.to, plan.then_to) > options.steps
        is_thrown = plan.pick_up is not None and any(use.power == "range_object" for use in plan.use)
        return path is None and is_thrown and self._game.can_use(options.figure.id, "telekinesis")

    def _place(self, decision: ChooseSquares) -> Answer | None:
        if decision.purpose == "carry":
            return next(
                (Squares((at,)) for figure, at in self._plan.carry if figure == decision.subject), None
            )
        if decision.purpose == "to" and self._destinations:
            return Squares((self._destinations.pop(0),))
        squares, self._squares = self._squares, ()
        return Squares(squares) if squares else None

    def _figures(self, decision: ChooseFigures) -> Answer | None:
        named, left = tuple(map(FigureId, self._plan.targets)), tuple(map(FigureId, self._targets))
        if decision.purpose in ("first_target", "last_target") and named:
            self._targets.clear()
            return Figures(named[:1] if decision.purpose == "first_target" else named[-1:])
        if left:
            count = decision.most if decision.purpose == "choose" else len(left)
            del self._targets[:count]
            return Figures(left[:count])
        is_again = decision.purpose == "last_target" or (named and decision.purpose == "targets")
        if is_again and (
            decision.purpose == "last_target" or not decision.refusal(Figures(self._last_targets))
        ):
            return Figures(self._last_targets)
        if self._needs_targets and not (
            decision.optional or decision.is_forced or named or self._game.attack or self._taken
        ):
            raise RefusedError(say("Name the targets of this action."))
        return None

    def _option(self, decision: ChooseOption) -> Answer | None:
        plan = self._plan
        if decision.purpose == "targets" and self._targets:
            return Pick(_tidy_place(self._targets.pop(0), self._game))
        if decision.purpose == "piece":
            where, self._pick_up = self._pick_up, None
            if self._targets and self._targets[0] not in self._game.state.figures:
                return Pick(_tidy_place(self._targets.pop(0), self._game))
            return decision.default if where is None else Pick(square_name(where))
        if decision.purpose == "value" and plan.value:
            return Pick(f"{plan.value}{plan.by:+d}")
        if decision.purpose == "power" and plan.power:
            return Pick(plan.power)
        if decision.purpose == "power" and self._targets and not decision.refusal(Pick(self._targets[0])):
            return Pick(self._targets.pop(0))
        if decision.purpose == "knockback" and plan.knockback is not None:
            keys = [option.key for option in decision.options]
            return Pick(keys[min(plan.knockback, len(keys)) - 1]) if plan.knockback > 0 else PASS
        if self._options and decision.purpose not in ("knockback", "order", "reminder"):
            return Pick(self._options.pop(0))
        return None

    def _split(self, decision: Split) -> Answer | None:
        """What was meant for a figure that is not hit goes to its stand-in, or to the first one hit."""
        shares = dict(self._plan.split)
        if not shares:
            return None
        kept = {figure: shares.get(figure, 0) for figure in decision.among}
        if any(figure not in kept for figure in shares) and sum(kept.values()) <= decision.total:
            stand_ins = (each for each in decision.among if each not in self._plan.targets)
            kept[next(stand_ins, decision.among[0])] += decision.total - sum(kept.values())
        return Shares(tuple(kept.items()))


def _is_for_another_roll(use: Use, roll: PendingRoll | None) -> bool:
    """A reroll that names targets waits for a roll of theirs."""
    return use.power == "probability_control" and bool(
        roll and use.targets and roll.roller not in use.targets
    )


def _names(power: str, offer: Offer) -> bool:
    return power in (offer.key, offer.name, *offer.action.answers_to) or (
        power == TRAIT and offer.name.startswith("text:")
    )


def _tidy_place(name: str, game: Game) -> str:
    """A square or a wall in the engine's spelling; a figure's id as it is."""
    if name not in game.state.figures:
        with suppress(InputError):
            return parse_edge(name).name if "-" in name else square_name(parse_square(name))
    return name
