"""A game being run: its state, its rules, and the frames of what is under way."""

from collections.abc import Generator, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from clixhall.board.squares import Mask
from clixhall.engine.abilities import TextReader, text_id
from clixhall.engine.decisions import Answer, Decision, Intervention
from clixhall.engine.frames import ActionFrame, Attack, GameEnds, PendingDamage, PendingMove, PendingRoll
from clixhall.engine.kits import passing_kit
from clixhall.engine.lookup import Active, Lookup
from clixhall.engine.nodes import NOTHING, About, Context, Effect
from clixhall.engine.scenario import Scenario
from clixhall.engine.terms import Ban
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.events import BY_THE_RULES, Cause, Event, Happening
from clixhall.model.state import Figure, FigureId, GameState, Phase, SideId, Zone

if TYPE_CHECKING:
    from clixhall.engine.ruleset import Ruleset


class _Pause:
    """Hands a decision to whoever steps the procedure, and comes back with the answer."""

    def __init__(self, decision: Decision) -> None:
        self._decision = decision

    def __await__(self) -> Generator[Decision, Answer, Answer]:
        return (yield self._decision)


class Game:
    def __init__(self, state: GameState, rules: "Ruleset", read: TextReader, events_so_far: int = 0) -> None:
        self.state, self.rules, self.read = state, rules, read
        self.scenario = state.setup.scenario if isinstance(state.setup.scenario, Scenario) else None
        self.hooks = Lookup(self)
        self.happenings: list[Happening] = []
        """The events that nobody has collected yet."""
        self.events_so_far = events_so_far
        self.cause = BY_THE_RULES
        self.actions: list[ActionFrame] = []
        self.attack: Attack | None = None
        self.roll: PendingRoll | None = None
        self.damage: PendingDamage | None = None
        self.move: PendingMove | None = None
        self.waiting: list[Active] = []
        """The triggers that wait for the outermost action to end."""
        self.roll_is_spent = False
        """Set by an effect that is taken instead of what a successful roll would do."""
        self.resolving: list[tuple[str, FigureId]] = []
        """The triggers that are being resolved, one within another, by key and holder."""
        self._on_map: list[Figure] | None = None

    def emit(self, event: Event, rule: str = "") -> None:
        """The one way in which the state changes."""
        event.apply(self.state)
        self.happenings.append(
            Happening(event, Cause(rule=rule, parent=self.cause.parent) if rule else self.cause)
        )
        self.events_so_far += 1
        self._on_map = None
        if event.changes_abilities:
            self.hooks.forget()

    async def ask(self, decision: Decision) -> Answer:
        """Pause for an answer. Whoever steps the procedure sends only answers that the decision accepts."""
        while isinstance(answer := await _Pause(decision), Intervention):
            await answer.run(self)
            if self.state.phase is Phase.OVER:
                raise GameEnds
            if decision.purpose == "action":
                break
        return answer

    # Figures and sides

    def figure(self, figure: FigureId) -> Figure:
        return self.state.figures[figure]

    def on_map(self) -> list[Figure]:
        if self._on_map is None:
            self._on_map = [figure for figure in self.state.figures.values() if figure.zone is Zone.MAP]
        return self._on_map

    def force(self, side: SideId) -> list[Figure]:
        return [figure for figure in self.on_map() if figure.force == side]

    def are_friendly(self, one: Figure, another: Figure) -> bool:
        sides = self.state.sides
        return one.force == another.force or sides[one.force].team == sides[another.force].team

    def foes(self, figure: Figure) -> list[Figure]:
        sides = self.state.sides
        team = sides[figure.force].team
        return [each for each in self.on_map() if sides[each.force].team != team]

    def occupied(self, besides: FigureId | None = None) -> Mask:
        mask = 0
        for figure in self.on_map():
            if figure.id != besides:
                mask |= figure.mask
        return mask

    def seat_of(self, side: SideId) -> SideId:
        run_by = self.state.sides[side].run_by
        return side if run_by is None else run_by

    def decider(self, figure: FigureId) -> SideId:
        return self.seat_of(self.state.figures[figure].force)

    def sides_from_active(self) -> list[SideId]:
        """Every side: the active one, then the others in turn order."""
        order = [*self.state.order, *(n for n in range(len(self.state.sides)) if n not in self.state.order)]
        start = order.index(self.state.active)
        return order[start:] + order[:start]

    # Abilities

    def can_use(self, figure: FigureId, ability: str, about: About = NOTHING) -> bool:
        return self.hooks.holds("use:" + ability, figure, about)

    def cant(self, figure: FigureId, ban: Ban, about: About = NOTHING) -> bool:
        return self.hooks.holds("cant:" + ban, figure, about)

    def forbidden_by(self, figure: FigureId, ban: Ban, about: About = NOTHING) -> Message | None:
        """The name of what forbids something, if anything does."""
        found = self.hooks.every("cant:" + ban, figure, about)
        return self.ability_name(found[0].ctx.ability) if found else None

    def ability_name(self, ability_id: str) -> Message:
        return ability_name(self.state, self.rules, ability_id)

    # Frames. Each restores what it found, so queries may use them to suppose things.

    @contextmanager
    def because(self, ctx: Context) -> Iterator[None]:
        before, self.cause = self.cause, Cause(ctx.source, ctx.ability, parent=self.events_so_far - 1)
        try:
            yield
        finally:
            self.cause = before

    @contextmanager
    def meanwhile(self, ctx: Context, effects: tuple[Effect, ...]) -> Iterator[None]:
        """`ctx.me` has these effects within the block."""
        if not effects:
            yield
            return
        self.hooks.push(ctx.me, passing_kit(effects, ctx, self.rules))
        try:
            yield
        finally:
            self.hooks.pop()

    @contextmanager
    def attacking(self, attack: Attack | None) -> Iterator[None]:
        before, self.attack = self.attack, attack
        try:
            yield
        finally:
            self.attack = before

    @contextmanager
    def supposing(self, figure: Figure) -> Iterator[None]:
        """Answer queries as if a figure were in another square or on another click. Emit nothing inside."""
        real = self.state.figures[figure.id]
        turned = (real.click, real.dial, real.zone) != (figure.click, figure.dial, figure.zone)
        self._swap(figure, turned)
        try:
            yield
        finally:
            self._swap(real, turned)

    @contextmanager
    def imagining(self, *events: Event) -> Iterator[None]:
        """Answer queries as if these had happened. Emit nothing inside."""
        if not events:
            yield
            return
        real = self.state
        self._adopt(real.copy())
        try:
            for event in events:
                event.apply(self.state)
            yield
        finally:
            self._adopt(real)

    def _adopt(self, state: GameState) -> None:
        self.state, self._on_map = state, None
        self.hooks.forget()

    def _swap(self, figure: Figure, turned: bool) -> None:
        self.state.figures[figure.id] = figure
        self._on_map = None
        if turned:
            self.hooks.forget()


def ability_name(state: GameState, rules: "Ruleset", ability_id: str) -> Message:
    """What players call an ability, an action or a card's text."""
    if ability := rules.ability(ability_id):
        return ability.name
    cards = [figure.card for figure in state.figures.values()]
    for card in cards + [piece.card for piece in state.pieces.values() if piece.card]:
        for text in card.texts:
            if text_id(text) == ability_id:
                if text.name.casefold() == "effect":  # the heading on every piece of equipment
                    return verbatim(card.name)
                return verbatim(text.name) if text.name else say("{name}'s card", name=card.name)
    return say("card text") if ability_id.startswith("text:") or not ability_id else verbatim(ability_id)
