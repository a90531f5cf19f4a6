"""What has happened so far in the action, the turn or the game."""

from dataclasses import replace

from clixhall.effects.blanks import SEPARATOR, These
from clixhall.effects.english.nouns import any_of, quality
from clixhall.effects.english.words import ability_name, english, listing
from clixhall.effects.qualities import Recently
from clixhall.effects.selectors import ME
from clixhall.engine.durations import begin_effect, duration
from clixhall.engine.game import Game
from clixhall.engine.hooks import Deny
from clixhall.engine.nodes import Amount, Condition, Context, Selector, Verb
from clixhall.model.events import Counted
from clixhall.model.state import Ending, Figure


class DidTo(Selector):
    """Is the other party in what some figure has undergone, as the one who KO'd it."""

    deed: str
    period: str
    whom: Selector

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        undergone = Recently(self.deed, self.period, These((figure.id,)))
        return any(
            self.whom.matches(game, ctx, each) and undergone.matches(game, ctx, each)
            for each in game.state.figures.values()
        )

    def english(self) -> str:
        return f"is one by whom {any_of(self.whom)} {quality(Recently(self.deed, self.period))}"


def _as_it_began(game: Game, ctx: Context, figure: Figure) -> Figure:
    frames = (frame for frame in ctx.actions or game.actions if frame.figure == figure.id)
    return next((replace(figure, at=frame.start) for frame in frames), figure)


class AsItBegan(Selector):
    """Figures where they stood when their action began. One that is not acting is where it is."""

    who: Selector = ME

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return self.who.matches(game, ctx, figure)

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        return [_as_it_began(game, ctx, each) for each in self.who.select(game, ctx)]

    def english(self) -> str:
        return f"is {any_of(self.who)} as it stood when the action began"


class BeganAction(Selector):
    """Began the action that it is taking in some place. Between actions: it would begin one there."""

    place: Selector

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        frames = ctx.actions or game.actions
        is_acting = any(frame.figure == figure.id for frame in frames)
        may_act = not frames and figure.force == game.state.active
        return (is_acting or may_act) and self.place.matches(game, ctx, _as_it_began(game, ctx, figure))

    def english(self) -> str:
        return f"is taking an action, and as it began {quality(self.place)}"


class RoundNumber(Amount):
    def value(self, game: Game, ctx: Context) -> int:
        return game.state.round

    def english(self) -> str:
        return "the number of the round"


class TimesThisTurn(Amount):
    """How often some figures have done a deed this turn, between them."""

    who: Selector
    deed: str

    def value(self, game: Game, ctx: Context) -> int:
        return sum(game.state.times_this_turn(each.id, self.deed) for each in self.who.select(game, ctx))

    def english(self) -> str:
        return f"the number of times that {any_of(self.who)} {quality(Recently(self.deed))}"


class Chose(Condition):
    """One of these abilities is among those chosen."""

    among: tuple[str, ...]
    word: str = "$power"

    def holds(self, game: Game, ctx: Context) -> bool:
        return not set(self.among).isdisjoint(ctx.words.get("power", "").split(SEPARATOR))

    def english(self) -> str:
        return f"you chose {listing(map(ability_name, self.among), 'or')}"


class WentFirst(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        return game.state.order[0] == game.figure(ctx.source).force

    def english(self) -> str:
        return "you are the first player"


class RollsOneDie(Condition):
    def holds(self, game: Game, ctx: Context) -> bool:
        return game.roll is not None and len(game.roll.faces) == 1

    def english(self) -> str:
        return "the roll is of a single d6"


def _revealing(game: Game, ctx: Context, by_click: bool) -> str:
    """The deed under which the revealing of a text, or of one of its clicks, is counted."""
    me = game.figure(ctx.me)
    return f"revealed:{ctx.chain[0]}" + (f"@{me.dial}.{me.click}" if by_click else "")


class NoteRevealed(Verb):
    """Note for `NotYetRevealed` that the text that this stands in has been revealed."""

    by_click: bool = False

    async def run(self, game: Game, ctx: Context) -> None:
        game.emit(Counted(ctx.me, _revealing(game, ctx, self.by_click)))

    def english(self) -> str:
        return f"note that this {'click' if self.by_click else 'power'} has been revealed"


class NotYetRevealed(Condition):
    by_click: bool = False

    def holds(self, game: Game, ctx: Context) -> bool:
        return not game.state.tally(ctx.me, _revealing(game, ctx, self.by_click)).total

    def english(self) -> str:
        return f"this {'click' if self.by_click else 'power'} has not been revealed before"


class Forfeit(Verb):
    """The figure can't use the text that this stands in for the rest of the game."""

    async def run(self, game: Game, ctx: Context) -> None:
        begin_effect(
            game, ctx, ctx.source, Deny(ctx.ability), duration(game, ctx, Ending.GAME, outlasts=True)
        )

    def english(self) -> str:
        return "this character can't use this text again"


class NoteFigures(Verb):
    """Bind `noted` to the figures that fit a description now, for words that come when they may not."""

    who: Selector

    def english(self) -> str:
        return f"note {english(self.who)}"

    async def run(self, game: Game, ctx: Context) -> None:
        ctx.bind("noted", *(figure.id for figure in self.who.select(game, ctx)))
