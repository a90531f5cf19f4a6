"""Generating figures: they come from outside the game (2021 rulebook, Generate; powers card, MAX)."""

from dataclasses import replace

from clixhall.board.squares import Mask
from clixhall.effects.areas import Area, Beside
from clixhall.effects.by_hand import new_figure
from clixhall.effects.elements.companions import Wanted, companions_of
from clixhall.effects.english.nouns import any_of
from clixhall.effects.selectors import ME, SOURCE
from clixhall.engine.asking import choose_option, choose_squares
from clixhall.engine.decisions import ChooseSquares, Option
from clixhall.engine.game import Game
from clixhall.engine.geometry import covering, free_squares
from clixhall.engine.lookup import for_figure
from clixhall.engine.nodes import Amount, Context, Selector, Verb, amount_of
from clixhall.engine.placing import note_arrival, vacant_square
from clixhall.engine.victory import opponents
from clixhall.language import Message, say
from clixhall.language.messages import verbatim
from clixhall.model.cards import Card
from clixhall.model.events import FigureAdded, ZoneChanged
from clixhall.model.forces import Entry
from clixhall.model.state import Figure, Zone

GENERATED = "generated"
MOST_AT_ONCE = 20
MOST_FIGURES = 200
"""A game generates no more once it has this many figures, so that no loop of triggers can fill it."""


class SquareOf(Area):
    """The squares that figures occupy or, if they have left the map, last occupied."""

    who: Selector = ME

    def mask(self, game: Game, ctx: Context) -> Mask:
        return sum({each.mask for each in self.who.select(game, ctx)}) & game.state.board.all


def room_in(game: Game, ctx: Context, area: Area, figure: Figure) -> Mask:
    """Where a figure may arrive. One named square will do even if it is taken (2021 card, Occupancy)."""
    squares = area.mask(game, ctx)
    return squares if isinstance(area, SquareOf) else free_squares(game, figure) & covering(figure, squares)


def line_for(card: Card, click: int | None) -> int:
    """The starting line at a click; failing that, the last one before it."""
    reached = [(line.click, -n) for n, line in enumerate(card.lines) if click and line.click <= click]
    return -max(reached)[1] if reached else 0


class Generate(Verb):
    """New figures join the force of `me`, adjacent to it unless an area is given. Binds `generated`."""

    cards: tuple[Wanted, ...]
    """With several, the player chooses for each figure."""
    count: int | Amount = 1
    area: Area = Beside()
    most: int | None = None
    """No more than this many that the source generated may be on the map."""
    click: int | None = None
    up_to: bool = False
    gives = (f"figure:{GENERATED}",)

    def _cards(self, game: Game, ctx: Context) -> list[Card]:
        companions = companions_of(game, ctx)
        cards = [card for wanted in self.cards for card in wanted.among(companions) if card.is_figure]
        made = [each.card.id for each in game.on_map() if each.maker == ctx.source]
        return [card for card in cards if self.most is None or made.count(card.id) < self.most]

    def _figure(self, game: Game, ctx: Context, card: Card) -> Figure:
        entry = Entry(card, line_for(card, self.click))
        figure = new_figure(game, entry, game.figure(ctx.me).force, ctx.source)
        if self.click is not None and self.click in card.dials[figure.dial].by_number:
            return replace(figure, click=self.click, start_click=self.click)
        return figure

    def _open(self, game: Game, ctx: Context) -> list[Figure]:
        if len(game.state.figures) >= MOST_FIGURES:
            return []
        figures = (self._figure(game, ctx, card) for card in self._cards(game, ctx))
        return [figure for figure in figures if room_in(game, ctx, self.area, figure)]

    def obstacle(self, game: Game, ctx: Context) -> Message | None:
        if not self._cards(game, ctx):
            return say("{name} cannot generate any more of those.", name=game.figure(ctx.source).name)
        return None if self._open(game, ctx) else say("There is no room to generate it.")

    async def run(self, game: Game, ctx: Context) -> None:
        made = []
        for _ in range(min(amount_of(self.count, game, ctx), MOST_AT_ONCE)):
            figures = {figure.card.id: figure for figure in self._open(game, ctx)}
            options = [Option(key, verbatim(each.card.name), ctx.me) for key, each in figures.items()]
            key = await choose_option(game, ctx, "option", say("Choose what to generate."), options)
            if key is None or not await self._bring(game, ctx, figures[key]):
                break
            made.append(figures[key].id)
        ctx.bind(GENERATED, *made)

    async def _bring(self, game: Game, ctx: Context, figure: Figure) -> bool:
        """Generating is not placing, so nothing that waits for a placement is set off."""
        decision = ChooseSquares(
            seat=game.decider(ctx.me),
            purpose="to",
            prompt=say("Choose where to generate {name}.", name=figure.name),
            figure=ctx.me,
            ability=ctx.ability,
            optional=self.up_to,
            candidates=room_in(game, ctx, self.area, figure),
            why_not=say("it is taken or too far away"),
        )
        for wanted in await choose_squares(game, decision):
            game.emit(FigureAdded(figure))
            at = await vacant_square(game, figure, wanted)
            game.emit(ZoneChanged(figure.id, Zone.REMOVED if at is None else Zone.MAP, at))
            note_arrival(game, figure.id)
            return at is not None
        return False


class AsOpponent(Verb):
    """The next opponent does something, with one of their figures as `me`."""

    verb: Verb

    async def run(self, game: Game, ctx: Context) -> None:
        theirs = (each for side in opponents(game, game.figure(ctx.me).force) for each in game.force(side))
        if figure := next(theirs, None):
            await self.verb.run(game, for_figure(ctx, figure.id))


class GeneratedBy(Selector):
    """Generated by one of these figures."""

    maker: Selector = SOURCE

    def english(self) -> str:
        return f"was generated by {any_of(self.maker)}"

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.maker is not None and self.maker.matches(game, ctx, game.figure(figure.maker))


class IsConstruct(Selector):
    """A bystander that is a construct."""

    def english(self) -> str:
        return "is a construct"

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.card.detail("bystander_type") == "construct"


class PresentThisTurn(Selector):
    """Is on the map, or has left it this turn."""

    def english(self) -> str:
        return "has been on the map this turn"

    def matches(self, game: Game, ctx: Context, figure: Figure) -> bool:
        return figure.is_on_map or bool(game.state.times_this_turn(figure.id, f"zone:{figure.zone}"))

    def select(self, game: Game, ctx: Context) -> list[Figure]:
        return [each for each in game.state.figures.values() if self.matches(game, ctx, each)]
