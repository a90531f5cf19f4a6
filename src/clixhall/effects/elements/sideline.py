"""The sideline, and replacing one figure with another (2021 rulebook, Sideline; 2026 rules 21.12a)."""

from dataclasses import replace

from clixhall.board.squares import Square
from clixhall.effects.areas import Area, Beside
from clixhall.effects.by_hand import new_figure
from clixhall.effects.elements.companions import Wanted, companions_of
from clixhall.effects.elements.generating import GENERATED, room_in
from clixhall.effects.english import english
from clixhall.effects.qualities import HasText
from clixhall.effects.selectors import ME, AnyOf
from clixhall.engine.asking import choose_option, choose_squares
from clixhall.engine.damage import leave_play
from clixhall.engine.decisions import ChooseSquares, Option
from clixhall.engine.durations import begin_effect, duration
from clixhall.engine.game import Game
from clixhall.engine.hooks import Adjust
from clixhall.engine.nodes import Amount, Context, Selector, Verb, amount_of
from clixhall.engine.placing import LEFT_HOME, note_arrival, vacant_square
from clixhall.engine.terms import Cost, How, Quantity
from clixhall.engine.tokens import give_token
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import keyword_key
from clixhall.model.events import Counted, DialTurned, Event, FigureAdded, ZoneChanged
from clixhall.model.forces import Entry
from clixhall.model.state import Ending, Figure, FigureId, GameState, Zone

REPLACEMENT = "replacement"
ORANGE = "orange"
JOINED = "joined"
"""The deed of a figure that entered the map without being in the starting force."""
_INHERITED = ("acted", "given_token", "carried", "moved", "placed", LEFT_HOME)


class Replaced(Event):
    """A figure takes over another's action tokens and turn so far, just before it takes its square."""

    changes_abilities = True
    figure: FigureId
    by: FigureId
    click: int

    def apply(self, state: GameState) -> None:
        old, new = state.figures[self.figure], state.figures[self.by]
        state.figures[new.id] = replace(
            new, click=self.click, tokens=old.tokens, last_hurt_by=old.last_hurt_by
        )
        state.figures[old.id] = replace(old, tokens=0)
        for deed in _INHERITED:
            state.tallies[new.id, deed] = state.tally(old.id, deed)


class Sidelined(Selector):
    """On the sideline of the force of `me`."""

    def english(self) -> str:
        return "is on your sideline"

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.zone is Zone.SIDELINE and figure.force == game.figure(ctx.me).force

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        return [each for each in game.state.figures.values() if self.matches(game, ctx, each)]


class IsCard(Selector):
    """A figure with this card."""

    card: Wanted

    def english(self) -> str:
        return f"is {english(self.card)}"

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return self.card.fits(figure.card)


class ShowsTitle(Selector):
    """Has a trait or special power with this title."""

    title: str

    def english(self) -> str:
        return f"has the {self.title} trait"

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return HasText(keyword_key(self.title)).matches(game, ctx, figure)


def named_cards(who: Selector) -> list[Wanted]:
    """The cards of a selector that does nothing but name some."""
    parts = who.parts if isinstance(who, AnyOf) else (who,)
    cards = [part.card for part in parts if isinstance(part, IsCard)]
    return cards if len(cards) == len(parts) else []


async def _choose(game: Game, ctx: Context, figures: list[Figure]) -> Figure | None:
    options = [
        Option(each.card.id, verbatim(f"{each.card.name} ({each.card.id})"), ctx.me) for each in figures
    ]
    distinct = list({option.key: option for option in options}.values())
    key = await choose_option(game, ctx, "option", say("Choose who comes in."), distinct)
    return next((each for each in figures if each.card.id == key), None)


def _enter(game: Game, figure: FigureId, at: Square) -> None:
    game.emit(ZoneChanged(figure, Zone.MAP, at))
    game.emit(Counted(figure, JOINED))
    note_arrival(game, figure)


