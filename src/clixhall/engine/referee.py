"""What players may do at any open decision: adjust the game by hand, concede, or call time."""

from contextlib import suppress

from clixhall.engine.decisions import Intervention
from clixhall.engine.durations import settle
from clixhall.engine.frames import ActionEnds
from clixhall.engine.game import Game
from clixhall.engine.nodes import Context, Verb
from clixhall.engine.victory import TIME_CALLED, check_victory, defeat
from clixhall.language import Message, say
from clixhall.model.events import Cause, Counted
from clixhall.model.state import FigureId, SideId

BY_HAND = "by_hand"


def _seat_refusal(game: Game, seat: SideId) -> Message | None:
    if not 0 <= seat < len(game.state.setup.forces) or game.state.sides[seat].is_out:
        return say("That seat is not in the game.")
    return None


class Adjustment(Intervention):
    """Applies a verb by hand, with `figure` as its `me`. The log names the player as the cause."""

    seat: SideId
    figure: FigureId
    verb: Verb
    targets: tuple[FigureId, ...] = ()
    """Bound as `target`."""

    def _context(self) -> Context:
        return Context(self.figure, self.figure, (BY_HAND,), BY_HAND, figures={"target": self.targets})

    def refusal(self, game: Game) -> Message | None:
        for figure in (self.figure, *self.targets):
            if figure not in game.state.figures:
                return say("There is no figure “{name}”.", name=figure[:40])
        if type(self.verb).run is Verb.run:
            return say("That adjustment does nothing.")
        return _seat_refusal(game, self.seat) or self.verb.obstacle(game, self._context())

    async def run(self, game: Game) -> None:
        before, game.cause = game.cause, Cause(self.figure, BY_HAND, player=self.seat)
        with suppress(ActionEnds):
            await self.verb.run(game, self._context())
        game.cause = before
        settle(game)


class Concede(Intervention):
    seat: SideId

    def refusal(self, game: Game) -> Message | None:
        return _seat_refusal(game, self.seat)

    async def run(self, game: Game) -> None:
        defeat(game, self.seat, conceded=True)
        if len({side.team for side in game.state.sides if not side.is_out}) < 2:
            await check_victory(game, "concession")


class CallTime(Intervention):
    """The game ends on points as soon as the action under way is over."""

    async def run(self, game: Game) -> None:
        game.emit(Counted(*TIME_CALLED), rule="time")