class Replace(Verb):
    """A sideline figure takes the place of `me`, which goes there. Binds `replacement`.

    It keeps the click number unless another is given. A card that is named can come from outside the game.
    """

    by: Selector
    click: int | str | None = None
    """A number, `start`, `last`, `offset` (as far from its starting line) or `orange` (its orange line)."""
    shift: int = 0
    """So many clicks are added to that number."""
    gives = (f"figure:{REPLACEMENT}",)

    def _click(self, me: Figure, figure: Figure) -> int | None:
        dial = figure.card.dials[figure.dial]
        named = {
            None: me.click,
            "start": figure.start_click,
            "last": dial.last_from(figure.start_click),
            "offset": figure.start_click + me.click - me.start_click,
            ORANGE: next((each.number for each in dial.clicks if each.line == ORANGE), None),
        }
        click = self.click if isinstance(self.click, int) else named.get(self.click)
        return click + self.shift if click is not None and click + self.shift in dial.by_number else None

    def _open(self, game: Game, ctx: Context) -> list[Figure]:
        me = game.figure(ctx.me)
        found = [each for each in Sidelined().select(game, ctx) if self.by.matches(game, ctx, each)]
        if not found and (named := named_cards(self.by)):
            cards = (
                card for each in named for card in each.among(companions_of(game, ctx)) if card.is_figure
            )
            found = [new_figure(game, Entry(card), me.force) for card in cards]
        return [each for each in found if me.is_on_map and self._click(me, each)]

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if self._open(game, ctx):
            return None
        return say("Nobody on the sideline can replace {name}.", name=game.figure(ctx.me).name)

    async def run(self, game: Game, ctx: Context) -> None:
        me, figure = game.figure(ctx.me), await _choose(game, ctx, self._open(game, ctx))
        if figure is None or (click := self._click(me, figure)) is None:
            return
        if figure.id not in game.state.figures:
            game.emit(FigureAdded(replace(figure, zone=Zone.SIDELINE)))
        game.emit(Replaced(me.id, figure.id, click))
        if self.click == ORANGE:  # an alter ego starts from that line, and is worth what the other cost
            game.emit(DialTurned(figure.id, click, figure.dial, click))
            game.emit(Revalued(figure.id, me.points))
        leave_play(game, me.id, Zone.SIDELINE)
        if (at := await vacant_square(game, game.figure(figure.id), me.at)) is not None:
            _enter(game, figure.id, at)
            ctx.bind(REPLACEMENT, figure.id)
            if any(frame.figure == me.id and frame.cost is not Cost.FREE for frame in game.actions[:1]):
                await give_token(game, figure.id)  # the action's own token would miss it


class KeepTokens(Verb):
    """Says again that a replacement has the action tokens."""

    async def run(self, game: Game, ctx: Context) -> None:
        """`Replace` has seen to it."""

    def english(self) -> str:
        return "the replacement has the action tokens"


class Revalued(Event):
    figure: FigureId
    points: int

    def apply(self, state: GameState) -> None:
        state.figures[self.figure] = replace(state.figures[self.figure], points=self.points)


class ScoresAs(Verb):
    """Figures score this much when they are KO'd. For all else they keep their points."""

    who: Selector
    amount: int | Amount

    async def run(self, game: Game, ctx: Context) -> None:
        points = amount_of(self.amount, game, ctx)
        for figure in self.who.select(game, ctx):
            as_before = Adjust(Quantity.POINTS, figure.points, How.REPLACE)
            begin_effect(game, ctx, figure.id, as_before, duration(game, ctx, Ending.GAME))
            game.emit(Revalued(figure.id, points))


class BringIn(Verb):
    """A figure comes from the sideline into an area. Binds `generated`."""

    who: Selector = ME
    area: Area = Beside()
    click: int | None = None
    gives = (f"figure:{GENERATED}",)

    def _open(self, game: Game, ctx: Context) -> list[Figure]:
        waiting = (each for each in Sidelined().select(game, ctx) if self.who.matches(game, ctx, each))
        return [each for each in waiting if room_in(game, ctx, self.area, each)]

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        return None if self._open(game, ctx) else say("Nobody on the sideline can come in.")

    async def run(self, game: Game, ctx: Context) -> None:
        if (figure := await _choose(game, ctx, self._open(game, ctx))) is None:
            return
        decision = ChooseSquares(
            seat=game.decider(ctx.me),
            purpose="to",
            prompt=say("Choose where to place {name}.", name=figure.name),
            figure=ctx.me,
            ability=ctx.ability,
            candidates=room_in(game, ctx, self.area, figure),
            subject=figure.id,
            why_not=say("it is taken or too far away"),
        )
        for wanted in await choose_squares(game, decision):
            if (at := await vacant_square(game, figure, wanted)) is None:
                return
            if self.click is not None and self.click in figure.card.dials[figure.dial].by_number:
                game.emit(DialTurned(figure.id, self.click, figure.dial, self.click))
            _enter(game, figure.id, at)
            ctx.bind(GENERATED, figure.id)
